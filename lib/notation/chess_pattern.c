/* SPDX-License-Identifier: MIT */
/*
 * The grammar that covers SAN, UCI, long algebraic and the inventor's long form:
 *
 *     [piece] [file] [rank] [- x :] square [promotion] [e.p.] [the rook's half of castling] [marks]
 */
#include "notation/chess_pattern.h"

#include "notation/names.h"
#include "notation/scan.h"

AMZI_INLINE int chess_file(char c)
{
    unsigned file = (unsigned)((c | 0x20) - 'a');
    return file < 8 ? (int)file : -1;
}

AMZI_INLINE int chess_rank(const char *at)
{
    return at[0] >= '1' && at[0] <= '8' && !amzi_is_digit(at[1]) ? at[0] - '1' : -1;
}

AMZI_INLINE bool at_chess_square(const char *at)
{
    return chess_file(*at) >= 0 && chess_rank(at + 1) >= 0;
}

/* A piece's name, letter or figurine. Returns NULL if there is none. */
static const char *after_piece(const char *at, bool letter_is_piece, unsigned *kind)
{
    char sign;
    const char *after = amzi_read_sign(at, &sign);
    unsigned found = amzi_kind_of_letter(sign);
    if (!found)
        return NULL;
    for (unsigned named = AMZI_PAWN; named < AMZI_KINDS; named++) {
        const char *after_name = amzi_after_word(at, amzi_kind_word(named));
        if (after_name) {
            *kind = named;
            return after_name;
        }
    }
    if (!letter_is_piece && chess_file(*at) >= 0)
        return NULL;
    *kind = found;
    return after;
}

/* O-O or O-O-O, in letters of either case or in zeros. Only letters may leave out the dashes. */
static const char *after_castling(const char *at, bool whole, int *step)
{
    int rings = 0;
    for (const char *ring = at; rings < 3 && (*ring == '0' || amzi_lower(*ring) == 'o');) {
        rings++;
        at = ring + 1;
        const char *dash = amzi_after_sign(whole ? amzi_skip_spaces(at) : at, "-");
        if (dash)
            ring = whole ? amzi_skip_spaces(dash) : dash;
        else if (*ring == '0')
            break;
        else
            ring = at;
    }
    *step = rings == 2 ? 2 : -2;
    return rings >= 2 && !amzi_is_alphanumeric(*at) ? at : NULL;
}

/* Reads as much of an origin as there is, and the destination. */
static const char *after_squares(const char *at, bool whole, amzi_pattern *pattern)
{
    const char *first = at;
    int file = chess_file(*at);
    at += file >= 0;
    int rank = file >= 0 || pattern->kind ? chess_rank(at) : -1;
    at += rank >= 0;

    char sign;
    const char *next = amzi_skip_spaces(at), *after_sign = amzi_read_sign(next, &sign);
    bool capture = sign == 'x' || sign == 'X' || sign == ':';
    if (capture || (sign == '-' && (at != first || pattern->kind)))
        next = amzi_skip_spaces(after_sign);
    else if (!whole)
        next = at;

    if (at_chess_square(next)) {
        pattern->file = file;
        pattern->rank = rank;
        pattern->capture = capture;
    } else if (file >= 0 && rank >= 0) {
        next = first;
    } else {
        const char *stop = *next ? next : at;
        pattern->end = amzi_is_digit(*at) ? first : stop;
        return NULL;
    }
    pattern->to = (unsigned)(chess_file(next[0]) + 8 * (next[1] - '1'));
    pattern->capitals = amzi_is_upper(next[0]);
    return next + 2;
}

static const char *skip_promotion(const char *at, bool whole, unsigned *promotion)
{
    const char *sign = amzi_after_sign(amzi_skip_spaces(at), "=");
    if (!sign)
        sign = amzi_after_sign(whole ? amzi_skip_spaces(at) : at, "/(");
    const char *start = sign ? sign : at;
    unsigned kind = 0;
    const char *after = after_piece(sign || whole ? amzi_skip_spaces(start) : start, true, &kind);
    if (!after || amzi_is_alphanumeric(*after))
        return at;
    *promotion = kind;
    return sign && sign[-1] == '(' && *after == ')' ? after + 1 : after;
}

static const char *skip_en_passant(const char *at)
{
    static const char *const spellings[] = {"e.p.", "e.p", "ep", "(ep)", "(e.p.)"};
    const char *start = amzi_skip_spaces(at);
    for (size_t i = 0; i < AMZI_COUNT_OF(spellings); i++) {
        const char *after = amzi_after_word(start, spellings[i]);
        if (after && !amzi_is_alphanumeric(*after))
            return after;
    }
    return at;
}

/* The long form follows the King's two steps with the rook's move: `Rook a8 - d8`. */
static const char *skip_castling_rook(const char *at, const amzi_pattern *king)
{
    int file = (int)(king->to & 7);
    if (king->kind != AMZI_KING || king->file != 4 || (file != 2 && file != 6))
        return at;
    amzi_pattern rook = *king;
    const char *after = amzi_after_word(amzi_skip_spaces(at + (*at == ',')), "Rook");
    after = after ? after_squares(amzi_skip_spaces(after), true, &rook) : NULL;
    bool matches = after && rook.rank == king->rank && rook.file == (file == 6 ? 7 : 0) &&
                   rook.to == (file == 6 ? king->to - 1 : king->to + 1);
    return matches ? after : at;
}

static const char *after_piece_move(const char *at, bool whole, bool letter_is_piece,
                                    amzi_pattern *pattern)
{
    const char *after = after_piece(at, letter_is_piece, &pattern->kind);
    at = after_squares(after ? amzi_skip_spaces(after) : at, whole, pattern);
    if (!at)
        return NULL;
    at = skip_promotion(skip_castling_rook(at, pattern), whole, &pattern->promotion);
    bool may_be_en_passant = pattern->kind <= AMZI_PAWN && (pattern->file >= 0 || pattern->capture);
    return may_be_en_passant ? skip_en_passant(amzi_skip_marks(at)) : at;
}

bool amzi_scan_pattern(const char *text, bool whole, bool letter_is_piece, amzi_pattern *pattern)
{
    const amzi_pattern blank = {text, NULL, 0, -1, -1, 0, 0, 0, false, false};
    *pattern = blank;
    const char *at = *text == '0' || amzi_lower(*text) == 'o'
                         ? after_castling(text, whole, &pattern->castling)
                         : after_piece_move(text, whole, letter_is_piece, pattern);
    if (!at) {
        bool square = amzi_is_letter(pattern->end[0]) && amzi_is_digit(pattern->end[1]);
        pattern->fault = square ? "files run from a to h, and ranks from 1 to 8"
                                : "expected a move such as Nf3, e2e4 or O-O";
        return false;
    }
    at = amzi_skip_marks(whole ? amzi_skip_spaces(at) : at);
    pattern->end = whole ? amzi_skip_spaces(at) : at;
    if (whole && *pattern->end)
        pattern->fault = "more text follows the move";
    return !pattern->fault;
}
