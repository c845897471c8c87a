/* SPDX-License-Identifier: MIT */
/*
 * Perft at depth 2, inlined into each kernel that wants it. The replies are first counted as if the
 * mover passed. Most moves leave the opponent's royals as they were: no check, pin or flight comes
 * or goes. After such a move only the other pieces' replies are counted again, and not even those
 * if it is out of their way. Only the remaining moves are played.
 */
#ifndef AMZI_CHESS_REPLIES_H
#define AMZI_CHESS_REPLIES_H

#include "chess/generate.h"
#include "chess/moves.h"

enum {
    AMZI_LARGEST_ROYAL_ZONE =
        10 /* with more spots than this, too few moves would stay clear of it */
};

/* The royals of the side to move, and every spot that they might go to. */
AMZI_INLINE uint64_t amzi_royal_zone(const amzi_chess *board, uint64_t *seen)
{
    unsigned side = board->state.side;
    uint64_t friends = board->sides[side], amazon = board->kinds[AMZI_AMAZON] & friends;
    *seen = amzi_sights_from[amzi_lowest_bit(board->kinds[AMZI_KING] & friends)].king;
    if (amazon)
        *seen |= amzi_amazon_attacks(amzi_lowest_bit(amazon), amzi_occupied(board));
    uint64_t zone = (*seen & ~friends) | (amzi_royals(board) & friends);
    if (board->state.castling >> (AMZI_WINGS * side) & 3)
        *seen |= (uint64_t)0xFF << amzi_home_rank(side);
    return zone | amzi_castling_targets(board, 0);
}

/* The spots that the sliders among some pieces attack, along ranks and files and along diagonals.
 */
typedef struct amzi_slider_sights {
    uint64_t straight, diagonal;
} amzi_slider_sights;

AMZI_INLINE amzi_slider_sights amzi_sights_of_sliders(const amzi_chess *board, uint64_t pieces)
{
    amzi_slider_sights sights = {0, 0};
    for (uint64_t rest = pieces & amzi_straight_sliders(board); rest;)
        sights.straight |= amzi_rook_attacks(amzi_take_bit(&rest), amzi_occupied(board));
    for (uint64_t rest = pieces & amzi_diagonal_sliders(board); rest;)
        sights.diagonal |= amzi_bishop_attacks(amzi_take_bit(&rest), amzi_occupied(board));
    return sights;
}

/* For each kind of the enemy's pieces, finds the spots which it cannot leave or enter without
 * perhaps changing what the royals of the side to move allow. Returns false if those are too many.
 */
AMZI_INLINE bool amzi_find_critical_spots(const amzi_chess *board, uint64_t critical[AMZI_KINDS])
{
    unsigned side = board->state.side;
    uint64_t for_all, zone = amzi_royal_zone(board, &for_all), enemies = board->sides[side ^ 1];
    if (amzi_count_bits(zone) > AMZI_LARGEST_ROYAL_ZONE)
        return false;

    /* From where a piece attacks the zone. */
    uint64_t straight = 0, diagonal = 0, leaps = 0, steps = 0;
    for (uint64_t rest = zone; rest;) {
        unsigned spot = amzi_take_bit(&rest);
        straight |= amzi_rook_attacks(spot, amzi_occupied(board));
        diagonal |= amzi_bishop_attacks(spot, amzi_occupied(board));
        leaps |= amzi_sights_from[spot].knight;
        steps |= amzi_sights_from[spot].king;
    }
    /* Where it blocks or uncovers such an attack. */
    amzi_slider_sights sights = amzi_sights_of_sliders(board, enemies);
    for_all |= (straight & sights.straight) | (diagonal & sights.diagonal);
    /* Where it might make or end a pin. */
    for (uint64_t royals = amzi_royals(board) & board->sides[side]; royals;) {
        unsigned royal = amzi_take_bit(&royals);
        straight |= amzi_sights_from[royal].straight;
        diagonal |= amzi_sights_from[royal].diagonal | amzi_sights_from[royal].antidiagonal;
        for (uint64_t sliders = amzi_aimed_sliders(board, royal) & enemies; sliders;)
            for_all |= amzi_between[royal][amzi_take_bit(&sliders)];
    }

    critical[AMZI_PAWN] = for_all | amzi_pawns_west(zone, side) | amzi_pawns_east(zone, side);
    critical[AMZI_KNIGHT] = for_all | leaps;
    critical[AMZI_BISHOP] = for_all | diagonal;
    critical[AMZI_ROOK] = for_all | straight;
    critical[AMZI_QUEEN] = for_all | straight | diagonal;
    critical[AMZI_KING] = for_all | steps;
    critical[AMZI_AMAZON] = for_all | straight | diagonal | leaps;
    return true;
}

/* Adds where the moves end that do more than move one piece, or that may allow en passant. */
AMZI_INLINE void amzi_add_special_spots(const amzi_chess *board, uint64_t critical[AMZI_KINDS])
{
    unsigned side = board->state.side;
    uint64_t pawns = board->kinds[AMZI_PAWN] & board->sides[side ^ 1];
    uint64_t fourth_rank = AMZI_RANK_3 << AMZI_CHESS_SIDE * (1 + side);
    critical[AMZI_PAWN] |= AMZI_END_RANKS | amzi_bit(board->state.en_passant) |
                           ((pawns << 1 | pawns >> 1) & fourth_rank);
    critical[AMZI_KING] |= amzi_castling_targets(board, 0);
}

/* The spots of some pieces of the side to move, and all that could open or stop their moves. A
 * knight's are left out: it leaps to an empty spot and to an enemy's alike. */
AMZI_INLINE uint64_t amzi_spots_in_the_way(const amzi_chess *board, uint64_t pieces)
{
    unsigned side = board->state.side;
    uint64_t pawns = pieces & board->kinds[AMZI_PAWN], steps = amzi_pawns_step(pawns, side, 0);
    amzi_slider_sights sights = amzi_sights_of_sliders(board, pieces);
    return board->sides[side] | sights.straight | sights.diagonal | steps |
           amzi_pawns_second_step(steps, side, 0) | amzi_pawns_west(pawns, side) |
           amzi_pawns_east(pawns, side);
}

AMZI_INLINE size_t amzi_count_free_moves(const amzi_chess *board, uint64_t pieces)
{
    uint64_t friends = board->sides[board->state.side];
    amzi_sink sink = {false, NULL, NULL, 0};
    amzi_emit_non_royals(&sink, board, pieces & friends, ~friends);
    return sink.count;
}

/* Sums the replies to the moves that need not be played, and leaves only the others in the list. */
AMZI_INLINE uint64_t amzi_count_unplayed(const amzi_chess *board, amz_move *moves,
                                         size_t *move_count, amzi_chess_counter count)
{
    unsigned side = board->state.side;
    amzi_chess passed = *board;
    passed.state.side ^= 1;
    passed.state.en_passant = 0;
    uint64_t critical[AMZI_KINDS];
    if (!amzi_find_critical_spots(&passed, critical) || amzi_chess_in_check(board))
        return 0;
    amzi_add_special_spots(board, critical);
    uint64_t free_pieces =
        board->sides[side ^ 1] & ~(amzi_royals(board) | amzi_pinned_pieces(&passed));
    uint64_t in_the_way = amzi_spots_in_the_way(&passed, free_pieces);

    /* Sorted without a branch. A move that is recounted is kept as its two spots. */
    uint64_t recounted[AMZI_CHESS_MAX_MOVES];
    size_t played_count = 0, recounted_count = 0, all = *move_count;
    for (size_t i = 0; i < all; i++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): the list has that many moves. */
        amz_move spots = amzi_spots_of(moves[i]);
        uint64_t both = amzi_bit(amzi_from(spots)) | amzi_bit(amzi_to(spots));
        bool is_critical = both & critical[amzi_kind(board->pieces[amzi_from(spots)])];
        moves[played_count] = moves[i];
        played_count += is_critical;
        recounted[recounted_count] = both;
        recounted_count += !is_critical & ((both & in_the_way) != 0);
    }
    *move_count = played_count;

    uint64_t replies = (uint64_t)(all - played_count) * count(&passed);
    replies -= (uint64_t)recounted_count * amzi_count_free_moves(&passed, free_pieces);
    for (size_t i = 0; i < recounted_count; i++) {
        passed.sides[side] = board->sides[side] ^ recounted[i];
        passed.sides[side ^ 1] = board->sides[side ^ 1] & ~recounted[i];
        replies += amzi_count_free_moves(&passed, free_pieces);
    }
    return replies;
}

AMZI_INLINE uint64_t amzi_count_replies(const amzi_chess *board, amzi_chess_lister list,
                                        amzi_chess_counter count)
{
    amz_move moves[AMZI_CHESS_MAX_MOVES];
    size_t move_count = list(board, moves);
    uint64_t replies = amzi_count_unplayed(board, moves, &move_count, count);
    return replies + amzi_count_played(board, moves, move_count, count);
}

#endif
