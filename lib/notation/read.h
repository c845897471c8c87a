/* SPDX-License-Identifier: MIT */
/* Reading one move. */
#ifndef AMZI_NOTATION_READ_H
#define AMZI_NOTATION_READ_H

#include "position/position.h"

#include <amazons/error.h>

/* A text being read as a move. */
typedef struct amzi_reading {
    const char *start; /* of the move, past any white space */
    bool whole;        /* nothing else may follow, so spaces may stand anywhere */
    const char *end;   /* gets the end of the move; if malformed, the place at fault */
} amzi_reading;

/* Returns a legal move, or fills the error, but for its column, and returns AMZ_MOVE_NONE. */
amz_move amzi_read_move(const amzi_position *position, amzi_reading *reading, amz_error *error);

/* Reads the SAN of a file at speed, and may look AMZI_SAN_PADDING bytes past the text's NUL. Unless
 * the move is plainly written and legal, it returns AMZ_MOVE_NONE: then ask amzi_read_move(). */
enum {
    AMZI_SAN_PADDING = 8
};
amz_move amzi_read_clean_san(const amzi_chess *board, const char *text, const char **end);

/* For the readers of each game. */
amz_move amzi_read_amazons_move(const amzi_position *position, amzi_reading *reading,
                                amz_error *error);
amz_move amzi_read_chess_move(const amzi_position *position, amzi_reading *reading,
                              amz_error *error);

/* Each reports a failure and returns AMZ_MOVE_NONE. */
amz_move amzi_fail_malformed(amzi_reading *reading, const char *at, const char *cause,
                             amz_error *error);
amz_move amzi_fail_ambiguous(const amzi_position *position, const amzi_reading *reading,
                             const amz_move *moves, size_t count, amz_error *error);
amz_move amzi_fail_illegal(const amzi_position *position, amz_move move, amz_error *error);

#endif
