// SPDX-License-Identifier: MIT
import type { Color, Piece, Square } from "amazons";

/** From Black's side down to the first rank. */
export type Rows = (Piece | null)[][];

/** A board as it lies on the screen. */
export interface View {
  width: number;
  height: number;
  bottom: Color;
}

const FILES = "abcdefghij";

/** Where a square is in `Rows`. */
export function placeOf(square: Square, height: number): { row: number; file: number } {
  return { row: height - Number(square.slice(1)), file: FILES.indexOf(square[0]) };
}

/** Where a square is on the screen, in squares from the top left. */
export function pointOf(square: Square, { width, height, bottom }: View): { x: number; y: number } {
  const { row, file } = placeOf(square, height);
  return bottom === "w" ? { x: file, y: row } : { x: width - 1 - file, y: height - 1 - row };
}

export function squareAt(x: number, y: number, { width, height, bottom }: View): Square | null {
  if (x < 0 || y < 0 || x >= width || y >= height) return null;
  return bottom === "w" ? `${FILES[x]}${height - y}` : `${FILES[width - 1 - x]}${y + 1}`;
}

export function isDark(square: Square): boolean {
  return (FILES.indexOf(square[0]) + Number(square.slice(1))) % 2 === 1;
}

export function pieceOn(rows: Rows, square: Square): Piece | null {
  const { row, file } = placeOf(square, rows.length);
  return rows[row]?.[file] ?? null;
}
