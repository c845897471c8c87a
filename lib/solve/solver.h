/* SPDX-License-Identifier: MIT */
/* The state that filling and solving share: the budget, the table, the tree, and a stack of moves.
 */
#ifndef AMZI_SOLVE_SOLVER_H
#define AMZI_SOLVE_SOLVER_H

#include "analysis/analysis.h"
#include "base/budget.h"

/* Moves on the folded board. */

/* A move as three slots, packed as an amz_move packs squares. 0 is no move. */
typedef uint32_t amzi_slot_move;

AMZI_INLINE amz_move amzi_move_of_slots(amzi_slot_move move)
{
    return amzi_move(amzi_square_of_slot(amzi_from(move)), amzi_square_of_slot(amzi_to(move)),
                     amzi_square_of_slot(amzi_extra(move)));
}

AMZI_INLINE amzi_slot_move amzi_slots_of_move(amz_move move)
{
    return amzi_move(amzi_slot_of_square(amzi_from(move)), amzi_slot_of_square(amzi_to(move)),
                     amzi_slot_of_square(amzi_extra(move)));
}

/* Plays a move of one of `amazons`. */
AMZI_INLINE void amzi_play_slots(amzi_area *empty, amzi_area *amazons, amzi_slot_move move)
{
    amzi_area from = amzi_slot(amzi_from(move));
    amzi_area to = amzi_slot(amzi_to(move));
    amzi_area arrow = amzi_slot(amzi_extra(move));
    *amazons = amzi_or(amzi_minus(*amazons, from), to);
    *empty = amzi_minus(amzi_or(*empty, from), amzi_or(to, arrow));
}

/* Plays one of my moves, and keeps the sides as they are. */
AMZI_INLINE amzi_field amzi_after_move(amzi_field field, amzi_slot_move move)
{
    amzi_play_slots(&field.empty, &field.mine, move);
    return field;
}

/* Goes through my slides. */
typedef struct amzi_slides {
    amzi_area empty, amazons_left, destinations_left;
    unsigned from, to;
} amzi_slides;

AMZI_INLINE amzi_slides amzi_slides_of(amzi_field field)
{
    amzi_slides slides = {field.empty, field.mine, amzi_no_squares(), 0, 0};
    return slides;
}

/* Returns false after the last. */
AMZI_INLINE bool amzi_next_slide(amzi_slides *slides)
{
    while (!amzi_any(slides->destinations_left)) {
        if (!amzi_any(slides->amazons_left))
            return false;
        slides->from = amzi_take_slot(&slides->amazons_left);
        slides->destinations_left = amzi_queen_reach(amzi_slot(slides->from), slides->empty);
    }
    slides->to = amzi_take_slot(&slides->destinations_left);
    return true;
}

/* Where the arrow of the present slide may land. */
AMZI_INLINE amzi_area amzi_arrows_of(const amzi_slides *slides)
{
    amzi_area to = amzi_slot(slides->to);
    return amzi_queen_reach(to, amzi_minus(amzi_or(slides->empty, amzi_slot(slides->from)), to));
}

/* Killer moves: those that lately won at a ply, the latest first. */

enum {
    AMZI_KILLERS_PER_PLY = 16,
    AMZI_KILLER_PLIES = 32 /* deeper plies share their lists with these */
};

typedef struct amzi_killer {
    amzi_slot_move move; /* 0 in the places not yet used */
    amzi_area path;      /* the squares that it needs empty */
} amzi_killer;

typedef struct amzi_killers {
    amzi_killer list[AMZI_KILLERS_PER_PLY];
} amzi_killers;

/* Brings a move to the front. */
void amzi_note_killer(amzi_killers *killers, amzi_slot_move move);

AMZI_INLINE bool amzi_can_play(amzi_field field, const amzi_killer *killer)
{
    amzi_area origin = amzi_slot(amzi_from(killer->move));
    return !amzi_any(
        amzi_or(amzi_minus(killer->path, field.empty), amzi_minus(origin, field.mine)));
}

/* The solver's transposition table, which holds only what has been proved. While it does not
 * grow, threads may share it without locks. */

/* The two kinds of entry. Each has keys of its own. */
typedef enum amzi_question {
    AMZI_ASK_FILLING, /* the most moves that can be made in a room */
    AMZI_ASK_SPARES   /* the least spare moves with which the mover wins */
} amzi_question;

typedef struct amzi_key80 {
    uint64_t main;
    uint16_t check;
} amzi_key80;

/* Bounds on the answer to a question. */
typedef struct amzi_proof {
    uint64_t key;
    uint16_t check;
    int8_t low, high;
    uint8_t priority; /* 0 in a free place; larger is kept longer */
    /* An amzi_slot_move that shows a filling's `low`, or wins with `high` spares; or 0. */
    uint32_t move;
} amzi_proof;

/* Each half of the key is stored XORed with a word of data, so a proof that two threads have mixed
 * up has no one's key (Hyatt and Mann's lockless hashing). */
typedef struct amzi_stored_proof {
    amzi_atomic key_halves[2], bounds, move_and_priority;
} amzi_stored_proof;

typedef struct amzi_proof_table {
    amzi_stored_proof *proofs;
    size_t size, max_size; /* powers of 2 */
    size_t used;
} amzi_proof_table;

/* Starts small, and grows within so many bytes. Returns false without memory. */
bool amzi_proof_table_open(amzi_proof_table *table, size_t bytes);
void amzi_proof_table_close(amzi_proof_table *table);

/* Uses the front of the caller's memory, and needs no closing. */
void amzi_proof_table_open_in(amzi_proof_table *table, void *memory, size_t bytes);

/* Grows the table for so many proofs, as far as it may. */
void amzi_reserve_proofs(amzi_proof_table *table, uint64_t proofs);

/* The key of a question about a board, which is given as three areas. */
amzi_key80 amzi_key_of(amzi_question question, const amzi_area areas[3]);

/* Returns the table's proof, or else a new one with these bounds. */
amzi_proof amzi_find_proof(const amzi_proof_table *table, amzi_key80 key, int low, int high);

void amzi_store_proof(amzi_proof_table *table, amzi_proof proof);

/* The nodes of a proof under way, and their memory. */

/* The cost of proving what is false. Any other is far less, so that sums cannot overflow. */
#define AMZI_IMPOSSIBLE ((uint64_t)1 << 62)
#define AMZI_MOST_COST  ((uint64_t)1 << 47)

/* The work that it should take to prove that the mover wins, or loses; 0 once that is proved. These
 * are the proof and disproof numbers. */
typedef struct amzi_costs {
    uint64_t win, loss;
} amzi_costs;

typedef struct amzi_proof_node {
    amzi_costs costs;
    amzi_slot_move move;         /* that led here; 0 for a spare move */
    amzi_slot_move winning_move; /* from here, or 0 if none is known */
    struct amzi_proof_node *children, *sibling;
} amzi_proof_node;

typedef struct amzi_proof_tree {
    amzi_proof_node *blocks; /* allocated; the first node of each links to the block before */
    amzi_proof_node *fresh, *fresh_end, *freed;
    ptrdiff_t used; /* below 0 in a thread that has freed many of another's nodes */
    ptrdiff_t soft_limit;
    bool borrowed;
} amzi_proof_tree;

/* Then only the line that is being searched may grow. */
AMZI_INLINE bool amzi_is_tree_full(const amzi_proof_tree *tree)
{
    return tree->used > tree->soft_limit;
}

/* Frees all the nodes of a tree that is not borrowed. */
void amzi_clear_proof_tree(amzi_proof_tree *tree);

/* Returns false without memory. */
bool amzi_add_proof_node(amzi_proof_tree *tree, amzi_proof_node *parent, amzi_slot_move move,
                         amzi_costs costs);

/* Takes a node that has no children out of the list that `link` is a part of. */
void amzi_drop_proof_node(amzi_proof_tree *tree, amzi_proof_node **link);

void amzi_drop_children(amzi_proof_tree *tree, amzi_proof_node *parent);

AMZI_INLINE bool amzi_is_settled(amzi_costs costs)
{
    return costs.win == 0 || costs.loss == 0;
}

enum {
    AMZI_MAX_REGIONS = 25,    /* no two touch, so at most one for each block of 2x2 squares */
    AMZI_SCORE_BIAS = 1 << 24 /* makes the score of any move positive */
};

/* For the side to move. */
typedef enum amzi_verdict {
    AMZI_UNPROVED,
    AMZI_PROVED_WIN,
    AMZI_PROVED_LOSS
} amzi_verdict;

/* Do I win this field, moving first? A spare move is a pass that one side may use once; they are
 * the opponent's if the number is negative. */
typedef struct amzi_problem {
    amzi_field field;
    int spares;
} amzi_problem;

/* The opponent's problem after my move, which is a spare move if it is 0. */
AMZI_INLINE amzi_problem amzi_problem_after(const amzi_problem *problem, amzi_slot_move move)
{
    amzi_field field = move ? amzi_after_move(problem->field, move) : problem->field;
    amzi_problem next = {amzi_swap_sides(field), (move == 0) - problem->spares};
    return next;
}

typedef struct amzi_solver {
    amzi_budget budget;
    const amzi_analysis_kernels *kernel;
    uint64_t node_cap; /* the solver gives up once the budget's nodes pass it */
    uint64_t shuffle;  /* if not 0, a seed that reorders filling moves of about equal scores */
    bool out_of_memory;
    amzi_proof_table table;

    amzi_proof_tree tree;
    unsigned ply;
    amzi_killers killers[AMZI_KILLER_PLIES];

    /* NULL for one thread. It settles a root that has its children, and is all of the tree. */
    void (*search_with_threads)(struct amzi_solver *solver, amzi_proof_node *root,
                                const amzi_problem *problem);
    unsigned threads;
    bool is_helper;              /* it only borrows the table */
    const amzi_atomic *call_off; /* where another thread can stop its job, or NULL */
    bool is_called_off;

    amzi_proof_listener listener;
    uint64_t next_report; /* in nodes */
    size_t open_moves;    /* at the root */

    /* The moves of each ply, above those of the ply before. Each has its score in the upper half,
     * so that they compare as numbers. */
    uint64_t *moves;
    size_t move_count, move_capacity;
    bool borrowed; /* the table and the stack are in the caller's memory, and cannot grow */
} amzi_solver;

/* Returns false without memory, and then needs no closing. */
bool amzi_solver_open(amzi_solver *solver, const amz_limits *limits);
void amzi_solver_close(amzi_solver *solver);

/* Opens a solver in the caller's memory. The table, which
 * must be cleared, takes no more than `table_bytes` of it. It needs no closing. */
void amzi_solver_open_in(amzi_solver *solver, amzi_budget budget, void *memory, size_t bytes,
                         size_t table_bytes);

/* Opens a solver for another thread, with the table and the limits of the first. */
void amzi_solver_open_helper(amzi_solver *helper, const amzi_solver *first);

/* Looks at the limits and at the other threads, and reports progress when it is due. */
void amzi_poll_solver(amzi_solver *solver);

AMZI_INLINE amzi_killers *amzi_killers_at(amzi_solver *solver, unsigned ply)
{
    return &solver->killers[ply % AMZI_KILLER_PLIES];
}

/* Once this holds, whatever the solver returns means nothing, and it must store nothing. */
AMZI_INLINE bool amzi_gave_up(const amzi_solver *solver)
{
    return solver->budget.nodes > solver->node_cap || solver->budget.spent ||
           solver->out_of_memory || solver->is_called_off;
}

/* Lowers the cap to so many more nodes. Returns the old cap, for the caller to put back. */
AMZI_INLINE uint64_t amzi_cap_nodes(amzi_solver *solver, uint64_t nodes)
{
    uint64_t old = solver->node_cap;
    if (old > solver->budget.nodes && old - solver->budget.nodes > nodes)
        solver->node_cap = solver->budget.nodes + nodes;
    return old;
}

/* Makes room on the stack for one amazon's moves, or returns false. It may move the stack. */
bool amzi_reserve_moves(amzi_solver *solver);

AMZI_INLINE void amzi_push_move(amzi_solver *solver, amzi_slot_move move, int score)
{
    uint64_t biased = (uint32_t)(score + AMZI_SCORE_BIAS);
    solver->moves[solver->move_count++] = biased << 32 | move;
}

/* Brings the best of the moves from `at` on to that place, and returns it. The list begins at
 * `first`, and must be picked in order from there. */
amzi_slot_move amzi_pick_move(amzi_solver *solver, size_t first, size_t at);

#endif
