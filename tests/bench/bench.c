/* SPDX-License-Identifier: MIT */
/* The calls that a search makes, in both games: listing, counting, applying, playouts, perft and
 * evaluation, and then the engine's own search. Usage: bench [GROUP] */
#include "bench.h"
#include "support/distances.h"
#include "support/naive.h"

enum {
    MOST_PLIES = 120,
    PLAYOUTS = 5000,
    OPENING_PLIES = 30,
    NODES = 50000
};

static amz_move listed[AMZ_MAX_MOVES];

/* The positions of seeded random games of Amazons, each in a handle of its own. */
typedef struct sample {
    amz_game **games;
    size_t count;
} sample;

static sample sample_games(size_t games)
{
    sample positions = {calloc(games * MOST_PLIES, sizeof(amz_game *)), 0};
    amz_game *game = amz_game_new("amazons", NULL, NULL);
    require(game && positions.games, "memory");
    for (uint64_t seed = 1; games > 0; games--, amz_game_reset(game))
        for (int ply = 0; ply < MOST_PLIES && amz_game_count_moves(game) > 0; ply++) {
            amz_game *copy = positions.games[positions.count++] =
                amz_game_new("amazons", NULL, NULL);
            require(amz_game_copy_position(copy, game) == AMZ_OK, "memory");
            amz_game_apply(game, amz_game_random_move(game, &seed), NULL);
        }
    amz_game_free(game);
    return positions;
}

static void free_sample(sample positions)
{
    for (size_t i = 0; i < positions.count; i++)
        amz_game_free(positions.games[i]);
    free(positions.games);
}

static uint64_t list_all(void *context)
{
    const sample *positions = context;
    uint64_t total = 0;
    for (size_t i = 0; i < positions->count; i++)
        total += amz_game_legal_moves(positions->games[i], listed, AMZ_MAX_MOVES);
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
        total += naive_amazons_moves(&position, listed);
    }
    return total;
}

/* Every move of a position is played in turn, as a search does. */
typedef struct trial {
    sample positions;
    amz_move *moves;
    size_t *counts;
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

static void bench_applying(void)
{
    trial run = {sample_games(10), NULL, NULL, false};
    size_t room = amz_game_max_moves(run.positions.games[0]), total = 0;
    run.moves = malloc(run.positions.count * room * sizeof *run.moves);
    run.counts = malloc(run.positions.count * sizeof *run.counts);
    require(run.moves && run.counts, "memory");
    for (size_t i = 0; i < run.positions.count; total += run.counts[i++])
        run.counts[i] = amz_game_legal_moves(run.positions.games[i], run.moves + total, room);
    measure("amazons-unchecked", apply_and_undo, &run, 0, (double)total);
    run.checked = true;
    measure("amazons-checked", apply_and_undo, &run, 0, (double)total);
    free(run.moves);
    free(run.counts);
    free_sample(run.positions);
}

typedef struct tree {
    amz_game *game;
    unsigned depth;
} tree;

static uint64_t perft(void *context)
{
    const tree *root = context;
    uint64_t count = 0;
    amz_game_perft(root->game, root->depth, NULL, &count, NULL);
    return count;
}

static uint64_t walk_from(amz_game *game, unsigned depth)
{
    amz_move moves[421];
    size_t count = amz_game_legal_moves(game, moves, 421);
    uint64_t leaves = 0;
    for (size_t i = 0; i < count; i++) {
        amz_game_apply_unchecked(game, moves[i]);
        leaves += depth == 2 ? amz_game_count_moves(game) : walk_from(game, depth - 1);
        amz_game_undo(game);
    }
    return leaves;
}

static uint64_t walk(void *context)
{
    const tree *root = context;
    return walk_from(root->game, root->depth);
}

/* The results, as the digits of one number. */
static uint64_t results_of_playouts(void *game)
{
    uint64_t seed = 1, results = 0;
    for (int i = 0; i < PLAYOUTS; i++)
        results = 5 * results + amz_game_playout(game, &seed);
    return results;
}

/* They must end as the same games do when they are played move by move. */
static void bench_playouts(const char *name, const char *variant)
{
    amz_game *game = amz_game_new(variant, NULL, NULL);
    uint64_t seed = 1, results = 0;
    for (int i = 0; i < PLAYOUTS; i++, amz_game_reset(game)) {
        while (amz_game_result(game, NULL) == AMZ_ONGOING)
            amz_game_apply(game, amz_game_random_move(game, &seed), NULL);
        results = 5 * results + amz_game_result(game, NULL);
    }
    measure(name, results_of_playouts, game, results, PLAYOUTS);
    amz_game_free(game);
}

static void bench_amazons(void)
{
    sample positions = sample_games(300);
    uint64_t total = count_naively(&positions);
    measure("amazons-list", list_all, &positions, total, (double)positions.count);
    measure("amazons-count", count_all, &positions, total, (double)positions.count);
    free_sample(positions);
    bench_applying();
    bench_playouts("amazons-playout", "amazons");

    tree root = {amz_game_new("amazons", NULL, NULL), 3};
    measure("amazons-perft", perft, &root, 8350439170, 1);
    amz_game_free(root.game);
}

static void bench_chess(void)
{
    static const struct {
        const char *name, *variant, *fen;
        unsigned depth;
        uint64_t leaves;
    } trees[] = {
        {"start", "chess", NULL, 6, 119060324},
        {"kiwipete", "chess", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 5,
         193690690},
        {"royal", "royal-amazon-chess", NULL, 6, 209985961},
    };
    for (size_t i = 0; i < sizeof trees / sizeof *trees; i++) {
        char name[32];
        tree root = {amz_game_new(trees[i].variant, trees[i].fen, NULL), trees[i].depth};
        snprintf(name, sizeof name, "%s-perft", trees[i].name);
        measure(name, perft, &root, trees[i].leaves, (double)trees[i].leaves);
        snprintf(name, sizeof name, "%s-walk", trees[i].name);
        measure(name, walk, &root, trees[i].leaves, (double)trees[i].leaves);
        amz_game_free(root.game);
    }
    bench_playouts("royal-playout", "royal-amazon-chess");
}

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
static void bench_territory(void)
{
    sample positions = sample_games(300);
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
    for (int ply = 0; ply < OPENING_PLIES; ply++) {
        amz_move move = amz_engine_search(engine, game, limits, NULL);
        require(amz_game_apply(game, move, NULL) == AMZ_OK, "the engine's move");
        nodes += amz_engine_nodes(engine);
    }
    amz_limits_free(limits);
    amz_game_free(game);
    return nodes;
}

static void bench_engine(void)
{
    amz_engine *engine = amz_engine_new(1 << 20, NULL);
    uint64_t nodes = play_opening(engine);
    measure("amazons-node", play_opening, engine, nodes, (double)nodes);
    amz_engine_free(engine);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } groups[] = {{"amazons", bench_amazons},
                  {"territory", bench_territory},
                  {"engine", bench_engine},
                  {"chess", bench_chess}};
    printf("path\t%s\n", amz_cpu_path());
    for (size_t i = 0; i < sizeof groups / sizeof *groups; i++)
        if (argc == 1 || strcmp(argv[1], groups[i].name) == 0)
            groups[i].run();
    return EXIT_SUCCESS;
}
