/* SPDX-License-Identifier: MIT */
/*
 * Taking out what an earlier review wrote, which is known by the commands in its comments:
 *
 *     [%review ?? loses 43%]       on a judged move; with no symbol if the mark is not the review's
 *     [%review better line]        at the end of a variation
 *     [%verdict White wins by 3]
 *     [%winning a1-b1/a1]          on a move that threw a win away
 */
#ifndef AMZI_ENGINE_REVIEW_ERASE_H
#define AMZI_ENGINE_REVIEW_ERASE_H

#include <amazons/record.h>

#define AMZI_REVIEW_COMMAND  "review"
#define AMZI_VERDICT_COMMAND "verdict"
#define AMZI_WINNING_COMMAND "winning"

/* For a node of the main line, and the variations that could be played instead of it. */
amz_status amzi_erase_review(amz_record *record, amz_node node, amz_error *error);

#endif
