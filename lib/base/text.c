/* SPDX-License-Identifier: MIT */
#include "base/text.h"

#include "base/utf8.h"

#include <string.h>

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
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    amzi_put_bytes(text, digits + first, sizeof digits - first);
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
