// SPDX-License-Identifier: MIT
// The long calls that need no engine, in a worker.
import { asOptions } from "./checks.js";
import type { Game } from "./game.js";
import type { Limits, SolveLimits } from "./limits.js";
import type { Move } from "./moves.js";
import type { Color } from "./pieces.js";
import { runJob } from "./pool.js";
import { handleOf } from "./position.js";
import type { Filling, Lead, Solution } from "./solve.js";

export interface Abortable {
  /** Stops the call, whose promise is then rejected with the signal's reason. */
  signal?: AbortSignal;
}

/** `solve`, in a worker. */
export async function solveAsync(
  game: Game,
  options: SolveLimits & Abortable = {},
): Promise<Solution> {
  const { signal, ...limits } = asOptions(options);
  return runJob("solve", { game: handleOf(game).data, limits }, signal);
}

/** `lead`, in a worker. */
export async function leadAsync(game: Game, options: SolveLimits & Abortable = {}): Promise<Lead> {
  const { signal, ...limits } = asOptions(options);
  return runJob("lead", { game: handleOf(game).data, limits }, signal);
}

/** `winningMoves`, in a worker. */
export async function winningMovesAsync(
  game: Game,
  options: SolveLimits & Abortable = {},
): Promise<Move[] | null> {
  const { signal, ...limits } = asOptions(options);
  return runJob("winningMoves", { game: handleOf(game).data, limits }, signal);
}

/** `fill`, in a worker. */
export async function fillAsync(
  game: Game,
  color: Color,
  options: SolveLimits & Abortable = {},
): Promise<Filling> {
  const { signal, ...limits } = asOptions(options);
  return runJob("fill", { game: handleOf(game).data, color, limits }, signal);
}

/** `game.perft`, in a worker. */
export async function perftAsync(
  game: Game,
  depth: number,
  options: Limits & Abortable = {},
): Promise<number> {
  const { signal, ...limits } = asOptions(options);
  return runJob("perft", { game: handleOf(game).data, depth, limits }, signal);
}
