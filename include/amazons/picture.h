/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Positions and whole games as SVG.
 */
#ifndef AMZ_PICTURE_H
#define AMZ_PICTURE_H

#include <amazons/board.h>

/**
 * @defgroup picture Pictures
 * Positions and whole games as SVG.
 *
 * Apart from its labels a picture is made only of paths, so it needs no font and looks the same
 * everywhere. Whatever is put on a square that a game's board lacks is left out of its picture.
 *
 * A *bad square* is one outside a1 to j10.
 *
 * @snippet picture.c picture
 * @{
 */

/** The most characters (Unicode code points) in a label. @since 1.1 */
#define AMZ_MAX_LABEL 12

/** The most arrows that can be added to a picture. @since 1.1 */
#define AMZ_MAX_PICTURE_ARROWS 1000

/** The largest size of a picture, in pixels. @since 1.1 */
#define AMZ_MAX_PICTURE_SIZE 16384

/** The options for drawing a position. One handle serves any number of games. @since 1.0 */
typedef struct amz_picture amz_picture;

/** What a picture shows besides the pieces, as bit flags. By default all are set. @since 1.0 */
typedef enum amz_layer {
    AMZ_LAYER_COORDINATES = 1, /**< Files and ranks, in a margin. */
    AMZ_LAYER_LAST_MOVE = 2,   /**< The last move of the history, with its arrow. */
    AMZ_LAYER_CHECK = 4        /**< A glow under each royal in check. */
} amz_layer;

/**
 * Draws the current position as an SVG document.
 *
 * @param game The game.
 * @param picture The options, or NULL for the defaults.
 * @param[out] text The document, or "" on failure.
 * @param size The size of `text` in bytes.
 * @return The length of the full text, or 0 if `game` is NULL.
 * @since 1.0
 */
AMZ_API size_t amz_game_svg(const amz_game *game, const amz_picture *picture, char *text,
                            size_t size);

/**
 * Creates the default options: White at the bottom, every layer shown, and no square tinted.
 *
 * @return The options, to be freed with amz_picture_free(), or NULL if memory runs out.
 * @since 1.0
 */
AMZ_API amz_picture *amz_picture_new(void);

/**
 * Frees a picture's options.
 *
 * @param picture The options. May be NULL.
 * @since 1.0
 */
AMZ_API void amz_picture_free(amz_picture *picture);

/**
 * Sets the side that is drawn at the bottom.
 *
 * @param picture The options.
 * @param side The side. The default is White.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT for an unknown side or if `picture` is NULL.
 * @since 1.0
 */
AMZ_API amz_status amz_picture_set_bottom(amz_picture *picture, amz_side side);

/**
 * Sets the size of the picture. The shorter side keeps its proportion.
 *
 * @param picture The options.
 * @param pixels The length of the longer side, or 0 for the default: squares of 45 pixels.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT above ::AMZ_MAX_PICTURE_SIZE or if `picture` is NULL.
 * @since 1.1
 */
AMZ_API amz_status amz_picture_set_size(amz_picture *picture, uint32_t pixels);

/**
 * Sets the layers to show.
 *
 * @param picture The options.
 * @param layers The ::amz_layer flags.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT for an unknown flag or if `picture` is NULL.
 * @since 1.0
 */
AMZ_API amz_status amz_picture_set_layers(amz_picture *picture, uint32_t layers);

/**
 * Tints a square, or clears its tint.
 *
 * @param picture The options.
 * @param square The square.
 * @param color The colour as 0xRRGGBBAA, where AA is its opacity, or 0 to clear the tint.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT for a bad square.
 * @since 1.0
 */
AMZ_API amz_status amz_picture_set_mark(amz_picture *picture, amz_square square, uint32_t color);

/**
 * Adds an arrow between any two squares, above the pieces and the arrows added before it.
 *
 * @param picture The options.
 * @param from Where the arrow starts.
 * @param to Where it points. If this is `from`, the square gets a ring.
 * @param shot For a whole Amazons move, the square that is shot at from `to`, which is shown by
 *     dots and a cross. Otherwise ::AMZ_SQUARE_NONE.
 * @param color The colour as 0xRRGGBBAA, where AA is its opacity.
 * @return ::AMZ_OK; ::AMZ_ERROR_LIMIT if there are ::AMZ_MAX_PICTURE_ARROWS already;
 *     ::AMZ_ERROR_ARGUMENT for a bad square, or if `shot` is `to`.
 * @since 1.1
 */
AMZ_API amz_status amz_picture_add_arrow(amz_picture *picture, amz_square from, amz_square to,
                                         amz_square shot, uint32_t color);

/**
 * Writes a label on a square, or clears its label.
 *
 * The label is shown as plain text in the viewer's sans-serif font, shrunk to fit the square.
 *
 * @param picture The options.
 * @param square The square.
 * @param text One line of UTF-8, or NULL or "" to clear the label.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; ::AMZ_ERROR_LIMIT for more than ::AMZ_MAX_LABEL characters;
 *     ::AMZ_ERROR_ARGUMENT for a bad square, or for text that is not UTF-8 or holds a control
 *     character, U+FFFE or U+FFFF.
 * @since 1.1
 */
AMZ_API amz_status amz_picture_set_label(amz_picture *picture, amz_square square, const char *text,
                                         amz_error *error);

/**
 * Colours a square by a value: red at -1, through white at 0, to blue at 1.
 *
 * The colour is opaque, and leaves a rim where the square and its tint show.
 *
 * @param picture The options.
 * @param square The square.
 * @param value From -1 to 1.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT for any other value or a bad square.
 * @since 1.1
 */
AMZ_API amz_status amz_picture_set_heat(amz_picture *picture, amz_square square, double value);

/**
 * Removes all tints, heat, labels and added arrows. The bottom side, layers and size stay.
 *
 * @param picture The options.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT if `picture` is NULL.
 * @since 1.1
 */
AMZ_API amz_status amz_picture_clear(amz_picture *picture);

/**
 * Draws the game's history as an animated SVG document.
 *
 * It plays a turn each second, rests on the current position, and starts again. Tints, heat, labels
 * and added arrows belong to the current position, and appear with it. A viewer that does not
 * animate shows that position alone. The document has no script, style or id, so it works in an
 * `img` element and beside others on a page. A game with no history is drawn as by amz_game_svg().
 *
 * @param game The game.
 * @param picture The options, or NULL for the defaults.
 * @param[out] text The document, or "" on failure.
 * @param size The size of `text` in bytes.
 * @return The length of the full text, which grows in step with the history, or 0 if `game` is
 *     NULL.
 * @since 1.1
 */
AMZ_API size_t amz_game_animated_svg(const amz_game *game, const amz_picture *picture, char *text,
                                     size_t size);

/**
 * Draws one piece as an SVG document, for a GUI that draws its own board.
 *
 * The picture is a square with no background and no size of its own.
 *
 * @param piece A piece or ::AMZ_ARROW.
 * @param[out] text The document, or "" on failure.
 * @param size The size of `text` in bytes.
 * @return The length of the full text, or 0 for ::AMZ_EMPTY or an unknown piece.
 * @since 1.1
 */
AMZ_API size_t amz_piece_svg(amz_piece piece, char *text, size_t size);

/** @} */

#endif
