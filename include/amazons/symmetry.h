/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Rotations and mirror images in the Game of the Amazons.
 */
#ifndef AMAZONS_SYMMETRY_H
#define AMAZONS_SYMMETRY_H

#include <amazons/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup symmetry Symmetries
 * A symmetry is a number from 0 to 15, made of ::amz_symmetry bits. Each call fails with
 * ::AMZ_ERROR_VARIANT for chess, and ::AMZ_ERROR_ARGUMENT for NULL or a value out of range.
 * @{
 */

/** The steps of a symmetry, which are taken in this order. */
typedef enum amz_symmetry {
    AMZ_SYMMETRY_MIRROR_FILES = 1, /**< Left and right change places. */
    AMZ_SYMMETRY_MIRROR_RANKS = 2, /**< Top and bottom change places. */
    AMZ_SYMMETRY_TRANSPOSE = 4,    /**< Files become ranks, so the width becomes the height. */
    AMZ_SYMMETRY_SWAP_COLORS = 8   /**< The sides exchange their amazons and the turn. */
} amz_symmetry;

/** Returns the symmetry that undoes another. */
AMZ_API uint32_t amz_symmetry_inverse(uint32_t symmetry);

/** Returns the image of a game, with that of its history, to be freed; or NULL. */
AMZ_API amz_game *amz_game_transform(const amz_game *game, uint32_t symmetry, amz_error *error);

/** Returns the image of a pass, or of any move on the game's board; or else ::AMZ_MOVE_NONE. */
AMZ_API amz_move amz_move_transform(const amz_game *game, amz_move move, uint32_t symmetry,
                                    amz_error *error);

/**
 * Finds the least amz_game_hash() among a position's eight rotations and mirror images. It is the
 * same for all eight, on every platform and in every release.
 * @param game The game.
 * @param hash Gets the hash.
 * @param symmetry Gets the least symmetry whose image has that hash. May be NULL.
 * @param error Gets the details of a failure.
 */
AMZ_API amz_status amz_game_canonical_hash(const amz_game *game, uint64_t *hash, uint32_t *symmetry,
                                           amz_error *error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
