/* SPDX-License-Identifier: MIT */
/* What a line of a list, or one between any two games, is by its shape. */
#ifndef AMZI_FORMATS_LINES_H
#define AMZI_FORMATS_LINES_H

#include "formats/words.h"

#include <amazons/files.h>

/* Those up to a labelled row can open a game. */
typedef enum amzi_line_kind {
    AMZI_LINE_NONE,     /* the text has ended */
    AMZI_LINE_FORMAT,   /* the first of a game of PGN, SGF, CCGC or Botzone */
    AMZI_LINE_START,    /* a position, or the header Variant */
    AMZI_LINE_ROW,      /* it begins with a move or a result, after any number */
    AMZI_LINE_LABELLED, /* words and then a move: a row of a log, or else prose */
    AMZI_LINE_HEADER,
    AMZI_LINE_COMMENT,
    AMZI_LINE_PROSE
} amzi_line_kind;

/* A board or a comment in braces may take several lines, and a header only a part of one. */
typedef struct amzi_text_line {
    amzi_line_kind kind;
    const char *start, *end;
    bool after_blank;
    const char *known_tag;         /* of a header or a position, or NULL */
    const char *name, *name_end;   /* of a header; a labelled row may have that shape too */
    const char *value, *value_end; /* of either */
    const char *first;             /* of a row: what follows its bullet and a leading number */
    amzi_move_number number;       /* it leads the row, or follows one word, as in `Move 12` */
    const char *move;              /* the row's first */
} amzi_text_line;

/* Reads the next line that says anything. One of only dashes and the like counts as blank. */
amzi_text_line amzi_read_line(const char *at);

/* The line that opens the next game: its tags, its position or its first row. */
amzi_text_line amzi_find_opening(const char *at, bool first_game);

/* The format of the game that plainly begins here; AMZ_FORMAT_AUTO for any line of a list. */
amz_format amzi_format_shown_by(const char *at);

/* Whether a tree of SGF is a game, and no variation. */
bool amzi_at_sgf_root(const char *at);

/* The format of a file whose first game begins here. */
amz_format amzi_detect_format(const char *game);

bool amzi_is_json(const char *text);

/* For a format that is not read, returns words that go on from "the input is"; else NULL. */
const char *amzi_other_text_format(const char *text);

#endif
