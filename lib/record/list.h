/* SPDX-License-Identifier: MIT */
/* Plain lists of moves, which CCGC uses too. */
#ifndef AMZI_RECORD_LIST_H
#define AMZI_RECORD_LIST_H

#include "record/parser.h"

/* A move as six SGF letters in either case, as in `djddgd`, or AMZ_MOVE_NONE. */
amz_move amzi_move_of_letters(const char *letters, unsigned height);

/* Reads moves and prose up to the next CCGC header. */
bool amzi_read_ccgc_moves(amzi_parser *parser);

#endif
