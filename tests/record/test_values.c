/* SPDX-License-Identifier: MIT */
/* Clocks, evaluations and arrows, in comments and in SGF's properties. */
#include "support/records.h"

#include <math.h>

static const char *comment_of(const amz_record *record)
{
    return amz_record_comment(record, 1, AMZ_COMMENT_AFTER);
}

static uint32_t arrow(const char *from, const char *to, amz_arrow_color color)
{
    return amz_move_pack(square_named(from), square_named(to), (uint8_t)color);
}

TEST(values_are_read_from_comments)
{
    static const struct {
        const char *comment;
        double clock, evaluation;
        unsigned mate;
    } cases[] = {
        {"[%eval 0.17] good [%clk 1:02:03]", 3723, 0.17, 0},
        {"[%clk 0:00:09.5][%eval -1.5,20]", 9.5, -1.5, 0},
        {"[%clk\n 4:05] [%eval #-3]", 245, -INFINITY, 3},
        {"[%eval #12] [%emt 0:00:01]", NAN, INFINITY, 12},
        {"[%eval 31,19]", NAN, 0.31, 0},
        {"[%eval -250, 8]", NAN, -2.5, 0},
        {"[%eval 31.0,19]", NAN, 31, 0},
        {"[%eval 31] 1.5,2", NAN, 31, 0},
        {"[%eval 31,]", NAN, 31, 0},
        {"[%eval #4,30]", NAN, INFINITY, 4},
        {"[%eval +M1]", NAN, INFINITY, 1},
        {"[%eval M2]", NAN, INFINITY, 2},
        {"[%eval -M3,25]", NAN, -INFINITY, 3},
        {"[%eval M-3]", NAN, -INFINITY, 3},
        {"[%eval Mate]", NAN, NAN, 0},
        {"[%eval M2x]", NAN, NAN, 0},
        {"[%clk 1:2:3:4] [%eval high]", NAN, NAN, 0},
        {"[%clk 99999999999] [%eval 1", NAN, NAN, 0},
    };
    amz_record *record = read_one("1. e4");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        unsigned mate;
        amz_record_set_comment(record, 1, AMZ_COMMENT_AFTER, cases[i].comment, NULL);
        double clock = amz_record_clock(record, 1), value = amz_record_evaluation(record, 1, &mate);
        CHECK(isnan(cases[i].clock) ? isnan(clock) : clock == cases[i].clock, "%s",
              cases[i].comment);
        CHECK(isnan(cases[i].evaluation) ? isnan(value) : value == cases[i].evaluation, "%s",
              cases[i].comment);
        assert_int_equal(mate, cases[i].mate);
    }
    assert_true(isnan(amz_record_clock(record, 7)) && isnan(amz_record_evaluation(NULL, 0, NULL)));
    amz_record_free(record);
}

TEST(setting_a_value_keeps_the_rest_of_the_comment)
{
    amz_record *record = read_one("1. e4 {a [%clk 0:00:01] b [%clk 0:00:02] c}");
    assert_int_equal(amz_record_set_clock(record, 1, 3599.9996, NULL), AMZ_OK);
    assert_int_equal(amz_record_set_evaluation(record, 1, -0.5, 0, NULL), AMZ_OK);
    assert_string_equal(comment_of(record), "a [%clk 1:00:00] b c [%eval -0.50]");
    assert_int_equal(amz_record_set_clock(record, 1, 61.025, NULL), AMZ_OK);
    assert_int_equal(amz_record_set_evaluation(record, 1, -INFINITY, 2, NULL), AMZ_OK);
    assert_string_equal(comment_of(record), "a [%clk 0:01:01.025] b c [%eval #-2]");

    assert_int_equal(amz_record_set_clock(record, 1, -1, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_set_clock(record, 1, INFINITY, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_set_clock(record, 9, 1, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_set_evaluation(record, 1, 1e12, 0, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_set_evaluation(record, 1, 1, 3, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_set_clock(record, 1, NAN, NULL), AMZ_OK);
    assert_int_equal(amz_record_set_evaluation(record, 1, NAN, 0, NULL), AMZ_OK);
    assert_string_equal(comment_of(record), "a b c");
    amz_record_free(record);
}

TEST(arrows_and_rings)
{
    amz_record *record = read_one("1. d1-d7/g7 {[%cal Gd1d10, Xa1a2,Ba1k1,Yj10a1] x [%csl Re4]}");
    const uint32_t expected[] = {arrow("e4", "e4", AMZ_ARROW_RED),
                                 arrow("d1", "d10", AMZ_ARROW_GREEN),
                                 arrow("j10", "a1", AMZ_ARROW_YELLOW)};
    uint32_t arrows[3];
    assert_int_equal(amz_record_arrows(record, 1, NULL, 0), 3);
    assert_int_equal(amz_record_arrows(record, 1, arrows, 3), 3);
    assert_memory_equal(arrows, expected, sizeof expected);
    assert_int_equal(amz_record_set_arrows(record, 1, expected + 1, 2, NULL), AMZ_OK);
    assert_string_equal(comment_of(record), "[%cal Gd1d10,Yj10a1] x");
    amz_record_free(record);

    record = read_one("1. e4");
    assert_int_equal(amz_record_set_arrows(record, 1, expected, 2, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_set_arrows(record, 1, expected, 1, NULL), AMZ_OK);
    assert_string_equal(comment_of(record), "[%csl Re4]");
    amz_record_free(record);
}

TEST(arrows_come_from_every_command)
{
    amz_record *record = read_one("1. e4 {[%cal Ge2e4][%csl Ra1] [%cal ] [%cal Rd2d4] [%csl Ba2]}");
    const uint32_t expected[] = {
        arrow("a1", "a1", AMZ_ARROW_RED), arrow("a2", "a2", AMZ_ARROW_BLUE),
        arrow("e2", "e4", AMZ_ARROW_GREEN), arrow("d2", "d4", AMZ_ARROW_RED)};
    uint32_t arrows[4];
    assert_int_equal(amz_record_arrows(record, 1, arrows, 4), 4);
    assert_memory_equal(arrows, expected, sizeof expected);
    amz_record_free(record);
}

TEST(a_mate_in_no_moves_favours_the_side_that_gave_it)
{
    static const char *const games[] = {
        "1. f3 e5 2. g4 Qh4# {[%eval #0]} 0-1",
        "[FEN \"7r/8/8/8/8/1k6/8/K7 b\"] 1... Rh1# {[%eval #0]} 0-1",
        "1. e4 f6 2. d4 g5 3. Qh5# {[%eval #-0]} 1-0",
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        amz_record *record = read_one(games[i]);
        double expected = amz_record_result(record) == AMZ_WHITE_WINS ? INFINITY : -INFINITY;
        CHECK(amz_record_evaluation(record, amz_record_end(record), NULL) == expected, "%s",
              games[i]);
        amz_record_free(record);
    }
}

TEST(a_command_is_never_folded)
{
    static const char *const commands[] = {"[%cal Ge2e4,Rd2d4,Bg1f3,Yb1c3]",
                                           "[%clk 0:01:00][%eval 0.25]"};
    amz_record *record = read_one("1. e4");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        for (int width = 1; width < 80; width++) {
            char comment[128];
            snprintf(comment, sizeof comment, "%0*d %s end", width, 0, commands[i]);
            amz_record_set_comment(record, 1, AMZ_COMMENT_AFTER, comment, NULL);
            const char *text = written(record, AMZ_FORMAT_PGN);
            CHECK(strstr(text, commands[i]), "%s", text);
            amz_record *again = read_one(text);
            assert_string_equal(comment_of(again), comment);
            amz_record_free(again);
        }
    amz_record_free(record);
}

TEST(a_line_break_is_not_taken_for_a_fold)
{
    amz_record *record = read_one("1. e4");
    for (int width = 1; width < 80; width++) {
        char comment[192];
        snprintf(comment, sizeof comment, "a\n %0*d\n %080d", width, 0, 0);
        amz_record_set_comment(record, 1, AMZ_COMMENT_AFTER, comment, NULL);
        amz_record *again = read_one(written(record, AMZ_FORMAT_PGN));
        assert_string_equal(comment_of(again), comment);
        amz_record_free(again);
    }
    amz_record_free(record);
}

TEST(sgf_has_properties_for_clocks_and_values)
{
    amz_record *record = read_one("(;GM[18];W[djddgd]C[c]BL[7]WL[90.50]V[1.5];B[gagcga]BL[3])");
    assert_true(amz_record_clock(record, 1) == 90.5 && amz_record_clock(record, 2) == 3);
    assert_true(amz_record_evaluation(record, 1, NULL) == -1.5);
    assert_string_equal(comment_of(record), "c");
    assert_non_null(strstr(written(record, AMZ_FORMAT_PGN), "{c [%clk 0:01:30.5] [%eval -1.50]}"));
    assert_non_null(strstr(written(record, AMZ_FORMAT_SGF), "C[c]WL[90.50]V[1.5]BL[7];"));
    amz_record_set_clock(record, 1, NAN, NULL);
    amz_record_set_evaluation(record, 1, 2, 0, NULL);
    assert_non_null(strstr(written(record, AMZ_FORMAT_SGF), "C[c [%eval 2.00\\]]V[-2]BL[7];"));
    amz_record_free(record);
}
