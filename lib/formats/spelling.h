/* SPDX-License-Identifier: MIT */
/* How formats spell dates, and characters that they cannot hold. */
#ifndef AMZI_FORMATS_SPELLING_H
#define AMZI_FORMATS_SPELLING_H

#include "base/text.h"

/* It is `2026.01.??` in PGN and `2026-01` in SGF. A part that is not known is 0. */
typedef struct amzi_date {
    unsigned year, month, day;
} amzi_date;

/* Reads a date that begins with its year, in any common punctuation, from the start of a text. */
amzi_date amzi_read_date(const char *text);

typedef struct amzi_date_text {
    char text[sizeof "2026.01.02"];
} amzi_date_text;

amzi_date_text amzi_pgn_date(amzi_date date);

/* It ends before the first part that is not known. */
amzi_date_text amzi_iso_date(amzi_date date);

/* Rewrites a text if it is one ISO date and no more. */
void amzi_iso_date_to_pgn(amzi_buffer *text);

/* Adds a character by its number, as in `&#125;`. */
void amzi_add_escape(amzi_buffer *out, uint32_t code);

/* Reads such an escape, or returns NULL. Unless `any_code`, only those that the PGN writer uses
 * count, which leaves alone the accented letters that web pages have left in PGN files. */
const char *amzi_after_escape(const char *text, bool any_code, uint32_t *code);

/* Adds a text without its escapes, and without a backslash before any character of `slashed`. */
void amzi_add_unescaped(amzi_buffer *out, const char *at, const char *end, const char *slashed,
                        bool any_code);

#endif
