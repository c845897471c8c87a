/* SPDX-License-Identifier: MIT */
/* Measures the library through its public interface. Usage: bench [GROUP...]. report.py runs it. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "bench: wrong result: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

double seconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void measure(const char *name, uint64_t (*work)(void *), void *context, uint64_t expected,
             double units)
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

sample sample_games(const char *variant, size_t games)
{
    enum {
        MOST_PLIES = 120
    };
    sample positions = {calloc(games * MOST_PLIES, sizeof(amz_game *)), 0};
    amz_game *game = amz_game_new(variant, NULL, NULL);
    require(game && positions.games, "memory");
    for (uint64_t seed = 1; games > 0; games--, amz_game_reset(game))
        for (int ply = 0; ply < MOST_PLIES && amz_game_count_moves(game) > 0; ply++) {
            amz_game *copy = positions.games[positions.count++] = amz_game_new(variant, NULL, NULL);
            require(amz_game_copy_position(copy, game) == AMZ_OK, "memory");
            amz_game_apply(game, amz_game_random_move(game, &seed), NULL);
        }
    amz_game_free(game);
    return positions;
}

void free_sample(sample positions)
{
    for (size_t i = 0; i < positions.count; i++)
        amz_game_free(positions.games[i]);
    free(positions.games);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } groups[] = {{"amazons", bench_amazons},
                  {"territory", bench_territory},
                  {"engine", bench_engine},
                  {"batches", bench_learn},
                  {"chess", bench_chess}};
    printf("path\t%s\n", amz_cpu_path());
    for (size_t i = 0; i < sizeof groups / sizeof *groups; i++)
        for (int at = argc > 1; at < argc; at++)
            if (argc == 1 || strcmp(argv[at], groups[i].name) == 0)
                groups[i].run();
    return EXIT_SUCCESS;
}
