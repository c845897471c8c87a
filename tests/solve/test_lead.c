/* SPDX-License-Identifier: MIT */
/* Leads and winning moves, against minimax and the published counts. */
#include "support/minimax.h"

static int lead_after(naive_position position, uint32_t move)
{
    naive_amazons_play(&position, move);
    return lead_by_minimax(position);
}

static void check_best_move(const naive_position *position, const amz_game *game, amz_move best)
{
    uint32_t moves[MOST_SMALL_MOVES];
    size_t count = naive_amazons_moves(position, moves);
    assert_true(count > 0 ? amz_game_is_legal(game, best) : best == AMZ_MOVE_NONE);
    if (count == 0)
        return;
    int left = lead_after(*position, best);
    for (size_t i = 0; i < count; i++) /* none leaves the opponent less */
        CHECK(!move_wins_by_minimax(*position, left - 1, moves[i]), "%06x in %s", (unsigned)best,
              fen_of(game));
}

static void check_winning_moves(const naive_position *position, const amz_game *game,
                                amz_limits *limits)
{
    amz_move legal[MOST_SMALL_MOVES], winning[MOST_SMALL_MOVES];
    size_t count, matched = 0;
    assert_int_equal(amz_game_winning_moves(game, limits, winning, COUNT_OF(winning), &count, NULL),
                     AMZ_OK);
    size_t legal_count = amz_game_legal_moves(game, legal, COUNT_OF(legal));
    for (size_t i = 0; i < legal_count; i++)
        if (move_wins_by_minimax(*position, 0, legal[i]))
            CHECK(matched < count && winning[matched++] == legal[i], "%s", fen_of(game));
    CHECK(matched == count, "%s", fen_of(game));
}

TEST(leads_and_winning_moves_agree_with_minimax)
{
    uint64_t seed = 4;
    int zugzwangs = 0;
    for (int round = 0; round < (deep() ? 20000 : 2000); round++) {
        naive_position position = small_position(&seed, 2 + round % (deep() ? 6 : 5));
        amz_game *game = game_of(&position);
        amz_limits *limits = limits_for(round);
        int at_least, at_most, lead = lead_by_minimax(position);
        amz_move best;
        assert_int_equal(amz_game_lead(game, limits, &at_least, &at_most, &best, NULL), AMZ_OK);
        CHECK(at_least == lead && at_most == lead, "%s", fen_of(game));
        check_best_move(&position, game, best);
        check_winning_moves(&position, game, limits);
        zugzwangs += best && lead_after(position, best) > 1 - lead;
        amz_limits_free(limits);
        amz_game_free(game);
    }
    assert_true(zugzwangs > 0);
}

static void check_count(const char *fen, size_t expected, unsigned threads)
{
    amz_game *game = new_game("amazons", fen);
    amz_limits *limits = amz_limits_new();
    amz_limits_set_threads(limits, threads);
    size_t count;
    assert_int_equal(amz_game_winning_moves(game, limits, NULL, 0, &count, NULL), AMZ_OK);
    CHECK(count == expected, "%zu in %s", count, fen);
    amz_limits_free(limits);
    amz_game_free(game);
}

/* From the exhaustive tables of jh85/smallgames. */
TEST(the_small_starts_have_their_published_winning_moves)
{
    check_count("1qq1/q2q/Q2Q/1QQ1", 0, 1);
    check_count("1q1q1/q3q/Q3Q/1Q1Q1", 2, 1);
    if (!deep())
        return;
    check_count("1qq1/q2q/4/Q2Q/1QQ1", 0, 1);
    check_count("1qq1/q2q/4/4/Q2Q/1QQ1", 14, 2);
    check_count("1q1q1/q3q/5/Q3Q/1Q1Q1", 84, 2);
}

TEST(a_limit_leaves_true_bounds_and_true_wins)
{
    uint64_t seed = 5;
    int open_leads = 0, short_lists = 0;
    amz_limits *limits = amz_limits_new();
    for (int round = 0; round < 300; round++) {
        naive_position position = small_position(&seed, 6);
        amz_game *game = game_of(&position);
        amz_limits_set_nodes(limits, 1 + draw(&seed, 100));
        int at_least, at_most, lead = lead_by_minimax(position);
        assert_int_equal(amz_game_lead(game, limits, &at_least, &at_most, NULL, NULL), AMZ_OK);
        CHECK(at_least <= lead && lead <= at_most, "%s", fen_of(game));
        open_leads += at_least < at_most;

        amz_move moves[MOST_SMALL_MOVES];
        size_t count;
        amz_status status =
            amz_game_winning_moves(game, limits, moves, COUNT_OF(moves), &count, NULL);
        for (size_t i = 0; i < count; i++)
            CHECK(move_wins_by_minimax(position, 0, moves[i]), "%s", fen_of(game));
        if (status == AMZ_OK)
            check_winning_moves(&position, game, limits);
        short_lists += status == AMZ_ERROR_STOPPED && count > 0;
        amz_game_free(game);
    }
    assert_true(open_leads > 20 && short_lists > 5);
    amz_limits_free(limits);
}

TEST(the_engine_keeps_the_lead_or_loses_by_the_least)
{
    uint64_t seed = 6;
    amz_engine *engine = amz_engine_new(0, NULL);
    amz_limits *limits = amz_limits_new();
    amz_limits_set_nodes(limits, 200000);
    naive_position position = naive_from_fen("*1Q*1/4*/1q*2 w - - 0 1", false);
    for (int round = 0; round < 300; round++) {
        amz_game *game = game_of(&position);
        check_best_move(&position, game, amz_engine_search(engine, game, limits, NULL));
        amz_game_free(game);
        position = small_position(&seed, 3 + round % 4);
    }
    amz_limits_free(limits);
    amz_engine_free(engine);
}

typedef struct listener {
    amz_limits *limits;
    uint64_t nodes;
    size_t open_moves;
} listener;

static int stop_at_first_report(void *context, uint64_t nodes, size_t open_moves)
{
    listener *heard = context;
    *heard = (listener){heard->limits, nodes, open_moves};
    return 0;
}

TEST(a_long_proof_reports_its_progress)
{
    amz_game *game = new_game(NULL, "1q2q1/q4q/Q4Q/1Q2Q1");
    listener heard = {amz_limits_new(), 0, 0};
    assert_int_equal(amz_limits_set_progress(heard.limits, stop_at_first_report, &heard), AMZ_OK);
    amz_solution *solution = amz_game_solve(game, heard.limits, NULL);
    assert_int_equal(amz_solution_stopped(solution), AMZ_REASON_STOP_REQUESTED);
    assert_true(heard.nodes > 0);
    assert_in_range(heard.open_moves, 1, 256 / 2); /* a move and its mirror image count once */
    amz_solution_free(solution);
    amz_limits_free(heard.limits);
    amz_game_free(game);
}

/* The first is proved to the end, and the second is stopped. */
TEST(threads_prove_the_same_winner)
{
    amz_game *game = new_game(NULL, "1qq1/q2q/4/Q2Q/1QQ1"), *start = new_game(NULL, NULL);
    amz_limits *limits = amz_limits_new();
    assert_int_equal(amz_limits_set_threads(limits, 3), AMZ_OK);
    amz_limits_set_memory(limits, 16 << 20);
    amz_solution *solution = amz_game_solve(game, limits, NULL);
    assert_int_equal(amz_solution_result(solution), AMZ_BLACK_WINS);
    amz_solution_free(solution);

    amz_limits_set_nodes(limits, 600000);
    solution = amz_game_solve(start, limits, NULL);
    assert_int_equal(amz_solution_result(solution), AMZ_ONGOING);
    assert_int_equal(amz_solution_stopped(solution), AMZ_REASON_NODE_LIMIT);
    amz_solution_free(solution);
    amz_limits_free(limits);
    amz_game_free(game);
    amz_game_free(start);
}

static int lead_by_threads(const amz_game *game, unsigned threads, size_t memory)
{
    amz_limits *limits = amz_limits_new();
    amz_limits_set_threads(limits, threads);
    amz_limits_set_memory(limits, memory);
    int at_least, at_most;
    assert_int_equal(amz_game_lead(game, limits, &at_least, &at_most, NULL, NULL), AMZ_OK);
    assert_int_equal(at_least, at_most);
    amz_limits_free(limits);
    return at_least;
}

/* These are large enough to be shared out, and in the least memory they fill the tree. */
TEST(threads_prove_the_lead_that_one_does)
{
    uint64_t seed = 5;
    for (unsigned round = 0; round < (deep() ? 1000 : 40); round++) {
        amz_game *game = new_game("amazons-6x6", NULL);
        for (int ply = 0; ply < 13; ply++)
            amz_game_apply(game, amz_game_random_move(game, &seed), NULL);
        size_t memory = round % 2 ? 1 << 16 : 1 << 24;
        CHECK(lead_by_threads(game, 2 + round % 3, memory) == lead_by_threads(game, 1, 1 << 24),
              "%s", fen_of(game));
        amz_game_free(game);
    }
}

TEST(bad_arguments_are_refused)
{
    amz_game *game = new_game(NULL, "Q1q"), *chess = new_game("chess", NULL);
    amz_limits *limits = amz_limits_new();
    int bound = 7;
    size_t count = 7;
    assert_int_equal(amz_game_lead(chess, NULL, &bound, &bound, NULL, NULL), AMZ_ERROR_VARIANT);
    assert_int_equal(amz_game_lead(game, NULL, &bound, NULL, NULL, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_game_winning_moves(chess, NULL, NULL, 0, &count, NULL), AMZ_ERROR_VARIANT);
    assert_int_equal(amz_game_winning_moves(game, NULL, NULL, 1, &count, NULL), AMZ_ERROR_ARGUMENT);
    assert_true(bound == 7 && count == 7);
    assert_int_equal(amz_limits_set_threads(limits, 0), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_limits_set_threads(limits, AMZ_MAX_THREADS + 1), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_limits_set_progress(NULL, NULL, NULL), AMZ_ERROR_ARGUMENT);
    amz_limits_free(limits);
    amz_game_free(game);
    amz_game_free(chess);
}
