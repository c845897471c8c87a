/* SPDX-License-Identifier: MIT */
#include "base/budget.h"

#include "base/error.h"
#include "base/system.h"

#include <limits.h>
#include <stdlib.h>

enum {
    STEPS_PER_POLL = 256,
    FREE_DEAD_ENDS = 10000 /* so that a small tree can be counted with no node to spare */
};

struct amz_limits {
    double seconds;
    amzi_game_clock clock;
    uint64_t nodes;
    size_t memory;
    unsigned depth, threads;
    amzi_proof_listener listener;
    amzi_atomic stopped;
    const amz_limits *whole; /* if these are a part of it, its stop counts instead */
};

amz_limits *amz_limits_new(void)
{
    return (amz_limits *)calloc(1, sizeof(amz_limits));
}

void amz_limits_free(amz_limits *limits)
{
    free(limits);
}

amz_status amz_limits_set_seconds(amz_limits *limits, double seconds)
{
    if (!limits || !(seconds >= 0))
        return AMZ_ERROR_ARGUMENT;
    limits->seconds = seconds;
    return AMZ_OK;
}

amz_status amz_limits_set_clock(amz_limits *limits, double seconds, double increment,
                                unsigned moves_to_go)
{
    if (!limits || !(seconds >= 0) || !(increment >= 0))
        return AMZ_ERROR_ARGUMENT;
    amzi_game_clock clock = {seconds, increment, moves_to_go};
    limits->clock = clock;
    return AMZ_OK;
}

amz_status amz_limits_set_nodes(amz_limits *limits, uint64_t nodes)
{
    if (!limits)
        return AMZ_ERROR_ARGUMENT;
    limits->nodes = nodes;
    return AMZ_OK;
}

amz_status amz_limits_set_depth(amz_limits *limits, unsigned depth)
{
    if (!limits)
        return AMZ_ERROR_ARGUMENT;
    limits->depth = depth;
    return AMZ_OK;
}

amz_status amz_limits_set_memory(amz_limits *limits, size_t bytes)
{
    if (!limits)
        return AMZ_ERROR_ARGUMENT;
    limits->memory = bytes;
    return AMZ_OK;
}

amz_status amz_limits_set_threads(amz_limits *limits, unsigned threads)
{
    if (!limits || threads < 1 || threads > AMZ_MAX_THREADS)
        return AMZ_ERROR_ARGUMENT;
    limits->threads = threads;
    return AMZ_OK;
}

amz_status amz_limits_set_progress(amz_limits *limits, amz_solver_callback progress, void *context)
{
    if (!limits)
        return AMZ_ERROR_ARGUMENT;
    limits->listener.call = progress;
    limits->listener.context = context;
    return AMZ_OK;
}

void amz_limits_stop(amz_limits *limits)
{
    if (limits)
        AMZI_STORE(&limits->stopped, 1);
}

void amz_limits_resume(amz_limits *limits)
{
    if (limits)
        AMZI_STORE(&limits->stopped, 0);
}

amzi_budget amzi_budget_start(const amz_limits *limits)
{
    amzi_budget budget = {
        limits ? &limits->stopped : NULL, 0, UINT64_MAX, 0, 0, 1, AMZ_REASON_NONE};
    if (limits && limits->whole)
        budget.stopped = &limits->whole->stopped;
    if (limits && limits->nodes)
        budget.max_nodes = limits->nodes;
    if (limits && limits->seconds > 0)
        budget.deadline = amzi_now() + limits->seconds;
    return budget;
}

amz_limits *amzi_share_limits(const amz_limits *whole, unsigned shares, unsigned parts)
{
    amz_limits *part = amz_limits_new();
    if (part && whole) {
        part->seconds = whole->seconds / parts * shares;
        uint64_t share = whole->nodes / parts + (whole->nodes % parts != 0);
        part->nodes = share > UINT64_MAX / shares ? UINT64_MAX : share * shares;
        part->memory = whole->memory;
        part->depth = whole->depth;
        part->whole = whole;
    }
    return part;
}

bool amzi_limits_a_search(const amz_limits *limits)
{
    return limits->seconds > 0 || limits->nodes > 0 || limits->depth > 0;
}

size_t amzi_memory_limit(const amz_limits *limits, size_t usual)
{
    return limits && limits->memory ? limits->memory : usual;
}

unsigned amzi_depth_limit(const amz_limits *limits)
{
    return limits && limits->depth ? limits->depth : UINT_MAX;
}

unsigned amzi_thread_limit(const amz_limits *limits)
{
    return limits && limits->threads ? limits->threads : 1;
}

amzi_proof_listener amzi_listener_of(const amz_limits *limits)
{
    const amzi_proof_listener none = {NULL, NULL};
    return limits ? limits->listener : none;
}

amzi_game_clock amzi_clock_limit(const amz_limits *limits)
{
    const amzi_game_clock none = {0, 0, 0};
    return limits ? limits->clock : none;
}

static amz_reason what_ran_out(const amzi_budget *budget)
{
    if (budget->stopped && AMZI_LOAD(budget->stopped))
        return AMZ_REASON_STOP_REQUESTED;
    if (budget->nodes > budget->max_nodes)
        return AMZ_REASON_NODE_LIMIT;
    if (budget->deadline != 0 && amzi_now() >= budget->deadline)
        return AMZ_REASON_TIME_LIMIT;
    return AMZ_REASON_NONE;
}

bool amzi_budget_poll(amzi_budget *budget)
{
    if (!budget->spent)
        budget->spent = what_ran_out(budget);
    budget->until_poll = budget->spent ? 1 : STEPS_PER_POLL;
    return !budget->spent;
}

void amzi_budget_dead_end(amzi_budget *budget)
{
    budget->dead_ends++;
    if (!budget->spent && budget->dead_ends > FREE_DEAD_ENDS &&
        budget->dead_ends > budget->max_nodes) {
        budget->spent = AMZ_REASON_NODE_LIMIT;
        budget->until_poll = 1;
    }
}

static const char *cause_of_stop(amz_reason spent)
{
    switch (spent) {
    case AMZ_REASON_TIME_LIMIT:
        return "by its time limit";
    case AMZ_REASON_NODE_LIMIT:
        return "by its node limit";
    default:
        return "on request";
    }
}

amz_status amzi_budget_fail(const amzi_budget *budget, amz_error *error)
{
    return amzi_fail(error, AMZ_ERROR_STOPPED, budget->spent, "the call was stopped %s",
                     cause_of_stop(budget->spent));
}
