// SPDX-License-Identifier: MIT
import { NULL, type Own } from "./calls.js";
import { badArgument, integerIn, numberIn, onlyKnown } from "./errors.js";
import { c } from "./native.js";

/** Limits on a long call. */
export interface Limits {
  /** The wall-clock time. Infinity is no limit. */
  seconds?: number;
  /** The positions to look at. This limit gives the same answer on every machine. */
  nodes?: number;
}

export interface SolveLimits extends Limits {
  /** The most bytes for the solver's table: by default 256 MiB. */
  memory?: number;
}

export interface DepthLimits extends Limits {
  /** The engine's depth, in plies. */
  depth?: number;
}

export interface SearchLimits extends DepthLimits {
  /** The mover's clock, from which the engine takes a share. */
  clock?: { seconds: number; increment?: number; movesToGo?: number };
}

export const MOST_INT = 2 ** 31 - 1;

function positiveTime(seconds: number, what: string): number {
  if (numberIn(seconds, 0, Infinity, what) === 0) throw badArgument(`${what} must be above 0`);
  return seconds;
}

/** Returns an amz_limits, or NULL if no limit is given. */
export function newLimits(own: Own, given: SearchLimits & SolveLimits): number {
  const { seconds, nodes, depth, memory, clock } = given;
  if ([seconds, nodes, depth, memory, clock].every((limit) => limit === undefined)) return NULL;
  const limits = own(c.amz_limits_new(), c.amz_limits_free);
  if (seconds !== undefined && seconds !== Infinity) {
    c.amz_limits_set_seconds(limits, positiveTime(seconds, "seconds"));
  }
  if (nodes !== undefined) {
    c.amz_limits_set_nodes(limits, BigInt(integerIn(nodes, 1, Number.MAX_SAFE_INTEGER, "nodes")));
  }
  if (depth !== undefined) c.amz_limits_set_depth(limits, integerIn(depth, 1, MOST_INT, "depth"));
  if (memory !== undefined)
    c.amz_limits_set_memory(limits, integerIn(memory, 1, MOST_INT, "memory"));
  if (clock !== undefined) {
    onlyKnown(clock, ["seconds", "increment", "movesToGo"]);
    const { seconds: left, increment = 0, movesToGo = 0 } = clock;
    c.amz_limits_set_clock(
      limits,
      positiveTime(left, "the clock's seconds"),
      numberIn(increment, 0, MOST_INT, "increment"),
      integerIn(movesToGo, 0, MOST_INT, "movesToGo"),
    );
  }
  return limits;
}
