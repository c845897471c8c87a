/* SPDX-License-Identifier: MIT */
#include "engine/review/margins.h"

#include "base/error.h"
#include "base/text.h"

#include <amazons/notation.h>
#include <amazons/solve.h>

enum {
    WINNING_MOVES_SHOWN = 6
};

static amz_status prove_stage_lead(const amzi_assessor *assessor, amzi_stage *stage)
{
    int at_most;
    amz_status status = amz_game_lead(assessor->game, assessor->limits, &stage->lead, &at_most,
                                      NULL, assessor->error);
    stage->has_lead = status == AMZ_OK && stage->lead == at_most;
    return status;
}

static amz_status list_missed_wins(const amzi_assessor *assessor, amzi_stage *stage)
{
    amz_move moves[WINNING_MOVES_SHOWN];
    size_t count;
    amz_status status = amz_game_winning_moves(assessor->game, assessor->limits, moves,
                                               WINNING_MOVES_SHOWN, &count, NULL);
    if (status != AMZ_OK)
        return status == AMZ_ERROR_STOPPED ? AMZ_OK : amzi_fail_memory(assessor->error);
    amzi_text text = amzi_text_into(stage->winning_moves, sizeof stage->winning_moves);
    for (size_t i = 0; i < count && i < WINNING_MOVES_SHOWN; i++) {
        char move[AMZ_MOVE_TEXT_SIZE];
        amz_move_format(assessor->game, moves[i], AMZ_NOTATION_STANDARD, move, sizeof move);
        amzi_put(&text, i > 0 ? " " : "");
        amzi_put(&text, move);
    }
    if (count > WINNING_MOVES_SHOWN) {
        amzi_put(&text, " and ");
        amzi_put_number(&text, count - WINNING_MOVES_SHOWN);
        amzi_put(&text, " more");
    }
    amzi_text_end(&text);
    return AMZ_OK;
}

/* Leads only get harder to prove going back through a game, so the first failure ends the tries. */
amz_status amzi_prove_margins(const amzi_assessor *assessor, amzi_stage *stage)
{
    if (stage->is_over || !amzi_is_proved(stage->best))
        return AMZ_OK;
    amz_status status = AMZ_OK;
    if (stage->move == AMZ_MOVE_NONE || stage[1].is_over || stage[1].has_lead)
        status = prove_stage_lead(assessor, stage);
    bool missed_a_win =
        amzi_is_judged(stage) && amzi_is_won(stage->best) && amzi_is_lost(stage->played);
    return status == AMZ_OK && missed_a_win ? list_missed_wins(assessor, stage) : status;
}
