/* SPDX-License-Identifier: MIT */
/* A table is read by its columns, which its first rows show: a number, one or two moves, notes. */
#include "base/bits.h"
#include "formats/list/list.h"

enum {
    MOST_COLUMNS = 32,
    SAMPLE_ROWS = 16,
    SAMPLE_BYTES = 4000,
    LONGEST_FIRST_ROW = 4000,
    LONGEST_QUOTED_CELL = 4000
};

typedef struct table_cell {
    const char *start, *end; /* of its text, without quotes or padding */
    const char *after;       /* its delimiter, or else the row's end */
    uint32_t column;         /* as a bit; 0 past the columns that can hold moves */
    bool last;
} table_cell;

/* Text in quotes may hold delimiters and line breaks, and so may a move of Amazons: `d1,d7,g7`. */
static const char *skip_whole_text(const amzi_rows *rows, const char *at)
{
    bool amazons = amzi_parser_rules(rows->parser) == AMZ_RULES_AMAZONS;
    amzi_move_number number = amzi_read_move_number(at);
    const char *move =
        number.end && !number.bare ? amzi_skip_blanks(number.end) : at + (*at == '"');
    const char *end = amazons ? amzi_after_amazons_move(move) : NULL;
    if (end && end <= amzi_line_end(at) && (end[-1] == ';' || amzi_ends_word(end)))
        return end - 1;
    for (end = at + 1; *at == '"' && *end && end - at < LONGEST_QUOTED_CELL; end++)
        if (*end == '"' && *++end != '"')
            return end;
    return at;
}

static table_cell read_cell(const amzi_rows *rows, const char *at, uint32_t column)
{
    const char *delimiter = rows->table.delimiter;
    table_cell cell = {at + strspn(at, " "), NULL, NULL, column, false};
    for (cell.end = skip_whole_text(rows, cell.start);
         !amzi_ends_line(cell.end) && !amzi_after_word(cell.end, delimiter);)
        cell.end++;
    cell.last = amzi_ends_line(cell.end);
    cell.after = cell.last ? cell.end : cell.end + strlen(delimiter);
    while (cell.start < cell.end && strchr(" \t\"'[*_`", *cell.start) && cell.start + 1 != cell.end)
        cell.start++;
    while (cell.end > cell.start && strchr(" \t\"_`", cell.end[-1]))
        cell.end--;
    return cell;
}

/* An empty first cell has been taken for white space, if the delimiter is a tab. */
static table_cell first_cell(const amzi_rows *rows, const char *row)
{
    while (row > rows->parser->start && amzi_is_ascii_space(row[-1]) && row[-1] != '\n')
        row--;
    return read_cell(rows, row, 1);
}

/* Returns false after the row's last. */
static bool next_cell(const amzi_rows *rows, table_cell *cell)
{
    if (cell->last)
        return false;
    *cell = read_cell(rows, cell->after, cell->column << 1);
    return true;
}

static amzi_move_number number_in(const table_cell *cell)
{
    amzi_move_number number = amzi_read_move_number(cell->start);
    if (number.end && (number.end > cell->end || amzi_after_figure(cell->start) > number.end))
        number.end = NULL;
    return number;
}

/* After any number, as in `12. Nf3`. */
static const char *move_in(const table_cell *cell)
{
    amzi_move_number number = number_in(cell);
    return number.end && !number.bare && number.end < cell->end ? amzi_skip_blanks(number.end)
                                                                : cell->start;
}

static bool holds_move(const amzi_rows *rows, const table_cell *cell)
{
    const char *move = move_in(cell);
    amz_rules rules = amzi_parser_rules(rows->parser);
    bool is_sentence = amzi_word_follows(move) && amzi_skip_blanks(amzi_word_end(move)) < cell->end;
    return move < cell->end && amzi_looks_like_move(move, rules) && !is_sentence;
}

static bool holds_slip(const amzi_rows *rows, const table_cell *cell)
{
    const char *word = amzi_skip_separators(cell->start);
    if (amzi_parser_rules(rows->parser) == AMZ_RULES_AMAZONS)
        return amzi_holds_square(word, cell->end);
    return word < cell->end && amzi_looks_mistyped(word, AMZ_RULES_CHESS);
}

/* A cell with several moves, or with another delimiter after its move, shows a plain list. */
static bool holds_several_moves(const amzi_rows *rows, const table_cell *cell)
{
    const char *end = amzi_word_end(skip_whole_text(rows, move_in(cell)));
    return end < cell->end && (amzi_after_delimiter(end) || *amzi_skip_blanks(end) == '{' ||
                               amzi_holds_square(end, cell->end));
}

typedef struct table_sample {
    size_t rows;
    uint32_t moves[SAMPLE_ROWS]; /* the columns that hold one, in each row */
    uint32_t slips;              /* the same for mistyped moves, in the first row */
    struct {
        size_t filled, moves, rises; /* cells; a number rises if it is one more than the last */
        int64_t last;
    } columns[MOST_COLUMNS];
} table_sample;

/* Returns the row's end, or NULL if it is no row of a table. */
static const char *sample_row(const amzi_rows *rows, table_sample *sample, const char *row)
{
    table_cell cell = first_cell(rows, row);
    for (size_t i = 0; i < MOST_COLUMNS && (i == 0 || next_cell(rows, &cell)); i++) {
        bool move = holds_move(rows, &cell);
        if (move && holds_several_moves(rows, &cell))
            return NULL;
        amzi_move_number number = number_in(&cell);
        sample->moves[sample->rows] |= move ? cell.column : 0;
        if (sample->rows == 0 && holds_slip(rows, &cell))
            sample->slips |= cell.column;
        sample->columns[i].filled += cell.start < cell.end;
        sample->columns[i].moves += move;
        if (number.end == cell.end) {
            bool leads_table = sample->rows == 0 && cell.start <= row + strspn(row, "| \"");
            sample->columns[i].rises += leads_table || number.value == sample->columns[i].last + 1;
            sample->columns[i].last = number.value;
        }
    }
    sample->rows++;
    return amzi_line_end(cell.after);
}

/* The first two columns that mostly hold moves, and before them the one that counts best. */
static void choose_columns(amzi_columns *table, const table_sample *sample)
{
    size_t most_rises = 1;
    for (size_t i = 0; i < MOST_COLUMNS && !amzi_several_bits(table->move_columns); i++) {
        size_t moves = sample->columns[i].moves, filled = sample->columns[i].filled;
        uint32_t column = (uint32_t)1 << i;
        size_t rises = sample->columns[i].rises;
        bool mostly_moves = moves > 0 && 2 * moves >= filled && 3 * moves >= sample->rows;
        bool counts_best = rises >= most_rises && 3 * rises >= sample->rows;
        table->move_columns |= mostly_moves ? column : 0;
        if (counts_best && !table->move_columns) {
            table->number_column = column;
            most_rises = rises;
        }
    }
    /* One side's only move may be the mistyped one. */
    for (size_t i = MOST_COLUMNS; i-- > 0 && sample->rows <= 2;) {
        uint32_t column = (uint32_t)1 << i;
        bool lacks_a_side = table->move_columns && !amzi_several_bits(table->move_columns);
        if (lacks_a_side && column > table->number_column && sample->columns[i].filled == 1)
            table->move_columns |= sample->slips & column;
    }
}

static bool find_columns(amzi_rows *rows, const char *first_row)
{
    amzi_columns *table = &rows->table;
    table_sample sample;
    memset(&sample, 0, sizeof sample);
    for (const char *at = first_row; sample.rows < SAMPLE_ROWS && at - first_row < SAMPLE_BYTES;) {
        amzi_text_line line = amzi_read_line(at);
        if (line.kind < AMZI_LINE_ROW)
            break;
        bool is_row = line.move || (line.first && !first_cell(rows, line.start).last);
        if (!(at = is_row ? sample_row(rows, &sample, line.start) : line.end))
            return false;
    }
    choose_columns(table, &sample);
    /* A move in another column is a note only beside a full, numbered row. */
    for (size_t row = 0; row < sample.rows; row++) {
        bool is_full = table->number_column && !(table->move_columns & ~sample.moves[row]);
        if ((sample.moves[row] & ~table->move_columns) && !(is_full && sample.rows > 1))
            return false;
    }
    return table->move_columns &&
           (sample.rows > 1 || table->number_column || rows->parser->last_title);
}

bool amzi_lacks_cells(const amzi_parser *parser, const char *row)
{
    return (row == parser->start || row[-1] == '\n') &&
           amzi_ends_line(row + strcspn(row, "\t|\xE2;,\"\n"));
}

void amzi_find_table(amzi_rows *rows, const char *first_row)
{
    static const char *const delimiters[] = {"\t", "|", "\xE2\x94\x82", ";", ","};
    const amzi_columns none = {NULL, 0, 0, 0, NULL, NULL};
    size_t length = (size_t)(amzi_line_end(first_row) - first_row);
    bool possible = length < LONGEST_FIRST_ROW && !amzi_lacks_cells(rows->parser, first_row);
    for (size_t i = 0; possible && i < AMZI_COUNT_OF(delimiters); i++) {
        rows->table = none;
        rows->table.delimiter = delimiters[i];
        if (!first_cell(rows, first_row).last && find_columns(rows, first_row))
            return;
    }
    rows->table = none;
}

bool amzi_is_table_row(const amzi_rows *rows, amzi_text_line *line)
{
    const amzi_columns *table = &rows->table;
    table_cell cell = first_cell(rows, line->start);
    const amzi_text_line as_list = *line;
    bool is_row = false;
    line->number.end = NULL;
    do {
        if (cell.column == table->number_column && !cell.last)
            is_row |= (line->number = number_in(&cell)).end != NULL;
        if (!(cell.column & table->move_columns) || cell.start == cell.end)
            continue;
        if (move_in(&cell) > cell.start && !line->number.end)
            line->number = number_in(&cell);
        line->move = is_row && line->move ? line->move : move_in(&cell);
        is_row |= holds_move(rows, &cell) || holds_slip(rows, &cell);
    } while (next_cell(rows, &cell));
    if (!is_row)
        *line = as_list;
    return is_row;
}

/* White's cell may be empty while Black is to move. Only dots can say that Black starts. */
static void pass_empty_cell(amzi_rows *rows, const table_cell *cell)
{
    const amzi_parser *parser = rows->parser;
    bool is_first_column = !(rows->table.move_columns & (cell->column - 1));
    bool black_is_due = amzi_side(&parser->record->game.position) == AMZ_BLACK;
    bool guessed = parser->record->guessed && parser->record->game.length == 0;
    bool needless = amzi_several_bits(rows->table.move_columns) &&
                    is_first_column == black_is_due && (!guessed || cell->start < cell->end);
    if (!needless && !rows->table.empty_cell)
        rows->table.empty_cell = cell->start;
}

static bool take_move_cell(amzi_rows *rows, const table_cell *cell)
{
    amzi_parser *parser = rows->parser;
    const char *move = move_in(cell), *result;
    amzi_move_number number = number_in(cell);
    bool only_dots = number.end == cell->end && !amzi_is_digit(*number.at);
    if (cell->start == cell->end || amzi_after_sign(cell->start, "-") == cell->end || only_dots) {
        pass_empty_cell(rows, cell);
        return true;
    }
    parser->at = move;
    if (amzi_after_result(move, &result) || (amzi_is_last_word(move) && !holds_move(rows, cell))) {
        rows->table.empty_cell = move;
        return amzi_take_items(rows, cell->end, false);
    }
    if (parser->result)
        return amzi_parser_fail(parser, move, "this move follows the result");
    if (rows->table.empty_cell)
        return amzi_parser_fail(parser, rows->table.empty_cell,
                                "this cell has no move, but later ones do");
    if (move > cell->start)
        amzi_take_number(parser, number);
    parser->at = move;
    parser->move_limit = cell->end;
    return amzi_take_move(parser) && amzi_parser_comment(parser, AMZ_COMMENT_AFTER, move) &&
           amzi_take_items(rows, cell->end, false);
}

/* Notes before the row's first move wait for it in the scratch text. */
static bool take_cell(amzi_rows *rows, const table_cell *cell, size_t plies_before)
{
    amzi_parser *parser = rows->parser;
    const char *result;
    if (cell->column & rows->table.move_columns)
        return take_move_cell(rows, cell);
    if (cell->column == rows->table.number_column && number_in(cell).end == cell->end) {
        amzi_take_number(parser, number_in(cell));
        return true;
    }
    /* A stray delimiter pushes what is left of a move into a column that no row has had. */
    bool is_pushed = rows->table.empty_cell && rows->table.last_column &&
                     cell->column > rows->table.last_column && holds_slip(rows, cell);
    if (holds_move(rows, cell) || amzi_has_arrow(cell->start) || is_pushed)
        amzi_tell_of_prose(parser, cell->start, cell->end);
    if (amzi_after_result(cell->start, &result) == cell->end)
        rows->table.result = result;
    if (parser->record->game.length == plies_before) {
        amzi_keep_note(parser, cell->start, cell->end);
        return true;
    }
    amzi_parser_keep(parser, cell->start, cell->end);
    return amzi_parser_comment(parser, AMZ_COMMENT_AFTER, cell->start);
}

bool amzi_take_table_row(amzi_rows *rows, const amzi_text_line *line)
{
    amzi_parser *parser = rows->parser;
    size_t plies = parser->record->game.length;
    table_cell cell = first_cell(rows, line->start);
    rows->table.result = NULL;
    do {
        if (!take_cell(rows, &cell, plies))
            return false;
    } while (next_cell(rows, &cell));
    if (cell.column && (rows->table.move_columns >> 1) >= cell.column && !rows->table.empty_cell)
        rows->table.empty_cell = cell.after; /* the row stops short of Black's cell */
    rows->table.last_column = cell.column;
    parser->at = cell.after;
    return amzi_parser_comment(parser, AMZ_COMMENT_AFTER, line->start);
}
