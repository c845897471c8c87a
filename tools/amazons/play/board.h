/* SPDX-License-Identifier: MIT */
/* Showing the board on a terminal. */
#ifndef COMMAND_PLAY_BOARD_H
#define COMMAND_PLAY_BOARD_H

#include <amazons/amazons.h>

/* Draws in colour on a terminal, unless NO_COLOR is set, and else plainly. A marked square that is
 * empty shows a plus sign. */
void show_board(const amz_game *game, amz_side bottom, const amz_square *marks, size_t mark_count);

#endif
