/* SPDX-License-Identifier: MIT */
/*
 * What each chess piece attacks. In this folder a `spot` is a square numbered 0 to 63, and a set of
 * spots is a 64-bit word. A slider's line is gathered into six bits by one multiplication (the
 * "kindergarten" method): its tables take 8 KiB, where magic ones take 800 and are slow to fill.
 */
#ifndef AMZI_CHESS_ATTACKS_H
#define AMZI_CHESS_ATTACKS_H

#include "base/bits.h"
#include "base/terms.h"

#define AMZI_FILE_A     ((uint64_t)0x0101010101010101)
#define AMZI_FILE_H     (AMZI_FILE_A << 7)
#define AMZI_DARK_SPOTS ((uint64_t)0xAA55AA55AA55AA55)
#define AMZI_END_RANKS  ((uint64_t)0xFF000000000000FF)

/* What a piece on one spot sees on an empty board. */
typedef struct amzi_sights {
    uint64_t rank, diagonal, antidiagonal, straight;
    uint64_t knight, king, pawn[2];
} amzi_sights;

AMZI_EXTERN amzi_sights amzi_sights_from[64];
AMZI_EXTERN uint64_t amzi_between[64][64]; /* without the ends; empty if not in line */
AMZI_EXTERN uint64_t amzi_files_seen[8][64], amzi_ranks_seen[8][64];

/* By piece and spot, and then 0 to step and 1 to capture: where it could go with nothing in its
 * way. Castling, en passant and promotions are left out. */
AMZI_EXTERN uint64_t amzi_plain_moves[16][64][2];

void amzi_chess_attacks_init(void);

AMZI_INLINE unsigned amzi_spot_of(unsigned square)
{
    return (square + (square & 7)) >> 1;
}

/* A move's origin and destination as spots, without its promotion. */
AMZI_INLINE amz_move amzi_spots_of(amz_move move)
{
    return (move + (move & 0x0707)) >> 1 & 0x3F3F;
}

AMZI_INLINE unsigned amzi_square_at(unsigned spot)
{
    return spot + (spot & 56);
}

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
    return line & amzi_files_seen[spot & 7][amzi_gather_by_file(line & occupied)];
}

AMZI_INLINE uint64_t amzi_bishop_attacks(unsigned spot, uint64_t occupied)
{
    return amzi_line_attacks(spot, amzi_sights_from[spot].diagonal, occupied) |
           amzi_line_attacks(spot, amzi_sights_from[spot].antidiagonal, occupied);
}

AMZI_INLINE uint64_t amzi_rook_attacks(unsigned spot, uint64_t occupied)
{
    unsigned file = spot & 7;
    return amzi_line_attacks(spot, amzi_sights_from[spot].rank, occupied) |
           amzi_ranks_seen[spot >> 3][amzi_gather_by_rank(occupied >> file & AMZI_FILE_A)] << file;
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
    return amzi_pawns_step(stepped & (uint64_t)0xFF0000 << 24 * side, side, occupied);
}

#endif
