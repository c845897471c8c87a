/* SPDX-License-Identifier: MIT */
/* The legal moves of Royal Amazon Chess, and how a game ends. */
#ifndef AMZI_CHESS_MOVES_H
#define AMZI_CHESS_MOVES_H

#include "base/budget.h"
#include "base/system.h"
#include "chess/apply.h"

/* The chess routines that come in a version for each instruction set. All give the same output. */

/* Lists the legal moves into AMZI_CHESS_MAX_MOVES entries. */
typedef size_t (*amzi_chess_lister)(const amzi_chess *board, amz_move *moves);
typedef size_t (*amzi_chess_counter)(const amzi_chess *board);

typedef struct amzi_chess_kernels {
    amzi_chess_lister list;
    amzi_chess_counter count;
    /* Perft at depth 2. */
    uint64_t (*count_replies)(const amzi_chess *board);
} amzi_chess_kernels;

/* Plays each move, and sums the replies. */
AMZI_INLINE uint64_t amzi_count_played(const amzi_chess *board, const amz_move *moves,
                                       size_t move_count, amzi_chess_counter count)
{
    uint64_t replies = 0;
    for (size_t i = 0; i < move_count; i++) {
        amzi_chess next = *board; /* quicker than undoing */
        /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): the list has that many moves. */
        amzi_chess_apply(&next, moves[i], false);
        replies += count(&next);
    }
    return replies;
}

/* Each exists only where compiler.h says that it is built. */
AMZI_EXTERN const amzi_chess_kernels amzi_chess_plain;
AMZI_EXTERN const amzi_chess_kernels amzi_chess_avx2;
AMZI_EXTERN const amzi_chess_kernels amzi_chess_avx512;

/* The kernels in use. */
AMZI_EXTERN amzi_chess_kernels amzi_chess_kernel;

/* Fills the tables and chooses the kernels. */
void amzi_chess_init(amzi_cpu cpu);

AMZI_INLINE size_t amzi_chess_count(const amzi_chess *board)
{
    return amzi_chess_kernel.count(board);
}

/* Writes at most `capacity` moves, and returns the full number. */
size_t amzi_chess_list(const amzi_chess *board, amz_move *moves, size_t capacity);

/* These return AMZ_MOVE_NONE where there is no such move. */
amz_move amzi_chess_nth(const amzi_chess *board, size_t index);
amz_move amzi_chess_random(const amzi_chess *board, uint64_t *seed);

/* The spots that the piece on a square can go to. */
uint64_t amzi_chess_reach(const amzi_chess *board, unsigned square);

/* Adds the leaves at a depth of at least 1 to the budget's nodes, until it is spent. */
void amzi_chess_perft(const amzi_chess *board, unsigned depth, amzi_budget *budget);

/* Whether one chess move is legal, and if not, why. */

bool amzi_chess_is_legal(const amzi_chess *board, amz_move move);

/* Agrees with amzi_chess_is_legal(), but tries each rule in turn to find the cause. */
amzi_refusal amzi_chess_refusal(const amzi_chess *board, amz_move move);

/* The mover's pieces of one kind that could go to a spot, if the royals' safety did not matter.
 * Castling is left out. */
uint64_t amzi_chess_origins(const amzi_chess *board, unsigned kind, unsigned to);

AMZI_INLINE bool amzi_is_castling(const amzi_chess *board, amz_move move)
{
    unsigned from = amzi_from(move), to = amzi_to(move);
    unsigned home = amzi_square_at(amzi_home_rank(board->state.side) + AMZI_E1);
    return from == home && (to == from + 2 || to == from - 2) &&
           amzi_kind(board->pieces[amzi_spot_of(from)]) == AMZI_KING;
}

/* The spot of what a move would capture, if it captures. */
AMZI_INLINE unsigned amzi_victim_spot(const amzi_chess *board, unsigned from, unsigned to)
{
    bool en_passant =
        (to == board->state.en_passant) & (to != 0) & (amzi_kind(board->pieces[from]) == AMZI_PAWN);
    return en_passant ? amzi_passed_pawn(to) : to;
}

/* How a chess game ends. */

/* In plies. */
enum {
    AMZI_FIFTY_MOVES = 100,
    AMZI_SEVENTY_FIVE_MOVES = 150,
    AMZI_SHORTEST_CYCLE = 4 /* no position can stand again sooner */
};

/* The hashes of the positions that a game might still repeat, oldest first. */
typedef struct amzi_past_hashes {
    uint64_t hashes[AMZI_SEVENTY_FIVE_MOVES];
    size_t length;
} amzi_past_hashes;

/* `occurrences` counts the times that this position has stood, this one included. */
amz_ending amzi_chess_ending(const amzi_chess *board, bool can_move, unsigned occurrences);

/* Plays random moves on the board, and adds to `past`, until the game ends. */
amz_ending amzi_chess_play_out(amzi_chess *board, amzi_past_hashes *past, uint64_t *seed);

#endif
