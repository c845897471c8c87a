/* SPDX-License-Identifier: MIT */
/* What PGN, SGF and CCGC are repaired of, and how warnings reach the caller. */
#include "formats/readings.h"

/* clang-format off */
READINGS(pgn_numbers,
    {TAG "1. e4 e5 3. d4 d5 4. c4 *", "chess e4 e5 d4 d5 c4 * ~2:10 guessed"},
    {TAG "1. e4 e5 22. d4 d5 3. c4 *", "chess e4 e5 d4 d5 c4 * ~2:10 guessed"},
    {TAG "1. e4 e5 2... d4 *", "chess e4 e5 d4 * ~2:10 guessed"},
    {TAG "1. e4 (2. d4) e5 2. d4 *", "chess e4 ( d4 ) e5 d4 * ~2:8 guessed"},
    {TAG "1. e4 5 *", "chess e4 * ~2:7 left out"},
    {TAG "1. e4 e5 2. *", "chess e4 e5 *"},
    {TAG "1. d1-d7/g7 2. a7-a8/a7 3. a4-a5/a4 *", "amazons? d1-d7/g7 a7-a8/a7 a4-a5/a4 *"},
    {"[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 30\"]\n1. e4 Ke7 2. e5 *", "chess e4 Ke7 e5 *"},
    {TAG "1. e4 e5", "chess e4 e5 * ~2:9 guessed"})

READINGS(pgn_repairs,
    {"[White \"Elm\" [Result: \"0-1\"]\nBlack \"Fir\"]\n1. e4 *", "chess e4 0-1 ~1:1 repaired ~1:14 repaired ~2:1 repaired"},
    {TAG "1. e4 {open\n\n" TAG "1. d4 {x} *", "chess e4 {open} * ~2:7 repaired ~3:1 guessed | chess d4 {x} *"},
    {TAG "1. e4 { e5 2. Nf3 1-0", "chess e4 {e5 2. Nf3 1-0} * ~2:7 repaired ~2:22 guessed"},
    {TAG "1. e4 e5 {good 2. Nf3 {x} Nc6 *", "chess e4 e5 {good 2. Nf3 {x} * ~2:10 guessed !2:27 illegal move"},
    {TAG "1. e4 {a {b} e5 *", "chess e4 {a {b} e5 * ~2:7 guessed"},
    {TAG "1. e4 {wins 1-0", "chess e4 {wins 1-0} * ~2:7 repaired ~2:16 guessed"},
    {TAG "1. e4 % e5\n*", "chess e4 {e5} * ~2:7 left out"},
    {TAG "1. e4 N f6 *", "chess e4 $146 f6 * ~2:7 guessed"},
    {TAG "1. e4 (1. d4 1-0) *", "chess e4 ( d4 {1-0} ) *"},
    {TAG "{one}\n[Site \"s\"]\n; two\n[Round \"1\"]\n\n{three} 1. e4 *", "chess {one two three} e4 *"},
    {"[Event \"e] [Variant \"royal-amazon-chess\"]\n1. e4 *", "royal-amazon-chess e4 * ~1:1 repaired"},
    {"[Variant \"royal-amazon-chess\"\n1. e4 *", "royal-amazon-chess e4 * ~1:1 repaired"},
    {"[Result 0-1]\n1. e4 *", "chess e4 0-1 ~1:1 repaired"},
    {"[Result \"1-0 on time\"]\n1. e4 *", "chess e4 1-0 ~1:1 repaired"},
    {"[Result \"1-0\"]\n1. f3 e5 2. g4 Qh4# 1-0", "chess f3 e5 g4 Qh4# 1-0 ~1:1 guessed"},
    {"[White \"Elm\"]\n[White ACPL \"23\"]\n1. e4 *", "chess e4 * ~2:1 repaired"},
    {"[SetUp \"1\"]\n1. e4 *", "chess e4 * ~1:1 guessed"})

#define XBOARD "[Variant \"amazons\"]\n[VariantMen \"Q:mQ\"]\n"

READINGS(xboard,
    {XBOARD "1. Qdd6xg6-d6 {+0.10/2} Qj8 2. Qab3xb9-b3 *", "amazons d1-d7/g7 {+0.10/2} j7-j9/j7 a4-b4/b10 *"},
    {XBOARD "1. Qd6xg6-d6 *", "amazons * !3:4 ambiguous move"},
    {XBOARD "1. Qb9 *", "amazons * !3:4 illegal move"},
    {"[Variant \"amazons-6x6\"]\n[VariantMen \"Q:mQ\"]\n1. Qbb3xb4-b3 *", "amazons-6x6 b1-b3/b4 *"})

READINGS(sgf_and_ccgc,
    {"#[AM][a][b][甲队先手胜][][];\n#[AM][a][b][先(后)手胜][][];\n#[AM][a][b][胜负关系][][];", "amazons * ~1:13 repaired | amazons * | amazons *"},
    {"(x;GM[18];W[djddgd])", "!1:3 malformed record"},
    {"(;GM[18]FF[4 or so]RE[1-0 at last];W[djddgd]TE[very])", "amazons d1-d7/g7 $1 1-0 ~1:11 left out ~1:20 left out ~1:47 left out"},
    {"(;GM[18];D[djddgd])", "amazons * ~1:10 left out"},
    {"#[AM][a]b][];", "amazons {b][];} * ~1:9 left out"},
    {"(;GM[18]PW[Elm;W[djddgd])", "amazons * ~1:11 guessed"},
    {"(;GM[18];W[djddgd]);B[gagcga])", "amazons d1-d7/g7 * | !1:20 malformed record"},
    {"(;GM[18];W[djddgd]RE[B+](;B[gagcga])(;B[]RE[W+]))", "amazons d1-d7/g7 g10-g8/g10 ( -- ) 0-1 ~1:42 left out"},
    {"(;GM[18]RE[White won])", "amazons * ~1:9 left out"},
    {"#[AM][a][b][1-0][][];\n1 d1d7(g7) a7a8(a7)\n3 a4a5(a4)", "amazons d1-d7/g7 a7-a8/a7 a4-a5/a4 1-0 ~3:1 guessed"},
    {"#[AM][a][b][][][];\n1 d1d7(g7)\n(;GM[18])\n" TAG "1. e4 *\n(;GM[18])", "amazons d1-d7/g7 * | amazons * | chess e4 * | amazons *"})

READINGS(encodings,
    {"1. e4 {\xBD\x96\xBD} e5 {\xCF\xC8\xCA\xD6\xCA} *", "chess? e4 {���} e5 {�����} * ~1:8 left out"},
    {"(;GM[18]CA[KOI8-R]C[\xE4\xC1])(;GM[18]C[é])\n(;C[\xD0\xBB]\nCA[GBK])", "amazons {Да} * | amazons {é} * | amazons? {谢} *"},
    {"1. e4 {é}\n1... e5 {\xE9}", "chess? e4 {é} e5 {�} * ~2:10 left out"},
    {"(;GM[18]CA[CP936]C[\xD0\xBB])(;GM[18]C[\xD0\xBB])", "amazons {谢} * | amazons {л} *"},
    {"#[AM][a][b][\xCF\xC8\xCA\xD6\xCA\xA4][][]; \xD0\xBB\n#[AM][甲][b][][][]; 谢", "amazons {谢} 1-0 | amazons {谢} *"},
    {"(;GM[18]CA[Shift_JIS]C[\x94\x5C\\]])", "amazons {能]} *"},
    {"\xEF\xBB\xBF(;GM[18]CA[GBK]C[é])", "amazons {é} *"},
    {"(;GM[18]CA[Klingon]C[a\xE9])", "amazons {a\xEF\xBF\xBD} * ~1:23 left out"})
/* clang-format on */

static amz_reader *reader_of(const char *text)
{
    return amz_reader_new_memory(text, strlen(text), NULL);
}

TEST(the_caller_names_the_encoding)
{
    amz_reader *reader = reader_of("(;GM[18]CA[GBK]C[\xC4\xE0])");
    amz_record *record;
    amz_error error;
    assert_int_equal(amz_reader_set_encoding(reader, "Klingon", &error), AMZ_ERROR_ARGUMENT);
    assert_non_null(strstr(error.message, "Klingon"));
    assert_int_equal(amz_reader_set_encoding(reader, "", NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_reader_set_encoding(reader, "CP1251", NULL), AMZ_OK);
    assert_int_equal(amz_reader_next(reader, &record, NULL), AMZ_OK);
    assert_string_equal(describe_record(record), "amazons {Да} *");
    assert_int_equal(amz_reader_set_encoding(reader, "UTF-8", NULL), AMZ_ERROR_ARGUMENT);
    amz_record_free(record);
    amz_reader_free(reader);

    reader = reader_of("1. e4\n1... e5 {\xE9}");
    amz_reader_set_encoding(reader, "UTF-8", NULL);
    assert_int_equal(amz_reader_next(reader, &record, NULL), AMZ_OK);
    assert_int_equal(amz_reader_warnings(reader, &error, 1), 1);
    assert_true(error.line == 2 && error.column == 10);
    amz_record_free(record);
    amz_reader_free(reader);
}

TEST(a_strict_reader_refuses_only_the_game_with_the_warning)
{
    amz_reader *reader = reader_of("1. e4 e5\n3. d4 *\n1. c4 *");
    amz_record *record;
    amz_error error;
    assert_int_equal(amz_reader_set_strict(reader, 1), AMZ_OK);
    assert_int_equal(amz_reader_next(reader, &record, &error), AMZ_ERROR_RECORD);
    assert_true(error.record == 1 && error.line == 2 && error.reason == AMZ_REASON_GUESSED);
    assert_int_equal(amz_reader_warnings(reader, NULL, 0), 0);
    amz_record_free(record);
    assert_int_equal(amz_reader_next(reader, &record, &error), AMZ_OK);
    amz_record_free(record);
    amz_reader_free(reader);
}

TEST(the_last_warning_says_that_there_are_more)
{
    char text[200] = "1. e4 ";
    memset(text + strlen(text), '}', 2 * AMZ_MAX_WARNINGS);
    amz_reader *reader = reader_of(text);
    amz_record *record;
    amz_error warnings[AMZ_MAX_WARNINGS];
    assert_int_equal(amz_reader_next(reader, &record, NULL), AMZ_OK);
    assert_int_equal(amz_reader_warnings(reader, warnings, AMZ_MAX_WARNINGS), AMZ_MAX_WARNINGS);
    assert_non_null(strstr(warnings[AMZ_MAX_WARNINGS - 1].message, "not listed"));
    amz_record_free(record);
    assert_int_equal(amz_reader_next(reader, &record, NULL), AMZ_END);
    assert_int_equal(amz_reader_warnings(reader, NULL, 0), 0);
    amz_reader_free(reader);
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
        amz_reader *reader = reader_of(cases[i][0]);
        amz_record *record;
        amz_error error = {0};
        amz_reader_next(reader, &record, &error);
        CHECK(!record && strstr(error.message, cases[i][1]), "%s: %s", cases[i][0], error.message);
        assert_int_equal(amz_reader_next(reader, &record, NULL), AMZ_END);
        amz_reader_free(reader);
    }
}

RUN_TESTS(cmocka_unit_test(pgn_numbers), cmocka_unit_test(pgn_repairs), cmocka_unit_test(xboard),
          cmocka_unit_test(sgf_and_ccgc), cmocka_unit_test(encodings),
          cmocka_unit_test(the_caller_names_the_encoding),
          cmocka_unit_test(a_strict_reader_refuses_only_the_game_with_the_warning),
          cmocka_unit_test(the_last_warning_says_that_there_are_more),
          cmocka_unit_test(a_format_that_is_not_read_is_named))
