/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Distances, territory and regions in the Game of the Amazons.
 */
#ifndef AMAZONS_TERRITORY_H
#define AMAZONS_TERRITORY_H

#include <amazons/board.h>
#include <amazons/picture.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup territory Territory
 * Who is nearer to each square, and the parts that the board has split into.
 *
 * A map has room for ::AMZ_MAX_SQUARES bytes, and is laid out as by amz_game_board(). Each call
 * fails with ::AMZ_ERROR_VARIANT for chess, and ::AMZ_ERROR_ARGUMENT for NULL or a value out of
 * range.
 * @{
 */

/** The distance to a square that a side cannot reach. */
#define AMZ_UNREACHABLE 255

/** How distance is counted: in moves across empty squares, without arrows. */
typedef enum amz_metric {
    AMZ_METRIC_QUEEN = 0, /**< In queen moves. */
    AMZ_METRIC_KING = 1   /**< In king steps. */
} amz_metric;

/** Whose a square or a region is. These are not the values of ::amz_side. */
typedef enum amz_owner {
    AMZ_OWNER_NONE = 0,     /**< Nobody can use it. */
    AMZ_OWNER_WHITE = 1,    /**< White's. */
    AMZ_OWNER_BLACK = 2,    /**< Black's. */
    AMZ_OWNER_CONTESTED = 3 /**< Both sides have a claim. */
} amz_owner;

/**
 * The terms of Lieberum's evaluation. With Q and K the queen and king distances of White (1) and
 * Black (2), all but the last are sums over the empty squares. A positive value favours White.
 */
typedef enum amz_term {
    AMZ_TERM_QUEEN_TERRITORY = 0, /**< t1: +1 where Q1 < Q2, and -1 where Q2 < Q1. */
    AMZ_TERM_KING_TERRITORY = 1,  /**< t2: the same by K. */
    AMZ_TERM_QUEEN_POSITION = 2,  /**< c1: 2 (2^-Q1 - 2^-Q2). */
    AMZ_TERM_KING_POSITION = 3,   /**< c2: (K2 - K1) / 6, held between -1 and 1. */
    AMZ_TERM_OPENNESS = 4,        /**< w: 2^-|Q1 - Q2| where both reach. It favours neither side. */
    AMZ_TERM_BOXED_IN = 5 /**< 1 / (1 + destinations), added for Black's amazons, less White's. */
} amz_term;

/** Maps each side's distance to every square: 0 for its own amazons, or ::AMZ_UNREACHABLE. */
AMZ_API amz_status amz_game_distances(const amz_game *game, amz_metric metric, uint8_t *white,
                                      uint8_t *black, amz_error *error);

/** Maps how many squares a queen could go to from each empty square or amazon; 0 on an arrow. */
AMZ_API amz_status amz_game_mobility(const amz_game *game, uint8_t *mobility, amz_error *error);

/** Maps the ::amz_owner of each empty square: the nearer side, or contested if both are as near. */
AMZ_API amz_status amz_game_territory(const amz_game *game, amz_metric metric, uint8_t *owners,
                                      amz_error *error);

/** Writes the first `count` terms, up to 6, by ::amz_term, with the powers of 2 cut off below
 * 2^-24. The first alone is a fair evaluation; for a tuned one see amz_engine_score(). */
AMZ_API amz_status amz_game_terms(const amz_game *game, double *terms, size_t count,
                                  amz_error *error);

/**
 * Maps the regions: the parts of the board that arrows have cut off from each other, so that no
 * move in one can ever affect another.
 * @param game The game.
 * @param numbers Gets the region of each empty square and amazon, from 1; 0 for an arrow.
 * @param owners Gets the ::amz_owner of that region: contested if both sides have amazons in
 *     it, and nobody's if it has no amazon or no empty square.
 * @param error Gets the details of a failure.
 */
AMZ_API amz_status amz_game_regions(const amz_game *game, uint8_t *numbers, uint8_t *owners,
                                    amz_error *error);

/**
 * Makes a game of one region, by its number, with arrows on the rest of the board, so that its
 * moves are those of the whole game. Returns it, to be freed, or NULL.
 */
AMZ_API amz_game *amz_game_region(const amz_game *game, unsigned number, amz_error *error);

/** Replaces a picture's marks by tints that show the territory of a game. */
AMZ_API amz_status amz_picture_shade_territory(amz_picture *picture, const amz_game *game,
                                               amz_metric metric, amz_error *error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
