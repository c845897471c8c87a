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

/* What each side reaches in 0, 1, 2... moves, up to the pass in which neither gains a square. */
typedef struct layers {
    amzi_area reached[AMZ_MAX_SQUARES + 2][2];
    size_t last;
} layers;

static void spread_layers(const amzi_field *field, amz_metric metric, layers *flood)
{
    amzi_area fronts[2] = {field->mine, field->theirs};
    flood->reached[0][0] = flood->reached[0][1] = amzi_halves(0, 0);
    for (flood->last = 0; flood->last < 2 || amzi_any(amzi_or(fronts[0], fronts[1])); flood->last++)
        for (size_t side = 0; side < 2; side++) {
            amzi_area before = flood->reached[flood->last][side],
                      rest = amzi_minus(field->empty, before);
            fronts[side] = amzi_around(amzi_or(before, fronts[side]), rest);
            if (metric == AMZ_METRIC_QUEEN && amzi_any(fronts[side]))
                fronts[side] = amzi_and(amzi_queen_reach(flood->last ? before
                                                         : side      ? field->theirs
                                                                     : field->mine,
                                                         field->empty),
                                        rest);
            flood->reached[flood->last + 1][side] = amzi_or(before, fronts[side]);
        }
}

static int size_of_lead(const layers *flood, size_t side, size_t moves)
{
    amzi_area lead = {{0, 0}};
    for (size_t at = 1; at <= flood->last; at++) {
        size_t later = at + moves - 1 < flood->last ? at + moves - 1 : flood->last;
        lead = amzi_or(lead, amzi_minus(flood->reached[at][side], flood->reached[later][side ^ 1]));
    }
    return amzi_size(lead);
}

static void claims_portable(const amzi_field *field, amzi_claims *claims)
{
    layers queen, king;
    spread_layers(field, AMZ_METRIC_QUEEN, &queen);
    spread_layers(field, AMZ_METRIC_KING, &king);
    amzi_area shared = amzi_and(king.reached[king.last][0], king.reached[king.last][1]);
    claims->shared = amzi_size(shared);
    claims->hot = amzi_size(amzi_and(queen.reached[1][0], queen.reached[1][1]));
    for (size_t side = 0; side < 2; side++) {
        claims->sizes[AMZI_QUEEN_LEAD][side] = size_of_lead(&queen, side, 1);
        claims->sizes[AMZI_QUEEN_LEAD_2][side] = size_of_lead(&queen, side, 2);
        claims->sizes[AMZI_KING_LEAD][side] = size_of_lead(&king, side, 1);
        claims->sizes[AMZI_KING_LEAD_2][side] = size_of_lead(&king, side, 2);
        claims->sizes[AMZI_KING_LEAD_4][side] = size_of_lead(&king, side, 4);
        claims->sizes[AMZI_SOLE_REACH][side] =
            amzi_size(king.reached[king.last][side]) - claims->shared;
        claims->sizes[AMZI_QUEEN_REACH][side] = amzi_size(queen.reached[1][side]);
        claims->sizes[AMZI_QUEEN_REACH_2][side] = amzi_size(queen.reached[2][side]);
        claims->sizes[AMZI_KING_REACH_2][side] = amzi_size(king.reached[2][side]);
        claims->in_play[side] = amzi_size(amzi_around(shared, side ? field->theirs : field->mine));
    }
}

const amzi_analysis_kernels amzi_analysis_portable = {distances_portable, sums_portable,
                                                      nearer_portable, claims_portable};
