// SPDX-License-Identifier: MIT
// A record laid out for reading: the main line in two columns, broken by comments and variations.
import { type Color, type Game, type GameRecord, PASS, type RecordNode } from "amazons";
import { shownOf } from "../comments";
import { enter } from "../state/tree";

export interface WrittenMove {
  node: RecordNode;
  number: number;
  color: Color;
  text: string;
  /** The first of its marks that judges the move, from 1 to 6. */
  mark?: number;
}

/** A move, a comment, or a bracket round an inner variation. */
export type Token = WrittenMove | { comment: string } | "(" | ")";

export type Row =
  | { number: number; w?: WrittenMove; b?: WrittenMove }
  | { comment: string }
  | { variation: Token[] };

function commentIn(comment: string): { comment: string }[] {
  const shown = shownOf(comment);
  return shown ? [{ comment: shown }] : [];
}

function write(game: Game, node: RecordNode): WrittenMove {
  const mark = node.marks.find((number) => number >= 1 && number <= 6);
  return {
    node,
    number: game.moveNumber(),
    color: game.turn(),
    text: game.format(node.move ?? PASS),
    mark,
  };
}

/** Uses a stack of tasks, since variations may nest more deeply than calls can. */
function variationTokens(game: Game, first: RecordNode): Token[] {
  const tokens: Token[] = [];
  const tasks = [() => visit(first, [])];

  function visit(node: RecordNode, others: RecordNode[]): void {
    tokens.push(...commentIn(node.commentBefore), write(game, node), ...commentIn(node.comment));
    tasks.push(() => goOn(node));
    for (const other of others.reverse()) {
      tasks.push(
        () => void tokens.push(")"),
        () => visit(other, []),
        () => void tokens.push("("),
      );
    }
  }

  function goOn(node: RecordNode): void {
    const [next, ...others] = node.children;
    if (!next) return;
    enter(game, node);
    tasks.push(
      () => void game.undo(),
      () => visit(next, others),
    );
  }

  for (let task = tasks.pop(); task; task = tasks.pop()) task();
  return tokens;
}

export function scoreSheet(record: GameRecord): Row[] {
  const game = record.root.game();
  const rows: Row[] = commentIn(record.root.comment);
  for (const node of record.root.mainline()) {
    const move = write(game, node);
    rows.push(...commentIn(node.commentBefore));
    const last = rows.at(-1);
    if (move.color === "b" && last && "number" in last && !last.b) last.b = move;
    else rows.push({ number: move.number, [move.color]: move });
    rows.push(...commentIn(node.comment));
    for (const other of node.parent?.children.slice(1) ?? []) {
      rows.push({ variation: variationTokens(game, other) });
    }
    enter(game, node);
  }
  return rows;
}
