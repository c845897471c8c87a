/* SPDX-License-Identifier: MIT */
/*
 * A set of squares, folded along the middle of the board into two words of five ranks, 11 bits
 * each:
 *
 *     bits        0  11  22  33  44
 *     half 0      1   2   3   4   5      ranks
 *     half 1     10   9   8   7   6
 *
 * In both halves a left shift goes inwards and a right shift outwards. So the rays of two opposite
 * directions take one pass in, a step across the fold, and one pass out, and no shift spans words.
 * A `cell` is a square's index: 64 * half + bit.
 */
#ifndef AMZI_ANALYSIS_AREA_H
#define AMZI_ANALYSIS_AREA_H

#include "amazons/grid.h"

#define AMZI_FOLD_RANK ((uint64_t)0x3FF << 44)

typedef struct amzi_area {
    uint64_t half[2];
} amzi_area;

/* A position, from the view of one side. */
typedef struct amzi_field {
    amzi_area empty, mine, theirs;
} amzi_field;

/* clang-format off */
AMZI_INLINE amzi_area amzi_halves(uint64_t low, uint64_t high) { amzi_area area = {{low, high}}; return area; }
AMZI_INLINE amzi_area amzi_or(amzi_area a, amzi_area b) { return amzi_halves(a.half[0] | b.half[0], a.half[1] | b.half[1]); }
AMZI_INLINE amzi_area amzi_and(amzi_area a, amzi_area b) { return amzi_halves(a.half[0] & b.half[0], a.half[1] & b.half[1]); }
AMZI_INLINE amzi_area amzi_minus(amzi_area a, amzi_area b) { return amzi_halves(a.half[0] & ~b.half[0], a.half[1] & ~b.half[1]); }
AMZI_INLINE bool amzi_any(amzi_area a) { return (a.half[0] | a.half[1]) != 0; }
AMZI_INLINE int amzi_size(amzi_area a) { return (int)(amzi_count_bits(a.half[0]) + amzi_count_bits(a.half[1])); }
/* clang-format on */

AMZI_INLINE amzi_area amzi_cell(unsigned cell)
{
    return amzi_halves((uint64_t)(cell < 64) << (cell & 63), (uint64_t)(cell >= 64) << (cell & 63));
}

AMZI_INLINE unsigned amzi_first_cell(amzi_area area)
{
    return area.half[0] ? amzi_lowest_bit(area.half[0]) : 64 + amzi_lowest_bit(area.half[1]);
}

AMZI_INLINE unsigned amzi_take_cell(amzi_area *area)
{
    return area->half[0] ? amzi_take_bit(&area->half[0]) : 64 + amzi_take_bit(&area->half[1]);
}

AMZI_INLINE unsigned amzi_square_of_cell(unsigned cell)
{
    unsigned rank = (cell & 63) / AMZI_SET_STRIDE;
    return amzi_square((cell & 63) % AMZI_SET_STRIDE, cell < 64 ? rank : 9 - rank);
}

AMZI_INLINE unsigned amzi_cell_of_square(unsigned square)
{
    unsigned rank = amzi_rank(square);
    return amzi_file(square) +
           (rank < 5 ? AMZI_SET_STRIDE * rank : 64 + AMZI_SET_STRIDE * (9 - rank));
}

AMZI_INLINE amzi_area amzi_fold(amzi_squares squares)
{
    uint64_t upper = squares.words[0] >> 55 | squares.words[1] << 9, high = 0;
    AMZI_UNROLL
    for (unsigned rank = 0; rank < 5; rank++)
        high |= (upper >> 11 * rank & 0x3FF) << 11 * (4 - rank);
    return amzi_halves(squares.words[0] & (amzi_bit(55) - 1), high);
}

AMZI_INLINE amzi_field amzi_field_of(const amzi_amazons *board, unsigned side)
{
    amzi_field field = {
        {{0, 0}}, amzi_fold(board->amazons[side]), amzi_fold(board->amazons[side ^ 1])};
    AMZI_UNROLL
    for (unsigned rank = 0; rank < 5; rank++) {
        field.empty.half[0] |= (uint64_t)board->lines[rank] << 11 * rank;
        field.empty.half[1] |= (uint64_t)board->lines[9 - rank] << 11 * rank;
    }
    return field;
}

AMZI_INLINE amzi_field amzi_swap_sides(amzi_field field)
{
    amzi_field swapped = {field.empty, field.theirs, field.mine};
    return swapped;
}

AMZI_INLINE amzi_field amzi_field_within(amzi_field field, amzi_area area)
{
    amzi_field part = {amzi_and(field.empty, area), amzi_and(field.mine, area),
                       amzi_and(field.theirs, area)};
    return part;
}

/* The squares of `within` that are in `area` or a king's step from it. */
AMZI_INLINE amzi_area amzi_around(amzi_area area, amzi_area within)
{
    uint64_t low = area.half[0] | area.half[0] << 1 | area.half[0] >> 1;
    uint64_t high = area.half[1] | area.half[1] << 1 | area.half[1] >> 1;
    return amzi_and(within, amzi_halves(low | low << 11 | low >> 11 | (high & AMZI_FOLD_RANK),
                                        high | high << 11 | high >> 11 | (low & AMZI_FOLD_RANK)));
}

/* The squares of `within` that king's steps through it lead to from `area`. */
AMZI_INLINE amzi_area amzi_flood(amzi_area area, amzi_area within)
{
    amzi_area reached = amzi_around(area, within), before;
    do {
        before = reached;
        reached = amzi_around(amzi_around(reached, within), within);
    } while (amzi_any(amzi_minus(reached, before)));
    return reached;
}

/* The empty squares that both sides can get to. A board with none has fully split. */
AMZI_INLINE amzi_area amzi_disputed(amzi_field field)
{
    return amzi_and(amzi_flood(field.mine, field.empty), amzi_flood(field.theirs, field.empty));
}

/* Each extends a set by up to four steps across empty squares. */
AMZI_INLINE uint64_t amzi_run_left(uint64_t set, uint64_t empty, unsigned step)
{
    set |= empty & set << step;
    set |= empty & empty << step & set << 2 * step;
    return set | (empty & set << step);
}

AMZI_INLINE uint64_t amzi_run_right(uint64_t set, uint64_t empty, unsigned step)
{
    set |= empty & set >> step;
    set |= empty & empty >> step & set >> 2 * step;
    return set | (empty & set >> step);
}

/* Along the ranks: a carry runs towards higher files, and doubling steps towards lower ones. */
AMZI_INLINE uint64_t amzi_run_sideways(uint64_t set, uint64_t empty)
{
    uint64_t east = set << 1 & empty, two = empty & empty >> 1;
    set |= empty & set >> 1;
    set |= two & set >> 2;
    set |= two & two >> 2 & set >> 4;
    return set | (two & set >> 2) | east | ((empty + east) ^ empty);
}

/* The empty squares that are in `area` or a queen's move from it. */
AMZI_INLINE amzi_area amzi_queen_reach(amzi_area area, amzi_area empty)
{
    amzi_area reach = amzi_halves(amzi_run_sideways(area.half[0], empty.half[0]),
                                  amzi_run_sideways(area.half[1], empty.half[1]));
    AMZI_UNROLL
    for (unsigned step = 10; step <= 12; step++) {
        AMZI_UNROLL
        for (unsigned half = 0; half < 2; half++) {
            uint64_t inward = amzi_run_left(area.half[half], empty.half[half], step),
                     beyond = empty.half[half ^ 1];
            uint64_t crossed = (inward & AMZI_FOLD_RANK) << (step - 10) >> 1 & beyond;
            reach.half[half] |= inward;
            reach.half[half ^ 1] |=
                amzi_run_right(area.half[half ^ 1] | crossed, beyond, 22 - step);
        }
    }
    return amzi_and(reach, empty);
}

#endif
