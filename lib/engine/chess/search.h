/* SPDX-License-Identifier: MIT */
/* Alpha-beta for chess: a fail-soft principal variation search. Each technique in it has its usual
 * name, under which the Chess Programming Wiki explains it. */
#ifndef AMZI_ENGINE_CHESS_SEARCH_H
#define AMZI_ENGINE_CHESS_SEARCH_H

#include "base/random.h"
#include "chess/moves.h"
#include "engine/chess/eval.h"
#include "engine/worker.h"

#include <assert.h>
#include <stdlib.h>

/* What a search learns as it goes: which moves cause cutoffs, and how the evaluation errs. A timed
 * search goes on from the ones before it. */

enum {
    AMZI_PIECE_SPOTS = 16 * 64, /* the values of amzi_piece_to() */
    AMZI_CONTINUATION_ROWS = 1 << 17,
    AMZI_CORRECTION_KEYS = 3,
    AMZI_CORRECTIONS = 1 << 12,
    AMZI_HISTORY_LIMIT = 16384
};

typedef struct amzi_history {
    int16_t quiet[2][64][64]; /* butterfly history: by side, origin and destination */
    int16_t capture[AMZI_PIECE_SPOTS][AMZI_KINDS]; /* by amzi_piece_to() and the victim */
    int16_t continuation[AMZI_CONTINUATION_ROWS + AMZI_PIECE_SPOTS];
    int16_t correction[AMZI_CORRECTION_KEYS][2][AMZI_CORRECTIONS];
} amzi_history;

/* A move as the histories know it: the piece, and the spot that it goes to. */
AMZI_INLINE unsigned amzi_piece_to(unsigned piece, unsigned spot)
{
    return 64 * piece + spot;
}

/* Continuation history: a row, by amzi_piece_to(), for the moves that follow an earlier one. To
 * save memory the rows overlap, each at a place that a multiplicative hash gives. */
AMZI_INLINE int16_t *amzi_continuations(amzi_history *history, uint32_t earlier_piece_to)
{
    uint32_t hash = earlier_piece_to * 0x9E3779B1 >> 12;
    return &history->continuation[hash % AMZI_CONTINUATION_ROWS];
}

/* History gravity: moves a value towards the limit, the more slowly the nearer it is. */
AMZI_INLINE void amzi_update_history(int16_t *value, int bonus)
{
    *value = (int16_t)(*value + bonus - *value * abs(bonus) / AMZI_HISTORY_LIMIT);
}

/* The state of a search of chess. The first worker's lies before the table. */

enum {
    AMZI_MAX_PLY = AMZI_MAX_LINE - 4,
    AMZI_NO_SCORE = -AMZ_SCORE_WIN - 1,
    AMZI_NO_LAST_MOVE = 0,
    /* Where the table begins. Another value gives other moves where the memory is the limit. */
    AMZI_CHESS_STATE_BYTES = AMZI_WORKER_STATE_BYTES
};

/* One ply of the line that is being searched. */
typedef struct amzi_chess_frame {
    amzi_chess board;
    bool in_check;
    int static_eval;     /* corrected; AMZI_NO_SCORE in check */
    unsigned last_move;  /* its amzi_piece_to(); AMZI_NO_LAST_MOVE at the root and after a pass */
    unsigned reversible; /* how many positions before this one it could repeat */
    amz_move killer;     /* the last quiet move that caused a cutoff at this ply */
    amz_move excluded;   /* the move that a singular search leaves out */
    size_t move_count, line_length;
    amz_move moves[AMZI_CHESS_MAX_MOVES];
    amz_move line[AMZI_MAX_PLY];              /* the principal variation from here */
    int32_t priorities[AMZI_CHESS_MAX_MOVES]; /* of the moves: the highest is tried first */
} amzi_chess_frame;

typedef struct amzi_chess_search {
    amzi_worker *worker;
    amzi_chess_evaluator evaluate;
    int noise; /* how far a low level misjudges a position */
    int root_depth;
    amzi_past_hashes past; /* the positions before the root */
    amzi_table table;
    amzi_history history;
    uint8_t age;
    amzi_chess_frame frames[AMZI_MAX_PLY + 1];
} amzi_chess_search;

static_assert(sizeof(amzi_chess_search) <= AMZI_CHESS_STATE_BYTES,
              "the state would overlap the table: raise AMZI_WORKER_STATE_BYTES");
static_assert((int)AMZI_CHESS_STATE_BYTES < (int)AMZI_LEAST_ENGINE_MEMORY,
              "the smallest engine must have room for a table");

/* What the main search and the quiescence search do alike in each position. */

/* One call of either search. */
typedef struct amzi_chess_node {
    amzi_chess_frame *frame;
    int ply, depth, alpha, beta;
    int best_score;
    amz_move best_move; /* the last to raise alpha */
    bool is_pv;         /* the window is open, so the line may be the principal variation */
    amzi_entry entry;   /* a copy from the table; AMZI_NO_BOUND if that had nothing */

    /* For the main search alone. */
    bool expects_cutoff; /* a cut node: some move should reach beta */
    bool improving;      /* the static evaluation is above that of two plies ago */
    bool exhaustive;     /* against a bare King nothing is pruned, so that the mate is shortest */
    bool late_moves_dropped;
    uint64_t checking_spots[AMZI_KINDS]; /* by kind: where a man of the mover gives check */
    uint64_t discoverers;                /* the men whose moves may discover one */
} amzi_chess_node;

AMZI_INLINE bool amzi_is_mate_score(int score)
{
    return abs(score) > AMZ_SCORE_DECIDED;
}

/* Begins a node, and counts it. Returns false if `best_score` is already its score: for a draw, by
 * mate distance pruning, from the table, or for want of budget. */
bool amzi_enter_node(amzi_chess_search *search, amzi_chess_node *node, int ply, int depth,
                     int alpha, int beta);

/* Sets the frame's static evaluation. Returns the best estimate of the score: that, or the table's
 * score where it is better informed. */
int amzi_estimate_node(amzi_chess_search *search, amzi_chess_node *node);

/* These set up the frame after `frame`. */
void amzi_make_move(amzi_chess_search *search, amzi_chess_frame *frame, amz_move move);
void amzi_make_null_move(amzi_chess_frame *frame);

/* Takes the score of a move that was searched, for the best score, alpha and the line. */
AMZI_INLINE void amzi_take_score(amzi_chess_node *node, amz_move move, int score)
{
    node->best_score = amzi_max(node->best_score, score);
    if (score <= node->alpha)
        return;
    node->alpha = score;
    node->best_move = move;
    if (node->is_pv) {
        amzi_chess_frame *frame = node->frame;
        const amzi_chess_frame *next = frame + 1;
        frame->line[0] = move;
        memcpy(frame->line + 1, next->line, next->line_length * sizeof move);
        frame->line_length = next->line_length + 1;
    }
}

/* Checkmate or stalemate. */
AMZI_INLINE int amzi_score_without_moves(const amzi_chess_node *node)
{
    return node->frame->in_check ? node->ply - AMZ_SCORE_WIN : 0;
}

/* Writes a finished node to the table. */
void amzi_store_node(amzi_chess_search *search, const amzi_chess_node *node, unsigned bound);

/* Teaches the correction history how far a finished node's score is from its static evaluation. */
void amzi_learn_correction(amzi_chess_search *search, const amzi_chess_node *node, unsigned bound);

/* Static exchange evaluation: what a series of captures on one spot wins. */

/* Whether the captures that a move invites on its destination leave the mover at least `gain`. */
bool amzi_exchange_gains(const amzi_chess *board, amz_move move, int gain);

/* Whether a move is a capture or a promotion to a Queen. All others are quiet. */
AMZI_INLINE bool amzi_is_tactical(const amzi_chess *board, amz_move move)
{
    amz_move spots = amzi_spots_of(move);
    unsigned victim_spot = amzi_victim_spot(board, amzi_from(spots), amzi_to(spots));
    return board->pieces[victim_spot] != AMZ_EMPTY || amzi_extra(move) == AMZI_QUEEN;
}

/* Move ordering: the table's move, sound captures, the killer, the quiet moves by their history,
 * and last the captures that lose material. */

/* A quiet move's priority is its history, which is far smaller than any of these. A capture's is
 * near its class, by its victim and its history. */
enum {
    AMZI_TABLE_MOVE_PRIORITY = 4 << 20,
    AMZI_GOOD_CAPTURE_PRIORITY = 2 << 20,
    AMZI_KILLER_PRIORITY = 1 << 20,
    AMZI_BAD_CAPTURE_PRIORITY = -(1 << 20)
};

AMZI_INLINE bool amzi_is_tactical_priority(int32_t priority)
{
    return priority > AMZI_KILLER_PRIORITY || priority < AMZI_BAD_CAPTURE_PRIORITY / 2;
}

/* Lists a frame's moves, or only the tactical ones, with their priorities. Returns whether there is
 * any legal move. */
bool amzi_order_moves(amzi_chess_search *search, int ply, amz_move table_move, bool tactical_only);

/* Brings the best of the moves from `index` on to that place, and returns it. */
amz_move amzi_next_move(amzi_chess_frame *frame, size_t index);

/* Credits the move at `best` with a cutoff, and blames those tried before it. */
void amzi_learn_cutoff(amzi_chess_search *search, int ply, size_t best, int depth);

/* Which moves of the main search are skipped, or searched less deeply. An index is a move's place
 * in the frame's list. */

/* Call this before the others, which never prune a check. */
void amzi_find_checking_spots(amzi_chess_node *node);

/* Late move pruning: near the leaves, only the first few quiet moves are tried. Once so many have
 * been, this takes the others off the list. */
void amzi_drop_late_moves(amzi_chess_node *node, size_t index);

bool amzi_prunes_move(const amzi_chess_node *node, size_t index, bool is_tactical);

/* In plies. */
int amzi_late_move_reduction(const amzi_chess_node *node, size_t index, bool is_tactical);

/* Returns the score of frames[ply], exact if it is between alpha and beta. It means nothing once
 * the budget is spent. At the root, each move that raises alpha goes to the worker's line. */
int amzi_alpha_beta(amzi_chess_search *search, int ply, int depth, int alpha, int beta,
                    bool expects_cutoff);

/* Choosing a chess move: the levels, and aspiration windows. */

extern const amzi_searcher amzi_chess_searcher;

#endif
