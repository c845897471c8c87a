/* SPDX-License-Identifier: MIT */
#include "base/system.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

double amzi_now(void)
{
    LARGE_INTEGER ticks, frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return (double)ticks.QuadPart / (double)frequency.QuadPart;
}
#else
#include <time.h>

double amzi_now(void)
{
#if defined(CLOCK_MONOTONIC) || defined(TIME_UTC)
    struct timespec now;
#ifdef CLOCK_MONOTONIC
    clock_gettime(CLOCK_MONOTONIC, &now);
#else /* The one-file build, pasted below a system header in strict C, sees no POSIX. */
    timespec_get(&now, TIME_UTC);
#endif
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
#else /* A bare microcontroller has only the ticks that its program supplies. */
    return (double)clock() / CLOCKS_PER_SEC;
#endif
}
#endif
