/* SPDX-License-Identifier: MIT */
/* The UCI engine's state, and the work that `go` starts: a search or a count. */
#ifndef COMMAND_UCI_SEARCH_H
#define COMMAND_UCI_SEARCH_H

#include "uci/request.h"

/* During work, only the functions below may change this. */
typedef struct uci_state {
    amz_game *game;
    bool position_refused; /* so the game is not the GUI's */
    gui_engine engine;
    gui_search search;

    request asked;
    move_list searchmoves;
    bool owes_answer; /* to the last `go` */
    amz_limits *perft_limits;
    uint64_t perft_count;
    amz_error perft_error;
} uci_state;

/* The `show` of the search, whose context is the state. */
void say_info(void *state, const amz_game *game, const found_line *line);

/* Obeys the words after `go`. */
void go(uci_state *uci, char *text);

/* Answers for work that has ended, unless it was `go infinite` or `go ponder`: UCI forbids that. */
void answer_if_due(uci_state *uci);

/* Stops any work, and answers for it. */
void stop_and_answer(uci_state *uci);

/* Waits for any work, and answers for it. A search with no end of its own is stopped. */
void finish_and_answer(uci_state *uci);

/* The opponent has played the move pondered on: the search begins again, on the clock. */
void hit_ponder(uci_state *uci);

#endif
