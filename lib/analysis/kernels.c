/* SPDX-License-Identifier: MIT */
/* The choice of the analysis kernels, and what their versions share. */
#include "analysis/analysis.h"
#include "base/vectors.h"
#include "position/position.h"

const amzi_analysis_kernels *amzi_analysis_kernel(void)
{
#if AMZI_X86
    if (amzi_init() >= AMZI_CPU_AVX2)
        return &amzi_analysis_avx2;
#endif
#if AMZI_VECTORS
    if (amzi_init() >= AMZI_CPU_VECTOR)
        return &amzi_analysis_vector;
#endif
    return &amzi_analysis_plain;
}

/* SLOT_AT is amzi_slot_of_square() for an index into a map. */
#define SLOT_AT(index)                                                                             \
    ((index) < 50 ? (index) + (index) / 10 : 64 + 11 * (9 - (index) / 10) + (index) % 10)
#define BYTE_AT(index)  (SLOT_AT(index) / 8)
#define BIT_AT(index)   (1 << SLOT_AT(index) % 8)
#define FOUR(of, at)    of(at), of((at) + 1), of((at) + 2), of((at) + 3)
#define SIXTEEN(of, at) FOUR(of, at), FOUR(of, (at) + 4), FOUR(of, (at) + 8), FOUR(of, (at) + 12)
#define STRIP(of, strip)                                                                           \
    {                                                                                              \
        SIXTEEN(of, AMZI_STRIP_START(strip))                                                       \
    }
#define ALL_STRIPS(of)                                                                             \
    STRIP(of, 0), STRIP(of, 1), STRIP(of, 2), STRIP(of, 3), STRIP(of, 4), STRIP(of, 5), STRIP(of, 6)

AMZI_ALIGNED(16) const uint8_t amzi_strip_bytes[AMZI_STRIPS][16] = {ALL_STRIPS(BYTE_AT)};
AMZI_ALIGNED(16) const uint8_t amzi_strip_bits[AMZI_STRIPS][16] = {ALL_STRIPS(BIT_AT)};

#undef SLOT_AT
#undef BYTE_AT
#undef BIT_AT
#undef FOUR
#undef SIXTEEN
#undef STRIP
#undef ALL_STRIPS

/* The sums over the empty squares. */

static int32_t sign_of(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* Masks in place of branches let the compiler vectorize the loop. */
amzi_sums amzi_sum_maps_plain(const amzi_maps *maps)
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

#if AMZI_VECTORS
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
#endif
