/* SPDX-License-Identifier: MIT */
/* XBoard's time controls. */
#ifndef COMMAND_XBOARD_CLOCK_H
#define COMMAND_XBOARD_CLOCK_H

#include "gui/gui.h"

/* Times are in seconds, and 0 is for what is not given. */
typedef struct time_control {
    unsigned moves_in_period;
    size_t first_ply; /* of the first period */
    double period, increment;
    double left;      /* on the engine's clock */
    double move_time; /* if given, there is no clock */
    unsigned depth;
} time_control;

/* What holds until a GUI says otherwise. */
extern const time_control usual_time_control;

/* These read the words after `level`, `st`, `sd` and `time`. They return false, and change nothing,
 * if the words are wrong. */
bool read_level(time_control *control, char *text, size_t plies_played);
bool read_move_time(time_control *control, const char *text);
bool read_depth(time_control *control, const char *text);
bool read_time_left(time_control *control, const char *text);

/* Returns the limits for the next move. */
search_order order_for_move(const time_control *control, size_t plies_played);

#endif
