/* SPDX-License-Identifier: MIT */
/* Refusals and flaws as sentences. Each function fills the error and returns its status. */
#ifndef AMZI_NOTATION_EXPLAIN_H
#define AMZI_NOTATION_EXPLAIN_H

#include "position/position.h"

/* For any value that is not a legal move. */
amz_status amzi_explain_move(const amzi_position *position, amz_move move, amz_error *error);

/* For a pass given where a move is needed. */
amz_status amzi_explain_pass(amz_error *error);

amz_status amzi_explain_pass_in_check(const amzi_position *position, amz_error *error);
amz_status amzi_explain_flaw(amz_rules rules, const amzi_setup *setup, amzi_flaw flaw,
                             amz_error *error);

#endif
