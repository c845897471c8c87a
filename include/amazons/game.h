/* SPDX-License-Identifier: MIT */
/**
 * @file
 * The game handle: variants, set-up, history and results.
 */
#ifndef AMAZONS_GAME_H
#define AMAZONS_GAME_H

#include <amazons/error.h>
#include <amazons/move.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup game Games
 * A game is a variant, a start position and the moves played since.
 * @{
 */

/** A game of either kind. */
typedef struct amz_game amz_game;

/** The rule set of a variant. */
typedef enum amz_rules {
    AMZ_RULES_AMAZONS = 0, /**< The Game of the Amazons. */
    AMZ_RULES_CHESS = 1    /**< Royal Amazon Chess, which without an Amazon is orthodox chess. */
} amz_rules;

/** A player. In Amazons, White has the pieces written `Q`. */
typedef enum amz_side {
    AMZ_WHITE = 0, /**< Moves first from a variant's start. */
    AMZ_BLACK = 1  /**< Moves second. */
} amz_side;

/** Who has won. */
typedef enum amz_result {
    AMZ_ONGOING = 0,    /**< The game is not over. */
    AMZ_WHITE_WINS = 1, /**< 1-0. */
    AMZ_BLACK_WINS = 2, /**< 0-1. */
    AMZ_DRAW = 3        /**< 1/2-1/2; chess only. */
} amz_result;

/** How a game ended. Where several apply, the first in this list counts. */
typedef enum amz_ending {
    AMZ_ENDING_NONE = 0,                  /**< It has not. */
    AMZ_ENDING_NO_MOVES = 1,              /**< Amazons: the side to move is shut in, and loses. */
    AMZ_ENDING_CHECKMATE = 2,             /**< A King or a Royal Amazon is mated. */
    AMZ_ENDING_STALEMATE = 3,             /**< There is no move and no check. */
    AMZ_ENDING_INSUFFICIENT_MATERIAL = 4, /**< No mate is possible; never with an Amazon. */
    AMZ_ENDING_SEVENTY_FIVE_MOVES = 5,    /**< 75 moves each with no capture or pawn move. */
    AMZ_ENDING_FIVEFOLD_REPETITION = 6    /**< The same position stands for the fifth time. */
} amz_ending;

/** A draw that a chess player may claim. These are bits. */
typedef enum amz_claim {
    AMZ_CLAIM_THREEFOLD_REPETITION = 1, /**< The position has stood at least three times. */
    AMZ_CLAIM_FIFTY_MOVES = 2           /**< 50 moves each with no capture or pawn move. */
} amz_claim;

/** Returns the name of the variant with this index, from 0, or NULL past the last one. */
AMZ_API const char *amz_variant_name(size_t index);

/**
 * Starts a game.
 * @param variant A name from amz_variant_name(), in any case, with spaces or hyphens. NULL works
 *     it out from the FEN; with both NULL it is "amazons".
 * @param fen The start position, or NULL for the variant's own. The fields after the board are
 *     optional. An Amazons board is any rectangle up to 10x10, with any number of amazons, and
 *     may also be a CGSuite grid or an OpenSpiel board.
 * @param error Gets ::AMZ_ERROR_VARIANT, ::AMZ_ERROR_POSITION or ::AMZ_ERROR_MEMORY.
 * @return The game, to be freed with amz_game_free(), or NULL.
 */
AMZ_API amz_game *amz_game_new(const char *variant, const char *fen, amz_error *error);

/** Returns a copy with its history, to be freed; NULL for NULL or without memory. */
AMZ_API amz_game *amz_game_clone(const amz_game *game);

/** Frees a game. NULL is allowed. */
AMZ_API void amz_game_free(amz_game *game);

/** Returns the name of the game's variant; "" for NULL. */
AMZ_API const char *amz_game_variant(const amz_game *game);

/** Returns the game's rule set; ::AMZ_RULES_AMAZONS for NULL. */
AMZ_API amz_rules amz_game_rules(const amz_game *game);

/**
 * Takes back every move, to where this game began.
 * @return ::AMZ_ERROR_ARGUMENT for NULL.
 */
AMZ_API amz_status amz_game_reset(amz_game *game);

/**
 * Begins the game anew from a FEN, in the same variant and with no history.
 * @return ::AMZ_ERROR_POSITION for a bad FEN, ::AMZ_ERROR_ARGUMENT for NULL.
 */
AMZ_API amz_status amz_game_set_fen(amz_game *game, const char *fen, amz_error *error);

/**
 * Begins `game` anew from the variant and current position of `source`, with no history.
 * It allocates nothing, so it suits a search that needs many scratch copies.
 * @return ::AMZ_ERROR_ARGUMENT for NULL.
 */
AMZ_API amz_status amz_game_copy_position(amz_game *game, const amz_game *source);

/** Lists the moves and passes played so far, oldest first. Returns their number; 0 for NULL. */
AMZ_API size_t amz_game_history(const amz_game *game, amz_move *moves, size_t capacity);

/**
 * Returns the result by the rules; ::AMZ_ONGOING for NULL. A draw does not stop play: moves are
 * still listed and applied, since real records run on.
 * @param game The game.
 * @param why Gets how it ended. May be NULL.
 */
AMZ_API amz_result amz_game_result(const amz_game *game, amz_ending *why);

/** Returns a result as records have it: "1-0", "0-1", "1/2-1/2", or else "*". */
AMZ_API const char *amz_result_text(amz_result result);

/** Returns a phrase that can follow "by", such as "checkmate"; "" if the game has not ended. */
AMZ_API const char *amz_ending_text(amz_ending ending);

/**
 * Returns the ::amz_claim bits that hold in the position on the board. It is 0 for NULL, in
 * Amazons, and where the side to move has no move.
 */
AMZ_API uint32_t amz_game_claimable_draws(const amz_game *game);

/**
 * Returns a hash of the board's size, the pieces, the side to move, the castling rights and a legal
 * en passant; 0 for NULL. It is the same on every platform and in every release.
 */
AMZ_API uint64_t amz_game_hash(const amz_game *game);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
