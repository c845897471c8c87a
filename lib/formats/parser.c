/* SPDX-License-Identifier: MIT */
#include "formats/parser.h"

#include <stdarg.h>
#include <stdio.h>

void amzi_parser_reset(amzi_parser *parser, const char *start, const char *horizon)
{
    parser->at = parser->start = parser->fault = start;
    parser->result_at = parser->result_tag = parser->variant_tag = parser->set_up_tag =
        parser->fen_tag = start;
    parser->horizon = horizon;
    parser->move_limit = parser->last_title = NULL;
    parser->record = NULL;
    parser->playable = parser->tagged = false;
    parser->result = NULL;
    parser->error.status = AMZ_OK;
    parser->depth = parser->warning_count = 0;
    memset(&parser->numbering, 0, sizeof parser->numbering);
    amzi_buffer_cut(&parser->scratch, 0);
    amzi_buffer_cut(&parser->preface, 0);
}

bool amzi_parser_fail(amzi_parser *parser, const char *at, const char *message)
{
    return amzi_parser_check(
        parser, amzi_fail(&parser->error, AMZ_ERROR_RECORD, AMZ_REASON_NONE, "%s", message), at);
}

bool amzi_parser_sees(amzi_parser *parser, const char *at)
{
    if (at <= parser->horizon)
        return true;
    parser->at = at;
    return amzi_parser_fail(parser, at, "the text is cut short");
}

bool amzi_parser_warn(amzi_parser *parser, const char *at, amz_reason reason, const char *format,
                      ...)
{
    size_t count = parser->warning_count;
    for (size_t i = 0; i < count; i++)
        if (parser->warnings[i].at == at)
            return true;
    if (count == AMZ_MAX_WARNINGS)
        return true;

    char message[2 * sizeof parser->error.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    amzi_fail(&parser->warnings[count].error, AMZ_ERROR_RECORD, reason, "%s",
              count + 1 < AMZ_MAX_WARNINGS ? message
                                           : "from here on, this game's warnings are not listed");
    parser->warnings[parser->warning_count++].at = at;
    return true;
}

void amzi_tell_of_prose(amzi_parser *parser, const char *start, const char *end)
{
    amzi_parser_warn(parser, start, AMZ_REASON_LEFT_OUT,
                     "\"%s\" was kept as a comment, and not read as moves: put remarks in {}",
                     amzi_quote(start, end).text);
}

bool amzi_parser_put_tag(amzi_parser *parser, const char *name, const char *at)
{
    const char *old = amz_record_tag(parser->record, name),
               *value = amzi_buffer_text(&parser->scratch);
    if (old && strcmp(old, value) != 0)
        amzi_parser_warn(parser, at, AMZ_REASON_LEFT_OUT,
                         "%s is given twice: its first value, \"%s\", was left out", name,
                         amzi_quote(old, NULL).text);
    if (*name == 'R' && strcmp(name, "Result") == 0)
        parser->result_tag = at;
    else if (*name == 'V' && strcmp(name, "Variant") == 0)
        parser->variant_tag = at;
    else if (*name == 'S' && strcmp(name, "SetUp") == 0)
        parser->set_up_tag = at;
    else if (*name == 'F' && strcmp(name, "FEN") == 0)
        parser->fen_tag = at;
    amz_status status = amzi_tags_put(&parser->record->tags, name, value, &parser->error);
    amzi_buffer_cut(&parser->scratch, 0);
    return amzi_parser_check(parser, status, at);
}

void amzi_parser_keep(amzi_parser *parser, const char *start, const char *end)
{
    if (parser->scratch.length > 0 && start < end)
        amzi_add_char(&parser->scratch, ' ');
    amzi_add_bytes(&parser->scratch, start, (size_t)(end - start));
}

bool amzi_take_text(amzi_parser *parser, const char *end, bool tell)
{
    if (tell)
        amzi_tell_of_prose(parser, parser->at, end);
    amzi_parser_keep(parser, parser->at, amzi_trim_end(parser->at, end));
    parser->at = end;
    return true;
}

static amz_status extend_cursor_comment(amzi_parser *parser, amz_comment which)
{
    amz_record *record = parser->record;
    amz_node node = record->cursor, parent = record->nodes[node].parent;
    /* PGN cannot tell a comment before a line's next move from one after the last, so nor does
     * SGF. */
    if (which == AMZ_COMMENT_BEFORE && record->nodes[parent].child == node) {
        node = parent;
        which = AMZ_COMMENT_AFTER;
    }
    amzi_notes *notes = amzi_record_notes(record, node);
    return notes ? amzi_extend_comment(&notes->comments[which], parser->scratch.data,
                                       parser->scratch.length, &parser->error)
                 : amzi_fail_memory(&parser->error);
}

bool amzi_parser_comment(amzi_parser *parser, amz_comment which, const char *at)
{
    if (parser->scratch.length == 0)
        return true;
    amz_status status = AMZ_OK;
    if (parser->playable) {
        status = extend_cursor_comment(parser, which);
    } else {
        amzi_add(&parser->preface, parser->preface.length > 0 ? " " : "");
        amzi_add(&parser->preface, parser->scratch.data);
    }
    amzi_buffer_cut(&parser->scratch, 0);
    return amzi_parser_check(parser, status, at);
}

bool amzi_take_result(amzi_parser *parser, const char *result, const char *end)
{
    if (parser->depth == 0) {
        parser->result = result;
        parser->result_at = parser->at;
    } else if (*result != '*') {
        amzi_parser_keep(parser, result, result + strlen(result));
    }
    parser->at = end;
    return true;
}

bool amzi_parser_mark(amzi_parser *parser, unsigned mark, const char *at)
{
    amzi_notes *notes = amzi_record_notes(parser->record, parser->record->cursor);
    amz_status status =
        notes ? amzi_notes_add_mark(notes, mark, &parser->error) : amzi_fail_memory(&parser->error);
    return amzi_parser_check(parser, status, at);
}

bool amzi_parser_blame_move(amzi_parser *parser, const char *start, const char *end)
{
    const amz_game *game = &parser->record->game;
    amz_error *error = &parser->error;
    amzi_quotation move = amzi_quote(start, end);
    bool named = strstr(error->message, move.text) != NULL;
    amzi_fail(error, error->status, error->reason, "%s's move %lu%s%s: %s",
              amzi_side_name(amzi_side(&game->position)), (unsigned long)amz_game_move_number(game),
              named ? "" : ", ", named ? "" : move.text, error->message);
    parser->fault = start;
    return false;
}

bool amzi_parser_play(amzi_parser *parser, amz_move move, const char *start, const char *end)
{
    if (amz_record_add(parser->record, parser->record->cursor, move, &parser->error) !=
        AMZ_NODE_NONE)
        return true;
    return amzi_parser_blame_move(parser, start, end);
}

bool amzi_parser_open_fork(amzi_parser *parser, amz_node node)
{
    if (parser->depth == AMZI_MAX_DEPTH) {
        amzi_fail(&parser->error, AMZ_ERROR_LIMIT, AMZ_REASON_NONE,
                  "variations are nested more than %d deep", AMZI_MAX_DEPTH);
        return amzi_parser_check(parser, AMZ_ERROR_LIMIT, parser->at);
    }
    parser->forks[parser->depth++] = node;
    return true;
}
