/* SPDX-License-Identifier: MIT */
/* The kernels for any CPU: a flood that takes all the squares at one distance in each pass. */
#include "analysis/analysis.h"

#include <string.h>

static void map_distances(amzi_area front, amzi_area empty, amz_metric metric, uint8_t *map)
{
    uint8_t by_slot[2 * AMZI_HALF_SLOTS];
    memset(by_slot, AMZ_UNREACHABLE, sizeof by_slot);
    amzi_area unreached = empty;
    for (uint8_t distance = 0; amzi_any(front); distance++) {
        for (amzi_area rest = front; amzi_any(rest);)
            by_slot[amzi_take_slot(&rest)] = distance;
        if (metric == AMZ_METRIC_KING)
            front = amzi_around(front, unreached);
        else
            front = amzi_and(amzi_queen_reach(front, empty), unreached);
        unreached = amzi_minus(unreached, front);
    }
    for (size_t rank = 0; rank < AMZI_HALF_RANKS; rank++) {
        const uint8_t *low = by_slot + AMZI_SET_STRIDE * rank, *high = low + AMZI_HALF_SLOTS;
        memcpy(map + AMZI_MAX_SIDE * rank, low, AMZI_MAX_SIDE);
        memcpy(map + AMZI_MAX_SIDE * (AMZI_LAST_RANK - rank), high, AMZI_MAX_SIDE);
    }
}

static void distances_plain(const amzi_field *field, amz_metric metric, uint8_t *mine,
                            uint8_t *theirs)
{
    map_distances(field->mine, field->empty, metric, mine);
    map_distances(field->theirs, field->empty, metric, theirs);
}

static int32_t sign_of(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* Masks in place of branches let the compiler vectorize the loop. */
static amzi_sums sums_plain(const amzi_maps *maps)
{
    amzi_sums sums = {0, 0, 0, 0, 0};
    for (size_t i = 0; i < AMZI_PADDED_MAP; i++) {
        int32_t mine = maps->queen[0][i], theirs = maps->queen[1][i];
        int32_t king_lead = maps->king[1][i] - maps->king[0][i];
        int32_t gap = mine < theirs ? theirs - mine : mine - theirs;
        int32_t counted = (int32_t)amzi_mask_if((mine != 0) & (theirs != 0));
        int32_t shared =
            (int32_t)amzi_mask_if((mine != AMZ_UNREACHABLE) & (theirs != AMZ_UNREACHABLE));
        sums.queen_lead += counted & sign_of(theirs - mine);
        sums.king_lead += counted & sign_of(king_lead);
        sums.queen_powers += counted & (amzi_half_to_the(mine) - amzi_half_to_the(theirs));
        sums.king_sixths +=
            counted & amzi_clamp(king_lead, -AMZI_MOST_KING_LEAD, AMZI_MOST_KING_LEAD);
        sums.openness += counted & shared & amzi_half_to_the(gap);
    }
    return sums;
}

static void reach_plain(const amzi_field *field, amzi_reach *reach)
{
    reach->areas[0] = amzi_flood(field->mine, field->empty);
    reach->areas[1] = amzi_flood(field->theirs, field->empty);
    for (size_t side = 0; side < 2; side++)
        reach->sizes[side] = amzi_size(reach->areas[side]);
    reach->shared = amzi_size(amzi_and(reach->areas[0], reach->areas[1]));
}

/* What each side reaches in 0, 1, 2... moves. The last layer is the first in which neither gains
 * a square, but at least layer 2. */
typedef struct layers {
    amzi_area reached[AMZ_MAX_SQUARES + 2][2];
    size_t last;
} layers;

static void spread_layers(const amzi_field *field, amz_metric metric, layers *flood)
{
    amzi_area fronts[2] = {field->mine, field->theirs};
    flood->reached[0][0] = flood->reached[0][1] = amzi_no_squares();
    size_t layer = 0;
    for (; layer < 2 || amzi_any(amzi_or(fronts[0], fronts[1])); layer++)
        for (size_t side = 0; side < 2; side++) {
            amzi_area before = flood->reached[layer][side];
            amzi_area sources = amzi_or(before, fronts[side]);
            amzi_area rest = amzi_minus(field->empty, before);
            fronts[side] = amzi_around(sources, rest);
            /* Where a king gains nothing, neither does a queen, whose moves cost more to find. */
            if (metric == AMZ_METRIC_QUEEN && amzi_any(fronts[side]))
                fronts[side] = amzi_and(amzi_queen_reach(sources, field->empty), rest);
            flood->reached[layer + 1][side] = amzi_or(before, fronts[side]);
        }
    flood->last = layer;
}

/* The squares that a side gets to at least so many moves before the other. */
static amzi_area area_of_lead(const layers *flood, size_t side, size_t moves)
{
    amzi_area lead = amzi_no_squares();
    for (size_t layer = 1; layer <= flood->last; layer++) {
        size_t later = layer + moves - 1;
        if (later > flood->last)
            later = flood->last;
        lead =
            amzi_or(lead, amzi_minus(flood->reached[layer][side], flood->reached[later][side ^ 1]));
    }
    return lead;
}

static void census_plain(const amzi_field *field, amzi_census *census)
{
    layers queen, king;
    spread_layers(field, AMZ_METRIC_QUEEN, &queen);
    spread_layers(field, AMZ_METRIC_KING, &king);
    amzi_area shared = amzi_and(king.reached[king.last][0], king.reached[king.last][1]);
    census->shared = amzi_size(shared);
    census->hot = amzi_size(amzi_and(queen.reached[1][0], queen.reached[1][1]));
    for (size_t side = 0; side < 2; side++) {
        census->queen_lead[side] = area_of_lead(&queen, side, 1);
        census->king_lead[side] = area_of_lead(&king, side, 1);
        census->reach[side] = king.reached[king.last][side];
        census->sizes[AMZI_QUEEN_LEAD][side] = amzi_size(census->queen_lead[side]);
        census->sizes[AMZI_QUEEN_LEAD_2][side] = amzi_size(area_of_lead(&queen, side, 2));
        census->sizes[AMZI_KING_LEAD][side] = amzi_size(census->king_lead[side]);
        census->sizes[AMZI_KING_LEAD_2][side] = amzi_size(area_of_lead(&king, side, 2));
        census->sizes[AMZI_KING_LEAD_4][side] = amzi_size(area_of_lead(&king, side, 4));
        census->sizes[AMZI_SOLE_REACH][side] = amzi_size(census->reach[side]) - census->shared;
        census->sizes[AMZI_QUEEN_REACH][side] = amzi_size(queen.reached[1][side]);
        census->sizes[AMZI_QUEEN_REACH_2][side] = amzi_size(queen.reached[2][side]);
        census->sizes[AMZI_KING_REACH_2][side] = amzi_size(king.reached[2][side]);
        census->in_play[side] = amzi_size(amzi_around(shared, side ? field->theirs : field->mine));
    }
}

const amzi_analysis_kernels amzi_analysis_plain = {distances_plain, sums_plain, reach_plain,
                                                   census_plain};
