/* SPDX-License-Identifier: MIT */
/* The AVX-512 kernels compiled over SIMDe, so that a CPU without those instructions tests them
 * too. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <immintrin.h>
#include <simde/x86/avx512.h>

#include "base/compiler.h"

/* SIMDe 0.7 lacks this one. */
static simde__m512i compress_bytes(uint64_t mask, simde__m512i vector)
{
    uint8_t bytes[64], kept[64] = {0};
    simde_mm512_storeu_si512(bytes, vector);
    for (size_t i = 0, count = 0; i < 64; i++)
        if (mask >> i & 1)
            kept[count++] = bytes[i];
    return simde_mm512_loadu_si512(kept);
}

/* NOLINTBEGIN(bugprone-reserved-identifier,bugprone-suspicious-include) */
#undef _mm512_maskz_compress_epi8
#define _mm512_maskz_compress_epi8 compress_bytes
#define __m512i                    simde__m512i
#undef AMZI_AVX512
#define AMZI_AVX512
#define amzi_amazons_use_avx512 amzi_amazons_use_emulated_avx512
#include "amazons/avx512.c"
/* NOLINTEND(bugprone-reserved-identifier,bugprone-suspicious-include) */
