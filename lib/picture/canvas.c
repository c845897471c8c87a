/* SPDX-License-Identifier: MIT */
#include "picture/picture.h"

#include <stdlib.h>
#include <string.h>

amzi_canvas amzi_canvas_for(amzi_text *text, const amzi_position *position,
                            const amz_picture *picture)
{
    const amzi_canvas canvas = {text, picture, (int)amzi_width(position),
                                (int)amzi_height(position)};
    return canvas;
}

bool amzi_is_drawn(const amzi_canvas *canvas, unsigned square)
{
    return (int)amzi_file(square) < canvas->width && (int)amzi_rank(square) < canvas->height;
}

int amzi_left_of(const amzi_canvas *canvas, unsigned square)
{
    int file = (int)amzi_file(square);
    return AMZI_SVG_SQUARE *
           (canvas->picture->bottom == AMZ_WHITE ? file : canvas->width - 1 - file);
}

int amzi_top_of(const amzi_canvas *canvas, unsigned square)
{
    int rank = (int)amzi_rank(square);
    return AMZI_SVG_SQUARE *
           (canvas->picture->bottom == AMZ_WHITE ? canvas->height - 1 - rank : rank);
}

void amzi_put_pattern(amzi_text *text, const char *pattern, const int *numbers)
{
    for (; *pattern; pattern++) {
        if (*pattern == '@')
            /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): there is a number for each. */
            amzi_put_quotient(text, *numbers++, 1, 0);
        else
            amzi_put_char(text, *pattern);
    }
}

void amzi_put_at_square(const amzi_canvas *canvas, const char *pattern, unsigned square, int inset)
{
    const int corner[] = {amzi_left_of(canvas, square) + inset,
                          amzi_top_of(canvas, square) + inset};
    amzi_put_pattern(canvas->text, pattern, corner);
}

void amzi_put_xml_text(amzi_text *text, const char *string)
{
    uint32_t code;
    for (size_t bytes; *string && (bytes = amzi_utf8_read(string, &code)) > 0; string += bytes) {
        const int number = (int)code;
        if (code == 0xFFFE || code == 0xFFFF) /* XML cannot hold these */
            amzi_put_char(text, '?');
        else if (strchr("&<>\"'", *string))
            amzi_put_pattern(text, "&#@;", &number);
        else
            amzi_put_bytes(text, string, bytes);
    }
}

void amzi_put_quotient(amzi_text *text, int64_t dividend, int64_t divisor, int decimals)
{
    if (dividend < 0)
        amzi_put_char(text, '-');
    int64_t rest = llabs(dividend);
    amzi_put_number(text, (uint64_t)(rest / divisor));
    if (decimals > 0)
        amzi_put_char(text, '.');
    for (int i = 0; i < decimals; i++) {
        rest = rest % divisor * 10;
        amzi_put_char(text, '0' + (int)(rest / divisor));
    }
}

void amzi_put_color(amzi_text *text, uint32_t color)
{
    amzi_put_char(text, '#');
    for (int shift = 28; shift >= 8; shift -= 4)
        amzi_put_char(text, "0123456789abcdef"[color >> shift & 15]);
}

void amzi_put_opacity(amzi_text *text, uint32_t color)
{
    uint32_t percent = ((color & 255) * 100 + 127) / 255;
    amzi_put_quotient(text, percent, 100, 2);
}
