/* SPDX-License-Identifier: MIT */
/* Drawing positions and games as SVG. */
#ifndef AMZI_PICTURE_PICTURE_H
#define AMZI_PICTURE_PICTURE_H

#include "base/text.h"
#include "base/types.h"
#include "position/position.h"

#include <amazons/picture.h>

/* What stands behind an amz_picture. All zeros are the usual options. */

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

/* Where squares are in an SVG, and writing its numbers. A square is 100 units wide. */

enum {
    AMZI_SVG_SQUARE = 100
};

typedef struct amzi_canvas {
    amzi_text *text;
    const amz_picture *picture;
    int width, height; /* in squares */
} amzi_canvas;

/* A NULL picture has the usual options. */
amzi_canvas amzi_canvas_for(amzi_text *text, const amzi_position *position,
                            const amz_picture *picture);

/* Whether the square is on this board. */
bool amzi_is_drawn(const amzi_canvas *canvas, unsigned square);

typedef struct amzi_point {
    int x, y;
} amzi_point;

amzi_point amzi_corner_of(const amzi_canvas *canvas, unsigned square);
amzi_point amzi_middle_of(const amzi_canvas *canvas, unsigned square);

/* As printf, but it knows only %s, %d and %%, and is quicker. A user's text is never a format. */
AMZI_PRINTF(2)
void amzi_put_format(amzi_text *text, const char *format, ...);

/* Writes a user's line of UTF-8, so that it stays text. */
void amzi_put_xml_text(amzi_text *text, const char *string);

/* Writes a quotient with so many decimals, rounded towards zero. The divisor is positive. */
void amzi_put_quotient(amzi_text *text, int64_t dividend, int64_t divisor, int decimals);

/* The two parts of a colour 0xRRGGBBAA. */
typedef struct amzi_paint {
    char color[sizeof "#rrggbb"], opacity[sizeof "0.50"];
} amzi_paint;

amzi_paint amzi_paint_of(uint32_t color);

/* The drawings of the pieces and of the coordinates. */

/* The elements of a piece or an arrow, for a square whose corner is at 0,0. */
void amzi_write_piece_shape(amzi_text *text, unsigned piece);

/* The strokes of a digit or of a letter from a to j, in a box of 10 by 16. */
const char *amzi_glyph_path(char glyph);

/* What an analyst adds to a picture: heat, pointers and labels. */

void amzi_draw_heat(const amzi_canvas *canvas);

/* Draws what lies over the pieces: pointers, and then labels. */
void amzi_draw_overlay(const amzi_canvas *canvas, const amzi_position *position);

/* The parts of a position's SVG that an animation shares. */

/* Starts the document, and draws the empty board. */
void amzi_open_board(const amzi_canvas *canvas);

/* Draws what lies under the pieces: the last move, checks, and if `annotated` marks and heat. */
void amzi_draw_underlay(const amzi_canvas *canvas, const amzi_position *position, amz_move last,
                        bool annotated);

/* Draws the frame and the coordinates, and ends the document. */
void amzi_close_board(const amzi_canvas *canvas);

#endif
