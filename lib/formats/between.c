/* SPDX-License-Identifier: MIT */
/*
 * The lines around a game's moves, in every format, and its result. Lines that touch a game and end
 * in a blank line are its foot, and so is all that follows the last game. The others are the next
 * game's head.
 */
#include "base/error.h"
#include "formats/parser.h"

static amzi_text_line skip_to_possible_opening(const char *at)
{
    amzi_text_line line = amzi_read_line(at);
    while (line.kind > AMZI_LINE_LABELLED)
        line = amzi_read_line(line.end);
    return line;
}

/* A line with both words and a move is a title if a game plainly begins below it. At the end of the
 * text it is a remark, unless there has been no game. */
static bool is_title(const amzi_text_line *line, bool first_game)
{
    if (line->kind < AMZI_LINE_ROW ||
        (line->kind == AMZI_LINE_ROW && (line->number.end || !amzi_word_follows(line->move))))
        return false;
    amzi_text_line next = skip_to_possible_opening(line->end);
    if (next.kind < AMZI_LINE_ROW)
        return next.kind != AMZI_LINE_NONE || !first_game;
    bool has_first_number = next.number.end && next.number.value == 1 && !next.number.black;
    return has_first_number && (next.kind == AMZI_LINE_ROW || !line->number.end) &&
           !(line->kind == next.kind && next.number.at > next.first);
}

amzi_text_line amzi_find_opening(const char *at, bool first_game)
{
    amzi_text_line line = skip_to_possible_opening(at);
    while (is_title(&line, first_game))
        line = skip_to_possible_opening(line.end);
    return line;
}

const char *amzi_skip_to_opening(const char *at, bool numbered_rows)
{
    for (const char *end; *(end = amzi_line_end(at)) && *(at = amzi_skip_spaces(end));) {
        amz_format format = amzi_format_shown_by(at);
        bool first_tag = amzi_after_blank_line(end) || amzi_after_word(at, "[Event ");
        if (format == AMZ_FORMAT_AUTO ? numbered_rows && amzi_at_first_move_number(at)
                                      : (format != AMZ_FORMAT_SGF || amzi_at_sgf_root(at)) &&
                                            (format != AMZ_FORMAT_PGN || first_tag))
            return at;
    }
    return at + strlen(at);
}

static bool take_header(amzi_parser *parser, const amzi_text_line *line)
{
    parser->at = line->end;
    bool position = line->known_tag && strcmp(line->known_tag, "FEN") == 0;
    const char *operations = position ? amzi_find_epd_operations(line->value) : NULL;
    if (operations)
        return amzi_take_epd(parser, line->value, operations);
    amzi_tag_name name = amzi_name_of_header(line);
    amzi_buffer_cut(&parser->scratch, 0);
    amzi_parser_keep(parser, line->value, line->value_end);
    if (strcmp(name.text, "Date") == 0)
        amzi_iso_date_to_pgn(&parser->scratch);
    return amzi_parser_put_tag(parser, name.text, line->start);
}

amzi_tag_name amzi_name_of_header(const amzi_text_line *line)
{
    return line->known_tag ? amzi_join_tag_name(line->known_tag, strchr(line->known_tag, '\0'))
                           : amzi_join_tag_name(line->name, line->name_end);
}

static bool has_tag_of(const amzi_parser *parser, const amzi_text_line *line)
{
    return amz_record_tag(parser->record, amzi_name_of_header(line).text) != NULL;
}

/* Puts the line into the scratch text. A comment such as `#e4` is told, as it may be a slip. */
static bool read_remark(amzi_parser *parser, const amzi_text_line *line, bool tell)
{
    const char *start = parser->at = line->start;
    amzi_buffer_cut(&parser->scratch, 0);
    if (line->kind == AMZI_LINE_COMMENT)
        tell = *start != '{' &&
               (amzi_looks_like_any_move(start + 1) ||
                (amzi_looks_mistyped(start + 1, AMZ_RULES_CHESS) && !amzi_word_follows(start)));
    if (tell)
        amzi_tell_of_prose(parser, start, line->end);
    if (line->kind == AMZI_LINE_COMMENT && strchr("{;%", *start))
        return amzi_take_comment(parser);
    amzi_parser_keep(parser, start, amzi_trim_end(start, line->end));
    parser->at = line->end;
    return true;
}

bool amzi_take_remarks(amzi_parser *parser, const char *end, bool tell)
{
    for (amzi_text_line line;
         amzi_skip_spaces(parser->at) < end && (line = amzi_read_line(parser->at)).start < end;)
        if (!read_remark(parser, &line, tell) ||
            !amzi_parser_comment(parser, AMZ_COMMENT_AFTER, line.start))
            return false;
    return true;
}

/* Titles wait in the preface. Above a format that has tags of its own, headers are titles too. */
static bool take_titles(amzi_parser *parser, const amzi_text_line *opening)
{
    for (amzi_text_line line; amzi_skip_spaces(parser->at) < opening->start &&
                              (line = amzi_read_line(parser->at)).start < opening->start;) {
        parser->last_title = line.start;
        if (line.value && line.kind != AMZI_LINE_PROSE && opening->kind != AMZI_LINE_FORMAT &&
            (line.known_tag || !has_tag_of(parser, &line))) {
            if (!take_header(parser, &line))
                return false;
            continue;
        }
        bool is_board = memchr(line.start, '\n', (size_t)(line.end - line.start)) != NULL;
        if (!read_remark(parser, &line, is_board || amzi_holds_square(line.start, line.end)))
            return false;
        amzi_parser_add_to_preface(parser);
    }
    parser->at = opening->start;
    return true;
}

/* Whether a game that has its position or variant ends above this line, with no moves. */
static bool ends_without_moves(const amzi_parser *parser, const amzi_text_line *line)
{
    if (line->kind == AMZI_LINE_FORMAT)
        return line->after_blank || !amzi_at_tag(line->start);
    if (line->kind != AMZI_LINE_START)
        return line->kind == AMZI_LINE_NONE;
    if (has_tag_of(parser, line))
        return true;
    amzi_text_line next = amzi_find_opening(line->end, true);
    return line->after_blank && next.kind == AMZI_LINE_START && !next.after_blank &&
           has_tag_of(parser, &next);
}

bool amzi_take_head(amzi_parser *parser, amzi_text_line opening)
{
    while (take_titles(parser, &opening)) {
        if (opening.kind != AMZI_LINE_START)
            return true;
        if (!take_header(parser, &opening))
            return false;
        opening = amzi_find_opening(parser->at, true);
        if (!amzi_parser_sees(parser, opening.start))
            return false;
        if (ends_without_moves(parser, &opening))
            return true;
    }
    return false;
}

/* Even with no blank line, the foot has the rest of the game's last line, and a missing result. */
static const char *end_of_foot(const amzi_parser *parser, const amzi_text_line *opening)
{
    const char *least = parser->at;
    bool lacks_result = !parser->result && !amz_record_tag(parser->record, "Result");
    for (const char *at = least; opening->kind != AMZI_LINE_NONE;) {
        amzi_text_line line = amzi_read_line(at);
        bool is_result = at == least && lacks_result && line.kind == AMZI_LINE_HEADER &&
                         line.known_tag && strcmp(line.known_tag, "Result") == 0 &&
                         (!line.after_blank || amzi_after_blank_line(line.end));
        if (line.after_blank && !is_result)
            return at;
        if (line.start >= opening->start)
            return least;
        if (is_result || (at == least && line.start == amzi_skip_blanks(at) && at[-1] != '\n'))
            least = line.end;
        at = line.end;
    }
    return opening->start;
}

bool amzi_take_foot(amzi_parser *parser, bool tell)
{
    const char *next = amzi_skip_spaces(parser->at);
    if (!*next || amzi_format_shown_by(next) != AMZ_FORMAT_AUTO)
        return true;
    amzi_text_line opening = amzi_find_opening(parser->at, false);
    if (!amzi_parser_sees(parser, opening.start))
        return false;
    const char *end = end_of_foot(parser, &opening);
    amzi_record_move_cursor(parser->record, parser->record->end);
    for (amzi_text_line line;
         parser->at < end && (line = amzi_read_line(parser->at)).start < end;) {
        bool is_tag = line.kind == AMZI_LINE_HEADER && !has_tag_of(parser, &line) &&
                      !amzi_is_start_tag(amzi_name_of_header(&line).text);
        if (!(is_tag ? take_header(parser, &line) : amzi_take_remarks(parser, line.end, tell)))
            return false;
    }
    parser->at = end > parser->at ? end : parser->at;
    return true;
}

/* The result that the Result tag spells, in any way; NULL if there is none. */
static const char *read_result_tag(amzi_parser *parser)
{
    const char *value = amz_record_tag(parser->record, "Result"), *result;
    if (!value)
        return NULL;
    value = amzi_skip_spaces(value);
    if (!*value || amzi_is_word(value, "?"))
        return amz_result_text(AMZ_ONGOING);
    const char *end = amzi_after_result(value, &result);
    if (!end || *amzi_skip_spaces(end)) {
        amzi_parser_warn(
            parser, parser->result_tag, AMZ_REASON_REPAIRED,
            "a result is just 1-0, 0-1, 1/2-1/2 or *, so \"%s\" was moved to the tag ResultText",
            amzi_quote(value, NULL).text);
        parser->scratch.failed |=
            amzi_tags_put(&parser->record->tags, "ResultText", value, NULL) == AMZ_ERROR_MEMORY;
    }
    return end ? result : NULL;
}

/* Only a game in which the side to move has no move has surely ended. */
static amz_result read_board(amz_record *record)
{
    amzi_record_move_cursor(record, record->end);
    return amzi_count(&record->game.position) == 0 ? amz_game_result(&record->game, NULL)
                                                   : AMZ_ONGOING;
}

bool amzi_settle_result(amzi_parser *parser)
{
    amz_result on_board = read_board(parser->record);
    const char *tagged = read_result_tag(parser), *ended = parser->result;
    const char *board = amz_result_text(on_board), *result = ended ? ended : board,
               *place = parser->result_at;
    if (tagged && (*tagged != '*' || !ended)) {
        if (ended && *ended != '*' && strcmp(ended, tagged) != 0)
            amzi_parser_warn(parser, place, AMZ_REASON_LEFT_OUT,
                             "the moves end in %s, which was left out, as the Result is %s", ended,
                             tagged);
        result = tagged;
        place = parser->result_tag;
    }
    if (*result != '*' && on_board != AMZ_ONGOING && strcmp(result, board) != 0)
        amzi_parser_warn(parser, place, AMZ_REASON_GUESSED,
                         "the result %s was kept, although on the board it is %s", result, board);

    const char *value = amz_record_tag(parser->record, "Result");
    return (value && strcmp(value, result) == 0) ||
           amzi_tags_put(&parser->record->tags, "Result", result, NULL) == AMZ_OK;
}
