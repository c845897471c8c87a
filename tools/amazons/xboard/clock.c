/* SPDX-License-Identifier: MIT */
#include "xboard/clock.h"

#include "gui/text.h"

#include <string.h>

const time_control usual_time_control = {.moves_in_period = 40, .period = 300, .left = 300};

static const double instant = 0.001; /* for a clock that has run out */

static bool parse_amount(const char *text, double *value)
{
    return parse_number(text, value) && *value >= 0;
}

/* Reads "5" or "0:30". The protocol lets a "+" and later periods follow, to be ignored. */
static bool parse_period(char *text, double *seconds)
{
    double minutes;
    text[strcspn(text, "+")] = '\0';
    char *colon = strchr(text, ':');
    *seconds = 0;
    if (colon)
        *colon = '\0';
    if (!parse_amount(text, &minutes) || (colon && !parse_amount(colon + 1, seconds)))
        return false;
    *seconds += 60 * minutes;
    return true;
}

bool read_level(time_control *control, char *text, size_t plies_played)
{
    const double most_moves = 1e6;
    double moves, period, increment;
    if (!parse_amount(next_word(&text), &moves) || moves > most_moves ||
        !parse_period(next_word(&text), &period) || !parse_amount(next_word(&text), &increment))
        return false;
    *control = (time_control){
        .moves_in_period = (unsigned)moves,
        .first_ply = plies_played,
        .period = period,
        .increment = increment,
        .left = period,
        .depth = control->depth,
    };
    return true;
}

bool read_move_time(time_control *control, const char *text)
{
    double seconds;
    if (!parse_amount(text, &seconds))
        return false;
    control->move_time = seconds > instant ? seconds : instant;
    return true;
}

bool read_depth(time_control *control, const char *text)
{
    double depth;
    if (!parse_number(text, &depth) || depth < 1)
        return false;
    control->depth = depth < MAX_DEPTH ? (unsigned)depth : MAX_DEPTH;
    return true;
}

bool read_time_left(time_control *control, const char *text)
{
    double centiseconds;
    if (!parse_number(text, &centiseconds))
        return false;
    control->left = centiseconds / 100;
    return true;
}

search_order order_for_move(const time_control *control, size_t plies_played)
{
    const double part_used = 0.9; /* of a fixed time, since XBoard forfeits a move that is late */
    search_order order = {.depth = control->depth, .lines = 1, .table_use = AMZ_TABLE_KEEP};
    if (control->move_time > 0) {
        order.move_time = part_used * control->move_time;
        return order;
    }
    order.clock = control->left > instant ? control->left : instant;
    order.increment = control->increment;
    if (control->moves_in_period > 0) {
        size_t plies = plies_played > control->first_ply ? plies_played - control->first_ply : 0;
        order.moves_to_go = control->moves_in_period - plies / 2 % control->moves_in_period;
    }
    return order;
}
