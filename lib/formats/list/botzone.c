/* SPDX-License-Identifier: MIT */
/* Botzone's plain input: the bot's turn number n, then 2n - 1 lines of six integers. */
#include "formats/list/list.h"

#include <string.h>

static bool take_botzone_move(amzi_parser *parser, bool first)
{
    const char *line = parser->at = amzi_skip_spaces(parser->at);
    long integers[6];
    const char *next = amzi_after_integer_line(line, 6, integers);
    if (!next)
        return amzi_parser_fail(parser, line,
                                *line ? "expected a move of six integers"
                                      : "the input has fewer moves than its turn number needs");
    amz_move move = 0;
    unsigned unknown = 0, outside = 0;
    for (unsigned i = 0; i < AMZI_COUNT_OF(integers); i++) {
        unknown += integers[i] == -1;
        outside += integers[i] < 0 || integers[i] >= AMZI_MAX_SIDE;
        move |= ((amz_move)integers[i] & 15) << 4 * i;
    }
    bool no_move_yet = first && unknown == AMZI_COUNT_OF(integers);
    if (outside > 0 && !no_move_yet)
        return amzi_parser_fail(parser, line, "a move's numbers count files and ranks from 0");
    if (!no_move_yet && !amzi_parser_play(parser, move, line, amzi_line_end(line)))
        return false;
    parser->at = next;
    return true;
}

static bool read_botzone_moves(amzi_parser *parser)
{
    long turn = 0;
    const char *next = amzi_after_integer_line(parser->at, 1, &turn);
    if (!next || turn < 1)
        return amzi_parser_fail(parser, parser->at,
                                "expected the turn number, from 1, on a line of its own");
    parser->at = next;
    for (long line = 0; line < 2 * turn - 1; line++)
        if (!take_botzone_move(parser, line == 0))
            return false;
    long integers[6];
    next = amzi_skip_spaces(parser->at);
    return !amzi_after_integer_line(next, 6, integers) ||
           amzi_parser_fail(parser, parser->at = next,
                            "this move is one more than the turn number allows");
}

void amzi_read_botzone_game(amzi_parser *parser)
{
    static const amzi_candidate boards[] = {{AMZI_VARIANT_8X8, AMZ_WHITE},
                                            {AMZI_VARIANT_AMAZONS, AMZ_WHITE}};
    const char *start = parser->at;
    if (amzi_parser_start_from_tags(parser))
        amzi_parser_read_moves(parser, read_botzone_moves, boards, AMZI_COUNT_OF(boards));
    parser->record->guessed &=
        parser->record->game.origin.variant != &amzi_variants[AMZI_VARIANT_8X8];
    if (parser->error.status && (parser->at == start || !amzi_at_botzone_game(parser->at)))
        parser->at = amzi_skip_to_opening(parser->at, false);
}
