/* SPDX-License-Identifier: MIT */
/* Amazons: listing, counting, playouts, perft, distances, the evaluation terms and the engine. */
#include "bench.h"
#include "support/distances.h"
#include "support/naive.h"

#include <stdlib.h>
#include <string.h>

enum {
    PLAYOUTS = 10000,
    PLIES = 30,
    NODES = 50000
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

/* The distances are timed beside a breadth-first search, which has boards of its own. */
typedef struct boards {
    sample positions;
    padded_board *padded;
} boards;

/* Each timed run returns the sum of two squares' distances. */
static uint64_t map_by_library(void *context)
{
    const boards *all = context;
    uint64_t sum = 0;
    for (size_t i = 0; i < all->positions.count; i++) {
        uint8_t white[AMZ_MAX_SQUARES], black[AMZ_MAX_SQUARES];
        amz_game_distances(all->positions.games[i], AMZ_METRIC_QUEEN, white, black, NULL);
        sum += white[44] + black[77];
    }
    return sum;
}

static uint64_t map_by_search(void *context)
{
    const boards *all = context;
    uint64_t sum = 0;
    for (size_t i = 0; i < all->positions.count; i++) {
        uint8_t white[PADDED_SIZE], black[PADDED_SIZE];
        search_distances(&all->padded[i], AMZ_WHITE, false, white);
        search_distances(&all->padded[i], AMZ_BLACK, false, black);
        sum += white[padded_index(44, 10)] + black[padded_index(77, 10)];
    }
    return sum;
}

static uint64_t count_white_leads(void *context)
{
    const boards *all = context;
    uint64_t leads = 0;
    for (size_t i = 0; i < all->positions.count; i++) {
        double terms[6];
        amz_game_terms(all->positions.games[i], terms, 6, NULL);
        leads += terms[AMZ_TERM_QUEEN_TERRITORY] > 0;
    }
    return leads;
}

void bench_territory(void)
{
    boards all = {sample_games("amazons", 300), NULL};
    all.padded = malloc(all.positions.count * sizeof *all.padded);
    require(all.padded, "memory");
    uint64_t leads = 0;
    for (size_t i = 0; i < all.positions.count; i++) {
        uint8_t pieces[AMZ_MAX_SQUARES], maps[2][PADDED_SIZE];
        amz_game_board(all.positions.games[i], pieces, sizeof pieces);
        all.padded[i] = pad_board(pieces, 10, 10);
        search_distances(&all.padded[i], AMZ_WHITE, false, maps[0]);
        search_distances(&all.padded[i], AMZ_BLACK, false, maps[1]);
        int lead = 0;
        for (int square = 0; square < PADDED_SIZE; square++)
            lead += all.padded[i].empty[square] *
                    ((maps[0][square] < maps[1][square]) - (maps[1][square] < maps[0][square]));
        leads += lead > 0;
    }
    double count = (double)all.positions.count;
    measure("distances", map_by_library, &all, map_by_search(&all), count);
    measure("breadth-first search:distances", map_by_search, &all, map_by_library(&all), count);
    measure("terms", count_white_leads, &all, leads, count);
    free(all.padded);
    free_sample(all.positions);
}

/* Plays the start of a game, as from_javascript.js does too. Returns the nodes that it took. */
static uint64_t play_opening(void *engine)
{
    amz_game *game = amz_game_new("amazons", NULL, NULL);
    amz_limits *limits = amz_limits_new();
    amz_limits_set_nodes(limits, NODES);
    uint64_t nodes = 0;
    for (int ply = 0; ply < PLIES; ply++) {
        amz_move move = amz_engine_search(engine, game, limits, NULL);
        require(amz_game_apply(game, move, NULL) == AMZ_OK, "the engine's move");
        nodes += amz_engine_nodes(engine);
    }
    amz_limits_free(limits);
    amz_game_free(game);
    return nodes;
}

void bench_engine(void)
{
    amz_engine *engine = amz_engine_new(1 << 20, NULL);
    uint64_t nodes = play_opening(engine);
    measure("amazons-node", play_opening, engine, nodes, (double)nodes);
    amz_engine_free(engine);
}
