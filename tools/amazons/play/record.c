/* SPDX-License-Identifier: MIT */
#include "play/tree.h"

#include "names.h"
#include "streams.h"

#include <stdlib.h>
#include <string.h>

/* Moves here are legal and nodes exist, so the library can fail only for lack of memory. */
static void require(bool done)
{
    if (!done)
        fail("out of memory");
}

static void plant(game_tree *tree, amz_record *record, amz_record *loaded)
{
    amz_node end = amz_record_end(record);
    free_tree(tree);
    *tree = (game_tree){
        .record = record,
        .loaded = loaded,
        .game = amz_record_game(record, end),
        .node = end,
        .line_end = end,
        .taken_back = AMZ_NODE_NONE,
        .sequel = AMZ_NODE_NONE,
        .decided = {.node = AMZ_NODE_NONE},
    };
    require(tree->game != NULL);
}

void start_tree(game_tree *tree, amz_game *start)
{
    plant(tree, amz_record_new(start), NULL);
    amz_game_free(start);
}

void load_tree(game_tree *tree, amz_record *loaded)
{
    plant(tree, amz_record_clone(loaded), loaded);
}

void free_tree(game_tree *tree)
{
    amz_record_free(tree->record);
    amz_record_free(tree->loaded);
    amz_game_free(tree->game);
}

static bool is_finished_record(const game_tree *tree)
{
    return amz_record_result(tree->loaded) != AMZ_ONGOING;
}

bool is_at_recorded_result(const game_tree *tree)
{
    return is_finished_record(tree) && tree->node == amz_record_end(tree->loaded);
}

amz_node next_node(const game_tree *tree)
{
    amz_node next = AMZ_NODE_NONE;
    for (amz_node at = tree->line_end; at != tree->node; at = amz_record_parent(tree->record, at))
        next = at;
    return next;
}

static void go_to(game_tree *tree, amz_node node)
{
    require(amz_record_seek(tree->record, tree->game, tree->node, node, NULL) == AMZ_OK);
    tree->node = node;
}

bool step_forward(game_tree *tree)
{
    amz_node next = next_node(tree);
    if (next == AMZ_NODE_NONE)
        return false;
    if (next == tree->taken_back)
        tree->taken_back = amz_record_child(tree->record, next);
    go_to(tree, next);
    return true;
}

bool step_back(game_tree *tree)
{
    if (tree->node == AMZ_NODE_ROOT)
        return false;
    go_to(tree, amz_record_parent(tree->record, tree->node));
    return true;
}

static bool has_kept_child(const game_tree *tree)
{
    amz_node child = amz_record_child(tree->record, tree->node);
    if (child == tree->taken_back)
        child = amz_record_sibling(tree->record, child);
    return child != AMZ_NODE_NONE;
}

void retract_move(game_tree *tree)
{
    bool from_file = amz_record_move(tree->loaded, tree->node) != AMZ_MOVE_NONE;
    if (!from_file && !has_kept_child(tree))
        tree->taken_back = tree->node;
    if (tree->decided.node == tree->node)
        tree->decided.node = AMZ_NODE_NONE;
    step_back(tree);
}

/* Leaves the line that was being followed, which ends any 'redo'. */
static void leave_line(game_tree *tree)
{
    amz_record_remove(tree->record, tree->taken_back);
    if (amz_record_move(tree->record, tree->sequel) == AMZ_MOVE_NONE)
        tree->sequel = AMZ_NODE_NONE;
    tree->taken_back = AMZ_NODE_NONE;
    tree->line_end = tree->node;
}

void enter_line(game_tree *tree, amz_node child)
{
    if (child != next_node(tree)) {
        leave_line(tree);
        for (amz_node at = child; at != AMZ_NODE_NONE; at = amz_record_child(tree->record, at))
            tree->line_end = at;
    }
    step_forward(tree);
}

/* Moves to a variation that repeats the last move, so that the same position has no moves after it
 * yet, and the line that was left keeps its own end. */
static void repeat_last_move(game_tree *tree)
{
    amz_node parent = amz_record_parent(tree->record, tree->node);
    amz_move move = amz_record_move(tree->record, tree->node);
    tree->node = tree->line_end = amz_record_add(tree->record, parent, move, NULL);
    require(tree->node != AMZ_NODE_NONE);
}

/* The file's result is about its own last move, so no move may be added after that one. */
static void leave_recorded_result(game_tree *tree)
{
    if (!is_at_recorded_result(tree) || tree->node == AMZ_NODE_ROOT)
        return;
    if (tree->sequel == AMZ_NODE_NONE) {
        repeat_last_move(tree);
        tree->sequel = tree->node;
    } else {
        leave_line(tree);
        tree->node = tree->line_end = tree->sequel;
    }
}

static void make_main_line(game_tree *tree)
{
    if (!is_finished_record(tree))
        amz_record_promote(tree->record, tree->node);
}

void add_to_tree(game_tree *tree, amz_move move)
{
    leave_recorded_result(tree);
    amz_node child = next_node(tree);
    if (amz_record_move(tree->record, child) != move) {
        leave_line(tree);
        child = amz_record_find(tree->record, tree->node, move);
    }
    bool is_new = child == AMZ_NODE_NONE;
    if (is_new)
        child = amz_record_add(tree->record, tree->node, move, NULL);
    require(child != AMZ_NODE_NONE);
    enter_line(tree, child);
    if (is_new)
        make_main_line(tree);
}

void decide_game(game_tree *tree, amz_result result)
{
    leave_line(tree);
    if (tree->node != AMZ_NODE_ROOT && (has_kept_child(tree) || is_at_recorded_result(tree)))
        repeat_last_move(tree);
    make_main_line(tree);
    tree->decided = (decision){tree->node, result};
}

/* Keeps what the comment says already. */
static void add_remark(amz_record *record, amz_node node, const char *subject, const char *rest)
{
    const char *old = amz_record_comment(record, node, AMZ_COMMENT_AFTER);
    size_t size = strlen(old) + strlen(subject) + strlen(rest) + sizeof "  .";
    char *text = malloc(size);
    require(text != NULL);
    snprintf(text, size, "%s %s %s.", old, subject, rest);
    amz_error error;
    if (amz_record_set_comment(record, node, AMZ_COMMENT_AFTER, text, &error) == AMZ_ERROR_MEMORY)
        fail("%s", error.message);
    free(text);
}

static void set_result(amz_record *record, amz_result result)
{
    require(amz_record_set_tag(record, "Result", amz_result_text(result), NULL) == AMZ_OK);
}

static void set_result_of_board(amz_record *record)
{
    amz_game *end = amz_record_game(record, amz_record_end(record));
    require(end != NULL);
    set_result(record, amz_game_result(end, NULL));
    amz_game_free(end);
}

bool is_decision_the_result(const game_tree *tree)
{
    amz_node end = amz_record_end(tree->record);
    bool is_files_end = is_finished_record(tree) && end == amz_record_end(tree->loaded);
    return tree->decided.node == end && !is_files_end;
}

static void write_decision(amz_record *record, decision decided, bool as_result)
{
    const char *loser = side_name(decided.result == AMZ_WHITE_WINS ? AMZ_BLACK : AMZ_WHITE);
    if (as_result) {
        set_result(record, decided.result);
        if (decided.result != AMZ_DRAW)
            amz_record_set_tag(record, "WonBy", "R", NULL); /* SGF's RE[W+R] */
    } else if (decided.result == AMZ_DRAW) {
        add_remark(record, decided.node, "A draw", "is claimed");
    } else {
        add_remark(record, decided.node, loser, "resigns");
    }
}

amz_record *record_to_save(const game_tree *tree)
{
    amz_record *record = amz_record_clone(tree->record);
    require(record != NULL);
    amz_record_remove(record, tree->taken_back);
    if (amz_record_child(record, tree->sequel) == AMZ_NODE_NONE &&
        tree->sequel != tree->decided.node)
        amz_record_remove(record, tree->sequel);

    amz_node end = amz_record_end(record);
    bool keeps_result = is_finished_record(tree) && end == amz_record_end(tree->loaded);
    if (is_finished_record(tree) && !keeps_result) /* it had a result, but no moves */
        add_remark(record, AMZ_NODE_ROOT, "The result given here was",
                   amz_record_tag(tree->loaded, "Result"));
    if (!keeps_result)
        set_result_of_board(record);
    if (tree->decided.node != AMZ_NODE_NONE)
        write_decision(record, tree->decided, is_decision_the_result(tree));
    return record;
}
