/* SPDX-License-Identifier: MIT */
/* A thermograph as SVG. Both axes have one scale, so that a wall slopes at 45 degrees. */
#include "picture/picture.h"
#include "value/value.h"

#include <stdlib.h>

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
    const int place[] = {x, y};
    amzi_put_pattern(view->text, "<text x=\"@\" y=\"@\" text-anchor=\"", place);
    amzi_put(view->text, anchor);
    amzi_put(view->text, "\">");
    amzi_put_dyadic(view->text, number);
    amzi_put(view->text, "</text>\n");
}

static void draw_level(const chart *view, amzi_dyadic temperature, int width)
{
    const int line[] = {CHART_MARGIN - 8, chart_y(view, temperature), width - CHART_MARGIN / 2};
    amzi_put_pattern(view->text, "<path d=\"M@ @H@\" stroke=\"#cfc7b8\"/>", line);
    put_chart_label(view, line[0] - 4, line[1] + 4, "end", temperature);
}

static void draw_wall(const chart *view, const amzi_thermograph *graph, unsigned side)
{
    amzi_put(view->text, side == AMZI_LEFT ? "<polyline class=\"left\" stroke=\"#1f5fbf\""
                                           : "<polyline class=\"right\" stroke=\"#c0392b\"");
    amzi_put(view->text, " fill=\"none\" stroke-width=\"2\" points=\"");
    for (size_t i = 0; i < graph->counts[side]; i++) {
        amzi_corner corner = graph->walls[side][i];
        const int point[] = {chart_x(view, amzi_for_side(corner.value, side)),
                             chart_y(view, corner.temperature)};
        amzi_put_pattern(view->text, "@,@ ", point);
    }
    const int top[] = {chart_x(view, graph->mean), chart_y(view, graph->temperature)};
    amzi_put_pattern(view->text, "@,@\"/>\n", top);
}

/* The mast has the mean at its top, and each wall its stop where it crosses 0. */
static void draw_mast_and_stops(const chart *view, const amzi_form *form)
{
    const amzi_thermograph *graph = form->thermograph;
    const int mast[] = {chart_x(view, graph->mean), chart_y(view, graph->temperature),
                        LABEL_PIXELS + 4};
    amzi_put_pattern(view->text, "<path d=\"M@ @V@\" stroke=\"#1c1a18\" stroke-width=\"2\"/>",
                     mast);
    put_chart_label(view, mast[0], LABEL_PIXELS, "middle", graph->mean);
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
    const int size[] = {width, height, width, height, width, height};
    amzi_put_pattern(text,
                     "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"@\" height=\"@\" "
                     "viewBox=\"0 0 @ @\" font-family=\"sans-serif\" font-size=\"12\" "
                     "fill=\"#1c1a18\">\n<title>Thermograph</title>\n"
                     "<rect width=\"@\" height=\"@\" fill=\"#fffdf7\"/>\n",
                     size);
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
    if (amzi_call_for_thermograph(values, value, error))
        draw_thermograph(&text, &values->forms[value]);
    return amzi_text_end(&text);
}
