/* SPDX-License-Identifier: MIT */
/* One search as a task, and the workers that carry it out, each on a thread. They compute in
 * integers alone, so that a seed gives the same answer on every machine. */
#ifndef AMZI_ENGINE_WORKER_H
#define AMZI_ENGINE_WORKER_H

#include "base/budget.h"
#include "engine/root.h"

#include <amazons/move.h>

/* The transposition table, which all the workers of a search share without locks. */

/* What an entry's score is of the true one. These are bits. */
enum {
    AMZI_NO_BOUND = 0,
    AMZI_LOWER_BOUND = 1,
    AMZI_UPPER_BOUND = 2,
    AMZI_EXACT = AMZI_LOWER_BOUND | AMZI_UPPER_BOUND
};

typedef struct amzi_entry {
    uint32_t check; /* the half of the hash that the index leaves out */
    amz_move move;
    int16_t score;
    int16_t raw_eval; /* in chess, the evaluation before any correction */
    uint8_t depth, bound;
    uint8_t age; /* in chess, which search wrote it */
} amzi_entry;

/* The check is stored XORed with the other words, so an entry that two threads have mixed up fails
 * it (Hyatt and Mann's lockless hashing). */
typedef struct amzi_stored_entry {
    amzi_atomic check, move, scores, rest;
} amzi_stored_entry;

typedef struct amzi_table {
    amzi_stored_entry *entries;
    uint32_t count;
    uint32_t salt; /* keeps one level from profiting by what another has found */
} amzi_table;

/* The place of a position, which may hold another. */
AMZI_INLINE amzi_stored_entry *amzi_place_for(const amzi_table *table, uint64_t hash)
{
    return &table->entries[(hash >> 32) * table->count >> 32];
}

AMZI_INLINE uint32_t amzi_check_for(const amzi_table *table, uint64_t hash)
{
    return (uint32_t)hash + table->salt;
}

AMZI_INLINE amzi_entry amzi_load_entry(const amzi_table *table, uint64_t hash)
{
    const amzi_stored_entry *place = amzi_place_for(table, hash);
    uint32_t move = (uint32_t)AMZI_LOAD_RELAXED(&place->move);
    uint32_t scores = (uint32_t)AMZI_LOAD_RELAXED(&place->scores);
    uint32_t rest = (uint32_t)AMZI_LOAD_RELAXED(&place->rest);
    amzi_entry entry;
    entry.check = (uint32_t)AMZI_LOAD_RELAXED(&place->check) ^ move ^ scores ^ rest;
    entry.move = move;
    entry.score = (int16_t)scores;
    entry.raw_eval = (int16_t)(scores >> 16);
    entry.depth = (uint8_t)rest;
    entry.bound = (uint8_t)(rest >> 8);
    entry.age = (uint8_t)(rest >> 16);
    return entry;
}

AMZI_INLINE void amzi_store_entry(const amzi_table *table, uint64_t hash, const amzi_entry *entry)
{
    amzi_stored_entry *place = amzi_place_for(table, hash);
    uint32_t scores = (uint16_t)entry->score | (uint32_t)(uint16_t)entry->raw_eval << 16;
    uint32_t rest = entry->depth | (uint32_t)entry->bound << 8 | (uint32_t)entry->age << 16;
    AMZI_STORE_RELAXED(&place->check, (int)(entry->check ^ entry->move ^ scores ^ rest));
    AMZI_STORE_RELAXED(&place->move, (int)entry->move);
    AMZI_STORE_RELAXED(&place->scores, (int)scores);
    AMZI_STORE_RELAXED(&place->rest, (int)rest);
}

/* Whether a score with this bound shows on which side of `value` the true score lies. */
AMZI_INLINE bool amzi_bound_settles(unsigned bound, int score, int value)
{
    return bound & (score >= value ? AMZI_LOWER_BOUND : AMZI_UPPER_BOUND);
}

/* The task and its workers. */

enum {
    AMZI_LEAST_ENGINE_MEMORY = 1 << 20,
    AMZI_WORKER_STATE_BYTES = 730712 /* enough for a search of either game */
};

typedef struct amzi_task amzi_task;

typedef struct amzi_worker {
    const amzi_task *task;
    void *state;      /* each search lays it out anew */
    bool holds_chess; /* whether a search of chess used the state last */
    amzi_budget budget;
    amzi_root root;
    amzi_line line; /* the one that is being searched; without a list of moves, the answer */
    int depth;      /* the last that was completed */
} amzi_worker;

/* What differs between the games. */
typedef struct amzi_searcher {
    /* The evaluation after a move, for the side that makes it. */
    int (*estimate)(const amz_game *game, amz_move move);
    /* Gives the first worker an answer to start from. Returns whether a search must improve it, and
     * has then set the task's depth and table. */
    bool (*prepare)(amzi_task *task, amzi_worker *first);
    /* Lays out a worker's state. */
    void (*begin)(amzi_worker *worker);
    /* Searches the root's open moves. Each that is the best so far goes to the worker's line. */
    void (*search)(amzi_worker *worker, int depth);
} amzi_searcher;

/* It does not change once the workers have begun. */
struct amzi_task {
    const amzi_searcher *searcher;
    const amz_game *game;
    unsigned level;
    uint64_t seed;
    unsigned max_depth;

    void *memory; /* the first worker's state, and then the table */
    size_t memory_size;
    bool keeps_table;
    uint8_t age; /* counts the searches that have shared the table */
    amzi_table table;
    amzi_busy_set *busy; /* NULL with one thread */
};

AMZI_INLINE void amzi_limit_depth(amzi_task *task, unsigned depth)
{
    if (depth < task->max_depth)
        task->max_depth = depth;
}

/* Lays the table over the memory after the first `reserved` bytes. The number of entries decides
 * which positions collide, and so the move: `reserved` must be the same on every platform, and no
 * sizeof. `needed` is about the most entries that the search can fill. */
void amzi_open_table(amzi_task *task, size_t reserved, uint64_t needed);

/* Makes a line the best so far. */
AMZI_INLINE void amzi_set_best_line(amzi_worker *worker, const amz_move *moves, size_t length,
                                    int score)
{
    amzi_set_line(&worker->line, moves, length, score);
    worker->line.depth = worker->depth + 1;
}

/* The worker's answer, best first. */
AMZI_INLINE const amzi_line *amzi_lines_of(const amzi_worker *worker)
{
    return worker->root.moves ? worker->root.lines : &worker->line;
}

AMZI_INLINE size_t amzi_count_lines(const amzi_worker *worker)
{
    return worker->root.moves ? worker->root.line_count : 1;
}

/* One step of iterative deepening. Returns false if the budget ran out first. */
bool amzi_search_deeper(amzi_worker *worker);

/* Whether another depth could change the answer. */
bool amzi_may_go_deeper(const amzi_worker *worker);

#endif
