/* SPDX-License-Identifier: MIT */
/* What stands behind an amz_engine: its settings, its memory and its workers. */
#ifndef AMZI_ENGINE_ENGINE_H
#define AMZI_ENGINE_ENGINE_H

#include "base/system.h"
#include "engine/worker.h"

#include <amazons/engine.h>
#include <amazons/game.h>

/* The workers beyond the first. They search the same root on threads of their own, and help by
 * filling the table: in chess by that alone (Lazy SMP). */

typedef struct amzi_helper {
    amzi_worker worker;
    amzi_thread *thread;    /* NULL if it is not at work */
    amzi_atomic kilo_nodes; /* as of its last depth, for reports */
} amzi_helper;

/* It is used through its pointers, so that a bundle that sets no threads needs none. */
typedef struct amzi_thread_pool amzi_thread_pool;
struct amzi_thread_pool {
    /* Starts the helpers, and shares the first worker's nodes with them. */
    void (*start)(amzi_thread_pool *pool, amzi_task *task, amzi_worker *first);
    /* Stops them, and gives the first worker their nodes and any better answer. */
    void (*finish)(amzi_thread_pool *pool, amzi_worker *first);

    amzi_atomic stopped;
    amzi_busy_set busy;
    size_t count;
    amzi_helper *helpers;
};

/* Returns one block for free(), or NULL without memory. */
amzi_thread_pool *amzi_new_thread_pool(size_t helpers);

/* Roughly the nodes of the helpers that are at work. */
uint64_t amzi_nodes_of_pool(const amzi_thread_pool *pool);

struct amz_engine {
    unsigned level;
    uint64_t seed;
    amz_table_use table_use;
    amz_progress_callback progress;
    void *context;

    void *memory;
    size_t memory_size;
    uint8_t age;            /* of the last task */
    amzi_worker first;      /* it runs on the caller's thread, and holds the answer */
    amzi_thread_pool *pool; /* NULL with one thread */
};

/* Sets the table's use, and returns the old one. A table that is to be kept starts empty, so that
 * the engine's past changes nothing. */
amz_table_use amzi_engine_restart_table(amz_engine *engine, amz_table_use use);

#endif
