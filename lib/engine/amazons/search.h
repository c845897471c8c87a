/* SPDX-License-Identifier: MIT */
/*
 * Alpha-beta for Amazons: a principal variation search with a transposition table, killer moves,
 * reverse futility pruning and late move reductions. It tries only the moves of candidates.c, so
 * its wins are no proofs: those come from the solver.
 */
#ifndef AMZI_ENGINE_AMAZONS_SEARCH_H
#define AMZI_ENGINE_AMAZONS_SEARCH_H

#include "analysis/analysis.h"
#include "engine/amazons/eval.h"
#include "engine/worker.h"

#include <assert.h>
#include <stdlib.h>

/* The history heuristic: which slides have lately been best. The policy sees only one position, and
 * this adds what the search has learned in similar ones. */

enum {
    AMZI_SLIDE_HISTORY_BITS = 12,
    AMZI_SLIDE_HISTORY_LIMIT = 8192,
    AMZI_SLIDE_MALUS = 60 /* for a move that was tried and gave no cutoff */
};

/* Of one side. Several slides may share an entry. */
typedef struct amzi_slide_history {
    int16_t slides[1 << AMZI_SLIDE_HISTORY_BITS];
} amzi_slide_history;

/* A multiplicative hash of the origin and the destination. */
AMZI_INLINE size_t amzi_slide_index(amz_move move)
{
    return (uint16_t)(move * 40503U) >> (16 - AMZI_SLIDE_HISTORY_BITS);
}

/* Moves a value towards the limit, the more slowly the nearer it is. */
AMZI_INLINE void amzi_update_slide_history(amzi_slide_history *history, amz_move move, int bonus)
{
    int16_t *value = &history->slides[amzi_slide_index(move)];
    *value = (int16_t)(*value + bonus - *value * abs(bonus) / AMZI_SLIDE_HISTORY_LIMIT);
}

/* The best few of the moves that were offered, best first. */

enum {
    AMZI_MOST_CANDIDATES = 64
};

typedef struct amzi_ranked_move {
    amz_move move;
    int rank;  /* what the list is sorted by */
    int score; /* the evaluation after the move, once that is known */
} amzi_ranked_move;

typedef struct amzi_shortlist {
    size_t count, capacity;
    amzi_ranked_move entries[AMZI_MOST_CANDIDATES + 1]; /* one more, for what drops off the end */
} amzi_shortlist;

AMZI_INLINE void amzi_open_shortlist(amzi_shortlist *list, int capacity)
{
    list->count = 0;
    list->capacity = (size_t)amzi_min(capacity, AMZI_MOST_CANDIDATES);
}

/* One step of an insertion sort. */
AMZI_INLINE void amzi_offer(amzi_shortlist *list, amz_move move, int rank, int score)
{
    amzi_ranked_move offered = {move, rank, score};
    size_t place = list->count;
    for (; place > 0 && list->entries[place - 1].rank < rank; place--)
        list->entries[place] = list->entries[place - 1];
    list->entries[place] = offered;
    list->count += list->count < list->capacity;
}

/* The policy guesses the good moves of a position, for far less than evaluating them would cost:
 * one network ranks the slides, and another the arrows of the best. */

/* How many moves are wanted. */
typedef struct amzi_breadth {
    int slides, moves; /* at most */
    int spread;        /* the most that a move's rank may be below the first */
} amzi_breadth;

/* A move's rank is the logarithm of its chance against the first's, in AMZI_LOG_ODDS_UNIT. The
 * history are the mover's, who must have a move. */
typedef void (*amzi_policy)(const amzi_analysis_kernels *kernel, const amzi_amazons *board,
                            const amzi_slide_history *history, amzi_breadth breadth,
                            amzi_shortlist *best);

/* The version for this CPU. All give the same ranks. */
amzi_policy amzi_choose_policy(void);

/* The state of a search. The first worker's lies before the table. */

enum {
    AMZI_AMAZONS_PLIES = 40,
    AMZI_AMAZONS_KILLERS = 3,
    AMZI_NO_MOVE_LOSS = 1 << 20, /* the loss of a side with no move, beyond any evaluation */
    /* Where the table begins. Another value gives other moves where the memory is the limit. */
    AMZI_AMAZONS_STATE_BYTES = 40960
};

/* One ply of the line that is being searched. */
typedef struct amzi_amazons_frame {
    amzi_amazons board;
    int static_eval;
    amz_move killers[AMZI_AMAZONS_KILLERS]; /* the last moves that caused a cutoff at this ply */
    amz_move line[AMZI_AMAZONS_PLIES];      /* the principal variation from here */
    size_t line_length;
} amzi_amazons_frame;

typedef struct amzi_amazons_search {
    amzi_worker *worker;
    const amzi_analysis_kernels *kernel;
    amzi_amazons_evaluator evaluate;
    int swing;           /* what a ply often changes the evaluation by, at this stage of the game */
    amzi_policy suggest; /* NULL without the networks */
    amzi_slide_history history[2];
    amzi_table table;
    amzi_amazons_frame frames[AMZI_AMAZONS_PLIES + 1];
} amzi_amazons_search;

static_assert(sizeof(amzi_amazons_search) <= AMZI_AMAZONS_STATE_BYTES,
              "the state would overlap the table: raise AMZI_AMAZONS_STATE_BYTES");

/* Each evaluation counts as a node. */
AMZI_INLINE int amzi_evaluate_node(amzi_amazons_search *search, const amzi_amazons *board,
                                   unsigned mover)
{
    amzi_budget_spend(&search->worker->budget, 1);
    return search->evaluate(search->kernel, board, mover);
}

/*
 * Forward pruning. A position has too many moves to search, so the policy suggests a few, and the
 * evaluation ranks those. Without the networks the evaluation does both: it picks the best slides
 * before any arrow is shot, and then the best of their moves. The board is left as it was.
 */

/* Lists more moves the more depth is left, and most at the root. */
void amzi_pick_candidates(amzi_amazons_search *search, int ply, int depth, amzi_shortlist *best);

/* For the root of an analysis: its first open moves. */
void amzi_pick_listed_moves(amzi_amazons_search *search, amzi_shortlist *best);

/* For the last ply, where only the best move matters and any that reaches beta will do. */
void amzi_pick_last_move(amzi_amazons_search *search, int ply, int beta, amzi_shortlist *best);

/* Scores swing more as the board fills. */
int amzi_swing_of(const amzi_amazons *board);

/* Searches frames[0]. Each move that is the best so far goes to the worker's line. */
void amzi_search_amazons(amzi_amazons_search *search, int depth);

/* The engine's use of the solver, once few squares are in reach of both sides. Each call takes a
 * part of the worker's time, a part of its nodes up to `most_nodes`, and the task's memory. */

/* Gives the worker's line any proved score. Returns whether its move is settled too. */
bool amzi_solve_endgame(amzi_worker *worker, amzi_field field, uint64_t most_nodes);

/* Ranks the root's listed moves by what can be proved of them. Returns whether that settles all the
 * lines. */
bool amzi_solve_root_moves(amzi_worker *worker, amzi_field field, uint64_t most_nodes);

/* Choosing an Amazons move: by sampling at a low level, by the solver where it succeeds, or else by
 * a search. */

extern const amzi_searcher amzi_amazons_searcher;

#endif
