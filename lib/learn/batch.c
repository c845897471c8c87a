/* SPDX-License-Identifier: MIT */
#include "learn/learn.h"

#include <amazons/batch.h>
#include <amazons/play.h>

#include <stdlib.h>
#include <string.h>

amz_result amzi_result_with_claims(const amz_game *game, uint32_t claims)
{
    amz_result result = amz_game_result(game, NULL);
    bool claimed = result == AMZ_ONGOING && claims && (claims & amz_game_claimable_draws(game));
    return claimed ? AMZ_DRAW : result;
}

/* The game's history has room for the opening. */
static void begin_again(amz_batch *batch, amzi_batch_slot *slot, const amz_game *start)
{
    amz_game *game = &slot->game;
    amz_game_copy_position(game, start);
    slot->has_ended = false;
    slot->partial = amzi_nothing_begun;
    while (game->length < batch->opening) {
        amzi_replay(game, amzi_random_move(&game->position, &batch->seed));
        if (amzi_result_with_claims(game, batch->claims) != AMZ_ONGOING) {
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
    amzi_batch_slot *slots = NULL;
    if (batch && count <= PTRDIFF_MAX / sizeof *slots)
        slots = (amzi_batch_slot *)calloc(count, sizeof *slots);
    if (!slots) {
        free(batch);
        amzi_fail_memory(error);
        return NULL;
    }
    batch->layout = layout;
    batch->count = count;
    batch->slots = slots;
    amz_game_copy_position(&batch->start, start);
    for (size_t i = 0; i < count; i++)
        begin_again(batch, &slots[i], &batch->start);
    return batch;
}

void amz_batch_free(amz_batch *batch)
{
    if (!batch)
        return;
    for (size_t i = 0; i < batch->count; i++)
        free(batch->slots[i].game.history);
    free(batch->slots);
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
        if (!amzi_reserve_history(&batch->slots[i].game, opening))
            return amzi_fail_memory(error);
    batch->opening = opening;
    batch->seed = seed;
    for (size_t i = 0; i < batch->count; i++)
        begin_again(batch, &batch->slots[i], &batch->start);
    return AMZ_OK;
}

amz_status amz_batch_restart(amz_batch *batch, const uint8_t *chosen, const amz_game *start,
                             amz_error *error)
{
    if (!batch || !chosen)
        return amzi_fail_null(error, batch ? "choice of games" : "batch");
    amz_game position; /* a copy, as `start` may be one of the games that are restarted */
    memset(&position, 0, sizeof position);
    amz_game_copy_position(&position, start ? start : &batch->start);
    if (!amzi_have_same_shape(&position.position, &batch->start.position))
        return amzi_fail(error, AMZ_ERROR_VARIANT, AMZ_REASON_NONE,
                         "the start has other rules or another board than the batch");
    amz_status status = amzi_game_check_ongoing(&position, error);
    if (status != AMZ_OK)
        return status;
    for (size_t i = 0; i < batch->count; i++)
        if (chosen[i])
            begin_again(batch, &batch->slots[i], &position);
    return AMZ_OK;
}

amz_status amz_batch_observe(const amz_batch *batch, void *planes, uint8_t *masks, uint8_t *turns)
{
    if (!batch)
        return AMZ_ERROR_ARGUMENT;
    amzi_outputs outputs = amzi_outputs_of(batch->count, batch->layout, planes, masks, turns);
    for (size_t i = 0; i < batch->count; i++)
        amzi_observe(&outputs, &batch->slots[i].game, batch->slots[i].partial);
    return AMZ_OK;
}

static amz_status prepare_step(amz_batch *batch, const int32_t *actions, bool may_skip,
                               amz_error *error)
{
    if (!batch || !actions) {
        amzi_fail_null(error, batch ? "list of actions" : "batch");
        return AMZ_ERROR_ARGUMENT;
    }
    for (size_t i = 0; i < batch->count; i++) {
        amzi_batch_slot *slot = &batch->slots[i];
        slot->next = slot->partial;
        if (may_skip && actions[i] == AMZ_ACTION_NONE)
            continue;
        amz_status status = slot->has_ended ? amzi_fail(error, AMZ_ERROR_GAME_OVER, AMZ_REASON_NONE,
                                                        "it has ended, and must be restarted")
                                            : amzi_take_action(&slot->game.position, &slot->next,
                                                               actions[i], batch->layout, error);
        if (status != AMZ_OK)
            return amzi_blame_item(error, status, "game", i, batch->count);
        if (!amzi_game_has_room(&slot->game))
            return amzi_fail_memory(error);
    }
    return AMZ_OK;
}

static amz_result complete_step(const amz_batch *batch, amzi_batch_slot *slot)
{
    slot->partial = slot->next;
    if (slot->partial.squares < AMZI_WHOLE)
        return AMZ_ONGOING;
    amzi_replay(&slot->game, slot->partial.move);
    slot->partial = amzi_nothing_begun;
    amz_result result = amzi_result_with_claims(&slot->game, batch->claims);
    slot->has_ended = result != AMZ_ONGOING;
    return result;
}

/* A game that ends begins again if `restarts`. Otherwise it stays, and a game may skip a step. */
AMZI_INLINE amz_status step_games(amz_batch *batch, const int32_t *actions, bool restarts,
                                  float *rewards, uint8_t *done, amz_error *error)
{
    /* White's reward and Black's. */
    static const float by_result[4][2] = {{0, 0}, {1, -1}, {-1, 1}, {0, 0}};
    amz_status status = prepare_step(batch, actions, !restarts, error);
    for (size_t i = 0; status == AMZ_OK && i < batch->count; i++) {
        amzi_batch_slot *slot = &batch->slots[i];
        amz_result result =
            actions[i] == AMZ_ACTION_NONE ? AMZ_ONGOING : complete_step(batch, slot);
        if (rewards)
            memcpy(rewards + 2 * i, by_result[result], sizeof *by_result);
        if (done)
            done[i] = result != AMZ_ONGOING;
        if (restarts && slot->has_ended)
            begin_again(batch, slot, &batch->start);
    }
    return status;
}

amz_status amz_batch_step(amz_batch *batch, const int32_t *actions, void *planes, uint8_t *masks,
                          uint8_t *turns, float *rewards, uint8_t *done, amz_error *error)
{
    amz_status status = step_games(batch, actions, true, rewards, done, error);
    return status == AMZ_OK ? amz_batch_observe(batch, planes, masks, turns) : status;
}

amz_status amz_batch_advance(amz_batch *batch, const int32_t *actions, float *rewards,
                             uint8_t *done, amz_error *error)
{
    return step_games(batch, actions, false, rewards, done, error);
}

amz_status amz_batch_random_actions(const amz_batch *batch, uint64_t *seed, int32_t *actions)
{
    if (!batch || !seed || !actions)
        return AMZ_ERROR_ARGUMENT;
    for (size_t i = 0; i < batch->count; i++) {
        const amzi_batch_slot *slot = &batch->slots[i];
        if (slot->has_ended)
            actions[i] = AMZ_ACTION_NONE;
        else
            actions[i] =
                amzi_random_action(&slot->game.position, slot->partial, batch->layout, seed);
    }
    return AMZ_OK;
}

const amz_game *amz_batch_game(const amz_batch *batch, size_t index)
{
    return batch && index < batch->count ? &batch->slots[index].game : NULL;
}
