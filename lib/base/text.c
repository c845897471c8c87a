/* SPDX-License-Identifier: MIT */
/* Reading UTF-8, writing into a caller's buffer, and buffers that grow. */
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

size_t amzi_utf8_read(const char *text, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned lead = (unsigned char)*text;
    *code = lead;
    if (lead < 0x80)
        return 1;
    if (lead < 0xC0 || lead > 0xF4)
        return 0;

    size_t length = 2 + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t value = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!amzi_is_utf8_tail(text[i]))
            return 0;
        value = value << 6 | (text[i] & 0x3FU);
    }
    if (value < least[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *code = value;
    return length;
}

uint32_t amzi_column(const char *start, const char *at)
{
    uint32_t column = 1;
    for (; start < at; start++)
        column += !amzi_is_utf8_tail(*start);
    return column;
}

bool amzi_is_utf8(const char *text, size_t length)
{
    size_t at = 0;
    for (size_t step = 1; at < length && step > 0; at += step) {
        uint64_t eight = UINT64_MAX; /* most text is ASCII, which passes eight bytes at a time */
        uint32_t code;
        if (length - at >= sizeof eight)
            memcpy(&eight, text + at, sizeof eight);
        step = eight & 0x8080808080808080 ? amzi_utf8_read(text + at, &code) : sizeof eight;
    }
    return at == length;
}

void amzi_put_bytes(amzi_text *text, const char *bytes, size_t count)
{
    if (text->length < text->size)
        amzi_copy_list(text->data + text->length, text->size - text->length, bytes, count, 1);
    text->length += count;
}

void amzi_put(amzi_text *text, const char *string)
{
    amzi_put_bytes(text, string, strlen(string));
}

void amzi_put_number(amzi_text *text, uint64_t number)
{
    char digits[20];
    amzi_put_bytes(text, digits, (size_t)(amzi_spell_number(digits, number) - digits));
}

size_t amzi_text_end(amzi_text *text)
{
    if (text->length < text->size) {
        text->data[text->length] = '\0';
    } else if (text->size > 0) {
        size_t end = text->size - 1;
        while (end > 0 && amzi_is_utf8_tail(text->data[end]))
            end--;
        text->data[end] = '\0';
    }
    return text->length;
}

size_t amzi_copy_list(void *to, size_t capacity, const void *from, size_t count, size_t item_size)
{
    if (to && count > 0)
        memcpy(to, from, (count < capacity ? count : capacity) * item_size);
    return count;
}

char *amzi_buffer_reserve(amzi_buffer *buffer, size_t count)
{
    if (count >= buffer->capacity - buffer->length) {
        size_t needed = buffer->length + count + 1, capacity = needed + buffer->length / 2;
        char *data = count < SIZE_MAX / 4 && needed < SIZE_MAX / 4
                         ? (char *)realloc(buffer->data, capacity)
                         : NULL;
        if (!data) {
            buffer->failed = true;
            return NULL;
        }
        buffer->data = data;
        buffer->capacity = capacity;
        data[buffer->length] = '\0';
    }
    return buffer->data + buffer->length;
}

void amzi_buffer_cut(amzi_buffer *buffer, size_t length)
{
    buffer->length = length;
    if (buffer->data)
        buffer->data[length] = '\0';
}

void amzi_add_bytes(amzi_buffer *buffer, const char *bytes, size_t count)
{
    char *end = amzi_buffer_reserve(buffer, count);
    if (end) {
        memcpy(end, bytes, count);
        amzi_buffer_cut(buffer, buffer->length + count);
    }
}

void amzi_add(amzi_buffer *buffer, const char *string)
{
    amzi_add_bytes(buffer, string, strlen(string));
}

void amzi_add_char(amzi_buffer *buffer, int c)
{
    char byte = (char)c;
    amzi_add_bytes(buffer, &byte, 1);
}

void amzi_add_number(amzi_buffer *buffer, uint64_t number)
{
    char digits[20];
    amzi_add_bytes(buffer, digits, (size_t)(amzi_spell_number(digits, number) - digits));
}

void amzi_add_code(amzi_buffer *buffer, uint32_t code)
{
    static const uint8_t leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    char bytes[4];
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(leads[length] | code);
    amzi_add_bytes(buffer, bytes, length);
}

void *amzi_grow_table(void *table, size_t *capacity, size_t first_capacity, size_t item_size)
{
    size_t wanted = *capacity ? 2 * *capacity : first_capacity;
    void *grown = wanted < UINT32_MAX / 2 && wanted < SIZE_MAX / item_size
                      ? realloc(table, wanted * item_size)
                      : NULL;
    if (grown)
        *capacity = wanted;
    return grown;
}
