/* SPDX-License-Identifier: MIT */
/* Moving in the record of the terminal game, and changing it.
 *
 * No node that came from a file is ever removed. New moves become the main line, unless the file
 * gave a result: then its game stands, and they are variations.
 *
 * Moves here are legal and nodes exist, so the library can fail only for lack of memory. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>

void close_record(game_record *at)
{
    amz_record_free(at->record);
    amz_record_free(at->loaded);
    amz_game_free(at->game);
    free(at->undone);
}

void open_record(game_record *at, amz_record *record, bool from_file)
{
    amz_node end = amz_record_end(record);
    close_record(at);
    *at = (game_record){
        .record = record,
        .loaded = from_file ? allocated(amz_record_clone(record)) : NULL,
        .game = allocated(amz_record_game(record, end)),
        .node = end,
        .line_end = end,
        .decided_at = AMZ_NODE_NONE,
    };
}

/* Whether the file gave a result, and this is the node that it is about. */
static bool has_recorded_result(const game_record *at, amz_node node)
{
    return amz_record_result(at->loaded) != AMZ_ONGOING && node == amz_record_end(at->loaded);
}

bool is_at_recorded_result(const game_record *at)
{
    return has_recorded_result(at, at->node);
}

amz_node next_node(const game_record *at)
{
    amz_node next = AMZ_NODE_NONE;
    for (amz_node node = at->line_end; node != at->node; node = amz_record_parent(at->record, node))
        next = node;
    return next;
}

/* A node off the line that is being followed brings its own line. */
static void go_to(game_record *at, amz_node node)
{
    if (node != next_node(at) && node != amz_record_parent(at->record, at->node))
        for (amz_node later = node; later != AMZ_NODE_NONE;
             later = amz_record_child(at->record, later))
            at->line_end = later;
    require_memory(amz_record_seek(at->record, at->game, at->node, node, NULL) == AMZ_OK);
    at->node = node;
}

bool step_to(game_record *at, amz_node node)
{
    if (node == AMZ_NODE_NONE)
        return false;
    at->undone_count = 0;
    go_to(at, node);
    return true;
}

/* Returns the variation that repeats a node's move and can be played on from, or AMZ_NODE_NONE. */
static amz_node find_repeat(const game_record *at, amz_node node)
{
    amz_move move = amz_record_move(at->record, node);
    while ((node = amz_record_sibling(at->record, node)) != AMZ_NODE_NONE)
        if (amz_record_move(at->record, node) == move && node != at->decided_at)
            break;
    return node;
}

/* A new node's line becomes the main one, unless the file gave a result. */
static amz_node add_node(game_record *at, amz_node parent, amz_move move)
{
    amz_node node = amz_record_add(at->record, parent, move, NULL);
    require_memory(node != AMZ_NODE_NONE);
    if (amz_record_result(at->loaded) == AMZ_ONGOING)
        amz_record_promote(at->record, node);
    return node;
}

/* Adds a variation that repeats the last move, so that the same position has no moves after it yet,
 * and the line that is left keeps its own end. */
static amz_node add_repeat(game_record *at)
{
    return add_node(at, amz_record_parent(at->record, at->node),
                    amz_record_move(at->record, at->node));
}

void add_to_record(game_record *at, amz_move move)
{
    bool redoes = at->undone_count > 0 && at->undone[at->undone_count - 1] == move;
    at->undone_count = redoes ? at->undone_count - 1 : 0;
    /* The file's result is about its own last move, so no move may be added after that one. */
    if (is_at_recorded_result(at) && at->node != AMZ_NODE_ROOT) {
        amz_node repeat = find_repeat(at, at->node);
        go_to(at, repeat != AMZ_NODE_NONE ? repeat : add_repeat(at));
    }
    amz_node child = next_node(at);
    if (amz_record_move(at->record, child) != move)
        child = amz_record_find(at->record, at->node, move);
    go_to(at, child != AMZ_NODE_NONE ? child : add_node(at, at->node, move));
}

/* Whether the player added the node, and nothing follows it. */
static bool is_removable(const game_record *at, amz_node node)
{
    return amz_record_move(at->loaded, node) == AMZ_MOVE_NONE &&
           amz_record_child(at->record, node) == AMZ_NODE_NONE;
}

void undo_move(game_record *at)
{
    amz_node undone = at->node, parent = amz_record_parent(at->record, undone);
    at->undone = allocated(realloc(at->undone, (at->undone_count + 1) * sizeof *at->undone));
    at->undone[at->undone_count++] = amz_record_move(at->record, undone);
    if (at->decided_at == undone)
        at->decided_at = AMZ_NODE_NONE;
    go_to(at, parent);
    if (!is_removable(at, undone))
        return;
    amz_record_remove(at->record, undone);
    at->line_end = parent;

    /* The repeat of a finished game's last move goes with the last move that was played from it. */
    amz_node end = amz_record_end(at->loaded);
    if (parent == find_repeat(at, end) && is_removable(at, parent)) {
        go_to(at, end);
        amz_record_remove(at->record, parent);
    }
}

bool redo_move(game_record *at)
{
    if (at->undone_count == 0)
        return step_to(at, next_node(at));
    add_to_record(at, at->undone[at->undone_count - 1]);
    return true;
}

void decide_game(game_record *at, amz_result result)
{
    bool goes_on = amz_record_child(at->record, at->node) != AMZ_NODE_NONE;
    if (at->node != AMZ_NODE_ROOT && (goes_on || is_at_recorded_result(at)))
        go_to(at, add_repeat(at));
    else if (amz_record_result(at->loaded) == AMZ_ONGOING)
        amz_record_promote(at->record, at->node);
    at->undone_count = 0;
    at->line_end = at->decided_at = at->node;
    at->decision = result;
}

bool is_decision_the_result(const game_record *at)
{
    return at->decided_at == amz_record_end(at->record) && !has_recorded_result(at, at->decided_at);
}

/* Keeps what the comment says already. */
static void add_remark(amz_record *record, amz_node node, const char *subject, const char *rest)
{
    const char *old = amz_record_comment(record, node, AMZ_COMMENT_AFTER);
    size_t size = strlen(old) + strlen(subject) + strlen(rest) + sizeof "  .";
    char *text = allocated(malloc(size));
    snprintf(text, size, "%s %s %s.", old, subject, rest);
    require_memory(amz_record_set_comment(record, node, AMZ_COMMENT_AFTER, text, NULL) !=
                   AMZ_ERROR_MEMORY);
    free(text);
}

static void set_result(amz_record *record, amz_result result)
{
    require_memory(amz_record_set_tag(record, "Result", amz_result_text(result), NULL) == AMZ_OK);
}

static void write_decision(const game_record *at, amz_record *record)
{
    const char *loser = side_name(at->decision == AMZ_WHITE_WINS ? AMZ_BLACK : AMZ_WHITE);
    if (is_decision_the_result(at)) {
        set_result(record, at->decision);
        if (at->decision != AMZ_DRAW)
            amz_record_set_tag(record, "WonBy", "R", NULL); /* SGF's RE[W+R] */
    } else if (at->decision == AMZ_DRAW) {
        add_remark(record, at->decided_at, "A draw", "is claimed");
    } else {
        add_remark(record, at->decided_at, loser, "resigns");
    }
}

amz_record *record_to_save(const game_record *at)
{
    amz_record *record = allocated(amz_record_clone(at->record));
    amz_node end = amz_record_end(record);
    if (has_recorded_result(at, end)) {
        set_result(record, amz_record_result(at->loaded));
    } else {
        if (amz_record_result(at->loaded) != AMZ_ONGOING) /* it had a result, but no moves */
            add_remark(record, AMZ_NODE_ROOT, "The result given here was",
                       amz_record_tag(at->loaded, "Result"));
        amz_game *last = allocated(amz_record_game(record, end));
        set_result(record, amz_game_result(last, NULL));
        amz_game_free(last);
    }
    if (at->decided_at != AMZ_NODE_NONE)
        write_decision(at, record);
    return record;
}
