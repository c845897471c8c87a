/* SPDX-License-Identifier: MIT */
/* Laying out the table, and one worker's iterative deepening. */
#include "engine/worker.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    ENTRY_BYTES = 16
};

static_assert(sizeof(amzi_stored_entry) == ENTRY_BYTES,
              "the size of the table, and so each move, must be the same on every platform");

void amzi_open_table(amzi_task *task, size_t reserved, uint64_t needed)
{
    amzi_table *table = &task->table;
    table->entries = (amzi_stored_entry *)(void *)((char *)task->memory + reserved);
    table->count = (uint32_t)amzi_min_u64((task->memory_size - reserved) / ENTRY_BYTES, UINT32_MAX);
    table->salt = task->level;
    if (task->keeps_table) /* whatever else the memory holds just fails an entry's check */
        return;
    /* Clearing takes time, so the table is no larger than the search can fill. */
    if (needed < table->count)
        table->count = (uint32_t)needed + 1;
    memset((void *)table->entries, 0, table->count * sizeof *table->entries);
}

/* Several lines can be compared only at the same depth, so an unfinished depth counts only if there
 * is just one line. */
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
