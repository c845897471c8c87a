/* SPDX-License-Identifier: MIT */
/* What a command line can say, and the flags that several subcommands share. */
#ifndef COMMAND_OPTIONS_H
#define COMMAND_OPTIONS_H

#include <amazons/amazons.h>

#include <stdbool.h>

/* The values of all flags. A text is NULL where it was not given. */
typedef struct options {
    const char *operand; /* the first, if there are several */
    char **operands;
    size_t operand_count;
    const char *variant, *fen;
    amz_notation notation;
    bool has_notation;
    double seconds;
    uint64_t seed;
    bool has_seed;

    /* Reading a file. */
    const char *source_format, *encoding;
    bool strict;
    uint64_t game; /* 0 for all */
    uint64_t turn;
    bool has_turn;

    /* convert */
    const char *target_format;
    bool export_format, flip, territory, animate;
    uint32_t size; /* 0 for the default */

    /* analyze and review; a number is 0 where it was not given */
    uint64_t nodes;
    unsigned threads;

    /* analyze */
    unsigned depth;
    size_t lines, memory;
    const char *moves;

    /* review */
    const char *output, *graph;

    /* perft */
    bool divide;

    /* play and sau */
    bool engine_plays[2]; /* by amz_side */
    unsigned level;
    const char *name;
} options;

/* One row of a subcommand's table, which parsing, --help and completion all read. */
typedef struct flag {
    const char *name;       /* without the dashes */
    const char *value_name; /* NULL if it takes no value */
    const char *help;       /* may have several lines */
    void (*set)(options *given, const char *value);
    const char *const *choices; /* the values, up to a NULL, if they are few */
} flag;

extern const flag variant_flag, fen_flag, notation_flag, thinking_time_flag, threads_flag;

/* For flags that differ from others only in their help. */
void set_variant(options *given, const char *value);
void set_fen(options *given, const char *value);
void set_seconds(options *given, const char *value);
void set_thinking_time(options *given, const char *value);
void set_seed(options *given, const char *value);
void set_nodes(options *given, const char *value);
void set_level(options *given, const char *value);

/* Reads decimal digits, and fails on anything else. `name` says what they are, for the message. */
uint64_t read_number(const char *name, const char *text, uint64_t most);

/* The same for a number from 1. */
uint64_t read_count(const char *name, const char *text, uint64_t most);

/* Returns the index of a text in a list that ends with NULL, or -1. */
int find_choice(const char *const *choices, const char *text);

/* Starts the game that --variant and --fen ask for, or fails. */
amz_game *start_game(const char *variant, const char *fen);

#endif
