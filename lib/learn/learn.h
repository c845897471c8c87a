/* SPDX-License-Identifier: MIT */
/* Action numbers, observations and batches. */
#ifndef AMZI_LEARN_LEARN_H
#define AMZI_LEARN_LEARN_H

#include "base/error.h"
#include "game/game.h"
#include "position/position.h"

#include <amazons/learn.h>

/* A `cell` is a square of a plane, numbered by rows from the top left. */

AMZI_INLINE unsigned amzi_cell_at(const amzi_amazons *board, unsigned square)
{
    return (board->height - 1U - amzi_rank(square)) * board->width + amzi_file(square);
}

/* The side that is shown first, and in chess at the bottom. */
AMZI_INLINE unsigned amzi_viewer(unsigned mover, uint32_t layout)
{
    return layout & AMZ_LAYOUT_MOVER ? mover : (unsigned)AMZ_WHITE;
}

/* A chess spot's cell, and a cell's spot, is its exclusive or with this. */
AMZI_INLINE unsigned amzi_cell_flip(const amzi_chess *board, uint32_t layout)
{
    return amzi_viewer(board->state.side, layout) == AMZ_WHITE ? AMZI_FLIP_RANKS : 0;
}

enum {
    AMZI_LAYOUT_BITS = AMZ_LAYOUT_MOVER | AMZ_LAYOUT_FLOAT | AMZ_LAYOUT_WHOLE_MOVES,
    AMZI_WHOLE = 3 /* the squares of a whole Amazons move: origin, destination and arrow */
};

/* A move as far as its actions have been taken: `squares` counts them, up to AMZI_WHOLE. */
typedef struct amzi_partial {
    amz_move move;
    unsigned squares;
} amzi_partial;

static const amzi_partial amzi_nothing_begun = {AMZ_MOVE_NONE, 0};

AMZI_INLINE bool amzi_moves_in_steps(const amzi_position *position, uint32_t layout)
{
    return !amzi_is_chess(position) && !(layout & AMZ_LAYOUT_WHOLE_MOVES);
}

/* Whether two games can share the arrays of one call. */
AMZI_INLINE bool amzi_have_same_shape(const amzi_position *one, const amzi_position *other)
{
    return one->rules == other->rules && amzi_width(one) == amzi_width(other) &&
           amzi_height(one) == amzi_height(other);
}

size_t amzi_action_count(const amzi_position *position, uint32_t layout);

/* Writes the actions of a legal move. Returns their number. */
size_t amzi_encode_move(const amzi_position *position, amz_move move, uint32_t layout,
                        int32_t *actions);

/* Adds an action, which need only be in range, to a move that is not yet whole. */
amzi_partial amzi_add_action(const amzi_position *position, amzi_partial partial, int32_t action,
                             uint32_t layout);

/* The same, if the action is legal. */
amz_status amzi_take_action(const amzi_position *position, amzi_partial *partial, int32_t action,
                            uint32_t layout, amz_error *error);

/* The most that any position of these rules and this board can have. */
size_t amzi_most_legal_actions(const amzi_position *position, uint32_t layout);

/* Lists the legal actions into so many entries. Returns their number. */
size_t amzi_list_actions(const amzi_position *position, amzi_partial partial, uint32_t layout,
                         int32_t *actions);

void amzi_write_mask(const amzi_position *position, amzi_partial partial, uint32_t layout,
                     uint8_t *mask);

/* The side to move must have a move. */
int32_t amzi_random_action(const amzi_position *position, amzi_partial partial, uint32_t layout,
                           uint64_t *seed);

/* Checks what every public call takes. */
AMZI_INLINE amz_status amzi_check_layout(const amz_game *game, uint32_t layout, amz_error *error)
{
    if (!game) {
        amzi_fail_null(error, "game");
        return AMZ_ERROR_ARGUMENT;
    }
    if (layout & ~(uint32_t)AMZI_LAYOUT_BITS) {
        amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE, "there is no layout %u",
                  (unsigned)layout);
        return AMZ_ERROR_ARGUMENT;
    }
    return AMZ_OK;
}

/* Makes a filled error name an item of a list, such as "game". Returns `status`. */
amz_status amzi_blame_item(amz_error *error, amz_status status, const char *what, size_t index,
                           size_t count);

/* Observations, and the arrays that they go into. */

/* The caller's arrays, from their next free item on. Any of them may be NULL. */
typedef struct amzi_outputs {
    size_t games_left; /* at least */
    uint32_t layout;
    void *planes;
    uint8_t *masks, *turns;
} amzi_outputs;

AMZI_INLINE amzi_outputs amzi_outputs_of(size_t games, uint32_t layout, void *planes,
                                         uint8_t *masks, uint8_t *turns)
{
    amzi_outputs outputs;
    outputs.games_left = games;
    outputs.layout = layout;
    outputs.planes = planes;
    outputs.masks = masks;
    outputs.turns = turns;
    return outputs;
}

/* Adds a game to each array, or to that of the planes alone. */
void amzi_observe(amzi_outputs *outputs, const amz_game *game, amzi_partial partial);
void amzi_add_planes(amzi_outputs *outputs, const amz_game *game, amzi_partial partial);

/* One game of a batch. */
typedef struct amzi_batch_slot {
    amz_game game;
    amzi_partial partial, next; /* `next` waits until the actions of all the games are checked */
    bool has_ended;             /* only amz_batch_advance() leaves a game so */
} amzi_batch_slot;

struct amz_batch {
    amz_game start; /* without history */
    uint32_t layout, claims;
    unsigned opening;
    uint64_t seed;
    size_t count;
    amzi_batch_slot *slots;
};

/* The result, if the draws of these amz_claim flags are claimed. */
amz_result amzi_result_with_claims(const amz_game *game, uint32_t claims);

#endif
