/* SPDX-License-Identifier: MIT */
/* Reading and writing PGN. */
#ifndef AMZI_FORMATS_PGN_PGN_H
#define AMZI_FORMATS_PGN_PGN_H

#include "formats/parser.h"

/* Reads a game. Even after a fault it leaves parser->at past the game's end. */
void amzi_read_pgn_game(amzi_parser *parser);

/* Reads moves, comments and variations up to the result or the next game. */
bool amzi_read_movetext(amzi_parser *parser);

/* `game` stands at the record's start, and has room in its history for any line. */
void amzi_write_pgn(amzi_buffer *out, const amz_record *record, amz_game *game,
                    amz_notation notation, bool export_format);

#endif
