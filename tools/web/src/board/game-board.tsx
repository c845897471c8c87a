// SPDX-License-Identifier: MIT
// The board of the game in hand.
import { computed } from "@preact/signals";
import { type Color, territory } from "amazons";
import { lines, showsTerritory } from "../state/analysis";
import { hint } from "../state/play";
import { bottom, game, isAmazons, isAnimated, lastMove, mode, node } from "../state/session";
import { canLift, choose, drop, lift, turn } from "../state/turn";
import { Arrows, type DrawnArrow } from "./arrows";
import { Board, type Controls, type Marks } from "./board";
import { dragged } from "./drag";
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
  if (mode.value !== "study" || !showsTerritory.value || !isAmazons.value || turn.value?.to)
    return {};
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

export function GameBoard() {
  const view = { width: game.value.width(), height: game.value.height(), bottom: bottom.value };
  const arriving = isAnimated.value ? lastMove.value : null;
  return (
    <Board
      rows={rows.value}
      view={view}
      controls={CONTROLS}
      marks={marks.value}
      arriving={arriving}
    >
      <Arrows arrows={arrows.value} view={view} />
    </Board>
  );
}
