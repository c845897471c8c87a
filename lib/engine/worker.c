/* SPDX-License-Identifier: MIT */
#include "engine/worker.h"

#include <stdlib.h>

void amzi_open_table(amzi_task *task, size_t reserved, uint64_t needed)
{
    task->table =
        amzi_table_over((char *)task->memory + reserved, task->memory_size - reserved, task->level);
    if (!task->keeps_table)
        amzi_clear_table(&task->table, needed);
}

/* Several lines are of use only if all have the same depth. One line gains from a part of one. */
static void search_listed_moves(amzi_worker *worker, int depth)
{
    amzi_root *root = &worker->root;
    for (size_t i = 0; i < root->line_count && !worker->budget.spent; i++) {
        worker->line = amzi_next_root_line(root);
        if (worker->line.certainty == AMZI_ESTIMATED)
            worker->task->searcher->search(worker, depth);
        if (!worker->budget.spent || root->line_count == 1)
            amzi_close_root_move(root, &worker->line);
    }
}

bool amzi_search_deeper(amzi_worker *worker)
{
    if (worker->root.moves)
        search_listed_moves(worker, worker->depth + 1);
    else
        worker->task->searcher->search(worker, worker->depth + 1);
    if (worker->budget.spent)
        return false;
    worker->depth++;
    return true;
}

/* Well past the length of a mate, pruning no longer hides a shorter one. */
static bool is_settled(const amzi_line *line, int depth)
{
    int plies_to_mate = abs(amz_score_plies(line->score));
    return line->certainty == AMZI_ESTIMATED && plies_to_mate > 0 && depth >= 2 * plies_to_mate;
}

bool amzi_may_go_deeper(const amzi_worker *worker)
{
    if ((unsigned)worker->depth >= worker->task->max_depth)
        return false;
    const amzi_line *lines = amzi_lines_of(worker);
    for (size_t i = 0; i < amzi_count_lines(worker); i++)
        if (!is_settled(&lines[i], worker->depth))
            return true;
    return false;
}
