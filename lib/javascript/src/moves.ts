// SPDX-License-Identifier: MIT
// Moves, in each form that a caller may give or get.
import { call, cString, type Handle, NULL, scoped, textAt, textInScratch } from "./calls.js";
import { AmazonsError, listOf, valueNamed, wrongType } from "./errors.js";
import type { GameHandle } from "./game-handle.js";
import {
  AMZ_MOVE_PASS,
  AMZ_MOVE_TEXT_SIZE,
  amz_effect,
  amz_notation,
  amz_promotion,
  amz_rules,
} from "./headers.js";
import { bytes, c, scratch, words } from "./native.js";
import {
  type Color,
  colorOf,
  type PieceType,
  type Square,
  squareName,
  squareNumber,
  typeNumber,
  typeOf,
} from "./pieces.js";

/** A packed move: the same number as in C and Python, and safe to store. */
export type Move = number;

/** A move as clicks give it. Amazons needs `arrow`. `promotion` counts only if a pawn promotes. */
export interface MoveSquares {
  from: Square;
  to: Square;
  arrow?: Square;
  promotion?: PieceType;
}

/** A packed move, its text in any notation, or its squares. */
export type MoveInput = Move | string | MoveSquares;

export type Notation = keyof typeof amz_notation;

/** All about a legal move. */
export interface MoveDetails extends MoveSquares {
  packed: Move;
  color: Color;
  piece: PieceType;
  captured?: PieceType;
  /** The standard notation: "d1-d7/g7" in Amazons, and SAN in chess. */
  text: string;
  san: string;
  uci: string;
  isCheck: boolean;
  isCastling: boolean;
  isEnPassant: boolean;
}

/** A pass in a history or a record. It is never legal. */
export const PASS: Move = AMZ_MOVE_PASS;

const NEWLINE = 10;

export function isAmazons(game: Handle): boolean {
  return c.amz_game_rules(game.address()) === amz_rules.amazons;
}

function packSquares(game: Handle, { from, to, arrow, promotion }: MoveSquares): Move {
  const [origin, destination] = [squareNumber(from), squareNumber(to)];
  if (isAmazons(game)) {
    if (!arrow) throw new AmazonsError("malformed-move", `move ${from}-${to} needs an arrow`);
    return c.amz_move_pack(origin, destination, squareNumber(arrow));
  }
  if (arrow) throw new AmazonsError("malformed-move", "a move in chess has no arrow");
  const plain = c.amz_move_pack(origin, destination, amz_promotion.none);
  if (!promotion || call(c.amz_game_is_legal, game, plain)) return plain;
  // Boards pass a promotion with every move, so it must not be blamed for another fault.
  const promotes = refusalOf(game, plain)?.reason === "promotion-missing";
  return promotes ? c.amz_move_pack(origin, destination, typeNumber(promotion)) : plain;
}

function refusalOf(game: Handle, move: Move): AmazonsError | undefined {
  try {
    call(c.amz_game_check_move, game, move);
    return undefined;
  } catch (error) {
    if (error instanceof AmazonsError) return error;
    throw error;
  }
}

/** A text is checked for legality, and the other forms are not. */
export function pack(game: Handle, move: MoveInput): Move {
  if (typeof move === "number") {
    if (move >>> 0 !== move) throw new AmazonsError("malformed-move", `${move} is no packed move`);
    return move;
  }
  if (typeof move === "string") {
    const text = cString(move, "a move");
    return (
      c.amz_move_parse(game.address(), textInScratch(text)) || call(c.amz_move_parse, game, text)
    );
  }
  if (typeof move === "object" && move) return packSquares(game, move);
  throw wrongType("a move", "a number, a string or { from, to }", move);
}

export function packLegal(game: Handle, move: MoveInput): Move {
  const packed = pack(game, move);
  if (!c.amz_game_is_legal(game.address(), packed)) call(c.amz_game_check_move, game, packed);
  return packed;
}

/** Packs each move of a line in its turn. A pass is allowed. */
export function packLine(game: GameHandle, moves: Iterable<MoveInput>): Uint32Array {
  const walker = game.clone();
  return Uint32Array.from(listOf(moves, "the moves"), (move, index) => {
    try {
      const packed = pack(walker, move);
      walker.play(packed);
      return packed;
    } catch (error) {
      if (error instanceof AmazonsError)
        error.message = `move ${index + 1} of the line: ${error.message}`;
      throw error;
    }
  });
}

export function notationNumber(notation: Notation = "standard"): number {
  return valueNamed(amz_notation, notation, "notation");
}

export function formatMove(game: Handle, move: Move, notation: number): string {
  const length = c.amz_move_format(game.address(), move, notation, scratch, AMZ_MOVE_TEXT_SIZE);
  if (length === 0) call(c.amz_game_check_move, game, move);
  return textAt(scratch, length);
}

/** Decoding a text costs more than writing it, so these are written as lines and decoded as one. */
export function formatLegalMoves(game: Handle, moves: Move[], notation: number): string[] {
  if (moves.length === 0) return [];
  return scoped((own) => {
    const start = own(c.malloc(moves.length * AMZ_MOVE_TEXT_SIZE), c.free);
    const address = game.address();
    const view = bytes();
    let end = start;
    for (const move of moves) {
      end += c.amz_move_format(address, move, notation, end, AMZ_MOVE_TEXT_SIZE);
      view[end++] = NEWLINE;
    }
    return textAt(start, end - start - 1).split("\n");
  });
}

/** The fields are added one by one, as spreading is many times slower. */
export function describeMove(game: Handle, move: Move): MoveDetails {
  const address = game.address();
  if (c.amz_game_move_effects(address, move, scratch, scratch + 4, NULL))
    call(c.amz_game_check_move, game, move);
  const effects = words()[scratch / 4];
  const captured = words()[scratch / 4 + 1];
  const from = c.amz_move_from(move);
  const details = {
    packed: move,
    color: colorOf(c.amz_game_side_to_move(address)),
    piece: typeOf(c.amz_game_piece_at(address, from)),
    from: squareName(from),
    to: squareName(c.amz_move_to(move)),
  } as MoveDetails;
  if (isAmazons(game)) details.arrow = squareName(c.amz_move_arrow(move));
  else if (c.amz_move_promotion(move)) details.promotion = typeOf(c.amz_move_promotion(move));
  if (captured) details.captured = typeOf(captured);
  details.text = formatMove(game, move, amz_notation.standard);
  details.san = details.arrow ? formatMove(game, move, amz_notation.san) : details.text;
  details.uci = formatMove(game, move, amz_notation.uci);
  details.isCheck = Boolean(effects & amz_effect.check);
  details.isCastling = Boolean(effects & amz_effect.castling);
  details.isEnPassant = Boolean(effects & amz_effect["en-passant"]);
  return details;
}
