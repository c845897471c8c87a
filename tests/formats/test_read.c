/* SPDX-License-Identifier: MIT */
/* Each format as people write it, and what a bad game costs. */
#include "formats/readings.h"

/* clang-format off */
READINGS(pgn,
    {TAG "e4 ($1 $1 $2 $3 $4 $5 $6 $7 $8 $9 $10 $11 $12 $13 $14 $15 d4) *",
     "chess e4 ( d4 $1 $2 $3 $4 $5 $6 $7 $8 $9 $10 $11 $12 $13 $14 $15 ) *"},
    {TAG "\n{hi} 1. e4! e5?! $14 (1... c5 {a} (1... e6) 2. Nf3) ({b} $42 1... d5) 2. d4+- ; c\n1-0",
     "chess {hi} e4 $1 e5 $6 $14 ( c5 {a} Nf3 ) ( e6 ) ( {b} d5 $42 ) d4 $18 {c} 1-0"},
    {TAG "1.e4 1...e5 2 Nf3 … 1/2 - 1/2 {agreed}", "chess e4 e5 Nf3 {agreed} 1/2-1/2"},
    {TAG "1. e4 {a \\} b} e5 {c\\} 2. d4 {&#125;&#233;} ½–½", "chess e4 {a } b} e5 {c\\} d4 {}&#233;} 1/2-1/2"},
    {"My games\n\n{file}\n% x\n" TAG "1. e4\n\n\n" TAG "\n" TAG "1. d4 *\n\nThe end.",
     "chess {My games file x} e4 * ~6:6 guessed | chess * ~9:12 guessed | chess d4 {The end.} * ~14:1 left out"},
    {"[Event “e”]\n[Result \"0-1\"] 1. e4 * " TAG "1. d4 *", "chess e4 0-1 | chess d4 *"},
    {TAG "1. f3 e5 2. g4 Qh4#", "chess f3 e5 g4 Qh4# 0-1"},
    {"1. e4 (1. d4) e5 1-0 1. c4 $1", "chess? e4 ( d4 ) e5 1-0 | chess? c4 $1 *"},
    {TAG "1. d1-d7/g7 resign 1-0", "amazons? d1-d7/g7 {resign} 1-0 ~2:13 left out"},
    {TAG "% one\n[Site \"s\"]\n1. e4, e5\n% 2. d4\n2. Nf3 *", "chess {one} e4 e5 {2. d4} Nf3 *"},
    {TAG "1. Ac3 g6 *", "royal-amazon-chess? Ac3 g6 *"},
    {TAG "1. Ac3 e6 2. a3 Qh4 *", "royal-amazon-vs-chess? Ac3 e6 a3 Qh4 *"},
    {TAG "1. e3 Ac6 2. Qe2 *", "chess-vs-royal-amazon? e3 Ac6 Qe2 *"},
    {TAG "1. c3 b5 2. h3 b4 3. h4 b3 4. Axb3 *", "royal-amazon-chess? c3 b5 h3 b4 h4 b3 Axb3 *"},
    {TAG "1. d1-d7/g7 (1. Qa5,a4) g10-g8 (g10) *", "amazons? d1-d7/g7 ( a4-a5/a4 ) g10-g8/g10 *"},
    {"[Variant \"Royal Amazon Chess\"]\n1. e4 *", "royal-amazon-chess e4 *"},
    {"[FEN \"Q1/1q b\"]\n1... b1-a1/b2 *", "amazons b1-a1/b2 *"},
    {"[fen \"k7/8/8/8/8/8/8/K1A5\"]\n1. Ab3 *", "royal-amazon-vs-chess Ab3 *"})

READINGS(bad_pgn,
    {TAG "1. d1-d7/g7 j7-j10/a1 2. a4-a5/a4 *", "amazons? d1-d7/g7 * !2:13 illegal move"},
    {TAG "1. e4 e5\n2. Ke3 Nf6 {1-0\n} 0-1\n" TAG "1. d4 *", "chess e4 e5 * !3:4 illegal move | chess d4 *"},
    {TAG "1. e4 {é} Nf9 *\n" TAG "1. d4 *", "chess e4 {é} * !2:11 malformed move | chess d4 *"},
    {TAG "1. e4 e5 2. Ke3 1-0 1. d4 0-1 1. c4 *", "chess e4 e5 * !2:13 illegal move | chess? d4 0-1 | chess? c4 *"},
    {"1. d1-d10/a1 0-1 1. d1-d7/g7 1-0", "amazons? * !1:4 illegal move | amazons? d1-d7/g7 1-0"},
    {TAG "1. e4 e5 2. N", "chess e4 e5 * !2:13 malformed move"},
    {TAG "1. e4 and wins *", "chess e4 * !2:7 malformed move"},
    {TAG "1. e4 (1. d4\n\n" TAG "1. c4 *", "chess e4 ( d4 ) * !2:7 malformed record | chess c4 *"},
    {TAG "1. e4) *\n" TAG "(1. d4) *", "chess e4 * !2:6 malformed record | chess * !4:1 malformed record"},
    {TAG "[\"x\"]\n[Round \"1\"]\n\n1. e4 *\n\n" TAG "1. d4 *", "!2:1 malformed record | chess d4 *"},
    {TAG "1. e4 [x] e5 *\n" TAG "1. d4 *", "chess e4 * !2:7 malformed record | chess d4 *"},
    {TAG "[Variant \"Atomic\"]\n1. e4 *\n" TAG "1. d4 *", "!2:1 unknown or unsuitable variant | chess d4 *"},
    {"[Variant \"Atomic\"]\n*\n" TAG "1. d4 *", "!1:1 unknown or unsuitable variant | chess d4 *"},
    {TAG "[FEN \"k7/8\"]\n*", "!2:1 invalid position"},
    {TAG "1. e4 e5 1-0 2. Nf3 *", "chess e4 e5 1-0 | !2:14 malformed record"},
    {TAG "1. d1-d10/a1 *", "amazons? * !2:4 illegal move"},
    {TAG "1. d4 d5 2. Nf3 Nf6 3. Nd2", "chess d4 d5 Nf3 Nf6 * !2:24 ambiguous move"})

READINGS(lists,
    {"1. d1-d7 (g7) g10-g8 (g10)? 2. a4-a5 (a4)", "amazons? d1-d7/g7 g10-g8/g10 $2 a4-a5/a4 *"},
    {"Final, 2000\n=====\nmanual black\nd1 d7 g7\n# a1-a2/a3\ng10-g8(g10)\ndump\n*win+",
     "amazons? {Final, 2000 manual black} d1-d7/g7 {# a1-a2/a3} g10-g8/g10 {dump *win+} * ~7:1 left out ~8:1 left out"},
    {"Move 1: E2 g1-g9/d9\nMove 2: E1 a7-a8/a7", "amazons? g1-g9/d9 {Move E2} a7-a8/a7 {Move E1} *"},
    {"1. d1-d7/g7\n\n1... a7-a8/a7\n\n2. a4-a5/a4\n\nGame two\n\n1. g1-g2/g1", "amazons? d1-d7/g7 a7-a8/a7 a4-a5/a4 * | amazons? {Game two} g1-g2/g1 *"},
    {"d1d7/g7\n\na7a8/a7\n\nd1d2/d1 a7a6/a7\n", "amazons? d1-d7/g7 a7-a8/a7 * ~5:1 guessed | amazons? d1-d2/d1 a7-a6/a7 *"},
    {"d10-d9/d10 a4-a5/a4", "amazons-cross? d10-d9/d10 a4-a5/a4 * ~1:1 guessed"},
    {"-1 -1 -1 -1 -1 -1\n2 0 2 4 5 4\n5 7 5 5 5 7", "amazons-8x8? c1-c5/f5 f8-f6/f8 *"},
    {"e4 e5 Nf3, a fine move; Nc6 1-0\nd2d4", "chess? e4 e5 Nf3 {a fine move; Nc6} 1-0 ~1:12 left out | chess? d4 *"},
    {"1) e4 e5 2) O-O", "chess? e4 e5 * !1:13 illegal move"},
    {"1. Amazon d1 - c3\n1... Pawn g7 - g6", "royal-amazon-chess? Ac3 g6 *"},
    {"1. e4 -- 2. d4 good -- very", "chess? e4 -- d4 {good -- very} * ~1:16 left out"},
    {"Variant: amazons-6x6\n*\n\nFEN: Q1/1q b\nb1-a1/b2", "amazons-6x6 * | amazons b1-a1/b2 *"},
    {"3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w\nx.#.|..o.\n", "amazons * | amazons *"},
    {".O..O.\nO....O\n......\n......\nX....X\n.X..X.", "amazons-6x6 *"},
    {"1. e4 ! e5 -- Nc6", "chess? e4 $1 e5 -- Nc6 *"},
    {"1. e4\nVariant: amazons-6x6  \n1. b1-b2/b1\n\nNext\n\nFEN: Q1", "chess? e4 * | amazons-6x6 b1-b2/b1 * | amazons {Next} *"},
    {"FEN:\nFEN: Q1", "amazons {FEN:} *"},
    {"d1d7/g7\n# the end\n\nd1d2/d1", "amazons? d1-d7/g7 {# the end} * ~4:1 guessed | amazons? d1-d2/d1 *"},
    {"1. e4\n1. d4\n1. d5", "chess? e4 * | chess? d4 d5 *"},
    {"1: e4\n2: e5 and lost on move 3. 1/2", "chess? e4 e5 {and lost on move 3.} 1/2-1/2 ~2:7 left out"},
    {"", ""})

READINGS(bad_lists,
    {"1. d1-d7/g7 j7-f7/f8\n2. a4-a5/a4\n\n3. a5-a6/a5\n\n1. a4-a5/a4", "amazons? d1-d7/g7 * !1:13 illegal move | amazons? a4-a5/a4 *"},
    {"d1-d7/g7 then k7-k8/k9", "amazons? d1-d7/g7 {then k7-k8/k9} * ~1:10 left out"},
    {"d1-d7/g7 a7-a8", "amazons? d1-d7/g7 * !1:10 malformed move"},
    {"d1-d7/g7 a7-a/a9", "amazons? d1-d7/g7 * !1:10 malformed move"},
    {"d0d6,d6g6", "amazons? * !1:1 malformed move"},
    {"1. e4 e5 2. Nf9", "chess? e4 e5 * !1:13 malformed move"},
    {"1. e4 e5 2. Nf Nc6", "chess? e4 e5 * !1:13 malformed move"},
    {"Dear diary,\nnothing happened.", "!1:1 malformed record"},
    {"{\"requests\":[{\"x0\":-1}],\"responses\":[]}", "!1:1 malformed record"},
    {"\x1F\x8B\x08", "!0:0 input or output failed"})

READINGS(sgf,
    {"(;GM[18]FF[4]RE[W+R]C[hi];W[djddgd]TE[2](;C[a\\]b\\\nc]B[gagcga];W[agafag])(;C[or];B[]NAG[14]))",
     "amazons {hi} d1-d7/g7 $3 g10-g8/g10 {a]bc} ( {or} -- $14 ) a4-a5/a4 1-0"},
    {"Title\n(;GM[18]RE[B+];B[djddgd];W[gagcga])\n\n( ;FF[4]GM[18];B[gagcga])", "amazons {Title} d1-d7/g7 g10-g8/g10 1-0 | amazons g10-g8/g10 *"},
    {"(;GM[18]SZ[3:2]AW[ab]AB[ca]AA[ba:bb]AE[bb]PL[B];B[cacbbb])", "amazons c2-c1/b1 *"},
    {"(;GM[18]AB[dj][gj][ag][jg]AW[da][ga][ad][jd]RE[B+];B[djddgd])", "amazons d1-d7/g7 1-0"},
    {"(;GM[18]CA[ISO-8859-1];W[djddgd]C[\xC0\xE0])", "amazons d1-d7/g7 {Àà} *"},
    {"(;FF[4]IP[Q1/1q b]RE[0-1]GM[18]\n;B[bbabba])", "amazons b1-a1/b2 0-1"},
    {"(;EV[null]PB[A (b)]PW[C]SO[https://www.littlegolem.net];W[d1-d7/g7])", "amazons? d1-d7/g7 *"},
    {"(;EV[null]PB[A]PW[C];W[d1-d2/d1];B[a4-a5/a4])", "amazons-cross? d1-d2/d1 a4-a5/a4 *"},
    {"(;EV[amzn.ld.CROSS]PB[A]PW[C];W[d1-d2/d1])", "amazons-cross d1-d2/d1 *"})

READINGS(bad_sgf,
    {"(;GM[1];B[dd])(;GM[18])", "!1:3 unknown or unsuitable variant | amazons *"},
    {"(;GM[18]SZ[11])(;GM[18]AW[kk])", "!1:9 malformed record | !1:26 malformed record"},
    {"(;GM[18];W[djddgd];W[agafag](;B[]))\n(;GM[18])", "amazons d1-d7/g7 * !1:22 illegal move | amazons *"},
    {"(;GM[18];W[d1-d7/g7 x])", "amazons * !1:12 malformed move"},
    {"(;GM[18];W[djddgd][agafag])", "amazons * !1:19 malformed record"},
    {"(;GM[18];W[djddgd]NAG[256])", "amazons d1-d7/g7 * !1:22 malformed record"},
    {"(;GM[18];W[jgjj])", "amazons * !1:12 malformed move"},
    {"(;GM[18];W[djddgd];AA[aa])", "amazons d1-d7/g7 * !1:20 malformed record"},
    {"(;EV[a];W[d1-d7/g7];B[a7\n\n(;EV[b];W[a4-a5/a4])", "amazons? d1-d7/g7 * !1:23 malformed move | amazons? a4-a5/a4 *"},
    {"(;EV[a];W[d1-d7/g7]\n(;EV[b])\n(;EV[c];W[a4", "amazons? d1-d7/g7 * !2:3 malformed record | amazons? * | amazons? * !3:9 malformed record"})

READINGS(ccgc_and_botzone,
    {"#[AM][a][b][][][]; #[AM][c][d][][][];\n1 d1d7(g7)", "amazons * | amazons d1-d7/g7 *"},
    {"2\n2 0 2 4 5 4\n" TAG "1. e4 *", "amazons-8x8 c1-c5/f5 * !3:1 malformed record | chess e4 *"},
    {"\n#[AM][甲][乙][后手胜][2026.01.02 某地][赛]； 注\n1  D1D7(G7)  g10g8(g10)\n2  \n#[AM][a][b][先后手胜]2018/8/3\n1 DJDDGD",
     "amazons {注} d1-d7/g7 g10-g8/g10 0-1 | amazons d1-d7/g7 *"},
    {"#[AM][a][b][先手胜][][];\n1 d1d7(g7)\n2 a4a5(a4)\n#[AM][a][b][][][];", "amazons d1-d7/g7 1-0 !3:3 illegal move | amazons *"},
    {"2\n-1 -1 -1 -1 -1 -1\n2 0 2 4 5 4\n\n5 7 5 5 5 7\nsaved data\n1\n2 0 2 1 2 0", "amazons-8x8 c1-c5/f5 f8-f6/f8 * | amazons-8x8 {saved data} c1-c2/c1 *"},
    {"2\n2 0 2 4 5 4\n5 7 5 5 5 7\n", "amazons-8x8 c1-c5/f5 f8-f6/f8 * !4:1 malformed record"},
    {"1\n2 0 2 4 5 4\n5 7 5 5 5 7\n", "amazons-8x8 c1-c5/f5 * !3:1 malformed record"},
    {"1\n2 0 2 -4 5 4\n", "amazons-8x8 * !2:1 malformed record"},
    {"1\n2 0 3 4 5 4\n", "amazons-8x8 * !2:1 illegal move"})
/* clang-format on */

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
        amz_record *record = read_one(line.fields[3]);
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
            amz_game_free(game);
            game = amz_record_game(record, node);
        }
        snprintf(answer + length, 20, " result=%s", amz_record_tag(record, "Result"));
        assert_string_equal(answer, line.fields[4]);
        amz_game_free(game);
        amz_record_free(record);
        cases++;
    }
    assert_int_equal(cases, 9);
}

TEST(a_fault_names_the_move_and_the_cause)
{
    const char *text = "1. d1-d7/g7 j7-f7/f8";
    amz_reader *reader = amz_reader_new_memory(text, strlen(text), NULL);
    amz_record *record;
    amz_error error;
    assert_int_equal(amz_reader_next(reader, &record, &error), AMZ_ERROR_ILLEGAL_MOVE);
    assert_int_equal(error.reason, AMZ_REASON_BLOCKED);
    assert_string_equal(error.message,
                        "Black's move 1, j7-f7/f8: move j7-f7 is blocked by the arrow on g7");
    assert_int_equal(amz_reader_format(reader), AMZ_FORMAT_LIST);
    amz_record_free(record);
    amz_reader_free(reader);
}

TEST(a_reader_can_be_told)
{
    const char *text = "1. e4 * [Variant \"chess\"] 1. d4 *";
    amz_reader *reader = amz_reader_new_memory(text, strlen(text), NULL);
    assert_int_equal(amz_reader_set_format(reader, (amz_format)8), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_reader_set_format(reader, AMZ_FORMAT_PGN), AMZ_OK);
    assert_int_equal(amz_reader_set_start(reader, "royal-amazon-chess", NULL, NULL), AMZ_OK);
    assert_int_equal(amz_reader_set_start(reader, "go", NULL, NULL), AMZ_ERROR_VARIANT);
    assert_int_equal(amz_reader_set_start(reader, "chess", "8", NULL), AMZ_ERROR_POSITION);
    for (int i = 0; i < 2; i++) {
        amz_record *record;
        assert_int_equal(amz_reader_next(reader, &record, NULL), AMZ_OK);
        assert_string_equal(describe_record(record), i ? "chess d4 *" : "royal-amazon-chess e4 *");
        amz_record_free(record);
    }
    amz_reader_free(reader);
}

static void describe_tags(const char *opening, const char *const *tags, char *text, size_t size)
{
    size_t length = 0;
    for (; *tags; tags++)
        length += (size_t)snprintf(text + length, size - length, "%s%s\n", opening, *tags);
    snprintf(text + length, size - length, "\n1. e4 1-0");
    amz_record *record = read_one(text);
    snprintf(text, size, "%s", written(record, AMZ_FORMAT_PGN));
    amz_record_free(record);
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

RUN_TESTS(cmocka_unit_test(clean_tags_are_read_as_the_others_are), cmocka_unit_test(pgn),
          cmocka_unit_test(bad_pgn), cmocka_unit_test(lists), cmocka_unit_test(bad_lists),
          cmocka_unit_test(sgf), cmocka_unit_test(bad_sgf), cmocka_unit_test(ccgc_and_botzone),
          cmocka_unit_test(pgn_pitfalls), cmocka_unit_test(a_fault_names_the_move_and_the_cause),
          cmocka_unit_test(a_reader_can_be_told))
