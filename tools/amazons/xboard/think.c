/* SPDX-License-Identifier: MIT */
/* When the XBoard engine thinks and for how long, and what it says of the result. */
#include "xboard/xboard.h"

#include <inttypes.h>
#include <string.h>

enum {
    MATE_SCORE = 100000,
    /* The protocol cannot say that an analysis has ended, and a GUI may be waiting for a depth. So
     * the last lines have one that none will ask to exceed. */
    FINAL_DEPTH = MAX_DEPTH
};

static const double instant = 0.001; /* for a clock that has run out */

static bool parse_amount(const char *text, double *value)
{
    return parse_number(text, value) && *value >= 0;
}

/* Reads "5" or "0:30". The protocol lets a "+" and later periods follow, to be ignored. */
static bool parse_period(char *text, double *seconds)
{
    double minutes;
    text[strcspn(text, "+")] = '\0';
    char *colon = strchr(text, ':');
    *seconds = 0;
    if (colon)
        *colon = '\0';
    if (!parse_amount(text, &minutes) || (colon && !parse_amount(colon + 1, seconds)))
        return false;
    *seconds += 60 * minutes;
    return true;
}

void set_time_control(char *text)
{
    const double most_moves = 1e6;
    double moves, period, increment;
    if (!parse_amount(next_word(&text), &moves) || moves > most_moves ||
        !parse_period(next_word(&text), &period) || !parse_amount(next_word(&text), &increment)) {
        say("Error (expected moves, minutes and an increment): level");
        return;
    }
    xboard.control = (time_control){
        .moves_in_period = (unsigned)moves,
        .first_ply = amz_game_history(gui.game, NULL, 0),
        .period = period,
        .increment = increment,
        .left = period,
        .depth = xboard.control.depth,
    };
}

void set_move_time(char *text)
{
    double seconds;
    if (parse_amount(text, &seconds))
        xboard.control.move_time = seconds > instant ? seconds : instant;
    else
        say("Error (expected seconds): st");
}

void set_search_depth(char *text)
{
    double depth;
    if (parse_number(text, &depth) && depth >= 1)
        xboard.control.depth = depth < MAX_DEPTH ? (unsigned)depth : MAX_DEPTH;
    else
        say("Error (expected a depth from 1): sd");
}

void set_time_left(char *text)
{
    double centiseconds;
    if (parse_number(text, &centiseconds))
        xboard.control.left = centiseconds / 100;
    else
        say("Error (expected centiseconds): time");
}

static search_order order_for_move(const time_control *control)
{
    const double part_used = 0.9; /* of a fixed time, since XBoard forfeits a move that is late */
    search_order order = {.depth = control->depth, .lines = 1};
    if (control->move_time > 0) {
        order.move_time = part_used * control->move_time;
        return order;
    }
    order.clock = control->left > instant ? control->left : instant;
    order.increment = control->increment;
    if (control->moves_in_period > 0) {
        size_t plies_played = amz_game_history(gui.game, NULL, 0);
        size_t plies = plies_played > control->first_ply ? plies_played - control->first_ply : 0;
        order.moves_to_go = control->moves_in_period - plies / 2 % control->moves_in_period;
    }
    return order;
}

void say_thinking(const found_line *line)
{
    if (xboard.is_hinting || (xboard.mode == PLAYING && !xboard.posts))
        return;
    int score = line->score;
    if (line->mate_in != 0)
        score = line->mate_in + (score > 0 ? MATE_SCORE : -MATE_SCORE);
    say("%u %d %.0f %" PRIu64 " %s", line->depth, score, 100 * line->seconds, line->nodes,
        line->moves);
}

/* Between engines XBoard checks a claim to a win or a draw, and forfeits one that it cannot see.
 * It sees neither arrows nor that the Amazon is royal, so there the loser concedes, and a stalemate
 * is agreed. */
static bool claims_are_risky(void)
{
    return xboard.against_computer && strcmp(amz_game_variant(gui.game), "chess") != 0;
}

static void say_result(void)
{
    amz_ending why;
    amz_result result = amz_game_result(gui.game, &why);
    bool is_own_turn = amz_game_side_to_move(gui.game) == xboard.own_side;
    if (result == AMZ_ONGOING || (claims_are_risky() && !is_own_turn))
        return;
    if (claims_are_risky() && why == AMZ_ENDING_STALEMATE)
        say("offer draw");
    else
        say("%s {%s by %s}", amz_result_text(result),
            result == AMZ_DRAW ? "Draw" : result_words(result), amz_ending_text(why));
}

static void end_without_lines(const char *why)
{
    amz_result result = amz_game_result(gui.game, NULL);
    bool is_lost = result == AMZ_WHITE_WINS || result == AMZ_BLACK_WINS;
    say("%d %d 0 0 (%s)", FINAL_DEPTH, is_lost ? -MATE_SCORE : 0, why);
}

static void end_analysis(void)
{
    if (gui.found == 0)
        end_without_lines(gui.error.message);
    for (size_t i = 0; i < gui.found; i++) {
        found_line line = nth_found_line(i);
        line.depth = FINAL_DEPTH;
        say_thinking(&line);
    }
}

static void analyze(const move_list *included)
{
    search_order order = {.lines = (size_t)gui.settings[MULTI_PV], .is_endless = true};
    if (included->count < amz_game_count_moves(gui.game))
        order.among = included;
    if (included->count > 0)
        start_search(order);
    else
        end_without_lines("no moves");
}

void think_if_due(void)
{
    xboard.is_hinting = false;
    if (gui.position_refused || xboard.mode == FORCED)
        return;
    if (xboard.mode == ANALYZING)
        analyze(&xboard.included);
    else if (amz_game_side_to_move(gui.game) != xboard.own_side)
        return;
    else if (amz_game_result(gui.game, NULL) != AMZ_ONGOING)
        say_result();
    else
        start_search(less_overhead(order_for_move(&xboard.control)));
}

void think_of_hint(void)
{
    search_order order = {.move_time = 0.5, .depth = xboard.control.depth, .lines = 1};
    if (xboard.mode == ANALYZING || gui.position_refused)
        return;
    xboard.is_hinting = true;
    start_search(order);
}

/* The protocol claims a draw by an offer just before the move that brings it about. */
static void play_move(const found_line *best)
{
    amz_game *game = gui.game;
    apply_or_fail(game, best->first_move);
    bool can_claim = amz_game_claimable_draws(game) != 0 && best->score <= 0;
    if (can_claim || amz_game_result(game, NULL) == AMZ_DRAW)
        say("offer draw");
    say_move(best->first_move);
    note_new_position();
    say_result();
}

/* XBoard would show only the first leg of a turn. */
static void say_hint(const amz_game *game, char *moves)
{
    bool is_turn = amz_game_rules(game) == AMZ_RULES_AMAZONS;
    say("%sHint: %s", is_turn ? "telluser " : "", next_word(&moves));
}

void use_search(void)
{
    if (xboard.mode == ANALYZING) {
        end_analysis();
    } else if (gui.found > 0) {
        found_line best = nth_found_line(0);
        show_found_lines();
        if (xboard.is_hinting)
            say_hint(gui.game, best.moves);
        else
            play_move(&best);
    }
}

void move_now(void)
{
    if (!gui.searcher.is_started || xboard.mode == ANALYZING)
        return;
    stop_search();
    use_search();
}
