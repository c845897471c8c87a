/* SPDX-License-Identifier: MIT */
#include "engine/amazons/search.h"
#include "solve/solve.h"

enum {
    SOLVABLE_SQUARES = 28, /* with more shared, the solver seldom finishes in a move's time */
    MOST_SOLVER_NODES = 1 << 23,
    SOLVER_BYTES_PER_NODE = 2,
    SOLVER_BYTES_PER_SECOND = 10000000,
    LEAST_TABLE_BYTES = 256 << 10,

    DISTANCE_NODES = 20000, /* an exact length is worth only so many */
    FIRST_ROUND_NODES = 1000,
    LEAST_ROUND_NODES = 50,
    ROUND_GROWTH = 4
};

/* The solver gets `thirds` thirds of the time and nodes. Clearing its table takes time, so the
 * table is no larger than the solver can fill. */
static void open_solver(const amzi_worker *worker, amzi_solver *solver, unsigned thirds,
                        uint64_t most_nodes)
{
    const amzi_task *task = worker->task;
    amzi_budget budget = worker->budget;
    budget.max_nodes = amzi_min_u64(budget.max_nodes / 3 * thirds, most_nodes);
    budget.max_nodes = amzi_min_u64(budget.max_nodes, MOST_SOLVER_NODES);
    double bytes = SOLVER_BYTES_PER_NODE * (double)budget.max_nodes;
    if (budget.deadline != 0) {
        double now = amzi_now();
        double seconds = (budget.deadline - now) / 3 * thirds;
        budget.deadline = now + seconds;
        if (seconds * (double)SOLVER_BYTES_PER_SECOND < bytes)
            bytes = seconds * (double)SOLVER_BYTES_PER_SECOND;
    }
    if (bytes < (double)LEAST_TABLE_BYTES)
        bytes = LEAST_TABLE_BYTES;
    amzi_solver_open_in(solver, budget, task->memory, task->memory_size, (size_t)bytes);
}

static amzi_field field_after(amzi_field field, amz_move move)
{
    return amzi_swap_sides(amzi_after_move(field, amzi_slots_of_move(move)));
}

/* The winner makes the last ply, so a win takes an odd number and a loss an even one. */
static int score_of_length(int plies)
{
    return plies % 2 == 1 ? AMZ_SCORE_WIN - plies : plies - AMZ_SCORE_WIN;
}

/* Each ply fills a square. */
static int score_of_longest(amzi_field field, bool wins)
{
    int plies = amzi_size(field.empty);
    bool is_odd = plies % 2 == 1;
    return score_of_length(is_odd == wins ? plies : plies - 1);
}

/* Leaves a quarter of the nodes for measuring lengths. Returns the old cap. */
static uint64_t cap_nodes_for_lead(amzi_solver *solver)
{
    uint64_t nodes_left =
        solver->budget.max_nodes - amzi_min_u64(solver->budget.nodes, solver->budget.max_nodes);
    return amzi_cap_nodes(solver, nodes_left / 4 * 3);
}

/* A move, and a number of spares with which it is proved to win. */
typedef struct proved_move {
    amz_move move;
    int spares;
} proved_move;

/* Any winning move would do, but tournaments score the margin too. */
static proved_move choose_proved_move(amzi_solver *solver, amzi_field field, amzi_verdict verdict)
{
    proved_move any = {AMZ_MOVE_NONE, AMZ_MAX_SQUARES}, best = any;
    if (verdict == AMZI_PROVED_WIN) {
        any.move = amzi_winning_move(solver, field, 0);
        any.spares = 0;
    }
    uint64_t outer_cap = cap_nodes_for_lead(solver);
    amzi_bounds lead = amzi_prove_lead(solver, field);
    if (lead.low == lead.high)
        best.move = amzi_best_move(solver, field, lead.low, &best.spares);
    solver->node_cap = outer_cap;
    return best.move ? best : any;
}

/* Finds the exact length of a proved game where that is cheap. It keeps the length only with a move
 * that reaches it and is as good as the chosen one. */
static void measure_line(amzi_solver *solver, amzi_field field, amzi_verdict verdict,
                         proved_move chosen, amzi_line *line)
{
    amzi_cap_nodes(solver, DISTANCE_NODES);
    int plies = amzi_plies_to_end(solver, field, verdict);
    if (plies == AMZI_UNKNOWN_DISTANCE)
        return;
    amzi_problem problem = {field, chosen.spares};
    amz_move move = amzi_move_to_end(solver, &problem, plies, chosen.move);
    if (move == AMZ_MOVE_NONE)
        return;
    line->moves[0] = move;
    line->score = score_of_length(plies);
    line->certainty = AMZI_LENGTH_PROVED;
}

bool amzi_solve_endgame(amzi_worker *worker, amzi_field field, uint64_t most_nodes)
{
    int shared = amzi_size(amzi_shared_squares(field));
    if (shared > SOLVABLE_SQUARES)
        return false;
    amzi_solver solver;
    open_solver(worker, &solver, shared == 0 ? 2 : 1, most_nodes);
    amzi_verdict verdict = amzi_prove_winner(&solver, field, 0);
    proved_move chosen = {AMZ_MOVE_NONE, 0};
    if (verdict != AMZI_UNPROVED)
        chosen = choose_proved_move(&solver, field, verdict);

    amzi_line *line = &worker->line;
    if (chosen.move || verdict == AMZI_PROVED_LOSS) {
        if (chosen.move)
            line->moves[0] = chosen.move;
        line->score = score_of_longest(field, verdict == AMZI_PROVED_WIN);
        line->certainty = AMZI_WINNER_PROVED;
        measure_line(&solver, field, verdict, chosen, line);
    }
    worker->budget.nodes = solver.budget.nodes;
    return chosen.move || line->certainty == AMZI_LENGTH_PROVED;
}

static void set_winner(amzi_root_move *entry, amzi_field field, bool wins)
{
    entry->score = score_of_longest(field, wins);
    entry->certainty = AMZI_WINNER_PROVED;
}

static void prove_root_move(amzi_solver *solver, amzi_field field, amzi_root_move *entry,
                            uint64_t nodes)
{
    uint64_t outer_cap = amzi_cap_nodes(solver, nodes);
    amzi_verdict theirs = amzi_prove_winner(solver, field_after(field, entry->move), 0);
    solver->node_cap = outer_cap;
    if (theirs != AMZI_UNPROVED)
        set_winner(entry, field, theirs == AMZI_PROVED_LOSS);
}

/* Each move gets a few nodes in turn, the later ones fewer, and then all get more: until there is a
 * win for each line, or nothing is left to prove. */
static void prove_root_moves(amzi_solver *solver, amzi_field field, amzi_root *root)
{
    size_t wins = 0, unproved = root->move_count;
    for (uint64_t nodes = FIRST_ROUND_NODES;
         wins < root->line_count && unproved > 0 && !amzi_gave_up(solver); nodes *= ROUND_GROWTH) {
        for (size_t i = 0, tried = 0; i < root->move_count && !amzi_gave_up(solver); i++) {
            amzi_root_move *entry = &root->moves[i];
            if (entry->certainty != AMZI_ESTIMATED)
                continue;
            tried++;
            prove_root_move(solver, field, entry, LEAST_ROUND_NODES + nodes / tried);
            unproved -= entry->certainty != AMZI_ESTIMATED;
            wins += entry->score > AMZ_SCORE_DECIDED;
        }
    }
}

static bool keeps_lead(amzi_solver *solver, amzi_field field, const amzi_root_move *entry, int lead)
{
    bool is_lost = entry->certainty != AMZI_ESTIMATED && entry->score < 0;
    if (is_lost && lead > 0)
        return false;
    return amzi_move_wins(solver, field, 1 - lead, entry->move);
}

/* Finds the moves that keep the position's lead, then those that keep one less, and so on, until
 * there is one for each line. Any more that tie with the last are worth only a few nodes. */
static void prove_root_leads(amzi_solver *solver, amzi_field field, amzi_root *root)
{
    uint64_t outer_cap = cap_nodes_for_lead(solver);
    size_t found = 0;
    int lead = amzi_prove_lead(solver, field).high;
    for (; found < root->line_count && !amzi_gave_up(solver); lead--)
        for (size_t i = 0; i < root->move_count && !amzi_gave_up(solver); i++) {
            amzi_root_move *entry = &root->moves[i];
            if (entry->lead != AMZI_UNKNOWN_LEAD || !keeps_lead(solver, field, entry, lead))
                continue;
            entry->lead = lead;
            set_winner(entry, field, lead > 0);
            if (++found == root->line_count)
                amzi_cap_nodes(solver, DISTANCE_NODES);
        }
    solver->node_cap = outer_cap;
}

/* Makes the scores of the first moves exact, as far as that is cheap. Returns whether all are. */
static bool measure_root_moves(amzi_solver *solver, amzi_field field, amzi_root *root)
{
    uint64_t outer_cap = amzi_cap_nodes(solver, (uint64_t)DISTANCE_NODES * (root->line_count + 1));
    size_t count = 0;
    for (; count < root->move_count && root->moves[count].certainty != AMZI_ESTIMATED; count++) {
        amzi_root_move *entry = &root->moves[count];
        amzi_verdict theirs = entry->score > 0 ? AMZI_PROVED_LOSS : AMZI_PROVED_WIN;
        int plies = amzi_plies_to_end(solver, field_after(field, entry->move), theirs);
        if (plies == AMZI_UNKNOWN_DISTANCE)
            break;
        entry->score = score_of_length(plies + 1);
        entry->certainty = AMZI_LENGTH_PROVED;
    }
    solver->node_cap = outer_cap;
    return count == root->move_count;
}

/* A score that no move's true one exceeds. The bound of a loss is such a score, but a win that was
 * not measured may be of any length. */
static int best_possible_score(amzi_solver *solver, amzi_field field, const amzi_root *root,
                               bool all_are_measured)
{
    if (root->moves[0].score > 0 && !all_are_measured) {
        amzi_cap_nodes(solver, DISTANCE_NODES);
        int plies = amzi_plies_to_end(solver, field, AMZI_PROVED_WIN);
        return score_of_length(plies == AMZI_UNKNOWN_DISTANCE ? 1 : plies);
    }
    int best = root->moves[0].score;
    for (size_t i = 1; i < root->move_count; i++)
        best = amzi_max(best, root->moves[i].score);
    return best;
}

static void set_bound(amzi_line *line, int score)
{
    line->score = score;
    line->certainty = AMZI_WINNER_PROVED;
}

/* The first line's score is also the position's, so it is exact only if no move can do better. */
static void bound_first_line(amzi_line *first, int best_possible)
{
    if (first->score < best_possible)
        set_bound(first, first->score > 0 ? first->score : best_possible);
}

/* A greater lead need not give a better length, but scores must fall from line to line. Where they
 * would not, the shorter game takes the longer one's length as its bound. */
static void make_scores_fall(amzi_line *lines, size_t count)
{
    for (size_t i = 1; i < count; i++)
        if (lines[i - 1].score > 0 && lines[i].score > lines[i - 1].score)
            set_bound(&lines[i], lines[i - 1].score);
    for (size_t i = count - 1; i > 0; i--)
        if (lines[i].score > lines[i - 1].score)
            set_bound(&lines[i - 1], lines[i].score);
}

static bool all_lines_are_proved(const amzi_root *root)
{
    for (size_t i = 0; i < root->line_count; i++)
        if (root->lines[i].certainty == AMZI_ESTIMATED)
            return false;
    return true;
}

/* Ranks by lead, and among equal leads by length. */
static void rank_proved_moves(amzi_solver *solver, amzi_field field, amzi_root *root)
{
    if (root->move_count > 1)
        prove_root_leads(solver, field, root);
    amzi_rank_root(root);
    bool all_are_measured = measure_root_moves(solver, field, root);
    amzi_rank_root(root);
    bound_first_line(&root->lines[0], best_possible_score(solver, field, root, all_are_measured));
    make_scores_fall(root->lines, root->line_count);
}

bool amzi_solve_root_moves(amzi_worker *worker, amzi_field field, uint64_t most_nodes)
{
    int shared = amzi_size(amzi_shared_squares(field));
    if (shared > SOLVABLE_SQUARES)
        return false;
    amzi_root *root = &worker->root;
    amzi_solver solver;
    open_solver(worker, &solver, shared == 0 ? 2 : 1, most_nodes);
    prove_root_moves(&solver, field, root);
    amzi_rank_root(root);
    bool is_solved = all_lines_are_proved(root);
    if (is_solved)
        rank_proved_moves(&solver, field, root);
    worker->budget.nodes = solver.budget.nodes;
    return is_solved;
}
