/* SPDX-License-Identifier: MIT */
/* The kernels for any CPU: a flood that takes all the squares at one distance in each pass. */
#include "analysis/kernels.h"

#include <string.h>

static void map_distances(amzi_area front, amzi_area empty, amz_metric metric, uint8_t *map)
{
    uint8_t by_cell[128];
    memset(by_cell, AMZ_UNREACHABLE, sizeof by_cell);
    amzi_area unreached = empty;
    for (uint8_t distance = 0; amzi_any(front); distance++) {
        for (amzi_area rest = front; amzi_any(rest);)
            by_cell[amzi_take_cell(&rest)] = distance;
        front = metric == AMZ_METRIC_KING ? amzi_around(front, unreached)
                                          : amzi_and(amzi_queen_reach(front, empty), unreached);
        unreached = amzi_minus(unreached, front);
    }
    for (size_t rank = 0; rank < 5; rank++) {
        memcpy(map + 10 * rank, by_cell + 11 * rank, 10);
        memcpy(map + 10 * (9 - rank), by_cell + 64 + 11 * rank, 10);
    }
}

static void distances_portable(const amzi_field *field, amz_metric metric, uint8_t *mine,
                               uint8_t *theirs)
{
    map_distances(field->mine, field->empty, metric, mine);
    map_distances(field->theirs, field->empty, metric, theirs);
}

static amzi_sums sums_portable(const amzi_field *field)
{
    return amzi_sum_terms(field, distances_portable);
}

/* A side's flood need not go on from squares that the other side took first. */
static void nearer_portable(const amzi_field *field, int *mine, int *theirs, int *tied)
{
    amzi_area fronts[2] = {field->mine, field->theirs}, unclaimed = field->empty;
    *mine = *theirs = *tied = 0;
    while (amzi_any(unclaimed) && amzi_any(amzi_or(fronts[0], fronts[1]))) {
        for (size_t side = 0; side < 2; side++)
            fronts[side] = amzi_and(amzi_queen_reach(fronts[side], field->empty), unclaimed);
        *mine += amzi_size(amzi_minus(fronts[0], fronts[1]));
        *theirs += amzi_size(amzi_minus(fronts[1], fronts[0]));
        *tied += amzi_size(amzi_and(fronts[0], fronts[1]));
        unclaimed = amzi_minus(unclaimed, amzi_or(fronts[0], fronts[1]));
    }
}

const amzi_analysis_kernels amzi_analysis_portable = {distances_portable, sums_portable,
                                                      nearer_portable};
