// SPDX-License-Identifier: MIT
import { call, callForBytes, callForText, callForWords, NULL, textAt } from "./calls.js";
import { nameOf, valueNamed, wrongType } from "./checks.js";
import { AmazonsError } from "./errors.js";
import { GameHandle } from "./game-handle.js";
import {
  AMZ_SQUARE_NONE,
  amz_castling,
  amz_diagram,
  amz_ending,
  amz_piece,
  amz_result,
  amz_rules,
} from "./headers.js";
import { bytes, c, SCRATCH_SIZE, scratch, words } from "./native.js";
import { drawGame, type PictureOptions, squareOnBoard } from "./picture.js";
import {
  type Color,
  colorOf,
  PIECES,
  type Piece,
  type Result,
  resultText,
  type Square,
  sideOf,
  squareAt,
  squareName,
} from "./pieces.js";

export type Rules = keyof typeof amz_rules;
export type Ending = Exclude<keyof typeof amz_ending, "none">;
export type DiagramStyle = keyof typeof amz_diagram;

/** The rows of a board, from Black's side down to the first rank. An empty square is null. */
export type Board = ((Piece & { square: Square }) | null)[][];

/** @internal */
export let handleOf: (game: Position) => GameHandle;
/** @internal */
export let setHandle: (game: Position, handle: GameHandle) => void;

/** The half of `Game` that answers questions about the current position. */
export class Position {
  #handle: GameHandle;

  static {
    handleOf = (game) => {
      if (typeof game === "object" && game && #handle in game) return game.#handle;
      throw wrongType("the game", "a Game", game);
    };
    setHandle = (game, handle) => {
      game.#handle = handle;
    };
  }

  /** @internal */
  constructor(handle: GameHandle) {
    if (!(handle instanceof GameHandle)) throw new TypeError("a position comes from a Game");
    this.#handle = handle;
  }

  variant(): string {
    return this.#handle.data.variant;
  }

  rules(): Rules {
    return nameOf(amz_rules, c.amz_game_rules(this.#handle.address()));
  }

  width(): number {
    return c.amz_game_width(this.#handle.address());
  }

  height(): number {
    return c.amz_game_height(this.#handle.address());
  }

  /** The side to move. */
  turn(): Color {
    return colorOf(c.amz_game_side_to_move(this.#handle.address()));
  }

  moveNumber(): number {
    return c.amz_game_move_number(this.#handle.address());
  }

  /** The plies since the last capture or pawn move. */
  halfmoveClock(): number {
    return c.amz_game_halfmove_clock(this.#handle.address());
  }

  /** The rights that a side has not lost, on the King's side and on the Queen's. */
  castlingRights(color: Color): { k: boolean; q: boolean } {
    const side = sideOf(color) ? "black" : "white";
    const rights = c.amz_game_castling_rights(this.#handle.address());
    return {
      k: Boolean(rights & amz_castling[`${side}-kingside`]),
      q: Boolean(rights & amz_castling[`${side}-queenside`]),
    };
  }

  /** The square of a legal capture en passant. */
  enPassantSquare(): Square | null {
    const square = c.amz_game_en_passant_square(this.#handle.address());
    return square === AMZ_SQUARE_NONE ? null : squareName(square);
  }

  fen(): string {
    return textAt(scratch, c.amz_game_fen(this.#handle.address(), scratch, SCRATCH_SIZE));
  }

  /** The position's hash as 16 hexadecimal digits. It is the same in C, and in every release. */
  hash(): string {
    return hashText(c.amz_game_hash(this.#handle.address()));
  }

  /** What stands on a square. */
  get(square: Square): Piece | undefined {
    const number = this.#square(square);
    const piece = PIECES[c.amz_game_piece_at(this.#handle.address(), number)];
    return piece && ({ type: piece.type, color: piece.color } as Piece);
  }

  board(): Board {
    const game = this.#handle.address();
    c.amz_game_board(game, scratch, SCRATCH_SIZE);
    return boardAt(scratch, c.amz_game_width(game), c.amz_game_height(game));
  }

  /** Where the piece on a square can legally move. */
  destinations(square: Square): Square[] {
    return callForBytes(c.amz_game_destinations, this.#handle, this.#square(square)).map(
      squareName,
    );
  }

  /** Where an amazon can shoot after she has moved. */
  arrows(from: Square, to: Square): Square[] {
    return callForBytes(c.amz_game_arrows, this.#handle, this.#square(from), this.#square(to)).map(
      squareName,
    );
  }

  /** The squares that a piece of either side attacks. */
  attacks(square: Square): Square[] {
    return callForBytes(c.amz_game_attacks, this.#handle, this.#square(square)).map(squareName);
  }

  /** The squares of the pieces of one side, by default the mover's, that attack a square. */
  attackers(square: Square, color: Color = this.turn()): Square[] {
    return callForBytes(
      c.amz_game_attackers,
      this.#handle,
      sideOf(color),
      this.#square(square),
    ).map(squareName);
  }

  /** The checks on the side to move. */
  checks(): { attacker: Square; royal: Square }[] {
    return callForWords(c.amz_game_checks, this.#handle).map((check) => ({
      attacker: squareName(c.amz_move_from(check)),
      royal: squareName(c.amz_move_to(check)),
    }));
  }

  /** The pieces of one side, by default the mover's, that alone shield a royal from a slider. */
  pins(color: Color = this.turn()): { pinner: Square; piece: Square; royal: Square }[] {
    return callForWords(c.amz_game_pins, this.#handle, sideOf(color)).map((pin) => ({
      pinner: squareName(c.amz_move_from(pin)),
      piece: squareName(c.amz_move_to(pin)),
      royal: squareName(c.amz_move_arrow(pin)),
    }));
  }

  /** Whether a side could mate with its opponent's help, which a win on time needs. */
  hasMatingMaterial(color: Color): boolean {
    return Boolean(call(c.amz_game_has_mating_material, this.#handle, sideOf(color)));
  }

  /** The result by the rules. A draw that must be claimed does not count. */
  result(): Result {
    return resultText(c.amz_game_result(this.#handle.address(), NULL));
  }

  /** How the game has ended. */
  ending(): Ending | null {
    c.amz_game_result(this.#handle.address(), scratch);
    const ending = nameOf(amz_ending, words()[scratch / 4]);
    return ending === "none" ? null : ending;
  }

  isGameOver(): boolean {
    return c.amz_game_result(this.#handle.address(), NULL) !== amz_result.ongoing;
  }

  isDraw(): boolean {
    return c.amz_game_result(this.#handle.address(), NULL) === amz_result.draw;
  }

  /** Whether the mover's King or Royal Amazon is attacked. */
  isCheck(): boolean {
    return c.amz_game_checks(this.#handle.address(), NULL, 0) > 0;
  }

  isCheckmate(): boolean {
    return this.ending() === "checkmate";
  }

  isStalemate(): boolean {
    return this.ending() === "stalemate";
  }

  /** The board as text. */
  diagram(style: DiagramStyle = "ascii"): string {
    const text = callForText(
      c.amz_game_diagram,
      this.#handle,
      valueNamed(amz_diagram, style, "style"),
    );
    if (!text) throw new AmazonsError("variant", `the style '${style}' is for Amazons only`);
    return text;
  }

  /** The board as an SVG document. */
  svg(options: PictureOptions = {}): string {
    return drawGame(this.#handle, options);
  }

  #square(name: Square): number {
    return squareOnBoard(this.#handle, name);
  }
}

function boardAt(address: number, width: number, height: number): Board {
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

/** @internal */
export function hashText(hash: bigint): string {
  return BigInt.asUintN(64, hash).toString(16).padStart(16, "0");
}
