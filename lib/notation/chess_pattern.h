/* SPDX-License-Identifier: MIT */
/* What the text of a chess move says, before anyone looks at the board. */
#ifndef AMZI_NOTATION_CHESS_PATTERN_H
#define AMZI_NOTATION_CHESS_PATTERN_H

#include "base/types.h"

typedef struct amzi_pattern {
    const char *end;    /* of the move and its marks, or the place at fault */
    const char *fault;  /* why the text is no move, or NULL */
    unsigned kind;      /* 0 if no piece is named */
    int file, rank;     /* of the origin, or -1 where not given */
    unsigned to;        /* a spot */
    unsigned promotion; /* a kind, or 0 */
    int castling;       /* the King's step, +2 or -2, if written as O-O or O-O-O */
    bool capture;       /* an `x` was written */
    bool capitals;      /* the destination's file is a capital, so case tells nothing */
} amzi_pattern;

/* A first letter A or B, in either case, is taken for a piece or for a file as the caller says. */
bool amzi_scan_pattern(const char *text, bool whole, bool letter_is_piece, amzi_pattern *pattern);

#endif
