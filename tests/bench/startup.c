/* SPDX-License-Identifier: MIT */
/* The time and memory of loading the library and making games, on Linux. Usage: startup LIBRARY */
#include "proc.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static double resident_bytes(void)
{
    double bytes = proc_bytes("/proc/self/smaps_rollup", "Rss:");
    if (bytes == 0)
        exit(EXIT_FAILURE);
    return bytes;
}

int main(int argc, char **argv)
{
    enum {
        GAMES = 100000
    };
    void *(*game_new)(const char *, const char *, void *);
    resident_bytes(); /* so that its own pages are not counted */
    double bytes = resident_bytes(), start = seconds();
    void *library = argc == 2 ? dlopen(argv[1], RTLD_NOW) : NULL;
    if (!library)
        return EXIT_FAILURE;
    *(void **)&game_new = dlsym(library, "amz_game_new");
    game_new(NULL, NULL, NULL);
    double elapsed = seconds() - start;
    printf("startup-seconds\t%g\nstartup-bytes\t%g\n", elapsed, resident_bytes() - bytes);

    bytes = resident_bytes();
    for (int i = 0; i < GAMES; i++)
        if (!game_new(NULL, NULL, NULL))
            return EXIT_FAILURE;
    printf("new-bytes\t%g\n", (resident_bytes() - bytes) / GAMES);
    return EXIT_SUCCESS;
}
