/* SPDX-License-Identifier: MIT */
#include "base/error.h"
#include "learn/planes.h"

#include <amazons/batch.h>
#include <amazons/play.h>

#include <stdlib.h>
#include <string.h>

typedef struct seat {
    amz_game game;
    amzi_partial partial, next; /* `next` waits until the actions of all the games are checked */
} seat;

struct amz_batch {
    amz_game start; /* without history */
    uint32_t layout, claims;
    unsigned opening;
    uint64_t seed;
    size_t count;
    seat *seats;
};

static amz_result result_in_batch(const amz_batch *batch, const amz_game *game)
{
    amz_result result = amz_game_result(game, NULL);
    bool claimed =
        result == AMZ_ONGOING && batch->claims && batch->claims & amz_game_claimable_draws(game);
    return claimed ? AMZ_DRAW : result;
}

/* The game's history has room for the opening. */
static void begin_again(amz_batch *batch, seat *at)
{
    amz_game *game = &at->game;
    amz_game_copy_position(game, &batch->start);
    at->partial.move = at->partial.squares = 0;
    while (game->length < batch->opening) {
        amzi_replay(game, amzi_random_move(&game->position, &batch->seed));
        if (result_in_batch(batch, game) != AMZ_ONGOING) {
            amz_game_undo(game);
            return;
        }
    }
}

amz_batch *amz_batch_new(const amz_game *start, size_t count, uint32_t layout, amz_error *error)
{
    if (amzi_check_layout(start, layout, error) || amzi_game_check_ongoing(start, error))
        return NULL;
    if (count == 0) {
        amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE, "a batch needs at least one game");
        return NULL;
    }
    amz_batch *batch = (amz_batch *)calloc(1, sizeof *batch);
    seat *seats =
        batch && count <= PTRDIFF_MAX / sizeof *seats ? (seat *)calloc(count, sizeof *seats) : NULL;
    if (!seats) {
        free(batch);
        amzi_fail_memory(error);
        return NULL;
    }
    batch->layout = layout;
    batch->count = count;
    batch->seats = seats;
    amz_game_copy_position(&batch->start, start);
    for (size_t i = 0; i < count; i++)
        begin_again(batch, &seats[i]);
    return batch;
}

void amz_batch_free(amz_batch *batch)
{
    if (!batch)
        return;
    for (size_t i = 0; i < batch->count; i++)
        free(batch->seats[i].game.history);
    free(batch->seats);
    free(batch);
}

amz_status amz_batch_set_claims(amz_batch *batch, uint32_t claims)
{
    if (!batch || claims > (AMZ_CLAIM_THREEFOLD_REPETITION | AMZ_CLAIM_FIFTY_MOVES))
        return AMZ_ERROR_ARGUMENT;
    batch->claims = claims;
    return AMZ_OK;
}

amz_status amz_batch_reset(amz_batch *batch, unsigned opening, uint64_t seed, amz_error *error)
{
    if (!batch)
        return amzi_fail_null(error, "batch");
    if (opening > AMZ_MAX_OPENING)
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                         "an opening has at most %d plies, not %u", AMZ_MAX_OPENING, opening);
    for (size_t i = 0; i < batch->count; i++)
        while (batch->seats[i].game.capacity < opening)
            if (!amzi_game_grow(&batch->seats[i].game))
                return amzi_fail_memory(error);
    batch->opening = opening;
    batch->seed = seed;
    for (size_t i = 0; i < batch->count; i++)
        begin_again(batch, &batch->seats[i]);
    return AMZ_OK;
}

amz_status amz_batch_observe(const amz_batch *batch, void *planes, uint8_t *masks, uint8_t *turns)
{
    if (!batch)
        return AMZ_ERROR_ARGUMENT;
    amzi_outputs outputs = amzi_outputs_of(batch->layout, planes, masks, turns);
    for (size_t i = 0; i < batch->count; i++)
        amzi_observe(&outputs, &batch->seats[i].game, batch->seats[i].partial);
    return AMZ_OK;
}

static amz_status prepare_step(amz_batch *batch, const int32_t *actions, amz_error *error)
{
    for (size_t i = 0; i < batch->count; i++) {
        seat *at = &batch->seats[i];
        at->next = at->partial;
        amz_status status =
            amzi_take_action(&at->game.position, &at->next, actions[i], batch->layout, error);
        if (status != AMZ_OK)
            return amzi_blame_item(error, status, "game", i, batch->count);
        if (!amzi_game_has_room(&at->game))
            return amzi_fail_memory(error);
    }
    return AMZ_OK;
}

static amz_result complete_step(amz_batch *batch, seat *at)
{
    at->partial = at->next;
    if (at->partial.squares < AMZI_WHOLE)
        return AMZ_ONGOING;
    amzi_replay(&at->game, at->partial.move);
    at->partial.move = at->partial.squares = 0;
    amz_result result = result_in_batch(batch, &at->game);
    if (result != AMZ_ONGOING)
        begin_again(batch, at);
    return result;
}

amz_status amz_batch_step(amz_batch *batch, const int32_t *actions, void *planes, uint8_t *masks,
                          uint8_t *turns, float *rewards, uint8_t *done, amz_error *error)
{
    static const float by_result[4][2] = {{0, 0}, {1, -1}, {-1, 1}, {0, 0}};
    if (!batch || !actions)
        return amzi_fail_null(error, batch ? "list of actions" : "batch");
    amz_status status = prepare_step(batch, actions, error);
    if (status != AMZ_OK)
        return status;
    amzi_outputs outputs = amzi_outputs_of(batch->layout, planes, masks, turns);
    for (size_t i = 0; i < batch->count; i++) {
        seat *at = &batch->seats[i];
        amz_result result = complete_step(batch, at);
        amzi_observe(&outputs, &at->game, at->partial);
        if (rewards)
            memcpy(rewards + 2 * i, by_result[result], sizeof *by_result);
        if (done)
            done[i] = result != AMZ_ONGOING;
    }
    return AMZ_OK;
}

amz_status amz_batch_random_actions(const amz_batch *batch, uint64_t *seed, int32_t *actions)
{
    if (!batch || !seed || !actions)
        return AMZ_ERROR_ARGUMENT;
    for (size_t i = 0; i < batch->count; i++)
        actions[i] = amzi_random_action(&batch->seats[i].game.position, batch->seats[i].partial,
                                        batch->layout, seed);
    return AMZ_OK;
}

const amz_game *amz_batch_game(const amz_batch *batch, size_t index)
{
    return batch && index < batch->count ? &batch->seats[index].game : NULL;
}
