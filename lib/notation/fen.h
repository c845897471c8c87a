/* SPDX-License-Identifier: MIT */
/* FEN, for both games. */
#ifndef AMZI_NOTATION_FEN_H
#define AMZI_NOTATION_FEN_H

#include "base/text.h"
#include "base/types.h"

/* The largest move counter. A writer stops there, so that what it writes can be read. */
#define AMZI_MAX_COUNTER 999999999U

/* Where in the text each square was given, for the column of a flaw. */
typedef struct amzi_fen_places {
    const char *squares[AMZI_SQUARE_RANGE];
} amzi_fen_places;

/* Which game's pieces the board holds. */
amz_rules amzi_fen_rules(const char *fen);

/* Checks the form, and leaves the rules to amzi_position_set(). */
amz_status amzi_read_fen(const char *fen, amz_rules rules, amzi_setup *setup,
                         amzi_fen_places *places, amz_error *error);

void amzi_write_fen(amzi_text *text, amz_rules rules, const amzi_setup *setup);

#endif
