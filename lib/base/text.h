/* SPDX-License-Identifier: MIT */
/* Text: UTF-8 and ASCII whatever the locale, writing into a caller's buffer, and buffers that grow.
 */
#ifndef AMZI_BASE_TEXT_H
#define AMZI_BASE_TEXT_H

#include "base/compiler.h"

/* Reads the character that starts a NUL-terminated text. Returns its bytes, or 0 if it is
 * invalid. */
size_t amzi_utf8_read(const char *text, uint32_t *code);

/* Whether so many bytes are whole, valid characters. A NUL must come somewhere after them. */
bool amzi_is_utf8(const char *text, size_t length);

/* The column of `at` in characters, from 1. */
uint32_t amzi_column(const char *start, const char *at);

AMZI_INLINE bool amzi_is_utf8_tail(char byte)
{
    return (byte & 0xC0) == 0x80;
}

AMZI_INLINE bool amzi_is_ascii_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

AMZI_INLINE bool amzi_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

AMZI_INLINE bool amzi_is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

AMZI_INLINE char amzi_lower(char c)
{
    return (char)(amzi_is_upper(c) ? c + ('a' - 'A') : c);
}

AMZI_INLINE bool amzi_is_letter(char c)
{
    return amzi_lower(c) >= 'a' && amzi_lower(c) <= 'z';
}

AMZI_INLINE bool amzi_is_alphanumeric(char c)
{
    return amzi_is_letter(c) || amzi_is_digit(c);
}

/* If `text` starts with `word`, in any case, returns what follows it; else NULL. */
AMZI_INLINE const char *amzi_after_word(const char *text, const char *word)
{
    for (; *word; word++, text++)
        if (amzi_lower(*text) != amzi_lower(*word))
            return NULL;
    return text;
}

/* Whether the whole text is that word, in any case. */
AMZI_INLINE bool amzi_is_word(const char *text, const char *word)
{
    const char *rest = amzi_after_word(text, word);
    return rest && !*rest;
}

/* A function that spells writes where there is known to be room, adds no NUL, and returns the
 * end. */
AMZI_INLINE char *amzi_spell_number(char *out, uint64_t number)
{
    char *end = out + 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10)
        end++;
    for (char *digit = end; digit > out; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

AMZI_INLINE char *amzi_spell(char *out, const char *string)
{
    while (*string)
        *out++ = *string++;
    return out;
}

/* Eight bytes as one word, with the first in the lowest bits. Compilers make one load of it. */
AMZI_INLINE uint64_t amzi_load_word(const void *bytes)
{
    uint64_t word = 0;
    AMZI_UNROLL
    for (unsigned i = 0; i < 8; i++)
        word |= (uint64_t)((const uint8_t *)bytes)[i] << 8 * i;
    return word;
}

/* Writing into a caller's buffer as snprintf does: what does not fit is only counted. */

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

/* A text that grows. Running out of memory is remembered, so a writer need check only at its
 * end. */

typedef struct amzi_buffer {
    char *data; /* ends in a NUL, unless it is NULL */
    size_t length, capacity;
    bool failed;
} amzi_buffer;

#define AMZI_EMPTY_BUFFER                                                                          \
    {                                                                                              \
        NULL, 0, 0, false                                                                          \
    }

/* Makes room for `count` more bytes and a NUL. Returns where they go, or NULL. */
char *amzi_buffer_reserve(amzi_buffer *buffer, size_t count);

/* Sets the length, to no more than there is room for. */
void amzi_buffer_cut(amzi_buffer *buffer, size_t length);

void amzi_add_bytes(amzi_buffer *buffer, const char *bytes, size_t count);
void amzi_add(amzi_buffer *buffer, const char *string);
void amzi_add_char(amzi_buffer *buffer, int c);
void amzi_add_number(amzi_buffer *buffer, uint64_t number);

/* Adds a character as UTF-8. */
void amzi_add_code(amzi_buffer *buffer, uint32_t code);

/* Doubles a table. Returns NULL, and leaves it alone, without memory. */
void *amzi_grow_table(void *table, size_t *capacity, size_t first_capacity, size_t item_size);

AMZI_INLINE const char *amzi_buffer_text(const amzi_buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

#endif
