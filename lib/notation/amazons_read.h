/* SPDX-License-Identifier: MIT */
/* Reading an Amazons move, as amzi_read_move() describes. */
#ifndef AMZI_NOTATION_AMAZONS_READ_H
#define AMZI_NOTATION_AMAZONS_READ_H

#include "notation/reading.h"

amz_move amzi_read_amazons_move(const amzi_position *position, amzi_reading *reading,
                                amz_error *error);

/* Returns the end of a well-formed move, legal or not; else NULL. */
const char *amzi_after_amazons_move(const char *at);

#endif
