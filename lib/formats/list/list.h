/* SPDX-License-Identifier: MIT */
/* Lists, logs and tables, and the contests' formats, which are lists too. */
#ifndef AMZI_FORMATS_LIST_LIST_H
#define AMZI_FORMATS_LIST_LIST_H

#include "formats/parser.h"

/* Each reads a game. Even after a fault it leaves parser->at past the game's end. */
void amzi_read_list_game(amzi_parser *parser);
void amzi_read_ccgc_game(amzi_parser *parser);
void amzi_read_botzone_game(amzi_parser *parser);

typedef struct amzi_columns {
    const char *delimiter;  /* NULL if the list is no table */
    uint32_t move_columns;  /* as bits: one column, or White's and Black's */
    uint32_t number_column; /* as a bit, or 0 */
    uint32_t last_column;   /* of the last row, likewise */
    const char *empty_cell; /* of a move that is missing, if any other follows */
    const char *result;     /* in a note of the last row */
} amzi_columns;

/* What one row needs to know of those before it. Start it zeroed, but for the parser. */
typedef struct amzi_rows {
    amzi_parser *parser;
    bool ccgc;
    bool numbered;
    bool double_spaced;
    bool ended;              /* at the next game's move 1, in the middle of a line */
    uint32_t labels[2];      /* hashes of the letters before the first two moves; 0 for none */
    uint32_t last_labels[2]; /* the same for each side's last move, with its digits */
    size_t labelled_moves;
    amzi_columns table;
} amzi_rows;

/* Reads rows up to the game's result, or to its last row. */
bool amzi_read_rows(amzi_parser *parser, bool ccgc);

/* Whether a line is a row of this game, and not prose. It may mend the line's move. */
bool amzi_is_row(const amzi_rows *rows, amzi_text_line *line);
bool amzi_take_row(amzi_rows *rows, const amzi_text_line *line);

/* The fast path, after a row: takes the rows that follow it with no gap, for as long as they begin
 * with the number that is due, in a numbered list, and then with a clean move. */
bool amzi_take_clean_rows(amzi_rows *rows);

/* Reads from parser->at to `end`. Without `moves`, a move there is prose. */
bool amzi_take_items(amzi_rows *rows, const char *end, bool moves);

/* Adds a label or a note to the scratch text, unless it is just a side's name. */
void amzi_keep_note(amzi_parser *parser, const char *start, const char *end);

/* Whether a row has neither a delimiter nor a quote, and so begins no table. */
bool amzi_lacks_cells(const amzi_parser *parser, const char *row);

/* Finds the columns of the rows from this one on, if they make a table. */
void amzi_find_table(amzi_rows *rows, const char *first_row);
bool amzi_is_table_row(const amzi_rows *rows, amzi_text_line *line);
bool amzi_take_table_row(amzi_rows *rows, const amzi_text_line *line);

/* `game` stands at the record's start, and has room in its history for any line. */
void amzi_write_list(amzi_buffer *out, const amz_record *record, amz_game *game,
                     amz_notation notation);
amz_status amzi_write_ccgc(amzi_buffer *out, const amz_record *record, amz_game *game,
                           amz_error *error);

/* Whether the format has a place for one of a record's tags. */
bool amzi_list_holds_tag(const char *tag);
bool amzi_ccgc_holds_tag(const char *tag);

#endif
