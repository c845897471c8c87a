/* SPDX-License-Identifier: MIT */
#include "chess/apply.h"

#include <string.h>

enum {
    MOST_CHESSMEN = 16 /* of one side */
};

/* What would be wrong with adding this piece to those placed so far. */
static amzi_flaw_kind flaw_in_placing(const amzi_chess *board, unsigned spot, unsigned piece)
{
    unsigned kind = amzi_kind(piece);
    if (piece > AMZ_BLACK_AMAZON || kind == 0)
        return AMZI_FLAW_FOREIGN_PIECE;
    uint64_t friends = board->sides[amzi_owner(piece)];
    if (kind == AMZI_PAWN && (amzi_bit(spot) & AMZI_END_RANKS))
        return AMZI_FLAW_PAWN_RANK;
    if (kind >= AMZI_KING && (board->kinds[kind] & friends))
        return AMZI_FLAW_SECOND_ROYAL;
    return amzi_count_bits(friends) == MOST_CHESSMEN ? AMZI_FLAW_CROWD : AMZI_FLAW_NONE;
}

static amzi_flaw place_chessmen(amzi_chess *board, const amzi_setup *setup)
{
    for (unsigned spot = 0; spot < AMZI_SPOTS; spot++) {
        unsigned square = amzi_square_at(spot), piece = setup->pieces[square];
        if (piece == AMZ_EMPTY)
            continue;
        amzi_flaw_kind flaw = flaw_in_placing(board, spot, piece);
        if (flaw)
            return amzi_flaw_at(flaw, square, 0);
        amzi_flip_piece(board, spot, piece);
    }
    for (unsigned side = AMZ_WHITE; side <= AMZ_BLACK; side++)
        if (!(board->kinds[AMZI_KING] & board->sides[side]))
            return amzi_flaw_at(AMZI_FLAW_NO_KING, 0, side);
    return amzi_flaw_at(AMZI_FLAW_NONE, 0, 0);
}

static void grant_castling(amzi_chess *board, unsigned rights)
{
    for (unsigned right = 0; right < AMZI_CASTLING_RIGHTS; right++)
        if (!amzi_castlers_are_home(board, right))
            rights &= ~(1U << right);
    board->state.castling = (uint8_t)rights;
    board->state.hash ^= amzi_castling_keys[rights];
}

amzi_flaw amzi_chess_set(amzi_chess *board, const amzi_setup *setup)
{
    if (setup->width != AMZI_CHESS_SIDE || setup->height != AMZI_CHESS_SIDE)
        return amzi_flaw_at(AMZI_FLAW_SIZE, 0, 0);
    memset(board, 0, sizeof *board);
    board->state.side = (uint8_t)setup->side;
    board->state.clock = setup->clock;
    board->state.hash = amzi_board_key(AMZI_CHESS_SIDE, AMZI_CHESS_SIDE, setup->side);
    amzi_flaw flaw = place_chessmen(board, setup);
    if (flaw.kind)
        return flaw;

    amz_move checks[AMZI_MAX_CHECKS];
    if (amzi_chess_checks(board, setup->side ^ 1, checks) > 0)
        return amzi_flaw_at(AMZI_FLAW_CHECK, amzi_to(checks[0]), amzi_from(checks[0]));

    grant_castling(board, setup->castling);
    if (amzi_was_crossed(board, amzi_spot_of(setup->en_passant)))
        amzi_offer_en_passant(board, amzi_spot_of(setup->en_passant));
    return flaw;
}
