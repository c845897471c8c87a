/* SPDX-License-Identifier: MIT */
/* What UCI's `go` asks for. */
#ifndef COMMAND_UCI_REQUEST_H
#define COMMAND_UCI_REQUEST_H

#include "gui/gui.h"

typedef struct request {
    search_order order; /* with the mover's clock */
    unsigned perft_depth;
    bool infinite, ponder;
} request;

/* Reads the words after `go`. The moves of `searchmoves` are kept in `among`. */
request read_request(char *text, const amz_game *game, move_list *among);

/* Whether the search ends without a `stop`. */
bool ends_by_itself(const request *asked);

/* Returns the order for the search as it is now: one that ponders is not yet on the clock. */
search_order order_of(const request *asked);

#endif
