/* SPDX-License-Identifier: MIT */
/* Playing the terminal game and stepping through it. Each change is announced. */
#include "play/play.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const char *mover_name(const play_state *state)
{
    return side_name(amz_game_side_to_move(state->at.game));
}

bool is_over(const play_state *state)
{
    return state->at.decided_at == state->at.node ||
           amz_game_result(state->at.game, NULL) != AMZ_ONGOING;
}

bool is_engines_turn(const play_state *state)
{
    return state->engine_plays[amz_game_side_to_move(state->at.game)];
}

static void show_comment(const game_record *at, amz_comment which)
{
    const char *comment = amz_record_comment(at->record, at->node, which);
    if (!*comment)
        return;
    paragraph out = {0};
    put_word(&out, "Comment:");
    put_text(&out, comment);
    end_paragraph(&out);
}

static void show_recorded_result(const amz_record *loaded)
{
    const char *won_by = amz_record_tag(loaded, "WonBy");
    bool resigned = won_by && (strcmp(won_by, "R") == 0 || strcmp(won_by, "Resign") == 0);
    printf("The record ends here. %s%s. You may still play on.\n",
           result_words(amz_record_result(loaded)), resigned ? " by resignation" : "");
}

static void show_ending(const game_record *at)
{
    amz_ending ending;
    amz_result result = amz_game_result(at->game, &ending);
    if (result != AMZ_ONGOING)
        printf("%s by %s.\n", result_words(result), amz_ending_text(ending));
    else
        printf("%s by %s.\n", result_words(at->decision),
               at->decision == AMZ_DRAW ? "a claim" : "resignation");
}

void show_state(const play_state *state)
{
    const game_record *at = &state->at;
    show_board(at->game, state->bottom, NULL, 0);
    show_comment(at, AMZ_COMMENT_BEFORE);
    show_comment(at, AMZ_COMMENT_AFTER);
    if (is_over(state)) {
        show_ending(at);
        return;
    }
    const char *royal = royal_in_check(at->game);
    if (royal)
        printf("%s's %s is in check.\n", mover_name(state), royal);
    if (is_at_recorded_result(at))
        show_recorded_result(at->loaded);
    if (amz_game_claimable_draws(at->game) && !is_engines_turn(state))
        puts("You may claim a draw: type 'draw'.");
    if (state->engine_waits && is_engines_turn(state))
        puts("The engine waits: 'go' lets it move.");
}

void make_move(play_state *state, amz_move move)
{
    printf("%s plays %s.\n", mover_name(state),
           move_text(state->at.game, move, AMZ_NOTATION_STANDARD));
    add_to_record(&state->at, move);
    state->engine_waits = is_at_recorded_result(&state->at);
    show_state(state);
}

void claim_draw(play_state *state)
{
    uint32_t claims = amz_game_claimable_draws(state->at.game);
    if (!claims) {
        puts("There is no draw to claim.");
        return;
    }
    printf("%s claims a draw by %s.\n", mover_name(state),
           claims & AMZ_CLAIM_FIFTY_MOVES ? "the fifty-move rule" : "repetition");
    decide_game(&state->at, AMZ_DRAW);
}

void resign(play_state *state)
{
    amz_side loser = amz_game_side_to_move(state->at.game);
    if (state->engine_plays[loser] && !state->engine_plays[!loser])
        loser = loser == AMZ_WHITE ? AMZ_BLACK : AMZ_WHITE;
    decide_game(&state->at, loser == AMZ_WHITE ? AMZ_BLACK_WINS : AMZ_WHITE_WINS);
    printf("%s resigns. ", side_name(loser));
    show_ending(&state->at);
    if (!is_decision_the_result(&state->at))
        puts("The main line keeps its own result, so this one is saved as a comment.");
}

void let_engine_move(play_state *state)
{
    amz_error error;
    fflush(stdout);
    amz_engine_set_level(state->engine, state->level);
    amz_move move = amz_engine_search(state->engine, state->at.game, state->limits, &error);
    if (move == AMZ_MOVE_NONE)
        fail("%s", error.message);
    if (amz_game_claimable_draws(state->at.game) && amz_engine_score(state->engine) <= 0)
        claim_draw(state);
    else
        make_move(state, move);
}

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

static void show_last_move(const game_record *at)
{
    if (at->node == AMZ_NODE_ROOT) {
        puts("At the start.");
        return;
    }
    amz_move move = amz_record_move(at->record, at->node);
    amz_game *before = amz_game_clone(at->game);
    paragraph out = {0};
    amz_game_undo(before);
    put_word(&out, "After");
    put_moves(&out, before, &move, 1);
    put_marks(&out, at->record, at->node);
    end_paragraph(&out);
    amz_game_free(before);
}

static void show_next_moves(const game_record *at)
{
    const amz_record *record = at->record;
    amz_node child = amz_record_child(record, at->node);
    amz_move next = amz_record_move(record, next_node(at));
    paragraph out = {0};
    if (next != AMZ_MOVE_NONE) {
        put_word(&out, "Next:");
        put_moves(&out, at->game, &next, 1);
        end_paragraph(&out);
    }
    if (amz_record_sibling(record, child) == AMZ_NODE_NONE)
        return;
    put_text(&out, "'variation NUMBER' chooses among:");
    for (size_t number = 1; child != AMZ_NODE_NONE; child = amz_record_sibling(record, child)) {
        amz_move move = amz_record_move(record, child);
        put_sentence(&out, "(%zu) %s", number++, move_text(at->game, move, AMZ_NOTATION_STANDARD));
    }
    end_paragraph(&out);
}

static void show_place(play_state *state)
{
    state->engine_waits = true;
    show_last_move(&state->at);
    show_state(state);
    show_next_moves(&state->at);
}

void take_back(play_state *state)
{
    game_record *at = &state->at;
    size_t plies = state->engine_plays[!amz_game_side_to_move(at->game)] ? 2 : 1;
    if (at->decided_at == at->node && at->decision != AMZ_DRAW) {
        puts("The resignation is taken back.");
        at->decided_at = AMZ_NODE_NONE;
    } else if (amz_game_history(at->game, NULL, 0) < plies) {
        puts("There is no move of yours to take back.");
        return;
    } else {
        while (plies-- > 0)
            undo_move(at);
        state->engine_waits = false;
    }
    show_state(state);
}

void play_again(play_state *state)
{
    if (!redo_move(&state->at)) {
        puts("There is no move to redo.");
        return;
    }
    show_last_move(&state->at);
    if (is_engines_turn(state) && redo_move(&state->at))
        show_last_move(&state->at);
    state->engine_waits = is_at_recorded_result(&state->at);
    show_state(state);
}

void look_back(play_state *state, uint64_t plies)
{
    uint64_t taken = 0;
    while (taken < plies &&
           step_to(&state->at, amz_record_parent(state->at.record, state->at.node)))
        taken++;
    if (taken > 0)
        show_place(state);
    else
        puts("This is the start of the game.");
}

void look_forward(play_state *state, uint64_t plies)
{
    uint64_t taken = 0;
    while (taken < plies && step_to(&state->at, next_node(&state->at)))
        taken++;
    if (taken > 0)
        show_place(state);
    else
        puts("This is the end of the line.");
}

void look_into_variation(play_state *state, uint64_t number)
{
    game_record *at = &state->at;
    amz_node child = amz_record_child(at->record, at->node);
    for (uint64_t i = 1; i < number && child != AMZ_NODE_NONE; i++)
        child = amz_record_sibling(at->record, child);
    if (!step_to(at, child)) {
        printf("There is no variation %" PRIu64 " here.\n", number);
        show_next_moves(at);
        return;
    }
    show_place(state);
}

void show_history(const play_state *state)
{
    const game_record *at = &state->at;
    size_t played = amz_game_history(at->game, NULL, 0);
    size_t count = amz_record_moves(at->record, at->line_end, NULL, 0);
    amz_move *moves = allocated(calloc(count + 1, sizeof *moves));
    amz_game *start = allocated(amz_record_game(at->record, AMZ_NODE_ROOT));
    amz_record_moves(at->record, at->line_end, moves, count);

    paragraph out = {0};
    if (played == 0)
        put_text(&out, "No move has been played.");
    put_moves(&out, start, moves, played);
    end_paragraph(&out);
    if (count > played)
        put_word(&out, "Ahead:");
    put_moves(&out, at->game, moves + played, count - played);
    end_paragraph(&out);
    amz_game_free(start);
    free(moves);
}
