/* SPDX-License-Identifier: MIT */
/*
 * The value of a position of Amazons is the sum of those of its rooms. A room is looked up as the
 * least of its images in the board's corner, so one entry serves its shifts, mirrors and colours.
 */
#include "solve/solve.h"
#include "value/value.h"

AMZI_INLINE amzi_area image_of_area(const amzi_box *box, unsigned symmetry, amzi_area area)
{
    amzi_area image = amzi_no_squares();
    while (amzi_any(area)) {
        unsigned square = amzi_image_in_box(box, symmetry, amzi_take_slot(&area));
        image = amzi_or(image, amzi_slot(amzi_slot_of_square(square)));
    }
    return image;
}

AMZI_INLINE int compare_areas(amzi_area a, amzi_area b)
{
    unsigned half = a.half[1] != b.half[1];
    return (a.half[half] > b.half[half]) - (a.half[half] < b.half[half]);
}

/* Returns the least image that is no higher than it is wide, and whether its colours are swapped.
 * The amazons mostly settle which that is, so the empty squares are seldom turned twice. */
static bool find_least_image(amzi_field room, amzi_field *least)
{
    amzi_box box = amzi_box_around(amzi_open_squares(room));
    unsigned width = box.right - box.left, height = box.top - box.bottom;
    unsigned first = height > width ? AMZ_SYMMETRY_TRANSPOSE : 0;
    unsigned end = width > height ? AMZ_SYMMETRY_TRANSPOSE : AMZ_SYMMETRY_SWAP_COLORS;
    bool is_swapped = false;
    for (unsigned symmetry = first; symmetry < end; symmetry++) {
        amzi_area white = image_of_area(&box, symmetry, room.mine);
        amzi_area black = image_of_area(&box, symmetry, room.theirs);
        bool swaps = compare_areas(black, white) > 0;
        amzi_field image = {amzi_no_squares(), swaps ? black : white, swaps ? white : black};
        int order = symmetry == first ? -1 : compare_areas(image.mine, least->mine);
        order = order != 0 ? order : compare_areas(image.theirs, least->theirs);
        if (order <= 0)
            image.empty = image_of_area(&box, symmetry, room.empty);
        if (order < 0 || (order == 0 && compare_areas(image.empty, least->empty) < 0)) {
            *least = image;
            is_swapped = swaps;
        }
    }
    return is_swapped;
}

static amz_value value_of_field(amz_values *values, amzi_solver *solver, amzi_field field);

/* Pushes the value after each move of a side. In a field, "mine" is always White's. */
static void push_room_options(amz_values *values, amzi_solver *solver, amzi_field room,
                              unsigned side)
{
    amzi_field movers = side == AMZI_LEFT ? room : amzi_swap_sides(room);
    for (amzi_slides slides = amzi_slides_of(movers); amzi_next_slide(&slides);) {
        for (amzi_area arrows = amzi_arrows_of(&slides); amzi_any(arrows);) {
            amzi_slot_move move = amzi_move(slides.from, slides.to, amzi_take_slot(&arrows));
            amzi_field after = room;
            amzi_play_slots(&after.empty, side == AMZI_LEFT ? &after.mine : &after.theirs, move);
            amzi_push_value(values, value_of_field(values, solver, after));
            if (amzi_has_failed(values))
                return;
        }
    }
}

/* A room that White has to itself is worth the moves that it can make there. */
static amz_value value_of_territory(amz_values *values, amzi_solver *solver, amzi_field room)
{
    amzi_bounds moves = amzi_fill(solver, amzi_unguarded_rooms(room.empty, room.mine));
    if (moves.low == moves.high)
        return amzi_number_value(values, moves.low * AMZI_DYADIC_ONE);
    if (solver->out_of_memory)
        amzi_fail_memory(&values->failure);
    else
        amzi_budget_fail(&solver->budget, &values->failure);
    return AMZ_VALUE_NONE;
}

static amz_value work_out_room(amz_values *values, amzi_solver *solver, amzi_field room)
{
    if (!amzi_any(room.theirs))
        return value_of_territory(values, solver, room);
    size_t first = values->stack_count;
    push_room_options(values, solver, room, AMZI_LEFT);
    size_t middle = values->stack_count;
    push_room_options(values, solver, room, AMZI_RIGHT);
    return amzi_value_of_options(values, first, middle);
}

static amz_value value_of_room(amz_values *values, amzi_solver *solver, amzi_field room)
{
    amzi_field least = room;
    bool is_swapped = find_least_image(room, &least);
    /* Two bits tell what stands on a square. */
    amzi_area low = amzi_or(least.empty, least.mine), high = amzi_or(least.mine, least.theirs);
    const uint64_t key[] = {low.half[0], low.half[1], high.half[0], high.half[1]};
    amz_value value = amzi_look_up_value(&values->rooms, key, AMZI_COUNT_OF(key));
    if (value == AMZ_VALUE_NONE && amzi_take_step(values)) {
        value = work_out_room(values, solver, least);
        amzi_remember_value(values, &values->rooms, key, AMZI_COUNT_OF(key), value);
    }
    return is_swapped ? values->forms[value].negative : value;
}

static amz_value value_of_field(amz_values *values, amzi_solver *solver, amzi_field field)
{
    amz_value sum = AMZ_VALUE_ZERO;
    amzi_area open = amzi_open_squares(field);
    amzi_area movers = amzi_around(field.empty, amzi_or(field.mine, field.theirs));
    while (amzi_any(movers)) {
        amzi_area squares = amzi_flood(amzi_slot(amzi_first_slot(movers)), open);
        movers = amzi_minus(movers, squares);
        amz_value room = value_of_room(values, solver, amzi_field_within(field, squares));
        sum = amzi_add_values(values, sum, room);
    }
    return sum;
}

amz_value amz_game_value(const amz_game *game, amz_values *values, amz_limits *limits,
                         amz_error *error)
{
    if (amzi_check_amazons(game, true, error) != AMZ_OK ||
        !amzi_begin_call(values, AMZ_VALUE_ZERO, AMZ_VALUE_ZERO, limits, error))
        return AMZ_VALUE_NONE;
    amzi_solver solver;
    if (!amzi_solver_open(&solver, limits)) {
        amzi_fail_memory(error);
        return AMZ_VALUE_NONE;
    }
    values->budget = &solver.budget;
    amzi_field field = amzi_field_of(&game->position.amazons, AMZ_WHITE);
    amz_value value = value_of_field(values, &solver, field);
    values->budget = &values->own_budget;
    amzi_solver_close(&solver);
    return amzi_end_call(values, error) == AMZ_OK ? value : AMZ_VALUE_NONE;
}
