/* SPDX-License-Identifier: MIT */
/* The tree search on threads, and its refusals. Python's tests compare it with a plain search. */
#include "support/support.h"

#include <math.h>

enum {
    GAMES = 800, /* enough for three threads */
    CELLS = 16,
    PLANES = 8
};

static uint8_t planes[GAMES][PLANES * CELLS], masks[GAMES][CELLS];
static float logits[GAMES][CELLS], values[GAMES];

typedef struct results {
    int32_t actions[GAMES];
    float policies[GAMES][CELLS], values[GAMES];
} results;

static amz_batch *new_batch(size_t games)
{
    amz_game *start = new_game(NULL, "q3/4/4/3Q w");
    amz_batch *batch = amz_batch_new(start, games, AMZ_LAYOUT_MOVER, NULL);
    amz_game_free(start);
    return batch;
}

static amz_status answer(amz_search *search, size_t *count, amz_error *error)
{
    return amz_search_answer(search, logits[0], values, planes, masks[0], count, error);
}

/* Every tenth round is first answered with a NaN, if `errs`. */
static void play_games(unsigned threads, bool errs, results *found)
{
    amz_batch *batch = new_batch(GAMES);
    amz_search *search =
        amz_search_new(batch, 6, GAMES, AMZ_SEARCH_NOISE | AMZ_SEARCH_REUSE, 1, NULL);
    assert_int_equal(amz_search_set_threads(search, threads), AMZ_OK);
    uint64_t seed = 1;
    for (int action = 0, round = 0; action < 25; action++) {
        size_t count;
        assert_int_equal(amz_search_begin(search, batch, planes, masks[0], &count, NULL), AMZ_OK);
        for (; count > 0; round++) {
            for (size_t i = 0; i < count; i++)
                values[i] = logits[i][draw(&seed, CELLS)] = (float)draw(&seed, 200) / 100 - 1;
            amz_error error;
            float kept = logits[count - 1][0];
            logits[count - 1][0] = NAN;
            if (errs && round % 10 == 0) {
                assert_int_equal(answer(search, &count, &error), AMZ_ERROR_ARGUMENT);
                assert_int_equal(error.record, count);
            }
            logits[count - 1][0] = kept;
            assert_int_equal(answer(search, &count, NULL), AMZ_OK);
        }
        amz_search_results(search, found->actions, found->policies[0], found->values, NULL);
        assert_int_equal(amz_batch_step(batch, found->actions, NULL, NULL, NULL, NULL, NULL, NULL),
                         AMZ_OK);
    }
    memset(logits, 0, sizeof logits);
    amz_search_free(search);
    amz_batch_free(batch);
}

TEST(threads_and_refused_answers_do_not_change_the_results)
{
    static results alone, together;
    play_games(1, false, &alone);
    play_games(3, true, &together);
    assert_memory_equal(&alone, &together, sizeof alone);
}

TEST(calls_out_of_turn_and_other_batches_are_refused)
{
    amz_batch *batch = new_batch(2), *other = new_batch(3);
    amz_search *search = amz_search_new(batch, 4, 2, 0, 0, NULL);
    size_t count;
    assert_int_equal(answer(search, &count, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_search_results(search, NULL, NULL, NULL, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_search_begin(search, other, planes, masks[0], &count, NULL),
                     AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_search_begin(search, batch, planes, masks[0], &count, NULL), AMZ_OK);
    assert_int_equal(amz_search_results(search, NULL, NULL, NULL, NULL), AMZ_ERROR_ARGUMENT);
    assert_null(amz_search_new(batch, 0, 2, 0, 0, NULL));
    assert_null(amz_search_new(batch, AMZ_MAX_SIMULATIONS + 1, 2, 0, 0, NULL));
    assert_null(amz_search_new(batch, 4, 1, 0, 0, NULL));
    assert_null(amz_search_new(batch, 4, 2, 4, 0, NULL));
    amz_search_free(search);
    amz_batch_free(batch);
    amz_batch_free(other);
}
