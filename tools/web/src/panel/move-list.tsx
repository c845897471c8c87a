// SPDX-License-Identifier: MIT
import { computed, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { editedRecord, goTo, node, result } from "../state/session";
import { MARKS } from "../state/tree";
import { type Row, scoreSheet, type Token, type WrittenMove } from "./score-sheet";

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
