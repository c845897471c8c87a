/* SPDX-License-Identifier: MIT */
/* The command line that the examples share. Each function here exits on bad input. */
#ifndef EXAMPLES_OPTIONS_H
#define EXAMPLES_OPTIONS_H

#include <amazons/amazons.h>

#include <stdbool.h>

/* What a program takes besides --variant, --fen and --help. */
enum {
    TAKES_NOTATION = 1,
    TAKES_SEED = 2,
    TAKES_DIVIDE = 4,
    TAKES_OPERAND = 8
};

typedef struct program {
    const char *name;
    const char *help; /* the usage line and what it does; the flags are listed after it */
    unsigned takes;
} program;

typedef struct options {
    const char *variant, *fen, *operand; /* NULL where not given */
    amz_notation notation;
    uint64_t seed;
    bool divide;
} options;

options read_options(const program *about, int argc, char **argv);

/* Reads decimal digits and nothing else. `name` says what they are, for the message. */
uint64_t read_number(const char *name, const char *text, uint64_t most);

/* Starts the game that --variant and --fen ask for. */
amz_game *start_game(const options *given);

/* Frees the game and checks that the output was written. Returns the exit status. */
int finish(amz_game *game);

/* Prints the program's name and a message, as printf does, and exits with status 1. */
_Noreturn void fail(const char *format, ...);

#endif
