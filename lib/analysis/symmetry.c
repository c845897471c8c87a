/* SPDX-License-Identifier: MIT */
/* Rotations and mirror images. */
#include "analysis/analysis.h"

#include <amazons/play.h>

#include <string.h>

enum {
    BOTH_MIRRORS = AMZ_SYMMETRY_MIRROR_FILES | AMZ_SYMMETRY_MIRROR_RANKS,
    BOARD_SYMMETRIES = 8, /* those that keep the colours */
    LAST_SYMMETRY = 15
};

uint32_t amz_symmetry_inverse(uint32_t symmetry)
{
    /* Undoing a transposition first makes each mirror the other one. */
    uint32_t mirrors = symmetry & BOTH_MIRRORS;
    bool one_mirror = mirrors != 0 && mirrors != BOTH_MIRRORS;
    if ((symmetry & AMZ_SYMMETRY_TRANSPOSE) && one_mirror)
        return symmetry ^ BOTH_MIRRORS;
    return symmetry;
}

typedef struct board_size {
    unsigned width, height;
} board_size;

/* The size of the board once the symmetry is applied. */
static board_size size_under(const amzi_amazons *board, uint32_t symmetry)
{
    board_size upright = {board->width, board->height}, transposed = {board->height, board->width};
    return symmetry & AMZ_SYMMETRY_TRANSPOSE ? transposed : upright;
}

static unsigned image_of_square(board_size size, unsigned square, uint32_t symmetry)
{
    unsigned file = amzi_file(square), rank = amzi_rank(square);
    if (symmetry & AMZ_SYMMETRY_MIRROR_FILES)
        file = size.width - 1 - file;
    if (symmetry & AMZ_SYMMETRY_MIRROR_RANKS)
        rank = size.height - 1 - rank;
    bool transposes = symmetry & AMZ_SYMMETRY_TRANSPOSE;
    return amzi_square(transposes ? rank : file, transposes ? file : rank);
}

static unsigned image_of_piece(unsigned piece, uint32_t symmetry)
{
    if (piece == AMZ_ARROW || !(symmetry & AMZ_SYMMETRY_SWAP_COLORS))
        return piece;
    return amzi_piece(amzi_owner(piece) ^ 1, amzi_kind(piece));
}

static amz_status check_symmetry(const amz_game *game, uint32_t symmetry, amz_error *error)
{
    amz_status status = amzi_check_amazons(game, true, error);
    if (status != AMZ_OK)
        return status;
    return amzi_check_range(symmetry, LAST_SYMMETRY, "symmetry", error);
}

static amz_move image_of_move(board_size size, amz_move move, uint32_t symmetry)
{
    return amzi_move(image_of_square(size, amzi_from(move), symmetry),
                     image_of_square(size, amzi_to(move), symmetry),
                     image_of_square(size, amzi_extra(move), symmetry));
}

static bool is_within(board_size size, unsigned square)
{
    return amzi_file(square) < size.width && amzi_rank(square) < size.height;
}

/* Checks a move on a board of this size, legal or not, and returns its image. */
static amz_move transform_move(board_size size, amz_move move, uint32_t symmetry, amz_error *error)
{
    unsigned from = amzi_from(move), to = amzi_to(move), arrow = amzi_extra(move);
    if (move == AMZ_MOVE_PASS)
        return move;
    if (amzi_is_move(move) && from != to && is_within(size, from) && is_within(size, to) &&
        is_within(size, arrow))
        return image_of_move(size, move, symmetry);
    amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_OFF_BOARD,
              "0x%08lX is no move on this %ux%u board", (unsigned long)move, size.width,
              size.height);
    return AMZ_MOVE_NONE;
}

amz_move amz_move_transform(const amz_game *game, amz_move move, uint32_t symmetry,
                            amz_error *error)
{
    if (check_symmetry(game, symmetry, error) != AMZ_OK)
        return AMZ_MOVE_NONE;
    return transform_move(size_under(&game->position.amazons, 0), move, symmetry, error);
}

/* Replaces the position of a game that has no history by its image. */
static void transform_start(amz_game *game, uint32_t symmetry)
{
    const amzi_amazons *board = &game->position.amazons;
    bool swaps = symmetry & AMZ_SYMMETRY_SWAP_COLORS;
    amzi_setup setup, image;
    amzi_game_describe(game, &setup);
    memset(&image, 0, sizeof image);
    image.width = size_under(board, symmetry).width;
    image.height = size_under(board, symmetry).height;
    image.side = setup.side ^ swaps;
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++) {
        unsigned piece = setup.pieces[square];
        if (piece != AMZ_EMPTY)
            image.pieces[image_of_square(size_under(board, 0), square, symmetry)] =
                (uint8_t)image_of_piece(piece, symmetry);
    }
    amzi_position_set(&game->position, AMZ_RULES_AMAZONS, &image);
    game->origin.ply ^= swaps;
}

amz_game *amz_game_transform(const amz_game *game, uint32_t symmetry, amz_error *error)
{
    if (check_symmetry(game, symmetry, error) != AMZ_OK)
        return NULL;
    amz_game *image = amz_game_clone(game);
    if (!image) {
        amzi_fail_memory(error);
        return NULL;
    }
    amz_game_reset(image);
    transform_start(image, symmetry);
    for (size_t step = 0; step < game->length; step++)
        amzi_replay(image, amz_move_transform(game, game->history[step].move, symmetry, NULL));
    return image;
}

/* Finds the position's hash under each symmetry of the board. Returns the first with the least. */
static uint32_t hash_images(const amzi_amazons *board, uint64_t hashes[BOARD_SYMMETRIES])
{
    uint64_t upright = amzi_board_key(board->width, board->height, board->side);
    uint64_t transposed = amzi_board_key(board->height, board->width, board->side);
    for (uint32_t symmetry = 0; symmetry < BOARD_SYMMETRIES; symmetry++)
        hashes[symmetry] = symmetry & AMZ_SYMMETRY_TRANSPOSE ? transposed : upright;
    for (unsigned rank = 0; rank < board->height; rank++)
        for (unsigned square = amzi_square(0, rank); amzi_file(square) < board->width; square++) {
            const uint64_t *keys = amzi_occupant_keys[board->occupants[square]];
            AMZI_UNROLL
            for (uint32_t symmetry = 0; symmetry < BOARD_SYMMETRIES; symmetry++)
                hashes[symmetry] ^= keys[image_of_square(size_under(board, 0), square, symmetry)];
        }
    uint32_t least = 0;
    for (uint32_t i = 1; i < BOARD_SYMMETRIES; i++)
        if (hashes[i] < hashes[least])
            least = i;
    return least;
}

amz_status amz_game_canonical_hash(const amz_game *game, uint64_t *hash, uint32_t *symmetry,
                                   amz_error *error)
{
    amz_status status = amzi_check_amazons(game, hash != NULL, error);
    if (status != AMZ_OK)
        return status;
    uint64_t hashes[BOARD_SYMMETRIES];
    uint32_t least = hash_images(&game->position.amazons, hashes);
    *hash = hashes[least];
    if (symmetry)
        *symmetry = least;
    return AMZ_OK;
}

static bool is_legal_or_pass(const amz_game *game, amz_move move, amz_error *error)
{
    return move == AMZ_MOVE_PASS || amz_game_check_move(game, move, error) == AMZ_OK;
}

amz_move amz_move_canonical(const amz_game *game, amz_move move, amz_error *error)
{
    if (amzi_check_amazons(game, true, error) != AMZ_OK || !is_legal_or_pass(game, move, error))
        return AMZ_MOVE_NONE;
    if (move == AMZ_MOVE_PASS)
        return move;
    board_size size = size_under(&game->position.amazons, 0);
    uint64_t hashes[BOARD_SYMMETRIES];
    uint32_t first = hash_images(&game->position.amazons, hashes);

    /* Several symmetries take a symmetric position to its canonical image. */
    amz_move least = image_of_move(size, move, first);
    for (uint32_t symmetry = first + 1; symmetry < BOARD_SYMMETRIES; symmetry++) {
        amz_move image = image_of_move(size, move, symmetry);
        if (hashes[symmetry] == hashes[first] && image < least)
            least = image;
    }
    return least;
}

amz_move amz_move_from_canonical(const amz_game *game, amz_move canonical, amz_error *error)
{
    uint64_t hash;
    uint32_t symmetry;
    if (amz_game_canonical_hash(game, &hash, &symmetry, error) != AMZ_OK)
        return AMZ_MOVE_NONE;
    board_size size = size_under(&game->position.amazons, symmetry);
    amz_move move = transform_move(size, canonical, amz_symmetry_inverse(symmetry), error);
    if (move == AMZ_MOVE_NONE || !is_legal_or_pass(game, move, error))
        return AMZ_MOVE_NONE;
    return move;
}
