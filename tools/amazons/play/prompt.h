/* SPDX-License-Identifier: MIT */
/* The moves and commands that a person types during the terminal game. */
#ifndef COMMAND_PLAY_PROMPT_H
#define COMMAND_PLAY_PROMPT_H

#include "play/state.h"

/* Asks for one line and obeys it. Returns false when the player leaves. */
bool prompt_player(play_state *state);

#endif
