/* SPDX-License-Identifier: MIT */
#include "picture/picture.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

amzi_canvas amzi_canvas_for(amzi_text *text, const amzi_position *position,
                            const amz_picture *picture)
{
    static const amz_picture usual = {AMZ_WHITE, 0, 0, {0}, {0}, {{0}}, 0, {{0, 0, 0, 0}}};
    const amzi_canvas canvas = {text, picture ? picture : &usual, (int)amzi_width(position),
                                (int)amzi_height(position)};
    return canvas;
}

bool amzi_is_drawn(const amzi_canvas *canvas, unsigned square)
{
    return (int)amzi_file(square) < canvas->width && (int)amzi_rank(square) < canvas->height;
}

amzi_point amzi_corner_of(const amzi_canvas *canvas, unsigned square)
{
    int file = (int)amzi_file(square), rank = (int)amzi_rank(square);
    bool upright = canvas->picture->bottom == AMZ_WHITE;
    const amzi_point corner = {AMZI_SVG_SQUARE * (upright ? file : canvas->width - 1 - file),
                               AMZI_SVG_SQUARE * (upright ? canvas->height - 1 - rank : rank)};
    return corner;
}

amzi_point amzi_middle_of(const amzi_canvas *canvas, unsigned square)
{
    amzi_point corner = amzi_corner_of(canvas, square);
    const amzi_point middle = {corner.x + AMZI_SVG_SQUARE / 2, corner.y + AMZI_SVG_SQUARE / 2};
    return middle;
}

void amzi_put_format(amzi_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    for (const char *sign; (sign = strchr(format, '%')) != NULL; format = sign + 2) {
        amzi_put_bytes(text, format, (size_t)(sign - format));
        if (sign[1] == 's')
            amzi_put(text, va_arg(arguments, const char *));
        else if (sign[1] == 'd')
            amzi_put_quotient(text, va_arg(arguments, int), 1, 0);
        else
            amzi_put_char(text, '%');
    }
    va_end(arguments);
    amzi_put(text, format);
}

void amzi_put_xml_text(amzi_text *text, const char *string)
{
    uint32_t code;
    for (size_t bytes; *string && (bytes = amzi_utf8_read(string, &code)) > 0; string += bytes) {
        if (code == 0xFFFE || code == 0xFFFF) /* XML cannot hold these */
            amzi_put_char(text, '?');
        else if (strchr("&<>\"'", *string))
            amzi_put_format(text, "&#%d;", *string);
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

amzi_paint amzi_paint_of(uint32_t color)
{
    amzi_paint paint = {"#", "0.00"};
    for (int i = 1; i <= 6; i++)
        paint.color[i] = "0123456789abcdef"[color >> (32 - 4 * i) & 15];
    amzi_text opacity = amzi_text_into(paint.opacity, sizeof paint.opacity);
    amzi_put_quotient(&opacity, ((color & 255) * 100 + 127) / 255, 100, 2);
    return paint;
}
