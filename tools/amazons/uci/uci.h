/* SPDX-License-Identifier: MIT */
/* The UCI engine's state, and what go.c does with it. */
#ifndef COMMAND_UCI_H
#define COMMAND_UCI_H

#include "gui/gui.h"

/* What `go` asks for. */
typedef struct request {
    search_order order; /* with the mover's clock */
    unsigned mate_in;
    bool infinite, ponder;
} request;

typedef struct uci_state {
    gui_engine gui;
    request asked;
    move_list searchmoves;
    bool owes_answer; /* to the last `go` */
} uci_state;

/* Obeys the words after `go`. */
void go(uci_state *uci, char *text);

/* The opponent has played the move pondered on: the search begins again, on the clock. */
void hit_ponder(uci_state *uci);

/* Gives the answer that is owed, if any. There must be no search. */
void answer_go(uci_state *uci);

/* The protocol's `search_ended`, `spell` and `show`. */
void answer_if_due(void *state);
void spell_uci_move(const amz_game *game, amz_move move, char text[AMZ_MOVE_TEXT_SIZE]);
void say_info(const void *state, const found_line *line);

#endif
