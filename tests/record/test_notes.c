/* SPDX-License-Identifier: MIT */
/* Tags and comments; and clocks, evaluations and arrows, in comments and in SGF's properties. */
#include "support/records.h"

#include <math.h>

static amz_record *record;

/* Takes the place of the last record. */
static void load(const char *text)
{
    amz_record_free(record);
    record = read_one(text);
}

static const char *first_comment(void)
{
    return amz_record_comment(record, 1, AMZ_COMMENT_AFTER);
}

static uint32_t arrow(const char *from, const char *to, amz_arrow_color color)
{
    return amz_move_pack(square_named(from), square_named(to), (uint8_t)color);
}

TEST(tags_and_notes_are_checked)
{
    load("[Event \"e\"] 1. e4 *");
    static const char *const refused[][2] = {{"", "x"},         {"a b", "x"},      {"FEN", "8"},
                                             {"Variant", NULL}, {"Result", "2-0"}, {"Result", NULL},
                                             {"Event", "\xFF"}};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_int_equal(amz_record_set_tag(record, refused[i][0], refused[i][1], NULL),
                         AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_set_tag(record, "Site", amz_record_tag(record, "Event"), NULL),
                     AMZ_OK);
    assert_int_equal(amz_record_set_tag(record, "Event", NULL, NULL), AMZ_OK);
    assert_int_equal(amz_record_set_tag(record, "Result", "0-1", NULL), AMZ_OK);
    assert_int_equal(amz_record_result(record), AMZ_BLACK_WINS);

    assert_int_equal(amz_record_set_comment(record, 1, AMZ_COMMENT_AFTER, " best \n", NULL),
                     AMZ_OK);
    assert_int_equal(amz_record_set_comment(record, 1, AMZ_COMMENT_AFTER, "\xC3", NULL),
                     AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_set_comment(record, 0, AMZ_COMMENT_BEFORE, "x", NULL),
                     AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_set_marks(record, 1, (const uint8_t[]){3, 14, 3}, 3, NULL), AMZ_OK);
    assert_int_equal(amz_record_set_marks(record, 1, (const uint8_t[16]){0}, 16, NULL),
                     AMZ_ERROR_LIMIT);
    assert_string_equal(written(record, AMZ_FORMAT_PGN),
                        "[Site \"e\"]\n[Result \"0-1\"]\n\n1. e4 $3 $14 {best} 0-1\n\n");
}

TEST(a_record_has_at_most_a_thousand_tags_and_only_utf8)
{
    load("[Event \"e\"] 1. e4 *");
    assert_int_equal(amz_record_set_tag(record, "Site", "\xED\xA0\x80", NULL), AMZ_ERROR_ARGUMENT);
    for (int i = 3; i <= 1001; i++) { /* after Event and Result */
        char name[16];
        snprintf(name, sizeof name, "T%d", i);
        assert_int_equal(amz_record_set_tag(record, name, "x", NULL),
                         i <= 1000 ? AMZ_OK : AMZ_ERROR_LIMIT);
    }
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
    load("1. e4");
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
}

TEST(setting_a_value_keeps_the_rest_of_the_comment)
{
    load("1. e4 {a [%clk 0:00:01] b [%clk 0:00:02] c}");
    assert_int_equal(amz_record_set_clock(record, 1, 3599.9996, NULL), AMZ_OK);
    assert_int_equal(amz_record_set_evaluation(record, 1, -0.5, 0, NULL), AMZ_OK);
    assert_string_equal(first_comment(), "a [%clk 1:00:00] b c [%eval -0.50]");
    assert_int_equal(amz_record_set_clock(record, 1, 61.025, NULL), AMZ_OK);
    assert_int_equal(amz_record_set_evaluation(record, 1, -INFINITY, 2, NULL), AMZ_OK);
    assert_string_equal(first_comment(), "a [%clk 0:01:01.025] b c [%eval #-2]");

    assert_int_equal(amz_record_set_clock(record, 1, -1, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_set_clock(record, 1, INFINITY, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_set_clock(record, 9, 1, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_set_evaluation(record, 1, 1e12, 0, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_set_evaluation(record, 1, 1, 3, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_set_clock(record, 1, NAN, NULL), AMZ_OK);
    assert_int_equal(amz_record_set_evaluation(record, 1, NAN, 0, NULL), AMZ_OK);
    assert_string_equal(first_comment(), "a b c");
}

TEST(arrows_and_rings)
{
    load("1. d1-d7/g7 {[%cal Gd1d10, Xa1a2,Ba1k1,Yj10a1] x [%csl Re4]}");
    const uint32_t expected[] = {arrow("e4", "e4", AMZ_ARROW_RED),
                                 arrow("d1", "d10", AMZ_ARROW_GREEN),
                                 arrow("j10", "a1", AMZ_ARROW_YELLOW)};
    uint32_t arrows[3];
    assert_int_equal(amz_record_arrows(record, 1, NULL, 0), 3);
    assert_int_equal(amz_record_arrows(record, 1, arrows, 3), 3);
    assert_memory_equal(arrows, expected, sizeof expected);
    assert_int_equal(amz_record_set_arrows(record, 1, expected + 1, 2, NULL), AMZ_OK);
    assert_string_equal(first_comment(), "[%cal Gd1d10,Yj10a1] x");

    load("1. e4");
    assert_int_equal(amz_record_set_arrows(record, 1, expected, 2, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_set_arrows(record, 1, expected, 1, NULL), AMZ_OK);
    assert_string_equal(first_comment(), "[%csl Re4]");
}

TEST(arrows_come_from_every_command)
{
    load("1. e4 {[%cal Ge2e4][%csl Ra1] [%cal ] [%cal Rd2d4] [%csl Ba2]}");
    const uint32_t expected[] = {
        arrow("a1", "a1", AMZ_ARROW_RED), arrow("a2", "a2", AMZ_ARROW_BLUE),
        arrow("e2", "e4", AMZ_ARROW_GREEN), arrow("d2", "d4", AMZ_ARROW_RED)};
    uint32_t arrows[4];
    assert_int_equal(amz_record_arrows(record, 1, arrows, 4), 4);
    assert_memory_equal(arrows, expected, sizeof expected);
}

TEST(a_mate_in_no_moves_favours_the_side_that_gave_it)
{
    static const char *const games[] = {
        "1. f3 e5 2. g4 Qh4# {[%eval #0]} 0-1",
        "[FEN \"7r/8/8/8/8/1k6/8/K7 b\"] 1... Rh1# {[%eval #0]} 0-1",
        "1. e4 f6 2. d4 g5 3. Qh5# {[%eval #-0]} 1-0",
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        load(games[i]);
        double expected = amz_record_result(record) == AMZ_WHITE_WINS ? INFINITY : -INFINITY;
        CHECK(amz_record_evaluation(record, amz_record_end(record), NULL) == expected, "%s",
              games[i]);
    }
}

TEST(sgf_has_properties_for_clocks_and_values)
{
    load("(;GM[18];W[djddgd]C[c]BL[7]WL[90.50]V[1.5];B[gagcga]BL[3])");
    assert_true(amz_record_clock(record, 1) == 90.5 && amz_record_clock(record, 2) == 3);
    assert_true(amz_record_evaluation(record, 1, NULL) == -1.5);
    assert_string_equal(first_comment(), "c");
    assert_non_null(strstr(written(record, AMZ_FORMAT_PGN), "{c [%clk 0:01:30.5] [%eval -1.50]}"));
    assert_non_null(strstr(written(record, AMZ_FORMAT_SGF), "C[c]WL[90.50]V[1.5]BL[7];"));
    amz_record_set_clock(record, 1, NAN, NULL);
    amz_record_set_evaluation(record, 1, 2, 0, NULL);
    assert_non_null(strstr(written(record, AMZ_FORMAT_SGF), "C[c [%eval 2.00\\]]V[-2]BL[7];"));
}
