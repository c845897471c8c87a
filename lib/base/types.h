/* SPDX-License-Identifier: MIT */
/* The terms that both rule sets speak in: squares, moves, pieces, set-ups and refusals. */
#ifndef AMZI_BASE_TYPES_H
#define AMZI_BASE_TYPES_H

#include "base/compiler.h"

#include <amazons/board.h>

enum {
    AMZI_MAX_SIDE = 10,    /* files or ranks */
    AMZI_RANK_STRIDE = 16, /* an amz_square is this times its rank, plus its file */
    AMZI_SQUARE_RANGE = AMZI_RANK_STRIDE * AMZI_MAX_SIDE, /* every amz_square is below this */
    AMZI_MAX_REACH = 35 /* the most squares that one piece can go to */
};

/* An amz_piece without its side. */
enum {
    AMZI_PAWN = 1,
    AMZI_KNIGHT,
    AMZI_BISHOP,
    AMZI_ROOK,
    AMZI_QUEEN,
    AMZI_KING,
    AMZI_AMAZON,
    AMZI_KINDS
};

/* clang-format off */
AMZI_INLINE unsigned amzi_file(unsigned square) { return square % AMZI_RANK_STRIDE; }
AMZI_INLINE unsigned amzi_rank(unsigned square) { return square / AMZI_RANK_STRIDE; }
AMZI_INLINE unsigned amzi_square(unsigned file, unsigned rank) { return AMZI_RANK_STRIDE * rank + file; }

/* A move is three bytes. The extra one is the arrow's square, or the kind that a pawn becomes. */
AMZI_INLINE unsigned amzi_from(amz_move move) { return move & 255; }
AMZI_INLINE unsigned amzi_to(amz_move move) { return move >> 8 & 255; }
AMZI_INLINE unsigned amzi_extra(amz_move move) { return move >> 16 & 255; }

AMZI_INLINE unsigned amzi_kind(unsigned piece) { return piece & 7; }
AMZI_INLINE unsigned amzi_owner(unsigned piece) { return piece >> 3; }
AMZI_INLINE unsigned amzi_piece(unsigned side, unsigned kind) { return 8 * side + kind; }
/* clang-format on */

AMZI_INLINE amz_move amzi_move(unsigned from, unsigned to, unsigned extra)
{
    return from | to << 8 | extra << 16;
}

AMZI_INLINE bool amzi_is_square(unsigned square)
{
    return amzi_file(square) < AMZI_MAX_SIDE && amzi_rank(square) < AMZI_MAX_SIDE;
}

/* Whether the value could be a move on some board. */
AMZI_INLINE bool amzi_is_move(amz_move move)
{
    /* The check for binary-coded decimal: adding 6 to a digit above 9 carries out of it. */
    const amz_move sixes = 0x666666, digit_borders = 0x1111110;
    amz_move carries = (move + sixes) ^ move ^ sixes;
    return move < 0x9A0000 && (carries & digit_borders) == 0;
}

/* For a bot that plays only Amazons, the bundler takes this as false and drops the branches that
 * are then dead. So a branch for chess asks amzi_are_chess_rules(), and compares no rules itself.
 */
#define AMZI_WITH_CHESS true

AMZI_INLINE bool amzi_are_chess_rules(amz_rules rules)
{
    return rules == AMZ_RULES_CHESS;
}

AMZI_INLINE amz_result amzi_win_for(unsigned side)
{
    return side == AMZ_WHITE ? AMZ_WHITE_WINS : AMZ_BLACK_WINS;
}

/* A position as a FEN describes it, not yet checked against the rules. */
typedef struct amzi_setup {
    uint8_t pieces[AMZI_SQUARE_RANGE]; /* an amz_piece for each amz_square */
    unsigned width, height, side;
    unsigned castling;   /* bits 0 to 3 are K, Q, k, q */
    unsigned en_passant; /* an amz_square, or 0 for none */
    uint32_t clock, move_number;
} amzi_setup;

/* Why a move is illegal. */
typedef struct amzi_refusal {
    amz_reason reason;  /* AMZ_REASON_NONE if it is legal */
    amz_square culprit; /* the blocker, the attacker, or the square off the board */
    amz_square victim;  /* the square attacked */
} amzi_refusal;

AMZI_INLINE amzi_refusal amzi_refuse(amz_reason reason, unsigned culprit, unsigned victim)
{
    amzi_refusal refusal = {reason, (amz_square)culprit, (amz_square)victim};
    return refusal;
}

/* Why a set-up is no position. */
typedef enum amzi_flaw_kind {
    AMZI_FLAW_NONE,
    AMZI_FLAW_SIZE,
    AMZI_FLAW_FOREIGN_PIECE, /* on `square` */
    AMZI_FLAW_PAWN_RANK,     /* on `square` */
    AMZI_FLAW_SECOND_ROYAL,  /* on `square` */
    AMZI_FLAW_CROWD,         /* the seventeenth man is on `square` */
    AMZI_FLAW_NO_KING,       /* `other` is the side */
    AMZI_FLAW_CHECK          /* on `square`, from the square `other` */
} amzi_flaw_kind;

typedef struct amzi_flaw {
    amzi_flaw_kind kind;
    amz_square square, other;
} amzi_flaw;

AMZI_INLINE amzi_flaw amzi_flaw_at(amzi_flaw_kind kind, unsigned square, unsigned other)
{
    amzi_flaw flaw = {kind, (amz_square)square, (amz_square)other};
    return flaw;
}

#endif
