/* SPDX-License-Identifier: MIT */
/* What a position or a move is worth to the side to move, and passing that along a game. */
#ifndef AMZI_ENGINE_REVIEW_WORTH_H
#define AMZI_ENGINE_REVIEW_WORTH_H

#include "base/compiler.h"

#include <amazons/engine.h>

typedef struct amzi_worth {
    int score;     /* as the engine's */
    bool is_exact; /* it is proved, and the score tells the plies to the end */
} amzi_worth;

AMZI_INLINE bool amzi_is_won(amzi_worth worth)
{
    return worth.score > AMZ_SCORE_DECIDED;
}

AMZI_INLINE bool amzi_is_lost(amzi_worth worth)
{
    return worth.score < -AMZ_SCORE_DECIDED;
}

AMZI_INLINE bool amzi_is_proved(amzi_worth worth)
{
    return amzi_is_won(worth) || amzi_is_lost(worth);
}

/* A win or a loss of unknown length. */
AMZI_INLINE amzi_worth amzi_proved_worth(bool wins)
{
    amzi_worth worth = {wins ? AMZ_SCORE_DECIDED + 1 : -AMZ_SCORE_DECIDED - 1, false};
    return worth;
}

/* The worth to the other side, when the end is so many plies further away. */
AMZI_INLINE amzi_worth amzi_opposite_worth(amzi_worth worth, int plies)
{
    worth.score = -worth.score;
    if (worth.is_exact)
        worth.score += worth.score > 0 ? -plies : plies;
    return worth;
}

#endif
