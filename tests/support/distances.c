/* SPDX-License-Identifier: MIT */
#include "support/distances.h"

#include <string.h>

padded_board pad_board(const uint8_t *pieces, int width, int height)
{
    padded_board board = {{0}, {{0}}, {0}};
    for (int i = 0; i < width * height; i++) {
        board.empty[padded_index(i, width)] = pieces[i] == 0;
        if (pieces[i] % 8 == 7)
            board.amazons[pieces[i] / 8][board.amazon_count[pieces[i] / 8]++] =
                (uint8_t)padded_index(i, width);
    }
    return board;
}

void search_distances(const padded_board *board, int side, bool king,
                      uint8_t distances[PADDED_SIZE])
{
    static const int steps[] = {1,
                                -1,
                                PADDED_WIDTH,
                                -PADDED_WIDTH,
                                PADDED_WIDTH + 1,
                                -PADDED_WIDTH - 1,
                                PADDED_WIDTH - 1,
                                1 - PADDED_WIDTH};
    uint8_t queue[100];
    int length = board->amazon_count[side];
    memset(distances, 255, PADDED_SIZE);
    for (int i = 0; i < length; i++)
        distances[queue[i] = board->amazons[side][i]] = 0;
    for (int head = 0; head < length; head++) {
        int from = queue[head], next = distances[from] + 1;
        /* A ray stops at a square that is nearer, since that square's own ray goes on from
         * there. */
        for (int way = 0; way < 8; way++)
            for (int to = from + steps[way]; board->empty[to] && distances[to] >= next;
                 to += steps[way]) {
                if (distances[to] == 255)
                    distances[queue[length++] = (uint8_t)to] = (uint8_t)next;
                if (king)
                    break;
            }
    }
}
