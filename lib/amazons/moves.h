/* SPDX-License-Identifier: MIT */
/* The legal moves of the Game of the Amazons: listing, counting, checking and choosing them. */
#ifndef AMZI_AMAZONS_MOVES_H
#define AMZI_AMAZONS_MOVES_H

#include "amazons/grid.h"
#include "base/budget.h"
#include "base/system.h"

/* The Amazons routines that come in a version for each instruction set. All give the same
 * output. */

typedef struct amzi_amazons_kernels {
    /* Lists the moves of the amazon on `from` into AMZI_AMAZON_ROOM entries. */
    size_t (*list)(const amzi_amazons *board, unsigned from, amz_move *moves);
    size_t (*count)(const amzi_amazons *board, unsigned side);
    bool plays_out_avx512; /* not a pointer, so that a bundle with no playouts has neither kernel */
} amzi_amazons_kernels;

AMZI_EXTERN const amzi_amazons_kernels amzi_amazons_plain;

#if AMZI_X86_512
/* Fills its tables, and replaces the kernels that it does faster. */
void amzi_amazons_use_avx512(amzi_amazons_kernels *kernels);
#endif

/* The kernels in use. */
AMZI_EXTERN amzi_amazons_kernels amzi_amazons_kernel;

/* Fills the tables and chooses the kernels. */
void amzi_amazons_init(amzi_cpu cpu);

AMZI_INLINE size_t amzi_amazons_count(const amzi_amazons *board, unsigned side)
{
    return amzi_amazons_kernel.count(board, side);
}

/* Writes at most `capacity` moves, and returns the full number. */
size_t amzi_amazons_list(const amzi_amazons *board, unsigned side, amz_move *moves,
                         size_t capacity);

bool amzi_amazons_can_move(const amzi_amazons *board, unsigned side);
size_t amzi_amazons_max_moves(const amzi_amazons *board);

/* Returns AMZ_MOVE_NONE where there is no such move. */
amz_move amzi_amazons_nth(const amzi_amazons *board, size_t index);

/* Lists in rising order where a queen on `square` reaches, once an amazon has left `vacated`. */
size_t amzi_amazons_reach(const amzi_amazons *board, unsigned square, unsigned vacated,
                          amz_square squares[AMZI_MAX_REACH]);

/* Whether one Amazons move is legal, and if not, why. */

/* Whether a queen's path is straight and clear, once an amazon has left `vacated`. */
AMZI_INLINE bool amzi_path_is_clear(const uint16_t *lines, unsigned from, unsigned to,
                                    unsigned vacated)
{
    unsigned axis = amzi_axis_between(from, to);
    if (axis == AMZI_AXES)
        return false;
    unsigned start = amzi_crossings[from][axis].bit, end = amzi_crossings[to][axis].bit;
    /* The places from `start`, which is left out, to `end`, which is not. */
    unsigned path = start < end ? 2 * (end - start) : start - end;
    return (path & ~amzi_line_without(lines, from, axis, vacated)) == 0;
}

AMZI_INLINE bool amzi_amazons_is_legal(const amzi_amazons *board, amz_move move)
{
    unsigned from = amzi_from(move), to = amzi_to(move);
    return amzi_is_move(move) && board->occupants[from] == AMZI_OCCUPANT_AMAZON + board->side &&
           amzi_path_is_clear(board->lines, from, to, from) &&
           amzi_path_is_clear(board->lines, to, amzi_extra(move), from);
}

/* Agrees with amzi_amazons_is_legal(), but walks the squares to find the cause. */
amzi_refusal amzi_amazons_refusal(const amzi_amazons *board, amz_move move);

/* Drawing a move, by the method of random.c. */

enum {
    AMZI_FEW_SLIDES = 6
};

/* A linear congruential step, with a multiplier by Steele and Vigna. It is far cheaper than
 * amzi_random(), which seeds it anew for each move. Only its upper bits may be used. */
AMZI_INLINE uint64_t amzi_next_try(uint64_t word)
{
    return word * 0xD1342543DE82EF95 + 1;
}

/* Returns AMZ_MOVE_NONE if the side to move has none. */
amz_move amzi_amazons_random(const amzi_amazons *board, uint64_t *seed);

unsigned amzi_play_out_plain(const amzi_amazons *start, uint64_t *seed);

#if AMZI_X86_512
unsigned amzi_play_out_avx512(const amzi_amazons *start, uint64_t *seed);
#endif

/* Plays the moves that amzi_amazons_random() would, until a side has none. Returns the winner. */
AMZI_INLINE unsigned amzi_amazons_play_out(const amzi_amazons *start, uint64_t *seed)
{
#if AMZI_X86_512
    if (amzi_amazons_kernel.plays_out_avx512)
        return amzi_play_out_avx512(start, seed);
#endif
    return amzi_play_out_plain(start, seed);
}

/* Adds the leaves at a depth of at least 1 to the budget's nodes, until it is spent. */
void amzi_amazons_perft(const amzi_amazons *board, unsigned depth, amzi_budget *budget);

#endif
