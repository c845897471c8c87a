/* SPDX-License-Identifier: MIT */
/* Functions of the maths library, which this library does not link. Each is good to six digits. */
#ifndef AMZI_BASE_MATHS_H
#define AMZI_BASE_MATHS_H

#include "base/compiler.h"

#include <string.h>

#define AMZI_LN_2 0.69314718F

enum {
    AMZI_MANTISSA_BITS = 23, /* of a float */
    AMZI_EXPONENT_BIAS = 127
};

AMZI_INLINE uint32_t amzi_bits_of_float(float number)
{
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

AMZI_INLINE float amzi_float_of_bits(uint32_t bits)
{
    float number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

/* clang-format off */
AMZI_INLINE float amzi_min_float(float a, float b) { return a < b ? a : b; }
AMZI_INLINE float amzi_max_float(float a, float b) { return a > b ? a : b; }
/* clang-format on */

/* For x from -80 to 0. It is the nearest power of 2, times a Taylor series for the rest. */
AMZI_INLINE float amzi_exp(float x)
{
    int32_t exponent = (int32_t)(x * (1 / AMZI_LN_2) - 0.5F);
    float rest = x - (float)exponent * AMZI_LN_2, square = rest * rest;
    float tail = 1.0F / 24 + rest * (1.0F / 120) + square * (1.0F / 720);
    float series = 1 + rest + square * (0.5F + rest * (1.0F / 6) + square * tail);
    uint32_t power = (uint32_t)(exponent + AMZI_EXPONENT_BIAS) << AMZI_MANTISSA_BITS;
    return series * amzi_float_of_bits(power);
}

/* For a normal x above 0. It takes out a power of 2, and sums the series of artanh for the rest. */
AMZI_INLINE float amzi_log(float x)
{
    const uint32_t root_of_half = 0x3F3504F3, mantissa = (1U << AMZI_MANTISSA_BITS) - 1;
    uint32_t bits = amzi_bits_of_float(x) + (amzi_bits_of_float(1) - root_of_half);
    int32_t exponent = (int32_t)(bits >> AMZI_MANTISSA_BITS) - AMZI_EXPONENT_BIAS;
    float rest = amzi_float_of_bits((bits & mantissa) + root_of_half);
    float ratio = (rest - 1) / (rest + 1), square = ratio * ratio;
    float series = 2 + square * (2.0F / 3 + square * (2.0F / 5 + square * (2.0F / 7)));
    return (float)exponent * AMZI_LN_2 + ratio * series;
}

/* For a normal x above 0. It halves the exponent, and takes two steps of Newton's method. */
AMZI_INLINE float amzi_sqrt(float x)
{
    float root = amzi_float_of_bits(amzi_bits_of_float(x) / 2 + amzi_bits_of_float(1) / 2);
    root += x / root;
    return root / 4 + x / root;
}

#endif
