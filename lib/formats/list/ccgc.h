/* SPDX-License-Identifier: MIT */
/* The records of the Chinese Computer Games Championship. */
#ifndef AMZI_FORMATS_LIST_CCGC_H
#define AMZI_FORMATS_LIST_CCGC_H

#include "formats/parser.h"

AMZI_EXTERN const amzi_syntax amzi_ccgc_syntax;

/* `game` stands at the record's start, and has room in its history for any line. */
amz_status amzi_write_ccgc(amzi_buffer *out, const amz_record *record, amz_game *game,
                           amz_error *error);

bool amzi_ccgc_holds_tag(const char *tag);

#endif
