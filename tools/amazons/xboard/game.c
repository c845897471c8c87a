/* SPDX-License-Identifier: MIT */
#include "xboard/game.h"

#include "gui/text.h"
#include "streams.h"

#include <string.h>

/* XBoard leaves the name "amazons" out of its menu of variants, so that game has this one too. */
static const char menu_name[] = "amazons-10x10";

void say_variants(void)
{
    printf("feature variants=\"normal,%s", menu_name);
    for (size_t i = 0; amz_variant_name(i); i++)
        if (strcmp(amz_variant_name(i), "chess") != 0)
            printf(",%s", amz_variant_name(i));
    say("\"");
}

static void replace_game(xboard_state *xboard, amz_game *game)
{
    amz_game_free(xboard->game);
    xboard->game = game;
    xboard->position_refused = false;
    xboard->control.first_ply = 0;
    note_new_position(xboard);
}

void start_new_game(xboard_state *xboard)
{
    amz_error error;
    amz_game *game = amz_game_new("chess", NULL, &error);
    if (!game)
        fail("%s", error.message);
    replace_game(xboard, game);
    if (!renew_engine(&xboard->engine, &error))
        say("tellusererror %s", error.message);
    if (xboard->mode != ANALYZING)
        xboard->mode = PLAYING;
    xboard->own_side = AMZ_BLACK;
    xboard->against_computer = false;
    xboard->control.left = xboard->control.period;
    xboard->control.depth = 0;
}

/* The letters name XBoard's pictures in its own order, White's and then Black's, each with the King
 * last. The Amazon gets a crown, because XBoard moves its picture of an amazon as a pawn. */
static void describe_variant(const amz_game *game)
{
    bool is_chess = amz_game_rules(game) == AMZ_RULES_CHESS;
    const char *letters = is_chess ? "PNBRQ..........AKpnbrq..........ak" : "....Q.....q.";
    char fen[AMZ_FEN_SIZE];
    amz_game_fen(game, fen, sizeof fen);
    say("setup (%s) %dx%d+0_fairy %s", letters, amz_game_width(game), amz_game_height(game), fen);
    say("piece %s", is_chess ? "A& QN" : "Q& mQ");
}

void choose_variant(xboard_state *xboard, char *name)
{
    const char *known_as = name;
    if (strcmp(name, "normal") == 0)
        known_as = "chess";
    else if (strcmp(name, menu_name) == 0)
        known_as = "amazons";
    amz_game *game = amz_game_new(known_as, NULL, NULL);
    if (!game) {
        xboard->position_refused = true;
        say("Error (unknown variant): %.40s", name);
        return;
    }
    if (strcmp(amz_game_variant(game), "chess") != 0)
        describe_variant(game);
    replace_game(xboard, game);
}

void set_board(xboard_state *xboard, char *fen)
{
    amz_error error;
    amz_game *game = amz_game_new(amz_game_variant(xboard->game), fen, &error);
    if (game) {
        replace_game(xboard, game);
        return;
    }
    xboard->position_refused = true;
    say("tellusererror Illegal position: %s", error.message);
}

/* The reason is told apart, as XBoard would search it for the names of commands, such as "board".
 * It counts ranks from 1, and so is left out in Amazons. */
static void refuse_move(xboard_state *xboard, const char *text, const amz_error *error)
{
    say("Illegal move: %.40s", text);
    if (amz_game_rules(xboard->game) == AMZ_RULES_CHESS)
        say("telluser %s", error->message);
    note_new_position(xboard);
}

void take_move(xboard_state *xboard, char *text)
{
    amz_error error;
    if (xboard->position_refused) {
        say("Illegal move: %.40s", text);
        return;
    }
    amz_status status = AMZ_ERROR_ILLEGAL_MOVE;
    if (strcmp(text, "@@@@") == 0) {
        status = amz_game_pass(xboard->game, &error);
    } else {
        amz_move move = read_xboard_move(xboard->game, text, form_of_turns(xboard), &error);
        if (move != AMZ_MOVE_NONE)
            status = amz_game_apply(xboard->game, move, &error);
    }
    if (status == AMZ_OK)
        note_new_position(xboard);
    else
        refuse_move(xboard, text, &error);
}

static void take_back(xboard_state *xboard, size_t plies, const char *command)
{
    if (xboard->position_refused || plies_played(xboard) < plies) {
        say("Error (no move to take back): %s", command);
        return;
    }
    for (size_t i = 0; i < plies; i++)
        amz_game_undo(xboard->game);
    note_new_position(xboard);
}

void undo_ply(xboard_state *xboard)
{
    take_back(xboard, 1, "undo");
}

void undo_move_each(xboard_state *xboard)
{
    take_back(xboard, 2, "remove");
}

/* In Amazons XBoard knows only her step, which then stands for all the shots after it. */
static bool is_named(const amz_game *game, amz_move move, const char *text)
{
    char spelled[AMZ_MOVE_TEXT_SIZE];
    if (strcmp(text, "all") == 0)
        return true;
    if (amz_game_rules(game) == AMZ_RULES_AMAZONS)
        return take_square(game, &text) == amz_move_from(move) &&
               take_square(game, &text) == amz_move_to(move);
    amz_move_format(game, move, AMZ_NOTATION_UCI, spelled, sizeof spelled);
    return strcmp(text, spelled) == 0;
}

void include_moves(xboard_state *xboard, char *text)
{
    bool found = false;
    for (size_t i = 0; i < amz_game_count_moves(xboard->game); i++) {
        amz_move move = amz_game_nth_move(xboard->game, i);
        if (is_named(xboard->game, move, text)) {
            add_move(&xboard->included, move);
            found = true;
        }
    }
    if (!found && strcmp(text, "all") != 0)
        say("telluser %.40s is not a legal move", text);
}

void exclude_moves(xboard_state *xboard, char *text)
{
    move_list *included = &xboard->included;
    size_t kept = 0;
    for (size_t i = 0; i < included->count; i++)
        if (!is_named(xboard->game, included->moves[i], text))
            included->moves[kept++] = included->moves[i];
    if (kept == included->count && strcmp(text, "all") != 0)
        say("telluser %.40s is not among the moves being analyzed", text);
    included->count = kept;
}
