// SPDX-License-Identifier: MIT
// What is said of the game: its review, and the comment on the move that is shown.

import { effect } from "@preact/signals";
import type { Color } from "amazons";
import { useLayoutEffect, useRef } from "preact/hooks";
import { proseOf, setTyped } from "../comments";
import { Action } from "../controls";
import { edit } from "../state/history";
import { attempt } from "../state/messages";
import {
  progress,
  type ReviewedLine,
  type ReviewedMove,
  reviewedLine,
  startReview,
  stopReview,
} from "../state/review";
import { editedRecord, goTo, node, record } from "../state/session";
import { pathTo } from "../state/tree";
import { SIDES } from "../words";

const [WIDTH, HEIGHT, MARGIN] = [360, 90, 5];
const BAD_MARKS = new Map([
  [6, "Inaccuracies"],
  [2, "Mistakes"],
  [4, "Blunders"],
]);

/** White's chance along the game. A click goes to the nearest move. */
function Graph({ startChance, moves }: ReviewedLine) {
  const points = [{ node: record.value.root, chance: startChance, mark: 0 }, ...moves];
  const step = (WIDTH - 2 * MARGIN) / moves.length;
  const x = (turn: number) => MARGIN + step * turn;
  const y = (turn: number) => HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN) * points[turn].chance;
  const curve = points.map((_, turn) => `L${x(turn)} ${y(turn)}`).join("");
  const current = points.findIndex((point) => point.node === node.value);

  function goToPointer({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const nearest = points[Math.round((((clientX - left) / width) * WIDTH - MARGIN) / step)];
    if (nearest) goTo(nearest.node);
  }

  function dot({ mark = 0 }: { mark?: number }, turn: number) {
    return (
      BAD_MARKS.has(mark) && (
        <circle key={turn} class={`mark-${mark}`} cx={x(turn)} cy={y(turn)} r="4" />
      )
    );
  }

  return (
    <svg
      class="graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label="White's chance along the game"
      onPointerDown={goToPointer}
    >
      <path class="area" d={`M0 ${HEIGHT}V${y(0)}${curve}H${WIDTH}V${HEIGHT}z`} />
      <path class="half" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
      {current >= 0 && <path class="current" d={`M${x(current)} 0V${HEIGHT}`} />}
      {points.map(dot)}
    </svg>
  );
}

function meanLoss(moves: ReviewedMove[]): string {
  const total = moves.reduce((sum, { loss }) => sum + loss, 0);
  return moves.length > 0 ? `${((100 * total) / moves.length).toFixed(1)}%` : "–";
}

function Summary({ moves }: ReviewedLine) {
  const movesOf = (color: Color) => moves.filter(({ mover }) => mover === color);
  const row = (label: string, figure: (own: ReviewedMove[]) => string | number, mark?: number) => (
    <tr key={label}>
      <th scope="row" class={mark ? `mark-${mark}` : undefined}>
        {label}
      </th>
      <td>{figure(movesOf("w"))}</td>
      <td>{figure(movesOf("b"))}</td>
    </tr>
  );
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Review</th>
          <th scope="col">{SIDES.w}</th>
          <th scope="col">{SIDES.b}</th>
        </tr>
      </thead>
      <tbody>
        {[...BAD_MARKS].map(([mark, label]) =>
          row(label, (own) => own.filter((move) => move.mark === mark).length, mark),
        )}
        {row("Mean loss", meanLoss)}
      </tbody>
    </table>
  );
}

function Review() {
  const [reached, line] = [progress.value, reviewedLine.value];
  return (
    <>
      <div class="row">
        <Action
          isEnabled={reached !== null || editedRecord().root.next !== null}
          onPress={reached ? stopReview : startReview}
        >
          {reached ? "Stop the review" : "Review the game"}
        </Action>
        {reached && <progress aria-label="Review" value={reached.done} max={reached.total} />}
      </div>
      {line && (
        <div class="review">
          <Graph {...line} />
          <Summary {...line} />
          {line.verdict && <p>{line.verdict}</p>}
        </div>
      )}
    </>
  );
}

function fitToText(field: HTMLTextAreaElement): void {
  field.style.height = "auto";
  field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
}

/** Letters typed in a row are undone together, and so are letters erased. All else is a step. */
function undoGroup(typed: string, before: string): string | undefined {
  const growth = typed.length - before.length;
  return Math.abs(growth) === 1 ? `${growth} at ${pathTo(node.value)}` : undefined;
}

function Comment() {
  const field = useRef<HTMLTextAreaElement>(null);
  const lastText = useRef("");
  function fill(): void {
    lastText.current = proseOf(node.value.comment);
    if (!field.current) return;
    field.current.value = lastText.current;
    fitToText(field.current);
  }
  // The record trims a comment, so the field is filled only when the move changes. That happens at
  // once, or a quick key would store the last move's text.
  useLayoutEffect(() => effect(fill), []);
  function save({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    const [typed, before] = [currentTarget.value, lastText.current];
    const change = () => setTyped(node.value, typed, before);
    if (attempt(() => edit(change, undoGroup(typed, before)))) lastText.current = typed;
    fitToText(currentTarget);
  }
  return (
    <textarea ref={field} rows={2} aria-label="Comment" placeholder="Comment" onInput={save} />
  );
}

export function Notes() {
  return (
    <div class="notes">
      <Review />
      <Comment />
    </div>
  );
}
