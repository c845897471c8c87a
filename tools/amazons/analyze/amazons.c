/* SPDX-License-Identifier: MIT */
/* The territory of a position of Amazons, and what the solver proves of it in the time. */
#include "analyze/analyze.h"
#include "platform.h"

#include <inttypes.h>

enum {
    QUICK_LEAD_NODES = 500000, /* for a position whose winner was out of reach */
    MOVES_PER_ROW = 6
};

/* Parts of the time that is left. Each question leaves some for the next. */
static const double region_share = 0.1, verdict_share = 0.9, winners_lead_share = 0.5;

time_budget start_time_budget(amz_limits *limits, double seconds)
{
    return (time_budget){limits, seconds > 0 ? seconds_now() + seconds : 0};
}

amz_limits *take_time_share(const time_budget *budget, double part)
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
    int empty_squares;
} region;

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

/* Regions are numbered from 1, in the order of their first squares. */
static void show_regions(const amz_game *game, const time_budget *budget)
{
    uint8_t pieces[AMZ_MAX_SQUARES], numbers[AMZ_MAX_SQUARES], owners[AMZ_MAX_SQUARES];
    int width = amz_game_width(game), squares = (int)amz_game_board(game, pieces, sizeof pieces);
    unsigned last_shown = 0;
    amz_game_regions(game, numbers, owners, NULL);
    for (int first = 0; first < squares; first++) {
        if (numbers[first] <= last_shown)
            continue;
        region area = {
            .number = numbers[first],
            .owner = (amz_owner)owners[first],
            .first_square = amz_square_pack(first % width, first / width),
        };
        for (int i = first; i < squares; i++)
            if (numbers[i] == area.number && pieces[i] == AMZ_EMPTY)
                area.empty_squares++;
        show_region(game, &area, budget);
        last_shown = area.number;
    }
}

void show_territory(const amz_game *game, const time_budget *budget)
{
    show_map(game);
    show_regions(game, budget);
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
    if (!has_memory)
        fail("out of memory");
}

static void print_move(const char *before, const amz_game *game, amz_move move)
{
    char text[AMZ_MOVE_TEXT_SIZE];
    if (amz_move_format(game, move, AMZ_NOTATION_STANDARD, text, sizeof text))
        printf("%s%s", before, text);
}

static void show_bounds(const amz_solution *solution)
{
    puts("No winner was proved in the time.");
    for (amz_side side = AMZ_WHITE; side <= AMZ_BLACK; side++)
        printf("%s will get from %zu to %zu moves.\n", side_name(side),
               amz_solution_at_least(solution, side), amz_solution_at_most(solution, side));
}

static void show_winner(const amz_game *game, const amz_solution *solution)
{
    amz_side winner = amz_solution_result(solution) == AMZ_WHITE_WINS ? AMZ_WHITE : AMZ_BLACK;
    printf("%s wins", side_name(winner));
    print_move(", starting with ", game, amz_solution_move(solution));
    puts(".");
}

static amz_result show_verdict(const amz_game *game, amz_limits *limits)
{
    begin_proof(limits, "Solving");
    amz_solution *solution = amz_game_solve(game, limits, NULL);
    end_proof(limits, solution != NULL);
    amz_result result = amz_solution_result(solution);
    printf("\n%s to move. ", side_name(amz_game_side_to_move(game)));
    if (result == AMZ_ONGOING)
        show_bounds(solution);
    else
        show_winner(game, solution);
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
    time_budget budget = {allocated(amz_limits_new()), deadline};
    amz_limits_set_nodes(budget.limits, QUICK_LEAD_NODES);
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

void show_proofs(const amz_game *game, const time_budget *budget)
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
