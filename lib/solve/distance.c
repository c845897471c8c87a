/* SPDX-License-Identifier: MIT */
/*
 * The length of a game is twice the loser's moves, and one more if the winner starts. So the search
 * asks: do I win while allowing them so many moves? Two fillings mostly answer that at once. They
 * can always fill the rooms that I cannot enter, and while I stay in mine they get no more than
 * they can reach now.
 */
#include "solve/solve.h"

enum {
    ENEMY_REACH_PENALTY = 3 /* in the order of moves, against 1 for a square of my own reach */
};

static void push_all_moves(amzi_solver *solver, amzi_field field)
{
    amzi_slides slides = amzi_slides_of(field);
    while (amzi_next_slide(&slides) && amzi_reserve_moves(solver))
        for (amzi_area arrows = amzi_arrows_of(&slides); amzi_any(arrows);) {
            amzi_slot_move move = amzi_move(slides.from, slides.to, amzi_take_slot(&arrows));
            amzi_field after = amzi_after_move(field, move);
            amzi_reach reach;
            solver->kernel->reach(&after, &reach);
            amzi_push_move(solver, move, reach.sizes[0] - ENEMY_REACH_PENALTY * reach.sizes[1]);
        }
}

static bool wins_allowing(amzi_solver *solver, amzi_field field, bool is_my_turn, int allowed);

static bool wins_after_my_move(amzi_solver *solver, amzi_field field, amzi_slot_move move,
                               int allowed)
{
    return wins_allowing(solver, amzi_after_move(field, move), false, allowed);
}

/* The field is the loser's here. */
static bool outlives_after_move(amzi_solver *solver, amzi_field field, amzi_slot_move move,
                                int allowed)
{
    return !wins_allowing(solver, amzi_swap_sides(amzi_after_move(field, move)), true, allowed - 1);
}

typedef bool (*move_test)(amzi_solver *solver, amzi_field field, amzi_slot_move move, int allowed);

/* Returns the first of the mover's moves that passes a test, or 0. */
static amzi_slot_move find_move_that(move_test passes, amzi_solver *solver, amzi_field field,
                                     int allowed)
{
    size_t first = solver->move_count;
    amzi_slot_move found = 0;
    push_all_moves(solver, field);
    amzi_budget_spend(&solver->budget, solver->move_count - first);
    for (size_t at = first; at < solver->move_count && !found && !amzi_gave_up(solver); at++) {
        amzi_slot_move move = amzi_pick_move(solver, first, at);
        if (passes(solver, field, move, allowed))
            found = move;
    }
    solver->move_count = first;
    return found;
}

static bool wins_allowing(amzi_solver *solver, amzi_field field, bool is_my_turn, int allowed)
{
    if (allowed < 0 || !amzi_budget_spend(&solver->budget, 1) || amzi_gave_up(solver))
        return false;
    amzi_area my_reach = amzi_flood(field.mine, field.empty);
    amzi_area their_reach = amzi_flood(field.theirs, field.empty);
    if (!amzi_any(is_my_turn ? my_reach : their_reach))
        return !is_my_turn;
    if (!is_my_turn && allowed == 0)
        return false;

    if (amzi_fill(solver, amzi_own_rooms(amzi_swap_sides(field), my_reach)).low > allowed)
        return false;
    int mine = amzi_fill(solver, amzi_own_rooms(field, their_reach)).low;
    int affordable = amzi_min(allowed, is_my_turn ? mine - 1 : mine);
    if (amzi_size(their_reach) <= affordable)
        return true;
    if (!amzi_any(amzi_and(my_reach, their_reach)) &&
        amzi_fill(solver, amzi_unguarded_rooms(their_reach, field.theirs)).high <= affordable)
        return true;

    if (is_my_turn)
        return find_move_that(wins_after_my_move, solver, field, allowed) != 0;
    return find_move_that(outlives_after_move, solver, amzi_swap_sides(field), allowed) == 0;
}

int amzi_plies_to_end(amzi_solver *solver, amzi_field field, amzi_verdict verdict)
{
    bool wins = verdict == AMZI_PROVED_WIN;
    amzi_field winners = wins ? field : amzi_swap_sides(field);
    int allowed = 0;
    while (!wins_allowing(solver, winners, wins, allowed) && !amzi_gave_up(solver))
        allowed++;
    if (amzi_gave_up(solver))
        return AMZI_UNKNOWN_DISTANCE;
    return wins ? 2 * allowed + 1 : 2 * allowed;
}

static bool ends_so_and_wins(amzi_solver *solver, const amzi_problem *problem, int plies,
                             amzi_slot_move move)
{
    bool keeps_length = plies % 2 == 1
                            ? wins_after_my_move(solver, problem->field, move, plies / 2)
                            : outlives_after_move(solver, problem->field, move, plies / 2 - 1);
    return keeps_length && !amzi_gave_up(solver) &&
           amzi_move_wins(solver, problem->field, problem->spares, amzi_move_of_slots(move));
}

amz_move amzi_move_to_end(amzi_solver *solver, const amzi_problem *problem, int plies,
                          amz_move preferred)
{
    if (preferred && ends_so_and_wins(solver, problem, plies, amzi_slots_of_move(preferred)))
        return preferred;
    size_t first = solver->move_count;
    amzi_slot_move found = 0;
    push_all_moves(solver, problem->field);
    for (size_t at = first; at < solver->move_count && !found && !amzi_gave_up(solver); at++) {
        amzi_slot_move move = amzi_pick_move(solver, first, at);
        if (ends_so_and_wins(solver, problem, plies, move))
            found = move;
    }
    solver->move_count = first;
    return amzi_move_of_slots(found);
}
