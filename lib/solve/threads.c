/* SPDX-License-Identifier: MIT */
/*
 * Proof-number search by several threads. They share one tree, as most of a search goes into
 * learning which moves are too dear, and the table holds only proofs. A thread walks the top of the
 * tree under a lock, takes a cheap node out of it as its job, and searches that without the lock.
 */
#include "solve/solve.h"

#include "base/system.h"

#include <stdlib.h>

enum {
    JOB_COST = 300000, /* about a millisecond's work */
    SHARED_PLIES = 64,
    FIRST_SHARED_NODES = 1 << 16,
    SHARED_NODES_GROWTH = 4,
    NODES_PER_PROOF = 128,
    LEAST_JOB_GROWTH = 8 /* a job may always grow dearer by this part */
};

typedef struct proof_team proof_team;

typedef struct team_member {
    proof_team *team;
    amzi_solver *solver;
    amzi_thread *thread;
    amzi_proof_node *path[SHARED_PLIES]; /* from the root to its job, and then NULL */
    amzi_atomic called_off;
    amzi_solver helper; /* the solver of each but the first */
} team_member;

struct proof_team {
    amzi_atomic lock;
    bool is_round_over;
    amzi_proof_node *root;
    const amzi_problem *problem;
    team_member *members;
    size_t count;
};

static void lock_tree(proof_team *team)
{
    while (AMZI_EXCHANGE(&team->lock, 1))
        amzi_yield_thread();
}

static void unlock_tree(proof_team *team)
{
    AMZI_STORE(&team->lock, 0);
}

static bool is_on_a_path(const proof_team *team, size_t depth, const amzi_proof_node *node)
{
    for (size_t i = 0; i < team->count; i++)
        if (team->members[i].path[depth] == node)
            return true;
    return false;
}

/* A settled node is about to be freed, with all below it, so no path may lead through it. */
static void call_off_paths(const proof_team *team, size_t depth, const amzi_proof_node *node)
{
    for (size_t i = 0; i < team->count; i++) {
        team_member *member = &team->members[i];
        if (member->path[depth] != node)
            continue;
        for (size_t below = depth; below < SHARED_PLIES; below++)
            member->path[below] = NULL;
        AMZI_STORE(&member->called_off, 1);
    }
}

static void leave_node(team_member *member, size_t depth)
{
    member->path[depth] = NULL;
    AMZI_STORE(&member->called_off, 0);
    member->solver->is_called_off = false;
}

static bool may_go_on(const team_member *member, size_t depth)
{
    return member->path[depth] && !member->team->is_round_over && !amzi_gave_up(member->solver);
}

static bool is_cheap(const amzi_proof_node *node)
{
    return amzi_min_u64(node->costs.win, node->costs.loss) < JOB_COST;
}

/* A job ends once its node has grown dear enough to be shared. */
static amzi_costs limits_of_job(const amzi_proof_node *node, amzi_costs limits)
{
    uint64_t *cheaper = node->costs.win < node->costs.loss ? &limits.win : &limits.loss;
    *cheaper = amzi_min_u64(*cheaper, 2 * JOB_COST);
    return limits;
}

static void do_job(team_member *member, size_t depth, amzi_proof_node *node,
                   const amzi_problem *problem, amzi_costs limits)
{
    amzi_solver *solver = member->solver;
    amzi_proof_node job = *node;
    node->children = NULL;

    unlock_tree(member->team);
    amzi_visit_node(solver, &job, problem, limits);
    lock_tree(member->team);

    if (member->path[depth] && !amzi_gave_up(solver)) {
        job.sibling = node->sibling;
        *node = job;
    } else {
        amzi_drop_children(&solver->tree, &job);
    }
}

static bool work_below(team_member *member, size_t depth, amzi_proof_node *node,
                       const amzi_problem *contest, amzi_costs limits);

/* Each work_ function returns false if it never left the lock, as others have all the work.
 * A full tree loses what lies below a node that is left, so a job that has grown dear goes on to
 * the node's own limits. Otherwise the same job could be done and dropped for ever. */
static bool work_at(team_member *member, size_t depth, amzi_proof_node *node,
                    const amzi_problem *problem, amzi_costs limits)
{
    bool is_entered = is_on_a_path(member->team, depth, node), is_last = depth + 1 == SHARED_PLIES;
    if (is_entered && !node->children)
        return false;
    member->path[depth] = node;
    bool has_worked = !is_entered && (!node->children || is_cheap(node) || is_last);
    if (has_worked)
        do_job(member, depth, node, problem, is_last ? limits : limits_of_job(node, limits));
    if (!is_last && may_go_on(member, depth) && node->children) {
        amzi_split split;
        amzi_split_problem(member->solver, problem, &split);
        has_worked |= work_below(member, depth, node, &split.contest, limits);
    }
    bool still_exists = member->path[depth] != NULL;
    leave_node(member, depth);
    if (still_exists && amzi_is_tree_full(&member->solver->tree) &&
        !is_on_a_path(member->team, depth, node))
        amzi_drop_children(&member->solver->tree, node);
    return has_worked;
}

/* Moves break ties. */
static bool is_dearer(const amzi_proof_node *child, const amzi_proof_node *other)
{
    if (child->costs.loss != other->costs.loss)
        return child->costs.loss > other->costs.loss;
    return child->move > other->move;
}

static amzi_proof_node *next_dearer_child(const amzi_proof_node *node, const amzi_proof_node *last)
{
    amzi_proof_node *next = NULL;
    for (amzi_proof_node *child = node->children; child; child = child->sibling)
        if ((!last || is_dearer(child, last)) && (!next || is_dearer(next, child)))
            next = child;
    return next;
}

/* The cheapest loss comes first, as for one thread, and the next where that one is taken. */
static bool work_at_a_child(team_member *member, size_t depth, amzi_proof_node *node,
                            const amzi_problem *contest, amzi_costs limits)
{
    amzi_solver *solver = member->solver;
    bool has_worked = false;
    amzi_proof_node *child = next_dearer_child(node, NULL), *rival;
    for (; child && !has_worked; child = rival) {
        if (child->move == AMZI_UNLISTED_MOVES) {
            amzi_list_other_moves(solver, node, child, contest);
            return true;
        }
        rival = next_dearer_child(node, child);
        amzi_costs child_limits =
            amzi_limits_of_child(node, child, rival ? rival->costs.loss : AMZI_IMPOSSIBLE, limits);
        uint64_t least_limit = child->costs.loss + child->costs.loss / LEAST_JOB_GROWTH + 1;
        child_limits.loss = amzi_max_u64(child_limits.loss, least_limit);
        amzi_problem next = amzi_problem_after(contest, child->move);
        solver->ply++;
        has_worked = work_at(member, depth + 1, child, &next, child_limits);
        solver->ply--;
    }
    return has_worked;
}

/* Works until the node is settled, or one of its costs reaches its limit. */
static bool work_below(team_member *member, size_t depth, amzi_proof_node *node,
                       const amzi_problem *contest, amzi_costs limits)
{
    amzi_solver *solver = member->solver;
    for (bool has_worked = false; may_go_on(member, depth); has_worked = true) {
        amzi_update_costs(solver, node);
        if (amzi_is_settled(node->costs)) {
            call_off_paths(member->team, depth, node);
            if (depth > 0)
                amzi_store_verdict(solver, node, contest, JOB_COST);
        } else if (amzi_reaches_limits(node->costs, limits)) {
            break;
        } else if (!work_at_a_child(member, depth, node, contest, limits)) {
            return has_worked;
        }
    }
    return true;
}

/* The round is over as soon as one thread stops. */
static void work_for_a_round(void *context)
{
    const amzi_costs no_limits = {AMZI_IMPOSSIBLE, AMZI_IMPOSSIBLE};
    team_member *member = (team_member *)context;
    proof_team *team = member->team;
    lock_tree(team);
    member->path[0] = team->root;
    while (may_go_on(member, 0)) {
        if (work_below(member, 0, team->root, team->problem, no_limits))
            continue;
        unlock_tree(team);
        amzi_yield_thread();
        amzi_poll_solver(member->solver);
        lock_tree(team);
    }
    team->is_round_over = true;
    call_off_paths(team, 0, team->root);
    leave_node(member, 0);
    unlock_tree(team);
}

/* Each thread gets so many nodes. The table can grow only between rounds. */
static void run_round(proof_team *team, uint64_t nodes)
{
    amzi_solver *first = team->members[0].solver;
    amzi_reserve_proofs(&first->table, nodes * team->count / NODES_PER_PROOF);
    size_t max_size = first->table.max_size;
    first->table.max_size = first->table.size;
    uint64_t outer_cap = amzi_cap_nodes(first, nodes);
    team->is_round_over = false;
    for (size_t i = 1; i < team->count; i++) {
        team_member *member = &team->members[i];
        member->helper.table = first->table;
        member->helper.budget = first->budget;
        member->helper.node_cap = first->node_cap;
        member->thread = amzi_start_thread(work_for_a_round, member);
    }
    work_for_a_round(&team->members[0]);
    for (size_t i = 1; i < team->count; i++) {
        if (team->members[i].thread)
            amzi_join_thread(team->members[i].thread);
        first->out_of_memory |= team->members[i].helper.out_of_memory;
    }
    first->node_cap = outer_cap;
    first->table.max_size = max_size;
}

static void search_as_team(amzi_solver *solver, proof_team *team)
{
    for (size_t i = 0; i < team->count; i++) {
        team_member *member = &team->members[i];
        amzi_solver_open_helper(&member->helper, solver);
        member->team = team;
        member->solver = i == 0 ? solver : &member->helper;
        member->solver->call_off = &member->called_off;
    }
    for (uint64_t nodes = FIRST_SHARED_NODES;
         !amzi_is_settled(team->root->costs) && !amzi_gave_up(solver); nodes *= SHARED_NODES_GROWTH)
        run_round(team, nodes);

    /* The threads have freed each other's nodes, so none can keep any. */
    team->root->children = NULL;
    amzi_clear_proof_tree(&solver->tree);
    for (size_t i = 0; i < team->count; i++)
        amzi_solver_close(&team->members[i].helper);
    solver->call_off = NULL;
}

static void search_with_threads(amzi_solver *solver, amzi_proof_node *root,
                                const amzi_problem *problem)
{
    const amzi_costs no_limits = {AMZI_IMPOSSIBLE, AMZI_IMPOSSIBLE};
    proof_team team = {0, false, root, problem, NULL, solver->threads};
    solver->search_with_threads = NULL; /* most proofs are over before threads would pay */
    amzi_search_children(solver, root, problem, limits_of_job(root, no_limits));
    if (!amzi_is_settled(root->costs) && !amzi_gave_up(solver)) {
        team.members = (team_member *)calloc(team.count, sizeof *team.members);
        if (team.members)
            search_as_team(solver, &team);
        else
            solver->out_of_memory = true;
        free(team.members);
    }
    solver->search_with_threads = search_with_threads;
}

bool amzi_solver_open_threaded(amzi_solver *solver, const amz_limits *limits)
{
    if (!amzi_solver_open(solver, limits))
        return false;
    solver->threads = amzi_thread_limit(limits);
    solver->tree.soft_limit /= (ptrdiff_t)solver->threads;
    if (solver->threads > 1)
        solver->search_with_threads = search_with_threads;
    return true;
}
