/* SPDX-License-Identifier: MIT */
/* Choosing an Amazons move: by exact filling or solving where that succeeds, and else by the tree.
 */
#include "analysis/solve.h"
#include "base/clock.h"
#include "search/amazons_tree.h"

enum {
    GLANCING_LEVELS = 5,
    FIRST_ROUND = 256,
    SOLVABLE_SQUARES = 28, /* with more in dispute, the solver seldom finishes in a move's time */
    MOST_SOLVER_NODES = 1 << 23
};

/* By level: how many random moves it glances at, and past GLANCING_LEVELS its nodes. */
static const uint32_t amazons_levels[AMZ_MAX_LEVEL - 1] = {2,   5,    12,    40,   150,
                                                           300, 2000, 12000, 80000};

static void glance_at_moves(amz_engine *engine, const amzi_amazons *start, uint32_t count)
{
    amzi_finding *found = &engine->found;
    uint64_t seed = engine->seed ^ start->hash;
    do {
        amzi_amazons board = *start;
        amz_move move = amzi_amazons_random(start, &seed);
        amzi_amazons_apply(&board, move);
        int score = -amzi_evaluate_amazons(amzi_analysis_kernel(), &board, board.side);
        score = amzi_clamp(score * 100 / AMZI_LOG_ODDS_UNIT, -AMZ_SCORE_DECIDED, AMZ_SCORE_DECIDED);
        if (found->length == 0 || score > found->score) {
            found->line[0] = move;
            found->length = 1;
            found->score = score;
        }
    } while (amzi_budget_spend(&engine->budget, 1) && --count > 0);
}

/* The solver gets a part of the time and nodes, and no more table than they can fill. */
static void open_solver(amz_engine *engine, amzi_search *search, unsigned thirds)
{
    amzi_budget budget = engine->budget;
    uint64_t nodes = engine->max_depth < 15 ? (uint64_t)FIRST_ROUND << engine->max_depth
                                            : (uint64_t)MOST_SOLVER_NODES;
    budget.max_nodes =
        budget.max_nodes / 3 * thirds < nodes ? budget.max_nodes / 3 * thirds : nodes;
    double bytes = 4.0 * (double)budget.max_nodes;
    if (budget.deadline != 0) {
        double now = amzi_now(), seconds = (budget.deadline - now) / 3 * thirds;
        budget.deadline = now + seconds;
        bytes = seconds * 2e7 < bytes ? seconds * 2e7 : bytes;
    }
    size_t size = bytes < 1 << 19 ? 1 << 19 : (size_t)bytes;
    amzi_search_open_in(search, budget, engine->memory,
                        size < engine->memory_size ? size : engine->memory_size);
}

/* Returns 1 if the mover is proved to win, -1 to lose, or else 0. Sets `move` if it has the best.
 */
static int solve_ending(amz_engine *engine, amzi_field field, amz_move *move)
{
    amzi_area their_reach = amzi_flood(field.theirs, field.empty);
    int disputed = amzi_size(amzi_and(amzi_flood(field.mine, field.empty), their_reach));
    if (disputed > SOLVABLE_SQUARES)
        return 0;
    amzi_search search;
    open_solver(engine, &search, disputed ? 1 : 2);
    int verdict = amzi_wins(&search, field) ? 1 : -1;
    verdict = amzi_gave_up(&search) ? 0 : verdict;

    /* Any winning move would do, but one that wastes squares looks like a blunder. */
    amz_move line[AMZ_MAX_SQUARES];
    amzi_field alone = amzi_alone(field.empty, field.mine);
    amzi_bounds filling = disputed ? (amzi_bounds){0, 1} : amzi_fill(&search, alone);
    if (filling.low == filling.high && amzi_fill_line(&search, alone, line) > 0) {
        amzi_cell_move cells = amzi_move(amzi_cell_of_square(amzi_from(line[0])),
                                         amzi_cell_of_square(amzi_to(line[0])),
                                         amzi_cell_of_square(amzi_extra(line[0])));
        if (verdict < 0 || (!amzi_wins(&search, amzi_swap_sides(amzi_after_move(field, cells))) &&
                            !amzi_gave_up(&search)))
            *move = line[0];
    }
    if (verdict > 0 && !*move) {
        amzi_cell_move cells = amzi_winning_move(&search, field);
        *move = cells ? amzi_move_of_cells(cells) : AMZ_MOVE_NONE;
        verdict = cells != 0;
    }
    engine->budget.nodes = search.budget.nodes;
    return verdict;
}

/* Each round doubles the nodes. A `proved` score, if not 0, stands in place of the tree's. */
static void search_tree(amz_engine *engine, const amzi_amazons *board, int proved)
{
    amzi_tree tree;
    amzi_plant_tree(&tree, engine, board);
    uint64_t start = engine->budget.nodes;
    for (unsigned round = 1; round < (proved ? 12 : 48); round++) {
        while (!engine->budget.spent && engine->budget.nodes - start < (uint64_t)FIRST_ROUND
                                                                           << (round - 1))
            amzi_grow_tree(&tree);
        amzi_read_tree(&tree, &engine->found);
        engine->found.score = proved ? proved : engine->found.score;
        if (engine->budget.spent || !amzi_complete_depth(engine, round))
            return;
    }
}

void amzi_think_amazons(amz_engine *engine, const amzi_amazons *board)
{
    unsigned level = engine->level;
    engine->holds_chess = false;
    glance_at_moves(engine, board, level <= GLANCING_LEVELS ? amazons_levels[level - 1] : 1);
    if (level <= GLANCING_LEVELS) {
        amzi_complete_depth(engine, 1);
        return;
    }
    if (level < AMZ_MAX_LEVEL)
        amzi_limit_nodes(engine, amazons_levels[level - 1]);

    amzi_field field = amzi_field_of(board, board->side);
    amz_move move = AMZ_MOVE_NONE;
    /* Each ply fills a square. */
    int proved = solve_ending(engine, field, &move) * (AMZ_SCORE_WIN - amzi_size(field.empty));
    if (move && proved) {
        engine->found.line[0] = move;
        engine->found.score = proved;
        amzi_complete_depth(engine, 1);
    } else {
        search_tree(engine, board, proved);
    }
}
