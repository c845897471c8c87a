/* SPDX-License-Identifier: MIT */
/* Boards as rows of text: the grids of other programs, and diagrams for people. */
#include "base/error.h"
#include "notation/notation.h"

#include <string.h>

static const char grid_letters[] = ".xo#";
static const uint8_t grid_pieces[] = {AMZ_EMPTY, AMZ_WHITE_AMAZON, AMZ_BLACK_AMAZON, AMZ_ARROW};

/* CGSuite's wrapping: `game.grid.Amazons("x.|.o")`, or any part of it. */
static const char *skip_grid_opening(const char *at)
{
    static const char *const parts[] = {"game.grid.", "Amazons(", "\""};
    at = amzi_skip_spaces(at);
    for (size_t i = 0; i < AMZI_COUNT_OF(parts); i++)
        at = amzi_after_word(at, parts[i]) ? amzi_skip_spaces(at + strlen(parts[i])) : at;
    return at;
}

static const char *grid_letter(char c)
{
    return c ? strchr(grid_letters, amzi_lower(c)) : NULL;
}

bool amzi_is_grid(const char *text)
{
    return grid_letter(*skip_grid_opening(text)) != NULL;
}

typedef enum row_separator {
    NO_SEPARATOR,
    BAR,       /* CGSuite's */
    LINE_BREAK /* OpenSpiel's */
} row_separator;

typedef struct grid_reader {
    const char *start, *at;
    const char *rows[AMZI_MAX_SIDE]; /* from the top */
    row_separator separator;
    amzi_setup *setup;
    amz_error *error;
} grid_reader;

/* Reports the word at the reader's place, and returns false. */
static bool refuse_grid(const grid_reader *reader, amz_reason reason, const char *cause)
{
    amzi_fail(reader->error, AMZ_ERROR_POSITION, reason, "\"%s\" in the grid: %s",
              amzi_quote(reader->at, amzi_skip_word(reader->at)).text, cause);
    amzi_place_error(reader->error, reader->start, reader->at);
    return false;
}

/* Spaces alone, and an empty line, stand between grids and not between rows. */
static row_separator separator_between(const char *row_end, const char *next_row)
{
    unsigned line_breaks = 0;
    for (const char *at = row_end; at < next_row; at++) {
        if (*at == '|')
            return BAR;
        line_breaks += *at == '\n' || (*at == '\r' && at[1] != '\n');
    }
    return line_breaks == 1 ? LINE_BREAK : NO_SEPARATOR;
}

static bool read_grid_row(grid_reader *reader)
{
    amzi_setup *setup = reader->setup;
    size_t width = strspn(reader->at, ".xoXO#");
    if (width > AMZI_MAX_SIDE || setup->height == AMZI_MAX_SIDE)
        return refuse_grid(reader, AMZ_REASON_FEN_BOARD, "a board is at most 10x10");
    if (setup->height > 0 && width != setup->width)
        return refuse_grid(reader, AMZ_REASON_FEN_BOARD, "this row is not as long as the first");
    setup->width = (unsigned)width;
    reader->rows[setup->height++] = reader->at;
    reader->at += width;
    return true;
}

static bool read_grid_rows(grid_reader *reader)
{
    while (read_grid_row(reader)) {
        const char *next = amzi_skip_spaces(reader->at);
        if (*next == '|')
            next = amzi_skip_spaces(next + 1);
        if (!grid_letter(*next))
            return true;
        row_separator separator = separator_between(reader->at, next);
        reader->at = next;
        if (separator == NO_SEPARATOR || (reader->separator && separator != reader->separator))
            return refuse_grid(reader, AMZ_REASON_FEN_BOARD,
                               "a second grid begins here; a position is one grid, with | between "
                               "all its rows or with a line for each");
        reader->separator = separator;
    }
    return false;
}

/* Reads what follows the rows: the end of CGSuite's wrapping, and perhaps the side to move. */
static bool read_grid_side(grid_reader *reader)
{
    const char *closing = amzi_skip_spaces(reader->at), *rows_end = reader->at;
    reader->at = amzi_skip_spaces(closing + strspn(closing, "\");"));
    if (!*reader->at)
        return true;
    if (reader->at == rows_end)
        return refuse_grid(reader, AMZ_REASON_FEN_BOARD, "rows hold only . x o and #");
    char side = amzi_lower(*reader->at);
    if ((side != 'w' && side != 'b') || amzi_skip_word(reader->at) != reader->at + 1)
        return refuse_grid(reader, AMZ_REASON_FEN_BOARD,
                           "rows hold only . x o and #, and the side to move is w or b");
    reader->setup->side = side == 'w' ? AMZ_WHITE : AMZ_BLACK;
    reader->at = amzi_skip_spaces(reader->at + 1);
    return !*reader->at ||
           refuse_grid(reader, AMZ_REASON_FEN_EXTRA, "nothing may follow the side to move");
}

/* Returns the number of arrows. */
static unsigned place_grid_pieces(const grid_reader *reader)
{
    amzi_setup *setup = reader->setup;
    unsigned arrows = 0;
    for (unsigned row = 0; row < setup->height; row++)
        for (unsigned file = 0; file < setup->width; file++) {
            char letter = reader->rows[row][file];
            setup->pieces[amzi_square(file, setup->height - 1 - row)] =
                grid_pieces[grid_letter(letter) - grid_letters];
            arrows += letter == '#';
        }
    return arrows;
}

amz_status amzi_read_grid(const char *text, amzi_setup *setup, amz_error *error)
{
    grid_reader reader = {text, skip_grid_opening(text), {NULL}, NO_SEPARATOR, setup, error};
    memset(setup, 0, sizeof *setup);
    if (!read_grid_rows(&reader))
        return AMZ_ERROR_POSITION;
    unsigned arrows = place_grid_pieces(&reader);
    /* CGSuite has no turn. OpenSpiel does not show it, but each of its turns leaves one arrow. */
    setup->clock = reader.separator == LINE_BREAK ? arrows : 0;
    setup->side = setup->clock % 2;
    setup->move_number = setup->clock / 2 + 1;
    return read_grid_side(&reader) ? AMZ_OK : AMZ_ERROR_POSITION;
}

/* `letters` are by amz_piece. */
static void write_grid(amzi_text *text, const amzi_setup *setup, const char *letters,
                       char separator)
{
    for (unsigned rank = setup->height; rank-- > 0;) {
        for (unsigned file = 0; file < setup->width; file++)
            amzi_put_char(text, letters[setup->pieces[amzi_square(file, rank)]]);
        if (rank > 0)
            amzi_put_char(text, separator);
    }
}

/* Diagrams. */

/* Few fonts have Unicode's knight-queen, so the Royal Amazon keeps her letter. */
static void put_figurine(amzi_text *text, char letter)
{
    static const char letters[] = "KQRBNPkqrbnp"; /* from U+2654 on */
    const char *found = strchr(letters, letter);
    if (found) {
        amzi_put(text, "\xE2\x99");
        amzi_put_char(text, 0x94 + (int)(found - letters));
    } else if (letter == '.' || letter == '*') {
        amzi_put(text, letter == '.' ? "\xC2\xB7" : "\xE2\x97\x8F"); /* a dot, a disc */
    } else {
        amzi_put_char(text, letter);
    }
}

static void write_labelled_board(amzi_text *text, amz_rules rules, const amzi_setup *setup,
                                 bool figurines)
{
    const char *letters = amzi_are_chess_rules(rules) ? ".PNBRQKA.pnbrqka" : ".......Q.......q*";
    const char *margin = setup->height >= 10 ? " " : "";
    for (unsigned rank = setup->height; rank-- > 0;) {
        amzi_put(text, rank < 9 ? margin : "");
        amzi_put_number(text, rank + 1);
        for (unsigned file = 0; file < setup->width; file++) {
            char letter = letters[setup->pieces[amzi_square(file, rank)]];
            amzi_put_char(text, ' ');
            if (figurines)
                put_figurine(text, letter);
            else
                amzi_put_char(text, letter);
        }
        amzi_put_char(text, '\n');
    }
    amzi_put(text, margin);
    amzi_put_char(text, ' ');
    for (unsigned file = 0; file < setup->width; file++) {
        amzi_put_char(text, ' ');
        amzi_put_char(text, 'a' + (int)file);
    }
    amzi_put_char(text, '\n');
}

void amzi_write_diagram(amzi_text *text, amz_rules rules, const amzi_setup *setup,
                        amz_diagram style)
{
    if (style == AMZ_DIAGRAM_ASCII || style == AMZ_DIAGRAM_UNICODE)
        write_labelled_board(text, rules, setup, style == AMZ_DIAGRAM_UNICODE);
    else if (!amzi_are_chess_rules(rules) && style == AMZ_DIAGRAM_CGSUITE)
        write_grid(text, setup, ".......x.......o#", '|');
    else if (!amzi_are_chess_rules(rules) && style == AMZ_DIAGRAM_OPENSPIEL)
        write_grid(text, setup, ".......X.......O#", '\n');
}
