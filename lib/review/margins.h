/* SPDX-License-Identifier: MIT */
/* What a review asks the solver once a position's winner is proved. */
#ifndef AMZI_ENGINE_REVIEW_MARGINS_H
#define AMZI_ENGINE_REVIEW_MARGINS_H

#include "engine/review/assess.h"

/* Adds the lead to an assessed stage of Amazons, and the winning moves if one was missed. */
amz_status amzi_prove_margins(const amzi_assessor *assessor, amzi_stage *stage);

#endif
