/* SPDX-License-Identifier: MIT */
/* The dots on XBoard's board. They show the arrows of Amazons, and guide the clicks of a move. */
#ifndef COMMAND_XBOARD_MARKS_H
#define COMMAND_XBOARD_MARKS_H

#include <amazons/amazons.h>

/* The squares of the move that a person is entering: from, to and arrow. */
typedef struct clicks {
    amz_square squares[3];
    size_t count;
} clicks;

/* Takes the square of a `lift`, which goes on with a turn of Amazons or else begins a move. */
void add_click(clicks *entered, const amz_game *game, amz_square square);

/* Says a `highlight` of the arrows, and of where the next click may be. */
void say_marks(const amz_game *game, const clicks *entered);

#endif
