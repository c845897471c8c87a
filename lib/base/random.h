/* SPDX-License-Identifier: MIT */
/* SplitMix64 (Steele, Lea and Flood): the source of random moves and of the hash's keys. */
#ifndef AMZI_BASE_RANDOM_H
#define AMZI_BASE_RANDOM_H

#include "base/compiler.h"

#include <amazons/board.h>

#define AMZI_SPLITMIX_STEP 0x9E3779B97F4A7C15

AMZI_INLINE uint64_t amzi_mix(uint64_t value)
{
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
}

AMZI_INLINE uint64_t amzi_random(uint64_t *seed)
{
    *seed += AMZI_SPLITMIX_STEP;
    return amzi_mix(*seed);
}

/* Lemire's method: 32 random bits times `bound` are exactly uniform in their upper half, once the
 * rare products are dropped whose lower half fails this test. */
AMZI_INLINE bool amzi_is_unbiased(uint32_t fraction, uint32_t bound)
{
    return !AMZI_RARELY(fraction < bound) || fraction >= (0U - bound) % bound;
}

/* `bound` is not 0. */
AMZI_INLINE uint32_t amzi_random_below(uint64_t *seed, uint32_t bound)
{
    for (;;) {
        uint64_t scaled = (amzi_random(seed) >> 32) * bound;
        if (amzi_is_unbiased((uint32_t)scaled, bound))
            return (uint32_t)(scaled >> 32);
    }
}

/* The Zobrist keys of the position hash. Users store hashes, so none of this may ever change. */

enum {
    AMZI_KEY_BLACK_TO_MOVE = 1,
    AMZI_KEY_CASTLING = 2,   /* plus 0 to 3 for K, Q, k, q */
    AMZI_KEY_EN_PASSANT = 8, /* plus the file */
    AMZI_KEY_SIZE = 32       /* plus 16 * height + width */
};

/* The n-th output of SplitMix64 from seed 0. */
AMZI_INLINE uint64_t amzi_key(unsigned n)
{
    return amzi_mix(n * (uint64_t)AMZI_SPLITMIX_STEP);
}

AMZI_INLINE uint64_t amzi_piece_key(unsigned piece, unsigned square)
{
    return piece == AMZ_EMPTY ? 0 : amzi_key(256 * piece + square);
}

/* The hash of an empty board. */
AMZI_INLINE uint64_t amzi_board_key(unsigned width, unsigned height, unsigned side)
{
    return amzi_key(AMZI_KEY_SIZE + 16 * height + width) ^
           (side == AMZ_BLACK ? amzi_key(AMZI_KEY_BLACK_TO_MOVE) : 0);
}

#endif
