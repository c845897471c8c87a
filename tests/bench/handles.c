/* SPDX-License-Identifier: MIT */
/* The cost of a handle, and of checking a move. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>

/* Every move of a position is played in turn, as a search does. */
typedef struct trial {
    sample positions;
    amz_move *moves;
    size_t *counts, total;
    bool checked;
} trial;

static uint64_t apply_and_undo(void *context)
{
    const trial *run = context;
    const amz_move *move = run->moves;
    uint64_t failures = 0;
    for (size_t i = 0; i < run->positions.count; i++) {
        amz_game *game = run->positions.games[i];
        for (const amz_move *end = move + run->counts[i]; move < end; move++) {
            failures += run->checked ? amz_game_apply(game, *move, NULL)
                                     : amz_game_apply_unchecked(game, *move);
            failures += amz_game_undo(game);
        }
    }
    return failures;
}

static void bench_pairs(const char *variant, size_t games, const char *unchecked,
                        const char *checked)
{
    trial run = {sample_games(variant, games), NULL, NULL, 0, false};
    size_t room = amz_game_max_moves(run.positions.games[0]);
    run.moves = malloc(run.positions.count * room * sizeof *run.moves);
    run.counts = malloc(run.positions.count * sizeof *run.counts);
    require(run.moves && run.counts, "memory");
    for (size_t i = 0; i < run.positions.count; i++)
        run.total += run.counts[i] =
            amz_game_legal_moves(run.positions.games[i], run.moves + run.total, room);
    measure(unchecked, apply_and_undo, &run, 0, (double)run.total);
    run.checked = true;
    measure(checked, apply_and_undo, &run, 0, (double)run.total);
    free(run.moves);
    free(run.counts);
    free_sample(run.positions);
}

void bench_handles(void)
{
    bench_pairs("amazons", 10, "amazons-unchecked", "amazons-checked");
    bench_pairs("royal-amazon-chess", 50, "royal-unchecked", "royal-checked");
    bench_pairs("chess", 50, "chess-unchecked", "chess-checked");
}
