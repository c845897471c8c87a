/* SPDX-License-Identifier: MIT */
/* Reading the games of the files that the command line names. */
#ifndef COMMAND_SOURCE_H
#define COMMAND_SOURCE_H

#include "options.h"

#include <stdio.h>

extern const flag source_variant_flag, source_fen_flag, from_flag, encoding_flag, strict_flag,
    game_flag, turn_flag;

/* The flags that open_source() obeys, for the table of each subcommand that calls it. */
#define SOURCE_FLAGS                                                                               \
    &source_variant_flag, &source_fen_flag, &from_flag, &encoding_flag, &strict_flag, &game_flag

typedef struct source {
    const options *given;
    size_t files_begun;

    /* The file being read. */
    const char *name;
    FILE *file;
    amz_reader *reader;        /* NULL between files */
    uint64_t size, bytes_read; /* the size is 0 if it is not known */
    int read_error;            /* an errno, or 0 */
    uint64_t game;             /* the number of the last one read */
    bool game_has_warnings;

    /* So far, in all files. */
    uint64_t games, bad_games, games_with_warnings, bad_files;
} source;

/* Prepares to read the operands or standard input, or fails on a wrong flag. `input` must stay in
 * place until it is closed. */
void open_source(source *input, const options *given);

/* Returns the next good game that was asked for, or NULL. It reports the bad games and files that
 * it passes, and the warnings about good and bad. */
amz_record *next_record(source *input);

/* Whether a path leads to one of the files to be read. */
bool is_input(const source *input, const char *path);

/* Reports and counts an error in the game last read. */
void report_bad_game(source *input, const amz_error *error);

/* Reports warnings about the game with that number, or 0 for none, in the file of that name. */
void report_warnings(const char *name, uint64_t game, const amz_error *warnings, size_t count);

/* Whether write_game() would take a record of the game last read. If not, it is a bad game. */
bool check_writable(source *input, const amz_writer *writer, const amz_record *record);

/* Writes a record of the game last read, and warns of what the format leaves out. If it is not
 * written it is a bad game, and false is returned. It fails if the stream, named `path`, does. */
bool write_game(source *input, const amz_writer *writer, const amz_record *record, FILE *stream,
                const char *path);

/* Returns the exit status, a failure after any bad game or file. */
int close_source(source *input);

/* Returns the position that --game and --turn choose from the file, or fails. */
amz_game *read_position(const options *given);

/* Returns AMZ_FORMAT_AUTO for an unknown name. */
amz_format format_named(const char *name);

/* Returns PGN or SGF if a path ends in their extension, and else AMZ_FORMAT_AUTO. */
amz_format format_of_path(const char *path);

#endif
