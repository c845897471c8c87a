/* SPDX-License-Identifier: MIT */
#include "notation/notation.h"

size_t amzi_wide_space(const char *at)
{
    uint32_t code;
    size_t length = amzi_utf8_read(at, &code);
    bool space = code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x2028 ||
                 code == 0x2029 || code == 0x202F || code == 0x3000 || code == 0xFEFF;
    return space ? length : 0;
}

const char *amzi_skip_marks(const char *at)
{
    for (const char *after; (after = amzi_after_sign(at, "+#!?")) != NULL;)
        at = after;
    return at;
}

static char plain_sign(uint32_t code)
{
    if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212 || code == 0x2192)
        return '-';
    if (code >= 0x2654 && code <= 0x265F)
        return "KQRBNP"[(code - 0x2654) % 6];
    if (code == 0x1FA4E || code == 0x1FA51) /* the knight-queens */
        return 'A';
    if (code == 0x2020 || code == 0x2021) /* daggers, for check and mate */
        return '+';
    if (code == 0x201C || code == 0x201D)
        return '"';
    if (code == 0xD7)
        return 'x';
    char narrow = (char)(code >= 0xFF01 && code <= 0xFF5E ? code - 0xFF01 + '!' : 0);
    return (char)(amzi_is_alphanumeric(narrow) ? 0 : narrow);
}

const char *amzi_read_wide_sign(const char *at, char *sign)
{
    uint32_t code;
    size_t length = amzi_utf8_read(at, &code);
    *sign = (char)(length ? plain_sign(code) : 0);
    at += length ? length : 1;
    /* Keyboards add a selector that asks for a figurine as text or as an emoji. */
    length = amzi_utf8_read(at, &code);
    return code == 0xFE0E || code == 0xFE0F ? at + length : at;
}

const char *amzi_after_pass(const char *at)
{
    static const char *const spellings[] = {"--", "0000", "Z0", "@@@@", "pass"};
    for (size_t i = 0; i < AMZI_COUNT_OF(spellings); i++) {
        const char *after = amzi_after_word(at, spellings[i]);
        if (after && !amzi_is_alphanumeric(*after) && *after != '-')
            return after;
    }
    return NULL;
}
