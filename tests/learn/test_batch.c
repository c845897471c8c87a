/* SPDX-License-Identifier: MIT */
/* A batch, beside ordinary games that are given the same actions. */
#include "support/support.h"

enum {
    GAMES = 4,
    BOTH_CLAIMS = AMZ_CLAIM_THREEFOLD_REPETITION | AMZ_CLAIM_FIFTY_MOVES
};

typedef struct view {
    float planes[GAMES * 23 * 64];
    uint8_t masks[GAMES * 73 * 64];
} view;

static view from_batch, from_games;

/* Follows one game of a batch through an action. Returns the result. */
static amz_result follow(amz_game *game, int32_t begun[2], int32_t action, uint32_t layout,
                         uint32_t claims)
{
    size_t taken = (size_t)(begun[0] >= 0) + (begun[1] >= 0);
    if (taken + 1 < amz_game_actions_per_move(game, layout)) {
        begun[taken] = action;
        return AMZ_ONGOING;
    }
    int32_t actions[3] = {begun[0], begun[1]};
    actions[taken] = action;
    begun[0] = begun[1] = AMZ_ACTION_NONE;
    assert_int_equal(amz_game_apply(game, amz_move_decode(game, actions, layout, NULL), NULL),
                     AMZ_OK);
    amz_result result =
        claims & amz_game_claimable_draws(game) ? AMZ_DRAW : amz_game_result(game, NULL);
    if (result != AMZ_ONGOING)
        amz_game_reset(game);
    return result;
}

static void check_batch(const char *variant, const char *fen, uint32_t layout, uint32_t claims)
{
    amz_game *games[GAMES];
    int32_t actions[GAMES], begun[GAMES][2];
    uint8_t turns[GAMES], done[GAMES];
    float rewards[GAMES][2];
    memset(begun, 0xFF, sizeof begun);
    for (size_t i = 0; i < GAMES; i++)
        games[i] = new_game(variant, fen);
    amz_batch *batch = amz_batch_new(games[0], GAMES, layout, NULL);
    assert_int_equal(amz_batch_set_claims(batch, claims), AMZ_OK);
    for (uint64_t seed = layout, ended = 0; ended < 12;) {
        amz_batch_random_actions(batch, &seed, actions);
        assert_int_equal(amz_batch_step(batch, actions, from_batch.planes, from_batch.masks, turns,
                                        rewards[0], done, NULL),
                         AMZ_OK);
        for (size_t i = 0; i < GAMES; i++) {
            amz_result result = follow(games[i], begun[i], actions[i], layout, claims);
            int white = (result == AMZ_WHITE_WINS) - (result == AMZ_BLACK_WINS);
            assert_true(rewards[i][0] == (float)white && rewards[i][1] == (float)-white);
            assert_int_equal(done[i], result != AMZ_ONGOING);
            assert_int_equal(turns[i], amz_game_side_to_move(games[i]));
            assert_int_equal(amz_game_hash(amz_batch_game(batch, i)), amz_game_hash(games[i]));
            ended += done[i];
        }
        amz_game_observe((const amz_game *const *)games, GAMES, begun[0], layout, from_games.planes,
                         from_games.masks, NULL);
        CHECK(memcmp((void *)&from_batch, (void *)&from_games, sizeof from_batch) == 0, "%s",
              fen_of(games[0]));
    }
    for (size_t i = 0; i < GAMES; i++)
        amz_game_free(games[i]);
    amz_batch_free(batch);
}

TEST(a_batch_plays_as_single_games_do)
{
    for (uint32_t i = 0; amz_variant_name(i); i++)
        check_batch(amz_variant_name(i), NULL, i % 4, i % 2 * BOTH_CLAIMS);
    check_batch("amazons", "q3/4/1*2/3Q b", AMZ_LAYOUT_WHOLE_MOVES, 0);
}

TEST(an_illegal_action_names_its_game_and_changes_none)
{
    amz_game *start = new_game("amazons", NULL);
    amz_batch *batch = amz_batch_new(start, 3, 0, NULL);
    static const int32_t good[3][3] = {{93, 93, 93}, {33, 33, 33}, {36, 36, 36}};
    static const int32_t bad[3][3] = {{96, 96, 0}, {83, 83, 3}, {93, 93, 39}};
    for (size_t step = 0; step < 3; step++) {
        amz_error error;
        amz_batch_observe(batch, from_games.planes, NULL, NULL);
        assert_int_equal(amz_batch_step(batch, bad[step], NULL, NULL, NULL, NULL, NULL, &error),
                         AMZ_ERROR_ILLEGAL_MOVE);
        assert_int_equal(error.record, 3);
        assert_non_null(strstr(error.message, "the game at index 2: action"));
        amz_batch_observe(batch, from_batch.planes, NULL, NULL);
        assert_memory_equal(from_batch.planes, from_games.planes, 2400);
        assert_int_equal(amz_batch_step(batch, good[step], NULL, NULL, NULL, NULL, NULL, NULL),
                         AMZ_OK);
    }
    play(start, "d1-d7/g7");
    assert_int_equal(amz_game_hash(amz_batch_game(batch, 0)), amz_game_hash(start));
    assert_null(amz_batch_game(batch, 3));
    amz_batch_free(batch);
    amz_game_free(start);
}

TEST(openings_follow_the_seed_and_never_end_a_game)
{
    amz_game *start = new_game("amazons-6x6", NULL);
    amz_batch *batch = amz_batch_new(start, 2, 0, NULL);
    uint64_t hashes[3];
    for (size_t i = 0; i < 3; i++) {
        assert_int_equal(amz_batch_reset(batch, 4, i % 2, NULL), AMZ_OK);
        assert_int_equal(amz_game_history(amz_batch_game(batch, 1), NULL, 0), 4);
        hashes[i] = amz_game_hash(amz_batch_game(batch, 1));
    }
    assert_true(hashes[0] == hashes[2] && hashes[0] != hashes[1]);
    assert_int_equal(amz_batch_reset(batch, AMZ_MAX_OPENING, 0, NULL), AMZ_OK);
    assert_int_equal(amz_game_result(amz_batch_game(batch, 0), NULL), AMZ_ONGOING);
    assert_int_equal(amz_batch_reset(batch, AMZ_MAX_OPENING + 1, 0, NULL), AMZ_ERROR_ARGUMENT);
    amz_batch_free(batch);

    amz_error error;
    assert_null(amz_batch_new(start, 0, 0, NULL));
    assert_null(amz_batch_new(start, SIZE_MAX, 0, &error));
    assert_int_equal(error.status, AMZ_ERROR_MEMORY);
    amz_game_set_fen(start, "Q*q1 w", NULL);
    assert_null(amz_batch_new(start, 1, 0, &error));
    assert_int_equal(error.status, AMZ_ERROR_GAME_OVER);
    amz_game_free(start);
}
