/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Listing, playing and undoing moves.
 */
#ifndef AMZ_PLAY_H
#define AMZ_PLAY_H

#include <amazons/board.h>
#include <amazons/game.h>
#include <amazons/limits.h>

/**
 * @defgroup play Playing
 * Listing, playing and undoing moves.
 *
 * These calls allocate nothing, except when the history grows. If it cannot, that is
 * ::AMZ_ERROR_MEMORY.
 *
 * The order of the list of legal moves, and the move that a seed draws, depend only on the position
 * and the seed. They are the same on every CPU, but may change between releases.
 *
 * @snippet amazons_moves.c play
 * @{
 */

/** The greatest depth that amz_game_perft() accepts. @since 1.0 */
#define AMZ_MAX_PERFT_DEPTH 32

/** What a chess move does, as bit flags. Later releases may add more. @since 1.1 */
typedef enum amz_effect {
    AMZ_EFFECT_CAPTURE = 1,    /**< It captures, en passant or not. */
    AMZ_EFFECT_EN_PASSANT = 2, /**< It captures en passant. */
    AMZ_EFFECT_CASTLING = 4,   /**< It castles. */
    AMZ_EFFECT_CHECK = 8       /**< It checks or mates either royal. */
} amz_effect;

/**
 * Lists the legal moves.
 *
 * @param game The game.
 * @param[out] moves The moves.
 * @param capacity The number of moves that `moves` can hold. ::AMZ_MAX_MOVES is always enough.
 * @return The full number of legal moves, whatever the capacity, or 0 if `game` is NULL.
 * @since 1.0
 */
AMZ_API size_t amz_game_legal_moves(const amz_game *game, amz_move *moves, size_t capacity);

/**
 * Plays a move if it is legal.
 *
 * @param game The game.
 * @param move The move. Any 32-bit value is safe.
 * @param[out] error The details of a failure, with the ::amz_reason.
 * @return ::AMZ_OK; what amz_game_check_move() returns for a move that it refuses;
 *     ::AMZ_ERROR_MEMORY.
 * @since 1.0
 */
AMZ_API amz_status amz_game_apply(amz_game *game, amz_move move, amz_error *error);

/**
 * Takes back the last move or pass.
 *
 * @param game The game.
 * @return ::AMZ_OK, or ::AMZ_ERROR_NO_HISTORY if there is nothing to take back.
 * @since 1.0
 */
AMZ_API amz_status amz_game_undo(amz_game *game);

/**
 * Counts the legal moves, which is faster than listing them.
 *
 * @param game The game.
 * @return The number of legal moves, or 0 if `game` is NULL.
 * @since 1.0
 */
AMZ_API size_t amz_game_count_moves(const amz_game *game);

/**
 * Tests whether a move is legal.
 *
 * @param game The game.
 * @param move The move. Any 32-bit value is safe.
 * @return 1 if amz_game_legal_moves() lists the move; 0 if not, or if `game` is NULL.
 * @since 1.0
 */
AMZ_API int amz_game_is_legal(const amz_game *game, amz_move move);

/**
 * Checks a move without playing it, and explains why it is illegal.
 *
 * The reason is ::AMZ_REASON_PROMOTION_MISSING only if nothing else is wrong with the move, so a
 * GUI can then ask for the piece.
 *
 * @param game The game.
 * @param move The move. Any 32-bit value is safe.
 * @param[out] error The details of a failure, with the ::amz_reason.
 * @return ::AMZ_OK for a legal move; ::AMZ_ERROR_ILLEGAL_MOVE for an illegal move or a pass;
 *     ::AMZ_ERROR_MALFORMED_MOVE for a value that is not a move on any board, such as
 *     ::AMZ_MOVE_NONE.
 * @since 1.0
 */
AMZ_API amz_status amz_game_check_move(const amz_game *game, amz_move move, amz_error *error);

/**
 * Tells what a legal move would do, without playing it.
 *
 * The outputs are set only on success, and each may be NULL. In Amazons all three are 0.
 *
 * @param game The game, in the position before the move.
 * @param move The move. Any 32-bit value is safe.
 * @param[out] effects The ::amz_effect flags that hold.
 * @param[out] captured The piece that it captures, or ::AMZ_EMPTY.
 * @param[out] claims The ::amz_claim flags of the draws that the mover may claim by announcing the
 *     move (FIDE 9.2 and 9.3): what amz_game_claimable_draws() would give after it.
 * @param[out] error The details of a failure, with the ::amz_reason.
 * @return ::AMZ_OK, or what amz_game_check_move() returns for a move that it refuses.
 * @since 1.1
 */
AMZ_API amz_status amz_game_move_effects(const amz_game *game, amz_move move, uint32_t *effects,
                                         amz_piece *captured, uint32_t *claims, amz_error *error);

/**
 * Gets the effects of amz_game_move_effects() alone, which costs a binding half as much.
 *
 * @param game The game, in the position before the move.
 * @param move The move. Any 32-bit value is safe.
 * @return The ::amz_effect flags that hold, or -1 if the move is not legal or `game` is NULL.
 * @since 1.2
 */
AMZ_API int amz_move_effects(const amz_game *game, amz_move move);

/**
 * Picks a legal move uniformly at random.
 *
 * @param game The game.
 * @param[in,out] seed The state of the random numbers: any value, which the call advances.
 * @return The move, or ::AMZ_MOVE_NONE if there is no legal move or an argument is NULL.
 * @since 1.0
 */
AMZ_API amz_move amz_game_random_move(const amz_game *game, uint64_t *seed);

/**
 * Plays random moves to the end of a game, without changing the game.
 *
 * The result and the final seed are the same as from applying amz_game_random_move() until
 * amz_game_result() reports the end.
 *
 * @param game The game.
 * @param[in,out] seed The state of the random numbers: any value, which the call advances.
 * @return The result, which is ::AMZ_ONGOING only if an argument is NULL.
 * @since 1.0
 */
AMZ_API amz_result amz_game_playout(const amz_game *game, uint64_t *seed);

/**
 * Plays a move without checking it.
 *
 * @param game The game.
 * @param move A legal move. With any other value the behaviour is undefined.
 * @return ::AMZ_OK, or ::AMZ_ERROR_MEMORY.
 * @since 1.0
 */
AMZ_API amz_status amz_game_apply_unchecked(amz_game *game, amz_move move);

/**
 * Passes the turn to the other side.
 *
 * The rules never allow a pass, but analysis needs one. It clears the en passant square, ends any
 * repetition, and is stored in the history as ::AMZ_MOVE_PASS.
 *
 * @param game The game.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; ::AMZ_ERROR_ILLEGAL_MOVE if the side to move is in check; ::AMZ_ERROR_MEMORY.
 * @since 1.0
 */
AMZ_API amz_status amz_game_pass(amz_game *game, amz_error *error);

/**
 * Gets one legal move by its index in the list of amz_game_legal_moves().
 *
 * @param game The game.
 * @param index The move's index, from 0.
 * @return The move, or ::AMZ_MOVE_NONE if `index` is past the last move or `game` is NULL.
 * @since 1.0
 */
AMZ_API amz_move amz_game_nth_move(const amz_game *game, size_t index);

/**
 * Lists the moves that a side would have if it were to move.
 *
 * With no buffer it counts them, as fast as amz_game_count_moves().
 *
 * @param game The game.
 * @param side The side. In chess it must be the side to move.
 * @param[out] moves The moves.
 * @param capacity The number of moves that `moves` can hold.
 * @return The full number of moves. It is 0 for a NULL game, for an unknown side, and in chess for
 *     the side that is not to move.
 * @since 1.0
 */
AMZ_API size_t amz_game_side_moves(const amz_game *game, amz_side side, amz_move *moves,
                                   size_t capacity);

/**
 * Gets a capacity that is enough for every list of moves in a game.
 *
 * It holds either side's moves in every position that play can reach from the game's start.
 *
 * @param game The game.
 * @return The capacity, or 0 if `game` is NULL.
 * @since 1.0
 */
AMZ_API size_t amz_game_max_moves(const amz_game *game);

/**
 * Counts the sequences of legal moves of a given length from the current position, ignoring draws.
 *
 * @param game The game.
 * @param depth The length in plies, from 0, which counts 1, to ::AMZ_MAX_PERFT_DEPTH.
 * @param limits The limits, or NULL for none. Each sequence counted is one node. Lines that the end
 *     of the game cuts short are counted apart, and stop the call once they exceed both the node
 *     limit and 10,000.
 * @param[out] count The number of sequences. It is set only on success.
 * @param[out] error The details of a failure.
 * @return ::AMZ_OK; ::AMZ_ERROR_STOPPED if a limit ended the count; ::AMZ_ERROR_ARGUMENT if `depth`
 *     is too great.
 * @since 1.0
 */
AMZ_API amz_status amz_game_perft(const amz_game *game, unsigned depth, amz_limits *limits,
                                  uint64_t *count, amz_error *error);

/** @} */

#endif
