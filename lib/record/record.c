/* SPDX-License-Identifier: MIT */
/* The life of a record, growing its tree, and the game at a node. */
#include "record/record.h"

#include <amazons/notation.h>
#include <amazons/play.h>

#include <stdlib.h>

void amzi_notes_free(amzi_notes *notes)
{
    for (size_t i = 0; notes && i < AMZI_COUNT_OF(notes->comments); i++) {
        free(notes->comments[i].data);
        free(notes->foreign[i].data);
    }
    free(notes);
}

static void clear_tree(amz_record *record)
{
    const amzi_node root = {
        AMZ_MOVE_NONE, AMZ_NODE_NONE, AMZ_NODE_NONE, AMZ_NODE_NONE, AMZ_NODE_NONE, 0, true, NULL};
    for (size_t node = 0; node < record->node_count; node++)
        if (record->nodes[node].notes)
            amzi_notes_free(record->nodes[node].notes);
    record->nodes[AMZ_NODE_ROOT] = root;
    record->node_count = 1;
    record->cursor = record->end = AMZ_NODE_ROOT;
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
    record->start = start->position;
}

void amz_record_free(amz_record *record)
{
    if (!record)
        return;
    clear_tree(record);
    amzi_tags_free(&record->tags);
    free(record->nodes);
    free(record->game.history);
    free(record);
}

bool amzi_record_reserve(amz_record *record, size_t count, size_t ply)
{
    while (record->node_capacity - record->node_count < count) {
        void *nodes =
            amzi_grow_table(record->nodes, &record->node_capacity, 1, sizeof *record->nodes);
        if (!nodes)
            return false;
        record->nodes = (amzi_node *)nodes;
    }
    return amzi_reserve_history(&record->game, ply);
}

AMZI_COLD static bool make_room_and_push(amz_record *record, amz_move move)
{
    return amzi_record_reserve(record, 1, record->game.length + 1) &&
           amzi_record_push(record, move);
}

bool amzi_record_push(amz_record *record, amz_move move)
{
    amz_game *game = &record->game;
    if (AMZI_RARELY(record->node_count == record->node_capacity || game->length == game->capacity))
        return make_room_and_push(record, move);
    amzi_node *nodes = record->nodes;
    amz_node parent = record->cursor, number = (amz_node)record->node_count++,
             first = nodes[parent].child;
    amzi_node *node = &nodes[number];
    node->move = move;
    node->parent = parent;
    node->child = node->sibling = AMZ_NODE_NONE;
    node->ply = (unsigned)game->length + 1;
    node->on_main_line = parent == record->end;
    node->notes = NULL;
    if (AMZI_RARELY(first != AMZ_NODE_NONE)) {
        node->previous = nodes[first].previous;
        nodes[node->previous].sibling = number;
        nodes[first].previous = number;
    } else {
        node->previous = nodes[parent].child = number;
    }
    if (parent == record->end)
        record->end = number;
    record->cursor = number;
    amzi_replay(game, move);
    return true;
}

amz_node amzi_record_fork(const amz_record *record, amz_node one, amz_node other)
{
    while (one != other) {
        amz_node *later = record->nodes[one].ply > record->nodes[other].ply ? &one : &other;
        *later = record->nodes[*later].parent;
    }
    return one;
}

void amzi_record_walk(const amz_record *record, amz_game *game, amz_node from, amz_node to)
{
    const amzi_node *nodes = record->nodes;
    amz_node fork = amzi_record_fork(record, from, to);
    while (game->length > nodes[fork].ply)
        amzi_undo(&game->position, &game->history[--game->length]);
    /* The way is known only backwards, so its moves wait in the history. */
    for (amz_node node = to; node != fork; node = nodes[node].parent)
        game->history[nodes[node].ply - 1].move = nodes[node].move;
    while (game->length < nodes[to].ply)
        amzi_replay(game, game->history[game->length].move);
}

void amzi_record_move_cursor(amz_record *record, amz_node node)
{
    amzi_record_walk(record, &record->game, record->cursor, node);
    record->cursor = node;
}

amz_status amzi_fail_node(const amz_record *record, amz_error *error)
{
    return record ? amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                              "the record has no such node")
                  : amzi_fail_null(error, "record");
}

amzi_notes *amzi_record_notes(amz_record *record, amz_node node)
{
    if (!record->nodes[node].notes)
        record->nodes[node].notes = (amzi_notes *)calloc(1, sizeof(amzi_notes));
    return record->nodes[node].notes;
}

amz_status amzi_tag_variant(amz_record *record, amz_error *error)
{
    const amzi_variant *variant = record->game.origin.variant;
    if (variant == &amzi_variants[AMZI_VARIANT_CHESS] || amzi_tags_get(&record->tags, "Variant"))
        return AMZ_OK;
    return amzi_tags_put(&record->tags, "Variant", variant->name, error);
}

/* Whether a FEN is as PGN wants it: six fields, and nothing that only this library forgives. */
static bool is_whole_fen(const char *fen, const char *written)
{
    size_t fields = 1, board = strcspn(written, " ") + sizeof " w " - 1;
    for (const char *at = fen; *at; at++)
        fields += *at == ' ';
    const char *counter = strrchr(written, ' ');
    return fields == 6 && strncmp(fen, written, board) == 0 &&
           strcmp(strrchr(fen, ' '), counter) == 0;
}

amz_status amzi_tag_position(amz_record *record, const amz_game *start, amz_error *error)
{
    const char *given = amzi_tags_get(&record->tags, "FEN");
    char fen[AMZ_FEN_SIZE], usual_fen[AMZ_FEN_SIZE];
    amz_game_fen(start, fen, sizeof fen);
    if (!given) {
        amz_game usual;
        amzi_game_begin(&usual, start->origin.variant, NULL, NULL);
        amz_game_fen(&usual, usual_fen, sizeof usual_fen);
        if (strcmp(fen, usual_fen) == 0)
            return AMZ_OK;
    }
    amz_status status = amzi_tags_put(&record->tags, "SetUp", "1", error);
    if (status != AMZ_OK || (given && is_whole_fen(given, fen)))
        return status;
    return amzi_tags_put(&record->tags, "FEN", fen, error);
}

amz_record *amz_record_new(const amz_game *game)
{
    amz_record *record = game ? amzi_record_new() : NULL;
    if (!record)
        return NULL;
    record->start = game->position;
    for (size_t step = game->length; step-- > 0;)
        amzi_undo(&record->start, &game->history[step]);
    record->game.position = record->start;
    record->game.origin = game->origin;
    bool made = amzi_tags_put(&record->tags, "Result", amz_result_text(amz_game_result(game, NULL)),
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

/* Returns false without memory. `copy` is to be freed even then. */
static bool copy_notes(amzi_notes **copy, const amzi_notes *notes)
{
    amzi_notes *made = *copy = notes ? (amzi_notes *)calloc(1, sizeof *notes) : NULL;
    if (!made)
        return !notes;
    memcpy(made->marks, notes->marks, sizeof made->marks);
    memcpy(made->given, notes->given, sizeof made->given);
    made->mark_count = notes->mark_count;
    bool failed = false;
    for (size_t i = 0; i < AMZI_COUNT_OF(made->comments); i++) {
        amzi_add(&made->comments[i], amzi_buffer_text(&notes->comments[i]));
        if (notes->foreign[i].length > 0)
            amzi_add(&made->foreign[i], notes->foreign[i].data);
        failed |= made->comments[i].failed || made->foreign[i].failed;
    }
    return !failed;
}

static bool copy_contents(amz_record *copy, const amz_record *record)
{
    if (!amzi_record_reserve(copy, record->node_count - 1, record->game.capacity))
        return false;
    for (size_t node = 0; node < record->node_count; node++) {
        copy->nodes[node] = record->nodes[node];
        copy->node_count = node + 1;
        if (!copy_notes(&copy->nodes[node].notes, record->nodes[node].notes))
            return false;
    }
    for (size_t i = 0; i < record->tags.count; i++)
        if (amzi_tags_put(&copy->tags, record->tags.items[i], amzi_tag_value(record->tags.items[i]),
                          NULL) != AMZ_OK)
            return false;
    copy->game.position = copy->start = record->start;
    copy->game.origin = record->game.origin;
    copy->end = record->end;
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

amz_game *amz_record_game(const amz_record *record, amz_node node)
{
    if (!amzi_has_node(record, node))
        return NULL;
    if (node == record->cursor)
        return amz_game_clone(&record->game);

    const amz_game start = {record->start, record->game.origin, NULL, 0, 0};
    amz_game *game = amz_game_clone(&start);
    if (!game || !amzi_reserve_history(game, record->nodes[node].ply)) {
        amz_game_free(game);
        return NULL;
    }
    amzi_record_walk(record, game, AMZ_NODE_ROOT, node);
    return game;
}

const char *amz_record_variant(const amz_record *record)
{
    return amz_game_variant(record ? &record->game : NULL);
}

int amz_record_variant_guessed(const amz_record *record)
{
    return record && record->guessed;
}
