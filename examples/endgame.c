/* SPDX-License-Identifier: MIT */
/* Solves an Amazons endgame within limits, and shows a call that a limit stops. */
#include <amazons/amazons.h>
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    /* [limits] */
    amz_limits *limits = amz_limits_new();
    if (amz_limits_set_nodes(limits, 100000) != AMZ_OK) /* or amz_limits_set_seconds() */
        exit(EXIT_FAILURE);

    amz_game *start = amz_game_new("amazons", NULL, NULL);
    uint64_t count;
    amz_error error;
    if (amz_game_perft(start, 5, limits, &count, &error) == AMZ_ERROR_STOPPED &&
        error.reason == AMZ_REASON_NODE_LIMIT)
        puts("Perft 5 needs more nodes");
    amz_game_free(start);
    /* [limits] */

    /* [solve] */
    /* Each side has a corridor of its own: White's has four empty squares, and Black's two. */
    amz_game *game = amz_game_new("amazons", "q2**/*****/Q4 w", NULL);
    amz_filling *filling = amz_game_fill(game, AMZ_WHITE, limits, NULL);
    printf("White can make %zu to %zu moves\n", amz_filling_at_least(filling),
           amz_filling_at_most(filling));
    amz_filling_free(filling);

    amz_solution *solution = amz_game_solve(game, limits, NULL);
    amz_result result = amz_solution_result(solution);
    if (result == AMZ_ONGOING)
        puts("Not solved within the limits");
    else
        printf("%s with best play\n", amz_result_text(result));
    amz_solution_free(solution);

    int at_least, at_most;
    if (amz_game_lead(game, limits, &at_least, &at_most, NULL, NULL) == AMZ_OK)
        printf("White's lead is from %d to %d\n", at_least, at_most);
    amz_game_free(game);
    /* [solve] */

    amz_limits_free(limits);
}
