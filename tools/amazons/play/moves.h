/* SPDX-License-Identifier: MIT */
/* The answer to 'moves' at the prompt. */
#ifndef COMMAND_PLAY_MOVES_H
#define COMMAND_PLAY_MOVES_H

#include <amazons/amazons.h>

/* Lists the legal moves. If `squares` names a piece it shows where that can go, and if it names an
 * amazon's step, where she can then shoot. */
void show_moves(const amz_game *game, amz_side bottom, const char *squares);

#endif
