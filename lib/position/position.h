/* SPDX-License-Identifier: MIT */
/*
 * A position under either rule set. With only two, a branch picks the rules: unlike a table of
 * functions, it lets the compiler inline a move into the public call.
 */
#ifndef AMZI_POSITION_POSITION_H
#define AMZI_POSITION_POSITION_H

#include "amazons/moves.h"
#include "chess/moves.h"

typedef struct amzi_position {
    union {
        amzi_amazons amazons;
        amzi_chess chess;
    };
    amz_rules rules;
} amzi_position;

/* A move or pass that was played, with what it takes to undo it. */
typedef struct amzi_step {
    amzi_chess_state before; /* not set in Amazons */
    amz_move move;
} amzi_step;

/* Fills all tables, the first time that any thread calls it. Returns the CPU path in use. */
amzi_cpu amzi_init(void);

/* Changes nothing if it finds a flaw. */
amzi_flaw amzi_position_set(amzi_position *position, amz_rules rules, const amzi_setup *setup);

/* Whether the fields that repeat each other agree. Debug builds assert it after each change. */
bool amzi_is_consistent(const amzi_position *position);

amz_piece amzi_piece_at(const amzi_position *position, unsigned square);
amzi_refusal amzi_position_refusal(const amzi_position *position, amz_move move);
bool amzi_may_pass(const amzi_position *position);
void amzi_pass(amzi_position *position, amzi_step *step);
void amzi_undo_pass(amzi_position *position, const amzi_step *step);

AMZI_INLINE bool amzi_is_chess(const amzi_position *position)
{
    return amzi_are_chess_rules(position->rules);
}

AMZI_INLINE unsigned amzi_width(const amzi_position *position)
{
    return amzi_is_chess(position) ? (unsigned)AMZI_CHESS_SIDE : position->amazons.width;
}

AMZI_INLINE unsigned amzi_height(const amzi_position *position)
{
    return amzi_is_chess(position) ? (unsigned)AMZI_CHESS_SIDE : position->amazons.height;
}

AMZI_INLINE bool amzi_is_on_board(const amzi_position *position, unsigned square)
{
    return amzi_file(square) < amzi_width(position) && amzi_rank(square) < amzi_height(position);
}

AMZI_INLINE unsigned amzi_side(const amzi_position *position)
{
    return amzi_is_chess(position) ? position->chess.state.side : position->amazons.side;
}

AMZI_INLINE uint64_t amzi_hash(const amzi_position *position)
{
    return amzi_is_chess(position) ? position->chess.state.hash : position->amazons.hash;
}

AMZI_INLINE size_t amzi_count(const amzi_position *position)
{
    return amzi_is_chess(position) ? amzi_chess_count(&position->chess)
                                   : amzi_amazons_count(&position->amazons, position->amazons.side);
}

AMZI_INLINE size_t amzi_list(const amzi_position *position, amz_move *moves, size_t capacity)
{
    if (amzi_is_chess(position))
        return amzi_chess_list(&position->chess, moves, capacity);
    return amzi_amazons_list(&position->amazons, position->amazons.side, moves, capacity);
}

AMZI_INLINE bool amzi_is_legal(const amzi_position *position, amz_move move)
{
    return amzi_is_chess(position) ? amzi_chess_is_legal(&position->chess, move)
                                   : amzi_amazons_is_legal(&position->amazons, move);
}

AMZI_INLINE amz_move amzi_random_move(const amzi_position *position, uint64_t *seed)
{
    return amzi_is_chess(position) ? amzi_chess_random(&position->chess, seed)
                                   : amzi_amazons_random(&position->amazons, seed);
}

/* The move must be legal. */
AMZI_INLINE void amzi_apply(amzi_position *position, amz_move move, amzi_step *step)
{
    step->move = move;
    if (amzi_is_chess(position)) {
        step->before = position->chess.state;
        amzi_chess_apply(&position->chess, move, true);
    } else {
        amzi_amazons_apply(&position->amazons, move);
    }
}

AMZI_INLINE void amzi_apply_or_pass(amzi_position *position, amz_move move, amzi_step *step)
{
    if (move == AMZ_MOVE_PASS)
        amzi_pass(position, step);
    else
        amzi_apply(position, move, step);
}

AMZI_INLINE void amzi_undo(amzi_position *position, const amzi_step *step)
{
    if (AMZI_RARELY(step->move == AMZ_MOVE_PASS))
        amzi_undo_pass(position, step);
    else if (amzi_is_chess(position))
        amzi_chess_undo(&position->chess, step->move, &step->before);
    else
        amzi_amazons_undo(&position->amazons, step->move);
}

#endif
