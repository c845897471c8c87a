// SPDX-License-Identifier: MIT
import type { MoveSquares, RecordArrow, Square } from "amazons";
import { pointOf, type View } from "./geometry";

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

export function Arrows({ arrows, view }: { arrows: DrawnArrow[]; view: View }) {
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
