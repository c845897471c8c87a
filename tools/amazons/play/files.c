/* SPDX-License-Identifier: MIT */
/* Starting, loading and saving the terminal game.
 *
 * A file is known by what it holds and not by its name, as it has many names, and may have been
 * edited since it was read. */
#include "platform.h"
#include "play/play.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const uint64_t empty_hash = UINT64_C(0xCBF29CE484222325);

/* FNV-1a. */
static int add_to_hash(void *context, const void *bytes, size_t size)
{
    uint64_t *hash = context;
    for (size_t i = 0; i < size; i++)
        *hash = (*hash ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001B3);
    return 1;
}

/* Returns false unless it is a plain file that can be read. */
static bool hash_file(const char *path, uint64_t *hash)
{
    FILE *file = describe_path(path).kind == PATH_PLAIN_FILE ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    *hash = empty_hash;
    while (!feof(file) && !ferror(file)) {
        char block[BUFSIZ];
        add_to_hash(hash, block, fread(block, 1, sizeof block, file));
    }
    bool whole = !ferror(file);
    fclose(file);
    return whole;
}

/* Notes that a file holds this game and nothing else, so that a save may replace it. */
static void remember_file(game_origin *origin, const char *path)
{
    uint64_t hash;
    if (!hash_file(path, &hash))
        return;
    origin->files = allocated(realloc(origin->files, (origin->file_count + 1) * sizeof hash));
    origin->files[origin->file_count++] = hash;
}

static bool is_known_file(const game_origin *origin, const char *path)
{
    uint64_t hash;
    if (!hash_file(path, &hash))
        return false;
    for (size_t i = 0; i < origin->file_count; i++)
        if (origin->files[i] == hash)
            return true;
    return hash == empty_hash; /* an empty file has nothing to lose */
}

static uint64_t hash_game(const game_record *at)
{
    uint64_t hash = empty_hash;
    amz_record *record = record_to_save(at);
    amz_record_write(record, AMZ_FORMAT_PGN, add_to_hash, &hash, NULL);
    amz_record_free(record);
    return hash;
}

bool has_unsaved_moves(const play_state *state)
{
    return hash_game(&state->at) != state->origin.saved_game;
}

void forget_origin(game_origin *origin)
{
    free(origin->path);
    free(origin->files);
    *origin = (game_origin){0};
}

static void begin_game(play_state *state, amz_record *record, game_origin origin)
{
    forget_origin(&state->origin);
    open_record(&state->at, record, origin.path != NULL);
    state->origin = origin;
    state->origin.saved_game = hash_game(&state->at);
    state->engine_waits = is_at_recorded_result(&state->at);
}

void begin_new_game(play_state *state, amz_game *start)
{
    begin_game(state, allocated(amz_record_new(start)), (game_origin){0});
    amz_game_free(start);
}

/* Reads a game only for its status. */
static amz_status skip_game(amz_reader *reader, amz_error *error)
{
    amz_record *record = NULL;
    amz_status status = amz_reader_next(reader, &record, error);
    amz_record_free(record);
    return status;
}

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

bool load_game(play_state *state, const char *path, uint64_t number)
{
    amz_error error;
    amz_reader *reader = amz_reader_new_path(path, &error);
    amz_record *record = reader ? read_nth_game(reader, number, &error) : NULL;
    bool warned = show_warnings(reader, path, number);
    if (record) {
        game_origin found = {.path = allocated(strdup(path)), .number = number};
        bool more = skip_game(reader, NULL) != AMZ_END;
        if (number == 1 && !more && !warned)
            remember_file(&found, path);
        announce(record, &found, more);
        begin_game(state, record, found); /* which may free `path` */
    } else if (error.line) {
        printf("Cannot load %s: line %" PRIu64 ", column %" PRIu32 ": %s.\n", path, error.line,
               error.column, error.message);
    } else {
        printf("Cannot load %s: %s.\n", path, error.message);
    }
    amz_reader_free(reader);
    return record != NULL;
}

/* Says what would be lost with a file that is not known to hold just this game. */
static void explain_refusal(const char *path)
{
    amz_error error;
    amz_reader *reader = amz_reader_new_path(path, &error);
    amz_status status = reader ? AMZ_OK : error.status;
    uint64_t games = 0;
    amz_reader_set_strict(reader, 1);
    while (status == AMZ_OK && games < 2) {
        status = skip_game(reader, &error);
        games += status == AMZ_OK;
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
    amz_writer *writer = allocated(amz_writer_new(format, NULL));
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
    if (length == 0) {
        printf("Cannot save to %s: %s.\n", path, error.message);
        return NULL;
    }
    char *text = allocated(malloc(length + 1));
    if (amz_record_format(record, format, text, length + 1, &error) == 0)
        fail("%s", error.message);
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

static void write_text(play_state *state, const char *path, const char *text)
{
    if (!write_whole_file(path, text)) {
        printf("Cannot save to %s: %s.\n", path, strerror(errno));
        return;
    }
    printf("Saved to %s.\n", path);
    remember_file(&state->origin, path);
    state->origin.saved_game = hash_game(&state->at);
}

static void name_players(const play_state *state, amz_record *record)
{
    char engine[32];
    snprintf(engine, sizeof engine, "libamazons level %u", state->level);
    amz_record_set_tag(record, "White", state->engine_plays[AMZ_WHITE] ? engine : "?", NULL);
    amz_record_set_tag(record, "Black", state->engine_plays[AMZ_BLACK] ? engine : "?", NULL);
}

void save_game(play_state *state, const char *name)
{
    if (!*name) {
        puts("Name the file, as in 'save game.pgn'.");
        return;
    }
    bool replaces = describe_path(name).kind == PATH_PLAIN_FILE && !is_written_directly(name);
    if (replaces && !is_known_file(&state->origin, name)) {
        explain_refusal(name);
        return;
    }
    char *path = allocated(strdup(name)); /* the name is in the line that an answer replaces */
    amz_record *record = record_to_save(&state->at);
    if (!state->at.loaded)
        name_players(state, record);
    char *text = format_game(record, path);
    if (text && (!replaces || user_agrees(path)))
        write_text(state, path, text);
    free(text);
    amz_record_free(record);
    free(path);
}
