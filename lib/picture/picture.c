/* SPDX-License-Identifier: MIT */
/* The options of a picture. */
#include "picture/picture.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

amz_picture *amz_picture_new(void)
{
    return (amz_picture *)calloc(1, sizeof(amz_picture));
}

void amz_picture_free(amz_picture *picture)
{
    free(picture);
}

amz_status amz_picture_set_bottom(amz_picture *picture, amz_side side)
{
    if (!picture || (unsigned)side > AMZ_BLACK)
        return AMZ_ERROR_ARGUMENT;
    picture->bottom = side;
    return AMZ_OK;
}

amz_status amz_picture_set_layers(amz_picture *picture, uint32_t layers)
{
    const uint32_t known = AMZ_LAYER_COORDINATES | AMZ_LAYER_LAST_MOVE | AMZ_LAYER_CHECK;
    if (!picture || (layers & ~known))
        return AMZ_ERROR_ARGUMENT;
    picture->hidden = ~layers;
    return AMZ_OK;
}

amz_status amz_picture_set_mark(amz_picture *picture, amz_square square, uint32_t color)
{
    if (!picture || !amzi_is_square(square))
        return AMZ_ERROR_ARGUMENT;
    picture->marks[square] = color;
    return AMZ_OK;
}

amz_status amz_picture_set_size(amz_picture *picture, uint32_t pixels)
{
    if (!picture || pixels > AMZ_MAX_PICTURE_SIZE)
        return AMZ_ERROR_ARGUMENT;
    picture->pixels = pixels;
    return AMZ_OK;
}

/* Red and blue, which the colour-blind can tell apart, with white between them. */
static uint32_t heat_color(double value)
{
    const uint32_t steps = 1000;
    const uint32_t neutral = 0xF7F7F7FF, extreme = value < 0 ? 0xD6402FFF : 0x2B7BC8FF;
    uint32_t weight = (uint32_t)((value < 0 ? -value : value) * steps + 0.5);
    uint32_t color = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t mixed =
            (extreme >> shift & 255) * weight + (neutral >> shift & 255) * (steps - weight);
        color |= mixed / steps << shift;
    }
    return color;
}

amz_status amz_picture_set_heat(amz_picture *picture, amz_square square, double value)
{
    bool in_range = value >= -1 && value <= 1; /* which NaN is not */
    if (!picture || !amzi_is_square(square) || !in_range)
        return AMZ_ERROR_ARGUMENT;
    picture->heat[square] = heat_color(value);
    return AMZ_OK;
}

/* XML has no way to write most control characters, or the last two of the basic plane. */
static bool is_fit_for_label(uint32_t code)
{
    bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    return !control && code != 0xFFFE && code != 0xFFFF;
}

static amz_status check_label(const char *label, amz_error *error)
{
    for (int characters = 1; *label; characters++) {
        uint32_t code;
        size_t bytes = amzi_utf8_read(label, &code);
        if (bytes == 0)
            return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE, "a label must be UTF-8");
        if (!is_fit_for_label(code))
            return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                             "a label cannot hold the character U+%04X", (unsigned)code);
        if (characters > AMZ_MAX_LABEL)
            return amzi_fail(error, AMZ_ERROR_LIMIT, AMZ_REASON_NONE,
                             "a label has at most %d characters", AMZ_MAX_LABEL);
        label += bytes;
    }
    return AMZ_OK;
}

amz_status amz_picture_set_label(amz_picture *picture, amz_square square, const char *text,
                                 amz_error *error)
{
    if (!picture)
        return amzi_fail_null(error, "picture");
    if (!amzi_is_square(square))
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                         "a label's square must be from a1 to j10");
    const char *label = text ? text : "";
    amz_status status = check_label(label, error);
    if (status == AMZ_OK)
        memcpy(picture->labels[square], label, strlen(label) + 1);
    return status;
}

amz_status amz_picture_add_arrow(amz_picture *picture, amz_square from, amz_square to,
                                 amz_square shot, uint32_t color)
{
    bool good_shot = shot == AMZ_SQUARE_NONE || (amzi_is_square(shot) && shot != to);
    if (!picture || !amzi_is_square(from) || !amzi_is_square(to) || !good_shot)
        return AMZ_ERROR_ARGUMENT;
    if (picture->pointer_count == AMZ_MAX_PICTURE_ARROWS)
        return AMZ_ERROR_LIMIT;
    const amzi_pointer pointer = {from, to, shot, color};
    picture->pointers[picture->pointer_count++] = pointer;
    return AMZ_OK;
}

amz_status amz_picture_clear(amz_picture *picture)
{
    if (!picture)
        return AMZ_ERROR_ARGUMENT;
    memset(picture->marks, 0, sizeof picture->marks);
    memset(picture->heat, 0, sizeof picture->heat);
    memset(picture->labels, 0, sizeof picture->labels);
    picture->pointer_count = 0;
    return AMZ_OK;
}
