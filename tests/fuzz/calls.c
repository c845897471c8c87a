/* SPDX-License-Identifier: MIT */
/* Any sequence of calls is safe, and one that fails changes nothing. */
#include "api/world.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    world at = open_world(0);
    at.choices = data;
    at.choices_left = size;
    while (at.choices_left > 0)
        make_call(&at, NULL);
    close_world(&at);
    return 0;
}
