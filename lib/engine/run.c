/* SPDX-License-Identifier: MIT */
/* Running a search: amz_engine_search() and amz_engine_analyze(), and a move's share of a clock. */
#include "engine/amazons/search.h"
#include "engine/chess/search.h"
#include "engine/engine.h"
#include "game/game.h"
#include "notation/notation.h"

#include <amazons/play.h>

#include <float.h>
#include <stdlib.h>

/* The moves that a clock is shared among, unless fewer are left until it is filled. */
enum {
    CHESS_HORIZON = 22,
    AMAZONS_HORIZON = 14
};

static const double increment_spent = 0.8;   /* the part of the increment in a move's share */
static const double most_of_clock = 0.7;     /* the part of the clock that one move may take */
static const double chess_soft_shares = 0.7; /* the limits of a chess move, in shares */
static const double chess_hard_shares = 3;

/* Both are in seconds. */
typedef struct time_allowance {
    double soft; /* no depth is begun after it */
    double hard; /* the search ends there */
} time_allowance;

/* `move_time` is a fixed time that takes the place of the share, or 0. */
static time_allowance share_clock(amzi_game_clock clock, double move_time, const amz_game *game)
{
    unsigned moves = amzi_is_chess(&game->position) ? CHESS_HORIZON : AMAZONS_HORIZON;
    if (clock.moves_to_go > 0 && clock.moves_to_go < moves)
        moves = clock.moves_to_go;
    double share = clock.seconds / moves + increment_spent * clock.increment;

    time_allowance allowance = {share, share};
    if (move_time > 0) {
        allowance.soft = allowance.hard = move_time;
    } else if (amzi_is_chess(&game->position)) {
        /* An unfinished depth helps in Amazons, but seldom in chess. */
        bool is_forced = amz_game_count_moves(game) == 1;
        allowance.soft = is_forced ? 0 : chess_soft_shares * share;
        allowance.hard = chess_hard_shares * share;
    }
    if (allowance.hard > most_of_clock * clock.seconds)
        allowance.hard = most_of_clock * clock.seconds;
    return allowance;
}

enum {
    USUAL_SECONDS = 1
};

/* Starts the first worker's budget. Returns the time after which no depth is begun. */
static double start_budget(amz_engine *engine, const amz_game *game, const amz_limits *limits)
{
    amzi_budget *budget = &engine->first.budget;
    double now = amzi_now();
    *budget = amzi_budget_start(limits);
    if (!limits)
        budget->deadline = now + (double)USUAL_SECONDS;
    amzi_game_clock clock = amzi_clock_limit(limits);
    if (clock.seconds == 0)
        return DBL_MAX;
    double move_time = budget->deadline != 0 ? budget->deadline - now : 0;
    time_allowance allowance = share_clock(clock, move_time, game);
    budget->deadline = now + allowance.hard;
    return now + allowance.soft;
}

static amzi_task make_task(const amz_engine *engine, const amz_game *game, const amz_limits *limits)
{
    amzi_task task;
    memset(&task, 0, sizeof task);
    task.searcher = amzi_is_chess(&game->position) ? &amzi_chess_searcher : &amzi_amazons_searcher;
    task.game = game;
    task.level = engine->level;
    task.seed = engine->seed;
    task.max_depth = amzi_depth_limit(limits);
    task.memory = engine->memory;
    task.memory_size = engine->memory_size;
    bool is_timed = engine->first.budget.deadline != 0;
    task.keeps_table = engine->table_use == AMZ_TABLE_KEEP ||
                       (engine->table_use == AMZ_TABLE_KEEP_IF_TIMED && is_timed);
    task.age = task.keeps_table ? (uint8_t)(engine->age + 1) : 1;
    return task;
}

/* However short the search, this gives each line a move and a score. */
static void estimate_root_moves(amzi_worker *worker)
{
    const amzi_task *task = worker->task;
    amzi_root *root = &worker->root;
    for (size_t i = 0; i < root->move_count; i++) {
        amzi_root_move *entry = &root->moves[i];
        entry->score = entry->estimate = task->searcher->estimate(task->game, entry->move);
    }
    worker->budget.nodes += root->move_count;
    amzi_rank_root(root);
}

/* Returns whether the caller wants more. */
static bool report_depth(const amz_engine *engine)
{
    return !engine->progress || engine->progress(engine->context, engine);
}

/* Iterative deepening. */
static void deepen(amz_engine *engine, amzi_task *task, double soft_deadline)
{
    amzi_worker *first = &engine->first;
    if (engine->pool)
        engine->pool->start(engine->pool, task, first);
    task->searcher->begin(first);
    while (amzi_search_deeper(first) && report_depth(engine))
        if (!amzi_may_go_deeper(first) || amzi_now() >= soft_deadline)
            break;
    if (engine->pool)
        engine->pool->finish(engine->pool, first);
}

/* Takes over the root. */
static void run_search(amz_engine *engine, const amz_game *game, amzi_root root,
                       const amz_limits *limits)
{
    amzi_worker *first = &engine->first;
    double soft_deadline = start_budget(engine, game, limits);
    amzi_task task = make_task(engine, game, limits);
    engine->age = task.age;
    amzi_close_root(&first->root);
    first->root = root;
    first->task = &task;
    first->depth = 0;
    memset(&first->line, 0, sizeof first->line);
    if (root.moves)
        estimate_root_moves(first);

    if (task.searcher->prepare(&task, first)) {
        deepen(engine, &task, soft_deadline);
    } else {
        first->depth = 1;
        report_depth(engine);
    }
    first->task = NULL;
}

static bool may_search(const amz_engine *engine, const amz_game *game, amz_error *error)
{
    if (!engine || !game) {
        amzi_fail_null(error, engine ? "game" : "engine");
        return false;
    }
    return amzi_game_check_ongoing(game, error) == AMZ_OK;
}

amz_move amz_engine_search(amz_engine *engine, const amz_game *game, amz_limits *limits,
                           amz_error *error)
{
    if (!may_search(engine, game, error))
        return AMZ_MOVE_NONE;
    amzi_root without_list;
    memset(&without_list, 0, sizeof without_list);
    run_search(engine, game, without_list, limits);
    return engine->first.line.moves[0];
}

static amz_status list_given_moves(amzi_root *root, const amz_game *game, const amz_move *moves,
                                   size_t count, size_t lines, amz_error *error)
{
    if (count == 0)
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                         "there is no move to choose among");
    for (size_t i = 0; i < count; i++)
        if (!amz_game_is_legal(game, moves[i]))
            return amzi_explain_move(&game->position, moves[i], error);
    return amzi_open_root(root, moves, count, lines) ? AMZ_OK : amzi_fail_memory(error);
}

static amz_status list_legal_moves(amzi_root *root, const amz_game *game, size_t lines,
                                   amz_error *error)
{
    size_t count = amz_game_count_moves(game);
    amz_move *moves = (amz_move *)malloc(count * sizeof *moves);
    if (!moves)
        return amzi_fail_memory(error);
    amz_game_legal_moves(game, moves, count);
    amz_status status = list_given_moves(root, game, moves, count, lines, error);
    free(moves);
    return status;
}

size_t amz_engine_analyze(amz_engine *engine, const amz_game *game, size_t lines,
                          const amz_move *moves, size_t move_count, amz_limits *limits,
                          amz_error *error)
{
    if (!may_search(engine, game, error))
        return 0;
    amzi_root root;
    memset(&root, 0, sizeof root);
    amz_status status = AMZ_OK;
    if (lines == 0)
        status = amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                           "the number of lines must be at least 1");
    else if (moves)
        status = list_given_moves(&root, game, moves, move_count, lines, error);
    else if (lines > 1)
        status = list_legal_moves(&root, game, lines, error);
    if (status != AMZ_OK)
        return 0;
    run_search(engine, game, root, limits);
    return amzi_count_lines(&engine->first);
}
