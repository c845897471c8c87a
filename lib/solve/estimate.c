/* SPDX-License-Identifier: MIT */
/* A small network guesses who wins a problem, and how many nodes either verdict takes to prove. It
 * learns from problems that the solver has solved. */
#include "base/network.h"
#include "solve/solve.h"

/* A cost is a power of 2. The network gives the power, and the log odds of a win, in parts. */
enum {
    PARTS_PER_DOUBLING = 64,
    MOST_DOUBLINGS = 36,
    DOUBT_BEND = 4 * PARTS_PER_DOUBLING,
    FOR_MOVING_SECOND = 96 /* a guess is a typical cost, but a loss costs the sum of many wins */
};

AMZI_INLINE void list_guess_inputs(const amzi_analysis_kernels *kernel, const amzi_problem *problem,
                                   int inputs[AMZI_GUESS_INPUTS])
{
    amzi_census census;
    kernel->census(&problem->field, &census);
    const int rest[] = {census.in_play[0], census.in_play[1], census.shared,
                        census.hot,        problem->spares,   1};
    memcpy(inputs, census.sizes, sizeof census.sizes);
    memcpy(inputs + 2 * AMZI_ZONES, rest, sizeof rest);
}

void amzi_list_guess_inputs(const amzi_analysis_kernels *kernel, const amzi_problem *problem,
                            int inputs[AMZI_GUESS_INPUTS])
{
    list_guess_inputs(kernel, problem, inputs);
}

/* About -log2 of the chance that has these log odds: 0 for a sure thing, and then a smooth bend. */
AMZI_INLINE int doubt_of(int log_odds)
{
    int within = amzi_clamp(DOUBT_BEND - log_odds, 0, 2 * DOUBT_BEND);
    return within * within / (4 * DOUBT_BEND) + amzi_max(-log_odds - DOUBT_BEND, 0);
}

/* 2 to that power, with straight lines between the whole powers. */
AMZI_INLINE uint64_t cost_of_doublings(int parts)
{
    unsigned power = (unsigned)amzi_clamp(parts, 0, MOST_DOUBLINGS * PARTS_PER_DOUBLING);
    return (uint64_t)(PARTS_PER_DOUBLING + power % PARTS_PER_DOUBLING)
           << power / PARTS_PER_DOUBLING;
}

/* Each cost is the work of a proof, divided by the chance that there is one. */
amzi_costs amzi_guess_costs(const amzi_analysis_kernels *kernel, const amzi_problem *problem)
{
    int inputs[AMZI_GUESS_INPUTS];
    int16_t units[AMZI_GUESS_UNITS] = {0};
    list_guess_inputs(kernel, problem, inputs);
    AMZI_UNROLL
    for (size_t i = 0; i < AMZI_GUESS_INPUTS; i++)
        amzi_add_row(units, amzi_guess_weights[i], AMZI_GUESS_UNITS, inputs[i], false);

    const int16_t(*outputs)[AMZI_GUESS_UNITS] = amzi_guess_weights + AMZI_GUESS_INPUTS;
    int log_odds = amzi_output(units, outputs[0], AMZI_GUESS_UNITS);
    int win = amzi_output(units, outputs[1], AMZI_GUESS_UNITS) + doubt_of(log_odds);
    int loss = amzi_output(units, outputs[2], AMZI_GUESS_UNITS) + doubt_of(-log_odds);
    amzi_costs costs = {cost_of_doublings(win), cost_of_doublings(loss + FOR_MOVING_SECOND)};
    return costs;
}
