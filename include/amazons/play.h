/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Listing, playing and undoing moves.
 */
#ifndef AMAZONS_PLAY_H
#define AMAZONS_PLAY_H

#include <amazons/game.h>
#include <amazons/limits.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup play Playing
 * Listing, playing and undoing moves. Nothing here allocates, apart from the history's growth.
 *
 * The order of the list, and what a seed draws, depend on the position and the seed alone. They are
 * the same on every CPU, but may change between releases.
 * @{
 */

/** The deepest that amz_game_perft() goes. */
#define AMZ_MAX_PERFT_DEPTH 32

/** Lists the legal moves. Returns their full number, whatever the capacity; 0 for NULL. */
AMZ_API size_t amz_game_legal_moves(const amz_game *game, amz_move *moves, size_t capacity);

/** Returns the number of legal moves, faster than listing them; 0 for NULL. */
AMZ_API size_t amz_game_count_moves(const amz_game *game);

/**
 * Lists the moves that a side would have on its turn, whoever is to move. `(NULL, 0)` counts them
 * as fast as amz_game_count_moves().
 * @return Their number; 0 for NULL, for an unknown side, and in chess for the side not to move.
 */
AMZ_API size_t amz_game_side_moves(const amz_game *game, amz_side side, amz_move *moves,
                                   size_t capacity);

/**
 * Returns a capacity that holds either side's moves in every position that play can reach from
 * this game's start; 0 for NULL.
 */
AMZ_API size_t amz_game_max_moves(const amz_game *game);

/** Returns the move at an index of the list, from 0; ::AMZ_MOVE_NONE past its end or for NULL. */
AMZ_API amz_move amz_game_nth_move(const amz_game *game, size_t index);

/** Returns 1 if the move is in the list, else 0; 0 for NULL. */
AMZ_API int amz_game_is_legal(const amz_game *game, amz_move move);

/**
 * Says why a move is not legal, without playing it. Any 32-bit value is safe. The reason is
 * ::AMZ_REASON_PROMOTION_MISSING only if the move lacks nothing else, so a GUI can then ask.
 * @return ::AMZ_OK for a legal move; ::AMZ_ERROR_ILLEGAL_MOVE with the reason, a pass included;
 *     ::AMZ_ERROR_MALFORMED_MOVE for a value that is a move on no board, such as ::AMZ_MOVE_NONE.
 */
AMZ_API amz_status amz_game_check_move(const amz_game *game, amz_move move, amz_error *error);

/**
 * Plays a move if it is legal. Any 32-bit value is safe.
 * @return What amz_game_check_move() does, or ::AMZ_ERROR_MEMORY.
 */
AMZ_API amz_status amz_game_apply(amz_game *game, amz_move move, amz_error *error);

/**
 * Plays a move that must be legal. With any other the behaviour is undefined.
 * @return ::AMZ_ERROR_MEMORY if the history cannot grow, ::AMZ_ERROR_ARGUMENT for NULL.
 */
AMZ_API amz_status amz_game_apply_unchecked(amz_game *game, amz_move move);

/**
 * Hands the turn to the other side, which the rules never allow but analysis needs. It clears en
 * passant, ends any repetition, and stands in the history as ::AMZ_MOVE_PASS.
 * @return ::AMZ_ERROR_ILLEGAL_MOVE in check; ::AMZ_ERROR_MEMORY; ::AMZ_ERROR_ARGUMENT for NULL.
 */
AMZ_API amz_status amz_game_pass(amz_game *game, amz_error *error);

/**
 * Takes back the last move or pass.
 * @return ::AMZ_ERROR_NO_HISTORY at the start, ::AMZ_ERROR_ARGUMENT for NULL.
 */
AMZ_API amz_status amz_game_undo(amz_game *game);

/**
 * Draws one of the legal moves, each as likely as any other.
 * @param game The game.
 * @param seed Any value. The call advances it.
 * @return The move; ::AMZ_MOVE_NONE if there is none, or if either argument is NULL.
 */
AMZ_API amz_move amz_game_random_move(const amz_game *game, uint64_t *seed);

/**
 * Returns the result of random play to the end, leaving the game as it is. The result and the
 * seed's advance are those of applying amz_game_random_move() until amz_game_result() ends it.
 * @return The result; ::AMZ_ONGOING only if either argument is NULL.
 */
AMZ_API amz_result amz_game_playout(const amz_game *game, uint64_t *seed);

/**
 * Counts the sequences of `depth` legal moves from here, taking no notice of draws.
 * @param game The game.
 * @param depth From 0, which counts 1, to ::AMZ_MAX_PERFT_DEPTH.
 * @param limits May be NULL. Each sequence counted is a node.
 * @param count Gets the count, on success only.
 * @param error Gets the details of a failure.
 * @return ::AMZ_ERROR_STOPPED if a limit ended it; ::AMZ_ERROR_ARGUMENT for a greater depth, or a
 *     NULL game or count.
 */
AMZ_API amz_status amz_game_perft(const amz_game *game, unsigned depth, amz_limits *limits,
                                  uint64_t *count, amz_error *error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
