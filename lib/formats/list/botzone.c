/* SPDX-License-Identifier: MIT */
/* Botzone's plain input: the bot's turn number n, then 2n - 1 lines of six integers. */
#include "formats/list/list.h"

static bool take_botzone_move(amzi_parser *parser, bool first)
{
    const char *line = parser->at = amzi_skip_spaces(parser->at),
               *next = amzi_after_integer_line(line, 6);
    if (!*line)
        return amzi_parser_fail(parser, line,
                                "the input has fewer moves than its turn number needs");
    bool no_move_yet = first && next;
    for (const char *at = line; no_move_yet && !amzi_ends_line(at); at = amzi_skip_blanks(at + 2))
        no_move_yet = amzi_after_any(at, "-1") != NULL;
    if (!no_move_yet && (!next || !amzi_at_six_digits(line)))
        return amzi_parser_fail(
            parser, line, "expected a move of six integers, which count files and ranks from 0");
    if (!no_move_yet && !amzi_take_move(parser))
        return false;
    parser->at = next;
    return true;
}

static bool read_botzone_moves(amzi_parser *parser)
{
    int64_t turn = amzi_read_move_number(parser->at).value;
    const char *next = amzi_after_integer_line(parser->at, 1);
    if (!next || turn < 1)
        return amzi_parser_fail(parser, parser->at,
                                "expected the turn number, from 1, on a line of its own");
    parser->at = next;
    for (int64_t line = 0; line < 2 * turn - 1; line++)
        if (!take_botzone_move(parser, line == 0))
            return false;
    next = amzi_skip_spaces(parser->at);
    return !amzi_after_integer_line(next, 6) ||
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
    bool at_next_game = parser->at > start && amzi_format_shown_by(parser->at) != AMZ_FORMAT_AUTO;
    if (parser->error.status && !at_next_game)
        parser->at = amzi_skip_to_opening(parser->at, false);
}
