/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Positions as planes, and moves as action numbers.
 */
#ifndef AMAZONS_LEARN_H
#define AMAZONS_LEARN_H

#include <amazons/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup learn Planes and actions
 * The input and the output of a neural network. The manual's page on learning defines the layouts,
 * which never change.
 *
 * An *observation* is amz_game_plane_count() planes of the board's height and width, as `uint8_t`
 * or `float`. A *mask* is amz_game_action_count() bytes, 1 for a legal action and else 0. Arrays
 * hold these one after another, and one that is not wanted may be NULL. Each call fails with
 * ::AMZ_ERROR_ARGUMENT for another NULL or an unknown layout. If an item of a list is at fault,
 * amz_error::record is its index plus 1.
 * @{
 */

/** The choices that make a layout. These are bits, and 0 is a layout too. */
typedef enum amz_layout {
    AMZ_LAYOUT_MOVER = 1,      /**< Seen from the side to move, and not from White's. */
    AMZ_LAYOUT_FLOAT = 2,      /**< Planes of `float`, with the same values as those of bytes. */
    AMZ_LAYOUT_WHOLE_MOVES = 4 /**< An Amazons move is one action, as in chess, and not three. */
} amz_layout;

/** An action that has not been taken yet. */
#define AMZ_ACTION_NONE (-1)

/** Returns the number of planes: 8 in Amazons and 23 in chess; 0 for NULL. */
AMZ_API size_t amz_game_plane_count(const amz_game *game);

/** Returns the number of actions, legal or not; 0 for NULL or an unknown layout. */
AMZ_API size_t amz_game_action_count(const amz_game *game, uint32_t layout);

/** Returns how many actions make a move, 1 or 3; 0 for NULL or an unknown layout. */
AMZ_API size_t amz_game_actions_per_move(const amz_game *game, uint32_t layout);

/**
 * Writes the actions of `count` legal moves, amz_game_actions_per_move() for each.
 * @return What amz_game_check_move() does for a move that is not legal.
 */
AMZ_API amz_status amz_move_encode(const amz_game *game, const amz_move *moves, size_t count,
                                   uint32_t layout, int32_t *actions, amz_error *error);

/**
 * Reads amz_game_actions_per_move() actions.
 * @return Their legal move, or ::AMZ_MOVE_NONE with ::AMZ_ERROR_ILLEGAL_MOVE, or with
 *     ::AMZ_ERROR_MALFORMED_MOVE for a number out of range.
 */
AMZ_API amz_move amz_move_decode(const amz_game *game, const int32_t *actions, uint32_t layout,
                                 amz_error *error);

/**
 * Writes an observation and a mask for each game of a list.
 * @param games Games of one rule set and board size. The same one may be there many times.
 * @param count The number of games.
 * @param begun NULL, or two actions for each game: those of its move that have been taken, and
 *     then ::AMZ_ACTION_NONE. They are checked as by amz_move_decode().
 * @param layout The ::amz_layout bits.
 * @param planes Gets the observations.
 * @param masks Gets the masks.
 * @param error Gets the details of a failure.
 */
AMZ_API amz_status amz_game_observe(const amz_game *const *games, size_t count,
                                    const int32_t *begun, uint32_t layout, void *planes,
                                    uint8_t *masks, amz_error *error);

/**
 * Writes an observation and a mask for the position after each of `count` legal moves, such as all
 * that amz_game_legal_moves() lists.
 * @return What amz_game_check_move() does for a move that is not legal; ::AMZ_ERROR_MEMORY.
 */
AMZ_API amz_status amz_game_observe_children(const amz_game *game, const amz_move *moves,
                                             size_t count, uint32_t layout, void *planes,
                                             uint8_t *masks, amz_error *error);

/**
 * Writes each action that has been played in a game, oldest first, with the observation, the mask
 * and the ::amz_side that it was chosen from and by. There are amz_game_actions_per_move() for each
 * move of amz_game_history(), and none for a pass.
 * @return ::AMZ_ERROR_MEMORY without memory.
 */
AMZ_API amz_status amz_game_observe_history(const amz_game *game, uint32_t layout, void *planes,
                                            uint8_t *masks, uint8_t *turns, int32_t *actions,
                                            amz_error *error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
