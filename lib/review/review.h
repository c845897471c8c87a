/* SPDX-License-Identifier: MIT */
/*
 * What stands behind an amz_review. Each position has one chance, and a move's loss is the fall
 * from one to the next, so the marks and the graph cannot disagree.
 */
#ifndef AMZI_REVIEW_REVIEW_H
#define AMZI_REVIEW_REVIEW_H

#include "base/error.h"
#include "base/text.h"

#include <amazons/review.h>

enum {
    AMZI_GRADE_COUNT = 3,
    AMZI_BETTER_PLIES = 8, /* the end of a longer line is seldom right */
    AMZI_WINNING_TEXT_SIZE = 128
};

/* One of the three judgements: what earns it, and how it is shown. */
typedef struct amzi_grade {
    amz_judgement judgement;
    double least_loss;
    const char *symbol, *name, *plural, *color;
} amzi_grade;

/* The mildest first. */
AMZI_EXTERN const amzi_grade amzi_grades[AMZI_GRADE_COUNT];

/* A position of the main line, and the move that was played from it. */
typedef struct amzi_reviewed_position {
    amz_node node;
    amz_side mover;
    uint32_t move_number;
    amz_move move; /* AMZ_MOVE_NONE at the end */
    bool is_over;  /* by the rules, so there is nothing to search */

    /* These are for the mover. */
    double chance;          /* 0 or 1 only by proof */
    double searched_chance; /* by this position's own search, without hindsight */
    int score;              /* the same as `chance`, in the engine's terms */
    bool has_length;        /* the score is proved, and tells the plies to the end */
    bool has_lead;          /* in Amazons, once it is proved */
    int lead;

    double loss;
    const amzi_grade *grade; /* NULL for none */
    amz_move better[AMZI_BETTER_PLIES];
    size_t better_length;
    char winning_moves[AMZI_WINNING_TEXT_SIZE]; /* if the played move threw a win away */
} amzi_reviewed_position;

struct amz_review {
    amz_record *record;
    bool is_amazons;
    amzi_reviewed_position *positions; /* one more than there are turns */
    size_t turns;
};

AMZI_INLINE bool amzi_is_judged(const amzi_reviewed_position *position)
{
    return !position->is_over && position->move != AMZ_MOVE_NONE && position->move != AMZ_MOVE_PASS;
}

AMZI_INLINE double amzi_chance_of_white(const amzi_reviewed_position *position)
{
    return position->mover == AMZ_WHITE ? position->chance : 1 - position->chance;
}

/* The side that is proved to win, if one is. */
AMZI_INLINE amz_result amzi_verdict_at(const amzi_reviewed_position *position)
{
    double chance = amzi_chance_of_white(position);
    return chance == 1 ? AMZ_WHITE_WINS : chance == 0 ? AMZ_BLACK_WINS : AMZ_ONGOING;
}

/* Searches the positions, from the last to the first. The game must stand at the last. Here and
 * below, `error` is not NULL. */
amz_status amzi_assess_review(amz_review *review, amz_engine *engine, amz_game *game,
                              const amz_limits *limits, amz_review_callback progress, void *context,
                              amz_error *error);

/* Puts the conclusions into the record, in the place of an earlier review's. */
amz_status amzi_annotate_review(amz_review *review, amz_error *error);

/* Rounded down, to agree with the grade. */
AMZI_INLINE int amzi_percent_lost(const amzi_reviewed_position *position)
{
    return (int)(100 * position->loss);
}

/* "White wins", or perhaps "White wins by 3". */
amzi_quotation amzi_verdict_text(const amzi_reviewed_position *position);

#endif
