/* SPDX-License-Identifier: MIT */
/* Encodings, long input, limits, and sources that fail. */
#include "support/records.h"

/* With the other texts whose bytes an editor might change. */
TEST(each_encoding_gives_utf8)
{
    static const char *const cases[][2] = {
        {"\xEF\xBB\xBF"
         "1. e4 {é\r\n€}\r\ne5\x1A",
         "chess? e4 {é\n€} e5 *"},
        {"#[AM][\x81\x5D][b][\xCF\xC8\xCA\xD6\xCA\xA4][][];\r\n1 d1d7(g7)\r\n",
         "amazons d1-d7/g7 1-0"},
        {"(;GM[18]CA[GBK]C[\x81\x5C])", "amazons {乗} *"},
        {"\xEF\xBB\xBF"
         "1. e5",
         "chess? * !1:4 illegal move"},
        {"1. e4\r\r2. e4", "chess? e4 * !3:4 illegal move"},
        {"1. e4\nVariant: amazons-6x6  \n1. b1-b2/b1\n\nNext\n\nFEN: Q1",
         "chess? e4 * | amazons-6x6 b1-b2/b1 * | amazons {Next} *"},
        {"", ""},
        {"\x1F\x8B\x08", "!0:0 input or output failed"},
        {"(;GM[18]CA[ISO-8859-1];W[djddgd]C[\xC0\xE0])", "amazons d1-d7/g7 {Àà} *"},
        {"\n#[AM][甲][乙][后手胜][2026.01.02 某地][赛]； 注\n1  D1D7(G7)  g10g8(g10)\n2  "
         "\n#[AM][a][b][先后手胜]2018/8/3\n1 DJDDGD",
         "amazons {注} d1-d7/g7 g10-g8/g10 0-1 | amazons d1-d7/g7 *"},
        {"1. e4 {\xBD\x96\xBD} e5 {\xCF\xC8\xCA\xD6\xCA} *",
         "chess? e4 {���} e5 {�����} * ~1:8 left out"},
        {"(;GM[18]CA[KOI8-R]C[\xE4\xC1])(;GM[18]C[é])\n(;C[\xD0\xBB]\nCA[GBK])",
         "amazons {Да} * | amazons {é} * | amazons? {谢} *"},
        {"1. e4 {é}\n1... e5 {\xE9}", "chess? e4 {é} e5 {�} * ~2:10 left out"},
        {"(;GM[18]CA[CP936]C[\xD0\xBB])(;GM[18]C[\xD0\xBB])", "amazons {谢} * | amazons {л} *"},
        {"#[AM][a][b][\xCF\xC8\xCA\xD6\xCA\xA4][][]; \xD0\xBB\n#[AM][甲][b][][][]; 谢",
         "amazons {谢} 1-0 | amazons {谢} *"},
        {"(;GM[18]CA[Shift_JIS]C[\x94\x5C\\]])", "amazons {能]} *"},
        {"\xEF\xBB\xBF(;GM[18]CA[GBK]C[é])", "amazons {é} *"},
        {"(;GM[18]CA[Klingon]C[a\xE9])", "amazons {a\xEF\xBF\xBD} * ~1:23 left out"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(describe(cases[i][0]), cases[i][1]);
}

TEST(utf16_is_read_in_both_orders_but_only_with_its_mark)
{
    static const uint16_t units[] = u"\uFEFF1. e4 {é🩎}\r\n1... e5";
    for (size_t variety = 0; variety < 4; variety++) {
        uint8_t bytes[sizeof units];
        size_t size = 0;
        for (const uint16_t *unit = units + variety / 2; *unit; unit++, size += 2) {
            bytes[size + variety % 2] = (uint8_t)*unit;
            bytes[size + 1 - variety % 2] = (uint8_t)(*unit >> 8);
        }
        assert_string_equal(describe_bytes(bytes, size),
                            variety < 2 ? "chess? e4 {é🩎} e5 *" : "!1:1 malformed record");
    }
}

/* A source that repeats its parts, a few bytes at a time if asked, and can fail at its end. */
typedef struct script {
    struct {
        const char *text;
        size_t times;
    } parts[5];
    size_t most;
    bool fails;
    size_t part, offset;
} script;

static int read_script(void *context, void *buffer, size_t size, size_t *count)
{
    script *source = context;
    size = source->most && source->most < size ? source->most : size;
    for (*count = 0; *count < size && source->parts[source->part].text;) {
        const char *text = source->parts[source->part].text;
        ((char *)buffer)[(*count)++] = text[source->offset++];
        if (!text[source->offset]) {
            source->offset = 0;
            source->part += --source->parts[source->part].times == 0;
        }
    }
    return *count > 0 || !source->fails;
}

typedef struct outcome {
    size_t good, bad, plies;
    amz_error error; /* the last */
} outcome;

static outcome run_script(script source)
{
    outcome seen = {0};
    amz_reader *reader = amz_reader_new_callback(read_script, &source, NULL);
    amz_record *record;
    for (amz_status status; (status = amz_reader_next(reader, &record, &seen.error)) != AMZ_END;
         amz_record_free(record)) {
        *(status == AMZ_OK ? &seen.good : &seen.bad) += 1;
        seen.plies +=
            status == AMZ_OK ? amz_record_moves(record, amz_record_end(record), NULL, 0) : 0;
    }
    amz_reader_free(reader);
    return seen;
}

TEST(games_straddle_every_refill)
{
    static const char *const games[] = {
        "[Event \"é\"]\r\n\r\n1. e4 {ç\r\n[%clk 1]} e5 *\r\n\r\n",
        "[Event \"e\"] 1. e4 e5 * ",
        "(;GM[18]C[(é)];W[djddgd];B[gagcga])",
        "1. d1-d7/g7 g10-g8/g10\n\n",
        "1. e4 e5 1-0 ",
        "#[AM][a][b][][][];\n1 d1d7(g7) g10g8(g10)\n",
        "2\n-1 -1 -1 -1 -1 -1\n2 0 2 4 5 4\n5 7 5 5 5 7\n",
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        outcome seen = run_script((script){{{games[i], 20000}}, .most = 1 + 1000 * i});
        CHECK(seen.good == 20000 && seen.bad == 0 && seen.plies == 40000, "%s: %zu good: %s",
              games[i], seen.good, seen.error.message);
    }
    outcome seen = run_script((script){{{games[0], 20000}, {"[Event \"e\"] 1. e5", 1}}, .most = 0});
    assert_true(seen.error.record == 20001 && seen.error.line == 100001 && seen.error.column == 16);
}

/* Each game is also tried from the starts of Amazons, where all the later rows are remarks. */
TEST(a_wrong_start_does_not_read_to_the_end_of_the_file)
{
    outcome seen = run_script((script){{{"Nf3 is good\n\n", 2999}, {"Nf3", 1}}, .most = 0});
    assert_true(seen.good == 3000 && seen.plies == 3000);
}

TEST(long_games_are_read)
{
    outcome seen = run_script((script){
        {{"[Event \"e\"]\n", 1}, {"Nf3 {[%clk 0:01:00]} Nf6 Ng1 Ng8\n", 25000}}, .most = 0});
    assert_true(seen.good == 1 && seen.plies == 100000);
    seen =
        run_script((script){{{"[Event \"e\"] e4 {", 1}, {"é\n", 300000}, {"} e5", 1}}, .most = 0});
    assert_true(seen.good == 1 && seen.plies == 2);
    seen =
        run_script((script){{{"[Event \"e\"] e4 ", 1}, {"(d4 ", 10000}, {")", 10000}}, .most = 0});
    assert_true(seen.good == 1 && seen.bad == 0);
}

TEST(input_past_a_limit_costs_one_game)
{
    const char *pgn = "\n\n[Event \"e\"]\n1. d4 *", *sgf = "\n(;GM[18];W[djddgd])";
    const script scripts[] = {
        {{{"[Event \"e\"] e4 {", 1}, {"long", 300000}, {"} *", 1}, {pgn, 1}}, .most = 0},
        {{{"[Event \"", 1}, {"long", 300000}, {"\"] *", 1}, {pgn, 1}}, .most = 0},
        {{{"[Event \"e\"] e4 ", 1}, {"(d4 ", 10001}, {pgn, 1}}, .most = 0},
        {{{"[Event \"e\"] e4 $1 $2 $3 $4 $5 $6 $7 $8 $9 $10 $11 $12 $13 $14 $15 $16", 1}, {pgn, 1}},
         .most = 0},
        {{{"[Event \"e\"] e4 {", 1}, {"more than sixteen mebibytes\n", 700000}, {pgn, 1}},
         .most = 0},
        {{{"[Event \"e\"] e4 ($1 $2 $3 $4 $5 $6 $7 $8 $9 $10 $11 $12 $13 $14 $15 $16 d4)", 1},
          {pgn, 1}},
         .most = 0},
        {{{"(;GM[18]", 1}, {"(;", 100000}, {sgf, 1}}, .most = 0},
        {{{"(;GM[18]XX[", 1}, {"more than sixteen mebibytes\n", 700000}, {"])", 1}, {sgf, 1}},
         .most = 0},
    };
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        outcome seen = run_script(scripts[i]);
        CHECK(seen.bad == 1 && seen.good == 1 && seen.plies == 1 &&
                  seen.error.status == AMZ_ERROR_LIMIT,
              "script %zu: %zu good, %zu bad: %s", i, seen.good, seen.bad, seen.error.message);
    }
}

TEST(a_failed_read_is_not_the_end_of_the_file)
{
    outcome seen = run_script((script){{{"[Event \"e\"] 1. e4 *\n", 10000}}, .fails = true});
    assert_true(seen.good > 0 && seen.bad == 1 && seen.error.status == AMZ_ERROR_IO);

    amz_error error;
    assert_null(amz_reader_new_path(SOURCE_ROOT "/no such file", &error));
    assert_non_null(strstr(error.message, "no such file"));
    assert_null(amz_reader_new_path(SOURCE_ROOT, &error));
    assert_int_equal(error.status, AMZ_ERROR_IO);
    assert_null(amz_reader_new_path(NULL, NULL));
    assert_null(amz_reader_new_callback(NULL, NULL, NULL));
    assert_null(amz_reader_new_memory(NULL, 1, NULL));
    assert_int_equal(amz_reader_next(NULL, NULL, NULL), AMZ_ERROR_ARGUMENT);
}
