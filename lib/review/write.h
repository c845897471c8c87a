/* SPDX-License-Identifier: MIT */
/* Putting a review's conclusions into its record. */
#ifndef AMZI_ENGINE_REVIEW_WRITE_H
#define AMZI_ENGINE_REVIEW_WRITE_H

#include "engine/review/handle.h"

/* `error` is not NULL. */
amz_status amzi_write_review(amz_review *review, amz_error *error);

#endif
