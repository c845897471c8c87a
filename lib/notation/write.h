/* SPDX-License-Identifier: MIT */
/* Writing one move. */
#ifndef AMZI_NOTATION_WRITE_H
#define AMZI_NOTATION_WRITE_H

#include "base/text.h"
#include "position/position.h"

#include <amazons/notation.h>

/* The move must be legal, or a pass. */
void amzi_write_move(amzi_text *text, const amzi_position *position, amz_move move,
                     amz_notation notation);

/* For the writers of each game. */
void amzi_write_amazons_move(amzi_text *text, const amzi_amazons *board, amz_move move,
                             amz_notation notation);
void amzi_write_chess_move(amzi_text *text, const amzi_chess *board, amz_move move,
                           amz_notation notation);

/* SAN without a check mark, and without the origin but for a pawn's step, which would read as a
 * square. It needs only a piece on the origin, so it can name an illegal move too. */
void amzi_write_short_san(amzi_text *text, const amzi_chess *board, amz_move move);

/* Where the other pieces stand that could make a move. */
typedef struct amzi_rivals {
    bool any, on_file, on_rank;
} amzi_rivals;

void amzi_note_rival(amzi_rivals *rivals, unsigned from, unsigned rival);

/* Writes as much of the origin as SAN needs: the file if that is enough, else the rank, else
 * both. */
void amzi_write_origin(amzi_text *text, unsigned from, amzi_rivals rivals);

#endif
