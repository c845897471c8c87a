/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Squares and moves as plain numbers.
 */
#ifndef AMZ_MOVE_H
#define AMZ_MOVE_H

#include <amazons/library.h>

/**
 * @defgroup move Squares and moves
 * Squares and moves are plain numbers that need no game.
 *
 * Their layout never changes, so they can be stored.
 *
 * @snippet clicks.c move
 * @{
 */

/**
 * A square, as `16 * rank + file` with both counted from 0, so that a1 is 0 on every board.
 * @since 1.0
 */
typedef uint8_t amz_square;

/** No square. @since 1.0 */
#define AMZ_SQUARE_NONE 0xFF

/**
 * A move of either game.
 *
 * Bits 0-7 hold the origin, 8-15 the destination, and 16-23 the arrow's square or the
 * ::amz_promotion; the rest are 0. There are no hidden flags: castling is the King's two-square
 * step, so a move built from clicks equals the listed one.
 * @since 1.0
 */
typedef uint32_t amz_move;

/** No move. @since 1.0 */
#define AMZ_MOVE_NONE 0

/**
 * A pass, in a history or a record. It is never listed as legal; amz_game_pass() plays it.
 * @since 1.0
 */
#define AMZ_MOVE_PASS 0x00FFFFFF

/**
 * A capacity that holds the legal moves of any position. amz_game_max_moves() gives a tighter
 * bound.
 * @since 1.0
 */
#define AMZ_MAX_MOVES 23520

/** The piece that a pawn is promoted to. @since 1.0 */
typedef enum amz_promotion {
    AMZ_PROMOTION_NONE = 0,   /**< The move is not a promotion. */
    AMZ_PROMOTION_KNIGHT = 2, /**< A knight. */
    AMZ_PROMOTION_BISHOP = 3, /**< A bishop. */
    AMZ_PROMOTION_ROOK = 4,   /**< A rook. */
    AMZ_PROMOTION_QUEEN = 5   /**< A queen, who is not royal. */
} amz_promotion;

/**
 * Makes a square from its file and rank.
 *
 * @param file The file, from 0 for the a-file to 9.
 * @param rank The rank, from 0 for the first rank to 9.
 * @return The square, or ::AMZ_SQUARE_NONE if either is out of range.
 * @since 1.0
 */
AMZ_API amz_square amz_square_pack(int file, int rank);

/**
 * Makes a move from its parts, without checking it.
 *
 * @param from The origin.
 * @param to The destination.
 * @param extra In Amazons, the arrow's square. In chess, an ::amz_promotion, which is 0 for most
 *     moves.
 * @return The move, which may be illegal.
 * @since 1.0
 */
AMZ_API amz_move amz_move_pack(amz_square from, amz_square to, uint8_t extra);

/**
 * Gets the origin of a move.
 *
 * @param move The move.
 * @return The square that the piece leaves.
 * @since 1.0
 */
AMZ_API amz_square amz_move_from(amz_move move);

/**
 * Gets the destination of a move.
 *
 * @param move The move.
 * @return The square that the piece goes to.
 * @since 1.0
 */
AMZ_API amz_square amz_move_to(amz_move move);

/**
 * Gets the arrow's square of an Amazons move.
 *
 * @param move A move of Amazons.
 * @return The square that the arrow lands on.
 * @since 1.0
 */
AMZ_API amz_square amz_move_arrow(amz_move move);

/**
 * Gets the piece that a chess move promotes to.
 *
 * @param move A move of chess.
 * @return The piece, or ::AMZ_PROMOTION_NONE if the move is not a promotion.
 * @since 1.0
 */
AMZ_API amz_promotion amz_move_promotion(amz_move move);

/**
 * Gets the file of a square.
 *
 * @param square The square.
 * @return The file, from 0 for the a-file, or -1 if the square is outside a1 to j10.
 * @since 1.0
 */
AMZ_API int amz_square_file(amz_square square);

/**
 * Gets the rank of a square.
 *
 * @param square The square.
 * @return The rank, from 0 for the first rank, or -1 if the square is outside a1 to j10.
 * @since 1.0
 */
AMZ_API int amz_square_rank(amz_square square);

/**
 * Gets the name of a square.
 *
 * @param square The square.
 * @return The name, from "a1" to "j10", or "" for any other value.
 * @since 1.0
 */
AMZ_API const char *amz_square_name(amz_square square);

/**
 * Parses the name of a square.
 *
 * @param name A name from "a1" to "j10", in upper or lower case.
 * @return The square, or ::AMZ_SQUARE_NONE for any other text or NULL.
 * @since 1.0
 */
AMZ_API amz_square amz_square_parse(const char *name);

/** @} */

#endif
