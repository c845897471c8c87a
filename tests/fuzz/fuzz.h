/* SPDX-License-Identifier: MIT */
/* What the libFuzzer targets share. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <amazons/amazons.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "%s\n", what);
        abort();
    }
}

/* A copy of just the right size, so that a read past its NUL is caught. */
static inline char *as_string(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);
    require(text, "out of memory");
    return memcpy(text, data, size);
}

#endif
