/* SPDX-License-Identifier: MIT */
/* An engine with several threads. CI also runs this under ThreadSanitizer. */
#include "support/support.h"

enum {
    THREADS = 3,
    NODES = 15000,
    LONGEST_LINE = 128,
    OVERSHOOT = 3000 /* the moves of an analysis are all evaluated, whatever the limit */
};

static int read_queries(void *context, const amz_engine *engine)
{
    *(uint64_t *)context = amz_engine_nodes(engine);
    return amz_engine_line(engine, NULL, 0) > 0;
}

static void play_with_threads(amz_engine *engine, const char *variant, amz_limits *limits)
{
    amz_game *game = new_game(variant, NULL);
    uint64_t reported = 0;
    amz_engine_set_progress(engine, read_queries, &reported);
    for (size_t ply = 0; ply < 24 && amz_game_result(game, NULL) == AMZ_ONGOING; ply++) {
        amz_move line[LONGEST_LINE];
        reported = 0;
        assert_true(amz_engine_analyze(engine, game, 1 + ply % 3, NULL, 0, limits, NULL) > 0);
        assert_in_range(amz_engine_nodes(engine), reported, NODES + OVERSHOOT);
        size_t length = amz_engine_line(engine, line, LONGEST_LINE);
        assert_in_range(length, 1, LONGEST_LINE);
        for (size_t i = 0; i < length; i++)
            assert_int_equal(amz_game_apply(game, line[i], NULL), AMZ_OK);
        while (--length > 0)
            amz_game_undo(game);
    }
    amz_engine_set_progress(engine, NULL, NULL);
    amz_game_free(game);
}

TEST(threads_give_legal_lines_within_the_limit_on_nodes)
{
    amz_engine *engine = amz_engine_new(1 << 20, NULL);
    amz_limits *limits = amz_limits_new();
    amz_limits_set_nodes(limits, NODES);
    assert_int_equal(amz_engine_set_threads(engine, THREADS, NULL), AMZ_OK);
    for (int keeps = 0; keeps < 2; keeps++) {
        amz_engine_set_table_use(engine, keeps ? AMZ_TABLE_KEEP : AMZ_TABLE_CLEAR);
        play_with_threads(engine, "royal-amazon-chess", limits);
        play_with_threads(engine, "amazons-6x6", limits);
    }
    amz_limits_free(limits);
    amz_engine_free(engine);
}

static uint64_t nodes_to_depth(amz_engine *engine, const amz_game *game, unsigned threads)
{
    amz_limits *limits = amz_limits_new();
    amz_limits_set_depth(limits, 6);
    amz_engine_set_threads(engine, threads, NULL);
    amz_engine_search(engine, game, limits, NULL);
    assert_int_equal(amz_engine_depth(engine), 6);
    amz_limits_free(limits);
    return amz_engine_nodes(engine);
}

TEST(helpers_take_part_and_one_thread_is_repeatable_after_them)
{
    amz_engine *engine = amz_engine_new(1 << 20, NULL);
    amz_game *game = new_game("royal-amazon-chess", NULL);
    uint64_t alone = nodes_to_depth(engine, game, 1);
    assert_int_not_equal(nodes_to_depth(engine, game, THREADS), alone);
    assert_int_equal(nodes_to_depth(engine, game, 1), alone);
    assert_int_equal(amz_engine_set_threads(engine, 0, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_engine_set_threads(engine, AMZ_MAX_THREADS + 1, NULL), AMZ_ERROR_ARGUMENT);
    amz_game_free(game);
    amz_engine_free(engine);
}
