/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Positions as planes, and moves as action numbers.
 */
#ifndef AMZ_LEARN_H
#define AMZ_LEARN_H

#include <amazons/game.h>

/**
 * @defgroup learn Planes and actions
 * The input and the output of a neural network.
 *
 * The manual's page on learning defines the layouts, which never change.
 *
 * An *observation* is amz_game_plane_count() planes of the board's height and width, as `uint8_t`
 * or `float`. A *mask* is amz_game_action_count() bytes: 1 for a legal action and 0 for any other.
 * An array holds observations or masks one after another. If an item of a list causes a failure,
 * amz_error::record is its index plus 1.
 *
 * A *bad move* has the status that amz_game_check_move() gives it. A *bad action* is
 * ::AMZ_ERROR_ILLEGAL_MOVE if it is illegal, and ::AMZ_ERROR_MALFORMED_MOVE if it is out of range.
 * Every call that takes an ::amz_error refuses an unknown flag with ::AMZ_ERROR_ARGUMENT.
 *
 * @snippet learning.c learn
 * @{
 */

/** The options of a layout, as bit flags. 0 is a valid layout too. @since 1.0 */
typedef enum amz_layout {
    AMZ_LAYOUT_MOVER = 1,      /**< The view of the side to move, instead of White's. */
    AMZ_LAYOUT_FLOAT = 2,      /**< Planes of `float`, with the same values as those of bytes. */
    AMZ_LAYOUT_WHOLE_MOVES = 4 /**< An Amazons move is one action, as in chess, instead of three. */
} amz_layout;

/** An action that has not been taken yet. @since 1.0 */
#define AMZ_ACTION_NONE (-1)

/**
 * Writes an observation and a mask for each game of a list.
 *
 * @param games The games, all of one rule set and board size. A game may be listed many times.
 * @param count The number of games.
 * @param begun Two actions for each game: those already taken in its current move, padded with
 *     ::AMZ_ACTION_NONE. NULL if no game has begun a move.
 * @param layout The ::amz_layout flags.
 * @param[out] planes An observation for each game. May be NULL.
 * @param[out] masks A mask for each game. May be NULL.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; the status of a bad action in `begun`; ::AMZ_ERROR_ARGUMENT for games of
 *     different kinds, or a begun move that is not the start of one of three actions.
 * @since 1.0
 */
AMZ_API amz_status amz_game_observe(const amz_game *const *games, size_t count,
                                    const int32_t *begun, uint32_t layout, void *planes,
                                    uint8_t *masks, amz_error *error);

/**
 * Gets the number of planes in an observation.
 *
 * @param game The game.
 * @return 8 in Amazons, 23 in chess, or 0 if `game` is NULL.
 * @since 1.0
 */
AMZ_API size_t amz_game_plane_count(const amz_game *game);

/**
 * Gets the number of actions, legal or not, which is the size of a mask.
 *
 * @param game The game.
 * @param layout The ::amz_layout flags.
 * @return The number of actions, or 0 for an unknown flag or a NULL game.
 * @since 1.0
 */
AMZ_API size_t amz_game_action_count(const amz_game *game, uint32_t layout);

/**
 * Gets the number of actions that make one move.
 *
 * @param game The game.
 * @param layout The ::amz_layout flags.
 * @return 1 or 3, or 0 for an unknown flag or a NULL game.
 * @since 1.0
 */
AMZ_API size_t amz_game_actions_per_move(const amz_game *game, uint32_t layout);

/**
 * Converts legal moves to actions.
 *
 * @param game The game, in the position before each of the moves.
 * @param moves The moves.
 * @param count The number of moves.
 * @param layout The ::amz_layout flags.
 * @param[out] actions amz_game_actions_per_move() actions for each move. May be NULL.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK, or the status of a bad move.
 * @since 1.0
 */
AMZ_API amz_status amz_move_encode(const amz_game *game, const amz_move *moves, size_t count,
                                   uint32_t layout, int32_t *actions, amz_error *error);

/**
 * Converts the actions of one move to that move, and checks that it is legal.
 *
 * @param game The game, in the position before the move.
 * @param actions amz_game_actions_per_move() actions.
 * @param layout The ::amz_layout flags.
 * @param[out] error The details of a bad action.
 * @return A legal move, or ::AMZ_MOVE_NONE on failure.
 * @since 1.0
 */
AMZ_API amz_move amz_move_decode(const amz_game *game, const int32_t *actions, uint32_t layout,
                                 amz_error *error);

/**
 * Writes an observation and a mask for the position after each move of a list.
 *
 * @param game The game, in the position before each of the moves.
 * @param moves Legal moves, such as all that amz_game_legal_moves() lists.
 * @param count The number of moves.
 * @param layout The ::amz_layout flags.
 * @param[out] planes An observation for each move. May be NULL.
 * @param[out] masks A mask for each move. May be NULL.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; the status of a bad move; ::AMZ_ERROR_MEMORY.
 * @since 1.0
 */
AMZ_API amz_status amz_game_observe_children(const amz_game *game, const amz_move *moves,
                                             size_t count, uint32_t layout, void *planes,
                                             uint8_t *masks, amz_error *error);

/**
 * Writes a training sample for each action that has been played in a game, oldest first.
 *
 * There are amz_game_actions_per_move() samples for each move of amz_game_history(), and none for a
 * pass.
 *
 * @param game The game.
 * @param layout The ::amz_layout flags.
 * @param[out] planes The observation before each action. May be NULL.
 * @param[out] masks The mask before each action. May be NULL.
 * @param[out] turns The ::amz_side that took each action. May be NULL.
 * @param[out] actions The actions. May be NULL.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK, or ::AMZ_ERROR_MEMORY.
 * @since 1.0
 */
AMZ_API amz_status amz_game_observe_history(const amz_game *game, uint32_t layout, void *planes,
                                            uint8_t *masks, uint8_t *turns, int32_t *actions,
                                            amz_error *error);

/** @} */

#endif
