/* SPDX-License-Identifier: MIT */
#include "amazons/squares.h"

amz_square amzi_square_of_bit[128];

void amzi_squares_init(void)
{
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++)
        if (amzi_is_square(square))
            amzi_square_of_bit[amzi_bit_of_square(square)] = (amz_square)square;
}
