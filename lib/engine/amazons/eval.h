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

/* For training: appends the terms and the network's inputs to two lists, and moves their ends.
 * Returns the openness. */
int amzi_list_amazons_inputs(const amzi_analysis_kernels *kernel, const amzi_amazons *board,
                             amzi_input **terms, amzi_input **inputs);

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
