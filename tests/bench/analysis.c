/* SPDX-License-Identifier: MIT */
/* Amazons: distances, the evaluation terms and the engine. */
#include "bench.h"
#include "support/distances.h"

enum {
    PLIES = 30,
    NODES = 50000
};

static uint64_t sum_two_distances(void *context)
{
    const sample *positions = context;
    uint64_t sum = 0;
    for (size_t i = 0; i < positions->count; i++) {
        uint8_t white[AMZ_MAX_SQUARES], black[AMZ_MAX_SQUARES];
        amz_game_distances(positions->games[i], AMZ_METRIC_QUEEN, white, black, NULL);
        sum += white[44] + black[77];
    }
    return sum;
}

static uint64_t count_white_leads(void *context)
{
    const sample *positions = context;
    uint64_t leads = 0;
    for (size_t i = 0; i < positions->count; i++) {
        double terms[6];
        amz_game_terms(positions->games[i], terms, 6, NULL);
        leads += terms[AMZ_TERM_QUEEN_TERRITORY] > 0;
    }
    return leads;
}

/* A breadth-first search gives the answers to expect. */
void bench_territory(void)
{
    sample positions = sample_games("amazons", 300);
    uint64_t sum = 0, leads = 0;
    for (size_t i = 0; i < positions.count; i++) {
        uint8_t pieces[AMZ_MAX_SQUARES], white[PADDED_SIZE], black[PADDED_SIZE];
        amz_game_board(positions.games[i], pieces, sizeof pieces);
        padded_board board = pad_board(pieces, 10, 10);
        search_distances(&board, AMZ_WHITE, false, white);
        search_distances(&board, AMZ_BLACK, false, black);
        sum += white[padded_index(44, 10)] + black[padded_index(77, 10)];
        int lead = 0;
        for (int at = 0; at < PADDED_SIZE; at++)
            lead += board.empty[at] * ((white[at] < black[at]) - (black[at] < white[at]));
        leads += lead > 0;
    }
    measure("distances", sum_two_distances, &positions, sum, (double)positions.count);
    measure("terms", count_white_leads, &positions, leads, (double)positions.count);
    free_sample(positions);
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
