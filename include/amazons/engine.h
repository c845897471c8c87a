/* SPDX-License-Identifier: MIT */
/**
 * @file
 * An opponent for every variant.
 */
#ifndef AMAZONS_ENGINE_H
#define AMAZONS_ENGINE_H

#include <amazons/game.h>
#include <amazons/limits.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup engine The engine
 * An engine chooses moves in any variant, on the caller's thread and in a fixed amount of memory.
 *
 * Each setter returns ::AMZ_ERROR_ARGUMENT for NULL or a value out of range. The queries describe
 * the last successful search, or from a progress callback the one under way, and return 0 for NULL.
 * @{
 */

/** A player, with its settings, its memory and what its last search found. */
typedef struct amz_engine amz_engine;

/** The level of full strength. Level 1 is a beginner's. */
#define AMZ_MAX_LEVEL 10

/** A win within `n` plies scores this less `n`, and a loss the negative of that. */
#define AMZ_SCORE_WIN 32000

/** A score further from 0 than this is a win or a loss, and no estimate. */
#define AMZ_SCORE_DECIDED 31000

/** Hears of each depth that a search completes. Returns 1 to go on, or 0 to end the search now. */
typedef int (*amz_progress_callback)(void *context, const amz_engine *engine);

/**
 * Makes an engine at full strength, with the seed 0.
 * @param memory The bytes for its tables, from 1 MiB; 0 for 32 MiB. A search allocates no more.
 * @param error Gets ::AMZ_ERROR_ARGUMENT or ::AMZ_ERROR_MEMORY.
 * @return The engine, to be freed with amz_engine_free(), or NULL.
 */
AMZ_API amz_engine *amz_engine_new(size_t memory, amz_error *error);

/** Frees an engine that is not searching. NULL is allowed. */
AMZ_API void amz_engine_free(amz_engine *engine);

/** Sets the skill, from 1 to ::AMZ_MAX_LEVEL. A lower level also ends its searches sooner. */
AMZ_API amz_status amz_engine_set_level(amz_engine *engine, unsigned level);

/** Sets the seed of its random choices. Another seed gives other games. */
AMZ_API amz_status amz_engine_set_seed(amz_engine *engine, uint64_t seed);

/** Keeps a function that hears of progress, on the search's thread, or with NULL removes it. Of
 * this engine it may call only the queries. */
AMZ_API amz_status amz_engine_set_progress(amz_engine *engine, amz_progress_callback progress,
                                           void *context);

/**
 * Chooses a move. Running out of a limit, or being stopped, is no failure: the best move so far is
 * the answer, and it is always legal.
 *
 * With no limit on time, the answer depends only on the game, the limits, the level, the seed and
 * the memory size, on every machine. A timed search also builds on the ones before it.
 *
 * @param engine The engine.
 * @param game The game. Its history counts, for repetitions.
 * @param limits The time, nodes and depth. NULL allows one second. With no limit set, the search
 *     goes on until it is stopped or has nothing more to learn.
 * @param error Gets ::AMZ_ERROR_GAME_OVER if amz_game_result() has ended the game, or
 *     ::AMZ_ERROR_ARGUMENT for a NULL engine or game.
 * @return A legal move, or ::AMZ_MOVE_NONE.
 */
AMZ_API amz_move amz_engine_search(amz_engine *engine, const amz_game *game, amz_limits *limits,
                                   amz_error *error);

/**
 * Returns the score for the side to move: in hundredths of a pawn in chess, and in Amazons as 100
 * times the natural logarithm of the odds of winning. Past ::AMZ_SCORE_DECIDED it counts the plies
 * to the end, which in Amazons are an upper bound.
 */
AMZ_API int amz_engine_score(const amz_engine *engine);

/** Lists the line that it expects, beginning with its move. Returns the length, at most 100. */
AMZ_API size_t amz_engine_line(const amz_engine *engine, amz_move *moves, size_t capacity);

/** Returns the depth completed, in plies. */
AMZ_API unsigned amz_engine_depth(const amz_engine *engine);

/** Returns the number of positions looked at. */
AMZ_API uint64_t amz_engine_nodes(const amz_engine *engine);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
