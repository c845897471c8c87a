/* SPDX-License-Identifier: MIT */
/* Listing, playing and undoing moves. */
#include "base/error.h"
#include "game/game.h"
#include "notation/notation.h"

#include <amazons/play.h>

size_t amz_game_legal_moves(const amz_game *game, amz_move *moves, size_t capacity)
{
    if (AMZI_RARELY(!game || !moves))
        return game ? amzi_count(&game->position) : 0;
    return amzi_list(&game->position, moves, capacity);
}

size_t amz_game_count_moves(const amz_game *game)
{
    return game ? amzi_count(&game->position) : 0;
}

size_t amz_game_side_moves(const amz_game *game, amz_side side, amz_move *moves, size_t capacity)
{
    if (!game || (unsigned)side > AMZ_BLACK)
        return 0;
    const amzi_position *position = &game->position;
    if (amzi_is_chess(position))
        return (unsigned)side == amzi_side(position) ? amz_game_legal_moves(game, moves, capacity)
                                                     : 0;
    return moves ? amzi_amazons_list(&position->amazons, side, moves, capacity)
                 : amzi_amazons_count(&position->amazons, side);
}

size_t amz_game_max_moves(const amz_game *game)
{
    if (!game)
        return 0;
    return amzi_is_chess(&game->position) ? (size_t)AMZI_CHESS_MAX_MOVES
                                          : amzi_amazons_max_moves(&game->position.amazons);
}

amz_move amz_game_nth_move(const amz_game *game, size_t index)
{
    if (!game)
        return AMZ_MOVE_NONE;
    return amzi_is_chess(&game->position) ? amzi_chess_nth(&game->position.chess, index)
                                          : amzi_amazons_nth(&game->position.amazons, index);
}

int amz_game_is_legal(const amz_game *game, amz_move move)
{
    return game && amzi_is_legal(&game->position, move);
}

amz_status amz_game_check_move(const amz_game *game, amz_move move, amz_error *error)
{
    if (!game)
        return amzi_fail_null(error, "game");
    return amzi_is_legal(&game->position, move) ? AMZ_OK
                                                : amzi_explain_move(&game->position, move, error);
}

amz_status amz_game_apply(amz_game *game, amz_move move, amz_error *error)
{
    if (AMZI_RARELY(!game))
        return amzi_fail_null(error, "game");
    if (AMZI_RARELY(!amzi_is_legal(&game->position, move)))
        return amzi_explain_move(&game->position, move, error);
    if (!amzi_game_has_room(game))
        return amzi_fail_memory(error);
    amzi_apply(&game->position, move, &game->history[game->length++]);
    return AMZ_OK;
}

amz_status amz_game_apply_unchecked(amz_game *game, amz_move move)
{
    if (AMZI_RARELY(!game))
        return AMZ_ERROR_ARGUMENT;
    if (!amzi_game_has_room(game))
        return AMZ_ERROR_MEMORY;
    amzi_apply(&game->position, move, &game->history[game->length++]);
    return AMZ_OK;
}

amz_status amz_game_pass(amz_game *game, amz_error *error)
{
    if (!game)
        return amzi_fail_null(error, "game");
    if (!amzi_may_pass(&game->position))
        return amzi_explain_pass_in_check(&game->position, error);
    if (!amzi_game_has_room(game))
        return amzi_fail_memory(error);
    amzi_pass(&game->position, &game->history[game->length++]);
    return AMZ_OK;
}

amz_status amz_game_undo(amz_game *game)
{
    if (AMZI_RARELY(!game || game->length == 0))
        return game ? AMZ_ERROR_NO_HISTORY : AMZ_ERROR_ARGUMENT;
    amzi_undo(&game->position, &game->history[--game->length]);
    return AMZ_OK;
}

amz_move amz_game_random_move(const amz_game *game, uint64_t *seed)
{
    return game && seed ? amzi_random_move(&game->position, seed) : AMZ_MOVE_NONE;
}

amz_status amz_game_perft(const amz_game *game, unsigned depth, amz_limits *limits, uint64_t *count,
                          amz_error *error)
{
    if (!game || !count)
        return amzi_fail_null(error, game ? "place for the count" : "game");
    if (depth > AMZ_MAX_PERFT_DEPTH)
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                         "perft depth %u is too great: the limit is %d", depth,
                         AMZ_MAX_PERFT_DEPTH);

    amzi_budget budget = amzi_budget_start(limits);
    if (depth == 0)
        amzi_budget_spend(&budget, 1);
    else if (amzi_is_chess(&game->position))
        amzi_chess_perft(&game->position.chess, depth, &budget);
    else
        amzi_amazons_perft(&game->position.amazons, depth, &budget);
    if (budget.spent)
        return amzi_budget_fail(&budget, error);
    *count = budget.nodes;
    return AMZ_OK;
}
