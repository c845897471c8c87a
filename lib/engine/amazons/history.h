/* SPDX-License-Identifier: MIT */
/* The history heuristic: which slides have lately been best. The policy sees only one position, and
 * this tells it of the ones around. */
#ifndef AMZI_ENGINE_AMAZONS_HISTORY_H
#define AMZI_ENGINE_AMAZONS_HISTORY_H

#include "base/types.h"

#include <stdlib.h>

enum {
    AMZI_MERIT_BITS = 12,
    AMZI_MERIT_LIMIT = 8192,
    AMZI_MERIT_MALUS = 60 /* for a move that was tried and gave no cutoff */
};

/* Of one side. Slides may share a merit. */
typedef struct amzi_merits {
    int16_t slides[1 << AMZI_MERIT_BITS];
} amzi_merits;

/* A multiplicative hash of the origin and the destination. */
AMZI_INLINE size_t amzi_merit_place(amz_move move)
{
    return (uint16_t)(move * 40503U) >> (16 - AMZI_MERIT_BITS);
}

/* Moves a merit towards the limit, the more slowly the nearer it is. */
AMZI_INLINE void amzi_add_merit(amzi_merits *merits, amz_move move, int bonus)
{
    int16_t *merit = &merits->slides[amzi_merit_place(move)];
    *merit = (int16_t)(*merit + bonus - *merit * abs(bonus) / AMZI_MERIT_LIMIT);
}

#endif
