/* SPDX-License-Identifier: MIT */
/* What the enemy's pieces forbid: the checks and pins on both royals, as sets of allowed spots. */
#ifndef AMZI_CHESS_THREATS_H
#define AMZI_CHESS_THREATS_H

#include "chess/board.h"

typedef struct amzi_threats {
    uint64_t attacked; /* where no royal may stop */
    uint64_t answers;  /* where another piece must go to meet every check; all if there is none */
    uint64_t pinned;
    uint64_t pin_lines[64]; /* where each pinned piece may go; not set for the others */
} amzi_threats;

/* The spots that the enemy's pawns and King attack. */
AMZI_INLINE uint64_t amzi_attacked_nearby(const amzi_chess *board)
{
    unsigned enemy = board->state.side ^ 1U;
    uint64_t enemies = board->sides[enemy], pawns = board->kinds[AMZI_PAWN] & enemies;
    return amzi_pawns_west(pawns, enemy) | amzi_pawns_east(pawns, enemy) |
           amzi_sights_from[amzi_lowest_bit(board->kinds[AMZI_KING] & enemies)].king;
}

/* The spots that the enemy attacks. The mover's royals cast no shadow, as they may step back. */
AMZI_INLINE uint64_t amzi_attacked_spots(const amzi_chess *board)
{
    uint64_t enemies = board->sides[board->state.side ^ 1], attacked = amzi_attacked_nearby(board);
    uint64_t occupied = enemies | (amzi_occupied(board) & ~amzi_royals(board));
    for (uint64_t pieces = amzi_leapers(board) & enemies; pieces;)
        attacked |= amzi_sights_from[amzi_take_bit(&pieces)].knight;
    for (uint64_t pieces = amzi_diagonal_sliders(board) & enemies; pieces;)
        attacked |= amzi_bishop_attacks(amzi_take_bit(&pieces), occupied);
    for (uint64_t pieces = amzi_straight_sliders(board) & enemies; pieces;)
        attacked |= amzi_rook_attacks(amzi_take_bit(&pieces), occupied);
    return attacked;
}

/* Narrows the threats by one royal's. Intersecting the sets settles every double case: one block
 * can meet two checks whose lines cross, and a piece pinned on two lines has nowhere to go. */
AMZI_INLINE void amzi_guard_royal(const amzi_chess *board, unsigned royal, amzi_threats *threats)
{
    unsigned side = board->state.side;
    uint64_t enemies = board->sides[side ^ 1], occupied = amzi_occupied(board);
    uint64_t nearby = amzi_near_attackers(board, royal, side) & enemies;
    if (AMZI_RARELY(nearby))
        threats->answers &= amzi_several_bits(nearby) ? 0 : nearby;

    for (uint64_t sliders = amzi_aimed_sliders(board, royal) & enemies; sliders;) {
        unsigned slider = amzi_take_bit(&sliders);
        uint64_t shields = amzi_between[royal][slider] & occupied;
        uint64_t line = amzi_between[royal][slider] | amzi_bit(slider);
        if (amzi_several_bits(shields))
            continue;
        if (!shields) {
            threats->answers &= line;
        } else if (!(shields & enemies)) {
            uint64_t *pin_line = &threats->pin_lines[amzi_lowest_bit(shields)];
            *pin_line = threats->pinned & shields ? *pin_line & line : line;
            threats->pinned |= shields;
        }
    }
}

AMZI_INLINE void amzi_find_threats(const amzi_chess *board, amzi_threats *threats)
{
    threats->attacked = amzi_attacked_spots(board);
    threats->answers = ~(uint64_t)0;
    threats->pinned = 0;
    for (uint64_t royals = amzi_royals(board) & board->sides[board->state.side]; royals;)
        amzi_guard_royal(board, amzi_take_bit(&royals), threats);
}

/* Where a royal may go for the other one's sake. A royal cannot block, so if leaving `from` shows
 * the other to an attacker, capturing that attacker is the only way. */
AMZI_INLINE uint64_t amzi_royal_duty(const amzi_chess *board, unsigned from)
{
    unsigned side = board->state.side;
    uint64_t other = (amzi_royals(board) & board->sides[side]) ^ amzi_bit(from);
    if (!other)
        return ~(uint64_t)0;
    uint64_t attackers = amzi_attackers(board, amzi_lowest_bit(other), side, board->sides[side ^ 1],
                                        amzi_occupied(board) ^ amzi_bit(from));
    return !attackers ? ~(uint64_t)0 : amzi_several_bits(attackers) ? 0 : attackers;
}

/* Where the King can castle to, when neither royal is in check. */
AMZI_INLINE uint64_t amzi_castling_targets(const amzi_chess *board, uint64_t attacked)
{
    unsigned side = board->state.side, home = 56 * side, rights = board->state.castling >> 2 * side;
    uint64_t blocked = amzi_occupied(board) >> home, barred = blocked | attacked >> home;
    uint64_t kingside = rights & ((barred & 0x60) == 0);
    uint64_t queenside = rights >> 1 & (((barred & 0x0C) | (blocked & 0x02)) == 0);
    return (kingside << 6 | queenside << 2) << home;
}

#endif
