/* SPDX-License-Identifier: MIT */
/**
 * @file
 * An opponent for every variant.
 */
#ifndef AMZ_ENGINE_H
#define AMZ_ENGINE_H

#include <amazons/game.h>
#include <amazons/limits.h>

/**
 * @defgroup engine The engine
 * An engine chooses and ranks moves in any variant, in a fixed amount of memory.
 *
 * The *queries* are the functions that take a `const` engine. They describe the last successful
 * search, or, inside a progress callback, the search under way.
 *
 * @snippet bot.c engine
 * @{
 */

/** An engine, with its settings, its memory and the results of its last search. @since 1.0 */
typedef struct amz_engine amz_engine;

/** The level of full strength. Level 1 is a beginner's. @since 1.0 */
#define AMZ_MAX_LEVEL 10

/**
 * The base of winning scores. A win within `n` plies scores `AMZ_SCORE_WIN - n`, and a loss the
 * negative of that.
 * @since 1.0
 */
#define AMZ_SCORE_WIN 32000

/** The bound of estimates. A score further from 0 than this is a win or a loss. @since 1.0 */
#define AMZ_SCORE_DECIDED 31000

/** Whether a search builds on what the engine's earlier searches left in its table. @since 1.1 */
typedef enum amz_table_use {
    AMZ_TABLE_KEEP_IF_TIMED = 0, /**< Only a search with a limit on time does. */
    AMZ_TABLE_KEEP = 1,          /**< Every search does. This is strongest along a game. */
    AMZ_TABLE_CLEAR = 2          /**< None does. */
} amz_table_use;

/**
 * A function that is called after each depth that a search completes.
 *
 * It runs on the thread that called the search. On this engine it may call only the queries.
 *
 * @param context The pointer given to amz_engine_set_progress().
 * @param engine The engine that is searching.
 * @return 1 to continue, or 0 to end the search.
 * @since 1.0
 */
typedef int (*amz_progress_callback)(void *context, const amz_engine *engine);

/**
 * Creates an engine at full strength, with the seed 0 and one thread.
 *
 * @param memory The size of its tables in bytes, at least 1 MiB, or 0 for 32 MiB. A search
 *     for one move on one thread allocates nothing more.
 * @param[out] error ::AMZ_ERROR_ARGUMENT if `memory` is too small, or ::AMZ_ERROR_MEMORY.
 * @return The engine, to be freed with amz_engine_free(), or NULL on failure.
 * @since 1.0
 */
AMZ_API amz_engine *amz_engine_new(size_t memory, amz_error *error);

/**
 * Searches for the best move.
 *
 * Reaching a limit, or being stopped, is not a failure: the search returns its best move so far,
 * which is always legal.
 *
 * With one thread, no limit on time and a table that is not kept, the move depends only on the
 * game, the limits, the level, the seed and the memory size, and is the same on every machine.
 *
 * @param engine The engine.
 * @param game The game. Its history is used to detect repetitions.
 * @param limits The limits on time, nodes and depth, or NULL for one second. With no limit set, the
 *     search goes on until it is stopped or has nothing more to learn.
 * @param[out] error ::AMZ_ERROR_GAME_OVER if amz_game_result() reports that the game has ended.
 * @return A legal move, or ::AMZ_MOVE_NONE on failure.
 * @since 1.0
 */
AMZ_API amz_move amz_engine_search(amz_engine *engine, const amz_game *game, amz_limits *limits,
                                   amz_error *error);

/**
 * Frees an engine. It must not be searching.
 *
 * @param engine The engine. May be NULL.
 * @since 1.0
 */
AMZ_API void amz_engine_free(amz_engine *engine);

/**
 * Sets an engine's playing strength. A lower level also ends its searches sooner.
 *
 * @param engine The engine.
 * @param level From 1 to ::AMZ_MAX_LEVEL.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT if `level` is out of range or `engine` is NULL.
 * @since 1.0
 */
AMZ_API amz_status amz_engine_set_level(amz_engine *engine, unsigned level);

/**
 * Gets the search's score for the side to move.
 *
 * In chess it is in hundredths of a pawn. In Amazons it is in proportion to the logarithm of the
 * odds of winning; amz_game_win_chance() gives the chance in either game. Beyond
 * ::AMZ_SCORE_DECIDED it gives the number of plies to the end (see amz_score_plies()), or a bound
 * on it (see amz_engine_nth_is_bound()).
 *
 * @param engine The engine.
 * @return The score, or 0 if `engine` is NULL.
 * @since 1.0
 */
AMZ_API int amz_engine_score(const amz_engine *engine);

/**
 * Lists the line of play that the search expects: its principal variation.
 *
 * @param engine The engine.
 * @param[out] moves The moves, starting with the engine's own.
 * @param capacity The number of moves that `moves` can hold.
 * @return The full number of moves, at most 100, or 0 if `engine` is NULL.
 * @since 1.0
 */
AMZ_API size_t amz_engine_line(const amz_engine *engine, amz_move *moves, size_t capacity);

/**
 * Converts a score to the number of moves that the winner has yet to make, as in "mate 3".
 *
 * @param score A score for either side.
 * @return The moves: positive if that side wins, negative if it loses, and 0 for an estimate.
 * @since 1.2
 */
AMZ_API int amz_score_moves(int score);

/**
 * Converts a score to the number of plies until the game ends.
 *
 * @param score A score for either side. One of ::AMZ_SCORE_WIN or beyond counts as one ply.
 * @return The plies: positive if that side wins, negative if it loses, and 0 for an estimate.
 * @since 1.2
 */
AMZ_API int amz_score_plies(int score);

/**
 * Converts a score to a chance of winning, as fitted to the engine's games against itself.
 *
 * Only a win gives 1, and only a loss 0. An estimate gives from 0.01 to 0.99.
 *
 * @param game The game, at the position in which the score was found.
 * @param score A score for either side.
 * @return That side's chance from 0 to 1, where a draw counts a half; or 0.5 if `game` is NULL.
 * @since 1.1
 */
AMZ_API double amz_game_win_chance(const amz_game *game, int score);

/**
 * Gets the depth that the search completed.
 *
 * @param engine The engine.
 * @return The depth in plies, or 0 if `engine` is NULL.
 * @since 1.0
 */
AMZ_API unsigned amz_engine_depth(const amz_engine *engine);

/**
 * Gets the number of positions that the search looked at, on all its threads.
 *
 * @param engine The engine.
 * @return The number of positions, or 0 if `engine` is NULL.
 * @since 1.0
 */
AMZ_API uint64_t amz_engine_nodes(const amz_engine *engine);

/**
 * Searches for the best few moves, each with its score and its line of play.
 *
 * The lines are searched to the same depth, so that their scores can be compared. Each takes about
 * as long as the first. Limits and stops work as in amz_engine_search().
 *
 * Amazons moves whose winner is proved are ranked by the lead that they keep (see amz_game_lead()),
 * as far as the limits let that be proved. No line scores more than the one before it.
 *
 * @param engine The engine.
 * @param game The game.
 * @param lines How many are wanted, at least 1.
 * @param moves The moves to choose among, or NULL for all legal moves. Repeats count once.
 * @param move_count The number of `moves`, at least 1. It is ignored if `moves` is NULL.
 * @param limits The limits on time, nodes and depth, or NULL for one second.
 * @param[out] error As for amz_engine_search(); also ::AMZ_ERROR_ILLEGAL_MOVE, or
 *     ::AMZ_ERROR_MEMORY.
 * @return The number of lines, which is less than `lines` only if there are no more moves, or 0 on
 *     failure.
 * @since 1.1
 */
AMZ_API size_t amz_engine_analyze(amz_engine *engine, const amz_game *game, size_t lines,
                                  const amz_move *moves, size_t move_count, amz_limits *limits,
                                  amz_error *error);

/**
 * Counts the lines of the search. They are numbered from 0, the best first.
 *
 * @param engine The engine.
 * @return The number of lines, or 0 if `engine` is NULL or has not searched.
 * @since 1.1
 */
AMZ_API size_t amz_engine_line_count(const amz_engine *engine);

/**
 * Lists the moves of any line, as amz_engine_line() does for the best.
 *
 * @param engine The engine.
 * @param index The line's number.
 * @param[out] moves The moves.
 * @param capacity The number of moves that `moves` can hold.
 * @return The full number of moves, at most 100, or 0 if there is no such line.
 * @since 1.1
 */
AMZ_API size_t amz_engine_nth_line(const amz_engine *engine, size_t index, amz_move *moves,
                                   size_t capacity);

/**
 * Gets the score of any line, as amz_engine_score() does for the best.
 *
 * @param engine The engine.
 * @param index The line's number.
 * @return The score, or 0 if there is no such line.
 * @since 1.1
 */
AMZ_API int amz_engine_nth_score(const amz_engine *engine, size_t index);

/**
 * Tells whether a line's winner is proved, but its score only bounds the plies to the end.
 *
 * This happens in Amazons. The game then ends within that many plies, and perhaps much sooner.
 *
 * @param engine The engine.
 * @param index The line's number.
 * @return 1 if so; 0 if the number is exact, the score is an estimate, or there is no such line.
 * @since 1.1
 */
AMZ_API int amz_engine_nth_is_bound(const amz_engine *engine, size_t index);

/**
 * Sets or removes the function that is called after each depth of a search.
 *
 * @param engine The engine.
 * @param progress The callback, or NULL for none.
 * @param context A pointer that the engine keeps and passes to `progress`.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT if `engine` is NULL.
 * @since 1.0
 */
AMZ_API amz_status amz_engine_set_progress(amz_engine *engine, amz_progress_callback progress,
                                           void *context);

/**
 * Sets the number of threads that an engine searches with.
 *
 * One is the caller's. The others run only during a search, and take 0.7 MiB each. With more than
 * one, answers are not repeatable. Where the system refuses a thread, the search goes on without.
 *
 * @param engine The engine.
 * @param threads From 1 to ::AMZ_MAX_THREADS.
 * @param[out] error ::AMZ_ERROR_ARGUMENT or ::AMZ_ERROR_MEMORY.
 * @return ::AMZ_OK, or the error's status. On failure the setting stays as it was.
 * @since 1.1
 */
AMZ_API amz_status amz_engine_set_threads(amz_engine *engine, unsigned threads, amz_error *error);

/**
 * Sets the seed of an engine's random choices. Different seeds give different games.
 *
 * @param engine The engine.
 * @param seed Any value.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT if `engine` is NULL.
 * @since 1.0
 */
AMZ_API amz_status amz_engine_set_seed(amz_engine *engine, uint64_t seed);

/**
 * Sets whether an engine keeps its table between searches.
 *
 * @param engine The engine.
 * @param use The choice. A new engine has ::AMZ_TABLE_KEEP_IF_TIMED.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT if `use` is unknown or `engine` is NULL.
 * @since 1.1
 */
AMZ_API amz_status amz_engine_set_table_use(amz_engine *engine, amz_table_use use);

/** @} */

#endif
