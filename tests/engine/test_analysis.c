/* SPDX-License-Identifier: MIT */
/* Several lines, chosen moves, exact lengths of Amazons endings, chances, and the table's setting.
 */
#include "support/minimax.h"

#include <limits.h>

enum {
    MAX_PLIES = 100
};

static amz_engine *engine;

static size_t analyze(const amz_game *game, size_t lines, const amz_move *moves, size_t count,
                      uint64_t nodes)
{
    amz_limits *limits = amz_limits_new();
    engine = engine ? engine : amz_engine_new(1 << 20, NULL);
    amz_limits_set_nodes(limits, nodes);
    size_t found = amz_engine_analyze(engine, game, lines, moves, count, limits, NULL);
    amz_limits_free(limits);
    return found;
}

static amz_move first_of_line(size_t index)
{
    amz_move move = AMZ_MOVE_NONE;
    amz_engine_nth_line(engine, index, &move, 1);
    return move;
}

static void check_lines(const amz_game *game, size_t count)
{
    assert_int_equal(amz_engine_line_count(engine), count);
    for (size_t i = 0; i < count; i++) {
        amz_move moves[MAX_PLIES];
        size_t length = amz_engine_nth_line(engine, i, moves, MAX_PLIES);
        amz_game *copy = amz_game_clone(game);
        assert_true(length > 0);
        for (size_t ply = 0; ply < length; ply++)
            assert_int_equal(amz_game_apply(copy, moves[ply], NULL), AMZ_OK);
        amz_game_free(copy);
        assert_true(i == 0 ||
                    amz_engine_nth_score(engine, i) <= amz_engine_nth_score(engine, i - 1));
        for (size_t earlier = 0; earlier < i; earlier++)
            assert_int_not_equal(first_of_line(earlier), moves[0]);
    }
    assert_int_equal(amz_engine_nth_line(engine, count, NULL, 0), 0);
}

TEST(lines_are_legal_distinct_and_sorted_at_any_level_and_limit)
{
    static const char *const variants[] = {"amazons-6x6", "amazons-8x8", "royal-amazon-chess"};
    uint64_t seed = 1;
    for (size_t i = 0; i < 2 * COUNT_OF(variants); i++) {
        amz_game *game = new_game(variants[i % COUNT_OF(variants)], NULL);
        for (int ply = 0; ply < 60 && amz_game_result(game, NULL) == AMZ_ONGOING; ply++) {
            size_t legal = amz_game_count_moves(game), lines = 2 + draw(&seed, 60);
            size_t found = analyze(game, lines, NULL, 0, 1ULL << draw(&seed, 15));
            assert_int_equal(found, lines < legal ? lines : legal);
            check_lines(game, found);
            amz_engine_set_level(engine, draw(&seed, 2) ? 1 + draw(&seed, 9) : AMZ_MAX_LEVEL);
            amz_game_apply(game, amz_game_random_move(game, &seed), NULL);
        }
        amz_game_free(game);
    }
    amz_engine_set_level(engine, AMZ_MAX_LEVEL);
}

TEST(a_move_that_stops_a_mate_ranks_above_those_that_do_not)
{
    amz_game *game = new_game("chess", "7k/8/2r5/1n6/3N4/8/PP5P/K7 w");
    amz_move moves[] = {amz_move_parse(game, "h3", NULL), amz_move_parse(game, "Nxb5", NULL),
                        amz_move_parse(game, "h3", NULL), amz_move_parse(game, "Nxc6", NULL)};
    assert_int_equal(analyze(game, 9, moves, COUNT_OF(moves), 20000), 3);
    /* The rook mates on c1 unless it is taken. */
    assert_string_equal(text_of(game, first_of_line(0), AMZ_NOTATION_STANDARD), "Nxc6");
    assert_int_equal(amz_engine_nth_score(engine, 1), 2 - AMZ_SCORE_WIN);
    assert_int_equal(amz_engine_nth_score(engine, 2), 2 - AMZ_SCORE_WIN);
    amz_game_free(game);
}

TEST(only_the_given_moves_are_searched)
{
    uint64_t seed = 2;
    for (int i = 0; i < 20; i++) {
        amz_game *game = new_game(i % 2 ? "amazons" : "royal-amazon-chess", NULL);
        amz_move moves[] = {amz_game_random_move(game, &seed), amz_game_random_move(game, &seed)};
        assert_int_equal(analyze(game, 1, moves, 2, 5000), 1);
        assert_true(first_of_line(0) == moves[0] || first_of_line(0) == moves[1]);
        assert_true(amz_engine_depth(engine) > 1);
        amz_game_free(game);
    }
}

TEST(a_refused_analysis_keeps_the_last_answer)
{
    amz_game *game = new_game("chess", NULL);
    amz_move blocked = amz_move_pack(square_named("a1"), square_named("a4"), 0);
    amz_error error;
    assert_int_equal(analyze(game, 2, NULL, 0, 100), 2);
    assert_int_equal(amz_engine_analyze(engine, game, 1, &blocked, 1, NULL, &error), 0);
    assert_int_equal(error.status, AMZ_ERROR_ILLEGAL_MOVE);
    assert_int_equal(amz_engine_analyze(engine, game, 1, &blocked, 0, NULL, &error), 0);
    assert_int_equal(error.status, AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_engine_analyze(engine, game, 0, NULL, 0, NULL, &error), 0);
    assert_int_equal(error.status, AMZ_ERROR_ARGUMENT);
    check_lines(game, 2);
    amz_game_free(game);
}

/* The true score, by plain minimax with a memo. */
static int minimax(amz_game *game)
{
    static struct {
        uint64_t hash;
        int score;
    } memo[1 << 20];
    uint64_t hash = amz_game_hash(game);
    if (memo[hash % COUNT_OF(memo)].hash == hash)
        return memo[hash % COUNT_OF(memo)].score;
    amz_move moves[MOST_SMALL_MOVES];
    size_t count = amz_game_legal_moves(game, moves, MOST_SMALL_MOVES);
    int best = -AMZ_SCORE_WIN;
    for (size_t i = 0; i < count; i++) {
        amz_game_apply_unchecked(game, moves[i]);
        int theirs = minimax(game), score = theirs < 0 ? -theirs - 1 : -theirs + 1;
        amz_game_undo(game);
        best = score > best ? score : best;
    }
    memo[hash % COUNT_OF(memo)].hash = hash;
    return memo[hash % COUNT_OF(memo)].score = best;
}

/* Returns whether the line claims to be exact. */
static bool check_against_minimax(amz_game *game, size_t index)
{
    amz_game_apply(game, first_of_line(index), NULL);
    int theirs = minimax(game), truth = theirs < 0 ? -theirs - 1 : -theirs + 1;
    amz_game_undo(game);
    int score = amz_engine_nth_score(engine, index);
    bool is_exact = abs(score) > AMZ_SCORE_DECIDED && !amz_engine_nth_is_bound(engine, index);
    if (is_exact)
        CHECK(score == truth, "%s: %d, not %d", fen_of(game), score, truth);
    else if (abs(score) > AMZ_SCORE_DECIDED)
        CHECK(truth > 0 ? score > 0 && score <= truth : score < 0 && score >= truth,
              "%s: %d does not bound %d", fen_of(game), score, truth);
    return is_exact;
}

static void set_small_ending(amz_game *game, uint64_t *seed)
{
    for (;;) {
        uint8_t pieces[20];
        memset(pieces, AMZ_ARROW, sizeof pieces);
        for (int i = 0; i < 9; i++)
            pieces[draw(seed, sizeof pieces)] = AMZ_EMPTY;
        for (int i = 0, count = 2 + (int)draw(seed, 3); i < count; i++)
            pieces[draw(seed, sizeof pieces)] = i % 2 ? AMZ_BLACK_AMAZON : AMZ_WHITE_AMAZON;
        if (amz_game_set_board(game, pieces, 5, 4, (amz_side)draw(seed, 2), NULL) == AMZ_OK &&
            amz_game_result(game, NULL) == AMZ_ONGOING)
            return;
    }
}

TEST(the_length_of_an_ending_is_exact_or_marked_as_a_bound)
{
    amz_game *game = new_game("amazons", "x......o");
    analyze(game, 1, NULL, 0, 10000);
    assert_int_equal(amz_engine_score(engine), AMZ_SCORE_WIN - 1);

    uint64_t seed = 3;
    int count = deep() ? 20000 : 100, exact = 0;
    for (int i = 0; i < count; i++) {
        set_small_ending(game, &seed);
        analyze(game, 1, NULL, 0, 1000000);
        if (check_against_minimax(game, 0)) {
            assert_int_equal(amz_engine_score(engine), minimax(game));
            exact++;
        }
        /* With few nodes, many lengths stay bounds. */
        size_t lines = analyze(game, i % 3 + 1, NULL, 0, 1ULL << (5 + draw(&seed, 12)));
        for (size_t line = 0; line < lines; line++)
            check_against_minimax(game, line);
    }
    assert_true(exact > count * 95 / 100);
    amz_game_free(game);
}

static void check_lengths(amz_game *game, size_t wanted, uint64_t nodes)
{
    size_t lines = analyze(game, wanted, NULL, 0, nodes);
    check_lines(game, lines);
    for (size_t line = 1; line < lines; line++)
        check_against_minimax(game, line);
    if (check_against_minimax(game, 0))
        CHECK(amz_engine_score(engine) == minimax(game), "%s: another move does better than %d",
              fen_of(game), amz_engine_score(engine));
}

TEST(an_exact_first_line_has_the_positions_length_at_any_limit)
{
    /* In these, a limit can fall between measuring one move and measuring a better one. */
    amz_game *game = new_game("amazons", "2Q/3/1qq w");
    for (uint64_t nodes = 1000; nodes <= 20000; nodes += 1000)
        check_lengths(game, 2, nodes);
    amz_game_set_fen(game, "2**1/***Q*/*1*2/**1q* w", NULL);
    for (uint64_t nodes = 10; nodes <= 500; nodes += 10)
        check_lengths(game, 2, nodes);

    uint64_t seed = 4;
    for (int i = 0; i < (deep() ? 2000 : 60); i++) {
        set_small_ending(game, &seed);
        for (uint64_t nodes = 50; nodes < 300000; nodes += nodes / 2)
            check_lengths(game, 1 + draw(&seed, 4), nodes);
    }
    amz_game_free(game);
}

/* A move keeps a lead of n if it wins with 1 - n spare moves. */
static int lead_kept_by(naive_position position, amz_move move)
{
    int lead = 0;
    while (move_wins_by_minimax(position, -lead, move))
        lead++;
    while (!move_wins_by_minimax(position, 1 - lead, move))
        lead--;
    return lead;
}

static size_t count_moves_keeping_more(naive_position position, int lead)
{
    uint32_t moves[MOST_SMALL_MOVES];
    size_t count = naive_amazons_moves(&position, moves), better = 0;
    for (size_t i = 0; i < count; i++)
        better += move_wins_by_minimax(position, -lead, moves[i]);
    return better;
}

TEST(proved_moves_are_ranked_by_lead)
{
    uint64_t seed = 5;
    for (int i = 0; i < (deep() ? 3000 : 150); i++) {
        naive_position position = small_position(&seed, 3 + i % 5);
        amz_game *game = game_of(&position);
        size_t lines = analyze(game, 2 + draw(&seed, 8), NULL, 0, 1000000);
        for (size_t line = 0; line < lines; line++) {
            int lead = lead_kept_by(position, first_of_line(line));
            CHECK(count_moves_keeping_more(position, lead) <= line, "%s: line %zu keeps only %d",
                  fen_of(game), line, lead);
        }
        amz_game_free(game);
    }
}

TEST(a_chance_rises_with_the_score_and_both_sides_add_up)
{
    for (int i = 0; i < 2; i++) {
        amz_game *game = new_game(i ? "amazons" : "royal-amazon-chess", NULL);
        assert_true(amz_game_win_chance(game, 0) == 0.5);
        assert_true(amz_game_win_chance(game, AMZ_SCORE_WIN - 9) == 1);
        for (int score = 1; score < AMZ_SCORE_WIN; score += 7) {
            double chance = amz_game_win_chance(game, score);
            double sum = chance + amz_game_win_chance(game, -score);
            assert_true(chance >= amz_game_win_chance(game, score - 1) && chance <= 1);
            assert_true(chance > 0.5 && sum > 0.999999 && sum < 1.000001);
            assert_true(score > AMZ_SCORE_DECIDED ? chance == 1 : chance <= 0.99);
        }
        amz_game_free(game);
    }
}

TEST(a_score_gives_the_plies_and_the_winners_moves)
{
    static const struct {
        int score, plies, moves;
    } cases[] = {
        {0, 0, 0},        {31000, 0, 0},    {-31000, 0, 0},    {31999, 1, 1},   {31995, 5, 3},
        {-31998, -2, -1}, {-31994, -6, -3}, {31001, 999, 500}, {INT_MAX, 1, 1}, {INT_MIN, -1, -1},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(amz_score_plies(cases[i].score), cases[i].plies);
        assert_int_equal(amz_score_moves(cases[i].score), cases[i].moves);
    }
}

/* How many nodes it takes to search the start to a depth for the second time, in thousandths. */
static uint64_t cost_of_repeating(const char *variant, amz_table_use use, double seconds)
{
    amz_game *game = new_game(variant, NULL);
    amz_engine *fresh = amz_engine_new(1 << 20, NULL);
    amz_limits *limits = amz_limits_new();
    amz_engine_set_table_use(fresh, use);
    amz_limits_set_depth(limits, 5);
    amz_limits_set_seconds(limits, seconds);
    amz_engine_search(fresh, game, limits, NULL);
    uint64_t first = amz_engine_nodes(fresh);
    amz_engine_search(fresh, game, limits, NULL);
    uint64_t cost = 1000 * amz_engine_nodes(fresh) / first;
    amz_limits_free(limits);
    amz_engine_free(fresh);
    amz_game_free(game);
    return cost;
}

TEST(the_setting_decides_whether_the_table_is_kept)
{
    const double ample = 1000;
    for (int i = 0; i < 2; i++) {
        const char *variant = i ? "amazons-8x8" : "royal-amazon-chess";
        assert_int_equal(cost_of_repeating(variant, AMZ_TABLE_KEEP_IF_TIMED, 0), 1000);
        assert_int_equal(cost_of_repeating(variant, AMZ_TABLE_CLEAR, ample), 1000);
        assert_true(cost_of_repeating(variant, AMZ_TABLE_KEEP_IF_TIMED, ample) < 900);
        assert_true(cost_of_repeating(variant, AMZ_TABLE_KEEP, 0) < 900);
    }
}

/* Without the clock, none of these searches would end. */
TEST(a_clock_ends_a_search)
{
    amz_limits *limits = amz_limits_new();
    amz_game *game = new_game("amazons", NULL);
    analyze(game, 1, NULL, 0, 1);
    assert_int_equal(amz_limits_set_clock(limits, 0.1, -1, 0), AMZ_ERROR_ARGUMENT);
    amz_limits_set_clock(limits, 0.01, 1e9, 1);
    assert_true(amz_game_is_legal(game, amz_engine_search(engine, game, limits, NULL)));
    amz_game_free(game);

    game = new_game("chess", "rnbqkbnr/ppppp1pp/8/5p1Q/4P3/8/PPPP1PPP/RNB1KBNR b");
    amz_limits_set_clock(limits, 1e9, 0, 0);
    amz_move forced = amz_engine_search(engine, game, limits, NULL);
    assert_string_equal(text_of(game, forced, AMZ_NOTATION_STANDARD), "g6");
    assert_int_equal(amz_engine_depth(engine), 1);
    amz_game_free(game);
    amz_limits_free(limits);
}
