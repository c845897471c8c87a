/* SPDX-License-Identifier: MIT */
/*
 * Thermographs, from the temperature -1 up. A side's scaffold is the best that its options give it,
 * less the temperature as a tax. The walls follow the scaffolds until these meet, at the mast.
 */
#include "picture/picture.h"
#include "value/value.h"

#include <stdlib.h>

/* Part of a wall or a scaffold: its value at a temperature, and how it goes on from there. */
typedef struct wall_piece {
    amzi_dyadic value, until;
    bool falls; /* as fast as the temperature rises; or else it is vertical */
} wall_piece;

static wall_piece wall_piece_at(const amzi_thermograph *graph, unsigned side, amzi_dyadic heat)
{
    const amzi_corner *corner = graph->walls[side], *last = corner + graph->counts[side] - 1;
    while (corner < last && corner[1].temperature <= heat)
        corner++;
    wall_piece piece = {corner->value, INT64_MAX, false};
    if (corner < last) {
        piece.until = corner[1].temperature;
        piece.falls = corner[1].value < corner->value;
        piece.value -= piece.falls ? heat - corner->temperature : 0;
    }
    return piece;
}

static amzi_dyadic lesser_dyadic(amzi_dyadic a, amzi_dyadic b)
{
    return a < b ? a : b;
}

static wall_piece scaffold_piece_at(const amz_values *values, const amzi_form *form, unsigned side,
                                    amzi_dyadic heat)
{
    amzi_dyadic vertical = INT64_MIN, falling = INT64_MIN, until = INT64_MAX;
    for (size_t i = 0; i < form->counts[side]; i++) {
        const amzi_form *option = &values->forms[amzi_options_of(form, side)[i]];
        wall_piece reply = wall_piece_at(option->thermograph, side ^ 1, heat);
        /* Where the reply's wall falls, that just makes up for the tax. */
        amzi_dyadic *best = reply.falls ? &vertical : &falling;
        *best = *best > -reply.value - heat ? *best : -reply.value - heat;
        until = lesser_dyadic(until, reply.until);
    }
    wall_piece piece = {falling > vertical ? falling : vertical, until, falling > vertical};
    if (piece.falls && vertical != INT64_MIN)
        piece.until = lesser_dyadic(until, heat + falling - vertical);
    return piece;
}

static void find_mast(amz_values *values, const amzi_form *form, amzi_thermograph *graph)
{
    for (amzi_dyadic heat = -AMZI_DYADIC_ONE;;) {
        wall_piece left = scaffold_piece_at(values, form, AMZI_LEFT, heat);
        wall_piece right = scaffold_piece_at(values, form, AMZI_RIGHT, heat);
        amzi_dyadic gap = left.value + right.value, until = lesser_dyadic(left.until, right.until);
        int closing = left.falls + right.falls;
        if (gap <= 0) {
            graph->mean = left.value;
            graph->temperature = heat;
            return;
        }
        if (closing == 2 && gap == 1) {
            amzi_fail_limit(values, "the denominator of a temperature", AMZ_MAX_VALUE_DENOMINATOR);
            return;
        }
        heat = closing > 0 ? lesser_dyadic(until, heat + gap / closing) : until;
    }
}

/* Lists the corners of a wall, unless `corners` is NULL. Returns their number. */
static size_t trace_wall(const amz_values *values, const amzi_form *form, unsigned side,
                         const amzi_thermograph *graph, amzi_corner *corners)
{
    size_t count = 0;
    bool fell = false;
    for (amzi_dyadic heat = -AMZI_DYADIC_ONE; heat <= graph->temperature;) {
        wall_piece piece = {amzi_for_side(graph->mean, side), INT64_MAX, false};
        if (heat < graph->temperature) {
            piece = scaffold_piece_at(values, form, side, heat);
            piece.until = lesser_dyadic(piece.until, graph->temperature);
        }
        if (count == 0 || piece.falls != fell) {
            amzi_corner corner = {piece.value, heat};
            if (corners)
                corners[count] = corner;
            count++;
        }
        fell = piece.falls;
        heat = piece.until;
    }
    return count;
}

static const amzi_thermograph *thermograph_of(amz_values *values, amz_value value)
{
    amzi_form *form = &values->forms[value];
    if (form->thermograph)
        return form->thermograph;
    size_t option_count = form->counts[AMZI_LEFT] + form->counts[AMZI_RIGHT];
    for (size_t i = 0; i < option_count; i++)
        if (!thermograph_of(values, form->options[i]))
            return NULL;
    amzi_thermograph *graph = (amzi_thermograph *)amzi_new_part(values, sizeof *graph);
    if (!graph)
        return NULL;
    graph->mean = form->stops[AMZI_LEFT];
    graph->temperature = -AMZI_DYADIC_ONE;
    if (option_count > 0)
        find_mast(values, form, graph);
    for (unsigned side = AMZI_LEFT; side <= AMZI_RIGHT; side++) {
        size_t count = graph->counts[side] = trace_wall(values, form, side, graph, NULL);
        graph->walls[side] = (amzi_corner *)amzi_new_part(values, count * sizeof(amzi_corner));
        if (!graph->walls[side])
            return NULL;
        trace_wall(values, form, side, graph, graph->walls[side]);
    }
    return form->thermograph = graph;
}

/* A whole public call. Returns NULL, and fills the error, on failure. */
static const amzi_thermograph *call_for_thermograph(amz_values *values, amz_value value,
                                                    amz_error *error)
{
    if (!amzi_begin_call(values, value, value, NULL, error))
        return NULL;
    const amzi_thermograph *graph = thermograph_of(values, value);
    amzi_end_call(values, error);
    return graph;
}

static double double_of_dyadic(amzi_dyadic number)
{
    return (double)number / (double)AMZI_DYADIC_ONE;
}

amz_status amz_value_measure(amz_values *values, amz_value value, amz_measure measure,
                             double *number, amz_error *error)
{
    if (!number)
        return amzi_fail_null(error, "place for the number");
    if ((unsigned)measure > AMZ_MEASURE_RIGHT_STOP)
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE, "there is no measure %d",
                         (int)measure);
    if (!amzi_begin_call(values, value, value, NULL, error))
        return AMZ_ERROR_ARGUMENT;
    const amzi_thermograph *graph = NULL;
    if (measure >= AMZ_MEASURE_LEFT_STOP) {
        unsigned side = measure == AMZ_MEASURE_LEFT_STOP ? AMZI_LEFT : AMZI_RIGHT;
        *number = double_of_dyadic(amzi_for_side(values->forms[value].stops[side], side));
    } else if ((graph = thermograph_of(values, value)) != NULL) {
        *number = double_of_dyadic(measure == AMZ_MEASURE_MEAN ? graph->mean : graph->temperature);
    }
    return amzi_end_call(values, error);
}

size_t amz_value_wall(amz_values *values, amz_value value, amz_side side, double *numbers,
                      size_t capacity, amz_error *error)
{
    const amzi_thermograph *graph =
        amzi_check_range((unsigned)side, AMZ_BLACK, "side", error) == AMZ_OK
            ? call_for_thermograph(values, value, error)
            : NULL;
    size_t count = graph ? 2 * graph->counts[side] : 0;
    for (size_t i = 0; numbers && i < count && i < capacity; i++) {
        amzi_corner corner = graph->walls[side][i / 2];
        numbers[i] =
            double_of_dyadic(i % 2 ? corner.temperature : amzi_for_side(corner.value, side));
    }
    return count;
}

/* A thermograph as SVG. Both axes have one scale, so that a wall slopes at 45 degrees. */

enum {
    CHART_SIDE = 280, /* the most pixels that the walls take either way */
    CHART_MARGIN = 56,
    MAST_PIXELS = 36, /* above the temperature */
    LABEL_PIXELS = 14
};

typedef struct chart {
    amzi_text *text;
    amzi_dyadic leftmost, hottest, span; /* `span` is as long as CHART_SIDE */
} chart;

static int chart_x(const chart *view, amzi_dyadic value)
{
    return CHART_MARGIN + (int)((view->leftmost - value) / (view->span / CHART_SIDE));
}

static int chart_y(const chart *view, amzi_dyadic temperature)
{
    int below = (int)((view->hottest - temperature) / (view->span / CHART_SIDE));
    return LABEL_PIXELS + MAST_PIXELS + below;
}

static void put_chart_label(const chart *view, int x, int y, const char *anchor, amzi_dyadic number)
{
    amzi_put_format(view->text, "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">", x, y, anchor);
    amzi_put_dyadic(view->text, number);
    amzi_put(view->text, "</text>\n");
}

static void draw_level(const chart *view, amzi_dyadic temperature, int width)
{
    int x = CHART_MARGIN - 8, y = chart_y(view, temperature);
    amzi_put_format(view->text, "<path d=\"M%d %dH%d\" stroke=\"#cfc7b8\"/>", x, y,
                    width - CHART_MARGIN / 2);
    put_chart_label(view, x - 4, y + 4, "end", temperature);
}

static void draw_wall(const chart *view, const amzi_thermograph *graph, unsigned side)
{
    amzi_put(view->text, side == AMZI_LEFT ? "<polyline class=\"left\" stroke=\"#1f5fbf\""
                                           : "<polyline class=\"right\" stroke=\"#c0392b\"");
    amzi_put(view->text, " fill=\"none\" stroke-width=\"2\" points=\"");
    for (size_t i = 0; i < graph->counts[side]; i++) {
        amzi_corner corner = graph->walls[side][i];
        amzi_put_format(view->text, "%d,%d ", chart_x(view, amzi_for_side(corner.value, side)),
                        chart_y(view, corner.temperature));
    }
    amzi_put_format(view->text, "%d,%d\"/>\n", chart_x(view, graph->mean),
                    chart_y(view, graph->temperature));
}

/* The mast has the mean at its top, and each wall its stop where it crosses 0. */
static void draw_mast_and_stops(const chart *view, const amzi_form *form)
{
    const amzi_thermograph *graph = form->thermograph;
    int x = chart_x(view, graph->mean), y = chart_y(view, graph->temperature);
    amzi_put_format(view->text, "<path d=\"M%d %dV%d\" stroke=\"#1c1a18\" stroke-width=\"2\"/>", x,
                    y, LABEL_PIXELS + 4);
    put_chart_label(view, x, LABEL_PIXELS, "middle", graph->mean);
    for (unsigned side = AMZI_LEFT; side <= AMZI_RIGHT && graph->temperature > 0; side++) {
        amzi_dyadic stop = amzi_for_side(form->stops[side], side);
        put_chart_label(view, chart_x(view, stop) + (side == AMZI_LEFT ? -5 : 5),
                        chart_y(view, 0) - 4, side == AMZI_LEFT ? "end" : "start", stop);
    }
}

static void draw_thermograph(amzi_text *text, const amzi_form *form)
{
    const amzi_thermograph *graph = form->thermograph;
    amzi_dyadic left = graph->walls[AMZI_LEFT]->value, right = -graph->walls[AMZI_RIGHT]->value;
    amzi_dyadic hottest = graph->temperature > 0 ? graph->temperature : 0;
    /* The widest that the walls can be is twice their height. */
    chart view = {text, left + AMZI_DYADIC_ONE / 2, hottest, 2 * hottest + 3 * AMZI_DYADIC_ONE};
    int width = chart_x(&view, right - AMZI_DYADIC_ONE / 2) + CHART_MARGIN;
    int height = chart_y(&view, -AMZI_DYADIC_ONE) + LABEL_PIXELS;
    amzi_put_format(text,
                    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                    "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"12\" "
                    "fill=\"#1c1a18\">\n<title>Thermograph</title>\n"
                    "<rect width=\"%d\" height=\"%d\" fill=\"#fffdf7\"/>\n",
                    width, height, width, height, width, height);
    const amzi_dyadic levels[] = {graph->temperature, 0, -AMZI_DYADIC_ONE};
    for (size_t i = 0; i < AMZI_COUNT_OF(levels); i++) {
        bool has_room = true;
        for (size_t earlier = 0; earlier < i; earlier++)
            has_room &=
                abs(chart_y(&view, levels[i]) - chart_y(&view, levels[earlier])) >= LABEL_PIXELS;
        if (has_room)
            draw_level(&view, levels[i], width);
    }
    draw_wall(&view, graph, AMZI_LEFT);
    draw_wall(&view, graph, AMZI_RIGHT);
    draw_mast_and_stops(&view, form);
    amzi_put(text, "</svg>\n");
}

size_t amz_value_svg(amz_values *values, amz_value value, char *svg, size_t size, amz_error *error)
{
    amzi_text text = amzi_text_into(svg, size);
    if (call_for_thermograph(values, value, error))
        draw_thermograph(&text, &values->forms[value]);
    return amzi_text_end(&text);
}
