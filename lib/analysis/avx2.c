/* SPDX-License-Identifier: MIT */
/*
 * The AVX2 kernels: the floods of area.h, for both sides at once.
 *
 *     lane     0        1        2          3
 *     holds    my low   my high  their low  their high    halves
 */
#include "analysis/analysis.h"

#if AMZI_X86
#include <immintrin.h>
#include <string.h>

typedef uint64_t two_areas __attribute__((vector_size(32)));

/* As the control of a shuffle of four elements: 2, 3, 0, 1. */
enum {
    SWAP_PAIRS = 0x4E
};

AMZI_AVX2 AMZI_INLINE two_areas pair_of(amzi_area mine, amzi_area theirs)
{
    two_areas both = {mine.half[0], mine.half[1], theirs.half[0], theirs.half[1]};
    return both;
}

AMZI_AVX2 AMZI_INLINE bool any_in(two_areas areas)
{
    return !_mm256_testz_si256((__m256i)areas, (__m256i)areas);
}

AMZI_AVX2 AMZI_INLINE int size_of_mine(two_areas areas)
{
    return __builtin_popcountll(areas[0]) + __builtin_popcountll(areas[1]);
}

AMZI_AVX2 AMZI_INLINE int size_of_theirs(two_areas areas)
{
    return __builtin_popcountll(areas[2]) + __builtin_popcountll(areas[3]);
}

AMZI_AVX2 AMZI_INLINE void size_both(two_areas areas, int sizes[2])
{
    sizes[0] = size_of_mine(areas);
    sizes[1] = size_of_theirs(areas);
}

AMZI_AVX2 AMZI_INLINE void store_both(two_areas areas, amzi_area pair[2])
{
    memcpy(pair, &areas, sizeof areas);
}

/* The squares that face the areas from the other side of the fold. */
AMZI_AVX2 AMZI_INLINE two_areas across_fold(two_areas areas)
{
    return (two_areas)_mm256_shuffle_epi32((__m256i)(areas & AMZI_FOLD_RANK), SWAP_PAIRS);
}

/* Exchanges my area and theirs. */
AMZI_AVX2 AMZI_INLINE two_areas other_sides(two_areas areas)
{
    return (two_areas)_mm256_permute4x64_epi64((__m256i)areas, SWAP_PAIRS);
}

AMZI_AVX2 AMZI_INLINE two_areas kings_reach(two_areas areas)
{
    const unsigned rank_step = AMZI_STEP_STRAIGHT;
    areas |= areas << 1 | areas >> 1;
    return areas | areas << rank_step | areas >> rank_step | across_fold(areas);
}

/* As amzi_queen_reach(), but the result may hold squares that are not empty. */
AMZI_AVX2 AMZI_INLINE two_areas queens_reach(two_areas areas, two_areas empty)
{
    two_areas reach = areas;
    AMZI_RUN_SIDEWAYS(two_areas, reach, empty);
    AMZI_UNROLL
    for (unsigned step = AMZI_STEP_WEST; step <= AMZI_STEP_EAST; step++) {
        two_areas inward = areas;
        AMZI_RUN(inward, empty, <<, step);
        two_areas outward = areas | (AMZI_CROSS(across_fold(inward), step) & empty);
        AMZI_RUN(outward, empty, >>, amzi_outward_step(step));
        reach |= inward | outward;
    }
    return reach;
}

/* 0xFF for each square of a strip that is not in the area, for both sides. */
AMZI_AVX2 AMZI_INLINE __m256i absent_in_strip(two_areas areas, size_t strip)
{
    __m256i bytes =
        _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)amzi_strip_bytes[strip]));
    __m256i bits =
        _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)amzi_strip_bits[strip]));
    return _mm256_cmpeq_epi8(_mm256_shuffle_epi8((__m256i)areas, bytes) & bits,
                             _mm256_setzero_si256());
}

/* A square's distance is the number of passes after which it was still not reached. */
AMZI_AVX2 static void distances_avx2(const amzi_field *field, amz_metric metric, uint8_t *mine,
                                     uint8_t *theirs)
{
    two_areas empty = pair_of(field->empty, field->empty);
    two_areas reached = pair_of(field->mine, field->theirs);
    __m256i strips[AMZI_STRIPS] = {{0}};
    for (;;) {
        two_areas next = kings_reach(reached) & empty & ~reached;
        if (!any_in(next))
            break;
        /* Subtracting 0xFF adds 1. */
        AMZI_UNROLL
        for (size_t strip = 0; strip < AMZI_STRIPS; strip++)
            strips[strip] = _mm256_sub_epi8(strips[strip], absent_in_strip(reached, strip));
        if (metric == AMZ_METRIC_QUEEN)
            next = queens_reach(reached, empty);
        reached |= next & empty;
    }
    /* What was never reached becomes 0xFF, which is AMZ_UNREACHABLE. */
    AMZI_UNROLL
    for (size_t strip = 0; strip < AMZI_STRIPS; strip++) {
        __m256i both = strips[strip] | absent_in_strip(reached, strip);
        _mm_storeu_si128((__m128i *)(mine + AMZI_STRIP_START(strip)), _mm256_castsi256_si128(both));
        _mm_storeu_si128((__m128i *)(theirs + AMZI_STRIP_START(strip)),
                         _mm256_extracti128_si256(both, 1));
    }
}

/* Several passes at a time, as the end of the loop is hard to predict. */
AMZI_AVX2 static void reach_avx2(const amzi_field *field, amzi_reach *reach)
{
    two_areas empty = pair_of(field->empty, field->empty);
    two_areas now = pair_of(field->mine, field->theirs), before;
    do {
        before = kings_reach(kings_reach(kings_reach(now) & empty) & empty) & empty;
        now = kings_reach(before) & empty;
    } while (any_in(now ^ before));
    store_both(now, reach->areas);
    size_both(now, reach->sizes);
    reach->shared = size_of_mine(now & other_sides(now));
}

/* Counts the zones by king steps, and returns all that each side can reach. A side leads by n on
 * what it had reached n - 1 passes ago, and the other side still has not. */
AMZI_AVX2 AMZI_INLINE two_areas count_king_zones(two_areas amazons, two_areas empty,
                                                 amzi_census *census)
{
    two_areas now = kings_reach(amazons) & empty;
    two_areas ago_1 = {0}, ago_2 = {0}, ago_3 = {0};
    two_areas lead = {0}, lead_2 = {0}, lead_4 = {0};
    size_both(kings_reach(now) & empty, census->sizes[AMZI_KING_REACH_2]);
    while (any_in(now ^ ago_1)) {
        two_areas other = other_sides(now);
        lead |= now & ~other;
        lead_2 |= ago_1 & ~other;
        lead_4 |= ago_3 & ~other;
        ago_3 = ago_2;
        ago_2 = ago_1;
        ago_1 = now;
        now = kings_reach(now) & empty;
    }
    two_areas sole = now & ~other_sides(now);
    store_both(now, census->reach);
    store_both(lead, census->king_lead);
    size_both(lead, census->sizes[AMZI_KING_LEAD]);
    size_both(lead_2 | sole, census->sizes[AMZI_KING_LEAD_2]);
    size_both(lead_4 | sole, census->sizes[AMZI_KING_LEAD_4]);
    return now;
}

/* The same by queen moves. The squares that only one side can reach are known by now, so the
 * flood ends as soon as the shared ones are settled. */
AMZI_AVX2 AMZI_INLINE void count_queen_zones(two_areas amazons, two_areas empty, two_areas shared,
                                             two_areas sole, amzi_census *census)
{
    two_areas before = queens_reach(amazons, empty) & empty;
    two_areas hot = before & other_sides(before);
    two_areas now = queens_reach(before, empty) & empty;
    size_both(before, census->sizes[AMZI_QUEEN_REACH]);
    size_both(now, census->sizes[AMZI_QUEEN_REACH_2]);
    census->hot = size_of_mine(hot);

    two_areas lead = sole | (before ^ hot), lead_2 = sole;
    for (;;) {
        two_areas other = other_sides(now);
        lead |= now & ~other;
        lead_2 |= before & ~other;
        two_areas settled = before | other_sides(before) | (now & other);
        if (!any_in(shared & ~settled))
            break;
        before = now;
        now = queens_reach(now, empty) & empty;
    }
    store_both(lead, census->queen_lead);
    size_both(lead, census->sizes[AMZI_QUEEN_LEAD]);
    size_both(lead_2, census->sizes[AMZI_QUEEN_LEAD_2]);
}

AMZI_AVX2 static void census_avx2(const amzi_field *field, amzi_census *census)
{
    two_areas empty = pair_of(field->empty, field->empty);
    two_areas amazons = pair_of(field->mine, field->theirs);
    two_areas reach = count_king_zones(amazons, empty, census);
    two_areas shared = reach & other_sides(reach);
    two_areas sole = reach & ~other_sides(reach);
    size_both(sole, census->sizes[AMZI_SOLE_REACH]);
    size_both(kings_reach(shared) & amazons, census->in_play);
    census->shared = size_of_mine(shared);
    count_queen_zones(amazons, empty, shared, sole, census);
}

const amzi_analysis_kernels amzi_analysis_avx2 = {distances_avx2, amzi_sum_maps_vector, reach_avx2,
                                                  census_avx2};
#endif
