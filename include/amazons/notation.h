/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Moves and positions as text.
 */
#ifndef AMAZONS_NOTATION_H
#define AMAZONS_NOTATION_H

#include <amazons/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup notation Notation
 * Moves and positions as text.
 * @{
 */

/** Room for any move in any notation, with its NUL. */
#define AMZ_MOVE_TEXT_SIZE 40

/** Room for any FEN, with its NUL. */
#define AMZ_FEN_SIZE 160

/** A way to write moves. A game that lacks the one asked for writes its standard one. */
typedef enum amz_notation {
    AMZ_NOTATION_STANDARD = 0, /**< `d1-d7/g7` in Amazons; SAN, `Axh8`, in chess. */
    AMZ_NOTATION_UCI = 1,      /**< `d1d7,d7g7`; `c3h8`, `e7e8q`. */
    AMZ_NOTATION_SAN = 2,      /**< `Qdd7,g7`, as Fairy-Stockfish has it; `Axh8`, `Bh6#`. */
    AMZ_NOTATION_LONG = 3,     /**< Chess: long algebraic, `Ac3xh8`, `e2-e4`, `O-O`, `Bf8-h6#`. */
    AMZ_NOTATION_WORDS = 4,    /**< Chess: the inventor's long form, `Amazon c3 x h8`. */
    AMZ_NOTATION_BOTZONE = 5   /**< Amazons: file and rank from 0, three times: `3 0 3 6 6 6`. */
} amz_notation;

/** A way to draw a board as text. */
typedef enum amz_diagram {
    AMZ_DIAGRAM_ASCII = 0,    /**< FEN letters and dots, with coordinates. */
    AMZ_DIAGRAM_UNICODE = 1,  /**< Chess figurines, with coordinates. */
    AMZ_DIAGRAM_CGSUITE = 2,  /**< Amazons: CGSuite's grid, which can be read as a FEN. */
    AMZ_DIAGRAM_OPENSPIEL = 3 /**< Amazons: OpenSpiel's lines, which can be read too. */
} amz_diagram;

/**
 * Reads one move in any ::amz_notation or common spelling, and checks it.
 *
 * It forgives case, spaces, figurines, typographic dashes, a missing or extra `x`, `+`, `=` or
 * `!?`, and needless disambiguation. Where a letter could be a file or a piece, its case decides.
 *
 * @param game The game, in the position before the move.
 * @param text The move, and nothing else.
 * @param error Gets ::AMZ_ERROR_MALFORMED_MOVE, ::AMZ_ERROR_ILLEGAL_MOVE (for a pass too) or
 *     ::AMZ_ERROR_AMBIGUOUS_MOVE, with the column; ::AMZ_ERROR_ARGUMENT for NULL.
 * @return A legal move, or ::AMZ_MOVE_NONE.
 */
AMZ_API amz_move amz_move_parse(const amz_game *game, const char *text, amz_error *error);

/**
 * Reads the first move of a longer text, as amz_move_parse() does. Here a space alone does not join
 * the parts of a chess move, so that `e4 e5` is two moves.
 * @param game The game, in the position before the move.
 * @param text White space, a move, and then anything.
 * @param used Gets the bytes read, up to the end of the move and its marks, on success only. May be
 *     NULL.
 * @param error As for amz_move_parse().
 * @return A legal move, or ::AMZ_MOVE_NONE.
 */
AMZ_API amz_move amz_move_parse_prefix(const amz_game *game, const char *text, size_t *used,
                                       amz_error *error);

/**
 * Writes a legal move, before it is played. A pass that amz_game_pass() would allow is `--`, or
 * `0000` in UCI. Any other value, an unknown notation and a NULL game give "".
 * @return The length of the full text.
 */
AMZ_API size_t amz_move_format(const amz_game *game, amz_move move, amz_notation notation,
                               char *text, size_t size);

/**
 * Writes the position as a FEN of six fields; "" for NULL. It names an en passant square only where
 * the capture is legal.
 * @return The length of the full text.
 */
AMZ_API size_t amz_game_fen(const amz_game *game, char *text, size_t size);

/**
 * Draws the board as text, White at the bottom; "" for NULL, or a style that the game lacks.
 * @return The length of the full text.
 */
AMZ_API size_t amz_game_diagram(const amz_game *game, amz_diagram style, char *text, size_t size);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
