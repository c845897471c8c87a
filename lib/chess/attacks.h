/* SPDX-License-Identifier: MIT */
/*
 * The chessboard has two numberings. A `square` is an amz_square, 16 * rank + file, which both
 * games and all moves use. A `spot` is 8 * rank + file, from 0 for a1 to 63 for h8: the index of
 * that square's bit in a bitboard, which is a set of spots in a 64-bit word.
 */
#ifndef AMZI_CHESS_ATTACKS_H
#define AMZI_CHESS_ATTACKS_H

#include "base/bits.h"
#include "base/types.h"

#define AMZI_FILE_A     ((uint64_t)0x0101010101010101)
#define AMZI_FILE_H     (AMZI_FILE_A << 7)
#define AMZI_DARK_SPOTS ((uint64_t)0xAA55AA55AA55AA55)
#define AMZI_END_RANKS  ((uint64_t)0xFF000000000000FF)
#define AMZI_RANK_3     ((uint64_t)0xFF0000)
#define AMZI_ALL_SPOTS  (~(uint64_t)0)

enum {
    AMZI_CHESS_SIDE = 8, /* files or ranks */
    AMZI_SPOTS = 64,
    AMZI_FLIP_RANKS = 56 /* an exclusive or with this mirrors a spot from top to bottom */
};

/* White's spots in castling. amzi_home_rank() added to one gives either side's. */
enum {
    AMZI_A1,
    AMZI_B1,
    AMZI_C1,
    AMZI_D1,
    AMZI_E1,
    AMZI_F1,
    AMZI_G1,
    AMZI_H1
};

/* The 0x88 test. */
AMZI_INLINE bool amzi_chess_has_square(unsigned square)
{
    return (square & ~0x77U) == 0;
}

AMZI_INLINE unsigned amzi_spot_of(unsigned square)
{
    return (square + (square & 7)) >> 1;
}

AMZI_INLINE unsigned amzi_square_at(unsigned spot)
{
    return spot + (spot & 56);
}

/* amzi_spot_of() on a move's origin and destination at once. The promotion is dropped. */
AMZI_INLINE amz_move amzi_spots_of(amz_move move)
{
    return (move + (move & 0x0707)) >> 1 & 0x3F3F;
}

/* Its inverse: amzi_square_at() on both at once. */
AMZI_INLINE amz_move amzi_move_of_spots(amz_move spots)
{
    return spots + (spots & 0x3838);
}

AMZI_INLINE unsigned amzi_file_of_spot(unsigned spot)
{
    return spot % AMZI_CHESS_SIDE;
}

AMZI_INLINE unsigned amzi_rank_of_spot(unsigned spot)
{
    return spot / AMZI_CHESS_SIDE;
}

/* The spots to the left and right of a set. */
AMZI_INLINE uint64_t amzi_beside(uint64_t set)
{
    return (set & ~AMZI_FILE_A) >> 1 | (set & ~AMZI_FILE_H) << 1;
}

/* The first spot of a side's back rank: a1 or a8. */
AMZI_INLINE unsigned amzi_home_rank(unsigned side)
{
    return AMZI_FLIP_RANKS * side;
}

/* A spot's rank as that side counts them, from 1 to 8. */
AMZI_INLINE unsigned amzi_rank_for(unsigned side, unsigned spot)
{
    return amzi_rank_of_spot(spot ^ amzi_home_rank(side)) + 1;
}

/*
 * What each chess piece attacks. Sliders use kindergarten bitboards, which gather a line into six
 * bits by one multiplication: their tables take 8 KiB, where magic bitboards take 800 and are slow
 * to fill.
 */

enum {
    AMZI_CHESS_PIECES = AMZ_BLACK_AMAZON + 1 /* every amz_piece of chess is below this */
};

/* What a piece on one spot sees on an empty board. */
typedef struct amzi_sights {
    uint64_t rank, diagonal, antidiagonal, straight;
    uint64_t knight, king, pawn[2];
} amzi_sights;

AMZI_EXTERN amzi_sights amzi_sights_from[AMZI_SPOTS];
AMZI_EXTERN uint64_t
    amzi_between[AMZI_SPOTS][AMZI_SPOTS]; /* without the ends; empty if not in line */

/* By a slider's place on a line, and the line's gathered pieces: the files or ranks it attacks. */
AMZI_EXTERN uint64_t amzi_files_seen[8][64], amzi_ranks_seen[8][64];

/* By piece and spot, and then 0 to step and 1 to capture: where it could go with nothing in its
 * way. Castling, en passant and promotions are left out. */
AMZI_EXTERN uint64_t amzi_plain_moves[AMZI_CHESS_PIECES][AMZI_SPOTS][2];

void amzi_chess_attacks_init(void);

/* These two gather the six inner places of a line into an index for the tables above. */
AMZI_INLINE size_t amzi_gather_by_file(uint64_t pieces)
{
    return (size_t)(pieces * (AMZI_FILE_A << 1) >> 58);
}

AMZI_INLINE size_t amzi_gather_by_rank(uint64_t pieces_on_file_a)
{
    return (size_t)(pieces_on_file_a * 0x0080402010080400 >> 58);
}

/* Along a rank or a diagonal. */
AMZI_INLINE uint64_t amzi_line_attacks(unsigned spot, uint64_t line, uint64_t occupied)
{
    return line & amzi_files_seen[amzi_file_of_spot(spot)][amzi_gather_by_file(line & occupied)];
}

AMZI_INLINE uint64_t amzi_bishop_attacks(unsigned spot, uint64_t occupied)
{
    return amzi_line_attacks(spot, amzi_sights_from[spot].diagonal, occupied) |
           amzi_line_attacks(spot, amzi_sights_from[spot].antidiagonal, occupied);
}

AMZI_INLINE uint64_t amzi_rook_attacks(unsigned spot, uint64_t occupied)
{
    unsigned file = amzi_file_of_spot(spot);
    size_t on_file = amzi_gather_by_rank((occupied >> file) & AMZI_FILE_A);
    return amzi_line_attacks(spot, amzi_sights_from[spot].rank, occupied) |
           (amzi_ranks_seen[amzi_rank_of_spot(spot)][on_file] << file);
}

AMZI_INLINE uint64_t amzi_amazon_attacks(unsigned spot, uint64_t occupied)
{
    return amzi_bishop_attacks(spot, occupied) | amzi_rook_attacks(spot, occupied) |
           amzi_sights_from[spot].knight;
}

/* For any kind but the pawn. */
AMZI_INLINE uint64_t amzi_piece_attacks(unsigned kind, unsigned spot, uint64_t occupied)
{
    switch (kind) {
    case AMZI_KNIGHT:
        return amzi_sights_from[spot].knight;
    case AMZI_BISHOP:
        return amzi_bishop_attacks(spot, occupied);
    case AMZI_ROOK:
        return amzi_rook_attacks(spot, occupied);
    case AMZI_QUEEN:
        return amzi_bishop_attacks(spot, occupied) | amzi_rook_attacks(spot, occupied);
    case AMZI_KING:
        return amzi_sights_from[spot].king;
    default:
        return amzi_amazon_attacks(spot, occupied);
    }
}

/* A pawn's step, as a difference of spots. */
AMZI_INLINE int amzi_forward(unsigned side)
{
    return 8 - 16 * (int)side;
}

AMZI_INLINE uint64_t amzi_pawns_west(uint64_t pawns, unsigned side)
{
    return amzi_rotate(pawns & ~AMZI_FILE_A, amzi_forward(side) - 1);
}

AMZI_INLINE uint64_t amzi_pawns_east(uint64_t pawns, unsigned side)
{
    return amzi_rotate(pawns & ~AMZI_FILE_H, amzi_forward(side) + 1);
}

AMZI_INLINE uint64_t amzi_pawns_step(uint64_t pawns, unsigned side, uint64_t occupied)
{
    return amzi_rotate(pawns, amzi_forward(side)) & ~occupied;
}

/* The double steps that go on from these single ones. */
AMZI_INLINE uint64_t amzi_pawns_second_step(uint64_t stepped, unsigned side, uint64_t occupied)
{
    uint64_t third_rank = AMZI_RANK_3 << (3 * AMZI_CHESS_SIDE * side); /* Black's is the sixth */
    return amzi_pawns_step(stepped & third_rank, side, occupied);
}

#endif
