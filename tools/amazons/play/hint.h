/* SPDX-License-Identifier: MIT */
/* The engine's advice, at full strength whatever level it plays at. The game must be going on. */
#ifndef COMMAND_PLAY_HINT_H
#define COMMAND_PLAY_HINT_H

#include "play/state.h"

/* Shows the score and the chance of winning, but gives no move away. */
void show_evaluation(const play_state *state);

/* Shows a move, its reasons, the chance of winning and the expected line. */
void give_hint(const play_state *state);

#endif
