/* SPDX-License-Identifier: MIT */
#include "support/minimax.h"
#include "support/records.h"

#include <math.h>

#define CHESS      "[Variant \"chess\"] "
#define FOOLS_MATE CHESS "1. f3 e5 2. g4 Qh4# 0-1"

/* White has three squares and Black two, but after 1. a1-b1/c1 White has only a1 left. */
#define WASTEFUL "[FEN \"q2*/****/Q3 w\"] 1. a1-b1/c1 "

/* The review lasts until the next is made. */
static const amz_review *review_with(const amz_record *record, uint64_t nodes)
{
    static amz_review *last;
    amz_error error;
    amz_engine *engine = amz_engine_new(1 << 20, NULL);
    amz_limits *limits = amz_limits_new();
    amz_limits_set_nodes(limits, nodes);
    amz_review *review = amz_engine_review(engine, record, limits, NULL, NULL, &error);
    CHECK(review, "%s", error.message);
    amz_limits_free(limits);
    amz_engine_free(engine);
    amz_review_free(last);
    last = review;
    return review;
}

static const amz_review *review_of(const char *text, uint64_t nodes)
{
    amz_record *record = read_one(text);
    const amz_review *review = review_with(record, nodes);
    amz_record_free(record);
    return review;
}

static amz_node node_of(const amz_record *record, size_t turn)
{
    amz_node node = AMZ_NODE_ROOT;
    while (turn-- > 0)
        node = amz_record_child(record, node);
    return node;
}

static double evaluation_of(const amz_review *review, size_t turn, unsigned *mate)
{
    const amz_record *record = amz_review_record(review);
    return amz_record_evaluation(record, node_of(record, turn), mate);
}

static const char *summary_of(const amz_review *review)
{
    static char text[512];
    amz_review_summary(review, text, sizeof text);
    return text;
}

static void check_holds(const char *text, const char *part)
{
    CHECK(strstr(text, part), "no \"%s\" in %s", part, text);
}

static void check_record_holds(const amz_review *review, const char *part)
{
    check_holds(describe_record(amz_review_record(review)), part);
}

static size_t count_in(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

TEST(a_move_that_allows_mate_is_a_blunder)
{
    const amz_review *review = review_of(FOOLS_MATE, 10000);
    const amz_record *record = amz_review_record(review);
    assert_int_equal(amz_review_judgement(review, 3), AMZ_JUDGEMENT_BLUNDER);
    check_record_holds(review, "g4 $4 {[%eval #-1] [%review ?? loses ");
    check_record_holds(review, "Qh4# {[%eval #0]}");
    assert_int_not_equal(amz_record_sibling(record, node_of(record, 3)), AMZ_NODE_NONE);
    assert_true(amz_review_chance(review, 3) == 0 && amz_review_loss(review, 4) == 0);
    assert_true(isfinite(evaluation_of(review, 1, NULL)));
    check_holds(summary_of(review), "1 blunder; mean loss ");
    assert_null(strstr(summary_of(review), "proved"));
}

/* Two plies do not show the search the mate, so it too takes the rook. */
TEST(a_mate_that_is_seen_only_later_is_traced_to_its_move)
{
    const char *text = CHESS "[FEN \"r5k1/5ppp/8/3r4/8/1r6/2P2PPP/6K1 w\"] 1. cxb3 Rd1#";
    for (uint64_t nodes = 2; nodes < 2000; nodes *= 3) {
        const amz_review *review = review_of(text, nodes);
        assert_true(amz_review_chance(review, 1) == 0);
        assert_true(amz_review_chance(review, 0) > 0 && amz_review_loss(review, 1) > 0);
    }
}

/* With the opposition White wins, and after 1. e3 Black takes it. */
TEST(a_pawn_ending_that_is_thrown_away_is_a_draw_from_then_on)
{
    const amz_review *review =
        review_of(CHESS "[FEN \"8/8/8/4k3/8/3K4/4P3/8 w\"] 1. e3 Kd5 *", 10000);
    check_record_holds(review, "e3 $4 {[%eval 0.00]");
    assert_true(amz_review_chance(review, 0) > 0.9 && amz_review_chance(review, 1) == 0.5);
    assert_true(amz_review_chance(review, 2) == 0.5);
}

/* From a real game, in which j5-j3/i4 wins. The solver proves only that the played move loses. */
TEST(a_move_into_a_proved_loss_is_marked)
{
    const amz_review *review = review_of(
        "[FEN \"3Q*1**2/*2**q1*2/2*1**4/4****2/**1*1*2**/3*1*2qQ/******2q1/2*2*2Q1/2**Q*4/3q1*4 w "
        "- - 34 18\"] "
        "18. i3-g5/i3 i4-h3/h6 19. j5-j3/h5 i5-h4/g4 20. j3-i2/g2 *",
        200000);
    assert_true(amz_review_chance(review, 3) == 0);
    assert_int_equal(amz_review_judgement(review, 3), AMZ_JUDGEMENT_BLUNDER);
}

TEST(a_forced_move_loses_nothing)
{
    const amz_review *review = review_of(CHESS "[FEN \"7k/8/8/8/8/1r6/r7/7K w\"] 1. Kg1 Rb1#", 2);
    assert_true(amz_review_chance(review, 0) == 0 && amz_review_loss(review, 1) == 0);
}

/* After 10. c3 Black castles, and nothing stops the bishop from uncovering the rook on h8's rank.
 */
TEST(the_sample_game_is_marked_where_white_loses_the_amazon)
{
    amz_record *record;
    amz_reader *reader = amz_reader_new_path(SOURCE_ROOT "/examples/royal-sample-game.txt", NULL);
    assert_int_equal(amz_reader_next(reader, &record, NULL), AMZ_OK);
    const amz_review *review = review_with(record, 60000);
    assert_int_equal(amz_review_judgement(review, 19), AMZ_JUDGEMENT_BLUNDER);
    check_record_holds(review, " c3 $4 ");
    assert_true(amz_review_chance(review, 3) > 0.5 && amz_review_chance(review, 21) == 0);
    amz_record_free(record);
    amz_reader_free(reader);
}

TEST(an_amazons_ending_gets_its_verdict)
{
    const amz_review *review = review_of(WASTEFUL "*", 10000);
    check_record_holds(review, "{[%verdict White wins by 1]} a1-b1/c1 $4 "
                               "{[%eval #-2] [%review ?? loses 100%] "
                               /* Those that shoot at an end of the corridor. */
                               "[%winning a1-b1/a1 a1-b1/d1 a1-c1/a1 a1-c1/d1 a1-d1/a1] "
                               "[%verdict Black wins by 1]}");
    assert_string_equal(summary_of(review),
                        "White: 1 move, 0 inaccuracies, 0 mistakes, 1 blunder; mean loss 100.0%\n"
                        "Black: 0 moves, 0 inaccuracies, 0 mistakes, 0 blunders\n"
                        "Black wins by 1, proved after White's move 1\n");
}

/* Black's hall has 29 squares and White's more, so White wins in 29. A bound from the 67 empty
 * squares would be longer. */
TEST(a_bound_is_not_written_as_a_mate)
{
    const char *text = "[FEN \"q9/10/10/**********/10/10/10/Q9 w\"] 1. a1-b1/a1 *";
    unsigned bounds = 0, mates = 0;
    for (uint64_t nodes = 2; nodes < 20000; nodes += nodes / 2) {
        unsigned mate;
        const amz_review *review = review_of(text, nodes);
        double evaluation = evaluation_of(review, 1, &mate);
        assert_true(evaluation > 0 && (mate == 29 || (mate == 0 && evaluation <= 10)));
        bounds += evaluation == 10;
        mates += mate > 0;
    }
    assert_true(bounds > 0 && mates > 0);
}

static amz_record *engine_game(const char *variant, uint64_t seed, uint64_t nodes)
{
    amz_game *game = new_game(variant, NULL);
    amz_engine *engine = amz_engine_new(1 << 20, NULL);
    amz_limits *limits = amz_limits_new();
    amz_limits_set_nodes(limits, nodes);
    amz_game_apply(game, amz_game_random_move(game, &seed), NULL);
    while (amz_game_result(game, NULL) == AMZ_ONGOING && amz_game_history(game, NULL, 0) < 100)
        amz_game_apply(game, amz_engine_search(engine, game, limits, NULL), NULL);
    amz_record *record = amz_record_new(game);
    amz_limits_free(limits);
    amz_engine_free(engine);
    amz_game_free(game);
    return record;
}

static amz_result solved_result(const amz_record *record, size_t turn)
{
    amz_game *game = amz_record_game(record, node_of(record, turn));
    amz_solution *solution = amz_game_solve(game, NULL, NULL);
    amz_result result = amz_solution_result(solution);
    amz_solution_free(solution);
    amz_game_free(game);
    return result;
}

static bool is_proved_after(const amz_review *review, size_t turn)
{
    double evaluation = evaluation_of(review, turn, NULL);
    return evaluation >= 10 || evaluation <= -10;
}

/* Returns the number of proved positions. */
static size_t check_proofs(const amz_record *record, uint64_t nodes)
{
    const amz_review *review = review_with(record, nodes);
    size_t turns = amz_record_moves(record, amz_record_end(record), NULL, 0), proofs = 0;
    for (size_t turn = 1; turn < turns; turn++) {
        if (!is_proved_after(review, turn))
            continue;
        double chance = amz_review_chance(review, turn), next = amz_review_chance(review, turn + 1);
        assert_true(chance == (solved_result(record, turn) == AMZ_WHITE_WINS));
        CHECK(is_proved_after(review, turn + 1) || (next > 0.5) != (chance > 0.5),
              "a swing at turn %zu", turn);
        proofs++;
    }
    return proofs;
}

/* A game that is broken off gives no proof to begin from, so the first ones have gaps. */
TEST(proofs_are_true_and_do_not_come_and_go)
{
    size_t proofs = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        amz_record *record = engine_game("amazons-6x6", seed, 10 * seed + 1);
        while (amz_record_remove(record, amz_record_end(record)) == AMZ_OK)
            proofs += check_proofs(record, 20 + 10 * seed);
        amz_record_free(record);
    }
    assert_true(proofs > 100);
}

/* The loss as the comment shows it, which must be the loss that earns the move's mark. */
static double written_loss(const amz_record *record, amz_node node)
{
    static const char opening[] = "loses ";
    const char *text = strstr(amz_record_comment(record, node, AMZ_COMMENT_AFTER), opening);
    long loss = text ? strtol(text + strlen(opening), NULL, 10) : 0;
    uint8_t mark = 0;
    amz_record_marks(record, node, &mark, 1);
    assert_int_equal(mark, loss >= 20 ? 4 : loss >= 10 ? 2 : loss >= 5 ? 6 : 0);
    return (double)loss / 100;
}

/* Returns the number of marks. */
static size_t check_falls(const amz_review *review)
{
    const amz_record *record = amz_review_record(review);
    size_t marks = 0, turn = 1;
    for (amz_node node = AMZ_NODE_ROOT; (node = amz_record_child(record, node)) != AMZ_NODE_NONE;
         turn++) {
        double chance = amz_review_chance(review, turn),
               rise = chance - amz_review_chance(review, turn - 1);
        double fall = turn % 2 == 1 ? -rise : rise, loss = written_loss(record, node);
        CHECK(fall > -1e-9 && fall - loss > -1e-9 && fall - loss < 0.0501, "turn %zu: %g, %g", turn,
              fall, loss);
        assert_true(loss == 0 || amz_record_sibling(record, node) != AMZ_NODE_NONE);

        amz_game *game = amz_record_game(record, node);
        double evaluation = amz_record_evaluation(record, node, NULL);
        bool is_estimate = chance > 0 && chance < 1;
        double implied =
            is_estimate ? amz_game_win_chance(game, (int)(100.001 * evaluation)) : evaluation > 0;
        bool is_capped =
            amz_game_rules(game) == AMZ_RULES_AMAZONS && (evaluation > 9.98 || evaluation < -9.98);
        CHECK(is_capped || isinf(evaluation) ||
                  (implied - chance < 0.01 && chance - implied < 0.01),
              "turn %zu: %g, %g", turn, chance, evaluation);
        assert_true(!is_estimate || (chance > 0.009 && chance < 0.991));
        amz_game_free(game);
        marks += loss > 0;
    }
    return marks;
}

TEST(marks_and_the_graph_agree)
{
    size_t marks = 0;
    for (uint64_t seed = 0; seed < (deep() ? 400 : 32); seed++) {
        amz_record *record = engine_game(amz_variant_name(seed % 8), seed, 1 + 7 * seed);
        const amz_review *review = review_with(record, 100 + 30 * seed);
        marks += check_falls(review);
        amz_record_free(record);
    }
    assert_true(marks > 100);
}

TEST(just_the_moves_that_throw_a_win_away_are_blunders)
{
    uint64_t seed = 5;
    size_t blunders = 0;
    for (int round = 0; round < (deep() ? 3000 : 150); round++) {
        naive_position position = small_position(&seed, 10);
        amz_game *game = game_of(&position);
        bool throws_a_win[AMZ_MAX_SQUARES];
        size_t turns = 0;
        for (amz_move move;
             (move = amz_game_random_move(game, &seed)) != AMZ_MOVE_NONE && draw(&seed, 12) > 0;
             turns++) {
            throws_a_win[turns] =
                wins_by_minimax(position, 0) && !move_wins_by_minimax(position, 0, move);
            amz_game_apply(game, move, NULL);
            naive_amazons_play(&position, move);
        }
        amz_record *record = amz_record_new(game);
        const amz_review *review = review_with(record, 100000);
        for (size_t turn = 0; turn < turns; blunders += throws_a_win[turn++])
            assert_int_equal(amz_review_judgement(review, turn + 1),
                             throws_a_win[turn] ? AMZ_JUDGEMENT_BLUNDER : AMZ_JUDGEMENT_NONE);
        amz_record_free(record);
        amz_game_free(game);
    }
    assert_true(blunders > 20);
}

TEST(every_variant_is_reviewed_and_a_second_review_changes_nothing)
{
    size_t alternatives = 0;
    for (size_t i = 0; amz_variant_name(i); i++) {
        amz_record *record = engine_game(amz_variant_name(i), i, 50);
        const amz_review *first = review_with(record, 300);
        char *text = strdup(written(amz_review_record(first), AMZ_FORMAT_PGN));
        assert_int_equal(count_in(text, "[%eval"),
                         amz_record_moves(record, amz_record_end(record), NULL, 0));
        alternatives += count_in(text, "better");
        const amz_review *second = review_of(text, 300);
        assert_string_equal(written(amz_review_record(second), AMZ_FORMAT_PGN), text);
        free(text);
        amz_record_free(record);
    }
    assert_true(alternatives > 0);
}

TEST(the_records_own_notes_are_kept)
{
    amz_record *record = read_one("[White \"Ada\"] " CHESS "{Hello} 1. f3 {[%eval 9] odd} e5 $1 "
                                  "2. g4 $3 {bold [%clk 0:01:00]} (2. h4 {or this}) Qh4# 0-1");
    char *before = strdup(describe_record(record));
    const amz_review *review = review_with(record, 10000);
    assert_string_equal(describe_record(record), before);
    check_record_holds(review, "{Hello} f3");
    check_record_holds(review, "] odd");
    check_record_holds(review, "e5 $1");
    check_record_holds(review, "g4 $3 {bold [%clk 0:01:00] [%eval #-1] [%review loses ");
    check_record_holds(review, "% (?\?)]");
    check_record_holds(review, "( h4 {or this} ) (");
    assert_true(evaluation_of(review, 1, NULL) < 1);
    check_holds(summary_of(review), "White (Ada): 2 moves");
    free(before);
    amz_record_free(record);
}

TEST(a_mark_and_a_line_that_are_there_already_stay_the_records_own)
{
    const amz_review *review = review_of(CHESS "[FEN \"6k1/5ppp/8/8/8/8/r4PPP/3R2K1 w\"] "
                                               "1. Rc1 $4 (1. Rd8#) Kf8 *",
                                         10000);
    assert_int_equal(amz_review_judgement(review, 1), AMZ_JUDGEMENT_BLUNDER);
    check_record_holds(review, "[%review loses ");
    check_record_holds(review, "]} ( Rd8# ) Kf8");
}

TEST(only_what_an_earlier_review_wrote_is_erased)
{
    const amz_review *review = review_of(
        CHESS "[FEN \"6k1/5ppp/8/8/8/8/8/3R2K1 w\"] 1. Rd8# $2 $6 {mine [%review ? loses 12%]} "
              "(1. Ra1 h6 {[%review better line]}) (1. Rb1 $1 {[%review better line]}) "
              "(1. Rc1 {[%review better line]} h6) (1. Re1 {[%review better line] Is it?}) "
              "(1. Rf1 h6 {[%review better line]} (1... g6)) (1. Rd2) 1-0",
        10000);
    check_record_holds(review, "Rd8# $6 {mine [%eval #0]} ( Rb1 $1 ");
    assert_int_equal(count_in(describe_record(amz_review_record(review)), "( R"), 5);
}

TEST(a_users_commands_of_the_same_names_stay)
{
    const char *own = "g4 $4 {[%review by Ann] [%verdict unclear] [%winning chances]";
    const amz_review *first = review_of(
        CHESS "1. f3 e5 2. g4 {[%review by Ann] [%verdict unclear] [%winning chances]} Qh4#",
        10000);
    const amz_review *second = review_with(amz_review_record(first), 10000);
    check_record_holds(second, own);
    assert_int_equal(count_in(describe_record(amz_review_record(second)), "[%review ?? "), 1);
}

TEST(a_pass_is_evaluated_but_not_judged)
{
    const amz_review *review = review_of(CHESS "1. e4 -- 2. d4 *", 10000);
    assert_true(isnan(amz_review_loss(review, 2)) && isfinite(evaluation_of(review, 2, NULL)));
    check_holds(summary_of(review), "Black: 0 moves");
}

/* At the end it is White who cannot move, but Black was shut in first. */
TEST(passes_after_the_end_do_not_change_the_winner)
{
    const amz_review *review = review_of("[FEN \"q*Q2 w\"] 1. c1-d1/c1 -- 2. d1-e1/d1 -- *", 10000);
    for (size_t turn = 0; turn <= 4; turn++)
        assert_true(amz_review_chance(review, turn) == 1);
    assert_true(isnan(amz_review_loss(review, 3)));
}

TEST(play_may_go_on_past_a_draw)
{
    const amz_review *review = review_of(CHESS "[FEN \"7k/p7/8/8/8/8/8/Q3K3 b - - 149 90\"] "
                                               "90... Kg8 91. Qxa7 Kf8 *",
                                         10000);
    assert_true(amz_review_chance(review, 1) == 0.5 && isnan(amz_review_loss(review, 2)));
    assert_true(amz_review_chance(review, 2) > 0.5 && amz_review_loss(review, 3) >= 0);
}

TEST(a_game_of_no_moves_has_only_its_start)
{
    amz_record *record = read_one("[FEN \"q1*Q2 w\"] *");
    amz_engine *engine = amz_engine_new(1 << 20, NULL);
    amz_review *review = amz_engine_review(engine, record, NULL, NULL, NULL, NULL);
    assert_true(amz_review_chance(review, 0) == 1 && isnan(amz_review_chance(review, 1)));
    assert_true(isnan(amz_review_loss(review, 0)) && isnan(amz_review_loss(review, 1)));
    assert_int_equal(amz_review_judgement(review, 1), AMZ_JUDGEMENT_NONE);
    check_holds(summary_of(review), "White wins by 1, proved from the start");
    assert_true(amz_review_svg(review, NULL, 0) > 0);
    amz_review_free(review);
    amz_engine_free(engine);
    amz_record_free(record);
}

TEST(the_graph_shows_marks_and_keeps_names_as_text)
{
    static char svg[16384];
    const amz_review *review = review_of("[Black \"<b>&\xEF\xBF\xBF\"] " WASTEFUL "*", 10000);
    assert_true(amz_review_svg(review, svg, sizeof svg) < sizeof svg);
    check_holds(svg, "against Black (&#60;b&#62;&#38;?)<");
    check_holds(svg, "<g class=\"blunder\"><title>White's move 1 loses 100%</title>");
    assert_int_equal(count_in(svg, "<title>"), 1);
}

TEST(a_long_game_has_few_move_numbers)
{
    static char svg[16384];
    amz_game *game = new_game(NULL, "q*Q w");
    for (int i = 0; i < 400; i++)
        amz_game_pass(game, NULL);
    amz_record *record = amz_record_new(game);
    const amz_review *review = review_with(record, 1);
    amz_review_svg(review, svg, sizeof svg);
    check_holds(svg, ">20</text>");
    check_holds(svg, ">200</text>");
    assert_null(strstr(svg, ">10</text>"));
    amz_record_free(record);
    amz_game_free(game);
}

typedef struct listener {
    size_t calls, last_call;
    amz_limits *to_stop;
} listener;

static int hear_progress(void *context, size_t done, size_t total)
{
    listener *heard = context;
    assert_int_equal(done, heard->calls++);
    assert_int_equal(total, 5);
    amz_limits_stop(heard->to_stop);
    return heard->calls != heard->last_call;
}

TEST(progress_is_told_and_a_review_can_be_stopped)
{
    amz_error error;
    amz_record *record = read_one(FOOLS_MATE);
    amz_engine *engine = amz_engine_new(1 << 20, NULL);
    amz_limits *limits = amz_limits_new();
    amz_limits_set_depth(limits, 2);
    listener patient = {0, 0, NULL}, hasty = {0, 3, NULL}, stopping = {0, 0, limits};
    amz_review_free(amz_engine_review(engine, record, limits, hear_progress, &patient, NULL));
    assert_int_equal(patient.calls, 6);
    assert_null(amz_engine_review(engine, record, limits, hear_progress, &hasty, NULL));
    assert_int_equal(hasty.calls, 3);
    assert_null(amz_engine_review(engine, record, limits, hear_progress, &stopping, &error));
    assert_int_equal(error.reason, AMZ_REASON_STOP_REQUESTED);
    assert_null(amz_engine_review(engine, NULL, NULL, NULL, NULL, &error));
    check_holds(error.message, "record");
    amz_limits_free(limits);
    amz_engine_free(engine);
    amz_record_free(record);
}
