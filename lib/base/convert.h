/* SPDX-License-Identifier: MIT */
/* Text from one encoding to another, by the system's converter. */
#ifndef AMZI_BASE_CONVERT_H
#define AMZI_BASE_CONVERT_H

#include "base/text.h"

/* Start it zeroed. */
typedef struct amzi_converter {
    bool open;
    void *descriptor;  /* of iconv */
    unsigned to, from; /* the code pages of Windows */
} amzi_converter;

/* Closes what was open before. `from` may be a user's name for an encoding, and is read as its
 * usual superset, such as Latin-1 as CP1252. Returns false if the system lacks either encoding. */
bool amzi_converter_open(amzi_converter *converter, const char *to, const char *from);

/* Adds the converted text up to the first character that is invalid, cut short or missing from the
 * other encoding. Returns the number of bytes that it used. */
size_t amzi_convert(amzi_converter *converter, amzi_buffer *out, const char *bytes, size_t count);

void amzi_converter_close(amzi_converter *converter);

#endif
