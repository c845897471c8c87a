/* SPDX-License-Identifier: MIT */
#include "base/error.h"
#include "formats/pgn/pgn.h"
#include "notation/notation.h"

/* What stands before a variation's first move waits for that move. */
typedef struct variation_head {
    const char *outermost; /* the bracket of the outermost open variation */
    bool open;
    bool xboard;                      /* the game is one of Amazons, as XBoard saves it */
    uint8_t marks[AMZ_MAX_MARKS + 1]; /* one too many, for the move to refuse */
    size_t mark_count;
} variation_head;

/* The comment waits in the scratch text. */
static bool close_head(amzi_parser *parser, variation_head *head, amz_comment which)
{
    bool added = amzi_parser_comment(parser, which, parser->at);
    for (size_t i = 0; added && i < head->mark_count; i++)
        added = amzi_parser_mark(parser, head->marks[i], parser->at);
    head->open = false;
    head->mark_count = 0;
    return added;
}

static bool open_variation(amzi_parser *parser, variation_head *head)
{
    amz_record *record = parser->record;
    if (record->cursor == AMZ_NODE_ROOT || head->open)
        return amzi_parser_fail(parser, parser->at,
                                "a variation must follow the move that it replaces");
    amzi_number_meets_no_move(parser);
    if (!amzi_parser_open_fork(parser, record->cursor))
        return false;
    amzi_record_move_cursor(record, record->nodes[record->cursor].parent);
    if (parser->depth == 1)
        head->outermost = parser->at;
    head->open = true;
    parser->at++;
    return true;
}

static bool close_variation(amzi_parser *parser, variation_head *head)
{
    amz_record *record = parser->record;
    if (parser->depth == 0)
        return amzi_parser_fail(parser, parser->at, "this bracket closes no variation");
    amzi_number_meets_no_move(parser);
    amzi_record_move_cursor(record, parser->forks[--parser->depth]);
    parser->at++;
    return !head->open || close_head(parser, head, AMZ_COMMENT_AFTER);
}

static bool take_annotation(amzi_parser *parser, variation_head *head, const char *after,
                            unsigned mark)
{
    const char *at = parser->at;
    parser->at = after;
    if (!head->open)
        return amzi_parser_mark(parser, mark, at);
    if (head->mark_count < sizeof head->marks && !memchr(head->marks, (int)mark, head->mark_count))
        head->marks[head->mark_count++] = (uint8_t)mark;
    return true;
}

/* `N` is a novelty, unless it may be a knight's move that is cut short or broken in two. */
static bool may_be_broken_move(amzi_parser *parser, const char *after)
{
    if (!amzi_is_letter(*parser->at) || after > parser->at + 1)
        return false;
    const char *result, *next = amzi_skip_spaces(after);
    if ((next == after && *after != ')' && *after != '{') ||
        (parser->at > parser->start && parser->at[-1] == '='))
        return true;
    if (amzi_peek_move(parser, parser->at) || amzi_after_result(next, &result))
        amzi_parser_warn(parser, parser->at, AMZ_REASON_GUESSED,
                         "\"%c\" was read as an annotation, but may be part of a move",
                         *parser->at);
    return parser->numbering.waiting.end != NULL;
}

/* A result, a move number, an annotation, or else a move. */
static bool take_movetext_word(amzi_parser *parser, variation_head *head)
{
    const char *at = parser->at, *after, *result;
    unsigned mark;
    bool plainly_move = amzi_is_letter(at[0]) && amzi_is_alphanumeric(at[1]) && at[0] != 'i' &&
                        !amzi_is_upper(at[1]);
    if (!plainly_move) {
        if ((after = amzi_after_result(at, &result)) != NULL)
            return amzi_take_result(parser, result, after);
        amzi_move_number number = amzi_read_move_number(at);
        if (number.end) {
            amzi_take_number(parser, number);
            return true;
        }
        if ((after = amzi_after_annotation(at, &mark)) != NULL &&
            !may_be_broken_move(parser, after))
            return take_annotation(parser, head, after, mark);
    }
    if (parser->depth == 0 && amzi_is_last_word(at) && !amzi_peek_move(parser, at)) {
        parser->numbering.waiting.end = NULL;
        return amzi_take_text(parser, amzi_word_end(at), true);
    }
    return (head->xboard ? amzi_take_xboard_move(parser) : amzi_take_move(parser)) &&
           (!head->open || close_head(parser, head, AMZ_COMMENT_BEFORE));
}

/* Any comment is left in the scratch text. */
static bool take_movetext_item(amzi_parser *parser, variation_head *head)
{
    switch (*parser->at) {
    case '%': /* PGN's escape: the line is for some other program */
        if (parser->at > parser->start && parser->at[-1] != '\n')
            amzi_tell_of_prose(parser, parser->at, amzi_line_end(parser->at));
        return amzi_take_comment(parser);
    case '{':
    case '}':
    case ';':
        return amzi_take_comment(parser);
    case '(':
        return open_variation(parser, head);
    case ')':
        return close_variation(parser, head);
    case ',':
        parser->at++;
        return true;
    default:
        return take_movetext_word(parser, head);
    }
}

/* A legal move that stands between spaces and needs no warning, or AMZ_MOVE_NONE. */
AMZI_INLINE amz_move read_clean_move(const amzi_position *position, const char *at,
                                     const char **end)
{
    amz_move move = amzi_read_clean_move(position, at, end);
    if (move || amzi_is_chess(position))
        return move;
    amzi_reading reading = {at, false, NULL};
    move = amzi_is_letter(*at) ? amzi_read_move(position, &reading, NULL) : AMZ_MOVE_NONE;
    if (!move || !amzi_is_digit(reading.end[-1]) || !amzi_is_ascii_space(*reading.end))
        return AMZ_MOVE_NONE;
    *end = reading.end;
    return move;
}

/* Takes right numbers and clean moves, which are nearly all of a file, for as long as they last.
 * A number that anything else follows is left to be read again. */
static void take_clean_moves(amzi_parser *parser)
{
    amz_record *record = parser->record;
    for (const char *at = parser->at;; parser->at = at) {
        while (amzi_is_ascii_space(*at))
            at++;
        if (amzi_is_digit(*at)) {
            uint64_t ply = record->game.origin.ply + record->game.length, number = 0;
            for (const char *start = at; amzi_is_digit(*at) && at - start < 10; at++)
                number = 10 * number + (uint64_t)(*at - '0');
            if (*at++ != '.' || number != ply / 2 + 1 || (*at == '.' && ply % 2 == 0))
                return;
            while (*at == '.')
                at++;
            at += amzi_is_ascii_space(*at);
        }
        amz_move move = read_clean_move(&record->game.position, at, &at);
        if (!move || !amzi_record_push(record, move))
            return;
    }
}

/* The first move shows how the text is numbered, and so takes the slow path. */
static bool may_take_clean_moves(const amzi_parser *parser)
{
    const amzi_numbering *numbering = &parser->numbering;
    const amz_game *game = &parser->record->game;
    return game->length > 0 && !numbering->waiting.end && !numbering->by_ply &&
           numbering->offset == 0;
}

bool amzi_read_movetext(amzi_parser *parser)
{
    /* XBoard describes the pieces in this tag. */
    bool xboard = amzi_parser_rules(parser) == AMZ_RULES_AMAZONS &&
                  amz_record_tag(parser->record, "VariantMen");
    variation_head head = {NULL, false, xboard, {0}, 0};
    while (!parser->result) {
        if (!head.open && !head.xboard && may_take_clean_moves(parser))
            take_clean_moves(parser);
        const char *next = amzi_skip_spaces(parser->at);
        if (!*next || *next == '[')
            break;
        parser->at = next;
        if (!take_movetext_item(parser, &head) ||
            (!head.open && !amzi_parser_comment(parser, AMZ_COMMENT_AFTER, next)))
            return false;
    }
    const char *end = parser->at, *next = amzi_skip_spaces(end);
    if (!parser->result)
        parser->at = next;
    amzi_number_meets_no_move(parser);
    if (parser->depth > 0)
        return amzi_parser_fail(parser, head.outermost, "this variation has no closing bracket");
    if (!parser->result && *parser->at && !amzi_at_tag(parser->at))
        return amzi_parser_fail(
            parser, parser->at,
            "a square bracket among the moves must open a tag, as in [Event \"name\"]");
    if (!parser->result && parser->tagged && amzi_count(&parser->record->game.position) > 0)
        amzi_parser_warn(
            parser, end, AMZ_REASON_GUESSED,
            "the game was taken to end here, but no result or * closes it: moves may be missing");
    return true;
}
