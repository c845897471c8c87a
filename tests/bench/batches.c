/* SPDX-License-Identifier: MIT */
/* A batch of 1,024 games. The actions are drawn before the timing. */
#include "bench.h"

#include <pthread.h>

enum {
    GAMES = 1024,
    STEPS = 600
};

typedef struct gym {
    amz_batch *batch;
    int32_t actions[STEPS][GAMES];
    uint8_t *planes, *masks, turns[GAMES], done[GAMES];
    float rewards[GAMES][2];
    bool draws; /* whether each step first draws its actions */
    uint64_t ended;
} gym;

/* Returns the number of games that ended. */
static uint64_t step_through(void *context)
{
    gym *at = context;
    uint64_t ended = 0, seed = 1;
    amz_batch_reset(at->batch, 0, 0, NULL);
    for (size_t step = 0; step < STEPS; step++) {
        if (at->draws)
            amz_batch_random_actions(at->batch, &seed, at->actions[step]);
        require(amz_batch_step(at->batch, at->actions[step], at->planes, at->masks, at->turns,
                               at->rewards[0], at->done, NULL) == AMZ_OK,
                "a step");
        for (size_t i = 0; i < GAMES; i++)
            ended += at->done[i];
    }
    return ended;
}

static gym *open_gym(const char *variant, uint32_t layout)
{
    amz_game *start = amz_game_new(variant, NULL, NULL);
    gym *at = calloc(1, sizeof *at);
    require(at, "memory");
    at->batch = amz_batch_new(start, GAMES, layout, NULL);
    size_t plane_bytes = GAMES * amz_game_plane_count(start) * amz_game_board(start, NULL, 0) *
                         (layout & AMZ_LAYOUT_FLOAT ? sizeof(float) : 1);
    at->planes = malloc(plane_bytes);
    at->masks = malloc(GAMES * amz_game_action_count(start, layout));
    require(at->batch && at->planes && at->masks, "memory");
    amz_game_free(start);
    at->draws = true;
    at->ended = step_through(at);
    at->draws = false;
    return at;
}

static void close_gym(gym *at)
{
    amz_batch_free(at->batch);
    free(at->planes);
    free(at->masks);
    free(at);
}

static void *step_in_thread(void *context)
{
    require(step_through(context) == ((gym *)context)->ended, "a thread's games");
    return NULL;
}

/* By the wall clock, with a batch for each thread. */
static double seconds_on_two_threads(gym *first, gym *second)
{
    pthread_t thread;
    double start = seconds_on(CLOCK_MONOTONIC);
    require(pthread_create(&thread, NULL, step_in_thread, second) == 0, "a thread");
    step_in_thread(first);
    pthread_join(thread, NULL);
    return seconds_on(CLOCK_MONOTONIC) - start;
}

static void bench_batch(const char *name, const char *variant, uint32_t layout)
{
    char label[64];
    gym *first = open_gym(variant, layout), *second = open_gym(variant, layout);
    measure(name, step_through, first, first->ended, GAMES * STEPS);
    printf("%s-threads\t%g\n", name, seconds_on_two_threads(first, second) / (2 * GAMES * STEPS));
    snprintf(label, sizeof label, "%s-drawn", name);
    first->draws = true;
    measure(label, step_through, first, first->ended, GAMES * STEPS);
    close_gym(first);
    close_gym(second);
}

int main(void)
{
    bench_batch("batch-bytes", "amazons", AMZ_LAYOUT_MOVER);
    bench_batch("batch-floats", "amazons", AMZ_LAYOUT_MOVER | AMZ_LAYOUT_FLOAT);
    bench_batch("batch-royal", "royal-amazon-chess", AMZ_LAYOUT_MOVER);
    return EXIT_SUCCESS;
}
