/* SPDX-License-Identifier: MIT */
/* One subcommand as a program of its own. The build names it in the macro SUBCOMMAND. */
#include "command.h"

extern const subcommand SUBCOMMAND;

int main(int argc, char **argv)
{
    (void)argc;
    set_program_name(SUBCOMMAND.name);
    return run_subcommand(&SUBCOMMAND, argv);
}
