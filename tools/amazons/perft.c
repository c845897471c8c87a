/* SPDX-License-Identifier: MIT */
/* amazons perft: counts the move sequences of a length, the usual check of a move generator. */
#include "command.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

static bool divide;

static uint64_t perft(const amz_game *game, unsigned depth)
{
    amz_error error;
    uint64_t count = 0;
    if (amz_game_perft(game, depth, NULL, &count, &error) != AMZ_OK)
        fail("%s", error.message);
    return count;
}

/* Counting under each first move gives the progress, and shows where two generators disagree. */
static uint64_t perft_by_first_move(amz_game *game, unsigned depth)
{
    static amz_move moves[AMZ_MAX_MOVES];
    size_t move_count = amz_game_legal_moves(game, moves, AMZ_MAX_MOVES);
    uint64_t total = 0;
    for (size_t i = 0; i < move_count; i++) {
        show_progress("Counting under move %zu of %zu", i + 1, move_count);
        apply_or_fail(game, moves[i]);
        uint64_t count = perft(game, depth - 1);
        amz_game_undo(game);
        total += count;
        if (divide) {
            hide_progress_from(stdout);
            printf("%s: %" PRIu64 "\n", move_text(game, moves[i], common.notation), count);
            check_output(); /* so that Ctrl-C loses no finished count */
        }
    }
    end_progress();
    return total;
}

static int run_perft(char **operands)
{
    if (!*operands)
        fail("give a depth, as in '%s 2' (see --help)", program_name);
    unsigned depth = (unsigned)read_number("the depth", *operands, 0, UINT_MAX);
    amz_game *game = start_game(common.variant, common.fen);

    /* Depth 0 has no first move, and the library explains a depth that is too great. */
    bool divisible = depth >= 1 && depth <= AMZ_MAX_PERFT_DEPTH;
    uint64_t total = divisible ? perft_by_first_move(game, depth) : perft(game, depth);
    printf("%" PRIu64 "\n", total);
    amz_game_free(game);
    return EXIT_SUCCESS;
}

const subcommand perft_command = {
    .name = "perft",
    .operand = "DEPTH",
    .summary = "count move sequences",
    .description = "Counts the sequences of DEPTH legal moves. The last line is the total.",
    .flags =
        {
            {VARIANT_FLAG},
            {FEN_FLAG},
            {NOTATION_FLAG},
            {"divide", NULL, "also print the count after each first move", .is_given = &divide},
        },
    .run = run_perft,
};
