/* SPDX-License-Identifier: MIT */
#include "analyze/proofs.h"

#include "names.h"
#include "progress.h"
#include "streams.h"

#include <inttypes.h>
#include <stdbool.h>

enum {
    QUICK_LEAD_NODES = 500000, /* for a position whose winner was out of reach */
    MOVES_PER_ROW = 6
};

/* Parts of the time that is left. Each proof leaves some for the next. */
static const double verdict_share = 0.9, winners_lead_share = 0.5;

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
    time_budget budget = {amz_limits_new(), deadline};
    if (amz_limits_set_nodes(budget.limits, QUICK_LEAD_NODES) != AMZ_OK)
        fail("out of memory");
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
