/* SPDX-License-Identifier: MIT */
/* Moves as text, out and in. */
#include "support/support.h"

#define AMAZONS    "3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w"
#define ROYAL      "rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq -"
#define SPECIALS   "r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQq d6"
#define TWO_SENSES "7k/8/8/8/8/1pp5/PP1B4/3A3K w"

/* Every spelling, up to a bar, must read as the move. */
static void check_spellings(const char *fen, amz_move move, const char *spellings)
{
    char copy[1024];
    snprintf(copy, sizeof copy, "%s", spellings);
    amz_game *game = new_game(NULL, fen);
    for (char *text = strtok(copy, "|"); text; text = strtok(NULL, "|")) {
        amz_error error = {0};
        CHECK(amz_move_parse(game, text, &error) == move, "'%s': %s", text, error.message);
    }
    amz_game_free(game);
}

TEST(amazons_spellings)
{
    check_spellings(
        AMAZONS, 0x666303,
        "d1-d7/g7|d1-d7(g7)|d1-d7 (g7)|d1d7(g7)|D1D7(G7)|d1d7/g7|d1 d7 g7|d1d7,d7g7|Qdd7,g7|d1d7 "
        "P@g7|"
        "d1d7pg7|D1-D7-G7|D1-D7xG7|d1–d7,g7;|3 0 3 6 6 6|3,0,3,6,6,6|d1d7g7| d1 - d7 / g7 !? \r\n|"
        "Qd1-d7/g7|♕d1d7,g7|Q1d7,g7|qdd7, g7|d1d7（g7）|d1\u00A0d7\u00A0g7|\uFEFFd1-d7/g7|d1-d7 ( "
        "g7 )|d1,d7,g7");
    check_spellings(AMAZONS, 0x036303, "d1d7p|d1-d7/d1");
    check_spellings("3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 b", 0x939493,
                    "d10e10d10|Qde10,d10|d10e10,e10d10|3 9 4 9 3 9");
}

TEST(chess_spellings)
{
    check_spellings(
        ROYAL, 0x3414,
        "e4|E4|e2e4|E2-E4|e2 e4|Pe4|Pawn e2 - e4|pawn e4|e2–e4|e4!?| e4 + |♙e4|e2xe4|ee4|xe4");
    check_spellings(
        ROYAL, 0x2203,
        "Ac3|ac3|AC3|Adc3|A1c3|Ad1c3|Ad1-c3|Axc3|A c3|d1c3|Amazon d1 - c3|AMAZON D1 X C3|🩎c3");
    check_spellings(ROYAL, 0x2506, "Nf3|nf3|♘f3|♞f3|N×f3|N:f3|Ng1–f3|Knight g1 - f3|Nf3#|Nf3†");
    check_spellings(ROYAL, 0x3111, "b4|B4|B2B4|B2-B4");
    check_spellings(SPECIALS, 0x0604,
                    "O-O|0-0|o-o|OO|O–O|O - O|O-O+|e1g1|e1h1|Kg1|Ke1-g1|King e1 - g1 Rook h1 - f1");
    check_spellings(SPECIALS, 0x0204,
                    "O-O-O|0-0-0|OOO|0—0—0|e1c1|King e1 - c1 Rook a1 - d1|King e1 - c1");
    check_spellings(SPECIALS, 0x5344,
                    "exd6|ed6|exd6 e.p.|exd6ep|exd6+ e.p.|e5d6|Pawn e5 x d6|Pxd6");
    check_spellings(SPECIALS, 0x057161,
                    "b8=Q|b8Q|b8q|b7b8q|b8(Q)|b8/Q|b8 = Q+|b8=♕|Pawn b7 - b8 = Queen|B8=Q");
    check_spellings(SPECIALS, 0x037061, "bxa8=B|bxa8b|b7a8b|ba8B|Bxa8=B");
    check_spellings(TWO_SENSES, 0x2110, "axb3|ab3|a2b3");
    check_spellings(TWO_SENSES, 0x2103, "Axb3|Ab3");
    check_spellings(TWO_SENSES, 0x2211, "bxc3");
    check_spellings(TWO_SENSES, 0x2213, "Bxc3|BISHOP X C3");
    check_spellings(TWO_SENSES, 0x2413, "be3|BE3");
}

TEST(each_notation_is_written)
{
    static const struct {
        const char *fen;
        amz_move move;
        const char *texts[6];
    } cases[] = {
        {AMAZONS,
         0x666303,
         {"d1-d7/g7", "d1d7,d7g7", "Qdd7,g7", "d1-d7/g7", "d1-d7/g7", "3 0 3 6 6 6"}},
        {AMAZONS,
         0x304030,
         {"a4-a5/a4", "a4a5,a5a4", "Qa5,a4", "a4-a5/a4", "a4-a5/a4", "0 3 0 4 0 3"}},
        {ROYAL, 0x2203, {"Ac3", "d1c3", "Ac3", "Ad1-c3", "Amazon d1 - c3", "Ac3"}},
        {SPECIALS,
         0x0204,
         {"O-O-O", "e1c1", "O-O-O", "O-O-O", "King e1 - c1 Rook a1 - d1", "O-O-O"}},
        {SPECIALS, 0x5344, {"exd6", "e5d6", "exd6", "e5xd6", "Pawn e5 x d6", "exd6"}},
        {SPECIALS,
         0x057061,
         {"bxa8=Q+", "b7a8q", "bxa8=Q+", "b7xa8=Q+", "Pawn b7 x a8 = Queen", "bxa8=Q+"}},
        {ROYAL, 0x4414, {"", "", "", "", "", ""}},
        {"6k1/8/8/8/1Q6/8/K7/1Q2Q3 w",
         0x3401,
         {"Qb1e4", "b1e4", "Qb1e4", "Qb1-e4", "Queen b1 - e4", "Qb1e4"}},
        {ROYAL, AMZ_MOVE_PASS, {"--", "0000", "--", "--", "--", "--"}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        amz_game *game = new_game(NULL, cases[i].fen);
        for (int notation = 0; notation < 6; notation++)
            assert_string_equal(text_of(game, cases[i].move, (amz_notation)notation),
                                cases[i].texts[notation]);
        assert_string_equal(text_of(game, cases[i].move, (amz_notation)6), "");
        amz_game_free(game);
    }
}

static void check_round_trips(amz_game *game, uint64_t *seed)
{
    static amz_move moves[AMZ_MAX_MOVES];
    size_t count = amz_game_legal_moves(game, moves, AMZ_MAX_MOVES);
    for (size_t i = 0; i < count;
         i += amz_game_rules(game) == AMZ_RULES_CHESS ? 1 : 1 + draw(seed, 60))
        for (int notation = 0; notation <= AMZ_NOTATION_BOTZONE; notation++) {
            char twice[2 * AMZ_MOVE_TEXT_SIZE];
            const char *text = text_of(game, moves[i], (amz_notation)notation);
            CHECK(amz_move_parse(game, text, NULL) == moves[i], "%s in %s", text, fen_of(game));
            size_t used = 0;
            snprintf(twice, sizeof twice, "%s %s", text, text);
            CHECK(amz_move_parse_prefix(game, twice, &used, NULL) == moves[i] &&
                      used == strlen(text),
                  "%s in %s", twice, fen_of(game));
        }
}

TEST(every_notation_reads_back)
{
    visit_both_games(12, check_round_trips);
}

TEST(a_prefix_ends_with_its_move)
{
    static const struct {
        const char *fen, *text, *rest;
    } cases[] = {
        {ROYAL, "  e4 e5", " e5"},
        {ROYAL, "Nf3!? {good}", " {good}"},
        {ROYAL, "e4 --", " --"},
        {ROYAL, "e4(d4)", "(d4)"},
        {SPECIALS, "O-O 1-0", " 1-0"},
        {SPECIALS, "King e1 - g1 Rook a8 - d8", " Rook a8 - d8"},
        {AMAZONS, "d1d7/g7j7h7/h8", "j7h7/h8"},
        {AMAZONS, "d1-d7 (g7) a7-d4 (a7)", " a7-d4 (a7)"},
        {AMAZONS, "d1-d7/g7)", ")"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        amz_game *game = new_game(NULL, cases[i].fen);
        size_t used = 0;
        CHECK(amz_move_parse_prefix(game, cases[i].text, &used, NULL), "%s", cases[i].text);
        assert_string_equal(cases[i].text + used, cases[i].rest);
        amz_game_free(game);
    }
}

TEST(text_is_cut_as_by_snprintf)
{
    amz_game *game = new_game(NULL, NULL);
    char text[6] = "xxxxx";
    assert_int_equal(amz_move_format(game, 0x666303, AMZ_NOTATION_STANDARD, NULL, 0), 8);
    assert_int_equal(amz_move_format(game, 0x666303, AMZ_NOTATION_STANDARD, text, 4), 8);
    assert_memory_equal(text, "d1-\0x", 6);
    amz_game_diagram(game, AMZ_DIAGRAM_UNICODE, text, 5);
    assert_string_equal(text, "10 "); /* not half of a character */
    amz_game_free(game);
}
