/* SPDX-License-Identifier: MIT */
/* The positions that the property tests run over. */
#include "support/naive.h"
#include "support/support.h"

static naive_position empty_position(bool chess, int width, int height, uint64_t *seed)
{
    naive_position position = {chess, draw(seed, 2), width, height, {{0}}, "", -1, 0, 1};
    memset(position.board, '.', sizeof position.board);
    return position;
}

/* Any rectangle, from nearly empty to crowded with amazons or arrows. */
static naive_position random_amazons(uint64_t *seed)
{
    int width = draw(seed, 2) ? 10 : 1 + (int)draw(seed, 10),
        height = draw(seed, 2) ? 10 : 1 + (int)draw(seed, 10);
    naive_position position = empty_position(false, width, height, seed);
    uint32_t amazons = 2 + draw(seed, draw(seed, 4) ? 10 : 50),
             arrows = draw(seed, 2) * draw(seed, 50);
    for (int rank = 0; rank < height; rank++)
        for (int file = 0; file < width; file++) {
            uint32_t roll = draw(seed, 100);
            position.board[rank][file] = "Qq*."[roll < amazons            ? draw(seed, 2)
                                                : roll < amazons + arrows ? 2
                                                                          : 3];
        }
    return position;
}

static void drop_piece(naive_position *position, char letter, uint64_t *seed)
{
    bool pawn = letter == 'P' || letter == 'p';
    char *square;
    do {
        uint32_t rank = pawn ? 1 + draw(seed, 6) : draw(seed, 8);
        square = &position->board[rank][draw(seed, 8)];
    } while (*square != '.');
    *square = letter;
}

/* Sets a double step beside an enemy pawn, which random placing would seldom do. */
static void stage_en_passant(naive_position *position, uint64_t *seed)
{
    bool white = position->white_to_move;
    int file = 1 + (int)draw(seed, 6), rank = white ? 4 : 3, forward = white ? 1 : -1;
    position->en_passant = file;
    position->board[rank][file] = white ? 'p' : 'P';
    position->board[rank][file + (draw(seed, 2) ? 1 : -1)] = white ? 'P' : 'p';
    position->board[rank + forward][file] = position->board[rank + 2 * forward][file] = '_';
}

static naive_position random_chess(uint64_t *seed)
{
    naive_position position = empty_position(true, 8, 8, seed);
    if (draw(seed, 4) == 0) {
        memcpy(position.board[0], "R...K..R", 8);
        memcpy(position.board[7], "r...k..r", 8);
        memcpy(position.castling, "KQkq", 4);
    }
    if (draw(seed, 3) == 0)
        stage_en_passant(&position, seed);
    for (int side = 0; side < 2; side++) {
        const char *letters = side ? "kapppnbrq" : "KAPPPNBRQ";
        if (!*position.castling)
            drop_piece(&position, letters[0], seed);
        if (draw(seed, 5) > 0)
            drop_piece(&position, letters[1], seed);
        for (uint32_t left = draw(seed, 11); left > 0; left--)
            drop_piece(&position, letters[2 + draw(seed, 7)], seed);
    }
    for (char *held; (held = memchr(position.board, '_', sizeof position.board)) != NULL;)
        *held = '.';
    return naive_checks(&position, !position.white_to_move) ? random_chess(seed) : position;
}

static void visit_game(amz_game *game, unsigned plies, uint64_t *seed,
                       void (*visit)(amz_game *, uint64_t *))
{
    for (;; plies--) {
        visit(game, seed);
        size_t count = amz_game_count_moves(game);
        if (count == 0 || plies == 0)
            break;
        assert_int_equal(
            amz_game_apply(game, amz_game_nth_move(game, draw(seed, (uint32_t)count)), NULL),
            AMZ_OK);
    }
    amz_game_free(game);
}

void visit_positions(amz_rules rules, unsigned effort, void (*visit)(amz_game *, uint64_t *))
{
    bool chess = rules == AMZ_RULES_CHESS;
    uint64_t seed = 2006;
    for (unsigned round = 0; round < effort * (deep() ? 50 : 1); round++) {
        visit_game(new_game(amz_variant_name(4 * chess + round % 4), NULL), 150, &seed, visit);
        for (int setups = chess ? 60 : 6; setups > 0; setups--) {
            char fen[160];
            naive_position position = chess ? random_chess(&seed) : random_amazons(&seed);
            naive_to_fen(&position, fen);
            visit_game(new_game(NULL, fen), 2, &seed, visit);
        }
    }
}

void visit_both_games(unsigned effort, void (*visit)(amz_game *, uint64_t *))
{
    visit_positions(AMZ_RULES_AMAZONS, effort, visit);
    visit_positions(AMZ_RULES_CHESS, effort, visit);
}
