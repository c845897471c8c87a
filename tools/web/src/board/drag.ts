// SPDX-License-Identifier: MIT
// Carrying a piece with a mouse, a pen or a finger.
import { signal } from "@preact/signals";
import type { Square } from "amazons";

/** A press that moves less than this is a click. */
const LEAST_PIXELS = 6;

export const dragged = signal<{ from: Square; x: number; y: number; over: Square | null } | null>(
  null,
);

export interface Controls {
  choose(square: Square): void;
  canLift(square: Square): boolean;
  lift?(square: Square): void;
  drop(from: Square, to: Square | null): void;
}

function squareUnder({ clientX, clientY }: PointerEvent): Square | null {
  const cell = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-square]");
  return cell?.dataset.square ?? null;
}

/** A drag that ends where it began is followed by a click, which would put the piece down. */
function swallowClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(0) });
}

type PointerEventName = "pointermove" | "pointerup" | "pointercancel";

export function watchDrag(press: PointerEvent, from: Square, controls: Controls): void {
  const listeners = new AbortController();
  const listen = (type: PointerEventName, hear: (event: PointerEvent) => void) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && hear(event), {
      signal: listeners.signal,
    });
  const finish = () => {
    listeners.abort();
    dragged.value = null;
  };
  listen("pointermove", (event) => {
    const { clientX: x, clientY: y } = event;
    if (!dragged.value) {
      if (Math.hypot(x - press.clientX, y - press.clientY) < LEAST_PIXELS) return;
      controls.lift?.(from);
    }
    dragged.value = { from, x, y, over: squareUnder(event) };
  });
  listen("pointerup", (event) => {
    const wasDragged = dragged.value !== null;
    finish();
    if (!wasDragged) return;
    swallowClick();
    if (squareUnder(event) !== from) controls.drop(from, squareUnder(event));
  });
  listen("pointercancel", finish);
}
