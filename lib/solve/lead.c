/* SPDX-License-Identifier: MIT */
/* The winner, the lead, and the moves that keep them. */
#include "solve/solve.h"

amzi_verdict amzi_prove_winner(amzi_solver *solver, amzi_field field, int spares)
{
    amzi_problem problem = {field, spares};
    return amzi_search_winner(solver, &problem).verdict;
}

bool amzi_move_wins(amzi_solver *solver, amzi_field field, int spares, amz_move move)
{
    amzi_problem problem = {field, spares};
    amzi_problem next = amzi_problem_after(&problem, amzi_slots_of_move(move));
    solver->ply++;
    amzi_verdict theirs = amzi_prove_winner(solver, next.field, next.spares);
    solver->ply--;
    return theirs == AMZI_PROVED_LOSS;
}

amz_move amzi_winning_move(amzi_solver *solver, amzi_field field, int spares)
{
    amzi_problem problem = {field, spares};
    amzi_answer answer = amzi_search_winner(solver, &problem);
    if (answer.verdict == AMZI_PROVED_WIN && !answer.winning_move)
        answer = amzi_search_board_moves(solver, &problem);
    return amzi_move_of_slots(answer.winning_move);
}

/* The nearer a bound is to the lead, the more it costs to prove. So both close in a step at a time,
 * and the one whose last step was cheaper goes next. */
amzi_bounds amzi_prove_lead(amzi_solver *solver, amzi_field field)
{
    amzi_bounds lead = amzi_count_lead(solver, field);
    uint64_t last_nodes[2] = {0, 0};
    while (lead.low < lead.high) {
        bool raises = last_nodes[1] <= last_nodes[0];
        int tested = raises ? lead.low + 1 : lead.high;
        uint64_t nodes_before = solver->budget.nodes;
        amzi_verdict verdict = amzi_prove_winner(solver, field, 1 - tested);
        last_nodes[raises] = solver->budget.nodes - nodes_before;
        if (verdict == AMZI_UNPROVED)
            break;
        if (verdict == AMZI_PROVED_WIN)
            lead.low = tested;
        else
            lead.high = tested - 1;
    }
    return lead;
}

/* In a zugzwang only a spare move keeps the lead, and a move on the board needs more spares. */
amz_move amzi_best_move(amzi_solver *solver, amzi_field field, int lead, int *spares)
{
    if (!amzi_any(amzi_around(field.mine, field.empty)))
        return AMZ_MOVE_NONE;
    for (*spares = 1 - lead; !amzi_gave_up(solver); ++*spares) {
        amz_move move = amzi_winning_move(solver, field, *spares);
        if (move)
            return move;
    }
    return AMZ_MOVE_NONE;
}

/* Symmetric moves all search the same image, so the table answers for all but the first. */
size_t amzi_keep_winning_moves(amzi_solver *solver, amzi_field field, amz_move *moves, size_t count)
{
    if (amzi_prove_winner(solver, field, 0) != AMZI_PROVED_WIN)
        return 0;
    amzi_mirrors mirrors = amzi_mirrors_of(field);
    size_t kept = 0;
    for (size_t i = 0; i < count && !amzi_gave_up(solver); i++) {
        amzi_slot_move image = amzi_least_image(&mirrors, amzi_slots_of_move(moves[i]));
        solver->open_moves = count - i;
        if (amzi_move_wins(solver, field, 0, amzi_move_of_slots(image)))
            moves[kept++] = moves[i];
    }
    return kept;
}
