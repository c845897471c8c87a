// SPDX-License-Identifier: MIT
// The board of the game or the set-up, with the players at its ends and the bar of the chances.

import { computed } from "@preact/signals";
import { type Color, territory } from "amazons";
import { chance, isAnalyzing, isShaded, lines } from "../state/analysis";
import { hint } from "../state/play";
import {
  bottom,
  editedRecord,
  game,
  isAmazons,
  isAnimated,
  lastMove,
  mode,
  node,
  opponent,
  other,
} from "../state/session";
import { carry, draft, paint, pieceAt } from "../state/setup";
import { canLift, choose, drop, lift, turn } from "../state/turn";
import { percent, playerName, SIDES } from "../words";
import type { DrawnArrow } from "./board";
import { Board, type Marks } from "./board";
import { type Controls, dragged } from "./drag";
import { placeOf, type Rows } from "./geometry";

const CONTROLS: Controls = { choose, canLift, lift, drop: (_, to) => to && drop(to) };

/** With the piece of a half-made turn already on its new square. */
const rows = computed((): Rows => {
  const board = game.value.board();
  if (!turn.value?.to) return board;
  const [from, to] = [turn.value.from, turn.value.to].map((square) =>
    placeOf(square, board.length),
  );
  board[to.row][to.file] = board[from.row][from.file];
  board[from.row][from.file] = null;
  return board;
});

const shading = computed((): Marks => {
  if (!isShaded.value || turn.value?.to) return {};
  const owners = territory(game.value);
  const ownedBy = (color: Color) =>
    Object.keys(owners).filter((square) => owners[square] === color);
  return { "owned-w": ownedBy("w"), "owned-b": ownedBy("b") };
});

const isDragging = computed(() => dragged.value !== null);

/** The squares that may be chosen next. */
const choices = computed((): Marks => {
  if (!turn.value) return {};
  const { from, to } = turn.value;
  if (!to || isDragging.value) return { destination: game.value.destinations(from) };
  return isAmazons.value ? { target: game.value.arrows(from, to) } : {};
});

const marks = computed(
  (): Marks => ({
    ...shading.value,
    last: [lastMove.value?.from, lastMove.value?.to, lastMove.value?.arrow],
    check: game.value.checks().map((check) => check.royal),
    selected: [turn.value?.to ?? turn.value?.from],
    ...choices.value,
  }),
);

const arrows = computed((): DrawnArrow[] => {
  if (mode.value === "play") return hint.value ? [{ ...hint.value, paint: "green" }] : [];
  const drawn = node.value.arrows.map(({ color, ...squares }) => ({ ...squares, paint: color }));
  const found = lines.value.map(
    ({ move }, rank): DrawnArrow => ({
      ...game.value.describe(move),
      paint: rank ? "lesser" : "best",
    }),
  );
  return [...drawn, ...found.reverse()];
});

function GameBoard() {
  return (
    <Board
      rows={rows.value}
      bottom={bottom.value}
      controls={CONTROLS}
      marks={marks.value}
      arriving={isAnimated.value ? lastMove.value : null}
      arrows={arrows.value}
    />
  );
}

const SETUP_CONTROLS: Controls = {
  choose: paint,
  canLift: (square) => pieceAt(square) !== null,
  drop: carry,
};

function SetupBoard() {
  return <Board rows={draft.value.rows} bottom={bottom.value} controls={SETUP_CONTROLS} />;
}

function Player({ color }: { color: Color }) {
  const isSetup = mode.value === "setup";
  const isYou = !isSetup && opponent.value?.color === other(color);
  const name = isSetup ? SIDES[color] : playerName(editedRecord(), color);
  const isToMove = isSetup
    ? draft.value.turn === color
    : game.value.turn() === color && !game.value.isGameOver();
  return (
    <p class={isToMove ? "player to-move" : "player"}>
      <span class={`disc ${color}`} role="img" aria-label={`${SIDES[color]}:`} />
      <bdi>{isYou ? "You" : name}</bdi>
    </p>
  );
}

function ChanceBar() {
  if (!isAnalyzing.value) return <div class="bar" />;
  return (
    <div
      class={`bar shown from-${bottom.value}`}
      role="img"
      aria-label={`White's chance: ${percent(chance.value)}`}
    >
      <div style={{ "--share": chance.value }} />
    </div>
  );
}

export function Table() {
  return (
    <div class="table">
      <Player color={other(bottom.value)} />
      <ChanceBar />
      {mode.value === "setup" ? <SetupBoard /> : <GameBoard />}
      <Player color={bottom.value} />
    </div>
  );
}
