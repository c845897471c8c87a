/* SPDX-License-Identifier: MIT */
#include "play/load.h"

#include "paragraph.h"
#include "source.h"
#include "streams.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Returns NULL, with the cause in `error`, if that game is bad or missing. */
static amz_record *read_nth_game(amz_reader *reader, uint64_t number, amz_error *error)
{
    for (uint64_t count = 0;; count++) {
        amz_record *record = NULL;
        amz_status status = amz_reader_next(reader, &record, error);
        bool wanted = count + 1 == number;
        if (wanted && status == AMZ_OK)
            return record;
        amz_record_free(record);
        if (status == AMZ_END) {
            *error = (amz_error){.message = "it holds no game"};
            if (count > 0)
                snprintf(error->message, sizeof error->message, "it holds only %" PRIu64 " game%s",
                         count, count == 1 ? "" : "s");
        }
        if (wanted || status == AMZ_END || status == AMZ_ERROR_IO || status == AMZ_ERROR_MEMORY)
            return NULL;
    }
}

/* Returns whether there were any about the game with that number. */
static bool show_warnings(const amz_reader *reader, const char *path, uint64_t number)
{
    amz_error warnings[AMZ_MAX_WARNINGS];
    size_t count = amz_reader_warnings(reader, warnings, AMZ_MAX_WARNINGS);
    if (count == 0 || warnings[0].record != number)
        return false;
    report_warnings(path, number, warnings, count);
    return true;
}

static bool has_another_game(amz_reader *reader)
{
    amz_record *record = NULL;
    bool more = amz_reader_next(reader, &record, NULL) != AMZ_END;
    amz_record_free(record);
    return more;
}

static void show_tags(const amz_record *record)
{
    static const char *const names[] = {"White", "Black", "Event", "Date"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *value = amz_record_tag(record, names[i]);
        if (!value || !value[strspn(value, "?.")])
            continue;
        paragraph out = {0};
        put_sentence(&out, "%s:", names[i]);
        put_text(&out, value);
        end_paragraph(&out);
    }
}

static void announce(const amz_record *record, const game_origin *origin, bool more)
{
    printf("Loaded ");
    if (origin->number > 1)
        printf("game %" PRIu64 " of ", origin->number);
    else if (more)
        printf("the first game of ");
    printf("%s, a game of %s.\n", origin->path, amz_record_variant(record));
    show_tags(record);
    if (more)
        printf("'game %" PRIu64 "' loads the next one.\n", origin->number + 1);
    if (amz_record_end(record) != AMZ_NODE_ROOT)
        puts("'start', 'next', 'back' and 'end' step through it.");
}

bool load_game(game_tree *tree, game_origin *origin, const char *path, uint64_t number)
{
    amz_error error;
    amz_reader *reader = amz_reader_new_path(path, &error);
    amz_record *record = reader ? read_nth_game(reader, number, &error) : NULL;
    bool warned = show_warnings(reader, path, number);
    if (record) {
        game_origin found = {.path = strdup(path), .number = number};
        if (!found.path)
            fail("out of memory");
        bool more = has_another_game(reader);
        if (number == 1 && !more && !warned)
            remember_file(&found, path);
        forget_origin(origin); /* `path` may be the one that this frees */
        *origin = found;
        announce(record, origin, more);
        load_tree(tree, record);
        mark_as_saved(origin, tree);
    } else if (error.line) {
        printf("Cannot load %s: line %" PRIu64 ", column %" PRIu32 ": %s.\n", path, error.line,
               error.column, error.message);
    } else {
        printf("Cannot load %s: %s.\n", path, error.message);
    }
    amz_reader_free(reader);
    return record != NULL;
}
