/* SPDX-License-Identifier: MIT */
/* What a GUI asks of a position: its pieces, attacks, pins and rights, and what a move would do. */
#include "base/error.h"
#include "base/text.h"
#include "chess/board.h"
#include "game/game.h"

#include <amazons/play.h>

int amz_game_width(const amz_game *game)
{
    return game ? (int)amzi_width(&game->position) : 0;
}

int amz_game_height(const amz_game *game)
{
    return game ? (int)amzi_height(&game->position) : 0;
}

amz_side amz_game_side_to_move(const amz_game *game)
{
    return game ? (amz_side)amzi_side(&game->position) : AMZ_WHITE;
}

amz_piece amz_game_piece_at(const amz_game *game, amz_square square)
{
    return game ? amzi_piece_at(&game->position, square) : AMZ_EMPTY;
}

size_t amz_game_board(const amz_game *game, uint8_t *pieces, size_t capacity)
{
    if (!game)
        return 0;
    if (amzi_is_chess(&game->position))
        return amzi_copy_list(pieces, capacity, game->position.chess.pieces, AMZI_SPOTS, 1);
    unsigned width = amzi_width(&game->position), height = amzi_height(&game->position);
    uint8_t board[AMZ_MAX_SQUARES];
    size_t count = 0;
    for (unsigned rank = 0; rank < height; rank++)
        for (unsigned file = 0; file < width; file++)
            board[count++] = (uint8_t)amzi_piece_at(&game->position, amzi_square(file, rank));
    return amzi_copy_list(pieces, capacity, board, count, 1);
}

/* Lists them in rising order. Returns their number. */
static size_t list_spots(uint64_t spots, amz_square *squares)
{
    size_t count = 0;
    while (spots)
        squares[count++] = (amz_square)amzi_square_at(amzi_take_bit(&spots));
    return count;
}

static bool holds_movers_amazon(const amzi_amazons *board, unsigned square)
{
    return amzi_is_square(square) && board->occupants[square] == AMZI_OCCUPANT_AMAZON + board->side;
}

size_t amz_game_destinations(const amz_game *game, amz_square from, amz_square *squares,
                             size_t capacity)
{
    amz_square found[AMZI_MAX_REACH];
    size_t count = 0;
    if (game && amzi_is_chess(&game->position))
        count = list_spots(amzi_chess_reach(&game->position.chess, from), found);
    else if (game && holds_movers_amazon(&game->position.amazons, from))
        count = amzi_amazons_reach(&game->position.amazons, from, from, found);
    return amzi_copy_list(squares, capacity, found, count, sizeof *squares);
}

size_t amz_game_arrows(const amz_game *game, amz_square from, amz_square to, amz_square *squares,
                       size_t capacity)
{
    /* A slide is legal just when it can be followed by a shot back at its origin. */
    if (!game || amzi_is_chess(&game->position) ||
        !amzi_amazons_is_legal(&game->position.amazons, amzi_move(from, to, from)))
        return 0;
    amz_square found[AMZI_MAX_REACH];
    size_t count = amzi_amazons_reach(&game->position.amazons, to, from, found);
    return amzi_copy_list(squares, capacity, found, count, sizeof *squares);
}

size_t amz_game_checks(const amz_game *game, amz_move *checks, size_t capacity)
{
    if (!game || !amzi_is_chess(&game->position))
        return 0;
    amz_move found[AMZI_MAX_CHECKS];
    size_t count = amzi_chess_checks(&game->position.chess, amzi_side(&game->position), found);
    return amzi_copy_list(checks, capacity, found, count, sizeof *checks);
}

static bool accepts_side(const amz_game *game, amz_side side, amz_error *error)
{
    if (!game)
        amzi_fail_null(error, "game");
    else if ((unsigned)side > AMZ_BLACK)
        amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE, "%d is not a side", (int)side);
    return game && (unsigned)side <= AMZ_BLACK;
}

static bool accepts_square(const amz_game *game, amz_square square, amz_error *error)
{
    if (game && amzi_is_on_board(&game->position, square))
        return true;
    if (!game)
        amzi_fail_null(error, "game");
    else if (amzi_is_square(square))
        amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_OFF_BOARD, "%s is off the %ux%u board",
                  amz_square_name(square), amzi_width(&game->position),
                  amzi_height(&game->position));
    else
        amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_OFF_BOARD, "%u is not a square",
                  (unsigned)square);
    return false;
}

size_t amz_game_attacks(const amz_game *game, amz_square from, amz_square *squares, size_t capacity,
                        amz_error *error)
{
    if (!accepts_square(game, from, error))
        return 0;
    const amzi_position *position = &game->position;
    amz_square found[AMZI_MAX_REACH];
    size_t count = 0;
    if (amzi_is_chess(position))
        count = list_spots(amzi_chess_attacks_from(&position->chess, amzi_spot_of(from)), found);
    else if (amzi_kind(amzi_piece_at(position, from)) == AMZI_AMAZON)
        count = amzi_amazons_reach(&position->amazons, from, from, found);
    return amzi_copy_list(squares, capacity, found, count, sizeof *squares);
}

static size_t list_amazons_that_reach(const amzi_amazons *board, unsigned side, unsigned square,
                                      amz_square *squares)
{
    amzi_squares amazons = board->amazons[side];
    size_t count = 0;
    for (unsigned i = 0; i < board->amazon_count[side]; i++) {
        unsigned from = amzi_take_square(&amazons);
        if (amzi_path_is_clear(board->lines, from, square, from))
            squares[count++] = (amz_square)from;
    }
    return count;
}

size_t amz_game_attackers(const amz_game *game, amz_side side, amz_square square,
                          amz_square *squares, size_t capacity, amz_error *error)
{
    if (!accepts_side(game, side, error) || !accepts_square(game, square, error))
        return 0;
    const amzi_chess *chess = &game->position.chess;
    amz_square found[AMZI_MAX_REACH];
    size_t count;
    if (amzi_is_chess(&game->position))
        count = list_spots(amzi_attackers(chess, amzi_spot_of(square), side ^ 1U,
                                          chess->sides[side], amzi_occupied(chess)),
                           found);
    else
        count = list_amazons_that_reach(&game->position.amazons, side, square, found);
    return amzi_copy_list(squares, capacity, found, count, sizeof *squares);
}

size_t amz_game_pins(const amz_game *game, amz_side side, amz_move *pins, size_t capacity,
                     amz_error *error)
{
    if (!accepts_side(game, side, error) || !amzi_is_chess(&game->position))
        return 0;
    amz_move found[AMZI_MAX_PINS];
    size_t count = amzi_chess_pins(&game->position.chess, side, found);
    return amzi_copy_list(pins, capacity, found, count, sizeof *pins);
}

uint32_t amz_game_castling_rights(const amz_game *game)
{
    return game && amzi_is_chess(&game->position) ? game->position.chess.state.castling : 0;
}

amz_square amz_game_en_passant_square(const amz_game *game)
{
    if (!game || !amzi_is_chess(&game->position) || !game->position.chess.state.en_passant)
        return AMZ_SQUARE_NONE;
    return (amz_square)amzi_square_at(game->position.chess.state.en_passant);
}

int amz_game_has_mating_material(const amz_game *game, amz_side side, amz_error *error)
{
    if (!accepts_side(game, side, error))
        return 0;
    return !amzi_is_chess(&game->position) ||
           amzi_chess_has_mating_material(&game->position.chess, side);
}

typedef struct move_report {
    uint32_t effects, claims;
    amz_piece captured;
} move_report;

/* The claims take a search of the history, so they are found only if wanted. */
static move_report report_chess_move(const amz_game *game, amz_move move, bool with_claims)
{
    const amzi_chess *board = &game->position.chess;
    unsigned to = amzi_spot_of(amzi_to(move));
    unsigned victim = amzi_victim_spot(board, amzi_spot_of(amzi_from(move)), to);
    amzi_chess after = *board;
    amzi_chess_apply(&after, move, true);

    move_report report = {0, 0, (amz_piece)board->pieces[victim]};
    if (report.captured != AMZ_EMPTY)
        report.effects |= AMZ_EFFECT_CAPTURE;
    if (victim != to)
        report.effects |= AMZ_EFFECT_EN_PASSANT;
    if (amzi_is_castling(board, move))
        report.effects |= AMZ_EFFECT_CASTLING;
    if (amzi_chess_in_check(&after))
        report.effects |= AMZ_EFFECT_CHECK;
    if (with_claims)
        report.claims = amzi_game_claims(game, &after, 1);
    return report;
}

amz_status amz_game_move_effects(const amz_game *game, amz_move move, uint32_t *effects,
                                 amz_piece *captured, uint32_t *claims, amz_error *error)
{
    amz_status status = amz_game_check_move(game, move, error);
    if (status != AMZ_OK)
        return status;
    move_report report = {0, 0, AMZ_EMPTY};
    if (amzi_is_chess(&game->position))
        report = report_chess_move(game, move, claims != NULL);
    if (effects)
        *effects = report.effects;
    if (captured)
        *captured = report.captured;
    if (claims)
        *claims = report.claims;
    return AMZ_OK;
}

int amz_move_effects(const amz_game *game, amz_move move)
{
    uint32_t effects = 0;
    amz_status status = amz_game_move_effects(game, move, &effects, NULL, NULL, NULL);
    return status == AMZ_OK ? (int)effects : -1;
}
