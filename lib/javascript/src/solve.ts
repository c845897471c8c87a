// SPDX-License-Identifier: MIT
// Exact answers in Amazons.
import { call, callForWords, scoped, wordsAt } from "./calls.js";
import { AmazonsError, nameOf, onlyKnown } from "./errors.js";
import { type Game, handleOf } from "./game.js";
import { AMZ_MAX_MOVES, amz_reason } from "./headers.js";
import { newLimits, type SolveLimits } from "./limits.js";
import type { Move } from "./moves.js";
import { c, fields, scratch } from "./native.js";
import { type Color, SIDES, sideOf, winnerOf } from "./pieces.js";

/** The limit that ended a call before its answer was complete. */
export type Stopped = "time-limit" | "node-limit" | null;

/** What is proved about a position. */
export interface Solution {
  /** Who wins with best play, or null if a limit came first. */
  winner: Color | null;
  /** A winning move, if the side to move has one. */
  move: Move | null;
  /** The moves that each side is sure to get. */
  atLeast: Record<Color, number>;
  /** The moves that each side cannot exceed. */
  atMost: Record<Color, number>;
  /** On a board that has fully split, how many more moves the winner can make. */
  margin: number | null;
  stopped: Stopped;
}

/** How many moves a side can make alone. It is exact if the bounds are equal. */
export interface Filling {
  atLeast: number;
  atMost: number;
  line: Move[];
  stopped: Stopped;
}

/** By how many moves the side to move is ahead. It is exact if the bounds are equal. */
export interface Lead {
  atLeast: number;
  atMost: number;
  /** A move that keeps the lead, or loses by the least; null if there is none, or a limit came first. */
  move: Move | null;
}

const LIMITS = ["seconds", "nodes", "memory"] as const;

function stoppedBy(reason: number): Stopped {
  return reason === amz_reason.none ? null : (nameOf(amz_reason, reason) as Stopped);
}

/** Finds who wins with best play. That can take for ever, so give a limit. */
export function solve(game: Game, limits: SolveLimits = {}): Solution {
  return scoped((own) => {
    const given = newLimits(own, onlyKnown(limits, LIMITS));
    const solution = own(call(c.amz_game_solve, handleOf(game), given), c.amz_solution_free);
    const bySide = (bound: typeof c.amz_solution_at_least) => ({
      w: bound(solution, SIDES.w),
      b: bound(solution, SIDES.b),
    });
    const margin = c.amz_solution_margin(solution);
    return {
      winner: winnerOf(c.amz_solution_result(solution)),
      move: c.amz_solution_move(solution) || null,
      atLeast: bySide(c.amz_solution_at_least),
      atMost: bySide(c.amz_solution_at_most),
      margin: margin < 0 ? null : margin,
      stopped: stoppedBy(c.amz_solution_stopped(solution)),
    };
  });
}

/** Finds the most moves that a side can make if the other never moves. */
export function fill(game: Game, color: Color, limits: SolveLimits = {}): Filling {
  return scoped((own) => {
    const given = newLimits(own, onlyKnown(limits, LIMITS));
    const filling = own(
      call(c.amz_game_fill, handleOf(game), sideOf(color), given),
      c.amz_filling_free,
    );
    return {
      atLeast: c.amz_filling_at_least(filling),
      atMost: c.amz_filling_at_most(filling),
      line: callForWords(c.amz_filling_line, filling),
      stopped: stoppedBy(c.amz_filling_stopped(filling)),
    };
  });
}

/** Finds the lead of the side to move, who wins exactly if it is above 0. */
export function lead(game: Game, limits: SolveLimits = {}): Lead {
  return scoped((own) => {
    const given = newLimits(own, onlyKnown(limits, LIMITS));
    call(c.amz_game_lead, handleOf(game), given, scratch, scratch + 4, scratch + 8);
    const answer = fields(scratch);
    return {
      atLeast: answer.getInt32(0, true),
      atMost: answer.getInt32(4, true),
      move: answer.getUint32(8, true) || null,
    };
  });
}

/** Lists all the moves that win with best play, or returns null if a limit comes first. */
export function winningMoves(game: Game, limits: SolveLimits = {}): Move[] | null {
  return scoped((own) => {
    const given = newLimits(own, onlyKnown(limits, LIMITS));
    const count = own(c.malloc(4), c.free);
    try {
      call(c.amz_game_winning_moves, handleOf(game), given, scratch, AMZ_MAX_MOVES, count);
    } catch (error) {
      if (error instanceof AmazonsError && error.code === "stopped") return null;
      throw error;
    }
    return wordsAt(scratch, fields(count).getUint32(0, true));
  });
}
