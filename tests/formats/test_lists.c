/* SPDX-License-Identifier: MIT */
/* The grammar of lists and tables, as doc/records.md states it. */
#include "formats/readings.h"

#define KINGS "4k3/8/8/8/8/8/4P3/4K3"

/* clang-format off */
READINGS(rows,
    {"1. e4 e5 (good 2. Nf3 1-0", "chess? e4 e5 {good} Nf3 1-0 ~1:10 repaired ~1:11 left out"},
    {"**1. e4** _e5_ (1-0)", "chess? e4 e5 1-0"},
    {"1. e4 12s e5 [5]\n0.1s\n---", "chess? e4 {12s} e5 {[5] 0.1s} * ~2:1 left out"},
    {"1. e4 e5 1/2/2026", "chess? e4 e5 {1/2/2026} * ~1:10 left out"},
    {"Round 1: e4 e5\nRound 2: d4\nand White won, 1-0.", "chess? e4 {Round} e5 d4 {and White won, 1-0.} * ~3:1 left out"},
    {"1. e4 e5 2. Nf3 resigns", "chess? e4 e5 Nf3 {resigns} * ~1:17 left out"},
    {"1. e4 e5\n2. Nf3 Black resigned\n1-0", "chess? e4 e5 Nf3 {Black resigned} 1-0 ~2:8 left out"},
    {"1. e4 (best by test) e5 good enough 2. Nf3 0:12 Nc6 +0.3", "chess? e4 {(best by test)} e5 {good enough} Nf3 {0:12} Nc6 {+0.3} * ~1:25 left out"},
    {"1\ne4\ne5\n2\nNf3", "chess? e4 e5 Nf3 *"},
    {"1. d1-d7/g7\n2. a7-a8/a7\n3. a4-a5/a4", "amazons? d1-d7/g7 a7-a8/a7 a4-a5/a4 *"},
    {"1. e4 ...\n1. ... e5\n2. Nf3 -", "chess? e4 e5 Nf3 *"},
    {"- 1. e4 e5\n- 2. Nf3\n3.", "chess? e4 e5 Nf3 {3.} * ~3:1 left out"},
    {"['e4', 'e5', 'Nf3']", "chess? e4 e5 Nf3 *"},
    {"1、d1-d7/g7，a7-a8/a7", "amazons? d1-d7/g7 a7-a8/a7 *"},
    {"1. e4 e5 0,5-0,5", "chess? e4 e5 1/2-1/2"},
    {"1. e4 e5 1-0 (time)\nA fine game.\n\n1. d4", "chess? e4 e5 {(time) A fine game.} 1-0 ~1:14 left out ~2:1 left out | chess? d4 *"})

READINGS(a_word_in_the_place_of_a_move,
    {"1. d4 f6 2. b g5", "chess? d4 f6 Bg5 * ~1:13 guessed"},
    {"1. e4 а6", "chess? e4 * !1:7 malformed move"},
    {"1. d1-d7/g7 16-14/13", "amazons? d1-d7/g7 {16-14/13} * ~1:13 left out"},
    {"1. e4 ez\n2. Nf3", "chess? e4 * !1:7 malformed move"},
    {"1. e4 e5\n2. a", "chess? e4 e5 * !2:4 malformed move"},
    {"1. e4 e5\n2. 4Nf3 Nc6", "chess? e4 e5 * !2:4 malformed move"},
    {"e4\ne5\nNf", "chess? e4 e5 * !3:1 malformed move"},
    {"1. e4 e5 Nf\n2. Nf3", "chess? e4 e5 {Nf} Nf3 * ~1:10 left out"},
    {"1. e4 Nf was his reply", "chess? e4 {Nf was his reply} * ~1:7 left out"},
    {"1. d1-d7/g1m0", "amazons? * !1:4 malformed move"},
    {"1. e4 e5 2. Bb3", "chess? e4 e5 * !1:13 illegal move"},
    {"1. d4 d5 2. ac3", "royal-amazon-chess? d4 d5 Ac3 * ~1:13 guessed"},
    {"1. a4-4i/e4 a7-g7/f6", "amazons? * !1:4 malformed move"},
    {"1. a4 e5 2. a5 Nc6 3. b4 Nd4 4. h3 Nb5 5. h4 Nc3 6. Bxc3", "chess? a4 e5 a5 Nc6 b4 Nd4 h3 Nb5 h4 Nc3 * !1:53 illegal move"},
    {"1. d4 e6 2. Nc3 Bb4 3. h3 Bxc3+ 4. Bxc3", "chess? d4 e6 Nc3 Bb4 h3 Bxc3+ bxc3 * ~1:36 guessed"},
    {"1. E4 B6", "chess? e4 b6 * ~1:7 guessed"})

READINGS(prose,
    {"Sf3 Sf6\nd4 d5", "chess? {Sf3 Sf6} d4 d5 * ~1:1 left out"},
    {"е4 е5\nNf3 Nc6", "chess? {е4 е5} Nf3 Nc6 * ~1:1 left out"},
    {"1. e4 e5 - Nf3 next", "chess? e4 e5 {Nf3 next} * ~1:12 left out"},
    {"The 1. e4 repertoire\n1. e4 e5\nPage 1 of 2\nOpening: Open game\n2. d4", "chess? {The 1. e4 repertoire} e4 e5 {Page 1 of 2 Opening: Open game} d4 * ~1:1 left out ~3:1 left out ~4:1 left out"},
    {"1. e4\nHere c5 is sharper.\n1... e5", "chess? e4 {Here c5 is sharper.} e5 * ~2:1 left out"},
    {"1. e4 e5\n2. Nf3\nd6 was fine.", "chess? e4 e5 Nf3 {d6 was fine.} * ~3:1 left out"},
    {"1. e4\nBlack answered with e5 at once.\n2. Nf3", "chess? e4 {Black answered with e5 at once.} * ~2:1 left out !3:4 illegal move"},
    {"1. d1-d7/g7\nBetter was a7-a8/a7", "amazons? d1-d7/g7 {Better was a7-a8/a7} * ~2:1 left out"},
    {"1. e4 e5\n2. Nf3 would have won", "chess? e4 e5 Nf3 {would have won} * ~2:8 left out"},
    {"Games with e4\n1. e4 e5", "chess? {Games with e4} e4 e5 * ~1:1 left out"})

READINGS(logs,
    {"White: e4\nBlack: e5\nWhite:Nf3", "chess? e4 e5 Nf3 *"},
    {"Me: d1-d7/g7\nYou: a7-a8/a7\nMe: a4-a5/a4\nbest g10-g8/g10\nYou: g10-g8/g10",
     "amazons? d1-d7/g7 {Me} a7-a8/a7 {You} a4-a5/a4 {best g10-g8/g10} g10-g8/g10 * ~4:1 left out"},
    {"White opens d1-d7/g7\nBlack replies a7-a8/a7\nThen a4-a5/a4", "amazons? d1-d7/g7 {White opens} a7-a8/a7 {Black replies Then a4-a5/a4} * ~3:1 left out"},
    {"North plays d10-d9/d2\nSouth plays g1-f2/", "amazons-cross? d10-d9/d2 {North plays} * ~1:1 guessed !2:13 malformed move"},
    {"> d1-d7(g7)\n* a7-a8(a7)\nnew\na4-a5(a4)", "amazons? d1-d7/g7 a7-a8/a7 * | amazons? {new} a4-a5/a4 *"},
    {"Variant: amazons\n1. a7-a8/a7 a4-a5/a4", "amazons a7-a8/a7 a4-a5/a4 * ~2:1 guessed"},
    {"FEN: " KINGS " w\n1. e4\nfen 4k3/8/8/8/4P3/8/8/4K3 b\n1... Ke7", "chess e4 {fen 4k3/8/8/8/4P3/8/8/4K3 b} Ke7 * ~3:1 left out ~3:5 left out"})

READINGS(course_logs,
    {"Turn 1\nBot: d1-d7/g7\nTurn 2\nYou: a7-a8/a7\nTurn 3\nBot: a4-a5/a4",
     "amazons? {Turn 1} d1-d7/g7 {Bot Turn 2} a7-a8/a7 {You Turn 3} a4-a5/a4 * ~3:1 left out ~5:1 left out"},
    {"Bot: d1-d7/g7\nYou: a7-a8/a7\n\nRound: 2\nBot: a4-a5/a4", "amazons? d1-d7/g7 {Bot} a7-a8/a7 {You Round: 2} a4-a5/a4 * ~4:1 left out"},
    {"* d1-d7(g7)\n* White wins.\nnew\n* a4-a5(a4)", "amazons? d1-d7/g7 {* White wins.} * ~2:1 left out | amazons? {new} a4-a5/a4 *"},
    {"Lake(0,0)\n10 - - - B - - B - - -\n   a b c d e f g h i j\nBot action: d10-d4/c3\nTime taken: 295ms\n"
     "Arrow: [3, 3]\nOpponent action: d1-i6/i7\n 9 - - B\nBot action: g10-g2/g3\nnull",
     "amazons? {Lake(0,0) 10 - - - B - - B - - - a b c d e f g h i j} d10-d4/c3 {Bot action Time taken: 295ms Arrow: [3, 3]}"
     " d1-i6/i7 {Opponent action 9 - - B} g10-g2/g3 {null} * ~5:1 left out ~6:1 left out ~8:2 left out ~10:1 left out"},
    {"d1-d7(g7)\nComputer: a7-a8(a7)\na4-a5(a4)\nComputer: g10-g8(g10)", "amazons? d1-d7/g7 a7-a8/a7 {Computer} a4-a5/a4 g10-g8/g10 *"})

READINGS(amazons_moves_are_never_chess,
    {"d2-d4/", "amazons? * !1:1 malformed move"},
    {"1. a2-a4 (a3)", "amazons-6x6? a2-a4/a3 *"},
    {"1. d2-d4 (d6)", "amazons? * !1:4 illegal move"},
    {"e2e4,e4e6", "amazons? * !1:1 illegal move"},
    {"e2e4,e7e5", "chess? e4 e5 *"},
    {"d1->d7->g7", "amazons? d1-d7/g7 *"},
    {"\"d1\",\"d7\",\"g7\"", "amazons? d1-d7/g7 *"})

READINGS(boards,
    {"x.|.o b\nb1-a1/b2", "amazons b1-a1/b2 *"},
    {"X.\n.O\nb\nb1-a1/b2", "amazons b1-a1/b2 *"},
    {"##|x# ..|o#", "!1:1 invalid position"},
    {"X..\n.O\n...", "!1:1 invalid position"},
    {"....\n....", "!1:1 malformed record"},
    {".b..\n....\n..X.\n.O..\n1. e4", "chess? {.b..\n....\n..X.\n.O..} e4 * ~1:1 left out"})

READINGS(tables,
    {",4\ne4\ne5", "chess? e4 e5 * ~1:2 guessed"},
    {"Qd3,a6\na3,c6", "amazons? d1-d3/a6 * ~1:1 guessed !2:1 malformed move"},
    {"1,e4,e5\n2,,Nc6", "chess? e4 e5 * !2:3 malformed record"},
    {"e4,e5\nNf3,\nd4,d5", "chess? e4 e5 Nf3 * !2:5 malformed record"},
    {"1,,a7-a8/a7\n2,d1-d7/g7,", "amazons? * !1:3 malformed record"},
    {"1,...,a7-a8/a7\n2,d1-d7/g7,", "amazons? a7-a8/a7 d1-d7/g7 *"},
    {"1,e4,e5,1-0\n2,d4,d5,1-0\n1,c4,c5,0-1", "chess? e4 e5 {1-0} d4 d5 {1-0} 1-0 | chess? c4 c5 {0-1} 0-1"},
    {"1,White,e4\n2,Black,e5", "chess? e4 e5 *"},
    {"2026-01-02\t1\te4\te5\n2026-01-02\t2\td4", "chess? e4 {2026-01-02} e5 d4 {2026-01-02} *"},
    {"1.0,e4,e5\n2.0,d4,d5,1.5E+00", "chess? e4 e5 d4 d5 {1.5E+00} *"},
    {"e4,e5,1\nd4,d5,2", "chess? e4 e5 {1} d4 d5 {2} *"},
    {"0,e4\n1,e5", "chess? e4 e5 *"},
    {"1,e4,e5,\"a\nd4\"\n2,c4,c5,d3", "chess? e4 e5 {a\nd4} c4 c5 {d3} * ~3:9 left out"},
    {"1,e4,e5\n2,xx yy,Nc6", "chess? e4 e5 * !2:3 malformed move"},
    {"No,White,Time,Black,Time,Note\n1,e4,12,e5,3,\n2,Nf3,2,Nc6,4,\"solid, but d6 is too\"\n3,Bb5,1,1-0,,",
     "chess? {No,White,Time,Black,Time,Note} e4 {12} e5 {3} Nf3 {2} Nc6 {4 solid, but d6 is too} Bb5 {1} 1-0"},
    {"\"1\";\"e4\";\"e5\"\n\"2\";\"Nf3\";\"\"\n;;", "chess? e4 e5 Nf3 *"},
    {"1\td1d7,d7g7\ta7a8,a8a7", "amazons? d1-d7/g7 a7-a8/a7 *"},
    {"turn,from,to,arrow\n1,d1,d7,g7\n2,a7,a8,a7", "amazons? {turn,from,to,arrow} d1-d7/g7 a7-a8/a7 *"},
    {"1,e4,e5\n2,Nf3,6", "chess? e4 e5 Nf3 * !2:7 malformed move"},
    {"| 1 | e4 | e5 |\n| 3 | d4 | d5 |", "chess? e4 e5 d4 d5 * ~2:3 guessed"})

READINGS(headers_and_positions,
    {"Variant: ?", "!1:1 malformed record"},
    {"Puzzle 3 (" KINGS " b)\n1... Ke7", "chess {Puzzle 3 (} Ke7 *"},
    {"example.org/" KINGS "_w\n1. e4", "!1:9 invalid position"},
    {"> [Result \"0-1\"]\n> 1. e4", "chess? e4 0-1"},
    {"White,Elm\nBlack: Fir, Result: 0-1\n1. e4", "chess? e4 0-1"},
    {"Result: 1/2\nBlack: Fir\n\nwhite: Elm\n1. e4", "chess? e4 1/2-1/2"},
    {"1. e4 e5\nResult: 0-1\nWhite: Elm\n1. d4", "chess? e4 e5 0-1 | chess? d4 *"},
    {"Result: 1-0\n1. e4\nResult: 0-1\n1. d4", "chess? e4 1-0 | chess? d4 0-1"},
    {"Result: 1-0\n1. e4 0-1", "chess? e4 1-0 ~2:7 left out"},
    {"Result: won\n1. e4", "chess? e4 * ~1:1 repaired"},
    {"White: Elm\nWhite: Ash\n1. e4", "chess? e4 * ~2:1 left out"},
    {"Start from " KINGS " b\n1... Ke7", "chess {Start from} Ke7 *"},
    {"FEN: " KINGS " w\n1. e4 (1. e3) Ke7", "chess e4 ( e3 ) Ke7 *"},
    {"4k3/8/8/8/8/8/4X3/4K3 w\n\n1. e4\n\ne5\n\n1. d4", "!1:1 invalid position | chess? d4 *"},
    {"Variant: atomic\nWhite: Elm\n1. e4\nWhite: Ash\n1. d4", "!1:1 unknown or unsuitable variant | chess? d4 *"},
    {"Date: today\n\nDear diary", "!1:1 malformed record"})

READINGS(several_games,
    {"a4\n\nd;5\n\ng3\n\nNa6", "chess? a4 * ~3:1 guessed | chess? {d;5} g3 Na6 *"},
    {"Game 1\ne4 e5\nGame 2\nd4 d5", "chess? {Game 1} e4 e5 * ~3:1 guessed | chess? {Game 2} d4 d5 *"},
    {"e4 e5 Ke3 1-0\nd4 d5 0-1", "chess? e4 e5 * !1:7 illegal move | chess? d4 d5 0-1"},
    {"1. Ac3 g6 * 1. d1-d7/g7 *", "royal-amazon-chess? Ac3 g6 * | amazons? d1-d7/g7 *"},
    {"Ac3 Nf6\n\nd1-d7/g7", "royal-amazon-chess? Ac3 Nf6 * ~3:1 guessed | amazons? d1-d7/g7 *"},
    {"1. e4\n\nOak - Ash 0-1\n1. d4", "chess? e4 * | chess? {Oak - Ash 0-1} d4 *"},
    {"1. e4\n(;GM[18])\n" KINGS " w\n\n1\n2 0 2 4 5 4\n1. d4", "chess? e4 * | amazons * | chess * | amazons-8x8 c1-c5/f5 * | chess? d4 *"},
    {"e4 e5\n\nNf3 Nc6\n\nd4 d5", "chess? e4 e5 Nf3 Nc6 d4 d5 *"},
    {"e4 e5\n\nd4 d5 c4", "chess? e4 e5 d4 d5 c4 * ~3:1 guessed"},
    {"e4 e5\n\nThe rematch\nd4 d5 c4", "chess? e4 e5 * ~4:1 guessed | chess? {The rematch} d4 d5 c4 *"},
    {"e4 e5\nGame 2\nd4 d5", "chess? e4 e5 {Game 2} d4 d5 * ~2:1 left out"},
    {"1. e4 e5 1. d4 d5", "chess? e4 e5 * | chess? d4 d5 *"})
/* clang-format on */

TEST(headers_become_tags)
{
    amz_record *record = read_one(
        "**White:** Elm, A.\nDate: 2026-01-02;;\nTime control: 5 min\n1. e4 *\nBlack: Fir\n");
    assert_string_equal(amz_record_tag(record, "White"), "Elm, A.");
    assert_string_equal(amz_record_tag(record, "Black"), "Fir");
    assert_string_equal(amz_record_tag(record, "Time_control"), "5 min");
    assert_string_equal(amz_record_tag(record, "Date"), "2026.01.02");
    amz_record_free(record);
}

TEST(the_operations_of_epd_become_tags)
{
    amz_record *record = read_one(KINGS " w - - bm e3 e4; c0 \"a; b\"; hmvc 7; fmvn 40;");
    assert_string_equal(amz_record_tag(record, "bm"), "e3 e4");
    assert_string_equal(amz_record_tag(record, "c0"), "a; b");
    assert_string_equal(amz_record_tag(record, "FEN"), KINGS " w - - 7 40");
    amz_record_free(record);
    record = read_one(KINGS " w - - 0 1 ;D1 6 ;D2 30");
    assert_string_equal(amz_record_tag(record, "D2"), "30");
    amz_record_free(record);
    assert_string_equal(describe(KINGS " w - - bm e5;"), "chess * ~1:1 guessed");
    assert_string_equal(describe(KINGS " w - - id 1; ?;"), "chess * ~1:35 left out");
    assert_string_equal(describe(KINGS " w - - id 1; FEN: x;"), "chess * ~1:35 left out");
}

RUN_TESTS(cmocka_unit_test(rows), cmocka_unit_test(a_word_in_the_place_of_a_move),
          cmocka_unit_test(prose), cmocka_unit_test(logs), cmocka_unit_test(course_logs),
          cmocka_unit_test(amazons_moves_are_never_chess), cmocka_unit_test(boards),
          cmocka_unit_test(tables), cmocka_unit_test(headers_and_positions),
          cmocka_unit_test(several_games), cmocka_unit_test(headers_become_tags),
          cmocka_unit_test(the_operations_of_epd_become_tags))
