/* SPDX-License-Identifier: MIT */
#include "engine/root.h"

#include <stdlib.h>

static bool allocate_root(amzi_root *root, size_t moves, size_t lines)
{
    memset(root, 0, sizeof *root);
    root->moves = (amzi_root_move *)calloc(moves, sizeof *root->moves);
    root->lines = (amzi_line *)calloc(2 * lines, sizeof *root->lines);
    if (!root->moves || !root->lines) {
        amzi_close_root(root);
        return false;
    }
    root->drafts = root->lines + lines;
    root->move_count = moves;
    root->line_count = lines;
    return true;
}

/* No two moves tie, so every qsort() gives the same order. */
static int by_falling_rank(const void *left, const void *right)
{
    const amzi_root_move *a = (const amzi_root_move *)left, *b = (const amzi_root_move *)right;
    if (a->lead != b->lead)
        return b->lead - a->lead;
    if (a->score != b->score)
        return b->score - a->score;
    if (a->estimate != b->estimate)
        return b->estimate - a->estimate;
    return (a->move > b->move) - (a->move < b->move);
}

static void drop_repeated_moves(amzi_root *root)
{
    qsort(root->moves, root->move_count, sizeof *root->moves, by_falling_rank);
    size_t kept = 1;
    for (size_t i = 1; i < root->move_count; i++)
        if (root->moves[i].move != root->moves[kept - 1].move)
            root->moves[kept++] = root->moves[i];
    root->move_count = kept;
    if (root->line_count > kept)
        root->line_count = kept;
}

bool amzi_open_root(amzi_root *root, const amz_move *moves, size_t count, size_t lines)
{
    if (!allocate_root(root, count, lines < count ? lines : count))
        return false;
    for (size_t i = 0; i < count; i++) {
        root->moves[i].move = moves[i];
        root->moves[i].lead = AMZI_UNKNOWN_LEAD;
    }
    drop_repeated_moves(root);
    return true;
}

bool amzi_copy_root(amzi_root *copy, const amzi_root *root)
{
    if (!allocate_root(copy, root->move_count, root->line_count))
        return false;
    memcpy(copy->moves, root->moves, root->move_count * sizeof *root->moves);
    memcpy(copy->lines, root->lines, root->line_count * sizeof *root->lines);
    return true;
}

void amzi_close_root(amzi_root *root)
{
    free(root->moves);
    free(root->lines);
    memset(root, 0, sizeof *root);
}

static amzi_line line_of_one_move(const amzi_root_move *entry)
{
    amzi_line line = {{entry->move}, 1, entry->score, entry->certainty, 0};
    return line;
}

void amzi_rank_root(amzi_root *root)
{
    qsort(root->moves, root->move_count, sizeof *root->moves, by_falling_rank);
    for (size_t i = 0; i < root->line_count; i++)
        root->lines[i] = line_of_one_move(&root->moves[i]);
}

amzi_line amzi_next_root_line(const amzi_root *root)
{
    const amzi_root_move *next = &root->moves[root->closed];
    const amzi_line *last = &root->lines[root->closed];
    return last->moves[0] == next->move ? *last : line_of_one_move(next);
}

size_t amzi_find_root_move(const amzi_root *root, amz_move move)
{
    size_t index = 0;
    while (index < root->move_count && root->moves[index].move != move)
        index++;
    return index;
}

/* One step of an insertion sort: a later line may turn out better than an earlier one. */
void amzi_close_root_move(amzi_root *root, const amzi_line *line)
{
    size_t place = root->closed;
    for (; place > 0 && root->drafts[place - 1].score < line->score; place--)
        root->drafts[place] = root->drafts[place - 1];
    root->drafts[place] = *line;

    size_t index = amzi_find_root_move(root, line->moves[0]);
    amzi_root_move entry = root->moves[index];
    entry.score = line->score;
    memmove(root->moves + place + 1, root->moves + place, (index - place) * sizeof entry);
    root->moves[place] = entry;

    root->closed++;
    if (root->closed == root->line_count) {
        memcpy(root->lines, root->drafts, root->line_count * sizeof *root->lines);
        root->closed = 0;
    }
}
