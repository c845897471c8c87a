/* SPDX-License-Identifier: MIT */
/* The generator of legal chess moves, in plain C, inlined into each kernel to list or to count. */
#ifndef AMZI_CHESS_GENERATE_H
#define AMZI_CHESS_GENERATE_H

#include "chess/board.h"

/* What the enemy's pieces forbid: the checks and pins on both royals, as sets of allowed spots. */

typedef struct amzi_threats {
    uint64_t attacked;   /* where no royal may stop */
    uint64_t check_mask; /* where another piece must go to meet every check, if there is any */
    uint64_t pinned;
    uint64_t pin_lines[AMZI_SPOTS]; /* where each pinned piece may go; not set for the others */
} amzi_threats;

/* The spots that the enemy's pawns and King attack. */
AMZI_INLINE uint64_t amzi_attacked_nearby(const amzi_chess *board)
{
    unsigned enemy = board->state.side ^ 1U;
    uint64_t enemies = board->sides[enemy], pawns = board->kinds[AMZI_PAWN] & enemies;
    return amzi_pawns_west(pawns, enemy) | amzi_pawns_east(pawns, enemy) |
           amzi_sights_from[amzi_lowest_bit(board->kinds[AMZI_KING] & enemies)].king;
}

/* The spots that the enemy attacks. Sliders x-ray the mover's royals, which may step back. */
AMZI_INLINE uint64_t amzi_attacked_spots(const amzi_chess *board)
{
    uint64_t enemies = board->sides[board->state.side ^ 1], attacked = amzi_attacked_nearby(board);
    uint64_t occupied = enemies | (amzi_occupied(board) & ~amzi_royals(board));
    for (uint64_t pieces = amzi_leapers(board) & enemies; pieces;)
        attacked |= amzi_sights_from[amzi_take_bit(&pieces)].knight;
    for (uint64_t pieces = amzi_diagonal_sliders(board) & enemies; pieces;)
        attacked |= amzi_bishop_attacks(amzi_take_bit(&pieces), occupied);
    for (uint64_t pieces = amzi_straight_sliders(board) & enemies; pieces;)
        attacked |= amzi_rook_attacks(amzi_take_bit(&pieces), occupied);
    return attacked;
}

/* Narrows the threats by one royal's. Intersecting the sets settles every double case: one block
 * can meet two checks whose lines cross, and a piece pinned on two lines has nowhere to go. */
AMZI_INLINE void amzi_guard_royal(const amzi_chess *board, unsigned royal, amzi_threats *threats)
{
    unsigned side = board->state.side;
    uint64_t enemies = board->sides[side ^ 1], occupied = amzi_occupied(board);
    uint64_t nearby = amzi_near_attackers(board, royal, side) & enemies;
    if (AMZI_RARELY(nearby))
        threats->check_mask &= amzi_several_bits(nearby) ? 0 : nearby;

    for (uint64_t sliders = amzi_aimed_sliders(board, royal) & enemies; sliders;) {
        unsigned slider = amzi_take_bit(&sliders);
        uint64_t shields = amzi_between[royal][slider] & occupied;
        uint64_t line = amzi_between[royal][slider] | amzi_bit(slider);
        if (amzi_several_bits(shields))
            continue;
        if (!shields) {
            threats->check_mask &= line;
        } else if (!(shields & enemies)) {
            uint64_t *pin_line = &threats->pin_lines[amzi_lowest_bit(shields)];
            *pin_line = (threats->pinned & shields) ? (*pin_line & line) : line;
            threats->pinned |= shields;
        }
    }
}

AMZI_INLINE void amzi_guard_royals(const amzi_chess *board, amzi_threats *threats)
{
    threats->check_mask = AMZI_ALL_SPOTS;
    threats->pinned = 0;
    for (uint64_t royals = amzi_royals(board) & board->sides[board->state.side]; royals;)
        amzi_guard_royal(board, amzi_take_bit(&royals), threats);
}

AMZI_INLINE uint64_t amzi_pinned_pieces(const amzi_chess *board)
{
    amzi_threats threats;
    amzi_guard_royals(board, &threats);
    return threats.pinned;
}

/* Where a royal may go for the other one's sake. A royal cannot block, so if leaving `from` shows
 * the other to an attacker, capturing that attacker is the only way. */
AMZI_INLINE uint64_t amzi_royal_evasions(const amzi_chess *board, unsigned from)
{
    unsigned side = board->state.side;
    uint64_t other = (amzi_royals(board) & board->sides[side]) ^ amzi_bit(from);
    if (!other)
        return AMZI_ALL_SPOTS;
    uint64_t attackers = amzi_attackers(board, amzi_lowest_bit(other), side, board->sides[side ^ 1],
                                        amzi_occupied(board) ^ amzi_bit(from));
    if (!attackers)
        return AMZI_ALL_SPOTS;
    return amzi_several_bits(attackers) ? 0 : attackers;
}

/* Where the King can castle to, when neither royal is in check. */
AMZI_INLINE uint64_t amzi_castling_targets(const amzi_chess *board, uint64_t attacked)
{
    const uint64_t kingside_path = amzi_bit(AMZI_F1) | amzi_bit(AMZI_G1);
    const uint64_t queenside_path = amzi_bit(AMZI_D1) | amzi_bit(AMZI_C1);
    unsigned side = board->state.side, home = amzi_home_rank(side);
    /* All three are shifted to where White's would be. */
    unsigned rights = board->state.castling >> (AMZI_WINGS * side);
    uint64_t blocked = amzi_occupied(board) >> home;
    uint64_t kingside_blockers = blocked & kingside_path;
    uint64_t queenside_blockers = blocked & (queenside_path | amzi_bit(AMZI_B1));
    if (!(rights & 3) || (kingside_blockers && queenside_blockers))
        return 0;

    bool kingside_clear = !(kingside_blockers | (attacked >> home & kingside_path));
    bool queenside_clear = !(queenside_blockers | (attacked >> home & queenside_path));
    uint64_t kingside = (rights >> AMZI_KINGSIDE) & kingside_clear;
    uint64_t queenside = (rights >> AMZI_QUEENSIDE) & queenside_clear;
    return ((kingside << AMZI_G1) | (queenside << AMZI_C1)) << home;
}

/* The moves that those sets allow. */

enum {
    AMZI_SHORT_ROW = 2,
    AMZI_LONG_ROW = 8,
    AMZI_VECTOR_ROW = 16
};

/* A kernel's own way to do what amzi_emit_rows() does, in rows of AMZI_VECTOR_ROW. */
typedef void (*amzi_row_writer)(amz_move *moves, uint64_t targets, amz_move factor, amz_move rest);

/* Where moves go: into a list, or only into a count. */
typedef struct amzi_sink {
    bool lists;            /* a constant in each kernel, so the other branch compiles away */
    amzi_row_writer write; /* NULL but for AVX-512, and a constant too */
    amz_move *moves;
    size_t count;
} amzi_sink;

/* Emits a move to each target, which in spots is `target * factor + rest`. Moves are written in
 * whole rows, since the number of rows is far easier to predict than that of the targets. */
AMZI_INLINE void amzi_emit_rows(amzi_sink *sink, uint64_t targets, amz_move factor, amz_move rest,
                                unsigned row)
{
    size_t first = sink->count;
    sink->count += amzi_count_bits(targets);
    if (!sink->lists)
        return;
    amz_move *moves = sink->moves + first;
    if (AMZI_RARELY(sink->count + AMZI_VECTOR_ROW > AMZI_CHESS_MAX_MOVES)) {
        while (targets)
            *moves++ = amzi_move_of_spots(amzi_take_bit(&targets) * factor + rest);
        return;
    }
    if (sink->write) {
        sink->write(moves, targets, factor, rest);
        return;
    }
    do {
        AMZI_UNROLL
        for (unsigned i = 0; i < row; i++, targets &= targets - 1)
            *moves++ = amzi_move_of_spots(amzi_lowest_bit(targets | amzi_bit(63)) * factor + rest);
    } while (targets);
}

AMZI_INLINE void amzi_emit(amzi_sink *sink, unsigned from, uint64_t targets)
{
    amzi_emit_rows(sink, targets, amzi_move(0, 1, 0), from, AMZI_LONG_ROW);
}

/* Emits pawn moves that each went `step` spots, with one promotion or none. */
AMZI_INLINE void amzi_emit_steps(amzi_sink *sink, uint64_t targets, int step, unsigned promotion,
                                 unsigned row)
{
    /* The product is a move from the target to itself, whose origin is then stepped back. */
    amzi_emit_rows(sink, targets, amzi_move(1, 1, 0), amzi_move(0, 0, promotion) - (unsigned)step,
                   row);
}

/* Emits the moves of the pawns that may go each way, but for en passant. */
AMZI_INLINE void amzi_emit_pawns(amzi_sink *sink, const amzi_chess *board, uint64_t may_step,
                                 uint64_t may_go_west, uint64_t may_go_east, uint64_t allowed)
{
    unsigned side = board->state.side;
    int forward = amzi_forward(side);
    uint64_t occupied = amzi_occupied(board), prey = board->sides[side ^ 1] & allowed;
    uint64_t steps = amzi_pawns_step(may_step, side, occupied);
    uint64_t doubles = amzi_pawns_second_step(steps, side, occupied) & allowed;
    uint64_t west = amzi_pawns_west(may_go_west, side) & prey;
    uint64_t east = amzi_pawns_east(may_go_east, side) & prey;
    steps &= allowed;

    if (AMZI_RARELY((steps | west | east) & AMZI_END_RANKS)) {
        for (unsigned kind = AMZI_QUEEN; kind >= AMZI_KNIGHT; kind--) {
            amzi_emit_steps(sink, west & AMZI_END_RANKS, forward - 1, kind, AMZI_SHORT_ROW);
            amzi_emit_steps(sink, east & AMZI_END_RANKS, forward + 1, kind, AMZI_SHORT_ROW);
            amzi_emit_steps(sink, steps & AMZI_END_RANKS, forward, kind, AMZI_SHORT_ROW);
        }
        west &= ~AMZI_END_RANKS;
        east &= ~AMZI_END_RANKS;
        steps &= ~AMZI_END_RANKS;
    }
    amzi_emit_steps(sink, west, forward - 1, 0, AMZI_SHORT_ROW);
    amzi_emit_steps(sink, east, forward + 1, 0, AMZI_SHORT_ROW);
    amzi_emit_steps(sink, steps, forward, 0, AMZI_LONG_ROW);
    amzi_emit_steps(sink, doubles, 2 * forward, 0, AMZI_LONG_ROW / 2);
}

AMZI_INLINE void amzi_emit_en_passant(amzi_sink *sink, const amzi_chess *board)
{
    unsigned spot = board->state.en_passant;
    if (AMZI_RARELY(spot))
        for (uint64_t takers = amzi_en_passant_takers(board, spot); takers;)
            amzi_emit(sink, amzi_take_bit(&takers), amzi_bit(spot));
}

/* Emits the moves of some pieces that are not royal, to the allowed spots. */
AMZI_INLINE void amzi_emit_non_royals(amzi_sink *sink, const amzi_chess *board, uint64_t pieces,
                                      uint64_t allowed)
{
    uint64_t pawns = pieces & board->kinds[AMZI_PAWN], occupied = amzi_occupied(board);
    amzi_emit_pawns(sink, board, pawns, pawns, pawns, allowed);
    for (uint64_t rest = pieces & board->kinds[AMZI_KNIGHT]; rest;) {
        unsigned from = amzi_take_bit(&rest);
        amzi_emit(sink, from, amzi_sights_from[from].knight & allowed);
    }
    for (uint64_t rest = pieces & amzi_diagonal_sliders(board); rest;) {
        unsigned from = amzi_take_bit(&rest);
        amzi_emit(sink, from, amzi_bishop_attacks(from, occupied) & allowed);
    }
    for (uint64_t rest = pieces & amzi_straight_sliders(board); rest;) {
        unsigned from = amzi_take_bit(&rest);
        amzi_emit(sink, from, amzi_rook_attacks(from, occupied) & allowed);
    }
}

AMZI_INLINE void amzi_emit_royals(amzi_sink *sink, const amzi_chess *board, uint64_t attacked,
                                  bool in_check)
{
    uint64_t friends = board->sides[board->state.side], safe = ~(friends | attacked);
    if (board->kinds[AMZI_AMAZON] & friends) {
        unsigned amazon = amzi_lowest_bit(board->kinds[AMZI_AMAZON] & friends);
        uint64_t targets = amzi_amazon_attacks(amazon, amzi_occupied(board)) & safe;
        if (in_check)
            targets &= amzi_royal_evasions(board, amazon);
        amzi_emit(sink, amazon, targets);
    }
    unsigned king = amzi_lowest_bit(board->kinds[AMZI_KING] & friends);
    uint64_t targets = amzi_sights_from[king].king & safe;
    if (in_check)
        targets &= amzi_royal_evasions(board, king);
    else
        targets |= amzi_castling_targets(board, attacked);
    amzi_emit(sink, king, targets);
}

/* Lists into AMZI_CHESS_MAX_MOVES entries, or only counts. Returns the number of moves. */
AMZI_INLINE size_t amzi_generate(const amzi_chess *board, bool lists, amzi_row_writer write,
                                 amz_move *moves)
{
    amzi_sink sink;
    sink.lists = lists;
    sink.write = write;
    sink.moves = moves;
    sink.count = 0;
    amzi_threats threats;
    threats.attacked = amzi_attacked_spots(board);
    amzi_guard_royals(board, &threats);

    uint64_t friends = board->sides[board->state.side];
    uint64_t non_royals = friends & ~amzi_royals(board), allowed = threats.check_mask & ~friends;
    amzi_emit_non_royals(&sink, board, non_royals & ~threats.pinned, allowed);
    for (uint64_t pinned = non_royals & threats.pinned; AMZI_RARELY(pinned);) {
        unsigned from = amzi_take_bit(&pinned);
        amzi_emit_non_royals(&sink, board, amzi_bit(from), allowed & threats.pin_lines[from]);
    }
    amzi_emit_en_passant(&sink, board);
    amzi_emit_royals(&sink, board, threats.attacked, threats.check_mask != AMZI_ALL_SPOTS);
    return sink.count;
}

#endif
