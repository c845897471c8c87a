/* SPDX-License-Identifier: MIT */
#include "formats/pgn/pgn.h"

/*
 * XBoard knows no arrows, and saves a turn as a queen's trip to the arrow's square and back:
 * `d1-d7/g7` is `Qd6xg6-d6`, and `d1-d7/d1` just `Qd6`. On ten ranks, it counts them from 0.
 */
typedef struct xboard_turn {
    int file, rank; /* of the origin, or -1 where it is left out */
    amz_square to, arrow;
    const char *end; /* NULL if the text is no turn */
} xboard_turn;

static amz_square xboard_square(const char *at, char first_rank)
{
    bool is_square = amzi_is_letter(at[0]) && amzi_is_digit(at[1]);
    return is_square ? amz_square_pack(at[0] - 'a', at[1] - first_rank) : AMZ_SQUARE_NONE;
}

static xboard_turn read_xboard_turn(const char *at, char first_rank)
{
    xboard_turn turn = {-1, -1, AMZ_SQUARE_NONE, AMZ_SQUARE_NONE, NULL};
    size_t length = *at++ == 'Q' ? strspn(at, "abcdefghij0123456789") : 0;
    if (length < 2 || length > 4)
        return turn;
    const char *to = at + length - 2, *end = to + 2;
    if (at < to && amzi_is_letter(*at))
        turn.file = *at++ - 'a';
    if (at < to)
        turn.rank = *at - first_rank;
    turn.to = xboard_square(to, first_rank);
    if (*end == 'x' && (turn.arrow = xboard_square(end + 1, first_rank)) != AMZ_SQUARE_NONE &&
        end[3] == '-' && strncmp(end + 4, to, 2) == 0)
        end += 6;
    turn.end = turn.to != AMZ_SQUARE_NONE && (!*end || strchr(" \n)", *end)) ? end : NULL;
    return turn;
}

static bool take_xboard_move(amzi_parser *parser)
{
    const amzi_position *position = &parser->record->game.position;
    const char *start = parser->at;
    xboard_turn turn = read_xboard_turn(start, amzi_height(position) == AMZI_MAX_SIDE ? '0' : '1');
    if (!turn.end)
        return amzi_take_move(parser);
    amz_move found = AMZ_MOVE_NONE;
    size_t count = 0;
    for (unsigned from = 0; from < AMZI_SQUARE_RANGE; from++) {
        amz_move move = amzi_move(from, turn.to, turn.arrow == AMZ_SQUARE_NONE ? from : turn.arrow);
        if ((turn.file < 0 || turn.file == (int)amzi_file(from)) &&
            (turn.rank < 0 || turn.rank == (int)amzi_rank(from)) && amzi_is_legal(position, move)) {
            found = move;
            count++;
        }
    }
    amzi_number_meets_move(parser);
    parser->at = turn.end;
    if (count == 1)
        return amzi_parser_play(parser, found, start, turn.end);
    amzi_fail(&parser->error, count ? AMZ_ERROR_AMBIGUOUS_MOVE : AMZ_ERROR_ILLEGAL_MOVE,
              AMZ_REASON_NONE, "%s can make this turn, as XBoard writes it",
              count ? "more than one amazon" : "no amazon");
    return amzi_parser_blame_move(parser, start, turn.end);
}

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
    return (head->xboard ? take_xboard_move(parser) : amzi_take_move(parser)) &&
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
