/* SPDX-License-Identifier: MIT */
/* Setting up a position of Amazons, and checking that its parts agree. */
#include "amazons/grid.h"

#include <string.h>

amz_square amzi_square_of_bit[128];
amzi_squares amzi_square_alone[AMZI_SQUARE_RANGE];
uint64_t amzi_occupant_keys[AMZI_OCCUPANTS][AMZI_SQUARE_RANGE];
const uint8_t amzi_occupant_pieces[AMZI_OCCUPANTS] = {AMZ_EMPTY, AMZ_WHITE_AMAZON, AMZ_BLACK_AMAZON,
                                                      AMZ_ARROW};

void amzi_grid_init(void)
{
    amzi_lines_init();
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++) {
        if (!amzi_is_square(square))
            continue;
        unsigned bit = AMZI_SET_STRIDE * amzi_rank(square) + amzi_file(square);
        amzi_square_of_bit[bit] = (amz_square)square;
        amzi_square_alone[square].words[bit / 64] = amzi_bit(bit % 64);
        for (unsigned occupant = 0; occupant < AMZI_OCCUPANTS; occupant++)
            amzi_occupant_keys[occupant][square] =
                amzi_piece_key(amzi_occupant_pieces[occupant], square);
    }
}

/* Returns AMZI_OCCUPANTS if the game has no such piece. */
static unsigned occupant_for(unsigned piece)
{
    unsigned occupant = 0;
    while (occupant < AMZI_OCCUPANTS && amzi_occupant_pieces[occupant] != piece)
        occupant++;
    return occupant;
}

amzi_flaw amzi_amazons_set(amzi_amazons *board, const amzi_setup *setup)
{
    memset(board, 0, sizeof *board);
    memset(board->occupants, AMZI_OCCUPANT_ARROW, sizeof board->occupants);
    board->width = (uint8_t)setup->width;
    board->height = (uint8_t)setup->height;
    board->side = (uint8_t)setup->side;
    board->hash = amzi_board_key(setup->width, setup->height, setup->side);
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++) {
        if (!amzi_amazons_has_square(board, square))
            continue;
        unsigned occupant = occupant_for(setup->pieces[square]);
        if (occupant == AMZI_OCCUPANTS)
            return amzi_flaw_at(AMZI_FLAW_FOREIGN_PIECE, square, 0);
        board->occupants[square] = (uint8_t)occupant;
        board->hash ^= amzi_occupant_keys[occupant][square];
        if (occupant == AMZI_OCCUPANT_NONE) {
            amzi_lines_flip(board->lines, square);
        } else if (occupant != AMZI_OCCUPANT_ARROW) {
            unsigned side = occupant - AMZI_OCCUPANT_AMAZON;
            amzi_squares_flip(&board->amazons[side], square);
            board->amazon_count[side]++;
        }
    }
    return amzi_flaw_at(AMZI_FLAW_NONE, 0, 0);
}

static bool is_board_side(unsigned length)
{
    return length >= 1 && length <= AMZI_MAX_SIDE;
}

bool amzi_amazons_is_consistent(const amzi_amazons *board)
{
    if (board->side > AMZ_BLACK || !is_board_side(board->width) || !is_board_side(board->height))
        return false;
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++)
        if (board->occupants[square] >= AMZI_OCCUPANTS)
            return false;

    amzi_setup setup;
    amzi_amazons rebuilt;
    amzi_amazons_describe(board, &setup);
    amzi_amazons_set(&rebuilt, &setup);
    return memcmp(board->occupants, rebuilt.occupants, sizeof rebuilt.occupants) == 0 &&
           memcmp(board->lines, rebuilt.lines, sizeof rebuilt.lines) == 0 &&
           memcmp(board->amazons, rebuilt.amazons, sizeof rebuilt.amazons) == 0 &&
           memcmp(board->amazon_count, rebuilt.amazon_count, sizeof rebuilt.amazon_count) == 0 &&
           board->hash == rebuilt.hash;
}
