/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Distances, territory and regions in the Game of the Amazons.
 */
#ifndef AMZ_TERRITORY_H
#define AMZ_TERRITORY_H

#include <amazons/board.h>
#include <amazons/picture.h>

/**
 * @defgroup territory Territory
 * Which side is nearer to each square in Amazons, and the regions that the board has split into.
 *
 * A *map* is an array of ::AMZ_MAX_SQUARES bytes, whatever the board's size. A square's value is at
 * the index `width * rank + file`, as in amz_game_board().
 *
 * The *common failures* are ::AMZ_ERROR_VARIANT for chess, and ::AMZ_ERROR_ARGUMENT for an unknown
 * metric.
 *
 * @snippet territory.c territory
 * @{
 */

/** The distance to a square that a side cannot reach. @since 1.0 */
#define AMZ_UNREACHABLE 255

/** The unit of distance. Moves cross only empty squares, and shoot no arrows. @since 1.0 */
typedef enum amz_metric {
    AMZ_METRIC_QUEEN = 0, /**< In queen moves. */
    AMZ_METRIC_KING = 1   /**< In king steps. */
} amz_metric;

/** The owner of a square or a region. The values differ from those of ::amz_side. @since 1.0 */
typedef enum amz_owner {
    AMZ_OWNER_NONE = 0,     /**< Neither side can use it. */
    AMZ_OWNER_WHITE = 1,    /**< White's. */
    AMZ_OWNER_BLACK = 2,    /**< Black's. */
    AMZ_OWNER_CONTESTED = 3 /**< Both sides compete for it. */
} amz_owner;

/**
 * The terms of Lieberum's evaluation. With Q and K the queen and king distances of White (1) and
 * Black (2), all but the last are sums over the empty squares. A positive value favours White.
 * @since 1.0
 */
typedef enum amz_term {
    AMZ_TERM_QUEEN_TERRITORY = 0, /**< t1: +1 where Q1 < Q2, and -1 where Q2 < Q1. */
    AMZ_TERM_KING_TERRITORY = 1,  /**< t2: +1 where K1 < K2, and -1 where K2 < K1. */
    AMZ_TERM_QUEEN_POSITION = 2,  /**< c1: 2 (2^-Q1 - 2^-Q2). */
    AMZ_TERM_KING_POSITION = 3,   /**< c2: (K2 - K1) / 6, held between -1 and 1. */
    AMZ_TERM_OPENNESS = 4,        /**< w: 2^-|Q1 - Q2| where both reach. It favours neither side. */
    AMZ_TERM_BOXED_IN = 5 /**< 1 / (1 + destinations), added for Black's amazons, less White's. */
} amz_term;

/**
 * Finds the side that is nearer to each empty square.
 *
 * @param game A game of Amazons.
 * @param metric The unit of distance.
 * @param[out] owners A map of ::amz_owner values: the nearer side, ::AMZ_OWNER_CONTESTED if both
 *     are equally near, or ::AMZ_OWNER_NONE if the square is occupied or neither side can reach it.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK, or a common failure.
 * @since 1.0
 */
AMZ_API amz_status amz_game_territory(const amz_game *game, amz_metric metric, uint8_t *owners,
                                      amz_error *error);

/**
 * Replaces a picture's marks with tints that show the territory of a game.
 *
 * @param picture The picture's options.
 * @param game A game of Amazons.
 * @param metric The unit of distance.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK, or a common failure.
 * @since 1.0
 */
AMZ_API amz_status amz_picture_shade_territory(amz_picture *picture, const amz_game *game,
                                               amz_metric metric, amz_error *error);

/**
 * Finds the regions of the board.
 *
 * Regions are the parts that arrows have cut off from each other, so that no move in one can ever
 * affect another.
 *
 * @param game A game of Amazons.
 * @param[out] numbers A map of the region's number, from 1, for each empty square and each amazon,
 *     with 0 for an arrow.
 * @param[out] owners A map of the ::amz_owner of each square's region: ::AMZ_OWNER_NONE if the
 *     region has no amazon or no empty square, and otherwise ::AMZ_OWNER_CONTESTED if both sides
 *     have amazons in it.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK, or a common failure.
 * @since 1.0
 */
AMZ_API amz_status amz_game_regions(const amz_game *game, uint8_t *numbers, uint8_t *owners,
                                    amz_error *error);

/**
 * Creates a game that holds only one region.
 *
 * Arrows fill the rest of the board, so squares keep their names and a move in the region is also a
 * move of the whole game.
 *
 * @param game A game of Amazons.
 * @param number The region's number, from amz_game_regions().
 * @param[out] error ::AMZ_ERROR_ARGUMENT if there is no such region; ::AMZ_ERROR_MEMORY; or a
 *     common failure.
 * @return The new game, to be freed with amz_game_free(), or NULL on failure.
 * @since 1.0
 */
AMZ_API amz_game *amz_game_region(const amz_game *game, unsigned number, amz_error *error);

/**
 * Creates a game on the smallest board that holds all of a position's amazons and empty squares.
 *
 * Equal regions from amz_game_region() then have one amz_game_canonical_hash(), wherever they lie,
 * if the same side is to move.
 *
 * @param game A game of Amazons. If it has only arrows, one of them is kept.
 * @param[out] error ::AMZ_ERROR_MEMORY, or a common failure.
 * @return The new game, to be freed with amz_game_free(), or NULL on failure.
 * @since 1.2
 */
AMZ_API amz_game *amz_game_crop(const amz_game *game, amz_error *error);

/**
 * Computes each side's distance to every square.
 *
 * The distance is 0 on a side's own amazons, and ::AMZ_UNREACHABLE where it cannot go.
 *
 * @param game A game of Amazons.
 * @param metric The unit of distance.
 * @param[out] white A map of White's distances.
 * @param[out] black A map of Black's distances.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK, or a common failure.
 * @since 1.0
 */
AMZ_API amz_status amz_game_distances(const amz_game *game, amz_metric metric, uint8_t *white,
                                      uint8_t *black, amz_error *error);

/**
 * Counts the squares that a queen could move to from each square.
 *
 * @param game A game of Amazons.
 * @param[out] mobility A map of the count for each empty square and each amazon, with 0 for an
 *     arrow.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK, or a common failure.
 * @since 1.0
 */
AMZ_API amz_status amz_game_mobility(const amz_game *game, uint8_t *mobility, amz_error *error);

/**
 * Computes the terms of Lieberum's evaluation.
 *
 * Powers of 2 below 2^-24 are cut off. The first term alone is a fair evaluation; for a tuned one,
 * see amz_engine_score().
 *
 * @param game A game of Amazons.
 * @param[out] terms The first `count` terms, indexed by ::amz_term.
 * @param count The number of terms to write, at most 6.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; ::AMZ_ERROR_ARGUMENT if `count` is above 6; or a common failure.
 * @since 1.0
 */
AMZ_API amz_status amz_game_terms(const amz_game *game, double *terms, size_t count,
                                  amz_error *error);

/** @} */

#endif
