// SPDX-License-Identifier: MIT
// Records: the nodes of a game's tree, the whole game, and reading games from a file.
import {
  type Arguments,
  call,
  callForBytes,
  callForWords,
  copyIn,
  cString,
  NULL,
  Owned,
  optionalCString,
  scoped,
  takeError,
  textAt,
  warningsInScratch,
} from "./calls.js";
import {
  AmazonsError,
  badArgument,
  type Diagnostic,
  integerIn,
  listOf,
  nameOf,
  numberIn,
  onlyKnown,
  placed,
  valueNamed,
  warn,
  wrongType,
} from "./errors.js";
import { Game, gameOf, handleOf } from "./game.js";
import { GameHandle } from "./game-handle.js";
import {
  AMZ_MAX_WARNINGS,
  AMZ_NODE_NONE,
  AMZ_NODE_ROOT,
  amz_arrow_color,
  amz_comment,
  amz_format,
  amz_status,
} from "./headers.js";
import { MOST_INT } from "./limits.js";
import {
  type Move,
  type MoveInput,
  type Notation,
  notationNumber,
  pack,
  packLine,
} from "./moves.js";
import { bytes, c, errorAddress, scratch, withCallback, words } from "./native.js";
import { type Result, resultText, type Square, squareName, squareNumber } from "./pieces.js";

/** An arrow that an annotator has drawn. From a square to itself it is a ring. */
export interface RecordArrow {
  from: Square;
  to: Square;
  color: keyof typeof amz_arrow_color;
}

/** A record's handle, with one object for each node that has been asked for. @internal */
class Tree extends Owned {
  readonly nodes = new Map<number, RecordNode>();

  constructor(address: number) {
    super(address, c.amz_record_free);
  }

  node(number: number): RecordNode {
    const node = this.nodes.get(number) ?? new RecordNode(this, number);
    this.nodes.set(number, node);
    return node;
  }

  nodeOrNull(number: number): RecordNode | null {
    return number >>> 0 === AMZ_NODE_NONE ? null : this.node(number);
  }
}

/** A position in a record's tree, with the move that led to it. Compare nodes with `===`. */
export class RecordNode {
  readonly #tree: Tree;
  readonly #numberInTree: number;

  /** @internal */
  constructor(tree: Tree, number: number) {
    if (!(tree instanceof Tree)) throw new TypeError("nodes come from a GameRecord");
    this.#tree = tree;
    this.#numberInTree = number;
  }

  /** A removed node's number may have gone to a new one. */
  get #number(): number {
    if (this.#tree.nodes.get(this.#numberInTree) !== this)
      throw badArgument("this node has been removed");
    return this.#numberInTree;
  }

  get parent(): RecordNode | null {
    return this.#tree.nodeOrNull(call(c.amz_record_parent, this.#tree, this.#number));
  }

  /** The next node of this line. */
  get next(): RecordNode | null {
    return this.#tree.nodeOrNull(call(c.amz_record_child, this.#tree, this.#number));
  }

  /** The next node of this line, and then the first of each variation. */
  get children(): RecordNode[] {
    const children = [];
    for (let child = this.next; child; child = child.#sibling()) children.push(child);
    return children;
  }

  /** The nodes after this one, to the end of its line. */
  mainline(): RecordNode[] {
    const line = [];
    for (let node = this.next; node; node = node.next) line.push(node);
    return line;
  }

  /** The move or pass that led here, or null at the root. */
  get move(): Move | null {
    return call(c.amz_record_move, this.#tree, this.#number) || null;
  }

  /** A new game that has reached this node. */
  game(): Game {
    return gameOf(this.#game());
  }

  /** The comment after the move. It holds the clock, evaluation and arrows, so set it first. */
  get comment(): string {
    return textAt(this.#call(c.amz_record_comment, amz_comment.after));
  }

  set comment(text: string) {
    this.#call(c.amz_record_set_comment, amz_comment.after, cString(text, "a comment"));
  }

  /** The comment that opens a variation. */
  get commentBefore(): string {
    return textAt(this.#call(c.amz_record_comment, amz_comment.before));
  }

  set commentBefore(text: string) {
    this.#call(c.amz_record_set_comment, amz_comment.before, cString(text, "a comment"));
  }

  /** The annotation marks, numbered as in PGN: 1 to 6 are !, ?, !!, ??, !? and ?!. */
  get marks(): readonly number[] {
    return callForBytes(c.amz_record_marks, this.#tree, this.#number);
  }

  set marks(marks: Iterable<number>) {
    const numbers = Uint8Array.from(listOf(marks, "the marks"), (mark) =>
      integerIn(mark, 0, 255, "a mark"),
    );
    this.#call(c.amz_record_set_marks, numbers, numbers.length);
  }

  /** The seconds that the mover had left. */
  get clock(): number | null {
    return nullForNaN(this.#call(c.amz_record_clock));
  }

  set clock(seconds: number | null) {
    const value = seconds === null ? NaN : numberIn(seconds, 0, Infinity, "the clock");
    this.#call(c.amz_record_set_clock, value);
  }

  /** White's evaluation, which in chess counts pawns. It is infinite for a mate. */
  get evaluation(): number | null {
    return nullForNaN(this.#call(c.amz_record_evaluation, scratch));
  }

  set evaluation(evaluation: number | null) {
    const value =
      evaluation === null ? NaN : numberIn(evaluation, -MOST_INT, MOST_INT, "the evaluation");
    this.#call(c.amz_record_set_evaluation, value, 0);
  }

  /** The moves to a mate, negative if Black gives it, where the evaluation is one. */
  get mate(): number | null {
    const evaluation = this.#call(c.amz_record_evaluation, scratch);
    return Math.abs(evaluation) === Infinity
      ? Math.sign(evaluation) * words()[scratch / 4] || 0
      : null;
  }

  set mate(moves: number | null) {
    if (moves === null) {
      if (this.mate !== null) this.evaluation = null;
      return;
    }
    integerIn(moves, -MOST_INT, MOST_INT, "the mate");
    const whiteWins = moves === 0 ? this.game().turn() === "b" : moves > 0;
    this.#call(c.amz_record_set_evaluation, whiteWins ? Infinity : -Infinity, Math.abs(moves));
  }

  get arrows(): readonly RecordArrow[] {
    return callForWords(c.amz_record_arrows, this.#tree, this.#number).map((arrow) => ({
      from: squareName(c.amz_move_from(arrow)),
      to: squareName(c.amz_move_to(arrow)),
      color: nameOf(amz_arrow_color, c.amz_move_arrow(arrow)),
    }));
  }

  set arrows(arrows: Iterable<RecordArrow>) {
    const packed = Uint32Array.from(listOf(arrows, "the arrows"), ({ from, to, color }) =>
      c.amz_move_pack(
        squareNumber(from),
        squareNumber(to),
        valueNamed(amz_arrow_color, color, "colour"),
      ),
    );
    this.#call(c.amz_record_set_arrows, packed, packed.length);
  }

  /** The child that a move leads to, if there is one. */
  find(move: MoveInput): RecordNode | null {
    return this.#tree.nodeOrNull(this.#call(c.amz_record_find, this.#pack(move)));
  }

  /** Adds a move, as the last variation if the line goes on. The result's tag does not change. */
  add(move: MoveInput): RecordNode {
    return this.#tree.node(this.#call(c.amz_record_add, this.#pack(move)));
  }

  /** Follows a line of moves, adds those that are not there yet, and returns its last node. */
  addLine(moves: Iterable<MoveInput>): RecordNode {
    const line = packLine(this.#game(), moves);
    return this.#tree.node(this.#call(c.amz_record_add_line, line, line.length));
  }

  /** Removes this node and all that follow it. */
  remove(): void {
    const gone = [this.#number];
    for (const number of gone) {
      let child = call(c.amz_record_child, this.#tree, number);
      for (; child >>> 0 !== AMZ_NODE_NONE; child = call(c.amz_record_sibling, this.#tree, child))
        gone.push(child);
    }
    if (this.#call(c.amz_record_remove)) throw badArgument("the root cannot be removed");
    for (const number of gone) this.#tree.nodes.delete(number);
  }

  /** Makes the line that leads here the main line. */
  promote(): void {
    this.#call(c.amz_record_promote);
  }

  /** Calls a function that takes a record and a node first. */
  #call<A extends unknown[], R>(
    target: (record: number, node: number, ...values: A) => R,
    ...given: Arguments<A>
  ): R {
    return call(target as (...values: number[]) => R, this.#tree, this.#number, ...(given as []));
  }

  #sibling(): RecordNode | null {
    return this.#tree.nodeOrNull(call(c.amz_record_sibling, this.#tree, this.#number));
  }

  #game(): GameHandle {
    return GameHandle.adopt(this.#call(c.amz_record_game));
  }

  /** A packed move needs no position, which would take a replay. */
  #pack(move: MoveInput): Move {
    return typeof move === "number" && move >>> 0 === move ? move : pack(this.#game(), move);
  }
}

/** @internal */
export function nullForNaN(value: number): number | null {
  return Number.isNaN(value) ? null : value;
}

export type WriteFormat = keyof typeof WRITE_FORMATS;

export interface WriteOptions {
  /** The notation of the moves in PGN and in lists. */
  notation?: Notation;
  /** PGN's export format, with the whole Seven Tag Roster. */
  export?: boolean;
  /** Hears what the format leaves out. By default that goes to `console.warn`. */
  onWarning?: (warning: Diagnostic) => void;
}

const WRITE_OPTIONS = ["notation", "export", "onWarning"] as const;

// CCGC is in GBK, which the C library of WebAssembly reads but cannot write.
const WRITE_FORMATS = { pgn: amz_format.pgn, sgf: amz_format.sgf, list: amz_format.list } as const;

/** @internal */
export let treeOf: (record: GameRecord) => Tree;

/** A whole game: tags, a start, and a tree of legal moves with comments. */
export class GameRecord {
  readonly #tree: Tree;

  static {
    treeOf = (record) => {
      if (typeof record === "object" && record && #tree in record) return record.#tree;
      throw wrongType("the record", "a GameRecord", record);
    };
  }

  /** Makes the record of a game, whose history becomes the main line. */
  constructor(game: Game = new Game()) {
    // Only this package can get at a tree.
    const given: unknown = game;
    this.#tree = given instanceof Tree ? given : new Tree(call(c.amz_record_new, handleOf(game)));
  }

  variant(): string {
    return textAt(call(c.amz_record_variant, this.#tree));
  }

  /** Whether the reader guessed the variant from the moves, as the file did not give it. */
  isVariantGuessed(): boolean {
    return Boolean(call(c.amz_record_variant_guessed, this.#tree));
  }

  /** What the tag Result says. */
  result(): Result {
    return resultText(call(c.amz_record_result, this.#tree));
  }

  /** A copy of the tags. They have PGN's names, whatever format they were read from. */
  tags(): Record<string, string> {
    const record = this.#tree.address();
    const tags = [];
    for (let index = 0; c.amz_record_tag_name(record, index) !== NULL; index++) {
      const name = c.amz_record_tag_name(record, index);
      tags.push([textAt(name), textAt(c.amz_record_tag(record, name))]);
    }
    return Object.fromEntries(tags);
  }

  /** Sets a tag, or with null removes it. */
  setTag(name: string, value: string | null): void {
    cString(name, "a tag's name");
    call(c.amz_record_set_tag, this.#tree, name, optionalCString(value, "a tag's value"));
  }

  /** The node of the start position. */
  get root(): RecordNode {
    return this.#tree.node(AMZ_NODE_ROOT);
  }

  /** The last node of the main line. */
  get end(): RecordNode {
    return this.#tree.node(call(c.amz_record_end, this.#tree));
  }

  /** A new game that has reached the end of the main line. */
  game(): Game {
    return this.end.game();
  }

  clone(): GameRecord {
    return recordAt(call(c.amz_record_clone, this.#tree));
  }

  /** The record as a file's text. SGF is for Amazons, and a list holds only the main line. */
  write(format: WriteFormat = "pgn", options: WriteOptions = {}): string {
    const { notation, export: isExport, onWarning = warn } = onlyKnown(options, WRITE_OPTIONS);
    const decoder = new TextDecoder();
    let text = "";
    const take = (address: number, size: number) => {
      text += decoder.decode(bytes().subarray(address, address + size), { stream: true });
    };
    const warnings = scoped((own) => {
      const number = valueNamed(WRITE_FORMATS, format, "format to write");
      const writer = own(call(c.amz_writer_new, number), c.amz_writer_free);
      c.amz_writer_set_notation(writer, notationNumber(notation));
      c.amz_writer_set_export(writer, isExport ? 1 : 0);
      withCallback(take, () =>
        call(c.amz_writer_write, writer, this.#tree, c.write_callback(), NULL),
      );
      const count = c.amz_writer_warnings(writer, this.#tree.address(), scratch, AMZ_MAX_WARNINGS);
      return warningsInScratch(count);
    });
    for (const warning of warnings) onWarning(warning);
    return text;
  }

  /** Frees the record now. A forgotten one is freed too, but not until the event loop turns. */
  free(): void {
    this.#tree.free();
  }
}

/** Takes over a record that the library has made. @internal */
export function recordAt(address: number): GameRecord {
  return new GameRecord(new Tree(address) as never);
}

export type ReadFormat = keyof typeof amz_format;

export interface ReadOptions {
  /** By default the format is detected. */
  format?: ReadFormat;
  /** The variant of the games that name none, so that it is not guessed. */
  variant?: string;
  /** The start of the games that name none. */
  fen?: string;
  /** The encoding of bytes, such as "CP1251". By default it is what they declare, or UTF-8. */
  encoding?: string;
  /** Makes each warning its game's error. */
  strict?: boolean;
  /** Hears what was repaired, guessed or left out. By default that goes to `console.warn`. */
  onWarning?: (warning: Diagnostic) => void;
  /** Hears of each bad game, with what could be read of it. By default the error is thrown. */
  onError?: (error: AmazonsError, partial: GameRecord | null) => void;
}

type Input = string | ArrayBuffer | ArrayBufferView;

const READ_OPTIONS = [
  "format",
  "variant",
  "fen",
  "encoding",
  "strict",
  "onWarning",
  "onError",
] as const;

/** A copy, whose length nothing else can change or misstate. */
function bytesOf(input: Input): Uint8Array {
  if (typeof input === "string") return new TextEncoder().encode(input);
  if (input instanceof ArrayBuffer) return new Uint8Array(new Uint8Array(input));
  if (!ArrayBuffer.isView(input)) throw wrongType("the input", "a string or bytes", input);
  return new Uint8Array(new Uint8Array(input.buffer, input.byteOffset, input.byteLength));
}

function freeing(text: number): (reader: number) => void {
  return (reader) => {
    c.amz_reader_free(reader);
    if (reader !== NULL) c.free(text);
  };
}

function openReader(input: Input): Owned {
  const content = bytesOf(input);
  if (content.length > MOST_INT) throw new AmazonsError("limit", "the input is longer than 2 GiB");
  const text = copyIn(content);
  const reader = c.amz_reader_new_memory(text, content.length);
  if (reader === NULL) c.free(text);
  return new Owned(reader, freeing(text));
}

function configure(reader: Owned, input: Input, options: ReadOptions): void {
  const { format = "auto", variant, fen, strict } = options;
  // A string has been decoded already, whatever it declares.
  const encoding = typeof input === "string" ? "UTF-8" : options.encoding;
  call(c.amz_reader_set_format, reader, valueNamed(amz_format, format, "format"));
  const named = optionalCString(variant, "the variant");
  call(c.amz_reader_set_start, reader, named, optionalCString(fen, "the FEN"));
  call(c.amz_reader_set_strict, reader, strict ? 1 : 0);
  if (encoding !== undefined)
    call(c.amz_reader_set_encoding, reader, cString(encoding, "the encoding"));
}

function readNext(reader: Owned) {
  const next = c.amz_reader_next as (reader: number, record: number, error: number) => number;
  const status = next(reader.address(), scratch, errorAddress);
  const error = takeError();
  if (status === amz_status.end) return undefined;
  const address = words()[scratch / 4];
  const record = address === NULL ? null : recordAt(address);
  const count = c.amz_reader_warnings(reader.address(), scratch, AMZ_MAX_WARNINGS);
  return { record, error, warnings: warningsInScratch(count) };
}

function raise(error: AmazonsError): never {
  throw new AmazonsError(error.code, placed(error), error);
}

/** Yields the games of a file in any format, with every move checked. */
export function* readRecords(
  input: string | ArrayBuffer | ArrayBufferView,
  options: ReadOptions = {},
): Generator<GameRecord, void, undefined> {
  const { onWarning = warn, onError = raise } = onlyKnown(options, READ_OPTIONS);
  const reader = openReader(input);
  try {
    configure(reader, input, options);
    for (let game = readNext(reader); game; game = readNext(reader)) {
      for (const warning of game.warnings) onWarning(warning);
      if (game.error) onError(game.error, game.record);
      else if (game.record) yield game.record;
    }
  } finally {
    reader.free();
  }
}

/** A record as a message can carry it. @internal */
export interface RecordData {
  format: "pgn" | "sgf";
  text: string;
}

/** Each format is the one that holds all of such a game. @internal */
export function recordData(record: GameRecord): RecordData {
  const format = treeOf(record).node(AMZ_NODE_ROOT).game().rules() === "amazons" ? "sgf" : "pgn";
  return { format, text: record.write(format) };
}

/** @internal */
export function recordFrom({ format, text }: RecordData): GameRecord {
  // What a reader might doubt, such as a result that the board denies, was there before.
  const [record] = readRecords(text, { format, onWarning: () => {} });
  return record;
}
