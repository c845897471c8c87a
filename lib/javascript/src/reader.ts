// SPDX-License-Identifier: MIT
import {
  call,
  copyIn,
  cString,
  NULL,
  Owned,
  optionalCString,
  takeError,
  warningsInScratch,
} from "./calls.js";
import {
  AmazonsError,
  type Diagnostic,
  onlyKnown,
  placed,
  valueNamed,
  warn,
  wrongType,
} from "./errors.js";
import { AMZ_MAX_WARNINGS, amz_format, amz_status } from "./headers.js";
import { MOST_INT } from "./limits.js";
import { c, errorAddress, scratch, words } from "./native.js";
import { type GameRecord, recordAt } from "./record.js";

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

const OPTIONS = ["format", "variant", "fen", "encoding", "strict", "onWarning", "onError"] as const;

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
  const { onWarning = warn, onError = raise } = onlyKnown(options, OPTIONS);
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
