/* SPDX-License-Identifier: MIT */
/* UCI's `go`: reading what it asks for, and answering. */
#include "uci/uci.h"

#include <inttypes.h>
#include <string.h>

enum {
    DEPTH_PER_MATING_MOVE = 4 /* twice the plies, as the search shortens some lines */
};

static const double max_count = 1e18; /* of nodes or milliseconds */

void spell_uci_move(const amz_game *game, amz_move move, char text[AMZ_MOVE_TEXT_SIZE])
{
    amz_move_format(game, move, AMZ_NOTATION_UCI, text, AMZ_MOVE_TEXT_SIZE);
}

void say_info(const void *state, const found_line *line)
{
    const double least_seconds = 1e-6; /* so as not to divide by 0 */
    const uci_state *uci = state;
    char rank[32] = "";
    if (uci->gui.settings[MULTI_PV] > 1)
        snprintf(rank, sizeof rank, " multipv %u", (unsigned)line->index + 1);
    say("info depth %u%s score %s %d nodes %" PRIu64 " nps %.0f time %.0f pv %s", line->depth, rank,
        line->mate_in ? "mate" : "cp", line->mate_in ? line->mate_in : line->score, line->nodes,
        (double)line->nodes / (line->seconds + least_seconds), 1000 * line->seconds, line->moves);
}

static void answer_search(const gui_engine *gui)
{
    found_line best = nth_found_line(gui, 0);
    char *rest = best.moves;
    const char *move = next_word(&rest), *reply = next_word(&rest);
    show_found_lines(gui);
    say("bestmove %s%s%s", move, *reply ? " ponder " : "", reply);
}

/* A GUI may play on without the material to mate, and then any legal move will do. */
static void answer_without_search(const gui_engine *gui)
{
    char move[AMZ_MOVE_TEXT_SIZE] = "(none)";
    const move_list *among = gui->order.among;
    if (gui->error.status == AMZ_ERROR_GAME_OVER)
        say("info depth 0 score %s 0",
            amz_game_result(gui->game, NULL) == AMZ_DRAW ? "cp" : "mate");
    else
        say("info string error: %s", gui->error.message);
    if (amz_game_count_moves(gui->game) > 0)
        spell_uci_move(gui->game, among ? among->moves[0] : amz_game_nth_move(gui->game, 0), move);
    say("bestmove %s", move);
}

void answer_go(uci_state *uci)
{
    const gui_engine *gui = &uci->gui;
    bool is_perft = uci->asked.order.perft_depth > 0;
    if (!uci->owes_answer)
        return;
    uci->owes_answer = false;
    if (is_perft && gui->error.status == AMZ_OK)
        say("Nodes searched: %" PRIu64, gui->found);
    else if (is_perft)
        say("info string error: %s", gui->error.message);
    else if (gui->position_refused)
        say("info string error: there is no position, as the last one was refused\n"
            "bestmove (none)");
    else if (gui->found == 0)
        answer_without_search(gui);
    else
        answer_search(gui);
}

/* UCI forbids an answer to `go infinite` or `go ponder` until the GUI asks for it. */
void answer_if_due(void *state)
{
    uci_state *uci = state;
    if (!uci->asked.infinite && !uci->asked.ponder)
        answer_go(uci);
}

/* A search that ponders is not yet on the clock. One with other limits alone is repeatable. */
static void start_request(uci_state *uci)
{
    search_order order = less_overhead(&uci->gui, uci->asked.order);
    bool is_timed = order.clock > 0 || order.move_time > 0;
    bool is_limited = is_timed || order.nodes > 0 || order.depth > 0 || order.perft_depth > 0;
    order.lines = (size_t)uci->gui.settings[MULTI_PV];
    order.is_endless = !is_limited || uci->asked.infinite || uci->asked.ponder;
    order.clears_table = !order.is_endless && !is_timed;
    if (order.is_endless)
        order.clock = order.move_time = 0;
    uci->owes_answer = true;
    if (uci->gui.position_refused && order.perft_depth == 0)
        answer_if_due(uci);
    else
        start_search(&uci->gui, order);
}

void hit_ponder(uci_state *uci)
{
    if (!uci->owes_answer || !uci->asked.ponder)
        return;
    stop_search(&uci->gui);
    uci->asked.ponder = false;
    start_request(uci);
}

/* Takes the number after a word, and brings it within bounds. One that cannot be read is the least,
 * which for a limit asks for an answer at once. */
static double take_number(const char *word, char **text, double least, double most)
{
    const char *number = next_word(text);
    double value;
    if (!parse_number(number, &value)) {
        say("info string error: %s needs a number, not '%s'", word, number);
        return least;
    }
    return value < least ? least : value > most ? most : value;
}

/* This and the next return false if the word is not theirs. */
static bool take_time(search_order *order, const char *word, char **text, amz_side mover)
{
    static const char *const clocks[] = {"wtime", "btime"}, *const increments[] = {"winc", "binc"};
    if (strcmp(word, clocks[mover]) == 0)
        order->clock = take_number(word, text, 1, max_count) / 1000;
    else if (strcmp(word, increments[mover]) == 0)
        order->increment = take_number(word, text, 1, max_count) / 1000;
    else if (strcmp(word, clocks[!mover]) == 0 || strcmp(word, increments[!mover]) == 0)
        take_number(word, text, 1, max_count);
    else if (strcmp(word, "movestogo") == 0)
        order->moves_to_go = (unsigned)take_number(word, text, 0, MAX_DEPTH);
    else if (strcmp(word, "movetime") == 0)
        order->move_time = take_number(word, text, 1, max_count) / 1000;
    else
        return false;
    return true;
}

static bool take_extent(request *asked, const char *word, char **text)
{
    const unsigned max_mate = MAX_DEPTH / DEPTH_PER_MATING_MOVE;
    if (strcmp(word, "nodes") == 0)
        asked->order.nodes = (uint64_t)take_number(word, text, 1, max_count);
    else if (strcmp(word, "depth") == 0)
        asked->order.depth = (unsigned)take_number(word, text, 1, MAX_DEPTH);
    else if (strcmp(word, "mate") == 0)
        asked->mate_in = (unsigned)take_number(word, text, 1, max_mate);
    else if (strcmp(word, "perft") == 0)
        asked->order.perft_depth = (unsigned)take_number(word, text, 1, MAX_DEPTH);
    else if (strcmp(word, "infinite") == 0)
        asked->infinite = true;
    else if (strcmp(word, "ponder") == 0)
        asked->ponder = true;
    else
        return false;
    return true;
}

static void take_searchmove(uci_state *uci, const char *word)
{
    amz_error error;
    amz_move move = amz_move_parse(uci->gui.game, word, &error);
    if (move == AMZ_MOVE_NONE)
        say("info string error: searchmoves: %s", error.message);
    else
        add_move(&uci->searchmoves, move);
}

void go(uci_state *uci, char *text)
{
    request asked = {0};
    bool in_moves = false;
    uci->searchmoves.count = 0;
    for (const char *word = next_word(&text); *word; word = next_word(&text)) {
        if (take_time(&asked.order, word, &text, amz_game_side_to_move(uci->gui.game)) ||
            take_extent(&asked, word, &text))
            in_moves = false;
        else if (strcmp(word, "searchmoves") == 0)
            in_moves = true;
        else if (in_moves)
            take_searchmove(uci, word);
    }
    if (uci->searchmoves.count > 0)
        asked.order.among = &uci->searchmoves;
    if (asked.mate_in > 0)
        asked.order.depth = DEPTH_PER_MATING_MOVE * asked.mate_in;
    if (asked.order.perft_depth > 0) /* a count has no limits */
        asked = (request){.order.perft_depth = asked.order.perft_depth};
    uci->asked = asked;
    start_request(uci);
}
