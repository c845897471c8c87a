/* SPDX-License-Identifier: MIT */
/* A bad move gets the right status, reason and column, and a message that names the cause. */
#include "support/support.h"

#define AMAZONS "3q2q3/10/10/q5q3/10/10/Q8Q/10/3*6/2Q3Q3 w"
#define ROYAL   "rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq -"

static amz_error refusal_of(const char *fen, const char *text, amz_status status, const char *words)
{
    amz_error error = {0};
    amz_game *game = new_game(NULL, fen);
    CHECK(amz_move_parse(game, text, &error) == AMZ_MOVE_NONE, "%s was accepted", text);
    CHECK(error.status == status && strstr(error.message, words), "%s: %s", text, error.message);
    amz_game_free(game);
    return error;
}

TEST(illegal_moves)
{
    static const struct {
        const char *fen, *text;
        amz_reason reason;
        const char *words;
    } cases[] = {
        {AMAZONS, "a4-d7/h7", AMZ_REASON_ARROW_BLOCKED,
         "arrow d7-h7 is blocked by the black amazon on g7"},
        {AMAZONS, "c1-e3/e4", AMZ_REASON_BLOCKED, "move c1-e3 is blocked by the arrow on d2"},
        {AMAZONS, "c1-d3/d4", AMZ_REASON_UNREACHABLE, "c1-d3 is not along"},
        {AMAZONS, "c1-c1/c2", AMZ_REASON_UNREACHABLE, "must leave c1"},
        {AMAZONS, "c1-c3/d5", AMZ_REASON_ARROW_UNREACHABLE, "arrow c3-d5"},
        {AMAZONS, "c1-c3/c3", AMZ_REASON_ARROW_UNREACHABLE, "arrow must leave c3"},
        {AMAZONS, "e5-e6/e7", AMZ_REASON_NO_PIECE, "no amazon on e5"},
        {AMAZONS, "a7-a8/a9", AMZ_REASON_WRONG_SIDE, "White's turn"},
        {AMAZONS, "Qb10,b9", AMZ_REASON_UNREACHABLE, "no amazon of White's"},
        {AMAZONS, "Qbb5,b6", AMZ_REASON_NO_PIECE, "White has no amazon"},
        {AMAZONS, "Qd7,h7", AMZ_REASON_ARROW_BLOCKED, "on g7"},
        {AMAZONS, "0000", AMZ_REASON_PASS, "pass"},
        {"q3/4/Q3", "a1-e1/a1", AMZ_REASON_OFF_BOARD, "e1 is not on this 4x3 board"},
        {"4k3/8/8/8/6b1/8/4N3/3AK3 w", "Nc3", AMZ_REASON_AMAZON_ATTACKED,
         "Nc3 leaves the Amazon on d1 attacked by the black bishop on g4"},
        {"4r2k/8/8/8/8/8/4N3/4K3 w", "Nc3", AMZ_REASON_KING_ATTACKED,
         "King on e1 attacked by the black rook on e8"},
        {"4k3/8/8/A2pP2r/8/8/8/4K3 w - d6", "e5d6", AMZ_REASON_AMAZON_ATTACKED, "rook on h5"},
        {"4k3/8/8/8/R2Pp2a/8/8/1K6 b - d3", "exd3", AMZ_REASON_AMAZON_ATTACKED, "rook on a4"},
        {"4k3/8/8/A2pP3/8/8/8/4K3 w", "e5d6", AMZ_REASON_UNREACHABLE, "nothing to capture"},
        {"r3k3/P7/8/8/8/8/8/4K3 w", "a7a8q", AMZ_REASON_BLOCKED, "a7-a8=Q is blocked"},
        {ROYAL, "Ra5", AMZ_REASON_BLOCKED, "Ra5 is blocked by the white pawn on a2"},
        {ROYAL, "Nd2", AMZ_REASON_BLOCKED, "pawn on d2"},
        {ROYAL, "Ne5", AMZ_REASON_UNREACHABLE, "no knight of White's can go to e5"},
        {ROYAL, "e5", AMZ_REASON_UNREACHABLE, "pawn on e2 cannot go to e5"},
        {ROYAL, "exd3", AMZ_REASON_UNREACHABLE, "nothing to capture"},
        {ROYAL, "Qh5", AMZ_REASON_NO_PIECE, "no queen (the Amazon is written A)"},
        {ROYAL, "Ncf3", AMZ_REASON_NO_PIECE, "no knight on file c"},
        {ROYAL, "Ng2-g3", AMZ_REASON_NO_PIECE, "pawn on g2 is no knight"},
        {ROYAL, "e4e5", AMZ_REASON_NO_PIECE, "no piece on e4"},
        {ROYAL, "e7e5", AMZ_REASON_WRONG_SIDE, "White's turn"},
        {ROYAL, "e4=Q", AMZ_REASON_PROMOTION_INVALID, "last rank"},
        {ROYAL, "O-O", AMZ_REASON_BLOCKED, "bishop on f1"},
        {ROYAL, "--", AMZ_REASON_PASS, "pass"},
        {"7k/8/8/3p4/4P3/3P4/8/K7 w", "d5", AMZ_REASON_UNREACHABLE, "pawn on d3"},
        {"7k/8/8/8/8/8/8/KN3B2 w", "b1d3", AMZ_REASON_UNREACHABLE, "knight on b1"},
        {"7k/P7/8/8/8/8/8/K7 w", "a8", AMZ_REASON_PROMOTION_MISSING, "a8=Q"},
        {"7k/P7/8/8/8/8/8/K7 w", "a8=A", AMZ_REASON_PROMOTION_INVALID,
         "knight, bishop, rook or queen"},
        {"k7/8/8/8/8/8/8/4K2R w -", "O-O", AMZ_REASON_CASTLING_RIGHT, "lost the right"},
        {"7k/7p/8/8/8/8/8/3K3R w -", "O-O", AMZ_REASON_CASTLING_RIGHT, "King has moved"},
        {"k4r2/8/8/8/8/8/8/4K2R w K", "O-O", AMZ_REASON_CASTLING_ATTACKED,
         "across f1, which the black rook on f8"},
        {"k1r5/8/8/8/8/8/8/2A1K2R w K", "O-O", AMZ_REASON_CASTLING_ATTACKED,
         "check on the white Amazon on c1"},
        {"k5r1/8/8/8/8/8/8/4K2R w K", "O-O", AMZ_REASON_KING_ATTACKED, "King on g1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        amz_error error =
            refusal_of(cases[i].fen, cases[i].text, AMZ_ERROR_ILLEGAL_MOVE, cases[i].words);
        CHECK(error.reason == cases[i].reason && error.column == 1, "%s: reason %d", cases[i].text,
              error.reason);
    }
}

TEST(malformed_moves)
{
    static const struct {
        const char *fen, *text;
        uint32_t column;
        const char *words;
    } cases[] = {
        {AMAZONS, "  ", 3, "no move"},
        {AMAZONS, "a4-a5", 6, "arrow's square is missing"},
        {AMAZONS, "a4–a5/k5", 7, "from a to j"},
        {AMAZONS, "a4-a11/a5", 4, "from 1 to 10"},
        {AMAZONS, "d0d6,d6g6", 1, "XBoard"},
        {AMAZONS, "a4a5,b5b6", 8, "from the destination"},
        {AMAZONS, "a4-a5/a6 a7", 10, "more text"},
        {AMAZONS, "DJDDGD", 1, "three squares"},
        {AMAZONS, "303666", 1, "six numbers"},
        {AMAZONS, "0 3 0 4 0", 10, "six numbers"},
        {AMAZONS, "\x1B[2J\xFF", 1, "\"\uFFFD[2J\uFFFD\""},
        {ROYAL, "", 1, "no move"},
        {ROYAL, "hello", 2, "such as Nf3"},
        {ROYAL, "e9", 1, "from 1 to 8"},
        {ROYAL, "Ni3", 2, "from a to h"},
        {ROYAL, "e44", 1, "from 1 to 8"},
        {ROYAL, "♘f3 Nf6", 5, "more text"},
        {ROYAL, "O-O-O-O", 6, "more text"},
        {ROYAL, "0-1", 1, "such as"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        amz_error error =
            refusal_of(cases[i].fen, cases[i].text, AMZ_ERROR_MALFORMED_MOVE, cases[i].words);
        CHECK(error.column == cases[i].column, "%s: column %u", cases[i].text,
              (unsigned)error.column);
    }
}

TEST(ambiguous_moves_list_their_meanings)
{
    refusal_of("7k/8/8/8/3N4/8/3N4/7K w", "Nf3", AMZ_ERROR_AMBIGUOUS_MOVE, "N2f3 or N4f3");
    refusal_of("7k/8/8/8/8/2n5/1P1B4/7K w", "BXC3", AMZ_ERROR_AMBIGUOUS_MOVE, "Bxc3+ or bxc3");
    refusal_of(AMAZONS, "Qe1,e2", AMZ_ERROR_AMBIGUOUS_MOVE, "c1-e1/e2 or g1-e1/e2");
}

/* Scraps of notation in any order give a legal move or a full error, and never read past the
 * end. */
static void check_scraps(amz_game *game, uint64_t *seed)
{
    static const char *const scraps[] = {
        "a", "b", "B", "A",  "e",  "j",    "Q",    "N",    "K",    "p", "O", "0",
        "1", "4", "8", "10", "e4", "c3",   "d1",   "-",    "x",    "/", ",", "(",
        ")", "=", " ", "+",  "♘",  "\xE2", "King", "Rook", "e.p.", "@"};
    for (int i = 0; i < 100; i++) {
        char text[64];
        size_t length = 0;
        for (uint32_t left = 1 + draw(seed, 7); left > 0; left--)
            length += (size_t)snprintf(text + length, sizeof text - length, "%s",
                                       scraps[draw(seed, COUNT_OF(scraps))]);
        char *exact = memcpy(malloc(length + 1), text, length + 1);
        amz_error error = {0};
        amz_move move = i % 2 ? amz_move_parse(game, exact, &error)
                              : amz_move_parse_prefix(game, exact, NULL, &error);
        free(exact);
        CHECK(move ? amz_game_is_legal(game, move)
                   : error.status && *error.message && error.column <= length + 1,
              "%s", text);
    }
}

TEST(scraps_are_safe)
{
    visit_both_games(8, check_scraps);
}
