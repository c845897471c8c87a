/* SPDX-License-Identifier: MIT */
#include "play/steps.h"

#include "paragraph.h"
#include "streams.h"

#include <inttypes.h>
#include <stdlib.h>

static void put_marks(paragraph *out, const amz_record *record, amz_node node)
{
    static const char *const signs[] = {"!", "?", "!!", "??", "!?", "?!"}; /* from mark 1 */
    uint8_t marks[AMZ_MAX_MARKS];
    size_t count = amz_record_marks(record, node, marks, AMZ_MAX_MARKS);
    for (size_t i = 0; i < count; i++) {
        if (marks[i] >= 1 && marks[i] <= sizeof signs / sizeof *signs)
            put_word(out, signs[marks[i] - 1]);
        else
            put_sentence(out, "$%u", marks[i]);
    }
}

static void show_last_move(const game_tree *tree)
{
    if (tree->node == AMZ_NODE_ROOT) {
        puts("At the start.");
        return;
    }
    amz_move move = amz_record_move(tree->record, tree->node);
    amz_game *before = amz_game_clone(tree->game);
    paragraph out = {0};
    amz_game_undo(before);
    put_word(&out, "After");
    put_moves(&out, before, &move, 1);
    put_marks(&out, tree->record, tree->node);
    end_paragraph(&out);
    amz_game_free(before);
}

static void show_next_moves(const game_tree *tree)
{
    const amz_record *record = tree->record;
    amz_node child = amz_record_child(record, tree->node);
    amz_move next = amz_record_move(record, next_node(tree));
    paragraph out = {0};
    if (next != AMZ_MOVE_NONE) {
        put_word(&out, "Next:");
        put_moves(&out, tree->game, &next, 1);
        end_paragraph(&out);
    }
    if (amz_record_sibling(record, child) == AMZ_NODE_NONE)
        return;
    put_text(&out, "'variation NUMBER' chooses among:");
    for (size_t number = 1; child != AMZ_NODE_NONE; child = amz_record_sibling(record, child)) {
        char text[AMZ_MOVE_TEXT_SIZE];
        amz_move_format(tree->game, amz_record_move(record, child), AMZ_NOTATION_STANDARD, text,
                        sizeof text);
        put_sentence(&out, "(%zu) %s", number++, text);
    }
    end_paragraph(&out);
}

static void show_place(play_state *state)
{
    state->engine_waits = true;
    show_last_move(&state->tree);
    show_state(state);
    show_next_moves(&state->tree);
}

void take_back(play_state *state)
{
    game_tree *tree = &state->tree;
    size_t plies = state->engine_plays[!amz_game_side_to_move(tree->game)] ? 2 : 1;
    if (tree->decided.node == tree->node && tree->decided.result != AMZ_DRAW) {
        puts("The resignation is taken back.");
        tree->decided.node = AMZ_NODE_NONE;
    } else if (amz_game_history(tree->game, NULL, 0) < plies) {
        puts("There is no move of yours to take back.");
        return;
    } else {
        while (plies-- > 0)
            retract_move(tree);
        state->engine_waits = false;
    }
    show_state(state);
}

void play_again(play_state *state)
{
    if (!step_forward(&state->tree)) {
        puts("There is no move to redo.");
        return;
    }
    show_last_move(&state->tree);
    if (is_engines_turn(state) && step_forward(&state->tree))
        show_last_move(&state->tree);
    state->engine_waits = is_at_recorded_result(&state->tree);
    show_state(state);
}

void look_back(play_state *state, uint64_t plies)
{
    uint64_t taken = 0;
    while (taken < plies && step_back(&state->tree))
        taken++;
    if (taken > 0)
        show_place(state);
    else
        puts("This is the start of the game.");
}

void look_forward(play_state *state, uint64_t plies)
{
    uint64_t taken = 0;
    while (taken < plies && step_forward(&state->tree))
        taken++;
    if (taken > 0)
        show_place(state);
    else
        puts("This is the end of the line.");
}

void look_into_variation(play_state *state, uint64_t number)
{
    game_tree *tree = &state->tree;
    amz_node child = amz_record_child(tree->record, tree->node);
    for (uint64_t i = 1; i < number && child != AMZ_NODE_NONE; i++)
        child = amz_record_sibling(tree->record, child);
    if (child == AMZ_NODE_NONE) {
        printf("There is no variation %" PRIu64 " here.\n", number);
        show_next_moves(tree);
        return;
    }
    enter_line(tree, child);
    show_place(state);
}

void show_history(const play_state *state)
{
    const game_tree *tree = &state->tree;
    size_t played = amz_game_history(tree->game, NULL, 0);
    size_t count = amz_record_moves(tree->record, tree->line_end, NULL, 0);
    amz_move *moves = calloc(count + 1, sizeof *moves);
    amz_game *start = amz_record_game(tree->record, AMZ_NODE_ROOT);
    if (!moves || !start)
        fail("out of memory");
    amz_record_moves(tree->record, tree->line_end, moves, count);

    paragraph out = {0};
    if (played == 0)
        put_text(&out, "No move has been played.");
    put_moves(&out, start, moves, played);
    end_paragraph(&out);
    if (count > played)
        put_word(&out, "Ahead:");
    put_moves(&out, tree->game, moves + played, count - played);
    end_paragraph(&out);
    amz_game_free(start);
    free(moves);
}
