/* SPDX-License-Identifier: MIT */
/* The floods of area.h, with both halves of an area in one vector. The two sides take their passes
 * together, so that the CPU can work on one while it waits for the other. */
#include "analysis/analysis.h"
#include "base/vectors.h"

#if AMZI_VECTORS
typedef amzi_u64x2 area_vector;

AMZI_VECTOR AMZI_INLINE area_vector vector_of(amzi_area area)
{
    area_vector both = {area.half[0], area.half[1]};
    return both;
}

AMZI_VECTOR AMZI_INLINE amzi_area area_of(area_vector both)
{
    return amzi_halves(both[0], both[1]);
}

/* The squares that face an area from the other side of the fold. */
AMZI_VECTOR AMZI_INLINE area_vector facing(area_vector area)
{
    area_vector swapped = {area[1], area[0]};
    return swapped & AMZI_FOLD_RANK;
}

AMZI_VECTOR AMZI_INLINE area_vector king_pass(area_vector area, area_vector within)
{
    const unsigned rank_step = AMZI_STEP_STRAIGHT;
    area |= area << 1 | area >> 1;
    return (area | area << rank_step | area >> rank_step | facing(area)) & within;
}

/* As amzi_queen_reach(). */
AMZI_VECTOR AMZI_INLINE area_vector queen_pass(area_vector area, area_vector empty)
{
    area_vector reach = area;
    AMZI_RUN_SIDEWAYS(area_vector, reach, empty);
    AMZI_UNROLL
    for (unsigned step = AMZI_STEP_WEST; step <= AMZI_STEP_EAST; step++) {
        area_vector inward = area;
        AMZI_RUN(inward, empty, <<, step);
        area_vector outward = area | (AMZI_CROSS(facing(inward), step) & empty);
        AMZI_RUN(outward, empty, >>, amzi_outward_step(step));
        reach |= inward | outward;
    }
    return reach & empty;
}

/* 0xFF for each square of a strip that is not in the area. */
AMZI_VECTOR AMZI_INLINE amzi_u8x16 strip_outside(area_vector area, size_t strip)
{
    amzi_u8x16 bytes = amzi_look_up((amzi_u8x16)area, amzi_load_bytes(amzi_strip_bytes[strip]));
    return (amzi_u8x16)((bytes & amzi_load_bytes(amzi_strip_bits[strip])) == 0);
}

/* A square's distance is the number of passes after which it was still not reached. */
AMZI_VECTOR AMZI_INLINE void map_by_strips(area_vector reached, area_vector empty,
                                           amz_metric metric, uint8_t *map)
{
    amzi_u8x16 strips[AMZI_STRIPS] = {{0}};
    for (area_vector next; amzi_any_bit(next = king_pass(reached, empty & ~reached));) {
        /* Subtracting 0xFF adds 1. */
        AMZI_UNROLL
        for (size_t strip = 0; strip < AMZI_STRIPS; strip++)
            strips[strip] -= strip_outside(reached, strip);
        reached |= metric == AMZ_METRIC_QUEEN ? queen_pass(reached, empty) : next;
    }
    /* What was never reached becomes 0xFF, which is AMZ_UNREACHABLE. */
    AMZI_UNROLL
    for (size_t strip = 0; strip < AMZI_STRIPS; strip++)
        amzi_store_bytes(map + AMZI_STRIP_START(strip),
                         strips[strip] | strip_outside(reached, strip));
}

AMZI_VECTOR static void distances_vector(const amzi_field *field, amz_metric metric, uint8_t *mine,
                                         uint8_t *theirs)
{
    map_by_strips(vector_of(field->mine), vector_of(field->empty), metric, mine);
    map_by_strips(vector_of(field->theirs), vector_of(field->empty), metric, theirs);
}

AMZI_VECTOR static void reach_vector(const amzi_field *field, amzi_reach *reach)
{
    area_vector empty = vector_of(field->empty), gained;
    area_vector now[2] = {vector_of(field->mine), vector_of(field->theirs)};
    do {
        area_vector mine = king_pass(now[0], empty), theirs = king_pass(now[1], empty);
        now[0] = king_pass(mine, empty);
        now[1] = king_pass(theirs, empty);
        gained = (now[0] ^ mine) | (now[1] ^ theirs);
    } while (amzi_any_bit(gained));
    AMZI_UNROLL
    for (size_t side = 0; side < 2; side++) {
        reach->areas[side] = area_of(now[side]);
        reach->sizes[side] = amzi_count_vector_bits(now[side]);
    }
    reach->shared = amzi_count_vector_bits(now[0] & now[1]);
}

/* What one side has reached, now and some passes ago, and where it has a lead. */
typedef struct side_flood {
    area_vector now, ago_1, ago_2, ago_3;
    area_vector lead, lead_2, lead_4;
} side_flood;

/* A side leads by n on what it had reached n - 1 passes ago, and the other side still has not. */
AMZI_VECTOR AMZI_INLINE void note_leads(side_flood *floods)
{
    AMZI_UNROLL
    for (size_t side = 0; side < 2; side++) {
        side_flood *flood = &floods[side];
        area_vector open = ~floods[side ^ 1].now;
        flood->lead |= flood->now & open;
        flood->lead_2 |= flood->ago_1 & open;
        flood->lead_4 |= flood->ago_3 & open;
    }
}

AMZI_VECTOR AMZI_INLINE void spread_both(side_flood *floods, area_vector empty, amz_metric metric)
{
    AMZI_UNROLL
    for (size_t side = 0; side < 2; side++) {
        side_flood *flood = &floods[side];
        flood->ago_3 = flood->ago_2;
        flood->ago_2 = flood->ago_1;
        flood->ago_1 = flood->now;
        flood->now = metric == AMZ_METRIC_QUEEN ? queen_pass(flood->now, empty)
                                                : king_pass(flood->now, empty);
    }
}

/* Counts the zones by king steps, and gives all that each side can reach. */
AMZI_VECTOR AMZI_INLINE void count_by_kings(const area_vector *amazons, area_vector empty,
                                            area_vector *reach, amzi_census *census)
{
    side_flood floods[2] = {{{0}, {0}, {0}, {0}, {0}, {0}, {0}}};
    AMZI_UNROLL
    for (size_t side = 0; side < 2; side++) {
        floods[side].now = king_pass(amazons[side], empty);
        census->sizes[AMZI_KING_REACH_2][side] =
            amzi_count_vector_bits(king_pass(floods[side].now, empty));
    }
    while (amzi_any_bit((floods[0].now ^ floods[0].ago_1) | (floods[1].now ^ floods[1].ago_1))) {
        note_leads(floods);
        spread_both(floods, empty, AMZ_METRIC_KING);
    }
    AMZI_UNROLL
    for (size_t side = 0; side < 2; side++) {
        const side_flood *flood = &floods[side];
        area_vector sole = flood->now & ~floods[side ^ 1].now;
        census->sizes[AMZI_KING_LEAD][side] = amzi_count_vector_bits(flood->lead);
        census->sizes[AMZI_KING_LEAD_2][side] = amzi_count_vector_bits(flood->lead_2 | sole);
        census->sizes[AMZI_KING_LEAD_4][side] = amzi_count_vector_bits(flood->lead_4 | sole);
        census->king_lead[side] = area_of(flood->lead);
        census->reach[side] = area_of(flood->now);
        reach[side] = flood->now;
    }
}

/* The squares that only one side can reach are known by now, so this flood ends as soon as the
 * shared ones are settled. */
AMZI_VECTOR AMZI_INLINE void count_by_queens(const area_vector *amazons, area_vector empty,
                                             const area_vector *reach, amzi_census *census)
{
    side_flood floods[2] = {{{0}, {0}, {0}, {0}, {0}, {0}, {0}}};
    AMZI_UNROLL
    for (size_t side = 0; side < 2; side++) {
        floods[side].now = queen_pass(amazons[side], empty);
        floods[side].lead = floods[side].lead_2 = reach[side] & ~reach[side ^ 1];
        census->sizes[AMZI_QUEEN_REACH][side] = amzi_count_vector_bits(floods[side].now);
    }
    census->hot = amzi_count_vector_bits(floods[0].now & floods[1].now);
    note_leads(floods);
    spread_both(floods, empty, AMZ_METRIC_QUEEN);
    AMZI_UNROLL
    for (size_t side = 0; side < 2; side++)
        census->sizes[AMZI_QUEEN_REACH_2][side] = amzi_count_vector_bits(floods[side].now);
    for (;; spread_both(floods, empty, AMZ_METRIC_QUEEN)) {
        note_leads(floods);
        area_vector settled = floods[0].ago_1 | floods[1].ago_1 | (floods[0].now & floods[1].now);
        if (!amzi_any_bit(reach[0] & reach[1] & ~settled))
            break;
    }
    AMZI_UNROLL
    for (size_t side = 0; side < 2; side++) {
        census->queen_lead[side] = area_of(floods[side].lead);
        census->sizes[AMZI_QUEEN_LEAD][side] = amzi_count_vector_bits(floods[side].lead);
        census->sizes[AMZI_QUEEN_LEAD_2][side] = amzi_count_vector_bits(floods[side].lead_2);
    }
}

AMZI_VECTOR static void census_vector(const amzi_field *field, amzi_census *census)
{
    area_vector empty = vector_of(field->empty), reach[2];
    area_vector amazons[2] = {vector_of(field->mine), vector_of(field->theirs)};
    count_by_kings(amazons, empty, reach, census);
    area_vector shared = reach[0] & reach[1];
    census->shared = amzi_count_vector_bits(shared);
    AMZI_UNROLL
    for (size_t side = 0; side < 2; side++) {
        census->sizes[AMZI_SOLE_REACH][side] = amzi_count_vector_bits(reach[side] ^ shared);
        census->in_play[side] = amzi_count_vector_bits(king_pass(shared, amazons[side]));
    }
    count_by_queens(amazons, empty, reach, census);
}

/* The sums over the empty squares, which the AVX2 kernels use too. */

enum {
    MAP_VECTORS = AMZI_PADDED_MAP / 16
};

/* The sum of how far the first map is ahead of the second, up to `most` on each empty square. */
AMZI_VECTOR AMZI_INLINE int32_t sum_lead(const uint8_t *ahead, const uint8_t *behind, uint8_t most)
{
    amzi_u8x16 sums = {0};
    AMZI_UNROLL
    for (size_t at = 0; at < AMZI_PADDED_MAP; at += 16) {
        amzi_u8x16 near_side = amzi_load_bytes(ahead + at), far_side = amzi_load_bytes(behind + at);
        amzi_u8x16 lead = amzi_max_bytes(near_side, far_side) - near_side;
        sums += amzi_min_bytes(lead, amzi_all_bytes(most)) & (amzi_u8x16)(near_side != 0);
    }
    return (int32_t)amzi_sum_lanes(amzi_sum_pairs(sums));
}

/* The sum of amzi_half_to_the() over bytes. A pass takes eight powers, and one is mostly enough. */
AMZI_VECTOR AMZI_INLINE int32_t sum_halvings(const amzi_u8x16 *powers)
{
    const amzi_u8x16 halvings = {128, 64, 32, 16, 8, 4, 2, 1, 0};
    const uint8_t last = AMZI_FRACTION_BITS;
    int64_t sum = 0; /* with the seven bits of `halvings` to spare */
    for (uint8_t first = 0; first <= last; first += 8) {
        amzi_u16x8 parts = {0};
        amzi_u8x16 to_come = amzi_all_bytes(UINT8_MAX);
        AMZI_UNROLL
        for (size_t i = 0; i < MAP_VECTORS; i++) {
            amzi_u8x16 past_first = powers[i] - first; /* those done wrap round */
            amzi_u8x16 index = amzi_min_bytes(past_first, amzi_all_bytes(8));
            amzi_u8x16 wanted = (amzi_u8x16)(powers[i] <= last);
            parts += amzi_sum_pairs(amzi_look_up(halvings, index) & wanted);
            to_come = amzi_min_bytes(to_come, past_first - 8);
        }
        sum += (int64_t)amzi_sum_lanes(parts) << (last - first);
        if (!amzi_any_bit((amzi_u64x2)(to_come <= last)))
            break;
    }
    return (int32_t)(sum >> 7);
}

AMZI_VECTOR amzi_sums amzi_sum_maps_vector(const amzi_maps *maps)
{
    /* A square that does not count gets the power AMZ_UNREACHABLE, which adds nothing. */
    amzi_u8x16 mine[MAP_VECTORS], theirs[MAP_VECTORS], gaps[MAP_VECTORS];
    AMZI_UNROLL
    for (size_t i = 0; i < MAP_VECTORS; i++) {
        mine[i] = amzi_load_bytes(maps->queen[0] + 16 * i);
        theirs[i] = amzi_load_bytes(maps->queen[1] + 16 * i);
        mine[i] |= (amzi_u8x16)(mine[i] == 0);
        theirs[i] |= (amzi_u8x16)(theirs[i] == 0);
        amzi_u8x16 farther = amzi_max_bytes(mine[i], theirs[i]);
        gaps[i] = (farther - amzi_min_bytes(mine[i], theirs[i])) |
                  (amzi_u8x16)(farther == (uint8_t)AMZ_UNREACHABLE);
    }
    const uint8_t(*queen)[AMZI_PADDED_MAP] = maps->queen, (*king)[AMZI_PADDED_MAP] = maps->king;
    amzi_sums sums;
    sums.queen_lead = sum_lead(queen[0], queen[1], 1) - sum_lead(queen[1], queen[0], 1);
    sums.king_lead = sum_lead(king[0], king[1], 1) - sum_lead(king[1], king[0], 1);
    sums.king_sixths = sum_lead(king[0], king[1], AMZI_MOST_KING_LEAD) -
                       sum_lead(king[1], king[0], AMZI_MOST_KING_LEAD);
    sums.queen_powers = sum_halvings(mine) - sum_halvings(theirs);
    sums.openness = sum_halvings(gaps);
    return sums;
}

const amzi_analysis_kernels amzi_analysis_vector = {distances_vector, amzi_sum_maps_vector,
                                                    reach_vector, census_vector};
#endif
