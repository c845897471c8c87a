/* SPDX-License-Identifier: MIT */
#include "engine/engine.h"

#include <stdlib.h>

enum {
    KILO = 1000,
    CACHE_LINE = 64
};

static void help_search(void *context)
{
    amzi_helper *helper = (amzi_helper *)context;
    amzi_worker *worker = &helper->worker;
    worker->task->searcher->begin(worker);
    while (amzi_search_deeper(worker) && amzi_may_go_deeper(worker))
        AMZI_STORE(&helper->kilo_nodes, (int)amzi_min_u64(worker->budget.nodes / KILO, INT32_MAX));
}

static void start_helper(amzi_crew *crew, amzi_helper *helper, const amzi_worker *first,
                         uint64_t nodes)
{
    amzi_worker *worker = &helper->worker;
    worker->task = first->task;
    worker->budget = amzi_budget_start(NULL);
    worker->budget.stopped = &crew->stopped;
    worker->budget.max_nodes = nodes;
    worker->budget.deadline = first->budget.deadline;
    worker->line = first->line;
    worker->depth = 0;
    if (first->root.moves && !amzi_copy_root(&worker->root, &first->root))
        return;
    helper->thread = amzi_start_thread(help_search, helper);
}

static void start_crew(amzi_crew *crew, amzi_task *task, amzi_worker *first)
{
    amzi_budget *budget = &first->budget;
    uint64_t left = budget->max_nodes - amzi_min_u64(budget->nodes, budget->max_nodes);
    uint64_t share = left / (crew->count + 1);
    task->busy = &crew->busy;
    AMZI_STORE(&crew->stopped, 0);
    for (size_t i = 0; i < crew->count; i++) {
        start_helper(crew, &crew->helpers[i], first, share);
        if (crew->helpers[i].thread)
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

static void finish_crew(amzi_crew *crew, amzi_worker *first)
{
    AMZI_STORE(&crew->stopped, 1);
    for (size_t i = 0; i < crew->count; i++) {
        amzi_helper *helper = &crew->helpers[i];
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
    return (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

amzi_crew *amzi_new_crew(size_t helpers)
{
    size_t crew_bytes = whole_cache_lines(sizeof(amzi_crew));
    size_t list_bytes = whole_cache_lines(helpers * sizeof(amzi_helper));
    size_t state_bytes = whole_cache_lines(AMZI_WORKER_STATE_BYTES);
    char *block = (char *)calloc(1, crew_bytes + list_bytes + helpers * state_bytes);
    if (!block)
        return NULL;
    amzi_crew *crew = (amzi_crew *)(void *)block;
    crew->start = start_crew;
    crew->finish = finish_crew;
    crew->count = helpers;
    crew->helpers = (amzi_helper *)(void *)(block + crew_bytes);
    for (size_t i = 0; i < helpers; i++)
        crew->helpers[i].worker.state = block + crew_bytes + list_bytes + i * state_bytes;
    return crew;
}

uint64_t amzi_nodes_of_crew(const amzi_crew *crew)
{
    uint64_t nodes = 0;
    for (size_t i = 0; i < crew->count; i++)
        nodes += KILO * (uint64_t)AMZI_LOAD(&crew->helpers[i].kilo_nodes);
    return nodes;
}
