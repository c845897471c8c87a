/* SPDX-License-Identifier: MIT */
/* A record's tags. The result and the start are told by tags too, as in PGN. */
#ifndef AMZI_RECORD_TAGS_H
#define AMZI_RECORD_TAGS_H

#include "record/record.h"

#include <string.h>

AMZI_INLINE const char *amzi_tag_value(const char *tag)
{
    return tag + strlen(tag) + 1;
}

/* Returns the end of the tag name that starts a text, which is the text itself if there is none. */
const char *amzi_skip_tag_name(const char *text);

/* Sets any tag, or removes it for a NULL value. The name and the value must be valid. */
amz_status amzi_put_tag(amz_record *record, const char *name, const char *value, amz_error *error);

/* These add what PGN needs to tell the start, where it is missing: Variant; SetUp and FEN. */
amz_status amzi_tag_variant(amz_record *record, amz_error *error);
amz_status amzi_tag_position(amz_record *record, const amz_game *start, amz_error *error);

#endif
