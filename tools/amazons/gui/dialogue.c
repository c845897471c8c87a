/* SPDX-License-Identifier: MIT */
/* The main loop, in either protocol.
 *
 * Lines are obeyed in order. One that has to wait for the search holds up those behind it, so that
 * a script may be piped in all at once. Input is read meanwhile, to hear urgent lines. */
#include "gui/gui.h"

#include <stdlib.h>
#include <string.h>

/* A search that holds up an urgent line may run for this many seconds in all. That keeps the
 * answers of a short script, such as "go perft 3" and "quit", whole and in order. */
static const double grace = 1;

typedef struct held_line {
    struct held_line *next;
    char text[];
} held_line;

static held_line *first_held, *last_held; /* lines are held only during a search */
static char *line_read;                   /* by another thread, during a search */
static atomic_bool has_read;

static manner manner_of(char *line)
{
    return gui.rules->find_command(&line).effect;
}

static bool must_wait(char *line)
{
    manner effect = manner_of(line);
    bool is_patient = (effect == WAITS || effect == FOLLOWS) && !gui.order.is_endless;
    return gui.searcher.is_started && (is_patient || gui.order.perft_depth > 0);
}

static void obey(char *line)
{
    command found = gui.rules->find_command(&line);
    bool ends_search = found.effect == FOLLOWS || found.effect == ABORTS || found.effect == QUITS;
    if (ends_search)
        stop_search();
    if (ends_search && gui.rules->before_command)
        gui.rules->before_command();
    if (found.run)
        found.run();
    else if (found.run_on)
        found.run_on(line);
    if (ends_search && gui.rules->after_command)
        gui.rules->after_command();
}

static void hold(const char *text)
{
    size_t size = strlen(text) + 1;
    held_line *line = allocated(calloc(1, sizeof *line + size));
    memcpy(line->text, text, size);
    if (first_held)
        last_held->next = line;
    else
        first_held = line;
    last_held = line;
}

/* Waits for the search, and obeys the lines that were held until one must wait for another. */
static void finish_search(void)
{
    join_thread(&gui.searcher);
    gui.rules->search_ended();
    while (first_held && !must_wait(first_held->text)) {
        held_line *line = first_held;
        first_held = line->next;
        obey(line->text);
        free(line);
    }
}

static bool is_held_up(char *line)
{
    return first_held || must_wait(line);
}

/* Clears the way for an urgent line, unless it may overtake. */
static void make_way(char *line, manner effect)
{
    double deadline = gui.start_time + grace;
    while (is_held_up(line)) {
        double left = deadline - seconds_now();
        if (gui.has_ended) {
            finish_search();
        } else if (left > 0) {
            wait_for_event(left);
        } else if (effect == OVERTAKES) {
            return;
        } else {
            stop_search();
            finish_search();
        }
    }
}

static void read_one_line(void)
{
    line_read = read_line();
    has_read = true;
    set_event();
}

/* A thread reads only the line that is asked for. One that read on past `quit` would hold the lock
 * of standard input, which exit() needs on some systems. */
static char *next_line(void)
{
    const double an_hour = 3600;
    if (!gui.searcher.is_started)
        return read_line();
    has_read = false;
    thread reader;
    if (!start_thread(&reader, read_one_line))
        fail("cannot start a thread");
    do {
        if (gui.searcher.is_started && gui.has_ended)
            finish_search();
        else
            wait_for_event(an_hour);
    } while (!has_read);
    join_thread(&reader);
    return line_read;
}

void converse(void)
{
    for (char *line = next_line(); line; line = next_line()) {
        manner effect = manner_of(line);
        bool is_urgent = effect >= OVERTAKES;
        if (is_urgent)
            make_way(line, effect);
        if (!is_urgent && is_held_up(line))
            hold(line);
        else
            obey(line);
        if (effect == QUITS)
            return;
    }
    while (gui.searcher.is_started && !gui.order.is_endless)
        finish_search();
    obey((char[]){"quit"});
}
