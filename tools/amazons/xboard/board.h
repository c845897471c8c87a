/* SPDX-License-Identifier: MIT */
/* XBoard's board: its squares and moves, and the marks on it. */
#ifndef COMMAND_XBOARD_BOARD_H
#define COMMAND_XBOARD_BOARD_H

#include "gui/gui.h"

/* A GUI that accepts the feature `highlight` is XBoard, or one that works as it does. */
extern bool gui_has_marks;

/* Reads a square of the board and steps past it, or returns AMZ_SQUARE_NONE. */
amz_square take_square(const amz_game *game, const char **text);

/* Returns a legal move, or AMZ_MOVE_NONE. */
amz_move read_xboard_move(const char *text, amz_error *error);

/* Says the `move` lines, one for each leg, for a move in the position that was searched. */
void say_move(amz_move move);

/* Writes a move for people to read beside XBoard's board. */
void spell_for_people(const amz_game *game, amz_move move, char text[AMZ_MOVE_TEXT_SIZE]);

/* Forgets the clicks so far, and shows the arrows of the position. */
void reset_marks(void);

/* The commands `lift` and `put`. */
void lift_piece(char *text);
void put_piece(void);

#endif
