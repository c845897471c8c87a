/* SPDX-License-Identifier: MIT */
/*
 * One row of a list or a log:
 *
 *     row  = [bullet] [number] [label] { item } [prose]
 *     item = number | move | mark | {comment} | (aside) | figure | result
 *
 * A label is whatever stood before one of the game's first two moves, such as `North plays`.
 */
#include "formats/list/list.h"

static bool is_log(const amzi_rows *rows)
{
    return rows->labels[0] || rows->labels[1];
}

/* A label is known by its letters, as it may hold a number or a time. */
static uint32_t hash_label(const char *at, const char *end, bool digits)
{
    uint32_t hash = 0;
    for (; at < end; at++)
        if (amzi_is_letter(*at) || (*at & 0x80) || (digits && amzi_is_digit(*at)))
            hash = 31 * hash + (uint8_t)amzi_lower(*at);
    return hash;
}

static bool has_known_label(const amzi_rows *rows, const amzi_text_line *line, const char *move)
{
    uint32_t label = hash_label(line->first, move, false);
    return label ? label == rows->labels[0] || label == rows->labels[1]
                 : rows->parser->record->game.length == 0 || rows->labelled_moves > 0;
}

/* Whether the same label stands before the move after the next. */
static bool label_comes_again(const amzi_text_line *line)
{
    amzi_text_line later = *line;
    for (int lines = 0; lines < 64 && later.kind >= AMZI_LINE_ROW; lines++) {
        later = amzi_read_line(later.end);
        if (later.kind == AMZI_LINE_LABELLED)
            return hash_label(later.first, later.move, false) ==
                   hash_label(line->first, line->move, false);
    }
    return false;
}

/* A word that may be a mistyped move, and begins no sentence. */
static bool at_slip(const amzi_rows *rows, const char *at)
{
    return amzi_looks_mistyped(at, amzi_parser_rules(rows->parser)) && !amzi_word_follows(at);
}

/* A slip in a move of a log leaves a line with no move. Returns the slip, or NULL. */
static const char *find_slip_after_label(const amzi_rows *rows, const amzi_text_line *line)
{
    amz_rules rules = amzi_parser_rules(rows->parser);
    if (line->kind == AMZI_LINE_HEADER && rows->parser->record->game.length == 1)
        return amzi_looks_mistyped(line->value, rules) ? line->value : NULL;
    for (const char *at = line->first; at < line->end && at - line->first < 200;
         at = amzi_skip_separators(amzi_word_end(at)))
        if (hash_label(line->first, at, false) && has_known_label(rows, line, at) &&
            at_slip(rows, at))
            return at;
    return NULL;
}

/* A move that words follow is what a remark speaks of, unless it has its place in a row. */
static bool begins_remark(const amzi_rows *rows, const char *at, bool has_number)
{
    bool fits_game = amzi_looks_like_move(at, amzi_parser_rules(rows->parser));
    return !has_number && (rows->numbered || !fits_game) && amzi_word_follows(at);
}

static bool is_labelled_row(const amzi_rows *rows, amzi_text_line *line)
{
    size_t plies = rows->parser->record->game.length;
    if (has_known_label(rows, line, line->move))
        return true;
    const char *letter = line->move - 2; /* `N f3` is one move, and `B e5` a label and a move */
    bool lone_capital = letter >= line->first && amzi_is_upper(*letter) &&
                        (letter == line->first || amzi_space(letter - 1));
    if (lone_capital && (!strchr(" \t:", letter[1]) || amzi_peek_move(rows->parser, letter)))
        line->move = letter;
    bool sets_label = plies == 0 || (plies == 1 && (rows->labels[0] || label_comes_again(line)));
    return line->move == line->first || sets_label ||
           (line->move == letter && has_known_label(rows, line, letter));
}

bool amzi_is_row(const amzi_rows *rows, amzi_text_line *line)
{
    const amzi_parser *parser = rows->parser;
    const char *result;
    if (line->kind == AMZI_LINE_ROW)
        return amzi_after_result(line->move, &result) ||
               !begins_remark(rows, line->move, line->number.end || parser->numbering.waiting.end);
    if (line->kind == AMZI_LINE_LABELLED && is_labelled_row(rows, line))
        return true;
    if (!line->first)
        return false;
    if (is_log(rows))
        return (line->move = find_slip_after_label(rows, line)) != NULL;

    /* What is left is a row only if its first word is in a move's place. */
    bool has_number = line->number.end && line->number.at < line->first;
    line->move = line->first;
    if (has_number && rows->numbered)
        return amzi_number_fits(parser, line->number) &&
               (line->kind == AMZI_LINE_LABELLED || !amzi_word_follows(line->first));
    const char *word = has_number ? line->number.at : line->first;
    bool fills_line = amzi_ends_line(amzi_skip_separators(amzi_word_end(word)));
    return (fills_line || line->kind == AMZI_LINE_LABELLED) && at_slip(rows, word);
}

/* Whether a row goes on here, after some prose. */
static bool resumes_row(const amzi_parser *parser, const char *at, const char *end)
{
    const char *result, *after = amzi_after_result(at + (*at == '('), &result);
    bool result_ends_row = after && after + strspn(after, ") ") >= end;
    if (result_ends_row || amzi_at_closed_comment(at))
        return true;
    amzi_move_number number = amzi_read_move_number(at);
    return number.end && !number.bare && number.value > 0 && amzi_number_fits(parser, number) &&
           amzi_looks_like_move(amzi_skip_blanks(number.end), amzi_parser_rules(parser));
}

/* A whole number, with any sign, that is no move. */
static bool at_count(const char *at)
{
    return amzi_ends_word(at + strspn(at, "+-0123456789")) && !amzi_at_six_digits(at) &&
           !amzi_after_pass(at);
}

static bool take_prose(amzi_parser *parser, const char *limit)
{
    const char *end = amzi_word_end(parser->at), *next;
    bool is_number = parser->at + strspn(parser->at, "+-0123456789") == end;
    while (!is_number && (next = amzi_skip_separators(end)) < limit &&
           !resumes_row(parser, next, limit))
        end = amzi_word_end(next);
    return amzi_take_text(parser, end < limit ? end : limit, true);
}

/* In round brackets, or in square ones that begin with a number. It may be just the result. */
static bool take_aside(amzi_parser *parser)
{
    const char *at = parser->at, *end = at + 1 + strcspn(at + 1, *at == '(' ? "()\n" : "[]\n"),
               *result;
    if (*end != ')' && *end != ']')
        return amzi_parser_warn(parser, parser->at++, AMZ_REASON_REPAIRED,
                                "this bracket is not closed, and was left out");
    if (amzi_after_result(at + 1, &result) == end)
        return amzi_take_result(parser, result, end + 1);
    return amzi_take_text(parser, end + 1, amzi_holds_square(at, end));
}

/* A bare number is a move's only where it fits a numbered list. Returns false for any other. */
static bool take_row_number(amzi_rows *rows)
{
    amzi_parser *parser = rows->parser;
    amzi_move_number number = amzi_read_move_number(parser->at);
    bool fits = amzi_number_fits(parser, number);
    if (!number.end || (number.bare && (!fits || !rows->numbered || parser->numbering.waiting.end)))
        return false;
    rows->ended = !fits && number.value == 1 && !rows->ccgc &&
                  amzi_looks_like_any_move(amzi_skip_blanks(number.end));
    if (!rows->ended)
        amzi_take_number(parser, number);
    return true;
}

/* CCGC also has the six letters of SGF. */
static bool take_listed_move(amzi_rows *rows)
{
    amzi_parser *parser = rows->parser;
    const char *start = parser->at;
    amz_move move = rows->ccgc ? amzi_move_of_letters(start, AMZI_MAX_SIDE) : AMZ_MOVE_NONE;
    if (!move)
        return amzi_take_move(parser);
    amzi_number_meets_move(parser);
    parser->at += 6;
    return amzi_parser_play(parser, move, start, parser->at);
}

/* Whether a word is a move, or stands where only a move can. A last `resigns` is neither. */
static bool is_in_place_of_move(const amzi_rows *rows, const char *at)
{
    const amzi_parser *parser = rows->parser;
    bool has_number = parser->numbering.waiting.end != NULL;
    if (amzi_after_pass(at))
        return has_number || !amzi_word_follows(at);
    if (amzi_looks_like_any_move(at))
        return amzi_side(&parser->record->game.position) == AMZ_BLACK ||
               !begins_remark(rows, at, has_number);
    if (has_number)
        return rows->ccgc || !amzi_is_last_word(at);
    bool row_is_full = rows->numbered && amzi_side(&parser->record->game.position) == AMZ_WHITE;
    return !row_is_full && at_slip(rows, at) && !at_count(at);
}

/* Any comment is left in the scratch text. */
static bool take_item(amzi_rows *rows, const char *limit, bool moves)
{
    amzi_parser *parser = rows->parser;
    const char *at = parser->at, *end, *result;
    unsigned mark;
    if (*at == '{' || *at == '}')
        return amzi_take_comment(parser);
    if (*at == '(' || *at == '[')
        return take_aside(parser);
    if (!amzi_is_letter(*at)) {
        bool starts_word = at == parser->start || !amzi_is_alphanumeric(at[-1]);
        if ((end = amzi_after_result(at, &result)) != NULL && starts_word &&
            (moves || end >= limit))
            return amzi_take_result(parser, result, end + strspn(end, ".!"));
        if ((end = amzi_after_figure(at)) != NULL || (is_log(rows) && at_count(at)))
            return amzi_take_text(parser, end ? end : amzi_word_end(at), false);
        if (moves && take_row_number(rows))
            return true;
        if (!parser->numbering.waiting.end && (end = amzi_after_annotation(at, &mark)) != NULL) {
            parser->at = end;
            return amzi_parser_mark(parser, mark, at);
        }
    }
    return moves && is_in_place_of_move(rows, at) ? take_listed_move(rows)
                                                  : take_prose(parser, limit);
}

/* Separators, and a dash that stands alone. */
static const char *skip_to_item(const char *at)
{
    for (const char *after;; at = after) {
        after = amzi_after_sign(at, "-/>'");
        if (!after || (*at != '\'' && !amzi_ends_word(after)))
            after = *at == '[' && amzi_is_digit(at[1]) ? NULL : amzi_after_separator(at);
        if (!after)
            return at;
    }
}

/* The fast path for an item: a move as programs write it, in a move's place. The first move may be
 * one of the other game, and so takes the slow path. */
static bool take_clean_item(const amzi_rows *rows)
{
    amzi_parser *parser = rows->parser;
    const amz_game *game = &parser->record->game;
    const char *at = parser->at + (*parser->at == ' '), *end;
    if (game->length == 0 || !amzi_is_letter(*at) ||
        (rows->numbered && amzi_side(&game->position) == AMZ_WHITE))
        return false;
    amz_move move = amzi_read_clean_move(&game->position, at, &end);
    if (!move || parser->numbering.waiting.end || !amzi_record_push(parser->record, move))
        return false;
    parser->at = end;
    return true;
}

bool amzi_take_items(amzi_rows *rows, const char *end, bool moves)
{
    amzi_parser *parser = rows->parser;
    while (!parser->result && !rows->ended && parser->at < end &&
           (parser->at = skip_to_item(parser->at)) < end) {
        const char *item = parser->at;
        if (moves && parser->scratch.length == 0 && take_clean_item(rows))
            continue;
        if (!take_item(rows, end, moves) || !amzi_parser_comment(parser, AMZ_COMMENT_AFTER, item))
            return false;
        if (moves && parser->at > end) /* a comment or a move went on to a later line */
            parser->move_limit = end = amzi_line_end(parser->at);
    }
    return true;
}

void amzi_keep_note(amzi_parser *parser, const char *start, const char *end)
{
    start = amzi_skip_separators(start);
    while (end > start && strchr(" \t:>*-", end[-1]))
        end--;
    if (start < end && amzi_after_any(start, "White Black") != end)
        amzi_parser_keep(parser, start, end);
}

/* `Player 1` and a clock's digits are parts of a label. */
static bool numbers_its_move(const amzi_rows *rows, const amzi_text_line *line)
{
    amzi_move_number number = line->number;
    bool follows_word = number.at > line->first;
    if (!number.end || (!number.bare && !follows_word))
        return number.end != NULL;
    if (rows->parser->record->game.length == 0)
        return line->kind == AMZI_LINE_ROW || amzi_number_fits(rows->parser, number);
    return rows->numbered &&
           (!follows_word || number.value > 2 || amzi_number_fits(rows->parser, number));
}

/* A label is kept on its move where it differs from that side's last. */
static bool take_labelled_move(amzi_rows *rows, const amzi_text_line *line, bool numbered)
{
    amzi_parser *parser = rows->parser;
    size_t plies = parser->record->game.length;
    const char *label = numbered || !line->number.end ? line->first : line->start;
    if (numbered && line->number.at > label) {
        amzi_keep_note(parser, label, line->number.at);
        label = line->number.end;
    }
    amzi_keep_note(parser, label, line->move);
    const char *text = amzi_buffer_text(&parser->scratch);
    uint32_t whole = hash_label(text, text + parser->scratch.length, true);
    if (whole == rows->last_labels[plies % 2])
        amzi_buffer_cut(&parser->scratch, 0);
    rows->last_labels[plies % 2] = whole;
    if (plies < AMZI_COUNT_OF(rows->labels))
        rows->labels[plies] = hash_label(line->first, line->move, false);
    rows->labelled_moves++;
    parser->at = line->move;
    return amzi_take_move(parser) && amzi_parser_comment(parser, AMZ_COMMENT_AFTER, line->start);
}

/* Returns the line's end. PlayStrategy's arrow, `P@g7`, may have a line of its own. */
static const char *limit_moves_to_line(amzi_parser *parser, const char *at)
{
    const char *end = amzi_line_end(at);
    parser->move_limit = amzi_after_word(amzi_skip_spaces(end), "P@") ? NULL : end;
    return end;
}

bool amzi_take_row(amzi_rows *rows, const amzi_text_line *line)
{
    amzi_parser *parser = rows->parser;
    bool numbered = numbers_its_move(rows, line);
    if (numbered) {
        rows->numbered = true;
        amzi_take_number(parser, line->number);
    }
    const char *end = limit_moves_to_line(parser, line->end);
    if (line->move > line->first)
        return take_labelled_move(rows, line, numbered) && amzi_take_items(rows, end, true);
    parser->at = numbered || !line->number.end ? line->first : line->number.at;
    bool is_slip = !numbered && line->kind != AMZI_LINE_ROW;
    return (!is_slip || amzi_take_move(parser)) && amzi_take_items(rows, end, true);
}

/* Returns what follows the number that is due and `. `, or NULL. */
static const char *after_clean_number(const amzi_parser *parser, const char *at)
{
    const amzi_numbering *numbering = &parser->numbering;
    const amz_game *game = &parser->record->game;
    uint64_t number = 0;
    for (const char *start = at; amzi_is_digit(*at) && *start != '0' && at - start < 9; at++)
        number = 10 * number + (uint64_t)(*at - '0');
    bool is_due = 2 * number == game->origin.ply + game->length + 2;
    return is_due && at[0] == '.' && at[1] == ' ' && !numbering->by_ply && numbering->offset == 0
               ? at + 2
               : NULL;
}

bool amzi_take_clean_rows(amzi_rows *rows)
{
    amzi_parser *parser = rows->parser;
    amzi_numbering *numbering = &parser->numbering;
    const amz_game *game = &parser->record->game;
    if (game->length < 2 || rows->table.delimiter || numbering->waiting.end ||
        parser->scratch.length > 0)
        return true;
    while (*parser->at == '\n' && parser->at < parser->horizon) {
        const char *at =
                       rows->numbered ? after_clean_number(parser, parser->at + 1) : parser->at + 1,
                   *end;
        amz_move move = at && amzi_is_letter(*at) ? amzi_read_clean_move(&game->position, at, &end)
                                                  : AMZ_MOVE_NONE;
        /* What looks like a move may also begin a FEN, a tag or a diagram. */
        if (!move || end[1] == '/' || end[1] == '"' || parser->at[1] == 'O' ||
            !amzi_record_push(parser->record, move))
            return true;
        if (rows->numbered) { /* as amzi_number_meets_move() counts */
            int64_t number = (int64_t)(game->origin.ply + game->length) / 2 + 1;
            numbering->rising +=
                numbering->rising + 1 == game->length && number == numbering->last + 1;
            numbering->last = number;
        }
        parser->at = end;
        while (*parser->at == ' ' && take_clean_item(rows))
            continue;
        if (*parser->at != '\n')
            return amzi_take_items(rows, limit_moves_to_line(parser, parser->at), true);
    }
    return true;
}
