/* SPDX-License-Identifier: MIT */
/* A review for people: its summary, and its graph. */
#include "picture/picture.h"
#include "review/review.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* By amz_side. They are also the names of the players' tags. */
static const char *const player_tags[] = {"White", "Black"};

typedef struct player_name {
    char text[64];
} player_name;

/* "White", or "White (Ada)". A long name is cut short. */
static player_name name_player(const amz_review *review, amz_side side)
{
    player_name player;
    const char *name = amz_record_tag(review->record, player_tags[side]);
    if (name && *name && strcmp(name, "?") != 0)
        snprintf(player.text, sizeof player.text, "%s (%s)", player_tags[side],
                 amzi_quote(name, NULL).text);
    else
        snprintf(player.text, sizeof player.text, "%s", player_tags[side]);
    return player;
}

amzi_quotation amzi_verdict_text(const amzi_reviewed_position *position)
{
    amzi_quotation verdict;
    snprintf(verdict.text, sizeof verdict.text, position->has_lead ? "%s wins by %d" : "%s wins",
             player_tags[amzi_verdict_at(position) != AMZ_WHITE_WINS], abs(position->lead));
    return verdict;
}

static void put_summary_of_side(amzi_text *text, const amz_review *review, amz_side side)
{
    int moves = 0, graded[AMZI_GRADE_COUNT] = {0};
    uint64_t lost_millionths = 0; /* whole numbers add up alike on every machine */
    for (const amzi_reviewed_position *position = review->positions;
         position->move != AMZ_MOVE_NONE; position++) {
        if (position->mover != side || !amzi_is_judged(position))
            continue;
        moves++;
        lost_millionths += (uint64_t)(1e6 * position->loss);
        if (position->grade)
            graded[position->grade - amzi_grades]++;
    }
    amzi_put_format(text, "%s: %d %s", name_player(review, side).text, moves,
                    moves == 1 ? "move" : "moves");
    for (size_t i = 0; i < AMZI_GRADE_COUNT; i++)
        amzi_put_format(text, ", %d %s", graded[i],
                        graded[i] == 1 ? amzi_grades[i].name : amzi_grades[i].plural);
    if (moves > 0) {
        amzi_put(text, "; mean loss ");
        amzi_put_quotient(text, (int64_t)(lost_millionths / (uint64_t)moves + 500), 10000, 1);
        amzi_put_char(text, '%');
    }
    amzi_put_char(text, '\n');
}

static void put_summary_of_ending(amzi_text *text, const amz_review *review)
{
    const amzi_reviewed_position *first = &review->positions[review->turns];
    amz_result verdict = amzi_verdict_at(first);
    if (!review->is_amazons || verdict == AMZ_ONGOING)
        return;
    while (first > review->positions && amzi_verdict_at(first - 1) == verdict)
        first--;
    amzi_put(text, amzi_verdict_text(&review->positions[review->turns]).text);
    if (first == review->positions)
        amzi_put(text, ", proved from the start\n");
    else
        amzi_put_format(text, ", proved after %s's move %d\n", player_tags[first[-1].mover],
                        (int)first[-1].move_number);
}

size_t amz_review_summary(const amz_review *review, char *text, size_t size)
{
    amzi_text summary = amzi_text_into(text, size);
    if (review) {
        put_summary_of_side(&summary, review, AMZ_WHITE);
        put_summary_of_side(&summary, review, AMZ_BLACK);
        put_summary_of_ending(&summary, review);
    }
    return amzi_text_end(&summary);
}

/* In the graph, White's chance is the light part of the plot, which rises from its foot. */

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
    MOST_MOVE_NUMBERS = 12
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
    amzi_put_format(text, "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">", x, y, anchor);
}

static void draw_graph_heading(amzi_text *text, const amz_review *review)
{
    open_graph_text(text, PLOT_LEFT, HEADING_BASELINE, "start");
    for (int side = AMZ_WHITE; side <= AMZ_BLACK; side++) {
        amzi_put(text, side == AMZ_WHITE ? "The chance of " : " against ");
        amzi_put_xml_text(text, name_player(review, (amz_side)side).text);
    }
    amzi_put(text, "</text>\n");
}

static void draw_graph_chances(amzi_text *text, const amz_review *review)
{
    amzi_put_format(text,
                    "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#4a4541\"/>\n"
                    "<path class=\"chances\" d=\"M%d %d",
                    PLOT_LEFT, PLOT_TOP, PLOT_WIDTH, PLOT_HEIGHT, PLOT_LEFT, PLOT_FOOT);
    for (size_t turn = 0; turn <= review->turns; turn++)
        amzi_put_format(text, "L%d %d", graph_x(review, turn),
                        graph_y(amzi_chance_of_white(&review->positions[turn])));
    amzi_put_format(text, "H%dV%dz\" fill=\"#ebe3d3\"/>\n", PLOT_LEFT + PLOT_WIDTH, PLOT_FOOT);
}

static void draw_graph_scale(amzi_text *text)
{
    for (int percent = 0; percent <= 100; percent += 25) {
        int y = graph_y(percent / 100.0);
        amzi_put_format(text, "<path d=\"M%d %dh%d\" stroke=\"#948b80\" opacity=\".%d\"/>",
                        PLOT_LEFT, y, PLOT_WIDTH, percent == 50 ? 9 : 3);
        open_graph_text(text, PLOT_LEFT - 10, y + 4, "end");
        amzi_put_format(text, "%d%%</text>\n", percent);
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
        int x = graph_x(review, i + 1);
        amzi_put_format(text, "<path d=\"M%d %dv5\" stroke=\"#948b80\"/>", x, PLOT_FOOT);
        open_graph_text(text, x, NUMBER_BASELINE, "middle");
        amzi_put_format(text, "%d</text>\n", (int)position->move_number);
    }
}

/* The rim has the mover's colour. */
static void draw_badge(amzi_text *text, const amzi_grade *grade, amz_side mover, int x, int y)
{
    amzi_put_format(
        text, "<circle cx=\"%d\" cy=\"%d\" r=\"9\" stroke-width=\"2\" fill=\"%s\" stroke=\"%s\"/>",
        x, y, grade->color, mover == AMZ_WHITE ? "#fff" : "#000");
    amzi_put_format(text,
                    "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\" font-size=\"10\" "
                    "font-weight=\"bold\" fill=\"#fff\">%s</text>",
                    x, y + 4, grade->symbol);
}

static void draw_graph_marks(amzi_text *text, const amz_review *review, const amzi_grade *grade)
{
    for (size_t i = 0; i < review->turns; i++) {
        const amzi_reviewed_position *position = &review->positions[i];
        if (position->grade != grade)
            continue;
        amzi_put_format(text, "<g class=\"%s\"><title>%s's move %d loses %d%%</title>", grade->name,
                        player_tags[position->mover], (int)position->move_number,
                        amzi_percent_lost(position));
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
        amzi_put_format(text, "%s</text>\n", amzi_grades[i].name);
    }
    open_graph_text(text, PLOT_LEFT + PLOT_WIDTH, LEGEND_BASELINE, "end");
    amzi_put(text, "A mark's rim has the mover's colour.</text>\n");
}

static void draw_graph(amzi_text *text, const amz_review *review)
{
    const int width = GRAPH_WIDTH, height = GRAPH_HEIGHT;
    amzi_put_format(text,
                    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                    "viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"12\" "
                    "fill=\"#1c1a18\">\n<rect width=\"%d\" height=\"%d\" fill=\"#fffdf7\"/>\n",
                    width, height, width, height, width, height);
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
