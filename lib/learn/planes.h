/* SPDX-License-Identifier: MIT */
/* Observations, and the arrays that they go into. */
#ifndef AMZI_LEARN_PLANES_H
#define AMZI_LEARN_PLANES_H

#include "game/game.h"
#include "learn/actions.h"

enum {
    AMZI_AMAZONS_PLANES = 8,
    AMZI_CHESS_PLANES = 23
};

/* The caller's arrays, from their next free item on. Any of them may be NULL. */
typedef struct amzi_outputs {
    uint32_t layout;
    void *planes;
    uint8_t *masks, *turns;
} amzi_outputs;

AMZI_INLINE amzi_outputs amzi_outputs_of(uint32_t layout, void *planes, uint8_t *masks,
                                         uint8_t *turns)
{
    amzi_outputs outputs;
    outputs.layout = layout;
    outputs.planes = planes;
    outputs.masks = masks;
    outputs.turns = turns;
    return outputs;
}

/* Adds a game to each array. */
void amzi_observe(amzi_outputs *outputs, const amz_game *game, amzi_partial partial);

#endif
