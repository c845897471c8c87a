/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Positions as SVG.
 */
#ifndef AMAZONS_PICTURE_H
#define AMAZONS_PICTURE_H

#include <amazons/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup picture Pictures
 * A picture is made of paths alone, so it needs no font and looks the same everywhere. Each setter
 * returns ::AMZ_ERROR_ARGUMENT for NULL or a value out of range.
 * @{
 */

/** The options for drawing a position. One handle serves any number of games. */
typedef struct amz_picture amz_picture;

/** What a picture shows besides the pieces. These are bits, and at first all are set. */
typedef enum amz_layer {
    AMZ_LAYER_COORDINATES = 1, /**< Files and ranks, in a margin. */
    AMZ_LAYER_LAST_MOVE = 2,   /**< The last move of the history, with its arrow. */
    AMZ_LAYER_CHECK = 4        /**< A glow under each royal in check. */
} amz_layer;

/** Returns the usual options, to be freed with amz_picture_free(), or NULL without memory. */
AMZ_API amz_picture *amz_picture_new(void);

/** Frees the options. NULL is allowed. */
AMZ_API void amz_picture_free(amz_picture *picture);

/** Chooses the side at the bottom, which is White at first. */
AMZ_API amz_status amz_picture_set_bottom(amz_picture *picture, amz_side side);

/** Chooses the ::amz_layer bits to show. */
AMZ_API amz_status amz_picture_set_layers(amz_picture *picture, uint32_t layers);

/** Tints a square with a colour given as 0xRRGGBBAA, where AA is its opacity; 0 clears it. */
AMZ_API amz_status amz_picture_set_mark(amz_picture *picture, amz_square square, uint32_t color);

/**
 * Draws the position as an SVG document of 45 pixels a square; "" for a NULL game.
 * @param game The game.
 * @param picture The options, or NULL for the usual ones.
 * @param text Gets the document.
 * @param size The room in `text`.
 * @return The length of the full text.
 */
AMZ_API size_t amz_game_svg(const amz_game *game, const amz_picture *picture, char *text,
                            size_t size);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
