/* SPDX-License-Identifier: MIT */
#include "uci/uci.h"

#include "gui/text.h"
#include "gui/work.h"

#include <inttypes.h>
#include <stdio.h>

static void spell_move(const amz_game *game, amz_move move, char text[AMZ_MOVE_TEXT_SIZE])
{
    amz_move_format(game, move, AMZ_NOTATION_UCI, text, AMZ_MOVE_TEXT_SIZE);
}

static void spell_score(const found_line *line, char *text, size_t size)
{
    if (line->mate_in == 0)
        snprintf(text, size, "cp %d", line->score);
    else
        snprintf(text, size, "mate %d", line->mate_in);
}

void say_info(void *state, const amz_game *game, const found_line *line)
{
    const double least_seconds = 1e-6; /* so as not to divide by 0 */
    const uci_state *uci = state;
    char rank[32] = "", score[32];
    if (uci->engine.settings[MULTI_PV] > 1)
        snprintf(rank, sizeof rank, " multipv %u", (unsigned)line->index + 1);
    spell_score(line, score, sizeof score);
    line_text moves = spell_line(game, line, spell_move);
    say("info depth %u%s score %s nodes %" PRIu64 " nps %.0f time %.0f pv %s", line->depth, rank,
        score, line->nodes, (double)line->nodes / (line->seconds + least_seconds),
        1000 * line->seconds, moves.text);
}

static void answer_search(const uci_state *uci)
{
    found_line best = nth_found_line(&uci->search, 0);
    line_text moves = spell_line(uci->game, &best, spell_move);
    char *rest = moves.text;
    const char *move = next_word(&rest), *reply = next_word(&rest);
    show_lines(&uci->search);
    say("bestmove %s%s%s", move, *reply ? " ponder " : "", reply);
}

/* A GUI may play on without the material to mate, and then any legal move will do. */
static void answer_without_search(const uci_state *uci)
{
    char move[AMZ_MOVE_TEXT_SIZE] = "(none)";
    const move_list *among = &uci->searchmoves;
    amz_result result = amz_game_result(uci->game, NULL);
    if (uci->search.error.status == AMZ_ERROR_GAME_OVER)
        say("info depth 0 score %s 0", result == AMZ_DRAW ? "cp" : "mate");
    else
        say("info string error: %s", uci->search.error.message);
    if (amz_game_count_moves(uci->game) > 0)
        spell_move(uci->game, among->count > 0 ? among->moves[0] : amz_game_nth_move(uci->game, 0),
                   move);
    say("bestmove %s", move);
}

static void answer_perft(const uci_state *uci)
{
    if (uci->perft_error.status == AMZ_OK)
        say("Nodes searched: %" PRIu64, uci->perft_count);
    else
        say("info string error: %s", uci->perft_error.message);
}

static void answer(uci_state *uci)
{
    if (!uci->owes_answer)
        return;
    uci->owes_answer = false;
    if (uci->asked.perft_depth > 0)
        answer_perft(uci);
    else if (uci->position_refused)
        say("info string error: there is no position, as the last one was refused\n"
            "bestmove (none)");
    else if (uci->search.found == 0)
        answer_without_search(uci);
    else
        answer_search(uci);
}

void answer_if_due(uci_state *uci)
{
    if (uci->asked.perft_depth > 0 || !(uci->asked.infinite || uci->asked.ponder))
        answer(uci);
}

static void count_sequences(void *context)
{
    uci_state *uci = context;
    uci->perft_error.status = amz_game_perft(uci->game, uci->asked.perft_depth, uci->perft_limits,
                                             &uci->perft_count, &uci->perft_error);
}

static void start_request(uci_state *uci)
{
    search_order order = less_overhead(order_of(&uci->asked), &uci->engine);
    order.lines = (size_t)uci->engine.settings[MULTI_PV];
    uci->owes_answer = true;
    if (uci->asked.perft_depth > 0)
        start_work(count_sequences, uci, uci->perft_limits);
    else if (uci->position_refused)
        answer_if_due(uci);
    else
        start_search(&uci->search, &uci->engine, uci->game, order);
}

void go(uci_state *uci, char *text)
{
    uci->asked = read_request(text, uci->game, &uci->searchmoves);
    start_request(uci);
}

void stop_and_answer(uci_state *uci)
{
    stop_work();
    answer(uci);
}

void finish_and_answer(uci_state *uci)
{
    if (uci->asked.perft_depth > 0 || ends_by_itself(&uci->asked))
        wait_for_work();
    stop_and_answer(uci);
}

void hit_ponder(uci_state *uci)
{
    if (!uci->owes_answer || !uci->asked.ponder)
        return;
    stop_work();
    uci->asked.ponder = false;
    start_request(uci);
}
