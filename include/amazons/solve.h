/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Exact answers in the Game of the Amazons.
 */
#ifndef AMZ_SOLVE_H
#define AMZ_SOLVE_H

#include <amazons/game.h>
#include <amazons/limits.h>

/**
 * @defgroup solve Filling and solving
 * Exact answers in Amazons: how many moves a side can make alone, who wins, by how much, and with
 * which moves.
 *
 * These questions are hard in general, so set limits. A call that reaches a limit still gives what
 * it has proved. Its memory grows as needed, up to the limit, which is 256 MiB by default.
 *
 * In a close 10x10 game, a second proves the winner about one time in four after turn 36, and four
 * times in five after turn 42. The lead and the winning moves take longer. To get a move in any
 * position, use amz_engine_search().
 *
 * The *common failures* are ::AMZ_ERROR_VARIANT for chess, and ::AMZ_ERROR_MEMORY. For an answer
 * that is NULL, the getters give ::AMZ_ONGOING, ::AMZ_MOVE_NONE, ::AMZ_REASON_NONE, bounds and a
 * length of 0, and a margin of -1.
 *
 * @snippet endgame.c solve
 * @{
 */

/** The answer of amz_game_fill(): how many moves a side can make alone. @since 1.0 */
typedef struct amz_filling amz_filling;

/** The answer of amz_game_solve(): who wins with best play. @since 1.0 */
typedef struct amz_solution amz_solution;

/**
 * Finds who wins with best play.
 *
 * @param game A game of Amazons.
 * @param limits The limits, or NULL for none. Reaching one is not a failure.
 * @param[out] error A common failure.
 * @return The answer, to be freed with amz_solution_free(), or NULL on failure.
 * @since 1.0
 */
AMZ_API amz_solution *amz_game_solve(const amz_game *game, amz_limits *limits, amz_error *error);

/**
 * Gets the side that is proved to win.
 *
 * @param solution The answer.
 * @return The result with best play, or ::AMZ_ONGOING if a limit was reached first.
 * @since 1.0
 */
AMZ_API amz_result amz_solution_result(const amz_solution *solution);

/**
 * Gets a winning move for the side to move.
 *
 * @param solution The answer.
 * @return The move, or ::AMZ_MOVE_NONE if the side to move loses or a limit was reached first.
 * @since 1.0
 */
AMZ_API amz_move amz_solution_move(const amz_solution *solution);

/**
 * Frees the answer of amz_game_solve().
 *
 * @param solution The answer. May be NULL.
 * @since 1.0
 */
AMZ_API void amz_solution_free(amz_solution *solution);

/**
 * Gets the limit that stopped amz_game_solve().
 *
 * @param solution The answer.
 * @return The limit, or ::AMZ_REASON_NONE if the answer is complete.
 * @since 1.0
 */
AMZ_API amz_reason amz_solution_stopped(const amz_solution *solution);

/**
 * Gets a number of moves that a side is sure to get, whatever the other side does.
 *
 * @param solution The answer.
 * @param side The side.
 * @return The lower bound, or 0 for an unknown side.
 * @since 1.0
 */
AMZ_API size_t amz_solution_at_least(const amz_solution *solution, amz_side side);

/**
 * Gets a number of moves that a side cannot exceed, however both sides play.
 *
 * @param solution The answer.
 * @param side The side.
 * @return The upper bound, or 0 for an unknown side.
 * @since 1.0
 */
AMZ_API size_t amz_solution_at_most(const amz_solution *solution, amz_side side);

/**
 * Gets the winner's margin on a board that has fully split.
 *
 * A board has fully split when no empty square is in reach of both sides.
 *
 * @param solution The answer.
 * @return How many more moves the winner can make than the loser, or -1 if the board has not split
 *     or the margin was not proved.
 * @since 1.0
 */
AMZ_API int amz_solution_margin(const amz_solution *solution);

/**
 * Lists all the moves that win with best play, in the order of amz_game_legal_moves().
 *
 * @param game A game of Amazons.
 * @param limits The limits, or NULL for none.
 * @param[out] moves The winning moves.
 * @param capacity The number of moves that `moves` can hold.
 * @param[out] count The full number of winning moves, which is 0 if the side to move loses.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; ::AMZ_ERROR_STOPPED if a limit was reached, and then `moves` and `count` give
 *     those that were proved to win by then; or a common failure.
 * @since 1.1
 */
AMZ_API amz_status amz_game_winning_moves(const amz_game *game, amz_limits *limits, amz_move *moves,
                                          size_t capacity, size_t *count, amz_error *error);

/**
 * Finds by how many moves the side to move is ahead with best play.
 *
 * A *spare move* is a pass that one side may use once. If the mover needs `s` of them to win,
 * counted as negative where it can afford to give them to the opponent, its *lead* is `1 - s`. So
 * it wins exactly if the lead is above 0. Where each side has its own regions, the lead is the
 * mover's moves less the opponent's.
 *
 * @param game A game of Amazons.
 * @param limits The limits, or NULL for none. Reaching one is not a failure.
 * @param[out] at_least A proved lower bound on the lead.
 * @param[out] at_most A proved upper bound. The two are equal unless a limit was reached.
 * @param[out] move A move that leaves the opponent the least lead, whether it wins or loses; or
 *     ::AMZ_MOVE_NONE if there is no move or a limit was reached. May be NULL.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK, or a common failure.
 * @since 1.1
 */
AMZ_API amz_status amz_game_lead(const amz_game *game, amz_limits *limits, int *at_least,
                                 int *at_most, amz_move *move, amz_error *error);

/**
 * Finds the most moves that a side can make if the other side never moves.
 *
 * A defective territory gives fewer moves than it has empty squares.
 *
 * @param game A game of Amazons.
 * @param side The side that moves.
 * @param limits The limits, or NULL for none. Reaching one is not a failure.
 * @param[out] error ::AMZ_ERROR_ARGUMENT for an unknown side, or a common failure.
 * @return The answer, to be freed with amz_filling_free(), or NULL on failure.
 * @since 1.0
 */
AMZ_API amz_filling *amz_game_fill(const amz_game *game, amz_side side, amz_limits *limits,
                                   amz_error *error);

/**
 * Lists the longest sequence of moves that was found.
 *
 * @param filling The answer.
 * @param[out] moves The side's moves, without the other side's passes.
 * @param capacity The number of moves that `moves` can hold.
 * @return The full number of moves.
 * @since 1.0
 */
AMZ_API size_t amz_filling_line(const amz_filling *filling, amz_move *moves, size_t capacity);

/**
 * Gets a proved lower bound on the number of moves, which is the length of amz_filling_line().
 *
 * @param filling The answer.
 * @return The bound.
 * @since 1.0
 */
AMZ_API size_t amz_filling_at_least(const amz_filling *filling);

/**
 * Gets a proved upper bound on the number of moves.
 *
 * The answer is exact if this equals amz_filling_at_least().
 *
 * @param filling The answer.
 * @return The bound.
 * @since 1.0
 */
AMZ_API size_t amz_filling_at_most(const amz_filling *filling);

/**
 * Gets the limit that stopped amz_game_fill().
 *
 * @param filling The answer.
 * @return The limit, or ::AMZ_REASON_NONE if the answer is exact.
 * @since 1.0
 */
AMZ_API amz_reason amz_filling_stopped(const amz_filling *filling);

/**
 * Frees the answer of amz_game_fill().
 *
 * @param filling The answer. May be NULL.
 * @since 1.0
 */
AMZ_API void amz_filling_free(amz_filling *filling);

/** @} */

#endif
