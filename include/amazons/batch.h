/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Many games that one call steps together.
 */
#ifndef AMAZONS_BATCH_H
#define AMAZONS_BATCH_H

#include <amazons/learn.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup batch Batches
 * An environment for reinforcement learning: each step takes one action in every game, and a game
 * that ends begins again at once. For more threads, give each a batch of its own.
 *
 * Arrays have an item for each game, laid out as in @ref learn, and an output that is not wanted
 * may be NULL. Each call fails with ::AMZ_ERROR_ARGUMENT for another NULL or a value out of range.
 * @{
 */

/** A fixed number of games from one start. */
typedef struct amz_batch amz_batch;

/** The most random plies that amz_batch_reset() opens a game with. */
#define AMZ_MAX_OPENING 1000

/**
 * Makes `count` games that begin at the position of `start`, without its history, and with these
 * ::amz_layout bits.
 * @return The batch, to be freed with amz_batch_free(); or NULL, with ::AMZ_ERROR_GAME_OVER if
 *     `start` has ended, or ::AMZ_ERROR_MEMORY.
 */
AMZ_API amz_batch *amz_batch_new(const amz_game *start, size_t count, uint32_t layout,
                                 amz_error *error);

/** Frees a batch and its games. NULL is allowed. */
AMZ_API void amz_batch_free(amz_batch *batch);

/** Lets the draws with these ::amz_claim bits end a game. At first only amz_game_result() does. */
AMZ_API amz_status amz_batch_set_claims(amz_batch *batch, uint32_t claims);

/**
 * Begins every game again. From now on each game opens with `opening` random plies, or with fewer
 * where the next would end it. The same seed and actions give the same games.
 * @return ::AMZ_ERROR_MEMORY without memory.
 */
AMZ_API amz_status amz_batch_reset(amz_batch *batch, unsigned opening, uint64_t seed,
                                   amz_error *error);

/** Writes each game's observation, mask and ::amz_side to move. */
AMZ_API amz_status amz_batch_observe(const amz_batch *batch, void *planes, uint8_t *masks,
                                     uint8_t *turns);

/**
 * Takes an action in every game, or if any is not legal, in none.
 * @param batch The batch.
 * @param actions The actions.
 * @param planes Gets the observations. For a game that has ended, it is that of the next one.
 * @param masks Likewise gets the masks,
 * @param turns and the ::amz_side to move.
 * @param rewards Gets two for each game, White's and Black's: 1 for a win, -1 for a loss, else 0.
 * @param done Gets 1 for each game that this action ended, and else 0.
 * @param error Gets what amz_move_decode() reports, with the game's index plus 1 in
 *     amz_error::record; or ::AMZ_ERROR_MEMORY.
 */
AMZ_API amz_status amz_batch_step(amz_batch *batch, const int32_t *actions, void *planes,
                                  uint8_t *masks, uint8_t *turns, float *rewards, uint8_t *done,
                                  amz_error *error);

/** Draws one of each game's legal actions, each as likely as any other, and advances the seed. */
AMZ_API amz_status amz_batch_random_actions(const amz_batch *batch, uint64_t *seed,
                                            int32_t *actions);

/**
 * Returns a game as it stood after its last whole move; NULL for NULL or past the last game.
 * It belongs to the batch, and changes with it.
 */
AMZ_API const amz_game *amz_batch_game(const amz_batch *batch, size_t index);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
