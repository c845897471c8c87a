// SPDX-License-Identifier: MIT
// Errors, and the checks of the caller's values, which types cannot guard at run time.
import type { amz_reason, amz_status } from "./headers.js";

/** The kind of a failure, such as "illegal-move". Later releases may add more. */
export type ErrorCode = Exclude<keyof typeof amz_status, "ok" | "end">;

/** The finer cause of a failure or a warning, such as "blocked". Later releases may add more. */
export type Reason = keyof typeof amz_reason;

/** What the library says of a fault. Places count from 1, and are null where they do not apply. */
export interface Diagnostic {
  message: string;
  reason: Reason;
  gameNumber: number | null;
  line: number | null;
  column: number | null;
}

/** Bad input to the library. The call that threw it changed nothing. */
export class AmazonsError extends Error implements Diagnostic {
  override name = "AmazonsError";
  code: ErrorCode;
  reason: Reason;
  gameNumber: number | null;
  line: number | null;
  column: number | null;

  constructor(code: ErrorCode, message: string, details: Partial<Diagnostic> = {}) {
    super(message);
    this.code = code;
    this.reason = details.reason ?? "none";
    this.gameNumber = details.gameNumber ?? null;
    this.line = details.line ?? null;
    this.column = details.column ?? null;
  }
}

export function placed({ gameNumber, line, column, message }: Diagnostic): string {
  return line ? `game ${gameNumber}, line ${line}, column ${column}: ${message}` : message;
}

export function warn(warning: Diagnostic): void {
  console.warn(`amazons: ${placed(warning)}`);
}

export function badArgument(message: string): AmazonsError {
  return new AmazonsError("argument", message);
}

export function outOfMemory(): AmazonsError {
  return new AmazonsError("memory", "memory ran out; in a long loop over records, free() each one");
}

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
