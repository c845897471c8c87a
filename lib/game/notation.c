/* SPDX-License-Identifier: MIT */
/* Moves and positions as text. */
#include "notation/notation.h"
#include "base/error.h"
#include "game/game.h"

static amz_move parse_move(const amz_game *game, const char *text, bool whole, size_t *used,
                           amz_error *error)
{
    if (!game || !text) {
        amzi_fail_null(error, game ? "text" : "game");
        return AMZ_MOVE_NONE;
    }
    amzi_reading reading = {amzi_skip_spaces(text), whole, NULL};
    amz_move move = amzi_read_move(&game->position, &reading, error);
    if (move == AMZ_MOVE_NONE && error)
        amzi_place_error(error, text,
                         error->status == AMZ_ERROR_MALFORMED_MOVE ? reading.end : reading.start);
    if (move != AMZ_MOVE_NONE && used)
        *used = (size_t)(reading.end - text);
    return move;
}

amz_move amz_move_parse(const amz_game *game, const char *text, amz_error *error)
{
    amz_move move = game && text ? amzi_read_lone_move(&game->position, text) : AMZ_MOVE_NONE;
    return move ? move : parse_move(game, text, true, NULL, error);
}

amz_move amz_move_parse_prefix(const amz_game *game, const char *text, size_t *used,
                               amz_error *error)
{
    return parse_move(game, text, false, used, error);
}

static bool can_be_played(const amzi_position *position, amz_move move)
{
    return move == AMZ_MOVE_PASS ? amzi_may_pass(position) : amzi_is_legal(position, move);
}

size_t amz_move_format(const amz_game *game, amz_move move, amz_notation notation, char *text,
                       size_t size)
{
    bool valid =
        game && (unsigned)notation <= AMZ_NOTATION_BOTZONE && can_be_played(&game->position, move);
    if (valid && text && size >= AMZ_MOVE_TEXT_SIZE) {
        char *end = amzi_spell_move(text, &game->position, move, notation);
        *end = '\0';
        return (size_t)(end - text);
    }
    amzi_text out = amzi_text_into(text, size);
    if (valid)
        amzi_write_move(&out, &game->position, move, notation);
    return amzi_text_end(&out);
}

/* `ply` is 0 for White's first move. Black's move has a number only at the start of a line. */
static void put_line_number(amzi_text *out, uint64_t ply, bool first)
{
    bool white = ply % 2 == 0;
    if (!first)
        amzi_put_char(out, ' ');
    if (white || first) {
        amzi_put_number(out, ply / 2 + 1);
        amzi_put(out, white ? ". " : "... ");
    }
}

/* The moves of a line follow each other, and those of a list are all of one position. */
static amz_status put_game_moves(amzi_text *out, const amz_game *game, const amz_move *moves,
                                 size_t count, amz_notation notation, bool is_line,
                                 amz_error *error)
{
    if (!game || (!moves && count > 0))
        return amzi_fail_null(error, game ? "list of moves" : "game");
    if ((unsigned)notation > AMZ_NOTATION_BOTZONE)
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE, "%d is not a notation",
                         (int)notation);
    amzi_position position = game->position;
    for (size_t i = 0; i < count; i++) {
        amz_status status = amzi_check_move_or_pass(&position, moves[i], error);
        if (status != AMZ_OK && error)
            amzi_fail(error, status, error->reason, "move %lu of the %s: %s", (unsigned long)i + 1,
                      is_line ? "line" : "list", error->message);
        if (status != AMZ_OK)
            return status;
        if (is_line) {
            amzi_step step;
            put_line_number(out, (uint64_t)game->origin.ply + game->length + i, i == 0);
            amzi_write_move(out, &position, moves[i], notation);
            amzi_apply_or_pass(&position, moves[i], &step);
        } else {
            amzi_write_move(out, &position, moves[i], notation);
            amzi_put_char(out, '\n');
        }
    }
    return AMZ_OK;
}

size_t amz_move_format_line(const amz_game *game, const amz_move *moves, size_t count,
                            amz_notation notation, char *text, size_t size, amz_error *error)
{
    amzi_text out = amzi_text_into(text, size);
    if (put_game_moves(&out, game, moves, count, notation, true, error) != AMZ_OK)
        out.length = 0;
    return amzi_text_end(&out);
}

size_t amz_move_format_list(const amz_game *game, const amz_move *moves, size_t count,
                            amz_notation notation, char *text, size_t size, amz_error *error)
{
    amzi_text out = amzi_text_into(text, size);
    if (put_game_moves(&out, game, moves, count, notation, false, error) != AMZ_OK)
        out.length = 0;
    return amzi_text_end(&out);
}

size_t amz_game_fen(const amz_game *game, char *text, size_t size)
{
    amzi_text out = amzi_text_into(text, size);
    if (game) {
        amzi_setup setup;
        amzi_game_describe(game, &setup);
        amzi_write_fen(&out, game->position.rules, &setup);
    }
    return amzi_text_end(&out);
}

size_t amz_game_diagram(const amz_game *game, amz_diagram style, char *text, size_t size)
{
    amzi_text out = amzi_text_into(text, size);
    if (game) {
        amzi_setup setup;
        amzi_game_describe(game, &setup);
        amzi_write_diagram(&out, game->position.rules, &setup, style);
    }
    return amzi_text_end(&out);
}

static void put_fen_line(amzi_text *out, const amz_game *game)
{
    char fen[AMZ_FEN_SIZE];
    amzi_put_bytes(out, fen, amz_game_fen(game, fen, sizeof fen));
    amzi_put_char(out, '\n');
}

size_t amz_game_history_fens(const amz_game *game, char *text, size_t size)
{
    amzi_text out = amzi_text_into(text, size);
    if (!game)
        return amzi_text_end(&out);
    amz_game past = *game; /* it shares the history, and so must not write there */
    amz_game_reset(&past);
    put_fen_line(&out, &past);
    while (past.length < game->length) {
        amzi_step step;
        amzi_apply_or_pass(&past.position, game->history[past.length++].move, &step);
        put_fen_line(&out, &past);
    }
    return amzi_text_end(&out);
}
