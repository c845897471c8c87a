/* SPDX-License-Identifier: MIT */
/* Setting up a position of Amazons, and checking that its parts agree. */
#include "amazons/grid.h"

#include <string.h>

amz_square amzi_square_of_bit[128];
amzi_squares amzi_square_alone[AMZI_SQUARE_RANGE];

static void fill_square_tables(void)
{
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++) {
        if (!amzi_is_square(square))
            continue;
        unsigned bit = amzi_bit_of_square(square);
        amzi_square_of_bit[bit] = (amz_square)square;
        amzi_square_alone[square].words[bit / 64] = amzi_bit(bit % 64);
    }
}

static const amz_piece occupant_pieces[AMZI_OCCUPANTS] = {AMZ_EMPTY, AMZ_WHITE_AMAZON,
                                                          AMZ_BLACK_AMAZON, AMZ_ARROW};

uint64_t amzi_occupant_keys[AMZI_OCCUPANTS][AMZI_SQUARE_RANGE];

static void fill_occupant_keys(void)
{
    for (unsigned occupant = 0; occupant < AMZI_OCCUPANTS; occupant++)
        for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++)
            amzi_occupant_keys[occupant][square] =
                amzi_piece_key(occupant_pieces[occupant], square);
}

void amzi_grid_init(void)
{
    amzi_lines_init();
    fill_square_tables();
    fill_occupant_keys();
}

/* Begins a board, on each square of which an occupant must then be placed, once. */
static void clear_amazons_board(amzi_amazons *board, unsigned width, unsigned height, unsigned side)
{
    memset(board, 0, sizeof *board);
    memset(board->occupants, AMZI_OCCUPANT_ARROW, sizeof board->occupants);
    board->width = (uint8_t)width;
    board->height = (uint8_t)height;
    board->side = (uint8_t)side;
    board->hash = amzi_board_key(width, height, side);
}

/* Returns AMZI_OCCUPANTS if the game has no such piece. */
static unsigned occupant_for(unsigned piece)
{
    unsigned occupant = 0;
    while (occupant < AMZI_OCCUPANTS && (unsigned)occupant_pieces[occupant] != piece)
        occupant++;
    return occupant;
}

amzi_flaw amzi_amazons_set(amzi_amazons *board, const amzi_setup *setup)
{
    clear_amazons_board(board, setup->width, setup->height, setup->side);
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++) {
        if (!amzi_amazons_has_square(board, square))
            continue;
        unsigned occupant = occupant_for(setup->pieces[square]);
        if (occupant == AMZI_OCCUPANTS)
            return amzi_flaw_at(AMZI_FLAW_FOREIGN_PIECE, square, 0);
        amzi_amazons_place(board, square, occupant);
    }
    return amzi_flaw_at(AMZI_FLAW_NONE, 0, 0);
}

amz_piece amzi_amazons_piece_at(const amzi_amazons *board, unsigned square)
{
    return amzi_amazons_has_square(board, square) ? occupant_pieces[board->occupants[square]]
                                                  : AMZ_EMPTY;
}

static bool is_board_side(unsigned length)
{
    return length >= 1 && length <= AMZI_MAX_SIDE;
}

bool amzi_amazons_is_consistent(const amzi_amazons *board)
{
    if (board->side > AMZ_BLACK || !is_board_side(board->width) || !is_board_side(board->height))
        return false;

    amzi_amazons rebuilt;
    clear_amazons_board(&rebuilt, board->width, board->height, board->side);
    for (unsigned rank = 0; rank < board->height; rank++)
        for (unsigned file = 0; file < board->width; file++) {
            unsigned square = amzi_square(file, rank);
            if (board->occupants[square] > AMZI_OCCUPANT_ARROW)
                return false;
            amzi_amazons_place(&rebuilt, square, board->occupants[square]);
        }
    return memcmp(board->occupants, rebuilt.occupants, sizeof rebuilt.occupants) == 0 &&
           memcmp(board->lines, rebuilt.lines, sizeof rebuilt.lines) == 0 &&
           memcmp(board->amazons, rebuilt.amazons, sizeof rebuilt.amazons) == 0 &&
           memcmp(board->amazon_count, rebuilt.amazon_count, sizeof rebuilt.amazon_count) == 0 &&
           board->hash == rebuilt.hash;
}
