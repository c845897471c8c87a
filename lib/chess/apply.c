/* SPDX-License-Identifier: MIT */
#include "chess/apply.h"

#include "base/text.h"

#include <string.h>

uint64_t amzi_spot_keys[AMZI_CHESS_PIECES][AMZI_SPOTS];
uint64_t amzi_castling_keys[1 << AMZI_CASTLING_RIGHTS];
uint64_t amzi_en_passant_keys[AMZI_SPOTS];
uint8_t amzi_rights_lost[AMZI_SPOTS];
uint8_t amzi_traits_from[AMZI_CHESS_PIECES][AMZI_SPOTS];
uint8_t amzi_traits_to[AMZI_CHESS_PIECES][AMZI_SPOTS];

/* The traits of a pawn's move between two ranks, as its side counts them. */
static void add_pawn_traits(unsigned side, unsigned from_rank, unsigned to_rank, uint8_t traits)
{
    unsigned pawn = amzi_piece(side, AMZI_PAWN);
    for (unsigned spot = 0; spot < AMZI_SPOTS; spot++) {
        if (amzi_rank_for(side, spot) == from_rank)
            amzi_traits_from[pawn][spot] |= traits;
        if (amzi_rank_for(side, spot) == to_rank)
            amzi_traits_to[pawn][spot] |= traits;
    }
}

static void fill_traits(unsigned side)
{
    unsigned pawn = amzi_piece(side, AMZI_PAWN);
    memset(amzi_traits_from[pawn], AMZI_PAWN_MOVE, AMZI_SPOTS);
    memset(amzi_traits_to[pawn], AMZI_PAWN_MOVE, AMZI_SPOTS);
    add_pawn_traits(side, 2, 4, AMZI_DOUBLE_STEP);
    add_pawn_traits(side, 5, 6, AMZI_MAY_BE_EN_PASSANT);
    add_pawn_traits(side, 7, 8, AMZI_SPECIAL);

    unsigned king = amzi_piece(side, AMZI_KING), home = amzi_home_rank(side);
    amzi_traits_from[king][home + AMZI_E1] = AMZI_SPECIAL;
    amzi_traits_to[king][home + AMZI_C1] = AMZI_SPECIAL;
    amzi_traits_to[king][home + AMZI_G1] = AMZI_SPECIAL;
}

static void fill_castling(unsigned right)
{
    uint8_t bit = (uint8_t)(1U << right);
    amzi_rights_lost[amzi_king_home(right)] |= bit;
    amzi_rights_lost[amzi_rook_home(right)] |= bit;
    for (unsigned rights = 0; rights < AMZI_COUNT_OF(amzi_castling_keys); rights++)
        if (rights & bit)
            amzi_castling_keys[rights] ^= amzi_key(AMZI_KEY_CASTLING + right);
}

void amzi_chess_apply_init(void)
{
    fill_traits(AMZ_WHITE);
    fill_traits(AMZ_BLACK);
    for (unsigned piece = 0; piece < AMZI_CHESS_PIECES; piece++)
        for (unsigned spot = 0; spot < AMZI_SPOTS; spot++)
            amzi_spot_keys[piece][spot] = amzi_piece_key(piece, amzi_square_at(spot));
    for (unsigned spot = 1; spot < AMZI_SPOTS; spot++)
        amzi_en_passant_keys[spot] = amzi_key(AMZI_KEY_EN_PASSANT + amzi_file_of_spot(spot));
    for (unsigned right = 0; right < AMZI_CASTLING_RIGHTS; right++)
        fill_castling(right);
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
        unsigned rook = amzi_rook_home(amzi_castling_right(side, from, to));
        amzi_flip_piece(board, rook, amzi_piece(side, AMZI_ROOK));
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
    AMZI_ASSERT(amzi_chess_is_consistent(board));
}

/* Setting up. */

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
    for (unsigned right = 0; rights >> right; right++) {
        unsigned side = right / AMZI_WINGS;
        if (board->pieces[amzi_king_home(right)] != amzi_piece(side, AMZI_KING) ||
            board->pieces[amzi_rook_home(right)] != amzi_piece(side, AMZI_ROOK))
            rights &= ~(1U << right);
    }
    board->state.castling = (uint8_t)rights;
    board->state.hash ^= amzi_castling_keys[rights];
}

/* Whether the last move can have been a pawn's double step across this spot. */
static bool was_crossed(const amzi_chess *board, unsigned spot)
{
    unsigned mover = board->state.side ^ 1U;
    return amzi_rank_for(mover, spot) == 3 && board->pieces[spot] == AMZ_EMPTY &&
           board->pieces[(int)spot - amzi_forward(mover)] == AMZ_EMPTY &&
           board->pieces[amzi_passed_pawn(spot)] == amzi_piece(mover, AMZI_PAWN);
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
    if (setup->en_passant && was_crossed(board, amzi_spot_of(setup->en_passant)))
        amzi_offer_en_passant(board, amzi_spot_of(setup->en_passant));
    return flaw;
}

void amzi_chess_describe(const amzi_chess *board, amzi_setup *setup)
{
    for (size_t rank = 0; rank < AMZI_CHESS_SIDE; rank++)
        memcpy(&setup->pieces[AMZI_RANK_STRIDE * rank], &board->pieces[AMZI_CHESS_SIDE * rank],
               AMZI_CHESS_SIDE);
    setup->width = setup->height = AMZI_CHESS_SIDE;
    setup->side = board->state.side;
    setup->castling = board->state.castling;
    setup->en_passant = amzi_square_at(board->state.en_passant);
    setup->clock = board->state.clock;
}

/* A sound position is what setting it up again gives. */
bool amzi_chess_is_consistent(const amzi_chess *board)
{
    const amzi_chess_state *state = &board->state;
    if (state->side > AMZ_BLACK || state->castling >> AMZI_CASTLING_RIGHTS)
        return false;

    amzi_setup setup;
    amzi_chess rebuilt;
    amzi_chess_describe(board, &setup);
    if (amzi_chess_set(&rebuilt, &setup).kind)
        return false;
    rebuilt.kinds[0] = board->kinds[0]; /* it means nothing */
    return memcmp(board->kinds, rebuilt.kinds, sizeof rebuilt.kinds) == 0 &&
           memcmp(board->sides, rebuilt.sides, sizeof rebuilt.sides) == 0 &&
           state->hash == rebuilt.state.hash && state->castling == rebuilt.state.castling &&
           state->en_passant == rebuilt.state.en_passant;
}
