/* SPDX-License-Identifier: MIT */
/* amazons review: has the engine annotate the games of files. */
#include "command.h"
#include "platform.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char *const review_formats[] = {"pgn", "sgf", NULL};

static struct {
    int format;
    bool has_format;
    const char *output, *graph;
    uint64_t nodes;
    double seconds;
} given;

typedef struct reviewer {
    source input;
    amz_engine *engine;
    amz_limits *limits;
    amz_writer *writer; /* NULL until the first game is read */
    safe_file output;
    uint64_t reviewed; /* games so far */
} reviewer;

static const char *output_name(void)
{
    return given.output ? given.output : "the output";
}

static _Noreturn void fail_to_write(const char *path)
{
    fail("cannot write %s: %s", path, strerror(errno));
}

/* Returns the summary or the graph, for the caller to free. */
static char *text_of(const amz_review *review, size_t (*write)(const amz_review *, char *, size_t))
{
    size_t size = write(review, NULL, 0) + 1;
    char *text = allocated(malloc(size));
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
    const char *extension = strrchr(given.graph, '.');
    if (!extension || strpbrk(extension, "/\\"))
        extension = given.graph + strlen(given.graph);
    int length = snprintf(path, FILENAME_MAX, "%.*s-%" PRIu64 "%s", (int)(extension - given.graph),
                          given.graph, work->input.games, extension);
    if (length >= FILENAME_MAX)
        fail("the graph's name is too long");
}

static void write_graph(const reviewer *work, const amz_review *review)
{
    char numbered[FILENAME_MAX];
    const char *path = given.graph;
    if (work->reviewed > 0 && !is_written_directly(path)) {
        number_graph(work, numbered);
        path = numbered;
        check_graph_path(work, path);
    }
    char *svg = text_of(review, amz_review_svg);
    if (!write_whole_file(path, svg))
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
    if (input->file_count > 1)
        fprintf(stderr, " of %s", input->name);
    fprintf(stderr, "\n%s", summary);
    free(summary);
}

static void write_review(reviewer *work, const amz_review *review)
{
    const amz_record *record = amz_review_record(review);
    if (!write_game(&work->input, work->writer, record, work->output.stream, output_name()))
        return;
    if (!keep_written(&work->output))
        fail_to_write(output_name());
    show_summary(&work->input, review);
    if (given.graph)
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
static amz_format requested_format(void)
{
    if (given.has_format)
        return (amz_format)(AMZ_FORMAT_PGN + given.format);
    amz_format format = given.output ? format_of_path(given.output) : AMZ_FORMAT_AUTO;
    return format == AMZ_FORMAT_AUTO && common.has_notation ? AMZ_FORMAT_PGN : format;
}

static amz_writer *new_writer(const reviewer *work)
{
    amz_format format = requested_format();
    if (format == AMZ_FORMAT_AUTO)
        format = amz_reader_format(work->input.reader);
    amz_writer *writer =
        allocated(amz_writer_new(format == AMZ_FORMAT_SGF ? format : AMZ_FORMAT_PGN, NULL));
    amz_writer_set_notation(writer, common.notation);
    return writer;
}

static void review_game(reviewer *work, const amz_record *record)
{
    if (!work->writer)
        work->writer = new_writer(work);
    /* No time is spent on a game that the format cannot hold. */
    if (!write_game(&work->input, work->writer, record, NULL, NULL))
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

static bool replaces_input(const reviewer *work)
{
    return given.output && is_input(&work->input, given.output);
}

/* A name that will not do is refused before the long work. */
static void open_outputs(reviewer *work)
{
    if (common.game && replaces_input(work))
        fail("%s is the input, and would keep only game %" PRIu64 ": give --output another name",
             given.output, common.game);
    if (!open_safe_file(&work->output, given.output))
        fail_to_write(given.output);
    if (!given.graph)
        return;
    check_graph_path(work, given.graph);
    if (!can_write_file(given.graph))
        fail_to_write(given.graph);
}

/* Returns false if the old file has to stay. */
static bool close_output(reviewer *work)
{
    const source *input = &work->input;
    bool all_is_kept = !input->bad_games && !input->bad_files && !input->games_with_warnings;
    bool would_lose = work->reviewed > 0 && !all_is_kept && replaces_input(work);
    if (would_lose)
        report_error("%s is the input, and would lose what was reported above", output_name());
    if (would_lose || work->reviewed == 0) {
        abandon_safe_file(&work->output);
        return false;
    }
    stop_on_interrupt(work->limits); /* the work is done, so a Ctrl-C may as well wait */
    if (!commit_safe_file(&work->output))
        fail_to_write(output_name());
    stop_on_interrupt(NULL);
    return true;
}

static int run_review(char **paths)
{
    if (common.has_notation && requested_format() != AMZ_FORMAT_PGN)
        fail("--notation is for pgn, not sgf");
    reviewer work = {.engine = new_engine(), .limits = new_limits(given.seconds, given.nodes)};
    open_source(&work.input, paths);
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

const subcommand review_command = {
    .name = "review",
    .operand = "[FILE...]",
    .summary = "evaluate each move of a game, and mark where it was lost",
    .description =
        "Writes the games of record files with an evaluation of each move, and with marks and\n"
        "better lines for the bad ones. A summary for each player goes to standard error.\n"
        "Without --nodes or --seconds a game takes about ten seconds, however long it is.\n"
        "With no FILE, or with -, it reads standard input.",
    .flags =
        {
            SOURCE_FLAGS,
            {"to", "FORMAT", "pgn or sgf (default: as --output ends, or sgf for SGF input, or pgn)",
             .choices = review_formats, .choice = &given.format, .is_given = &given.has_format},
            {NOTATION_FLAG},
            {"output", "FILE", "write the games there (default: standard output)",
             .text = &given.output},
            {"graph", "FILE", "draw the chances there as SVG; later games get their number added",
             .text = &given.graph},
            {"nodes", "NUMBER", "the most positions to look at for each move",
             .number = &given.nodes},
            {"seconds", "TIME", "the most time for each move", .seconds = &given.seconds},
            {THREADS_FLAG},
        },
    .run = run_review,
};
