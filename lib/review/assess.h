/* SPDX-License-Identifier: MIT */
/* A review's searches: what each position is worth, and the move that was played from it. */
#ifndef AMZI_ENGINE_REVIEW_ASSESS_H
#define AMZI_ENGINE_REVIEW_ASSESS_H

#include "engine/review/handle.h"

enum {
    AMZI_SEARCHES_PER_STAGE = 2 /* at most */
};

typedef struct amzi_assessor {
    amz_review *review;
    amz_engine *engine;
    amz_game *game;
    amz_limits *limits; /* of one search */
    amz_error *error;   /* not NULL */
} amzi_assessor;

/* The game must stand at the stage, and the later stages must be done. */
amz_status amzi_assess_stage(const amzi_assessor *assessor, amzi_stage *stage);

#endif
