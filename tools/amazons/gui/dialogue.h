/* SPDX-License-Identifier: MIT */
/* The main loop of an engine for GUIs, in either protocol.
 *
 * Lines are obeyed in order. One that has to wait for the work in the background holds up those
 * behind it, so that a script may be piped in all at once. Input is read meanwhile, so that an
 * urgent line is always heard. */
#ifndef COMMAND_GUI_DIALOGUE_H
#define COMMAND_GUI_DIALOGUE_H

#include <stdbool.h>

/* What a line does if it is held up. */
typedef enum urgency {
    PATIENT,
    OVERTAKES,   /* it is obeyed out of turn */
    CUTS_SHORT,  /* all work before it is stopped */
    ENDS_SESSION /* the same, and it is the last line */
} urgency;

/* Each function gets the state that converse() was given. */
typedef struct protocol {
    urgency (*urgency_of)(const char *line);
    bool (*must_wait)(const void *state, const char *line); /* asked only during work */
    void (*obey)(void *state, char *line);
    void (*work_ended)(void *state);  /* not called for work that `obey` itself ends */
    void (*input_ended)(void *state); /* it must end any work */
} protocol;

void converse(const protocol *rules, void *state);

#endif
