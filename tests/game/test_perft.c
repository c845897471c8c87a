/* SPDX-License-Identifier: MIT */
/* Counts that independent programs agree on, and the limits on a long call. */
#include "support/support.h"

static uint64_t perft(const amz_game *game, unsigned depth)
{
    uint64_t count = 0;
    assert_int_equal(amz_game_perft(game, depth, NULL, &count, NULL), AMZ_OK);
    return count;
}

static void check_file(const char *name, uint64_t quick_limit)
{
    size_t checked = 0;
    row line;
    for (FILE *file = open_data(name); read_row(file, ';', &line);) {
        amz_game *game = new_game(NULL, line.fields[0]);
        for (size_t i = 1; i < line.count; i++) {
            char *rest;
            unsigned depth = (unsigned)strtoul(line.fields[i] + 1, &rest, 10);
            uint64_t count = strtoull(rest, NULL, 10);
            if (count > quick_limit && !deep())
                continue;
            CHECK(perft(game, depth) == count, "%s at depth %u", line.fields[0], depth);
            checked++;
        }
        amz_game_free(game);
    }
    assert_true(checked > 50);
}

TEST(amazons_counts)
{
    check_file("amazons-perft.epd", 50000000);
}

TEST(royal_counts)
{
    check_file("royal-perft.epd", 5000000);
}

/* From the Chess Programming Wiki's perft results. */
TEST(orthodox_counts)
{
    static const struct {
        const char *fen;
        unsigned depth;
        uint64_t count;
    } cases[] = {
        {NULL, 0, 1},
        {NULL, 5, 4865609},
        {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4085603},
        {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674624},
        {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422333},
        {"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2103487},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        amz_game *game = new_game("chess", cases[i].fen);
        assert_int_equal(perft(game, cases[i].depth), cases[i].count);
        amz_game_free(game);
    }
}

static void check_stopped(const amz_game *game, unsigned depth, amz_limits *limits,
                          amz_reason reason)
{
    amz_error error;
    uint64_t count = 7;
    assert_int_equal(amz_game_perft(game, depth, limits, &count, &error), AMZ_ERROR_STOPPED);
    assert_int_equal(error.reason, reason);
    assert_int_equal(count, 7);
}

TEST(each_limit_ends_an_endless_count)
{
    /* On the last board every game is over before the depth is reached, so no leaf is counted. */
    static const char *const games[][2] = {
        {"amazons", NULL}, {"chess", NULL}, {NULL, "1q1q1/5/5/5/1Q1Q1"}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        amz_game *game = new_game(games[i][0], games[i][1]);
        amz_limits *limits = amz_limits_new();
        amz_limits_stop(limits);
        check_stopped(game, AMZ_MAX_PERFT_DEPTH, limits, AMZ_REASON_STOP_REQUESTED);
        amz_limits_resume(limits);
        assert_int_equal(amz_limits_set_seconds(limits, 0.01), AMZ_OK);
        check_stopped(game, AMZ_MAX_PERFT_DEPTH, limits, AMZ_REASON_TIME_LIMIT);
        assert_int_equal(amz_limits_set_seconds(limits, 0), AMZ_OK);
        assert_int_equal(amz_limits_set_nodes(limits, 100000), AMZ_OK);
        check_stopped(game, AMZ_MAX_PERFT_DEPTH, limits, AMZ_REASON_NODE_LIMIT);
        uint64_t count;
        assert_int_equal(amz_game_perft(game, 1, limits, &count, NULL), AMZ_OK);
        amz_limits_free(limits);
        amz_game_free(game);
    }
}

TEST(a_node_limit_ends_a_count_that_reaches_no_leaf)
{
    amz_game *game = new_game("amazons-6x6", NULL);
    amz_limits *limits = amz_limits_new();
    amz_limits_set_nodes(limits, 1000);
    for (unsigned depth = 3; depth <= AMZ_MAX_PERFT_DEPTH; depth++)
        check_stopped(game, depth, limits, AMZ_REASON_NODE_LIMIT);
    amz_limits_free(limits);
    amz_game_free(game);
}

TEST(a_count_needs_no_more_nodes_than_it_has_leaves)
{
    /* In each tree some games end early. The last board fills up, so that all of them do. */
    static const struct {
        const char *fen;
        unsigned depth;
    } cases[] = {{"6k1/8/8/4A3/8/8/8/K7 w", 4}, {"q2/3/2Q", 6}, {"q1/2/1Q", 5}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        amz_game *game = new_game(NULL, cases[i].fen);
        amz_limits *limits = amz_limits_new();
        uint64_t leaves = perft(game, cases[i].depth), count;
        amz_limits_set_nodes(limits, leaves ? leaves : 1);
        assert_int_equal(amz_game_perft(game, cases[i].depth, limits, &count, NULL), AMZ_OK);
        assert_int_equal(count, leaves);
        amz_limits_free(limits);
        amz_game_free(game);
    }
}

TEST(an_absurd_depth_is_refused)
{
    amz_game *game = new_game(NULL, NULL);
    uint64_t count;
    assert_int_equal(amz_game_perft(game, AMZ_MAX_PERFT_DEPTH + 1, NULL, &count, NULL),
                     AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_game_perft(game, (unsigned)-1, NULL, &count, NULL), AMZ_ERROR_ARGUMENT);
    amz_game_free(game);
}
