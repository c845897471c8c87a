/* SPDX-License-Identifier: MIT */
/* The life of a game: beginning it from a FEN or a board, copying it and freeing it. */
#include "game/game.h"

#include "base/error.h"
#include "notation/notation.h"

#include <stdlib.h>
#include <string.h>

static amz_status check_orthodox(const amzi_setup *setup, unsigned *blamed, amz_error *error)
{
    const amzi_variant *variant = amzi_variant_for(AMZ_RULES_CHESS, setup);
    if (variant == &amzi_variants[AMZI_VARIANT_CHESS])
        return AMZ_OK;
    unsigned square = 0;
    while (setup->pieces[square] != AMZ_WHITE_AMAZON && setup->pieces[square] != AMZ_BLACK_AMAZON)
        square++;
    *blamed = square;
    return amzi_fail(error, AMZ_ERROR_POSITION, AMZ_REASON_PIECES,
                     "%s does not belong in orthodox chess: use the variant %s",
                     amzi_piece_phrase(AMZ_RULES_CHESS, setup->pieces[square], square).text,
                     variant->name);
}

/* On failure `blamed` gets the square at fault, where there is one. */
static amz_status begin_from_setup(amz_game *game, const amzi_variant *variant,
                                   const amzi_setup *setup, unsigned *blamed, amz_error *error)
{
    if (amzi_are_chess_rules(variant->rules) && variant == &amzi_variants[AMZI_VARIANT_CHESS] &&
        check_orthodox(setup, blamed, error) != AMZ_OK)
        return AMZ_ERROR_POSITION;

    amzi_flaw flaw = amzi_position_set(&game->position, variant->rules, setup);
    if (flaw.kind) {
        if (flaw.kind != AMZI_FLAW_SIZE && flaw.kind != AMZI_FLAW_NO_KING)
            *blamed = flaw.square;
        return amzi_explain_flaw(variant->rules, setup, flaw, error);
    }
    game->origin.variant = variant;
    game->origin.ply = 2 * (setup->move_number - 1) + setup->side;
    game->origin.clock = setup->clock;
    game->length = 0;
    return AMZ_OK;
}

amz_status amzi_game_begin(amz_game *game, const amzi_variant *variant, const char *fen,
                           amz_error *error)
{
    amzi_init();
    if (!fen) {
        variant = variant ? variant : &amzi_variants[AMZI_VARIANT_AMAZONS];
        fen = variant->start;
    }
    amz_rules rules = variant ? variant->rules : amzi_fen_rules(fen);
    if (!AMZI_WITH_CHESS && rules == AMZ_RULES_CHESS)
        return amzi_fail(error, AMZ_ERROR_VARIANT, AMZ_REASON_NONE,
                         "this program has only Amazons: bundle it with --chess");
    amzi_setup setup;
    amz_status status = amzi_read_fen(fen, rules, &setup, error);
    if (status != AMZ_OK)
        return status;

    unsigned blamed = AMZ_SQUARE_NONE;
    status = begin_from_setup(game, variant ? variant : amzi_variant_for(rules, &setup), &setup,
                              &blamed, error);
    if (status != AMZ_OK)
        amzi_place_error(error, fen, amzi_find_in_fen(fen, rules, blamed));
    return status;
}

amz_game *amz_game_new(const char *variant, const char *fen, amz_error *error)
{
    const amzi_variant *named = variant ? amzi_variant_named(variant, error) : NULL;
    if (variant && !named)
        return NULL;
    amz_game *game = (amz_game *)calloc(1, sizeof *game);
    if (!game) {
        amzi_fail_memory(error);
    } else if (amzi_game_begin(game, named, fen, error) != AMZ_OK) {
        free(game);
        return NULL;
    }
    return game;
}

amz_status amz_game_set_fen(amz_game *game, const char *fen, amz_error *error)
{
    if (!game || !fen)
        return amzi_fail_null(error, game ? "FEN" : "game");
    return amzi_game_begin(game, game->origin.variant, fen, error);
}

amz_status amz_game_set_board(amz_game *game, const uint8_t *pieces, int width, int height,
                              amz_side to_move, amz_error *error)
{
    if (!game || !pieces)
        return amzi_fail_null(error, game ? "board" : "game");
    if ((unsigned)to_move > AMZ_BLACK)
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE, "%d is not a side",
                         (int)to_move);
    if (width < 1 || width > AMZI_MAX_SIDE || height < 1 || height > AMZI_MAX_SIDE)
        return amzi_fail(error, AMZ_ERROR_POSITION, AMZ_REASON_FEN_BOARD,
                         "a board is from 1x1 to 10x10, not %dx%d", width, height);

    amzi_setup setup;
    memset(&setup, 0, sizeof setup);
    setup.width = (unsigned)width;
    setup.height = (unsigned)height;
    setup.side = (unsigned)to_move;
    setup.move_number = 1;
    for (unsigned rank = 0; rank < setup.height; rank++)
        memcpy(&setup.pieces[amzi_square(0, rank)], &pieces[rank * setup.width], setup.width);
    unsigned blamed;
    return begin_from_setup(game, game->origin.variant, &setup, &blamed, error);
}

uint32_t amz_game_move_number(const amz_game *game)
{
    return game ? (uint32_t)(((uint64_t)game->origin.ply + game->length) / 2 + 1) : 0;
}

uint32_t amz_game_halfmove_clock(const amz_game *game)
{
    if (!game)
        return 0;
    return amzi_is_chess(&game->position) ? game->position.chess.state.clock
                                          : game->origin.clock + (uint32_t)game->length;
}

void amzi_game_describe(const amz_game *game, amzi_setup *setup)
{
    static const amzi_setup blank = {{0}, 0, 0, 0, 0, 0, 0, 0}; /* quicker than memset() */
    *setup = blank;
    if (amzi_is_chess(&game->position))
        amzi_chess_describe(&game->position.chess, setup);
    else
        amzi_amazons_describe(&game->position.amazons, setup);
    setup->move_number = amz_game_move_number(game);
    setup->clock = amz_game_halfmove_clock(game);
}

enum {
    LEAST_HISTORY = 32 /* steps */
};

const char *amz_version(void)
{
    return AMZ_VERSION;
}

const char *amz_cpu_path(void)
{
    return amzi_cpu_name(amzi_init());
}

amz_game *amz_game_clone(const amz_game *game)
{
    amz_game *clone = game ? (amz_game *)malloc(sizeof *clone) : NULL;
    if (!clone)
        return NULL;
    *clone = *game;
    clone->history = NULL;
    clone->capacity = game->length;
    if (game->length > 0) {
        clone->history = (amzi_step *)malloc(game->length * sizeof *clone->history);
        if (!clone->history) {
            free(clone);
            return NULL;
        }
        memcpy(clone->history, game->history, game->length * sizeof *clone->history);
    }
    return clone;
}

void amz_game_free(amz_game *game)
{
    if (game)
        free(game->history);
    free(game);
}

bool amzi_reserve_history(amz_game *game, size_t ply)
{
    if (ply <= game->capacity)
        return true;
    if (ply > SIZE_MAX / 4 / sizeof *game->history)
        return false;
    size_t capacity =
        game->capacity < LEAST_HISTORY / 2 ? (size_t)LEAST_HISTORY : 2 * game->capacity;
    while (capacity < ply)
        capacity *= 2;
    amzi_step *history = (amzi_step *)realloc(game->history, capacity * sizeof *history);
    if (!history)
        return false;
    game->history = history;
    game->capacity = capacity;
    return true;
}

const char *amz_game_variant(const amz_game *game)
{
    return game ? game->origin.variant->name : "";
}

amz_rules amz_game_rules(const amz_game *game)
{
    return game ? game->position.rules : AMZ_RULES_AMAZONS;
}

amz_status amz_game_reset(amz_game *game)
{
    if (!game)
        return AMZ_ERROR_ARGUMENT;
    while (game->length > 0)
        amzi_undo(&game->position, &game->history[--game->length]);
    return AMZ_OK;
}

amz_status amz_game_copy_position(amz_game *game, const amz_game *source)
{
    if (!game || !source)
        return AMZ_ERROR_ARGUMENT;
    if (game != source) {
        game->position = source->position;
        game->origin = source->origin;
    }
    game->origin.ply += (uint32_t)source->length;
    game->origin.clock += (uint32_t)source->length;
    game->length = 0;
    return AMZ_OK;
}

size_t amz_game_history(const amz_game *game, amz_move *moves, size_t capacity)
{
    if (!game)
        return 0;
    for (size_t i = 0; moves && i < game->length && i < capacity; i++)
        moves[i] = game->history[i].move;
    return game->length;
}

uint64_t amz_game_hash(const amz_game *game)
{
    return game ? amzi_hash(&game->position) : 0;
}
