// SPDX-License-Identifier: MIT
// A record laid out for reading: the main line in two columns, broken by comments and variations.

import { computed, useSignalEffect } from "@preact/signals";
import { type Color, type Game, type GameRecord, PASS, type RecordNode } from "amazons";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { shownOf } from "../comments";
import { editedRecord, goTo, node, result } from "../state/session";
import { enter, MARKS } from "../state/tree";

interface WrittenMove {
  node: RecordNode;
  number: number;
  color: Color;
  text: string;
  /** The first of its marks that judges the move, from 1 to 6. */
  mark?: number;
}

/** A move, a comment, or a bracket round an inner variation. */
type Token = WrittenMove | { comment: string } | "(" | ")";

type Row =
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

function scoreSheet(record: GameRecord): Row[] {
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

const rows = computed(() => scoreSheet(editedRecord()));

/** Scrolls the list alone. On a phone, scrollIntoView would also take the board out of sight. */
function reveal(button: HTMLElement): void {
  const list = button.closest(".moves");
  if (!list) return;
  list.scrollTop = button.offsetTop - (list.clientHeight - button.offsetHeight) / 2;
  if (list.contains(document.activeElement)) button.focus({ preventScroll: true });
}

function MoveButton({ move, number = "" }: { move: WrittenMove; number?: string }) {
  const button = useRef<HTMLButtonElement>(null);
  // So that a step draws two buttons again, and not all.
  const isCurrent = useMemo(() => computed(() => node.value === move.node), [move.node]).value;
  useLayoutEffect(() => {
    if (isCurrent && button.current) reveal(button.current);
  }, [isCurrent]);
  return (
    <button
      ref={button}
      type="button"
      class={move.mark ? `mark-${move.mark}` : undefined}
      aria-current={isCurrent}
      tabIndex={isCurrent ? 0 : -1}
      onClick={() => goTo(move.node)}
    >
      {number + move.text + MARKS[move.mark ?? 0]}
    </button>
  );
}

function Variation({ tokens }: { tokens: Token[] }) {
  const parts = tokens.map((token, index) => {
    if (typeof token === "string") return token;
    if ("comment" in token) return <bdi key={index}> {token.comment} </bdi>;
    const before = tokens[index - 1];
    const followsMove = typeof before === "object" && "node" in before;
    const number =
      token.color === "w" ? `${token.number}. ` : followsMove ? "" : `${token.number}… `;
    return <MoveButton key={index} move={token} number={number} />;
  });
  return <li class="variation">{parts}</li>;
}

function SheetRow({ row }: { row: Row }) {
  if ("comment" in row)
    return (
      <li class="comment">
        <bdi>{row.comment}</bdi>
      </li>
    );
  if ("variation" in row) return <Variation tokens={row.variation} />;
  return (
    <li class="pair">
      <span>{row.number}</span>
      {row.w ? <MoveButton move={row.w} /> : <span>…</span>}
      {row.b && <MoveButton move={row.b} />}
    </li>
  );
}

export function MoveList() {
  const list = useRef<HTMLOListElement>(null);
  useSignalEffect(() => {
    if (!node.value.parent) list.current?.scrollTo(0, 0);
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it
    <ol ref={list} class="moves" aria-label="Moves" tabIndex={0}>
      {rows.value.map((row, index) => (
        <SheetRow key={index} row={row} />
      ))}
      {result.value !== "*" && <li class="result">{result.value.replaceAll("1/2", "½")}</li>}
    </ol>
  );
}
