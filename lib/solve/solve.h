/* SPDX-License-Identifier: MIT */
/* Filling and solving. The top of search.c tells how the parts fit together. */
#ifndef AMZI_SOLVE_SOLVE_H
#define AMZI_SOLVE_SOLVE_H

#include "solve/solver.h"

/* Filling: the most moves that one side can make alone. */

/* One side's board, without the opponent. A room is a connected part of it. */
typedef struct amzi_rooms {
    amzi_area empty, amazons;
    /* Those of the amazons that keep the opponent out. As one leaves her square, she must shoot
     * back at it. */
    amzi_area guards;
} amzi_rooms;

/* Proved bounds. They meet unless the solver gives up, and hold even then. */
typedef struct amzi_bounds {
    int low, high;
} amzi_bounds;

AMZI_INLINE amzi_rooms amzi_unguarded_rooms(amzi_area empty, amzi_area amazons)
{
    amzi_rooms rooms = {empty, amazons, amzi_no_squares()};
    return rooms;
}

/* The squares that only I can reach, with my amazons next to the opponent's reach as guards. */
AMZI_INLINE amzi_rooms amzi_own_rooms(amzi_field field, amzi_area their_reach)
{
    amzi_rooms rooms = {amzi_minus(field.empty, their_reach), field.mine,
                        amzi_around(amzi_or(their_reach, field.theirs), field.mine)};
    return rooms;
}

amzi_bounds amzi_fill(amzi_solver *solver, amzi_rooms all);

/* A quick lower bound, which is mostly exact. */
int amzi_fill_quickly(amzi_solver *solver, amzi_rooms all);

/* Plays out the best line that the solver has found, whatever is left of its budget. Returns its
 * length. */
size_t amzi_fill_line(amzi_solver *solver, amzi_rooms all, amz_move line[AMZ_MAX_SQUARES]);

/* Wins that can be proved by counting, without a search. */

amzi_verdict amzi_judge_by_counting(amzi_solver *solver, const amzi_problem *problem);

/* Bounds on the mover's lead, from the rooms that each side has to itself. */
amzi_bounds amzi_count_lead(amzi_solver *solver, amzi_field field);

/* Moves after which counting proves a win. */

enum {
    AMZI_MOST_THREATS = 2
};

/* For each threat of the opponent's, the squares that have no bearing on it. A move whose amazon
 * and arrow both land in one of these areas loses. */
typedef struct amzi_idle_areas {
    amzi_area areas[AMZI_MOST_THREATS];
    size_t count;
} amzi_idle_areas;

/* Returns a killer of this ply that wins at once, or 0. */
amzi_slot_move amzi_winning_killer(amzi_solver *solver, const amzi_problem *problem);

/* Looks among the next ply's killers, and if `thoroughly` among all the opponent's moves. */
amzi_idle_areas amzi_find_idle_areas(amzi_solver *solver, const amzi_problem *problem,
                                     bool thoroughly);

/* Guesses at the work of a proof. They steer the search, and prove nothing. */

enum {
    AMZI_GUESS_INPUTS = 2 * AMZI_ZONES + 6,
    AMZI_GUESS_UNITS = 16,
    AMZI_GUESS_OUTPUTS = 3 /* the log odds of a win, and the nodes of a win and of a loss */
};

/* A row for each input, and then for each output. */
AMZI_EXTERN const int16_t
    amzi_guess_weights[AMZI_GUESS_INPUTS + AMZI_GUESS_OUTPUTS][AMZI_GUESS_UNITS];

amzi_costs amzi_guess_costs(const amzi_analysis_kernels *kernel, const amzi_problem *problem);

/* For training. */
void amzi_list_guess_inputs(const amzi_analysis_kernels *kernel, const amzi_problem *problem,
                            int inputs[AMZI_GUESS_INPUTS]);

/* A position as a sum of regions. */

typedef struct amzi_split {
    amzi_problem contest; /* the regions with amazons of both sides; the rest is in its spares */
    amzi_area regions[AMZI_MAX_REGIONS];
    size_t count;
} amzi_split;

/* The result means nothing if the solver gives up. */
void amzi_split_problem(amzi_solver *solver, const amzi_problem *problem, amzi_split *split);

/* What the table knows of the least number of spares with which the mover wins a field. */
amzi_proof amzi_proof_of_field(const amzi_solver *solver, amzi_field field);

/* Settling a sum of contested regions by searching each alone. */

/* A region with one side to move in it. */
typedef struct amzi_part {
    amzi_field field;
    amzi_bounds lead;            /* of that side */
    amzi_slot_move winning_move; /* that shows `lead.low`, or 0 */
} amzi_part;

typedef struct amzi_parts {
    const amzi_analysis_kernels *kernel;
    amzi_part first[AMZI_MAX_REGIONS], second[AMZI_MAX_REGIONS]; /* as I move in each */
    size_t count;
    int spares;
} amzi_parts;

/* What to do next. With a verdict or without a part, there is nothing. */
typedef struct amzi_next_search {
    amzi_verdict verdict;
    amzi_part *part; /* to search; with a win, the one to move in */
    int spares;
} amzi_next_search;

void amzi_open_parts(const amzi_solver *solver, const amzi_split *split, amzi_parts *parts);

amzi_next_search amzi_plan_parts(amzi_parts *parts);

/* Takes the result of a search that amzi_plan_parts() asked for. */
void amzi_narrow_part(const amzi_next_search *search, const amzi_proof_node *result);

/* The symmetries of a field. Moves that they map to each other are equally good. */

typedef struct amzi_mirrors {
    amzi_box box;        /* around the open squares */
    unsigned symmetries; /* a bit for each that leaves the field as it is */
} amzi_mirrors;

amzi_mirrors amzi_mirrors_of(amzi_field field);

/* The least of the moves that are images of this one. */
amzi_slot_move amzi_least_image(const amzi_mirrors *mirrors, amzi_slot_move move);

/* The steps of the proof-number search, which threads.c takes too. */

/* In place of a move, this marks a child that stands for all the moves that have none yet. */
enum {
    AMZI_UNLISTED_MOVES = 0xFFFFFF
};

/* Gives each of those moves a child. */
void amzi_list_other_moves(amzi_solver *solver, amzi_proof_node *node, amzi_proof_node *unlisted,
                           const amzi_problem *problem);

typedef struct amzi_best_child {
    amzi_proof_node *child;
    uint64_t rival; /* the cheapest loss among the others */
} amzi_best_child;

/* Sets a node's costs from its children's, which may settle it. */
amzi_best_child amzi_update_costs(amzi_solver *solver, amzi_proof_node *node);

amzi_costs amzi_limits_of_child(const amzi_proof_node *node, const amzi_proof_node *child,
                                uint64_t rival, amzi_costs limits);

AMZI_INLINE bool amzi_reaches_limits(amzi_costs costs, amzi_costs limits)
{
    return costs.win >= limits.win || costs.loss >= limits.loss;
}

/* Both work until the node is settled, or one of its costs reaches its limit. */
void amzi_visit_node(amzi_solver *solver, amzi_proof_node *node, const amzi_problem *problem,
                     amzi_costs limits);
void amzi_search_children(amzi_solver *solver, amzi_proof_node *node, const amzi_problem *problem,
                          amzi_costs limits);

void amzi_store_verdict(amzi_solver *solver, const amzi_proof_node *node,
                        const amzi_problem *contest, uint64_t nodes);

/* Like amzi_solver_open(), for proofs by all the threads that the limits allow. */
bool amzi_solver_open_threaded(amzi_solver *solver, const amz_limits *limits);

/* Who wins. */

typedef struct amzi_answer {
    amzi_verdict verdict;        /* AMZI_UNPROVED if the solver gave up */
    amzi_slot_move winning_move; /* or 0 */
} amzi_answer;

/* Whether the mover wins. A win may come without its move. */
amzi_answer amzi_search_winner(amzi_solver *solver, const amzi_problem *problem);

/* Whether a move on the board wins, and which. */
amzi_answer amzi_search_board_moves(amzi_solver *solver, const amzi_problem *problem);

/* The lead, and the moves that win or keep it. */

/* Whether the mover wins with so many spares; AMZI_UNPROVED if the solver gives up. */
amzi_verdict amzi_prove_winner(amzi_solver *solver, amzi_field field, int spares);

/* Whether a move is proved to win with so many spares. */
bool amzi_move_wins(amzi_solver *solver, amzi_field field, int spares, amz_move move);

/* Returns a move that wins with so many spares, or AMZ_MOVE_NONE if none does or the solver gives
 * up. */
amz_move amzi_winning_move(amzi_solver *solver, amzi_field field, int spares);

/* Proved bounds on the mover's lead, which meet unless the solver gives up. */
amzi_bounds amzi_prove_lead(amzi_solver *solver, amzi_field field);

/* Returns the move that leaves the opponent the least lead, given the mover's exact lead, and sets
 * `spares` to the least with which it wins. Returns AMZ_MOVE_NONE if there is no move or the solver
 * gives up. */
amz_move amzi_best_move(amzi_solver *solver, amzi_field field, int lead, int *spares);

/* Keeps those of the moves that are proved to win, in their order. Returns how many. */
size_t amzi_keep_winning_moves(amzi_solver *solver, amzi_field field, amz_move *moves,
                               size_t count);

/* How long a solved game lasts, when the winner hurries and the loser holds out. */

enum {
    AMZI_UNKNOWN_DISTANCE = -1
};

/* The plies to the end of a field with this proved verdict, or AMZI_UNKNOWN_DISTANCE if the solver
 * gives up. */
int amzi_plies_to_end(amzi_solver *solver, amzi_field field, amzi_verdict verdict);

/* A move after which the game ends in the rest of those plies, and that also wins the problem with
 * its spares: `preferred` if it is one. Returns AMZ_MOVE_NONE if there is none or the solver gives
 * up. */
amz_move amzi_move_to_end(amzi_solver *solver, const amzi_problem *problem, int plies,
                          amz_move preferred);

#endif
