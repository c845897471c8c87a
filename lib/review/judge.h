/* SPDX-License-Identifier: MIT */
/* A review's conclusions from its searches: evaluations, chances, losses and grades. */
#ifndef AMZI_ENGINE_REVIEW_JUDGE_H
#define AMZI_ENGINE_REVIEW_JUDGE_H

#include "engine/review/handle.h"

/* The game must stand at the end of the main line. It is taken back to the start. */
void amzi_judge_stages(amz_review *review, amz_game *game);

#endif
