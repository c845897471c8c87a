/* SPDX-License-Identifier: MIT */
/* The AVX-512 kernels compiled over SIMDe, so that a CPU without those instructions tests them
 * too. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <immintrin.h>
#include <simde/x86/avx512.h>

#include "base/compiler.h"

#include <string.h>

/* SIMDe 0.7 lacks these five. The masks of all but the first are always full. */
static simde__m512i compress_bytes(uint64_t mask, simde__m512i vector)
{
    uint8_t bytes[64], kept[64] = {0};
    simde_mm512_storeu_si512(bytes, vector);
    for (size_t i = 0, count = 0; i < 64; i++)
        if (mask >> i & 1)
            kept[count++] = bytes[i];
    return simde_mm512_loadu_si512(kept);
}

/* Permutes parts of `size` bytes, within each group of four. */
static simde__m512i shuffle_parts(simde__m512i vector, size_t size, unsigned order)
{
    uint8_t bytes[64], shuffled[64];
    simde_mm512_storeu_si512(bytes, vector);
    for (size_t i = 0; i < 64 / size; i++)
        memcpy(shuffled + size * i, bytes + size * (i - i % 4 + (order >> 2 * (i % 4) & 3)), size);
    return simde_mm512_loadu_si512(shuffled);
}

static simde__m512i widen_bytes(simde__m128i vector)
{
    uint8_t bytes[16];
    uint32_t lanes[16];
    memcpy(bytes, &vector, sizeof bytes);
    for (size_t i = 0; i < 16; i++)
        lanes[i] = bytes[i];
    return simde_mm512_loadu_si512(lanes);
}

static simde__m128i narrow_words(simde__m512i vector)
{
    return simde_mm512_castsi512_si128(compress_bytes(0x0101010101010101, vector));
}

/* NOLINTBEGIN(bugprone-reserved-identifier,bugprone-suspicious-include) */
#undef _mm512_maskz_compress_epi8
#undef _mm512_maskz_shuffle_epi32
#undef _mm512_maskz_shuffle_i64x2
#undef _mm512_maskz_cvtepu8_epi32
#undef _mm512_maskz_cvtepi64_epi8
#define _mm512_maskz_shuffle_epi32(mask, vector, order)       shuffle_parts(vector, 4, order)
#define _mm512_maskz_shuffle_i64x2(mask, vector, same, order) shuffle_parts(vector, 16, order)
#define _mm512_maskz_cvtepu8_epi32(mask, vector)              widen_bytes(vector)
#define _mm512_maskz_cvtepi64_epi8(mask, vector)              narrow_words(vector)
#define _mm512_maskz_compress_epi8                            compress_bytes
#define __m512i                                               simde__m512i
#undef AMZI_AVX512
#define AMZI_AVX512
#undef AMZI_AVX2
#define AMZI_AVX2
#define amzi_amazons_use_avx512 amzi_amazons_use_emulated_avx512
#define amzi_play_out_avx512    amzi_play_out_emulated_avx512
#define amzi_chess_avx512       amzi_chess_emulated_avx512
#include "amazons/avx512.c"
#include "chess/avx512.c"
/* NOLINTEND(bugprone-reserved-identifier,bugprone-suspicious-include) */
