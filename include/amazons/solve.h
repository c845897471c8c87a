/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Exact answers in the Game of the Amazons.
 */
#ifndef AMAZONS_SOLVE_H
#define AMAZONS_SOLVE_H

#include <amazons/game.h>
#include <amazons/limits.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup solve Filling and solving
 * Both are hard in general, so give them limits. A call that runs out still returns a handle, with
 * only what it has proved. Its table grows as needed, up to the limit on memory or else 256 MiB.
 *
 * A query returns 0 for NULL, but amz_solution_margin() -1. Solving mostly succeeds within a second
 * after turn 40 of a 10x10 game. For a move in any position, lost ones too, use
 * amz_engine_search().
 * @{
 */

/** How many moves a side can make alone. */
typedef struct amz_filling amz_filling;

/** Who wins. */
typedef struct amz_solution amz_solution;

/**
 * Finds the most moves that a side can make if the other never moves. A defective territory gives
 * fewer than it has squares.
 * @return The answer, to be freed; or NULL with ::AMZ_ERROR_VARIANT for chess, ::AMZ_ERROR_ARGUMENT
 *     or ::AMZ_ERROR_MEMORY.
 */
AMZ_API amz_filling *amz_game_fill(const amz_game *game, amz_side side, amz_limits *limits,
                                   amz_error *error);

/** Frees an answer. NULL is allowed. */
AMZ_API void amz_filling_free(amz_filling *filling);

/** Lists the longest line found, without the other side's passes. Returns its length. */
AMZ_API size_t amz_filling_line(const amz_filling *filling, amz_move *moves, size_t capacity);

/** Returns a proved lower bound: the length of that line. */
AMZ_API size_t amz_filling_at_least(const amz_filling *filling);

/** Returns a proved upper bound. The answer is exact if the two bounds are equal. */
AMZ_API size_t amz_filling_at_most(const amz_filling *filling);

/** Returns the limit that ran out, or ::AMZ_REASON_NONE if the answer is exact. */
AMZ_API amz_reason amz_filling_stopped(const amz_filling *filling);

/** Finds who wins with best play. It returns and fails as amz_game_fill() does. */
AMZ_API amz_solution *amz_game_solve(const amz_game *game, amz_limits *limits, amz_error *error);

/** Frees an answer. NULL is allowed. */
AMZ_API void amz_solution_free(amz_solution *solution);

/** Returns who is proved to win, or ::AMZ_ONGOING if a limit ran out first. */
AMZ_API amz_result amz_solution_result(const amz_solution *solution);

/** Returns a winning move; ::AMZ_MOVE_NONE if the mover loses, or a limit ran out first. */
AMZ_API amz_move amz_solution_move(const amz_solution *solution);

/** Returns a number of moves that a side is sure to get, whatever the other does. */
AMZ_API size_t amz_solution_at_least(const amz_solution *solution, amz_side side);

/** Returns a number of moves that a side cannot pass, however both play. */
AMZ_API size_t amz_solution_at_most(const amz_solution *solution, amz_side side);

/**
 * Returns the score of a board that has fully split, so that no empty square is in reach of both:
 * how many more moves the winner can fill than the loser. Otherwise, or if unproved, it returns -1.
 */
AMZ_API int amz_solution_margin(const amz_solution *solution);

/** Returns the limit that ran out, or ::AMZ_REASON_NONE if the answer is whole. */
AMZ_API amz_reason amz_solution_stopped(const amz_solution *solution);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
