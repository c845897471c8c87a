/* SPDX-License-Identifier: MIT */
#include "picture/picture.h"

#include <string.h>

enum {
    HEAT_RIM = 5, /* where the square and its tint still show */

    LEG_TAIL = 26,     /* from the middle of the first square, which leaves its piece in view */
    LEG_HEAD = 38,     /* the length of the head */
    LEG_SIDESTEP = 24, /* of a shot that flies back along the slide */

    LABEL_FONT = 26, /* unless the text would be wider than LABEL_WIDTH */
    LABEL_WIDTH = 88,
    LABEL_PADDING = 4,
    LABEL_HEIGHT = 30,

    /* How far down its square the middle of a label is. */
    LABEL_TOP = 17,
    LABEL_MIDDLE = 50,
    LABEL_FOOT = 83
};

/* The tiles are opaque, so that a value looks the same on light and dark squares. */
void amzi_draw_heat(const amzi_canvas *canvas)
{
    const int side = AMZI_SVG_SQUARE - 2 * HEAT_RIM;
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++) {
        uint32_t color = canvas->picture->heat[square];
        if (!color || !amzi_is_drawn(canvas, square))
            continue;
        amzi_point at = amzi_corner_of(canvas, square);
        amzi_put_format(canvas->text,
                        "<rect class=\"heat\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" "
                        "rx=\"8\" fill=\"%s\"/>\n",
                        at.x + HEAT_RIM, at.y + HEAT_RIM, side, side, amzi_paint_of(color).color);
    }
}

/* By Newton's method in integers, as the library does without libm. */
static int64_t floor_of_root(int64_t number)
{
    int64_t root = number;
    while (root * root > number)
        root = (root + number / root) / 2;
    return root;
}

/* Opens a group whose x axis runs from the middle of one square through that of another.
 * Returns the distance between them. */
static int open_leg(const amzi_canvas *canvas, unsigned from, unsigned to)
{
    amzi_point start = amzi_middle_of(canvas, from), end = amzi_middle_of(canvas, to);
    int64_t right = end.x - start.x, down = end.y - start.y;
    int64_t length = floor_of_root(right * right + down * down);
    const int64_t rotation[] = {right, down, -down, right};
    amzi_put(canvas->text, "<g transform=\"matrix(");
    for (size_t i = 0; i < 4; i++) {
        amzi_put_quotient(canvas->text, rotation[i], length, 4);
        amzi_put_char(canvas->text, ' ');
    }
    amzi_put_format(canvas->text, "%d %d)\">", start.x, start.y);
    return (int)length;
}

static void draw_slide_leg(const amzi_canvas *canvas, unsigned from, unsigned to)
{
    int tip = open_leg(canvas, from, to), neck = tip - LEG_HEAD;
    amzi_put_format(
        canvas->text,
        "<path d=\"M%d-7H%dv-15L%d 0L%d 22v-15H%dz\" stroke=\"#fffdf7\" stroke-width=\"2\"/></g>",
        LEG_TAIL, neck, tip, neck, LEG_TAIL);
}

/* Dotted, so that a shot is not taken for a slide. */
static void draw_shot_leg(const amzi_canvas *canvas, unsigned from, unsigned to, int sidestep)
{
    int length = open_leg(canvas, from, to);
    amzi_put_format(canvas->text,
                    "<path d=\"M%d %dH%d\" stroke-width=\"11\" stroke-dasharray=\"1 17\"/></g>",
                    length - LEG_HEAD, sidestep, LEG_TAIL / 2);
}

static bool shoots_back(const amzi_canvas *canvas, const amzi_pointer *pointer)
{
    amzi_point from = amzi_middle_of(canvas, pointer->from),
               to = amzi_middle_of(canvas, pointer->to),
               shot = amzi_middle_of(canvas, pointer->shot);
    int from_x = from.x - to.x, from_y = from.y - to.y;
    int shot_x = shot.x - to.x, shot_y = shot.y - to.y;
    bool in_line = from_x * shot_y == from_y * shot_x;
    return in_line && from_x * shot_x + from_y * shot_y > 0;
}

static bool is_pointer_drawn(const amzi_canvas *canvas, const amzi_pointer *pointer)
{
    return amzi_is_drawn(canvas, pointer->from) && amzi_is_drawn(canvas, pointer->to) &&
           (pointer->shot == AMZ_SQUARE_NONE || amzi_is_drawn(canvas, pointer->shot));
}

static void open_painted_group(amzi_text *text, const char *name, uint32_t color)
{
    amzi_paint paint = amzi_paint_of(color);
    amzi_put_format(text, "<g class=\"%s\" fill=\"%s\" stroke=\"%s\" opacity=\"%s\">", name,
                    paint.color, paint.color, paint.opacity);
}

static void draw_target(const amzi_canvas *canvas, const amzi_pointer *pointer)
{
    amzi_point at = amzi_middle_of(canvas, pointer->shot);
    open_painted_group(canvas->text, "target", pointer->color);
    amzi_put_format(
        canvas->text,
        "<path d=\"M%d %dm0-9 14-14 9 9-14 14 14 14-9 9-14-14-14 14-9-9 14-14-14-14 9-9z\" "
        "stroke=\"#fffdf7\" stroke-width=\"2\"/></g>\n",
        at.x, at.y);
}

static void draw_pointer(const amzi_canvas *canvas, const amzi_pointer *pointer)
{
    amzi_point at = amzi_middle_of(canvas, pointer->to);
    open_painted_group(canvas->text, "arrow", pointer->color);
    if (pointer->from == pointer->to)
        amzi_put_format(canvas->text,
                        "<circle cx=\"%d\" cy=\"%d\" r=\"45\" fill=\"none\" stroke-width=\"8\"/>",
                        at.x, at.y);
    else
        draw_slide_leg(canvas, pointer->from, pointer->to);
    if (pointer->shot != AMZ_SQUARE_NONE)
        draw_shot_leg(canvas, pointer->to, pointer->shot,
                      shoots_back(canvas, pointer) ? LEG_SIDESTEP : 0);
    amzi_put(canvas->text, "</g>\n");
}

/* A guess in hundredths of the font's size, as the viewer chooses the font. */
static int guess_label_width(const char *label)
{
    const uint32_t first_wide = 0x2600; /* symbols, and after them the scripts of East Asia */
    int width = 0;
    while (*label) {
        uint32_t code;
        size_t bytes = amzi_utf8_read(label, &code);
        if (code >= first_wide || strchr("MWmw%@+<=>#&", *label))
            width += 100;
        else
            width += strchr(" !'(),-./:;I[]fijlt|", *label) ? 38 : 68;
        label += bytes;
    }
    return width;
}

/* Dark text on a light plate, which is legible whatever is under it. */
static void draw_label(const amzi_canvas *canvas, unsigned square, int depth)
{
    const char *label = canvas->picture->labels[square];
    int guess = guess_label_width(label);
    int font = amzi_min(LABEL_FONT, LABEL_WIDTH * 100 / guess);
    int width = font < LABEL_FONT ? LABEL_WIDTH : guess * font / 100;
    int plate_width = amzi_max(width + 2 * LABEL_PADDING, LABEL_HEIGHT);
    int x = amzi_middle_of(canvas, square).x, y = amzi_corner_of(canvas, square).y + depth;
    int baseline = y + font * 36 / 100; /* half the height of a digit */

    amzi_put_format(canvas->text,
                    "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"9\" fill=\"#fffdf7\" "
                    "fill-opacity=\".9\"/>",
                    x - plate_width / 2, y - LABEL_HEIGHT / 2, plate_width, LABEL_HEIGHT);
    amzi_put_format(canvas->text,
                    "<text x=\"%d\" y=\"%d\" font-size=\"%d\" font-family=\"sans-serif\" "
                    "font-weight=\"bold\" text-anchor=\"middle\" fill=\"#1c1a18\"",
                    x, baseline, font);
    if (font < LABEL_FONT) /* a wrong guess must not spill into the next square */
        amzi_put_format(canvas->text, " textLength=\"%d\" lengthAdjust=\"spacingAndGlyphs\"",
                        width);
    amzi_put_char(canvas->text, '>');
    amzi_put_xml_text(canvas->text, label);
    amzi_put(canvas->text, "</text>\n");
}

/* A label leaves the top of a piece in view, or else the head of the last pointer to its square. */
static int label_depth(const amzi_canvas *canvas, const amzi_position *position, unsigned square)
{
    if (amzi_piece_at(position, square) != AMZ_EMPTY)
        return LABEL_FOOT;
    int depth = LABEL_MIDDLE, top = amzi_corner_of(canvas, square).y;
    for (size_t i = 0; i < canvas->picture->pointer_count; i++) {
        const amzi_pointer *pointer = &canvas->picture->pointers[i];
        if (!is_pointer_drawn(canvas, pointer))
            continue;
        if (pointer->shot == square)
            depth = LABEL_FOOT;
        else if (pointer->to == square && pointer->from != square)
            depth = amzi_corner_of(canvas, pointer->from).y > top ? LABEL_TOP : LABEL_FOOT;
    }
    return depth;
}

void amzi_draw_overlay(const amzi_canvas *canvas, const amzi_position *position)
{
    const amz_picture *picture = canvas->picture;
    for (size_t i = 0; i < picture->pointer_count; i++)
        if (is_pointer_drawn(canvas, &picture->pointers[i]))
            draw_pointer(canvas, &picture->pointers[i]);
    /* The crosses at the ends of shots come afterwards, as a later pointer would hide one. */
    for (size_t i = 0; i < picture->pointer_count; i++) {
        const amzi_pointer *pointer = &picture->pointers[i];
        if (pointer->shot != AMZ_SQUARE_NONE && is_pointer_drawn(canvas, pointer))
            draw_target(canvas, pointer);
    }
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++)
        if (picture->labels[square][0] && amzi_is_drawn(canvas, square))
            draw_label(canvas, square, label_depth(canvas, position, square));
}
