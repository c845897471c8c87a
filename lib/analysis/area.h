/* SPDX-License-Identifier: MIT */
/*
 * An area is a set of squares, folded along the middle of the board into two words of five ranks,
 * 11 bits each:
 *
 *     bits        0  11  22  33  44
 *     half 0      1   2   3   4   5      ranks
 *     half 1     10   9   8   7   6
 *
 * In both halves a left shift goes inwards and a right shift outwards. So the rays of two opposite
 * directions take one pass in, a step across the fold, and one pass out, and no shift spans words.
 * The last bit of each rank is never set, so that no step wraps round to the next rank.
 *
 * A `slot` is a square's index in an area: 64 * half + bit.
 */
#ifndef AMZI_ANALYSIS_AREA_H
#define AMZI_ANALYSIS_AREA_H

#include "amazons/grid.h"

#include <amazons/symmetry.h>

enum {
    AMZI_HALF_RANKS = 5,
    AMZI_HALF_SLOTS = 64,
    AMZI_LAST_RANK = AMZI_MAX_SIDE - 1,
    AMZI_WHOLE_RANK = 0x3FF
};

/* The shifts that take a square one rank inwards, by the way that they turn. */
enum {
    AMZI_STEP_WEST = AMZI_SET_STRIDE - 1,
    AMZI_STEP_STRAIGHT = AMZI_SET_STRIDE,
    AMZI_STEP_EAST = AMZI_SET_STRIDE + 1
};

/* The rank of each half that touches the other half. */
#define AMZI_FOLD_RANK ((uint64_t)AMZI_WHOLE_RANK << 4 * AMZI_SET_STRIDE)

/* All five ranks of a half. */
#define AMZI_HALF_BOARD ((uint64_t)AMZI_WHOLE_RANK * 0x100200400801)

typedef struct amzi_area {
    uint64_t half[2];
} amzi_area;

/* A position, from the view of one side: the empty squares, its amazons, and the opponent's. */
typedef struct amzi_field {
    amzi_area empty, mine, theirs;
} amzi_field;

/* clang-format off */
AMZI_INLINE amzi_area amzi_halves(uint64_t low, uint64_t high) { amzi_area area = {{low, high}}; return area; }
AMZI_INLINE amzi_area amzi_no_squares(void) { return amzi_halves(0, 0); }
AMZI_INLINE amzi_area amzi_or(amzi_area a, amzi_area b) { return amzi_halves(a.half[0] | b.half[0], a.half[1] | b.half[1]); }
AMZI_INLINE amzi_area amzi_and(amzi_area a, amzi_area b) { return amzi_halves(a.half[0] & b.half[0], a.half[1] & b.half[1]); }
AMZI_INLINE amzi_area amzi_minus(amzi_area a, amzi_area b) { return amzi_halves(a.half[0] & ~b.half[0], a.half[1] & ~b.half[1]); }
AMZI_INLINE bool amzi_any(amzi_area a) { return (a.half[0] | a.half[1]) != 0; }
AMZI_INLINE int amzi_size(amzi_area a) { return (int)(amzi_count_bits(a.half[0]) + amzi_count_bits(a.half[1])); }
/* clang-format on */

/* The area of one square. */
AMZI_INLINE amzi_area amzi_slot(unsigned slot)
{
    uint64_t in_low = slot < AMZI_HALF_SLOTS, in_high = slot >= AMZI_HALF_SLOTS;
    unsigned bit = slot % AMZI_HALF_SLOTS;
    return amzi_halves(in_low << bit, in_high << bit);
}

/* The area must not be empty. */
AMZI_INLINE unsigned amzi_first_slot(amzi_area area)
{
    if (area.half[0])
        return amzi_lowest_bit(area.half[0]);
    return AMZI_HALF_SLOTS + amzi_lowest_bit(area.half[1]);
}

/* Removes the first slot of an area that is not empty, and returns it. */
AMZI_INLINE unsigned amzi_take_slot(amzi_area *area)
{
    if (area->half[0])
        return amzi_take_bit(&area->half[0]);
    return AMZI_HALF_SLOTS + amzi_take_bit(&area->half[1]);
}

AMZI_INLINE unsigned amzi_square_of_slot(unsigned slot)
{
    unsigned bit = slot % AMZI_HALF_SLOTS;
    unsigned file = bit % AMZI_SET_STRIDE, from_edge = bit / AMZI_SET_STRIDE;
    return amzi_square(file, slot < AMZI_HALF_SLOTS ? from_edge : AMZI_LAST_RANK - from_edge);
}

AMZI_INLINE unsigned amzi_slot_of_square(unsigned square)
{
    unsigned file = amzi_file(square), rank = amzi_rank(square);
    if (rank < AMZI_HALF_RANKS)
        return AMZI_SET_STRIDE * rank + file;
    return AMZI_HALF_SLOTS + AMZI_SET_STRIDE * (AMZI_LAST_RANK - rank) + file;
}

/* An amzi_squares has the same stride, but all ten ranks in a row. */
AMZI_INLINE amzi_area amzi_fold(amzi_squares squares)
{
    const unsigned half_bits = AMZI_HALF_RANKS * AMZI_SET_STRIDE;
    uint64_t low = squares.words[0] & (amzi_bit(half_bits) - 1);
    uint64_t upper_ranks = squares.words[0] >> half_bits | squares.words[1] << (64 - half_bits);
    uint64_t high = 0;
    AMZI_UNROLL
    for (unsigned rank = 0; rank < AMZI_HALF_RANKS; rank++) {
        uint64_t files = upper_ranks >> AMZI_SET_STRIDE * rank & AMZI_WHOLE_RANK;
        high |= files << AMZI_SET_STRIDE * (AMZI_HALF_RANKS - 1 - rank);
    }
    return amzi_halves(low, high);
}

AMZI_INLINE amzi_field amzi_field_of(const amzi_amazons *board, unsigned side)
{
    amzi_field field = {amzi_no_squares(), amzi_fold(board->amazons[side]),
                        amzi_fold(board->amazons[side ^ 1])};
    AMZI_UNROLL
    for (unsigned rank = 0; rank < AMZI_HALF_RANKS; rank++) {
        unsigned shift = AMZI_SET_STRIDE * rank;
        field.empty.half[0] |= (uint64_t)board->lines[rank] << shift;
        field.empty.half[1] |= (uint64_t)board->lines[AMZI_LAST_RANK - rank] << shift;
    }
    return field;
}

/* The squares without an arrow. */
AMZI_INLINE amzi_area amzi_open_squares(amzi_field field)
{
    return amzi_or(field.empty, amzi_or(field.mine, field.theirs));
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

typedef struct amzi_box {
    unsigned left, right, bottom, top;
} amzi_box;

/* The least box around an area. For an empty one it is a1. */
AMZI_INLINE amzi_box amzi_box_around(amzi_area area)
{
    uint64_t files = 0, ranks = 0;
    AMZI_UNROLL
    for (unsigned rank = 0; rank < AMZI_HALF_RANKS; rank++) {
        uint64_t low = area.half[0] >> AMZI_SET_STRIDE * rank & AMZI_WHOLE_RANK;
        uint64_t high = area.half[1] >> AMZI_SET_STRIDE * rank & AMZI_WHOLE_RANK;
        files |= low | high;
        ranks |= (uint64_t)(low != 0) << rank | (uint64_t)(high != 0) << (AMZI_LAST_RANK - rank);
    }
    files |= files == 0;
    ranks |= ranks == 0;
    amzi_box box = {amzi_lowest_bit(files), amzi_highest_bit(files), amzi_lowest_bit(ranks),
                    amzi_highest_bit(ranks)};
    return box;
}

/* A slot's image under an amz_symmetry of its box, as a square from the box's corner. */
AMZI_INLINE unsigned amzi_image_in_box(const amzi_box *box, unsigned symmetry, unsigned slot)
{
    unsigned square = amzi_square_of_slot(slot), file = amzi_file(square), rank = amzi_rank(square);
    unsigned across = symmetry & AMZ_SYMMETRY_MIRROR_FILES ? box->right - file : file - box->left;
    unsigned up = symmetry & AMZ_SYMMETRY_MIRROR_RANKS ? box->top - rank : rank - box->bottom;
    return symmetry & AMZ_SYMMETRY_TRANSPOSE ? amzi_square(up, across) : amzi_square(across, up);
}

/* The squares of `within` that are in `area` or a king's step from it. */
AMZI_INLINE amzi_area amzi_around(amzi_area area, amzi_area within)
{
    uint64_t low = area.half[0] | area.half[0] << 1 | area.half[0] >> 1;
    uint64_t high = area.half[1] | area.half[1] << 1 | area.half[1] >> 1;
    uint64_t all_low = low | low << AMZI_STEP_STRAIGHT | low >> AMZI_STEP_STRAIGHT;
    uint64_t all_high = high | high << AMZI_STEP_STRAIGHT | high >> AMZI_STEP_STRAIGHT;
    return amzi_and(
        within, amzi_halves(all_low | (high & AMZI_FOLD_RANK), all_high | (low & AMZI_FOLD_RANK)));
}

/* Flood fill: the squares of `within` that king's steps through it lead to from `area`. */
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
AMZI_INLINE amzi_area amzi_shared_squares(amzi_field field)
{
    return amzi_and(amzi_flood(field.mine, field.empty), amzi_flood(field.theirs, field.empty));
}

/* Occluded fills, as macros so that they serve words and vectors alike. This one extends a set by
 * up to four steps (1 + 2 + 1) across empty squares, inwards with << and outwards with >>. */
#define AMZI_RUN(set, empty, shift, step)                                                          \
    do {                                                                                           \
        (set) |= (empty) & (set)shift(step);                                                       \
        (set) |= (empty) & (empty)shift(step) & (set)shift(2 * (step));                            \
        (set) |= (empty) & (set)shift(step);                                                       \
    } while (0)

/* Along the ranks. Eastwards the carry of an addition runs through the empty squares, and
 * westwards a fill takes 1 + 2 + 4 + 2 steps. The result may hold squares that are not empty. */
#define AMZI_RUN_SIDEWAYS(type, set, empty)                                                        \
    do {                                                                                           \
        type first_east = (set) << 1 & (empty), two_empty = (empty) & (empty) >> 1;                \
        (set) |= (empty) & (set) >> 1;                                                             \
        (set) |= two_empty & (set) >> 2;                                                           \
        (set) |= two_empty & two_empty >> 2 & (set) >> 4;                                          \
        (set) |= (two_empty & (set) >> 2) | first_east | (((empty) + first_east) ^ (empty));       \
    } while (0)

/* Across the fold, a ray moves by one file to the west, none, or one to the east. */
#define AMZI_CROSS(set, step) ((set) << ((step) == AMZI_STEP_EAST) >> ((step) == AMZI_STEP_WEST))

/* The outward shift that turns the same way as an inward one. */
AMZI_INLINE unsigned amzi_outward_step(unsigned inward_step)
{
    return 2 * AMZI_STEP_STRAIGHT - inward_step;
}

/* The empty squares that are in `area` or a queen's move from it. */
AMZI_INLINE amzi_area amzi_queen_reach(amzi_area area, amzi_area empty)
{
    amzi_area reach = area;
    AMZI_RUN_SIDEWAYS(uint64_t, reach.half[0], empty.half[0]);
    AMZI_RUN_SIDEWAYS(uint64_t, reach.half[1], empty.half[1]);
    AMZI_UNROLL
    for (unsigned step = AMZI_STEP_WEST; step <= AMZI_STEP_EAST; step++) {
        AMZI_UNROLL
        for (unsigned half = 0; half < 2; half++) {
            uint64_t inward = area.half[half], beyond = empty.half[half ^ 1];
            AMZI_RUN(inward, empty.half[half], <<, step);
            uint64_t outward =
                area.half[half ^ 1] | (AMZI_CROSS(inward & AMZI_FOLD_RANK, step) & beyond);
            AMZI_RUN(outward, beyond, >>, amzi_outward_step(step));
            reach.half[half] |= inward;
            reach.half[half ^ 1] |= outward;
        }
    }
    return amzi_and(reach, empty);
}

#endif
