// SPDX-License-Identifier: MIT
// The pictures, buttons, fields and dialog frame that several views share.

import { type Piece, pieceSvg, variants } from "amazons";
import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dialog } from "./state/messages";
import { variantName } from "./words";

const pieceUrls = new Map<string, string>();

export function svgUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function pieceUrl(piece: Piece): string {
  const key = `${piece.color}${piece.type}`;
  const url = pieceUrls.get(key) ?? svgUrl(pieceSvg(piece));
  pieceUrls.set(key, url);
  return url;
}

export function Button(attributes: ComponentProps<"button">) {
  return <button {...attributes} type="button" />;
}

interface ActionProps extends ComponentProps<"button"> {
  onPress: () => void;
  isEnabled?: boolean;
}

/** A button that a double click presses only once. It keeps the focus while it is disabled. */
export function Action({ onPress, isEnabled = true, ...attributes }: ActionProps) {
  const press = (event: MouseEvent) => isEnabled && event.detail < 2 && onPress();
  return <Button aria-disabled={!isEnabled} onClick={press} {...attributes} />;
}

interface IconProps {
  label: string;
  /** An SVG path, in a square of 24. */
  icon: string;
  onPress: () => void;
  isEnabled?: boolean;
}

export function IconButton({ label, icon, onPress, isEnabled = true }: IconProps) {
  return (
    <Button
      class="icon"
      aria-label={label}
      title={label}
      aria-disabled={!isEnabled}
      onClick={onPress}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
    </Button>
  );
}

interface SelectProps<T> {
  label: string;
  value: T;
  /** Each value with its name. */
  options: (readonly [T, string])[];
  onChange: (value: T) => void;
  disabled?: boolean;
}

export function Select<T extends string | number>(props: SelectProps<T>) {
  const { label, options, onChange, ...attributes } = props;
  const choose = (field: HTMLSelectElement) => onChange(options[field.selectedIndex][0]);
  return (
    <label>
      {label}
      <select {...attributes} onChange={(event) => choose(event.currentTarget)}>
        {options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export const VARIANT_OPTIONS = variants().map((name) => [name, variantName(name)] as const);

interface DialogProps {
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
export function Dialog({ title, onClose = () => (dialog.value = null), children }: DialogProps) {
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
      <Button class="close" aria-label="Close" onClick={onClose}>
        ×
      </Button>
    </dialog>
  );
}
