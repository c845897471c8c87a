/* SPDX-License-Identifier: MIT */
/* Distances by a tight breadth-first search over a padded array: the plain way, and the
 * yardstick. */
#ifndef TESTS_SUPPORT_DISTANCES_H
#define TESTS_SUPPORT_DISTANCES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    PADDED_WIDTH = 12,
    PADDED_SIZE = 12 * PADDED_WIDTH
};

typedef struct padded_board {
    uint8_t empty[PADDED_SIZE];
    uint8_t amazons[2][100], amazon_count[2];
} padded_board;

/* From amz_game_board()'s bytes. */
padded_board pad_board(const uint8_t *pieces, int width, int height);

/* Gives 255 where the side cannot get to. */
void search_distances(const padded_board *board, int side, bool king,
                      uint8_t distances[PADDED_SIZE]);

static inline int padded_index(int index, int width)
{
    return PADDED_WIDTH * (1 + index / width) + 1 + index % width;
}

#endif
