/* SPDX-License-Identifier: MIT */
/* What stands behind an amz_picture. All zeros are the usual options. */
#ifndef AMZI_PICTURE_OPTIONS_H
#define AMZI_PICTURE_OPTIONS_H

#include "base/types.h"

#include <amazons/picture.h>

/* What the interface calls an arrow. In this folder that word is kept for what an amazon shoots. */
typedef struct amzi_pointer {
    amz_square from, to, shot;
    uint32_t color;
} amzi_pointer;

struct amz_picture {
    unsigned bottom;
    uint32_t hidden; /* amz_layer bits */
    uint32_t pixels; /* of the longer side, or 0 */
    uint32_t marks[AMZI_SQUARE_RANGE];
    uint32_t heat[AMZI_SQUARE_RANGE];                      /* as a colour, or 0 */
    char labels[AMZI_SQUARE_RANGE][4 * AMZ_MAX_LABEL + 1]; /* UTF-8 */
    size_t pointer_count;
    amzi_pointer pointers[AMZ_MAX_PICTURE_ARROWS];
};

#endif
