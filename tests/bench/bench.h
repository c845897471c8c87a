/* SPDX-License-Identifier: MIT */
/* The harness of the benchmark. Each measurement prints its name and its seconds per unit of
 * work. */
#ifndef TESTS_BENCH_BENCH_H
#define TESTS_BENCH_BENCH_H

#include <amazons/amazons.h>

#include <stdbool.h>
#include <time.h>

/* Ends the program if a result is wrong, so that no wrong result is timed. */
void require(bool condition, const char *what);

double seconds_on(clockid_t clock);

/* Prints the least CPU time of several runs, divided by `units`. Each must return `expected`. */
void measure(const char *name, uint64_t (*work)(void *), void *context, uint64_t expected,
             double units);

/* The positions of seeded random games, each in a handle of its own. */
typedef struct sample {
    amz_game **games;
    size_t count;
} sample;

sample sample_games(const char *variant, size_t games);
void free_sample(sample positions);

void bench_amazons(void);
void bench_chess(void);
void bench_engine(void);
void bench_learn(void);
void bench_territory(void);

#endif
