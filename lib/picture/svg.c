/* SPDX-License-Identifier: MIT */
/* The drawing of a position: its board, pieces, last move and coordinates. */
#include "game/game.h"
#include "notation/notation.h"
#include "picture/picture.h"

#include <stdlib.h>

enum {
    SVG_DIAGONAL = 141,  /* of a square */
    SVG_MARGIN = 50,     /* with coordinates */
    SVG_BARE_MARGIN = 2, /* without them: half of the frame's stroke */
    SVG_AMAZON_RADIUS = 36,
    SVG_ARROW_RADIUS = 27,
    SVG_POINTER_HEAD = 24, /* how far short of its tip a pointer's shaft ends */
    SVG_GLYPH_ADVANCE = 18,
    SVG_PIXELS_PER_SQUARE = 45
};

static const uint32_t last_move_tint = 0xB5CC4A8C; /* red, green, blue and opacity */
static const char usual_strokes[] =
    "stroke-width=\"3\" stroke-linejoin=\"round\" stroke-linecap=\"round\"";

typedef struct piece_shape {
    const char *body;  /* filled and outlined */
    const char *lines; /* in the colour that shows on the body */
    const char *dots;  /* filled with that colour */
} piece_shape;

#define PLINTH    "M25 87h50v-4q0-7-8-7H33q-8 0-8 7z"
#define BALL(top) "M" top "a4 4 0 0 0 0 8 4 4 0 0 0 0-8z"

/* By kind. The Amazon is a crested helmet, which cannot be taken for the Queen's crown. */
static const piece_shape piece_shapes[AMZI_KINDS] = {
    {"", "", ""},
    {"M50 22a11.5 11.5 0 0 0-7 20.6L37 47v4h7q0 15-10 25h32Q56 66 56 51h7v-4l-6-4.4A11.5 11.5 0 0 "
     "0 50 22z" PLINTH,
     "", ""},
    {"M32 76c0-13 13-18 17-30-4 4-9 5-13 6l-7 7-9-4-2-7c6-7 10-14 14-20l6-4 1-11 9 8c19 1 28 20 23 "
     "55z" PLINTH,
     "M54 28c9 5 13 17 11 40", "M38 32a2.6 2.6 0 0 0 0 5.2 2.6 2.6 0 0 0 0-5.2z"},
    {BALL("50 11") "M50 19C38 28 32 37 32 46c0 7 4 12 9 15l-4 4 4 3-6 8h30l-6-8 4-3-4-4c5-3 9-8 "
                   "9-15 0-9-6-18-18-27z" PLINTH,
     "M56 33l-7 14M43 61h14", ""},
    {"M28 18h10v8h7v-8h10v8h7v-8h10v16l-8 7v27l5 8H31l5-8V41l-8-7z" PLINTH, "M38 41h24M38 68h24",
     ""},
    {"M32 76l2-10-16-34 17 19-2-28 12 25 5-29 5 29 12-25-2 28 17-19-16 34 2 10z" BALL("17 25")
         BALL("32.5 16") BALL("50 12") BALL("67.5 16") BALL("83 25") PLINTH,
     "M37 66q13-4 26 0", ""},
    {"M47.5 8h5v6h6v5h-6v8h-5v-8h-6v-5h6zM50 27c-10 0-10 10 0 23 10-13 10-23 0-23z"
     "M32 76l2-10C13 53 18 36 31 36c8 0 14 6 19 14 5-8 11-14 19-14 13 0 18 17-3 30l2 10z" PLINTH,
     "M37 66q13-4 26 0M50 52v11", ""},
    {"M19 41C18 21 33 9 50 9s32 12 31 32l-11 2C66 34 59 30 50 30s-16 4-20 13z"
     "M50 30c-14 0-22 9-22 22 0 10 1 17 5 24h34c4-7 5-14 5-24 0-13-8-22-22-22z" PLINTH,
     "M50 14v11M38 17l4 9M62 17l-4 9M28 25l7 6M72 25l-7 6",
     "M34 49q8-3 13.5 2v9l2.5 3 2.5-3v-9q5.5-5 13.5-2-2 7-10 8l1 17H43l1-17q-8-1-10-8z"},
};

#undef PLINTH
#undef BALL

static void write_path(amzi_text *text, const char *path, const char *paint, const char *color)
{
    if (*path)
        amzi_put_format(text, "<path d=\"%s\" %s=\"%s\"/>", path, paint, color);
}

void amzi_write_piece_shape(amzi_text *text, unsigned piece)
{
    if (piece == AMZ_ARROW) {
        amzi_put(text,
                 "<circle cx=\"50\" cy=\"50\" r=\"27\" fill=\"#7a3b2e\" stroke=\"#3d1c15\"/>");
        write_path(text, "M39 61l22-22m-11 1 11-1-1 11M37 55l7 1 1 7", "fill=\"none\" stroke",
                   "#f3dfc1");
        return;
    }
    const piece_shape *shape = &piece_shapes[amzi_kind(piece)];
    bool white = amzi_owner(piece) == AMZ_WHITE;
    const char *ink = white ? "#1c1a18" : "#ece6dc";
    write_path(text, shape->body, "stroke=\"#1c1a18\" fill", white ? "#fffdf7" : "#36322e");
    write_path(text, shape->lines, "fill=\"none\" stroke-width=\"2.4\" stroke", ink);
    write_path(text, shape->dots, "fill", ink);
}

/* The strokes of a digit or of a letter from a to j, in a box of 10 by 16. */
static const char *glyph_path(char glyph)
{
    static const char *const digits[] = {
        "M5 1C-.3 1-.3 15 5 15s5.3-14 0-14z",
        "M2 4l4-3v14",
        "M1 4c1-4 8-4 8 1 0 3-5 6-8 10h8",
        "M1 3c3-5 12 1 3 4.5 10 1 3 11-3 6",
        "M7.5 15V1L.5 11H10",
        "M8.5 1H2.5l-1 6c10-3 10 12-.5 7",
        "M8 1.5C1-1-1 15 5 15c5 0 5.5-8 0-8-2 0-3 1-3.7 3",
        "M1 1h8L4 15",
        "M5 7.5C-.5 6 1 1 5 1s5.5 5 0 6.5C-1 9 .5 15 5 15s6-6 0-7.5z",
        "M2 14.5C9 17 11 1 5 1 0 1-.5 9 5 9c2 0 3-1 3.7-3",
    };
    static const char *const letters[] = {
        "M2 6c3-2 6.5-1 6.5 2v7m0-5.5C-2 8-.5 19 8.5 13",
        "M1.5 0v15m0-8c10-7 10 13 0 6",
        "M8.5 6C-1.5 1-1.5 19 8.5 14",
        "M8.5 0v15m0-8c-10-7-10 13 0 6",
        "M1 10h8C9 3 1 3.5 1 10c0 5 5 6 7.5 4",
        "M8.5 .5C5-.5 4.5 2 4.5 4v11M1.5 5.5H8",
        "M8.5 5v10c0 4-4 4.5-6.5 3M8.5 7c-10-7-10 12 0 5.5",
        "M1.5 0v15m0-7c2-4 7-4 7 0v7",
        "M5 5.5V15M5 1v.3",
        "M6 5.5V16q0 3-3 2.5M6 1v.3",
    };
    return amzi_is_digit(glyph) ? digits[glyph - '0'] : letters[glyph - 'a'];
}

static void draw_squares(const amzi_canvas *canvas)
{
    amzi_put_format(canvas->text, "<rect width=\"%d\" height=\"%d\" fill=\"#efe0c3\"/>\n",
                    AMZI_SVG_SQUARE * canvas->width, AMZI_SVG_SQUARE * canvas->height);
    amzi_put(canvas->text, "<path fill=\"#bf9b72\" d=\"");
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++) {
        if (!amzi_is_drawn(canvas, square) || (amzi_file(square) + amzi_rank(square)) % 2 != 0)
            continue;
        amzi_point at = amzi_corner_of(canvas, square);
        amzi_put_format(canvas->text, "M%d %dh100v100h-100z", at.x, at.y);
    }
    amzi_put(canvas->text, "\"/>\n");
}

static void draw_tint(const amzi_canvas *canvas, unsigned square, uint32_t color)
{
    amzi_point at = amzi_corner_of(canvas, square);
    amzi_paint paint = amzi_paint_of(color);
    amzi_put_format(
        canvas->text,
        "<rect x=\"%d\" y=\"%d\" width=\"100\" height=\"100\" fill=\"%s\" fill-opacity=\"%s\"/>\n",
        at.x, at.y, paint.color, paint.opacity);
}

/* Four faint discs, one inside the other. */
static void draw_glow(const amzi_canvas *canvas, unsigned square)
{
    amzi_point at = amzi_middle_of(canvas, square);
    for (int radius = 48; radius >= 36; radius -= 4)
        amzi_put_format(canvas->text,
                        "<circle class=\"check\" cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"#e0261b\" "
                        "fill-opacity=\".3\"/>\n",
                        at.x, at.y, radius);
}

static void draw_checks(const amzi_canvas *canvas, const amzi_position *position)
{
    amz_move checks[AMZI_MAX_CHECKS];
    size_t count = amzi_chess_checks(&position->chess, amzi_side(position), checks);
    for (size_t i = 0; i < count; i++) {
        bool same_royal = i > 0 && amzi_to(checks[i]) == amzi_to(checks[i - 1]);
        if (!same_royal)
            draw_glow(canvas, amzi_to(checks[i]));
    }
}

static void draw_pieces(const amzi_canvas *canvas, const amzi_position *position)
{
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++) {
        unsigned piece = amzi_piece_at(position, square);
        if (piece == AMZ_EMPTY)
            continue;
        amzi_point at = amzi_corner_of(canvas, square);
        amzi_put_format(canvas->text, "<g transform=\"translate(%d %d)\"><title>%s</title>", at.x,
                        at.y, amzi_piece_phrase(position->rules, piece, square).text);
        amzi_write_piece_shape(canvas->text, piece);
        amzi_put(canvas->text, "</g>\n");
    }
}

/* The slide or the shot of the last move. It stops short of what stands at each end. */
static void draw_last_leg(const amzi_canvas *canvas, unsigned from, unsigned to, bool shot)
{
    /* In degrees, by the sign of the step down, and of the step to the right. */
    static const int angles[3][3] = {{225, 270, 315}, {180, 0, 0}, {135, 90, 45}};
    amzi_point start = amzi_middle_of(canvas, from), end = amzi_middle_of(canvas, to);
    int right = (end.x - start.x) / AMZI_SVG_SQUARE, down = (end.y - start.y) / AMZI_SVG_SQUARE;
    int angle = angles[1 + amzi_clamp(down, -1, 1)][1 + amzi_clamp(right, -1, 1)];
    int step = right && down ? (int)SVG_DIAGONAL : (int)AMZI_SVG_SQUARE;
    int length = amzi_max(abs(right), abs(down)) * step;
    int tail = shot ? SVG_AMAZON_RADIUS : 0;
    int tip = length - (shot ? SVG_ARROW_RADIUS : SVG_AMAZON_RADIUS);
    amzi_put_format(canvas->text,
                    "<g class=\"%s\" color=\"%s\" transform=\"translate(%d %d) rotate(%d)\"",
                    shot ? "shot" : "slide", shot ? "#b3261e" : "#2f6b3c", start.x, start.y, angle);
    amzi_put_format(
        canvas->text,
        " opacity=\".85\"><path d=\"M%d 0H%d\" stroke=\"currentColor\" "
        "stroke-width=\"7\"%s/><path d=\"M%d 0l-27-14v28z\" fill=\"currentColor\"/></g>\n",
        tail, tip - SVG_POINTER_HEAD, shot ? " stroke-dasharray=\"9 14\"" : "", tip);
}

static void draw_coordinate(const amzi_canvas *canvas, const char *label, int centre_x,
                            int centre_y)
{
    int half_width = label[1] ? 17 : 8; /* of two glyphs, or of one */
    for (int x = centre_x - half_width; *label; label++, x += SVG_GLYPH_ADVANCE)
        amzi_put_format(canvas->text,
                        "<path transform=\"translate(%d %d) scale(1.6)\" d=\"%s\"/>\n", x,
                        centre_y - 13, glyph_path(*label));
}

static void draw_coordinates(const amzi_canvas *canvas)
{
    amzi_put(canvas->text,
             "<g class=\"coordinates\" fill=\"none\" stroke=\"#3a332b\" stroke-width=\"1.7\">\n");
    for (unsigned file = 0; (int)file < canvas->width; file++) {
        const char label[] = {(char)('a' + file), '\0'};
        draw_coordinate(canvas, label, amzi_middle_of(canvas, file).x,
                        AMZI_SVG_SQUARE * canvas->height + SVG_MARGIN / 2);
    }
    for (unsigned rank = 0; (int)rank < canvas->height; rank++)
        draw_coordinate(canvas, amz_square_name(amzi_square(0, rank)) + 1, -SVG_MARGIN / 2 - 1,
                        amzi_middle_of(canvas, amzi_square(0, rank)).y);
    amzi_put(canvas->text, "</g>\n");
}

static bool is_shown(const amzi_canvas *canvas, amz_layer layer)
{
    return !(canvas->picture->hidden & (uint32_t)layer);
}

/* How many pixels a side of the picture has. Both lengths are in units. */
static int pixels_of(const amzi_canvas *canvas, int side, int longer_side)
{
    int pixels = (int)canvas->picture->pixels;
    if (pixels == 0)
        return side * SVG_PIXELS_PER_SQUARE / AMZI_SVG_SQUARE;
    return amzi_max(1, (side * pixels + longer_side / 2) / longer_side);
}

void amzi_open_board(const amzi_canvas *canvas)
{
    int margin = is_shown(canvas, AMZ_LAYER_COORDINATES) ? SVG_MARGIN : SVG_BARE_MARGIN;
    int width = AMZI_SVG_SQUARE * canvas->width + 2 * margin;
    int height = AMZI_SVG_SQUARE * canvas->height + 2 * margin;
    int longer = amzi_max(width, height);
    amzi_put_format(canvas->text,
                    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                    "viewBox=\"%d %d %d %d\" %s>\n",
                    pixels_of(canvas, width, longer), pixels_of(canvas, height, longer), -margin,
                    -margin, width, height, usual_strokes);
    amzi_put_format(canvas->text,
                    "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#fffdf7\"/>\n",
                    -margin, -margin, width, height);
    draw_squares(canvas);
}

void amzi_draw_underlay(const amzi_canvas *canvas, const amzi_position *position, amz_move last,
                        bool annotated)
{
    const uint32_t *marks = canvas->picture->marks;
    bool moved =
        is_shown(canvas, AMZ_LAYER_LAST_MOVE) && last != AMZ_MOVE_NONE && last != AMZ_MOVE_PASS;
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++) {
        if (moved && (square == amzi_from(last) || square == amzi_to(last)))
            draw_tint(canvas, square, last_move_tint);
        if (annotated && marks[square] && amzi_is_drawn(canvas, square))
            draw_tint(canvas, square, marks[square]);
    }
    if (annotated)
        amzi_draw_heat(canvas);
    if (amzi_is_chess(position) && is_shown(canvas, AMZ_LAYER_CHECK))
        draw_checks(canvas, position);
    if (moved && !amzi_is_chess(position)) {
        draw_last_leg(canvas, amzi_from(last), amzi_to(last), false);
        draw_last_leg(canvas, amzi_to(last), amzi_extra(last), true);
    }
}

void amzi_close_board(const amzi_canvas *canvas)
{
    amzi_put_format(
        canvas->text,
        "<rect width=\"%d\" height=\"%d\" fill=\"none\" stroke=\"#3a332b\" stroke-width=\"4\"/>\n",
        AMZI_SVG_SQUARE * canvas->width, AMZI_SVG_SQUARE * canvas->height);
    if (is_shown(canvas, AMZ_LAYER_COORDINATES))
        draw_coordinates(canvas);
    amzi_put(canvas->text, "</svg>\n");
}

size_t amz_game_svg(const amz_game *game, const amz_picture *picture, char *text, size_t size)
{
    amzi_text out = amzi_text_into(text, size);
    if (!game)
        return amzi_text_end(&out);
    const amzi_canvas canvas = amzi_canvas_for(&out, &game->position, picture);
    amz_move last = game->length > 0 ? game->history[game->length - 1].move : AMZ_MOVE_NONE;
    amzi_open_board(&canvas);
    amzi_draw_underlay(&canvas, &game->position, last, true);
    draw_pieces(&canvas, &game->position);
    amzi_draw_overlay(&canvas, &game->position);
    amzi_close_board(&canvas);
    return amzi_text_end(&out);
}

size_t amz_piece_svg(amz_piece piece, char *text, size_t size)
{
    amzi_text out = amzi_text_into(text, size);
    unsigned number = (unsigned)piece;
    if (number == AMZ_ARROW || (number < AMZ_ARROW && amzi_kind(number) != 0)) {
        amzi_put_format(&out,
                        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 100 100\" %s>",
                        usual_strokes);
        amzi_write_piece_shape(&out, number);
        amzi_put(&out, "</svg>\n");
    }
    return amzi_text_end(&out);
}
