/* SPDX-License-Identifier: MIT */
/* The best few of the moves that were offered, best first. */
#ifndef AMZI_ENGINE_AMAZONS_SHORTLIST_H
#define AMZI_ENGINE_AMAZONS_SHORTLIST_H

#include "base/types.h"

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

#endif
