/* SPDX-License-Identifier: MIT */
/* The analysis routines that come in a version for each instruction set. All give the same
 * output. */
#ifndef AMZI_ANALYSIS_KERNELS_H
#define AMZI_ANALYSIS_KERNELS_H

#include "analysis/area.h"
#include "base/cpu.h"

#include <amazons/territory.h>

/* Sums over the empty squares, from which the terms are made. Powers of 2 are in units of 2^-24. */
typedef struct amzi_sums {
    int32_t queen_lead, king_lead, queen_powers, king_sixths, openness;
} amzi_sums;

/* Sets of empty squares, for one side, that the engine's evaluation counts. */
typedef enum amzi_claim {
    AMZI_QUEEN_LEAD,   /* it is nearer than the other side by queen moves, */
    AMZI_QUEEN_LEAD_2, /* or by two or more */
    AMZI_KING_LEAD,    /* the same by king steps */
    AMZI_KING_LEAD_2,
    AMZI_KING_LEAD_4,
    AMZI_SOLE_REACH,    /* the other side cannot get there at all */
    AMZI_QUEEN_REACH,   /* it is within one queen move, */
    AMZI_QUEEN_REACH_2, /* or within two */
    AMZI_KING_REACH_2,
    AMZI_CLAIMS
} amzi_claim;

typedef struct amzi_claims {
    int sizes[AMZI_CLAIMS][2]; /* mine, and theirs */
    int shared;                /* the squares that both can get to */
    int hot;                   /* those that both can get to at once */
    int in_play[2];            /* the amazons next to a shared square */
} amzi_claims;

/* A map here always has ten files. */
typedef struct amzi_analysis_kernels {
    void (*distances)(const amzi_field *field, amz_metric metric, uint8_t *mine, uint8_t *theirs);
    amzi_sums (*sums)(const amzi_field *field);
    /* Gets the empty squares that each side is nearer to by queen moves, and those that both
     * are. */
    void (*nearer)(const amzi_field *field, int *mine, int *theirs, int *tied);
    void (*claims)(const amzi_field *field, amzi_claims *claims);
} amzi_analysis_kernels;

AMZI_EXTERN const amzi_analysis_kernels amzi_analysis_portable;
#if AMZI_X86
AMZI_EXTERN const amzi_analysis_kernels amzi_analysis_avx2;
#endif

const amzi_analysis_kernels *amzi_analysis_kernel(void);

AMZI_INLINE int32_t amzi_half_to_the(int32_t power)
{
    return (1 << 24) >> (power < 25 ? power : 25);
}

/* The body of `sums`, so that each kernel compiles its loop for its own vectors. */
AMZI_INLINE amzi_sums amzi_sum_terms(const amzi_field *field,
                                     void (*distances)(const amzi_field *, amz_metric, uint8_t *,
                                                       uint8_t *))
{
    uint8_t maps[4][128] = {{0}}; /* padded to whole vectors */
    distances(field, AMZ_METRIC_QUEEN, maps[0], maps[1]);
    distances(field, AMZ_METRIC_KING, maps[2], maps[3]);
    amzi_sums sums = {0, 0, 0, 0, 0};
    for (size_t i = 0; i < sizeof *maps; i++) {
        int32_t mine = maps[0][i], theirs = maps[1][i], steps = maps[3][i] - maps[2][i];
        int32_t empty = -((mine != 0) & (theirs != 0)),
                shared = -((mine != AMZ_UNREACHABLE) & (theirs != AMZ_UNREACHABLE));
        sums.queen_lead += empty & ((mine < theirs) - (theirs < mine));
        sums.king_lead += empty & ((steps > 0) - (steps < 0));
        sums.queen_powers += empty & (amzi_half_to_the(mine) - amzi_half_to_the(theirs));
        sums.king_sixths += empty & (steps > 6 ? 6 : steps < -6 ? -6 : steps);
        sums.openness +=
            empty & shared & amzi_half_to_the(mine < theirs ? theirs - mine : mine - theirs);
    }
    return sums;
}

#endif
