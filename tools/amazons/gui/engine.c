/* SPDX-License-Identifier: MIT */
/* The engine as GUIs set it up, its search on a thread of its own, and the lines that it finds. */
#include "gui/gui.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    PROVED_WIN_SCORE = 20000 /* for a win of unknown length */
};

gui_engine gui;

const spin spins[SETTING_COUNT] = {
    [HASH] = {"Hash", 32, 1, 65536},
    [SKILL_LEVEL] = {"Skill Level", AMZ_MAX_LEVEL, 1, AMZ_MAX_LEVEL},
    [SEED] = {"Seed", 0, 0, 1000000000},
    [MOVE_OVERHEAD] = {"Move Overhead", 30, 0, 5000},
    [THREADS] = {"Threads", 1, 1, AMZ_MAX_THREADS},
    [MULTI_PV] = {"MultiPV", 1, 1, 500},
};

static bool apply_settings(amz_engine *handle)
{
    amz_error error;
    amz_engine_set_level(handle, (unsigned)gui.settings[SKILL_LEVEL]);
    amz_engine_set_seed(handle, (uint64_t)gui.settings[SEED]);
    if (amz_engine_set_threads(handle, (unsigned)gui.settings[THREADS], &error) == AMZ_OK)
        return true;
    say("%s %s", gui.rules->error_prefix, error.message);
    return false;
}

bool renew_engine(void)
{
    size_t mebibytes = (size_t)gui.settings[HASH];
    bool addressable = mebibytes <= SIZE_MAX >> 20;
    amz_engine *handle = addressable ? amz_engine_new(mebibytes << 20, NULL) : NULL;
    if (!handle)
        say("%s there is no memory for a Hash of %d", gui.rules->error_prefix, (int)mebibytes);
    if (!handle || !apply_settings(handle)) {
        amz_engine_free(handle);
        return false;
    }
    amz_engine_free(gui.handle);
    gui.handle = handle;
    return true;
}

void open_engine(const protocol *rules)
{
    gui.rules = rules;
    gui.limits = allocated(amz_limits_new());
    for (size_t i = 0; i < SETTING_COUNT; i++)
        gui.settings[i] = spins[i].usual;
    require_memory(renew_engine());
}

bool adopt_game(amz_game *game)
{
    gui.position_refused = !game;
    if (!game)
        return false;
    amz_game_free(gui.game);
    gui.game = game;
    return true;
}

setting find_setting(const char *name)
{
    setting which = HASH;
    while (which < SETTING_COUNT && strcasecmp(name, spins[which].name) != 0)
        which++;
    return which;
}

void change_setting(setting which, const char *text)
{
    const char *prefix = gui.rules->error_prefix;
    const spin *option = &spins[which];
    double number;
    if (!parse_number(text, &number)) {
        say("%s %s needs a number, not '%.40s'", prefix, option->name, text);
    } else if (number < option->least || number > option->most) {
        say("%s %s must be from %d to %d", prefix, option->name, option->least, option->most);
    } else {
        int old_value = gui.settings[which];
        gui.settings[which] = (int)number;
        if (!(which == HASH ? renew_engine() : apply_settings(gui.handle)))
            gui.settings[which] = old_value;
    }
}

void add_move(move_list *list, amz_move move)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->moves[i] == move)
            return;
    list->moves[list->count++] = move;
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

static void spell_moves(const amz_move *moves, size_t count, char *text)
{
    amz_game *copy = allocated(amz_game_clone(gui.searched));
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            *text++ = ' ';
        gui.rules->spell(copy, moves[i], text);
        text += strlen(text);
        apply_or_fail(copy, moves[i]);
    }
    amz_game_free(copy);
}

found_line nth_found_line(size_t index)
{
    const amz_engine *engine = gui.handle;
    amz_move moves[MAX_LINE_MOVES];
    size_t length = amz_engine_nth_line(engine, index, moves, MAX_LINE_MOVES);
    found_line line = {
        .index = index,
        .first_move = moves[0],
        .depth = amz_engine_depth(engine),
        .nodes = amz_engine_nodes(engine),
        .seconds = seconds_now() - gui.start_time,
    };
    spell_moves(moves, length, line.moves);
    set_score(&line, amz_engine_nth_score(engine, index), amz_engine_nth_is_bound(engine, index));
    return line;
}

void show_found_lines(void)
{
    for (size_t i = 0; i < amz_engine_line_count(gui.handle); i++) {
        found_line line = nth_found_line(i);
        gui.rules->show(&line);
    }
}

static bool has_ended_by(const amz_game *game, amz_ending ending)
{
    amz_ending why;
    amz_game_result(game, &why);
    return why == ending;
}

/* A GUI may play on where the rules have drawn the game, but the library refuses to search it. */
static amz_game *copy_without_draw(const amz_game *game)
{
    amz_game *copy = allocated(amz_game_clone(game));
    if (has_ended_by(copy, AMZ_ENDING_FIVEFOLD_REPETITION))
        amz_game_copy_position(copy, game);
    if (has_ended_by(copy, AMZ_ENDING_SEVENTY_FIVE_MOVES)) {
        char fen[AMZ_FEN_SIZE]; /* without its last two fields, the move counters start again */
        amz_game_fen(copy, fen, sizeof fen);
        *strrchr(fen, ' ') = '\0';
        *strrchr(fen, ' ') = '\0';
        amz_game_set_fen(copy, fen, NULL);
    }
    return copy;
}

static int report_depth(void *context, const amz_engine *engine)
{
    (void)context;
    (void)engine;
    show_found_lines();
    return 1;
}

static void run_search(void)
{
    const move_list *among = gui.order.among;
    if (gui.order.perft_depth > 0)
        gui.error.status =
            amz_game_perft(gui.game, gui.order.perft_depth, gui.limits, &gui.found, &gui.error);
    else
        gui.found = amz_engine_analyze(gui.handle, gui.searched, gui.order.lines,
                                       among ? among->moves : NULL, among ? among->count : 0,
                                       gui.limits, &gui.error);
    gui.has_ended = true;
    set_event();
}

static double shorten_time(double seconds, double overhead)
{
    const double shortest = 0.001; /* as 0 would mean no limit */
    if (seconds == 0)
        return 0;
    return seconds - overhead > shortest ? seconds - overhead : shortest;
}

search_order less_overhead(search_order order)
{
    double overhead = gui.settings[MOVE_OVERHEAD] / 1000.0;
    order.clock = shorten_time(order.clock, overhead);
    order.move_time = shorten_time(order.move_time, overhead);
    return order;
}

void start_search(search_order order)
{
    amz_limits_set_clock(gui.limits, order.clock, order.increment, order.moves_to_go);
    amz_limits_set_seconds(gui.limits, order.move_time);
    amz_limits_set_nodes(gui.limits, order.nodes);
    amz_limits_set_depth(gui.limits, order.depth);
    amz_limits_resume(gui.limits);
    amz_engine_set_table_use(gui.handle, order.clears_table ? AMZ_TABLE_CLEAR : AMZ_TABLE_KEEP);
    amz_engine_set_progress(gui.handle, report_depth, NULL);

    amz_game_free(gui.searched);
    gui.searched = copy_without_draw(gui.game);
    gui.order = order;
    gui.start_time = seconds_now();
    gui.has_ended = false;
    if (!start_thread(&gui.searcher, run_search))
        fail("cannot start a thread");
}

void stop_search(void)
{
    amz_limits_stop(gui.limits);
    join_thread(&gui.searcher);
}
