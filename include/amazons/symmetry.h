/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Rotations and mirror images in the Game of the Amazons.
 */
#ifndef AMZ_SYMMETRY_H
#define AMZ_SYMMETRY_H

#include <amazons/game.h>

/**
 * @defgroup symmetry Symmetries
 * Rotations, mirror images and the exchange of colours in Amazons.
 *
 * A symmetry is a number from 0 to 15, made of ::amz_symmetry flags.
 *
 * The *common failures* are ::AMZ_ERROR_VARIANT for chess, and ::AMZ_ERROR_ARGUMENT for an unknown
 * flag.
 *
 * @snippet symmetry.c symmetry
 * @{
 */

/** The steps of a symmetry, as bit flags. They are applied in this order. @since 1.0 */
typedef enum amz_symmetry {
    AMZ_SYMMETRY_MIRROR_FILES = 1, /**< Left and right change places. */
    AMZ_SYMMETRY_MIRROR_RANKS = 2, /**< Top and bottom change places. */
    AMZ_SYMMETRY_TRANSPOSE = 4,    /**< Files become ranks, so the width becomes the height. */
    AMZ_SYMMETRY_SWAP_COLORS = 8   /**< The sides exchange their amazons and the turn. */
} amz_symmetry;

/**
 * Computes a hash that a position shares with its rotations and mirror images.
 *
 * It is the least amz_game_hash() of those eight positions, and is the same on every platform and
 * in every release.
 *
 * @param game A game of Amazons.
 * @param[out] hash The hash.
 * @param[out] symmetry The least symmetry that turns the position into the one with that hash. May
 *     be NULL.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK, or a common failure.
 * @since 1.0
 */
AMZ_API amz_status amz_game_canonical_hash(const amz_game *game, uint64_t *hash, uint32_t *symmetry,
                                           amz_error *error);

/**
 * Gets the move that stands for a move and its mirror images in an opening book.
 *
 * If a rotation or mirror image turns one position and move into another, or into another move of
 * the same position, both have the same canonical move. It is the least packed move among the
 * move's images in the position that has the amz_game_canonical_hash(), so it need not be legal in
 * `game`. It is the same on every platform and in every release.
 *
 * @param game A game of Amazons.
 * @param move A legal move, or ::AMZ_MOVE_PASS, which stands for itself.
 * @param[out] error For a move that is not legal, what amz_game_apply() reports; or a common
 *     failure.
 * @return The canonical move, or ::AMZ_MOVE_NONE on failure.
 * @since 1.1
 */
AMZ_API amz_move amz_move_canonical(const amz_game *game, amz_move move, amz_error *error);

/**
 * Turns a canonical move back into a move of the current position.
 *
 * In a symmetric position several moves share a canonical move, and this gives one of them.
 *
 * @param game A game of Amazons.
 * @param canonical What amz_move_canonical() gave in any position with the same canonical hash.
 * @param[out] error ::AMZ_ERROR_ARGUMENT for a value that is not a move on the canonical position's
 *     board; if the move that it stands for is not legal, what amz_game_apply() reports; or a
 *     common failure.
 * @return A legal move, ::AMZ_MOVE_PASS for a pass, or ::AMZ_MOVE_NONE on failure.
 * @since 1.1
 */
AMZ_API amz_move amz_move_from_canonical(const amz_game *game, amz_move canonical,
                                         amz_error *error);

/**
 * Creates a copy of a game with a symmetry applied to its position and its history.
 *
 * @param game A game of Amazons.
 * @param symmetry The ::amz_symmetry flags.
 * @param[out] error ::AMZ_ERROR_MEMORY, or a common failure.
 * @return The new game, to be freed with amz_game_free(), or NULL on failure.
 * @since 1.0
 */
AMZ_API amz_game *amz_game_transform(const amz_game *game, uint32_t symmetry, amz_error *error);

/**
 * Applies a symmetry to a move.
 *
 * @param game A game of Amazons, which gives the size of the board before the symmetry.
 * @param move Any move on that board, legal or not, or ::AMZ_MOVE_PASS.
 * @param symmetry The ::amz_symmetry flags.
 * @param[out] error ::AMZ_ERROR_ARGUMENT for a value that is not a move on this board, or a common
 *     failure.
 * @return The transformed move, or ::AMZ_MOVE_NONE on failure.
 * @since 1.0
 */
AMZ_API amz_move amz_move_transform(const amz_game *game, amz_move move, uint32_t symmetry,
                                    amz_error *error);

/**
 * Gets the symmetry that undoes another.
 *
 * @param symmetry The ::amz_symmetry flags. They are not checked.
 * @return The flags of the inverse.
 * @since 1.0
 */
AMZ_API uint32_t amz_symmetry_inverse(uint32_t symmetry);

/** @} */

#endif
