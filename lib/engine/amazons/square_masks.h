/* SPDX-License-Identifier: MIT */
/* Tables from squares to areas, for the inputs of the networks. */
#ifndef AMZI_ENGINE_AMAZONS_SQUARE_MASKS_H
#define AMZI_ENGINE_AMAZONS_SQUARE_MASKS_H

#include "analysis/area.h"

enum {
    AMZI_OFFSET_KINDS = 12,
    AMZI_WIDE_STRIDE = 2 * AMZI_RANK_STRIDE,
    AMZI_NO_OFFSET = (AMZI_WIDE_STRIDE + 1) * AMZI_MAX_SPAN
};

typedef struct amzi_vista_table {
    amzi_area lines[AMZI_LINES];
    amzi_area before[AMZI_SQUARE_RANGE]; /* all the lower squares */
    amzi_area next[AMZI_SQUARE_RANGE];   /* the square and its neighbours */
    amzi_area nearby[AMZI_SQUARE_RANGE]; /* those and their neighbours */
    uint8_t squares[2 * AMZI_HALF_SLOTS];
    uint8_t offset_kinds[2 * AMZI_NO_OFFSET + 1];
} amzi_vista_table;

AMZI_EXTERN amzi_vista_table amzi_vistas;

/* Fills the table, unless that is done. */
void amzi_init_vistas(void);

/* With ranks so far apart, each offset gives another difference. */
AMZI_INLINE size_t amzi_wide_square(unsigned square)
{
    return square + AMZI_RANK_STRIDE * amzi_rank(square);
}

/* Twice the king steps between two squares, up to five, and 1 more unless they share a rank or a
 * file. */
AMZI_INLINE size_t amzi_offset_kind(unsigned from, unsigned to)
{
    return amzi_vistas.offset_kinds[amzi_wide_square(to) - amzi_wide_square(from) + AMZI_NO_OFFSET];
}

/* The squares of a span, with the one that it is seen from. */
AMZI_INLINE amzi_area amzi_span_area(unsigned square, unsigned axis, const amzi_span *span)
{
    int step = amzi_axis_step(axis);
    int first = (int)square - step * span->back, last = first + step * span->length;
    int low = step > 0 ? first : last, high = step > 0 ? last : first;
    return amzi_and(amzi_vistas.lines[amzi_line_of(square, axis)],
                    amzi_minus(amzi_vistas.before[high + 1], amzi_vistas.before[low]));
}

#endif
