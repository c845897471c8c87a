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
        size_t first = AMZI_ROWS_PER_SIDE * side;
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

/* `side` is 0 for the mover. */
AMZI_INLINE amzi_input *amzi_add_amazon(amzi_input *end, const amzi_amazons *board,
                                        const amzi_field *field, const amzi_census *census,
                                        size_t side, amzi_amazon_features amazon)
{
    amzi_area friends = side ? field->theirs : field->mine;
    amzi_area enemies = side ? field->mine : field->theirs;
    amzi_area next = amzi_and(amzi_masks.next[amazon.square], field->empty);
    amzi_area nearby = amzi_masks.nearby[amazon.square];
    int in_play = amzi_any(amzi_and(next, census->reach[side ^ 1]));
    int led = amzi_size_of_both(nearby, census->king_lead[side]);
    int others = amzi_size_of_both(nearby, field->empty) - led;
    int across = amzi_steps_from_edge(amzi_file(amazon.square), board->width);
    int along = amzi_steps_from_edge(amzi_rank(amazon.square), board->height);
    const int rows[] = {
        AMZI_NEIGHBOUR_ROWS + 2 * (5 * amazon.straight_neighbours + amazon.diagonal_neighbours) +
            in_play,
        AMZI_MOBILITY_ROWS + 2 * amzi_min(amazon.mobility, 23) + in_play,
        AMZI_SURROUNDING_ROWS + 12 * amzi_min((led + 1) / 2, 11) + amzi_min((others + 1) / 2, 11),
        AMZI_COMPANY_ROWS + 5 * (amzi_size_of_both(nearby, friends) - 1) +
            amzi_size_of_both(nearby, enemies),
        AMZI_PLACE_ROWS + 5 * amzi_min(across, along) + amzi_max(across, along),
    };
    AMZI_UNROLL
    for (size_t i = 0; i < AMZI_COUNT_OF(rows); i++)
        end =
            amzi_add_input(end, AMZI_ROWS_PER_SIDE * side + AMZI_AMAZON_ROWS + (size_t)rows[i], 1);
    return end;
}

#endif
