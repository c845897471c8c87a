/* SPDX-License-Identifier: MIT */
/* amazons random: plays a game of uniformly random moves. */
#include "command.h"

#include <inttypes.h>
#include <stdlib.h>

static uint64_t seed = 1;

/* Prints a move before it is played: White's opens a line, and Black's joins it. */
static void print_move(const amz_game *game, amz_move move)
{
    bool first = amz_game_history(game, NULL, 0) == 0;
    if (amz_game_side_to_move(game) == AMZ_WHITE)
        printf("%s%" PRIu32 ".", first ? "" : "\n", amz_game_move_number(game));
    else if (first)
        printf("%" PRIu32 "...", amz_game_move_number(game));
    printf(" %s", move_text(game, move, common.notation));
}

static int run_random(char **operands)
{
    (void)operands;
    amz_game *game = start_game(common.variant, common.fen);
    while (amz_game_result(game, NULL) == AMZ_ONGOING) {
        amz_move move = amz_game_random_move(game, &seed);
        print_move(game, move);
        apply_or_fail(game, move);
    }
    if (amz_game_history(game, NULL, 0) > 0)
        putchar('\n');
    puts(amz_result_text(amz_game_result(game, NULL)));
    amz_game_free(game);
    return EXIT_SUCCESS;
}

const subcommand random_command = {
    .name = "random",
    .summary = "play a random game",
    .description = "Plays random moves to the end of a game, and prints them and the result\n"
                   "as a list that replay reads.",
    .flags =
        {
            {VARIANT_FLAG},
            {FEN_FLAG},
            {NOTATION_FLAG},
            {"seed", "NUMBER", "the same seed plays the same game (default: 1)", .number = &seed,
             .allows_zero = true},
        },
    .run = run_random,
};
