/* SPDX-License-Identifier: MIT */
/* Chess perft, inside the library and walked by a caller. */
#include "bench.h"

#include <stdio.h>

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

void bench_chess(void)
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
}
