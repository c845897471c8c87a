/* SPDX-License-Identifier: MIT */
#include "gui/gui.h"

#include "gui/work.h"
#include "platform.h"
#include "streams.h"

#include <stdlib.h>
#include <string.h>

enum {
    PROVED_WIN_SCORE = 20000 /* for a win of unknown length */
};

void clear_moves(move_list *list, const amz_game *game)
{
    free(list->moves);
    list->moves = calloc(amz_game_count_moves(game) + 1, sizeof *list->moves);
    list->count = 0;
    if (!list->moves)
        fail("out of memory");
}

void add_move(move_list *list, amz_move move)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->moves[i] == move)
            return;
    list->moves[list->count++] = move;
}

amz_game *copy_game(const amz_game *game)
{
    amz_game *copy = amz_game_clone(game);
    if (!copy)
        fail("out of memory");
    return copy;
}

void open_search(gui_search *search, line_shower *show, void *context)
{
    *search = (gui_search){.show = show, .context = context, .limits = amz_limits_new()};
    if (!search->limits)
        fail("out of memory");
}

void close_search(gui_search *search)
{
    amz_limits_free(search->limits);
    amz_game_free(search->game);
}

/* GUIs drop a line whose score is marked as a bound, and take any mate's length as exact. */
static void set_score(found_line *line, int score, bool is_bound)
{
    int most = is_bound ? PROVED_WIN_SCORE : PROVED_WIN_SCORE - 1;
    line->mate_in = is_bound ? 0 : amz_score_moves(score);
    line->score = score;
    if (abs(score) > most)
        line->score = score > 0 ? most : -most;
}

found_line nth_found_line(const gui_search *search, size_t index)
{
    const amz_engine *engine = search->engine;
    found_line line = {
        .index = index,
        .depth = amz_engine_depth(engine),
        .nodes = amz_engine_nodes(engine),
        .seconds = seconds_now() - work_start_time(),
    };
    line.length = amz_engine_nth_line(engine, index, line.moves, MAX_LINE_PLIES);
    set_score(&line, amz_engine_nth_score(engine, index), amz_engine_nth_is_bound(engine, index));
    return line;
}

void show_lines(const gui_search *search)
{
    for (size_t i = 0; i < amz_engine_line_count(search->engine); i++) {
        found_line line = nth_found_line(search, i);
        search->show(search->context, search->game, &line);
    }
}

line_text spell_line(const amz_game *game, const found_line *line, move_speller *spell)
{
    line_text spelled = {""};
    amz_game *copy = copy_game(game);
    char *end = spelled.text;
    for (size_t i = 0; i < line->length; i++) {
        if (i > 0)
            *end++ = ' ';
        spell(copy, line->moves[i], end);
        end += strlen(end);
        if (amz_game_apply(copy, line->moves[i], NULL) != AMZ_OK)
            fail("out of memory");
    }
    amz_game_free(copy);
    return spelled;
}

static bool has_ended_by(const amz_game *game, amz_ending ending)
{
    amz_ending why;
    amz_game_result(game, &why);
    return why == ending;
}

/* Leaves out the last two fields of the FEN. */
static void restart_move_counters(amz_game *game)
{
    char fen[AMZ_FEN_SIZE];
    amz_game_fen(game, fen, sizeof fen);
    *strrchr(fen, ' ') = '\0';
    *strrchr(fen, ' ') = '\0';
    amz_game_set_fen(game, fen, NULL);
}

/* A GUI may play on where the rules have drawn the game, but the library refuses to search it. */
static amz_game *copy_without_draw(const amz_game *game)
{
    amz_game *copy = copy_game(game);
    if (has_ended_by(copy, AMZ_ENDING_FIVEFOLD_REPETITION))
        amz_game_copy_position(copy, game);
    if (has_ended_by(copy, AMZ_ENDING_SEVENTY_FIVE_MOVES))
        restart_move_counters(copy);
    return copy;
}

static int report_depth(void *search, const amz_engine *engine)
{
    (void)engine;
    show_lines(search);
    return 1;
}

static void run_search(void *context)
{
    gui_search *search = context;
    const move_list *among = &search->order.among;
    search->found = amz_engine_analyze(search->engine, search->game, search->order.lines,
                                       among->count > 0 ? among->moves : NULL, among->count,
                                       search->limits, &search->error);
}

static double shorten_time(double seconds, double overhead)
{
    const double shortest = 0.001; /* as 0 would mean no limit */
    if (seconds == 0)
        return 0;
    return seconds - overhead > shortest ? seconds - overhead : shortest;
}

search_order less_overhead(search_order order, const gui_engine *engine)
{
    double overhead = engine->settings[MOVE_OVERHEAD] / 1000.0;
    order.clock = shorten_time(order.clock, overhead);
    order.move_time = shorten_time(order.move_time, overhead);
    return order;
}

static void set_limits(amz_limits *limits, const search_order *order)
{
    amz_limits_set_clock(limits, order->clock, order->increment, order->moves_to_go);
    amz_limits_set_seconds(limits, order->move_time);
    amz_limits_set_nodes(limits, order->nodes);
    amz_limits_set_depth(limits, order->depth);
}

void start_search(gui_search *search, const gui_engine *engine, const amz_game *game,
                  search_order order)
{
    amz_game_free(search->game);
    search->game = copy_without_draw(game);
    search->engine = engine->handle;
    search->order = order;
    set_limits(search->limits, &order);
    amz_engine_set_table_use(search->engine, order.table_use);
    amz_engine_set_progress(search->engine, report_depth, search);
    start_work(run_search, search, search->limits);
}
