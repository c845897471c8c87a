// SPDX-License-Identifier: MIT
import { call, callForText, cString, NULL, scoped, textAt, wordsAt } from "./calls.js";
import { integerIn, listOf, namesOfFlags, numberIn, onlyKnown, wrongType } from "./checks.js";
import { AmazonsError } from "./errors.js";
import { GameHandle } from "./game-handle.js";
import { AMZ_MAX_MOVES, AMZ_MAX_PERFT_DEPTH, amz_claim, amz_format, amz_piece } from "./headers.js";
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
import { c, fields, scratch, words } from "./native.js";
import { squareOnBoard } from "./picture.js";
import {
  type Color,
  type Piece,
  pieceNumber,
  type Result,
  resultText,
  type Square,
  sideOf,
} from "./pieces.js";
import { handleOf, Position, setHandle } from "./position.js";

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

/** A game of either kind: a variant, a start position and the moves played since. */
export class Game extends Position {
  /**
   * @param variant One of `variants()`. Without it, the FEN decides, or else it is "amazons".
   * @param fen The start, if it is not the variant's own.
   */
  constructor(variant?: string | null, fen?: string | null) {
    // Only this package can get at a handle.
    const given: unknown = variant;
    super(given instanceof GameHandle ? given : GameHandle.create(variant, fen));
  }

  /** The legal moves, packed. This is the fast way to list them. */
  legalMoves(): Move[] {
    return wordsAt(
      scratch,
      c.amz_game_legal_moves(handleOf(this).address(), scratch, AMZ_MAX_MOVES),
    );
  }

  countMoves(): number {
    return c.amz_game_count_moves(handleOf(this).address());
  }

  /** The legal moves, or those from one `square`, as text or with `verbose` in detail. */
  moves(options: { square?: Square; verbose: true }): MoveDetails[];
  moves(options?: { square?: Square; notation?: Notation; verbose?: false }): string[];
  moves(
    options: { square?: Square; notation?: Notation; verbose?: boolean } = {},
  ): (string | MoveDetails)[] {
    const { square, notation, verbose } = onlyKnown(options, ["square", "notation", "verbose"]);
    const game = handleOf(this);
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
    const game = handleOf(this);
    try {
      return Boolean(call(c.amz_game_is_legal, game, pack(game, move)));
    } catch (error) {
      if (error instanceof AmazonsError && MOVE_ERRORS.includes(error.code)) return false;
      throw error;
    }
  }

  /** Plays a move, or throws an error that says why not. */
  apply(move: MoveInput): void {
    const game = handleOf(this);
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
    handleOf(this).play(PASS);
  }

  /** Takes back the last move or pass, and returns it, or null at the start. */
  undo(): Move | null {
    const game = handleOf(this);
    c.amz_game_undo(game.address());
    return game.data.moves.pop() ?? null;
  }

  /** Takes back every move. */
  reset(): void {
    const game = handleOf(this);
    c.amz_game_reset(game.address());
    game.data.moves.length = 0;
  }

  /** Starts again from a FEN, in the same variant. */
  load(fen: string): void {
    if (typeof fen !== "string") throw wrongType("the FEN", "a string", fen);
    setHandle(this, GameHandle.create(this.variant(), fen));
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
      const draft = own(
        call(c.amz_game_new, cString(handleOf(this).data.variant, "the variant"), NULL),
        c.amz_game_free,
      );
      call(c.amz_game_set_board, draft, pieces, width, rows.length, sideOf(turn));
      return callForText(c.amz_game_fen, draft);
    });
    this.load(fen);
  }

  /** A copy, with the history. */
  clone(): Game {
    return gameOf(handleOf(this).clone());
  }

  /** The moves and passes so far, packed. */
  playedMoves(): Move[] {
    return handleOf(this).data.moves.slice();
  }

  /** The moves so far, as text or with `verbose` in detail. A pass is "--", and has no details. */
  history(options: { verbose: true }): MoveDetails[];
  history(options?: { notation?: Notation; verbose?: false }): string[];
  history(options: { notation?: Notation; verbose?: boolean } = {}): (string | MoveDetails)[] {
    const { notation, verbose } = onlyKnown(options, ["notation", "verbose"]);
    const style = notationNumber(notation);
    const { variant, start, moves } = handleOf(this).data;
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
    return packLegal(handleOf(this), move);
  }

  /** The details of a legal move, without playing it. */
  describe(move: MoveInput): MoveDetails {
    const game = handleOf(this);
    return describeMove(game, pack(game, move));
  }

  format(move: MoveInput, notation?: Notation): string {
    const game = handleOf(this);
    return formatMove(game, pack(game, move), notationNumber(notation));
  }

  /** A line of moves from here as numbered text, such as "7... Nf6 8. Ac3". */
  formatLine(moves: Iterable<MoveInput>, notation?: Notation): string {
    const game = handleOf(this);
    const line = packLine(game, moves);
    return callForText(c.amz_move_format_line, game, line, line.length, notationNumber(notation));
  }

  /** The game as PGN. A `GameRecord` has tags, comments and other formats. */
  pgn(): string {
    return scoped((own) => {
      const record = own(call(c.amz_record_new, handleOf(this)), c.amz_record_free);
      return callForText(c.amz_record_format, record, amz_format.pgn);
    });
  }

  /** The draws that can be claimed now, or by announcing a move. */
  claimableDraws(move?: MoveInput): Claim[] {
    const game = handleOf(this);
    if (move === undefined) return namesOfFlags(amz_claim, call(c.amz_game_claimable_draws, game));
    call(c.amz_game_move_effects, game, pack(game, move), NULL, NULL, scratch);
    return namesOfFlags(amz_claim, words()[scratch / 4]);
  }

  /** A legal move, each as likely as any other, or null if there is none. */
  randomMove(random: () => number = Math.random): Move | null {
    seedScratch(random);
    return c.amz_game_random_move(handleOf(this).address(), scratch) || null;
  }

  /** The result of playing at random to the end. The game does not change. */
  playout(random: () => number = Math.random): Result {
    seedScratch(random);
    return resultText(c.amz_game_playout(handleOf(this).address(), scratch));
  }

  /** Counts the sequences of `depth` legal moves. Reaching a limit is an error. */
  perft(depth: number, limits: Limits = {}): number {
    integerIn(depth, 0, AMZ_MAX_PERFT_DEPTH, "the depth");
    return scoped((own) => {
      call(
        c.amz_game_perft,
        handleOf(this),
        depth,
        newLimits(own, onlyKnown(limits, ["seconds", "nodes"])),
        scratch,
      );
      return Number(fields(scratch).getBigUint64(0, true));
    });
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
