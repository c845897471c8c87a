// SPDX-License-Identifier: MIT
// One search, on the C object of an engine.

import { call, callForWords, type Handle, NULL, scoped } from "./calls.js";
import { badArgument, integerIn } from "./errors.js";
import { type Game, handleOf } from "./game.js";
import { AMZ_SCORE_WIN } from "./headers.js";
import { newLimits, type SearchLimits } from "./limits.js";
import type { Move } from "./moves.js";
import { c, withCallback } from "./native.js";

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
export function withEngine<T>(settings: EngineSettings, work: (address: number) => T): T {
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
