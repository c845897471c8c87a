/* SPDX-License-Identifier: MIT */
/* The evaluation of Amazons: territory by queen and king distances, after Lieberum, as a weighted
 * sum that a network corrects. The weights shift as the board closes. */
#ifndef AMZI_ENGINE_AMAZONS_EVAL_H
#define AMZI_ENGINE_AMAZONS_EVAL_H

#include "analysis/area.h"
#include "engine/amazons/weights.h"

#include <amazons/engine.h>

enum {
    AMZI_STAGE_LENGTH = 64,
    AMZI_LOG_ODDS_UNIT = 1024, /* a score is the natural logarithm of the odds, times this */
    AMZI_PUBLIC_LOG_ODDS_UNIT = 100
};

/* The score for `mover`, as if it were to move. */
typedef int (*amzi_amazons_evaluator)(const amzi_analysis_kernels *kernel,
                                      const amzi_amazons *board, unsigned mover);

/* Whether the board has as many amazons as the networks were trained on. */
bool amzi_suits_networks(const amzi_amazons *board);

/* The version for this board's game, and this CPU. All CPUs give the same scores. */
amzi_amazons_evaluator amzi_choose_amazons_evaluator(const amzi_amazons *board);

/* How open the board is, in AMZI_STAGE_LENGTH steps from each stage to the next. */
int amzi_openness_of(const amzi_census *census);

/* What the evaluation goes by. */
typedef struct amzi_amazons_inputs {
    int16_t terms[AMZI_AMAZONS_TERMS];
    int openness;
    uint16_t amazons[2][AMZI_TRAINED_AMAZONS][AMZI_AMAZON_INPUTS]; /* the mover's first */
    amzi_input counts[AMZI_COUNT_INPUTS];
} amzi_amazons_inputs;

/* For training. */
void amzi_list_amazons_inputs(const amzi_analysis_kernels *kernel, const amzi_amazons *board,
                              amzi_amazons_inputs *inputs);

/* An evaluation on the scale of amz_engine_score(). */
AMZI_INLINE int amzi_public_score(int score)
{
    return amzi_clamp(score * AMZI_PUBLIC_LOG_ODDS_UNIT / AMZI_LOG_ODDS_UNIT, -AMZ_SCORE_DECIDED,
                      AMZ_SCORE_DECIDED);
}

/* Tables from squares to areas, for the inputs of the networks. */

enum {
    AMZI_OFFSET_KINDS = 12,
    AMZI_WIDE_STRIDE = 2 * AMZI_RANK_STRIDE,
    AMZI_NO_OFFSET = (AMZI_WIDE_STRIDE + 1) * AMZI_MAX_SPAN
};

typedef struct amzi_square_masks {
    amzi_area lines[AMZI_LINES];
    amzi_area before[AMZI_SQUARE_RANGE]; /* all the lower squares */
    amzi_area next[AMZI_SQUARE_RANGE];   /* the square and its neighbours */
    amzi_area nearby[AMZI_SQUARE_RANGE]; /* those and their neighbours */
    uint8_t squares[2 * AMZI_HALF_SLOTS];
    uint8_t size_grades[AMZ_MAX_SQUARES + 1];
    uint8_t ray_pairs[AMZI_RAY_KINDS][AMZI_RAY_KINDS + 1]; /* the same in either order */
    uint8_t offset_kinds[2 * AMZI_NO_OFFSET + 1];
} amzi_square_masks;

AMZI_EXTERN amzi_square_masks amzi_masks;

/* Fills the table, unless that is done. */
void amzi_init_square_masks(void);

/* With ranks so far apart, each offset gives another difference. */
AMZI_INLINE size_t amzi_wide_square(unsigned square)
{
    return square + AMZI_RANK_STRIDE * amzi_rank(square);
}

/* Twice the king steps between two squares, up to five, and 1 more unless they share a rank or a
 * file. */
AMZI_INLINE size_t amzi_offset_kind(unsigned from, unsigned to)
{
    return amzi_masks.offset_kinds[amzi_wide_square(to) - amzi_wide_square(from) + AMZI_NO_OFFSET];
}

AMZI_INLINE size_t amzi_stage_kind(int openness)
{
    return (size_t)openness / (AMZI_STAGE_LENGTH / 4);
}

/* By its length, and by whether it ends at an amazon of `side`, one of the other, or neither. */
AMZI_INLINE unsigned amzi_ray_kind(const amzi_amazons *board, unsigned side, unsigned square,
                                   int step, int length)
{
    static const uint8_t by_length[AMZI_MAX_SIDE] = {0, 3, 6, 9, 9, 12, 12, 12, 12, 12};
    static const uint8_t by_end[2][AMZI_OCCUPANTS] = {{0, 1, 2, 0}, {0, 2, 1, 0}};
    /* Past the first or last rank, this looks at a square that no board has. */
    uint8_t end =
        (uint8_t)amzi_min((uint8_t)((int)square + step * (length + 1)), AMZI_SQUARE_RANGE - 1);
    return by_length[length] + by_end[side][board->occupants[end]];
}

/* One of AMZI_LINE_KINDS, for the span of a square. */
AMZI_INLINE unsigned amzi_kind_of_rays(const amzi_amazons *board, unsigned side, unsigned square,
                                       unsigned axis, const amzi_span *span)
{
    int step = amzi_axis_step(axis);
    unsigned back = amzi_ray_kind(board, side, square, -step, span->back);
    unsigned forth = amzi_ray_kind(board, side, square, step, span->length - span->back);
    return AMZI_RAY_PAIRS * (axis >= AMZI_AXIS_DIAGONAL) + amzi_masks.ray_pairs[back][forth];
}

/* The squares of a span, with the one that it is seen from. */
AMZI_INLINE amzi_area amzi_span_area(unsigned square, unsigned axis, const amzi_span *span)
{
    int step = amzi_axis_step(axis);
    int first = (int)square - step * span->back, last = first + step * span->length;
    int low = step > 0 ? first : last, high = step > 0 ? last : first;
    return amzi_and(amzi_masks.lines[amzi_line_of(square, axis)],
                    amzi_minus(amzi_masks.before[high + 1], amzi_masks.before[low]));
}

#endif
