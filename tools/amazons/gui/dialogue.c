/* SPDX-License-Identifier: MIT */
#include "gui/dialogue.h"

#include "gui/work.h"
#include "streams.h"

#include <stdlib.h>
#include <string.h>

/* Work that holds up an urgent line may run for this many seconds in all. That keeps the answers
 * of a short script, such as "go perft 3" and "quit", whole and in order. */
static const double grace = 1;

typedef struct held_line {
    struct held_line *previous, *next;
    char text[];
} held_line;

typedef struct dialogue {
    const protocol *rules;
    void *state;
    held_line *first, *last;
} dialogue;

static void hold(dialogue *talk, const char *text)
{
    size_t size = strlen(text) + 1;
    held_line *line = malloc(sizeof *line + size);
    if (!line)
        fail("out of memory");
    memcpy(line->text, text, size);
    line->previous = talk->last;
    line->next = NULL;
    if (talk->last)
        talk->last->next = line;
    else
        talk->first = line;
    talk->last = line;
}

static void obey_held(dialogue *talk, held_line *line)
{
    if (line == talk->first)
        talk->first = line->next;
    else
        line->previous->next = line->next;
    if (line == talk->last)
        talk->last = line->previous;
    else
        line->next->previous = line->previous;
    talk->rules->obey(talk->state, line->text);
    free(line);
}

/* Afterwards a line is held only if there is work. */
static void obey_what_can_be(dialogue *talk)
{
    while (talk->first && !(is_working() && talk->rules->must_wait(talk->state, talk->first->text)))
        obey_held(talk, talk->first);
}

static void go_on_after_work(dialogue *talk)
{
    talk->rules->work_ended(talk->state);
    obey_what_can_be(talk);
}

static void obey_all(dialogue *talk, void (*end_work)(void))
{
    while (talk->first) {
        end_work();
        go_on_after_work(talk);
    }
}

/* Sees to it that the last line is obeyed soon. */
static void press(dialogue *talk, urgency level)
{
    double deadline = work_start_time() + grace;
    while (talk->first && wait_for_work_until(deadline))
        go_on_after_work(talk);
    if (level != OVERTAKES)
        obey_all(talk, stop_work);
    else if (talk->last)
        obey_held(talk, talk->last);
}

/* Returns false if the line ends the session. */
static bool hear(dialogue *talk, const char *line)
{
    urgency level = talk->rules->urgency_of(line);
    hold(talk, line);
    obey_what_can_be(talk);
    if (level != PATIENT)
        press(talk, level);
    return level != ENDS_SESSION;
}

void converse(const protocol *rules, void *state)
{
    dialogue talk = {.rules = rules, .state = state};
    for (;;) {
        char *line;
        if (!wait_for_line(&line))
            go_on_after_work(&talk);
        else if (!line || !hear(&talk, line))
            break;
    }
    obey_all(&talk, wait_for_work);
    rules->input_ended(state);
}
