/* SPDX-License-Identifier: MIT */
/* The engine's best lines in a position of either game. */
#ifndef COMMAND_ANALYZE_LINES_H
#define COMMAND_ANALYZE_LINES_H

#include "options.h"

/* Reads the legal moves in the text of --moves, or fails. Returns their number, which is at most
 * AMZ_MAX_MOVES. */
size_t read_named_moves(const amz_game *game, const char *text, amz_move *moves);

/* Searches and prints. With no moves given, it chooses among all. */
void show_best_lines(const amz_game *game, const options *given, const amz_move *moves,
                     size_t count, amz_limits *limits);

#endif
