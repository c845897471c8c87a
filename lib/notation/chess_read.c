/* SPDX-License-Identifier: MIT */
/* Reading a chess move: first what its text says, and then the legal moves that fit. */
#include "base/error.h"
#include "notation/notation.h"

/*
 * The grammar that covers SAN, UCI, long algebraic and the inventor's long form:
 *
 *     [piece] [file] [rank] [- x :] square [promotion] [e.p.] [the rook's half of castling] [marks]
 */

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
    const char *after = amzi_after_any(amzi_skip_spaces(at), "e.p. e.p ep (ep) (e.p.)");
    return after ? after : at;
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

/* Finding the legal moves that fit a pattern, without generating any. */

/* One way to take the text, and what it finds on the board. */
typedef struct chess_interpretation {
    amzi_pattern pattern;
    bool fits; /* a piece could go that way, legally or not */
    size_t count;
    amz_move legal[16]; /* eight pieces can reach one square, and two meanings may be joined */
} chess_interpretation;

static bool has_origin(const amzi_pattern *pattern)
{
    return pattern->file >= 0 && pattern->rank >= 0;
}

static unsigned kind_meant(const amzi_pattern *pattern)
{
    return pattern->kind ? pattern->kind : (unsigned)AMZI_PAWN;
}

/* The spots that the text allows as the origin. A bare square is a pawn's step, not a capture. */
static uint64_t origins_meant(const amzi_pattern *pattern)
{
    bool bare = pattern->file < 0 && !pattern->kind && !pattern->capture;
    int file = bare ? (int)(pattern->to & 7) : pattern->file;
    uint64_t origins = ~(uint64_t)0;
    if (file >= 0)
        origins &= AMZI_FILE_A << file;
    if (pattern->rank >= 0)
        origins &= (uint64_t)0xFF << 8 * pattern->rank;
    return origins;
}

static amz_move move_from(const amzi_chess *board, const amzi_pattern *pattern, unsigned from)
{
    unsigned to = pattern->to, side = board->state.side;
    /* Some programs castle by taking their own rook. */
    if (from == 56 * side + 4 && (to == from + 3 || to == from - 4) &&
        board->pieces[from] == amzi_piece(side, AMZI_KING) &&
        board->pieces[to] == amzi_piece(side, AMZI_ROOK))
        to = to > from ? from + 2 : from - 2;
    return amzi_move(amzi_square_at(from), amzi_square_at(to), pattern->promotion);
}

static void find_moves(const amzi_chess *board, chess_interpretation *sense)
{
    amzi_pattern *pattern = &sense->pattern;
    if (pattern->castling) {
        pattern->kind = AMZI_KING;
        pattern->file = 4;
        pattern->rank = 7 * board->state.side;
        pattern->to = (unsigned)(8 * pattern->rank + 4 + pattern->castling);
    }
    uint64_t origins = origins_meant(pattern);
    if (!has_origin(pattern))
        origins &= amzi_chess_origins(board, kind_meant(pattern), pattern->to);
    else if (pattern->kind)
        origins &= board->kinds[pattern->kind];

    sense->fits = origins != 0;
    while (origins) {
        amz_move move = move_from(board, pattern, amzi_take_bit(&origins));
        if (amzi_chess_is_legal(board, move))
            sense->legal[sense->count++] = move;
    }
}

static void interpret_chess_move(const amzi_chess *board, const amzi_reading *reading,
                                 bool letter_is_piece, chess_interpretation *sense)
{
    sense->fits = false;
    sense->count = 0;
    if (amzi_scan_pattern(reading->start, reading->whole, letter_is_piece, &sense->pattern))
        find_moves(board, sense);
}

/* Whether to also try a first letter A or B the other way: a capital as a file, or a small letter
 * as a piece. */
static bool has_second_meaning(const char *text, const chess_interpretation *exact)
{
    const amzi_pattern *pattern = &exact->pattern;
    if (amzi_lower(*text) != 'a' && amzi_lower(*text) != 'b')
        return false;
    if (pattern->fault)
        return true;
    if (amzi_is_upper(*text))
        return !exact->fits || (pattern->capitals && pattern->kind &&
                                !amzi_after_word(text, amzi_kind_word(pattern->kind)));
    /* A faulty `b1d3` must not turn into the move of a bishop on the first rank. */
    return !exact->fits && !has_origin(pattern);
}

static void try_second_meaning(const amzi_chess *board, const amzi_reading *reading,
                               chess_interpretation *exact)
{
    chess_interpretation other;
    interpret_chess_move(board, reading, !amzi_is_upper(*reading->start), &other);
    if (other.pattern.fault)
        return;
    if (exact->count == 0 &&
        (other.count > 0 || exact->pattern.fault || (!exact->fits && other.fits))) {
        *exact = other;
        return;
    }
    for (size_t i = 0; i < other.count; i++)
        if (other.legal[i] != exact->legal[0])
            exact->legal[exact->count++] = other.legal[i];
}

static void explain_missing_piece(const amzi_chess *board, const amzi_pattern *pattern,
                                  const char *quoted, amz_error *error)
{
    const char *side = amzi_side_name(board->state.side),
               *noun = amzi_kind_noun(kind_meant(pattern));
    uint64_t origins = origins_meant(pattern);
    unsigned spot = amzi_lowest_bit(origins), piece = board->pieces[spot];
    const char *square = amz_square_name(amzi_square_at(spot));
    const amz_status illegal = AMZ_ERROR_ILLEGAL_MOVE;
    uint64_t friends = board->sides[board->state.side];
    bool means_amazon = pattern->kind == AMZI_QUEEN && (board->kinds[AMZI_AMAZON] & friends);
    if (pattern->castling)
        amzi_fail(error, illegal, AMZ_REASON_CASTLING_RIGHT,
                  "%s: %s's King has moved, and can no longer castle", quoted, side);
    else if (has_origin(pattern))
        amzi_fail(error, illegal, AMZ_REASON_NO_PIECE, "%s: %s is no %s", quoted,
                  amzi_piece_phrase(AMZ_RULES_CHESS, piece, amzi_square_at(spot)).text, noun);
    else if (origins == ~(uint64_t)0 || !(board->kinds[kind_meant(pattern)] & friends))
        amzi_fail(error, illegal, AMZ_REASON_NO_PIECE, "%s: %s has no %s%s", quoted, side, noun,
                  means_amazon ? " (the Amazon is written A)" : "");
    else
        amzi_fail(error, illegal, AMZ_REASON_NO_PIECE, "%s: %s has no %s on %s %c", quoted, side,
                  noun, pattern->rank < 0 ? "file" : "rank", square[pattern->rank >= 0]);
}

/* Blames the piece whose move got furthest through the rules. */
static amz_move fail_pattern(const amzi_position *position, const amzi_reading *reading,
                             const amzi_pattern *pattern, amz_error *error)
{
    const amzi_chess *board = &position->chess;
    uint64_t origins = origins_meant(pattern), friends = board->sides[board->state.side];
    if (!has_origin(pattern) || pattern->castling || (pattern->kind && (origins & friends)))
        origins &= board->kinds[kind_meant(pattern)] & friends;

    amz_move nearest = AMZ_MOVE_NONE;
    amz_reason furthest = AMZ_REASON_NONE;
    for (uint64_t rest = origins; rest;) {
        amz_move move = move_from(board, pattern, amzi_take_bit(&rest));
        amz_reason reason = amzi_chess_refusal(board, move).reason;
        if (!reason) /* only castling, written as the King's step without its origin, gets here */
            return move;
        if (reason > furthest) {
            furthest = reason;
            nearest = move;
        }
    }
    if (origins && (furthest != AMZ_REASON_UNREACHABLE || !amzi_several_bits(origins)))
        return amzi_fail_illegal(position, nearest, error);

    amzi_quotation quoted = amzi_quote(reading->start, reading->end);
    if (origins)
        amzi_fail(error, AMZ_ERROR_ILLEGAL_MOVE, furthest, "%s: no %s of %s's can go to %s",
                  quoted.text, amzi_kind_noun(kind_meant(pattern)),
                  amzi_side_name(board->state.side), amz_square_name(amzi_square_at(pattern->to)));
    else
        explain_missing_piece(board, pattern, quoted.text, error);
    return AMZ_MOVE_NONE;
}

amz_move amzi_read_chess_move(const amzi_position *position, amzi_reading *reading,
                              amz_error *error)
{
    chess_interpretation sense;
    interpret_chess_move(&position->chess, reading, amzi_is_upper(*reading->start), &sense);
    if (has_second_meaning(reading->start, &sense))
        try_second_meaning(&position->chess, reading, &sense);

    reading->end = sense.pattern.end;
    if (sense.pattern.fault)
        return amzi_fail_malformed(reading, sense.pattern.end, sense.pattern.fault, error);
    if (sense.count > 1)
        return amzi_fail_ambiguous(position, reading, sense.legal, sense.count, error);
    return sense.count == 1 ? sense.legal[0]
                            : fail_pattern(position, reading, &sense.pattern, error);
}
