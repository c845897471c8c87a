/* SPDX-License-Identifier: MIT */
/* tests/bench/tune.py rewrites these numbers. A row is a stage, from the split board to the open
 * one, and a column is a term. */
#include "search/amazons_eval.h"

/* clang-format off */
const int16_t amzi_amazons_weights[AMZI_STAGES][AMZI_AMAZONS_TERMS] = {
    {1955, 573, 695, 479, 335, 223, -90, -7, -20, 344, -143, 64, -2068, 433, 31, 532},
    {616, 259, 165, 30, -10, -25, -158, 2, 30, 498, -104, 64, 147, -3, -33, 181},
    {203, 91, 155, 106, -10, -29, -99, 43, 33, 358, -82, 21, 312, 23, -39, 179},
    {80, 30, 33, 35, 9, -17, -56, 37, 20, 769, -20, -42, 276, -2, 0, 76},
    {-48, -78, 4, 5, -15, 48, 36, 100, 11, 386, -42, 0, 279, -10, 4, 79},
    {14, 0, 6, -70, -26, 12, 15, -7, 73, 99, 16, -39, 200, 19, -6, 0},
};
/* clang-format on */
