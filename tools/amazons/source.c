/* SPDX-License-Identifier: MIT */
/* Reading the games of the files that the command line names. */
#include "command.h"
#include "platform.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const format_names[] = {"pgn",          "sgf",     "list", "ccgc",
                                    "little-golem", "botzone", "epd",  NULL};

amz_format format_of_path(const char *path)
{
    const char *dot = strrchr(path, '.');
    if (dot && strcasecmp(dot, ".pgn") == 0)
        return AMZ_FORMAT_PGN;
    return dot && strcasecmp(dot, ".sgf") == 0 ? AMZ_FORMAT_SGF : AMZ_FORMAT_AUTO;
}

void open_source(source *input, char **paths)
{
    static char *standard_input[] = {"-", NULL};
    /* For its message, if --variant or --fen is wrong. */
    amz_game_free(start_game(common.variant, common.fen));
    *input = (source){.paths = *paths ? paths : standard_input};
    while (input->paths[input->file_count])
        input->file_count++;
    if (common.game && input->file_count > 1)
        fail("--game chooses a game of one file, and %zu are named", input->file_count);
}

/* Returns NULL for standard input. */
static const char *path_of_file(const source *input, size_t index)
{
    return strcmp(input->paths[index], "-") == 0 ? NULL : input->paths[index];
}

bool is_input(const source *input, const char *path)
{
    for (size_t i = 0; i < input->file_count; i++) {
        const char *other = path_of_file(input, i);
        if (leads_to(path, other ? describe_path(other) : describe_stream(stdin)))
            return true;
    }
    return false;
}

static int read_and_count(void *context, void *buffer, size_t size, size_t *count)
{
    source *input = context;
    *count = fread(buffer, 1, size, input->file);
    input->bytes_read += *count;
    if (ferror(input->file))
        input->read_error = errno;
    return !ferror(input->file);
}

static amz_reader *new_reader(source *input)
{
    amz_error error;
    amz_reader *reader = amz_reader_new_callback(read_and_count, input, &error);
    if (!reader || amz_reader_set_start(reader, common.variant, common.fen, &error) != AMZ_OK)
        fail("%s", error.message);
    if (common.encoding && amz_reader_set_encoding(reader, common.encoding, &error) != AMZ_OK)
        fail("%s", error.message);
    if (common.has_format)
        amz_reader_set_format(reader, (amz_format)(AMZ_FORMAT_PGN + common.format));
    amz_reader_set_strict(reader, common.strict);
    return reader;
}

static void report_unreadable_file(source *input, const char *cause)
{
    report_error("cannot read %s: %s", input->name, cause);
    input->bad_files++;
}

static void open_next_file(source *input)
{
    const char *path = path_of_file(input, input->files_begun++);
    input->name = path ? path : "standard input";
    input->file = path ? fopen(path, "rb") : stdin;
    if (!input->file) {
        report_unreadable_file(input, strerror(errno));
        return;
    }
    input->size = describe_stream(input->file).size;
    input->bytes_read = 0;
    input->read_error = 0;
    input->game = 0;
    input->reader = new_reader(input);
}

static void close_file(source *input)
{
    amz_reader_free(input->reader);
    if (input->file && input->file != stdin)
        fclose(input->file);
    input->reader = NULL;
    input->file = NULL;
}

/* Begins a message with its place, in the form of a compiler's, which editors can follow. */
static void report_place(const char *name, uint64_t game, const amz_error *error)
{
    hide_progress_from(stderr);
    fprintf(stderr, "%s:", name);
    if (error->line)
        fprintf(stderr, "%" PRIu64 ":%" PRIu32 ":", error->line, error->column);
    if (game)
        fprintf(stderr, " game %" PRIu64 ":", game);
}

void report_warnings(const char *name, uint64_t game, const amz_error *warnings, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        report_place(name, game, &warnings[i]);
        fprintf(stderr, " warning: %s\n", warnings[i].message);
    }
}

static void warn_of_game(source *input, const amz_error *warnings, size_t count)
{
    report_warnings(input->name, input->game, warnings, count);
    if (count > 0 && !input->game_has_warnings) {
        input->game_has_warnings = true;
        input->games_with_warnings++;
    }
}

void report_bad_game(source *input, const amz_error *error)
{
    report_place(input->name, input->game, error);
    fprintf(stderr, " %s\n", error->message);
    input->bad_games++;
}

static void show_reading(const source *input)
{
    if (input->game == 0 && input->size == 0)
        return; /* someone may be typing the input */
    if (input->file_count > 1)
        show_progress("Reading file %zu of %zu, game %" PRIu64, input->files_begun,
                      input->file_count, input->game + 1);
    else if (input->size > 0 && input->bytes_read <= input->size)
        show_progress("Reading game %" PRIu64 ", at %" PRIu64 "%%", input->game + 1,
                      100 * input->bytes_read / input->size);
    else
        show_progress("Reading game %" PRIu64, input->game + 1);
}

/* Closes a file that has no more to give, and reports if it gave too little. */
static void end_file(source *input, amz_status status, const amz_error *error)
{
    if (status == AMZ_ERROR_IO) {
        report_unreadable_file(input,
                               input->read_error ? strerror(input->read_error) : error->message);
    } else if (input->game == 0 || input->game < common.game) {
        report_error("%s has %" PRIu64 " game%s", input->name, input->game,
                     input->game == 1 ? "" : "s");
        input->bad_files++;
    }
    close_file(input);
}

/* Returns NULL at the end of the file, and for a game that is bad or was not asked for. */
static amz_record *read_game(source *input)
{
    amz_error error, warnings[AMZ_MAX_WARNINGS];
    amz_record *record = NULL;
    show_reading(input);
    amz_status status = amz_reader_next(input->reader, &record, &error);
    if (status == AMZ_ERROR_MEMORY)
        fail("%s: %s", input->name, error.message);
    if (status == AMZ_END || status == AMZ_ERROR_IO) {
        end_file(input, status, &error);
    } else if (++input->game >= common.game) {
        input->games++;
        input->game_has_warnings = false;
        size_t count = amz_reader_warnings(input->reader, warnings, AMZ_MAX_WARNINGS);
        warn_of_game(input, warnings, count);
        if (status == AMZ_OK)
            return record;
        report_bad_game(input, &error);
    }
    amz_record_free(record);
    return NULL;
}

static bool has_more(const source *input)
{
    if (common.game && input->games > 0)
        return false;
    return input->reader || input->files_begun < input->file_count;
}

amz_record *next_record(source *input)
{
    amz_record *record = NULL;
    while (!record && has_more(input)) {
        if (input->reader)
            record = read_game(input);
        else
            open_next_file(input);
    }
    if (!record)
        end_progress();
    return record;
}

static int write_if_stream(void *stream, const void *bytes, size_t size)
{
    return !stream || fwrite(bytes, 1, size, stream) == size;
}

bool write_game(source *input, const amz_writer *writer, const amz_record *record, FILE *stream,
                const char *path)
{
    amz_error error, warnings[AMZ_MAX_WARNINGS];
    size_t count = amz_writer_warnings(writer, record, warnings, AMZ_MAX_WARNINGS);
    if (common.strict && count > 0) {
        report_bad_game(input, &warnings[0]);
        return false;
    }
    if (stream)
        hide_progress_from(stream);
    amz_status status = amz_writer_write(writer, record, write_if_stream, stream, &error);
    if (status == AMZ_ERROR_MEMORY)
        fail("%s", error.message);
    if (status == AMZ_ERROR_IO)
        fail("cannot write %s: %s", path, strerror(errno));
    if (status != AMZ_OK)
        report_bad_game(input, &error);
    else if (stream)
        warn_of_game(input, warnings, count);
    return status == AMZ_OK;
}

int close_source(source *input)
{
    close_file(input);
    return input->bad_games || input->bad_files ? EXIT_FAILURE : EXIT_SUCCESS;
}

amz_game *read_position(char **paths)
{
    source input;
    open_source(&input, paths);
    if (input.file_count > 1)
        fail("a position comes from one file, and %zu are named", input.file_count);
    amz_record *record = next_record(&input);
    if (record && next_record(&input))
        fail("%s has several games: choose one with --game", input.name);
    if (close_source(&input) != EXIT_SUCCESS)
        exit(EXIT_FAILURE);
    amz_game *game = allocated(amz_record_game(record, amz_record_end(record)));
    size_t turns = amz_game_history(game, NULL, 0);
    if (common.turn > turns)
        fail("the game has only %zu turns", turns);
    for (; common.has_turn && turns > common.turn; turns--)
        amz_game_undo(game);
    amz_record_free(record);
    return game;
}
