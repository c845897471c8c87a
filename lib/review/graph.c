/* SPDX-License-Identifier: MIT */
/* A review's graph. White's chance is the light part of the plot, which rises from its foot. */
#include "picture/picture.h"
#include "review/review.h"

enum {
    GRAPH_WIDTH = 760,
    GRAPH_HEIGHT = 300,
    PLOT_LEFT = 48,
    PLOT_TOP = 40,
    PLOT_WIDTH = 692,
    PLOT_HEIGHT = 208,
    PLOT_FOOT = PLOT_TOP + PLOT_HEIGHT,

    HEADING_BASELINE = 22,
    NUMBER_BASELINE = PLOT_FOOT + 22,
    LEGEND_BASELINE = GRAPH_HEIGHT - 10,
    LEGEND_STEP = 110,
    MOST_MOVE_NUMBERS = 12,
    PLAYER_TEXT_SIZE = 64
};

static int graph_x(const amz_review *review, size_t turn)
{
    return PLOT_LEFT + (review->turns ? (int)((uint64_t)PLOT_WIDTH * turn / review->turns) : 0);
}

static int graph_y(double chance)
{
    return PLOT_FOOT - (int)(chance * (int)PLOT_HEIGHT + 0.5);
}

static void open_graph_text(amzi_text *text, int x, int y, const char *anchor)
{
    const int place[] = {x, y};
    amzi_put_pattern(text, "<text x=\"@\" y=\"@\" text-anchor=\"", place);
    amzi_put(text, anchor);
    amzi_put(text, "\">");
}

static void draw_graph_heading(amzi_text *text, const amz_review *review)
{
    open_graph_text(text, PLOT_LEFT, HEADING_BASELINE, "start");
    for (int side = AMZ_WHITE; side <= AMZ_BLACK; side++) {
        char player[PLAYER_TEXT_SIZE];
        amzi_text name = amzi_text_into(player, sizeof player);
        amzi_put_player(&name, review, (amz_side)side);
        amzi_text_end(&name);
        amzi_put(text, side == AMZ_WHITE ? "The chance of " : " against ");
        amzi_put_xml_text(text, player);
    }
    amzi_put(text, "</text>\n");
}

static void draw_graph_chances(amzi_text *text, const amz_review *review)
{
    const int plot[] = {PLOT_LEFT, PLOT_TOP, PLOT_WIDTH, PLOT_HEIGHT, PLOT_LEFT, PLOT_FOOT};
    amzi_put_pattern(text,
                     "<rect x=\"@\" y=\"@\" width=\"@\" height=\"@\" fill=\"#4a4541\"/>\n"
                     "<path class=\"chances\" d=\"M@ @",
                     plot);
    for (size_t turn = 0; turn <= review->turns; turn++) {
        const int point[] = {graph_x(review, turn),
                             graph_y(amzi_chance_of_white(&review->positions[turn]))};
        amzi_put_pattern(text, "L@ @", point);
    }
    const int corner[] = {PLOT_LEFT + PLOT_WIDTH, PLOT_FOOT};
    amzi_put_pattern(text, "H@V@z\" fill=\"#ebe3d3\"/>\n", corner);
}

static void draw_graph_scale(amzi_text *text)
{
    for (int percent = 0; percent <= 100; percent += 25) {
        int y = graph_y(percent / 100.0);
        const int line[] = {PLOT_LEFT, y, PLOT_WIDTH, percent == 50 ? 9 : 3};
        amzi_put_pattern(text, "<path d=\"M@ @h@\" stroke=\"#948b80\" opacity=\".@\"/>", line);
        open_graph_text(text, PLOT_LEFT - 10, y + 4, "end");
        amzi_put_pattern(text, "@%</text>\n", &percent);
    }
}

/* The first of 1, 2, 5, 10, 20 and so on that leaves room between the numbers. */
static size_t step_of_move_numbers(size_t moves)
{
    size_t power = 1;
    while (moves > 5 * power * MOST_MOVE_NUMBERS)
        power *= 10;
    if (moves <= power * MOST_MOVE_NUMBERS)
        return power;
    return moves <= 2 * power * MOST_MOVE_NUMBERS ? 2 * power : 5 * power;
}

/* Each stands under the position after White's move. */
static void draw_graph_numbers(amzi_text *text, const amz_review *review)
{
    size_t step = step_of_move_numbers(review->turns / 2);
    for (size_t i = 0; i < review->turns; i++) {
        const amzi_reviewed_position *position = &review->positions[i];
        if (position->mover != AMZ_WHITE || position->move_number % step != 0)
            continue;
        const int tick[] = {graph_x(review, i + 1), PLOT_FOOT};
        amzi_put_pattern(text, "<path d=\"M@ @v5\" stroke=\"#948b80\"/>", tick);
        open_graph_text(text, tick[0], NUMBER_BASELINE, "middle");
        amzi_put_number(text, position->move_number);
        amzi_put(text, "</text>\n");
    }
}

/* The rim has the mover's colour. */
static void draw_badge(amzi_text *text, const amzi_grade *grade, amz_side mover, int x, int y)
{
    const int middle[] = {x, y}, baseline[] = {x, y + 4};
    amzi_put_pattern(text, "<circle cx=\"@\" cy=\"@\" r=\"9\" stroke-width=\"2\" fill=\"", middle);
    amzi_put(text, grade->color);
    amzi_put(text, mover == AMZ_WHITE ? "\" stroke=\"#fff\"/>" : "\" stroke=\"#000\"/>");
    amzi_put_pattern(text,
                     "<text x=\"@\" y=\"@\" text-anchor=\"middle\" font-size=\"10\" "
                     "font-weight=\"bold\" fill=\"#fff\">",
                     baseline);
    amzi_put(text, grade->symbol);
    amzi_put(text, "</text>");
}

static void draw_graph_marks(amzi_text *text, const amz_review *review, const amzi_grade *grade)
{
    for (size_t i = 0; i < review->turns; i++) {
        const amzi_reviewed_position *position = &review->positions[i];
        if (position->grade != grade)
            continue;
        amzi_put(text, "<g class=\"");
        amzi_put(text, grade->name);
        amzi_put(text, "\"><title>");
        amzi_put_whose_move(text, position);
        amzi_put_char(text, ' ');
        amzi_put_loss(text, position);
        amzi_put(text, "</title>");
        draw_badge(text, grade, position->mover, graph_x(review, i + 1),
                   graph_y(amzi_chance_of_white(position + 1)));
        amzi_put(text, "</g>\n");
    }
}

static void draw_graph_legend(amzi_text *text)
{
    for (int i = 0; i < AMZI_GRADE_COUNT; i++) {
        int x = PLOT_LEFT + 10 + i * LEGEND_STEP;
        draw_badge(text, &amzi_grades[i], AMZ_WHITE, x, LEGEND_BASELINE - 4);
        open_graph_text(text, x + 14, LEGEND_BASELINE, "start");
        amzi_put(text, amzi_grades[i].name);
        amzi_put(text, "</text>\n");
    }
    open_graph_text(text, PLOT_LEFT + PLOT_WIDTH, LEGEND_BASELINE, "end");
    amzi_put(text, "A mark's rim has the mover's colour.</text>\n");
}

static void draw_graph(amzi_text *text, const amz_review *review)
{
    const int size[] = {GRAPH_WIDTH, GRAPH_HEIGHT, GRAPH_WIDTH, GRAPH_HEIGHT};
    amzi_put_pattern(text,
                     "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"@\" height=\"@\" "
                     "viewBox=\"0 0 @ @\" font-family=\"sans-serif\" font-size=\"12\" "
                     "fill=\"#1c1a18\">\n",
                     size);
    amzi_put_pattern(text, "<rect width=\"@\" height=\"@\" fill=\"#fffdf7\"/>\n", size);
    draw_graph_heading(text, review);
    draw_graph_chances(text, review);
    draw_graph_scale(text);
    draw_graph_numbers(text, review);
    for (size_t i = 0; i < AMZI_GRADE_COUNT; i++) /* so the gravest are on top */
        draw_graph_marks(text, review, &amzi_grades[i]);
    draw_graph_legend(text);
    amzi_put(text, "</svg>\n");
}

size_t amz_review_svg(const amz_review *review, char *text, size_t size)
{
    amzi_text svg = amzi_text_into(text, size);
    if (review)
        draw_graph(&svg, review);
    return amzi_text_end(&svg);
}
