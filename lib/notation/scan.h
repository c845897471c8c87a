/* SPDX-License-Identifier: MIT */
/* The small pieces that typed text is made of. Each function returns what follows its piece. */
#ifndef AMZI_NOTATION_SCAN_H
#define AMZI_NOTATION_SCAN_H

#include "base/utf8.h"

/* The bytes of one white-space character, those that word processors add included, or 0. */
size_t amzi_wide_space(const char *at);

AMZI_INLINE size_t amzi_space(const char *at)
{
    if (amzi_is_ascii_space(*at))
        return 1;
    return AMZI_RARELY(*at & 0x80) ? amzi_wide_space(at) : 0;
}

AMZI_INLINE const char *amzi_skip_spaces(const char *at)
{
    for (size_t length; (length = amzi_space(at)) != 0;)
        at += length;
    return at;
}

/* Up to white space or the end. */
const char *amzi_skip_word(const char *at);

/* Check marks and annotations, such as `+` and `!?`. */
const char *amzi_skip_marks(const char *at);

/* Reads one sign as its ASCII form: any dash as `-`, a times sign as `x`, full-width punctuation as
 * the plain kind, a figurine as its piece's capital. Other characters beyond ASCII give 0. */
const char *amzi_read_wide_sign(const char *at, char *sign);

AMZI_INLINE const char *amzi_read_sign(const char *at, char *sign)
{
    *sign = *at;
    return AMZI_RARELY(*at & 0x80) ? amzi_read_wide_sign(at, sign) : at + 1;
}

/* These return NULL if their piece is not there. */
AMZI_INLINE const char *amzi_after_sign(const char *at, const char *signs)
{
    char sign;
    const char *after = amzi_read_sign(at, &sign);
    for (; *signs; signs++)
        if (sign == *signs)
            return after;
    return NULL;
}

/* A pass in any of its spellings, such as `--` and `0000`. */
const char *amzi_after_pass(const char *at);

#endif
