/* SPDX-License-Identifier: MIT */
/* What describes a subcommand, and running one from a command line. */
#ifndef COMMAND_SUBCOMMAND_H
#define COMMAND_SUBCOMMAND_H

#include "options.h"

enum {
    MAX_FLAGS = 16
};

typedef struct subcommand {
    const char *name;
    const char *operand;              /* as the usage line shows it; NULL if it takes none */
    bool repeats_operand;             /* whether it takes several */
    const char *summary;              /* its line in `amazons --help` */
    const char *description;          /* for its own --help */
    const flag *flags[MAX_FLAGS + 1]; /* up to a NULL; --help is implied */
    options defaults;
    int (*run)(const options *given); /* returns the exit status */
} subcommand;

void show_help(const subcommand *command);

/* Reads the arguments after argv[0], and runs the subcommand. Returns the exit status. */
int run_subcommand(const subcommand *command, int argc, char **argv);

#endif
