/* SPDX-License-Identifier: MIT */
/* The writers against what the specifications of PGN and SGF ask. */
#include "support/records.h"

static amz_record *record;

/* Takes the place of the last record. */
static void adopt(amz_record *next)
{
    amz_record_free(record);
    record = next;
}

static void load(const char *text)
{
    adopt(read_one(text));
}

static char output[1 << 16];

static int add_to_output(void *length, const void *bytes, size_t size)
{
    memcpy(output + *(size_t *)length, bytes, size);
    output[*(size_t *)length += size] = '\0';
    return 1;
}

static const char *write_with(amz_format format, amz_notation notation, int export_format)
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
    load(text);
    CHECK(strstr(written(record, format), part), "%s lacks %s", written(record, format), part);
}

static int refuse_bytes(void *context, const void *bytes, size_t size)
{
    return !context && !bytes && !size;
}

TEST(each_format_is_written)
{
    load(
        "[White \"甲 [ø]\"][Foo \"a]\"] 1. d1-d7/g7! (1. a4-a5/a4 {x}) g10-g8/g10 2. a4-a5/a4 1-0");
    assert_string_equal(
        written(record, AMZ_FORMAT_PGN),
        "[White \"甲 [ø]\"]\n[Result \"1-0\"]\n[Foo \"a]\"]\n[Variant \"amazons\"]\n\n"
        "1. d1-d7/g7 $1 (1. a4-a5/a4 {x}) 1... g10-g8/g10 2. a4-a5/a4 1-0\n\n");
    assert_string_equal(written(record, AMZ_FORMAT_SGF),
                        "(;GM[18]FF[4]CA[UTF-8]SZ[10]\nRE[W+]\nPW[甲 [ø\\]]\nTAG[Foo "
                        "a\\]]\nAW[dj][gj][ag][jg]AB[ad][jd][da][ga]PL[W]\n"
                        "(;W[djddgd]TE[1];B[gagcga]\n;W[agafag])\n(;W[agafag]C[x]))\n");
    assert_string_equal(written(record, AMZ_FORMAT_LIST),
                        "White: 甲 [ø]\nFoo: a]\n1. d1-d7/g7 g10-g8/g10\n2. a4-a5/a4\n1-0\n\n");

    assert_int_equal(amz_record_write(record, AMZ_FORMAT_PGN, refuse_bytes, NULL, NULL),
                     AMZ_ERROR_IO);
    assert_int_equal(amz_record_write(record, AMZ_FORMAT_BOTZONE, refuse_bytes, NULL, NULL),
                     AMZ_ERROR_ARGUMENT);
    load("1. e4");
    assert_int_equal(amz_record_write(record, AMZ_FORMAT_SGF, refuse_bytes, NULL, NULL),
                     AMZ_ERROR_VARIANT);
    assert_int_equal(amz_record_write(record, AMZ_FORMAT_CCGC, refuse_bytes, NULL, NULL),
                     AMZ_ERROR_VARIANT);
}

TEST(ccgc_is_written_in_gbk)
{
    load("[White \"甲 [ø]\"] 1. d1-d7/g7! (1. a4-a5/a4 {x}) g10-g8/g10 2. a4-a5/a4 1-0");
    require_ccgc(record);
    assert_string_equal(written(record, AMZ_FORMAT_CCGC),
                        "#[AM][\xBC\xD7 &#91;&#248;&#93;][][\xCF\xC8\xCA\xD6\xCA\xA4][][];\r\n1 "
                        "d1d7(g7) g10g8(g10)\r\n2 a4a5(a4)\r\n");
    load(written(record, AMZ_FORMAT_CCGC));
    assert_string_equal(amz_record_tag(record, "White"), "甲 [ø]");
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
    load(text);
    adopt(amz_record_clone(record));
    assert_string_equal(strstr(written(record, AMZ_FORMAT_SGF), "PL[W]"), tree);
    /* Here the file's Black becomes White. */
    check_conversion("(;GM[18];B[djddgd]BlackLeft[5]V[2];W[gagcga]V[-1])", AMZ_FORMAT_SGF,
                     ";W[djddgd]WL[5]V[-2];B[gagcga]V[1]");
}

TEST(the_export_format_has_the_roster_and_then_sorted_tags)
{
    load("[Z-1 \"z\"][White \"Elm\"][Date \"2018/8/3 10:00\"][ECO \"\"] 1. d1-d7/g7 *");
    assert_string_equal(write_with(AMZ_FORMAT_PGN, AMZ_NOTATION_SAN, 1),
                        "[Event \"?\"]\n[Site \"?\"]\n[Date \"2018.08.03\"]\n[Round \"?\"]\n"
                        "[White \"Elm\"]\n[Black \"?\"]\n[Result \"*\"]\n"
                        "[DateText \"2018/8/3 10:00\"]\n[ECO \"\"]\n[Variant \"amazons\"]\n"
                        "[Z_1 \"z\"]\n\n1. Qdd7,g7 *\n\n");
    assert_string_equal(write_with(AMZ_FORMAT_LIST, AMZ_NOTATION_UCI, 0),
                        "White: Elm\nDate: 2018/8/3 10:00\n1. d1d7,d7g7\n*\n\n");
    assert_null(amz_writer_new(AMZ_FORMAT_EPD, NULL));
    assert_int_equal(amz_writer_set_notation(NULL, AMZ_NOTATION_SAN), AMZ_ERROR_ARGUMENT);
}

static void check_left_out(const char *text, amz_format format, const char *expected)
{
    load(text);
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
    load("[White \"Elm, A.\"][Arbiter \"Ash\"][Opening \"e4 e5\"] 1. e4 1-0");
    load(written(record, AMZ_FORMAT_LIST));
    assert_string_equal(amz_record_tag(record, "White"), "Elm, A.");
    assert_string_equal(amz_record_tag(record, "Arbiter"), "Ash");
    assert_string_equal(amz_record_tag(record, "Opening"), "e4 e5");
}

TEST(move_numbers_past_the_limit_of_a_fen_read_back)
{
    const char *text = "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 999999999\"] e4 Ke7 e5 Ke6 Ke2 *";
    load(text);
    for (amz_format format = AMZ_FORMAT_PGN; format <= AMZ_FORMAT_LIST; format += 2) {
        assert_non_null(strstr(written(record, format), "1000000001. Ke2"));
        assert_string_equal(describe(written(record, format)), "chess e4 Ke7 e5 Ke6 Ke2 *");
    }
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

static void annotate_at_random(uint64_t *seed)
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
    adopt(amz_record_new(game));
    annotate_at_random(seed);
    static char expected[1 << 16];
    snprintf(expected, sizeof expected, "%s", describe_record(record));
    for (amz_notation notation = AMZ_NOTATION_STANDARD; notation <= AMZ_NOTATION_BOTZONE;
         notation++) {
        check_columns(write_with(AMZ_FORMAT_PGN, notation, 1), true);
        check_columns(write_with(AMZ_FORMAT_PGN, notation, 0), false);
        assert_string_equal(describe(output), expected);
    }
}

TEST(a_fold_does_not_depend_on_the_folds_after_it)
{
    char text[300];
    snprintf(text, sizeof text, "1. e4 {%030d [%%e %070d]} *", 0, 0);
    load(text);
    assert_null(failed_round_trip(record));
}

/* Returns the PGN in which a move has this comment. */
static const char *check_comment_reads_back(const char *comment)
{
    load("1. e4");
    amz_record_set_comment(record, 1, AMZ_COMMENT_AFTER, comment, NULL);
    const char *text = written(record, AMZ_FORMAT_PGN);
    load(text);
    assert_string_equal(amz_record_comment(record, 1, AMZ_COMMENT_AFTER), comment);
    return text;
}

TEST(a_command_is_never_folded)
{
    static const char *const commands[] = {"[%cal Ge2e4,Rd2d4,Bg1f3,Yb1c3]",
                                           "[%clk 0:01:00][%eval 0.25]"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        for (int width = 1; width < 80; width++) {
            char comment[128];
            snprintf(comment, sizeof comment, "%0*d %s end", width, 0, commands[i]);
            CHECK(strstr(check_comment_reads_back(comment), commands[i]), "%s", comment);
        }
}

TEST(a_line_break_is_not_taken_for_a_fold)
{
    for (int width = 1; width < 80; width++) {
        char comment[192];
        snprintf(comment, sizeof comment, "a\n %0*d\n %080d", width, 0, 0);
        check_comment_reads_back(comment);
    }
}

TEST(pgn_has_79_columns_and_reads_back_in_every_notation)
{
    visit_positions(AMZ_RULES_AMAZONS, 16, check_long_text);
    visit_positions(AMZ_RULES_CHESS, 6, check_long_text);
}

static const char *awkward_text(uint64_t *seed)
{
    static const char *const scraps[] = {
        "\"",         "\\",    "{",  "}",    "[",   "]",      "(",
        ")",          ";",     "\n", "\r",   "%",   "&#125;", "&",
        " ",          "é",     "“",  "”",    "1-0", "e4",     "\n\n[Event \"x\"]",
        "\n(;GM[18]", "#[AM]", "\t", "\x1A", ":"};
    static char text[160];
    size_t length = 0;
    *text = '\0';
    for (uint32_t left = draw(seed, 8); left > 0; left--)
        length += (size_t)snprintf(text + length, sizeof text - length, "%s",
                                   scraps[draw(seed, COUNT_OF(scraps))]);
    return text;
}

static void check_random_tree(amz_game *game, uint64_t *seed)
{
    static const char *const tags[] = {"Event", "White", "Site", "ECO", "WonBy", "Own_Tag"};
    if (draw(seed, 4) > 0)
        return;
    adopt(amz_record_new(game));
    amz_node last = amz_record_end(record);
    for (int i = 0; i < 12; i++) {
        amz_node node = draw(seed, last + 1);
        amz_game *there = amz_record_game(record, node);
        amz_move move = draw(seed, 10) ? amz_game_random_move(there, seed) : AMZ_MOVE_PASS;
        amz_node added = amz_record_add(record, node, move, NULL);
        amz_game_free(there);
        last = added == AMZ_NODE_NONE ? last : added;
        if (added != AMZ_NODE_NONE && amz_record_child(record, node) != added)
            assert_int_equal(
                amz_record_set_comment(record, added, AMZ_COMMENT_BEFORE, awkward_text(seed), NULL),
                AMZ_OK);
        assert_int_equal(
            amz_record_set_comment(record, node, AMZ_COMMENT_AFTER, awkward_text(seed), NULL),
            AMZ_OK);
        assert_int_equal(
            amz_record_set_tag(record, tags[draw(seed, COUNT_OF(tags))], awkward_text(seed), NULL),
            AMZ_OK);
        const uint8_t marks[] = {(uint8_t)draw(seed, 8), (uint8_t)draw(seed, 256)};
        assert_int_equal(amz_record_set_marks(record, node, marks, draw(seed, 3), NULL), AMZ_OK);
    }
    const char *failed = failed_round_trip(record);
    CHECK(!failed, "%s", failed);
}

TEST(random_trees_with_awkward_text_read_back)
{
    visit_positions(AMZ_RULES_AMAZONS, 16, check_random_tree);
    visit_positions(AMZ_RULES_CHESS, 8, check_random_tree);
}

TEST(a_finished_board_overrules_a_ccgc_result)
{
    static char text[4000] = "#[AM][a][b][先手胜][][];\n";
    amz_game *game = new_game("amazons", NULL);
    for (uint64_t seed = 1; amz_game_result(game, NULL) != AMZ_BLACK_WINS;) {
        if (amz_game_result(game, NULL) != AMZ_ONGOING)
            amz_game_reset(game);
        amz_game_apply(game, amz_game_random_move(game, &seed), NULL);
    }
    adopt(amz_record_new(game));
    require_ccgc(record);
    snprintf(text + strlen(text), 3000, "%s", strchr(written(record, AMZ_FORMAT_CCGC), '\n') + 1);
    load(text);
    assert_int_equal(amz_record_result(record), AMZ_BLACK_WINS);
    amz_game_free(game);
}

static amz_status status_of_writing(amz_format format)
{
    amz_error error = {0};
    amz_record_format(record, format, NULL, 0, &error);
    return error.status;
}

TEST(what_would_not_read_back_is_not_written)
{
    static char comment[1000001];
    load("Variant: amazons\n*");
    memset(comment, 'x', sizeof comment - 1);
    amz_node node = AMZ_NODE_ROOT;
    for (int ply = 1; ply <= 10001; ply++) {
        amz_node next = amz_record_add(record, node, AMZ_MOVE_PASS, NULL);
        amz_record_add(record, node, AMZ_MOVE_PASS, NULL);
        node = next;
    }
    /* In SGF each fork of the main line opens another bracket. */
    assert_int_equal(status_of_writing(AMZ_FORMAT_PGN), AMZ_OK);
    assert_int_equal(status_of_writing(AMZ_FORMAT_SGF), AMZ_ERROR_LIMIT);
    for (node = 1; node <= 17; node++)
        amz_record_set_comment(record, node, AMZ_COMMENT_AFTER, comment, NULL);
    assert_int_equal(status_of_writing(AMZ_FORMAT_PGN), AMZ_ERROR_LIMIT);
    assert_int_equal(status_of_writing(AMZ_FORMAT_LIST), AMZ_OK);
}
