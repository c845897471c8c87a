// SPDX-License-Identifier: MIT
// The script of a worker: the long calls, on plain data that a message can carry. It gets the
// compiled library by message, and so has no await at its top level, which bundlers refuse here.
import { AmazonsError, type Diagnostic, type ErrorCode } from "./errors.js";
import { type Game, gameOf } from "./game.js";
import { type GameData, GameHandle } from "./game-handle.js";
import type { DepthLimits, Limits } from "./limits.js";
import { compiled, nodeModule, start } from "./native.js";
import { type RecordData, recordData, recordFrom } from "./record.js";
import {
  type Choice,
  type EngineSettings,
  type ReviewProgress,
  runReview,
  runSearch,
  type SearchRequest,
} from "./search.js";
import { fill, lead, solve, winningMoves } from "./solve.js";

const perft = (game: Game, depth: number, limits: Limits) => game.perft(depth, limits);
/** The calls that need no engine. Each takes a game first, and its limits last. */
const questions = { solve, lead, winningMoves, fill, perft };
export type Questions = typeof questions;

const jobs = {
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

const port = (nodeModule("node:worker_threads")?.parentPort ??
  globalThis) as unknown as MessagePort;
const send = (reply: Reply) => port.postMessage(reply);

async function carryOut({ module, name, input, wantsProgress }: Order): Promise<void> {
  const report = (value: unknown) => send({ kind: "progress", value });
  try {
    if (!compiled) await start(module);
    send({ kind: "result", value: jobs[name](input as never, wantsProgress ? report : undefined) });
  } catch (error) {
    if (error instanceof AmazonsError)
      send({ kind: "error", value: { ...error, message: error.message } });
    else send({ kind: "exception", value: error });
  }
}

port.addEventListener("message", (event) => carryOut(event.data));
