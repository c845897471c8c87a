// SPDX-License-Identifier: MIT
// The long calls that need no engine, in a worker.

import { asOptions } from "./errors.js";
import { type Game, handleOf } from "./game.js";
import type { Limits, SolveLimits } from "./limits.js";
import type { Move } from "./moves.js";
import type { Color } from "./pieces.js";
import { runJob } from "./pool.js";
import type { Filling, Lead, Solution } from "./solve.js";
import type { Questions } from "./worker.js";

export interface Abortable {
  /** Stops the call, whose promise is then rejected with the signal's reason. */
  signal?: AbortSignal;
}

type SolveOptions = SolveLimits & Abortable;

/** `values` go between the game and the limits. */
async function ask<Name extends keyof Questions>(
  name: Name,
  game: Game,
  options: Abortable,
  ...values: unknown[]
) {
  const { signal, ...limits } = asOptions(options);
  const input = { name, game: handleOf(game).data, values: [...values, limits] };
  return (await runJob("ask", input, signal)) as ReturnType<Questions[Name]>;
}

/** `solve`, in a worker. */
export function solveAsync(game: Game, options: SolveOptions = {}): Promise<Solution> {
  return ask("solve", game, options);
}

/** `lead`, in a worker. */
export function leadAsync(game: Game, options: SolveOptions = {}): Promise<Lead> {
  return ask("lead", game, options);
}

/** `winningMoves`, in a worker. */
export function winningMovesAsync(game: Game, options: SolveOptions = {}): Promise<Move[] | null> {
  return ask("winningMoves", game, options);
}

/** `fill`, in a worker. */
export function fillAsync(game: Game, color: Color, options: SolveOptions = {}): Promise<Filling> {
  return ask("fill", game, options, color);
}

/** `game.perft`, in a worker. */
export function perftAsync(
  game: Game,
  depth: number,
  options: Limits & Abortable = {},
): Promise<number> {
  return ask("perft", game, options, depth);
}
