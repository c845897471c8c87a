// SPDX-License-Identifier: MIT
// A board that knows no rules: a grid of squares for a pointer, a keyboard or a screen reader, and
// the arrows over it.

import { computed, useSignal } from "@preact/signals";
import type { Color, MoveSquares, Piece, RecordArrow, Square } from "amazons";
import { pieceUrl } from "../controls";
import { pieceName } from "../words";
import { type Controls, dragged, watchDrag } from "./drag";
import { isDark, pieceOn, pointOf, type Rows, squareAt, type View } from "./geometry";

/** A move, or an annotator's arrow. From a square to itself it is a ring. */
export interface DrawnArrow extends MoveSquares {
  paint: RecordArrow["color"] | "best" | "lesser";
}

const HEAD = 0.36;
const SHOT_RADIUS = 0.22;

/** Lays its drawing along the x axis, from the middle of one square towards another. */
function along(from: Square, to: Square, view: View): { transform: string; length: number } {
  const [start, end] = [pointOf(from, view), pointOf(to, view)];
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  return {
    transform: `translate(${start.x + 0.5} ${start.y + 0.5}) rotate(${degrees})`,
    length: Math.hypot(end.x - start.x, end.y - start.y),
  };
}

function Shot({ transform, length }: ReturnType<typeof along>) {
  return (
    <g class="shot" transform={transform}>
      <path d={`M0.1 0H${length - SHOT_RADIUS}`} />
      <circle cx={length} r={SHOT_RADIUS} />
    </g>
  );
}

function Arrow({ from, to, arrow, paint, view }: DrawnArrow & { view: View }) {
  const { transform, length } = along(from, to, view);
  const outline = `M0.3 -0.07H${length - HEAD}V-0.22L${length} 0L${length - HEAD} 0.22V0.07H0.3z`;
  return (
    <g class={paint}>
      <g transform={transform}>
        {length === 0 ? <circle class="ring" r="0.45" /> : <path d={outline} />}
      </g>
      {arrow && <Shot {...along(to, arrow, view)} />}
    </g>
  );
}

function Arrows({ arrows, view }: { arrows: DrawnArrow[]; view: View }) {
  return (
    <svg class="arrows" viewBox={`0 0 ${view.width} ${view.height}`} aria-hidden="true">
      {arrows.map((arrow) => (
        <Arrow
          key={`${arrow.from}${arrow.to}${arrow.arrow}${arrow.paint}`}
          {...arrow}
          view={view}
        />
      ))}
    </svg>
  );
}

/** Each mark's class, and what a screen reader says of it. */
const MARKS = {
  last: "last move",
  selected: "selected",
  check: "in check",
  destination: "legal move",
  target: "legal shot",
  "owned-w": "White's territory",
  "owned-b": "Black's territory",
};
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** So that the squares are drawn again only when the pointer enters another. */
const dragSquares = {
  from: computed(() => dragged.value?.from),
  over: computed(() => dragged.value?.over),
};

export type Marks = Partial<Record<keyof typeof MARKS, (Square | undefined)[]>>;

interface BoardProps {
  rows: Rows;
  bottom: Color;
  controls: Controls;
  marks?: Marks;
  /** A move whose piece slides into place. */
  arriving?: MoveSquares | null;
  arrows?: DrawnArrow[];
}

interface CellProps extends Omit<BoardProps, "bottom" | "arrows"> {
  view: View;
  square: Square;
  isTabStop: boolean;
}

/** The class and style that bring a piece from where it was, if it has just arrived. */
function motionOf(piece: Piece, square: Square, view: View, arriving?: MoveSquares | null) {
  const origin =
    square === arriving?.to ? arriving.from : square === arriving?.arrow ? arriving.to : null;
  if (!origin) return {};
  const [from, to] = [pointOf(origin, view), pointOf(square, view)];
  const style = { "--x": from.x - to.x, "--y": from.y - to.y };
  return { class: piece.color ? "slides" : "flies", style };
}

function Cell({ square, isTabStop, rows, view, controls, marks = {}, arriving }: CellProps) {
  const piece = pieceOn(rows, square);
  const { x, y } = pointOf(square, view);
  const own = (Object.keys(MARKS) as (keyof Marks)[]).filter((mark) =>
    marks[mark]?.includes(square),
  );
  const canLift = controls.canLift(square);
  const drag =
    dragSquares.from.value === square ? "lifted" : dragSquares.over.value === square && "over";
  const press = (event: PointerEvent) => {
    if (!canLift || !event.isPrimary || event.button !== 0) return;
    watchDrag(event, square, controls);
  };
  const classes = [isDark(square) ? "dark" : "light", canLift && "movable", drag, ...own];
  const words = [square, piece ? pieceName(piece) : "empty", ...own.map((mark) => MARKS[mark])];
  return (
    <td
      data-square={square}
      data-file={y === view.height - 1 ? square[0] : undefined}
      data-rank={x === 0 ? square.slice(1) : undefined}
      class={classes.filter(Boolean).join(" ")}
      aria-label={words.join(", ")}
      tabIndex={isTabStop ? 0 : -1}
      onPointerDown={press}
      onClick={() => controls.choose(square)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        controls.choose(square);
      }}
    >
      <span />
      {piece && (
        <img
          key={square + pieceName(piece)}
          src={pieceUrl(piece)}
          alt=""
          draggable={false}
          {...motionOf(piece, square, view, arriving)}
        />
      )}
    </td>
  );
}

function Carried({ rows }: { rows: Rows }) {
  const piece = dragged.value && pieceOn(rows, dragged.value.from);
  if (!piece) return null;
  const style = { left: `${dragged.value?.x}px`, top: `${dragged.value?.y}px` };
  return <img class="carried" src={pieceUrl(piece)} alt="" style={style} />;
}

/** A click must not bring the focus here, where the arrow keys would no longer step through the game. */
function dropFocus(event: MouseEvent): void {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>(".board [tabindex='0']")?.focus();
}

export function Board({ bottom, arrows, ...props }: BoardProps) {
  const { rows } = props;
  const view = { width: rows[0].length, height: rows.length, bottom };
  const cursor = useSignal({ x: 0, y: view.height - 1 });
  const x = Math.min(cursor.value.x, view.width - 1);
  const y = Math.min(cursor.value.y, view.height - 1);

  function moveCursor(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (!Object.hasOwn(STEPS, event.key) || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    const from = pointOf(event.target.dataset.square ?? "a1", view);
    const to = { x: from.x + STEPS[event.key][0], y: from.y + STEPS[event.key][1] };
    const square = squareAt(to.x, to.y, view);
    if (!square) return;
    cursor.value = to;
    event.currentTarget.querySelector<HTMLElement>(`[data-square=${square}]`)?.focus();
  }

  const cellAt = (column: number, row: number) => {
    const square = squareAt(column, row, view) as Square;
    const isTabStop = column === x && row === y;
    // By its place on the screen, so that it keeps the focus when the board is flipped.
    return <Cell key={column} {...{ square, view, isTabStop }} {...props} />;
  };
  return (
    <div class="board" style={{ "--files": view.width, "--ranks": view.height }}>
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: as ARIA advises */}
      <table role="grid" aria-label="Board" onKeyDown={moveCursor} onMouseDown={dropFocus}>
        <tbody>
          {rows.map((pieces, row) => (
            <tr key={row}>{pieces.map((_, column) => cellAt(column, row))}</tr>
          ))}
        </tbody>
      </table>
      {arrows && <Arrows arrows={arrows} view={view} />}
      <Carried rows={rows} />
    </div>
  );
}
