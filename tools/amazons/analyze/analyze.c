/* SPDX-License-Identifier: MIT */
/* amazons analyze: the engine's best lines, and in Amazons the territory and the winner. */
#include "analyze/analyze.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS " ,\t\r\n"

enum {
    USUAL_LINES = 3,
    MAX_DEPTH = 100,
    MEBIBYTE = 1 << 20
};

/* A limit is 0 where it was not given. */
static struct {
    source_options source;
    uint64_t turn, lines, threads, mebibytes, depth, nodes;
    bool has_turn;
    double seconds;
    const char *moves;
} given = {.threads = 1, .seconds = 10};

/* Reads the legal moves in the text of --moves, or fails. Returns their number. */
static size_t read_named_moves(const amz_game *game, const char *text, amz_move *moves)
{
    size_t count = 0, used = 0;
    for (text += strspn(text, SEPARATORS); *text; text += used + strspn(text + used, SEPARATORS)) {
        amz_error error;
        if (count == AMZ_MAX_MOVES)
            fail("--moves names more than %d moves", AMZ_MAX_MOVES);
        moves[count] = amz_move_parse_prefix(game, text, &used, &error);
        if (moves[count++] == AMZ_MOVE_NONE)
            fail("--moves, move %zu: %s", count, error.message);
    }
    if (count == 0)
        fail("--moves names no move");
    return count;
}

static int show_depth(void *unused, const amz_engine *engine)
{
    (void)unused;
    show_progress("Searched to depth %u; Ctrl-C shows the lines", amz_engine_depth(engine));
    return 1;
}

static int widest_score(const amz_engine *engine, const amz_game *game)
{
    size_t widest = strlen("Score");
    for (size_t i = 0; i < amz_engine_line_count(engine); i++) {
        engine_line line = get_engine_line(engine, game, i);
        if (strlen(line.score) > widest)
            widest = strlen(line.score);
    }
    return (int)widest;
}

static void show_table(const amz_engine *engine, const amz_game *game)
{
    const char *mover = side_name(amz_game_side_to_move(game));
    int width = widest_score(engine, game);
    printf("Best lines for %s, at depth %u after %" PRIu64 " positions.\n", mover,
           amz_engine_depth(engine), amz_engine_nodes(engine));
    printf("Scores and chances of winning are %s's%s.\n\n", mover,
           amz_game_rules(game) == AMZ_RULES_CHESS ? ", and a draw counts a half" : "");
    printf("Rank  %*s  Chance  Line\n", width, "Score");
    for (size_t i = 0; i < amz_engine_line_count(engine); i++) {
        engine_line line = get_engine_line(engine, game, i);
        int used = printf("%4zu  %*s  %5d%%  ", i + 1, width, line.score, line.percent);
        paragraph out = {.column = (size_t)used, .indent = (size_t)used};
        put_moves(&out, game, line.moves, line.length);
        end_paragraph(&out);
    }
}

/* With no moves given, it chooses among all. */
static void show_best_lines(const amz_game *game, const amz_move *moves, size_t count,
                            amz_limits *limits)
{
    amz_ending ending;
    amz_result result = amz_game_result(game, &ending);
    if (result != AMZ_ONGOING) {
        printf("%s by %s, so there are no lines.\n", result_words(result), amz_ending_text(ending));
        return;
    }
    amz_error error;
    amz_engine *engine = amz_engine_new(0, &error);
    if (!engine || amz_engine_set_threads(engine, (unsigned)given.threads, &error) != AMZ_OK)
        fail("%s", error.message);
    size_t lines = (size_t)given.lines;
    if (lines == 0)
        lines = count > 0 ? count : USUAL_LINES;
    fflush(stdout);
    amz_engine_set_progress(engine, show_depth, NULL);
    show_progress("Searching; Ctrl-C shows the lines");
    if (!amz_engine_analyze(engine, game, lines, count > 0 ? moves : NULL, count, limits, &error))
        fail("%s", error.message);
    end_progress();
    show_table(engine, game);
    amz_engine_free(engine);
}

static amz_limits *new_limits(void)
{
    amz_limits *limits = allocated(amz_limits_new());
    amz_limits_set_depth(limits, (unsigned)given.depth);
    amz_limits_set_nodes(limits, given.nodes);
    amz_limits_set_memory(limits, MEBIBYTE * (size_t)given.mebibytes);
    amz_limits_set_threads(limits, (unsigned)given.threads);
    return limits;
}

/* If lines are to follow, half of the time is left for them. */
static void show_amazons(const amz_game *game, amz_limits *limits, bool lines_follow)
{
    time_budget budget = start_time_budget(limits, given.seconds / (lines_follow ? 2 : 1));
    show_territory(game, &budget);
    show_values(game, &budget);
    show_proofs(game, &budget);
    if (lines_follow)
        putchar('\n');
}

static int run_analyze(char **paths)
{
    static amz_move moves[AMZ_MAX_MOVES];
    bool fen_alone = given.source.fen && !*paths;
    amz_game *game = fen_alone
                         ? start_game(given.source.variant, given.source.fen)
                         : read_position(&given.source, paths, given.has_turn ? &given.turn : NULL);
    bool asks_for_lines = given.lines || given.moves || given.depth || given.nodes;
    size_t count = given.moves ? read_named_moves(game, given.moves, moves) : 0;
    bool chess = amz_game_rules(game) == AMZ_RULES_CHESS;
    amz_limits *limits = new_limits();
    stop_on_interrupt(limits);
    time_budget whole_run = start_time_budget(limits, given.seconds);
    if (chess)
        show_board(game, AMZ_WHITE, NULL, 0);
    else
        show_amazons(game, limits, asks_for_lines);
    if (chess || asks_for_lines)
        show_best_lines(game, moves, count, take_time_share(&whole_run, 1));
    stop_on_interrupt(NULL);
    amz_limits_free(limits);
    amz_game_free(game);
    return EXIT_SUCCESS;
}

const subcommand analyze_command = {
    .name = "analyze",
    .operand = "[FILE]",
    .summary = "show a position's best lines, and in Amazons its territory and winner",
    .description =
        "Analyzes the last position of a game in a record file, or with no FILE that of --fen.\n"
        "With neither it reads standard input. In chess it shows the engine's best lines.\n"
        "In Amazons it shows the territory, the regions and the values of small ones, the winner,\n"
        "the lead and the winning moves. It adds the lines if --lines, --moves, --depth "
        "or\n--nodes is given.",
    .flags =
        {
            SOURCE_FLAGS(given.source),
            {TURN_FLAG, .number = &given.turn, .is_given = &given.has_turn},
            {"seconds", "TIME", "the limit on the whole run; 0 for none (default: 10)",
             .seconds = &given.seconds, .allows_zero = true},
            {"lines", "NUMBER", "show so many of the best lines (default: 3, or all of --moves)",
             .number = &given.lines, .most = AMZ_MAX_MOVES},
            {"moves", "LIST", "rank only these moves, as in --moves 'e4 d4'", .text = &given.moves},
            {THREADS_FLAG, .number = &given.threads},
            {"memory", "MIB", "the solver's memory, in mebibytes (default: 256)",
             .number = &given.mebibytes, .most = SIZE_MAX / 2 / MEBIBYTE},
            {"depth", "NUMBER", "also end the engine's search at so many plies",
             .number = &given.depth, .most = MAX_DEPTH},
            {"nodes", "NUMBER", "also end each search after so many positions",
             .number = &given.nodes},
        },
    .run = run_analyze,
};
