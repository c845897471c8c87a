/* SPDX-License-Identifier: MIT */
/*
 * The AVX-512 kernel, which lists all of a square's arrows at once. A table holds the square's
 * eight rays end to end in one vector, each closed by a stop that is never empty. One byte permute
 * fetches their emptiness, and one addition carries along every ray up to its first piece:
 *
 *     ray         c4 b4 a4 stop  e4 f4 g4 h4 i4 j4 stop ...
 *     empty        1  0  1  0     1  1  1  0  1  1  0
 *     + starts     0  1  1  0     0  0  0  1  1  1  0        (carries run to the right)
 *     reached      1  0  0  0     1  1  1  0  0  0  0        empty & ~sum
 */
#include "amazons/generate.h"
#include "amazons/moves.h"

#if AMZI_X86_512
#include <immintrin.h>

typedef struct ray_table {
    uint8_t squares[64];
    uint8_t bytes[64], bits[64]; /* where in the ranks' lines each square is; no bit for a stop */
} ray_table;

AMZI_ALIGNED(64) static ray_table ray_tables[AMZI_SQUARE_RANGE];
static uint64_t ray_starts[AMZI_SQUARE_RANGE];

/* Three permutations, which each spread 16 bytes over 16 moves. */
AMZI_ALIGNED(64) static uint8_t byte_spreads[3][64];

AMZI_AVX512 AMZI_INLINE uint64_t reached_entries(__m512i ranks, size_t square)
{
    const ray_table *rays = &ray_tables[square];
    /* The form without a mask draws a false warning from G++ 12. */
    __m512i bytes =
        _mm512_maskz_permutexvar_epi8(~(uint64_t)0, _mm512_loadu_si512(rays->bytes), ranks);
    uint64_t empty = _mm512_test_epi8_mask(bytes, _mm512_loadu_si512(rays->bits));
    return empty & ~(empty + ray_starts[square]);
}

AMZI_AVX512 AMZI_INLINE void write_sixteen(amz_move *moves, __m512i slide, __m512i arrows,
                                           size_t part)
{
    const uint64_t arrow_bytes = 0x4444444444444444;
    __m512i spread = _mm512_loadu_si512(byte_spreads[part]);
    _mm512_storeu_si512(moves + 16 * part,
                        _mm512_mask_permutexvar_epi8(slide, arrow_bytes, spread, arrows));
}

AMZI_AVX512 static size_t list_amazon_avx512(const amzi_amazons *board, unsigned from,
                                             amz_move *moves)
{
    __m512i origin = _mm512_maskz_set1_epi16(1U << amzi_rank(from), (short)(1 << amzi_file(from)));
    __m512i ranks = _mm512_or_si512(_mm512_loadu_si512(board->lines), origin);
    amz_move *end = moves;
    for (uint64_t slides = reached_entries(ranks, from); slides;) {
        unsigned to = ray_tables[from].squares[amzi_take_bit(&slides)];
        uint64_t shots = reached_entries(ranks, to);
        __m512i arrows =
            _mm512_maskz_compress_epi8(shots, _mm512_loadu_si512(ray_tables[to].squares));
        __m512i slide = _mm512_set1_epi32((int)amzi_move(from, to, 0));
        size_t count = (size_t)__builtin_popcountll(shots);
        write_sixteen(end, slide, arrows, 0);
        write_sixteen(end, slide, arrows, 1);
        if (AMZI_RARELY(count > 32))
            write_sixteen(end, slide, arrows, 2);
        end += count;
    }
    return (size_t)(end - moves);
}

static void fill_ray_table(unsigned origin)
{
    ray_table *rays = &ray_tables[origin];
    unsigned entry = 0;
    for (unsigned ray = 0; ray < 2 * AMZI_AXES; ray++, entry++) {
        int forwards = amzi_axis_step(ray / 2);
        unsigned step = (unsigned)(ray % 2 ? forwards : -forwards);
        ray_starts[origin] |= amzi_bit(entry);
        for (unsigned square = origin + step; amzi_is_square(square); square += step, entry++) {
            rays->squares[entry] = (uint8_t)square;
            rays->bytes[entry] = (uint8_t)(square / 8);
            rays->bits[entry] = (uint8_t)(1U << square % 8);
        }
    }
}

void amzi_amazons_use_avx512(amzi_amazons_kernels *kernels)
{
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++)
        if (amzi_is_square(square))
            fill_ray_table(square);
    for (unsigned byte = 0; byte < sizeof byte_spreads; byte++)
        byte_spreads[byte / 64][byte % 64] = (uint8_t)(byte / 4);
    kernels->list = list_amazon_avx512;
}
#endif
