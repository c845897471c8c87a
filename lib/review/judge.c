/* SPDX-License-Identifier: MIT */
#include "engine/review/judge.h"

#include <amazons/play.h>

/* From a lost position every move loses, and a proved move proves the position that it leads to. */
static void carry_proof_on(amzi_stage *stage)
{
    if (amzi_is_lost(stage->best) && !amzi_is_lost(stage->played))
        stage->played = amzi_proved_worth(false);
    amzi_stage *next = stage + 1;
    if (amzi_is_proved(stage->played) && !amzi_is_proved(next->best) && !next->is_over)
        next->best = amzi_opposite_worth(stage->played, -1);
}

/* In Amazons, a proof beside an estimate that favours the same side tells only where the solver
 * gave up. In chess, to miss a mate or to allow one is a real loss. */
static bool differ_only_by_proof(const amz_review *review, const amzi_stage *stage)
{
    return review->is_amazons && amzi_is_proved(stage->best) != amzi_is_proved(stage->played) &&
           (stage->best.score > 0) == (stage->played.score > 0);
}

static void judge_move(const amz_review *review, amzi_stage *stage, const amz_game *game)
{
    bool has_better = stage->better_length > 0 && stage->better[0] != stage->move;
    if (!has_better || stage->best.score <= stage->played.score ||
        differ_only_by_proof(review, stage))
        return;
    stage->loss = amz_game_win_chance(game, stage->best.score) -
                  amz_game_win_chance(game, stage->played.score);
    for (size_t i = 0; i < AMZI_GRADE_COUNT; i++)
        if (stage->loss >= amzi_grades[i].least_loss)
            stage->grade = &amzi_grades[i];
}

/* A search in Amazons favours the side that moves last in it. The mean of the searches before and
 * after a move evens that out. */
static amzi_worth steady_estimate(const amz_review *review, const amzi_stage *stage)
{
    amzi_worth worth = stage->best;
    if (stage > review->stages && amzi_is_judged(stage - 1) && !amzi_is_proved(stage[-1].played))
        worth.score = (worth.score - stage[-1].played.score) / 2;
    return worth;
}

/* The solver proves the winner's turns sooner than the loser's, and their lengths too. So that the
 * evaluations do not swing, either is shown only from where it holds without a gap. */
static amzi_worth steady_proof(const amzi_stage *stage)
{
    if (!amzi_is_judged(stage))
        return stage->best;
    amzi_worth next = amzi_opposite_worth(stage[1].shown, 1);
    bool keeps_the_winner = (next.score > 0) == amzi_is_won(stage->best);
    return keeps_the_winner && !next.is_exact ? next : stage->best;
}

static amzi_worth worth_to_show(const amz_review *review, const amzi_stage *stage)
{
    if (!review->is_amazons)
        return stage->best;
    return amzi_is_proved(stage->best) ? steady_proof(stage) : steady_estimate(review, stage);
}

void amzi_judge_stages(amz_review *review, amz_game *game)
{
    for (size_t i = 0; i < review->turns; i++)
        if (amzi_is_judged(&review->stages[i]))
            carry_proof_on(&review->stages[i]);
    for (size_t i = review->turns + 1; i-- > 0; amz_game_undo(game)) {
        amzi_stage *stage = &review->stages[i];
        if (amzi_is_judged(stage))
            judge_move(review, stage, game);
        stage->shown = worth_to_show(review, stage);
        double chance = amz_game_win_chance(game, stage->shown.score);
        stage->chance = stage->mover == AMZ_WHITE ? chance : 1 - chance;
    }
}
