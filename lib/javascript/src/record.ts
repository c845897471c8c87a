// SPDX-License-Identifier: MIT
import {
  call,
  cString,
  NULL,
  optionalCString,
  scoped,
  textAt,
  warningsInScratch,
} from "./calls.js";
import { type Diagnostic, onlyKnown, valueNamed, warn, wrongType } from "./errors.js";
import { Game, handleOf } from "./game.js";
import { AMZ_MAX_WARNINGS, AMZ_NODE_ROOT, amz_format } from "./headers.js";
import { type Notation, notationNumber } from "./moves.js";
import { bytes, c, scratch, withCallback } from "./native.js";
import { type Result, resultText } from "./pieces.js";
import { type RecordNode, Tree } from "./record-node.js";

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
