/* SPDX-License-Identifier: MIT */
/* An amz_reader, which keeps enough text in its window for the parser to see one whole game. */
#include "base/error.h"
#include "base/text.h"
#include "formats/list/list.h"
#include "formats/pgn/pgn.h"
#include "formats/sgf/sgf.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

struct amz_reader {
    FILE *file;
    const char *bytes; /* those not yet read, for a reader of memory */
    size_t byte_count;
    amz_format format;
    bool format_is_set; /* by the caller, so that it does not change with the text */
    bool strict;
    uint64_t games;
    bool lost;    /* in the middle of a game that was too long */
    bool refused; /* the whole input, so that it has no more to give */
    bool finished;
    amz_game told;
    amzi_window window;
    amzi_parser parser;
};

/* In any other file, what looks like their headers may be a comment. */
static bool is_sgf_or_ccgc(const char *bytes)
{
    amz_format format = amzi_format_shown_by(amzi_find_opening(bytes, true).start);
    return format == AMZ_FORMAT_SGF || format == AMZ_FORMAT_CCGC;
}

amz_reader *amz_reader_new_callback(amz_read_callback read, void *context, amz_error *error)
{
    if (!read) {
        amzi_fail_null(error, "callback");
        return NULL;
    }
    amz_reader *reader = (amz_reader *)calloc(1, sizeof *reader);
    if (!reader) {
        amzi_fail_memory(error);
        return NULL;
    }
    reader->window.read = read;
    reader->window.context = context;
    reader->window.decoder.has_declarations = is_sgf_or_ccgc;
    reader->window.decoder.find_declaration = amzi_find_declaration;
    return reader;
}

static int read_from_file(void *file, void *buffer, size_t size, size_t *count)
{
    *count = fread(buffer, 1, size, (FILE *)file);
    return !ferror((FILE *)file);
}

amz_reader *amz_reader_new_path(const char *path, amz_error *error)
{
    if (!path) {
        amzi_fail_null(error, "path");
        return NULL;
    }
    FILE *file = fopen(path, "rb");
    /* A folder opens like a file, and fails only when it is read. */
    if (!file || (ungetc(getc(file), file) == EOF && ferror(file))) {
        const char *cause = strerror(errno);
        size_t length = strlen(path), shown = length < 36 ? 0 : length - 36;
        amzi_fail(error, AMZ_ERROR_IO, AMZ_REASON_NONE, "cannot read %s%s: %s", shown ? "..." : "",
                  amzi_quote(path + shown, NULL).text, cause);
    } else {
        amz_reader *reader = amz_reader_new_callback(read_from_file, file, error);
        if (reader) {
            reader->file = file;
            return reader;
        }
    }
    if (file)
        fclose(file);
    return NULL;
}

static int read_from_memory(void *context, void *buffer, size_t size, size_t *count)
{
    amz_reader *reader = (amz_reader *)context;
    *count = size < reader->byte_count ? size : reader->byte_count;
    if (*count > 0) {
        memcpy(buffer, reader->bytes, *count);
        reader->bytes += *count;
        reader->byte_count -= *count;
    }
    return 1;
}

amz_reader *amz_reader_new_memory(const void *bytes, size_t size, amz_error *error)
{
    if (!bytes && size > 0) {
        amzi_fail_null(error, "input");
        return NULL;
    }
    amz_reader *reader = amz_reader_new_callback(read_from_memory, NULL, error);
    if (reader) {
        reader->window.context = reader;
        reader->bytes = (const char *)bytes;
        reader->byte_count = size;
    }
    return reader;
}

void amz_reader_free(amz_reader *reader)
{
    if (!reader)
        return;
    if (reader->file)
        fclose(reader->file);
    amzi_window_close(&reader->window);
    free(reader->parser.scratch.data);
    free(reader->parser.preface.data);
    free(reader->parser.properties.data);
    free(reader);
}

amz_status amz_reader_set_format(amz_reader *reader, amz_format format)
{
    if (!reader || (unsigned)format > AMZ_FORMAT_EPD)
        return AMZ_ERROR_ARGUMENT;
    reader->format = format;
    reader->format_is_set = format != AMZ_FORMAT_AUTO;
    return AMZ_OK;
}

amz_format amz_reader_format(const amz_reader *reader)
{
    return reader ? reader->format : AMZ_FORMAT_AUTO;
}

amz_status amz_reader_set_start(amz_reader *reader, const char *variant, const char *fen,
                                amz_error *error)
{
    if (!reader)
        return amzi_fail_null(error, "reader");
    const amzi_variant *known = variant ? amzi_variant_named(variant, error) : NULL;
    amz_status status =
        variant && !known ? AMZ_ERROR_VARIANT : amzi_game_begin(&reader->told, known, fen, error);
    if (status == AMZ_OK)
        reader->parser.told = variant || fen ? &reader->told : NULL;
    return status;
}

amz_status amz_reader_set_encoding(amz_reader *reader, const char *encoding, amz_error *error)
{
    if (!reader || !encoding)
        return amzi_fail_null(error, reader ? "encoding" : "reader");
    if (reader->window.decoder.started)
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                         "the encoding must be set before the first game is read");
    if (!amzi_decoder_fix(&reader->window.decoder, encoding))
        return amzi_fail(
            error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
            "this system has no encoding \"%s\": try a name such as UTF-8, CP1251 or GBK",
            amzi_quote(encoding, NULL).text);
    return AMZ_OK;
}

amz_status amz_reader_set_strict(amz_reader *reader, int strict)
{
    if (!reader)
        return AMZ_ERROR_ARGUMENT;
    reader->strict = strict != 0;
    return AMZ_OK;
}

size_t amz_reader_warnings(const amz_reader *reader, amz_error *warnings, size_t capacity)
{
    if (!reader)
        return 0;
    return amzi_copy_list(warnings, capacity, reader->parser.warnings, reader->parser.warning_count,
                          sizeof *warnings);
}

/* How much text must follow a game to be sure that it has ended. */
enum {
    LOOKAHEAD = 8 << 10
};

typedef void game_reader(amzi_parser *parser);

static game_reader *reader_of(amz_format format)
{
    static game_reader *const readers[] = {
        NULL,
        amzi_read_pgn_game,
        amzi_read_sgf_game,
        amzi_read_list_game,
        amzi_read_ccgc_game,
        amzi_read_sgf_game,
        amzi_read_botzone_game,
        amzi_read_list_game,
    };
    return readers[format];
}

/* Drops text, a window at a time, up to the start of a game. */
static amz_status skip_to_next_game(amz_reader *reader, amz_error *error)
{
    amzi_window *window = &reader->window;
    for (amz_status status; reader->lost;) {
        if ((status = amzi_window_fill(window, AMZI_CHUNK, error)) != AMZ_OK)
            return status;
        const char *text = amzi_window_start(window),
                   *next = amzi_skip_to_opening(text, reader->format == AMZ_FORMAT_LIST);
        reader->lost = !*next && !window->ended;
        amzi_window_advance(window, reader->lost ? next - 64 : next); /* it may be cut in two */
    }
    return AMZ_OK;
}

/* Gives the record the tags that every one has. Returns false without memory. */
static bool finish_record(amzi_parser *parser)
{
    amz_record *record = parser->record;
    if (!amz_record_tag(record, "FEN")) /* other programs refuse one without the other */
        amzi_tags_put(&record->tags, "SetUp", NULL, NULL);
    return amzi_settle_result(parser) && amzi_tag_variant(record, NULL) == AMZ_OK;
}

static void warn_of_replaced_bytes(amzi_parser *parser, const amzi_decoder *decoder)
{
    for (const char *at = parser->start; at < parser->at; at++) {
        if (*at == *AMZI_REPLACEMENT_CHARACTER && amzi_after_word(at, AMZI_REPLACEMENT_CHARACTER)) {
            amzi_parser_warn(parser, at, AMZ_REASON_LEFT_OUT,
                             "bytes that are not %s were replaced, here and perhaps further on: "
                             "name the file's encoding",
                             *decoder->encoding ? decoder->encoding : "UTF-8");
            return;
        }
    }
}

/* Files are sometimes joined whatever their formats. PGN's reader takes most lists too. */
static amz_format format_at(const amz_reader *reader, const char *game)
{
    amz_format last = reader->format, shown = amzi_format_shown_by(game);
    if (reader->format_is_set || (shown != AMZ_FORMAT_AUTO && reader_of(shown) == reader_of(last)))
        return last;
    if (shown != AMZ_FORMAT_AUTO || last == AMZ_FORMAT_AUTO)
        return amzi_detect_format(game);
    bool stray = last == AMZ_FORMAT_BOTZONE && amzi_at_six_digits(game); /* part of a bad game */
    return stray || last == AMZ_FORMAT_PGN || last == AMZ_FORMAT_EPD ? last : AMZ_FORMAT_LIST;
}

/* A game is its head, the part that its format reads, and its foot. */
static void read_game(amz_reader *reader, const amzi_text_line *opening)
{
    amzi_parser *parser = &reader->parser;
    if (!amzi_take_head(parser, *opening)) {
        reader->lost = parser->at <= parser->horizon;
        return;
    }
    /* A position with no moves below it stands alone, whatever follows. */
    bool alone = opening->kind == AMZI_LINE_START && (!*parser->at || amzi_space(parser->at));
    const char *moves = parser->at;
    reader->format =
        format_at(reader, alone || reader->format == AMZ_FORMAT_AUTO ? opening->start : moves);
    if (alone)
        amzi_parser_start_from_tags(parser);
    else
        reader_of(format_at(reader, moves))(parser);
    if (parser->at == moves && !alone && !parser->error.status)
        amzi_parser_fail(parser, moves, "this line is in another format than the one set");
    if (parser->at == moves && !alone)
        parser->at = amzi_line_end(moves);
    if (!parser->error.status) /* in Botzone's input, the bot's saved data follows */
        amzi_take_foot(parser, reader->format != AMZ_FORMAT_BOTZONE);
}

/* Parses what the window holds. Returns false if that is no game. */
static bool parse_window(amz_reader *reader)
{
    amzi_parser *parser = &reader->parser;
    const amzi_window *window = &reader->window;
    const char *start = amzi_window_start(window), *end = start + amzi_window_size(window);
    amzi_parser_reset(parser, start, window->ended ? end : end - LOOKAHEAD);
    amzi_text_line opening = amzi_find_opening(start, reader->games == 0);
    if (opening.kind == AMZI_LINE_NONE || !amzi_parser_sees(parser, opening.start)) {
        parser->at = opening.start;
        return false;
    }
    if ((parser->record = amzi_record_new()) != NULL)
        read_game(reader, &opening);
    bool finished = parser->record && (!parser->playable || finish_record(parser));
    if (!finished || parser->scratch.failed || parser->preface.failed || parser->properties.failed)
        amzi_fail_memory(&parser->error);
    if (window->decoder.replaced)
        warn_of_replaced_bytes(parser, &window->decoder);
    parser->at = amzi_skip_spaces(parser->at);
    return true;
}

static amz_status refuse_format(amz_reader *reader, const char *name)
{
    amzi_parser *parser = &reader->parser;
    parser->fault = amzi_skip_spaces(amzi_window_start(&reader->window));
    reader->refused = true;
    if (name)
        return amzi_fail(&parser->error, AMZ_ERROR_RECORD, AMZ_REASON_NONE, "the input is %s",
                         name);
    return amzi_fail(&parser->error, AMZ_ERROR_RECORD, AMZ_REASON_NONE,
                     "no game was found: the library reads PGN, SGF, Little Golem, CCGC, EPD, "
                     "Botzone's plain input, and lists and tables of moves");
}

/* Widens the window until the parser stops well before its end. */
static amz_status parse_next_game(amz_reader *reader)
{
    amzi_window *window = &reader->window;
    amzi_parser *parser = &reader->parser;
    for (size_t size = 2 * LOOKAHEAD;; size = 2 * amzi_window_size(window)) {
        size = size < AMZI_MAX_GAME_BYTES + LOOKAHEAD ? size : AMZI_MAX_GAME_BYTES + LOOKAHEAD;
        amz_status status = amzi_window_fill(window, size, &parser->error);
        if (status != AMZ_OK)
            return status;
        const char *json = reader->games == 0 ? amzi_json_format(amzi_window_start(window)) : NULL;
        if (json)
            return refuse_format(reader, json);
        bool found = parse_window(reader);
        if (parser->at <= parser->horizon || parser->error.status == AMZ_ERROR_MEMORY)
            return found ? parser->error.status : AMZ_END;

        amz_record_free(parser->record);
        parser->record = NULL;
        parser->warning_count = 0;
        if (size == AMZI_MAX_GAME_BYTES + LOOKAHEAD) {
            reader->lost = true;
            parser->fault = parser->start;
            parser->at = parser->horizon;
            return amzi_fail(&parser->error, AMZ_ERROR_LIMIT, AMZ_REASON_NONE,
                             "a game is longer than the limit of 16 MiB");
        }
    }
}

/* A file of text with no game in it is more likely a mistake than an empty collection. */
static amz_status refuse_if_gameless(amz_reader *reader)
{
    const char *text = amzi_skip_spaces(amzi_window_start(&reader->window));
    if (reader->games > 0 || !*text)
        return AMZ_END;
    const char *name = amzi_other_text_format(text);
    return refuse_format(
        reader,
        name || !reader->window.decoder.replaced
            ? name
            : "no game in UTF-8 or in the encoding that was named: name the file's encoding");
}

static void sort_warnings(amzi_parser *parser)
{
    for (size_t sorted = 1; sorted < parser->warning_count; sorted++) {
        amz_error warning = parser->warnings[sorted];
        const char *place = parser->warning_places[sorted];
        size_t i = sorted;
        for (; i > 0 && parser->warning_places[i - 1] > place; i--) {
            parser->warnings[i] = parser->warnings[i - 1];
            parser->warning_places[i] = parser->warning_places[i - 1];
        }
        parser->warnings[i] = warning;
        parser->warning_places[i] = place;
    }
}

/* Gives the warnings their places. To a strict reader, the first is the game's fault. */
static amz_status finish_warnings(amz_reader *reader, amz_status status)
{
    amzi_parser *parser = &reader->parser;
    sort_warnings(parser);
    if (reader->strict && parser->warning_count > 0) {
        if (status == AMZ_OK || parser->warning_places[0] < parser->fault) {
            parser->error = parser->warnings[0];
            parser->fault = parser->warning_places[0];
        }
        parser->warning_count = 0;
        return parser->error.status;
    }
    for (size_t i = 0; i < parser->warning_count; i++) {
        parser->warnings[i].record = reader->games;
        amzi_window_locate(&reader->window, parser->warning_places[i], &parser->warnings[i]);
    }
    return status;
}

amz_status amz_reader_next(amz_reader *reader, amz_record **record, amz_error *error)
{
    if (record)
        *record = NULL;
    if (!reader || !record)
        return amzi_fail_null(error, reader ? "place for the record" : "reader");
    amzi_parser *parser = &reader->parser;
    parser->record = NULL;
    parser->warning_count = 0;
    if (reader->finished || reader->refused)
        return AMZ_END;
    amz_status status = skip_to_next_game(reader, &parser->error);
    status = status == AMZ_OK ? parse_next_game(reader) : status;
    status = status == AMZ_END ? refuse_if_gameless(reader) : status;
    reader->finished = status == AMZ_END || status == AMZ_ERROR_IO || status == AMZ_ERROR_MEMORY;
    if (reader->finished) {
        parser->warning_count = 0;
    } else {
        reader->games++;
        status = finish_warnings(reader, status);
    }

    if (!reader->finished && parser->playable)
        *record = parser->record;
    else
        amz_record_free(parser->record);
    if (error && status != AMZ_OK && status != AMZ_END)
        *error = parser->error;
    if (error && status != AMZ_OK && !reader->finished) {
        error->record = reader->games;
        amzi_window_locate(&reader->window, parser->fault, error);
    }
    if (!reader->finished && !reader->refused)
        amzi_window_advance(&reader->window, parser->at);
    return status;
}
