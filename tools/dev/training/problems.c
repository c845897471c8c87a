/* SPDX-License-Identifier: MIT */
/* Problems like those that the solver meets, each solved by itself, for its guesses to learn from.
 */
#include "training.h"

#include <math.h>
#include <stdlib.h>

enum {
    SOLVER_BYTES = 8 << 20,
    TABLE_BYTES = 64 << 10,
    MOST_PROBLEM_NODES = 30000,
    MOST_SHARED_SQUARES = 36,
    LEAST_NODES = 8, /* added to each count, as even the least visit takes time */
    WINNERS_CHOICES = 24
};

static void open_fresh_solver(amzi_solver *solver)
{
    static uint64_t memory[SOLVER_BYTES / sizeof(uint64_t)];
    amzi_solver_open_in(solver, amzi_budget_start(NULL), memory, sizeof memory, TABLE_BYTES);
    amzi_cap_nodes(solver, MOST_PROBLEM_NODES);
}

static solved_problem solve_alone(const amzi_problem *problem)
{
    amzi_solver solver;
    open_fresh_solver(&solver);
    solved_problem solved;
    amzi_verdict verdict = amzi_search_winner(&solver, problem).verdict;
    amzi_list_guess_inputs(solver.kernel, problem, solved.inputs);
    solved.wins = verdict == AMZI_UNPROVED ? NAN : (float)(verdict == AMZI_PROVED_WIN);
    solved.doublings = log2f((float)(solver.budget.nodes + LEAST_NODES));
    return solved;
}

/* The mover must have a move on the board. */
static amzi_problem after_random_move(const amzi_problem *problem, uint64_t *seed)
{
    amzi_slot_move chosen = 0;
    uint32_t seen = problem->spares > 0;
    for (amzi_slides slides = amzi_slides_of(problem->field); amzi_next_slide(&slides);)
        for (amzi_area arrows = amzi_arrows_of(&slides); amzi_any(arrows);) {
            amzi_slot_move move = amzi_move(slides.from, slides.to, amzi_take_slot(&arrows));
            chosen = amzi_random_below(seed, ++seen) == 0 ? move : chosen;
        }
    return amzi_problem_after(problem, chosen);
}

/* In a proof one side tries every move, and the other only those that look best. */
static amzi_problem after_likely_move(const amzi_problem *problem, uint64_t *seed)
{
    const amzi_analysis_kernels *kernel = amzi_analysis_kernel();
    amzi_costs costs = amzi_guess_costs(kernel, problem);
    amzi_problem best = after_random_move(problem, seed);
    for (int i = costs.win < costs.loss ? WINNERS_CHOICES : 0; i > 0; i--) {
        amzi_problem next = after_random_move(problem, seed);
        if (amzi_guess_costs(kernel, &next).loss < amzi_guess_costs(kernel, &best).loss)
            best = next;
    }
    return best;
}

/* Narrows a problem to its contested regions. Returns whether the mover has a move there, and the
 * solver would have to search. */
static bool narrow_to_contest(amzi_problem *problem)
{
    amzi_solver solver;
    amzi_split split;
    open_fresh_solver(&solver);
    amzi_split_problem(&solver, problem, &split);
    *problem = split.contest;
    return !amzi_gave_up(&solver) &&
           amzi_any(amzi_around(problem->field.mine, problem->field.empty)) &&
           amzi_judge_by_counting(&solver, problem) == AMZI_UNPROVED;
}

size_t solve_problems(const training_game *game, uint64_t *seed, solved_problem *solved)
{
    amzi_position position = game->start;
    amzi_step step;
    for (size_t i = 0; i < game->length; i++)
        amzi_apply(&position, game->plies[i].move, &step);
    amzi_problem problem = {amzi_field_of(&position.amazons, position.amazons.side), 0};
    size_t count = 0;
    while (count < MOST_PROBLEMS_OF_GAME && narrow_to_contest(&problem)) {
        amzi_problem any = after_random_move(&problem, seed);
        problem = after_likely_move(&problem, seed);
        if (amzi_size(amzi_shared_squares(problem.field)) <= MOST_SHARED_SQUARES) {
            solved[count++] = solve_alone(&any);
            solved[count++] = solve_alone(&problem);
        }
    }
    return count;
}
