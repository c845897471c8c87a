/* SPDX-License-Identifier: MIT */
/* What stands behind an amz_game: a variant, a position and its history. */
#ifndef AMZI_GAME_GAME_H
#define AMZI_GAME_GAME_H

#include "position/position.h"

typedef struct amzi_variant {
    const char *name;
    amz_rules rules;
    const char *start; /* a FEN */
} amzi_variant;

typedef enum amzi_variant_index {
    AMZI_VARIANT_AMAZONS,
    AMZI_VARIANT_CROSS,
    AMZI_VARIANT_8X8,
    AMZI_VARIANT_6X6,
    AMZI_VARIANT_ROYAL,
    AMZI_VARIANT_ROYAL_WHITE,
    AMZI_VARIANT_ROYAL_BLACK,
    AMZI_VARIANT_CHESS,
    AMZI_VARIANTS
} amzi_variant_index;

AMZI_EXTERN const amzi_variant amzi_variants[AMZI_VARIANTS];

/* Returns NULL, and fills the error, for an unknown name. */
const amzi_variant *amzi_variant_named(const char *name, amz_error *error);

/* The variant that a set-up looks most like. */
const amzi_variant *amzi_variant_for(amz_rules rules, const amzi_setup *setup);

/* Where a game began, apart from the position itself. */
typedef struct amzi_origin {
    const amzi_variant *variant;
    uint32_t ply;   /* 0 before White's first move */
    uint32_t clock; /* the fifth field of the FEN, which in Amazons counts every ply */
} amzi_origin;

struct amz_game {
    amzi_position position;
    amzi_origin origin;
    amzi_step *history;
    size_t length, capacity;
};

/* Makes room in a game's history for so many plies. Returns false without memory. */
bool amzi_reserve_history(amz_game *game, size_t ply);

AMZI_INLINE bool amzi_game_has_room(amz_game *game)
{
    return !AMZI_RARELY(game->length == game->capacity) ||
           amzi_reserve_history(game, game->length + 1);
}

/* Plays a move or pass that is known to be legal, on a game whose history has room. */
AMZI_INLINE void amzi_replay(amz_game *game, amz_move move)
{
    amzi_step *step = &game->history[game->length++];
    amzi_apply_or_pass(&game->position, move, step);
}

/* Begins the game anew. A NULL variant is worked out from the FEN, and a NULL FEN is its start. */
amz_status amzi_game_begin(amz_game *game, const amzi_variant *variant, const char *fen,
                           amz_error *error);

/* The current position with its counters. */
void amzi_game_describe(const amz_game *game, amzi_setup *setup);

/* Results and draws, which in chess depend on the history. */

/* The positions that a game of chess might still repeat. */
void amzi_game_past_hashes(const amz_game *game, amzi_past_hashes *past);

/* How many times the position of a game of chess has stood, this time included. */
unsigned amzi_game_occurrences(const amz_game *game);

/* The amz_claim flags of a position that comes `ahead` plies, 0 or 1, after the game's own. */
uint32_t amzi_game_claims(const amz_game *game, const amzi_chess *board, size_t ahead);

/* Fails with AMZ_ERROR_GAME_OVER if the game has a result. */
amz_status amzi_game_check_ongoing(const amz_game *game, amz_error *error);

#endif
