/* SPDX-License-Identifier: MIT */
/* amazons analyze: the engine's best lines, and in Amazons the territory and the winner. */
#include "analyze/lines.h"
#include "analyze/proofs.h"
#include "analyze/territory.h"
#include "interrupt.h"
#include "play/board.h"
#include "source.h"
#include "streams.h"
#include "subcommand.h"

#include <stdlib.h>

enum {
    MAX_DEPTH = 100,
    MEBIBYTE = 1 << 20
};

static bool asks_for_lines(const options *given)
{
    return given->lines || given->moves || given->depth || given->nodes;
}

static amz_limits *new_limits(const options *given)
{
    amz_limits *limits = amz_limits_new();
    if (!limits)
        fail("out of memory");
    amz_limits_set_depth(limits, given->depth);
    amz_limits_set_nodes(limits, given->nodes);
    amz_limits_set_memory(limits, given->memory);
    if (given->threads)
        amz_limits_set_threads(limits, given->threads);
    return limits;
}

/* If lines are to follow, half of the time is left for them. */
static void show_amazons(const amz_game *game, const options *given, amz_limits *limits)
{
    double seconds = asks_for_lines(given) ? given->seconds / 2 : given->seconds;
    time_budget budget = start_time_budget(limits, seconds);
    show_territory(game, &budget);
    show_proofs(game, &budget);
    if (asks_for_lines(given))
        putchar('\n');
}

static int run_analyze(const options *given)
{
    static amz_move moves[AMZ_MAX_MOVES];
    bool fen_alone = given->fen && !given->operand;
    amz_game *game = fen_alone ? start_game(given->variant, given->fen) : read_position(given);
    size_t count = given->moves ? read_named_moves(game, given->moves, moves) : 0;
    bool chess = amz_game_rules(game) == AMZ_RULES_CHESS;
    amz_limits *limits = new_limits(given);
    stop_on_interrupt(limits);
    time_budget whole_run = start_time_budget(limits, given->seconds);
    if (chess)
        show_board(game, AMZ_WHITE, NULL, 0);
    else
        show_amazons(game, given, limits);
    if (chess || asks_for_lines(given))
        show_best_lines(game, given, moves, count, take_time_share(&whole_run, 1));
    stop_on_interrupt(NULL);
    amz_limits_free(limits);
    amz_game_free(game);
    return EXIT_SUCCESS;
}

static void set_line_count(options *given, const char *value)
{
    given->lines = (size_t)read_count("the number of lines", value, AMZ_MAX_MOVES);
}

static void set_named_moves(options *given, const char *value)
{
    given->moves = value;
}

static void set_depth_limit(options *given, const char *value)
{
    given->depth = (unsigned)read_count("the depth", value, MAX_DEPTH);
}

static void set_memory_limit(options *given, const char *value)
{
    given->memory = MEBIBYTE * (size_t)read_count("the memory", value, SIZE_MAX / 2 / MEBIBYTE);
}

static const flag memory_limit_flag = {
    .name = "memory",
    .value_name = "MIB",
    .help = "the solver's memory, in mebibytes (default: 256)",
    .set = set_memory_limit,
};

static const flag seconds_flag = {
    .name = "seconds",
    .value_name = "TIME",
    .help = "the limit on the whole run; 0 for none (default: 10)",
    .set = set_seconds,
};

static const flag line_count_flag = {
    .name = "lines",
    .value_name = "NUMBER",
    .help = "show so many of the best lines (default: 3, or all of --moves)",
    .set = set_line_count,
};

static const flag named_moves_flag = {
    .name = "moves",
    .value_name = "LIST",
    .help = "rank only these moves, as in --moves 'e4 d4'",
    .set = set_named_moves,
};

static const flag depth_limit_flag = {
    .name = "depth",
    .value_name = "NUMBER",
    .help = "also end the engine's search at so many plies",
    .set = set_depth_limit,
};

static const flag node_limit_flag = {
    .name = "nodes",
    .value_name = "NUMBER",
    .help = "also end each search after so many positions",
    .set = set_nodes,
};

const subcommand analyze_command = {
    .name = "analyze",
    .operand = "[FILE]",
    .summary = "show a position's best lines, and in Amazons its territory and winner",
    .description =
        "Analyzes the last position of a game in a record file, or with no FILE that of --fen.\n"
        "With neither it reads standard input. In chess it shows the engine's best lines.\n"
        "In Amazons it shows the territory, the regions, the winner, the lead and the winning\n"
        "moves, and adds the lines if --lines, --moves, --depth or --nodes is given.",
    .flags = {SOURCE_FLAGS, &turn_flag, &seconds_flag, &line_count_flag, &named_moves_flag,
              &threads_flag, &memory_limit_flag, &depth_limit_flag, &node_limit_flag},
    .defaults = {.seconds = 10},
    .run = run_analyze,
};
