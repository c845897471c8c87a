/* SPDX-License-Identifier: MIT */
/**
 * @file
 * The one header to include: it brings in all the others.
 */
/**
 * @defgroup essentials The essential calls
 * Start here: the fifteen calls that most programs need, in the order of use.
 *
 * They are the same for both games. Include `<amazons/amazons.h>`, and build with
 * `cc referee.c $(pkg-config --cflags --libs amazons)`.
 *
 * | to | call |
 * |---|---|
 * | start "amazons", "royal-amazon-chess" or "chess" | amz_game_new() |
 * | see whose turn it is | amz_game_side_to_move() |
 * | see what stands on a square | amz_game_piece_at() with amz_square_pack() |
 * | list the legal moves | amz_game_legal_moves() |
 * | read a move from text | amz_move_parse() |
 * | make a move from squares | amz_move_pack() |
 * | write a move as text, before it is played | amz_move_format() |
 * | play a move, if it is legal | amz_game_apply() |
 * | take it back | amz_game_undo() |
 * | see whether the game is over | amz_game_result() and amz_result_text() |
 * | write the position, for amz_game_new() to read | amz_game_fen() |
 * | copy a game, as for another thread | amz_game_clone() |
 * | finish | amz_game_free() |
 *
 * This program referees a game from its standard input:
 *
 * @include referee.c
 *
 * Next, read the @ref conventions that every call follows. To save and load whole games, see
 * @ref files; for an opponent, @ref engine.
 */
/**
 * @defgroup conventions Conventions
 * The rules that every function follows, unless its description says otherwise.
 *
 * - **Errors.** A call that fails changes nothing. It fills its ::amz_error, which may be NULL, and
 *   returns the status, or else NULL, ::AMZ_MOVE_NONE, ::AMZ_NODE_NONE or 0. A NULL for a handle,
 *   a text, a list, a callback or an output that the call needs is ::AMZ_ERROR_ARGUMENT, whether
 *   or not its description says so. The library never prints, exits or aborts.
 * - **Callbacks** return 1 to continue and 0 to stop or fail. They do not return an ::amz_status.
 * - **Buffers.** Text and lists go into the caller's buffer as with `snprintf`: the full length is
 *   returned, `(NULL, 0)` measures, and nothing is written past the capacity, though spare room
 *   within it may be. Text is UTF-8, ends in a NUL, and ignores the locale.
 * - **Ownership.** The caller frees a returned handle with its `_free` function. No argument is
 *   kept after the call, but for a reader's bytes, and a callback and its context that are given to
 *   a handle. A returned `const char *` belongs to the library and lasts as long as the program,
 *   but a record's tags and comments last only until it is changed or freed.
 * - **Threads.** Many threads may read a `const` handle at once. A call that takes a handle without
 *   `const` needs sole use of it, unless it is an ::amz_limits. Separate handles share nothing.
 *
 * @include first.c
 */
#ifndef AMZ_AMAZONS_H
#define AMZ_AMAZONS_H

#include <amazons/batch.h>
#include <amazons/board.h>
#include <amazons/engine.h>
#include <amazons/error.h>
#include <amazons/files.h>
#include <amazons/game.h>
#include <amazons/learn.h>
#include <amazons/library.h>
#include <amazons/limits.h>
#include <amazons/move.h>
#include <amazons/notation.h>
#include <amazons/picture.h>
#include <amazons/play.h>
#include <amazons/record.h>
#include <amazons/review.h>
#include <amazons/search.h>
#include <amazons/solve.h>
#include <amazons/symmetry.h>
#include <amazons/territory.h>
#include <amazons/value.h>

#endif
