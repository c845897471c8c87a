/* SPDX-License-Identifier: MIT */
#include "amazons/grid.h"

#include <string.h>

static const amz_piece cell_pieces[] = {AMZ_EMPTY, AMZ_WHITE_AMAZON, AMZ_BLACK_AMAZON, AMZ_ARROW};

uint64_t amzi_cell_keys[4][AMZI_SQUARE_RANGE];

void amzi_amazons_keys_init(void)
{
    for (unsigned cell = 0; cell < AMZI_COUNT_OF(cell_pieces); cell++)
        for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++)
            amzi_cell_keys[cell][square] = amzi_piece_key(cell_pieces[cell], square);
}

/* Returns false if the game has no such piece. */
static bool place_on_cell(amzi_amazons *board, unsigned square, unsigned piece)
{
    unsigned cell = 0;
    while (piece != (unsigned)cell_pieces[cell])
        if (++cell == AMZI_COUNT_OF(cell_pieces))
            return false;

    board->cells[square] = (uint8_t)cell;
    board->hash ^= amzi_cell_keys[cell][square];
    if (cell == AMZI_CELL_EMPTY) {
        amzi_lines_flip(board->lines, square);
    } else if (cell != AMZI_CELL_BLOCKED) {
        amzi_squares_flip(&board->amazons[amzi_owner(piece)], square);
        board->amazon_count[amzi_owner(piece)]++;
    }
    return true;
}

amzi_flaw amzi_amazons_set(amzi_amazons *board, const amzi_setup *setup)
{
    memset(board, 0, sizeof *board);
    memset(board->cells, AMZI_CELL_BLOCKED, sizeof board->cells);
    board->width = (uint8_t)setup->width;
    board->height = (uint8_t)setup->height;
    board->side = (uint8_t)setup->side;
    board->hash = amzi_board_key(setup->width, setup->height, setup->side);
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++)
        if (amzi_amazons_has_square(board, square) &&
            !place_on_cell(board, square, setup->pieces[square]))
            return amzi_flaw_at(AMZI_FLAW_FOREIGN_PIECE, square, 0);
    return amzi_flaw_at(AMZI_FLAW_NONE, 0, 0);
}

amz_piece amzi_amazons_piece_at(const amzi_amazons *board, unsigned square)
{
    return amzi_amazons_has_square(board, square) ? cell_pieces[board->cells[square]] : AMZ_EMPTY;
}
