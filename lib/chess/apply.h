/* SPDX-License-Identifier: MIT */
/* Playing a legal chess move and taking it back. Perft does without the hash and the clock. */
#ifndef AMZI_CHESS_APPLY_H
#define AMZI_CHESS_APPLY_H

#include "base/hash.h"
#include "chess/board.h"

AMZI_EXTERN uint64_t amzi_spot_keys[16][64];   /* by piece */
AMZI_EXTERN uint64_t amzi_castling_keys[16];   /* by set of rights */
AMZI_EXTERN uint64_t amzi_en_passant_keys[64]; /* 0 for none */
AMZI_EXTERN uint8_t amzi_rights_lost[64];      /* by a move from or to each spot */

void amzi_chess_keys_init(void);

/* Where the pawn stands that has crossed a spot. */
AMZI_INLINE unsigned amzi_passed_pawn(unsigned crossed)
{
    return crossed ^ 8;
}

/* Puts a piece on an empty spot, or takes it off. */
AMZI_INLINE void amzi_flip_piece(amzi_chess *board, unsigned spot, unsigned piece, bool hashed)
{
    board->kinds[amzi_kind(piece)] ^= amzi_bit(spot);
    board->sides[amzi_owner(piece)] ^= amzi_bit(spot);
    board->pieces[spot] ^= (uint8_t)piece;
    if (hashed)
        board->state.hash ^= amzi_spot_keys[piece][spot];
}

/* Sets the right only if it can be used, so that equal positions have equal hashes. */
AMZI_INLINE void amzi_offer_en_passant(amzi_chess *board, unsigned spot)
{
    unsigned side = board->state.side;
    uint64_t near =
        amzi_sights_from[spot].pawn[side ^ 1] & board->kinds[AMZI_PAWN] & board->sides[side];
    if (AMZI_RARELY(near) && amzi_en_passant_takers(board, spot)) {
        board->state.en_passant = (uint8_t)spot;
        board->state.hash ^= amzi_en_passant_keys[spot];
    }
}

/* Whether a move may do more than carry one piece: promotion, en passant or castling. */
AMZI_INLINE bool amzi_is_special(amz_move move, unsigned kind, unsigned en_passant)
{
    unsigned from = amzi_from(move), to = amzi_to(move);
    return (move > 0xFFFF) | ((kind == AMZI_PAWN) & (amzi_spot_of(to) == en_passant)) |
           ((kind == AMZI_KING) & ((to == from + 2) | (from == to + 2)));
}

/* Does the rest of such a move, once its piece stands on `to`; or undoes it, before it leaves. */
void amzi_flip_special(amzi_chess *board, amz_move move, unsigned side);

/* The caller keeps board->state, to undo the move. */
AMZI_INLINE void amzi_chess_apply(amzi_chess *board, amz_move move, bool hashed)
{
    unsigned from = amzi_spot_of(amzi_from(move)), to = amzi_spot_of(amzi_to(move));
    amzi_chess_state *state = &board->state;
    unsigned piece = board->pieces[from], captured = board->pieces[to], kind = amzi_kind(piece);
    unsigned side = state->side, en_passant = state->en_passant;
    unsigned lost = state->castling & (amzi_rights_lost[from] | amzi_rights_lost[to]);

    board->kinds[amzi_kind(captured)] ^= amzi_bit(to);
    board->kinds[kind] ^= amzi_bit(from) | amzi_bit(to);
    board->sides[side] ^= amzi_bit(from) | amzi_bit(to);
    board->sides[side ^ 1] &= ~amzi_bit(to);
    board->pieces[from] = AMZ_EMPTY;
    board->pieces[to] = (uint8_t)piece;

    if (hashed) {
        state->hash ^= amzi_spot_keys[piece][from] ^ amzi_spot_keys[piece][to] ^
                       amzi_spot_keys[captured][to] ^ amzi_castling_keys[lost] ^
                       amzi_en_passant_keys[en_passant] ^ amzi_key(AMZI_KEY_BLACK_TO_MOVE);
        state->clock = (state->clock + 1) & (0U - ((kind != AMZI_PAWN) & (captured == AMZ_EMPTY)));
    }
    state->castling ^= (uint8_t)lost;
    state->en_passant = 0;
    state->captured = (uint8_t)captured;
    state->side = (uint8_t)(side ^ 1);

    if (AMZI_RARELY(amzi_is_special(move, kind, en_passant)))
        amzi_flip_special(board, move, side);
    else if ((kind == AMZI_PAWN) & ((from ^ to) == 16))
        amzi_offer_en_passant(board, (from + to) / 2);
}

AMZI_INLINE void amzi_chess_undo(amzi_chess *board, amz_move move, const amzi_chess_state *before)
{
    unsigned from = amzi_spot_of(amzi_from(move)), to = amzi_spot_of(amzi_to(move));
    unsigned side = before->side, captured = board->state.captured;
    if (AMZI_RARELY(amzi_is_special(move, amzi_kind(board->pieces[to]), before->en_passant)))
        amzi_flip_special(board, move, side);

    unsigned piece = board->pieces[to];
    board->kinds[amzi_kind(piece)] ^= amzi_bit(from) | amzi_bit(to);
    board->kinds[amzi_kind(captured)] ^= amzi_bit(to);
    board->sides[side] ^= amzi_bit(from) | amzi_bit(to);
    board->sides[side ^ 1] |= (uint64_t)(captured != AMZ_EMPTY) << to;
    board->pieces[from] = (uint8_t)piece;
    board->pieces[to] = (uint8_t)captured;
    board->state = *before;
}

/* Restoring board->state undoes it. */
void amzi_chess_pass(amzi_chess *board);

#endif
