/* SPDX-License-Identifier: MIT */
/*
 * The AVX2 kernels. Counting visits no piece: a vector holds four sets of spots, one for each axis,
 * and all sliders are smeared along their axes at once (a Kogge-Stone fill), up and then down.
 *
 *     lane      0      1      2          3
 *     axis      rank   file   diagonal   antidiagonal
 *     shift     1      8      9          7
 *
 * Rays in one direction never overlap, so the sum of their bits is the number of moves. A piece is
 * pinned on an axis where an enemy's ray meets a royal's ray coming the other way.
 */
#include "chess/replies.h"

#if AMZI_X86
#include <immintrin.h>

#define NOT_A  (~AMZI_FILE_A)
#define NOT_H  (~AMZI_FILE_H)
#define NOT_AB (NOT_A & NOT_A << 1)
#define NOT_GH (NOT_H & NOT_H >> 1)

enum {
    LANE_RANK,
    LANE_FILE,
    LANE_DIAGONAL,
    LANE_ANTIDIAGONAL,
    LANE_COUNT
};

/* A value for the directions that lead to higher spots, and one for their opposites. */
typedef struct both_ways {
    __m256i up, down;
} both_ways;

AMZI_AVX2 AMZI_INLINE __m256i four_sets(uint64_t a, uint64_t b, uint64_t c, uint64_t d)
{
    return _mm256_setr_epi64x((long long)a, (long long)b, (long long)c, (long long)d);
}

AMZI_AVX2 AMZI_INLINE __m256i in_all_lanes(uint64_t set)
{
    return _mm256_set1_epi64x((long long)set);
}

AMZI_AVX2 AMZI_INLINE __m256i by_axis(uint64_t straight, uint64_t diagonal)
{
    return _mm256_blend_epi32(in_all_lanes(straight), in_all_lanes(diagonal), 0xF0);
}

AMZI_AVX2 AMZI_INLINE __m256i shift_along(__m256i sets, uint64_t steps, bool up)
{
    __m256i shifts = four_sets(steps, 8 * steps, 9 * steps, 7 * steps);
    return up ? _mm256_sllv_epi64(sets, shifts) : _mm256_srlv_epi64(sets, shifts);
}

AMZI_AVX2 AMZI_INLINE __m256i rays_one_way(__m256i pieces, __m256i empty, bool up)
{
    const uint64_t all = AMZI_ALL_SPOTS;
    __m256i unwrapped =
        up ? four_sets(NOT_A, all, NOT_A, NOT_H) : four_sets(NOT_H, all, NOT_H, NOT_A);
    __m256i open = empty & unwrapped;
    AMZI_UNROLL
    for (uint64_t steps = 1; steps <= 4; steps *= 2) {
        pieces |= open & shift_along(pieces, steps, up);
        open &= shift_along(open, steps, up);
    }
    return shift_along(pieces, 1, up) & unwrapped;
}

AMZI_AVX2 AMZI_INLINE both_ways slider_rays(__m256i pieces, __m256i empty)
{
    both_ways rays = {rays_one_way(pieces, empty, true), rays_one_way(pieces, empty, false)};
    return rays;
}

AMZI_AVX2 AMZI_INLINE both_ways knight_leaps(__m256i knights)
{
    __m256i shifts = four_sets(6, 10, 15, 17);
    both_ways leaps = {
        _mm256_and_si256(_mm256_sllv_epi64(knights, shifts),
                         four_sets(NOT_GH, NOT_AB, NOT_H, NOT_A)),
        _mm256_and_si256(_mm256_srlv_epi64(knights, shifts),
                         four_sets(NOT_AB, NOT_GH, NOT_A, NOT_H)),
    };
    return leaps;
}

AMZI_AVX2 AMZI_INLINE uint64_t union_of_lanes(__m256i sets)
{
    __m128i half = _mm256_castsi256_si128(sets) | _mm256_extracti128_si256(sets, 1);
    return (uint64_t)_mm_cvtsi128_si64(half | _mm_unpackhi_epi64(half, half));
}

AMZI_AVX2 AMZI_INLINE __m256i union_of_other_lanes(__m256i sets)
{
    __m256i neighbour = _mm256_shuffle_epi32(sets, 0x4E);
    return neighbour | _mm256_permute4x64_epi64(sets | neighbour, 0x4E);
}

/* Mula's population count: a shuffle looks up each nibble in a table. */
AMZI_AVX2 AMZI_INLINE __m256i bits_per_byte(__m256i sets)
{
    const __m256i table =
        four_sets(0x0302020102010100, 0x0403030203020201, 0x0302020102010100, 0x0403030203020201);
    const __m256i nibble = _mm256_set1_epi8(15);
    return _mm256_add_epi8(_mm256_shuffle_epi8(table, sets & nibble),
                           _mm256_shuffle_epi8(table, _mm256_srli_epi16(sets, 4) & nibble));
}

AMZI_AVX2 AMZI_INLINE size_t count_targets(both_ways rays, both_ways leaps, __m256i allowed)
{
    __m256i bytes = _mm256_add_epi8(
        _mm256_add_epi8(bits_per_byte(rays.up & allowed), bits_per_byte(rays.down & allowed)),
        _mm256_add_epi8(bits_per_byte(leaps.up & allowed), bits_per_byte(leaps.down & allowed)));
    __m128i half = _mm_add_epi8(_mm256_castsi256_si128(bytes), _mm256_extracti128_si256(bytes, 1));
    half = _mm_add_epi8(half, _mm_unpackhi_epi64(half, half));
    return (size_t)_mm_cvtsi128_si32(_mm_sad_epu8(half, _mm_setzero_si128()));
}

AMZI_AVX2 AMZI_NOINLINE static size_t count_chess_in_check(const amzi_chess *board)
{
    return amzi_generate(board, false, NULL, NULL);
}

AMZI_AVX2 static size_t count_chess_avx2(const amzi_chess *board)
{
    unsigned side = board->state.side;
    uint64_t friends = board->sides[side], enemies = board->sides[side ^ 1];
    uint64_t royals = amzi_royals(board) & friends;
    __m256i empty = in_all_lanes(~(friends | enemies));
    __m256i sliders = by_axis(amzi_straight_sliders(board), amzi_diagonal_sliders(board));

    both_ways rays = slider_rays(sliders & in_all_lanes(enemies), empty);
    both_ways leaps = knight_leaps(in_all_lanes(amzi_leapers(board) & enemies));
    uint64_t attacked =
        union_of_lanes(rays.up | rays.down | leaps.up | leaps.down) | amzi_attacked_nearby(board);
    if (AMZI_RARELY(attacked & royals))
        return count_chess_in_check(board);

    both_ways sights = slider_rays(in_all_lanes(royals), empty);
    __m256i pins = (rays.up & sights.down) | (rays.down & sights.up);
    __m256i mobile = in_all_lanes(friends ^ royals);
    __m256i knights = in_all_lanes(board->kinds[AMZI_KNIGHT]) & mobile;
    /* With a branch, the mover's rays need not wait for the pins. */
    if (AMZI_RARELY(!_mm256_testz_si256(pins, mobile))) {
        mobile &= ~union_of_other_lanes(pins);
        knights &= mobile & ~pins;
    }
    amzi_sink sink = {false, NULL, NULL, 0};
    sink.count = count_targets(slider_rays(sliders & mobile, empty), knight_leaps(knights),
                               in_all_lanes(~friends));

    uint64_t pawns[LANE_COUNT];
    _mm256_storeu_si256((__m256i *)pawns, mobile & in_all_lanes(board->kinds[AMZI_PAWN]));
    /* White's pawns capture westwards on antidiagonals and eastwards on diagonals, and Black's the
     * other way round. */
    amzi_emit_pawns(&sink, board, pawns[LANE_FILE], pawns[LANE_ANTIDIAGONAL - side],
                    pawns[LANE_DIAGONAL + side], AMZI_ALL_SPOTS);
    amzi_emit_en_passant(&sink, board);
    amzi_emit_royals(&sink, board, attacked, false);
    return sink.count;
}

AMZI_AVX2 static size_t list_chess_avx2(const amzi_chess *board, amz_move *moves)
{
    return amzi_generate(board, true, NULL, moves);
}

AMZI_AVX2 static uint64_t count_replies_avx2(const amzi_chess *board)
{
    return amzi_count_replies(board, list_chess_avx2, count_chess_avx2);
}

const amzi_chess_kernels amzi_chess_avx2 = {list_chess_avx2, count_chess_avx2, count_replies_avx2};
#endif
