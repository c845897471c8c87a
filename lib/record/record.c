/* SPDX-License-Identifier: MIT */
/* The life of a record, and walking its tree. */
#include "record/record.h"

#include "record/tags.h"

#include <amazons/play.h>

#include <stdlib.h>
#include <string.h>

void *amzi_grow_table(void *table, size_t *capacity, size_t first_capacity, size_t item_size)
{
    size_t wanted = *capacity ? 2 * *capacity : first_capacity;
    void *grown = wanted < UINT32_MAX / 2 && wanted < SIZE_MAX / item_size
                      ? realloc(table, wanted * item_size)
                      : NULL;
    if (grown)
        *capacity = wanted;
    return grown;
}

static void clear_tree(amz_record *record)
{
    const amzi_node root = {AMZ_MOVE_NONE, AMZ_NODE_NONE, AMZ_NODE_NONE,
                            AMZ_NODE_NONE, AMZ_NODE_NONE, NULL};
    for (size_t node = 0; node < record->node_count; node++)
        if (record->nodes[node].notes)
            amzi_notes_free(record->nodes[node].notes);
    record->nodes[AMZ_NODE_ROOT] = root;
    record->node_count = 1;
    record->cursor = AMZ_NODE_ROOT;
}

amz_record *amzi_record_new(void)
{
    amz_record *record = (amz_record *)calloc(1, sizeof *record);
    if (record)
        record->nodes =
            (amzi_node *)amzi_grow_table(NULL, &record->node_capacity, 128, sizeof(amzi_node));
    if (!record || !record->nodes) {
        free(record);
        return NULL;
    }
    clear_tree(record);
    return record;
}

void amzi_record_restart(amz_record *record, const amz_game *start)
{
    clear_tree(record);
    amz_game_copy_position(&record->game, start);
}

void amz_record_free(amz_record *record)
{
    if (!record)
        return;
    clear_tree(record);
    for (size_t i = 0; i < record->tag_count; i++)
        free(record->tags[i]);
    free((void *)record->tags);
    free(record->nodes);
    free(record->game.history);
    free(record);
}

/* Gives a game the start of another, without touching that one. */
static void copy_start(amz_game *game, const amz_game *source)
{
    game->position = source->position;
    game->origin = source->origin;
    game->length = 0;
    for (size_t step = source->length; step-- > 0;)
        amzi_undo(&game->position, &source->history[step]);
}

amz_record *amz_record_new(const amz_game *game)
{
    amz_record *record = game ? amzi_record_new() : NULL;
    if (!record)
        return NULL;
    copy_start(&record->game, game);
    bool made = amzi_put_tag(record, "Result", amz_result_text(amz_game_result(game, NULL)),
                             NULL) == AMZ_OK &&
                amzi_tag_variant(record, NULL) == AMZ_OK &&
                amzi_tag_position(record, &record->game, NULL) == AMZ_OK;
    for (size_t step = 0; made && step < game->length; step++)
        made = amzi_record_push(record, game->history[step].move);
    if (made)
        return record;
    amz_record_free(record);
    return NULL;
}

static bool copy_contents(amz_record *copy, const amz_record *record)
{
    amzi_node *nodes = (amzi_node *)realloc(copy->nodes, record->node_capacity * sizeof *nodes);
    if (!nodes)
        return false;
    copy->nodes = nodes;
    copy->node_capacity = record->node_capacity;
    for (size_t node = 0; node < record->node_count; node++) {
        nodes[node] = record->nodes[node];
        copy->node_count = node + 1;
        if (!amzi_notes_copy(&nodes[node].notes, record->nodes[node].notes))
            return false;
    }
    for (size_t i = 0; i < record->tag_count; i++)
        if (amzi_put_tag(copy, record->tags[i], amzi_tag_value(record->tags[i]), NULL) != AMZ_OK)
            return false;
    copy_start(&copy->game, &record->game);
    copy->guessed = record->guessed;
    return true;
}

amz_record *amz_record_clone(const amz_record *record)
{
    amz_record *copy = record ? amzi_record_new() : NULL;
    if (!copy || copy_contents(copy, record))
        return copy;
    amz_record_free(copy);
    return NULL;
}

const char *amz_record_variant(const amz_record *record)
{
    return amz_game_variant(record ? &record->game : NULL);
}

int amz_record_variant_guessed(const amz_record *record)
{
    return record && record->guessed;
}

amz_node amz_record_parent(const amz_record *record, amz_node node)
{
    return amzi_has_node(record, node) ? record->nodes[node].parent : AMZ_NODE_NONE;
}

amz_node amz_record_child(const amz_record *record, amz_node node)
{
    return amzi_has_node(record, node) ? record->nodes[node].child : AMZ_NODE_NONE;
}

amz_node amz_record_sibling(const amz_record *record, amz_node node)
{
    return amzi_has_node(record, node) ? record->nodes[node].sibling : AMZ_NODE_NONE;
}

amz_node amz_record_end(const amz_record *record)
{
    amz_node node = record ? AMZ_NODE_ROOT : AMZ_NODE_NONE;
    while (record && record->nodes[node].child != AMZ_NODE_NONE)
        node = record->nodes[node].child;
    return node;
}

amz_move amz_record_move(const amz_record *record, amz_node node)
{
    return amzi_has_node(record, node) ? record->nodes[node].move : AMZ_MOVE_NONE;
}

size_t amz_record_moves(const amz_record *record, amz_node node, amz_move *moves, size_t capacity)
{
    if (!amzi_has_node(record, node))
        return 0;
    if (node == record->cursor)
        return amz_game_history(&record->game, moves, capacity);
    size_t count = 0;
    for (amz_node at = node; at != AMZ_NODE_ROOT; at = record->nodes[at].parent)
        count++;
    for (size_t ply = count; moves && ply-- > 0; node = record->nodes[node].parent)
        if (ply < capacity)
            moves[ply] = record->nodes[node].move;
    return count;
}

amz_game *amz_record_game(const amz_record *record, amz_node node)
{
    if (!amzi_has_node(record, node))
        return NULL;
    if (node == record->cursor)
        return amz_game_clone(&record->game);

    size_t count = amz_record_moves(record, node, NULL, 0);
    amz_game *game = (amz_game *)calloc(1, sizeof *game);
    amzi_step *history = (amzi_step *)calloc(count + 1, sizeof *history);
    if (!game || !history) {
        free(game);
        free(history);
        return NULL;
    }
    copy_start(game, &record->game);
    game->history = history;
    game->capacity = count + 1;
    for (size_t ply = count; ply-- > 0; node = record->nodes[node].parent)
        history[ply].move = record->nodes[node].move;
    while (game->length < count)
        amzi_replay(game, history[game->length].move);
    return game;
}
