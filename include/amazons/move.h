/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Squares and moves as plain numbers.
 */
#ifndef AMAZONS_MOVE_H
#define AMAZONS_MOVE_H

#include <amazons/library.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup move Squares and moves
 * Plain values that need no game. Their layout never changes, so they can be stored.
 * @{
 */

/** A square: `16 * rank + file`, both counted from 0, so a1 is 0 on every board. */
typedef uint8_t amz_square;

/** No square. */
#define AMZ_SQUARE_NONE 0xFF

/**
 * A move. Bits 0-7 hold the origin, 8-15 the destination, and 16-23 the arrow's square or the
 * ::amz_promotion; the rest are 0. There are no hidden flags: castling is the King's two-square
 * step, so a move built from clicks equals the listed one.
 */
typedef uint32_t amz_move;

/** No move. */
#define AMZ_MOVE_NONE 0

/** A pass, in a history or a record. It is never listed; amz_game_pass() plays it. */
#define AMZ_MOVE_PASS 0x00FFFFFF

/** Room for the moves of any position. amz_game_max_moves() gives a tighter bound. */
#define AMZ_MAX_MOVES 23520

/** What a pawn becomes. */
typedef enum amz_promotion {
    AMZ_PROMOTION_NONE = 0,   /**< The move is no promotion. */
    AMZ_PROMOTION_KNIGHT = 2, /**< A knight. */
    AMZ_PROMOTION_BISHOP = 3, /**< A bishop. */
    AMZ_PROMOTION_ROOK = 4,   /**< A rook. */
    AMZ_PROMOTION_QUEEN = 5   /**< A queen, who is not royal. */
} amz_promotion;

/** Returns the square on a file and rank, each 0 to 9, or else ::AMZ_SQUARE_NONE. */
AMZ_API amz_square amz_square_pack(int file, int rank);

/** Returns a square's file, from 0 for the a-file, or -1 if it is on no board. */
AMZ_API int amz_square_file(amz_square square);

/** Returns a square's rank, from 0 for the first, or -1 if it is on no board. */
AMZ_API int amz_square_rank(amz_square square);

/** Returns a square's name, from "a1" to "j10", or "" if it is on no board. */
AMZ_API const char *amz_square_name(amz_square square);

/** Returns the square of a name, in either case; ::AMZ_SQUARE_NONE for any other text or NULL. */
AMZ_API amz_square amz_square_parse(const char *name);

/**
 * Packs a move, whether legal or not.
 * @param from The origin.
 * @param to The destination.
 * @param extra The arrow's square in Amazons; an ::amz_promotion, mostly 0, in chess.
 */
AMZ_API amz_move amz_move_pack(amz_square from, amz_square to, uint8_t extra);

/** Returns a move's origin. */
AMZ_API amz_square amz_move_from(amz_move move);

/** Returns a move's destination. */
AMZ_API amz_square amz_move_to(amz_move move);

/** Returns the square of an Amazons move's arrow. */
AMZ_API amz_square amz_move_arrow(amz_move move);

/** Returns what a chess move promotes to. */
AMZ_API amz_promotion amz_move_promotion(amz_move move);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
