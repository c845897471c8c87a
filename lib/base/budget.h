/* SPDX-License-Identifier: MIT */
/* What one long call has left of its amz_limits. */
#ifndef AMZI_BASE_BUDGET_H
#define AMZI_BASE_BUDGET_H

#include "base/atomic.h"

#include <amazons/limits.h>

typedef struct amzi_budget {
    const amzi_atomic *stopped; /* may be NULL */
    uint64_t nodes, max_nodes;
    uint64_t dead_ends;  /* of perft */
    double deadline;     /* 0 for none */
    unsigned until_poll; /* the clock is slow, so it is read only once in many steps */
    amz_reason spent;    /* what ran out, or AMZ_REASON_NONE */
} amzi_budget;

amzi_budget amzi_budget_start(const amz_limits *limits);

/* Returns limits for some of so many equal parts of a call, or NULL without memory. They have no
 * clock, and stop when `whole` does, which may be NULL. */
amz_limits *amzi_share_limits(const amz_limits *whole, unsigned shares, unsigned parts);

/* Whether time, nodes or depth are limited. */
bool amzi_limits_a_search(const amz_limits *limits);

/* The bytes that a call may take for its tables. */
size_t amzi_memory_limit(const amz_limits *limits, size_t usual);

/* UINT_MAX for none. */
unsigned amzi_depth_limit(const amz_limits *limits);

unsigned amzi_thread_limit(const amz_limits *limits);

typedef struct amzi_proof_listener {
    amz_solver_callback call; /* may be NULL */
    void *context;
} amzi_proof_listener;

amzi_proof_listener amzi_listener_of(const amz_limits *limits);

typedef struct amzi_game_clock {
    double seconds; /* 0 for none */
    double increment;
    unsigned moves_to_go;
} amzi_game_clock;

amzi_game_clock amzi_clock_limit(const amz_limits *limits);

/* Looks at the nodes, the stop and the clock now. Returns whether the call may go on. */
bool amzi_budget_poll(amzi_budget *budget);

/* Counts one step of work, which saw `nodes` positions. Returns whether the call may go on. */
AMZI_INLINE bool amzi_budget_spend(amzi_budget *budget, uint64_t nodes)
{
    budget->nodes += nodes;
    budget->until_poll--;
    if (AMZI_RARELY(budget->until_poll == 0 || budget->nodes > budget->max_nodes))
        return amzi_budget_poll(budget);
    return true;
}

/* Counts a line of perft that the end of the game cut short. It adds no node, so a tree of such
 * lines would never reach the node limit: they are held to that limit apart. */
void amzi_budget_dead_end(amzi_budget *budget);

/* Counts the leaves that a step of perft found. */
AMZI_INLINE void amzi_budget_leaves(amzi_budget *budget, uint64_t leaves)
{
    if (AMZI_RARELY(leaves == 0))
        amzi_budget_dead_end(budget);
    amzi_budget_spend(budget, leaves);
}

/* Reports what ran out. Returns AMZ_ERROR_STOPPED. */
amz_status amzi_budget_fail(const amzi_budget *budget, amz_error *error);

#endif
