/* SPDX-License-Identifier: MIT */
#include "position/position.h"

amzi_cpu amzi_init(void)
{
    static amzi_once once;
    static amzi_cpu cpu;
    if (amzi_begin_once(&once)) {
        cpu = amzi_cpu_choose();
        amzi_amazons_init(cpu);
        if (AMZI_WITH_CHESS)
            amzi_chess_init(cpu);
        amzi_end_once(&once);
    }
    return cpu;
}

amzi_flaw amzi_position_set(amzi_position *position, amz_rules rules, const amzi_setup *setup)
{
    amzi_position fresh;
    amzi_flaw flaw = amzi_are_chess_rules(rules) ? amzi_chess_set(&fresh.chess, setup)
                                                 : amzi_amazons_set(&fresh.amazons, setup);
    if (flaw.kind)
        return flaw;
    position->rules = rules;
    if (amzi_is_chess(position)) /* the smaller board is much quicker to copy */
        position->chess = fresh.chess;
    else
        position->amazons = fresh.amazons;
    AMZI_ASSERT(amzi_is_consistent(position));
    return flaw;
}

amz_piece amzi_piece_at(const amzi_position *position, unsigned square)
{
    if (!amzi_is_on_board(position, square))
        return AMZ_EMPTY;
    if (amzi_is_chess(position))
        return (amz_piece)position->chess.pieces[amzi_spot_of(square)];
    return (amz_piece)amzi_occupant_pieces[position->amazons.occupants[square]];
}

amzi_refusal amzi_position_refusal(const amzi_position *position, amz_move move)
{
    return amzi_is_chess(position) ? amzi_chess_refusal(&position->chess, move)
                                   : amzi_amazons_refusal(&position->amazons, move);
}

bool amzi_is_consistent(const amzi_position *position)
{
    return amzi_is_chess(position) ? amzi_chess_is_consistent(&position->chess)
                                   : amzi_amazons_is_consistent(&position->amazons);
}

bool amzi_may_pass(const amzi_position *position)
{
    return !amzi_is_chess(position) || !amzi_chess_in_check(&position->chess);
}

void amzi_pass(amzi_position *position, amzi_step *step)
{
    step->move = AMZ_MOVE_PASS;
    if (amzi_is_chess(position)) {
        step->before = position->chess.state;
        amzi_chess_pass(&position->chess);
    } else {
        amzi_amazons_pass(&position->amazons);
    }
}

void amzi_undo_pass(amzi_position *position, const amzi_step *step)
{
    if (amzi_is_chess(position))
        position->chess.state = step->before;
    else
        amzi_amazons_pass(&position->amazons);
    AMZI_ASSERT(amzi_is_consistent(position));
}
