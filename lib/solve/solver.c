/* SPDX-License-Identifier: MIT */
/* A solver's memory: opening it, the nodes of its tree, its stack of moves and its killer moves. */
#include "solve/solver.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    PROOF_NODE_BYTES = 40, /* also with small pointers, so that answers are the same everywhere */
    NODES_PER_BLOCK = 1024
};

static_assert(sizeof(amzi_proof_node) <= PROOF_NODE_BYTES, "a node must fit its share of memory");

/* Allocates as it grows, to about so many bytes. */
static void open_proof_tree(amzi_proof_tree *tree, size_t bytes)
{
    memset(tree, 0, sizeof *tree);
    tree->soft_limit = (ptrdiff_t)(bytes / PROOF_NODE_BYTES);
}

void amzi_clear_proof_tree(amzi_proof_tree *tree)
{
    while (tree->blocks) {
        amzi_proof_node *block = tree->blocks;
        tree->blocks = block->sibling;
        free(block);
    }
    tree->fresh = tree->fresh_end = tree->freed = NULL;
    tree->used = 0;
}

/* Uses the caller's memory, and needs no closing. */
static void open_proof_tree_in(amzi_proof_tree *tree, void *memory, size_t bytes)
{
    open_proof_tree(tree, bytes / 2);
    tree->borrowed = true;
    tree->fresh = (amzi_proof_node *)memory;
    tree->fresh_end = tree->fresh + bytes / PROOF_NODE_BYTES;
}

static bool add_node_block(amzi_proof_tree *tree)
{
    if (tree->borrowed)
        return false;
    amzi_proof_node *block = (amzi_proof_node *)malloc(NODES_PER_BLOCK * sizeof *block);
    if (!block)
        return false;
    block->sibling = tree->blocks;
    tree->blocks = block;
    tree->fresh = block + 1;
    tree->fresh_end = block + NODES_PER_BLOCK;
    return true;
}

bool amzi_add_proof_node(amzi_proof_tree *tree, amzi_proof_node *parent, amzi_slot_move move,
                         amzi_costs costs)
{
    amzi_proof_node *node = tree->freed;
    if (node)
        tree->freed = node->sibling;
    else if (tree->fresh != tree->fresh_end || add_node_block(tree))
        node = tree->fresh++;
    else
        return false;
    amzi_proof_node child = {costs, move, 0, NULL, parent->children};
    *node = child;
    parent->children = node;
    tree->used++;
    return true;
}

void amzi_drop_proof_node(amzi_proof_tree *tree, amzi_proof_node **link)
{
    amzi_proof_node *node = *link;
    *link = node->sibling;
    node->sibling = tree->freed;
    tree->freed = node;
    tree->used--;
}

void amzi_drop_children(amzi_proof_tree *tree, amzi_proof_node *parent)
{
    while (parent->children) {
        if (parent->children->children)
            amzi_drop_children(tree, parent->children);
        amzi_drop_proof_node(tree, &parent->children);
    }
}

enum {
    USUAL_SOLVER_MEMORY = 256 << 20,
    TREE_SHARE = 4,  /* of the memory; the table has the rest */
    STACK_SHARE = 4, /* of borrowed memory */
    STEPS_PER_EXPANSION = 16,
    NODES_PER_REPORT = 1 << 18,
    PICKS_BEFORE_SORT = 4,
    LONG_MOVE_LIST = 200
};

static void reset_solver(amzi_solver *solver, amzi_budget budget)
{
    memset(solver, 0, sizeof *solver);
    solver->budget = budget;
    solver->kernel = amzi_analysis_kernel();
    solver->node_cap = UINT64_MAX;
}

bool amzi_solver_open(amzi_solver *solver, const amz_limits *limits)
{
    reset_solver(solver, amzi_budget_start(limits));
    solver->listener = amzi_listener_of(limits);
    solver->next_report = NODES_PER_REPORT;
    size_t bytes = amzi_memory_limit(limits, USUAL_SOLVER_MEMORY);
    open_proof_tree(&solver->tree, bytes / TREE_SHARE);
    return amzi_proof_table_open(&solver->table, bytes - bytes / TREE_SHARE);
}

void amzi_solver_close(amzi_solver *solver)
{
    if (!solver->is_helper)
        amzi_proof_table_close(&solver->table);
    amzi_clear_proof_tree(&solver->tree);
    free(solver->moves);
}

void amzi_solver_open_in(amzi_solver *solver, amzi_budget budget, void *memory, size_t bytes,
                         size_t table_bytes)
{
    reset_solver(solver, budget);
    solver->borrowed = true;
    amzi_proof_table_open_in(&solver->table, memory, (size_t)amzi_min_u64(table_bytes, bytes / 2));
    solver->moves = (uint64_t *)(solver->table.proofs + solver->table.size);
    solver->move_capacity = bytes / STACK_SHARE / sizeof(uint64_t);
    char *rest = (char *)(solver->moves + solver->move_capacity);
    open_proof_tree_in(&solver->tree, rest, (size_t)((char *)memory + bytes - rest));
}

void amzi_solver_open_helper(amzi_solver *helper, const amzi_solver *first)
{
    reset_solver(helper, first->budget);
    helper->tree.soft_limit = first->tree.soft_limit;
    helper->ply = first->ply;
    helper->is_helper = true;
}

void amzi_poll_solver(amzi_solver *solver)
{
    amzi_budget *budget = &solver->budget;
    /* A node's children take far longer than the step that the budget reckons with. */
    if (budget->until_poll > STEPS_PER_EXPANSION)
        budget->until_poll -= STEPS_PER_EXPANSION;
    else
        amzi_budget_poll(budget);
    if (solver->call_off && AMZI_LOAD_RELAXED(solver->call_off))
        solver->is_called_off = true;
    if (solver->listener.call && budget->nodes >= solver->next_report) {
        solver->next_report = budget->nodes + NODES_PER_REPORT;
        if (!solver->listener.call(solver->listener.context, budget->nodes, solver->open_moves))
            budget->spent = AMZ_REASON_STOP_REQUESTED;
    }
}

bool amzi_reserve_moves(amzi_solver *solver)
{
    size_t needed = solver->move_count + AMZI_MAX_REACH * AMZI_MAX_REACH;
    if (needed <= solver->move_capacity)
        return true;
    uint64_t *moves = NULL;
    if (!solver->borrowed)
        moves = (uint64_t *)realloc(solver->moves, 2 * needed * sizeof *moves);
    if (!moves) {
        solver->out_of_memory = true;
        return false;
    }
    solver->moves = moves;
    solver->move_capacity = 2 * needed;
    return true;
}

static int by_falling_score(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a < b) - (a > b);
}

/* One step of a selection sort. */
static void bring_best_to_front(uint64_t *moves, size_t count)
{
    size_t best = 0;
    uint64_t best_move = moves[0];
    for (size_t i = 1; i < count; i++)
        if (moves[i] > best_move) {
            best = i;
            best_move = moves[i];
        }
    moves[best] = moves[0];
    moves[0] = best_move;
}

/* Mostly one of the first few moves succeeds. Only a long list in which they did not is sorted. */
amzi_slot_move amzi_pick_move(amzi_solver *solver, size_t first, size_t at)
{
    uint64_t *rest = solver->moves + at;
    size_t rest_count = solver->move_count - at;
    bool is_long = solver->move_count - first > LONG_MOVE_LIST;
    if (!is_long || at < first + PICKS_BEFORE_SORT)
        bring_best_to_front(rest, rest_count);
    else if (at == first + PICKS_BEFORE_SORT)
        qsort(rest, rest_count, sizeof *rest, by_falling_score);
    return (amzi_slot_move)rest[0];
}

static int direction_of(int number)
{
    return (number > 0) - (number < 0);
}

/* The squares after `start`, up to and with `end`. */
static amzi_area squares_on_the_way(unsigned start, unsigned end)
{
    int files = (int)amzi_file(end) - (int)amzi_file(start);
    int ranks = (int)amzi_rank(end) - (int)amzi_rank(start);
    int step = direction_of(ranks) * (int)amzi_square(0, 1) + direction_of(files);
    amzi_area squares = amzi_no_squares();
    for (int square = (int)end; square != (int)start; square -= step)
        squares = amzi_or(squares, amzi_slot(amzi_slot_of_square((unsigned)square)));
    return squares;
}

static amzi_killer new_killer(amzi_slot_move slots)
{
    amz_move move = amzi_move_of_slots(slots);
    amzi_area path = amzi_or(squares_on_the_way(amzi_from(move), amzi_to(move)),
                             squares_on_the_way(amzi_to(move), amzi_extra(move)));
    amzi_killer killer = {slots, amzi_minus(path, amzi_slot(amzi_from(slots)))};
    return killer;
}

void amzi_note_killer(amzi_killers *killers, amzi_slot_move move)
{
    amzi_killer *list = killers->list;
    size_t place = 0;
    while (place < AMZI_KILLERS_PER_PLY - 1 && list[place].move != move)
        place++;
    amzi_killer killer = list[place].move == move ? list[place] : new_killer(move);
    memmove(list + 1, list, place * sizeof *list);
    list[0] = killer;
}
