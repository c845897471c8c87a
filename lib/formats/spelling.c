/* SPDX-License-Identifier: MIT */
/* How formats spell dates, and characters that they cannot hold. */
#include "formats/syntax.h"

/* Passes a number, and writes it over so many question marks if it is from 1 to `most`. */
static bool take_date_part(const char **at, char *marks, size_t digits, unsigned most)
{
    size_t length = strspn(*at, "0123456789");
    unsigned value = 0;
    for (size_t i = 0; i < length && i < digits; i++)
        value = 10 * value + (unsigned)((*at)[i] - '0');
    *at += length + strspn(*at + length, "?");
    bool known = length <= digits && value > 0 && value <= most;
    for (; known && digits > 0; value /= 10)
        marks[--digits] = (char)('0' + value % 10);
    return known;
}

static bool take_date_separator(const char **at)
{
    const char *sign = *at + strspn(*at, " ");
    if (!*sign || !strchr(".-/", *sign))
        return false;
    *at = sign + 1 + strspn(sign + 1, " ");
    return true;
}

amzi_date amzi_pgn_date(const char *text)
{
    amzi_date pgn = {"????.??.??"};
    bool has_year = strspn(text, "0123456789") == 4 && text[4] != '?' &&
                    take_date_part(&text, pgn.text, 4, 9999);
    if (has_year && take_date_separator(&text))
        take_date_part(&text, pgn.text + 5, 2, 12);
    if (has_year && take_date_separator(&text))
        take_date_part(&text, pgn.text + 8, 2, 31);
    return pgn;
}

amzi_date amzi_iso_date(const char *text)
{
    amzi_date iso = amzi_pgn_date(text);
    size_t known = strcspn(iso.text, "?");
    iso.text[4] = iso.text[7] = '-';
    if (iso.text[known])
        iso.text[known > 0 ? known - 1 : 0] = '\0';
    return iso;
}

void amzi_iso_date_to_pgn(amzi_buffer *text)
{
    if (text->length > 0 && strcmp(text->data, amzi_iso_date(text->data).text) == 0) {
        amzi_date pgn = amzi_pgn_date(text->data);
        amzi_buffer_cut(text, 0);
        amzi_add(text, pgn.text);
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
