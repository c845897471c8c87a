// SPDX-License-Identifier: MIT
// Colours, squares and pieces: their names here, and their numbers in C.
import { call, callForText, constantText, cString, textAt } from "./calls.js";
import { badArgument, valueNamed, wrongType } from "./errors.js";
import { AMZ_SQUARE_NONE, amz_piece, amz_result, amz_side } from "./headers.js";
import { bytes, c } from "./native.js";

export type Color = "w" | "b";

/** The name of a square, from "a1" to "j10". */
export type Square = string;

/** A pawn, knight, bishop, rook, queen, king, or an amazon of either game. */
export type PieceType = "p" | "n" | "b" | "r" | "q" | "k" | "a";

/** What stands on a square. An arrow has the type "*", and belongs to neither side. */
export type Piece = { type: PieceType; color: Color } | { type: "*"; color: null };

/** The rows of a board, from Black's side down to the first rank. An empty square is null. */
export type Board = ((Piece & { square: Square }) | null)[][];

export type Result = "1-0" | "0-1" | "1/2-1/2" | "*";

export const SIDES = { w: amz_side.white, b: amz_side.black };
const TYPES = { p: 1, n: 2, b: 3, r: 4, q: 5, k: 6, a: 7 };
const TYPE_NAMES = Object.keys(TYPES) as PieceType[];
const BLACK_PIECE = amz_piece["black-pawn"] - amz_piece["white-pawn"];

const squareNames: Square[] = [];
const squareNumbers = new Map<Square, number>();

export function colorOf(side: number): Color {
  return side === amz_side.white ? "w" : "b";
}

export function sideOf(color: Color): number {
  return valueNamed(SIDES, color, "colour");
}

export function squareName(square: number): Square {
  squareNames[square] ??= textAt(c.amz_square_name(square));
  return squareNames[square];
}

/** The layout of a square never changes, and a call of C for each would slow a board down. */
export function squareAt(file: number, rank: number): Square {
  return squareName(16 * rank + file);
}

export function squareNumber(name: Square): number {
  const known = squareNumbers.get(name);
  if (known !== undefined) return known;
  const square = call(c.amz_square_parse, cString(name, "a square"));
  if (square === AMZ_SQUARE_NONE) throw badArgument(`'${name}' is no square: use a1 to j10`);
  squareNumbers.set(squareName(square), square);
  return square;
}

export function typeOf(piece: number): PieceType {
  return TYPE_NAMES[(piece % BLACK_PIECE) - 1];
}

export function typeNumber(type: PieceType): number {
  return valueNamed(TYPES, type, "type of piece");
}

/** The pieces by their numbers. A caller gets copies, which it may change. */
export const PIECES: (Piece | undefined)[] = [];
for (const type of TYPE_NAMES) {
  for (const color of ["w", "b"] as const) PIECES[pieceNumber({ type, color })] = { type, color };
}
PIECES[amz_piece.arrow] = { type: "*", color: null };

export function pieceNumber(piece: Piece): number {
  if (typeof piece !== "object" || !piece) throw wrongType("a piece", "an object", piece);
  if (piece.type === "*") return amz_piece.arrow;
  return typeNumber(piece.type) + BLACK_PIECE * sideOf(piece.color);
}

export function resultText(result: number): Result {
  return constantText(c.amz_result_text(result)) as Result;
}

export function winnerOf(result: number): Color | null {
  if (result === amz_result["white-wins"]) return "w";
  return result === amz_result["black-wins"] ? "b" : null;
}

/** Draws one piece as an SVG document, for a board of your own. */
export function pieceSvg(piece: Piece): string {
  return callForText(c.amz_piece_svg, pieceNumber(piece));
}

/** @internal */
export function boardAt(address: number, width: number, height: number): Board {
  const view = bytes();
  const rows: Board = new Array(height);
  for (let rank = 0; rank < height; rank++) {
    const row = new Array(width);
    for (let file = 0; file < width; file++) {
      const number = view[address + rank * width + file];
      if (number === amz_piece.empty) row[file] = null;
      else {
        const { type, color } = PIECES[number] as Piece;
        row[file] = { square: squareAt(file, rank), type, color };
      }
    }
    rows[height - 1 - rank] = row;
  }
  return rows;
}
