/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Statuses, reasons and error messages.
 */
#ifndef AMZ_ERROR_H
#define AMZ_ERROR_H

#include <amazons/library.h>

/**
 * @defgroup error Errors
 * The statuses, reasons and messages that describe a failure.
 *
 * Later releases may add statuses and reasons.
 *
 * @snippet chess_moves.c error
 * @{
 */

/** The outcome of a call. @since 1.0 */
typedef enum amz_status {
    AMZ_OK = 0,                   /**< Success. */
    AMZ_ERROR_ARGUMENT = 1,       /**< An argument is NULL or out of range. */
    AMZ_ERROR_MEMORY = 2,         /**< Memory ran out. */
    AMZ_ERROR_VARIANT = 3,        /**< The variant is unknown, or does not have this feature. */
    AMZ_ERROR_POSITION = 4,       /**< A FEN or board is malformed, or breaks the rules. */
    AMZ_ERROR_MALFORMED_MOVE = 5, /**< The text or number is not a move at all. */
    AMZ_ERROR_ILLEGAL_MOVE = 6,   /**< The move cannot be played in this position. */
    AMZ_ERROR_AMBIGUOUS_MOVE = 7, /**< The text fits more than one legal move. */
    AMZ_ERROR_NO_HISTORY = 8,     /**< There is no move to undo. */
    AMZ_ERROR_STOPPED = 9,        /**< The call's ::amz_limits ended it early. */
    AMZ_END = 10,                 /**< A reader has no more games. This is not a failure. */
    AMZ_ERROR_IO = 11,            /**< The bytes could not be read or written. */
    AMZ_ERROR_RECORD = 12,        /**< A game's text breaks the rules of its format. */
    AMZ_ERROR_LIMIT = 13,         /**< A game, a text or a nesting is past a stated limit. */
    AMZ_ERROR_GAME_OVER = 14,     /**< There is no move to choose, as the game has ended. */
    AMZ_ERROR_VALUE = 15 /**< A text is no game value, or a value is past a limit. Since 1.2. */
} amz_status;

/** The finer cause of a failure. @since 1.0 */
typedef enum amz_reason {
    AMZ_REASON_NONE = 0, /**< There is no finer cause. */

    AMZ_REASON_OFF_BOARD = 1,          /**< The move names a square that this board lacks. */
    AMZ_REASON_NO_PIECE = 2,           /**< No such piece stands on the origin. */
    AMZ_REASON_WRONG_SIDE = 3,         /**< The piece belongs to the side that is not to move. */
    AMZ_REASON_UNREACHABLE = 4,        /**< The piece does not move that way. */
    AMZ_REASON_BLOCKED = 5,            /**< Something stands on its path or its destination. */
    AMZ_REASON_ARROW_UNREACHABLE = 6,  /**< The arrow does not fly along a line. */
    AMZ_REASON_ARROW_BLOCKED = 7,      /**< Something stands on the arrow's path or target. */
    AMZ_REASON_KING_ATTACKED = 8,      /**< The mover's King would be attacked. */
    AMZ_REASON_AMAZON_ATTACKED = 9,    /**< The mover's Royal Amazon would be attacked. */
    AMZ_REASON_PROMOTION_MISSING = 10, /**< A pawn reaches the last rank with no piece named. */
    AMZ_REASON_PROMOTION_INVALID = 11, /**< The move is no promotion, or not to that piece. */
    AMZ_REASON_CASTLING_RIGHT = 12,    /**< The right to castle on that side is gone. */
    AMZ_REASON_CASTLING_ATTACKED = 13, /**< Castling is out of check or across an attack. */
    AMZ_REASON_PASS = 14,              /**< A pass was given where a move is needed. */

    AMZ_REASON_FEN_BOARD = 32,      /**< The board has a wrong shape or an unknown piece. */
    AMZ_REASON_FEN_SIDE = 33,       /**< The side to move is neither `w` nor `b`. */
    AMZ_REASON_FEN_CASTLING = 34,   /**< The castling field is malformed. */
    AMZ_REASON_FEN_EN_PASSANT = 35, /**< The en passant field is malformed. */
    AMZ_REASON_FEN_COUNTER = 36,    /**< A move counter is malformed or too large. */
    AMZ_REASON_FEN_EXTRA = 37,      /**< Text follows the last field. */
    AMZ_REASON_PIECES = 38,         /**< The rules do not allow these pieces, or not there. */
    AMZ_REASON_OPPOSITE_CHECK = 39, /**< The side that has just moved is in check. */

    AMZ_REASON_STOP_REQUESTED = 64, /**< amz_limits_stop() was called. */
    AMZ_REASON_TIME_LIMIT = 65,     /**< The time ran out. */
    AMZ_REASON_NODE_LIMIT = 66,     /**< The nodes ran out. */
    AMZ_REASON_MEMORY_LIMIT = 67,   /**< An ::amz_values is full. Since 1.2. */

    AMZ_REASON_REPAIRED = 96, /**< A reader mended a slip in the text. Since 1.1. */
    AMZ_REASON_GUESSED = 97,  /**< A reader chose one way to read a doubtful text. Since 1.1. */
    AMZ_REASON_LEFT_OUT = 98  /**< A reader left part of the text out of the game. Since 1.1. */
} amz_reason;

/**
 * The details of a failure.
 *
 * The caller owns it and need not clear it: a call that fails fills all of it, and one that
 * succeeds leaves it unchanged.
 * @since 1.0
 */
typedef struct amz_error {
    amz_status status; /**< What kind of failure it is. */
    amz_reason reason; /**< The finer cause, such as why a move is illegal. */
    /**
     * What is at fault, counted from 1: the game in a file or, where a call takes an array of moves
     * or games, the item's index plus 1. It is 0 where it does not apply.
     */
    uint64_t record;
    uint64_t line;        /**< The line in a file, from 1; 0 where it does not apply. */
    uint32_t column;      /**< The column in characters, from 1; 0 where it does not apply. */
    uint32_t reserved[5]; /**< Reserved for later releases; always 0. */
    char message[208];    /**< A sentence for a person. Its wording may improve. */
} amz_error;

/**
 * Gets a short phrase that describes a status, for the calls that take no ::amz_error.
 *
 * @param status The status.
 * @return The phrase, such as "illegal move". It is never NULL, even for an unknown status.
 * @since 1.0
 */
AMZ_API const char *amz_status_text(amz_status status);

/** @} */

#endif
