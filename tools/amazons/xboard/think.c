/* SPDX-License-Identifier: MIT */
#include "xboard/xboard.h"

#include "gui/text.h"
#include "names.h"
#include "streams.h"

#include <inttypes.h>
#include <string.h>

enum {
    MATE_SCORE = 100000,
    /* The protocol cannot say that an analysis has ended, and a GUI may be waiting for a depth. So
     * the last lines have one that none will ask to exceed. */
    FINAL_DEPTH = MAX_DEPTH
};

turn_form form_of_turns(const xboard_state *xboard)
{
    return xboard->has_marks ? THERE_AND_BACK : TWO_LEGS;
}

size_t plies_played(const xboard_state *xboard)
{
    return amz_game_history(xboard->game, NULL, 0);
}

void say_thinking(void *state, const amz_game *game, const found_line *line)
{
    xboard_state *xboard = state;
    if (xboard->purpose == FOR_HINT || (xboard->purpose == FOR_MOVE && !xboard->posts))
        return;
    int score = line->score;
    if (line->mate_in != 0)
        score = line->mate_in + (score > 0 ? MATE_SCORE : -MATE_SCORE);
    line_text moves = spell_line(game, line, spell_for_people);
    say("%u %d %.0f %" PRIu64 " %s", line->depth, score, 100 * line->seconds, line->nodes,
        moves.text);
}

void note_new_position(xboard_state *xboard)
{
    move_list *included = &xboard->included;
    clear_moves(included, xboard->game);
    included->count =
        amz_game_legal_moves(xboard->game, included->moves, amz_game_count_moves(xboard->game));
    xboard->entered.count = 0;
    if (xboard->has_marks && amz_game_rules(xboard->game) == AMZ_RULES_AMAZONS)
        say_marks(xboard->game, &xboard->entered);
}

/* Between engines XBoard checks a claim to a win or a draw, and forfeits one that it cannot see.
 * It sees neither arrows nor that the Amazon is royal, so there the loser concedes, and a stalemate
 * is agreed. */
static bool claims_are_risky(const xboard_state *xboard)
{
    return xboard->against_computer && strcmp(amz_game_variant(xboard->game), "chess") != 0;
}

static void say_result(const xboard_state *xboard)
{
    amz_ending why;
    amz_result result = amz_game_result(xboard->game, &why);
    amz_side winner = result == AMZ_WHITE_WINS ? AMZ_WHITE : AMZ_BLACK;
    bool is_own_turn = amz_game_side_to_move(xboard->game) == xboard->own_side;
    if (result == AMZ_ONGOING || (claims_are_risky(xboard) && !is_own_turn))
        return;
    if (claims_are_risky(xboard) && why == AMZ_ENDING_STALEMATE)
        say("offer draw");
    else if (result == AMZ_DRAW)
        say("%s {Draw by %s}", amz_result_text(result), amz_ending_text(why));
    else
        say("%s {%s wins by %s}", amz_result_text(result), side_name(winner), amz_ending_text(why));
}

static void start_for(xboard_state *xboard, search_purpose purpose, search_order order)
{
    xboard->purpose = purpose;
    start_search(&xboard->search, &xboard->engine, xboard->game, order);
}

static void end_without_lines(const xboard_state *xboard, const char *why)
{
    amz_result result = amz_game_result(xboard->game, NULL);
    bool is_lost = result == AMZ_WHITE_WINS || result == AMZ_BLACK_WINS;
    say("%d %d 0 0 (%s)", FINAL_DEPTH, is_lost ? -MATE_SCORE : 0, why);
}

static void end_analysis(xboard_state *xboard)
{
    const gui_search *search = &xboard->search;
    if (search->found == 0)
        end_without_lines(xboard, search->error.message);
    for (size_t i = 0; i < search->found; i++) {
        found_line line = nth_found_line(search, i);
        line.depth = FINAL_DEPTH;
        say_thinking(xboard, search->game, &line);
    }
}

static void analyze(xboard_state *xboard)
{
    search_order order = {
        .lines = (size_t)xboard->engine.settings[MULTI_PV],
        .table_use = AMZ_TABLE_KEEP,
    };
    if (xboard->included.count < amz_game_count_moves(xboard->game))
        order.among = xboard->included;
    if (xboard->included.count > 0)
        start_for(xboard, FOR_ANALYSIS, order);
    else
        end_without_lines(xboard, "no moves");
}

static void think_of_move(xboard_state *xboard)
{
    search_order order = order_for_move(&xboard->control, plies_played(xboard));
    start_for(xboard, FOR_MOVE, less_overhead(order, &xboard->engine));
}

void think_if_due(xboard_state *xboard)
{
    if (xboard->position_refused || xboard->mode == FORCED)
        return;
    if (xboard->mode == ANALYZING)
        analyze(xboard);
    else if (amz_game_side_to_move(xboard->game) != xboard->own_side)
        return;
    else if (amz_game_result(xboard->game, NULL) != AMZ_ONGOING)
        say_result(xboard);
    else
        think_of_move(xboard);
}

void think_of_hint(xboard_state *xboard)
{
    search_order order = {
        .move_time = 0.5,
        .depth = xboard->control.depth,
        .lines = 1,
        .table_use = AMZ_TABLE_KEEP,
    };
    start_for(xboard, FOR_HINT, order);
}

/* The protocol claims a draw by an offer just before the move that brings it about. */
static void play_move(xboard_state *xboard, const found_line *best)
{
    amz_game *game = xboard->game;
    if (amz_game_apply(game, best->moves[0], NULL) != AMZ_OK)
        fail("out of memory");
    bool can_claim = amz_game_claimable_draws(game) != 0 && best->score <= 0;
    if (can_claim || amz_game_result(game, NULL) == AMZ_DRAW)
        say("offer draw");
    say_move(xboard->search.game, best->moves[0], form_of_turns(xboard));
    note_new_position(xboard);
    say_result(xboard);
}

/* XBoard would show only the first leg of a turn. */
static void say_hint(const amz_game *game, amz_move move)
{
    char text[AMZ_MOVE_TEXT_SIZE];
    spell_for_people(game, move, text);
    say("%sHint: %s", amz_game_rules(game) == AMZ_RULES_AMAZONS ? "telluser " : "", text);
}

void use_search(xboard_state *xboard)
{
    const gui_search *search = &xboard->search;
    if (xboard->purpose == FOR_ANALYSIS) {
        end_analysis(xboard);
        return;
    }
    if (search->found == 0)
        return;
    found_line best = nth_found_line(search, 0);
    show_lines(search);
    if (xboard->purpose == FOR_MOVE)
        play_move(xboard, &best);
    else
        say_hint(xboard->game, best.moves[0]);
}
