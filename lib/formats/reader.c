/* SPDX-License-Identifier: MIT */
/* An amz_reader, which keeps enough text in its window for the parser to see one whole game. */
#include "formats/list/list.h"
#include "formats/pgn/pgn.h"
#include "formats/sgf/sgf.h"
#include "formats/text/text.h"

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
    bool lost; /* in the middle of a game that was too long */
    bool finished;
    amz_game told;
    amzi_window window;
    amzi_parser parser;
};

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
    amz_reader *reader = NULL;
    FILE *file = fopen(path, "rb");
    /* A folder opens like a file, and fails only when it is read. */
    if (!file || (ungetc(getc(file), file) == EOF && ferror(file))) {
        const char *cause = strerror(errno);
        size_t length = strlen(path), shown = length < 36 ? 0 : length - 36;
        amzi_fail(error, AMZ_ERROR_IO, AMZ_REASON_NONE, "cannot read %s%s: %s", shown ? "..." : "",
                  amzi_quote(path + shown, NULL).text, cause);
    } else if ((reader = amz_reader_new_callback(read_from_file, file, error)) != NULL) {
        reader->file = file;
    }
    if (file && !reader)
        fclose(file);
    return reader;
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
    amzi_converter_close(&reader->window.decoder.converter);
    free(reader->window.decoder.converted.data);
    free(reader->window.text.data);
    free(reader->parser.scratch.data);
    free(reader->parser.preface.data);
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
    if (!amzi_use_encoding(&reader->window.decoder, encoding))
        return amzi_fail(
            error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
            "this system has no encoding \"%s\": try a name such as UTF-8, CP1251 or GBK",
            amzi_quote(encoding, NULL).text);
    reader->window.decoder.fixed = true;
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
    size_t count = reader ? reader->parser.warning_count : 0;
    for (size_t i = 0; warnings && i < count && i < capacity; i++)
        warnings[i] = reader->parser.warnings[i].error;
    return count;
}

enum {
    LOOKAHEAD = 8 << 10, /* how much text must follow a game to be sure that it has ended */
    FIRST_VIEW = 4 * LOOKAHEAD,
    WIDEST_VIEW = AMZI_MAX_GAME_BYTES + LOOKAHEAD
};

typedef void game_reader(amzi_parser *parser);

/* By amz_format. Text that shows no format is a list. */
static game_reader *const game_readers[] = {
    amzi_read_list_game, amzi_read_pgn_game, amzi_read_sgf_game,     amzi_read_list_game,
    amzi_read_ccgc_game, amzi_read_sgf_game, amzi_read_botzone_game, amzi_read_list_game};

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
    bool same_reader = shown != AMZ_FORMAT_AUTO && game_readers[shown] == game_readers[last];
    if (reader->format_is_set || same_reader)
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
    const char *moves = parser->at;
    bool alone = opening->kind == AMZI_LINE_START && (!*moves || amzi_space(moves));
    const char *shows_format = alone || reader->format == AMZ_FORMAT_AUTO ? opening->start : moves;
    reader->format = format_at(reader, shows_format);
    if (!alone)
        game_readers[shows_format == moves ? reader->format : format_at(reader, moves)](parser);
    else if (amzi_parser_start_from_tags(parser) && !parser->playable)
        amzi_parser_fail(parser, opening->start, "this names no start, and no moves follow it");
    if (parser->at == moves && !alone) {
        if (!parser->error.status)
            amzi_parser_fail(parser, moves, "this line is in another format than the one set");
        parser->at = amzi_line_end(moves);
    }
    if (!parser->error.status) /* in Botzone's input, the bot's saved data follows */
        amzi_take_foot(parser, reader->format != AMZ_FORMAT_BOTZONE);
}

/* Parses the text that the parser was reset to. Returns false if that is no game. */
static bool parse_game(amz_reader *reader)
{
    amzi_parser *parser = &reader->parser;
    if (reader->games == 0 && amzi_is_json(parser->start))
        return false;
    amzi_text_line opening = amzi_find_opening(parser->start, reader->games == 0);
    if (!amzi_parser_sees(parser, opening.start) || opening.kind == AMZI_LINE_NONE)
        return false;
    if ((parser->record = amzi_record_new()) != NULL)
        read_game(reader, &opening);
    bool finished = parser->record && (!parser->playable || finish_record(parser));
    if (!finished || parser->scratch.failed || parser->preface.failed)
        amzi_fail_memory(&parser->error);
    if (reader->window.decoder.replaced)
        warn_of_replaced_bytes(parser, &reader->window.decoder);
    parser->at = amzi_skip_spaces(parser->at);
    return true;
}

/* Widens the parser's view until it stops well before the end. The rest of the window is hidden, so
 * that neither what is found nor what that costs depends on how full the window is. */
static amz_status parse_next_game(amz_reader *reader)
{
    amzi_window *window = &reader->window;
    amzi_parser *parser = &reader->parser;
    for (size_t view = FIRST_VIEW;;
         view = 2 * view < WIDEST_VIEW ? 2 * view : (size_t)WIDEST_VIEW) {
        amz_status status = amzi_window_fill(window, view + 1, &parser->error);
        if (status != AMZ_OK)
            return status;
        bool whole = amzi_window_size(window) <= view;
        char *start = window->text.data + window->start;
        char *end = start + (whole ? amzi_window_size(window) : view), hidden = *end;
        amzi_parser_reset(parser, start, whole ? end : end - LOOKAHEAD);
        *end = '\0';
        bool found = parse_game(reader);
        *end = hidden;
        if (parser->at <= parser->horizon || parser->error.status == AMZ_ERROR_MEMORY)
            return found ? parser->error.status : AMZ_END;

        amz_record_free(parser->record);
        parser->record = NULL;
        parser->warning_count = 0;
        if (view == WIDEST_VIEW) {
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
    amzi_parser *parser = &reader->parser;
    parser->fault = amzi_skip_spaces(parser->start);
    if (reader->games > 0 || !*parser->fault)
        return AMZ_END;
    reader->finished = true;
    const char *name = amzi_other_text_format(parser->fault);
    if (!name && reader->window.decoder.replaced)
        name = "no game in UTF-8 or in the encoding that was named: name the file's encoding";
    if (name)
        return amzi_fail(&parser->error, AMZ_ERROR_RECORD, AMZ_REASON_NONE, "the input is %s",
                         name);
    return amzi_fail(&parser->error, AMZ_ERROR_RECORD, AMZ_REASON_NONE,
                     "no game was found: the library reads PGN, SGF, Little Golem, CCGC, EPD, "
                     "Botzone's plain input, and lists and tables of moves");
}

static int compare_places(const void *one, const void *other)
{
    ptrdiff_t distance = ((const amzi_warning *)one)->at - ((const amzi_warning *)other)->at;
    return (distance > 0) - (distance < 0);
}

/* Gives the warnings their places. To a strict reader, the first is the game's fault. */
static amz_status finish_warnings(amz_reader *reader, amz_status status)
{
    amzi_parser *parser = &reader->parser;
    amzi_warning *warnings = parser->warnings;
    if (parser->warning_count == 0)
        return status;
    qsort(warnings, parser->warning_count, sizeof *warnings, compare_places);
    if (reader->strict && (status == AMZ_OK || warnings[0].at < parser->fault)) {
        parser->error = warnings[0].error;
        parser->fault = warnings[0].at;
    }
    parser->warning_count = reader->strict ? 0 : parser->warning_count;
    for (size_t i = 0; i < parser->warning_count; i++) {
        warnings[i].error.record = reader->games;
        amzi_window_locate(&reader->window, warnings[i].at, &warnings[i].error);
    }
    return parser->error.status;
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
    if (reader->finished)
        return AMZ_END;
    amz_status status = skip_to_next_game(reader, &parser->error);
    status = status == AMZ_OK ? parse_next_game(reader) : status;
    status = status == AMZ_END ? refuse_if_gameless(reader) : status;
    if (status == AMZ_END || status == AMZ_ERROR_IO || status == AMZ_ERROR_MEMORY) {
        reader->finished = true;
        parser->warning_count = 0;
    } else {
        reader->games++;
        status = finish_warnings(reader, status);
        parser->error.record = reader->games;
        if (status != AMZ_OK)
            amzi_window_locate(&reader->window, parser->fault, &parser->error);
        amzi_window_advance(&reader->window, parser->at);
        *record = parser->playable ? parser->record : NULL;
    }
    if (!*record)
        amz_record_free(parser->record);
    if (error && status != AMZ_OK && status != AMZ_END)
        *error = parser->error;
    return status;
}
