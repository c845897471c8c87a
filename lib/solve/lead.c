/* SPDX-License-Identifier: MIT */
/* The winner, the lead, and the moves that keep them, by all the threads that the solver may use.
 */
#include "solve/solve.h"

#include <stdlib.h>

/* The threads race through the same problem, each with its own tree, and share out the moves that
 * must all be refuted. What one proves the others find in the table, and the first answer counts.
 */

enum {
    NODES_ALONE = 500000 /* most proofs are over before threads would pay */
};

typedef struct proof_helper {
    amzi_solver solver;
    amzi_solving search;
    const amzi_problem *problem;
    amzi_answer answer;
    amzi_thread *thread;
} proof_helper;

static void help_with_proof(void *context)
{
    proof_helper *helper = (proof_helper *)context;
    helper->answer = helper->search(&helper->solver, helper->problem);
    if (helper->answer.verdict != AMZI_UNPROVED)
        AMZI_STORE(&helper->solver.race->over, 1);
}

/* A helper that gets no memory or no thread is just missing. */
static amzi_answer race_to_answer(amzi_solver *solver, amzi_solving search,
                                  const amzi_problem *problem)
{
    size_t count = solver->threads - 1;
    proof_helper *helpers = (proof_helper *)calloc(count, sizeof *helpers);
    if (!helpers)
        return search(solver, problem);
    amzi_shared_search race = {0, {{0}}};
    solver->race = &race;
    amzi_stop_table_growth(&solver->table);
    for (size_t i = 0; i < count; i++) {
        amzi_solver_open_helper(&helpers[i].solver, solver);
        helpers[i].search = search;
        helpers[i].problem = problem;
        helpers[i].thread = amzi_start_thread(help_with_proof, &helpers[i]);
    }

    amzi_answer answer = search(solver, problem);
    AMZI_STORE(&race.over, 1);
    for (size_t i = 0; i < count; i++) {
        if (helpers[i].thread)
            amzi_join_thread(helpers[i].thread);
        if (answer.verdict == AMZI_UNPROVED)
            answer = helpers[i].answer;
        amzi_solver_close(&helpers[i].solver);
    }
    free(helpers);
    solver->race = NULL;
    solver->answered_elsewhere = false;
    return answer;
}

static amzi_answer solve_with_threads(amzi_solver *solver, amzi_solving search,
                                      const amzi_problem *problem)
{
    if (solver->threads == 1)
        return search(solver, problem);
    uint64_t outer_cap = amzi_cap_nodes(solver, NODES_ALONE);
    amzi_answer answer = search(solver, problem);
    solver->node_cap = outer_cap;
    if (answer.verdict != AMZI_UNPROVED || amzi_gave_up(solver))
        return answer;
    return race_to_answer(solver, search, problem);
}

amzi_verdict amzi_prove_winner(amzi_solver *solver, amzi_field field, int spares)
{
    amzi_problem problem = {field, spares};
    return solve_with_threads(solver, amzi_search_winner, &problem).verdict;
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
    amzi_answer answer = solve_with_threads(solver, amzi_search_winner, &problem);
    if (answer.verdict == AMZI_PROVED_WIN && !answer.winning_move)
        answer = solve_with_threads(solver, amzi_search_board_moves, &problem);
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
