// SPDX-License-Identifier: MIT
// Work on a record's tree, and on the tags that say how its main line ended. Nothing recurses, since
// variations may nest very deeply.
import { type Game, type GameRecord, type Move, PASS, type RecordNode, type Result } from "amazons";
import { argumentOf, setCommands } from "../comments";
import { counted } from "../words";

/** More would make the list of moves slow. */
const MOST_MOVES = 10_000;

/** By their numbers in PGN. */
export const MARKS = ["", "!", "?", "!!", "??", "!?", "?!"];

export function checkSize(record: GameRecord, toAdd = 0): void {
  const nodes = [record.root];
  for (const node of nodes) {
    nodes.push(...node.children);
    if (nodes.length - 1 + toAdd > MOST_MOVES) {
      throw new Error(
        `the page holds at most ${counted(MOST_MOVES, "move")} of a game and its variations`,
      );
    }
  }
}

/** The number of the child to take at each step from the root, where 0 follows the line. */
export function pathTo(target: RecordNode): number[] {
  const path = [];
  for (let node = target; node.parent; node = node.parent) {
    path.push(node.parent.children.indexOf(node));
  }
  return path.reverse();
}

/** Follows a path as far as it leads. */
export function nodeAt(record: GameRecord, path: number[]): RecordNode {
  let node = record.root;
  for (const step of path) {
    const child = node.children[step];
    if (!child) break;
    node = child;
  }
  return node;
}

/** Plays a node's move, which is quicker than asking the node for its game. */
export function enter(game: Game, { move }: RecordNode): void {
  if (move === null || move === PASS) game.pass();
  else game.apply(move);
}

/** Whether this begins a review's better line, to which nobody has added anything. */
export function isEnginesLine(first: RecordNode): boolean {
  return [first, ...first.mainline()].every(
    ({ comment, commentBefore, marks, children }) =>
      !commentBefore &&
      marks.length === 0 &&
      children.length <= 1 &&
      comment.replace(/\s+/g, " ") === (children.length > 0 ? "" : "[%review better line]"),
  );
}

/**
 * Ends the main line at one of its moves, and returns the new end. A line ends only where nothing
 * follows, so what does follow stays in a variation that repeats the move. The root has none to repeat.
 */
export function endMainLineAt(last: RecordNode): RecordNode {
  if (!last.next || !last.parent || last.move === null) return last;
  const { comment, commentBefore, marks } = last;
  const end = Object.assign(last.parent.add(last.move), { comment, commentBefore, marks });
  Object.assign(last, { comment: "", commentBefore: "", marks: [] });
  end.promote();
  return end;
}

export function mainMoves(record: GameRecord): Move[] {
  return record.game().playedMoves();
}

/** They belong to the last move of the main line. */
const TAGS = ["Result", "WonBy", "Termination", "TerminationDetails"];
/** Holds the tags of a line that is no longer the main one, as in [%ending Result=1-0&WonBy=R]. */
const COMMAND = "ending";

function setEndingTags(record: GameRecord, values: Record<string, string | undefined>): void {
  for (const name of TAGS) record.setTag(name, values[name] ?? null);
}

/** The tag WonBy is SGF's way to give the cause, where "R" is resignation. */
export function setResult(record: GameRecord, result: Result, wonBy?: "R"): void {
  setEndingTags(record, { Result: result, WonBy: wonBy });
}

export function hasSavedResult(node: RecordNode): boolean {
  return argumentOf(node.comment, COMMAND) !== undefined;
}

/** Copies the tags to the main line's last move, unless its position says as much. */
export function saveResult(record: GameRecord): void {
  const tags = Object.entries(record.tags()).filter(([name]) => TAGS.includes(name));
  const onBoard = record.game().result();
  if (tags.some(([name, value]) => name !== "Result" || value !== onBoard))
    setCommands(record.end, [COMMAND], [`[%${COMMAND} ${new URLSearchParams(tags)}]`]);
}

/** For a main line with a new end: sets the tags that were saved there, or the position's result. */
export function updateResult(record: GameRecord): void {
  const saved = Object.fromEntries(new URLSearchParams(argumentOf(record.end.comment, COMMAND)));
  const onBoard = record.game().result();
  try {
    setEndingTags(record, { Result: onBoard, ...saved });
  } catch {
    setResult(record, onBoard); // a file may have anything in that command
  }
  if (hasSavedResult(record.end)) setCommands(record.end, [COMMAND], []);
}
