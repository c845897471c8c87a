/* SPDX-License-Identifier: MIT */
/* What the policy's networks are told of a slide and of an arrow. Squares are described as they are
 * before the move, so that each is described once. */
#ifndef AMZI_ENGINE_AMAZONS_POLICY_INPUTS_H
#define AMZI_ENGINE_AMAZONS_POLICY_INPUTS_H

#include "engine/amazons/eval.h"

enum {
    AMZI_KING_INPUT = AMZI_AXES + 1,
    AMZI_SQUARE_INPUTS = AMZI_AXES + 4,
    AMZI_SLIDE_INPUTS = 2 * AMZI_SQUARE_INPUTS + 2,
    AMZI_ARROW_INPUTS = AMZI_SQUARE_INPUTS + 3
};

/* A position, as the mover's policy sees it. */
typedef struct amzi_policy_view {
    const amzi_amazons *board;
    amzi_field field;
    amzi_census census;
    amzi_maps maps;
    size_t stage;
    /* 1 for the mover's amazons and 2 for the opponent's. Off the board it is 0. */
    uint8_t owners[256];
    amzi_area described;
    uint16_t rows[AMZI_SQUARE_RANGE][AMZI_SQUARE_INPUTS]; /* of the described squares */
} amzi_policy_view;

AMZI_INLINE void amzi_open_policy_view(amzi_policy_view *view, const amzi_analysis_kernels *kernel,
                                       const amzi_amazons *board)
{
    amzi_maps *maps = &view->maps;
    view->board = board;
    view->field = amzi_field_of(board, board->side);
    kernel->census(&view->field, &view->census);
    kernel->distances(&view->field, AMZ_METRIC_QUEEN, maps->queen[0], maps->queen[1]);
    kernel->distances(&view->field, AMZ_METRIC_KING, maps->king[0], maps->king[1]);
    view->stage = (size_t)amzi_openness_of(&view->census) / (AMZI_STAGE_LENGTH / 4);
    view->described = amzi_no_squares();
    memset(view->owners, 0, sizeof view->owners);
    for (unsigned side = 0; side < 2; side++) {
        amzi_squares amazons = board->amazons[board->side ^ side];
        for (unsigned left = board->amazon_count[board->side ^ side]; left > 0; left--)
            view->owners[amzi_take_square(&amazons)] = (uint8_t)(1 + side);
    }
}

AMZI_INLINE int amzi_ray_kind(const amzi_policy_view *view, unsigned square, int step, int length)
{
    static const uint8_t by_length[AMZI_MAX_SIDE] = {0, 3, 6, 9, 9, 12, 12, 12, 12, 12};
    return by_length[length] + view->owners[(uint8_t)((int)square + step * (length + 1))];
}

/* A distance as one of so many grades, of which the last is for a square out of reach. */
AMZI_INLINE int amzi_distance_grade(int distance, int grades)
{
    return amzi_min(distance, grades - 2) + (distance == AMZ_UNREACHABLE);
}

/* Grades the squares of an area on which the opponent has a lead, and the others on which the mover
 * has none. */
AMZI_INLINE int amzi_grade_of_area(amzi_area area, const amzi_area leads[2])
{
    static const uint8_t grades[AMZI_MAX_REACH + 1] = {0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 7,
                                                       8, 8, 8, 8, 9, 9, 9, 9, 9, 9, 9, 9,
                                                       9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9};
    int theirs = amzi_size(amzi_and(area, leads[1]));
    return 10 * grades[theirs] + grades[amzi_size(amzi_minus(area, leads[0])) - theirs];
}

AMZI_INLINE void amzi_describe_square(amzi_policy_view *view, unsigned slot)
{
    unsigned square = amzi_masks.squares[slot];
    uint16_t *rows = view->rows[square];
    amzi_area in_sight = amzi_no_squares();
    AMZI_UNROLL
    for (unsigned axis = 0; axis < AMZI_AXES; axis++) {
        const amzi_span *span = amzi_span_at(view->board->lines, square, axis);
        int step = amzi_axis_step(axis), back = span->back, forth = span->length - back;
        int first = AMZI_RAY_KINDS * (axis >= AMZI_AXIS_DIAGONAL) +
                    amzi_ray_kind(view, square, -step, back);
        rows[axis] = (uint16_t)(AMZI_RAY_KINDS * first + amzi_ray_kind(view, square, step, forth));
        in_sight = amzi_or(in_sight, amzi_span_area(square, axis, span));
    }

    const amzi_maps *maps = &view->maps;
    size_t cell = AMZI_MAX_SIDE * amzi_rank(square) + amzi_file(square);
    amzi_area empty = view->field.empty;
    amzi_area nearby = amzi_and(amzi_masks.nearby[square], empty);
    rows[AMZI_AXES] =
        (uint16_t)(AMZI_QUEEN_ROWS + 5 * amzi_distance_grade(maps->queen[0][cell], 5) +
                   amzi_distance_grade(maps->queen[1][cell], 5));
    rows[AMZI_KING_INPUT] =
        (uint16_t)(AMZI_KING_ROWS + 8 * amzi_distance_grade(maps->king[0][cell], 8) +
                   amzi_distance_grade(maps->king[1][cell], 8));
    rows[AMZI_AXES + 2] = (uint16_t)(AMZI_SIGHT_ROWS + amzi_grade_of_area(amzi_and(in_sight, empty),
                                                                          view->census.queen_lead));
    rows[AMZI_AXES + 3] =
        (uint16_t)(AMZI_NEARBY_ROWS + amzi_grade_of_area(nearby, view->census.king_lead));
}

/* Describes the squares that an amazon on any of these could go to, or shoot at, and themselves. */
AMZI_INLINE void amzi_describe_reach(amzi_policy_view *view, amzi_area squares)
{
    amzi_area passable = amzi_or(view->field.empty, view->field.mine);
    amzi_area wanted = amzi_minus(amzi_queen_reach(squares, passable), view->described);
    view->described = amzi_or(view->described, wanted);
    while (amzi_any(wanted))
        amzi_describe_square(view, amzi_take_slot(&wanted));
}

AMZI_INLINE void amzi_copy_square_inputs(const amzi_policy_view *view, unsigned square,
                                         size_t first_row, size_t *inputs)
{
    AMZI_UNROLL
    for (size_t i = 0; i < AMZI_SQUARE_INPUTS; i++)
        inputs[i] = first_row + view->rows[square][i];
}

AMZI_INLINE void amzi_list_slide_inputs(const amzi_policy_view *view, amz_move slide,
                                        size_t inputs[AMZI_SLIDE_INPUTS])
{
    unsigned from = amzi_from(slide), to = amzi_to(slide);
    inputs[0] = AMZI_SLIDE_STAGE_ROWS + view->stage;
    amzi_copy_square_inputs(view, from, AMZI_ORIGIN_ROWS, inputs + 2);
    amzi_copy_square_inputs(view, to, 0, inputs + 2 + AMZI_SQUARE_INPUTS);
    inputs[1] = AMZI_LENGTH_ROWS + amzi_offset_kind(from, to);
}

AMZI_INLINE void amzi_list_arrow_inputs(const amzi_policy_view *view, amz_move move,
                                        size_t inputs[AMZI_ARROW_INPUTS])
{
    unsigned from = amzi_from(move), to = amzi_to(move), arrow = amzi_extra(move);
    inputs[0] = AMZI_ARROW_STAGE_ROWS + view->stage;
    inputs[1] = AMZI_SHOOTER_ROWS - AMZI_KING_ROWS + (size_t)view->rows[to][AMZI_KING_INPUT];
    inputs[2] = AMZI_FLIGHT_ROWS + AMZI_OFFSET_KINDS * amzi_offset_kind(from, arrow) +
                amzi_offset_kind(to, arrow);
    amzi_copy_square_inputs(view, arrow, 0, inputs + 3);
}

#endif
