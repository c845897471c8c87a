/* SPDX-License-Identifier: MIT */
/* The public side of filling and solving. */
#include "base/text.h"
#include "solve/solve.h"

#include <amazons/play.h>
#include <amazons/solve.h>

#include <stdlib.h>

enum {
    NO_MARGIN = -1
};

struct amz_filling {
    amz_move line[AMZ_MAX_SQUARES];
    size_t length, at_most;
    amz_reason stopped;
};

struct amz_solution {
    amz_result result;
    amz_move move;
    amzi_bounds moves[2]; /* by side */
    int margin;
    amz_reason stopped;
};

/* Allocates an answer and opens the solver, or returns NULL. */
static void *begin_answer(size_t size, amzi_solver *solver, const amz_limits *limits,
                          amz_error *error)
{
    void *answer = calloc(1, size);
    if (answer && amzi_solver_open_threaded(solver, limits))
        return answer;
    free(answer);
    amzi_fail_memory(error);
    return NULL;
}

/* Closes the solver, and reports a lack of memory. */
static amz_status end_question(amzi_solver *solver, amz_error *error)
{
    amzi_solver_close(solver);
    return solver->out_of_memory ? amzi_fail_memory(error) : AMZ_OK;
}

/* Closes the solver. Returns the answer, or frees it if the solver ran out of memory. */
static void *end_answer(void *answer, amzi_solver *solver, amz_error *error)
{
    if (end_question(solver, error) == AMZ_OK)
        return answer;
    free(answer);
    return NULL;
}

amz_filling *amz_game_fill(const amz_game *game, amz_side side, amz_limits *limits,
                           amz_error *error)
{
    if (amzi_check_amazons(game, true, error) != AMZ_OK ||
        amzi_check_range((unsigned)side, AMZ_BLACK, "side", error) != AMZ_OK)
        return NULL;
    amzi_solver solver;
    amz_filling *filling = (amz_filling *)begin_answer(sizeof *filling, &solver, limits, error);
    if (!filling)
        return NULL;
    amzi_field field = amzi_field_of(&game->position.amazons, side);
    amzi_rooms rooms = amzi_unguarded_rooms(field.empty, field.mine);
    filling->at_most = (size_t)amzi_fill(&solver, rooms).high;
    filling->length = amzi_fill_line(&solver, rooms, filling->line);
    filling->stopped = filling->length < filling->at_most ? solver.budget.spent : AMZ_REASON_NONE;
    return (amz_filling *)end_answer(filling, &solver, error);
}

void amz_filling_free(amz_filling *filling)
{
    free(filling);
}

size_t amz_filling_line(const amz_filling *filling, amz_move *moves, size_t capacity)
{
    if (!filling)
        return 0;
    return amzi_copy_list(moves, capacity, filling->line, filling->length, sizeof *moves);
}

size_t amz_filling_at_least(const amz_filling *filling)
{
    return amz_filling_line(filling, NULL, 0);
}

size_t amz_filling_at_most(const amz_filling *filling)
{
    return filling ? filling->at_most : 0;
}

amz_reason amz_filling_stopped(const amz_filling *filling)
{
    return filling ? filling->stopped : AMZ_REASON_NONE;
}

/* A side may come to use any square of a region that it is in, once the other has made way. */
static amzi_bounds bound_moves(amzi_solver *solver, amzi_field field)
{
    amzi_area their_reach = amzi_flood(field.theirs, field.empty);
    amzi_area my_regions = amzi_flood(field.mine, amzi_open_squares(field));
    amzi_bounds bounds = {amzi_fill_quickly(solver, amzi_own_rooms(field, their_reach)),
                          amzi_size(amzi_and(my_regions, field.empty))};
    return bounds;
}

/* Adds the margin and the exact counts, if the board has split. `field` is from the winner's view.
 */
static void score_split_board(amzi_solver *solver, amzi_field field, amz_solution *solution)
{
    unsigned winner = solution->result == AMZ_WHITE_WINS ? AMZ_WHITE : AMZ_BLACK;
    if (amzi_any(amzi_shared_squares(field)))
        return;
    amzi_bounds won = amzi_fill(solver, amzi_unguarded_rooms(field.empty, field.mine));
    amzi_bounds lost = amzi_fill(solver, amzi_unguarded_rooms(field.empty, field.theirs));
    if (amzi_gave_up(solver))
        return;
    /* Where amazons touch, one that makes way can lose a game that the count gives her. */
    solution->margin = amzi_max(won.low - lost.low, 0);
    if (!amzi_any(amzi_around(field.mine, field.theirs))) {
        solution->moves[winner] = won;
        solution->moves[winner ^ 1] = lost;
    }
}

amz_solution *amz_game_solve(const amz_game *game, amz_limits *limits, amz_error *error)
{
    if (amzi_check_amazons(game, true, error) != AMZ_OK)
        return NULL;
    amzi_solver solver;
    amz_solution *solution = (amz_solution *)begin_answer(sizeof *solution, &solver, limits, error);
    if (!solution)
        return NULL;
    unsigned side = game->position.amazons.side;
    amzi_field field = amzi_field_of(&game->position.amazons, side);
    solution->margin = NO_MARGIN;
    solution->moves[side] = bound_moves(&solver, field);
    solution->moves[side ^ 1] = bound_moves(&solver, amzi_swap_sides(field));

    amzi_verdict verdict = amzi_prove_winner(&solver, field, 0);
    if (verdict != AMZI_UNPROVED) {
        bool won = verdict == AMZI_PROVED_WIN;
        solution->result = amzi_win_for(won ? side : side ^ 1);
        solution->move = won ? amzi_winning_move(&solver, field, 0) : (amz_move)AMZ_MOVE_NONE;
        score_split_board(&solver, won ? field : amzi_swap_sides(field), solution);
    }
    solution->stopped = solver.budget.spent;
    return (amz_solution *)end_answer(solution, &solver, error);
}

void amz_solution_free(amz_solution *solution)
{
    free(solution);
}

amz_result amz_solution_result(const amz_solution *solution)
{
    return solution ? solution->result : AMZ_ONGOING;
}

amz_move amz_solution_move(const amz_solution *solution)
{
    return solution ? solution->move : AMZ_MOVE_NONE;
}

size_t amz_solution_at_least(const amz_solution *solution, amz_side side)
{
    return solution && (unsigned)side <= AMZ_BLACK ? (size_t)solution->moves[side].low : 0;
}

size_t amz_solution_at_most(const amz_solution *solution, amz_side side)
{
    return solution && (unsigned)side <= AMZ_BLACK ? (size_t)solution->moves[side].high : 0;
}

int amz_solution_margin(const amz_solution *solution)
{
    return solution ? solution->margin : NO_MARGIN;
}

amz_reason amz_solution_stopped(const amz_solution *solution)
{
    return solution ? solution->stopped : AMZ_REASON_NONE;
}

static amzi_field field_of_mover(const amz_game *game)
{
    return amzi_field_of(&game->position.amazons, game->position.amazons.side);
}

amz_status amz_game_lead(const amz_game *game, amz_limits *limits, int *at_least, int *at_most,
                         amz_move *move, amz_error *error)
{
    amz_status status = amzi_check_amazons(game, at_least && at_most, error);
    if (status != AMZ_OK)
        return status;
    amzi_solver solver;
    if (!amzi_solver_open_threaded(&solver, limits))
        return amzi_fail_memory(error);
    amzi_field field = field_of_mover(game);
    amzi_bounds lead = amzi_prove_lead(&solver, field);
    amz_move best = AMZ_MOVE_NONE;
    int spares;
    if (move && lead.low == lead.high)
        best = amzi_best_move(&solver, field, lead.low, &spares);
    status = end_question(&solver, error);
    if (status != AMZ_OK)
        return status;
    *at_least = lead.low;
    *at_most = lead.high;
    if (move)
        *move = best;
    return AMZ_OK;
}

amz_status amz_game_winning_moves(const amz_game *game, amz_limits *limits, amz_move *moves,
                                  size_t capacity, size_t *count, amz_error *error)
{
    amz_status status = amzi_check_amazons(game, count && (moves || capacity == 0), error);
    if (status != AMZ_OK)
        return status;
    size_t legal_count = amz_game_count_moves(game);
    amzi_solver solver;
    amz_move *legal =
        (amz_move *)begin_answer((legal_count + 1) * sizeof *legal, &solver, limits, error);
    if (!legal)
        return AMZ_ERROR_MEMORY;
    amz_game_legal_moves(game, legal, legal_count);
    size_t winning = amzi_keep_winning_moves(&solver, field_of_mover(game), legal, legal_count);
    status = end_question(&solver, error);
    if (status == AMZ_OK) {
        *count = amzi_copy_list(moves, capacity, legal, winning, sizeof *moves);
        if (solver.budget.spent)
            status = amzi_budget_fail(&solver.budget, error);
    }
    free(legal);
    return status;
}
