/* SPDX-License-Identifier: MIT */
/* amazons review: has the engine annotate the games of files. */
#include "interrupt.h"
#include "platform.h"
#include "progress.h"
#include "safe_file.h"
#include "source.h"
#include "streams.h"
#include "subcommand.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char *const review_formats[] = {"pgn", "sgf", NULL};

typedef struct reviewer {
    const options *given;
    source input;
    amz_engine *engine;
    amz_limits *limits;
    amz_writer *writer; /* NULL until the first game is read */
    safe_file output;
    uint64_t reviewed; /* games so far */
} reviewer;

static const char *output_name(const reviewer *work)
{
    return work->given->output ? work->given->output : "the output";
}

static _Noreturn void fail_to_write(const char *path)
{
    fail("cannot write %s: %s", path, strerror(errno));
}

/* Returns the summary or the graph, for the caller to free. */
static char *text_of(const amz_review *review, size_t (*write)(const amz_review *, char *, size_t))
{
    size_t size = write(review, NULL, 0) + 1;
    char *text = malloc(size);
    if (!text)
        fail("out of memory");
    write(review, text, size);
    return text;
}

static void check_graph_path(const reviewer *work, const char *path)
{
    if (is_input(&work->input, path))
        fail("%s is the input, and would be lost", path);
    if (will_replace(&work->output, path))
        fail("--graph and --output name the same file, %s", path);
}

/* Puts the game's number, counted through all files, before the extension: graph-2.svg. */
static void number_graph(const reviewer *work, char path[FILENAME_MAX])
{
    const char *given = work->given->graph, *extension = strrchr(given, '.');
    if (!extension || strpbrk(extension, "/\\"))
        extension = given + strlen(given);
    int length = snprintf(path, FILENAME_MAX, "%.*s-%" PRIu64 "%s", (int)(extension - given), given,
                          work->input.games, extension);
    if (length >= FILENAME_MAX)
        fail("the graph's name is too long");
}

static void write_graph(const reviewer *work, const amz_review *review)
{
    char numbered[FILENAME_MAX];
    const char *path = work->given->graph;
    if (work->reviewed > 0 && !is_written_directly(path)) {
        number_graph(work, numbered);
        path = numbered;
        check_graph_path(work, path);
    }
    char *svg = text_of(review, amz_review_svg);
    if (!write_whole_file(path, svg, strlen(svg)))
        fail_to_write(path);
    free(svg);
    if (path == numbered)
        fprintf(stderr, "The graph is %s.\n", path);
}

static void show_summary(const source *input, const amz_review *review)
{
    char *summary = text_of(review, amz_review_summary);
    hide_progress_from(stderr);
    fprintf(stderr, "Game %" PRIu64, input->game);
    if (input->given->operand_count > 1)
        fprintf(stderr, " of %s", input->name);
    fprintf(stderr, "\n%s", summary);
    free(summary);
}

static void write_review(reviewer *work, const amz_review *review)
{
    const amz_record *record = amz_review_record(review);
    if (!write_game(&work->input, work->writer, record, work->output.stream, output_name(work)))
        return;
    if (!keep_written(&work->output))
        fail_to_write(output_name(work));
    show_summary(&work->input, review);
    if (work->given->graph)
        write_graph(work, review);
    work->reviewed++;
}

static int show_share_done(void *context, size_t done, size_t total)
{
    const source *input = context;
    show_progress("Reviewing game %" PRIu64 ", at %u%%", input->game,
                  (unsigned)(100 * (uint64_t)done / total));
    return 1;
}

/* Returns AMZ_FORMAT_AUTO if the flags leave it to the input. */
static amz_format requested_format(const options *given)
{
    if (given->target_format)
        return format_named(given->target_format);
    amz_format format = given->output ? format_of_path(given->output) : AMZ_FORMAT_AUTO;
    return format == AMZ_FORMAT_AUTO && given->has_notation ? AMZ_FORMAT_PGN : format;
}

static amz_writer *new_writer(const reviewer *work)
{
    amz_format format = requested_format(work->given);
    if (format == AMZ_FORMAT_AUTO)
        format = amz_reader_format(work->input.reader);
    amz_writer *writer = amz_writer_new(format == AMZ_FORMAT_SGF ? format : AMZ_FORMAT_PGN, NULL);
    if (!writer)
        fail("out of memory");
    amz_writer_set_notation(writer, work->given->notation);
    return writer;
}

static void review_game(reviewer *work, const amz_record *record)
{
    if (!work->writer)
        work->writer = new_writer(work);
    /* No time is spent on a game that the format cannot hold. */
    if (!check_writable(&work->input, work->writer, record))
        return;
    amz_error error;
    amz_review *review = amz_engine_review(work->engine, record, work->limits, show_share_done,
                                           &work->input, &error);
    if (!review) {
        report_bad_game(&work->input, &error);
        return;
    }
    /* A Ctrl-C waits until the game is written whole. */
    stop_on_interrupt(work->limits);
    write_review(work, review);
    stop_on_interrupt(NULL);
    exit_if_interrupted();
    amz_review_free(review);
}

static void equip_reviewer(reviewer *work)
{
    const options *given = work->given;
    amz_error error;
    work->engine = amz_engine_new(0, &error);
    if (!work->engine || amz_engine_set_threads(work->engine, given->threads, &error) != AMZ_OK)
        fail("%s", error.message);
    work->limits = amz_limits_new();
    if (!work->limits)
        fail("out of memory");
    amz_limits_set_nodes(work->limits, given->nodes);
    amz_limits_set_seconds(work->limits, given->seconds);
}

static bool replaces_input(const reviewer *work)
{
    return work->given->output && is_input(&work->input, work->given->output);
}

/* A name that will not do is refused before the long work. */
static void open_outputs(reviewer *work)
{
    const options *given = work->given;
    if (given->game && replaces_input(work))
        fail("%s is the input, and would keep only game %" PRIu64 ": give --output another name",
             given->output, given->game);
    if (!open_safe_file(&work->output, given->output))
        fail_to_write(given->output);
    if (!given->graph)
        return;
    check_graph_path(work, given->graph);
    if (!can_write_file(given->graph))
        fail_to_write(given->graph);
}

/* Returns false if the old file has to stay. */
static bool close_output(reviewer *work)
{
    const source *input = &work->input;
    bool all_is_kept = !input->bad_games && !input->bad_files && !input->games_with_warnings;
    bool would_lose = work->reviewed > 0 && !all_is_kept && replaces_input(work);
    if (would_lose)
        report_error("%s is the input, and would lose what was reported above", output_name(work));
    if (would_lose || work->reviewed == 0) {
        abandon_safe_file(&work->output);
        return false;
    }
    stop_on_interrupt(work->limits); /* the work is done, so a Ctrl-C may as well wait */
    if (!commit_safe_file(&work->output))
        fail_to_write(output_name(work));
    stop_on_interrupt(NULL);
    return true;
}

static int run_review(const options *given)
{
    if (given->target_format && find_choice(review_formats, given->target_format) < 0)
        fail("cannot write a review as '%s': use pgn or sgf", given->target_format);
    if (given->has_notation && requested_format(given) != AMZ_FORMAT_PGN)
        fail("--notation is for pgn, not sgf");
    reviewer work = {.given = given};
    equip_reviewer(&work);
    open_source(&work.input, given);
    open_outputs(&work);
    for (amz_record *record; (record = next_record(&work.input)) != NULL; amz_record_free(record))
        review_game(&work, record);
    int status = close_source(&work.input); /* first, as Windows replaces no file that is open */
    bool written = close_output(&work);
    amz_writer_free(work.writer);
    amz_limits_free(work.limits);
    amz_engine_free(work.engine);
    return written ? status : EXIT_FAILURE;
}

static void set_review_format(options *given, const char *value)
{
    given->target_format = value;
}

static void set_output(options *given, const char *value)
{
    given->output = value;
}

static void set_graph(options *given, const char *value)
{
    given->graph = value;
}

static const flag to_flag = {
    .name = "to",
    .value_name = "FORMAT",
    .help = "pgn or sgf (default: as --output ends, or sgf for SGF input, or pgn)",
    .set = set_review_format,
    .choices = review_formats,
};

static const flag output_flag = {
    .name = "output",
    .value_name = "FILE",
    .help = "write the games there (default: standard output)",
    .set = set_output,
};

static const flag graph_flag = {
    .name = "graph",
    .value_name = "FILE",
    .help = "draw the chances there as SVG; later games get their number added",
    .set = set_graph,
};

static const flag nodes_flag = {
    .name = "nodes",
    .value_name = "NUMBER",
    .help = "the most positions to look at for each move",
    .set = set_nodes,
};

static const flag seconds_flag = {
    .name = "seconds",
    .value_name = "TIME",
    .help = "the most time for each move",
    .set = set_thinking_time,
};

const subcommand review_command = {
    .name = "review",
    .operand = "[FILE...]",
    .repeats_operand = true,
    .summary = "evaluate each move of a game, and mark where it was lost",
    .description =
        "Writes the games of record files with an evaluation of each move, and with marks and\n"
        "better lines for the bad ones. A summary for each player goes to standard error.\n"
        "Without --nodes or --seconds a game takes about ten seconds, however long it is.\n"
        "With no FILE, or with -, it reads standard input.",
    .flags = {SOURCE_FLAGS, &to_flag, &notation_flag, &output_flag, &graph_flag, &nodes_flag,
              &seconds_flag, &threads_flag},
    .defaults = {.threads = 1},
    .run = run_review,
};
