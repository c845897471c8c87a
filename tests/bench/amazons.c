/* SPDX-License-Identifier: MIT */
/* Listing, counting, playouts and perft in Amazons. */
#include "bench.h"
#include "support/naive.h"

enum {
    PLAYOUTS = 10000
};

static amz_move moves[AMZ_MAX_MOVES];

static uint64_t list_all(void *context)
{
    const sample *positions = context;
    uint64_t total = 0;
    for (size_t i = 0; i < positions->count; i++)
        total += amz_game_legal_moves(positions->games[i], moves, AMZ_MAX_MOVES);
    return total;
}

static uint64_t count_all(void *context)
{
    const sample *positions = context;
    uint64_t total = 0;
    for (size_t i = 0; i < positions->count; i++)
        total += amz_game_count_moves(positions->games[i]);
    return total;
}

static uint64_t count_naively(const sample *positions)
{
    uint64_t total = 0;
    for (size_t i = 0; i < positions->count; i++) {
        char fen[AMZ_FEN_SIZE];
        amz_game_fen(positions->games[i], fen, sizeof fen);
        naive_position position = naive_from_fen(fen, false);
        total += naive_amazons_moves(&position, moves);
    }
    return total;
}

static uint64_t white_wins_by_playouts(void *game)
{
    uint64_t seed = 1, wins = 0;
    for (int i = 0; i < PLAYOUTS; i++)
        wins += amz_game_playout(game, &seed) == AMZ_WHITE_WINS;
    return wins;
}

static uint64_t white_wins_move_by_move(amz_game *game)
{
    uint64_t seed = 1, wins = 0;
    for (int i = 0; i < PLAYOUTS; i++, amz_game_reset(game)) {
        while (amz_game_apply(game, amz_game_random_move(game, &seed), NULL) == AMZ_OK) {
        }
        wins += amz_game_side_to_move(game) == AMZ_BLACK;
    }
    return wins;
}

static uint64_t perft_three(void *game)
{
    uint64_t count = 0;
    amz_game_perft(game, 3, NULL, &count, NULL);
    return count;
}

void bench_amazons(void)
{
    sample positions = sample_games("amazons", 300);
    uint64_t total = count_naively(&positions);
    measure("amazons-list", list_all, &positions, total, (double)positions.count);
    measure("amazons-count", count_all, &positions, total, (double)positions.count);
    free_sample(positions);

    amz_game *game = amz_game_new("amazons", NULL, NULL);
    measure("amazons-playout", white_wins_by_playouts, game, white_wins_move_by_move(game),
            PLAYOUTS);
    measure("amazons-perft", perft_three, game, 8350439170, 1);
    amz_game_free(game);
}
