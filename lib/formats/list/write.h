/* SPDX-License-Identifier: MIT */
/* Writing a plain list: the start, the main line and the result. */
#ifndef AMZI_FORMATS_LIST_WRITE_H
#define AMZI_FORMATS_LIST_WRITE_H

#include "record/record.h"

#include <amazons/notation.h>

/* `game` stands at the record's start, and has room in its history for any line. */
void amzi_write_list(amzi_buffer *out, const amz_record *record, amz_game *game,
                     amz_notation notation);

bool amzi_list_holds_tag(const char *tag);

#endif
