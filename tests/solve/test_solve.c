/* SPDX-License-Identifier: MIT */
/* Filling and solving, against exhaustive search on small boards and against tables of answers. */
#include "support/minimax.h"

/* Plays the line, and returns its length. */
static size_t check_line(const amz_game *game, amz_side side, const amz_filling *filling)
{
    amz_move line[AMZ_MAX_SQUARES];
    size_t length = amz_filling_line(filling, line, COUNT_OF(line));
    amz_game *copy = amz_game_clone(game);
    for (size_t i = 0; i < length; i++) {
        if (amz_game_side_to_move(copy) != side)
            amz_game_pass(copy, NULL);
        assert_int_equal(amz_game_apply(copy, line[i], NULL), AMZ_OK);
    }
    amz_game_free(copy);
    assert_true(length <= amz_filling_at_most(filling));
    assert_int_equal(length < amz_filling_at_most(filling),
                     amz_filling_stopped(filling) != AMZ_REASON_NONE);
    return length;
}

static size_t exact_filling(const amz_game *game, amz_side side, amz_limits *limits)
{
    amz_filling *filling = amz_game_fill(game, side, limits, NULL);
    size_t length = check_line(game, side, filling);
    assert_int_equal(amz_filling_stopped(filling), AMZ_REASON_NONE);
    amz_filling_free(filling);
    return length;
}

TEST(filling_agrees_with_exhaustive_search)
{
    uint64_t seed = 1;
    size_t defective = 0;
    for (int round = 0; round < (deep() ? 50000 : 700); round++) {
        naive_position position = small_position(&seed, 3 + round % 5);
        amz_game *game = game_of(&position);
        amz_limits *limits = limits_for(round);
        size_t moves = exact_filling(game, amz_game_side_to_move(game), limits);
        CHECK(moves == (size_t)most_moves_alone(position), "%s", fen_of(game));
        defective += moves < (size_t)(3 + round % 5);
        amz_limits_free(limits);
        amz_game_free(game);
    }
    assert_true(defective > 100);
}

TEST(solving_agrees_with_minimax)
{
    uint64_t seed = 2;
    for (int round = 0; round < (deep() ? 100000 : 500); round++) {
        naive_position position = small_position(&seed, 2 + round % (deep() ? 8 : 7));
        amz_game *game = game_of(&position);
        amz_limits *limits = limits_for(round);
        amz_solution *solution = amz_game_solve(game, limits, NULL);
        bool wins = wins_by_minimax(position, 0);
        CHECK(amz_solution_result(solution) ==
                  (wins == position.white_to_move ? AMZ_WHITE_WINS : AMZ_BLACK_WINS),
              "%s", fen_of(game));
        amz_move move = amz_solution_move(solution);
        assert_true(wins ? amz_game_is_legal(game, move) : move == AMZ_MOVE_NONE);
        if (wins) {
            naive_amazons_play(&position, move);
            CHECK(!wins_by_minimax(position, 0), "%06x in %s", (unsigned)move, fen_of(game));
        }
        amz_solution_free(solution);
        amz_limits_free(limits);
        amz_game_free(game);
    }
}

TEST(known_fillings)
{
    FILE *file = open_data("fill.tsv");
    row line;
    size_t rows = 0;
    for (read_row(file, '\t', &line); read_row(file, '\t', &line); rows++) {
        amz_game *game = new_game("amazons", line.fields[0]);
        CHECK(exact_filling(game, AMZ_WHITE, NULL) == strtoul(line.fields[1], NULL, 10), "%s",
              line.fields[0]);
        amz_game_free(game);
    }
    assert_int_equal(rows, 100);
}

static void check_winner(const char *fen, char winner)
{
    amz_game *game = new_game("amazons", fen);
    amz_solution *solution = amz_game_solve(game, NULL, NULL);
    CHECK(amz_solution_result(solution) == (winner == 'w' ? AMZ_WHITE_WINS : AMZ_BLACK_WINS), "%s",
          fen);
    amz_solution_free(solution);
    amz_game_free(game);
}

static size_t check_winners(FILE *file)
{
    row line;
    size_t rows = 0;
    for (read_row(file, '\t', &line); read_row(file, '\t', &line); rows++)
        check_winner(line.fields[0], *line.fields[1]);
    return rows;
}

TEST(known_winners)
{
    assert_int_equal(check_winners(open_data("solved-games.tsv")), 67);
    check_winner("1qq1/q2q/Q2Q/1QQ1", 'b');
    check_winner("1q1q1/q3q/Q3Q/1Q1Q1", 'w');
    check_winner("1q1q1/q3q/5/Q3Q/1Q1Q1", 'w');
}

TEST(the_positions_of_mcgs_have_their_published_winners)
{
    const char *published = find_record("solved-mcgs.tsv");
    if (!published) {
        print_message("The real records are not here.\n");
        skip();
    }
    assert_true(check_winners(fopen(published, "rb")) > 100);
}

TEST(a_split_board_has_a_margin)
{
    /* White has three squares but two moves: she cannot go both ways and leave the middle open. */
    amz_game *game = new_game(NULL, "*1*****/*Q1*q2/1*****1 b");
    amz_solution *solution = amz_game_solve(game, NULL, NULL);
    int white = most_moves_alone(naive_from_fen("*1*****/*Q1*q2/1*****1 w - - 0 1", false));
    assert_int_equal(amz_solution_at_least(solution, AMZ_WHITE), white);
    assert_int_equal(amz_solution_at_most(solution, AMZ_WHITE), white);
    assert_int_equal(amz_solution_at_least(solution, AMZ_BLACK), 3);
    assert_int_equal(amz_solution_margin(solution), 3 - white);
    amz_solution_free(solution);

    amz_game_set_fen(game, "Q3q", NULL);
    solution = amz_game_solve(game, NULL, NULL);
    assert_int_equal(amz_solution_margin(solution), -1);
    amz_solution_free(solution);
    amz_game_free(game);
}

/* With any budget, what is claimed is true, and what is left open says why. */
TEST(a_search_that_runs_out_claims_only_what_it_proved)
{
    FILE *fillings = open_data("fill.tsv"), *games = open_data("solved-games.tsv");
    amz_limits *limits = amz_limits_new();
    uint64_t seed = 3;
    size_t stopped = 0;
    row line;
    for (read_row(fillings, '\t', &line); read_row(fillings, '\t', &line);) {
        amz_game *game = new_game("amazons", line.fields[0]);
        amz_limits_set_nodes(limits, 1 + draw(&seed, 60));
        amz_filling *filling = amz_game_fill(game, AMZ_WHITE, limits, NULL);
        assert_in_range(strtoul(line.fields[1], NULL, 10), check_line(game, AMZ_WHITE, filling),
                        amz_filling_at_most(filling));
        stopped += amz_filling_stopped(filling) == AMZ_REASON_NODE_LIMIT;
        amz_filling_free(filling);
        amz_game_free(game);
    }
    for (read_row(games, '\t', &line); read_row(games, '\t', &line);)
        for (uint64_t nodes = 1; nodes < 20000; nodes += 1 + draw(&seed, (uint32_t)nodes)) {
            amz_game *game = new_game("amazons", line.fields[0]);
            amz_limits_set_nodes(limits, nodes);
            amz_solution *solution = amz_game_solve(game, limits, NULL);
            amz_result result = amz_solution_result(solution);
            assert_true(result
                            ? result == (*line.fields[1] == 'w' ? AMZ_WHITE_WINS : AMZ_BLACK_WINS)
                            : amz_solution_stopped(solution) == AMZ_REASON_NODE_LIMIT);
            stopped += result == AMZ_ONGOING;
            amz_solution_free(solution);
            amz_game_free(game);
        }
    assert_true(stopped > 100);
    amz_limits_free(limits);
}

TEST(the_opening_is_stopped_and_chess_is_refused)
{
    amz_game *game = new_game(NULL, NULL), *chess = new_game("chess", NULL);
    amz_limits *limits = amz_limits_new();
    amz_limits_set_seconds(limits, 0.02);
    amz_solution *solution = amz_game_solve(game, limits, NULL);
    assert_int_equal(amz_solution_result(solution), AMZ_ONGOING);
    assert_int_equal(amz_solution_stopped(solution), AMZ_REASON_TIME_LIMIT);
    assert_int_equal(amz_solution_at_most(solution, AMZ_BLACK), 92);
    assert_int_equal(exact_filling(game, AMZ_BLACK, NULL), 92);

    amz_error error;
    assert_null(amz_game_solve(chess, NULL, &error));
    assert_int_equal(error.status, AMZ_ERROR_VARIANT);
    assert_null(amz_game_fill(chess, AMZ_WHITE, NULL, NULL));
    assert_null(amz_game_fill(game, (amz_side)2, NULL, NULL));
    assert_null(amz_game_solve(NULL, NULL, NULL));
    amz_solution_free(solution);
    amz_limits_free(limits);
    amz_game_free(game);
    amz_game_free(chess);
}
