/* SPDX-License-Identifier: MIT */
/* Saving the terminal game. */
#ifndef COMMAND_PLAY_SAVE_H
#define COMMAND_PLAY_SAVE_H

#include "play/origin.h"

/* Says what it did or why it could not, and returns whether the game was saved. It replaces only a
 * file that holds this game and nothing else, and asks first. */
bool save_game(const amz_record *record, game_origin *origin, const char *name);

#endif
