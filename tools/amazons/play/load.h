/* SPDX-License-Identifier: MIT */
/* Loading the terminal game. */
#ifndef COMMAND_PLAY_LOAD_H
#define COMMAND_PLAY_LOAD_H

#include "play/origin.h"
#include "play/tree.h"

/* Goes to the end of a file's game, counted from 1, and says so. If it cannot, it says why, changes
 * nothing and returns false. */
bool load_game(game_tree *tree, game_origin *origin, const char *path, uint64_t number);

#endif
