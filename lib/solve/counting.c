/* SPDX-License-Identifier: MIT */
/* Wins that counting proves without a search, and moves that threaten one. */
#include "solve/solve.h"

/*
 * Each bound is a plan that the opponent cannot upset, so it is sound.
 *
 * Own rooms. I stay in the squares that they cannot reach. An amazon that blocks their way in
 * shoots back at her square when she leaves it, so they never reach more than they do now. Each of
 * their moves uses up one such square. So I win if I can fill more moves than they can reach
 * squares.
 *
 * Safe steps. An amazon that has no own room steps to a neighbouring square in their reach, and
 * shoots back. That opens nothing, gains me a move, and costs them a square. One move of theirs
 * blocks at most two of her exits, and an earlier step of mine one. If she has more exits than can
 * be blocked before her turn comes, her step is certain.
 */

enum {
    BLOCKED_PER_MOVE = 2,
    GAIN_PER_STEP = 2,
    MOST_STEPPERS = 8, /* any more are left out */
    MOST_STEPS = 3
};

/* The amazon with the fewest exits that are enough goes first. */
static int count_safe_steps(amzi_area steppers, amzi_area their_reach, int blocked)
{
    amzi_area exits[MOST_STEPPERS];
    int open[MOST_STEPPERS], count = 0;
    for (; amzi_any(steppers) && count < MOST_STEPPERS; count++) {
        exits[count] = amzi_around(amzi_slot(amzi_take_slot(&steppers)), their_reach);
        open[count] = amzi_size(exits[count]);
    }
    for (int steps = 0;; steps++, blocked += BLOCKED_PER_MOVE) {
        int next = -1;
        for (int i = 0; i < count; i++)
            if (open[i] > blocked && (next < 0 || open[i] < open[next]))
                next = i;
        if (next < 0)
            return steps;
        open[next] = 0;
        for (int i = 0; i < count; i++)
            open[i] -= amzi_any(amzi_and(exits[i], exits[next]));
    }
}

/* Whether I win by counting, with so many spares. If so, `kept` is set to the empty squares that
 * this plan needs. `reach` is that of the field. */
static bool wins_by_counting(amzi_solver *solver, const amzi_field *field, const amzi_reach *reach,
                             int spares, bool is_my_turn, amzi_area *kept)
{
    int needed = reach->sizes[1] - spares + is_my_turn;
    int most_filled = reach->sizes[0] - reach->shared;
    if (needed > most_filled + GAIN_PER_STEP * MOST_STEPS)
        return false;
    *kept = amzi_no_squares();
    if (needed <= 0)
        return true;

    amzi_area their_reach = reach->areas[1], own = amzi_minus(reach->areas[0], their_reach);
    int filled = most_filled;
    if (needed <= most_filled) {
        *kept = own;
        filled = amzi_fill_quickly(solver, amzi_own_rooms(*field, their_reach));
        if (filled >= needed)
            return true;
    }

    amzi_area steppers = amzi_minus(field->mine, amzi_around(own, field->mine));
    amzi_area exits = amzi_around(steppers, their_reach);
    int blocked = is_my_turn ? 0 : BLOCKED_PER_MOVE;
    int fewest_steps = (needed - filled + 1) / GAIN_PER_STEP;
    if (amzi_size(exits) <= blocked + BLOCKED_PER_MOVE * (fewest_steps - 1))
        return false;
    needed -= GAIN_PER_STEP * count_safe_steps(steppers, their_reach, blocked);
    *kept = amzi_or(own, exits);
    return needed <= filled &&
           amzi_fill_quickly(solver, amzi_own_rooms(*field, their_reach)) >= needed;
}

amzi_verdict amzi_judge_by_counting(amzi_solver *solver, const amzi_problem *problem)
{
    amzi_reach reach;
    amzi_area kept;
    solver->kernel->reach(&problem->field, &reach);
    if (wins_by_counting(solver, &problem->field, &reach, problem->spares, true, &kept))
        return AMZI_PROVED_WIN;
    amzi_field theirs = amzi_swap_sides(problem->field);
    amzi_reach their_view = {
        {reach.areas[1], reach.areas[0]}, {reach.sizes[1], reach.sizes[0]}, reach.shared};
    if (wins_by_counting(solver, &theirs, &their_view, -problem->spares, false, &kept))
        return AMZI_PROVED_LOSS;
    return AMZI_UNPROVED;
}

amzi_bounds amzi_count_lead(amzi_solver *solver, amzi_field field)
{
    amzi_reach reach;
    solver->kernel->reach(&field, &reach);
    int mine = amzi_fill_quickly(solver, amzi_own_rooms(field, reach.areas[1]));
    int theirs = amzi_fill_quickly(solver, amzi_own_rooms(amzi_swap_sides(field), reach.areas[0]));
    amzi_bounds lead = {mine - reach.sizes[1], reach.sizes[0] - theirs};
    return lead;
}

/*
 * A threat is a move that would win by counting if the defender first gave up one square of its
 * reach. Any move of the defender's gives up just that if it ends, and its arrow lands, on squares
 * that the defender still reaches after the threat. If they are also clear of the threat's path and
 * of what its plan needs, the threat can still be played and the count stands. So such moves need
 * no search.
 */

/* If the move wins by counting, `idle` is set to the defender's squares that the plan leaves. */
AMZI_INLINE bool wins_at_once(amzi_solver *solver, const amzi_problem *problem, amzi_slot_move move,
                              amzi_area *idle)
{
    amzi_field after = amzi_after_move(problem->field, move);
    amzi_reach reach;
    amzi_area kept;
    solver->kernel->reach(&after, &reach);
    if (!wins_by_counting(solver, &after, &reach, problem->spares, false, &kept))
        return false;
    *idle = amzi_minus(amzi_or(reach.areas[1], after.theirs), kept);
    return true;
}

amzi_slot_move amzi_winning_killer(amzi_solver *solver, const amzi_problem *problem)
{
    const amzi_killer *killers = amzi_killers_at(solver, solver->ply)->list;
    amzi_area idle;
    for (size_t i = 0; i < AMZI_KILLERS_PER_PLY && killers[i].move; i++)
        if (amzi_can_play(problem->field, &killers[i]) &&
            wins_at_once(solver, problem, killers[i].move, &idle))
            return killers[i].move;
    return 0;
}

static amzi_slot_move first_that_wins_at_once(amzi_solver *solver, const amzi_problem *problem,
                                              amzi_area *idle)
{
    amzi_slides slides = amzi_slides_of(problem->field);
    while (amzi_next_slide(&slides))
        for (amzi_area arrows = amzi_arrows_of(&slides); amzi_any(arrows);) {
            amzi_slot_move move = amzi_move(slides.from, slides.to, amzi_take_slot(&arrows));
            solver->budget.nodes++;
            if (wins_at_once(solver, problem, move, idle))
                return move;
        }
    return 0;
}

amzi_idle_areas amzi_find_idle_areas(amzi_solver *solver, const amzi_problem *problem,
                                     bool thoroughly)
{
    amzi_problem theirs = {amzi_swap_sides(problem->field), 1 - problem->spares};
    amzi_killers *killers = amzi_killers_at(solver, solver->ply + 1);
    amzi_idle_areas threats = {{{{0, 0}}}, 0};
    amzi_area idle;
    for (size_t i = 0; i < AMZI_KILLERS_PER_PLY && threats.count < AMZI_MOST_THREATS; i++) {
        const amzi_killer *killer = &killers->list[i];
        if (killer->move && amzi_can_play(theirs.field, killer) &&
            wins_at_once(solver, &theirs, killer->move, &idle))
            threats.areas[threats.count++] = amzi_minus(idle, killer->path);
    }
    if (threats.count > 0 || !thoroughly)
        return threats;
    amzi_slot_move move = first_that_wins_at_once(solver, &theirs, &idle);
    if (move) {
        amzi_note_killer(killers, move);
        threats.areas[threats.count++] = amzi_minus(idle, killers->list[0].path);
    }
    return threats;
}
