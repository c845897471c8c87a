// SPDX-License-Identifier: MIT
// Checks of the caller's values, which types cannot guard at run time.
import { badArgument } from "./errors.js";

export type Enum = Readonly<Record<string, number>>;

export function wrongType(what: string, expected: string, value: unknown): TypeError {
  return new TypeError(`${what} must be ${expected}, not ${value === null ? null : typeof value}`);
}

export function numberIn(value: number, least: number, most: number, what: string): number {
  if (typeof value !== "number") throw wrongType(what, "a number", value);
  if (!(value >= least && value <= most)) {
    throw badArgument(`${what} must be from ${least} to ${most}, not ${value}`);
  }
  return value;
}

export function integerIn(value: number, least: number, most: number, what: string): number {
  if (!Number.isInteger(numberIn(value, least, most, what))) {
    throw badArgument(`${what} must be a whole number, not ${value}`);
  }
  return value;
}

export function listOf<T>(values: Iterable<T>, what: string): T[] {
  if (typeof values !== "object" || !values?.[Symbol.iterator]) {
    throw wrongType(what, "an array", values);
  }
  return Array.from(values);
}

export function asOptions<T extends object>(options: T): T {
  if (typeof options !== "object" || !options) throw wrongType("the options", "an object", options);
  return options;
}

/** A misspelt option would otherwise be ignored in silence. */
export function onlyKnown<T extends object>(options: T, names: readonly (keyof T & string)[]): T {
  const unknown = Object.keys(asOptions(options)).find(
    (key) => !(names as readonly string[]).includes(key),
  );
  if (unknown !== undefined) {
    throw new TypeError(`there is no option '${unknown}': use ${names.join(", ")}`);
  }
  return options;
}

export function valueNamed<E extends Enum>(values: E, name: keyof E, what: string): number {
  if (typeof name !== "string") throw wrongType(`the ${what}`, "a string", name);
  if (!Object.hasOwn(values, name)) {
    throw badArgument(`'${name}' is no ${what}: use ${Object.keys(values).join(", ")}`);
  }
  return values[name];
}

export function nameOf<E extends Enum>(values: E, value: number): keyof E {
  return Object.keys(values).find((name) => values[name] === value) as keyof E;
}

export function namesOfFlags<E extends Enum>(values: E, flags: number): (keyof E)[] {
  return Object.keys(values).filter((name) => flags & values[name]);
}
