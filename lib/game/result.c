/* SPDX-License-Identifier: MIT */
#include "base/error.h"
#include "game/game.h"

#include <amazons/play.h>

#include <limits.h>

/* How many times a position has stood, if it comes `ahead` plies, 0 or 1, after the game's own.
 * It stops at `enough`, so that a long game of repetitions is not searched to its start. */
static unsigned count_occurrences(const amz_game *game, const amzi_chess *board, size_t ahead,
                                  unsigned enough)
{
    size_t ply = game->length + ahead;
    size_t oldest = board->state.clock < ply ? ply - board->state.clock : 0;
    unsigned occurrences = 1;
    for (size_t i = game->length; i > oldest && occurrences < enough; i--) {
        const amzi_step *step = &game->history[i - 1];
        if (step->move == AMZ_MOVE_PASS)
            break;
        occurrences += step->before.hash == board->state.hash;
    }
    return occurrences;
}

unsigned amzi_game_occurrences(const amz_game *game)
{
    return count_occurrences(game, &game->position.chess, 0, UINT_MAX);
}

static amz_ending ending_of(const amz_game *game)
{
    const amzi_position *position = &game->position;
    if (!amzi_is_chess(position))
        return amzi_amazons_can_move(&position->amazons, position->amazons.side)
                   ? AMZ_ENDING_NONE
                   : AMZ_ENDING_NO_MOVES;
    /* Past 75 moves repetitions decide nothing, and a very long history would be slow to search. */
    bool matters = position->chess.state.clock < AMZI_SEVENTY_FIVE_MOVES;
    return amzi_chess_ending(&position->chess, amzi_count(position) > 0,
                             matters ? amzi_game_occurrences(game) : 1);
}

static amz_result result_of(amz_ending ending, unsigned side_to_move)
{
    if (ending == AMZ_ENDING_NO_MOVES || ending == AMZ_ENDING_CHECKMATE)
        return amzi_win_for(side_to_move ^ 1);
    return ending == AMZ_ENDING_NONE ? AMZ_ONGOING : AMZ_DRAW;
}

amz_result amz_game_result(const amz_game *game, amz_ending *why)
{
    amz_ending ending = game ? ending_of(game) : AMZ_ENDING_NONE;
    if (why)
        *why = ending;
    return game ? result_of(ending, amzi_side(&game->position)) : AMZ_ONGOING;
}

const char *amz_result_text(amz_result result)
{
    static const char *const texts[] = {"*", "1-0", "0-1", "1/2-1/2"};
    return texts[(unsigned)result < AMZI_COUNT_OF(texts) ? result : AMZ_ONGOING];
}

const char *amz_ending_text(amz_ending ending)
{
    static const char *const texts[] = {"",
                                        "moving last",
                                        "checkmate",
                                        "stalemate",
                                        "insufficient material",
                                        "the 75-move rule",
                                        "fivefold repetition"};
    return texts[(unsigned)ending < AMZI_COUNT_OF(texts) ? ending : AMZ_ENDING_NONE];
}

amz_status amzi_game_check_ongoing(const amz_game *game, amz_error *error)
{
    static const char *const results[] = {"", "White has won", "Black has won", "it is drawn"};
    amz_result result = amz_game_result(game, NULL);
    if (result == AMZ_ONGOING)
        return AMZ_OK;
    return amzi_fail(error, AMZ_ERROR_GAME_OVER, AMZ_REASON_NONE, "the game is over: %s",
                     results[result]);
}

uint32_t amzi_game_claims(const amz_game *game, const amzi_chess *board, size_t ahead)
{
    if (amzi_chess_count(board) == 0)
        return 0;
    uint32_t claims = 0;
    if (count_occurrences(game, board, ahead, 3) == 3)
        claims |= AMZ_CLAIM_THREEFOLD_REPETITION;
    if (board->state.clock >= AMZI_FIFTY_MOVES)
        claims |= AMZ_CLAIM_FIFTY_MOVES;
    return claims;
}

uint32_t amz_game_claimable_draws(const amz_game *game)
{
    return game && amzi_is_chess(&game->position) ? amzi_game_claims(game, &game->position.chess, 0)
                                                  : 0;
}

void amzi_game_past_hashes(const amz_game *game, amzi_past_hashes *past)
{
    size_t clock = game->position.chess.state.clock, steps = 0;
    while (clock < AMZI_SEVENTY_FIVE_MOVES && steps < clock && steps < game->length &&
           game->history[game->length - 1 - steps].move != AMZ_MOVE_PASS)
        steps++;
    past->length = steps;
    for (size_t i = 0; i < steps; i++)
        past->hashes[i] = game->history[game->length - steps + i].before.hash;
}

static amz_result play_chess_out(const amz_game *game, uint64_t *seed)
{
    amzi_chess board = game->position.chess;
    amzi_past_hashes past;
    amzi_game_past_hashes(game, &past);
    amz_ending ending = amzi_chess_play_out(&board, &past, seed);
    return result_of(ending, board.state.side);
}

amz_result amz_game_playout(const amz_game *game, uint64_t *seed)
{
    if (!game || !seed)
        return AMZ_ONGOING;
    if (amzi_is_chess(&game->position))
        return play_chess_out(game, seed);
    return amzi_win_for(amzi_amazons_play_out(&game->position.amazons, seed));
}
