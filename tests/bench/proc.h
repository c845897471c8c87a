/* SPDX-License-Identifier: MIT */
/* What Linux says of this process's memory. */
#ifndef TESTS_BENCH_PROC_H
#define TESTS_BENCH_PROC_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
