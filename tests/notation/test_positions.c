/* SPDX-License-Identifier: MIT */
/* Positions as text, out and in. */
#include "support/support.h"

TEST(fens_are_normalised)
{
    static const char *const cases[][2] = {
        {"Q", "Q w - - 0 1"},
        {"\uFEFF q9/*8Q  B\t– - 7 0\r\n", "q9/*8Q b - - 7 1"},
        {"qP1/1pQ[PPpp] b - - 2 2", "q*1/1*Q b - - 2 2"},
        {"4k3/8/8/8/8/8/8/R3K3", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"},
        {"r3k3/8/8/8/8/8/8/4K2R b qkQK", "r3k3/8/8/8/8/8/8/4K2R b Kq - 0 1"},
        {"r3k3/8/8/8/8/8/8/4K2R b Ha", "r3k3/8/8/8/8/8/8/4K2R b Kq - 0 1"},
        {"4k3/8/8/8/4P3/8/8/4K3 b - e3 0 9", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 9"},
        {"4k3/8/8/8/3p4/8/8/4K3 b - e3", "4k3/8/8/8/3p4/8/8/4K3 b - - 0 1"},
        {"4k3/8/8/8/3pP3/8/8/4K3 b - E3", "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1"},
        {"Q1 b - - 999999999 999999999", "Q1 b - - 999999999 999999999"},
        {"x.|#o", "Q1/*q w - - 0 1"},
        {"x. | #o  B\n", "Q1/*q b - - 0 1"},
        {"x.|\n#o", "Q1/*q w - - 0 1"},
        {"game.grid.Amazons(\"X.#.|..O.\")", "Q1*1/2q1 w - - 0 1"},
        {" x.#. | ..o.\n", "Q1*1/2q1 w - - 0 1"},
        {"x.o b", "Q1q b - - 0 1"},
        {"game.grid.Amazons(\"x.|.o\"); b", "Q1/1q b - - 0 1"},
        {"X. \r\n #O\r\n", "Q1/*q b - - 1 1"},
        {"X.\r#O w", "Q1/*q w - - 1 1"},
        {"X#\n#O\nb\n", "Q*/*q b - - 2 2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        amz_game *game = new_game(NULL, cases[i][0]);
        assert_string_equal(fen_of(game), cases[i][1]);
        amz_game_free(game);
    }
}

/* A board has only one spelling, so one that is accepted must be written as it was given. */
static void damage_chessboard(amz_game *game, uint64_t *seed)
{
    static const char slips[] = "/0123456789PpQkAx*.s";
    for (int i = 0; i < 20; i++) {
        char fen[AMZ_FEN_SIZE];
        amz_game_fen(game, fen, sizeof fen);
        uint32_t length = (uint32_t)strcspn(fen, " ");
        for (uint32_t left = 1 + draw(seed, 2), at = draw(seed, length - 1); left > 0; left--)
            fen[at++] = slips[draw(seed, sizeof slips - 1)];
        amz_game *read = amz_game_new("royal-amazon-chess", fen, NULL);
        CHECK(!read || strncmp(fen, fen_of(read), length + 1) == 0, "%s was accepted", fen);
        amz_game_free(read);
    }
}

TEST(a_damaged_chessboard_is_refused_or_read_as_it_stands)
{
    visit_positions(AMZ_RULES_CHESS, 20, damage_chessboard);
}

TEST(a_bad_fen_is_refused_at_its_column)
{
    static const struct {
        const char *variant, *fen;
        amz_reason reason;
        uint32_t column;
        const char *words;
    } cases[] = {
        {"amazons", "", AMZ_REASON_FEN_BOARD, 1, "missing"},
        {"amazons", "Q2/q3", AMZ_REASON_FEN_BOARD, 4,
         "rank 1 of the FEN's board has 4 squares, not 3"},
        {"amazons", "Q10", AMZ_REASON_FEN_BOARD, 1, "more than 10"},
        {"amazons", "99999999999999999999", AMZ_REASON_FEN_BOARD, 1, "more than 10"},
        {"amazons", "Q/1/", AMZ_REASON_FEN_BOARD, 5, "no rank"},
        {"amazons", "1/1/1/1/1/1/1/1/1/1/1", AMZ_REASON_FEN_BOARD, 20, "10 ranks"},
        {"amazons", "Q1k", AMZ_REASON_FEN_BOARD, 3, "only Q, q"},
        {"amazons", "Q1[x]", AMZ_REASON_FEN_BOARD, 3, "pocket"},
        {"amazons", "Q1 white", AMZ_REASON_FEN_SIDE, 4, "w or b"},
        {"amazons", "Q1 w KQ", AMZ_REASON_FEN_CASTLING, 6, "always -"},
        {"amazons", "Q1 w - a1", AMZ_REASON_FEN_EN_PASSANT, 8, "always -"},
        {"amazons", "Q1 w - - -1", AMZ_REASON_FEN_COUNTER, 10, "halfmove"},
        {"amazons", "Q1 w - - 0 1000000000", AMZ_REASON_FEN_COUNTER, 12, "move number"},
        {"amazons", "Q1 w - - 0 1 x", AMZ_REASON_FEN_EXTRA, 14, "nothing may follow"},
        {"amazons", "Q1 w - - 0 1 ½a1b1", AMZ_REASON_FEN_EXTRA, 14, "middle of a turn"},
        {"amazons", "##|x# ..|o#", AMZ_REASON_FEN_BOARD, 7, "a second grid"},
        {"amazons", "x. .o", AMZ_REASON_FEN_BOARD, 4, "a second grid"},
        {"amazons", "##|x#\n..|o#", AMZ_REASON_FEN_BOARD, 7, "a second grid"},
        {"amazons", "X.\n.O\n\nX.\n.O", AMZ_REASON_FEN_BOARD, 8, "a second grid"},
        {"amazons", "x..|o.", AMZ_REASON_FEN_BOARD, 5, "not as long"},
        {"amazons", "x.q|o..", AMZ_REASON_FEN_BOARD, 3, "rows hold only"},
        {"amazons", "x..........", AMZ_REASON_FEN_BOARD, 1, "10x10"},
        {"amazons", "x.|.ob", AMZ_REASON_FEN_BOARD, 6, "rows hold only"},
        {"amazons", "x.|.o|", AMZ_REASON_FEN_BOARD, 6, "rows hold only"},
        {"amazons", "x.|.o black", AMZ_REASON_FEN_BOARD, 7, "w or b"},
        {"amazons", "x.|.o b - -", AMZ_REASON_FEN_EXTRA, 9, "nothing may follow"},
        {"chess", "k7/K7", AMZ_REASON_FEN_BOARD, 1, "8x8, not 8x2"},
        {"chess", "k7/7/8/8/8/8/8/K7", AMZ_REASON_FEN_BOARD, 4, "rank 7"},
        {"chess", "k7/*7/8/8/8/8/8/K7", AMZ_REASON_FEN_BOARD, 4, "only the pieces"},
        {"chess", "k7/8/8/8/8/8/8/K7 w KK", AMZ_REASON_FEN_CASTLING, 21, "each once"},
        {"chess", "k7/8/8/8/8/8/8/K7 w - e3", AMZ_REASON_FEN_EN_PASSANT, 23, "rank 6"},
        {"chess", "k7/8/8/8/8/8/8/K1A5", AMZ_REASON_PIECES, 18, "royal-amazon-vs-chess"},
        {"chess", "8/8/8/8/8/8/8/K7", AMZ_REASON_PIECES, 1, "Black has no King"},
        {"chess", "k6k/8/8/8/8/8/8/K7", AMZ_REASON_PIECES, 3, "only one King"},
        {"chess", "k6P/8/8/8/8/8/8/K7", AMZ_REASON_PIECES, 3, "pawn on h8"},
        {"chess", "k7/8/8/8/8/PPPPPPPP/PPPPPPPP/K7", AMZ_REASON_PIECES, 19, "more than 16"},
        {"royal-amazon-chess", "k7/8/8/8/8/8/8/K1AA4", AMZ_REASON_PIECES, 19, "only one Amazon"},
        {"royal-amazon-chess", "k6a/8/8/8/8/8/8/1K5R w", AMZ_REASON_OPPOSITE_CHECK, 3,
         "rook on h1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        amz_error error = {0};
        amz_game *game = new_game(cases[i].variant, NULL);
        amz_game_apply(game, amz_game_nth_move(game, 0), NULL);
        uint64_t hash = amz_game_hash(game);
        assert_int_equal(amz_game_set_fen(game, cases[i].fen, &error), AMZ_ERROR_POSITION);
        CHECK(error.reason == cases[i].reason && error.column == cases[i].column &&
                  strstr(error.message, cases[i].words),
              "%s: reason %d, column %u: %s", cases[i].fen, error.reason, (unsigned)error.column,
              error.message);
        assert_int_equal(amz_game_hash(game), hash);
        assert_int_equal(amz_game_history(game, NULL, 0), 1);
        amz_game_free(game);
    }
}

TEST(a_fen_reads_back_when_play_passes_the_limit_of_its_counters)
{
    static const char *const cases[][3] = {
        {"Q1q1 b - - 999999999 999999999", "c1-d1/c1", "Q1*q w - - 999999999 999999999"},
        {"k7/8/8/8/8/8/P7/K7 b - - 7 999999999", "Kb8", "1k6/8/8/8/8/8/P7/K7 w - - 8 999999999"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        amz_game *game = new_game(NULL, cases[i][0]);
        play(game, cases[i][1]);
        assert_int_equal(amz_game_move_number(game), 1000000000);
        assert_string_equal(fen_of(game), cases[i][2]);
        assert_int_equal(amz_game_set_fen(game, cases[i][2], NULL), AMZ_OK);
        amz_game_free(game);
    }
}

static void check_damaged_fens(amz_game *game, uint64_t *seed)
{
    static const char letters[] = "KQAPkqap*/ 019-[w\xE2";
    char fen[AMZ_FEN_SIZE];
    size_t length = amz_game_fen(game, fen, sizeof fen);
    for (int damage = 0; damage < 4; damage++) {
        size_t at = draw(seed, (uint32_t)length);
        fen[at] = letters[draw(seed, sizeof letters)];
        amz_error error;
        amz_game *damaged = amz_game_new(NULL, fen, &error);
        if (damaged)
            amz_game_playout(damaged, seed);
        else
            CHECK(error.status == AMZ_ERROR_POSITION && error.column >= 1 &&
                      error.column <= length + 1,
                  "%s", fen);
        amz_game_free(damaged);
    }
}

TEST(damaged_fens_are_safe)
{
    visit_both_games(12, check_damaged_fens);
}

static const char *diagram_of(const char *variant, const char *fen, amz_diagram style)
{
    static char text[1024];
    amz_game *game = new_game(variant, fen);
    size_t length = amz_game_diagram(game, style, text, sizeof text);
    assert_int_equal(length, strlen(text));
    amz_game_free(game);
    return text;
}

TEST(diagrams)
{
    const char *fen = "q1*/1Q1";
    assert_string_equal(diagram_of(NULL, fen, AMZ_DIAGRAM_ASCII), "2 q . *\n1 . Q .\n  a b c\n");
    assert_string_equal(diagram_of(NULL, fen, AMZ_DIAGRAM_UNICODE), "2 ♛ · ●\n1 · ♕ ·\n  a b c\n");
    assert_string_equal(diagram_of(NULL, fen, AMZ_DIAGRAM_CGSUITE), "o.#|.x.");
    assert_string_equal(diagram_of(NULL, fen, AMZ_DIAGRAM_OPENSPIEL), "O.#\n.X.");
    assert_string_equal(diagram_of(NULL, fen, (amz_diagram)99), "");
    const char *text = diagram_of("royal-amazon-vs-chess", NULL, AMZ_DIAGRAM_UNICODE);
    assert_non_null(strstr(text, "8 ♜ ♞ ♝ ♛ ♚ ♝ ♞ ♜\n7 ♟"));
    assert_non_null(strstr(text, "♙\n1 ♖ ♘ ♗ A ♔ ♗ ♘ ♖\n"));
}
