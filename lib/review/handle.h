/* SPDX-License-Identifier: MIT */
/* What stands behind an amz_review. It is made in three steps: assess.c searches, judge.c draws the
 * conclusions, and write.c puts them into the record. */
#ifndef AMZI_ENGINE_REVIEW_HANDLE_H
#define AMZI_ENGINE_REVIEW_HANDLE_H

#include "engine/review/grades.h"
#include "engine/review/worth.h"

#include <amazons/review.h>

enum {
    AMZI_BETTER_PLIES = 8, /* the end of a longer line is seldom right */
    AMZI_WINNING_TEXT_SIZE = 128
};

/* A position of the main line, and the move that was played from it. */
typedef struct amzi_stage {
    amz_node node;
    amz_side mover;
    uint32_t move_number;
    amz_move move; /* AMZ_MOVE_NONE at the end */
    bool is_over;  /* by the rules, so there is nothing to search */

    amzi_worth best, played;
    amz_move better[AMZI_BETTER_PLIES];
    size_t better_length; /* 0 if no move is known to be better */

    bool has_lead; /* in Amazons, once it is proved */
    int lead;
    char winning_moves[AMZI_WINNING_TEXT_SIZE]; /* if the played move threw a win away */

    amzi_worth shown; /* the position's evaluation */
    double chance;    /* White's */
    double loss;
    const amzi_grade *grade; /* NULL for none */
} amzi_stage;

struct amz_review {
    amz_record *record;
    bool is_amazons;
    amzi_stage *stages; /* one more than there are turns */
    size_t turns;
};

AMZI_INLINE bool amzi_is_judged(const amzi_stage *stage)
{
    return !stage->is_over && stage->move != AMZ_MOVE_NONE && stage->move != AMZ_MOVE_PASS;
}

/* The side that is shown as proved to win, if one is. */
AMZI_INLINE amz_result amzi_verdict_at(const amzi_stage *stage)
{
    if (!amzi_is_proved(stage->shown))
        return AMZ_ONGOING;
    return amzi_is_won(stage->shown) == (stage->mover == AMZ_WHITE) ? AMZ_WHITE_WINS
                                                                    : AMZ_BLACK_WINS;
}

#endif
