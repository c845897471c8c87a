/* SPDX-License-Identifier: MIT */
/* Characters that a format cannot hold in a text are written by their number, as in `&#125;`. */
#ifndef AMZI_RECORD_ESCAPE_H
#define AMZI_RECORD_ESCAPE_H

#include "base/buffer.h"

void amzi_add_escape(amzi_buffer *out, uint32_t code);

/* Whether the text starts with what amzi_after_escape() would take for an escape. */
bool amzi_at_escape(const char *text, bool any_code);

/* Returns what follows an escape, or NULL. Unless `any_code`, only ASCII punctuation and line ends
 * count, which leaves alone the accented letters that web pages have left in PGN files. */
const char *amzi_after_escape(const char *text, bool any_code, uint32_t *code);

#endif
