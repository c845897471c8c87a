/* SPDX-License-Identifier: MIT */
/* It has this file to itself, so that the linker leaves it out if a program has its own. */
#include "support/support.h"

int main(void)
{
    require_cpu_path();
    return run_all_tests();
}
