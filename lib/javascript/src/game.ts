// SPDX-License-Identifier: MIT

import {
  call,
  callForBytes,
  callForText,
  callForWords,
  NULL,
  scoped,
  textAt,
  wordsAt,
} from "./calls.js";
import {
  AmazonsError,
  integerIn,
  listOf,
  nameOf,
  namesOfFlags,
  numberIn,
  onlyKnown,
  valueNamed,
  wrongType,
} from "./errors.js";
import { GameHandle } from "./game-handle.js";
import {
  AMZ_MAX_MOVES,
  AMZ_MAX_PERFT_DEPTH,
  AMZ_SQUARE_NONE,
  amz_castling,
  amz_claim,
  amz_diagram,
  amz_ending,
  amz_format,
  amz_piece,
  amz_result,
  amz_rules,
} from "./headers.js";
import { type Limits, newLimits } from "./limits.js";
import {
  describeMove,
  formatLegalMoves,
  formatMove,
  type Move,
  type MoveDetails,
  type MoveInput,
  type Notation,
  notationNumber,
  PASS,
  pack,
  packLegal,
  packLine,
} from "./moves.js";
import { c, fields, SCRATCH_SIZE, scratch, words } from "./native.js";
import { drawGame, type PictureOptions, squareOnBoard } from "./picture.js";
import {
  type Board,
  boardAt,
  type Color,
  colorOf,
  PIECES,
  type Piece,
  pieceNumber,
  type Result,
  resultText,
  type Square,
  sideOf,
  squareName,
} from "./pieces.js";

export type Rules = keyof typeof amz_rules;
export type Ending = Exclude<keyof typeof amz_ending, "none">;
export type DiagramStyle = keyof typeof amz_diagram;
/** A draw that a chess player may claim. */
export type Claim = keyof typeof amz_claim;

const MOVE_ERRORS = ["illegal-move", "malformed-move", "ambiguous-move"];

/** The names of all the variants. */
export function variants(): string[] {
  const names = [];
  for (let index = 0; c.amz_variant_name(index) !== NULL; index++) {
    names.push(textAt(c.amz_variant_name(index)));
  }
  return names;
}

/** @internal */
export let handleOf: (game: Game) => GameHandle;

/** A game of either kind: a variant, a start position and the moves played since. */
export class Game {
  #handle: GameHandle;

  static {
    handleOf = (game) => {
      if (typeof game === "object" && game && #handle in game) return game.#handle;
      throw wrongType("the game", "a Game", game);
    };
  }

  /**
   * @param variant One of `variants()`. Without it, the FEN decides, or else it is "amazons".
   * @param fen The start, if it is not the variant's own.
   */
  constructor(variant?: string | null, fen?: string | null) {
    // Only this package can get at a handle.
    const given: unknown = variant;
    this.#handle = given instanceof GameHandle ? given : GameHandle.create(variant, fen);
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
    const from = this.#square(square);
    return callForBytes(c.amz_game_destinations, this.#handle, from).map(squareName);
  }

  /** Where an amazon can shoot after she has moved. */
  arrows(from: Square, to: Square): Square[] {
    const [origin, stand] = [this.#square(from), this.#square(to)];
    return callForBytes(c.amz_game_arrows, this.#handle, origin, stand).map(squareName);
  }

  /** The squares that a piece of either side attacks. */
  attacks(square: Square): Square[] {
    return callForBytes(c.amz_game_attacks, this.#handle, this.#square(square)).map(squareName);
  }

  /** The squares of the pieces of one side, by default the mover's, that attack a square. */
  attackers(square: Square, color: Color = this.turn()): Square[] {
    const [side, target] = [sideOf(color), this.#square(square)];
    return callForBytes(c.amz_game_attackers, this.#handle, side, target).map(squareName);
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
    const number = valueNamed(amz_diagram, style, "style");
    const text = callForText(c.amz_game_diagram, this.#handle, number);
    if (!text) throw new AmazonsError("variant", `the style '${style}' is for Amazons only`);
    return text;
  }

  /** The board as an SVG document. */
  svg(options: PictureOptions = {}): string {
    return drawGame(this.#handle, options);
  }

  /** The legal moves, packed. This is the fast way to list them. */
  legalMoves(): Move[] {
    const count = c.amz_game_legal_moves(this.#handle.address(), scratch, AMZ_MAX_MOVES);
    return wordsAt(scratch, count);
  }

  countMoves(): number {
    return c.amz_game_count_moves(this.#handle.address());
  }

  /** The legal moves, or those from one `square`, as text or with `verbose` in detail. */
  moves(options: { square?: Square; verbose: true }): MoveDetails[];
  moves(options?: { square?: Square; notation?: Notation; verbose?: false }): string[];
  moves(
    options: { square?: Square; notation?: Notation; verbose?: boolean } = {},
  ): (string | MoveDetails)[] {
    const { square, notation, verbose } = onlyKnown(options, ["square", "notation", "verbose"]);
    const game = this.#handle;
    const origin = square === undefined ? undefined : squareOnBoard(game, square);
    const style = notationNumber(notation);
    const all = this.legalMoves();
    const moves =
      origin === undefined ? all : all.filter((move) => c.amz_move_from(move) === origin);
    return verbose
      ? moves.map((move) => describeMove(game, move))
      : formatLegalMoves(game, moves, style);
  }

  isLegal(move: MoveInput): boolean {
    const game = this.#handle;
    try {
      return Boolean(call(c.amz_game_is_legal, game, pack(game, move)));
    } catch (error) {
      if (error instanceof AmazonsError && MOVE_ERRORS.includes(error.code)) return false;
      throw error;
    }
  }

  /** Plays a move, or throws an error that says why not. */
  apply(move: MoveInput): void {
    const game = this.#handle;
    game.apply(pack(game, move));
  }

  /** Plays a move as `apply` does, and returns its details. */
  move(move: MoveInput): MoveDetails {
    const details = this.describe(move);
    this.apply(details.packed);
    return details;
  }

  /** Passes the turn, as analysis may need to. It is refused in check. */
  pass(): void {
    this.#handle.play(PASS);
  }

  /** Takes back the last move or pass, and returns it, or null at the start. */
  undo(): Move | null {
    c.amz_game_undo(this.#handle.address());
    return this.#handle.data.moves.pop() ?? null;
  }

  /** Takes back every move. */
  reset(): void {
    c.amz_game_reset(this.#handle.address());
    this.#handle.data.moves.length = 0;
  }

  /** Starts again from a FEN, in the same variant. */
  load(fen: string): void {
    if (typeof fen !== "string") throw wrongType("the FEN", "a string", fen);
    this.#handle = GameHandle.create(this.variant(), fen);
  }

  /** Starts again from rows like those of `board()`, with no right to castle. */
  setBoard(board: readonly (readonly (Piece | null)[])[], turn: Color = "w"): void {
    const rows = listOf(board, "the board").map((row) => listOf(row, "a row"));
    const width = rows[0]?.length ?? 0;
    if (rows.some((row) => row.length !== width)) {
      throw new AmazonsError("position", "the rows of the board differ in length");
    }
    const pieces = Uint8Array.from(rows.reverse().flat(), (piece) =>
      piece ? pieceNumber(piece) : amz_piece.empty,
    );
    const fen = scoped((own) => {
      const draft = own(call(c.amz_game_new, this.#handle.data.variant, NULL), c.amz_game_free);
      call(c.amz_game_set_board, draft, pieces, width, rows.length, sideOf(turn));
      return callForText(c.amz_game_fen, draft);
    });
    this.load(fen);
  }

  /** A copy, with the history. */
  clone(): Game {
    return gameOf(this.#handle.clone());
  }

  /** The moves and passes so far, packed. */
  playedMoves(): Move[] {
    return this.#handle.data.moves.slice();
  }

  /** The moves so far, as text or with `verbose` in detail. A pass is "--", and has no details. */
  history(options: { verbose: true }): MoveDetails[];
  history(options?: { notation?: Notation; verbose?: false }): string[];
  history(options: { notation?: Notation; verbose?: boolean } = {}): (string | MoveDetails)[] {
    const { notation, verbose } = onlyKnown(options, ["notation", "verbose"]);
    const style = notationNumber(notation);
    const { variant, start, moves } = this.#handle.data;
    const walker = GameHandle.create(variant, start);
    const history = [];
    for (const move of moves) {
      if (!verbose) history.push(formatMove(walker, move, style));
      else if (move !== PASS) history.push(describeMove(walker, move));
      walker.play(move);
    }
    return history;
  }

  /** Packs a legal move, or throws an error that says why it is not. */
  parse(move: MoveInput): Move {
    return packLegal(this.#handle, move);
  }

  /** The details of a legal move, without playing it. */
  describe(move: MoveInput): MoveDetails {
    const game = this.#handle;
    return describeMove(game, pack(game, move));
  }

  format(move: MoveInput, notation?: Notation): string {
    const game = this.#handle;
    return formatMove(game, pack(game, move), notationNumber(notation));
  }

  /** A line of moves from here as numbered text, such as "7... Nf6 8. Ac3". */
  formatLine(moves: Iterable<MoveInput>, notation?: Notation): string {
    const game = this.#handle;
    const line = packLine(game, moves);
    return callForText(c.amz_move_format_line, game, line, line.length, notationNumber(notation));
  }

  /** The game as PGN. A `GameRecord` has tags, comments and other formats. */
  pgn(): string {
    return scoped((own) => {
      const record = own(call(c.amz_record_new, this.#handle), c.amz_record_free);
      return callForText(c.amz_record_format, record, amz_format.pgn);
    });
  }

  /** The draws that can be claimed now, or by announcing a move. */
  claimableDraws(move?: MoveInput): Claim[] {
    const game = this.#handle;
    if (move === undefined) return namesOfFlags(amz_claim, call(c.amz_game_claimable_draws, game));
    call(c.amz_game_move_effects, game, pack(game, move), NULL, NULL, scratch);
    return namesOfFlags(amz_claim, words()[scratch / 4]);
  }

  /** A legal move, each as likely as any other, or null if there is none. */
  randomMove(random: () => number = Math.random): Move | null {
    seedScratch(random);
    return c.amz_game_random_move(this.#handle.address(), scratch) || null;
  }

  /** The result of playing at random to the end. The game does not change. */
  playout(random: () => number = Math.random): Result {
    seedScratch(random);
    return resultText(c.amz_game_playout(this.#handle.address(), scratch));
  }

  /** Counts the sequences of `depth` legal moves. Reaching a limit is an error. */
  perft(depth: number, limits: Limits = {}): number {
    integerIn(depth, 0, AMZ_MAX_PERFT_DEPTH, "the depth");
    return scoped((own) => {
      const given = newLimits(own, onlyKnown(limits, ["seconds", "nodes"]));
      call(c.amz_game_perft, this.#handle, depth, given, scratch);
      return Number(fields(scratch).getBigUint64(0, true));
    });
  }

  #square(name: Square): number {
    return squareOnBoard(this.#handle, name);
  }
}

/** The bits of a random double serve as the library's seed. */
function seedScratch(random: () => number): void {
  const drawn = numberIn(random(), 0, 1, "a random number");
  fields(scratch).setFloat64(0, drawn, true);
}

/** @internal */
export function gameOf(handle: GameHandle): Game {
  return new Game(handle as never);
}

/** @internal */
export function hashText(hash: bigint): string {
  return BigInt.asUintN(64, hash).toString(16).padStart(16, "0");
}
