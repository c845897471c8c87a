/* SPDX-License-Identifier: MIT */
#include "formats/spelling.h"

#include "base/text.h"

#include <string.h>

/* Returns 0 unless the text starts with a number of up to `digits` digits, up to `most`. */
static unsigned take_date_part(const char **at, size_t digits, unsigned most)
{
    size_t length = strspn(*at, "0123456789");
    unsigned value = 0;
    for (size_t i = 0; i < length && i < digits; i++)
        value = 10 * value + (unsigned)((*at)[i] - '0');
    *at += length + strspn(*at + length, "?");
    return length <= digits && value <= most ? value : 0;
}

static bool take_date_separator(const char **at)
{
    const char *sign = *at + strspn(*at, " ");
    if (!*sign || !strchr(".-/", *sign))
        return false;
    *at = sign + 1 + strspn(sign + 1, " ");
    return true;
}

amzi_date amzi_read_date(const char *text)
{
    amzi_date date = {0, 0, 0};
    if (strspn(text, "0123456789?") != 4)
        return date;
    date.year = strspn(text, "0123456789") == 4 ? take_date_part(&text, 4, 9999) : 0;
    if (date.year && take_date_separator(&text))
        date.month = take_date_part(&text, 2, 12);
    if (date.year && take_date_separator(&text))
        date.day = take_date_part(&text, 2, 31);
    return date;
}

/* Writes over the question marks, unless the part is not known. */
static void write_date_part(char *text, size_t digits, unsigned value)
{
    for (unsigned rest = value; value > 0 && digits > 0; rest /= 10)
        text[--digits] = (char)('0' + rest % 10);
}

amzi_date_text amzi_pgn_date(amzi_date date)
{
    amzi_date_text pgn = {"????.??.??"};
    write_date_part(pgn.text, 4, date.year);
    write_date_part(pgn.text + 5, 2, date.month);
    write_date_part(pgn.text + 8, 2, date.day);
    return pgn;
}

amzi_date_text amzi_iso_date(amzi_date date)
{
    amzi_date_text iso = amzi_pgn_date(date);
    size_t known = strcspn(iso.text, "?");
    iso.text[4] = iso.text[7] = '-';
    if (iso.text[known])
        iso.text[known > 0 ? known - 1 : 0] = '\0';
    return iso;
}

void amzi_iso_date_to_pgn(amzi_buffer *text)
{
    amzi_date date = amzi_read_date(amzi_buffer_text(text));
    if (date.year && strcmp(amzi_buffer_text(text), amzi_iso_date(date).text) == 0) {
        amzi_buffer_cut(text, 0);
        amzi_add(text, amzi_pgn_date(date).text);
    }
}

void amzi_add_escape(amzi_buffer *out, uint32_t code)
{
    amzi_add(out, "&#");
    amzi_add_number(out, code);
    amzi_add_char(out, ';');
}

const char *amzi_after_escape(const char *text, bool any_code, uint32_t *code)
{
    if (text[0] != '&' || text[1] != '#')
        return NULL;
    uint32_t value = 0;
    for (text += 2; amzi_is_digit(*text) && value <= 0x10FFFF; text++)
        value = 10 * value + (uint32_t)(*text - '0');
    bool known = any_code ? value <= 0x10FFFF && value >> 11 != 0xD800 >> 11
                          : value < 0x80 && strchr("\n%&[{}", (int)value);
    if (code)
        *code = value == '\r' ? '\n' : value;
    return value > 0 && known && *text == ';' ? text + 1 : NULL;
}

void amzi_add_unescaped(amzi_buffer *out, const char *at, const char *end, const char *slashed,
                        bool any_code)
{
    while (at < end) {
        const char *plain = at;
        while (at < end && *at != '\\' && *at != '&')
            at++;
        amzi_add_bytes(out, plain, (size_t)(at - plain));
        uint32_t code;
        const char *after = at < end ? amzi_after_escape(at, any_code, &code) : NULL;
        if (after) {
            amzi_add_code(out, code);
            at = after;
        } else if (at < end) {
            at += *at == '\\' && at + 1 < end && strchr(slashed, at[1]);
            amzi_add_char(out, *at++);
        }
    }
}
