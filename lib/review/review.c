/* SPDX-License-Identifier: MIT */
/* Making a review, and the queries about its turns. */
#include "review/review.h"

#include <amazons/board.h>
#include <amazons/play.h>

#include <math.h>
#include <stdlib.h>

/* An Amazons record may go on by passes after its end. The winner stays the same. */
static void score_ending(amzi_reviewed_position *position, const amz_game *game)
{
    bool was_won =
        position->node != AMZ_NODE_ROOT && position[-1].is_over && position[-1].score != 0;
    amz_result result = amz_game_result(game, NULL);
    position->is_over = was_won || result != AMZ_ONGOING;
    position->has_length = !was_won && position->is_over && result != AMZ_DRAW;
    if (was_won)
        position->score = position[-1].score < 0 ? AMZ_SCORE_DECIDED + 1 : -AMZ_SCORE_DECIDED - 1;
    else if (position->has_length) /* in both games it is the mover who has lost */
        position->score = -AMZ_SCORE_WIN;
    position->chance = position->searched_chance = position->score == 0 ? 0.5 : position->score > 0;
}

/* Plays the game through the main line. */
static amz_status list_positions(amz_review *review, amz_game *game, amz_error *error)
{
    amz_node node = AMZ_NODE_ROOT;
    review->is_amazons = amz_game_rules(game) == AMZ_RULES_AMAZONS;
    for (amzi_reviewed_position *position = review->positions;; position++) {
        position->node = node;
        position->mover = amz_game_side_to_move(game);
        position->move_number = amz_game_move_number(game);
        score_ending(position, game);
        node = amz_record_child(review->record, node);
        if (node == AMZ_NODE_NONE)
            return AMZ_OK;
        position->move = amz_record_move(review->record, node);
        amz_status status = amz_record_seek(review->record, game, position->node, node, error);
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
    review->positions =
        (amzi_reviewed_position *)calloc(review->turns + 1, sizeof *review->positions);
    review->record = amz_record_clone(record);
    if (review->positions && review->record)
        return review;
    amz_review_free(review);
    return NULL;
}

amz_review *amz_engine_review(amz_engine *engine, const amz_record *record, amz_limits *limits,
                              amz_review_callback progress, void *context, amz_error *error)
{
    if (!engine || !record) {
        amzi_fail_null(error, engine ? "record" : "engine");
        return NULL;
    }
    amz_error unwanted;
    error = error ? error : &unwanted;
    amz_review *review = new_review(record);
    amz_game *game = amz_record_game(record, AMZ_NODE_ROOT);
    amz_status status =
        review && game ? list_positions(review, game, error) : amzi_fail_memory(error);
    if (status == AMZ_OK)
        status = amzi_assess_review(review, engine, game, limits, progress, context, error);
    if (status == AMZ_OK)
        status = amzi_annotate_review(review, error);
    amz_game_free(game);
    if (status == AMZ_OK)
        return review;
    amz_review_free(review);
    return NULL;
}

void amz_review_free(amz_review *review)
{
    if (!review)
        return;
    amz_record_free(review->record);
    free(review->positions);
    free(review);
}

const amz_record *amz_review_record(const amz_review *review)
{
    return review ? review->record : NULL;
}

double amz_review_chance(const amz_review *review, size_t turn)
{
    return review && turn <= review->turns ? amzi_chance_of_white(&review->positions[turn]) : NAN;
}

/* The position that a turn was played from, or NULL if that turn is not judged. */
static const amzi_reviewed_position *judged_position(const amz_review *review, size_t turn)
{
    if (!review || turn == 0 || turn > review->turns)
        return NULL;
    return amzi_is_judged(&review->positions[turn - 1]) ? &review->positions[turn - 1] : NULL;
}

double amz_review_loss(const amz_review *review, size_t turn)
{
    const amzi_reviewed_position *position = judged_position(review, turn);
    return position ? position->loss : NAN;
}

amz_judgement amz_review_judgement(const amz_review *review, size_t turn)
{
    const amzi_reviewed_position *position = judged_position(review, turn);
    return position && position->grade ? position->grade->judgement : AMZ_JUDGEMENT_NONE;
}
