/* SPDX-License-Identifier: MIT */
/*
 * Proof-number search. Each node has the guessed costs of proving a win and a loss for its mover. A
 * win costs as much as the cheapest loss among the children, and a loss as much as all their wins.
 * The search follows the child that is cheapest to prove lost, and stays below it until it has
 * grown dearer than another. Guesses only choose where to look. A verdict rests on these alone:
 *
 *  - Counting (counting.c): a plan that gets so many moves whatever the opponent does.
 *  - Threats (counting.c): a move that leaves such a plan untouched loses to it.
 *  - Territories (parts.c): a region with one side's amazons is worth its number of moves.
 *  - Parts (parts.c): a side can answer each move in the region where it was made.
 *  - Mirrors (mirrors.c): in a symmetric field, a move is as good as its image.
 *  - The table: more spares never hurt, so it keeps bounds on the least number that wins.
 *
 * A solved node's children are freed, so the tree holds only the open part of the proof.
 */
#include "solve/solve.h"

/* Giving a node its children. */

/* These compare a node's costs, as powers of 2. */
enum {
    KILLER_THREAT_ODDS = 8, /* threats are sought unless a win looks so much cheaper than a loss */
    ANY_THREAT_ODDS = 4,    /* and among all moves unless it looks so much cheaper */
    SURE_LOSS_ODDS = 4,
    KILLER_DISCOUNT = 1,
    UNLISTED_SURCHARGE = 2
};

static void add_child(amzi_solver *solver, amzi_proof_node *node, amzi_slot_move move,
                      amzi_costs costs)
{
    if (!amzi_add_proof_node(&solver->tree, node, move, costs))
        solver->out_of_memory = true;
}

static amzi_costs guess_after(amzi_solver *solver, const amzi_problem *problem, amzi_slot_move move)
{
    amzi_problem next = amzi_problem_after(problem, move);
    solver->budget.nodes++;
    return amzi_guess_costs(solver->kernel, &next);
}

/* Where a node looks won, it first gets only the moves that won its neighbours. They often suffice,
 * and the same answer to different moves leads to the same problems. Returns whether there are any.
 */
static bool add_killer_moves(amzi_solver *solver, amzi_proof_node *node,
                             const amzi_problem *problem)
{
    if (node->costs.win >= node->costs.loss)
        return false;
    const amzi_killer *killers = amzi_killers_at(solver, solver->ply)->list;
    for (size_t i = 0; i < AMZI_KILLERS_PER_PLY && killers[i].move; i++) {
        if (!amzi_can_play(problem->field, &killers[i]))
            continue;
        amzi_costs costs = guess_after(solver, problem, killers[i].move);
        costs.loss >>= KILLER_DISCOUNT;
        add_child(solver, node, killers[i].move, costs);
    }
    if (!node->children)
        return false;
    amzi_costs others = {node->costs.loss, node->costs.win << UNLISTED_SURCHARGE};
    add_child(solver, node, AMZI_UNLISTED_MOVES, others);
    return true;
}

static amzi_idle_areas likely_threats(amzi_solver *solver, const amzi_problem *problem,
                                      amzi_costs costs)
{
    const amzi_idle_areas none = {{{{0, 0}}}, 0};
    if (costs.win << KILLER_THREAT_ODDS < costs.loss)
        return none;
    return amzi_find_idle_areas(solver, problem, costs.loss < costs.win << ANY_THREAT_ODDS);
}

static bool is_listed(const amzi_proof_node *list, amzi_slot_move move)
{
    while (list && list->move != move)
        list = list->sibling;
    return list != NULL;
}

/* Adds a child for each move on the board that needs a search, and has no child yet. */
static void add_board_moves(amzi_solver *solver, amzi_proof_node *node, const amzi_problem *problem)
{
    const amzi_proof_node *earlier = node->children;
    amzi_idle_areas threats = likely_threats(solver, problem, node->costs);
    amzi_mirrors mirrors = {{0, 0, 0, 0}, 0};
    if (solver->ply == 0) /* later, hardly any field is symmetric */
        mirrors = amzi_mirrors_of(problem->field);

    amzi_slides slides = amzi_slides_of(problem->field);
    while (amzi_next_slide(&slides)) {
        amzi_area arrows = amzi_arrows_of(&slides);
        for (size_t i = 0; i < threats.count; i++)
            if (amzi_any(amzi_and(threats.areas[i], amzi_slot(slides.to))))
                arrows = amzi_minus(arrows, threats.areas[i]);
        while (amzi_any(arrows)) {
            amzi_slot_move move = amzi_move(slides.from, slides.to, amzi_take_slot(&arrows));
            if (!is_listed(earlier, move) &&
                (!mirrors.symmetries || amzi_least_image(&mirrors, move) == move))
                add_child(solver, node, move, guess_after(solver, problem, move));
        }
    }
    amzi_poll_solver(solver);
}

static void add_all_moves(amzi_solver *solver, amzi_proof_node *node, const amzi_problem *problem)
{
    if (problem->spares > 0 && !is_listed(node->children, 0))
        add_child(solver, node, 0, guess_after(solver, problem, 0));
    add_board_moves(solver, node, problem);
}

void amzi_list_other_moves(amzi_solver *solver, amzi_proof_node *node, amzi_proof_node *unlisted,
                           const amzi_problem *problem)
{
    add_all_moves(solver, node, problem);
    if (!amzi_gave_up(solver))
        unlisted->costs.win = 0; /* so that it is dropped */
}

/* The search. */

enum {
    MOST_PRIORITY = 63,
    RIVAL_SLACK = 8
};

static void settle_node(amzi_solver *solver, amzi_proof_node *node, amzi_verdict verdict,
                        amzi_slot_move winning_move)
{
    if (verdict == AMZI_UNPROVED)
        return;
    bool wins = verdict == AMZI_PROVED_WIN;
    node->costs.win = wins ? 0 : AMZI_IMPOSSIBLE;
    node->costs.loss = wins ? AMZI_IMPOSSIBLE : 0;
    node->winning_move = wins ? winning_move : 0;
    if (node->winning_move)
        amzi_note_killer(amzi_killers_at(solver, solver->ply), winning_move);
    if (node->children)
        amzi_drop_children(&solver->tree, node);
}

/* Also drops the children that are proved to win, as the moves to them are refuted. */
amzi_best_child amzi_update_costs(amzi_solver *solver, amzi_proof_node *node)
{
    amzi_best_child best = {NULL, AMZI_IMPOSSIBLE};
    amzi_costs costs = {AMZI_IMPOSSIBLE, 0};
    size_t count = 0;
    for (amzi_proof_node **link = &node->children; *link;) {
        amzi_proof_node *child = *link;
        if (child->costs.win == 0) {
            amzi_drop_proof_node(&solver->tree, link);
            continue;
        }
        uint64_t loss = child->costs.loss;
        best.rival = amzi_min_u64(best.rival, amzi_max_u64(loss, costs.win));
        best.child = loss < costs.win ? child : best.child;
        costs.win = amzi_min_u64(costs.win, loss);
        costs.loss += child->costs.win;
        count++;
        link = &child->sibling;
    }
    node->costs.win = costs.win;
    node->costs.loss = amzi_min_u64(costs.loss, AMZI_MOST_COST);
    if (!best.child)
        settle_node(solver, node, AMZI_PROVED_LOSS, 0);
    else if (costs.win == 0)
        settle_node(solver, node, AMZI_PROVED_WIN, best.child->move);
    else if (solver->ply == 0)
        solver->open_moves = count;
    return best;
}

/* A child may grow an eighth past its rival, so that the search switches less often. Where the node
 * looks surely lost, every child must be refuted anyway, and one at a time keeps the tree small. */
amzi_costs amzi_limits_of_child(const amzi_proof_node *node, const amzi_proof_node *child,
                                uint64_t rival, amzi_costs limits)
{
    rival += rival / RIVAL_SLACK + 1;
    if (node->costs.loss << SURE_LOSS_ODDS < node->costs.win)
        rival = AMZI_IMPOSSIBLE;
    amzi_costs of_child = {child->costs.win + (limits.loss - node->costs.loss),
                           amzi_min_u64(limits.win, rival)};
    return of_child;
}

static void visit_child(amzi_solver *solver, amzi_proof_node *node, amzi_proof_node *child,
                        const amzi_problem *problem, amzi_costs limits)
{
    if (child->move == AMZI_UNLISTED_MOVES) {
        amzi_list_other_moves(solver, node, child, problem);
        return;
    }
    amzi_problem next = amzi_problem_after(problem, child->move);
    solver->ply++;
    amzi_visit_node(solver, child, &next, limits);
    solver->ply--;
    if (amzi_is_tree_full(&solver->tree))
        amzi_drop_children(&solver->tree, child);
}

void amzi_search_children(amzi_solver *solver, amzi_proof_node *node, const amzi_problem *problem,
                          amzi_costs limits)
{
    if (solver->search_with_threads) {
        solver->search_with_threads(solver, node, problem);
        return;
    }
    while (!amzi_gave_up(solver)) {
        amzi_best_child best = amzi_update_costs(solver, node);
        if (!best.child || amzi_is_settled(node->costs) || amzi_reaches_limits(node->costs, limits))
            return;
        visit_child(solver, node, best.child, problem,
                    amzi_limits_of_child(node, best.child, best.rival, limits));
    }
}

/* Searches a problem to its end, in a tree of its own. */
static amzi_proof_node solved_root(amzi_solver *solver, const amzi_problem *problem)
{
    const amzi_costs no_limits = {AMZI_IMPOSSIBLE, AMZI_IMPOSSIBLE};
    amzi_proof_node root = {amzi_guess_costs(solver->kernel, problem), 0, 0, NULL, NULL};
    amzi_visit_node(solver, &root, problem, no_limits);
    amzi_drop_children(&solver->tree, &root);
    return root;
}

/* Out of line, as its frame is large. */
AMZI_NOINLINE static void judge_by_parts(amzi_solver *solver, amzi_proof_node *node,
                                         const amzi_split *split)
{
    amzi_parts parts;
    amzi_open_parts(solver, split, &parts);
    amzi_next_search next = amzi_plan_parts(&parts);
    for (; next.verdict == AMZI_UNPROVED && next.part; next = amzi_plan_parts(&parts)) {
        amzi_problem problem = {next.part->field, next.spares};
        solver->ply += 2; /* any but the root, with the same side to move */
        amzi_proof_node result = solved_root(solver, &problem);
        solver->ply -= 2;
        if (!amzi_is_settled(result.costs))
            return;
        amzi_narrow_part(&next, &result);
    }
    settle_node(solver, node, next.verdict, next.part ? next.part->winning_move : 0);
}

static void judge_at_once(amzi_solver *solver, amzi_proof_node *node, const amzi_problem *problem)
{
    amzi_verdict verdict = amzi_judge_by_counting(solver, problem);
    amzi_slot_move move = verdict == AMZI_UNPROVED ? amzi_winning_killer(solver, problem) : 0;
    settle_node(solver, node, move ? AMZI_PROVED_WIN : verdict, move);
}

/* A proof's priority is the logarithm of the nodes that it took. */
void amzi_store_verdict(amzi_solver *solver, const amzi_proof_node *node,
                        const amzi_problem *contest, uint64_t nodes)
{
    amzi_proof proof = amzi_proof_of_field(solver, contest->field);
    if (node->costs.win == 0) {
        proof.high = (int8_t)contest->spares;
        proof.move = node->winning_move;
    } else {
        proof.low = (int8_t)(contest->spares + 1);
    }
    while (nodes >> proof.priority != 0 && proof.priority < MOST_PRIORITY)
        proof.priority++;
    amzi_store_proof(&solver->table, proof);
}

static void search_contest(amzi_solver *solver, amzi_proof_node *node, const amzi_split *split,
                           amzi_costs limits)
{
    const amzi_problem *contest = &split->contest;
    uint64_t nodes_before = solver->budget.nodes;
    if (!node->children && split->count > 1)
        judge_by_parts(solver, node, split);
    if (!node->children && !amzi_is_settled(node->costs) && !amzi_gave_up(solver) &&
        !add_killer_moves(solver, node, contest))
        add_all_moves(solver, node, contest);
    if (!amzi_is_settled(node->costs))
        amzi_search_children(solver, node, contest, limits);
    if (amzi_is_settled(node->costs))
        amzi_store_verdict(solver, node, contest, solver->budget.nodes - nodes_before);
}

void amzi_visit_node(amzi_solver *solver, amzi_proof_node *node, const amzi_problem *problem,
                     amzi_costs limits)
{
    if (!amzi_budget_spend(&solver->budget, 1))
        return;
    if (!node->children)
        judge_at_once(solver, node, problem);
    if (amzi_is_settled(node->costs))
        return;

    amzi_split split;
    amzi_split_problem(solver, problem, &split);
    if (amzi_gave_up(solver))
        return;
    int spares = split.contest.spares;
    if (split.count == 0) {
        settle_node(solver, node, spares > 0 ? AMZI_PROVED_WIN : AMZI_PROVED_LOSS, 0);
        return;
    }
    amzi_proof proof = amzi_proof_of_field(solver, split.contest.field);
    if (spares >= proof.high)
        settle_node(solver, node, AMZI_PROVED_WIN, proof.move);
    else if (spares < proof.low)
        settle_node(solver, node, AMZI_PROVED_LOSS, 0);
    else
        search_contest(solver, node, &split, limits);
}

static amzi_answer answer_of_root(const amzi_proof_node *root)
{
    amzi_answer answer = {AMZI_UNPROVED, root->winning_move};
    if (amzi_is_settled(root->costs))
        answer.verdict = root->costs.win == 0 ? AMZI_PROVED_WIN : AMZI_PROVED_LOSS;
    return answer;
}

amzi_answer amzi_search_winner(amzi_solver *solver, const amzi_problem *problem)
{
    amzi_proof_node root = solved_root(solver, problem);
    return answer_of_root(&root);
}

amzi_answer amzi_search_board_moves(amzi_solver *solver, const amzi_problem *problem)
{
    const amzi_costs no_limits = {AMZI_IMPOSSIBLE, AMZI_IMPOSSIBLE};
    amzi_proof_node root = {{1, 1}, 0, 0, NULL, NULL};
    add_board_moves(solver, &root, problem);
    amzi_search_children(solver, &root, problem, no_limits);
    amzi_drop_children(&solver->tree, &root);
    return answer_of_root(&root);
}
