/* SPDX-License-Identifier: MIT */
/* The writers against what the specifications of PGN and SGF ask. */
#include "support/records.h"

static char output[1 << 16];

static int add_to_output(void *length, const void *bytes, size_t size)
{
    memcpy(output + *(size_t *)length, bytes, size);
    output[*(size_t *)length += size] = '\0';
    return 1;
}

static const char *write_with(const amz_record *record, amz_format format, amz_notation notation,
                              int export_format)
{
    amz_writer *writer = amz_writer_new(format, NULL);
    size_t length = 0;
    assert_int_equal(amz_writer_set_notation(writer, notation), AMZ_OK);
    assert_int_equal(amz_writer_set_export(writer, export_format), AMZ_OK);
    assert_int_equal(amz_writer_write(writer, record, add_to_output, &length, NULL), AMZ_OK);
    amz_writer_free(writer);
    return output;
}

static void check_conversion(const char *text, amz_format format, const char *part)
{
    amz_record *record = read_one(text);
    CHECK(strstr(written(record, format), part), "%s lacks %s", written(record, format), part);
    amz_record_free(record);
}

TEST(a_position_has_set_up_and_six_fields)
{
    check_conversion("[FEN \"Q1/1q b\"] *", AMZ_FORMAT_PGN,
                     "[SetUp \"1\"]\n[FEN \"Q1/1q b - - 0 1\"]");
    check_conversion("x.|.o", AMZ_FORMAT_PGN, "[SetUp \"1\"]\n[FEN \"Q1/1q w - - 0 1\"]");
}

TEST(dates_and_losses_on_time_are_converted)
{
    static const char *const pairs[][2] = {
        {"[Date \"2026.01.02\"]", "DT[2026-01-02]"},
        {"[Date \"2026.01.??\"]", "DT[2026-01]"},
        {"[Date \"2026.??.??\"]", "DT[2026]"},
        {"[Date \"????.01.02\"]", "TAG[Date ????.01.02]"},
        {"[Termination \"time forfeit\"]", "RE[W+T]"},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        char text[100];
        snprintf(text, sizeof text, "%s 1. d1-d7/g7 1-0", pairs[i][0]);
        check_conversion(text, AMZ_FORMAT_SGF, pairs[i][1]);
        snprintf(text, sizeof text, "(;GM[18]%s)", pairs[i][1]);
        check_conversion(text, AMZ_FORMAT_PGN, pairs[i][0]);
    }
}

TEST(sgf_keeps_the_properties_that_it_does_not_know)
{
    const char *tree = "PL[W]AP[Q:1]\n(;W[djddgd]C[c]WL[9.5]LB[aa:x\\]][bb:y];TR[cc])\n(;SQ[dd];W["
                       "agafag]V[2.50]BL[3]))\n";
    char text[200];
    snprintf(text, sizeof text, "(;GM[18]%s", tree);
    amz_record *record = read_one(text), *copy = amz_record_clone(record);
    amz_record_free(record);
    assert_string_equal(strstr(written(copy, AMZ_FORMAT_SGF), "PL[W]"), tree);
    amz_record_free(copy);
    /* Here the file's Black becomes White. */
    check_conversion("(;GM[18];B[djddgd]BlackLeft[5]V[2];W[gagcga]V[-1])", AMZ_FORMAT_SGF,
                     ";W[djddgd]WL[5]V[-2];B[gagcga]V[1]");
}

TEST(the_export_format_has_the_roster_and_then_sorted_tags)
{
    amz_record *record =
        read_one("[Z-1 \"z\"][White \"Elm\"][Date \"2018/8/3 10:00\"][ECO \"\"] 1. d1-d7/g7 *");
    assert_string_equal(write_with(record, AMZ_FORMAT_PGN, AMZ_NOTATION_SAN, 1),
                        "[Event \"?\"]\n[Site \"?\"]\n[Date \"2018.08.03\"]\n[Round \"?\"]\n"
                        "[White \"Elm\"]\n[Black \"?\"]\n[Result \"*\"]\n"
                        "[DateText \"2018/8/3 10:00\"]\n[ECO \"\"]\n[Variant \"amazons\"]\n"
                        "[Z_1 \"z\"]\n\n1. Qdd7,g7 *\n\n");
    assert_string_equal(write_with(record, AMZ_FORMAT_LIST, AMZ_NOTATION_UCI, 0),
                        "White: Elm\nDate: 2018/8/3 10:00\n1. d1d7,d7g7\n*\n\n");
    amz_record_free(record);
    assert_null(amz_writer_new(AMZ_FORMAT_EPD, NULL));
    assert_int_equal(amz_writer_set_notation(NULL, AMZ_NOTATION_SAN), AMZ_ERROR_ARGUMENT);
}

static void check_left_out(const char *text, amz_format format, const char *expected)
{
    amz_record *record = read_one(text);
    amz_writer *writer = amz_writer_new(format, NULL);
    amz_error warnings[AMZ_MAX_WARNINGS];
    char told[1000] = "";
    size_t count = amz_writer_warnings(writer, record, warnings, AMZ_MAX_WARNINGS);
    for (size_t i = 0; i < count; i++) {
        assert_true(warnings[i].status == AMZ_ERROR_RECORD &&
                    warnings[i].reason == AMZ_REASON_LEFT_OUT);
        snprintf(told + strlen(told), sizeof told - strlen(told), "%s.", warnings[i].message);
    }
    assert_string_equal(told, expected);
    assert_int_equal(amz_writer_warnings(writer, record, NULL, 0), count);
    amz_writer_free(writer);
    amz_record_free(record);
}

TEST(a_writer_tells_what_it_leaves_out)
{
    const char *marked_up = "(;GM[18];W[djddgd]TR[aa])";
    check_left_out(marked_up, AMZ_FORMAT_SGF, "");
    check_left_out(marked_up, AMZ_FORMAT_PGN,
                   "PGN leaves out SGF's markup and other properties, such as TR[aa].");
    check_left_out("[White \"Elm\"] 1. e4! {a} (1. d4) *", AMZ_FORMAT_PGN, "");
    check_left_out("[White \"Elm\"] 1. e4! {a} (1. d4) *", AMZ_FORMAT_LIST,
                   "a list leaves out variations.a list leaves out comments, clocks and "
                   "evaluations.a list leaves out annotation marks.");
    check_left_out("[White \"e4\"] 1. e4 *", AMZ_FORMAT_LIST,
                   "a list leaves out some tags, such as White.");
    check_left_out("[Round \"2\"] 1. d1-d7/g7 *", AMZ_FORMAT_CCGC,
                   "CCGC leaves out some tags, such as Round.");
}

TEST(a_list_keeps_its_headers)
{
    amz_record *record =
        read_one("[White \"Elm, A.\"][Arbiter \"Ash\"][Opening \"e4 e5\"] 1. e4 1-0");
    amz_record *copy = read_one(written(record, AMZ_FORMAT_LIST));
    assert_string_equal(amz_record_tag(copy, "White"), "Elm, A.");
    assert_string_equal(amz_record_tag(copy, "Arbiter"), "Ash");
    assert_string_equal(amz_record_tag(copy, "Opening"), "e4 e5");
    amz_record_free(copy);
    amz_record_free(record);
}

TEST(move_numbers_past_the_limit_of_a_fen_read_back)
{
    const char *text = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 999999999\"] e4 Ke7 e5 Ke6 Ke2 *";
    amz_record *record = read_one(text);
    for (amz_format format = AMZ_FORMAT_PGN; format <= AMZ_FORMAT_LIST; format += 2) {
        assert_non_null(strstr(written(record, format), "1000000001. Ke2"));
        assert_string_equal(describe(written(record, format)), "chess e4 Ke7 e5 Ke6 Ke2 *");
    }
    amz_record_free(record);
}

static void check_columns(const char *text, bool export_format)
{
    for (const char *line = strstr(text, "\n\n") + 2; *line != '\n';
         line = strchr(line, '\n') + 1) {
        size_t length = strcspn(line, "\n");
        CHECK(length < 80 && line[length - 1] != ' ' && !(export_format && *line == ' '), "%.*s",
              (int)length, line);
    }
}

static void annotate_at_random(amz_record *record, uint64_t *seed)
{
    static const char *const words[] = {"a", "good", "[%clk 0:01:00]", "}", "consideration", "e4"};
    for (amz_node node = amz_record_end(record); node > 0; node--) {
        char comment[800] = "";
        for (uint32_t left = draw(seed, 3) ? 0 : draw(seed, 40); left > 0; left--)
            snprintf(comment + strlen(comment), 20, "%s ", words[draw(seed, COUNT_OF(words))]);
        amz_record_set_comment(record, node, AMZ_COMMENT_AFTER, comment, NULL);
        amz_game *game = amz_record_game(record, node - 1);
        if (draw(seed, 4) == 0)
            amz_record_add(record, node - 1, amz_game_random_move(game, seed), NULL);
        amz_game_free(game);
    }
}

static void check_long_text(amz_game *game, uint64_t *seed)
{
    if (draw(seed, 40) > 0)
        return;
    amz_record *record = amz_record_new(game);
    annotate_at_random(record, seed);
    static char expected[1 << 16];
    snprintf(expected, sizeof expected, "%s", describe_record(record));
    for (amz_notation notation = AMZ_NOTATION_STANDARD; notation <= AMZ_NOTATION_BOTZONE;
         notation++) {
        check_columns(write_with(record, AMZ_FORMAT_PGN, notation, 1), true);
        check_columns(write_with(record, AMZ_FORMAT_PGN, notation, 0), false);
        assert_string_equal(describe(output), expected);
    }
    amz_record_free(record);
}

TEST(a_fold_does_not_depend_on_the_folds_after_it)
{
    char text[300];
    snprintf(text, sizeof text, "1. e4 {%030d [%%e %070d]} *", 0, 0);
    amz_record *record = read_one(text);
    assert_null(failed_round_trip(record));
    amz_record_free(record);
}

TEST(pgn_has_79_columns_and_reads_back_in_every_notation)
{
    visit_positions(AMZ_RULES_AMAZONS, 16, check_long_text);
    visit_positions(AMZ_RULES_CHESS, 6, check_long_text);
}
