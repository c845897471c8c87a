/* SPDX-License-Identifier: MIT */
/* The analysis kernels, which come in a version for each instruction set, and what they count. All
 * versions give the same output. */
#ifndef AMZI_ANALYSIS_ANALYSIS_H
#define AMZI_ANALYSIS_ANALYSIS_H

#include "analysis/area.h"
#include "base/error.h"
#include "game/game.h"

#include <amazons/territory.h>

/* The sums over the empty squares, from which amz_game_terms() is made. */

enum {
    AMZI_FRACTION_BITS = 24,
    AMZI_PADDED_MAP = 112, /* the squares of a map, rounded up to whole vectors */
    AMZI_MOST_KING_LEAD = 6
};

/* In each pair, [0] is mine and [1] theirs. The padding is at distance 0, like the amazons. */
typedef struct amzi_maps {
    uint8_t queen[2][AMZI_PADDED_MAP], king[2][AMZI_PADDED_MAP];
} amzi_maps;

/* Powers of 2 are in the units of amzi_half_to_the(). */
typedef struct amzi_sums {
    int32_t queen_lead, king_lead, queen_powers, king_sixths, openness;
} amzi_sums;

/* 2 to the minus `power`, in fixed point. */
AMZI_INLINE int32_t amzi_half_to_the(int32_t power)
{
    return (1 << AMZI_FRACTION_BITS) >> amzi_min(power, AMZI_FRACTION_BITS + 1);
}

#if AMZI_VECTORS
AMZI_VECTOR amzi_sums amzi_sum_maps_vector(const amzi_maps *maps);
#endif

/* A zone is a set of empty squares, for one side, that the engine's evaluation counts. */
typedef enum amzi_zone {
    AMZI_QUEEN_LEAD,    /* the side is nearer than the other by queen moves */
    AMZI_QUEEN_LEAD_2,  /* nearer by two or more queen moves */
    AMZI_KING_LEAD,     /* nearer by king steps */
    AMZI_KING_LEAD_2,   /* nearer by two or more king steps */
    AMZI_KING_LEAD_4,   /* nearer by four or more king steps */
    AMZI_SOLE_REACH,    /* the other side cannot get there at all */
    AMZI_QUEEN_REACH,   /* within one queen move */
    AMZI_QUEEN_REACH_2, /* within two queen moves */
    AMZI_KING_REACH_2,  /* within two king steps */
    AMZI_ZONES
} amzi_zone;

/* The counts of a field's territory. In each pair, [0] is mine and [1] theirs. */
typedef struct amzi_census {
    int sizes[AMZI_ZONES][2];
    int shared;     /* the empty squares that both sides can get to */
    int hot;        /* those that both can get to in one move */
    int in_play[2]; /* the amazons next to a shared square */

    /* The squares behind some of the counts. */
    amzi_area queen_lead[2], king_lead[2], reach[2];
} amzi_census;

/* The empty squares that each side can get to, mine first. */
typedef struct amzi_reach {
    amzi_area areas[2];
    int sizes[2];
    int shared;
} amzi_reach;

typedef struct amzi_analysis_kernels {
    /* Fills a map of distances for each side. These maps always have ten files and ten ranks. */
    void (*distances)(const amzi_field *field, amz_metric metric, uint8_t *mine, uint8_t *theirs);
    amzi_sums (*sums)(const amzi_maps *maps);
    void (*reach)(const amzi_field *field, amzi_reach *reach);
    void (*census)(const amzi_field *field, amzi_census *census);
} amzi_analysis_kernels;

const amzi_analysis_kernels *amzi_analysis_kernel(void);

/* Each exists only where compiler.h says that it is built. */
AMZI_EXTERN const amzi_analysis_kernels amzi_analysis_plain;
AMZI_EXTERN const amzi_analysis_kernels amzi_analysis_vector;
AMZI_EXTERN const amzi_analysis_kernels amzi_analysis_avx2;

/* The vector kernels make a map in strips of 16 squares, a byte each. The last strip overlaps the
 * one before. */

enum {
    AMZI_STRIPS = 7
};

#define AMZI_STRIP_START(strip) ((strip) < AMZI_STRIPS - 1 ? 16 * (strip) : AMZ_MAX_SQUARES - 16)

/* For each square of each strip: which byte of an area holds it, and which bit of that byte. */
AMZI_EXTERN uint8_t amzi_strip_bytes[AMZI_STRIPS][16], amzi_strip_bits[AMZI_STRIPS][16];

/* The checks that every call of the analysis makes. Each fills the error if it fails. */

/* Checks for a game of Amazons. `has_outputs` says that no pointer for the answer is NULL. */
AMZI_INLINE amz_status amzi_check_amazons(const amz_game *game, bool has_outputs, amz_error *error)
{
    if (AMZI_RARELY(!game || !has_outputs)) {
        amzi_fail_null(error, game ? "place for the answer" : "game");
        return AMZ_ERROR_ARGUMENT;
    }
    if (AMZI_RARELY(amzi_is_chess(&game->position)))
        return amzi_fail(error, AMZ_ERROR_VARIANT, AMZ_REASON_NONE,
                         "this analysis is for the Game of the Amazons, not %s",
                         amz_game_variant(game));
    return AMZ_OK;
}

AMZI_INLINE amz_status amzi_check_range(uint64_t value, unsigned most, const char *name,
                                        amz_error *error)
{
    if (value <= most)
        return AMZ_OK;
    return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE, "the %s must be from 0 to %u",
                     name, most);
}

#endif
