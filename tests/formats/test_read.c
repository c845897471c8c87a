/* SPDX-License-Identifier: MIT */
/* Each format as people write it, what a bad game costs, and how warnings reach the caller. */
#include "support/records.h"

#define KINGS "4k3/8/8/8/8/8/4P3/4K3"

static amz_reader *reader;
static amz_record *record;
static amz_error error;

/* Takes the place of the last reader. */
static void begin(const char *text)
{
    amz_reader_free(reader);
    reader = amz_reader_new_memory(text, strlen(text), NULL);
}

/* This and load() take the place of the last record. */
static amz_status read_next(void)
{
    amz_record_free(record);
    error = (amz_error){0};
    return amz_reader_next(reader, &record, &error);
}

static void load(const char *text)
{
    amz_record_free(record);
    record = read_one(text);
}

/* A case is a text, then `=> ` and its description, then a blank line. `== ` begins a heading. */
static void check_readings(const char *name)
{
    static char cases[1 << 16];
    FILE *file = open_data(name);
    size_t length = fread(cases, 1, sizeof cases - 2, file), count = 0, failures = 0;
    assert_true(feof(file) && fclose(file) == 0);
    memcpy(cases + length, "\n", 2);
    for (char *text = cases, *end; *text; text = end + 2) {
        char *arrow = strncmp(text, "== ", 3) == 0 ? text : strstr(text, "\n=> ");
        CHECK(arrow && (end = strstr(arrow, "\n\n")), "%s ends inside a case", name);
        if (arrow == text)
            continue;
        *arrow = *end = '\0';
        count++;
        if (strcmp(describe(text), arrow + 4) != 0) {
            print_error("%s\n  reads as: %s\n  expected: %s\n", text, describe(text), arrow + 4);
            failures++;
        }
    }
    assert_true(count > 30 && failures == 0);
}

TEST(each_text_reads_as_the_grammar_says)
{
    check_readings("grammar/pgn.txt");
    check_readings("grammar/lists.txt");
    check_readings("grammar/sgf-and-contests.txt");
}

static void unescape_row(char *text)
{
    char *out = text;
    for (const char *at = text; *at; at++) {
        if (strncmp(at, "\\ufeff", 6) == 0)
            out = (char *)memcpy(out, "\xEF\xBB\xBF", 3) + 3, at += 5;
        else if (*at == '\\')
            *out++ = *++at == 'n' ? '\n' : '\\';
        else
            *out++ = *at;
    }
    *out = '\0';
}

TEST(pgn_pitfalls)
{
    size_t cases = 0;
    row line;
    for (FILE *file = open_data("chess-pitfalls.tsv"); read_row(file, '\t', &line);) {
        if (strcmp(line.fields[1], "pgn") != 0)
            continue;
        unescape_row(line.fields[3]);
        unescape_row(line.fields[4]);
        load(line.fields[3]);
        amz_game *game = amz_record_game(record, AMZ_NODE_ROOT);
        const char *event = amz_record_tag(record, "Event");
        char answer[200];
        int length = snprintf(answer, sizeof answer,
                              event ? "games=1: Event=<%s> moves=" : "games=1: moves=", event);
        for (amz_node node = AMZ_NODE_ROOT;
             (node = amz_record_child(record, node)) != AMZ_NODE_NONE;) {
            const char *comma = answer[length - 1] == '=' ? "" : ",";
            length += snprintf(answer + length, 8, "%s%s", comma,
                               text_of(game, amz_record_move(record, node), AMZ_NOTATION_UCI));
            amz_record_seek(record, game, amz_record_parent(record, node), node, NULL);
        }
        snprintf(answer + length, 20, " result=%s", amz_record_tag(record, "Result"));
        assert_string_equal(answer, line.fields[4]);
        amz_game_free(game);
        cases++;
    }
    assert_int_equal(cases, 9);
}

TEST(a_fault_names_the_move_and_the_cause)
{
    begin("1. d1-d7/g7 j7-f7/f8");
    assert_int_equal(read_next(), AMZ_ERROR_ILLEGAL_MOVE);
    assert_int_equal(error.reason, AMZ_REASON_BLOCKED);
    assert_string_equal(error.message,
                        "Black's move 1, j7-f7/f8: move j7-f7 is blocked by the arrow on g7");
    assert_int_equal(amz_reader_format(reader), AMZ_FORMAT_LIST);
}

TEST(a_reader_can_be_told)
{
    begin("1. e4 * [Variant \"chess\"] 1. d4 *");
    assert_int_equal(amz_reader_set_format(reader, (amz_format)8), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_reader_set_format(reader, AMZ_FORMAT_PGN), AMZ_OK);
    assert_int_equal(amz_reader_set_start(reader, "royal-amazon-chess", NULL, NULL), AMZ_OK);
    assert_int_equal(amz_reader_set_start(reader, "go", NULL, NULL), AMZ_ERROR_VARIANT);
    assert_int_equal(amz_reader_set_start(reader, "chess", "8", NULL), AMZ_ERROR_POSITION);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(read_next(), AMZ_OK);
        assert_string_equal(describe_record(record), i ? "chess d4 *" : "royal-amazon-chess e4 *");
    }
}

static void describe_tags(const char *opening, const char *const *tags, char *text, size_t size)
{
    size_t length = 0;
    for (; *tags; tags++)
        length += (size_t)snprintf(text + length, size - length, "%s%s\n", opening, *tags);
    snprintf(text + length, size - length, "\n1. e4 1-0");
    load(text);
    snprintf(text, size, "%s", written(record, AMZ_FORMAT_PGN));
}

/* A space after the bracket sends a tag the slow way. */
TEST(clean_tags_are_read_as_the_others_are)
{
    static const char *const heads[][5] = {
        {"Event \"\"]",
         "White \"\xE2\x80\x9C"
         "Elm\xE2\x80\x9D]\"]",
         "Result \"1-0\"]", NULL},
        {"Event \"a\"]", "Event \"b\"]", "result \"1-0\"]", NULL},
        {"Site \"a&b\"]", "Round \"1\"]", "Site \"c\"]", NULL},
        {"Event \"a \\\"b\\\" &#91;\"]", "Site \"a\"b\"]", "Round \"[1]\"]", NULL},
        {"variant \"royal-amazon-chess\"]", "A_1 \"x\"]", "White: \"Fir\"]", NULL},
        {"Fen \"4k3/8/8/8/8/8/4P3/4K3 w\"]", "Site \"a\"] [Round \"2\"]", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(heads); i++) {
        char clean[512], spaced[512];
        describe_tags("[", heads[i], clean, sizeof clean);
        describe_tags("[ ", heads[i], spaced, sizeof spaced);
        assert_string_equal(clean, spaced);
    }
}

TEST(headers_become_tags)
{
    load("**White:** Elm, A.\nDate: 2026-01-02;;\nTime control: 5 min\n1. e4 *\nBlack: Fir\n");
    assert_string_equal(amz_record_tag(record, "White"), "Elm, A.");
    assert_string_equal(amz_record_tag(record, "Black"), "Fir");
    assert_string_equal(amz_record_tag(record, "Time_control"), "5 min");
    assert_string_equal(amz_record_tag(record, "Date"), "2026.01.02");
}

TEST(the_operations_of_epd_become_tags)
{
    load(KINGS " w - - bm e3 e4; c0 \"a; b\"; hmvc 7; fmvn 40;");
    assert_string_equal(amz_record_tag(record, "bm"), "e3 e4");
    assert_string_equal(amz_record_tag(record, "c0"), "a; b");
    assert_string_equal(amz_record_tag(record, "FEN"), KINGS " w - - 7 40");
    load(KINGS " w - - 0 1 ;D1 6 ;D2 30");
    assert_string_equal(amz_record_tag(record, "D2"), "30");
    assert_string_equal(describe(KINGS " w - - bm e5;"), "chess * ~1:1 guessed");
    assert_string_equal(describe(KINGS " w - - id 1; ?;"), "chess * ~1:35 left out");
    assert_string_equal(describe(KINGS " w - - id 1; FEN: x;"), "chess * ~1:35 left out");
}

TEST(the_caller_names_the_encoding)
{
    begin("(;GM[18]CA[GBK]C[\xC4\xE0])");
    assert_int_equal(amz_reader_set_encoding(reader, "Klingon", &error), AMZ_ERROR_ARGUMENT);
    assert_non_null(strstr(error.message, "Klingon"));
    assert_int_equal(amz_reader_set_encoding(reader, "", NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_reader_set_encoding(reader, "CP1251", NULL), AMZ_OK);
    assert_int_equal(read_next(), AMZ_OK);
    assert_string_equal(describe_record(record), "amazons {Да} *");
    assert_int_equal(amz_reader_set_encoding(reader, "UTF-8", NULL), AMZ_ERROR_ARGUMENT);

    begin("1. e4\n1... e5 {\xE9}");
    amz_reader_set_encoding(reader, "UTF-8", NULL);
    assert_int_equal(read_next(), AMZ_OK);
    assert_int_equal(amz_reader_warnings(reader, &error, 1), 1);
    assert_true(error.line == 2 && error.column == 10);
}

TEST(a_strict_reader_refuses_only_the_game_with_the_warning)
{
    begin("1. e4 e5\n3. d4 *\n1. c4 *");
    assert_int_equal(amz_reader_set_strict(reader, 1), AMZ_OK);
    assert_int_equal(read_next(), AMZ_ERROR_RECORD);
    assert_true(error.record == 1 && error.line == 2 && error.reason == AMZ_REASON_GUESSED);
    assert_int_equal(amz_reader_warnings(reader, NULL, 0), 0);
    assert_int_equal(read_next(), AMZ_OK);
}

TEST(the_last_warning_says_that_there_are_more)
{
    char text[200] = "1. e4 ";
    memset(text + strlen(text), '}', 2 * AMZ_MAX_WARNINGS);
    begin(text);
    amz_error warnings[AMZ_MAX_WARNINGS];
    assert_int_equal(read_next(), AMZ_OK);
    assert_int_equal(amz_reader_warnings(reader, warnings, AMZ_MAX_WARNINGS), AMZ_MAX_WARNINGS);
    assert_non_null(strstr(warnings[AMZ_MAX_WARNINGS - 1].message, "not listed"));
    assert_int_equal(read_next(), AMZ_END);
    assert_int_equal(amz_reader_warnings(reader, NULL, 0), 0);
}

TEST(a_format_that_is_not_read_is_named)
{
    static const char *const cases[][2] = {
        {"%PDF-1.7", "PDF"},
        {"PK\x03\x04", "ZIP"},
        {"{\\rtf1 1. e4", "RTF"},
        {"{\"players\": [], \"log\": []}\n{}", "Botzone"},
        {"[{\"openSpielGameName\": 1}]", "Kaggle"},
        {"{\n \"a\": \"1. e4\"}", "JSON"},
        {"<!doctype html>", "web page"},
        {"<?xml?>", "XML"},
        {"93, 33, 36", "OpenSpiel"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        begin(cases[i][0]);
        read_next();
        CHECK(!record && strstr(error.message, cases[i][1]), "%s: %s", cases[i][0], error.message);
        assert_int_equal(read_next(), AMZ_END);
    }
}
