/* SPDX-License-Identifier: MIT */
/* What the evaluation's network is told of a position. */
#ifndef AMZI_ENGINE_AMAZONS_EVAL_INPUTS_H
#define AMZI_ENGINE_AMAZONS_EVAL_INPUTS_H

#include "engine/amazons/eval.h"

/* The empty squares with eight empty neighbours. */
AMZI_INLINE amzi_area amzi_open_ground(amzi_area empty)
{
    uint64_t low = empty.half[0] & empty.half[0] << 1 & empty.half[0] >> 1; /* rows of three */
    uint64_t high = empty.half[1] & empty.half[1] << 1 & empty.half[1] >> 1;
    const unsigned step = AMZI_STEP_STRAIGHT;
    return amzi_halves(low & low << step & (low >> step | (high & AMZI_FOLD_RANK)),
                       high & high << step & (high >> step | (low & AMZI_FOLD_RANK)));
}

/* The squares with two or more neighbours among `open`. */
AMZI_INLINE amzi_area amzi_passages(amzi_area open)
{
    uint64_t one[2], two[2], beside_one[2], beside_two[2]; /* in a row of three, and at its ends */
    AMZI_UNROLL
    for (size_t half = 0; half < 2; half++) {
        uint64_t middle = open.half[half];
        beside_one[half] = middle << 1 | middle >> 1;
        beside_two[half] = middle << 1 & middle >> 1;
        one[half] = beside_one[half] | middle;
        two[half] = beside_two[half] | (beside_one[half] & middle);
    }
    amzi_area passages;
    AMZI_UNROLL
    for (size_t half = 0; half < 2; half++) {
        uint64_t outer = one[half] << AMZI_STEP_STRAIGHT;
        uint64_t inner = one[half] >> AMZI_STEP_STRAIGHT | (one[half ^ 1] & AMZI_FOLD_RANK);
        passages.half[half] = beside_two[half] | two[half] << AMZI_STEP_STRAIGHT |
                              two[half] >> AMZI_STEP_STRAIGHT | (two[half ^ 1] & AMZI_FOLD_RANK) |
                              (outer & inner) | (beside_one[half] & (outer | inner));
    }
    return passages;
}

AMZI_INLINE int amzi_size_of_both(amzi_area a, amzi_area b)
{
    return amzi_size(amzi_and(a, b));
}

/* Appends the counts of squares to a list, and returns its new end. */
AMZI_INLINE amzi_input *amzi_add_territory(amzi_input *end, const amzi_field *field,
                                           const amzi_census *census, int tied)
{
    amzi_area open = amzi_open_ground(field->empty);
    amzi_area dead_ends = amzi_minus(field->empty, amzi_passages(amzi_open_squares(*field)));
    AMZI_UNROLL
    for (size_t side = 0; side < 2; side++) {
        size_t first = AMZI_COUNT_ROWS + AMZI_ROWS_PER_SIDE * side;
        amzi_area by_queen = census->queen_lead[side], by_king = census->king_lead[side];
        AMZI_UNROLL
        for (size_t zone = 0; zone < AMZI_ZONES; zone++)
            end = amzi_add_input(end, first + zone, census->sizes[zone][side]);
        end =
            amzi_add_input(end, first + AMZI_ROW_BOTH_LEADS, amzi_size_of_both(by_queen, by_king));
        end = amzi_add_input(end, first + AMZI_ROW_OPEN_QUEEN_LEAD,
                             amzi_size_of_both(by_queen, open));
        end =
            amzi_add_input(end, first + AMZI_ROW_OPEN_KING_LEAD, amzi_size_of_both(by_king, open));
        end =
            amzi_add_input(end, first + AMZI_ROW_DEAD_ENDS, amzi_size_of_both(by_queen, dead_ends));
    }
    end = amzi_add_input(end, AMZI_ROW_TIED, tied);
    end = amzi_add_input(end, AMZI_ROW_OPEN_SQUARES, amzi_size(open));
    end = amzi_add_input(end, AMZI_HOT_ROWS + (size_t)amzi_min(census->hot, 31), 1);
    end = amzi_add_input(end, AMZI_SHARED_ROWS + (size_t)amzi_min(census->shared, 31), 1);
    return end;
}

/* What the terms and the network both ask of an amazon. */
typedef struct amzi_amazon_features {
    unsigned square;
    int mobility, straight_neighbours, diagonal_neighbours;
} amzi_amazon_features;

AMZI_INLINE int amzi_steps_from_edge(unsigned place, unsigned size)
{
    return amzi_min((int)place, (int)(size - 1 - place));
}

/* Lists the inputs of an amazon but for her ranges. `side` is 0 for the mover. */
AMZI_INLINE void amzi_describe_amazon(uint16_t *rows, const amzi_amazons *board, unsigned mover,
                                      const amzi_field *field, const amzi_census *census,
                                      unsigned side, amzi_amazon_features amazon)
{
    amzi_area friends = side ? field->theirs : field->mine;
    amzi_area enemies = side ? field->mine : field->theirs;
    amzi_area nearby = amzi_masks.nearby[amazon.square];
    int in_play = amzi_any(amzi_and(amzi_masks.next[amazon.square], census->reach[side ^ 1]));
    int across = amzi_steps_from_edge(amzi_file(amazon.square), board->width);
    int along = amzi_steps_from_edge(amzi_rank(amazon.square), board->height);
    int neighbours = 5 * amazon.straight_neighbours + amazon.diagonal_neighbours;
    int company = 5 * (amzi_size_of_both(nearby, friends) - 1) + amzi_size_of_both(nearby, enemies);
    rows[0] = (uint16_t)(AMZI_NEIGHBOUR_ROWS + 2 * neighbours + in_play);
    rows[1] = (uint16_t)(AMZI_MOBILITY_ROWS + 2 * amzi_min(amazon.mobility, 23) + in_play);
    rows[2] = (uint16_t)(AMZI_COMPANY_ROWS + company);
    rows[3] = (uint16_t)(AMZI_PLACE_ROWS + 5 * amzi_min(across, along) + amzi_max(across, along));
    AMZI_UNROLL
    for (unsigned axis = 0; axis < AMZI_AXES; axis++) {
        const amzi_span *span = amzi_span_at(board->lines, amazon.square, axis);
        rows[4 + axis] =
            (uint16_t)(AMZI_OWN_LINE_ROWS +
                       amzi_kind_of_rays(board, mover ^ side, amazon.square, axis, span));
    }
}

/*
 * An amazon's ranges are the empty squares within so many king steps or queen moves of her. What
 * matters most is the part of them that she alone holds for her side, and the part that the enemy
 * can reach.
 */

enum {
    AMZI_KING_1,
    AMZI_KING_2,
    AMZI_KING_3,
    AMZI_KING_6,
    AMZI_QUEEN_1,
    AMZI_QUEEN_2,
    AMZI_RANGES
};

/* Of one side. The amazon is the last index, so that a compiler can flood all four at once. */
typedef struct amzi_ranges {
    uint64_t halves[AMZI_RANGES][2][AMZI_TRAINED_AMAZONS];
    amzi_area once[AMZI_RANGES], twice[AMZI_RANGES]; /* in range of at least so many */
} amzi_ranges;

AMZI_INLINE amzi_area amzi_range_of(const amzi_ranges *ranges, size_t range, size_t amazon)
{
    return amzi_halves(ranges->halves[range][0][amazon], ranges->halves[range][1][amazon]);
}

AMZI_INLINE void amzi_find_ranges(amzi_ranges *ranges, const uint8_t *squares, amzi_area empty)
{
    uint64_t starts[2][AMZI_TRAINED_AMAZONS];
    for (size_t i = 0; i < AMZI_TRAINED_AMAZONS; i++) {
        amzi_area start =
            amzi_minus(amzi_masks.before[squares[i] + 1], amzi_masks.before[squares[i]]);
        starts[0][i] = start.half[0];
        starts[1][i] = start.half[1];
    }
    AMZI_ROLLED
    for (size_t i = 0; i < AMZI_TRAINED_AMAZONS; i++) {
        amzi_area start = amzi_halves(starts[0][i], starts[1][i]), found[AMZI_RANGES];
        found[AMZI_KING_1] = amzi_around(start, empty);
        found[AMZI_KING_2] = amzi_around(found[AMZI_KING_1], empty);
        found[AMZI_KING_3] = amzi_around(found[AMZI_KING_2], empty);
        found[AMZI_KING_6] =
            amzi_around(amzi_around(amzi_around(found[AMZI_KING_3], empty), empty), empty);
        found[AMZI_QUEEN_1] = amzi_queen_reach(start, empty);
        found[AMZI_QUEEN_2] = amzi_queen_reach(found[AMZI_QUEEN_1], empty);
        AMZI_UNROLL
        for (size_t range = 0; range < AMZI_RANGES; range++) {
            ranges->halves[range][0][i] = found[range].half[0];
            ranges->halves[range][1][i] = found[range].half[1];
        }
    }
    AMZI_UNROLL
    for (size_t range = 0; range < AMZI_RANGES; range++) {
        amzi_area once = amzi_no_squares(), twice = once;
        AMZI_UNROLL
        for (size_t i = 0; i < AMZI_TRAINED_AMAZONS; i++) {
            twice = amzi_or(twice, amzi_and(once, amzi_range_of(ranges, range, i)));
            once = amzi_or(once, amzi_range_of(ranges, range, i));
        }
        ranges->once[range] = once;
        ranges->twice[range] = twice;
    }
}

/* Lists AMZI_RANGE_PAIRS inputs of one of a side's amazons. */
AMZI_INLINE void amzi_describe_ranges(uint16_t *rows, const amzi_ranges sides[2],
                                      const amzi_census *census, unsigned side, size_t amazon)
{
    const amzi_area *enemy = sides[side ^ 1].once, *shared = sides[side].twice;
    amzi_area own[AMZI_RANGES], alone[AMZI_RANGES];
    AMZI_UNROLL
    for (size_t range = 0; range < AMZI_RANGES; range++) {
        own[range] = amzi_range_of(&sides[side], range, amazon);
        alone[range] = amzi_minus(own[range], shared[range]);
    }
    amzi_area queen_lead = census->queen_lead[side], king_lead = census->king_lead[side];
    amzi_area friends_reach = amzi_minus(sides[side].once[AMZI_QUEEN_2], alone[AMZI_QUEEN_2]);
    const amzi_area pairs[AMZI_RANGE_PAIRS][2] = {
        {amzi_and(own[AMZI_QUEEN_2], queen_lead), amzi_minus(own[AMZI_QUEEN_2], queen_lead)},
        {amzi_and(own[AMZI_QUEEN_2], census->king_lead[side ^ 1]),
         amzi_minus(own[AMZI_QUEEN_2], enemy[AMZI_QUEEN_2])},
        {amzi_and(alone[AMZI_KING_3], king_lead),
         amzi_minus(own[AMZI_KING_3], shared[AMZI_KING_6])},
        {amzi_and(own[AMZI_KING_3], enemy[AMZI_KING_3]),
         amzi_and(alone[AMZI_KING_2], enemy[AMZI_KING_3])},
        {amzi_and(alone[AMZI_KING_6], king_lead), amzi_minus(alone[AMZI_KING_6], king_lead)},
        {alone[AMZI_QUEEN_2], amzi_minus(own[AMZI_KING_3], friends_reach)},
        {amzi_and(alone[AMZI_QUEEN_2], queen_lead), amzi_and(alone[AMZI_QUEEN_2], king_lead)},
        {amzi_and(own[AMZI_KING_1], enemy[AMZI_QUEEN_1]),
         amzi_and(own[AMZI_KING_1], enemy[AMZI_QUEEN_2])},
        {amzi_minus(own[AMZI_QUEEN_1], queen_lead),
         amzi_and(own[AMZI_QUEEN_1], shared[AMZI_QUEEN_1])},
        {amzi_and(own[AMZI_KING_3], king_lead), amzi_and(alone[AMZI_KING_3], enemy[AMZI_QUEEN_1])},
        {amzi_and(alone[AMZI_QUEEN_1], enemy[AMZI_QUEEN_1]),
         amzi_minus(own[AMZI_KING_3], enemy[AMZI_KING_6])},
    };
    AMZI_UNROLL
    for (size_t i = 0; i < AMZI_RANGE_PAIRS; i++) {
        size_t first = AMZI_SIZE_GRADES * i + amzi_masks.size_grades[amzi_size(pairs[i][0])];
        rows[i] = (uint16_t)(AMZI_RANGE_ROWS + AMZI_SIZE_GRADES * first +
                             amzi_masks.size_grades[amzi_size(pairs[i][1])]);
    }
}

#endif
