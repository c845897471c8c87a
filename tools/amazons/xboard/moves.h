/* SPDX-License-Identifier: MIT */
/* Moves and squares as XBoard writes them. On a board of ten ranks it counts them from 0.
 *
 * XBoard has no move that adds something to the board, so its board holds only the amazons. A turn
 * is given to it as three legs, "d0d6,d6g6,g6d6": to her square, out to the arrow's, and back. It
 * empties the squares on the way, even her own, so a shot back at that is the one leg "d0d6".
 *
 * Programs that know the game write two legs instead, "d0d6,d6g6", as Fairy-Stockfish does. */
#ifndef COMMAND_XBOARD_MOVES_H
#define COMMAND_XBOARD_MOVES_H

#include <amazons/amazons.h>

#include <stdbool.h>

typedef enum turn_form {
    TWO_LEGS,
    THERE_AND_BACK
} turn_form;

/* Reads a square of the board and steps past it, or returns AMZ_SQUARE_NONE. */
amz_square take_square(const amz_game *game, const char **text);

/* Returns a legal move, or AMZ_MOVE_NONE. */
amz_move read_xboard_move(const amz_game *game, const char *text, turn_form form, amz_error *error);

/* Says the `move` lines, one for each leg. */
void say_move(const amz_game *game, amz_move move, turn_form form);

/* Writes a move for people to read beside XBoard's board. */
void spell_for_people(const amz_game *game, amz_move move, char text[AMZ_MOVE_TEXT_SIZE]);

#endif
