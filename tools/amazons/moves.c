/* SPDX-License-Identifier: MIT */
/* amazons moves: lists the legal moves of a position, or where one piece can go. */
#include "command.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static bool refuse(selection *chosen, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(chosen->fault, sizeof chosen->fault, format, arguments);
    va_end(arguments);
    return false;
}

static bool read_squares(selection *chosen, const char *text)
{
    char first[sizeof "j10"] = "";
    size_t length = *text ? 1 + strspn(text + 1, "0123456789") : 0;
    if (length < sizeof first)
        memcpy(first, text, length);
    const char *rest = text + length;
    chosen->from = amz_square_parse(first);
    chosen->to = amz_square_parse(rest + strspn(rest, "- "));
    return chosen->from != AMZ_SQUARE_NONE && (!*rest || chosen->to != AMZ_SQUARE_NONE);
}

bool select_piece(selection *chosen, const amz_game *game, const char *text)
{
    if (!read_squares(chosen, text))
        return refuse(chosen, "'%.40s' is neither a square, such as d1, nor two, such as d1-d4",
                      text);
    const char *name = amz_square_name(chosen->from);
    amz_piece piece = amz_game_piece_at(game, chosen->from);
    amz_side mover = amz_game_side_to_move(game);
    if (amz_square_file(chosen->from) >= amz_game_width(game) ||
        amz_square_rank(chosen->from) >= amz_game_height(game))
        return refuse(chosen, "%s is off the board", name);
    if (piece == AMZ_EMPTY || piece == AMZ_ARROW)
        return refuse(chosen, "%s %s", name, piece == AMZ_EMPTY ? "is empty" : "holds an arrow");
    if (owner_of(piece) != mover)
        return refuse(chosen, "%s holds %s's %s, and %s is to move", name,
                      side_name(owner_of(piece)), piece_name(game, piece), side_name(mover));
    chosen->destination_count =
        amz_game_destinations(game, chosen->from, chosen->destinations, MAX_DESTINATIONS);
    if (chosen->to != AMZ_SQUARE_NONE &&
        !memchr(chosen->destinations, chosen->to, chosen->destination_count))
        return refuse(chosen, "%s is out of reach of the %s on %s", amz_square_name(chosen->to),
                      piece_name(game, piece), name);
    return true;
}

bool is_selected(const selection *chosen, amz_move move)
{
    return amz_move_from(move) == chosen->from &&
           (chosen->to == AMZ_SQUARE_NONE || amz_move_to(move) == chosen->to);
}

/* Lists them all if `chosen` is NULL. */
static void list_moves(const amz_game *game, const selection *chosen)
{
    static amz_move moves[AMZ_MAX_MOVES];
    size_t count = amz_game_legal_moves(game, moves, AMZ_MAX_MOVES);
    for (size_t i = 0; i < count; i++)
        if (!chosen || is_selected(chosen, moves[i]))
            puts(move_text(game, moves[i], common.notation));
}

static int run_moves(char **operands)
{
    selection chosen;
    amz_game *game = start_game(common.variant, common.fen);
    if (!*operands)
        list_moves(game, NULL);
    else if (!select_piece(&chosen, game, *operands))
        fail("%s", chosen.fault);
    else if (chosen.to != AMZ_SQUARE_NONE || common.has_notation)
        list_moves(game, &chosen);
    else
        for (size_t i = 0; i < chosen.destination_count; i++)
            puts(amz_square_name(chosen.destinations[i]));
    amz_game_free(game);
    return EXIT_SUCCESS;
}

const subcommand moves_command = {
    .name = "moves",
    .operand = "[SQUARE]",
    .summary = "list the legal moves of a position",
    .description =
        "Lists the legal moves of a position, one a line. With a SQUARE, such as d1, it lists\n"
        "where the piece there can go, or with --notation its whole moves. With two squares,\n"
        "such as d1-d7, it lists the moves from the one to the other.",
    .flags = {{VARIANT_FLAG}, {FEN_FLAG}, {NOTATION_FLAG}},
    .run = run_moves,
};
