// SPDX-License-Identifier: MIT
// The long calls as a worker does them: on plain data, which a message can carry.

import type { Diagnostic, ErrorCode } from "./errors.js";
import { type Game, gameOf } from "./game.js";
import { type GameData, GameHandle } from "./game-handle.js";
import { AMZ_NODE_ROOT } from "./headers.js";
import type { DepthLimits, Limits } from "./limits.js";
import { readRecords } from "./reader.js";
import { type GameRecord, treeOf } from "./record.js";
import {
  type Choice,
  type EngineSettings,
  type ReviewProgress,
  runReview,
  runSearch,
  type SearchRequest,
} from "./search.js";
import { fill, lead, solve, winningMoves } from "./solve.js";

export interface RecordData {
  format: "pgn" | "sgf";
  text: string;
}

/** Each format is the one that holds all of such a game. */
export function recordData(record: GameRecord): RecordData {
  const format = treeOf(record).node(AMZ_NODE_ROOT).game().rules() === "amazons" ? "sgf" : "pgn";
  return { format, text: record.write(format) };
}

export function recordFrom({ format, text }: RecordData): GameRecord {
  // What a reader might doubt, such as a result that the board denies, was there before.
  const [record] = readRecords(text, { format, onWarning: () => {} });
  return record;
}

const perft = (game: Game, depth: number, limits: Limits) => game.perft(depth, limits);
/** The calls that need no engine. Each takes a game first, and its limits last. */
const questions = { solve, lead, winningMoves, fill, perft };
export type Questions = typeof questions;

export const jobs = {
  search(
    input: { engine: EngineSettings; game: GameData; request: SearchRequest },
    report?: (choices: Choice[]) => void,
  ) {
    return runSearch(input.engine, new GameHandle(input.game), input.request, report);
  },
  review(
    input: { engine: EngineSettings; record: RecordData; limits: DepthLimits },
    report?: (progress: ReviewProgress) => void,
  ) {
    const review = runReview(input.engine, recordFrom(input.record), input.limits, report);
    return { ...review, record: recordData(review.record) };
  },
  ask(input: { name: keyof Questions; game: GameData; values: unknown[] }) {
    const answer = questions[input.name] as (game: Game, ...values: unknown[]) => unknown;
    return answer(gameOf(new GameHandle(input.game)), ...input.values);
  },
};

export type Jobs = typeof jobs;

export interface Order {
  module: WebAssembly.Module;
  name: keyof Jobs;
  input: unknown;
  wantsProgress: boolean;
}

/** A message keeps none of an error's own fields, so the library's errors go as plain data. */
export type Reply =
  | { kind: "progress" | "result" | "exception"; value: unknown }
  | { kind: "error"; value: Diagnostic & { code: ErrorCode } };
