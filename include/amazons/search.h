/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Tree search for the caller's network.
 */
#ifndef AMZ_SEARCH_H
#define AMZ_SEARCH_H

#include <amazons/batch.h>

/**
 * @defgroup search Tree search
 * AlphaZero's search for the next action of every game in a batch, with any network.
 *
 * The search hands out *leaves*, which are positions laid out as in @ref learn. The caller answers
 * each with the network's logits and value, and gets the next leaves, until there are none. The
 * results are then an action to take, and a policy and a value to train on.
 *
 * At the root it uses sequential halving with Gumbel noise (Danihelka, Guez, Schrittwieser and
 * Silver, 2022), and below it PUCT. Ended games, and what follows from them, have exact values.
 *
 * @snippet learning.c search
 * @{
 */

/** A tree for each game of a batch. @since 1.2 */
typedef struct amz_search amz_search;

/** The most simulations for one action. @since 1.2 */
#define AMZ_MAX_SIMULATIONS 1000000

/** The options of a search, as bit flags. @since 1.2 */
typedef enum amz_search_flag {
    /** The action is drawn at random from the improved policy, as self-play needs. */
    AMZ_SEARCH_NOISE = 1,
    /**
     * A game that has taken one action since the last search keeps that action's subtree. A tree
     * then holds up to twice the simulations, and the search takes four times the memory.
     */
    AMZ_SEARCH_REUSE = 2
} amz_search_flag;

/**
 * Creates a search, with all the memory that its trees will need.
 *
 * @param batch A batch of the size, layout, rules and board that it will search. It is not kept.
 * @param simulations For each action, from 1 to ::AMZ_MAX_SIMULATIONS.
 * @param rows How many leaves the caller's arrays hold, at least one for each game. The games share
 *     them equally, so with spare rows each hands out several leaves at a time.
 * @param flags The ::amz_search_flag values.
 * @param seed The seed of the noise. The same seed and answers give the same results.
 * @param[out] error ::AMZ_ERROR_ARGUMENT for a number out of range or an unknown flag;
 *     ::AMZ_ERROR_MEMORY.
 * @return The search, to be freed with amz_search_free(), or NULL on failure.
 * @since 1.2
 */
AMZ_API amz_search *amz_search_new(const amz_batch *batch, unsigned simulations, size_t rows,
                                   uint32_t flags, uint64_t seed, amz_error *error);

/**
 * Begins to search the current position of every game, and hands out the first leaves.
 *
 * A search that was under way is dropped, and leaves no trace in this one.
 *
 * @param search The search.
 * @param batch The batch. Its games and claims are copied.
 * @param[out] planes Room for an observation in each row.
 * @param[out] masks Room for a mask in each row.
 * @param[out] count How many rows, from the first, hold a leaf. With 0 the search has ended.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT if the batch is unlike that of amz_search_new().
 * @since 1.2
 */
AMZ_API amz_status amz_search_begin(amz_search *search, const amz_batch *batch, void *planes,
                                    uint8_t *masks, size_t *count, amz_error *error);

/**
 * Takes the network's answers to the last leaves, and hands out the next ones.
 *
 * @param search The search.
 * @param logits For each leaf, a logit for every action. Those of illegal actions are not used, but
 *     none may be NaN or plus infinity.
 * @param values For each leaf, its value from -1 to 1 for the side that acts there.
 * @param[out] planes Room for an observation in each row.
 * @param[out] masks Room for a mask in each row.
 * @param[out] count How many rows, from the first, hold a leaf. With 0 the search has ended.
 * @param[out] error The details of a failure. For a bad number, amz_error::record is its row plus
 *     1.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT if a number is bad or no leaves await an answer. After
 *     a failure the same leaves can be answered again.
 * @since 1.2
 */
AMZ_API amz_status amz_search_answer(amz_search *search, const float *logits, const float *values,
                                     void *planes, uint8_t *masks, size_t *count, amz_error *error);

/**
 * Gets what a search that has ended found for each game.
 *
 * A game that amz_batch_advance() has ended gets ::AMZ_ACTION_NONE, a policy of zeros, and its
 * result as the value.
 *
 * @param search The search.
 * @param[out] actions The action to take in each game. May be NULL.
 * @param[out] policies For each game, the improved policy: a probability for every action. May be
 *     NULL.
 * @param[out] values For each game, the value of that policy for the side that acts. May be NULL.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT if the search is NULL, has not begun or has not ended.
 * @since 1.2
 */
AMZ_API amz_status amz_search_results(const amz_search *search, int32_t *actions, float *policies,
                                      float *values, amz_error *error);

/**
 * Sets the number of threads that share the games. The results do not depend on it.
 *
 * One is the caller's. The others run only during a call that has some hundreds of leaves for each.
 *
 * @param search The search.
 * @param threads From 1 to ::AMZ_MAX_THREADS.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT for another number or a NULL search.
 * @since 1.2
 */
AMZ_API amz_status amz_search_set_threads(amz_search *search, unsigned threads);

/**
 * Frees a search.
 *
 * @param search The search. May be NULL.
 * @since 1.2
 */
AMZ_API void amz_search_free(amz_search *search);

/** @} */

#endif
