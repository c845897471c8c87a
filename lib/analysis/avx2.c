/* SPDX-License-Identifier: MIT */
/*
 * The AVX2 kernels: the floods of area.h, for both sides at once.
 *
 *     lane     0        1        2          3
 *     holds    my low   my high  their low  their high    halves
 */
#include "analysis/kernels.h"

#if AMZI_X86
#include <immintrin.h>

typedef uint64_t two_areas __attribute__((vector_size(32)));

AMZI_AVX2 AMZI_INLINE two_areas pair_of(amzi_area mine, amzi_area theirs)
{
    two_areas both = {mine.half[0], mine.half[1], theirs.half[0], theirs.half[1]};
    return both;
}

AMZI_AVX2 AMZI_INLINE bool any_in(two_areas areas)
{
    return !_mm256_testz_si256((__m256i)areas, (__m256i)areas);
}

AMZI_AVX2 AMZI_INLINE two_areas across_fold(two_areas areas)
{
    return (two_areas)_mm256_shuffle_epi32((__m256i)(areas & AMZI_FOLD_RANK), 0x4E);
}

AMZI_AVX2 AMZI_INLINE two_areas other_sides(two_areas areas)
{
    return (two_areas)_mm256_permute4x64_epi64((__m256i)areas, 0x4E);
}

AMZI_AVX2 AMZI_INLINE two_areas kings_reach(two_areas areas)
{
    areas |= areas << 1 | areas >> 1;
    return areas | areas << 11 | areas >> 11 | across_fold(areas);
}

AMZI_AVX2 AMZI_INLINE two_areas run_along(two_areas set, two_areas empty, unsigned step,
                                          bool inward)
{
    two_areas two = empty & (inward ? empty << step : empty >> step);
    set |= empty & (inward ? set << step : set >> step);
    set |= two & (inward ? set << 2 * step : set >> 2 * step);
    return set | (empty & (inward ? set << step : set >> step));
}

/* The result may hold squares that are not empty. */
AMZI_AVX2 AMZI_INLINE two_areas queens_reach(two_areas areas, two_areas empty)
{
    two_areas east = areas << 1 & empty, two = empty & empty >> 1,
              west = areas | (empty & areas >> 1);
    west |= two & west >> 2;
    west |= two & two >> 2 & west >> 4;
    two_areas reach = west | (two & west >> 2) | east | ((empty + east) ^ empty);
    AMZI_UNROLL
    for (unsigned step = 10; step <= 12; step++) {
        two_areas inward = run_along(areas, empty, step, true), crossed = across_fold(inward);
        crossed = step == 10 ? crossed >> 1 : step == 12 ? crossed << 1 : crossed;
        reach |= inward | run_along(areas | (crossed & empty), empty, 22 - step, false);
    }
    return reach;
}

/* A map is made in seven runs of 16 squares. The last overlaps the one before. */
#define RUN_START(run) ((run) < 6 ? 16 * (run) : AMZ_MAX_SQUARES - 16)
#define CELL_AT(index)                                                                             \
    ((index) < 50 ? (index) + (index) / 10 : 64 + 11 * (9 - (index) / 10) + (index) % 10)
#define BYTE_AT(index) (CELL_AT(index) / 8)
#define BIT_AT(index)  (1 << CELL_AT(index) % 8)
#define FOUR(of, at)   of(at), of((at) + 1), of((at) + 2), of((at) + 3)
#define RUN(of, run)                                                                               \
    {                                                                                              \
        FOUR(of, RUN_START(run)), FOUR(of, RUN_START(run) + 4), FOUR(of, RUN_START(run) + 8),      \
            FOUR(of, RUN_START(run) + 12)                                                          \
    }
#define RUNS(of)                                                                                   \
    {                                                                                              \
        RUN(of, 0), RUN(of, 1), RUN(of, 2), RUN(of, 3), RUN(of, 4), RUN(of, 5), RUN(of, 6)         \
    }

static const uint8_t run_bytes[7][16] = RUNS(BYTE_AT), run_bits[7][16] = RUNS(BIT_AT);

/* 0xFF for each square of a run that is not in the area, for both sides. */
AMZI_AVX2 AMZI_INLINE __m256i absent_in_run(two_areas areas, size_t run)
{
    __m256i bytes = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)run_bytes[run]));
    __m256i bits = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)run_bits[run]));
    return _mm256_cmpeq_epi8(_mm256_shuffle_epi8((__m256i)areas, bytes) & bits,
                             _mm256_setzero_si256());
}

/* A square's distance is the number of passes after which it was still not reached. */
AMZI_AVX2 static void distances_avx2(const amzi_field *field, amz_metric metric, uint8_t *mine,
                                     uint8_t *theirs)
{
    two_areas empty = pair_of(field->empty, field->empty),
              reached = pair_of(field->mine, field->theirs);
    __m256i runs[7] = {{0}};
    for (two_areas next; any_in(next = kings_reach(reached) & empty & ~reached);
         reached |= next & empty) {
        AMZI_UNROLL
        for (size_t run = 0; run < 7; run++)
            runs[run] = _mm256_sub_epi8(runs[run], absent_in_run(reached, run));
        if (metric == AMZ_METRIC_QUEEN)
            next = queens_reach(reached, empty);
    }
    AMZI_UNROLL
    for (size_t run = 0; run < 7; run++) {
        __m256i both = runs[run] | absent_in_run(reached, run);
        _mm_storeu_si128((__m128i *)(mine + RUN_START(run)), _mm256_castsi256_si128(both));
        _mm_storeu_si128((__m128i *)(theirs + RUN_START(run)), _mm256_extracti128_si256(both, 1));
    }
}

#undef RUN_START
#undef CELL_AT
#undef BYTE_AT
#undef BIT_AT
#undef FOUR
#undef RUN
#undef RUNS

AMZI_AVX2 static amzi_sums sums_avx2(const amzi_field *field)
{
    return amzi_sum_terms(field, distances_avx2);
}

AMZI_AVX2 static void nearer_avx2(const amzi_field *field, int *mine, int *theirs, int *tied)
{
    two_areas empty = pair_of(field->empty, field->empty), unclaimed = empty;
    two_areas fronts = pair_of(field->mine, field->theirs), claimed = {0, 0, 0, 0};
    while (any_in(kings_reach(fronts | claimed) & unclaimed)) {
        fronts = queens_reach(fronts, empty) & unclaimed;
        claimed |= fronts;
        unclaimed &= ~(fronts | other_sides(fronts));
    }
    *tied = __builtin_popcountll(claimed[0] & claimed[2]) +
            __builtin_popcountll(claimed[1] & claimed[3]);
    *mine = __builtin_popcountll(claimed[0]) + __builtin_popcountll(claimed[1]) - *tied;
    *theirs = __builtin_popcountll(claimed[2]) + __builtin_popcountll(claimed[3]) - *tied;
}

AMZI_AVX2 AMZI_INLINE void size_both(two_areas areas, int sizes[2])
{
    sizes[0] = __builtin_popcountll(areas[0]) + __builtin_popcountll(areas[1]);
    sizes[1] = __builtin_popcountll(areas[2]) + __builtin_popcountll(areas[3]);
}

/* A side leads by n on what it had reached n - 1 passes ago, and the other side still has not. */
AMZI_AVX2 static void claims_avx2(const amzi_field *field, amzi_claims *claims)
{
    two_areas empty = pair_of(field->empty, field->empty),
              amazons = pair_of(field->mine, field->theirs);
    two_areas now = kings_reach(amazons) & empty, ago[3] = {{0}}, lead = {0}, lead_2 = {0},
              lead_4 = {0};
    size_both(kings_reach(now) & empty, claims->sizes[AMZI_KING_REACH_2]);
    for (; any_in(now ^ ago[0]); now = kings_reach(now) & empty) {
        two_areas other = other_sides(now);
        lead |= now & ~other;
        lead_2 |= ago[0] & ~other;
        lead_4 |= ago[2] & ~other;
        ago[2] = ago[1], ago[1] = ago[0], ago[0] = now;
    }
    two_areas shared = now & other_sides(now), sole = now ^ shared;
    size_both(lead, claims->sizes[AMZI_KING_LEAD]);
    size_both(lead_2 | sole, claims->sizes[AMZI_KING_LEAD_2]);
    size_both(lead_4 | sole, claims->sizes[AMZI_KING_LEAD_4]);
    size_both(sole, claims->sizes[AMZI_SOLE_REACH]);
    size_both(kings_reach(shared) & amazons, claims->in_play);
    claims->shared = __builtin_popcountll(shared[0]) + __builtin_popcountll(shared[1]);

    two_areas before = queens_reach(amazons, empty) & empty, hot = before & other_sides(before);
    now = queens_reach(before, empty) & empty;
    size_both(before, claims->sizes[AMZI_QUEEN_REACH]);
    size_both(now, claims->sizes[AMZI_QUEEN_REACH_2]);
    claims->hot = __builtin_popcountll(hot[0]) + __builtin_popcountll(hot[1]);
    for (lead = sole | (before ^ hot), lead_2 = sole;; now = queens_reach(now, empty) & empty) {
        two_areas other = other_sides(now);
        lead |= now & ~other;
        lead_2 |= before & ~other;
        if (!any_in(shared & ~(before | other_sides(before) | (now & other))))
            break;
        before = now;
    }
    size_both(lead, claims->sizes[AMZI_QUEEN_LEAD]);
    size_both(lead_2, claims->sizes[AMZI_QUEEN_LEAD_2]);
}

const amzi_analysis_kernels amzi_analysis_avx2 = {distances_avx2, sums_avx2, nearer_avx2,
                                                  claims_avx2};
#endif
