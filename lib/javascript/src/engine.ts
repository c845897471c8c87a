// SPDX-License-Identifier: MIT
import type { Abortable } from "./background.js";
import { asOptions, badArgument, integerIn, listOf, onlyKnown } from "./errors.js";
import { type Game, handleOf } from "./game.js";
import { AMZ_MAX_LEVEL, amz_table_use } from "./headers.js";
import { type DepthLimits, MOST_INT, type SearchLimits } from "./limits.js";
import { type MoveInput, packLegal } from "./moves.js";
import { runJob } from "./pool.js";
import type { GameRecord } from "./record.js";
import { recordData, recordFrom } from "./record.js";
import {
  type Choice,
  type EngineSettings,
  type Review,
  type ReviewProgress,
  runReview,
  runSearch,
} from "./search.js";

export interface EngineOptions {
  /** From 1, a beginner, to `MAX_LEVEL`, the default. */
  level?: number;
  /** Different seeds give different games. The default is 0. */
  seed?: number | bigint;
  /** The bytes of its tables, from 1 MiB. The default is 32 MiB. */
  memory?: number;
  /** Whether a search builds on the earlier ones. By default only one with a limit on time does. */
  keepTable?: boolean;
}

export interface SearchOptions extends SearchLimits {
  /** Hears of the best move after each depth. */
  onProgress?: (choice: Choice) => void;
}

export interface AnalyzeOptions extends SearchLimits {
  /** How many moves to rank. The default is 3. */
  lines?: number;
  /** The moves to choose among. The default is all. */
  moves?: Iterable<MoveInput>;
  /** Hears of the best moves after each depth. */
  onProgress?: (choices: Choice[]) => void;
}

/** The limits are for each move. With none, a game takes some tens of seconds. */
export interface ReviewOptions extends DepthLimits {
  onProgress?: (progress: ReviewProgress) => void;
}

/** The level of full strength. */
export const MAX_LEVEL: number = AMZ_MAX_LEVEL;

const MIB = 2 ** 20;
const SEARCH_OPTIONS = ["seconds", "nodes", "depth", "clock", "onProgress"] as const;
const ANALYZE_OPTIONS = [...SEARCH_OPTIONS, "lines", "moves"] as const;
const REVIEW_OPTIONS = ["seconds", "nodes", "depth", "onProgress"] as const;

let engineCount = 0;

function seedOf(seed: number | bigint): bigint {
  if (typeof seed !== "bigint")
    return BigInt(integerIn(seed, 0, Number.MAX_SAFE_INTEGER, "the seed"));
  if (BigInt.asUintN(64, seed) !== seed)
    throw badArgument("the seed must be from 0 to 2 ** 64 - 1");
  return seed;
}

function tableUseOf(keepTable: boolean | undefined): number {
  if (keepTable === undefined) return amz_table_use["keep-if-timed"];
  return keepTable ? amz_table_use.keep : amz_table_use.clear;
}

function asAnalysis(options: SearchOptions): AnalyzeOptions {
  const { onProgress, ...limits } = onlyKnown(options, SEARCH_OPTIONS);
  return { ...limits, lines: 1, onProgress: onProgress && ((choices) => onProgress(choices[0])) };
}

function readAnalysis(game: Game, options: AnalyzeOptions) {
  const { lines = 3, moves, onProgress, ...limits } = onlyKnown(options, ANALYZE_OPTIONS);
  const handle = handleOf(game);
  const among =
    moves === undefined
      ? null
      : Uint32Array.from(listOf(moves, "the moves"), (move) => packLegal(handle, move));
  const request = { lines: integerIn(lines, 1, MOST_INT, "lines"), moves: among, limits };
  return { handle, onProgress, request };
}

/**
 * An opponent for every variant. With no limit given, a search takes a second.
 *
 * Each call has a twin that runs in a worker, on the game as it stood when the call was made.
 */
export class Engine {
  readonly #settings: EngineSettings;

  constructor(options: EngineOptions = {}) {
    onlyKnown(options, ["level", "seed", "memory", "keepTable"]);
    const { level = MAX_LEVEL, seed = 0, memory = 32 * MIB, keepTable } = options;
    this.#settings = {
      id: engineCount++,
      level: integerIn(level, 1, MAX_LEVEL, "the level"),
      seed: seedOf(seed),
      memory: integerIn(memory, MIB, 1024 * MIB, "the memory"),
      tableUse: tableUseOf(keepTable),
    };
  }

  /** Chooses a move. */
  search(game: Game, options: SearchOptions = {}): Choice {
    return this.analyze(game, asAnalysis(options))[0];
  }

  /** Ranks the best few moves, the best first. */
  analyze(game: Game, options: AnalyzeOptions = {}): Choice[] {
    const { handle, request, onProgress } = readAnalysis(game, options);
    return runSearch(this.#settings, handle, request, onProgress);
  }

  /** Evaluates each move of a record's main line, and marks those that lose much. */
  review(record: GameRecord, options: ReviewOptions = {}): Review {
    const { onProgress, ...limits } = onlyKnown(options, REVIEW_OPTIONS);
    return runReview(this.#settings, record, limits, onProgress);
  }

  async searchAsync(game: Game, options: SearchOptions & Abortable = {}): Promise<Choice> {
    const { signal, ...rest } = asOptions(options);
    return (await this.analyzeAsync(game, { ...asAnalysis(rest), signal }))[0];
  }

  async analyzeAsync(game: Game, options: AnalyzeOptions & Abortable = {}): Promise<Choice[]> {
    const { signal, ...rest } = asOptions(options);
    const { handle, request, onProgress } = readAnalysis(game, rest);
    const input = { engine: this.#settings, game: handle.data, request };
    return runJob("search", input, signal, onProgress);
  }

  async reviewAsync(record: GameRecord, options: ReviewOptions & Abortable = {}): Promise<Review> {
    const { signal, onProgress, ...limits } = onlyKnown(options, [...REVIEW_OPTIONS, "signal"]);
    const input = { engine: this.#settings, record: recordData(record), limits };
    const review = await runJob("review", input, signal, onProgress);
    return { ...review, record: recordFrom(review.record) };
  }
}
