/* SPDX-License-Identifier: MIT */
/* Writing a move of either game. */
#include "notation/notation.h"

/* SAN's disambiguation: telling a piece from the rivals that could make the same move. */

/* Where the other pieces stand that could make a move. */
typedef struct san_rivals {
    bool any, on_file, on_rank;
} san_rivals;

static void note_rival(san_rivals *rivals, unsigned from, unsigned rival)
{
    rivals->any = true;
    rivals->on_file |= amzi_file(rival) == amzi_file(from);
    rivals->on_rank |= amzi_rank(rival) == amzi_rank(from);
}

/* Writes as much of the origin as SAN needs: the file if that is enough, else the rank, else
 * both. */
static void write_origin(amzi_text *text, unsigned from, san_rivals rivals)
{
    if (rivals.any && (!rivals.on_file || rivals.on_rank))
        amzi_put_file(text, from);
    if (rivals.on_file)
        amzi_put_rank(text, from);
}

/* Amazons. */

/* A rival must be able to shoot the same arrow too, as Fairy-Stockfish has it. */
static san_rivals rival_amazons(const amzi_amazons *board, amz_move move)
{
    san_rivals rivals = {false, false, false};
    amzi_squares amazons = board->amazons[board->side];
    for (unsigned left = board->amazon_count[board->side]; left > 0; left--) {
        unsigned other = amzi_take_square(&amazons);
        if (other != amzi_from(move) && amzi_amazons_is_legal(board, (move & ~0xFFU) | other))
            note_rival(&rivals, amzi_from(move), other);
    }
    return rivals;
}

static void write_six_numbers(amzi_text *text, amz_move move)
{
    for (unsigned shift = 0; shift < 24; shift += 4) {
        if (shift > 0)
            amzi_put_char(text, ' ');
        amzi_put_number(text, move >> shift & 15);
    }
}

static void write_amazons_move(amzi_text *text, const amzi_amazons *board, amz_move move,
                               amz_notation notation)
{
    switch (notation) {
    case AMZ_NOTATION_BOTZONE:
        write_six_numbers(text, move);
        return;
    case AMZ_NOTATION_UCI:
        amzi_put_square(text, amzi_from(move));
        amzi_put_square(text, amzi_to(move));
        amzi_put_char(text, ',');
        amzi_put_square(text, amzi_to(move));
        break;
    case AMZ_NOTATION_SAN:
        amzi_put_char(text, 'Q');
        write_origin(text, amzi_from(move), rival_amazons(board, move));
        amzi_put_square(text, amzi_to(move));
        amzi_put_char(text, ',');
        break;
    default:
        amzi_put_square(text, amzi_from(move));
        amzi_put_char(text, '-');
        amzi_put_square(text, amzi_to(move));
        amzi_put_char(text, '/');
    }
    amzi_put_square(text, amzi_extra(move));
}

/* Chess. */

static unsigned moving_kind(const amzi_chess *board, amz_move move)
{
    return amzi_kind(board->pieces[amzi_spot_of(amzi_from(move))]);
}

static bool is_capture(const amzi_chess *board, amz_move move)
{
    unsigned victim =
        amzi_victim_spot(board, amzi_spot_of(amzi_from(move)), amzi_spot_of(amzi_to(move)));
    return board->sides[board->state.side ^ 1] >> victim & 1;
}

/* A pinned piece is no rival. */
static san_rivals rival_pieces(const amzi_chess *board, amz_move move)
{
    san_rivals rivals = {false, false, false};
    unsigned from = amzi_spot_of(amzi_from(move)), to = amzi_spot_of(amzi_to(move));
    uint64_t others = amzi_chess_origins(board, moving_kind(board, move), to) & ~amzi_bit(from);
    while (others) {
        unsigned other = amzi_take_bit(&others);
        if (amzi_move_is_safe(board, other, to, to))
            note_rival(&rivals, amzi_from(move), amzi_square_at(other));
    }
    return rivals;
}

typedef enum origin_style {
    NO_ORIGIN,
    SHORT_ORIGIN,
    FULL_ORIGIN
} origin_style;

static void write_algebraic(amzi_text *text, const amzi_chess *board, amz_move move,
                            origin_style origin)
{
    unsigned kind = moving_kind(board, move), from = amzi_from(move), promotion = amzi_extra(move);
    bool capture = is_capture(board, move);
    if (amzi_is_castling(board, move)) {
        amzi_put(text, amzi_to(move) > from ? "O-O" : "O-O-O");
        return;
    }
    if (kind != AMZI_PAWN)
        amzi_put_char(text, amzi_kind_letter(kind));
    if (origin == FULL_ORIGIN)
        amzi_put_square(text, from);
    else if (kind == AMZI_PAWN && amzi_file(from) != amzi_file(amzi_to(move)))
        amzi_put_file(text, from);
    else if (kind != AMZI_PAWN && origin == SHORT_ORIGIN)
        write_origin(text, from, rival_pieces(board, move));

    if (origin == FULL_ORIGIN)
        amzi_put_char(text, capture ? 'x' : '-');
    else if (capture && (kind != AMZI_PAWN || amzi_file(from) != amzi_file(amzi_to(move))))
        amzi_put_char(text, 'x');
    amzi_put_square(text, amzi_to(move));
    if (promotion > 0 && promotion < AMZI_KINDS) {
        amzi_put_char(text, '=');
        amzi_put_char(text, amzi_kind_letter(promotion));
    }
}

void amzi_write_short_san(amzi_text *text, const amzi_chess *board, amz_move move)
{
    if (moving_kind(board, move) == AMZI_PAWN &&
        amzi_file(amzi_from(move)) == amzi_file(amzi_to(move))) {
        amzi_put_square(text, amzi_from(move));
        amzi_put_char(text, '-');
    }
    write_algebraic(text, board, move, NO_ORIGIN);
}

static void write_check_mark(amzi_text *text, const amzi_chess *board, amz_move move)
{
    amzi_chess after = *board;
    amzi_chess_apply(&after, move, false);
    if (amzi_chess_in_check(&after))
        amzi_put_char(text, amzi_chess_count(&after) ? '+' : '#');
}

static void write_piece_in_words(amzi_text *text, unsigned kind, unsigned from, bool capture,
                                 unsigned to)
{
    amzi_put(text, amzi_kind_word(kind));
    amzi_put_char(text, ' ');
    amzi_put_square(text, from);
    amzi_put(text, capture ? " x " : " - ");
    amzi_put_square(text, to);
}

static void write_in_words(amzi_text *text, const amzi_chess *board, amz_move move)
{
    unsigned from = amzi_from(move), to = amzi_to(move);
    write_piece_in_words(text, moving_kind(board, move), from, is_capture(board, move), to);
    if (amzi_extra(move)) {
        amzi_put(text, " = ");
        amzi_put(text, amzi_kind_word(amzi_extra(move)));
    } else if (amzi_is_castling(board, move)) {
        amzi_put_char(text, ' ');
        write_piece_in_words(text, AMZI_ROOK, to > from ? from + 3 : from - 4, false,
                             (from + to) / 2);
    }
}

/* The move must be legal. */
static void write_chess_move(amzi_text *text, const amzi_chess *board, amz_move move,
                             amz_notation notation)
{
    if (notation == AMZ_NOTATION_UCI) {
        amzi_put_square(text, amzi_from(move));
        amzi_put_square(text, amzi_to(move));
        if (amzi_extra(move))
            amzi_put_char(text, amzi_lower(amzi_kind_letter(amzi_extra(move))));
    } else if (notation == AMZ_NOTATION_WORDS) {
        write_in_words(text, board, move);
    } else {
        write_algebraic(text, board, move,
                        notation == AMZ_NOTATION_LONG ? FULL_ORIGIN : SHORT_ORIGIN);
        write_check_mark(text, board, move);
    }
}

void amzi_write_move(amzi_text *text, const amzi_position *position, amz_move move,
                     amz_notation notation)
{
    if (move == AMZ_MOVE_PASS)
        amzi_put(text, notation == AMZ_NOTATION_UCI ? "0000" : "--");
    else if (amzi_is_chess(position))
        write_chess_move(text, &position->chess, move, notation);
    else
        write_amazons_move(text, &position->amazons, move, notation);
}
