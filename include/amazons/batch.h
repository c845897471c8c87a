/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Many games that one call steps together.
 */
#ifndef AMZ_BATCH_H
#define AMZ_BATCH_H

#include <amazons/learn.h>

/**
 * @defgroup batch Batches
 * An environment for reinforcement learning, in which one call steps many games.
 *
 * Each step takes one action in every game, and a game that ends restarts at once. To use more
 * threads, give each its own batch. Observations, masks and actions are laid out as in @ref learn.
 *
 * A *bad action* is ::AMZ_ERROR_ILLEGAL_MOVE if it is illegal, ::AMZ_ERROR_MALFORMED_MOVE if it is
 * out of range, and ::AMZ_ERROR_GAME_OVER in a game that amz_batch_advance() has ended.
 * amz_error::record is then the game's index plus 1.
 *
 * @snippet learning.c batch
 * @{
 */

/** A fixed number of games that share a start position. @since 1.0 */
typedef struct amz_batch amz_batch;

/** The longest random opening that amz_batch_reset() accepts, in plies. @since 1.0 */
#define AMZ_MAX_OPENING 1000

/**
 * Creates a batch of games.
 *
 * @param start The game whose current position every game starts from. Its history is not copied.
 * @param count The number of games, at least 1.
 * @param layout The ::amz_layout flags.
 * @param[out] error ::AMZ_ERROR_GAME_OVER if `start` has ended; ::AMZ_ERROR_ARGUMENT for an unknown
 *     flag or a count of 0; ::AMZ_ERROR_MEMORY.
 * @return The batch, to be freed with amz_batch_free(), or NULL on failure.
 * @since 1.0
 */
AMZ_API amz_batch *amz_batch_new(const amz_game *start, size_t count, uint32_t layout,
                                 amz_error *error);

/**
 * Restarts every game, and sets the random opening of these games and all later ones.
 *
 * The same seed and the same actions give the same games.
 *
 * @param batch The batch.
 * @param opening The number of random plies that open each game, up to ::AMZ_MAX_OPENING. An
 *     opening stops short if its next ply would end the game.
 * @param seed The seed of the openings.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; ::AMZ_ERROR_ARGUMENT if `opening` is too long; ::AMZ_ERROR_MEMORY.
 * @since 1.0
 */
AMZ_API amz_status amz_batch_reset(amz_batch *batch, unsigned opening, uint64_t seed,
                                   amz_error *error);

/**
 * Takes one action in every game. If any action is illegal, no game changes.
 *
 * For a game that the action ends, `planes`, `masks` and `turns` describe the start of the next
 * game.
 *
 * @param batch The batch.
 * @param actions An action for each game.
 * @param[out] planes An observation for each game. May be NULL.
 * @param[out] masks A mask for each game. May be NULL.
 * @param[out] turns The ::amz_side to move in each game. May be NULL.
 * @param[out] rewards Two values for each game, White's and then Black's: 1 for a win, -1 for a
 *     loss, and otherwise 0. May be NULL.
 * @param[out] done For each game, 1 if this action ended it, and otherwise 0. May be NULL.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; the status of a bad action; ::AMZ_ERROR_MEMORY.
 * @since 1.0
 */
AMZ_API amz_status amz_batch_step(amz_batch *batch, const int32_t *actions, void *planes,
                                  uint8_t *masks, uint8_t *turns, float *rewards, uint8_t *done,
                                  amz_error *error);

/**
 * Frees a batch and its games.
 *
 * @param batch The batch. May be NULL.
 * @since 1.0
 */
AMZ_API void amz_batch_free(amz_batch *batch);

/**
 * Picks a legal action in every game, uniformly at random.
 *
 * @param batch The batch.
 * @param[in,out] seed The state of the random numbers: any value, which the call advances.
 * @param[out] actions An action for each game, or ::AMZ_ACTION_NONE for one that has ended.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT if an argument is NULL.
 * @since 1.0
 */
AMZ_API amz_status amz_batch_random_actions(const amz_batch *batch, uint64_t *seed,
                                            int32_t *actions);

/**
 * Writes the current observation, mask and side to move of every game.
 *
 * @param batch The batch.
 * @param[out] planes An observation for each game. May be NULL.
 * @param[out] masks A mask for each game. May be NULL.
 * @param[out] turns The ::amz_side to move in each game. May be NULL.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT if `batch` is NULL.
 * @since 1.0
 */
AMZ_API amz_status amz_batch_observe(const amz_batch *batch, void *planes, uint8_t *masks,
                                     uint8_t *turns);

/**
 * Takes an action in some games, and restarts none. If any action is illegal, no game changes.
 *
 * A game that ends stays in its last position until amz_batch_restart() or amz_batch_reset().
 *
 * @param batch The batch.
 * @param actions For each game an action, or ::AMZ_ACTION_NONE to leave it as it is.
 * @param[out] rewards Two values for each game, as from amz_batch_step(). May be NULL.
 * @param[out] done For each game, 1 if this action ended it, and otherwise 0. May be NULL.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; the status of a bad action; ::AMZ_ERROR_MEMORY.
 * @since 1.1
 */
AMZ_API amz_status amz_batch_advance(amz_batch *batch, const int32_t *actions, float *rewards,
                                     uint8_t *done, amz_error *error);

/**
 * Restarts some games, ended or not, each with the batch's random opening.
 *
 * @param batch The batch.
 * @param chosen For each game, 0 to leave it as it is, or any other value to restart it.
 * @param start The game whose current position they start from this time, or NULL for the batch's
 *     own start. Its history is not copied.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; ::AMZ_ERROR_VARIANT if `start` has other rules or another size of board;
 *     ::AMZ_ERROR_GAME_OVER if it has ended.
 * @since 1.1
 */
AMZ_API amz_status amz_batch_restart(amz_batch *batch, const uint8_t *chosen, const amz_game *start,
                                     amz_error *error);

/**
 * Gets one game of a batch, as it stood after its last complete move.
 *
 * @param batch The batch.
 * @param index The game's index, from 0.
 * @return The game, which belongs to the batch and changes with it, or NULL if `index` is past the
 *     last game or `batch` is NULL.
 * @since 1.0
 */
AMZ_API const amz_game *amz_batch_game(const amz_batch *batch, size_t index);

/**
 * Sets the claimable draws that end a game.
 *
 * By default there are none, and a game ends only when amz_game_result() reports it.
 *
 * @param batch The batch.
 * @param claims The ::amz_claim flags.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT for an unknown flag or a NULL batch.
 * @since 1.0
 */
AMZ_API amz_status amz_batch_set_claims(amz_batch *batch, uint32_t claims);

/** @} */

#endif
