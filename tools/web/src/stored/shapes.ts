// SPDX-License-Identifier: MIT
// Checks of data that has come from a link or from storage.
import { type Color, variants } from "amazons";
import type { Draft, Findings } from "../state/session";

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export function isListOf<T = number>(
  value: unknown,
  isItem: (item: unknown) => boolean,
): value is T[] {
  return Array.isArray(value) && value.every(isItem);
}

export function isIntegerIn(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
}

export function isColor(value: unknown): value is Color {
  return value === "w" || value === "b";
}

export function isFindings(value: unknown): value is Findings {
  return (
    isObject(value) &&
    typeof value.summary === "string" &&
    isListOf(value.moves, Number.isInteger) &&
    isListOf(value.chances, (chance) => typeof chance === "number" && chance >= 0 && chance <= 1) &&
    value.chances.length === value.moves.length + 1
  );
}

function isPieceOrNull(value: unknown): boolean {
  if (!isObject(value)) return value === null;
  return (
    value.type === "*" || (isColor(value.color) && [..."pnbrqka"].includes(value.type as string))
  );
}

function isRows(value: unknown): boolean {
  if (!isListOf<unknown[]>(value, (row) => isListOf(row, isPieceOrNull))) return false;
  const width = value[0]?.length;
  return (
    value.length <= 10 && isIntegerIn(width, 1, 10) && value.every((row) => row.length === width)
  );
}

export function isDraft(value: unknown): value is Draft {
  return (
    isObject(value) &&
    variants().includes(value.variant as string) &&
    isRows(value.rows) &&
    isColor(value.turn) &&
    typeof value.castling === "string" &&
    typeof (value.rest ?? "") === "string"
  );
}
