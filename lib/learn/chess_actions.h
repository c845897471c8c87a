/* SPDX-License-Identifier: MIT */
/* The action numbers of chess: 64 times the kind of the move, plus the cell that it starts from. */
#ifndef AMZI_LEARN_CHESS_ACTIONS_H
#define AMZI_LEARN_CHESS_ACTIONS_H

#include "learn/actions.h"

#include <stdlib.h>

/* The kinds: eight directions of seven lengths, eight leaps, and three times three promotions. */
enum {
    AMZI_FIRST_LEAP = 56,
    AMZI_FIRST_PROMOTION = 64,
    AMZI_CHESS_ACTIONS = 73 * 64
};

/* The directions and then the leaps, each clockwise from the top, as squares right and down. */
static const int8_t amzi_action_steps[16][2] = {
    {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1},  {-1, 1}, {-1, 0},  {-1, -1},
    {1, -2}, {2, -1}, {2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}};

AMZI_INLINE int32_t amzi_action_of_chess_move(const amzi_chess *board, amz_move move,
                                              uint32_t layout)
{
    /* The first kind for each step, by its squares down and right, from -2. */
    static const uint8_t kinds[5][5] = {{0, 63, 0, 56, 0},
                                        {62, 49, 0, 7, 57},
                                        {0, 42, 0, 14, 0},
                                        {61, 35, 28, 21, 58},
                                        {0, 60, 0, 59, 0}};
    unsigned flip = amzi_cell_flip(board, layout), promotion = amzi_extra(move);
    int from = (int)(amzi_spot_of(amzi_from(move)) ^ flip),
        to = (int)(amzi_spot_of(amzi_to(move)) ^ flip);
    int right = to % 8 - from % 8, down = to / 8 - from / 8;
    if (promotion && promotion != AMZ_PROMOTION_QUEEN)
        return 64 * (AMZI_FIRST_PROMOTION + 3 * (right + 1) + (int)promotion -
                     AMZ_PROMOTION_KNIGHT) +
               from;
    if (abs(right * down) == 2)
        return 64 * kinds[2 + down][2 + right] + from;
    int direction = kinds[2 + amzi_clamp(down, -1, 1)][2 + amzi_clamp(right, -1, 1)];
    return 64 * (direction + amzi_max(abs(right), abs(down)) - 1) + from;
}

/* The move need not be legal. It is AMZ_MOVE_NONE if it would leave the board. */
AMZI_INLINE amz_move amzi_chess_move_of_action(const amzi_chess *board, int action, uint32_t layout)
{
    unsigned flip = amzi_cell_flip(board, layout), from = (unsigned)action % 64 ^ flip,
             promotion = 0;
    int kind = action / 64, file = action % 8, row = action / 8 % 8;
    if (kind >= AMZI_FIRST_PROMOTION) {
        file += (kind - AMZI_FIRST_PROMOTION) / 3 - 1;
        row += board->state.side == amzi_viewer(board->state.side, layout) ? -1 : 1;
        promotion = AMZ_PROMOTION_KNIGHT + (unsigned)(kind - AMZI_FIRST_PROMOTION) % 3;
    } else {
        bool leaps = kind >= AMZI_FIRST_LEAP;
        const int8_t *step = amzi_action_steps[leaps ? 8 + kind - AMZI_FIRST_LEAP : kind / 7];
        file += step[0] * (leaps ? 1 : 1 + kind % 7);
        row += step[1] * (leaps ? 1 : 1 + kind % 7);
    }
    if (file < 0 || file > 7 || row < 0 || row > 7)
        return AMZ_MOVE_NONE;
    unsigned to = (unsigned)(8 * row + file) ^ flip;
    if (kind < AMZI_FIRST_LEAP && amzi_kind(board->pieces[from]) == AMZI_PAWN && row % 7 == 0)
        promotion = AMZ_PROMOTION_QUEEN;
    return amzi_move(amzi_square_at(from), amzi_square_at(to), promotion);
}

#endif
