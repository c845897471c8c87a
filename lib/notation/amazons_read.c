/* SPDX-License-Identifier: MIT */
/*
 * Reading an Amazons move:
 *
 *     origin [-] square separator square [)]     d1-d7/g7   D1D7(G7)   d1 d7 g7   d1d7,d7g7
 *     Q [file] [rank] square , square            Qdd7,g7
 *     quoted halves, or arrows between squares   "d1d7","P@g7"   d1>d7>g7
 *     six numbers                                3 0 3 6 6 6
 */
#include "base/error.h"
#include "notation/notation.h"

/* What the text says, as far as it has been read. */
typedef struct amazons_text {
    const char *at;
    const char *fault; /* why it is no move; `at` is then the place */
    int file, rank;    /* of the origin, or -1 where SAN leaves it out */
    unsigned to, arrow;
} amazons_text;

static const char expected_amazons_move[] = "expected three squares, as in d1-d7/g7";

static bool refuse_text(amazons_text *text, const char *fault)
{
    text->fault = fault;
    return false;
}

/* These three leave the text alone unless their part is there. */
static int take_amazons_file(amazons_text *text)
{
    int file = amzi_lower(*text->at) - 'a';
    if (file < 0 || file >= AMZI_MAX_SIDE)
        return -1;
    text->at++;
    return file;
}

static int take_amazons_rank(amazons_text *text)
{
    const char *at = text->at;
    size_t digits = at[0] == '1' && at[1] == '0' ? 2 : 1;
    if (at[0] < '1' || at[0] > '9' || amzi_is_digit(at[digits]))
        return -1;
    text->at += digits;
    return digits == 2 ? 9 : at[0] - '1';
}

static bool take_sign(amazons_text *text, const char *signs)
{
    const char *after = amzi_after_sign(amzi_skip_spaces(text->at), signs);
    if (after)
        text->at = after;
    return after != NULL;
}

/* In a list of strings, quotes stand around the comma. */
static bool take_comma(amazons_text *text)
{
    amazons_text ahead = *text;
    if (take_sign(&ahead, "\"'") && take_sign(&ahead, ",") && take_sign(&ahead, "\"'")) {
        text->at = ahead.at;
        return true;
    }
    return take_sign(text, ",");
}

static bool take_amazons_square(amazons_text *text, unsigned *square, const char *missing)
{
    const char *before = text->at, *start = amzi_skip_spaces(before);
    text->at = start;
    int file = take_amazons_file(text), rank = file < 0 ? -1 : take_amazons_rank(text);
    if (rank >= 0) {
        *square = amzi_square((unsigned)file, (unsigned)rank);
        return true;
    }
    if (!amzi_is_letter(start[0]) || !amzi_is_digit(start[1])) {
        text->at = before;
        return refuse_text(text, missing);
    }
    text->at = start;
    return refuse_text(text, start[1] == '0' ? "ranks count from 1 (XBoard counts them from 0)"
                                             : "files run from a to j, and ranks from 1 to 10");
}

/* After a comma, UCI repeats the destination before the arrow. */
static bool take_repeated_destination(amazons_text *text)
{
    amazons_text ahead = *text;
    unsigned square;
    if (amzi_space(text->at) || !take_amazons_square(&ahead, &square, ""))
        return true;
    if (text->arrow != text->to)
        return refuse_text(text, "in UCI the arrow is shot from the destination, as in d1d7,d7g7");
    text->at = ahead.at;
    text->arrow = square;
    return true;
}

static bool take_arrow(amazons_text *text)
{
    static const char missing[] = "the arrow's square is missing, as in d1-d7/g7";
    bool comma = take_comma(text), bracket = !comma && take_sign(text, "(");
    if (!comma && !bracket)
        take_sign(text, "/xX-");
    take_sign(text, ">");
    if (take_sign(text, "pP") && !take_sign(text, "@") && !amzi_is_alphanumeric(*text->at) &&
        text->file >= 0 && text->rank >= 0) {
        /* The old Fairy-Stockfish leaves out an arrow that lands on the origin. */
        text->arrow = amzi_square((unsigned)text->file, (unsigned)text->rank);
        return true;
    }
    if (!take_amazons_square(text, &text->arrow, missing))
        return false;
    if (bracket)
        take_sign(text, ")");
    return !comma || take_repeated_destination(text);
}

static bool take_squares(amazons_text *text)
{
    unsigned from;
    if (!take_amazons_square(text, &from, expected_amazons_move))
        return false;
    text->file = (int)amzi_file(from);
    text->rank = (int)amzi_rank(from);
    if (!take_sign(text, "-xX"))
        take_comma(text);
    take_sign(text, ">");
    return take_amazons_square(text, &text->to, expected_amazons_move) && take_arrow(text);
}

/* What follows a `Q`: as much of the origin as the writer gave, the destination and the arrow. */
static bool take_amazons_san(amazons_text *text)
{
    amazons_text bare = *text;
    if (take_amazons_square(&bare, &bare.to, "") &&
        amzi_after_sign(amzi_skip_spaces(bare.at), ",/(")) {
        *text = bare;
        return take_arrow(text);
    }
    text->at = amzi_skip_spaces(text->at);
    text->file = take_amazons_file(text);
    text->rank = take_amazons_rank(text);
    take_sign(text, "-xX");
    return take_amazons_square(text, &text->to, "expected a move such as Qd7,g7") &&
           take_arrow(text);
}

static bool take_six_numbers(amazons_text *text)
{
    unsigned numbers[6];
    for (size_t i = 0; i < AMZI_COUNT_OF(numbers); i++) {
        if (i > 0)
            take_sign(text, ",");
        const char *at = amzi_skip_spaces(text->at);
        if (!amzi_is_digit(at[0]) || amzi_is_alphanumeric(at[1]))
            return refuse_text(text, "expected three squares, as in d1-d7/g7, or six numbers from "
                                     "0 to 9, as in 3 0 3 6 6 6");
        numbers[i] = (unsigned)(*at - '0');
        text->at = at + 1;
    }
    text->file = (int)numbers[0];
    text->rank = (int)numbers[1];
    text->to = amzi_square(numbers[2], numbers[3]);
    text->arrow = amzi_square(numbers[4], numbers[5]);
    return true;
}

static bool take_any_spelling(amazons_text *text)
{
    if (amzi_is_digit(*text->at))
        return take_six_numbers(text);
    return take_sign(text, "Qq") ? take_amazons_san(text) : take_squares(text);
}

static bool take_amazons_move(amazons_text *text, bool whole)
{
    if (!take_any_spelling(text))
        return false;
    text->at = amzi_skip_marks(whole ? amzi_skip_spaces(text->at) : text->at);
    if (*text->at == ';')
        text->at++;
    if (whole)
        text->at = amzi_skip_spaces(text->at);
    return !whole || !*text->at || refuse_text(text, "more text follows the move");
}

const char *amzi_after_amazons_move(const char *at)
{
    amazons_text text = {at, NULL, -1, -1, 0, 0};
    return !amzi_space(at) && take_amazons_move(&text, false) ? text.at : NULL;
}

/* Finds the amazons that SAN could mean. If none has the move, it blames the one that got
 * furthest. */
static amz_move choose_amazon(const amzi_position *position, const amzi_reading *reading,
                              const amazons_text *text, amz_error *error)
{
    const amzi_amazons *board = &position->amazons;
    amz_move legal[8], nearest = AMZ_MOVE_NONE;
    size_t count = 0, tried = 0;
    amz_reason furthest = AMZ_REASON_NONE;
    amzi_squares amazons = board->amazons[board->side];
    for (unsigned left = board->amazon_count[board->side]; left > 0; left--) {
        unsigned from = amzi_take_square(&amazons);
        if ((text->file >= 0 && text->file != (int)amzi_file(from)) ||
            (text->rank >= 0 && text->rank != (int)amzi_rank(from)))
            continue;
        amz_move move = amzi_move(from, text->to, text->arrow);
        amz_reason reason = amzi_amazons_refusal(board, move).reason;
        tried++;
        if (!reason) {
            legal[count++] = move;
        } else if (reason > furthest) {
            furthest = reason;
            nearest = move;
        }
    }
    if (count > 0)
        return count == 1 ? legal[0] : amzi_fail_ambiguous(position, reading, legal, count, error);
    if (tried == 1 || (tried > 1 && furthest != AMZ_REASON_UNREACHABLE))
        return amzi_fail_illegal(position, nearest, error);
    amzi_fail(error, AMZ_ERROR_ILLEGAL_MOVE, tried ? furthest : AMZ_REASON_NO_PIECE,
              tried ? "%s: no amazon of %s's is in line with that square"
                    : "%s: %s has no amazon there",
              amzi_quote(reading->start, reading->end).text, amzi_side_name(board->side));
    return AMZ_MOVE_NONE;
}

amz_move amzi_read_amazons_move(const amzi_position *position, amzi_reading *reading,
                                amz_error *error)
{
    amazons_text text = {reading->start, NULL, -1, -1, 0, 0};
    if (!take_amazons_move(&text, reading->whole))
        return amzi_fail_malformed(reading, text.at, text.fault, error);
    reading->end = text.at;
    if (text.file < 0 || text.rank < 0)
        return choose_amazon(position, reading, &text, error);

    amz_move move =
        amzi_move(amzi_square((unsigned)text.file, (unsigned)text.rank), text.to, text.arrow);
    return amzi_amazons_is_legal(&position->amazons, move)
               ? move
               : amzi_fail_illegal(position, move, error);
}

/* Passes a square in lower case. Without one it gives a value that is in no legal move. */
AMZI_INLINE unsigned take_clean_square(const char **at)
{
    const char *text = *at;
    unsigned file = (unsigned)(text[0] - 'a'), rank;
    if (file >= AMZI_MAX_SIDE || (rank = (unsigned)(text[1] - '1')) >= 9)
        return AMZ_SQUARE_NONE;
    unsigned tenth = (rank == 0) & (text[2] == '0');
    *at += 2 + tenth;
    return amzi_square(file, rank + 9 * tenth);
}

amz_move amzi_read_clean_squares(const amzi_amazons *board, const char *text, char closer,
                                 const char **end)
{
    unsigned from = take_clean_square(&text);
    bool standard = *text == '-';
    text += standard;
    unsigned to = take_clean_square(&text);
    if (*text++ != (standard ? '/' : ',') || (!standard && take_clean_square(&text) != to))
        return AMZ_MOVE_NONE;
    amz_move move = amzi_move(from, to, take_clean_square(&text));
    bool closed = closer == ' ' ? amzi_is_ascii_space(*text) : *text == closer;
    *end = text;
    return closed && amzi_amazons_is_legal(board, move) ? move : AMZ_MOVE_NONE;
}
