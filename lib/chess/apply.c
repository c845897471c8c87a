/* SPDX-License-Identifier: MIT */
#include "chess/apply.h"

uint64_t amzi_spot_keys[16][64];
uint64_t amzi_castling_keys[16];
uint64_t amzi_en_passant_keys[64];
uint8_t amzi_rights_lost[64];
uint8_t amzi_traits_from[16][64], amzi_traits_to[16][64];

static void fill_traits(unsigned side)
{
    static const uint8_t pawn_from[8] = {0, AMZI_DOUBLE_STEP, 0, 0, AMZI_MAY_BE_EN_PASSANT,
                                         0, AMZI_SPECIAL,     0};
    static const uint8_t pawn_to[8] = {
        0, 0, 0, AMZI_DOUBLE_STEP, 0, AMZI_MAY_BE_EN_PASSANT, 0, AMZI_SPECIAL};
    unsigned pawn = amzi_piece(side, AMZI_PAWN), king = amzi_piece(side, AMZI_KING),
             home = 56 * side;
    for (unsigned spot = 0; spot < 64; spot++) {
        amzi_traits_from[pawn][spot ^ home] = AMZI_PAWN_MOVE | pawn_from[spot >> 3];
        amzi_traits_to[pawn][spot ^ home] = AMZI_PAWN_MOVE | pawn_to[spot >> 3];
    }
    amzi_traits_from[king][home + 4] = AMZI_SPECIAL;
    amzi_traits_to[king][home + 2] = amzi_traits_to[king][home + 6] = AMZI_SPECIAL;
}

void amzi_chess_apply_init(void)
{
    fill_traits(AMZ_WHITE);
    fill_traits(AMZ_BLACK);
    for (unsigned spot = 0; spot < 64; spot++) {
        for (unsigned piece = 0; piece < 16; piece++)
            amzi_spot_keys[piece][spot] = amzi_piece_key(piece, amzi_square_at(spot));
        amzi_en_passant_keys[spot] = spot ? amzi_key(AMZI_KEY_EN_PASSANT + (spot & 7)) : 0;
    }
    for (unsigned right = 0; right < 4; right++) {
        unsigned home = 56 * (right / 2);
        amzi_rights_lost[home + 4] |= (uint8_t)(1U << right);
        amzi_rights_lost[right % 2 ? home : home + 7] |= (uint8_t)(1U << right);
        for (unsigned rights = 0; rights < 16; rights++)
            if (rights >> right & 1)
                amzi_castling_keys[rights] ^= amzi_key(AMZI_KEY_CASTLING + right);
    }
}

void amzi_flip_special(amzi_chess *board, amz_move move, unsigned side)
{
    unsigned from = amzi_spot_of(amzi_from(move)), to = amzi_spot_of(amzi_to(move));
    if (amzi_extra(move)) {
        amzi_flip_piece(board, to, amzi_piece(side, AMZI_PAWN));
        amzi_flip_piece(board, to, amzi_piece(side, amzi_extra(move)));
    } else if (amzi_kind(board->pieces[to]) == AMZI_PAWN) {
        amzi_flip_piece(board, amzi_passed_pawn(to), amzi_piece(side ^ 1, AMZI_PAWN));
    } else {
        amzi_flip_piece(board, to > from ? from + 3 : from - 4, amzi_piece(side, AMZI_ROOK));
        amzi_flip_piece(board, (from + to) / 2, amzi_piece(side, AMZI_ROOK));
    }
}

void amzi_chess_pass(amzi_chess *board)
{
    amzi_chess_state *state = &board->state;
    state->hash ^= amzi_en_passant_keys[state->en_passant] ^ amzi_key(AMZI_KEY_BLACK_TO_MOVE);
    state->en_passant = 0;
    state->clock++;
    state->side ^= 1;
}
