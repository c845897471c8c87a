/* SPDX-License-Identifier: MIT */
/* Changing a chess position: setting it up, playing a legal move, and taking it back. */
#ifndef AMZI_CHESS_APPLY_H
#define AMZI_CHESS_APPLY_H

#include "base/random.h"
#include "chess/board.h"

/* The Zobrist keys: by piece and spot, by set of rights, and by the spot open to en passant. */
AMZI_EXTERN uint64_t amzi_spot_keys[AMZI_CHESS_PIECES][AMZI_SPOTS];
AMZI_EXTERN uint64_t amzi_castling_keys[1 << AMZI_CASTLING_RIGHTS];
AMZI_EXTERN uint64_t amzi_en_passant_keys[AMZI_SPOTS]; /* 0 for none */

/* The castling rights that a move from or to each spot ends. */
AMZI_EXTERN uint8_t amzi_rights_lost[AMZI_SPOTS];

/* By piece and spot. A move has the traits that both its origin and its destination have. */
enum {
    AMZI_PAWN_MOVE = 1,
    AMZI_DOUBLE_STEP = 2,
    AMZI_MAY_BE_EN_PASSANT = 4,
    AMZI_SPECIAL = 0x80 /* more happens than one piece's move; it also marks state.captured */
};
AMZI_EXTERN uint8_t amzi_traits_from[AMZI_CHESS_PIECES][AMZI_SPOTS];
AMZI_EXTERN uint8_t amzi_traits_to[AMZI_CHESS_PIECES][AMZI_SPOTS];

void amzi_chess_apply_init(void);

/* Leaves the board unusable if it finds a flaw. Drops the rights that cannot be used. */
amzi_flaw amzi_chess_set(amzi_chess *board, const amzi_setup *setup);

/* Fills just what amzi_chess_set() reads. */
void amzi_chess_describe(const amzi_chess *board, amzi_setup *setup);

/* Whether the bitboards, the mailbox, the rights and the hash agree, and the rules allow them. */
bool amzi_chess_is_consistent(const amzi_chess *board);

/* Puts a piece on an empty spot, or takes it off. */
AMZI_INLINE void amzi_flip_piece(amzi_chess *board, unsigned spot, unsigned piece)
{
    board->kinds[amzi_kind(piece)] ^= amzi_bit(spot);
    board->sides[amzi_owner(piece)] ^= amzi_bit(spot);
    board->pieces[spot] ^= (uint8_t)piece;
    board->state.hash ^= amzi_spot_keys[piece][spot];
}

/* Sets the right only if it can be used, so that equal positions have equal hashes. */
AMZI_INLINE void amzi_offer_en_passant(amzi_chess *board, unsigned spot)
{
    unsigned side = board->state.side;
    uint64_t nearby =
        amzi_sights_from[spot].pawn[side ^ 1] & board->kinds[AMZI_PAWN] & board->sides[side];
    if (AMZI_RARELY(nearby) && amzi_en_passant_takers(board, spot)) {
        board->state.en_passant = (uint8_t)spot;
        board->state.hash ^= amzi_en_passant_keys[spot];
    }
}

/* Does the rest of a promotion, en passant or castling once its piece stands on `to`, or undoes it
 * before the piece leaves. */
void amzi_flip_special(amzi_chess *board, amz_move move, unsigned side);

/* The caller keeps board->state, to undo the move. Unless `hashed`, the hash and the clock are
 * left stale, which is enough for perft. */
AMZI_INLINE void amzi_chess_apply(amzi_chess *board, amz_move move, bool hashed)
{
    amz_move spots = amzi_spots_of(move);
    size_t from = amzi_from(spots), to = amzi_to(spots);
    amzi_chess_state *state = &board->state;
    size_t piece = board->pieces[from], captured = board->pieces[to];
    size_t side = state->side, en_passant = state->en_passant;
    size_t lost = state->castling & (amzi_rights_lost[from] | amzi_rights_lost[to]);
    unsigned traits = amzi_traits_from[piece][from] & amzi_traits_to[piece][to];

    if (hashed) {
        state->hash ^= amzi_spot_keys[piece][from] ^ amzi_spot_keys[piece][to] ^
                       amzi_spot_keys[captured][to] ^ amzi_castling_keys[lost] ^
                       amzi_en_passant_keys[en_passant] ^ amzi_key(AMZI_KEY_BLACK_TO_MOVE);
        bool clock_runs = ((traits & AMZI_PAWN_MOVE) | captured) == 0;
        state->clock = (state->clock + 1) & amzi_mask_if(clock_runs);
    }
    state->castling ^= (uint8_t)lost;
    state->en_passant = 0;
    state->captured = (uint8_t)captured;
    state->side = (uint8_t)(side ^ 1);

    board->kinds[amzi_kind(captured)] ^= amzi_bit(to);
    board->kinds[amzi_kind(piece)] ^= amzi_bit(from) | amzi_bit(to);
    board->sides[side] ^= amzi_bit(from) | amzi_bit(to);
    board->sides[side ^ 1] &= ~amzi_bit(to);
    board->pieces[from] = AMZ_EMPTY;
    board->pieces[to] = (uint8_t)piece;

    if (AMZI_RARELY(traits & ~AMZI_PAWN_MOVE)) {
        if (traits & AMZI_DOUBLE_STEP) {
            amzi_offer_en_passant(board, (unsigned)(from + to) / 2);
        } else if ((traits & AMZI_SPECIAL) || to == en_passant) {
            amzi_flip_special(board, move, (unsigned)side);
            state->captured |= AMZI_SPECIAL;
        }
    }
    AMZI_ASSERT(!hashed || amzi_chess_is_consistent(board));
}

AMZI_INLINE void amzi_chess_undo(amzi_chess *board, amz_move move, const amzi_chess_state *before)
{
    amz_move spots = amzi_spots_of(move);
    size_t from = amzi_from(spots), to = amzi_to(spots);
    size_t side = before->side, captured = board->state.captured;
    if (AMZI_RARELY(captured & AMZI_SPECIAL)) {
        amzi_flip_special(board, move, (unsigned)side);
        captured ^= AMZI_SPECIAL;
    }

    size_t piece = board->pieces[to];
    board->kinds[amzi_kind(piece)] ^= amzi_bit(from) | amzi_bit(to);
    board->kinds[amzi_kind(captured)] ^= amzi_bit(to);
    board->sides[side] ^= amzi_bit(from) | amzi_bit(to);
    board->sides[side ^ 1] |= (uint64_t)(captured != AMZ_EMPTY) << to;
    board->pieces[from] = (uint8_t)piece;
    board->pieces[to] = (uint8_t)captured;
    board->state = *before;
    AMZI_ASSERT(amzi_chess_is_consistent(board));
}

/* Restoring board->state undoes it. */
void amzi_chess_pass(amzi_chess *board);

#endif
