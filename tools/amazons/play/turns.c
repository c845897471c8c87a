/* SPDX-License-Identifier: MIT */
#include "play/state.h"

#include "names.h"
#include "paragraph.h"
#include "play/board.h"
#include "streams.h"

#include <string.h>

const char *mover_name(const play_state *state)
{
    return side_name(amz_game_side_to_move(state->tree.game));
}

static bool is_decided(const game_tree *tree)
{
    return tree->decided.node == tree->node;
}

bool is_over(const play_state *state)
{
    return is_decided(&state->tree) || amz_game_result(state->tree.game, NULL) != AMZ_ONGOING;
}

bool is_engines_turn(const play_state *state)
{
    return state->engine_plays[amz_game_side_to_move(state->tree.game)];
}

static void show_comment(const game_tree *tree, amz_comment which)
{
    const char *comment = amz_record_comment(tree->record, tree->node, which);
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

static void show_ending(const game_tree *tree)
{
    amz_ending ending;
    amz_result result = amz_game_result(tree->game, &ending);
    if (result != AMZ_ONGOING)
        printf("%s by %s.\n", result_words(result), amz_ending_text(ending));
    else
        printf("%s by %s.\n", result_words(tree->decided.result),
               tree->decided.result == AMZ_DRAW ? "a claim" : "resignation");
}

void show_state(const play_state *state)
{
    const game_tree *tree = &state->tree;
    show_board(tree->game, state->bottom, NULL, 0);
    show_comment(tree, AMZ_COMMENT_BEFORE);
    show_comment(tree, AMZ_COMMENT_AFTER);
    if (is_over(state)) {
        show_ending(tree);
        return;
    }
    const char *royal = royal_in_check(tree->game);
    if (royal)
        printf("%s's %s is in check.\n", mover_name(state), royal);
    if (is_at_recorded_result(tree))
        show_recorded_result(tree->loaded);
    if (amz_game_claimable_draws(tree->game) && !is_engines_turn(state))
        puts("You may claim a draw: type 'draw'.");
    if (state->engine_waits && is_engines_turn(state))
        puts("The engine waits: 'go' lets it move.");
}

void make_move(play_state *state, amz_move move)
{
    char text[AMZ_MOVE_TEXT_SIZE];
    amz_move_format(state->tree.game, move, AMZ_NOTATION_STANDARD, text, sizeof text);
    printf("%s plays %s.\n", mover_name(state), text);
    add_to_tree(&state->tree, move);
    state->engine_waits = is_at_recorded_result(&state->tree);
    show_state(state);
}

void claim_draw(play_state *state)
{
    uint32_t claims = amz_game_claimable_draws(state->tree.game);
    if (!claims) {
        puts("There is no draw to claim.");
        return;
    }
    printf("%s claims a draw by %s.\n", mover_name(state),
           claims & AMZ_CLAIM_FIFTY_MOVES ? "the fifty-move rule" : "repetition");
    decide_game(&state->tree, AMZ_DRAW);
}

void resign(play_state *state)
{
    amz_side loser = amz_game_side_to_move(state->tree.game);
    if (state->engine_plays[loser] && !state->engine_plays[!loser])
        loser = loser == AMZ_WHITE ? AMZ_BLACK : AMZ_WHITE;
    decide_game(&state->tree, loser == AMZ_WHITE ? AMZ_BLACK_WINS : AMZ_WHITE_WINS);
    printf("%s resigns. ", side_name(loser));
    show_ending(&state->tree);
    if (!is_decision_the_result(&state->tree))
        puts("The main line keeps its own result, so this one is saved as a comment.");
}

void let_engine_move(play_state *state)
{
    amz_error error;
    fflush(stdout);
    amz_engine_set_level(state->engine, state->level);
    amz_move move = amz_engine_search(state->engine, state->tree.game, state->limits, &error);
    if (move == AMZ_MOVE_NONE)
        fail("%s", error.message);
    if (amz_game_claimable_draws(state->tree.game) && amz_engine_score(state->engine) <= 0)
        claim_draw(state);
    else
        make_move(state, move);
}
