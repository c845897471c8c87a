/* SPDX-License-Identifier: MIT */
/* Where the terminal game came from and what has been saved of it, so that nothing is lost.
 *
 * A file is known by what it holds and not by its name, as it has many names, and may have been
 * edited since it was read. */
#ifndef COMMAND_PLAY_ORIGIN_H
#define COMMAND_PLAY_ORIGIN_H

#include "play/tree.h"

typedef struct game_origin {
    char *path;      /* NULL for a new game */
    uint64_t number; /* in that file, from 1 */
    uint64_t *files; /* a hash of each file that held this game and nothing else */
    size_t file_count;
    uint64_t saved_game; /* a hash of the game as it was begun, loaded or last saved */
} game_origin;

/* Notes that a file holds this game and nothing else, so that a save may replace it. */
void remember_file(game_origin *origin, const char *path);
bool is_known_file(const game_origin *origin, const char *path);

void mark_as_saved(game_origin *origin, const game_tree *tree);
bool has_unsaved_moves(const game_origin *origin, const game_tree *tree);

/* Frees what it holds, and leaves it as for a new game. */
void forget_origin(game_origin *origin);

#endif
