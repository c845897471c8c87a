// SPDX-License-Identifier: MIT
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dialog } from "../state/messages";

interface Props {
  title: string;
  onClose?: () => void;
  children: ComponentChildren;
}

function isOnBackdrop({ target, clientX: x, clientY: y }: MouseEvent): boolean {
  if (!(target instanceof HTMLDialogElement)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

/** A modal dialog, which is open for as long as it is rendered. */
export function Dialog({ title, onClose = () => (dialog.value = null), children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    // Closing it before it goes gives the focus back.
    return () => shown?.close();
  }, []);
  // A whole, single click outside closes it. With closedby="any", so would the end of the drag or
  // of the double click that opened it.
  const wasPressedOutside = useRef(false);
  const press = (event: MouseEvent) => (wasPressedOutside.current = isOnBackdrop(event));
  function click(event: MouseEvent): void {
    if (wasPressedOutside.current && isOnBackdrop(event) && event.detail < 2) onClose();
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape cancels it
    <dialog
      ref={element}
      aria-label={title}
      onPointerDown={press}
      onClick={click}
      onCancel={onClose}
    >
      <h2>{title}</h2>
      {children}
      <button type="button" class="close" aria-label="Close" onClick={onClose}>
        ×
      </button>
    </dialog>
  );
}
