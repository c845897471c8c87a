/* SPDX-License-Identifier: MIT */
/* Moves, positions and refusals as text. */
#ifndef AMZI_NOTATION_NOTATION_H
#define AMZI_NOTATION_NOTATION_H

#include "base/text.h"
#include "base/types.h"
#include "position/position.h"

#include <amazons/error.h>
#include <amazons/notation.h>

/* What squares, pieces and sides are called. */

/* A short text returned by value, to be used within one expression. */
typedef struct amzi_name {
    char text[40];
} amzi_name;

AMZI_INLINE char *amzi_spell_file(char *out, unsigned square)
{
    *out = (char)('a' + amzi_file(square));
    return out + 1;
}

AMZI_INLINE char *amzi_spell_rank(char *out, unsigned square)
{
    *out = '1';
    out += amzi_rank(square) >= 9;
    *out = "1234567890123456"[amzi_rank(square)];
    return out + 1;
}

AMZI_INLINE char *amzi_spell_square(char *out, unsigned square)
{
    return amzi_spell_rank(amzi_spell_file(out, square), square);
}

/* "White" or "Black". */
const char *amzi_side_name(unsigned side);

/* "Knight": as the inventor's long form writes it. */
const char *amzi_kind_word(unsigned kind);

/* "knight", "King": in a sentence about chess only the royals have a capital. */
const char *amzi_kind_noun(unsigned kind);

/* 'N'. */
AMZI_INLINE char amzi_kind_letter(unsigned kind)
{
    return ".PNBRQKA"[kind];
}

/* By a letter's place in the alphabet, from 1. */
AMZI_EXTERN const uint8_t amzi_kinds_by_letter[32];

/* The kind that a letter of either case stands for, or 0. */
AMZI_INLINE unsigned amzi_kind_of_letter(char letter)
{
    return amzi_is_letter(letter) ? amzi_kinds_by_letter[letter & 31] : 0;
}

/* "the black amazon on g7", "the arrow on d5". */
amzi_name amzi_piece_phrase(amz_rules rules, unsigned piece, unsigned square);

/* A text being read as a move. */
typedef struct amzi_reading {
    const char *start; /* of the move, past any white space */
    bool whole;        /* nothing else may follow, so spaces may stand anywhere */
    const char *end;   /* gets the end of the move; if malformed, the place at fault */
} amzi_reading;

/* Each reports a failure and returns AMZ_MOVE_NONE. */
amz_move amzi_fail_malformed(amzi_reading *reading, const char *at, const char *cause,
                             amz_error *error);
amz_move amzi_fail_ambiguous(const amzi_position *position, const amzi_reading *reading,
                             const amz_move *moves, size_t count, amz_error *error);
amz_move amzi_fail_illegal(const amzi_position *position, amz_move move, amz_error *error);

amz_move amzi_read_amazons_move(const amzi_position *position, amzi_reading *reading,
                                amz_error *error);

/* Returns the end of a well-formed move, legal or not; else NULL. */
const char *amzi_after_amazons_move(const char *at);

amz_move amzi_read_chess_move(const amzi_position *position, amzi_reading *reading,
                              amz_error *error);

/* Returns a legal move, or fills the error, but for its column, and returns AMZ_MOVE_NONE. */
AMZI_INLINE amz_move amzi_read_move(const amzi_position *position, amzi_reading *reading,
                                    amz_error *error)
{
    return amzi_is_chess(position) ? amzi_read_chess_move(position, reading, error)
                                   : amzi_read_amazons_move(position, reading, error);
}

/* What the text of a chess move says, before anyone looks at the board. */

typedef struct amzi_pattern {
    const char *end;    /* of the move and its marks, or the place at fault */
    const char *fault;  /* why the text is no move, or NULL */
    unsigned kind;      /* 0 if no piece is named */
    int file, rank;     /* of the origin, or -1 where not given */
    unsigned to;        /* a spot */
    unsigned promotion; /* a kind, or 0 */
    int castling;       /* the King's step, +2 or -2, if written as O-O or O-O-O */
    bool capture;       /* an `x` was written */
    bool capitals;      /* the destination's file is a capital, so case tells nothing */
} amzi_pattern;

/* A first letter A or B, in either case, is taken for a piece or for a file as the caller says. */
bool amzi_scan_pattern(const char *text, bool whole, bool letter_is_piece, amzi_pattern *pattern);

/* The fast paths for the moves that programs write. */

/* How many bytes amzi_read_clean_san() may look at past the text's NUL. */
enum {
    AMZI_SAN_PADDING = 8
};

/* Returns AMZ_MOVE_NONE unless the move is plainly written and legal: then ask amzi_read_move(),
 * and take no notice of `end`. */
amz_move amzi_read_clean_san(const amzi_chess *board, const char *text, const char **end);

/* The same for a text that is just one move, in SAN or UCI, and has no padding. */
amz_move amzi_read_lone_chess_move(const amzi_chess *board, const char *text);

/* A legal move as in `d1-d7/g7` or `d1d7,d7g7`, and then `closer`, where a space stands for any of
 * ASCII; else AMZ_MOVE_NONE. */
amz_move amzi_read_clean_squares(const amzi_amazons *board, const char *text, char closer,
                                 const char **end);

/* Either, for a move that white space follows. */
AMZI_INLINE amz_move amzi_read_clean_move(const amzi_position *position, const char *text,
                                          const char **end)
{
    return amzi_is_chess(position) ? amzi_read_clean_san(&position->chess, text, end)
                                   : amzi_read_clean_squares(&position->amazons, text, ' ', end);
}

AMZI_INLINE amz_move amzi_read_lone_move(const amzi_position *position, const char *text)
{
    return amzi_is_chess(position) ? amzi_read_lone_chess_move(&position->chess, text)
                                   : amzi_read_clean_squares(&position->amazons, text, 0, &text);
}

/* SAN without a check mark, and without the origin but for a pawn's step, which would read as a
 * square. It needs only a piece on the origin, so it can name an illegal move too. */
char *amzi_spell_short_san(char *out, const amzi_chess *board, amz_move move);

/* The move must be legal, or a pass. It takes less than AMZ_MOVE_TEXT_SIZE. */
char *amzi_spell_move(char *out, const amzi_position *position, amz_move move,
                      amz_notation notation);
void amzi_write_move(amzi_text *text, const amzi_position *position, amz_move move,
                     amz_notation notation);

/* Refusals and flaws as sentences. Each function fills the error and returns its status. */

/* For any value that is not a legal move. */
amz_status amzi_explain_move(const amzi_position *position, amz_move move, amz_error *error);

amz_status amzi_explain_pass_in_check(const amzi_position *position, amz_error *error);

/* Explains a move or pass only if it is not legal, and else returns AMZ_OK. */
amz_status amzi_check_move_or_pass(const amzi_position *position, amz_move move, amz_error *error);

amz_status amzi_explain_flaw(amz_rules rules, const amzi_setup *setup, amzi_flaw flaw,
                             amz_error *error);

/* FEN, for both games. */

/* The largest move counter. A writer stops there, so that what it writes can be read. */
#define AMZI_MAX_COUNTER 999999999U

/* Which game's pieces the board holds. */
amz_rules amzi_fen_rules(const char *fen);

/* Checks the form, and leaves the rules to amzi_position_set(). */
amz_status amzi_read_fen(const char *fen, amz_rules rules, amzi_setup *setup, amz_error *error);

/* Where a well-formed FEN gives the piece on a square; its start if there is none. */
const char *amzi_find_in_fen(const char *fen, amz_rules rules, unsigned square);

void amzi_write_fen(amzi_text *text, amz_rules rules, const amzi_setup *setup);

/* Amazons boards as rows of `.`, `x`, `o` and `#`: CGSuite joins them by `|`, OpenSpiel by
 * lines. */

/* Whether a text starts as such a board, and so not as a FEN. */
bool amzi_is_grid(const char *text);

amz_status amzi_read_grid(const char *text, amzi_setup *setup, amz_error *error);

/* Writes nothing for an unknown style. */
void amzi_write_diagram(amzi_text *text, amz_rules rules, const amzi_setup *setup,
                        amz_diagram style);

/* The small pieces that typed text is made of. Each function returns what follows its piece. */

/* The bytes of one white-space character, those that word processors add included, or 0. */
size_t amzi_wide_space(const char *at);

AMZI_INLINE size_t amzi_space(const char *at)
{
    if (amzi_is_ascii_space(*at))
        return 1;
    return AMZI_RARELY(*at & 0x80) ? amzi_wide_space(at) : 0;
}

AMZI_INLINE const char *amzi_skip_spaces(const char *at)
{
    for (size_t length; (length = amzi_space(at)) != 0;)
        at += length;
    return at;
}

/* Up to white space or the end. */
AMZI_INLINE const char *amzi_skip_word(const char *at)
{
    while ((*at > ' ' && !(*at & 0x80)) || (*at && !amzi_space(at)))
        at++;
    return at;
}

/* Check marks and annotations, such as `+` and `!?`. */
const char *amzi_skip_marks(const char *at);

/* Reads one sign as its ASCII form: any dash as `-`, a times sign as `x`, full-width punctuation as
 * the plain kind, a figurine as its piece's capital. Other characters beyond ASCII give 0. */
const char *amzi_read_wide_sign(const char *at, char *sign);

AMZI_INLINE const char *amzi_read_sign(const char *at, char *sign)
{
    *sign = *at;
    return AMZI_RARELY(*at & 0x80) ? amzi_read_wide_sign(at, sign) : at + 1;
}

/* These return NULL if their piece is not there. */
AMZI_INLINE const char *amzi_after_sign(const char *at, const char *signs)
{
    char sign;
    const char *after = amzi_read_sign(at, &sign);
    for (; *signs; signs++)
        if (sign == *signs)
            return after;
    return NULL;
}

/* One of some whole words, in any case. Spaces separate them. */
const char *amzi_after_any(const char *at, const char *words);

/* A pass in any of its spellings, such as `--` and `0000`. */
const char *amzi_after_pass(const char *at);

#endif
