/* SPDX-License-Identifier: MIT */
#include "base/text.h"
#include "chess/apply.h"

#include <string.h>

enum {
    MOST_CHESSMEN = 16 /* of one side */
};

/* Fills the mailbox and the bitboards a rank at a time: one multiplication gathers the same bit of
 * its eight pieces. Returns the spots that hold no piece of chess. */
static uint64_t place_chessmen(amzi_chess *board, const amzi_setup *setup)
{
    const uint64_t ones = AMZI_FILE_A, gather = 0x0102040810204080,
                   last_rank = (uint64_t)0xFF << 56;
    uint64_t planes[4] = {0}, any = 0, foreign = 0; /* a plane for each bit of an amz_piece */
    AMZI_UNROLL
    for (size_t rank = 0; rank < AMZI_CHESS_SIDE; rank++) {
        const uint8_t *pieces = &setup->pieces[AMZI_RANK_STRIDE * rank];
        uint64_t row = amzi_load_word(pieces);
        memcpy(&board->pieces[AMZI_CHESS_SIDE * rank], pieces, AMZI_CHESS_SIDE);
        any |= row;
        AMZI_UNROLL
        for (unsigned bit = 0; bit < AMZI_COUNT_OF(planes); bit++)
            planes[bit] = planes[bit] >> 8 | ((row >> bit & ones) * gather & last_rank);
    }
    for (unsigned spot = 0; AMZI_RARELY(any & 0xF0 * ones) && spot < AMZI_SPOTS; spot++)
        foreign |= (uint64_t)(board->pieces[spot] > AMZ_BLACK_AMAZON) << spot;
    uint64_t men = planes[0] | planes[1] | planes[2];
    AMZI_UNROLL
    for (unsigned kind = AMZI_PAWN; kind < AMZI_KINDS; kind++)
        board->kinds[kind] = (kind & 1 ? planes[0] : ~planes[0]) &
                             (kind & 2 ? planes[1] : ~planes[1]) &
                             (kind & 4 ? planes[2] : ~planes[2]);
    board->sides[AMZ_WHITE] = men & ~planes[3];
    board->sides[AMZ_BLACK] = men & planes[3];
    return foreign | (planes[3] & ~men);
}

/* The members of a set after its first so many. */
AMZI_INLINE uint64_t surplus_spots(uint64_t spots, unsigned most)
{
    AMZI_UNROLL
    for (unsigned i = 0; i < most; i++)
        spots &= spots - 1;
    return spots;
}

/* Blames the first spot that is at fault. */
static amzi_flaw flaw_in_chessmen(const amzi_chess *board, uint64_t foreign)
{
    uint64_t pawns = board->kinds[AMZI_PAWN] & AMZI_END_RANKS, royals = 0, crowd = 0;
    for (unsigned side = AMZ_WHITE; side <= AMZ_BLACK; side++) {
        uint64_t men = board->sides[side];
        royals |= surplus_spots(men & board->kinds[AMZI_KING], 1) |
                  surplus_spots(men & board->kinds[AMZI_AMAZON], 1);
        crowd |= surplus_spots(men, MOST_CHESSMEN);
    }
    if (AMZI_RARELY(foreign | pawns | royals | crowd)) {
        unsigned spot = amzi_lowest_bit(foreign | pawns | royals | crowd);
        amzi_flaw_kind kind = royals >> spot & 1 ? AMZI_FLAW_SECOND_ROYAL : AMZI_FLAW_CROWD;
        kind = pawns >> spot & 1 ? AMZI_FLAW_PAWN_RANK : kind;
        kind = foreign >> spot & 1 ? AMZI_FLAW_FOREIGN_PIECE : kind;
        return amzi_flaw_at(kind, amzi_square_at(spot), 0);
    }
    for (unsigned side = AMZ_WHITE; side <= AMZ_BLACK; side++)
        if (!(board->kinds[AMZI_KING] & board->sides[side]))
            return amzi_flaw_at(AMZI_FLAW_NO_KING, 0, side);
    return amzi_flaw_at(AMZI_FLAW_NONE, 0, 0);
}

static void grant_castling(amzi_chess *board, unsigned rights)
{
    for (unsigned right = 0; rights >> right; right++)
        if (!amzi_castlers_are_home(board, right))
            rights &= ~(1U << right);
    board->state.castling = (uint8_t)rights;
    board->state.hash ^= amzi_castling_keys[rights];
}

amzi_flaw amzi_chess_set(amzi_chess *board, const amzi_setup *setup)
{
    if (setup->width != AMZI_CHESS_SIDE || setup->height != AMZI_CHESS_SIDE)
        return amzi_flaw_at(AMZI_FLAW_SIZE, 0, 0);
    board->kinds[0] = 0;
    memset(&board->state, 0, sizeof board->state);
    board->state.side = (uint8_t)setup->side;
    board->state.clock = setup->clock;
    amzi_flaw flaw = flaw_in_chessmen(board, place_chessmen(board, setup));
    if (flaw.kind)
        return flaw;
    uint64_t hash = amzi_board_key(AMZI_CHESS_SIDE, AMZI_CHESS_SIDE, setup->side);
    for (size_t rank = 0; rank < AMZI_SPOTS; rank += AMZI_CHESS_SIDE) {
        AMZI_UNROLL
        for (size_t spot = rank; spot < rank + AMZI_CHESS_SIDE; spot++)
            hash ^= amzi_spot_keys[board->pieces[spot]][spot]; /* 0 for an empty one */
    }
    board->state.hash = hash;

    amz_move checks[AMZI_MAX_CHECKS];
    if (amzi_chess_checks(board, setup->side ^ 1, checks) > 0)
        return amzi_flaw_at(AMZI_FLAW_CHECK, amzi_to(checks[0]), amzi_from(checks[0]));

    grant_castling(board, setup->castling);
    if (setup->en_passant && amzi_was_crossed(board, amzi_spot_of(setup->en_passant)))
        amzi_offer_en_passant(board, amzi_spot_of(setup->en_passant));
    return flaw;
}
