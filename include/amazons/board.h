/* SPDX-License-Identifier: MIT */
/**
 * @file
 * What stands where, what it attacks, and what a click can do.
 */
#ifndef AMZ_BOARD_H
#define AMZ_BOARD_H

#include <amazons/game.h>

/**
 * @defgroup board The board
 * What a GUI needs to draw a position and to guide clicks.
 *
 * @snippet clicks.c board
 * @{
 */

/** The most squares that a board has. @since 1.0 */
#define AMZ_MAX_SQUARES 100

/**
 * What stands on a square. A black piece's value is the white one's plus 8. An arrow belongs to
 * neither side.
 * @since 1.0
 */
typedef enum amz_piece {
    AMZ_EMPTY = 0,         /**< Nothing. */
    AMZ_WHITE_PAWN = 1,    /**< A white pawn, written `P`. */
    AMZ_WHITE_KNIGHT = 2,  /**< A white knight, written `N`. */
    AMZ_WHITE_BISHOP = 3,  /**< A white bishop, written `B`. */
    AMZ_WHITE_ROOK = 4,    /**< A white rook, written `R`. */
    AMZ_WHITE_QUEEN = 5,   /**< A white queen in chess, written `Q`. */
    AMZ_WHITE_KING = 6,    /**< A white king, written `K`. */
    AMZ_WHITE_AMAZON = 7,  /**< A white amazon, `Q`, or in chess White's Royal Amazon, `A`. */
    AMZ_BLACK_PAWN = 9,    /**< A black pawn, written `p`. */
    AMZ_BLACK_KNIGHT = 10, /**< A black knight, written `n`. */
    AMZ_BLACK_BISHOP = 11, /**< A black bishop, written `b`. */
    AMZ_BLACK_ROOK = 12,   /**< A black rook, written `r`. */
    AMZ_BLACK_QUEEN = 13,  /**< A black queen in chess, written `q`. */
    AMZ_BLACK_KING = 14,   /**< A black king, written `k`. */
    AMZ_BLACK_AMAZON = 15, /**< A black amazon, `q`, or in chess Black's Royal Amazon, `a`. */
    AMZ_ARROW = 16         /**< An arrow, written `*`. */
} amz_piece;

/** The rights to castle, as bit flags. @since 1.1 */
typedef enum amz_castling {
    AMZ_CASTLING_WHITE_KINGSIDE = 1,  /**< `K` in a FEN. */
    AMZ_CASTLING_WHITE_QUEENSIDE = 2, /**< `Q` in a FEN. */
    AMZ_CASTLING_BLACK_KINGSIDE = 4,  /**< `k` in a FEN. */
    AMZ_CASTLING_BLACK_QUEENSIDE = 8  /**< `q` in a FEN. */
} amz_castling;

/**
 * Gets the side to move.
 *
 * @param game The game.
 * @return The side, or ::AMZ_WHITE if `game` is NULL.
 * @since 1.0
 */
AMZ_API amz_side amz_game_side_to_move(const amz_game *game);

/**
 * Gets the piece or arrow on a square.
 *
 * @param game The game.
 * @param square The square.
 * @return What stands there, or ::AMZ_EMPTY if the square is empty or off the board, or `game` is
 *     NULL.
 * @since 1.0
 */
AMZ_API amz_piece amz_game_piece_at(const amz_game *game, amz_square square);

/**
 * Gets the contents of the whole board.
 *
 * @param game The game.
 * @param[out] pieces One ::amz_piece for each square, at the index `width * rank + file`.
 * @param capacity The size of `pieces`. ::AMZ_MAX_SQUARES is always enough.
 * @return The number of squares on the board, or 0 if `game` is NULL.
 * @since 1.0
 */
AMZ_API size_t amz_game_board(const amz_game *game, uint8_t *pieces, size_t capacity);

/**
 * Gets the width of the board.
 *
 * @param game The game.
 * @return The number of files, or 0 if `game` is NULL.
 * @since 1.0
 */
AMZ_API int amz_game_width(const amz_game *game);

/**
 * Gets the height of the board.
 *
 * @param game The game.
 * @return The number of ranks, or 0 if `game` is NULL.
 * @since 1.0
 */
AMZ_API int amz_game_height(const amz_game *game);

/**
 * Lists the squares that a piece can legally move to.
 *
 * @param game The game.
 * @param from The piece's square.
 * @param[out] squares The destinations, in ascending order.
 * @param capacity The number of squares that `squares` can hold.
 * @return The full number of destinations, at most 35. It is 0 if the side to move has no piece on
 *     `from`, or `game` is NULL.
 * @since 1.0
 */
AMZ_API size_t amz_game_destinations(const amz_game *game, amz_square from, amz_square *squares,
                                     size_t capacity);

/**
 * Lists the squares that an amazon can shoot at after she has moved.
 *
 * @param game The game, in the position before the move.
 * @param from The amazon's square.
 * @param to Her destination.
 * @param[out] squares The targets, in ascending order.
 * @param capacity The number of squares that `squares` can hold.
 * @return The full number of targets, at most 35. It is 0 if the side to move cannot move an amazon
 *     from `from` to `to`, in chess, and if `game` is NULL.
 * @since 1.0
 */
AMZ_API size_t amz_game_arrows(const amz_game *game, amz_square from, amz_square to,
                               amz_square *squares, size_t capacity);

/**
 * Lists the checks on the side to move.
 *
 * To test for check, use `amz_game_checks(game, NULL, 0) > 0`.
 *
 * @param game The game.
 * @param[out] checks The checks, each packed as a move from the attacker to the royal piece. Checks
 *     on the King come first.
 * @param capacity The number of checks that `checks` can hold.
 * @return The full number of checks, at most 32. It is 0 in Amazons, and if `game` is NULL.
 * @since 1.0
 */
AMZ_API size_t amz_game_checks(const amz_game *game, amz_move *checks, size_t capacity);

/**
 * Gets the number of the next move, which rises by one after each of Black's moves.
 *
 * @param game The game.
 * @return The number, from 1, or 0 if `game` is NULL.
 * @since 1.0
 */
AMZ_API uint32_t amz_game_move_number(const amz_game *game);

/**
 * Lists the squares that a piece of either side attacks.
 *
 * In chess these are the squares on which it would check an enemy royal, whatever stands there. A
 * pinned piece still attacks, and a pawn attacks only its two diagonals. In Amazons, where nothing
 * is captured, they are the empty squares that the amazon could move to on her turn.
 *
 * @param game The game.
 * @param from The piece's square. An empty square or an arrow attacks nothing.
 * @param[out] squares The squares, in ascending order.
 * @param capacity The number of squares that `squares` can hold.
 * @param[out] error ::AMZ_ERROR_ARGUMENT, with ::AMZ_REASON_OFF_BOARD, if `from` is off the board.
 * @return The full number of squares, at most 35, or 0 on failure.
 * @since 1.1
 */
AMZ_API size_t amz_game_attacks(const amz_game *game, amz_square from, amz_square *squares,
                                size_t capacity, amz_error *error);

/**
 * Lists the pieces of one side that attack a square, in the sense of amz_game_attacks().
 *
 * @param game The game.
 * @param side The attacking side, which need not be the side to move.
 * @param square The square. If a chess piece of `side` stands there, its defenders are listed.
 * @param[out] squares The attackers' squares, in ascending order.
 * @param capacity The number of squares that `squares` can hold.
 * @param[out] error ::AMZ_ERROR_ARGUMENT for an unknown side, or with ::AMZ_REASON_OFF_BOARD if
 *     `square` is off the board.
 * @return The full number of attackers, at most 16, or 0 on failure.
 * @since 1.1
 */
AMZ_API size_t amz_game_attackers(const amz_game *game, amz_side side, amz_square square,
                                  amz_square *squares, size_t capacity, amz_error *error);

/**
 * Lists the pins on one side's pieces.
 *
 * A piece is pinned if it alone stands between one of its royals and an enemy piece that slides
 * along that line. It may be the other royal, and it is listed twice if it shields both.
 *
 * @param game The game.
 * @param side The pinned side, which need not be the side to move.
 * @param[out] pins The pins, each packed as a move of three squares: amz_move_from() gives the
 *     pinner, amz_move_to() the pinned piece and amz_move_arrow() the royal. Pins to the King come
 *     first, and then they go by the pinner's square.
 * @param capacity The number of pins that `pins` can hold.
 * @param[out] error ::AMZ_ERROR_ARGUMENT for an unknown side.
 * @return The full number of pins, at most 16. It is 0 in Amazons, and on failure.
 * @since 1.1
 */
AMZ_API size_t amz_game_pins(const amz_game *game, amz_side side, amz_move *pins, size_t capacity,
                             amz_error *error);

/**
 * Gets the rights to castle that have not been lost, whether or not they can be used at once.
 *
 * @param game The game.
 * @return The ::amz_castling flags. It is 0 in Amazons, and if `game` is NULL.
 * @since 1.1
 */
AMZ_API uint32_t amz_game_castling_rights(const amz_game *game);

/**
 * Gets the square to which a pawn can capture en passant.
 *
 * @param game The game.
 * @return The square, or ::AMZ_SQUARE_NONE if no such capture is legal or `game` is NULL.
 * @since 1.1
 */
AMZ_API amz_square amz_game_en_passant_square(const amz_game *game);

/**
 * Gets the number of plies since the last capture or pawn move: the fifth field of the FEN.
 *
 * @param game The game. In Amazons every ply counts.
 * @return The number, or 0 if `game` is NULL.
 * @since 1.1
 */
AMZ_API uint32_t amz_game_halfmove_clock(const amz_game *game);

/**
 * Restarts a game from an array of pieces, in the same variant, at move 1 and with no history.
 *
 * The position has no castling or en passant rights. To set those, use amz_game_set_fen().
 *
 * @param game The game.
 * @param pieces One ::amz_piece for each square, at the index `width * rank + file`.
 * @param width The number of files.
 * @param height The number of ranks.
 * @param to_move The side to move.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; ::AMZ_ERROR_POSITION if the rules do not allow the size or the pieces;
 *     ::AMZ_ERROR_ARGUMENT for an unknown side.
 * @since 1.0
 */
AMZ_API amz_status amz_game_set_board(amz_game *game, const uint8_t *pieces, int width, int height,
                                      amz_side to_move, amz_error *error);

/** @} */

#endif
