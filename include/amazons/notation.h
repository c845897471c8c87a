/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Moves and positions as text.
 */
#ifndef AMZ_NOTATION_H
#define AMZ_NOTATION_H

#include <amazons/game.h>

/**
 * @defgroup notation Notation
 * Moves and positions as text.
 *
 * @snippet chess_moves.c notation
 * @{
 */

/** A buffer size that holds any move in any notation, with its NUL. @since 1.0 */
#define AMZ_MOVE_TEXT_SIZE 40

/** A buffer size that holds any FEN, with its NUL. @since 1.0 */
#define AMZ_FEN_SIZE 160

/**
 * A notation for moves. If a game does not have the one asked for, its standard notation is used.
 * @since 1.0
 */
typedef enum amz_notation {
    AMZ_NOTATION_STANDARD = 0, /**< `d1-d7/g7` in Amazons; SAN, `Axh8`, in chess. */
    AMZ_NOTATION_UCI = 1,      /**< `d1d7,d7g7`; `c3h8`, `e7e8q`. */
    AMZ_NOTATION_SAN = 2,      /**< `Qdd7,g7`, as Fairy-Stockfish has it; `Axh8`, `Bh6#`. */
    AMZ_NOTATION_LONG = 3,     /**< Chess: long algebraic, `Ac3xh8`, `e2-e4`, `O-O`, `Bf8-h6#`. */
    AMZ_NOTATION_WORDS = 4,    /**< Chess: the inventor's long form, `Amazon c3 x h8`. */
    AMZ_NOTATION_BOTZONE = 5   /**< Amazons: file and rank from 0, three times: `3 0 3 6 6 6`. */
} amz_notation;

/** A style for drawing a board as text. @since 1.0 */
typedef enum amz_diagram {
    AMZ_DIAGRAM_ASCII = 0,    /**< FEN letters and dots, with coordinates. */
    AMZ_DIAGRAM_UNICODE = 1,  /**< Chess figurines, with coordinates. */
    AMZ_DIAGRAM_CGSUITE = 2,  /**< Amazons: CGSuite's grid, which can be read as a FEN. */
    AMZ_DIAGRAM_OPENSPIEL = 3 /**< Amazons: OpenSpiel's lines, which can be read too. */
} amz_diagram;

/**
 * Parses one move, in any ::amz_notation or common spelling, and checks that it is legal.
 *
 * It accepts upper or lower case, spaces, figurines, typographic dashes, a missing or extra `x`,
 * `+`, `=` or `!?`, and needless disambiguation. Where a letter could be a file or a piece, its
 * case decides.
 *
 * @param game The game, in the position before the move.
 * @param text The move, and nothing else.
 * @param[out] error ::AMZ_ERROR_MALFORMED_MOVE, ::AMZ_ERROR_ILLEGAL_MOVE (also for a pass) or
 *     ::AMZ_ERROR_AMBIGUOUS_MOVE, each with the column.
 * @return A legal move, or ::AMZ_MOVE_NONE on failure.
 * @since 1.0
 */
AMZ_API amz_move amz_move_parse(const amz_game *game, const char *text, amz_error *error);

/**
 * Writes a legal move as text.
 *
 * A pass that amz_game_pass() would allow is written `--`, or `0000` in UCI.
 *
 * @param game The game, in the position before the move.
 * @param move A legal move, or ::AMZ_MOVE_PASS.
 * @param notation The notation.
 * @param[out] text The text, or "" on failure.
 * @param size The size of `text` in bytes. ::AMZ_MOVE_TEXT_SIZE is always enough.
 * @return The length of the full text, or 0 for an illegal move, an unknown notation or a NULL
 *     game.
 * @since 1.0
 */
AMZ_API size_t amz_move_format(const amz_game *game, amz_move move, amz_notation notation,
                               char *text, size_t size);

/**
 * Writes the current position as a FEN of six fields.
 *
 * The FEN names an en passant square only if the capture is legal.
 *
 * @param game The game.
 * @param[out] text The FEN, or "" on failure.
 * @param size The size of `text` in bytes. ::AMZ_FEN_SIZE is always enough.
 * @return The length of the full text, or 0 if `game` is NULL.
 * @since 1.0
 */
AMZ_API size_t amz_game_fen(const amz_game *game, char *text, size_t size);

/**
 * Draws the board as text, with White at the bottom.
 *
 * @param game The game.
 * @param style The style.
 * @param[out] text The diagram, or "" on failure.
 * @param size The size of `text` in bytes.
 * @return The length of the full text, or 0 if the game does not have this style or `game` is NULL.
 * @since 1.0
 */
AMZ_API size_t amz_game_diagram(const amz_game *game, amz_diagram style, char *text, size_t size);

/**
 * Writes a line of moves as numbered text.
 *
 * Examples are `1. e4 e5 2. Nf3` and `7... Nf6 8. Ac3`.
 *
 * @param game The game, in the position before the first move.
 * @param moves The moves, each legal in its turn, or a pass that amz_game_pass() would allow. May
 *     be NULL if `count` is 0.
 * @param count The number of moves.
 * @param notation The notation.
 * @param[out] text The text, or "" on failure.
 * @param size The size of `text` in bytes.
 * @param[out] error ::AMZ_ERROR_ILLEGAL_MOVE or ::AMZ_ERROR_MALFORMED_MOVE, whose message says
 *     which move it is; ::AMZ_ERROR_ARGUMENT for an unknown notation.
 * @return The length of the full text, which is 0 for no moves and on failure.
 * @since 1.1
 */
AMZ_API size_t amz_move_format_line(const amz_game *game, const amz_move *moves, size_t count,
                                    amz_notation notation, char *text, size_t size,
                                    amz_error *error);

/**
 * Parses the first move of a longer text, and checks that it is legal.
 *
 * It accepts the same spellings as amz_move_parse(), except that a space alone does not join the
 * parts of a chess move: `e4 e5` is two moves.
 *
 * @param game The game, in the position before the move.
 * @param text Optional white space, a move, and then anything.
 * @param[out] used The number of bytes read, up to the end of the move and its annotation marks. It
 *     is set only on success. May be NULL.
 * @param[out] error As for amz_move_parse().
 * @return A legal move, or ::AMZ_MOVE_NONE on failure.
 * @since 1.0
 */
AMZ_API amz_move amz_move_parse_prefix(const amz_game *game, const char *text, size_t *used,
                                       amz_error *error);

/**
 * Writes some legal moves of one position as text, each followed by a line feed.
 *
 * It is amz_move_format() for a whole list, which saves a binding a call for each move.
 *
 * @param game The game.
 * @param moves The moves, each legal now, or a pass that amz_game_pass() would allow. May be NULL
 *     if `count` is 0.
 * @param count The number of moves.
 * @param notation The notation.
 * @param[out] text The text, or "" on failure.
 * @param size The size of `text` in bytes. `count * AMZ_MOVE_TEXT_SIZE + 1` is always enough.
 * @param[out] error As for amz_move_format_line().
 * @return The length of the full text, which is 0 for no moves and on failure.
 * @since 1.2
 */
AMZ_API size_t amz_move_format_list(const amz_game *game, const amz_move *moves, size_t count,
                                    amz_notation notation, char *text, size_t size,
                                    amz_error *error);

/**
 * Writes the FEN of every position of a game, each followed by a line feed.
 *
 * The first is the start and the last is the current position, so there is one more than there are
 * moves in amz_game_history().
 *
 * @param game The game.
 * @param[out] text The text, or "" on failure.
 * @param size The size of `text` in bytes. ::AMZ_FEN_SIZE for each position, and 1 more, is always
 *     enough.
 * @return The length of the full text, or 0 if `game` is NULL.
 * @since 1.2
 */
AMZ_API size_t amz_game_history_fens(const amz_game *game, char *text, size_t size);

/** @} */

#endif
