/* SPDX-License-Identifier: MIT */
/*
 * A bitbase, made on first use by retrograde analysis. The pawn is White's, on the files a to d.
 * For each spot of it and of its King, a bitboard holds the spots of the bare King on which that
 * loses.
 */
#include "base/atomic.h"
#include "chess/attacks.h"
#include "engine/chess/eval.h"

#include <stdlib.h>

enum {
    /* A won ending scores less than any that a promotion leads to. */
    WON_ENDING_SCORE = 800,
    WON_ENDING_RANK_BONUS = 16,
    WON_ENDING_KING_COST = 2 /* for each rank and file from the spot before the pawn */
};

/* By the pawn's rank less 1 and its file, by the side to move, and by White's King. */
static uint64_t pawn_wins[6][4][2][64];

/* The spots that are a King's step from any of these. */
static uint64_t spots_around(uint64_t spots)
{
    uint64_t beside = amzi_beside(spots);
    return beside | (spots | beside) << 8 | (spots | beside) >> 8;
}

/* A promotion wins unless the new piece is taken: where a Queen would stalemate, a rook does not.
 */
static uint64_t wins_by_pawn_move(unsigned pawn, unsigned king)
{
    unsigned rank = pawn / 8, file = pawn % 8;
    uint64_t ahead = amzi_bit(pawn + 8);
    if (king == pawn + 8)
        return 0;
    if (rank == 6)
        return spots_around(amzi_bit(king)) & ahead ? ~ahead : ~(ahead | spots_around(ahead));
    uint64_t wins = pawn_wins[rank][file][AMZ_BLACK][king];
    if (rank == 1 && king != pawn + 16)
        wins |= pawn_wins[rank + 1][file][AMZ_BLACK][king];
    return wins & ~ahead;
}

/* Black loses where it can move, but only into losses. Taking the pawn is none. Returns whether
 * anything was learned. */
static bool learn_of_king(unsigned pawn, unsigned king)
{
    uint64_t(*wins)[64] = pawn_wins[pawn / 8 - 1][pawn % 8];
    uint64_t near = amzi_bit(king) | spots_around(amzi_bit(king)), man = amzi_bit(pawn);
    uint64_t attacked = near | amzi_pawns_west(man, AMZ_WHITE) | amzi_pawns_east(man, AMZ_WHITE);
    uint64_t white = wins_by_pawn_move(pawn, king);
    for (uint64_t steps = near & ~amzi_bit(king) & ~man; steps;)
        white |= wins[AMZ_BLACK][amzi_take_bit(&steps)];
    white &= ~attacked & ~man;
    uint64_t can_move = spots_around(~attacked);
    uint64_t can_escape = spots_around(~attacked & ~white);
    uint64_t black = can_move & ~can_escape & ~near & ~man;
    bool learned = white != wins[AMZ_WHITE][king] || black != wins[AMZ_BLACK][king];
    wins[AMZ_WHITE][king] = white;
    wins[AMZ_BLACK][king] = black;
    return learned;
}

/* A pawn only goes forwards, so the ranks are solved from the last. */
static void fill_pawn_wins(void)
{
    for (unsigned pawn = 56; pawn-- > 8;)
        for (bool learned = pawn % 8 < 4; learned;) {
            learned = false;
            for (unsigned king = 0; king < 64; king++)
                learned |= king != pawn && learn_of_king(pawn, king);
        }
}

int amzi_score_king_and_pawn(const amzi_chess *board)
{
    static amzi_once filled;
    if (amzi_begin_once(&filled)) {
        fill_pawn_wins();
        amzi_end_once(&filled);
    }
    unsigned strong = board->kinds[AMZI_PAWN] & board->sides[AMZ_WHITE] ? AMZ_WHITE : AMZ_BLACK;
    unsigned pawn = amzi_lowest_bit(board->kinds[AMZI_PAWN]);
    unsigned mirror = (strong == AMZ_BLACK ? 56 : 0) | (pawn % 8 >= 4 ? 7 : 0);
    unsigned king = amzi_lowest_bit(board->kinds[AMZI_KING] & board->sides[strong]) ^ mirror;
    unsigned bare_king = amzi_lowest_bit(board->sides[strong ^ 1]) ^ mirror;
    unsigned mover = board->state.side ^ strong;
    pawn ^= mirror;
    if (!(pawn_wins[pawn / 8 - 1][pawn % 8][mover][king] & amzi_bit(bare_king)))
        return 0;
    int apart = abs((int)(king % 8) - (int)(pawn % 8)) + abs((int)(king / 8) - (int)(pawn / 8 + 1));
    int score =
        WON_ENDING_SCORE + WON_ENDING_RANK_BONUS * (int)(pawn / 8) - WON_ENDING_KING_COST * apart;
    return mover == AMZ_WHITE ? score : -score;
}
