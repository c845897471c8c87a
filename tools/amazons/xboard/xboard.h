/* SPDX-License-Identifier: MIT */
/* The XBoard engine's state, and its searches: for a move, for a hint, and for analysis. */
#ifndef COMMAND_XBOARD_SEARCH_H
#define COMMAND_XBOARD_SEARCH_H

#include "xboard/clock.h"
#include "xboard/marks.h"
#include "xboard/moves.h"

#include <stdatomic.h>

typedef enum xboard_mode {
    FORCED, /* it only follows the moves */
    PLAYING,
    ANALYZING
} xboard_mode;

typedef enum search_purpose {
    FOR_MOVE,
    FOR_HINT,
    FOR_ANALYSIS
} search_purpose;

typedef struct xboard_state {
    amz_game *game;
    bool position_refused; /* so the game is not the GUI's */
    xboard_mode mode;
    amz_side own_side; /* while it is playing */
    bool against_computer;
    time_control control;

    /* A GUI that accepts the feature `highlight` is XBoard, or one that works as it does. */
    bool has_marks;
    clicks entered;

    gui_engine engine;
    gui_search search;
    search_purpose purpose;
    move_list included; /* the moves to analyze */
    atomic_bool posts;  /* whether it shows its thinking */
} xboard_state;

turn_form form_of_turns(const xboard_state *xboard);
size_t plies_played(const xboard_state *xboard);

/* The `show` of the search, whose context is the state. */
void say_thinking(void *state, const amz_game *game, const found_line *line);

/* Forgets what belonged to the last position, and shows the arrows of this one. */
void note_new_position(xboard_state *xboard);

/* Starts what the mode calls for, if anything. There must be no search. */
void think_if_due(xboard_state *xboard);

void think_of_hint(xboard_state *xboard);

/* Acts on a search that has ended. */
void use_search(xboard_state *xboard);

#endif
