/* SPDX-License-Identifier: MIT */
/*
 * The root of a search: the moves to choose among, and the best lines so far.
 *
 * An analysis lists its moves. At each depth it finds the best of those that are still open, closes
 * it, and goes on until it has all its lines. A search for one move among all needs no list.
 */
#ifndef AMZI_ENGINE_ROOT_H
#define AMZI_ENGINE_ROOT_H

#include "base/compiler.h"

#include <amazons/engine.h>

#include <string.h>

enum {
    AMZI_MAX_LINE = 100
};

/* What the solver of Amazons has proved of a score. */
typedef enum amzi_certainty {
    AMZI_ESTIMATED,
    AMZI_WINNER_PROVED, /* the plies to the end are an upper bound */
    AMZI_LENGTH_PROVED
} amzi_certainty;

typedef struct amzi_line {
    amz_move moves[AMZI_MAX_LINE];
    size_t length;
    int score;
    amzi_certainty certainty;
    int depth; /* of the search that found it, which may not have been completed */
} amzi_line;

/* A proved score stays. */
AMZI_INLINE void amzi_set_line(amzi_line *line, const amz_move *moves, size_t length, int score)
{
    memcpy(line->moves, moves, length * sizeof *moves);
    line->length = length;
    if (line->certainty == AMZI_ESTIMATED)
        line->score = score;
}

enum {
    AMZI_UNKNOWN_LEAD = -1000 /* below any that is known */
};

typedef struct amzi_root_move {
    amz_move move;
    int estimate; /* the evaluation after it */
    int score;    /* the estimate, until a search or a proof replaces it */
    amzi_certainty certainty;
    int lead; /* after it, in Amazons; the moves with the greatest leads get theirs first */
} amzi_root_move;

/* A zeroed one has no list. */
typedef struct amzi_root {
    amzi_root_move *moves; /* best first; NULL without a list */
    size_t move_count;
    size_t closed; /* the moves before this have their line at the depth under way */

    size_t line_count;
    amzi_line *lines;  /* of the last depth that was completed, best first */
    amzi_line *drafts; /* of the closed moves */
} amzi_root;

/* Lists each of the moves once, for at most so many lines. Returns false without memory. */
bool amzi_open_root(amzi_root *root, const amz_move *moves, size_t count, size_t lines);

/* Returns false without memory. */
bool amzi_copy_root(amzi_root *copy, const amzi_root *root);

void amzi_close_root(amzi_root *root);

/* Sorts the moves by their leads and then their scores, and makes the best of them the lines. */
void amzi_rank_root(amzi_root *root);

/* The line from which the search of the open moves starts. */
amzi_line amzi_next_root_line(const amzi_root *root);

/* Takes the line of an open move. With the last one, the drafts become the lines. */
void amzi_close_root_move(amzi_root *root, const amzi_line *line);

/* Whether a search should try this move of the list. */
AMZI_INLINE bool amzi_is_open(const amzi_root *root, size_t index)
{
    return index >= root->closed && root->moves[index].certainty == AMZI_ESTIMATED;
}

/* Returns `move_count` if the move is not listed. */
size_t amzi_find_root_move(const amzi_root *root, amz_move move);

#endif
