/* SPDX-License-Identifier: MIT */
#include "amazons/moves.h"
#include "engine/amazons/search.h"
#include "game/game.h"

#include <limits.h>

enum {
    DEPTH_WHEN_LOST = 4,
    NODES_PER_ENTRY = 4, /* most nodes only pick candidates, and store nothing in the table */
    NODES_AT_DEPTH_0 = 500,
    DEEPEST_ESTIMATE = 16
};

typedef struct amazons_level {
    unsigned samples; /* the random moves that it compares first */
    unsigned depth;   /* 0 if the best of those is its answer */
} amazons_level;

static const amazons_level amazons_levels[AMZ_MAX_LEVEL] = {
    {2, 0}, {4, 0}, {8, 0}, {21, 0}, {48, 0}, {150, 0}, {1, 1}, {1, 2}, {1, 3}, {1, UINT_MAX},
};

/* Roughly the nodes that the limit on depth stands for: four times as many with each ply. */
static uint64_t nodes_for_depth(const amzi_task *task)
{
    return (uint64_t)NODES_AT_DEPTH_0 << 2 * amzi_min_u64(task->max_depth, DEEPEST_ESTIMATE);
}

static int estimate_amazons_move(const amz_game *game, amz_move move)
{
    amzi_amazons board = game->position.amazons;
    amzi_amazons_apply(&board, move);
    amzi_amazons_evaluator evaluate = amzi_choose_amazons_evaluator(&board);
    return -amzi_public_score(evaluate(amzi_analysis_kernel(), &board, board.side));
}

/* Gives the worker's line the best of some random moves, and at least one. */
static void sample_moves(amzi_worker *worker, unsigned samples)
{
    const amz_game *game = worker->task->game;
    uint64_t seed = worker->task->seed ^ game->position.amazons.hash;
    for (unsigned i = 0; i < samples; i++) {
        amz_move move = amzi_amazons_random(&game->position.amazons, &seed);
        int score = estimate_amazons_move(game, move);
        if (i == 0 || score > worker->line.score)
            amzi_set_line(&worker->line, &move, 1, score);
        if (!amzi_budget_spend(&worker->budget, 1))
            return;
    }
}

static bool prepare_amazons(amzi_task *task, amzi_worker *first)
{
    const amazons_level *level = &amazons_levels[task->level - 1];
    bool is_listed = first->root.moves != NULL;
    first->holds_chess = false;
    if (!is_listed)
        sample_moves(first, level->samples);
    if (level->depth == 0)
        return false;
    amzi_limit_depth(task, level->depth);

    const amzi_amazons *board = &task->game->position.amazons;
    amzi_field field = amzi_field_of(board, board->side);
    uint64_t nodes = nodes_for_depth(task);
    bool is_solved = is_listed ? amzi_solve_root_moves(first, field, nodes)
                               : amzi_solve_endgame(first, field, nodes);
    if (is_solved)
        return false;

    nodes = amzi_min_u64(first->budget.max_nodes, nodes);
    amzi_open_table(task, AMZI_AMAZONS_STATE_BYTES, nodes / NODES_PER_ENTRY);
    amzi_limit_depth(task, (unsigned)amzi_min(amzi_size(field.empty), AMZI_AMAZONS_PLIES));
    if (first->line.certainty !=
        AMZI_ESTIMATED) /* it is lost, and any move that holds out will do */
        amzi_limit_depth(task, DEPTH_WHEN_LOST);
    return true;
}

static void begin_amazons(amzi_worker *worker)
{
    amzi_amazons_search *search = (amzi_amazons_search *)worker->state;
    const amzi_amazons *board = &worker->task->game->position.amazons;
    memset(search, 0, sizeof *search);
    search->worker = worker;
    search->kernel = amzi_analysis_kernel();
    search->evaluate = amzi_choose_amazons_evaluator(board);
    search->swing = amzi_swing_of(board);
    if (AMZI_WITH_NETWORKS && amzi_suits_networks(board))
        search->suggest = amzi_choose_policy();
    search->table = worker->task->table;
    search->frames[0].board = *board;
    worker->holds_chess = false;
}

static void search_amazons_root(amzi_worker *worker, int depth)
{
    amzi_search_amazons((amzi_amazons_search *)worker->state, depth);
}

const amzi_searcher amzi_amazons_searcher = {estimate_amazons_move, prepare_amazons, begin_amazons,
                                             search_amazons_root};
