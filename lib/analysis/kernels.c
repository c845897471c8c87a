/* SPDX-License-Identifier: MIT */
/* The choice of the analysis kernels, and the tables that the vector ones share. */
#include "analysis/analysis.h"
#include "position/position.h"

AMZI_ALIGNED(16) uint8_t amzi_strip_bytes[AMZI_STRIPS][16];
AMZI_ALIGNED(16) uint8_t amzi_strip_bits[AMZI_STRIPS][16];

static void fill_strips(void)
{
    for (unsigned strip = 0; strip < AMZI_STRIPS; strip++)
        for (unsigned i = 0; i < 16; i++) {
            unsigned index = AMZI_STRIP_START(strip) + i;
            unsigned square = amzi_square(index % AMZI_MAX_SIDE, index / AMZI_MAX_SIDE);
            amzi_strip_bytes[strip][i] = (uint8_t)(amzi_slot_of_square(square) / 8);
            amzi_strip_bits[strip][i] = (uint8_t)(1U << amzi_slot_of_square(square) % 8);
        }
}

const amzi_analysis_kernels *amzi_analysis_kernel(void)
{
    static amzi_once once;
    static const amzi_analysis_kernels *kernels = &amzi_analysis_plain;
    if (amzi_begin_once(&once)) {
        fill_strips();
#if AMZI_VECTORS
        if (amzi_init() >= AMZI_CPU_VECTOR)
            kernels = &amzi_analysis_vector;
#endif
#if AMZI_X86
        if (amzi_init() >= AMZI_CPU_AVX2)
            kernels = &amzi_analysis_avx2;
#endif
        amzi_end_once(&once);
    }
    return kernels;
}
