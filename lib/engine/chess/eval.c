/* SPDX-License-Identifier: MIT */
#include "engine/chess/eval.h"

#include "engine/chess/eval_terms.h"
#include "position/position.h"

#include <stdlib.h>

enum {
    DRAWISH_DIVISOR = 8,
    MOST_CORRECTION = 1000, /* in a position unlike any game, the network may say anything */

    MOP_UP_BONUS = 500,
    MOP_UP_FORCE_BONUS = 350,
    MOP_UP_EDGE_BONUS = 12,    /* for each half step of the bare King from the centre */
    MOP_UP_DISTANCE_COST = 12, /* for each rank and file between the Kings */
    MOP_UP_BOX_COST = 3
};

AMZI_INLINE void judge_both_sides(amzi_scorecard *card)
{
    unsigned mover = card->board->state.side;
    amzi_army armies[2] = {amzi_army_of(card->board, mover), amzi_army_of(card->board, mover ^ 1)};
    /* The pieces come first, as the other terms need the attacks of both sides. */
    AMZI_UNROLL
    for (unsigned judged = 0; judged < 2; judged++) {
        card->judged = judged;
        AMZI_UNROLL
        for (unsigned kind = AMZI_KNIGHT; kind <= AMZI_AMAZON; kind++)
            if (kind != AMZI_KING)
                amzi_judge_pieces(card, &armies[judged], &armies[judged ^ 1], kind);
    }
    AMZI_UNROLL
    for (unsigned judged = 0; judged < 2; judged++) {
        const amzi_army *us = &armies[judged], *them = &armies[judged ^ 1];
        card->judged = judged;
        amzi_tally(card, &amzi_chess_weight.tempo, judged == 0);
        amzi_judge_minor_pieces(card, us, them);
        amzi_judge_pawns(card, us, them);
        amzi_judge_threats(card, us, them);
        amzi_judge_king(card, us, them);
        amzi_judge_amazon(card, us, them);
    }
}

/* Minor pieces count 1, rooks 2, and Queens and Amazons 4. */
AMZI_INLINE int force_of(const amzi_chess *board, uint64_t men)
{
    const uint64_t *kinds = board->kinds;
    return amzi_spots_in((kinds[AMZI_KNIGHT] | kinds[AMZI_BISHOP]) & men) +
           2 * amzi_spots_in(kinds[AMZI_ROOK] & men) +
           4 * amzi_spots_in((kinds[AMZI_QUEEN] | kinds[AMZI_AMAZON]) & men);
}

AMZI_INLINE int phase_of(const amzi_chess *board)
{
    return amzi_min(force_of(board, amzi_occupied(board)), AMZI_FULL_PHASE);
}

/* Without pawns or Amazons, a lead of up to a minor piece seldom wins. */
AMZI_INLINE bool is_drawish(const amzi_chess *board, uint64_t ours, uint64_t theirs)
{
    return !(ours & board->kinds[AMZI_PAWN]) && !board->kinds[AMZI_AMAZON] &&
           force_of(board, ours) - force_of(board, theirs) <= 1;
}

/* The squares of the rectangle that a rook on this spot shuts a King into. */
AMZI_INLINE int box_size(unsigned rook, unsigned king)
{
    int file = amzi_spot_file(rook), rank = amzi_spot_rank(rook);
    int width = amzi_spot_file(king) == file ? 8 : amzi_spot_file(king) < file ? file : 7 - file;
    int height = amzi_spot_rank(king) == rank ? 8 : amzi_spot_rank(king) < rank ? rank : 7 - rank;
    return width * height;
}

/* Mop-up evaluation: a bare King must be boxed in and driven to the edge, with the other King near.
 */
AMZI_INLINE int mop_up(const amzi_chess *board, unsigned leader)
{
    uint64_t ours = board->sides[leader];
    unsigned king = amzi_lowest_bit(ours & board->kinds[AMZI_KING]);
    unsigned bare_king = amzi_lowest_bit(board->sides[leader ^ 1]);
    int from_centre =
        abs(2 * amzi_spot_file(bare_king) - 7) + abs(2 * amzi_spot_rank(bare_king) - 7);
    int apart = abs(amzi_spot_file(bare_king) - amzi_spot_file(king)) +
                abs(amzi_spot_rank(bare_king) - amzi_spot_rank(king));
    uint64_t rooks = ours & board->kinds[AMZI_ROOK];
    int box = amzi_spots_in(rooks) == 1 ? box_size(amzi_lowest_bit(rooks), bare_king) : 0;
    return MOP_UP_BONUS + MOP_UP_EDGE_BONUS * from_centre - MOP_UP_DISTANCE_COST * apart -
           MOP_UP_BOX_COST * box;
}

/* Adjusts the leader's score for the endings that a sum of terms misjudges. */
AMZI_INLINE int lead_in_ending(const amzi_chess *board, unsigned leader, int lead)
{
    uint64_t ours = board->sides[leader], theirs = board->sides[leader ^ 1];
    if (is_drawish(board, ours, theirs))
        return lead / DRAWISH_DIVISOR;
    if (amzi_several_bits(theirs))
        return lead;
    /* Against a bare King the terms for pieces only lead astray. */
    if (!board->kinds[AMZI_PAWN])
        lead = MOP_UP_FORCE_BONUS * force_of(board, ours);
    return lead + mop_up(board, leader);
}

AMZI_INLINE int correction_of(const int16_t *units, const int16_t *outputs)
{
    return amzi_clamp(amzi_output(units, outputs, AMZI_CHESS_UNITS), -MOST_CORRECTION,
                      MOST_CORRECTION);
}

AMZI_INLINE int evaluate_chess(const amzi_chess *board, bool wide)
{
    if (amzi_is_king_and_pawn(board))
        return amzi_score_king_and_pawn(board);
    amzi_input inputs[AMZI_MOST_INPUTS];
    amzi_scorecard card = {board, 0, 0, 0, inputs, NULL};
    judge_both_sides(&card);
    if (AMZI_WITH_NETWORKS && !amzi_has_bare_king(board)) {
        int16_t sums[AMZI_CHESS_UNITS] = {0}, units[AMZI_CHESS_UNITS];
        amzi_add_inputs(sums, amzi_chess_rows[0], AMZI_CHESS_UNITS, inputs, card.inputs, wide);
        memcpy(units, sums, sizeof units); /* a copy, so that the sums stay in registers */
        card.early += correction_of(units, amzi_chess_outputs[0]);
        card.late += correction_of(units, amzi_chess_outputs[1]);
    }
    int phase = phase_of(board);
    int score = (card.early * phase + card.late * (AMZI_FULL_PHASE - phase)) / AMZI_FULL_PHASE;
    unsigned mover = board->state.side;
    if (score < 0)
        return -lead_in_ending(board, mover ^ 1, -score);
    return lead_in_ending(board, mover, score);
}

static int evaluate_chess_plain(const amzi_chess *board)
{
    return evaluate_chess(board, false);
}

#if AMZI_X86
AMZI_AVX2 static int evaluate_chess_avx2(const amzi_chess *board)
{
    return evaluate_chess(board, true);
}
#endif

amzi_chess_evaluator amzi_choose_chess_evaluator(void)
{
#if AMZI_X86
    if (amzi_init() >= AMZI_CPU_AVX2)
        return evaluate_chess_avx2;
#endif
    return evaluate_chess_plain;
}

int amzi_list_chess_inputs(const amzi_chess *board, amzi_input **terms, amzi_input **inputs)
{
    amzi_scorecard card = {board, 0, 0, 0, *inputs, *terms};
    judge_both_sides(&card);
    *terms = card.terms;
    *inputs = card.inputs;
    return phase_of(board);
}
