/* SPDX-License-Identifier: MIT */
#include "engine/review/write.h"

#include "engine/review/erase.h"
#include "engine/review/summary.h"
#include "record/values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* The scores that stand for a proved win of unknown length. Estimates are kept below them. */
    SHOWN_AMAZONS_WIN = 1000,
    SHOWN_CHESS_WIN = 10000,

    REMARK_SIZE = 48
};

static amz_status write_evaluation(amz_review *review, const amzi_stage *stage, amz_error *error)
{
    int score = stage->mover == AMZ_WHITE ? stage->shown.score : -stage->shown.score;
    if (stage->shown.is_exact) {
        unsigned moves = (unsigned)(AMZ_SCORE_WIN - abs(score) + 1) / 2;
        double mate = score > 0 || moves == 0 ? INFINITY : -INFINITY; /* `#0` has no sign */
        return amz_record_set_evaluation(review->record, stage->node, mate, moves, error);
    }
    int win = review->is_amazons ? SHOWN_AMAZONS_WIN : SHOWN_CHESS_WIN;
    int most = amzi_is_proved(stage->shown) ? win : win - 1;
    return amz_record_set_evaluation(review->record, stage->node,
                                     amzi_clamp(score, -most, most) / 100.0, 0, error);
}

/* The mark goes on the node that the move leads to. */
static amz_status write_grade(amz_record *record, const amzi_stage *stage, amz_error *error)
{
    amz_node node = stage[1].node;
    uint8_t marks[AMZ_MAX_MARKS];
    size_t count = amz_record_marks(record, node, marks, AMZ_MAX_MARKS);
    char remark[REMARK_SIZE];
    amzi_text text = amzi_text_into(remark, sizeof remark);
    if (count < AMZ_MAX_MARKS && !memchr(marks, stage->grade->judgement, count)) {
        marks[count++] = (uint8_t)stage->grade->judgement;
        amzi_put(&text, stage->grade->symbol);
        amzi_put_char(&text, ' ');
    }
    amzi_put_loss(&text, stage);
    amzi_text_end(&text);
    amz_status status = amz_record_set_marks(record, node, marks, count, error);
    if (status != AMZ_OK)
        return status;
    return amzi_set_command(record, node, AMZI_REVIEW_COMMAND, remark, error);
}

/* A variation that begins with the better move is the record's own, and stays as it is. */
static amz_status write_better_line(amz_record *record, const amzi_stage *stage, amz_error *error)
{
    if (amz_record_find(record, stage->node, stage->better[0]) != AMZ_NODE_NONE)
        return AMZ_OK;
    amz_node end =
        amz_record_add_line(record, stage->node, stage->better, stage->better_length, error);
    if (end == AMZ_NODE_NONE)
        return error->status;
    return amzi_set_command(record, end, AMZI_REVIEW_COMMAND, "better line", error);
}

/* A best move takes a lead of n to the opponent's of 1 - n. */
static bool has_new_lead(const amzi_stage *stage)
{
    return stage->has_lead && (!stage[-1].has_lead || stage->lead != 1 - stage[-1].lead);
}

/* Where the proved winner or lead changes, and at the end. */
static amz_status write_verdict(amz_review *review, size_t turn, amz_error *error)
{
    const amzi_stage *stage = &review->stages[turn];
    amz_result verdict = amzi_verdict_at(stage);
    bool is_news = turn == 0 || verdict != amzi_verdict_at(stage - 1) || has_new_lead(stage);
    if (!review->is_amazons || verdict == AMZ_ONGOING || !(is_news || turn == review->turns))
        return AMZ_OK;
    char remark[REMARK_SIZE];
    amzi_text text = amzi_text_into(remark, sizeof remark);
    amzi_put_verdict(&text, review, turn);
    amzi_text_end(&text);
    return amzi_set_command(review->record, stage->node, AMZI_VERDICT_COMMAND, remark, error);
}

/* For the move from a stage. */
static amz_status write_turn(amz_review *review, const amzi_stage *stage, amz_error *error)
{
    amz_status status = write_evaluation(review, stage + 1, error);
    if (status == AMZ_OK && stage->grade)
        status = write_grade(review->record, stage, error);
    if (status == AMZ_OK && stage->grade)
        status = write_better_line(review->record, stage, error);
    if (status == AMZ_OK && *stage->winning_moves)
        status = amzi_set_command(review->record, stage[1].node, AMZI_WINNING_COMMAND,
                                  stage->winning_moves, error);
    return status;
}

amz_status amzi_write_review(amz_review *review, amz_error *error)
{
    amz_status status = AMZ_OK;
    for (size_t turn = 0; turn <= review->turns && status == AMZ_OK; turn++) {
        status = amzi_erase_review(review->record, review->stages[turn].node, error);
        if (status == AMZ_OK && turn > 0)
            status = write_turn(review, &review->stages[turn - 1], error);
        if (status == AMZ_OK)
            status = write_verdict(review, turn, error);
    }
    return status;
}
