/* SPDX-License-Identifier: MIT */
/* What a move of Amazons gains, threatens and avoids. Each sentence is checked on the board. */
#ifndef COMMAND_PLAY_REASONS_AMAZONS_H
#define COMMAND_PLAY_REASONS_AMAZONS_H

#include "paragraph.h"

void put_amazons_reasons(paragraph *out, const amz_game *game, amz_move move);

#endif
