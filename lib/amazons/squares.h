/* SPDX-License-Identifier: MIT */
/* A bitboard of 128 bits. A rank takes 11, so that a shift never wraps round the edge. */
#ifndef AMZI_AMAZONS_SQUARES_H
#define AMZI_AMAZONS_SQUARES_H

#include "base/bits.h"
#include "base/types.h"

enum {
    AMZI_SET_STRIDE = 11
};

typedef struct amzi_squares {
    uint64_t words[2];
} amzi_squares;

AMZI_INLINE unsigned amzi_bit_of_square(unsigned square)
{
    return square - (AMZI_RANK_STRIDE - AMZI_SET_STRIDE) * amzi_rank(square);
}

AMZI_EXTERN amz_square amzi_square_of_bit[128];
AMZI_EXTERN amzi_squares amzi_square_alone[AMZI_SQUARE_RANGE];

void amzi_squares_init(void);

AMZI_INLINE void amzi_squares_flip(amzi_squares *set, unsigned square)
{
    set->words[0] ^= amzi_square_alone[square].words[0];
    set->words[1] ^= amzi_square_alone[square].words[1];
}

/* Removes the lowest square, and returns it. Which word holds it is too random for a branch. */
AMZI_INLINE unsigned amzi_take_square(amzi_squares *set)
{
    uint64_t in_high = set->words[0] == 0;
    uint64_t word = set->words[0] | (set->words[1] & (0 - in_high));
    set->words[0] &= set->words[0] - 1;
    set->words[1] &= set->words[1] - in_high;
    return amzi_square_of_bit[amzi_lowest_bit(word) + 64 * in_high];
}

#endif
