/* SPDX-License-Identifier: MIT */
/* What an engine promises in every variant: legal answers, its limits, and repeatable ones. */
#include "support/support.h"

#include <pthread.h>

static amz_engine *engine;
static amz_limits *limits;

static void begin(uint64_t nodes, unsigned depth)
{
    amz_engine_free(engine);
    amz_limits_free(limits);
    engine = amz_engine_new(1 << 20, NULL);
    limits = amz_limits_new();
    assert_int_equal(amz_limits_set_nodes(limits, nodes), AMZ_OK);
    assert_int_equal(amz_limits_set_depth(limits, depth), AMZ_OK);
}

/* Searches, and checks that the whole line can be played. */
static amz_move choose(const amz_game *game)
{
    amz_move move = amz_engine_search(engine, game, limits, NULL), line[100];
    size_t length = amz_engine_line(engine, line, COUNT_OF(line));
    assert_in_range(length, 1, COUNT_OF(line));
    assert_int_equal(line[0], move);
    amz_game *copy = amz_game_clone(game);
    for (size_t i = 0; i < length; i++)
        CHECK(amz_game_apply(copy, line[i], NULL) == AMZ_OK, "ply %zu from %s", i, fen_of(game));
    amz_game_free(copy);
    return move;
}

static void search_with_any_settings(amz_game *game, uint64_t *seed)
{
    amz_error error;
    if (amz_game_result(game, NULL) != AMZ_ONGOING) {
        assert_int_equal(amz_engine_search(engine, game, limits, &error), AMZ_MOVE_NONE);
        assert_int_equal(error.status, AMZ_ERROR_GAME_OVER);
        assert_non_null(strstr(error.message, "the game is over"));
    } else if (draw(seed, 4) == 0) {
        uint64_t nodes = 1 + draw(seed, 2U << draw(seed, 12));
        amz_limits_set_nodes(limits, nodes);
        amz_engine_set_level(engine, draw(seed, 2) ? AMZ_MAX_LEVEL : 1 + draw(seed, AMZ_MAX_LEVEL));
        choose(game);
        CHECK(amz_engine_nodes(engine) <= nodes + 1000, "past the limit in %s", fen_of(game));
    }
}

TEST(the_answer_is_legal_at_any_level_and_limit)
{
    begin(0, 0);
    visit_positions(AMZ_RULES_AMAZONS, 100, search_with_any_settings);
    visit_positions(AMZ_RULES_CHESS, 40, search_with_any_settings);
}

TEST(the_same_seed_and_nodes_give_the_same_answer)
{
    for (size_t i = 0; amz_variant_name(i); i++) {
        amz_game *game = new_game(amz_variant_name(i), NULL), *other = new_game("chess", NULL);
        for (int ply = 0; ply < 6; ply++) {
            begin(6000, 0);
            amz_move move = choose(game);
            int score = amz_engine_score(engine);
            uint64_t nodes = amz_engine_nodes(engine);
            amz_limits_set_seconds(limits, 0.001); /* these leave their traces in the tables */
            choose(ply % 2 ? game : other);
            amz_limits_set_seconds(limits, 0);
            assert_int_equal(choose(game), move);
            assert_int_equal(amz_engine_score(engine), score);
            assert_int_equal(amz_engine_nodes(engine), nodes);
            amz_game_apply(game, move, NULL);
        }
        amz_game_free(other);
        amz_game_free(game);
    }
}

static int hear_depth(void *context, const amz_engine *searching)
{
    unsigned *heard = context;
    assert_int_equal(amz_engine_depth(searching), ++*heard);
    assert_true(amz_engine_line(searching, NULL, 0) > 0);
    return *heard < 3;
}

TEST(progress_hears_each_depth_and_can_end_the_search)
{
    for (size_t i = 0; amz_variant_name(i); i++) {
        amz_game *game = new_game(amz_variant_name(i), NULL);
        for (unsigned depth = 0; depth <= 2; depth += 2) {
            unsigned heard = 0;
            begin(0, depth);
            amz_engine_set_progress(engine, hear_depth, &heard);
            choose(game);
            assert_int_equal(heard, depth ? depth : 3);
        }
        amz_game_free(game);
    }
}

static void *stop_the_search(void *unused)
{
    amz_limits_stop(limits);
    return unused;
}

static int start_stopper(void *thread, const amz_engine *searching)
{
    if (amz_engine_depth(searching) == 1)
        assert_int_equal(pthread_create(thread, NULL, stop_the_search, NULL), 0);
    return 1;
}

TEST(another_thread_stops_a_search_without_limits)
{
    for (size_t i = 0; amz_variant_name(i); i++) {
        amz_game *game = new_game(amz_variant_name(i), NULL);
        pthread_t thread;
        begin(0, 0);
        amz_engine_set_progress(engine, start_stopper, &thread);
        choose(game);
        assert_int_equal(pthread_join(thread, NULL), 0);
        amz_engine_set_progress(engine, NULL, NULL);
        choose(game); /* stopped before it begins */
        amz_game_free(game);
    }
}

TEST(a_higher_level_beats_a_lower_one)
{
    static const char *const variants[] = {"amazons-8x8", "royal-amazon-chess"};
    begin(0, 0);
    for (unsigned round = 0; round < 8; round++) {
        amz_game *game = new_game(variants[round / 4], NULL);
        amz_engine_set_seed(engine, round);
        while (amz_game_result(game, NULL) == AMZ_ONGOING) {
            amz_engine_set_level(engine, amz_game_side_to_move(game) == round % 2 ? 7 : 1);
            amz_game_apply(game, choose(game), NULL);
        }
        assert_int_equal(amz_game_result(game, NULL), round % 2 ? AMZ_BLACK_WINS : AMZ_WHITE_WINS);
        amz_game_free(game);
    }
}

TEST(bad_arguments_are_refused)
{
    amz_error error;
    amz_game *game = new_game(NULL, NULL);
    begin(1, 0);
    assert_null(amz_engine_new(1000, &error));
    assert_int_equal(error.status, AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_engine_set_level(engine, 0), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_engine_set_level(engine, AMZ_MAX_LEVEL + 1), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_engine_search(NULL, game, limits, NULL), AMZ_MOVE_NONE);
    assert_int_equal(amz_engine_search(engine, NULL, limits, &error), AMZ_MOVE_NONE);
    assert_int_equal(error.status, AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_engine_line(engine, NULL, 0) + amz_engine_line(NULL, NULL, 0), 0);
    amz_game_free(game);
}
