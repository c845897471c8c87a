/* SPDX-License-Identifier: MIT */
/*
 * The lines around a game's moves, in every format, and its result. Lines that touch a game and end
 * in a blank line are its foot, and so is all that follows the last game. The others are the next
 * game's head.
 */
#include "formats/parser.h"

static bool is_header_of(const amzi_text_line *line, const char *tag)
{
    return line->known_tag && strcmp(line->known_tag, tag) == 0;
}

static bool take_header(amzi_parser *parser, const amzi_text_line *line)
{
    parser->at = line->end;
    const char *operations =
        is_header_of(line, "FEN") ? amzi_find_epd_operations(line->value) : NULL;
    if (operations)
        return amzi_take_epd(parser, line->value, operations);
    amzi_tag_name name = amzi_name_of_header(line);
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

/* A comment such as `#e4` is always told, as it may be a slip. */
static bool take_remark(amzi_parser *parser, const amzi_text_line *line, bool tell)
{
    const char *start = parser->at = line->start;
    if (line->kind == AMZI_LINE_COMMENT) {
        bool slip = amzi_looks_mistyped(start + 1, AMZ_RULES_CHESS) && !amzi_word_follows(start);
        tell = *start != '{' && (slip || amzi_looks_like_any_move(start + 1));
    }
    if (tell)
        amzi_tell_of_prose(parser, start, line->end);
    bool as_in_pgn = line->kind == AMZI_LINE_COMMENT && strchr("{;%", *start);
    return (as_in_pgn ? amzi_take_comment(parser) : amzi_take_text(parser, line->end, false)) &&
           amzi_parser_comment(parser, AMZ_COMMENT_AFTER, start);
}

/* Returns false if no line that says anything is left before `end`, or before the next game. */
static bool read_line_before(const amzi_parser *parser, const char *end, amzi_text_line *line)
{
    return amzi_skip_spaces(parser->at) < end && (*line = amzi_read_line(parser->at)).start < end &&
           line->kind != AMZI_LINE_FORMAT;
}

bool amzi_take_remarks(amzi_parser *parser, const char *end, bool tell)
{
    for (amzi_text_line line; read_line_before(parser, end, &line);)
        if (!take_remark(parser, &line, tell))
            return false;
    return true;
}

/* Above a format that has tags of its own, headers are titles too. */
static bool take_titles(amzi_parser *parser, const amzi_text_line *opening)
{
    for (amzi_text_line line; read_line_before(parser, opening->start, &line);) {
        parser->last_title = line.start;
        bool is_header =
            line.value && line.kind != AMZI_LINE_PROSE && opening->kind != AMZI_LINE_FORMAT;
        bool is_tag = is_header && (line.known_tag || !has_tag_of(parser, &line));
        bool is_board = memchr(line.start, '\n', (size_t)(line.end - line.start)) != NULL;
        if (!(is_tag ? take_header(parser, &line)
                     : take_remark(parser, &line,
                                   is_board || amzi_holds_square(line.start, line.end))))
            return false;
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
        bool heads_next_game = line.after_blank && !amzi_after_blank_line(line.end);
        bool is_result =
            at == least && lacks_result && is_header_of(&line, "Result") && !heads_next_game;
        if (line.after_blank && !is_result)
            return at;
        if (line.start >= opening->start)
            return least;
        bool on_last_line = at == least && line.start == amzi_skip_blanks(at) && at[-1] != '\n';
        if (is_result || on_last_line)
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
    for (amzi_text_line line; read_line_before(parser, end, &line);) {
        bool is_tag = line.kind == AMZI_LINE_HEADER && !has_tag_of(parser, &line) &&
                      !amzi_is_start_tag(amzi_name_of_header(&line).text);
        if (!(is_tag ? take_header(parser, &line) : take_remark(parser, &line, tell)))
            return false;
    }
    parser->at = end > parser->at ? end : parser->at;
    return true;
}

amzi_announcement amzi_read_announcement(const amzi_parser *parser, const amzi_text_line *line)
{
    const char *title = parser->last_title, *at = line->start;
    if (line->first && amzi_after_any(line->first, "new") == amzi_trim_end(line->first, line->end))
        return AMZI_ANNOUNCED;
    for (; title && *title == *at && !amzi_is_digit(*at) && !amzi_ends_line(at); at++)
        title++;
    bool like_title = at > line->start && amzi_is_digit(*at) && amzi_is_digit(*title);
    if (!like_title || !amzi_ends_line(amzi_skip_blanks(at + strspn(at, "0123456789:"))))
        return AMZI_NOT_ANNOUNCED;
    int64_t step = amzi_read_move_number(at).value - amzi_read_move_number(title).value;
    int64_t plies = (int64_t)parser->record->game.length;
    if (step == 1 && plies == 2)
        return AMZI_PERHAPS_ANNOUNCED;
    return step == plies || 2 * step == plies ? AMZI_NOT_ANNOUNCED : AMZI_ANNOUNCED;
}

/* Passes comments whole. It stops early, and sets `closed`, after a result that ends a game. */
static const char *skip_refused_line(const char *at, bool *closed)
{
    for (const char *start = at, *result; !amzi_ends_line(at); at++) {
        bool starts_word = at == start || amzi_is_ascii_space(at[-1]);
        const char *after = starts_word ? amzi_after_result(at, &result) : NULL;
        after = after ? amzi_skip_blanks(after) : NULL;
        if (after && (amzi_ends_line(after) || amzi_after_tag_opening(after) ||
                      amzi_at_first_move_number(after))) {
            *closed = true;
            return after;
        }
        if (amzi_at_closed_comment(at))
            at = amzi_comment_end(at);
    }
    return at;
}

static bool shows_next_list(const amzi_parser *parser, const amzi_text_line *line)
{
    bool header =
        line->kind == AMZI_LINE_HEADER && line->known_tag && !is_header_of(line, "Result");
    bool numbered_row = line->kind == AMZI_LINE_ROW && line->number.end;
    return line->kind == AMZI_LINE_START || header || numbered_row ||
           amzi_read_announcement(parser, line) == AMZI_ANNOUNCED;
}

void amzi_skip_refused_game(amzi_parser *parser, const char *at, amzi_game_sign sign)
{
    bool is_list = sign >= AMZI_SIGN_LIST, closed = false, blank = false;
    parser->at = at = skip_refused_line(at, &closed);
    for (amzi_text_line line; (line = amzi_read_line(at)).kind != AMZI_LINE_NONE;) {
        blank |= line.after_blank;
        bool has_moves = !is_list || line.kind <= AMZI_LINE_LABELLED;
        bool goes_on = line.move && line.number.end && (line.number.value > 1 || line.number.black);
        bool after_end = has_moves && (closed || (blank && sign == AMZI_SIGN_PARAGRAPH));
        bool opens_game = after_end || (is_list && shows_next_list(parser, &line));
        if (line.kind == AMZI_LINE_FORMAT || (opens_game && !goes_on))
            return;
        at = line.end;
        if (has_moves || !blank) { /* other text after a blank line may be the next game's head */
            closed &= !has_moves;
            blank = false;
            parser->at = at = skip_refused_line(line.start, &closed);
        }
    }
    parser->at = at + strlen(at);
}

const char *amzi_skip_to_opening(const char *at, bool numbered_rows)
{
    for (const char *end; *(end = amzi_line_end(at)) && *(at = amzi_skip_spaces(end));) {
        amz_format format = amzi_format_shown_by(at);
        bool later_tag = format == AMZ_FORMAT_PGN && !amzi_after_blank_line(end) &&
                         !amzi_after_word(at, "[Event ");
        bool later_node = format == AMZ_FORMAT_SGF && !amzi_at_sgf_root(at);
        if (format == AMZ_FORMAT_AUTO ? numbered_rows && amzi_at_first_move_number(at)
                                      : !later_tag && !later_node)
            return at;
    }
    return at + strlen(at);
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

bool amzi_settle_result(amzi_parser *parser)
{
    amz_game *game = &parser->record->game;
    amzi_record_move_cursor(parser->record, parser->record->end);
    /* Only a game in which the side to move has no move has surely ended. */
    amz_result on_board = amzi_count(&game->position) ? AMZ_ONGOING : amz_game_result(game, NULL);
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
