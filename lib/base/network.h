/* SPDX-License-Identifier: MIT */
/*
 * The arithmetic of the networks. An input is a row of weights, which is added to the
 * first layer so many times; a unit of a later layer is a weighted sum of the positive units of the
 * one before. All of it is in integers. `./run train` fits the weights.
 */
#ifndef AMZI_BASE_NETWORK_H
#define AMZI_BASE_NETWORK_H

#include "base/lanes.h"

/* For a site with a limit on size, the bundler takes one of these as false. It then drops the
 * weights, or puts in those of the small networks of Amazons. */
#define AMZI_WITH_NETWORKS      true
#define AMZI_WITH_FULL_NETWORKS true

enum {
    AMZI_UNIT_ONE = 1024, /* 1 in a layer; the weight of a unit is for that much */
    AMZI_MOST_INPUTS = 512
};

typedef struct amzi_input {
    uint16_t row;
    int16_t times;
} amzi_input;

/* Appends an input to a list, and returns the list's new end. */
AMZI_INLINE amzi_input *amzi_add_input(amzi_input *end, size_t row, int times)
{
    end->row = (uint16_t)row;
    end->times = (int16_t)times;
    return end + 1;
}

/* `wide` says that the caller's target has 256-bit vectors. Partial sums may wrap round. */
AMZI_INLINE void amzi_add_row(int16_t *units, const int16_t *row, size_t width, int times,
                              bool wide)
{
    AMZI_UNROLL
    for (size_t unit = 0; unit < width; unit += 16)
        amzi_add_multiple_i16x16(units + unit, row + unit, (uint16_t)times, wide);
}

/* Adds rows of a table once each. */
AMZI_INLINE void amzi_add_rows(int16_t *units, const int16_t *table, size_t width,
                               const uint16_t *rows, size_t count, bool wide)
{
    AMZI_UNROLL
    for (size_t i = 0; i < count; i++)
        amzi_add_row(units, table + width * rows[i], width, 1, wide);
}

AMZI_INLINE void amzi_add_inputs(int16_t *units, const int16_t *table, size_t width,
                                 const amzi_input *inputs, const amzi_input *end, bool wide)
{
    for (const amzi_input *input = inputs; input < end; input++)
        amzi_add_row(units, table + width * input->row, width, input->times, wide);
}

/* The training keeps the weights so small that the sum fits, whatever the units hold. */
AMZI_INLINE int amzi_output(const int16_t *units, const int16_t *weights, size_t width)
{
    int32_t sum = 0;
    AMZI_ROLLED
    for (size_t unit = 0; unit < width; unit++) {
        int16_t positive = (int16_t)(units[unit] > 0 ? units[unit] : 0);
        sum += positive * weights[unit];
    }
    return sum / AMZI_UNIT_ONE;
}

#endif
