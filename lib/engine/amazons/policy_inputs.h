/* SPDX-License-Identifier: MIT */
/* What the policy's networks are told of a slide and of an arrow. Squares are described as they are
 * before the move, so that each is described once. */
#ifndef AMZI_ENGINE_AMAZONS_POLICY_INPUTS_H
#define AMZI_ENGINE_AMAZONS_POLICY_INPUTS_H

#include "engine/amazons/eval.h"

enum {
    AMZI_KING_INPUT = AMZI_AXES + 1,
    AMZI_SQUARE_INPUTS = AMZI_AXES + 4,
    AMZI_ORIGIN_INPUTS = 1 + AMZI_SQUARE_INPUTS,
    AMZI_SLIDE_INPUTS = AMZI_ORIGIN_INPUTS + 1 + AMZI_SQUARE_INPUTS,
    AMZI_TARGET_INPUTS = 1 + AMZI_SQUARE_INPUTS,
    AMZI_ARROW_INPUTS = AMZI_TARGET_INPUTS + 2
};

/* A position, as the mover's policy sees it. */
typedef struct amzi_policy_view {
    const amzi_amazons *board;
    amzi_field field;
    amzi_census census;
    amzi_maps maps;
    size_t stage;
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
    view->stage = amzi_stage_kind(amzi_openness_of(&view->census));
    view->described = amzi_no_squares();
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
        rows[axis] =
            (uint16_t)amzi_kind_of_rays(view->board, view->board->side, square, axis, span);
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

/* Describes the squares that an amazon on any of these could go to, or shoot at, and themselves.
 * Returns them. */
AMZI_INLINE amzi_area amzi_describe_reach(amzi_policy_view *view, amzi_area squares)
{
    amzi_area reach = amzi_queen_reach(squares, amzi_or(view->field.empty, view->field.mine));
    for (amzi_area wanted = amzi_minus(reach, view->described); amzi_any(wanted);)
        amzi_describe_square(view, amzi_take_slot(&wanted));
    view->described = amzi_or(view->described, reach);
    return reach;
}

AMZI_INLINE void amzi_copy_square_inputs(const amzi_policy_view *view, unsigned square,
                                         size_t first_row, uint16_t *inputs)
{
    AMZI_UNROLL
    for (size_t i = 0; i < AMZI_SQUARE_INPUTS; i++)
        inputs[i] = (uint16_t)(first_row + view->rows[square][i]);
}

/* The inputs that all slides of an amazon share come first. */
AMZI_INLINE void amzi_list_slide_inputs(const amzi_policy_view *view, amz_move slide,
                                        uint16_t inputs[AMZI_SLIDE_INPUTS])
{
    unsigned from = amzi_from(slide), to = amzi_to(slide);
    inputs[0] = (uint16_t)(AMZI_SLIDE_STAGE_ROWS + view->stage);
    amzi_copy_square_inputs(view, from, AMZI_ORIGIN_ROWS, inputs + 1);
    inputs[AMZI_ORIGIN_INPUTS] = (uint16_t)(AMZI_LENGTH_ROWS + amzi_offset_kind(from, to));
    amzi_copy_square_inputs(view, to, 0, inputs + AMZI_ORIGIN_INPUTS + 1);
}

/* The inputs that all arrows on a square share come first. */
AMZI_INLINE void amzi_list_arrow_inputs(const amzi_policy_view *view, amz_move move,
                                        uint16_t inputs[AMZI_ARROW_INPUTS])
{
    unsigned from = amzi_from(move), to = amzi_to(move), arrow = amzi_extra(move);
    uint16_t *rest = inputs + AMZI_TARGET_INPUTS;
    inputs[0] = (uint16_t)(AMZI_ARROW_STAGE_ROWS + view->stage);
    amzi_copy_square_inputs(view, arrow, 0, inputs + 1);
    rest[0] = (uint16_t)(AMZI_SHOOTER_ROWS - AMZI_KING_ROWS + view->rows[to][AMZI_KING_INPUT]);
    rest[1] = (uint16_t)(AMZI_FLIGHT_ROWS + AMZI_OFFSET_KINDS * amzi_offset_kind(from, arrow) +
                         amzi_offset_kind(to, arrow));
}

#endif
