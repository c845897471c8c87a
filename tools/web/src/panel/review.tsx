// SPDX-License-Identifier: MIT
import type { Color } from "amazons";
import { Action } from "../buttons";
import { type ReviewedLine, type ReviewedMove, reviewedLine } from "../state/chances";
import { progress, startReview, stopReview } from "../state/review";
import { editedRecord, goTo, node, record } from "../state/session";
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

export function Review() {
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
