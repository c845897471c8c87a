/* SPDX-License-Identifier: MIT */
/* A review in words, for its summary, its comments and its graph. */
#ifndef AMZI_ENGINE_REVIEW_SUMMARY_H
#define AMZI_ENGINE_REVIEW_SUMMARY_H

#include "base/text.h"
#include "engine/review/handle.h"

/* "White", or "White (Ada)". A long name is cut short. */
void amzi_put_player(amzi_text *text, const amz_review *review, amz_side side);

/* "Black's move 12" */
void amzi_put_whose_move(amzi_text *text, const amzi_stage *stage);

/* "loses 43%" */
void amzi_put_loss(amzi_text *text, const amzi_stage *stage);

/* "White wins", or after the last turn perhaps "White wins by 3". */
void amzi_put_verdict(amzi_text *text, const amz_review *review, size_t turn);

#endif
