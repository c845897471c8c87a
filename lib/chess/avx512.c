/* SPDX-License-Identifier: MIT */
/*
 * The AVX-512 kernels. Counting follows avx2.c, with a lane for each of the eight directions, and
 * opposite ones side by side. Pawns and royals move in those lanes too: no two pieces reach one
 * spot from the same direction, so all their moves are counted at once.
 *
 *     lane        0   1   2   3   4    5    6    7
 *     direction   E   W   N   S   NE   SW   NW   SE
 */
#include "chess/replies.h"

#if AMZI_X86_512
#include <immintrin.h>
#include <string.h>

typedef uint64_t eight_sets __attribute__((vector_size(64)));
typedef amz_move sixteen_moves __attribute__((vector_size(64)));

#define ALL    AMZI_ALL_SPOTS
#define NOT_A  (~AMZI_FILE_A)
#define NOT_H  (~AMZI_FILE_H)
#define NOT_AB (NOT_A & NOT_A << 1)
#define NOT_GH (NOT_H & NOT_H >> 1)
#define NOT_1  (ALL << 8)
#define NOT_8  (ALL >> 8)
#define NOT_12 (ALL << 16)
#define NOT_78 (ALL >> 16)

/* How far a step or a leap rotates a set, and where it can land without wrapping round an edge. */
static const eight_sets step_turns = {1, 63, 8, 56, 9, 55, 7, 57};
static const eight_sets step_landings = {NOT_A,        NOT_H,        NOT_1,        NOT_8,
                                         NOT_A &NOT_1, NOT_H &NOT_8, NOT_H &NOT_1, NOT_A &NOT_8};
static const eight_sets leap_turns = {6, 58, 10, 54, 15, 49, 17, 47};
static const eight_sets leap_landings = {NOT_GH & NOT_1, NOT_AB &NOT_8, NOT_AB &NOT_1,
                                         NOT_GH &NOT_8,  NOT_H &NOT_12, NOT_A &NOT_78,
                                         NOT_A &NOT_12,  NOT_H &NOT_78};

static const eight_sets straight_lanes = {ALL, ALL, ALL, ALL, 0, 0, 0, 0};

/* By side: the lanes in which pawns advance, and those in which they capture. */
static const eight_sets advance_lanes[2] = {{0, 0, ALL, 0, 0, 0, 0, 0}, {0, 0, 0, ALL, 0, 0, 0, 0}};
static const eight_sets capture_lanes[2] = {{0, 0, 0, 0, ALL, 0, ALL, 0},
                                            {0, 0, 0, 0, 0, ALL, 0, ALL}};
static const eight_sets third_ranks = {0, 0, AMZI_RANK_3, AMZI_RANK_3 << 24, 0, 0, 0, 0};

AMZI_AVX512 AMZI_INLINE eight_sets in_eight_lanes(uint64_t set)
{
    return (eight_sets)_mm512_set1_epi64((long long)set);
}

AMZI_AVX512 AMZI_INLINE eight_sets turn_sets(eight_sets sets, eight_sets turns)
{
    return (eight_sets)_mm512_maskz_rolv_epi64(0xFF, (__m512i)sets, (__m512i)turns);
}

AMZI_AVX512 AMZI_INLINE eight_sets steps_of(eight_sets pieces)
{
    return turn_sets(pieces, step_turns) & step_landings;
}

AMZI_AVX512 AMZI_INLINE eight_sets leaps_of(eight_sets pieces)
{
    return turn_sets(pieces, leap_turns) & leap_landings;
}

AMZI_AVX512 AMZI_INLINE eight_sets rays_of(eight_sets pieces, eight_sets empty)
{
    eight_sets open = empty & step_landings;
    AMZI_UNROLL
    for (uint64_t steps = 1; steps <= 4; steps *= 2) {
        pieces |= open & turn_sets(pieces, steps * step_turns);
        open &= turn_sets(open, steps * step_turns);
    }
    return steps_of(pieces);
}

AMZI_AVX512 AMZI_INLINE eight_sets opposite_lanes(eight_sets sets)
{
    return (eight_sets)_mm512_maskz_shuffle_epi32(0xFFFF, (__m512i)sets, (_MM_PERM_ENUM)0x4E);
}

/* Opposite lanes must be equal. */
AMZI_AVX512 AMZI_INLINE eight_sets union_of_other_axes(eight_sets sets)
{
    __m512i axes = (__m512i)sets;
    return (eight_sets)(_mm512_maskz_shuffle_i64x2(0xFF, axes, axes, 0x39) |
                        _mm512_maskz_shuffle_i64x2(0xFF, axes, axes, 0x4E) |
                        _mm512_maskz_shuffle_i64x2(0xFF, axes, axes, 0x93));
}

AMZI_AVX512 AMZI_INLINE eight_sets bits_per_lane(eight_sets sets)
{
    return (eight_sets)_mm512_popcnt_epi64((__m512i)sets);
}

/* Each is below 256. */
AMZI_AVX512 AMZI_INLINE size_t sum_of_counts(eight_sets counts)
{
    __m128i bytes = _mm512_maskz_cvtepi64_epi8(0xFF, (__m512i)counts);
    return (size_t)_mm_cvtsi128_si64(_mm_sad_epu8(bytes, _mm_setzero_si128()));
}

AMZI_AVX512 AMZI_NOINLINE static size_t count_chess_by_pieces(const amzi_chess *board)
{
    return amzi_generate(board, false, NULL, NULL);
}

AMZI_AVX512 AMZI_INLINE bool sets_meet(eight_sets a, eight_sets b)
{
    return _mm512_test_epi64_mask((__m512i)a, (__m512i)b) != 0;
}

/* Where the pawns that may go each way arrive, but for en passant. */
AMZI_AVX512 AMZI_INLINE eight_sets pawn_moves_of(eight_sets pawns, size_t side, eight_sets empty,
                                                 eight_sets enemies)
{
    eight_sets moves =
        steps_of(pawns) & ((advance_lanes[side] & empty) | (capture_lanes[side] & enemies));
    return moves | (turn_sets(moves & third_ranks, step_turns) & empty);
}

AMZI_AVX512 static size_t count_chess_avx512(const amzi_chess *board)
{
    size_t side = board->state.side;
    const uint64_t *kinds = board->kinds;
    eight_sets friends = in_eight_lanes(board->sides[side]);
    eight_sets enemies = in_eight_lanes(board->sides[side ^ 1]), empty = ~(friends | enemies);
    eight_sets pawns = in_eight_lanes(kinds[AMZI_PAWN]), kings = in_eight_lanes(kinds[AMZI_KING]);
    eight_sets knights = in_eight_lanes(kinds[AMZI_KNIGHT]);
    eight_sets amazons = in_eight_lanes(kinds[AMZI_AMAZON]), royals = (kings | amazons) & friends;
    eight_sets sliders = (straight_lanes & kinds[AMZI_ROOK]) |
                         (~straight_lanes & kinds[AMZI_BISHOP]) | kinds[AMZI_QUEEN];

    eight_sets rays = rays_of((sliders | amazons) & enemies, empty);
    eight_sets attacked = rays | leaps_of((knights | amazons) & enemies) |
                          steps_of((kings | (pawns & capture_lanes[side ^ 1])) & enemies);
    if (AMZI_RARELY(sets_meet(attacked, royals) || board->state.en_passant))
        return count_chess_by_pieces(board);
    attacked |= opposite_lanes(attacked);
    attacked |= union_of_other_axes(attacked);

    eight_sets pins = rays & opposite_lanes(rays_of(royals, empty)), mobile = friends;
    knights &= friends;
    if (AMZI_RARELY(sets_meet(pins, friends))) {
        pins |= opposite_lanes(pins);
        mobile &= ~union_of_other_axes(pins);
        knights &= mobile & ~pins;
    }

    eight_sets royal_moves = steps_of(royals), leaps = leaps_of(knights);
    if (kinds[AMZI_AMAZON]) {
        royal_moves |= rays_of(amazons & friends, empty);
        leaps |= leaps_of(amazons & friends) & ~attacked;
    }
    eight_sets pawn_moves = pawn_moves_of(pawns & mobile, side, empty, enemies);
    eight_sets moves = rays_of(sliders & mobile, empty) | pawn_moves | (royal_moves & ~attacked);
    eight_sets counts = bits_per_lane(moves & ~friends) + bits_per_lane(leaps & ~friends) +
                        3 * bits_per_lane(pawn_moves & AMZI_END_RANKS); /* the underpromotions */
    return sum_of_counts(counts) + amzi_count_bits(amzi_castling_targets(board, attacked[0]));
}

/* Packs the targets' spots together, and widens sixteen of them to moves. */
AMZI_AVX512 static inline void write_rows_avx512(amz_move *moves, uint64_t targets, amz_move factor,
                                                 amz_move rest)
{
    const eight_sets ranks = {0, 1, 2, 3, 4, 5, 6, 7};
    const eight_sets all_spots = 0x0706050403020100 + 8 * AMZI_FILE_A * ranks;
    __m512i spots = _mm512_maskz_compress_epi8(targets, (__m512i)all_spots);
    for (unsigned done = 0;; spots = _mm512_maskz_shuffle_i64x2(0xFF, spots, spots, 0x39)) {
        __m128i lowest;
        memcpy(&lowest, &spots, sizeof lowest); /* the cast draws a false warning from G++ 12 */
        sixteen_moves targeted = (sixteen_moves)_mm512_maskz_cvtepu8_epi32(0xFFFF, lowest);
        sixteen_moves written = targeted * factor + rest;
        written += written & 0x3838; /* as in amzi_move_of_spots() */
        memcpy(moves + done, &written, sizeof written);
        done += AMZI_VECTOR_ROW;
        if (!AMZI_RARELY(done < amzi_count_bits(targets)))
            return;
    }
}

AMZI_AVX512 static size_t list_chess_avx512(const amzi_chess *board, amz_move *moves)
{
    return amzi_generate(board, true, write_rows_avx512, moves);
}

/* Built for AVX-512, this copies boards in vectors so wide that it gets slower. */
AMZI_AVX2 static uint64_t count_replies_avx512(const amzi_chess *board)
{
    return amzi_count_replies(board, list_chess_avx512, count_chess_avx512);
}

const amzi_chess_kernels amzi_chess_avx512 = {list_chess_avx512, count_chess_avx512,
                                              count_replies_avx512};
#endif
