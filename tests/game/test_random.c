/* SPDX-License-Identifier: MIT */
/* Random moves and playouts. */
#include "support/support.h"

/* Pearson's statistic has mean n - 1 and variance 2 (n - 1). Five deviations are allowed. */
static void check_uniform(const char *variant, const char *fen)
{
    enum {
        EACH = 200
    };
    static amz_move moves[AMZ_MAX_MOVES];
    uint16_t *hits = calloc(0x9A0000, sizeof *hits);
    amz_game *game = new_game(variant, fen);
    size_t count = amz_game_legal_moves(game, moves, AMZ_MAX_MOVES);
    uint64_t seed = 0;
    for (size_t i = 0; i < count * EACH; i++)
        hits[amz_game_random_move(game, &seed)]++;
    double excess = 1 - (double)count;
    for (size_t i = 0; i < count; i++)
        excess += (double)(hits[moves[i]] - EACH) * (hits[moves[i]] - EACH) / EACH;
    free(hits);
    CHECK(excess * excess < 25 * 2 * (double)(count - 1), "%s is off by %g", fen_of(game), excess);
    amz_game_free(game);
}

TEST(moves_are_uniform)
{
    check_uniform("amazons", NULL);
    check_uniform(NULL, "Q1*7/***7/10/4Q5/10/10/10/10/10/q9");
    check_uniform(NULL, "Q9");
    /* With six slides or fewer the arrows are counted. These have 6, 7 and 2. */
    check_uniform(NULL, "Q1**2/1*4/**1*2/*Q1**q");
    check_uniform(NULL, "Q3*1/1*4/**1*2/*Q1**q");
    check_uniform(NULL, "Q*3/*1*2/**1*1/3*q");
    check_uniform(NULL, "r3k2r/1P4P1/8/3pP3/8/8/8/R2AK2R w KQkq d6");
}

static void check_playout(amz_game *game, uint64_t *seed)
{
    if (draw(seed, 16) > 0)
        return;
    uint64_t by_hand = *seed;
    amz_game *copy = amz_game_clone(game);
    while (amz_game_result(copy, NULL) == AMZ_ONGOING)
        assert_int_equal(amz_game_apply(copy, amz_game_random_move(copy, &by_hand), NULL), AMZ_OK);
    assert_int_equal(amz_game_playout(game, seed), amz_game_result(copy, NULL));
    assert_int_equal(*seed, by_hand);
    amz_game_free(copy);
}

TEST(a_playout_is_a_loop_of_random_moves)
{
    visit_positions(AMZ_RULES_AMAZONS, 40, check_playout);
    visit_positions(AMZ_RULES_CHESS, 20, check_playout);
}

TEST(a_playout_remembers_repetitions_before_it)
{
    /* Each King has two squares, so every game ends by repetition. */
    amz_game *game = new_game("chess", "k1b5/1p1p4/pP1P4/P7/p7/Pp1p4/1P1P4/K1B5 w");
    for (uint64_t ply = 0, seed = 1; ply < 20; ply++) {
        for (int i = 0; i < 100; i++)
            check_playout(game, &seed);
        amz_game_apply(game, amz_game_random_move(game, &seed), NULL);
    }
    amz_game_free(game);
}

static void check_history_is_ignored(amz_game *game, uint64_t *seed)
{
    static amz_move played[AMZ_MAX_MOVES], fresh[AMZ_MAX_MOVES];
    amz_game *twin = new_game(amz_game_variant(game), fen_of(game));
    size_t count = amz_game_legal_moves(game, played, AMZ_MAX_MOVES);
    assert_int_equal(amz_game_legal_moves(twin, fresh, AMZ_MAX_MOVES), count);
    assert_true(memcmp(played, fresh, count * sizeof *fresh) == 0);
    uint64_t same = *seed;
    assert_int_equal(amz_game_random_move(game, seed), amz_game_random_move(twin, &same));
    amz_game_free(twin);
}

TEST(order_and_draws_do_not_depend_on_the_history)
{
    visit_both_games(8, check_history_is_ignored);
}
