/* SPDX-License-Identifier: MIT */
#include "xboard/moves.h"

#include "gui/text.h"

#include <stdio.h>

enum {
    MAX_LEGS = 3
};

typedef struct square_name {
    char text[3];
} square_name;

static char first_rank(const amz_game *game)
{
    return amz_game_height(game) == 10 ? '0' : '1';
}

static square_name name_of(const amz_game *game, amz_square square)
{
    return (square_name){{(char)('a' + amz_square_file(square)),
                          (char)(first_rank(game) + amz_square_rank(square))}};
}

amz_square take_square(const amz_game *game, const char **text)
{
    int file = (*text)[0] - 'a';
    if (file < 0 || file >= amz_game_width(game))
        return AMZ_SQUARE_NONE;
    int rank = (*text)[1] - first_rank(game);
    if (rank < 0 || rank >= amz_game_height(game))
        return AMZ_SQUARE_NONE;
    *text += 2;
    return amz_square_pack(file, rank);
}

typedef struct leg {
    amz_square from, to;
} leg;

/* Returns the number of legs, or 0 if the text is not a list of them. */
static size_t read_legs(const amz_game *game, const char *text, leg legs[MAX_LEGS])
{
    for (size_t count = 0; count < MAX_LEGS; count++) {
        legs[count].from = take_square(game, &text);
        legs[count].to = take_square(game, &text);
        if (legs[count].to == AMZ_SQUARE_NONE && text[0] && text[1] && count == 1)
            text += 2; /* see find_arrow() */
        else if (legs[count].from == AMZ_SQUARE_NONE || legs[count].to == AMZ_SQUARE_NONE)
            return 0;
        if (*text != ',')
            return *text ? 0 : count + 1;
        text++;
    }
    return 0;
}

/* Returns AMZ_SQUARE_NONE if the legs are no turn, or would leave the GUI's board wrong. */
static amz_square find_arrow(const leg *legs, size_t count, turn_form form, amz_side mover)
{
    amz_square from = legs[0].from, to = legs[0].to, arrow = AMZ_SQUARE_NONE;
    if (form == TWO_LEGS)
        return count == 2 && legs[1].from == to ? legs[1].to : AMZ_SQUARE_NONE;
    if (count == 1)
        return from;
    if (count == 3 && legs[1].from == to && legs[2].from == legs[1].to && legs[2].to == to)
        arrow = legs[1].to;
    /* XBoard takes an empty square for a black piece, and so Black's turn for castling. It then
     * sends her move, and a leg from the arrow to a square beside her, which may be off the board.
     */
    if (count == 2 && mover == AMZ_BLACK)
        arrow = legs[1].from;
    return arrow == from ? AMZ_SQUARE_NONE : arrow;
}

static amz_move read_turn(const amz_game *game, const char *text, turn_form form, amz_error *error)
{
    leg legs[MAX_LEGS];
    size_t count = read_legs(game, text, legs);
    amz_square arrow =
        count > 0 ? find_arrow(legs, count, form, amz_game_side_to_move(game)) : AMZ_SQUARE_NONE;
    if (arrow == AMZ_SQUARE_NONE) {
        error->status = count > 0 ? AMZ_ERROR_ILLEGAL_MOVE : AMZ_ERROR_MALFORMED_MOVE;
        return AMZ_MOVE_NONE;
    }
    amz_move move = amz_move_pack(legs[0].from, legs[0].to, arrow);
    return amz_game_check_move(game, move, error) == AMZ_OK ? move : AMZ_MOVE_NONE;
}

amz_move read_xboard_move(const amz_game *game, const char *text, turn_form form, amz_error *error)
{
    if (amz_game_rules(game) == AMZ_RULES_AMAZONS)
        return read_turn(game, text, form, error);
    return amz_move_parse(game, text, error);
}

static void say_turn(const amz_game *game, amz_move move, turn_form form)
{
    square_name from = name_of(game, amz_move_from(move)), to = name_of(game, amz_move_to(move)),
                arrow = name_of(game, amz_move_arrow(move));
    if (form == TWO_LEGS)
        say("move %s%s,\nmove %s%s", from.text, to.text, to.text, arrow.text);
    else if (amz_move_arrow(move) == amz_move_from(move))
        say("move %s%s", from.text, to.text);
    else
        say("move %s%s,\nmove %s%s,\nmove %s%s", from.text, to.text, to.text, arrow.text,
            arrow.text, to.text);
}

void say_move(const amz_game *game, amz_move move, turn_form form)
{
    char text[AMZ_MOVE_TEXT_SIZE];
    if (amz_game_rules(game) == AMZ_RULES_AMAZONS) {
        say_turn(game, move, form);
        return;
    }
    amz_move_format(game, move, AMZ_NOTATION_UCI, text, sizeof text);
    say("move %s", text);
}

void spell_for_people(const amz_game *game, amz_move move, char text[AMZ_MOVE_TEXT_SIZE])
{
    if (amz_game_rules(game) == AMZ_RULES_CHESS) {
        amz_move_format(game, move, AMZ_NOTATION_SAN, text, AMZ_MOVE_TEXT_SIZE);
        return;
    }
    square_name from = name_of(game, amz_move_from(move)), to = name_of(game, amz_move_to(move)),
                arrow = name_of(game, amz_move_arrow(move));
    snprintf(text, AMZ_MOVE_TEXT_SIZE, "%s-%s/%s", from.text, to.text, arrow.text);
}
