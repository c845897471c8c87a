// SPDX-License-Identifier: MIT
// A game between two people, or against the engine.
import { computed, effect, signal } from "@preact/signals";
import {
  type Color,
  Engine,
  type MoveDetails,
  type MoveInput,
  type RecordNode,
  type Result,
} from "amazons";
import { proseOf } from "../comments";
import { addCopy } from "../stored/game-list";
import { takeSnapshot } from "../stored/snapshot";
import { edit } from "./history";
import { mention, notice, runJob, tell } from "./messages";
import {
  changeRecord,
  end,
  game,
  goTo,
  isImported,
  mode,
  node,
  opponent,
  other,
  record,
  result,
  show,
} from "./session";
import { checkSize, endMainLineAt, hasSavedResult, setResult } from "./tree";

const THINKING_SECONDS = 1;
/** So that the eye can follow two moves in a row. */
const LEAST_WAIT_MS = 350;
const HINT_SECONDS = 0.5;

const adviser = new Engine();
const hinted = signal<{ position: object; move: MoveDetails } | null>(null);
const endGame = computed(() => end.value.game());

export const isOver = computed(() => result.value !== "*" || endGame.value.isGameOver());
export const isEnginesTurn = computed(
  () => mode.value === "play" && !isOver.value && endGame.value.turn() === opponent.value?.color,
);
export const hint = computed(() =>
  hinted.value?.position === game.value ? hinted.value.move : null,
);

/** Why no move can be made on the board now, or null if one can. */
export const obstacle = computed((): string | null => {
  if (mode.value === "study")
    return game.value.countMoves() ? null : "There is no legal move here.";
  if (isOver.value) return "The game is over. Try other moves in Study, or start a new game.";
  if (node.value !== end.value)
    return "This is not the latest position. Go to the last move, or try others in Study.";
  return isEnginesTurn.value ? "It is the engine's turn." : null;
});

/** Whether a game that is decided, was imported or is against the engine ends at this node. */
function endsGame(last: RecordNode): boolean {
  const isFixed = result.value !== "*" || isImported.value || opponent.value !== null;
  return last === end.value ? isFixed : hasSavedResult(last);
}

/** Study must not lengthen a game, so moves past its end go into a variation that repeats the last. */
function nodeToPlayFrom(): RecordNode {
  const { parent, move } = node.value;
  if (mode.value !== "study" || !endsGame(node.value) || !parent || move === null)
    return node.value;
  return (
    parent.children.find(
      (child) => child !== node.value && child.move === move && !endsGame(child),
    ) ?? parent.add(move)
  );
}

/** Plays from the position on the board. A move that is new there becomes a variation. */
export function playMove(move: MoveInput, animated: boolean): void {
  if (obstacle.value) throw new Error(obstacle.value);
  const packed = game.value.parse(move);
  edit((changed) => {
    if (!node.value.find(packed)) checkSize(changed, 2);
    const from = nodeToPlayFrom();
    goTo(from.find(packed) ?? from.add(packed), animated);
  });
}

async function reply(engine: Engine, signal: AbortSignal): Promise<void> {
  const pause = new Promise((resolve) => setTimeout(resolve, LEAST_WAIT_MS));
  const { move } = await engine.searchAsync(endGame.value, { seconds: THINKING_SECONDS, signal });
  await pause;
  signal.throwIfAborted();
  // This is no step of its own: it is undone with the move that it answers.
  changeRecord((changed) => {
    const isWatching = node.value === changed.end;
    const added = changed.end.add(move);
    if (isWatching) show(added, true);
  });
}

export function letEnginePlay(): void {
  const engine = computed(
    () => new Engine({ level: opponent.value?.level, seed: Math.floor(Math.random() * 2 ** 32) }),
  );
  effect(() => {
    if (!isEnginesTurn.value) return;
    const control = new AbortController();
    runJob(() => reply(engine.value, control.signal), control.signal);
    return () => control.abort();
  });
}

async function findHint(): Promise<void> {
  const position = game.value;
  const { move } = await adviser.searchAsync(position, { seconds: HINT_SECONDS });
  if (position !== game.value) return;
  hinted.value = { position, move: position.describe(move) };
  mention(`Hint: ${position.format(move)}`);
}

export function askForHint(): void {
  notice.value = null;
  runJob(findHint);
}

/** The move to remove: the last one, or against the engine the person's last. */
const lastOwnMove = computed(() => {
  const wasEngines = other(endGame.value.turn()) === opponent.value?.color;
  const own = wasEngines ? end.value.parent : end.value;
  return own?.parent ? own : null;
});

/** Whether the result came from a player's word, and not from the board. */
const wasDeclared = computed(() => result.value !== "*" && !endGame.value.isGameOver());

export const canTakeBack = computed(() => wasDeclared.value || lastOwnMove.value !== null);

function declare(declared: Result, wonBy?: "R"): void {
  edit((changed) => {
    setResult(changed, declared, wonBy);
    goTo(changed.end);
  });
}

function hasNotes(first: RecordNode): boolean {
  return [first, ...first.mainline()].some(
    ({ comment, commentBefore, children }) =>
      proseOf(comment) || commentBefore || children.length > 1,
  );
}

/** Variations stay, and moves that have comments or variations of their own become one. */
function removeFromGame(first: RecordNode, parent: RecordNode): void {
  goTo(parent);
  if (!hasNotes(first)) first.remove();
  goTo(endMainLineAt(parent), false);
}

/** No variation can follow a game with no moves, so any that there are go to a game of their own. */
function removeAllMoves(root: RecordNode): void {
  goTo(root);
  if (hasNotes(root.children[0]) || root.children.length > 1) {
    addCopy({ ...takeSnapshot(), mode: "study" });
    tell("The game is kept in Open as it was, with its variations and comments.");
  }
  for (const child of root.children) child.remove();
}

export function takeBack(): void {
  const own = lastOwnMove.value;
  const parent = own?.parent;
  if (wasDeclared.value) declare("*");
  else if (parent)
    edit(() => (parent.parent ? removeFromGame(own, parent) : removeAllMoves(parent)));
}

export function resign(): void {
  const loser: Color = opponent.value ? other(opponent.value.color) : endGame.value.turn();
  declare(loser === "w" ? "0-1" : "1-0", "R");
}

export const canClaimDraw = computed(
  () => !obstacle.value && game.value.claimableDraws().length > 0,
);

export function claimDraw(): void {
  declare("1/2-1/2");
}

export function wasResigned(): boolean {
  return /^R/i.test(record.value.tags().WonBy ?? "");
}
