/* SPDX-License-Identifier: MIT */
/* The moves of PGN and of lists, and their numbers, which show where moves have been lost. */
#include "formats/parser.h"

static int64_t number_due(const amzi_parser *parser)
{
    const amz_game *game = &parser->record->game;
    int64_t ply = (int64_t)game->origin.ply + (int64_t)game->length;
    return parser->numbering.by_ply ? ply + 1 : ply / 2 + 1;
}

static bool black_is_to_move(const amzi_parser *parser)
{
    return amzi_side(&parser->record->game.position) == AMZ_BLACK;
}

/* Whether every move so far has had a number of its own, and this is the next. */
static bool rises_by_ply(const amzi_parser *parser, amzi_move_number number)
{
    const amzi_numbering *numbering = &parser->numbering;
    size_t plies = parser->record->game.length;
    return numbering->rising == plies &&
           (plies == 0 || (!number.black && number.value == numbering->last + 1));
}

bool amzi_number_fits(const amzi_parser *parser, amzi_move_number number)
{
    const amzi_numbering *numbering = &parser->numbering;
    if (number.black && !black_is_to_move(parser))
        return false;
    int64_t due = number_due(parser);
    if (number.value == due || number.value == due + numbering->offset ||
        !amzi_is_digit(*number.at))
        return true;
    /* A text may count from 0, and from 1 whatever its position says. */
    if (parser->record->game.length == 0)
        return number.value <= 1;
    return !numbering->by_ply && black_is_to_move(parser) && rises_by_ply(parser, number);
}

void amzi_take_number(amzi_parser *parser, amzi_move_number number)
{
    amzi_move_number *waiting = &parser->numbering.waiting;
    parser->at = number.end;
    if (waiting->end &&
        (!amzi_is_digit(*number.at) || (number.value == waiting->value && !number.bare))) {
        waiting->black |= number.black; /* `12. ... Nf6` */
        return;
    }
    waiting->bare |= number.bare; /* one of the two is then what is left of a move */
    amzi_number_meets_no_move(parser);
    *waiting = number;
}

void amzi_number_meets_move(amzi_parser *parser)
{
    amzi_numbering *numbering = &parser->numbering;
    amzi_move_number number = numbering->waiting;
    numbering->waiting.end = NULL;
    if (!number.end)
        return;
    bool fits = amzi_number_fits(parser, number), rises = rises_by_ply(parser, number);
    int64_t due = number_due(parser) + numbering->offset;
    if (!fits)
        amzi_parser_warn(parser, number.at, AMZ_REASON_GUESSED,
                         "\"%s\" stands where %s's move %lld is due, and was read as that: moves "
                         "may be missing or repeated",
                         amzi_quote(number.at, number.end).text,
                         amzi_side_name(black_is_to_move(parser)), (long long)due);
    if (!amzi_is_digit(*number.at))
        return;
    numbering->by_ply |= fits && rises && parser->record->game.length > 0 && number.value != due;
    numbering->offset = number.value - number_due(parser);
    numbering->rising += rises;
    numbering->last = number.value;
}

static bool is_followed_by_word(amzi_move_number number)
{
    const char *next = amzi_skip_separators(number.end), *result;
    return !amzi_ends_line(next) && !strchr("{()", *next) && !amzi_after_result(next, &result);
}

void amzi_number_meets_no_move(amzi_parser *parser)
{
    amzi_move_number number = parser->numbering.waiting;
    parser->numbering.waiting.end = NULL;
    /* Score sheets and some programs write the number of a move that was never made. */
    if (number.end && amzi_is_digit(*number.at) &&
        (number.bare || is_followed_by_word(number) || !amzi_number_fits(parser, number)))
        amzi_parser_warn(parser, number.at, AMZ_REASON_LEFT_OUT,
                         "no move follows the number %lld, which was left out",
                         (long long)number.value);
}

/* The move's reader has passed over `!?` and the like, so look back for them. */
static bool take_joined_marks(amzi_parser *parser, const char *start)
{
    const char *end = parser->at, *at = end;
    while (at > start && strchr("!?+#;", at[-1]))
        at--;
    for (unsigned mark; at < end;) {
        const char *after = *at == '!' || *at == '?' ? amzi_after_annotation(at, &mark) : NULL;
        if (after && !amzi_parser_mark(parser, mark, at))
            return false;
        at = after ? after : at + 1;
    }
    /* In `e4+-` the plus was no check, and a semicolon may open a comment. */
    if (end[-1] == ';' || (end[-1] == '+' && (*end == '-' || *end == '=' || *end == '/')))
        parser->at--;
    return true;
}

/* Whether the text runs on in a way that shows it to be no move. Amazons moves may run together. */
static bool runs_on(const amzi_parser *parser, const char *start, const char *end)
{
    bool sign = *end == '/' || *end == '-' || *end == '>';
    if (!amzi_is_chess(&parser->record->game.position))
        return amzi_is_letter(*end)
                   ? end[-1] != ';' && !amzi_looks_like_move(end, AMZ_RULES_AMAZONS)
                   : sign && amzi_is_letter(end[1]);
    /* An Amazons move, or a slip in one such as `a4-4i/e4`, must not leave a move of chess. */
    if (!parser->tagged && parser->record->node_count == 1 && amzi_has_arrow(start))
        return true;
    return amzi_is_letter(sign ? end[strspn(end, "/->0123456789")] : *end);
}

/* Notation lets white space stand inside a move, so a list's move is read from a copy that ends
 * with its line or cell. */
static amz_move read_move_at(const amzi_parser *parser, const char *at, const char **end,
                             amz_error *error)
{
    char copy[64];
    amzi_reading reading = {at, false, NULL};
    if (parser->move_limit && parser->move_limit > at &&
        (size_t)(parser->move_limit - at) < sizeof copy) {
        reading.start = (const char *)memcpy(copy, at, (size_t)(parser->move_limit - at));
        copy[parser->move_limit - at] = '\0';
    }
    amz_move move = amzi_read_move(&parser->record->game.position, &reading, error);
    *end = at + (reading.end - reading.start);
    return move;
}

amz_move amzi_peek_move(const amzi_parser *parser, const char *at)
{
    const char *end;
    amz_move move = read_move_at(parser, at, &end, NULL);
    return move && !runs_on(parser, at, end) ? move : AMZ_MOVE_NONE;
}

/* A typed move may have the wrong case. In a record, that is as likely a move of the other piece,
 * and `Bb3` surely is. Returns false after a fault. */
static bool check_case(amzi_parser *parser, const char *start, const char *end, amz_move move)
{
    const amzi_position *position = &parser->record->game.position;
    unsigned named = amzi_kind_of_letter(*start),
             moved = amzi_kind(amzi_piece_at(position, amzi_from(move)));
    bool capital = amzi_is_upper(*start);
    bool pawn_push = moved == AMZI_PAWN && amzi_file(amzi_from(move)) == amzi_file(amzi_to(move));
    if (capital && pawn_push && start[1] == amzi_lower(*start)) {
        amzi_fail(&parser->error, AMZ_ERROR_ILLEGAL_MOVE, AMZ_REASON_UNREACHABLE,
                  "no %s of %s's can go to %s", amzi_kind_noun(named),
                  amzi_side_name(amzi_side(position)), amz_square_name(amzi_to(move)));
        return amzi_parser_blame_move(parser, start, end);
    }
    /* A slip that looks like the Amazon's move would turn the whole game into another variant. */
    bool decides_variant = moved == AMZI_AMAZON && !amz_record_tag(parser->record, "Variant");
    bool may_be_pawns = amzi_lower(start[1]) == 'x' || amzi_space(start + 1);
    bool doubtful =
        capital ? moved == AMZI_PAWN : moved == named && (may_be_pawns || decides_variant);
    bool begins_with_origin = strncmp(start, amz_square_name(amzi_from(move)), 2) == 0;
    if (doubtful && !begins_with_origin)
        amzi_parser_warn(
            parser, start, AMZ_REASON_GUESSED,
            "\"%s\" was read as a move of the %s on %s, against the case of its first letter",
            amzi_quote(start, end).text, amzi_kind_noun(moved), amz_square_name(amzi_from(move)));
    return true;
}

/* For what is not plainly a legal move: it may be a pass, and is else a fault. */
AMZI_COLD static bool take_other_word(amzi_parser *parser)
{
    const char *start = parser->at, *end = amzi_after_pass(start),
               *word_end = amzi_skip_word(start);
    if (end) {
        parser->at = end;
        return amzi_parser_play(parser, AMZ_MOVE_PASS, start, end);
    }
    if (parser->move_limit > start && parser->move_limit < word_end)
        word_end = parser->move_limit;
    amz_move move = read_move_at(parser, start, &end, &parser->error);
    if (move || (parser->error.status != AMZ_ERROR_MALFORMED_MOVE && runs_on(parser, start, end)))
        amzi_fail(&parser->error, AMZ_ERROR_MALFORMED_MOVE, AMZ_REASON_NONE,
                  "\"%s\" is not a move of %s", amzi_quote(start, word_end).text,
                  amz_record_variant(parser->record));
    bool malformed = parser->error.status == AMZ_ERROR_MALFORMED_MOVE;
    if (malformed && !*word_end)
        amzi_fail(&parser->error, AMZ_ERROR_MALFORMED_MOVE, AMZ_REASON_NONE,
                  "the input ends with \"%s\", which is not a whole move",
                  amzi_quote(start, NULL).text);
    return amzi_parser_blame_move(parser, start, malformed ? word_end : end);
}

bool amzi_take_move(amzi_parser *parser)
{
    const char *start = parser->at, *end;
    amz_move move = read_move_at(parser, start, &end, NULL);
    amzi_number_meets_move(parser);
    if (!move || runs_on(parser, start, end))
        return take_other_word(parser);
    bool either = amzi_lower(*start) == 'a' || amzi_lower(*start) == 'b'; /* a piece or a file */
    if (either && amzi_parser_rules(parser) == AMZ_RULES_CHESS &&
        !check_case(parser, start, end, move))
        return false;
    if (!amzi_record_push(parser->record, move))
        return amzi_parser_check(parser, amzi_fail_memory(&parser->error), start);
    parser->at = end;
    return amzi_is_digit(end[-1]) || take_joined_marks(parser, start);
}
