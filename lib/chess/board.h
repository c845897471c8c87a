/* SPDX-License-Identifier: MIT */
/* A position of Royal Amazon Chess, and who attacks what in it. */
#ifndef AMZI_CHESS_BOARD_H
#define AMZI_CHESS_BOARD_H

#include "chess/attacks.h"

enum {
    AMZI_CHESS_MAX_MOVES = 421,
    AMZI_MAX_CHECKS = 32
};

/* A castling right, as its bit's index. Black's come after White's. */
enum {
    AMZI_KINGSIDE,
    AMZI_QUEENSIDE,
    AMZI_WINGS,
    AMZI_CASTLING_RIGHTS = 2 * AMZI_WINGS
};

/* What a move changes that taking it back could not work out. */
typedef struct amzi_chess_state {
    uint64_t hash;
    uint32_t clock;     /* plies since a capture or a pawn move */
    uint8_t castling;   /* bits 0 to 3 are K, Q, k, q */
    uint8_t en_passant; /* the spot where that capture is legal, or 0 */
    uint8_t captured;   /* what stood on the last move's destination */
    uint8_t side;
} amzi_chess_state;

typedef struct amzi_chess {
    uint64_t kinds[AMZI_KINDS]; /* bitboards; [0] means nothing: it spares quiet moves a branch */
    uint64_t sides[2];
    amzi_chess_state state;
    uint8_t pieces[AMZI_SPOTS]; /* the mailbox */
} amzi_chess;

/* Lists the checks on a side, as moves from attacker to royal, those on the King first. */
size_t amzi_chess_checks(const amzi_chess *board, unsigned side, amz_move checks[AMZI_MAX_CHECKS]);

bool amzi_chess_in_check(const amzi_chess *board);

/* Whether neither side has the material to mate. */
bool amzi_chess_is_dead(const amzi_chess *board);

/* The spots on which the King and the rook of a castling right begin. */
AMZI_INLINE unsigned amzi_king_home(unsigned right)
{
    return amzi_home_rank(right / AMZI_WINGS) + AMZI_E1;
}

AMZI_INLINE unsigned amzi_rook_home(unsigned right)
{
    return amzi_home_rank(right / AMZI_WINGS) +
           (right % AMZI_WINGS == AMZI_KINGSIDE ? AMZI_H1 : AMZI_A1);
}

/* The right that a side uses if its King castles between these spots. */
AMZI_INLINE unsigned amzi_castling_right(unsigned side, unsigned from, unsigned to)
{
    return AMZI_WINGS * side + (to > from ? AMZI_KINGSIDE : AMZI_QUEENSIDE);
}

AMZI_INLINE uint64_t amzi_occupied(const amzi_chess *board)
{
    return board->sides[AMZ_WHITE] | board->sides[AMZ_BLACK];
}

/* These four sets hold the pieces of both sides. */
AMZI_INLINE uint64_t amzi_royals(const amzi_chess *board)
{
    return board->kinds[AMZI_KING] | board->kinds[AMZI_AMAZON];
}

AMZI_INLINE uint64_t amzi_leapers(const amzi_chess *board)
{
    return board->kinds[AMZI_KNIGHT] | board->kinds[AMZI_AMAZON];
}

AMZI_INLINE uint64_t amzi_diagonal_sliders(const amzi_chess *board)
{
    return board->kinds[AMZI_BISHOP] | board->kinds[AMZI_QUEEN] | board->kinds[AMZI_AMAZON];
}

AMZI_INLINE uint64_t amzi_straight_sliders(const amzi_chess *board)
{
    return board->kinds[AMZI_ROOK] | board->kinds[AMZI_QUEEN] | board->kinds[AMZI_AMAZON];
}

/* The pieces that attack a spot of `side` without sliding. Both sides' are included. */
AMZI_INLINE uint64_t amzi_near_attackers(const amzi_chess *board, unsigned spot, unsigned side)
{
    const amzi_sights *sights = &amzi_sights_from[spot];
    return (sights->pawn[side] & board->kinds[AMZI_PAWN]) | (sights->knight & amzi_leapers(board)) |
           (sights->king & board->kinds[AMZI_KING]);
}

/* The sliders that would attack a spot on an empty board. Both sides' are included. */
AMZI_INLINE uint64_t amzi_aimed_sliders(const amzi_chess *board, unsigned spot)
{
    const amzi_sights *sights = &amzi_sights_from[spot];
    return (sights->straight & amzi_straight_sliders(board)) |
           ((sights->diagonal | sights->antidiagonal) & amzi_diagonal_sliders(board));
}

/* Which of `enemies` would attack a piece of `side` on a spot, if `occupied` were so. */
AMZI_INLINE uint64_t amzi_attackers(const amzi_chess *board, unsigned spot, unsigned side,
                                    uint64_t enemies, uint64_t occupied)
{
    uint64_t attackers = amzi_near_attackers(board, spot, side) & enemies;
    for (uint64_t sliders = amzi_aimed_sliders(board, spot) & enemies; sliders;) {
        unsigned slider = amzi_take_bit(&sliders);
        attackers |= (uint64_t)((amzi_between[spot][slider] & occupied) == 0) << slider;
    }
    return attackers;
}

/* Whether amzi_attackers() would find any, which is quicker to learn. */
AMZI_INLINE bool amzi_is_attacked(const amzi_chess *board, unsigned spot, unsigned side,
                                  uint64_t enemies, uint64_t occupied)
{
    for (uint64_t sliders = amzi_aimed_sliders(board, spot) & enemies; sliders;)
        if (!(amzi_between[spot][amzi_take_bit(&sliders)] & occupied))
            return true;
    return (amzi_near_attackers(board, spot, side) & enemies) != 0;
}

/* Whether the side to move would keep both royals safe. `victim` is `to`, but for en passant. */
AMZI_INLINE bool amzi_move_is_safe(const amzi_chess *board, unsigned from, unsigned to,
                                   unsigned victim)
{
    unsigned side = board->state.side;
    uint64_t friends = board->sides[side], enemies = board->sides[side ^ 1] & ~amzi_bit(victim);
    uint64_t occupied = (friends ^ amzi_bit(from)) | amzi_bit(to) | enemies;
    unsigned king = amzi_lowest_bit(board->kinds[AMZI_KING] & friends);
    if (amzi_is_attacked(board, king == from ? to : king, side, enemies, occupied))
        return false;
    if (!(board->kinds[AMZI_AMAZON] & friends))
        return true;
    unsigned amazon = amzi_lowest_bit(board->kinds[AMZI_AMAZON] & friends);
    return !amzi_is_attacked(board, amazon == from ? to : amazon, side, enemies, occupied);
}

/* Where the pawn stands that has crossed a spot. */
AMZI_INLINE unsigned amzi_passed_pawn(unsigned crossed)
{
    /* From the third rank to the fourth, or the sixth to the fifth. */
    return crossed ^ AMZI_CHESS_SIDE;
}

/* The pawns of the side to move that may legally capture en passant on a spot. */
uint64_t amzi_en_passant_takers(const amzi_chess *board, unsigned spot);

/* What people ask of a chess position, and playing does not need. */

enum {
    AMZI_MAX_PINS = 16 /* eight lines to each royal */
};

uint64_t amzi_chess_attacks_from(const amzi_chess *board, unsigned spot);

/* Lists the pins on a side, as moves of pinner, piece and royal, the King's first. */
size_t amzi_chess_pins(const amzi_chess *board, unsigned side, amz_move pins[AMZI_MAX_PINS]);

/* Whether the pieces would let a side mate, with its opponent's help. */
bool amzi_chess_has_mating_material(const amzi_chess *board, unsigned side);

#endif
