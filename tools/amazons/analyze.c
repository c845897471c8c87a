/* SPDX-License-Identifier: MIT */
/* amazons analyze: the engine's best lines, and in Amazons the territory and the winner. */
#include "command.h"
#include "platform.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS " ,\t\r\n"

enum {
    USUAL_LINES = 3,
    MAX_DEPTH = 100,
    MEBIBYTE = 1 << 20,
    QUICK_LEAD_NODES = 500000, /* for a position whose winner was out of reach */
    MOST_VALUED_SQUARES = 15,  /* a larger region would take minutes */
    VALUE_COLUMNS = 200,
    MOVES_PER_ROW = 6
};

/* A limit is 0 where it was not given. */
static struct {
    uint64_t lines, mebibytes, depth, nodes;
    double seconds;
    const char *moves;
} given = {.seconds = 10};

/* One limit on time, shared among the questions that are asked in turn. */
typedef struct time_budget {
    amz_limits *limits;
    double deadline; /* by seconds_now(), or 0 for none */
} time_budget;

/* Parts of the time that is left. Each question leaves some for the next. */
static const double region_share = 0.1, verdict_share = 0.9, winners_lead_share = 0.5;

/* Starts now. 0 seconds is no limit. */
static time_budget start_time_budget(amz_limits *limits, double seconds)
{
    return (time_budget){limits, seconds > 0 ? seconds_now() + seconds : 0};
}

/* Sets the limits to a part, at most 1, of the time that is left, and returns them. */
static amz_limits *take_time_share(const time_budget *budget, double part)
{
    const double shortest = 0.001; /* as 0 would mean no limit */
    if (budget->deadline != 0) {
        double share = part * (budget->deadline - seconds_now());
        amz_limits_set_seconds(budget->limits, share > shortest ? share : shortest);
    }
    return budget->limits;
}

static void show_map(const amz_game *game)
{
    static const char owner_marks[] = ".wb="; /* by amz_owner */
    uint8_t owners[AMZ_MAX_SQUARES];
    int counts[AMZ_OWNER_CONTESTED + 1] = {0}, width = amz_game_width(game);
    amz_error error;
    if (amz_game_territory(game, AMZ_METRIC_QUEEN, owners, &error) != AMZ_OK)
        fail("%s", error.message);
    for (int rank = amz_game_height(game) - 1; rank >= 0; rank--) {
        printf("%2d", rank + 1);
        for (int file = 0; file < width; file++) {
            uint8_t owner = owners[width * rank + file];
            counts[owner]++;
            printf(" %c", letter_at(game, amz_square_pack(file, rank), owner_marks[owner]));
        }
        putchar('\n');
    }
    printf("  ");
    for (int file = 0; file < width; file++)
        printf(" %c", 'a' + file);
    printf("\n\nBy queen moves, White is nearer to %d squares (w), Black to %d (b), and neither to "
           "%d (=).\n\n",
           counts[AMZ_OWNER_WHITE], counts[AMZ_OWNER_BLACK], counts[AMZ_OWNER_CONTESTED]);
}

typedef struct region {
    unsigned number;
    amz_owner owner;
    amz_square first_square;
    int squares, empty_squares;
    amz_value value; /* AMZ_VALUE_NONE unless it was found */
    double temperature, mean;
} region;

/* Returns their number. The library numbers them from 1, in the order of their first squares. */
static size_t find_regions(const amz_game *game, region regions[AMZ_MAX_SQUARES])
{
    uint8_t pieces[AMZ_MAX_SQUARES], numbers[AMZ_MAX_SQUARES], owners[AMZ_MAX_SQUARES];
    int width = amz_game_width(game), squares = (int)amz_game_board(game, pieces, sizeof pieces);
    size_t count = 0;
    amz_game_regions(game, numbers, owners, NULL);
    for (int i = 0; i < squares; i++) {
        if (numbers[i] == 0)
            continue;
        if (numbers[i] > count)
            regions[count++] = (region){numbers[i], (amz_owner)owners[i],
                                        amz_square_pack(i % width, i / width), .temperature = -2};
        regions[numbers[i] - 1].squares++;
        regions[numbers[i] - 1].empty_squares += pieces[i] == AMZ_EMPTY;
    }
    return count;
}

/* Finds the moves that its owner has in a region. Returns NULL if no one side owns it. */
static amz_filling *fill_region(const amz_game *game, const region *area, const time_budget *budget)
{
    if (area->owner != AMZ_OWNER_WHITE && area->owner != AMZ_OWNER_BLACK)
        return NULL;
    amz_side side = area->owner == AMZ_OWNER_WHITE ? AMZ_WHITE : AMZ_BLACK;
    amz_game *alone = amz_game_region(game, area->number, NULL);
    show_progress("Filling the region at %s", amz_square_name(area->first_square));
    amz_filling *filling = amz_game_fill(alone, side, take_time_share(budget, region_share), NULL);
    end_progress();
    amz_game_free(alone);
    return allocated(filling);
}

static void show_region(const amz_game *game, const region *area, const time_budget *budget)
{
    /* By amz_owner. */
    static const char *const kinds[] = {"dead", "White's", "Black's", "contested"};
    amz_filling *filling = fill_region(game, area, budget);
    printf("Region at %s: %s, empty squares: %d", amz_square_name(area->first_square),
           kinds[area->owner], area->empty_squares);
    if (filling) {
        printf(", moves: %zu", amz_filling_line(filling, NULL, 0));
        if (amz_filling_stopped(filling))
            printf(" to %zu", amz_filling_at_most(filling));
        amz_filling_free(filling);
    }
    putchar('\n');
}

static void evaluate_region(const amz_game *game, region *area, amz_values *values,
                            const time_budget *budget)
{
    amz_game *alone = allocated(amz_game_region(game, area->number, NULL));
    show_progress("Valuing the region at %s", amz_square_name(area->first_square));
    amz_value value = amz_game_value(alone, values, take_time_share(budget, region_share), NULL);
    end_progress();
    amz_game_free(alone);
    if (amz_value_measure(values, value, AMZ_MEASURE_MEAN, &area->mean, NULL) == AMZ_OK &&
        amz_value_measure(values, value, AMZ_MEASURE_TEMPERATURE, &area->temperature, NULL) ==
            AMZ_OK)
        area->value = value;
}

static int compare_heat(const void *first, const void *second)
{
    const region *a = first, *b = second;
    if (a->temperature != b->temperature)
        return a->temperature > b->temperature ? -1 : 1;
    return a->first_square - b->first_square;
}

static void print_fraction(const char *before, double number)
{
    long long denominator = 1;
    while (number * (double)denominator != (double)(long long)(number * (double)denominator))
        denominator *= 2;
    printf("%s%lld", before, (long long)(number * (double)denominator));
    if (denominator > 1)
        printf("/%lld", denominator);
}

static void show_value(const region *area, amz_values *values)
{
    char text[VALUE_COLUMNS];
    size_t length = amz_value_format(values, area->value, AMZ_VALUE_STYLE_USUAL, text, sizeof text);
    printf("  %s: ", amz_square_name(area->first_square));
    if (area->value == AMZ_VALUE_NONE) {
        puts("not found within the limits");
        return;
    }
    print_fraction("temperature ", area->temperature);
    print_fraction(", mean ", area->mean);
    printf(", value %s%s\n", text, length < sizeof text ? "" : "... (cut)");
}

static void show_territory(const amz_game *game, const time_budget *budget)
{
    region regions[AMZ_MAX_SQUARES], small[AMZ_MAX_SQUARES];
    size_t count = find_regions(game, regions), small_count = 0;
    show_map(game);
    for (size_t i = 0; i < count; i++) {
        show_region(game, &regions[i], budget);
        if (regions[i].owner == AMZ_OWNER_CONTESTED && regions[i].squares <= MOST_VALUED_SQUARES)
            small[small_count++] = regions[i];
    }
    if (small_count == 0)
        return;
    amz_values *values = allocated(amz_values_new(0, NULL));
    for (size_t i = 0; i < small_count; i++)
        evaluate_region(game, &small[i], values, budget);
    qsort(small, small_count, sizeof *small, compare_heat);
    puts("\nThe small contested regions, hottest first, in moves for White:");
    for (size_t i = 0; i < small_count; i++)
        show_value(&small[i], values);
    amz_values_free(values);
}

static int show_proof_progress(void *question, uint64_t nodes, size_t open_moves)
{
    const char *name = question;
    if (open_moves > 0)
        show_progress("%s: %" PRIu64 " M nodes, %zu moves open", name, nodes / 1000000, open_moves);
    else
        show_progress("%s: %" PRIu64 " M nodes", name, nodes / 1000000);
    return 1;
}

/* What is proved already is shown while the next proof runs. */
static void begin_proof(amz_limits *limits, const char *question)
{
    fflush(stdout);
    show_progress("%s", question);
    amz_limits_set_progress(limits, show_proof_progress, (void *)question);
}

static void end_proof(amz_limits *limits, bool has_memory)
{
    amz_limits_set_progress(limits, NULL, NULL);
    end_progress();
    require_memory(has_memory);
}

static void print_move(const char *before, const amz_game *game, amz_move move)
{
    if (move != AMZ_MOVE_NONE)
        printf("%s%s", before, move_text(game, move, AMZ_NOTATION_STANDARD));
}

static void show_bounds(const amz_solution *solution)
{
    puts("No winner was proved in the time.");
    for (amz_side side = AMZ_WHITE; side <= AMZ_BLACK; side++)
        printf("%s will get from %zu to %zu moves.\n", side_name(side),
               amz_solution_at_least(solution, side), amz_solution_at_most(solution, side));
}

static amz_result show_verdict(const amz_game *game, amz_limits *limits)
{
    begin_proof(limits, "Solving");
    amz_solution *solution = amz_game_solve(game, limits, NULL);
    end_proof(limits, solution != NULL);
    amz_result result = amz_solution_result(solution);
    printf("\n%s to move. ", side_name(amz_game_side_to_move(game)));
    if (result == AMZ_ONGOING) {
        show_bounds(solution);
    } else {
        fputs(result_words(result), stdout);
        print_move(", starting with ", game, amz_solution_move(solution));
        puts(".");
    }
    amz_solution_free(solution);
    return result;
}

/* `least` and `most` are what the verdict has shown. */
static void show_lead(const amz_game *game, amz_limits *limits, int least, int most)
{
    int at_least, at_most;
    amz_move best;
    begin_proof(limits, "Proving the lead");
    end_proof(limits, amz_game_lead(game, limits, &at_least, &at_most, &best, NULL) == AMZ_OK);
    at_least = at_least > least ? at_least : least;
    at_most = at_most < most ? at_most : most;
    printf("%s's lead is ", side_name(amz_game_side_to_move(game)));
    if (at_least == at_most)
        printf("%d", at_least);
    else
        printf("from %d to %d", at_least, at_most);
    print_move(", and the best move ", game, best);
    puts(".");
}

/* It has limits of its own, so that it is still shown after Ctrl-C. */
static void show_quick_lead(const amz_game *game, double deadline)
{
    time_budget budget = {new_limits(0, QUICK_LEAD_NODES), deadline};
    show_lead(game, take_time_share(&budget, 1), -AMZ_MAX_SQUARES, AMZ_MAX_SQUARES);
    amz_limits_free(budget.limits);
}

static void show_winning_moves(const amz_game *game, amz_limits *limits)
{
    static amz_move moves[AMZ_MAX_MOVES];
    size_t count, legal = amz_game_count_moves(game);
    begin_proof(limits, "Finding the winning moves");
    amz_status status = amz_game_winning_moves(game, limits, moves, AMZ_MAX_MOVES, &count, NULL);
    end_proof(limits, status == AMZ_OK || status == AMZ_ERROR_STOPPED);
    if (status == AMZ_OK)
        printf("Winning moves, %zu of %zu:", count, legal);
    else if (count > 0)
        printf("Winning moves, %zu of %zu proved in the time:", count, legal);
    else
        printf("The other winning moves were not found in the time.");
    if (count == legal)
        printf(" all");
    for (size_t i = 0; i < count && count < legal; i++)
        print_move(i % MOVES_PER_ROW == 0 ? "\n  " : "  ", game, moves[i]);
    putchar('\n');
}

/* Prints the winner, the lead and the winning moves, as far as the limits let each be proved. */
static void show_proofs(const amz_game *game, const time_budget *budget)
{
    amz_result result = show_verdict(game, take_time_share(budget, verdict_share));
    bool white_moves = amz_game_side_to_move(game) == AMZ_WHITE;
    if (result == AMZ_ONGOING) {
        show_quick_lead(game, budget->deadline);
    } else if ((result == AMZ_WHITE_WINS) == white_moves) {
        show_lead(game, take_time_share(budget, winners_lead_share), 1, AMZ_MAX_SQUARES);
        show_winning_moves(game, take_time_share(budget, 1));
    } else {
        show_lead(game, take_time_share(budget, 1), -AMZ_MAX_SQUARES, 0);
    }
}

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
    amz_engine *engine = new_engine();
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

static amz_limits *limits_of_flags(void)
{
    amz_limits *limits = new_limits(0, given.nodes);
    amz_limits_set_depth(limits, (unsigned)given.depth);
    amz_limits_set_memory(limits, MEBIBYTE * (size_t)given.mebibytes);
    amz_limits_set_threads(limits, (unsigned)common.threads);
    return limits;
}

static int run_analyze(char **paths)
{
    static amz_move moves[AMZ_MAX_MOVES];
    bool fen_alone = common.fen && !*paths;
    amz_game *game = fen_alone ? start_game(common.variant, common.fen) : read_position(paths);
    bool asks_for_lines = given.lines || given.moves || given.depth || given.nodes;
    size_t count = given.moves ? read_named_moves(game, given.moves, moves) : 0;
    bool chess = amz_game_rules(game) == AMZ_RULES_CHESS;
    amz_limits *limits = limits_of_flags();
    stop_on_interrupt(limits);
    time_budget whole_run = start_time_budget(limits, given.seconds);
    if (chess) {
        show_board(game, AMZ_WHITE, NULL, 0);
    } else {
        /* If lines are to follow, half of the time is left for them. */
        time_budget budget = start_time_budget(limits, given.seconds / (asks_for_lines ? 2 : 1));
        show_territory(game, &budget);
        show_proofs(game, &budget);
        if (asks_for_lines)
            putchar('\n');
    }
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
            SOURCE_FLAGS,
            {TURN_FLAG},
            {"seconds", "TIME", "the limit on the whole run; 0 for none (default: 10)",
             .seconds = &given.seconds, .allows_zero = true},
            {"lines", "NUMBER", "show so many of the best lines (default: 3, or all of --moves)",
             .number = &given.lines, .most = AMZ_MAX_MOVES},
            {"moves", "LIST", "rank only these moves, as in --moves 'e4 d4'", .text = &given.moves},
            {THREADS_FLAG},
            {"memory", "MIB", "the solver's memory, in mebibytes (default: 256)",
             .number = &given.mebibytes, .most = SIZE_MAX / 2 / MEBIBYTE},
            {"depth", "NUMBER", "also end the engine's search at so many plies",
             .number = &given.depth, .most = MAX_DEPTH},
            {"nodes", "NUMBER", "also end each search after so many positions",
             .number = &given.nodes},
        },
    .run = run_analyze,
};
