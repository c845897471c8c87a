/* SPDX-License-Identifier: MIT */
#include "base/system.h"
#include "base/text.h"

#include <stdlib.h>

const char *amzi_cpu_name(amzi_cpu cpu)
{
    static const char *const names[] = {"portable", "portable", "avx2", "avx512"};
    return names[cpu];
}

/* No kernel uses PEXT or PDEP, so the AMD CPUs that do those slowly need no exception. */
static amzi_cpu best_cpu_path(void)
{
#if AMZI_VECTORS && defined(__x86_64__)
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("sse4.2") || !__builtin_cpu_supports("popcnt"))
        return AMZI_CPU_PLAIN;
#endif
#if AMZI_X86
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2"))
        return AMZI_CPU_VECTOR;
#if AMZI_X86_512
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
        __builtin_cpu_supports("avx512vpopcntdq"))
        return AMZI_CPU_AVX512;
#endif
    return AMZI_CPU_AVX2;
#else
    return AMZI_VECTORS ? AMZI_CPU_VECTOR : AMZI_CPU_PLAIN;
#endif
}

amzi_cpu amzi_cpu_choose(void)
{
    amzi_cpu best = best_cpu_path();
    const char *cap = getenv("AMAZONS_CPU");
    for (int cpu = AMZI_CPU_VECTOR; cap && cpu < (int)best; cpu++)
        if (amzi_is_word(cap, amzi_cpu_name((amzi_cpu)cpu)))
            return (amzi_cpu)cpu;
    return best;
}
