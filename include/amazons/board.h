/* SPDX-License-Identifier: MIT */
/**
 * @file
 * What stands where, and what a click can do.
 */
#ifndef AMAZONS_BOARD_H
#define AMAZONS_BOARD_H

#include <amazons/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup board The board
 * What a GUI needs to draw a position and to guide clicks.
 * @{
 */

/** The most squares that a board has. */
#define AMZ_MAX_SQUARES 100

/** What stands on a square. A black piece is the white one plus 8, and an arrow is nobody's. */
typedef enum amz_piece {
    AMZ_EMPTY = 0,         /**< Nothing. */
    AMZ_WHITE_PAWN = 1,    /**< `P` */
    AMZ_WHITE_KNIGHT = 2,  /**< `N` */
    AMZ_WHITE_BISHOP = 3,  /**< `B` */
    AMZ_WHITE_ROOK = 4,    /**< `R` */
    AMZ_WHITE_QUEEN = 5,   /**< `Q` in chess. */
    AMZ_WHITE_KING = 6,    /**< `K` */
    AMZ_WHITE_AMAZON = 7,  /**< `Q` in Amazons; `A`, the Royal Amazon, in chess. */
    AMZ_BLACK_PAWN = 9,    /**< `p` */
    AMZ_BLACK_KNIGHT = 10, /**< `n` */
    AMZ_BLACK_BISHOP = 11, /**< `b` */
    AMZ_BLACK_ROOK = 12,   /**< `r` */
    AMZ_BLACK_QUEEN = 13,  /**< `q` in chess. */
    AMZ_BLACK_KING = 14,   /**< `k` */
    AMZ_BLACK_AMAZON = 15, /**< `q` in Amazons; `a`, the Royal Amazon, in chess. */
    AMZ_ARROW = 16         /**< `*` */
} amz_piece;

/** Returns the number of files; 0 for NULL. */
AMZ_API int amz_game_width(const amz_game *game);

/** Returns the number of ranks; 0 for NULL. */
AMZ_API int amz_game_height(const amz_game *game);

/** Returns whose turn it is; ::AMZ_WHITE for NULL. */
AMZ_API amz_side amz_game_side_to_move(const amz_game *game);

/** Returns the number of the coming move, which rises after each of Black's; 0 for NULL. */
AMZ_API uint32_t amz_game_move_number(const amz_game *game);

/** Returns what stands on a square; ::AMZ_EMPTY off the board or for NULL. */
AMZ_API amz_piece amz_game_piece_at(const amz_game *game, amz_square square);

/**
 * Writes the whole board, one ::amz_piece a byte, at the index `width * rank + file`.
 * @return The number of squares; 0 for NULL.
 */
AMZ_API size_t amz_game_board(const amz_game *game, uint8_t *pieces, size_t capacity);

/**
 * Begins the game anew from a board laid out as by amz_game_board(), in the same variant, at move 1
 * and with no history. It gives no castling or en passant rights: for those use a FEN.
 * @return ::AMZ_ERROR_POSITION if the size or the pieces do not fit the rules;
 *     ::AMZ_ERROR_ARGUMENT for NULL or an unknown side.
 */
AMZ_API amz_status amz_game_set_board(amz_game *game, const uint8_t *pieces, int width, int height,
                                      amz_side to_move, amz_error *error);

/**
 * Lists, in rising order, the squares to which the piece on `from` has a legal move.
 * @return Their number, at most 35; 0 unless the side to move has a piece there, and for NULL.
 */
AMZ_API size_t amz_game_destinations(const amz_game *game, amz_square from, amz_square *squares,
                                     size_t capacity);

/**
 * Lists, in rising order, the squares that an amazon can shoot at after going `from` `to`.
 * @return Their number, at most 35; 0 if she cannot go there now, in chess, and for NULL.
 */
AMZ_API size_t amz_game_arrows(const amz_game *game, amz_square from, amz_square to,
                               amz_square *squares, size_t capacity);

/**
 * Lists the checks on the side to move, each packed as a move from the attacker to the royal. Those
 * on the King come first. `amz_game_checks(game, NULL, 0) > 0` tests for check.
 * @return Their number, at most 32; 0 in Amazons and for NULL.
 */
AMZ_API size_t amz_game_checks(const amz_game *game, amz_move *checks, size_t capacity);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
