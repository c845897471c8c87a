/* SPDX-License-Identifier: MIT */
/* Making a review, and the queries about its turns. */
#include "base/budget.h"
#include "base/error.h"
#include "engine/handle.h"
#include "engine/review/assess.h"
#include "engine/review/judge.h"
#include "engine/review/margins.h"
#include "engine/review/write.h"

#include <amazons/board.h>
#include <amazons/play.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* What a whole game gets if no limit is set. */
    AMAZONS_REVIEW_NODES = 25000000,
    CHESS_REVIEW_NODES = 15000000,
    LEAST_SHARING_STAGES = 30 /* a shorter game is done sooner */
};

/* An Amazons record may go on by passes after its end. The winner stays the same. */
static void score_ending(amzi_stage *stage, const amz_game *game)
{
    if (stage->node != AMZ_NODE_ROOT && amzi_is_proved(stage[-1].best)) {
        stage->is_over = true;
        stage->best = amzi_proved_worth(amzi_is_lost(stage[-1].best));
        return;
    }
    amz_result result = amz_game_result(game, NULL);
    stage->is_over = result != AMZ_ONGOING;
    if (stage->is_over && result != AMZ_DRAW) { /* in both games it is the mover who has lost */
        stage->best.score = -AMZ_SCORE_WIN;
        stage->best.is_exact = true;
    }
}

/* Plays the game through the main line. */
static amz_status list_stages(amz_review *review, amz_game *game, amz_error *error)
{
    amz_node node = AMZ_NODE_ROOT;
    for (amzi_stage *stage = review->stages;; stage++) {
        stage->node = node;
        stage->mover = amz_game_side_to_move(game);
        stage->move_number = amz_game_move_number(game);
        score_ending(stage, game);
        node = amz_record_child(review->record, node);
        if (node == AMZ_NODE_NONE)
            return AMZ_OK;
        stage->move = amz_record_move(review->record, node);
        amz_status status = amz_record_seek(review->record, game, stage->node, node, error);
        if (status != AMZ_OK)
            return status;
    }
}

static amz_review *new_review(const amz_record *record)
{
    amz_review *review = (amz_review *)calloc(1, sizeof *review);
    if (!review)
        return NULL;
    review->turns = amz_record_moves(record, amz_record_end(record), NULL, 0);
    review->stages = (amzi_stage *)calloc(review->turns + 1, sizeof *review->stages);
    review->record = amz_record_clone(record);
    if (review->stages && review->record)
        return review;
    amz_review_free(review);
    return NULL;
}

static uint64_t usual_nodes_of_search(const amz_review *review)
{
    uint64_t nodes = review->is_amazons ? AMAZONS_REVIEW_NODES : CHESS_REVIEW_NODES;
    uint64_t stages =
        review->turns < LEAST_SHARING_STAGES ? (uint64_t)LEAST_SHARING_STAGES : review->turns + 1;
    return nodes / stages / AMZI_SEARCHES_PER_STAGE + 1;
}

static amz_status report_stages(const amzi_assessor *assessor, amz_review_callback progress,
                                void *context, size_t done)
{
    amzi_budget budget = amzi_budget_start(assessor->limits);
    if (AMZI_LOAD(budget.stopped) ||
        (progress && !progress(context, done, assessor->review->turns + 1))) {
        budget.spent = AMZ_REASON_STOP_REQUESTED;
        return amzi_budget_fail(&budget, assessor->error);
    }
    return AMZ_OK;
}

/* In chess the table carries back a tactic that lies beyond the earlier searches' horizon. It
 * starts empty, so that the engine's past changes nothing. */
static void choose_table_use(amz_engine *engine, const amz_review *review)
{
    engine->table_use = review->is_amazons ? AMZ_TABLE_KEEP_IF_TIMED : AMZ_TABLE_KEEP;
    if (!review->is_amazons) {
        memset(engine->memory, 0, engine->memory_size);
        engine->age = 0;
    }
}

/* Backwards, so that what is found in a position helps with the one before it. */
static amz_status assess_stages(const amzi_assessor *assessor, amz_review_callback progress,
                                void *context)
{
    amz_review *review = assessor->review;
    amz_table_use callers_use = assessor->engine->table_use;
    choose_table_use(assessor->engine, review);
    amz_status status = report_stages(assessor, progress, context, 0);
    for (size_t done = 0; done <= review->turns && status == AMZ_OK; done++) {
        amzi_stage *stage = &review->stages[review->turns - done];
        status = amzi_assess_stage(assessor, stage);
        if (status == AMZ_OK && review->is_amazons)
            status = amzi_prove_margins(assessor, stage);
        if (status == AMZ_OK)
            status = report_stages(assessor, progress, context, done + 1);
        amz_game_undo(assessor->game);
    }
    assessor->engine->table_use = callers_use;
    return status;
}

static amz_status run_review(const amzi_assessor *assessor, amz_review_callback progress,
                             void *context)
{
    amz_review *review = assessor->review;
    review->is_amazons = amz_game_rules(assessor->game) == AMZ_RULES_AMAZONS;
    if (!amzi_limits_a_search(assessor->limits))
        amz_limits_set_nodes(assessor->limits, usual_nodes_of_search(review));
    amz_status status = list_stages(review, assessor->game, assessor->error);
    if (status == AMZ_OK)
        status = assess_stages(assessor, progress, context);
    if (status == AMZ_OK)
        status = amz_record_seek(review->record, assessor->game, AMZ_NODE_ROOT,
                                 amz_record_end(review->record), assessor->error);
    if (status != AMZ_OK)
        return status;
    amzi_judge_stages(review, assessor->game);
    return amzi_write_review(review, assessor->error);
}

amz_review *amz_engine_review(amz_engine *engine, const amz_record *record, amz_limits *limits,
                              amz_review_callback progress, void *context, amz_error *error)
{
    if (!engine || !record) {
        amzi_fail_null(error, engine ? "record" : "engine");
        return NULL;
    }
    amz_error unwanted;
    amzi_assessor assessor = {new_review(record), engine, amz_record_game(record, AMZ_NODE_ROOT),
                              amzi_divide_limits(limits, AMZI_SEARCHES_PER_STAGE),
                              error ? error : &unwanted};
    amz_status status = assessor.review && assessor.game && assessor.limits
                            ? run_review(&assessor, progress, context)
                            : amzi_fail_memory(error);
    amz_limits_free(assessor.limits);
    amz_game_free(assessor.game);
    if (status == AMZ_OK)
        return assessor.review;
    amz_review_free(assessor.review);
    return NULL;
}

void amz_review_free(amz_review *review)
{
    if (!review)
        return;
    amz_record_free(review->record);
    free(review->stages);
    free(review);
}

const amz_record *amz_review_record(const amz_review *review)
{
    return review ? review->record : NULL;
}

double amz_review_chance(const amz_review *review, size_t turn)
{
    return review && turn <= review->turns ? review->stages[turn].chance : NAN;
}

/* The stage that a turn was played from, or NULL if that turn is not judged. */
static const amzi_stage *judged_stage(const amz_review *review, size_t turn)
{
    if (!review || turn == 0 || turn > review->turns)
        return NULL;
    return amzi_is_judged(&review->stages[turn - 1]) ? &review->stages[turn - 1] : NULL;
}

double amz_review_loss(const amz_review *review, size_t turn)
{
    const amzi_stage *stage = judged_stage(review, turn);
    return stage ? stage->loss : NAN;
}

amz_judgement amz_review_judgement(const amz_review *review, size_t turn)
{
    const amzi_stage *stage = judged_stage(review, turn);
    return stage && stage->grade ? stage->grade->judgement : AMZ_JUDGEMENT_NONE;
}
