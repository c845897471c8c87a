/* SPDX-License-Identifier: MIT */
#include "uci/request.h"

#include "gui/text.h"

#include <string.h>

enum {
    DEPTH_PER_MATING_MOVE = 4 /* twice the plies, as the search shortens some lines */
};

static const double max_nodes = 1e18;

static double least(double a, double b)
{
    return a < b ? a : b;
}

/* Takes the number after a word. One below 1, or one that cannot be read, gives 0. */
static double take_count(const char *word, char **text)
{
    const char *number = next_word(text);
    double value;
    if (parse_number(number, &value))
        return value >= 1 ? value : 0;
    say("info string error: %s needs a number, not '%s'", word, number);
    return 0;
}

/* A limit of 0 or less, or one that cannot be read, asks for an answer at once. */
static double take_limit(const char *word, char **text)
{
    double value = take_count(word, text);
    return value > 0 ? value : 1;
}

static double take_seconds(const char *word, char **text)
{
    return take_limit(word, text) / 1000;
}

static unsigned take_depth(const char *word, char **text)
{
    return (unsigned)least(take_limit(word, text), MAX_DEPTH);
}

/* This and the next return false if the word is not theirs. */
static bool take_time(search_order *order, const char *word, char **text, amz_side mover)
{
    static const char *const clocks[] = {"wtime", "btime"}, *const increments[] = {"winc", "binc"};
    if (strcmp(word, clocks[mover]) == 0)
        order->clock = take_seconds(word, text);
    else if (strcmp(word, increments[mover]) == 0)
        order->increment = take_seconds(word, text);
    else if (strcmp(word, clocks[!mover]) == 0 || strcmp(word, increments[!mover]) == 0)
        take_seconds(word, text);
    else if (strcmp(word, "movestogo") == 0)
        order->moves_to_go = (unsigned)least(take_count(word, text), MAX_DEPTH);
    else if (strcmp(word, "movetime") == 0)
        order->move_time = take_seconds(word, text);
    else
        return false;
    return true;
}

static bool take_extent(request *asked, const char *word, char **text, unsigned *mate_in)
{
    if (strcmp(word, "nodes") == 0)
        asked->order.nodes = (uint64_t)least(take_limit(word, text), max_nodes);
    else if (strcmp(word, "depth") == 0)
        asked->order.depth = take_depth(word, text);
    else if (strcmp(word, "mate") == 0)
        *mate_in = take_depth(word, text);
    else if (strcmp(word, "perft") == 0)
        asked->perft_depth = take_depth(word, text);
    else if (strcmp(word, "infinite") == 0)
        asked->infinite = true;
    else if (strcmp(word, "ponder") == 0)
        asked->ponder = true;
    else
        return false;
    return true;
}

static void take_move(move_list *among, const char *word, const amz_game *game)
{
    amz_error error;
    amz_move move = amz_move_parse(game, word, &error);
    if (move == AMZ_MOVE_NONE)
        say("info string error: searchmoves: %s", error.message);
    else
        add_move(among, move);
}

request read_request(char *text, const amz_game *game, move_list *among)
{
    request asked = {0};
    unsigned mate_in = 0;
    bool in_moves = false;
    clear_moves(among, game);
    for (const char *word = next_word(&text); *word; word = next_word(&text)) {
        if (take_time(&asked.order, word, &text, amz_game_side_to_move(game)) ||
            take_extent(&asked, word, &text, &mate_in))
            in_moves = false;
        else if (strcmp(word, "searchmoves") == 0)
            in_moves = true;
        else if (in_moves)
            take_move(among, word, game);
    }
    if (mate_in > 0)
        asked.order.depth = (unsigned)least(DEPTH_PER_MATING_MOVE * mate_in, MAX_DEPTH);
    asked.order.among = *among;
    return asked;
}

static bool is_timed(const search_order *order)
{
    return order->clock > 0 || order->move_time > 0;
}

bool ends_by_itself(const request *asked)
{
    bool limited = is_timed(&asked->order) || asked->order.nodes > 0 || asked->order.depth > 0;
    return limited && !asked->infinite && !asked->ponder;
}

search_order order_of(const request *asked)
{
    search_order order = asked->order;
    bool is_repeatable = ends_by_itself(asked) && !is_timed(&order);
    order.table_use = is_repeatable ? AMZ_TABLE_CLEAR : AMZ_TABLE_KEEP;
    if (!ends_by_itself(asked))
        order.clock = order.move_time = 0;
    return order;
}
