/* SPDX-License-Identifier: MIT */
/*
 * The chessboard has two numberings. A `square` is an amz_square, 16 * rank + file, which both
 * games and all moves use. A `spot` is 8 * rank + file, from 0 for a1 to 63 for h8: the index of
 * that square's bit in a bitboard, which is a set of spots in a 64-bit word.
 */
#ifndef AMZI_CHESS_SPOTS_H
#define AMZI_CHESS_SPOTS_H

#include "base/bits.h"
#include "base/types.h"

#define AMZI_FILE_A     ((uint64_t)0x0101010101010101)
#define AMZI_FILE_H     (AMZI_FILE_A << 7)
#define AMZI_DARK_SPOTS ((uint64_t)0xAA55AA55AA55AA55)
#define AMZI_END_RANKS  ((uint64_t)0xFF000000000000FF)
#define AMZI_RANK_3     ((uint64_t)0xFF0000)
#define AMZI_ALL_SPOTS  (~(uint64_t)0)

enum {
    AMZI_CHESS_SIDE = 8, /* files or ranks */
    AMZI_SPOTS = 64,
    AMZI_FLIP_RANKS = 56 /* an exclusive or with this mirrors a spot from top to bottom */
};

/* White's spots in castling. amzi_home_rank() added to one gives either side's. */
enum {
    AMZI_A1,
    AMZI_B1,
    AMZI_C1,
    AMZI_D1,
    AMZI_E1,
    AMZI_F1,
    AMZI_G1,
    AMZI_H1
};

/* The 0x88 test. */
AMZI_INLINE bool amzi_chess_has_square(unsigned square)
{
    return (square & ~0x77U) == 0;
}

AMZI_INLINE unsigned amzi_spot_of(unsigned square)
{
    return (square + (square & 7)) >> 1;
}

AMZI_INLINE unsigned amzi_square_at(unsigned spot)
{
    return spot + (spot & 56);
}

/* amzi_spot_of() on a move's origin and destination at once. The promotion is dropped. */
AMZI_INLINE amz_move amzi_spots_of(amz_move move)
{
    return (move + (move & 0x0707)) >> 1 & 0x3F3F;
}

/* Its inverse: amzi_square_at() on both at once. */
AMZI_INLINE amz_move amzi_move_of_spots(amz_move spots)
{
    return spots + (spots & 0x3838);
}

AMZI_INLINE unsigned amzi_file_of_spot(unsigned spot)
{
    return spot % AMZI_CHESS_SIDE;
}

AMZI_INLINE unsigned amzi_rank_of_spot(unsigned spot)
{
    return spot / AMZI_CHESS_SIDE;
}

/* The first spot of a side's back rank: a1 or a8. */
AMZI_INLINE unsigned amzi_home_rank(unsigned side)
{
    return AMZI_FLIP_RANKS * side;
}

/* A spot's rank as that side counts them, from 1 to 8. */
AMZI_INLINE unsigned amzi_rank_for(unsigned side, unsigned spot)
{
    return amzi_rank_of_spot(spot ^ amzi_home_rank(side)) + 1;
}

#endif
