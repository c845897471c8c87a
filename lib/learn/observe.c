/* SPDX-License-Identifier: MIT */
/* Observations: drawing the planes, and the public calls for planes and actions. */
#include "base/lanes.h"
#include "learn/learn.h"

#include <amazons/play.h>

#include <string.h>

/*
 * Planes are drawn as bytes. Each is written at a fixed length, which compiles to a few vector
 * stores, over the spill of the last. That is done in the caller's array where the spill has room,
 * and else on a scratch sheet, which is then copied or widened.
 */

/* The planes of Amazons. The first two hold the amazons, the viewer's first. */
enum {
    PLANE_ARROWS = 2,
    PLANE_EMPTY,
    PLANE_MOVING_AMAZON,
    PLANE_CHOOSING_DESTINATION,
    PLANE_CHOOSING_ARROW,
    PLANE_AMAZONS_TURN,
    AMAZONS_PLANES
};

/* The planes of chess. The first fourteen hold the pieces by kind, the viewer's first. */
enum {
    PLANE_EN_PASSANT = 14,
    PLANE_CASTLING, /* one for each right, the viewer's first */
    PLANE_REPETITIONS = PLANE_CASTLING + AMZI_CASTLING_RIGHTS,
    PLANE_CLOCK,
    PLANE_MOVE_NUMBER,
    PLANE_CHESS_TURN,
    CHESS_PLANES
};

enum {
    VECTOR_BYTES = 16,
    PADDED_CELLS = 7 * VECTOR_BYTES, /* room for the largest Amazons board */
    SHEET_SIZE = AMZI_SPOTS * CHESS_PLANES
};

AMZI_INLINE void fill_amazons_plane(uint8_t *plane, unsigned value)
{
    AMZI_UNROLL
    for (size_t at = 0; at < PADDED_CELLS; at += VECTOR_BYTES)
        memset(plane + at, (int)value, VECTOR_BYTES);
}

/* Marks the amazon of a move that is begun, and moves her if her destination is chosen. */
AMZI_INLINE void draw_begun_move(uint8_t *sheet, const amzi_amazons *board, amzi_partial partial,
                                 unsigned viewer)
{
    size_t size = (size_t)board->width * board->height;
    size_t from = amzi_cell_at(board, amzi_from(partial.move));
    size_t to = partial.squares == 2 ? amzi_cell_at(board, amzi_to(partial.move)) : from;
    uint8_t *movers = sheet + (board->side ^ viewer) * size;
    uint8_t *empty = sheet + PLANE_EMPTY * size;
    movers[from] = 0;
    empty[from] = 1;
    movers[to] = 1;
    empty[to] = 0;
    sheet[PLANE_MOVING_AMAZON * size + to] = 1;
}

/* The planes must be drawn in order, as each spills into the next. */
AMZI_INLINE size_t draw_amazons(uint8_t *sheet, const amzi_amazons *board, amzi_partial partial,
                                uint32_t layout, size_t width, size_t height)
{
    size_t size = width * height;
    unsigned side = board->side, viewer = amzi_viewer(side, layout);
    const unsigned shown[] = {AMZI_OCCUPANT_AMAZON + viewer, AMZI_OCCUPANT_AMAZON + (viewer ^ 1),
                              AMZI_OCCUPANT_ARROW, AMZI_OCCUPANT_NONE};
    uint8_t *row = sheet;
    AMZI_UNROLL
    for (size_t plane = 0; plane <= PLANE_EMPTY; plane++) {
        AMZI_UNROLL
        for (size_t rank = height; rank-- > 0; row += width)
            amzi_mark_equal_u8x16(row, board->occupants + AMZI_RANK_STRIDE * rank,
                                  (uint8_t)shown[plane]);
    }
    fill_amazons_plane(sheet + PLANE_MOVING_AMAZON * size, 0);
    fill_amazons_plane(sheet + PLANE_CHOOSING_DESTINATION * size, partial.squares == 1);
    fill_amazons_plane(sheet + PLANE_CHOOSING_ARROW * size, partial.squares == 2);
    fill_amazons_plane(sheet + PLANE_AMAZONS_TURN * size, side);
    if (partial.squares > 0)
        draw_begun_move(sheet, board, partial, viewer);
    return AMAZONS_PLANES * size;
}

/* A value is cut to the most that a byte holds. */
AMZI_INLINE void fill_chess_plane(uint8_t *sheet, size_t plane, uint32_t value)
{
    memset(sheet + AMZI_SPOTS * plane, value < UINT8_MAX ? (int)value : UINT8_MAX, AMZI_SPOTS);
}

AMZI_INLINE size_t draw_chess(uint8_t *sheet, const amz_game *game, uint32_t layout)
{
    const amzi_chess *board = &game->position.chess;
    const amzi_chess_state *state = &board->state;
    unsigned viewer = amzi_viewer(state->side, layout), flip = amzi_cell_flip(board, layout);
    uint8_t cells[AMZI_SPOTS];
    for (size_t cell = 0; cell < AMZI_SPOTS; cell += AMZI_CHESS_SIDE)
        memcpy(cells + cell, board->pieces + (cell ^ flip), AMZI_CHESS_SIDE);
    uint8_t *plane = sheet;
    for (unsigned side = 0; side < 2; side++)
        for (unsigned kind = AMZI_PAWN; kind < AMZI_KINDS; kind++, plane += AMZI_SPOTS)
            for (size_t at = 0; at < AMZI_SPOTS; at += VECTOR_BYTES)
                amzi_mark_equal_u8x16(plane + at, cells + at,
                                      (uint8_t)amzi_piece(side ^ viewer, kind));

    fill_chess_plane(sheet, PLANE_EN_PASSANT, 0);
    if (state->en_passant)
        sheet[AMZI_SPOTS * PLANE_EN_PASSANT + (state->en_passant ^ flip)] = 1;
    for (unsigned shown = 0; shown < AMZI_CASTLING_RIGHTS; shown++) {
        unsigned right = shown ^ (AMZI_WINGS * viewer);
        fill_chess_plane(sheet, PLANE_CASTLING + shown, (state->castling >> right) & 1U);
    }
    fill_chess_plane(sheet, PLANE_REPETITIONS, amzi_game_occurrences(game) - 1);
    fill_chess_plane(sheet, PLANE_CLOCK, state->clock);
    fill_chess_plane(sheet, PLANE_MOVE_NUMBER, amz_game_move_number(game));
    fill_chess_plane(sheet, PLANE_CHESS_TURN, state->side);
    return SHEET_SIZE;
}

/* Returns the number of values. */
AMZI_INLINE size_t draw_planes(uint8_t *sheet, const amz_game *game, amzi_partial partial,
                               uint32_t layout)
{
    if (amzi_is_chess(&game->position))
        return draw_chess(sheet, game, layout);
    const amzi_amazons *board = &game->position.amazons;
    /* The usual board gets code of its own, in which every offset is a constant. */
    if (board->width == AMZI_MAX_SIDE && board->height == AMZI_MAX_SIDE)
        return draw_amazons(sheet, board, partial, layout, AMZI_MAX_SIDE, AMZI_MAX_SIDE);
    return draw_amazons(sheet, board, partial, layout, board->width, board->height);
}

/* Returns the end of what it wrote. */
static void *write_via_sheet(void *planes, const amz_game *game, amzi_partial partial,
                             uint32_t layout)
{
    uint8_t sheet[SHEET_SIZE];
    size_t size = draw_planes(sheet, game, partial, layout);
    if (!(layout & AMZ_LAYOUT_FLOAT)) {
        memcpy(planes, sheet, size);
        return (uint8_t *)planes + size;
    }
    float *values = (float *)planes;
    for (size_t i = 0; i < size; i++)
        values[i] = sheet[i];
    return values + size;
}

/* All the games of one array have boards of one size. */
void amzi_add_planes(amzi_outputs *outputs, const amz_game *game, amzi_partial partial)
{
    size_t cells = (size_t)amzi_width(&game->position) * amzi_height(&game->position);
    uint8_t *planes = (uint8_t *)outputs->planes;
    uint32_t layout = outputs->layout;
    if ((layout & AMZ_LAYOUT_FLOAT) ||
        (outputs->games_left - 1) * AMAZONS_PLANES * cells < PADDED_CELLS)
        outputs->planes = write_via_sheet(planes, game, partial, layout);
    else
        outputs->planes = planes + draw_planes(planes, game, partial, layout);
    outputs->games_left -= outputs->games_left > 1;
}

void amzi_observe(amzi_outputs *outputs, const amz_game *game, amzi_partial partial)
{
    if (outputs->planes)
        amzi_add_planes(outputs, game, partial);
    if (outputs->masks) {
        amzi_write_mask(&game->position, partial, outputs->layout, outputs->masks);
        outputs->masks += amzi_action_count(&game->position, outputs->layout);
    }
    if (outputs->turns)
        *outputs->turns++ = (uint8_t)amzi_side(&game->position);
}

/* The public calls. Each checks all of its input before it writes. */

enum {
    MOST_BEGUN = AMZI_WHOLE - 1 /* actions of a move that is not yet whole */
};

size_t amz_game_plane_count(const amz_game *game)
{
    if (!game)
        return 0;
    if (amzi_is_chess(&game->position))
        return CHESS_PLANES;
    return AMAZONS_PLANES;
}

size_t amz_game_action_count(const amz_game *game, uint32_t layout)
{
    return amzi_check_layout(game, layout, NULL) ? 0 : amzi_action_count(&game->position, layout);
}

size_t amz_game_actions_per_move(const amz_game *game, uint32_t layout)
{
    if (amzi_check_layout(game, layout, NULL) != AMZ_OK)
        return 0;
    return amzi_moves_in_steps(&game->position, layout) ? AMZI_WHOLE : 1;
}

static amz_status check_move_list(const amz_game *game, const amz_move *moves, size_t count,
                                  uint32_t layout, amz_error *error)
{
    if (amzi_check_layout(game, layout, error) != AMZ_OK)
        return AMZ_ERROR_ARGUMENT;
    if (!moves && count > 0)
        return amzi_fail_null(error, "list of moves");
    for (size_t i = 0; i < count; i++) {
        amz_status status = amz_game_check_move(game, moves[i], error);
        if (status != AMZ_OK)
            return amzi_blame_item(error, status, "move", i, count);
    }
    return AMZ_OK;
}

amz_status amz_move_encode(const amz_game *game, const amz_move *moves, size_t count,
                           uint32_t layout, int32_t *actions, amz_error *error)
{
    amz_status status = check_move_list(game, moves, count, layout, error);
    for (size_t i = 0; status == AMZ_OK && actions && i < count; i++)
        actions += amzi_encode_move(&game->position, moves[i], layout, actions);
    return status;
}

amz_move amz_move_decode(const amz_game *game, const int32_t *actions, uint32_t layout,
                         amz_error *error)
{
    if (!actions) {
        amzi_fail_null(error, "list of actions");
        return AMZ_MOVE_NONE;
    }
    amzi_partial partial = amzi_nothing_begun;
    amz_status status = amzi_check_layout(game, layout, error);
    while (status == AMZ_OK && partial.squares < AMZI_WHOLE)
        status = amzi_take_action(&game->position, &partial, *actions++, layout, error);
    return status == AMZ_OK ? partial.move : AMZ_MOVE_NONE;
}

/* `begun` may be NULL. It has MOST_BEGUN actions for each game, of which this is at `index`. */
static amz_status read_begun(const amz_game *game, const int32_t *begun, size_t index,
                             uint32_t layout, amzi_partial *partial, amz_error *error)
{
    *partial = amzi_nothing_begun;
    amz_status status = AMZ_OK;
    for (unsigned i = 0; begun && i < MOST_BEGUN && status == AMZ_OK; i++) {
        int32_t action = begun[MOST_BEGUN * index + i];
        if (action == AMZ_ACTION_NONE)
            continue;
        if (partial->squares != i || !amzi_moves_in_steps(&game->position, layout))
            return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                             "only a move of three actions can be begun, and from its first");
        status = amzi_take_action(&game->position, partial, action, layout, error);
    }
    return status;
}

amz_status amz_game_observe(const amz_game *const *games, size_t count, const int32_t *begun,
                            uint32_t layout, void *planes, uint8_t *masks, amz_error *error)
{
    amzi_partial partial;
    if (!games && count > 0)
        return amzi_fail_null(error, "list of games");
    for (size_t i = 0; i < count; i++) {
        amz_status status = amzi_check_layout(games[i], layout, error);
        if (status == AMZ_OK && !amzi_have_same_shape(&games[0]->position, &games[i]->position))
            status = amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                               "its rules or its board's size are not those of the first game");
        if (status == AMZ_OK)
            status = read_begun(games[i], begun, i, layout, &partial, error);
        if (status != AMZ_OK)
            return amzi_blame_item(error, status, "game", i, count);
    }
    amzi_outputs outputs = amzi_outputs_of(count, layout, planes, masks, NULL);
    for (size_t i = 0; i < count; i++) {
        read_begun(games[i], begun, i, layout, &partial, NULL);
        amzi_observe(&outputs, games[i], partial);
    }
    return AMZ_OK;
}

amz_status amz_game_observe_children(const amz_game *game, const amz_move *moves, size_t count,
                                     uint32_t layout, void *planes, uint8_t *masks,
                                     amz_error *error)
{
    amz_status status = check_move_list(game, moves, count, layout, error);
    if (status != AMZ_OK)
        return status;
    amz_game *child = amz_game_clone(game);
    if (!child || !amzi_game_has_room(child)) {
        amz_game_free(child);
        return amzi_fail_memory(error);
    }
    amzi_outputs outputs = amzi_outputs_of(count, layout, planes, masks, NULL);
    for (size_t i = 0; i < count; i++) {
        amzi_replay(child, moves[i]);
        amzi_observe(&outputs, child, amzi_nothing_begun);
        amz_game_undo(child);
    }
    amz_game_free(child);
    return AMZ_OK;
}

amz_status amz_game_observe_history(const amz_game *game, uint32_t layout, void *planes,
                                    uint8_t *masks, uint8_t *turns, int32_t *actions,
                                    amz_error *error)
{
    if (amzi_check_layout(game, layout, error) != AMZ_OK)
        return AMZ_ERROR_ARGUMENT;
    amz_game *replay = amz_game_clone(game);
    if (!replay)
        return amzi_fail_memory(error);
    amz_game_reset(replay);
    amzi_outputs outputs = amzi_outputs_of(1, layout, planes, masks, turns);
    for (size_t ply = 0; ply < game->length; ply++) {
        amz_move move = game->history[ply].move;
        int32_t steps[AMZI_WHOLE];
        size_t count =
            move == AMZ_MOVE_PASS ? 0 : amzi_encode_move(&replay->position, move, layout, steps);
        for (unsigned taken = 0; taken < count; taken++) {
            amz_move taken_bytes = (1U << (8 * taken)) - 1;
            amzi_partial partial = {move & taken_bytes, taken};
            amzi_observe(&outputs, replay, partial);
            if (actions)
                *actions++ = steps[taken];
        }
        amzi_replay(replay, move);
    }
    amz_game_free(replay);
    return AMZ_OK;
}
