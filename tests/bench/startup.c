/* SPDX-License-Identifier: MIT */
/* The time and memory of loading the library and making games, on Linux. Usage: startup LIBRARY */
#include "bench.h"

#include <dlfcn.h>

static double resident_bytes(void)
{
    double bytes = proc_bytes("/proc/self/smaps_rollup", "Rss:");
    require(bytes > 0, "the resident memory");
    return bytes;
}

int main(int argc, char **argv)
{
    enum {
        GAMES = 100000
    };
    void *(*game_new)(const char *, const char *, void *);
    resident_bytes(); /* so that its own pages are not counted */
    double bytes = resident_bytes(), start = seconds_on(CLOCK_MONOTONIC);
    void *library = argc == 2 ? dlopen(argv[1], RTLD_NOW) : NULL;
    require(library, "loading the library");
    *(void **)&game_new = dlsym(library, "amz_game_new");
    game_new(NULL, NULL, NULL);
    double elapsed = seconds_on(CLOCK_MONOTONIC) - start;
    printf("startup-seconds\t%g\nstartup-bytes\t%g\n", elapsed, resident_bytes() - bytes);

    bytes = resident_bytes();
    for (int i = 0; i < GAMES; i++)
        require(game_new(NULL, NULL, NULL), "a game");
    printf("new-bytes\t%g\n", (resident_bytes() - bytes) / GAMES);
    return EXIT_SUCCESS;
}
