/* SPDX-License-Identifier: MIT */
/* What the benchmark's programs share. They print each figure after its name, for report.py. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include <amazons/amazons.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Ends the program if a result is wrong, so that no wrong result is timed. */
static inline void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "bench: wrong result: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

static inline double seconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

/* Prints the least CPU time of several runs, divided by `units`. Each must return `expected`. */
static inline void measure(const char *name, uint64_t (*work)(void *), void *context,
                           uint64_t expected, double units)
{
    double best = 1e9, total = 0;
    for (int runs = 0; runs < 2 || total < 0.3; runs++) {
        double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
        uint64_t result = work(context);
        double seconds = seconds_on(CLOCK_THREAD_CPUTIME_ID) - start;
        require(result == expected, name);
        best = seconds < best ? seconds : best;
        total += seconds;
    }
    printf("%s\t%g\n", name, best / units);
}

/* A field that a file under /proc gives in KiB, as bytes. Returns 0 if it cannot be read. */
static inline double proc_bytes(const char *path, const char *field)
{
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    char line[256];
    double kib = 0;
    size_t length = strlen(field);
    while (fgets(line, sizeof line, file))
        if (strncmp(line, field, length) == 0)
            kib = strtod(line + length, NULL);
    return fclose(file) == 0 ? 1024 * kib : 0;
}

#endif
