/* SPDX-License-Identifier: MIT */
/**
 * @file
 * The game handle: variants, set-up, history and results.
 */
#ifndef AMZ_GAME_H
#define AMZ_GAME_H

#include <amazons/error.h>
#include <amazons/move.h>

/**
 * @defgroup game Games
 * A game is a variant, a start position and the moves played since.
 *
 * @snippet amazons_moves.c game
 * @{
 */

/** A game of either kind. @since 1.0 */
typedef struct amz_game amz_game;

/** The rule set of a variant. @since 1.0 */
typedef enum amz_rules {
    AMZ_RULES_AMAZONS = 0, /**< The Game of the Amazons. */
    AMZ_RULES_CHESS = 1    /**< Royal Amazon Chess, which without an Amazon is orthodox chess. */
} amz_rules;

/** A player. In Amazons, White has the pieces written `Q`. @since 1.0 */
typedef enum amz_side {
    AMZ_WHITE = 0, /**< Moves first from a variant's start. */
    AMZ_BLACK = 1  /**< Moves second. */
} amz_side;

/** The result of a game. @since 1.0 */
typedef enum amz_result {
    AMZ_ONGOING = 0,    /**< The game is not over. */
    AMZ_WHITE_WINS = 1, /**< 1-0. */
    AMZ_BLACK_WINS = 2, /**< 0-1. */
    AMZ_DRAW = 3        /**< 1/2-1/2; chess only. */
} amz_result;

/** The way that a game ended. Where several apply, the first in this list counts. @since 1.0 */
typedef enum amz_ending {
    AMZ_ENDING_NONE = 0,                  /**< The game has not ended. */
    AMZ_ENDING_NO_MOVES = 1,              /**< Amazons: the side to move is shut in, and loses. */
    AMZ_ENDING_CHECKMATE = 2,             /**< A King or a Royal Amazon is mated. */
    AMZ_ENDING_STALEMATE = 3,             /**< There is no move and no check. */
    AMZ_ENDING_INSUFFICIENT_MATERIAL = 4, /**< No mate is possible; never with an Amazon. */
    AMZ_ENDING_SEVENTY_FIVE_MOVES = 5,    /**< 75 moves each with no capture or pawn move. */
    AMZ_ENDING_FIVEFOLD_REPETITION = 6    /**< The same position stands for the fifth time. */
} amz_ending;

/** The draws that a chess player may claim, as bit flags. @since 1.0 */
typedef enum amz_claim {
    AMZ_CLAIM_THREEFOLD_REPETITION = 1, /**< The position has stood at least three times. */
    AMZ_CLAIM_FIFTY_MOVES = 2           /**< 50 moves each with no capture or pawn move. */
} amz_claim;

/**
 * Creates a game.
 *
 * @param variant A name from amz_variant_name(), in upper or lower case, with spaces or hyphens.
 *     With NULL the variant is detected from the FEN, or is "amazons" if `fen` is NULL too.
 * @param fen The start position, or NULL for the variant's own. The fields after the board are
 *     optional. An Amazons board is any rectangle up to 10x10, with any number of amazons, and may
 *     also be a CGSuite grid or an OpenSpiel board.
 * @param[out] error ::AMZ_ERROR_VARIANT for an unknown variant; ::AMZ_ERROR_POSITION for a bad FEN;
 *     ::AMZ_ERROR_MEMORY.
 * @return The game, to be freed with amz_game_free(), or NULL on failure.
 * @since 1.0
 */
AMZ_API amz_game *amz_game_new(const char *variant, const char *fen, amz_error *error);

/**
 * Frees a game.
 *
 * @param game The game. May be NULL.
 * @since 1.0
 */
AMZ_API void amz_game_free(amz_game *game);

/**
 * Gets the result of a game by the rules.
 *
 * A draw does not stop play: moves are still listed and applied, because real records run on past
 * one.
 *
 * @param game The game.
 * @param[out] why The way that the game ended, or ::AMZ_ENDING_NONE. May be NULL.
 * @return The result, or ::AMZ_ONGOING if the game is not over or `game` is NULL.
 * @since 1.0
 */
AMZ_API amz_result amz_game_result(const amz_game *game, amz_ending *why);

/**
 * Gets the text that stands for a result in a record.
 *
 * @param result The result.
 * @return "1-0", "0-1" or "1/2-1/2", or "*" for any other value.
 * @since 1.0
 */
AMZ_API const char *amz_result_text(amz_result result);

/**
 * Gets a phrase that describes an ending and can follow the word "by".
 *
 * @param ending The ending.
 * @return The phrase, such as "checkmate" or, in Amazons, "moving last"; or "" for
 *     ::AMZ_ENDING_NONE or an unknown value.
 * @since 1.0
 */
AMZ_API const char *amz_ending_text(amz_ending ending);

/**
 * Copies a game, with its history.
 *
 * @param game The game.
 * @return The copy, to be freed with amz_game_free(), or NULL if `game` is NULL or memory runs out.
 * @since 1.0
 */
AMZ_API amz_game *amz_game_clone(const amz_game *game);

/**
 * Lists the moves and passes played so far.
 *
 * @param game The game.
 * @param[out] moves The moves, oldest first.
 * @param capacity The number of moves that `moves` can hold.
 * @return The full number of moves, or 0 if `game` is NULL.
 * @since 1.0
 */
AMZ_API size_t amz_game_history(const amz_game *game, amz_move *moves, size_t capacity);

/**
 * Gets a hash of the current position.
 *
 * The hash covers the board's size, the pieces, the side to move, the castling rights and a legal
 * en passant capture. It is the same on every platform and in every release.
 *
 * @param game The game.
 * @return The hash, or 0 if `game` is NULL.
 * @since 1.0
 */
AMZ_API uint64_t amz_game_hash(const amz_game *game);

/**
 * Takes back every move, which returns a game to its start position.
 *
 * @param game The game.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT if `game` is NULL.
 * @since 1.0
 */
AMZ_API amz_status amz_game_reset(amz_game *game);

/**
 * Restarts a game from a FEN, in the same variant and with no history.
 *
 * @param game The game.
 * @param fen The new start position, in any form that amz_game_new() takes.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK, or ::AMZ_ERROR_POSITION for a bad FEN.
 * @since 1.0
 */
AMZ_API amz_status amz_game_set_fen(amz_game *game, const char *fen, amz_error *error);

/**
 * Gets the name of a game's variant.
 *
 * @param game The game.
 * @return The name, or "" if `game` is NULL.
 * @since 1.0
 */
AMZ_API const char *amz_game_variant(const amz_game *game);

/**
 * Gets the rule set of a game.
 *
 * @param game The game.
 * @return The rule set, or ::AMZ_RULES_AMAZONS if `game` is NULL.
 * @since 1.0
 */
AMZ_API amz_rules amz_game_rules(const amz_game *game);

/**
 * Gets the name of a variant by its index.
 *
 * @param index The variant's index, from 0.
 * @return The name, or NULL if `index` is past the last variant.
 * @since 1.0
 */
AMZ_API const char *amz_variant_name(size_t index);

/**
 * Gets the draws that can be claimed in the current position.
 *
 * @param game The game.
 * @return The ::amz_claim flags that hold. It is 0 in Amazons, if the side to move has no legal
 *     move, and if `game` is NULL.
 * @since 1.0
 */
AMZ_API uint32_t amz_game_claimable_draws(const amz_game *game);

/**
 * Tests whether a side has the material to mate, if its opponent helps.
 *
 * A chess player who runs out of time loses only if the other side could still mate (FIDE 6.9).
 * Only the pieces and the colours of the bishops' squares count, so 0 is certain, but a blocked
 * position gives 1. A lone King never mates, and with any other piece it can mate an Amazon. In
 * Amazons, which has no draws, the answer is 1.
 *
 * @param game The game.
 * @param side The side that would give the mate.
 * @param[out] error ::AMZ_ERROR_ARGUMENT for an unknown side.
 * @return 1 if the side has the material; 0 if not, or on failure.
 * @since 1.1
 */
AMZ_API int amz_game_has_mating_material(const amz_game *game, amz_side side, amz_error *error);

/**
 * Restarts a game from the variant and current position of another, with no history.
 *
 * It allocates nothing, so it suits a search that needs many scratch copies.
 *
 * @param game The game to overwrite.
 * @param source The game to copy from.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT if either game is NULL.
 * @since 1.0
 */
AMZ_API amz_status amz_game_copy_position(amz_game *game, const amz_game *source);

/** @} */

#endif
