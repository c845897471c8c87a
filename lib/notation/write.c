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
static char *spell_origin(char *out, unsigned from, san_rivals rivals)
{
    if (rivals.any && (!rivals.on_file || rivals.on_rank))
        out = amzi_spell_file(out, from);
    return rivals.on_file ? amzi_spell_rank(out, from) : out;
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

static char *spell_six_numbers(char *out, amz_move move)
{
    for (unsigned shift = 0; shift < 24; shift += 4) {
        if (shift > 0)
            *out++ = ' ';
        *out++ = (char)('0' + (move >> shift & 15));
    }
    return out;
}

AMZI_NOINLINE static char *spell_amazons_move(char *out, const amzi_amazons *board, amz_move move,
                                              amz_notation notation)
{
    unsigned from = amzi_from(move), to = amzi_to(move);
    switch (notation) {
    case AMZ_NOTATION_BOTZONE:
        return spell_six_numbers(out, move);
    case AMZ_NOTATION_UCI:
        out = amzi_spell_square(amzi_spell_square(out, from), to);
        out = amzi_spell_square(amzi_spell(out, ","), to);
        break;
    case AMZ_NOTATION_SAN:
        out = spell_origin(amzi_spell(out, "Q"), from, rival_amazons(board, move));
        out = amzi_spell(amzi_spell_square(out, to), ",");
        break;
    default:
        out = amzi_spell(amzi_spell_square(out, from), "-");
        out = amzi_spell(amzi_spell_square(out, to), "/");
    }
    return amzi_spell_square(out, amzi_extra(move));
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
AMZI_INLINE san_rivals rival_pieces(const amzi_chess *board, amz_move move)
{
    san_rivals rivals = {false, false, false};
    unsigned from = amzi_spot_of(amzi_from(move)), to = amzi_spot_of(amzi_to(move));
    unsigned kind = moving_kind(board, move);
    uint64_t others = amzi_plain_moves[kind][to][0] & board->kinds[kind] &
                      board->sides[board->state.side] & ~amzi_bit(from);
    while (AMZI_RARELY(others)) {
        unsigned other = amzi_take_bit(&others);
        if (!(amzi_between[to][other] & amzi_occupied(board)) &&
            amzi_move_is_safe(board, other, to, to))
            note_rival(&rivals, amzi_from(move), amzi_square_at(other));
    }
    return rivals;
}

typedef enum origin_style {
    NO_ORIGIN,
    SHORT_ORIGIN,
    FULL_ORIGIN
} origin_style;

AMZI_INLINE char *spell_algebraic(char *out, const amzi_chess *board, amz_move move,
                                  origin_style origin)
{
    unsigned kind = moving_kind(board, move), from = amzi_from(move), to = amzi_to(move);
    bool capture = is_capture(board, move), sideways = amzi_file(from) != amzi_file(to);
    if (AMZI_RARELY(amzi_is_castling(board, move)))
        return amzi_spell(out, to > from ? "O-O" : "O-O-O");
    /* What is too random for a branch is written anyway, and then kept or written over. */
    *out = amzi_kind_letter(kind);
    if (origin == FULL_ORIGIN) {
        out = amzi_spell_square(out + (kind != AMZI_PAWN), from);
        *out++ = capture ? 'x' : '-';
    } else if (kind == AMZI_PAWN) {
        amzi_spell(amzi_spell_file(out, from), "x");
        out += sideways + (sideways & capture);
    } else {
        out =
            origin == NO_ORIGIN ? out + 1 : spell_origin(out + 1, from, rival_pieces(board, move));
        *out = 'x';
        out += capture;
    }
    out = amzi_spell_square(out, to);
    if (AMZI_RARELY(amzi_extra(move) > 0 && amzi_extra(move) < AMZI_KINDS)) {
        *out++ = '=';
        *out++ = amzi_kind_letter(amzi_extra(move));
    }
    return out;
}

char *amzi_spell_short_san(char *out, const amzi_chess *board, amz_move move)
{
    if (moving_kind(board, move) == AMZI_PAWN &&
        amzi_file(amzi_from(move)) == amzi_file(amzi_to(move)))
        out = amzi_spell(amzi_spell_square(out, amzi_from(move)), "-");
    return spell_algebraic(out, board, move, NO_ORIGIN);
}

/* False for nearly all moves that give no check, which then need not be played. */
AMZI_INLINE bool may_give_check(const amzi_chess *board, amz_move move)
{
    unsigned from = amzi_spot_of(amzi_from(move)), to = amzi_spot_of(amzi_to(move));
    unsigned side = board->state.side;
    uint64_t occupied = amzi_occupied(board) ^ amzi_bit(from);
    uint64_t aims = amzi_plain_moves[board->pieces[from]][to][1] | amzi_sights_from[to].pawn[side];
    for (uint64_t royals = amzi_royals(board) & board->sides[side ^ 1]; royals;) {
        unsigned royal = amzi_take_bit(&royals);
        uint64_t others = amzi_aimed_sliders(board, royal) & board->sides[side];
        for (uint64_t checkers = others | (aims >> royal & 1) << to; checkers;)
            if (!(amzi_between[royal][amzi_take_bit(&checkers)] & occupied))
                return true;
    }
    return amzi_extra(move) || amzi_is_castling(board, move) || to == board->state.en_passant;
}

AMZI_NOINLINE static char *spell_check_mark(char *out, const amzi_chess *board, amz_move move)
{
    amzi_chess after = *board;
    amzi_chess_apply(&after, move, false);
    if (amzi_chess_in_check(&after))
        *out++ = amzi_chess_count(&after) ? '+' : '#';
    return out;
}

static char *spell_piece_in_words(char *out, unsigned kind, unsigned from, bool capture,
                                  unsigned to)
{
    out = amzi_spell(amzi_spell(out, amzi_kind_word(kind)), " ");
    out = amzi_spell(amzi_spell_square(out, from), capture ? " x " : " - ");
    return amzi_spell_square(out, to);
}

static char *spell_in_words(char *out, const amzi_chess *board, amz_move move)
{
    unsigned from = amzi_from(move), to = amzi_to(move);
    out = spell_piece_in_words(out, moving_kind(board, move), from, is_capture(board, move), to);
    if (amzi_extra(move))
        return amzi_spell(amzi_spell(out, " = "), amzi_kind_word(amzi_extra(move)));
    if (!amzi_is_castling(board, move))
        return out;
    return spell_piece_in_words(amzi_spell(out, " "), AMZI_ROOK, to > from ? from + 3 : from - 4,
                                false, (from + to) / 2);
}

/* For any notation but UCI, which needs no board. */
AMZI_NOINLINE static char *spell_chess_move(char *out, const amzi_chess *board, amz_move move,
                                            amz_notation notation)
{
    if (notation == AMZ_NOTATION_WORDS)
        return spell_in_words(out, board, move);
    out = spell_algebraic(out, board, move,
                          notation == AMZ_NOTATION_LONG ? FULL_ORIGIN : SHORT_ORIGIN);
    return may_give_check(board, move) ? spell_check_mark(out, board, move) : out;
}

/* The masks tell the compiler that no rank has two digits. */
static char *spell_chess_uci(char *out, amz_move move)
{
    out = amzi_spell_square(amzi_spell_square(out, amzi_from(move) & 0x77), amzi_to(move) & 0x77);
    if (amzi_extra(move))
        *out++ = amzi_lower(amzi_kind_letter(amzi_extra(move)));
    return out;
}

char *amzi_spell_move(char *out, const amzi_position *position, amz_move move,
                      amz_notation notation)
{
    if (move == AMZ_MOVE_PASS)
        return amzi_spell(out, notation == AMZ_NOTATION_UCI ? "0000" : "--");
    if (amzi_is_chess(position))
        return notation == AMZ_NOTATION_UCI
                   ? spell_chess_uci(out, move)
                   : spell_chess_move(out, &position->chess, move, notation);
    return spell_amazons_move(out, &position->amazons, move, notation);
}

void amzi_write_move(amzi_text *text, const amzi_position *position, amz_move move,
                     amz_notation notation)
{
    char spare[AMZ_MOVE_TEXT_SIZE];
    bool fits = text->length + sizeof spare <= text->size;
    char *start = fits ? text->data + text->length : spare;
    size_t length = (size_t)(amzi_spell_move(start, position, move, notation) - start);
    if (fits)
        text->length += length;
    else
        amzi_put_bytes(text, spare, length);
}
