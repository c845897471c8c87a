/* SPDX-License-Identifier: MIT */
/* Writing into a caller's buffer as snprintf does: what does not fit is only counted. */
#ifndef AMZI_BASE_TEXT_H
#define AMZI_BASE_TEXT_H

#include "base/compiler.h"

typedef struct amzi_text {
    char *data;
    size_t size;
    size_t length; /* of the full text, which may be more than fits */
} amzi_text;

AMZI_INLINE amzi_text amzi_text_into(char *data, size_t size)
{
    amzi_text text;
    text.data = data;
    text.size = data ? size : 0;
    text.length = 0;
    return text;
}

AMZI_INLINE void amzi_put_char(amzi_text *text, int c)
{
    if (text->length < text->size)
        text->data[text->length] = (char)c;
    text->length++;
}

void amzi_put_bytes(amzi_text *text, const char *bytes, size_t count);
void amzi_put(amzi_text *text, const char *string);
void amzi_put_number(amzi_text *text, uint64_t number);

/* Ends the text with a NUL, never inside a character. Returns the full length. */
size_t amzi_text_end(amzi_text *text);

/* Copies what fits of a list into a caller's buffer, which may be NULL. Returns `count`. */
size_t amzi_copy_list(void *to, size_t capacity, const void *from, size_t count, size_t item_size);

#endif
