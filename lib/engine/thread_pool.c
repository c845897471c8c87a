/* SPDX-License-Identifier: MIT */
#include "engine/engine.h"

#include <stdlib.h>

enum {
    KILO = 1000
};

static void help_search(void *context)
{
    amzi_helper *helper = (amzi_helper *)context;
    amzi_worker *worker = &helper->worker;
    worker->task->searcher->begin(worker);
    while (amzi_search_deeper(worker) && amzi_may_go_deeper(worker))
        AMZI_STORE(&helper->kilo_nodes, (int)amzi_min_u64(worker->budget.nodes / KILO, INT32_MAX));
}

static void start_helper(amzi_thread_pool *pool, amzi_helper *helper, const amzi_worker *first,
                         uint64_t nodes)
{
    amzi_worker *worker = &helper->worker;
    worker->task = first->task;
    worker->budget = amzi_budget_start(NULL);
    worker->budget.stopped = &pool->stopped;
    worker->budget.max_nodes = nodes;
    worker->budget.deadline = first->budget.deadline;
    worker->line = first->line;
    worker->depth = 0;
    if (first->root.moves && !amzi_copy_root(&worker->root, &first->root))
        return;
    helper->thread = amzi_start_thread(help_search, helper);
}

static void start_pool(amzi_thread_pool *pool, amzi_task *task, amzi_worker *first)
{
    amzi_budget *budget = &first->budget;
    uint64_t left = budget->max_nodes - amzi_min_u64(budget->nodes, budget->max_nodes);
    uint64_t share = left / (pool->count + 1);
    task->busy = &pool->busy;
    AMZI_STORE(&pool->stopped, 0);
    for (size_t i = 0; i < pool->count; i++) {
        start_helper(pool, &pool->helpers[i], first, share);
        if (pool->helpers[i].thread)
            budget->max_nodes -= share;
    }
}

static bool has_better_line(const amzi_worker *helper, const amzi_worker *first)
{
    if (helper->line.depth != first->line.depth)
        return helper->line.depth > first->line.depth;
    return helper->line.score > first->line.score;
}

static void take_answer(amzi_worker *first, const amzi_worker *helper)
{
    first->budget.nodes += helper->budget.nodes;
    if (!first->root.moves && has_better_line(helper, first)) {
        first->line = helper->line;
        first->depth = amzi_max(first->depth, helper->depth);
    }
}

static void finish_pool(amzi_thread_pool *pool, amzi_worker *first)
{
    AMZI_STORE(&pool->stopped, 1);
    for (size_t i = 0; i < pool->count; i++) {
        amzi_helper *helper = &pool->helpers[i];
        if (helper->thread) {
            amzi_join_thread(helper->thread);
            take_answer(first, &helper->worker);
        }
        helper->thread = NULL;
        AMZI_STORE(&helper->kilo_nodes, 0);
        amzi_close_root(&helper->worker.root);
    }
}

static size_t whole_cache_lines(size_t bytes)
{
    return (bytes + AMZI_CACHE_LINE - 1) / AMZI_CACHE_LINE * AMZI_CACHE_LINE;
}

amzi_thread_pool *amzi_new_thread_pool(size_t helpers)
{
    size_t pool_bytes = whole_cache_lines(sizeof(amzi_thread_pool));
    size_t list_bytes = whole_cache_lines(helpers * sizeof(amzi_helper));
    size_t state_bytes = whole_cache_lines(AMZI_WORKER_STATE_BYTES);
    char *block = (char *)calloc(1, pool_bytes + list_bytes + helpers * state_bytes);
    if (!block)
        return NULL;
    amzi_thread_pool *pool = (amzi_thread_pool *)(void *)block;
    pool->start = start_pool;
    pool->finish = finish_pool;
    pool->count = helpers;
    pool->helpers = (amzi_helper *)(void *)(block + pool_bytes);
    for (size_t i = 0; i < helpers; i++)
        pool->helpers[i].worker.state = block + pool_bytes + list_bytes + i * state_bytes;
    return pool;
}

uint64_t amzi_nodes_of_pool(const amzi_thread_pool *pool)
{
    uint64_t nodes = 0;
    for (size_t i = 0; i < pool->count; i++)
        nodes += KILO * (uint64_t)AMZI_LOAD(&pool->helpers[i].kilo_nodes);
    return nodes;
}
