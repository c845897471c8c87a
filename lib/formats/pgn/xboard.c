/* SPDX-License-Identifier: MIT */
/*
 * XBoard knows no arrows, and saves a turn as a queen's trip to the arrow's square and back:
 * `d1-d7/g7` is `Qd6xg6-d6`, and `d1-d7/d1` just `Qd6`. On ten ranks, it counts them from 0.
 */
#include "base/error.h"
#include "formats/pgn/pgn.h"

typedef struct xboard_turn {
    int file, rank; /* of the origin, or -1 where it is left out */
    amz_square to, arrow;
    const char *end; /* NULL if the text is no turn */
} xboard_turn;

static amz_square xboard_square(const char *at, char first_rank)
{
    bool is_square = amzi_is_letter(at[0]) && amzi_is_digit(at[1]);
    return is_square ? amz_square_pack(at[0] - 'a', at[1] - first_rank) : AMZ_SQUARE_NONE;
}

static xboard_turn read_xboard_turn(const char *at, char first_rank)
{
    xboard_turn turn = {-1, -1, AMZ_SQUARE_NONE, AMZ_SQUARE_NONE, NULL};
    size_t length = *at++ == 'Q' ? strspn(at, "abcdefghij0123456789") : 0;
    if (length < 2 || length > 4)
        return turn;
    const char *to = at + length - 2, *end = to + 2;
    if (at < to && amzi_is_letter(*at))
        turn.file = *at++ - 'a';
    if (at < to)
        turn.rank = *at - first_rank;
    turn.to = xboard_square(to, first_rank);
    if (*end == 'x' && (turn.arrow = xboard_square(end + 1, first_rank)) != AMZ_SQUARE_NONE &&
        end[3] == '-' && strncmp(end + 4, to, 2) == 0)
        end += 6;
    turn.end = turn.to != AMZ_SQUARE_NONE && (!*end || strchr(" \n)", *end)) ? end : NULL;
    return turn;
}

bool amzi_take_xboard_move(amzi_parser *parser)
{
    const amzi_position *position = &parser->record->game.position;
    const char *start = parser->at;
    xboard_turn turn = read_xboard_turn(start, amzi_height(position) == AMZI_MAX_SIDE ? '0' : '1');
    if (!turn.end)
        return amzi_take_move(parser);
    amz_move found = AMZ_MOVE_NONE;
    size_t count = 0;
    for (unsigned from = 0; from < AMZI_SQUARE_RANGE; from++) {
        amz_move move = amzi_move(from, turn.to, turn.arrow == AMZ_SQUARE_NONE ? from : turn.arrow);
        if ((turn.file < 0 || turn.file == (int)amzi_file(from)) &&
            (turn.rank < 0 || turn.rank == (int)amzi_rank(from)) && amzi_is_legal(position, move)) {
            found = move;
            count++;
        }
    }
    amzi_number_meets_move(parser);
    parser->at = turn.end;
    if (count == 1)
        return amzi_parser_play(parser, found, start, turn.end);
    amzi_fail(&parser->error, count ? AMZ_ERROR_AMBIGUOUS_MOVE : AMZ_ERROR_ILLEGAL_MOVE,
              AMZ_REASON_NONE, "%s can make this turn, as XBoard writes it",
              count ? "more than one amazon" : "no amazon");
    return amzi_parser_blame_move(parser, start, turn.end);
}
