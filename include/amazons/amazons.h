/* SPDX-License-Identifier: MIT */
/**
 * @file
 * The one header to include: it brings in all the others.
 *
 * Unless a function says otherwise:
 * - A call that fails changes nothing. It fills its ::amz_error, which may be NULL.
 * - Text and lists go into the caller's buffer as with `snprintf`: the full length is returned,
 *   `(NULL, 0)` measures, and nothing is written past the capacity, though spare room within it may
 *   be. Text is UTF-8, ends in a NUL, and ignores the locale.
 * - A returned `const char *` belongs to the library and lasts as long as the program.
 * - Many threads may read a `const` handle at once. Separate handles share nothing.
 */
#ifndef AMAZONS_AMAZONS_H
#define AMAZONS_AMAZONS_H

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
#include <amazons/solve.h>
#include <amazons/symmetry.h>
#include <amazons/territory.h>

#endif
