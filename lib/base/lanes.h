/* SPDX-License-Identifier: MIT */
/* One operation on a row of entries. Left to themselves, compilers vectorize this only at times. */
#ifndef AMZI_BASE_LANES_H
#define AMZI_BASE_LANES_H

#include "base/compiler.h"

#include <string.h>

#ifdef __GNUC__
typedef uint8_t amzi_u8x16 __attribute__((vector_size(16)));
typedef uint16_t amzi_u16x8 __attribute__((vector_size(16)));
typedef uint32_t amzi_u32x4 __attribute__((vector_size(16)));

/* to = from + value, on `count` entries of an unsigned type. */
#define AMZI_ADD_TO_LANES(type, count, to, from, value)                                            \
    do {                                                                                           \
        type lanes __attribute__((vector_size(sizeof(type) * (count))));                           \
        memcpy(&lanes, from, sizeof lanes);                                                        \
        lanes += (value);                                                                          \
        memcpy(to, &lanes, sizeof lanes);                                                          \
    } while (0)

/* sums += terms * factor, on `count` entries of 16 bits. */
#define AMZI_ADD_MULTIPLE(count, sums, terms, factor)                                              \
    do {                                                                                           \
        uint16_t __attribute__((vector_size(2 * (count)))) sum, term;                              \
        memcpy(&sum, sums, sizeof sum);                                                            \
        memcpy(&term, terms, sizeof term);                                                         \
        sum += term * (factor);                                                                    \
        memcpy(sums, &sum, sizeof sum);                                                            \
    } while (0)
#else
#define AMZI_ADD_TO_LANES(type, count, to, from, value)                                            \
    for (int i = 0; i < (count); i++) {                                                            \
        (to)[i] = (type)((from)[i] + (value));                                                     \
    }
#define AMZI_ADD_MULTIPLE(count, sums, terms, factor)                                              \
    for (int i = 0; i < (count); i++) {                                                            \
        (sums)[i] = (int16_t)(uint16_t)((unsigned)(sums)[i] + (unsigned)(terms)[i] * (factor));    \
    }
#endif

AMZI_INLINE void amzi_add_u8x16(uint8_t *to, const uint8_t *from, uint8_t value)
{
    AMZI_ADD_TO_LANES(uint8_t, 16, to, from, value);
}

/* Writes 1 for each entry that has the value, and 0 for each other. */
AMZI_INLINE void amzi_mark_equal_u8x16(uint8_t *to, const uint8_t *from, uint8_t value)
{
#ifdef __GNUC__
    amzi_u8x16 lanes;
    memcpy(&lanes, from, sizeof lanes);
    lanes = (amzi_u8x16)(lanes == value) & 1;
    memcpy(to, &lanes, sizeof lanes);
#else
    for (int i = 0; i < 16; i++)
        to[i] = from[i] == value;
#endif
}

/* Unlike memset(), this is never a call. */
AMZI_INLINE void amzi_fill_u8x48(uint8_t *to, uint8_t value)
{
    const uint8_t zeros[16] = {0};
    AMZI_UNROLL
    for (size_t at = 0; at < 48; at += 16)
        amzi_add_u8x16(to + at, zeros, value);
}

AMZI_INLINE void amzi_add_u16x8(uint16_t *to, const uint16_t *from, uint16_t value)
{
    AMZI_ADD_TO_LANES(uint16_t, 8, to, from, value);
}

/* `wide` says that the caller's target has 256-bit vectors. */
AMZI_INLINE void amzi_add_u32x8(uint32_t *to, const uint32_t *from, uint32_t value, bool wide)
{
    if (wide) {
        AMZI_ADD_TO_LANES(uint32_t, 8, to, from, value);
    } else {
        AMZI_ADD_TO_LANES(uint32_t, 4, to, from, value);
        AMZI_ADD_TO_LANES(uint32_t, 4, to + 4, from + 4, value);
    }
}

/* Modulo 65,536. */
AMZI_INLINE void amzi_add_multiple_i16x16(int16_t *sums, const int16_t *terms, uint16_t factor,
                                          bool wide)
{
    if (wide) {
        AMZI_ADD_MULTIPLE(16, sums, terms, factor);
    } else {
        AMZI_ADD_MULTIPLE(8, sums, terms, factor);
        AMZI_ADD_MULTIPLE(8, sums + 8, terms + 8, factor);
    }
}

#endif
