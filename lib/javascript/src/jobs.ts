// SPDX-License-Identifier: MIT
// The long calls as a worker does them: on plain data, which a message can carry.

import type { Diagnostic, ErrorCode } from "./errors.js";
import { gameOf } from "./game.js";
import { type GameData, GameHandle } from "./game-handle.js";
import { AMZ_NODE_ROOT } from "./headers.js";
import type { DepthLimits, Limits, SolveLimits } from "./limits.js";
import type { Color } from "./pieces.js";
import { readRecords } from "./reader.js";
import { type GameRecord, treeOf } from "./record.js";
import { type ReviewProgress, runReview } from "./review.js";
import type { EngineSettings } from "./search.js";
import { type Choice, runSearch, type SearchRequest } from "./search.js";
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

const gameFrom = (data: GameData) => gameOf(new GameHandle(data));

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
  solve: (input: { game: GameData; limits: SolveLimits }) =>
    solve(gameFrom(input.game), input.limits),
  lead: (input: { game: GameData; limits: SolveLimits }) =>
    lead(gameFrom(input.game), input.limits),
  winningMoves: (input: { game: GameData; limits: SolveLimits }) =>
    winningMoves(gameFrom(input.game), input.limits),
  fill: (input: { game: GameData; color: Color; limits: SolveLimits }) =>
    fill(gameFrom(input.game), input.color, input.limits),
  perft: (input: { game: GameData; depth: number; limits: Limits }) =>
    gameFrom(input.game).perft(input.depth, input.limits),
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
