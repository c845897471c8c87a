/* SPDX-License-Identifier: MIT */
/* A position of the Game of the Amazons, and playing a move on it. */
#ifndef AMZI_AMAZONS_GRID_H
#define AMZI_AMAZONS_GRID_H

#include "amazons/lines.h"
#include "base/random.h"

/* A bitboard of 128 bits. A rank takes 11, so that a shift never wraps round the edge. */

enum {
    AMZI_SET_STRIDE = 11
};

typedef struct amzi_squares {
    uint64_t words[2];
} amzi_squares;

AMZI_EXTERN amz_square amzi_square_of_bit[128];
AMZI_EXTERN amzi_squares amzi_square_alone[AMZI_SQUARE_RANGE];

AMZI_INLINE void amzi_squares_flip(amzi_squares *set, unsigned square)
{
    set->words[0] ^= amzi_square_alone[square].words[0];
    set->words[1] ^= amzi_square_alone[square].words[1];
}

/* Removes the lowest square, and returns it. Which word holds it is too random for a branch. */
AMZI_INLINE unsigned amzi_take_square(amzi_squares *set)
{
    uint64_t in_high = set->words[0] == 0;
    uint64_t word = set->words[0] | (set->words[1] & (0 - in_high));
    set->words[0] &= set->words[0] - 1;
    set->words[1] &= set->words[1] - in_high;
    return amzi_square_of_bit[amzi_lowest_bit(word) + 64 * in_high];
}

/* What stands on a square. The squares outside a small board are blocked like arrows. */
enum {
    AMZI_OCCUPANT_NONE,
    AMZI_OCCUPANT_AMAZON, /* plus her side */
    AMZI_OCCUPANT_ARROW = 3,
    AMZI_OCCUPANTS
};

/* The occupants are a mailbox. The lines, sets, counts and hash repeat it in quicker forms. */
typedef struct amzi_amazons {
    uint8_t occupants[AMZI_SQUARE_RANGE];
    uint16_t lines[AMZI_LINES];
    amzi_squares amazons[2];
    uint64_t hash;
    uint8_t amazon_count[2];
    uint8_t width, height, side;
} amzi_amazons;

AMZI_EXTERN const uint8_t amzi_occupant_pieces[AMZI_OCCUPANTS];

/* The Zobrist keys, by occupant and square. */
AMZI_EXTERN uint64_t amzi_occupant_keys[AMZI_OCCUPANTS][AMZI_SQUARE_RANGE];

/* Fills the tables of this file and of lines.h. */
void amzi_grid_init(void);

/* Leaves the board unusable if it finds a flaw. */
amzi_flaw amzi_amazons_set(amzi_amazons *board, const amzi_setup *setup);

/* Fills just what amzi_amazons_set() reads. */
AMZI_INLINE void amzi_amazons_describe(const amzi_amazons *board, amzi_setup *setup)
{
    unsigned width = board->width, height = board->height;
    setup->width = width;
    setup->height = height;
    setup->side = board->side;
    for (unsigned rank = 0; rank < height; rank++)
        for (unsigned square = amzi_square(0, rank); square < amzi_square(width, rank); square++)
            setup->pieces[square] = amzi_occupant_pieces[board->occupants[square]];
}

AMZI_INLINE bool amzi_amazons_has_square(const amzi_amazons *board, unsigned square)
{
    return amzi_file(square) < board->width && amzi_rank(square) < board->height;
}

/* The halves of a move. They leave the turn and the hash alone. */
AMZI_INLINE void amzi_amazons_slide(amzi_amazons *board, unsigned side, unsigned from, unsigned to)
{
    board->occupants[from] = AMZI_OCCUPANT_NONE;
    board->occupants[to] = (uint8_t)(AMZI_OCCUPANT_AMAZON + side);
    amzi_lines_flip(board->lines, from);
    amzi_lines_flip(board->lines, to);
    amzi_squares_flip(&board->amazons[side], from);
    amzi_squares_flip(&board->amazons[side], to);
}

AMZI_INLINE void amzi_amazons_flip_arrow(amzi_amazons *board, unsigned square)
{
    board->occupants[square] ^= AMZI_OCCUPANT_ARROW;
    amzi_lines_flip(board->lines, square);
}

/* Whether the lines, sets, counts and hash all agree with the occupants. */
bool amzi_amazons_is_consistent(const amzi_amazons *board);

/* Playing a legal Amazons move and taking it back. */

/* A pass is its own inverse. */
AMZI_INLINE void amzi_amazons_pass(amzi_amazons *board)
{
    board->side ^= 1;
    board->hash ^= amzi_key(AMZI_KEY_BLACK_TO_MOVE);
    AMZI_ASSERT(amzi_amazons_is_consistent(board));
}

AMZI_INLINE uint64_t amzi_amazons_move_key(unsigned side, amz_move move)
{
    const uint64_t *keys = amzi_occupant_keys[AMZI_OCCUPANT_AMAZON + side];
    return keys[amzi_from(move)] ^ keys[amzi_to(move)] ^
           amzi_occupant_keys[AMZI_OCCUPANT_ARROW][amzi_extra(move)] ^
           amzi_key(AMZI_KEY_BLACK_TO_MOVE);
}

AMZI_INLINE void amzi_amazons_apply(amzi_amazons *board, amz_move move)
{
    unsigned side = board->side;
    amzi_amazons_slide(board, side, amzi_from(move), amzi_to(move));
    amzi_amazons_flip_arrow(board, amzi_extra(move));
    board->hash ^= amzi_amazons_move_key(side, move);
    board->side = (uint8_t)(side ^ 1);
    AMZI_ASSERT(amzi_amazons_is_consistent(board));
}

AMZI_INLINE void amzi_amazons_undo(amzi_amazons *board, amz_move move)
{
    unsigned side = board->side ^ 1U;
    amzi_amazons_flip_arrow(board, amzi_extra(move));
    amzi_amazons_slide(board, side, amzi_to(move), amzi_from(move));
    board->hash ^= amzi_amazons_move_key(side, move);
    board->side = (uint8_t)side;
    AMZI_ASSERT(amzi_amazons_is_consistent(board));
}

#endif
