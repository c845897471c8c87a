/* SPDX-License-Identifier: MIT */
/* Amazons boards as rows of `.`, `x`, `o` and `#`: CGSuite joins them by `|`, OpenSpiel by
 * lines. */
#ifndef AMZI_NOTATION_GRID_H
#define AMZI_NOTATION_GRID_H

#include "base/text.h"
#include "base/types.h"

/* Whether a text starts as such a board, and so not as a FEN. */
bool amzi_is_grid(const char *text);

amz_status amzi_read_grid(const char *text, amzi_setup *setup, amz_error *error);

/* `letters` are those of an empty square, White, Black and an arrow. */
void amzi_write_grid(amzi_text *text, const amzi_setup *setup, const char *letters, char separator);

#endif
