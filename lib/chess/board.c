/* SPDX-License-Identifier: MIT */
/* Checks, attacks, pins and material in a chess position. */
#include "chess/board.h"

uint64_t amzi_en_passant_takers(const amzi_chess *board, unsigned spot)
{
    unsigned side = board->state.side;
    uint64_t pawns = board->kinds[AMZI_PAWN] & board->sides[side], takers = 0;
    for (pawns &= amzi_sights_from[spot].pawn[side ^ 1]; pawns;) {
        unsigned from = amzi_take_bit(&pawns);
        if (amzi_move_is_safe(board, from, spot, amzi_passed_pawn(spot)))
            takers |= amzi_bit(from);
    }
    return takers;
}

size_t amzi_chess_checks(const amzi_chess *board, unsigned side, amz_move checks[AMZI_MAX_CHECKS])
{
    size_t count = 0;
    for (unsigned kind = AMZI_KING; kind <= AMZI_AMAZON; kind++) {
        uint64_t royal = board->kinds[kind] & board->sides[side];
        if (!royal)
            continue;
        unsigned spot = amzi_lowest_bit(royal);
        uint64_t checkers =
            amzi_attackers(board, spot, side, board->sides[side ^ 1], amzi_occupied(board));
        while (checkers)
            checks[count++] =
                amzi_move(amzi_square_at(amzi_take_bit(&checkers)), amzi_square_at(spot), 0);
    }
    return count;
}

bool amzi_chess_in_check(const amzi_chess *board)
{
    amz_move checks[AMZI_MAX_CHECKS];
    return amzi_chess_checks(board, board->state.side, checks) > 0;
}

bool amzi_chess_is_dead(const amzi_chess *board)
{
    uint64_t knights = board->kinds[AMZI_KNIGHT], bishops = board->kinds[AMZI_BISHOP];
    if (board->kinds[AMZI_PAWN] | amzi_straight_sliders(board))
        return false;
    if (knights)
        return !amzi_several_bits(knights | bishops);
    return !(bishops & AMZI_DARK_SPOTS) || !(bishops & ~AMZI_DARK_SPOTS);
}

/* What people ask of a position, and playing does not need. */

uint64_t amzi_chess_attacks_from(const amzi_chess *board, unsigned spot)
{
    unsigned piece = board->pieces[spot];
    if (piece == AMZ_EMPTY)
        return 0;
    return amzi_kind(piece) == AMZI_PAWN
               ? amzi_sights_from[spot].pawn[amzi_owner(piece)]
               : amzi_piece_attacks(amzi_kind(piece), spot, amzi_occupied(board));
}

static size_t list_pins_to(const amzi_chess *board, unsigned royal, amz_move *pins)
{
    unsigned side = amzi_owner(board->pieces[royal]);
    size_t count = 0;
    for (uint64_t sliders = amzi_aimed_sliders(board, royal) & board->sides[side ^ 1]; sliders;) {
        unsigned slider = amzi_take_bit(&sliders);
        uint64_t shields = amzi_between[royal][slider] & amzi_occupied(board);
        if ((shields & board->sides[side]) && !amzi_several_bits(shields))
            pins[count++] =
                amzi_move(amzi_square_at(slider), amzi_square_at(amzi_lowest_bit(shields)),
                          amzi_square_at(royal));
    }
    return count;
}

size_t amzi_chess_pins(const amzi_chess *board, unsigned side, amz_move pins[AMZI_MAX_PINS])
{
    size_t count = 0;
    for (unsigned kind = AMZI_KING; kind <= AMZI_AMAZON; kind++) {
        uint64_t royal = board->kinds[kind] & board->sides[side];
        if (royal)
            count += list_pins_to(board, amzi_lowest_bit(royal), pins + count);
    }
    return count;
}

bool amzi_chess_has_mating_material(const amzi_chess *board, unsigned side)
{
    uint64_t pawns = board->kinds[AMZI_PAWN], knights = board->kinds[AMZI_KNIGHT];
    uint64_t bishops = board->kinds[AMZI_BISHOP], kings = board->kinds[AMZI_KING];
    uint64_t own = board->sides[side] & ~kings, enemies = board->sides[side ^ 1] & ~kings;

    /* A King cannot check even an Amazon: next to her, he would be in check himself. */
    if (!own)
        return false;
    if (own & (pawns | amzi_straight_sliders(board)))
        return true;
    /* One guarded knight or bishop mates by forking the two royals. */
    if (enemies & board->kinds[AMZI_AMAZON])
        return true;
    /* A lone knight needs an enemy to hem the King in, and a queen there would capture it. */
    if (own & knights)
        return amzi_several_bits(own) || (enemies & ~board->kinds[AMZI_QUEEN]) != 0;
    /* Bishops of one colour need an enemy on the other colour that cannot parry the check. */
    bool both_colours = (bishops & AMZI_DARK_SPOTS) && (bishops & ~AMZI_DARK_SPOTS);
    return both_colours || (pawns | knights) != 0;
}
