/* SPDX-License-Identifier: MIT */
/*
 * The board as lines. Every square lies on four: its rank, its file and two diagonals. A line is a
 * 10-bit mask of its empty squares, so one table look-up tells how far a queen slides along it:
 *
 *     place   0 1 2 3 4 5 6 7 8 9
 *     line    . * . . Q . . . * .      the span from place 4 goes 2 back, and its length is 5
 *
 * Moves are listed line by line, in each first backwards and then forwards, always outwards.
 */
#ifndef AMZI_AMAZONS_LINES_H
#define AMZI_AMAZONS_LINES_H

#include "base/bits.h"
#include "base/types.h"

/* The four ways that a line can run. */
enum {
    AMZI_AXIS_RANK,
    AMZI_AXIS_FILE,
    AMZI_AXIS_DIAGONAL,
    AMZI_AXIS_ANTIDIAGONAL,
    AMZI_AXES
};

/* Where each axis begins in an array of all the lines. */
enum {
    AMZI_DIAGONALS = 2 * AMZI_MAX_SIDE - 1,
    AMZI_FIRST_FILE = AMZI_MAX_SIDE,
    AMZI_FIRST_DIAGONAL = AMZI_FIRST_FILE + AMZI_MAX_SIDE,
    AMZI_FIRST_ANTIDIAGONAL = AMZI_FIRST_DIAGONAL + AMZI_DIAGONALS
};

enum {
    AMZI_LINES = 64, /* with padding */
    AMZI_MAX_SPAN = AMZI_MAX_SIDE - 1,
    AMZI_LINE_MASKS = 1 << AMZI_MAX_SIDE
};

/* The squares that a queen reaches along one line: `length` in all, `back` of them behind her. */
typedef struct amzi_span {
    uint8_t back, length;
} amzi_span;

/* Where a square lies along one axis. */
typedef struct amzi_crossing {
    uint8_t line, place;
    uint16_t bit; /* 1 << place */
} amzi_crossing;

AMZI_EXTERN amzi_span amzi_spans[AMZI_MAX_SIDE][AMZI_LINE_MASKS];
AMZI_EXTERN amzi_crossing amzi_crossings[AMZI_SQUARE_RANGE][AMZI_AXES];

/* By axis and `back`: the offset to each square of a span, modulo 256. The other two have it
 * shifted to where a move holds its arrow, and to where it holds its destination. */
AMZI_EXTERN uint8_t amzi_reach_offsets[AMZI_AXES][AMZI_MAX_SIDE][16];
AMZI_EXTERN uint32_t amzi_arrow_offsets[AMZI_AXES][AMZI_MAX_SIDE][16];
AMZI_EXTERN uint16_t amzi_slide_offsets[AMZI_AXES][AMZI_MAX_SIDE][16];

/* By place, in the order of the span of an empty line: what must be empty to reach each other. */
AMZI_EXTERN uint16_t amzi_paths[AMZI_MAX_SIDE][16];

/* The axis that joins two squares, or AMZI_AXES. Read it with amzi_axis_between(). */
AMZI_EXTERN uint8_t amzi_axes_between[2 * AMZI_MAX_SIDE - 1][32];

void amzi_lines_init(void);

/* One step forwards, as a difference of squares. */
AMZI_INLINE int amzi_axis_step(unsigned axis)
{
    static const int8_t steps[AMZI_AXES] = {1, AMZI_RANK_STRIDE, 1 + AMZI_RANK_STRIDE,
                                            1 - AMZI_RANK_STRIDE};
    return steps[axis];
}

/* For a constant axis these two are quicker than amzi_crossings. */
AMZI_INLINE size_t amzi_line_of(unsigned square, unsigned axis)
{
    size_t file = amzi_file(square), rank = amzi_rank(square);
    switch (axis) {
    case AMZI_AXIS_RANK:
        return rank;
    case AMZI_AXIS_FILE:
        return AMZI_FIRST_FILE + file;
    case AMZI_AXIS_DIAGONAL:
        return AMZI_FIRST_DIAGONAL + AMZI_MAX_SPAN + rank - file;
    default:
        return AMZI_FIRST_ANTIDIAGONAL + rank + file;
    }
}

AMZI_INLINE size_t amzi_place_of(unsigned square, unsigned axis)
{
    return axis == AMZI_AXIS_FILE ? amzi_rank(square) : amzi_file(square);
}

AMZI_INLINE const amzi_span *amzi_span_at(const uint16_t *lines, unsigned square, unsigned axis)
{
    return &amzi_spans[amzi_place_of(square, axis)][lines[amzi_line_of(square, axis)]];
}

/* How many squares a queen on `square` could slide to. */
AMZI_INLINE unsigned amzi_mobility_at(const uint16_t *lines, unsigned square)
{
    unsigned mobility = 0;
    AMZI_UNROLL
    for (unsigned axis = 0; axis < AMZI_AXES; axis++)
        mobility += amzi_span_at(lines, square, axis)->length;
    return mobility;
}

/* Fills an empty square, or empties a full one. */
AMZI_INLINE void amzi_lines_flip(uint16_t *lines, unsigned square)
{
    const amzi_crossing *crossings = amzi_crossings[square];
    uint16_t file_bit = crossings[AMZI_AXIS_RANK].bit, rank_bit = crossings[AMZI_AXIS_FILE].bit;
    AMZI_UNROLL
    for (unsigned axis = 0; axis < AMZI_AXES; axis++)
        lines[crossings[axis].line] ^= axis == AMZI_AXIS_FILE ? rank_bit : file_bit;
}

AMZI_INLINE unsigned amzi_axis_between(unsigned from, unsigned to)
{
    return amzi_axes_between[AMZI_MAX_SPAN + amzi_rank(to) - amzi_rank(from)]
                            [AMZI_MAX_SPAN + amzi_file(to) - amzi_file(from)];
}

/* The line through `square`, as it is once an amazon has left `vacated`. */
AMZI_INLINE unsigned amzi_line_without(const uint16_t *lines, unsigned square, unsigned axis,
                                       unsigned vacated)
{
    const amzi_crossing *here = &amzi_crossings[square][axis];
    const amzi_crossing *left = &amzi_crossings[vacated][axis];
    return lines[here->line] | (left->bit & amzi_mask_if(left->line == here->line));
}

/* The span of the arrows after a slide. */
AMZI_INLINE const amzi_span *amzi_shot_span(const uint16_t *lines, unsigned from, unsigned to,
                                            unsigned axis)
{
    return &amzi_spans[amzi_crossings[to][axis].place][amzi_line_without(lines, to, axis, from)];
}

/* The slide with the n-th arrow of such a span. */
AMZI_INLINE amz_move amzi_shot(amz_move slide, unsigned axis, const amzi_span *span, size_t n)
{
    return slide + (amzi_to(slide) << 16) + amzi_arrow_offsets[axis][span->back][n];
}

/* The moves that an amazon gains along one line because the square she leaves is free: from each
 * destination she can shoot at that square, and at the rest of the span beyond it. */
AMZI_INLINE unsigned amzi_shots_back(const amzi_span *span)
{
    return span->length + 2U * span->back * (unsigned)(span->length - span->back);
}

#endif
