// SPDX-License-Identifier: MIT
// Buttons and fields that several views share.
import { variants } from "amazons";
import type { ComponentChildren } from "preact";
import { variantName } from "./words";

interface ActionProps {
  onPress: () => void;
  isEnabled?: boolean;
  class?: string;
  title?: string;
  children: ComponentChildren;
}

/** A button that a double click presses only once. It keeps the focus while it is disabled. */
export function Action({ onPress, isEnabled = true, ...attributes }: ActionProps) {
  const press = (event: MouseEvent) => isEnabled && event.detail < 2 && onPress();
  return <button type="button" aria-disabled={!isEnabled} onClick={press} {...attributes} />;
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
    <button
      type="button"
      class="icon"
      aria-label={label}
      title={label}
      aria-disabled={!isEnabled}
      onClick={onPress}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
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
