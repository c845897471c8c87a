/* SPDX-License-Identifier: MIT */
/* What a chess move wins, threatens and avoids. Each sentence is checked on the board. */
#ifndef COMMAND_PLAY_REASONS_CHESS_H
#define COMMAND_PLAY_REASONS_CHESS_H

#include "outlook.h"
#include "paragraph.h"

/* Explains the first move of the line. It may have nothing to say. */
void put_chess_reasons(paragraph *out, const amz_game *game, const outlook *line);

#endif
