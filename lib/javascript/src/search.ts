// SPDX-License-Identifier: MIT
// A search or a review, on the C object of an engine.

import { call, callForText, callForWords, type Handle, NULL, scoped } from "./calls.js";
import { badArgument, integerIn, nameOf } from "./errors.js";
import { type Game, handleOf } from "./game.js";
import { AMZ_SCORE_WIN, amz_judgement } from "./headers.js";
import { type DepthLimits, newLimits, type SearchLimits } from "./limits.js";
import type { Move } from "./moves.js";
import { c, withCallback } from "./native.js";
import { type GameRecord, nullForNaN, recordAt, treeOf } from "./record.js";

// An engine is its settings. Its C object, with the table, is only a cache: the collector cannot
// see how large that is, and would let a loop of `new Engine()` use up the memory.

export interface EngineSettings {
  /** Tells apart engines with the same settings, which must not share a table. */
  id: number;
  level: number;
  seed: bigint;
  memory: number;
  tableUse: number;
}

const MOST_CACHED_BYTES = 256 * 2 ** 20;
/** By id, from the least recently used. */
const cached = new Map<number, { address: number; memory: number }>();
let isSearching = false;

function makeRoom(memory: number): void {
  let total = memory;
  for (const engine of cached.values()) total += engine.memory;
  for (const [id, engine] of cached) {
    if (total <= MOST_CACHED_BYTES) return;
    c.amz_engine_free(engine.address);
    cached.delete(id);
    total -= engine.memory;
  }
}

function newEngine({ level, seed, memory, tableUse }: EngineSettings): number {
  makeRoom(memory);
  const address = call(c.amz_engine_new, memory);
  c.amz_engine_set_level(address, level);
  c.amz_engine_set_seed(address, seed);
  c.amz_engine_set_table_use(address, tableUse);
  return address;
}

/** Lends an engine's C object to `work`. */
function withEngine<T>(settings: EngineSettings, work: (address: number) => T): T {
  if (isSearching) throw badArgument("a search cannot start inside the onProgress of another");
  const { id, memory } = settings;
  const address = cached.get(id)?.address ?? newEngine(settings);
  cached.delete(id);
  cached.set(id, { address, memory });
  isSearching = true;
  try {
    return work(address);
  } finally {
    isSearching = false;
  }
}

/** A move, and what a search found about it. */
export interface Choice {
  move: Move;
  /** For the mover. In chess it is in hundredths of a pawn. A win in n plies is 32000 - n. */
  score: number;
  /** The mover's, from 0 to 1, where a draw counts a half. */
  winChance: number;
  /** In how many plies the game is won, or if negative lost, where that is proved. */
  pliesToEnd: number | null;
  /** The same in the winner's moves, as in "mate 3". */
  movesToEnd: number | null;
  /** Whether the winner is proved, but the game may end sooner than `score` says. */
  isBound: boolean;
  /** The play that the engine expects, from `move` on. */
  line: Move[];
  depth: number;
  /** The positions looked at, for all the lines. */
  nodes: number;
}

/** @internal */
export interface SearchRequest {
  lines: number;
  moves: Uint32Array | null;
  limits: SearchLimits;
}

/** Converts a score of the engine's in this position to a chance from 0 to 1. */
export function winChance(game: Game, score: number): number {
  const handle = handleOf(game);
  integerIn(score, -AMZ_SCORE_WIN, AMZ_SCORE_WIN, "the score");
  return call(c.amz_game_win_chance, handle, score);
}

function choicesOf(engine: number, game: number): Choice[] {
  return Array.from({ length: c.amz_engine_line_count(engine) }, (_, index) => {
    const line = callForWords(c.amz_engine_nth_line, engine, index);
    const score = c.amz_engine_nth_score(engine, index);
    const isBound = Boolean(c.amz_engine_nth_is_bound(engine, index));
    const isExact = c.amz_score_plies(score) !== 0 && !isBound;
    return {
      move: line[0],
      score,
      winChance: c.amz_game_win_chance(game, score),
      pliesToEnd: isExact ? c.amz_score_plies(score) : null,
      movesToEnd: isExact ? c.amz_score_moves(score) : null,
      isBound,
      line,
      depth: c.amz_engine_depth(engine),
      nodes: Number(c.amz_engine_nodes(engine)),
    };
  });
}

/** @internal */
export function runSearch(
  settings: EngineSettings,
  game: Handle,
  { lines, moves, limits }: SearchRequest,
  onProgress?: (choices: Choice[]) => void,
): Choice[] {
  return scoped((own) => {
    const given = newLimits(own, limits);
    const copy = own(call(c.amz_game_clone, game), c.amz_game_free);
    return withEngine(settings, (engine) => {
      c.amz_engine_set_progress(engine, onProgress ? c.progress_callback() : NULL, NULL);
      withCallback(
        () => onProgress?.(choicesOf(engine, copy)),
        () =>
          call(c.amz_engine_analyze, engine, copy, lines, moves ?? NULL, moves?.length ?? 0, given),
      );
      return choicesOf(engine, copy);
    });
  });
}

export type Judgement = Exclude<keyof typeof amz_judgement, "none">;

export interface ReviewedTurn {
  /** White's chance of winning after the move, from 0 to 1. */
  chance: number;
  /** How much of the mover's chance the move loses, or null if it is not judged. */
  loss: number | null;
  judgement: Judgement | null;
}

export interface Review {
  /** A copy of the record, with evaluations, marks and better lines. */
  record: GameRecord;
  /** The start, and then each move of the main line. */
  turns: ReviewedTurn[];
  /** A line of text for each player, and one for any proved verdict. */
  summary: string;
  /** The graph of the chances, as an SVG document. */
  svg: string;
}

/** The positions that are finished, out of all. */
export interface ReviewProgress {
  done: number;
  total: number;
}

function reviewAt(review: number): Review {
  const record = c.amz_review_record(review);
  const length = c.amz_record_moves(record, c.amz_record_end(record), NULL, 0) + 1;
  const turns = Array.from({ length }, (_, turn) => {
    const judgement = nameOf(amz_judgement, c.amz_review_judgement(review, turn));
    return {
      chance: c.amz_review_chance(review, turn),
      loss: nullForNaN(c.amz_review_loss(review, turn)),
      judgement: judgement === "none" ? null : judgement,
    };
  });
  return {
    record: recordAt(c.amz_record_clone(record)),
    turns,
    summary: callForText(c.amz_review_summary, review),
    svg: callForText(c.amz_review_svg, review),
  };
}

/** @internal */
export function runReview(
  settings: EngineSettings,
  record: GameRecord,
  limits: DepthLimits,
  onProgress?: (progress: ReviewProgress) => void,
): Review {
  return scoped((own) => {
    const given = newLimits(own, limits);
    const copy = own(call(c.amz_record_clone, treeOf(record)), c.amz_record_free);
    const report = (done: number, total: number) => onProgress?.({ done, total });
    return withEngine(settings, (engine) => {
      c.amz_engine_set_progress(engine, NULL, NULL);
      const review = () =>
        call(c.amz_engine_review, engine, copy, given, c.review_callback(), NULL);
      return reviewAt(withCallback(report, () => own(review(), c.amz_review_free)));
    });
  });
}
