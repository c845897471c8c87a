/* SPDX-License-Identifier: MIT */
/* Going back and forth in the terminal game. */
#ifndef COMMAND_PLAY_STEPS_H
#define COMMAND_PLAY_STEPS_H

#include "play/state.h"

/* Takes back a resignation, or else a move with the engine's reply. Where the engine began the
 * game, its first move stays. */
void take_back(play_state *state);

/* Plays again what take_back() took. */
void play_again(play_state *state);

/* These only look: no move is lost, and the engine waits. They stop at the line's ends. */
void look_back(play_state *state, uint64_t plies);
void look_forward(play_state *state, uint64_t plies);

/* Steps into one of the moves that the record has here, counted from 1. */
void look_into_variation(play_state *state, uint64_t number);

/* Lists the moves that led here, and those that follow. */
void show_history(const play_state *state);

#endif
