/* SPDX-License-Identifier: MIT */
#include "engine/chess/search.h"
#include "game/game.h"

#include <limits.h>
#include <string.h>

enum {
    ASPIRATION_DEPTH = 5, /* at least: before it, scores swing too much */
    ASPIRATION_MARGIN = 18,

    /* To size the table: the nodes roughly double with each ply. */
    CHESS_NODES_AT_DEPTH_0 = 512,
    DEEPEST_CHESS_ESTIMATE = 24,
    ENTRIES_PER_NODE = 2
};

typedef struct chess_level {
    unsigned depth;
    int noise; /* in hundredths of a pawn, either way */
} chess_level;

static const chess_level chess_levels[AMZ_MAX_LEVEL] = {
    {1, 900}, {1, 180}, {2, 165}, {2, 70}, {3, 35}, {4, 12}, {6, 6}, {8, 6}, {10, 4}, {UINT_MAX, 0},
};

static int estimate_chess_move(const amz_game *game, amz_move move)
{
    amzi_chess board = game->position.chess;
    amzi_chess_apply(&board, move, true);
    return -amzi_choose_chess_evaluator()(&board);
}

static bool prepare_chess(amzi_task *task, amzi_worker *first)
{
    amzi_limit_depth(task, chess_levels[task->level - 1].depth);
    amzi_limit_depth(task, AMZI_MAX_PLY - 1);
    uint64_t depth = amzi_min_u64(task->max_depth, DEEPEST_CHESS_ESTIMATE);
    uint64_t nodes =
        amzi_min_u64((uint64_t)CHESS_NODES_AT_DEPTH_0 << depth, first->budget.max_nodes);
    amzi_open_table(task, AMZI_CHESS_STATE_BYTES, ENTRIES_PER_NODE * nodes);

    /* The seed chooses the move that is tried first, and so breaks ties. */
    const amzi_chess *board = &task->game->position.chess;
    uint64_t seed = task->seed ^ board->state.hash;
    amz_move move = amzi_chess_random(board, &seed);
    amzi_set_line(&first->line, &move, 1, 0);
    return true;
}

static void set_chess_root(amzi_chess_search *search, const amz_game *game)
{
    amzi_chess_frame *root = search->frames;
    amzi_game_past_hashes(game, &search->past);
    root->board = game->position.chess;
    root->in_check = amzi_chess_in_check(&root->board);
    root->last_move = AMZI_NO_LAST_MOVE;
    root->reversible = (unsigned)search->past.length;
    root->excluded = AMZ_MOVE_NONE;
    for (size_t ply = 0; ply <= AMZI_MAX_PLY; ply++)
        search->frames[ply].killer = AMZ_MOVE_NONE;
}

static void begin_chess(amzi_worker *worker)
{
    const amzi_task *task = worker->task;
    amzi_chess_search *search = (amzi_chess_search *)worker->state;
    search->worker = worker;
    search->evaluate = amzi_choose_chess_evaluator();
    search->noise = chess_levels[task->level - 1].noise;
    search->table = task->table;
    search->age = task->age;
    if (!task->keeps_table || !worker->holds_chess)
        memset(&search->history, 0, sizeof search->history);
    worker->holds_chess = true;
    set_chess_root(search, task->game);
}

/* Aspiration windows: searches in a narrow window round the last score, and widens it until the
 * score falls inside. */
static void search_in_windows(amzi_chess_search *search, int depth, int score)
{
    int margin = depth >= ASPIRATION_DEPTH ? ASPIRATION_MARGIN : 2 * AMZ_SCORE_WIN;
    int alpha = score - margin, beta = score + margin;
    search->root_depth = depth;
    for (; !search->worker->budget.spent; margin *= 2) {
        alpha = amzi_max(alpha, -AMZ_SCORE_WIN);
        beta = amzi_min(beta, AMZ_SCORE_WIN);
        score = amzi_alpha_beta(search, 0, depth, alpha, beta, false);
        if (score <= alpha)
            alpha = score - margin;
        else if (score >= beta)
            beta = score + margin;
        else
            return;
    }
}

static void search_chess_root(amzi_worker *worker, int depth)
{
    amzi_line *line = &worker->line;
    int score_before = line->score;
    search_in_windows((amzi_chess_search *)worker->state, depth, score_before);
    /* That the moves tried so far all lose proves nothing about the rest. */
    if (worker->budget.spent && line->score < -AMZ_SCORE_DECIDED)
        line->score = amzi_min(score_before, -AMZ_SCORE_DECIDED);
}

const amzi_searcher amzi_chess_searcher = {estimate_chess_move, prepare_chess, begin_chess,
                                           search_chess_root};
