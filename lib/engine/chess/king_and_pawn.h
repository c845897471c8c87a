/* SPDX-License-Identifier: MIT */
/* Exact knowledge of King and pawn against King. */
#ifndef AMZI_ENGINE_CHESS_KING_AND_PAWN_H
#define AMZI_ENGINE_CHESS_KING_AND_PAWN_H

#include "chess/board.h"

AMZI_INLINE bool amzi_is_king_and_pawn(const amzi_chess *board)
{
    uint64_t pawns = board->kinds[AMZI_PAWN];
    return !amzi_several_bits(pawns) && pawns &&
           amzi_occupied(board) == (pawns | board->kinds[AMZI_KING]);
}

/* For such a position: the score of the side to move, which is 0 just if it is a draw. */
int amzi_score_king_and_pawn(const amzi_chess *board);

#endif
