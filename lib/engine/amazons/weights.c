/* SPDX-License-Identifier: MIT */
/* `./run train` rewrites these numbers. A row is a stage, from the split board to the open
 * one, and a column is a term. */
#include "engine/amazons/weights.h"

/* clang-format off */
const int16_t amzi_amazons_weights[AMZI_STAGES][AMZI_AMAZONS_TERMS] = {
    {2553, 1028, 508, -167, -190, 7, -9, 5, 7, 1442, -48, 27, -1848, 958, -785, 480},
    {278, 122, 110, 14, 12, -24, -8, 30, -15, 299, -27, 19, 783, -93, 16, -277},
    {131, 58, 114, 93, -2, -15, -63, 15, -19, 572, -58, 3, 449, 2, -20, 26},
    {80, 2, 51, 70, 3, -12, -78, -10, -39, 631, -75, -12, 316, -1, -1, -22},
    {95, 9, 1, 12, 7, -43, -113, -47, -1, 586, -72, -26, 298, -7, 1, 99},
    {31, 485, 3, -26, -95, -708, 96, -53, -19, 5708, 272, -34, 870, 21, -59, 670},
};
/* clang-format on */
