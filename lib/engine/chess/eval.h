/* SPDX-License-Identifier: MIT */
/* The evaluation of chess is tapered: a sum of terms, each with a weight between its early and its
 * late one, by the material left. A network over the same terms and the men's spots corrects the
 * sum. */
#ifndef AMZI_ENGINE_CHESS_EVAL_H
#define AMZI_ENGINE_CHESS_EVAL_H

#include "base/network.h"
#include "chess/board.h"

enum {
    AMZI_FULL_PHASE = 24
};

AMZI_INLINE bool amzi_has_bare_king(const amzi_chess *board)
{
    return !amzi_several_bits(board->sides[AMZ_WHITE]) ||
           !amzi_several_bits(board->sides[AMZ_BLACK]);
}

/* The score for the side to move, which is not in check. */
typedef int (*amzi_chess_evaluator)(const amzi_chess *board);

/* The version for this CPU. All give the same scores. */
amzi_chess_evaluator amzi_choose_chess_evaluator(void);

/* For training: appends the terms and the network's inputs to two lists, and moves their ends.
 * Returns the phase. */
int amzi_list_chess_inputs(const amzi_chess *board, amzi_input **terms, amzi_input **inputs);

/* Exact knowledge of King and pawn against King. */

AMZI_INLINE bool amzi_is_king_and_pawn(const amzi_chess *board)
{
    uint64_t pawns = board->kinds[AMZI_PAWN];
    return !amzi_several_bits(pawns) && pawns &&
           amzi_occupied(board) == (pawns | board->kinds[AMZI_KING]);
}

/* For such a position: the score of the side to move, which is 0 just if it is a draw. */
int amzi_score_king_and_pawn(const amzi_chess *board);

#endif
