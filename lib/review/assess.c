/* SPDX-License-Identifier: MIT */
/*
 * One search finds the best move. If another was played, a second search scores the two side by
 * side, as scores of different depths cannot be compared. Where the played move is proved by the
 * position after it, the second search is spent on the others.
 */
#include "engine/review/assess.h"

#include <amazons/play.h>
#include <amazons/solve.h>

static amzi_worth worth_of_line(const amz_engine *engine, size_t index)
{
    amzi_worth worth = {amz_engine_nth_score(engine, index), false};
    worth.is_exact = amzi_is_proved(worth) && !amz_engine_nth_is_bound(engine, index);
    return worth;
}

static void take_line(amzi_stage *stage, const amz_engine *engine, size_t index)
{
    size_t length = amz_engine_nth_line(engine, index, stage->better, AMZI_BETTER_PLIES);
    stage->better_length = (size_t)amzi_min((int)length, AMZI_BETTER_PLIES);
    stage->best = worth_of_line(engine, index);
}

static bool is_played_first(const amzi_stage *stage, const amz_engine *engine)
{
    amz_move first = AMZ_MOVE_NONE;
    amz_engine_line(engine, &first, 1);
    return first == stage->move;
}

/* The solver gets further with a whole search's limits than the engine does with a part. */
static amz_status solve_stage(const amzi_assessor *assessor, amzi_stage *stage)
{
    amz_solution *solution = amz_game_solve(assessor->game, assessor->limits, assessor->error);
    if (!solution)
        return assessor->error->status;
    amz_result result = amz_solution_result(solution);
    if (result != AMZ_ONGOING && !amzi_is_proved(stage->best)) {
        stage->best = amzi_proved_worth((result == AMZ_WHITE_WINS) == (stage->mover == AMZ_WHITE));
        stage->better[0] = amz_solution_move(solution);
        stage->better_length = stage->better[0] != AMZ_MOVE_NONE;
    }
    amz_solution_free(solution);
    return AMZ_OK;
}

/* The search chose the move that was played, and did not see that it loses. */
static amz_status find_other_move(const amzi_assessor *assessor, amzi_stage *stage)
{
    size_t lines = amz_engine_analyze(assessor->engine, assessor->game, 2, NULL, 0,
                                      assessor->limits, assessor->error);
    if (lines == 0)
        return assessor->error->status;
    if (lines == 1) /* it was forced */
        stage->best = stage->played;
    else
        take_line(stage, assessor->engine, is_played_first(stage, assessor->engine) ? 1 : 0);
    return AMZ_OK;
}

static amz_status carry_proof_back(const amzi_assessor *assessor, amzi_stage *stage)
{
    stage->played = amzi_opposite_worth(stage[1].best, 1);
    if (amzi_is_won(stage->played) && stage->played.score > stage->best.score) {
        bool is_length_open = !stage->best.is_exact; /* another move may win sooner */
        stage->best = is_length_open ? amzi_proved_worth(true) : stage->played;
    }
    if (amzi_is_proved(stage->best))
        return AMZ_OK;
    if (assessor->review->is_amazons)
        return solve_stage(assessor, stage);
    return stage->better[0] == stage->move ? find_other_move(assessor, stage) : AMZ_OK;
}

static amz_status compare_with_best(const amzi_assessor *assessor, amzi_stage *stage)
{
    const amz_move moves[] = {stage->better[0], stage->move};
    amz_engine *engine = assessor->engine;
    if (!amz_engine_analyze(engine, assessor->game, 2, moves, 2, assessor->limits, assessor->error))
        return assessor->error->status;
    stage->played = worth_of_line(engine, is_played_first(stage, engine) ? 0 : 1);
    if (amzi_is_lost(worth_of_line(engine, 0)))
        stage->better_length = 0; /* that these two lose proves nothing about the rest */
    else if (!amzi_is_won(stage->best))
        take_line(stage, engine, 0);
    return AMZ_OK;
}

static amz_status assess_played_move(const amzi_assessor *assessor, amzi_stage *stage)
{
    if (amzi_is_proved(stage[1].best))
        return carry_proof_back(assessor, stage);
    if (stage->move == stage->better[0]) {
        stage->played = stage->best;
        return AMZ_OK;
    }
    if (amzi_is_lost(stage->best))
        return AMZ_OK;
    return compare_with_best(assessor, stage);
}

amz_status amzi_assess_stage(const amzi_assessor *assessor, amzi_stage *stage)
{
    if (!stage->is_over) {
        if (!amz_engine_search(assessor->engine, assessor->game, assessor->limits, assessor->error))
            return assessor->error->status;
        take_line(stage, assessor->engine, 0);
    }
    if (amzi_is_judged(stage))
        return assess_played_move(assessor, stage);
    if (assessor->review->is_amazons && stage->move == AMZ_MOVE_NONE && !stage->is_over &&
        !amzi_is_proved(stage->best))
        return solve_stage(assessor, stage);
    return AMZ_OK;
}
