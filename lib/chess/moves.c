/* SPDX-License-Identifier: MIT */
/* Listing, counting and choosing chess moves, and playing a game to its end. */
#include "chess/moves.h"

#include <string.h>

AMZI_NOINLINE static size_t list_chess_via_scratch(const amzi_chess *board, amz_move *moves,
                                                   size_t capacity)
{
    amz_move scratch[AMZI_CHESS_MAX_MOVES];
    size_t count = amzi_chess_kernel.list(board, scratch);
    memcpy(moves, scratch, (count < capacity ? count : capacity) * sizeof *moves);
    return count;
}

size_t amzi_chess_list(const amzi_chess *board, amz_move *moves, size_t capacity)
{
    if (capacity >= AMZI_CHESS_MAX_MOVES)
        return amzi_chess_kernel.list(board, moves);
    return list_chess_via_scratch(board, moves, capacity);
}

amz_move amzi_chess_nth(const amzi_chess *board, size_t index)
{
    amz_move moves[AMZI_CHESS_MAX_MOVES];
    return index < amzi_chess_kernel.list(board, moves) ? moves[index] : AMZ_MOVE_NONE;
}

amz_move amzi_chess_random(const amzi_chess *board, uint64_t *seed)
{
    amz_move moves[AMZI_CHESS_MAX_MOVES];
    size_t count = amzi_chess_kernel.list(board, moves);
    return count ? moves[amzi_random_below(seed, (uint32_t)count)] : AMZ_MOVE_NONE;
}

uint64_t amzi_chess_reach(const amzi_chess *board, unsigned square)
{
    amz_move moves[AMZI_CHESS_MAX_MOVES];
    uint64_t targets = 0;
    size_t move_count = amzi_chess_kernel.list(board, moves);
    for (size_t i = 0; i < move_count; i++)
        if (amzi_from(moves[i]) == square)
            targets |= amzi_bit(amzi_spot_of(amzi_to(moves[i])));
    return targets;
}

void amzi_chess_perft(const amzi_chess *board, unsigned depth, amzi_budget *budget)
{
    if (depth <= 2) {
        amzi_budget_leaves(budget, depth == 2 ? amzi_chess_kernel.count_replies(board)
                                              : amzi_chess_count(board));
        return;
    }
    amz_move moves[AMZI_CHESS_MAX_MOVES];
    size_t count = amzi_chess_kernel.list(board, moves);
    if (count == 0)
        amzi_budget_dead_end(budget);
    for (size_t i = 0; i < count && amzi_budget_spend(budget, 0); i++) {
        amzi_chess next = *board;
        amzi_chess_apply(&next, moves[i], false);
        amzi_chess_perft(&next, depth - 1, budget);
    }
}

amz_ending amzi_chess_ending(const amzi_chess *board, bool can_move, unsigned occurrences)
{
    if (!can_move)
        return amzi_chess_in_check(board) ? AMZ_ENDING_CHECKMATE : AMZ_ENDING_STALEMATE;
    if (amzi_chess_is_dead(board))
        return AMZ_ENDING_INSUFFICIENT_MATERIAL;
    if (board->state.clock >= AMZI_SEVENTY_FIVE_MOVES)
        return AMZ_ENDING_SEVENTY_FIVE_MOVES;
    return occurrences >= 5 ? AMZ_ENDING_FIVEFOLD_REPETITION : AMZ_ENDING_NONE;
}

static unsigned past_occurrences(const amzi_past_hashes *past, uint64_t hash)
{
    unsigned occurrences = 1;
    for (size_t back = AMZI_SHORTEST_CYCLE; back <= past->length; back += 2)
        occurrences += past->hashes[past->length - back] == hash;
    return occurrences;
}

amz_ending amzi_chess_play_out(amzi_chess *board, amzi_past_hashes *past, uint64_t *seed)
{
    for (;;) {
        amz_move moves[AMZI_CHESS_MAX_MOVES];
        size_t count = amzi_chess_kernel.list(board, moves);
        unsigned occurrences = past_occurrences(past, board->state.hash);
        amz_ending ending = amzi_chess_ending(board, count > 0, occurrences);
        if (ending != AMZ_ENDING_NONE)
            return ending;
        /* There are no more hashes than the clock, which is below 150 here. */
        past->hashes[past->length++] = board->state.hash;
        amzi_chess_apply(board, moves[amzi_random_below(seed, (uint32_t)count)], true);
        if (board->state.clock == 0)
            past->length = 0;
    }
}
