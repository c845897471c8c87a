/* SPDX-License-Identifier: MIT */
#include "play/save.h"

#include "platform.h"
#include "play/input.h"
#include "safe_file.h"
#include "source.h"
#include "streams.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Says what would be lost with a file that is not known to hold just this game. */
static void explain_refusal(const char *path)
{
    amz_error error;
    amz_reader *reader = amz_reader_new_path(path, &error);
    amz_status status = reader ? AMZ_OK : error.status;
    uint64_t games = 0;
    amz_reader_set_strict(reader, 1);
    while (status == AMZ_OK && games < 2) {
        amz_record *record = NULL;
        status = amz_reader_next(reader, &record, &error);
        games += status == AMZ_OK;
        amz_record_free(record);
    }
    amz_reader_free(reader);

    printf("Cannot save to %s: ", path);
    if (status == AMZ_OK)
        puts("it holds other games.");
    else if (status == AMZ_END && games == 1)
        puts("it holds another game, or has changed since this one was loaded or saved.");
    else if (status == AMZ_END)
        puts("it holds something that is no game.");
    else if (error.line)
        printf("it cannot be read whole: line %" PRIu64 ": %s.\n", error.line, error.message);
    else
        printf("it cannot be read whole: %s.\n", error.message);
    puts("Give another name.");
}

static void warn_of_omissions(const amz_record *record, amz_format format, const char *path)
{
    amz_error warnings[AMZ_MAX_WARNINGS];
    amz_writer *writer = amz_writer_new(format, NULL);
    if (!writer)
        fail("out of memory");
    size_t count = amz_writer_warnings(writer, record, warnings, AMZ_MAX_WARNINGS);
    fflush(stdout);
    report_warnings(path, 0, warnings, count);
    amz_writer_free(writer);
}

/* Returns the text, for the caller to free, or says why there is none and returns NULL. */
static char *format_game(const amz_record *record, const char *path)
{
    amz_error error;
    amz_format format = format_of_path(path) == AMZ_FORMAT_SGF ? AMZ_FORMAT_SGF : AMZ_FORMAT_PGN;
    size_t length = amz_record_format(record, format, NULL, 0, &error);
    char *text = length > 0 ? malloc(length + 1) : NULL;
    if (!text || amz_record_format(record, format, text, length + 1, &error) == 0) {
        printf("Cannot save to %s: %s.\n", path, length > 0 ? "out of memory" : error.message);
        free(text);
        return NULL;
    }
    warn_of_omissions(record, format, path);
    return text;
}

static bool user_agrees(const char *path)
{
    printf("%s exists, and holds no other game.\n", path);
    if (is_yes(ask("Replace it? (y/n) ")))
        return true;
    puts("Not saved.");
    return false;
}

static bool write_text(const char *path, const char *text)
{
    bool written = write_whole_file(path, text, strlen(text));
    if (written)
        printf("Saved to %s.\n", path);
    else
        printf("Cannot save to %s: %s.\n", path, strerror(errno));
    return written;
}

static bool save_to_path(const amz_record *record, game_origin *origin, const char *path)
{
    bool replaces = kind_of_path(path) == PATH_PLAIN_FILE && !is_written_directly(path);
    if (replaces && !is_known_file(origin, path)) {
        explain_refusal(path);
        return false;
    }
    char *text = format_game(record, path);
    bool saved = text && (!replaces || user_agrees(path)) && write_text(path, text);
    if (saved)
        remember_file(origin, path);
    free(text);
    return saved;
}

bool save_game(const amz_record *record, game_origin *origin, const char *name)
{
    char *path = strdup(name); /* the name is in the line that the user's answer replaces */
    if (!path)
        fail("out of memory");
    bool saved = save_to_path(record, origin, path);
    free(path);
    return saved;
}
