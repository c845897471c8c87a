/* SPDX-License-Identifier: MIT */
/* The terminal game and its turns. Each change is announced on standard output. */
#ifndef COMMAND_PLAY_STATE_H
#define COMMAND_PLAY_STATE_H

#include "play/origin.h"
#include "play/tree.h"

typedef struct play_state {
    game_tree tree;
    game_origin origin;
    amz_engine *engine;
    amz_limits *limits;
    bool engine_plays[2]; /* by amz_side */
    bool engine_waits;    /* on its own turns too, while the player looks through the game */
    unsigned level;
    amz_side bottom; /* of the board as it is shown */
} play_state;

const char *mover_name(const play_state *state);
bool is_over(const play_state *state);
bool is_engines_turn(const play_state *state);

/* Shows the board, the record's comment, and any result, check or draw that may be claimed. */
void show_state(const play_state *state);

void make_move(play_state *state, amz_move move);
void claim_draw(play_state *state);

/* Against the engine it is the person who resigns, and otherwise the side to move. */
void resign(play_state *state);

/* The engine claims a draw instead, if it can and is not ahead. */
void let_engine_move(play_state *state);

#endif
