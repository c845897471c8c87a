/* SPDX-License-Identifier: MIT */
/* Makes a network's input and output for one position, steps a batch of games, and searches.  */
#include <amazons/amazons.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    PLANES = 8,
    SQUARES = 100,
    GAMES = 16,
    ROWS = 32
};

static void observe_one_game(const amz_game *game)
{
    /* [learn] */
    /* By default a move of Amazons is three actions, and each is a square. */
    float planes[PLANES * SQUARES];
    uint8_t mask[SQUARES];
    if (amz_game_observe(&game, 1, NULL, AMZ_LAYOUT_FLOAT, planes, mask, NULL) != AMZ_OK)
        exit(EXIT_FAILURE);
    for (int action = 0; action < SQUARES; action++)
        if (mask[action])
            printf("Action %d is legal\n", action);

    int32_t actions[3];
    amz_move move = amz_move_parse(game, "d1-d7/g7", NULL);
    if (amz_move_encode(game, &move, 1, AMZ_LAYOUT_FLOAT, actions, NULL) == AMZ_OK)
        printf("d1-d7/g7 is the actions %d, %d, %d\n", actions[0], actions[1], actions[2]);
    /* [learn] */
}

static void step_many_games(const amz_game *start)
{
    /* [batch] */
    static uint8_t planes[GAMES * PLANES * SQUARES], masks[GAMES * SQUARES];
    int32_t actions[GAMES];
    uint64_t seed = 1;
    amz_batch *batch = amz_batch_new(start, GAMES, AMZ_LAYOUT_MOVER, NULL);
    for (int step = 0; step < 30; step++) {
        amz_batch_random_actions(batch, &seed, actions); /* a policy of the planes goes here */
        if (amz_batch_step(batch, actions, planes, masks, NULL, NULL, NULL, NULL) != AMZ_OK)
            exit(EXIT_FAILURE);
    }
    printf("30 steps make %zu moves\n", amz_game_history(amz_batch_game(batch, 0), NULL, 0));
    amz_batch_free(batch);
    /* [batch] */
}

static void search_one_game(const amz_game *game)
{
    /* [search] */
    static uint8_t planes[ROWS * PLANES * SQUARES], masks[ROWS * SQUARES];
    static float logits[ROWS * SQUARES], values[ROWS];
    amz_batch *batch = amz_batch_new(game, 1, AMZ_LAYOUT_MOVER, NULL);
    amz_search *search = amz_search_new(batch, 200, ROWS, 0, 1, NULL);
    size_t count;
    amz_status status = amz_search_begin(search, batch, planes, masks, &count, NULL);
    while (status == AMZ_OK && count > 0) {
        /* A network turns `count` rows of planes into logits and values here. Ours are all 0. */
        status = amz_search_answer(search, logits, values, planes, masks, &count, NULL);
    }
    int32_t action;
    float value;
    if (amz_search_results(search, &action, NULL, &value, NULL) == AMZ_OK)
        printf("The search takes action %d, with the value %g\n", action, value);
    amz_search_free(search);
    amz_batch_free(batch);
    /* [search] */
}

int main(void)
{
    amz_game *game = amz_game_new("amazons", NULL, NULL);
    observe_one_game(game);
    step_many_games(game);
    amz_game_set_fen(game, "q1Q*Q1*q1 w", NULL);
    search_one_game(game);
    amz_game_free(game);
}
