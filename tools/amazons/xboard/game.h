/* SPDX-License-Identifier: MIT */
/* The commands that change the XBoard engine's game. Each gets the words after its name, and none
 * may be called during a search. */
#ifndef COMMAND_XBOARD_GAME_H
#define COMMAND_XBOARD_GAME_H

#include "xboard/xboard.h"

/* Says the feature that lists the variants. */
void say_variants(void);

void start_new_game(xboard_state *xboard);
void choose_variant(xboard_state *xboard, char *name);
void set_board(xboard_state *xboard, char *fen);
void take_move(xboard_state *xboard, char *text);
void undo_ply(xboard_state *xboard);
void undo_move_each(xboard_state *xboard);
void include_moves(xboard_state *xboard, char *text);
void exclude_moves(xboard_state *xboard, char *text);

#endif
