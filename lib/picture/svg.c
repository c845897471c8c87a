/* SPDX-License-Identifier: MIT */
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
                        centre_y - 13, amzi_glyph_path(*label));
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
