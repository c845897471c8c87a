// SPDX-License-Identifier: MIT
// Work on a record's tree. Nothing recurses, since variations may nest very deeply.
import { type Game, type GameRecord, type Move, PASS, type RecordNode } from "amazons";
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
