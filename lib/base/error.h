/* SPDX-License-Identifier: MIT */
/* Filling an amz_error. Every function here takes a NULL error. */
#ifndef AMZI_BASE_ERROR_H
#define AMZI_BASE_ERROR_H

#include "base/compiler.h"

#include <amazons/error.h>

/* Fills the error with a message as from printf, and no place. Its old message may be among the
 * arguments. Returns `status`. */
AMZI_PRINTF(4)
amz_status amzi_fail(amz_error *error, amz_status status, amz_reason reason, const char *format,
                     ...);

amz_status amzi_fail_null(amz_error *error, const char *argument);
amz_status amzi_fail_memory(amz_error *error);

/* Gives a filled error the column of `at`. */
void amzi_place_error(amz_error *error, const char *start, const char *at);

/* A user's text made fit for a message: short, valid UTF-8, and free of control characters. */
typedef struct amzi_quotation {
    char text[48];
} amzi_quotation;

/* Quotes up to `end`, or up to the NUL if `end` is NULL. */
amzi_quotation amzi_quote(const char *start, const char *end);

#endif
