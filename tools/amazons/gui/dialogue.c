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

typedef struct dialogue {
    gui_engine *gui;
    held_line *first, *last; /* lines are held only during a search */
    char *line_read;         /* by another thread, during a search */
    atomic_bool has_read;
} dialogue;

bool ends_search(manner effect)
{
    return effect == FOLLOWS || effect == ABORTS || effect == QUITS;
}

static bool must_wait(const gui_engine *gui, const char *line)
{
    manner effect = gui->rules->manner_of(line);
    bool is_patient = (effect == WAITS || effect == FOLLOWS) && !gui->order.is_endless;
    return gui->searcher && (is_patient || gui->order.perft_depth > 0);
}

static void obey(gui_engine *gui, char *line)
{
    if (ends_search(gui->rules->manner_of(line)))
        stop_search(gui);
    gui->rules->obey(gui->state, line);
}

static void hold(dialogue *talk, const char *text)
{
    size_t size = strlen(text) + 1;
    held_line *line = allocated(calloc(1, sizeof *line + size));
    memcpy(line->text, text, size);
    if (talk->first)
        talk->last->next = line;
    else
        talk->first = line;
    talk->last = line;
}

/* Waits for the search, and obeys the lines that were held until one must wait for another. */
static void finish_search(dialogue *talk)
{
    wait_for_search(talk->gui);
    talk->gui->rules->search_ended(talk->gui->state);
    while (talk->first && !must_wait(talk->gui, talk->first->text)) {
        held_line *line = talk->first;
        talk->first = line->next;
        obey(talk->gui, line->text);
        free(line);
    }
}

/* The caller looks at both threads after this, so clearing the event loses nothing. */
static void wait_for_news(const dialogue *talk, double seconds)
{
    wait_for_event(talk->gui->news, (unsigned)(1000 * seconds) + 1);
    clear_event(talk->gui->news);
}

static bool is_held_up(const dialogue *talk, const char *line)
{
    return talk->first || must_wait(talk->gui, line);
}

/* Clears the way for an urgent line, unless it may overtake. */
static void make_way(dialogue *talk, const char *line, manner effect)
{
    double deadline = talk->gui->start_time + grace;
    while (is_held_up(talk, line)) {
        double left = deadline - seconds_now();
        if (talk->gui->has_ended) {
            finish_search(talk);
        } else if (left > 0) {
            wait_for_news(talk, left);
        } else if (effect == OVERTAKES) {
            return;
        } else {
            stop_search(talk->gui);
            finish_search(talk);
        }
    }
}

static void read_one_line(void *context)
{
    dialogue *talk = context;
    talk->line_read = read_line();
    talk->has_read = true;
    set_event(talk->gui->news);
}

/* A thread reads only the line that is asked for. One that read on past `quit` would hold the lock
 * of standard input, which exit() needs on some systems. */
static char *next_line(dialogue *talk)
{
    const double an_hour = 3600;
    if (!talk->gui->searcher)
        return read_line();
    talk->has_read = false;
    thread *reader = start_thread(read_one_line, talk);
    if (!reader)
        fail("cannot start a thread");
    do {
        if (talk->gui->searcher && talk->gui->has_ended)
            finish_search(talk);
        else
            wait_for_news(talk, an_hour);
    } while (!talk->has_read);
    join_thread(reader);
    return talk->line_read;
}

void converse(gui_engine *gui)
{
    dialogue talk = {.gui = gui};
    for (char *line = next_line(&talk); line; line = next_line(&talk)) {
        manner effect = gui->rules->manner_of(line);
        bool is_urgent = effect >= OVERTAKES;
        if (is_urgent)
            make_way(&talk, line, effect);
        if (!is_urgent && is_held_up(&talk, line))
            hold(&talk, line);
        else
            obey(gui, line);
        if (effect == QUITS)
            return;
    }
    while (gui->searcher && !gui->order.is_endless)
        finish_search(&talk);
    obey(gui, (char[]){"quit"});
}
