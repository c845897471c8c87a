// SPDX-License-Identifier: MIT
// A board that knows no rules: a grid of squares for a pointer, a keyboard or a screen reader.
import { computed, useSignal } from "@preact/signals";
import type { MoveSquares, Piece, Square } from "amazons";
import type { ComponentChildren } from "preact";
import { pieceUrl } from "../images";
import { pieceName } from "../words";
import { dragged, watchDrag } from "./drag";
import { isDark, placeOf, pointOf, type Rows, squareAt, type View } from "./geometry";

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

export interface Controls {
  choose(square: Square): void;
  canLift(square: Square): boolean;
  lift?(square: Square): void;
  drop(from: Square, to: Square | null): void;
}

interface BoardProps {
  rows: Rows;
  view: View;
  controls: Controls;
  marks?: Marks;
  /** A move whose piece slides into place. */
  arriving?: MoveSquares | null;
  children?: ComponentChildren;
}

function pieceOn(rows: Rows, square: Square): Piece | null {
  const { row, file } = placeOf(square, rows.length);
  return rows[row]?.[file] ?? null;
}

function PieceImage({
  piece,
  square,
  view,
  arriving,
}: { piece: Piece; square: Square } & Pick<BoardProps, "view" | "arriving">) {
  const origin =
    square === arriving?.to ? arriving.from : square === arriving?.arrow ? arriving.to : null;
  if (!origin) return <img src={pieceUrl(piece)} alt="" draggable={false} />;
  const [from, to] = [pointOf(origin, view), pointOf(square, view)];
  const style = { "--x": from.x - to.x, "--y": from.y - to.y };
  return (
    <img
      src={pieceUrl(piece)}
      alt=""
      draggable={false}
      class={piece.color ? "slides" : "flies"}
      style={style}
    />
  );
}

function Cell({
  square,
  isTabStop,
  rows,
  view,
  controls,
  marks = {},
  arriving,
}: BoardProps & { square: Square; isTabStop: boolean }) {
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
    watchDrag(
      event,
      square,
      () => controls.lift?.(square),
      (to) => controls.drop(square, to),
    );
  };
  return (
    <td
      data-square={square}
      data-file={y === view.height - 1 ? square[0] : undefined}
      data-rank={x === 0 ? square.slice(1) : undefined}
      class={[isDark(square) ? "dark" : "light", canLift && "movable", drag, ...own]
        .filter(Boolean)
        .join(" ")}
      aria-label={[
        square,
        piece ? pieceName(piece) : "empty",
        ...own.map((mark) => MARKS[mark]),
      ].join(", ")}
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
        <PieceImage key={square + pieceName(piece)} {...{ piece, square, view, arriving }} />
      )}
    </td>
  );
}

function Carried({ rows }: { rows: Rows }) {
  const piece = dragged.value && pieceOn(rows, dragged.value.from);
  if (!piece) return null;
  return (
    <img
      class="carried"
      src={pieceUrl(piece)}
      alt=""
      style={{ left: `${dragged.value?.x}px`, top: `${dragged.value?.y}px` }}
    />
  );
}

/** A click must not bring the focus here, where the arrow keys would no longer step through the game. */
function dropFocus(event: MouseEvent): void {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>(".board [tabindex='0']")?.focus();
}

export function Board({ children, ...props }: BoardProps) {
  const { rows, view } = props;
  const cursor = useSignal({ x: 0, y: view.height - 1 });
  const [x, y] = [
    Math.min(cursor.value.x, view.width - 1),
    Math.min(cursor.value.y, view.height - 1),
  ];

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
    // By its place on the screen, so that it keeps the focus when the board is flipped.
    return <Cell key={column} square={square} isTabStop={column === x && row === y} {...props} />;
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
      {children}
      <Carried rows={rows} />
    </div>
  );
}
