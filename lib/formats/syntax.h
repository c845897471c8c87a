/* SPDX-License-Identifier: MIT */
/* What a word or a line is by its shape alone. An `after` function returns NULL for no match. */
#ifndef AMZI_FORMATS_SYNTAX_H
#define AMZI_FORMATS_SYNTAX_H

#include "notation/notation.h"
#include "record/record.h"

#include <amazons/files.h>

/* The words of PGN's movetext and of plain lists: words.c */

/* White space within a line. */
AMZI_INLINE const char *amzi_skip_blanks(const char *at)
{
    for (size_t length; *at != '\n' && (length = amzi_space(at)) != 0;)
        at += length;
    return at;
}

/* To the line's LF or the text's NUL. */
const char *amzi_line_end(const char *at);

AMZI_INLINE bool amzi_ends_line(const char *at)
{
    return !*at || *at == '\n';
}

/* Whether the white space that begins here holds a blank line. */
bool amzi_after_blank_line(const char *gap);

/* Returns the end of a text without the white space before that. */
const char *amzi_trim_end(const char *start, const char *end);

/* What stands between the cells of a table. */
const char *amzi_after_delimiter(const char *at);

/* What stands between the words of a list: that, a blank, a quote, a bracket or Markdown's
 * emphasis. */
const char *amzi_after_separator(const char *at);
const char *amzi_skip_separators(const char *at);

AMZI_INLINE bool amzi_ends_word(const char *at)
{
    return !amzi_is_alphanumeric(*at) && (amzi_ends_line(at) || amzi_after_separator(at));
}

/* `1-0` and its like. `text` gets the usual spelling. */
const char *amzi_after_result(const char *at, const char **text);

typedef struct amzi_move_number {
    const char *at, *end; /* `end` is NULL if there is no number */
    int64_t value;        /* 0 for dots alone */
    bool black;           /* several dots say that Black moves */
    bool bare;            /* it is only digits */
} amzi_move_number;

/* `12.`, `12...`, `12)`, `12:` or a bare `12`, but not what starts a move. */
amzi_move_number amzi_read_move_number(const char *at);

/* The value of a number that ends in a dot and is no figure, or else -1. */
int64_t amzi_dotted_number(const char *at);

/* A time or an evaluation: `1:05`, `+0.35`, `2.5s`. */
const char *amzi_after_figure(const char *at);

/* An annotation such as `$14`, `!?` or `+-`. */
const char *amzi_after_annotation(const char *at, unsigned *mark);

/* A tag's name, which people may write as several words. Joining puts `_` between them. */
typedef struct amzi_tag_name {
    char text[AMZI_MAX_TAG_NAME + 1];
} amzi_tag_name;

const char *amzi_skip_tag_words(const char *at);
amzi_tag_name amzi_join_tag_name(const char *start, const char *end);

/* The start of a PGN tag, up to its value's opening quote. */
const char *amzi_after_tag_opening(const char *at);

/* The same, or a line that is plainly meant as a tag although its quotes are wrong. */
bool amzi_at_tag(const char *at);
bool amzi_at_tag_without_bracket(const char *at);

/* The usual spelling of a common tag's name that starts the text, or NULL. */
const char *amzi_known_tag(const char *at);

/* Whether a word is meant as the board of a FEN, even with a wrong letter or two. */
bool amzi_at_fen(const char *at);

/* A move as Botzone writes it. */
bool amzi_at_six_digits(const char *at);

/* A line of just so many integers. */
const char *amzi_after_integer_line(const char *at, size_t count);

/* Returns a comment's closing brace or, where that is missing, the end of the game. */
const char *amzi_comment_end(const char *opening);

/* Whether a comment opens here, and closes before any other opens. */
bool amzi_at_closed_comment(const char *at);

/* A move as six SGF letters in either case, as in `djddgd`, or AMZ_MOVE_NONE. */
amz_move amzi_move_of_letters(const char *letters, unsigned height);

/* The shapes of words: shapes.c */

const char *amzi_word_end(const char *at);

/* Whether a word is a move by its shape, legal or not. */
bool amzi_looks_like_move(const char *at, amz_rules rules);
bool amzi_looks_like_any_move(const char *at);

/* Whether two squares, which could be a move of chess, go on to an arrow: `d2-d4 (d6)`. */
bool amzi_has_arrow(const char *at);

/* Whether a word might be a move with a slip of the finger, such as `Nf` or `ez`. */
bool amzi_looks_mistyped(const char *at, amz_rules rules);

/* Whether the word after this one on its line is neither a move, a slip, a number nor a sign. */
bool amzi_word_follows(const char *at);

/* Whether a word of letters, such as `resigns`, ends its line or the moves. */
bool amzi_is_last_word(const char *at);

bool amzi_holds_square(const char *at, const char *end);

/* Whether this is White's move 1, with its number. */
bool amzi_at_first_move_number(const char *at);

/* Dates and escapes: spelling.c */

typedef struct amzi_date {
    char text[sizeof "2026.01.02"];
} amzi_date;

/* Each reads a date that begins with its year, in any common punctuation, from the start of a text.
 * Without its day it is `2026.01.??` in PGN, and `2026-01` in ISO's form, which SGF has. */
amzi_date amzi_pgn_date(const char *text);
amzi_date amzi_iso_date(const char *text);

/* Rewrites a text if it is one ISO date and no more. */
void amzi_iso_date_to_pgn(amzi_buffer *text);

/* Adds a character by its number, as in `&#125;`. */
void amzi_add_escape(amzi_buffer *out, uint32_t code);

/* Reads such an escape, or returns NULL. Unless `any_code`, only those that the PGN writer uses
 * count, which leaves alone the accented letters that web pages have left in PGN files. */
const char *amzi_after_escape(const char *text, bool any_code, uint32_t *code);

/* Adds a text without its escapes, and without a backslash before any character of `slashed`. */
void amzi_add_unescaped(amzi_buffer *out, const char *at, const char *end, const char *slashed,
                        bool any_code);

/* The lines of a list, and those between any two games: lines.c and detect.c */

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
