/* SPDX-License-Identifier: MIT */
/* Reading and changing a record's tree, and taking a caller's game from one node to another. */
#include "notation/notation.h"
#include "record/record.h"

#include <stdlib.h>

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

amz_node amz_record_find(const amz_record *record, amz_node node, amz_move move)
{
    amz_node child = amz_record_child(record, node);
    while (child != AMZ_NODE_NONE && record->nodes[child].move != move)
        child = record->nodes[child].sibling;
    return child;
}

amz_node amz_record_end(const amz_record *record)
{
    return record ? record->end : AMZ_NODE_NONE;
}

size_t amz_record_moves(const amz_record *record, amz_node node, amz_move *moves, size_t capacity)
{
    if (!amzi_has_node(record, node))
        return 0;
    const amzi_node *nodes = record->nodes;
    for (amz_node at = node; moves && at != AMZ_NODE_ROOT; at = nodes[at].parent)
        if (nodes[at].ply <= capacity)
            moves[nodes[at].ply - 1] = nodes[at].move;
    return nodes[node].ply;
}

amz_move amz_record_move(const amz_record *record, amz_node node)
{
    return amzi_has_node(record, node) ? record->nodes[node].move : AMZ_MOVE_NONE;
}

/* Plays moves and passes on a position, up to one that is not legal, whose index plus 1 is then
 * the `record` of the error. */
static amz_status check_and_play_line(amzi_position *position, const amz_move *moves, size_t count,
                                      amz_error *error)
{
    for (size_t i = 0; i < count; i++) {
        amz_status status = amzi_check_move_or_pass(position, moves[i], error);
        if (status != AMZ_OK && error)
            error->record = i + 1;
        if (status != AMZ_OK)
            return status;
        amzi_step step;
        amzi_apply_or_pass(position, moves[i], &step);
    }
    return AMZ_OK;
}

amz_node amz_record_add(amz_record *record, amz_node node, amz_move move, amz_error *error)
{
    if (!amzi_has_node(record, node)) {
        amzi_fail_node(record, error);
        return AMZ_NODE_NONE;
    }
    amzi_record_move_cursor(record, node);
    if (amzi_check_move_or_pass(&record->game.position, move, error) != AMZ_OK)
        return AMZ_NODE_NONE;
    if (amzi_record_push(record, move))
        return record->cursor;
    amzi_fail_memory(error);
    return AMZ_NODE_NONE;
}

/* After this, nothing can keep the line from being added whole. */
static amz_status prepare_line(amz_record *record, amz_node node, const amz_move *moves,
                               size_t count, amz_error *error)
{
    if (!amzi_has_node(record, node))
        return amzi_fail_node(record, error);
    if (!moves && count > 0)
        return amzi_fail_null(error, "list of moves");
    amzi_record_move_cursor(record, node);
    amzi_position position = record->game.position;
    amz_status status = check_and_play_line(&position, moves, count, error);
    if (status == AMZ_OK && !amzi_record_reserve(record, count, record->game.length + count))
        return amzi_fail_memory(error);
    return status;
}

amz_node amz_record_add_line(amz_record *record, amz_node node, const amz_move *moves, size_t count,
                             amz_error *error)
{
    if (prepare_line(record, node, moves, count, error) != AMZ_OK)
        return AMZ_NODE_NONE;
    for (size_t i = 0; i < count; i++) {
        amz_node found = amz_record_find(record, record->cursor, moves[i]);
        if (found == AMZ_NODE_NONE)
            amzi_record_push(record, moves[i]);
        else
            amzi_record_move_cursor(record, found);
    }
    return record->cursor;
}

static amz_result result_on_board(amz_record *record)
{
    amzi_record_move_cursor(record, record->end);
    return amz_game_result(&record->game, NULL);
}

/* Takes the main line back to one of its nodes. Returns whether the result was the board's. */
static bool cut_main_line(amz_record *record, amz_node node)
{
    amz_result result = amz_record_result(record);
    bool by_board = result != AMZ_ONGOING && result == result_on_board(record);
    for (; record->end != node; record->end = record->nodes[record->end].parent)
        record->nodes[record->end].on_main_line = false;
    return by_board;
}

/* Extends the main line through each first child. If the result came from the board, it becomes
 * that of the new end. */
static void extend_main_line(amz_record *record, bool result_by_board)
{
    for (amzi_node *nodes = record->nodes; nodes[record->end].child != AMZ_NODE_NONE;) {
        record->end = nodes[record->end].child;
        nodes[record->end].on_main_line = true;
    }
    if (result_by_board)
        amzi_tags_change_result(&record->tags, result_on_board(record));
}

/* Takes a node out of its parent's list of children. */
static void unlink_child(amz_record *record, amz_node node)
{
    amzi_node *nodes = record->nodes;
    amz_node *first = &nodes[nodes[node].parent].child;
    amz_node previous = nodes[node].previous, next = nodes[node].sibling;
    nodes[next == AMZ_NODE_NONE ? *first : next].previous = previous;
    if (*first == node)
        *first = next;
    else
        nodes[previous].sibling = next;
}

/* Drops leaf after leaf, which needs no stack however deep the tree is. */
static void drop_tree(amz_record *record, amz_node top)
{
    amzi_node *nodes = record->nodes;
    for (amz_node node = top, above = nodes[top].parent; node != above;) {
        if (nodes[node].child != AMZ_NODE_NONE) {
            node = nodes[node].child;
            continue;
        }
        amz_node parent = nodes[node].parent;
        if (record->cursor == node)
            amzi_record_move_cursor(record, parent);
        unlink_child(record, node);
        amzi_notes_free(nodes[node].notes);
        nodes[node].notes = NULL;
        nodes[node].parent = AMZ_NODE_NONE;
        node = parent;
    }
}

amz_status amz_record_remove(amz_record *record, amz_node node)
{
    if (!amzi_has_node(record, node) || node == AMZ_NODE_ROOT)
        return AMZ_ERROR_ARGUMENT;
    bool result_by_board =
        record->nodes[node].on_main_line && cut_main_line(record, record->nodes[node].parent);
    drop_tree(record, node);
    extend_main_line(record, result_by_board);
    return AMZ_OK;
}

static void make_first_child(amz_record *record, amz_node node)
{
    amzi_node *nodes = record->nodes;
    amz_node *first = &nodes[nodes[node].parent].child;
    if (*first == node)
        return;
    unlink_child(record, node);
    nodes[node].sibling = *first;
    nodes[node].previous = nodes[*first].previous;
    nodes[*first].previous = node;
    *first = node;
}

amz_status amz_record_promote(amz_record *record, amz_node node)
{
    if (!amzi_has_node(record, node))
        return AMZ_ERROR_ARGUMENT;
    if (record->nodes[node].on_main_line)
        return AMZ_OK;
    for (; !record->nodes[node].on_main_line; node = record->nodes[node].parent)
        make_first_child(record, node);
    extend_main_line(record, cut_main_line(record, node));
    return AMZ_OK;
}

/* Whether a game has come to a node by the record's moves, as far back as a fork. */
static bool stands_at(const amz_record *record, const amz_game *game, amz_node node, amz_node fork)
{
    const amzi_node *nodes = record->nodes;
    if (game->length != nodes[node].ply || game->origin.variant != record->game.origin.variant)
        return false;
    for (; node != fork; node = nodes[node].parent)
        if (game->history[nodes[node].ply - 1].move != nodes[node].move)
            return false;
    return fork == AMZ_NODE_ROOT || game->history[nodes[fork].ply - 1].move == nodes[fork].move;
}

/* Whether the way from a fork to a node is legal in a game that stands beyond that fork. */
static amz_status check_way(const amz_record *record, const amz_game *game, amz_node fork,
                            amz_node to)
{
    const amzi_node *nodes = record->nodes;
    size_t count = (size_t)(nodes[to].ply - nodes[fork].ply);
    amz_move *moves = (amz_move *)calloc(count + 1, sizeof *moves);
    if (!moves)
        return AMZ_ERROR_MEMORY;
    for (size_t i = count; i-- > 0; to = nodes[to].parent)
        moves[i] = nodes[to].move;
    amzi_position position = game->position;
    for (size_t ply = game->length; ply > nodes[fork].ply; ply--)
        amzi_undo(&position, &game->history[ply - 1]);
    bool legal = fork != AMZ_NODE_ROOT || amzi_hash(&position) == amzi_hash(&record->start);
    legal = legal && check_and_play_line(&position, moves, count, NULL) == AMZ_OK;
    free(moves);
    return legal ? AMZ_OK : AMZ_ERROR_ARGUMENT;
}

amz_status amz_record_seek(const amz_record *record, amz_game *game, amz_node from, amz_node to,
                           amz_error *error)
{
    if (!amzi_has_node(record, from) || !amzi_has_node(record, to))
        return amzi_fail_node(record, error);
    if (!game)
        return amzi_fail_null(error, "game");
    amz_node fork = amzi_record_fork(record, from, to);
    amz_status status = stands_at(record, game, from, fork) ? check_way(record, game, fork, to)
                                                            : AMZ_ERROR_ARGUMENT;
    if (status == AMZ_ERROR_ARGUMENT)
        return amzi_fail(error, status, AMZ_REASON_NONE,
                         "the game is not at the node that it is to leave");
    if (status != AMZ_OK || !amzi_reserve_history(game, record->nodes[to].ply))
        return amzi_fail_memory(error);
    amzi_record_walk(record, game, from, to);
    return AMZ_OK;
}
