/* SPDX-License-Identifier: MIT */
/* The rows of one game, and where the next game begins, which nothing firmly marks. */
#include "formats/list/list.h"

enum {
    MOVES_OF_A_ROW = 2,
    MOST_FIRST_REMARKS = 2,
    BYTES_AHEAD = 4000 /* how far moves are tried, to see which game they fit */
};

/* What has stood since the last row. */
typedef struct row_gap {
    bool blank, text;
    size_t remarks; /* that begin with a move */
    bool known_header;
    bool perhaps_announced;
    const char *announcement; /* the line that announces the next game, or NULL */
} row_gap;

/* How many moves are legal from a position, from this row to the next blank line. */
static size_t count_legal_moves(amzi_position position, amzi_text_line line)
{
    size_t count = 0;
    for (const char *start = line.start;
         line.kind >= AMZI_LINE_ROW && line.start - start < BYTES_AHEAD;) {
        for (const char *at = line.kind <= AMZI_LINE_LABELLED ? line.move : NULL;
             at && at < line.end && at - start < BYTES_AHEAD && amzi_looks_like_any_move(at);
             count++) {
            amzi_step step;
            amzi_reading reading = {at, false, NULL};
            amz_move move = amzi_read_move(&position, &reading, NULL);
            if (!move)
                return count;
            amzi_apply(&position, move, &step);
            at = amzi_skip_separators(reading.end);
        }
        if ((line = amzi_read_line(line.end)).after_blank)
            break;
    }
    return count;
}

static size_t count_moves_of_new_game(amzi_parser *parser, const amzi_text_line *line)
{
    if (parser->told)
        return count_legal_moves(parser->told->position, *line);
    size_t most = 0;
    for (size_t i = 0; i < AMZI_VARIANTS; i++) {
        const amz_game *start = amzi_parser_usual_start(parser, (amzi_variant_index)i);
        size_t count = count_legal_moves(start->position, *line);
        most = count > most ? count : most;
    }
    return most;
}

/* After a gap, unnumbered moves begin a new game if they fit one better than this one. Where they
 * fit both as well, the gap decides. */
static bool fits_new_game(amzi_rows *rows, const row_gap *gap, const amzi_text_line *line,
                          bool is_row)
{
    amzi_parser *parser = rows->parser;
    const amz_game *game = &parser->record->game;
    size_t anew = count_moves_of_new_game(parser, line);
    size_t going_on = anew > 0 ? count_legal_moves(game->position, *line) : 0;
    if (anew < (is_row ? 1 : 2) || anew < going_on)
        return false;
    bool better = anew > going_on, is_paragraph = gap->blank && !rows->double_spaced;
    bool is_long = anew > MOVES_OF_A_ROW || (better && game->length > MOVES_OF_A_ROW);
    if (gap->known_header || (better && is_paragraph && is_long))
        return true;
    if (!better && !gap->perhaps_announced && !(is_paragraph && is_long))
        return false;
    bool is_new = better || gap->perhaps_announced || gap->text;
    /* Text that is spaced like the rows around it may be a mistyped one. */
    bool like_row = !gap->blank || (line->after_blank && amzi_after_blank_line(parser->at));
    amzi_parser_warn(parser, like_row ? amzi_skip_spaces(parser->at) : line->start,
                     AMZ_REASON_GUESSED,
                     "the moves from here on were read as %s: end each game with its result or *",
                     is_new ? "a new game" : "going on, but also fit a new game");
    return is_new;
}

static bool begins_next_game(amzi_rows *rows, const row_gap *gap, const amzi_text_line *line,
                             bool is_row)
{
    amzi_parser *parser = rows->parser;
    amzi_move_number number = line->number;
    bool has_gap = gap->blank || gap->text;
    if (parser->record->game.length == 0 || rows->ccgc || !line->move)
        return false;
    bool may_be_players_number = number.end && number.at > line->first && !rows->table.delimiter &&
                                 parser->numbering.last <= 2;
    if (!number.end || may_be_players_number)
        return has_gap && (gap->announcement || fits_new_game(rows, gap, line, is_row));
    if (number.value > 1 || !amzi_is_digit(*number.at) || !(is_row || gap->blank))
        return false;
    if (!amzi_number_fits(parser, number))
        return true;
    /* Some write Black's first move as `1.` too. */
    bool bare_row = line->kind == AMZI_LINE_ROW && !rows->table.delimiter;
    return !number.black && (has_gap || bare_row) && !amzi_peek_move(parser, line->move);
}

/* A log may print the position after each move. */
static bool is_position_in_game(const amzi_parser *parser, const amzi_text_line *line)
{
    amzi_text_line next = amzi_read_line(line->end);
    if (next.move && next.number.end && (next.number.value > 1 || next.number.black))
        return amzi_number_fits(parser, next.number) && amzi_peek_move(parser, next.move);
    char text[2 * AMZ_FEN_SIZE] = "";
    size_t length = (size_t)(line->value_end - line->value);
    memcpy(text, line->value, length < sizeof text ? length : 0);
    amz_game shown;
    return !line->after_blank && amzi_game_begin(&shown, NULL, text, NULL) == AMZ_OK &&
           amz_game_hash(&shown) == amz_game_hash(&parser->record->game);
}

/* The commas in a move of Amazons must not make it a table of chess. */
static bool fits_rules(const amzi_parser *parser, const char *move)
{
    return amzi_parser_rules(parser) == AMZ_RULES_AMAZONS ||
           (!amzi_has_arrow(move) &&
            (amzi_looks_like_move(move, AMZ_RULES_CHESS) || !amzi_looks_like_any_move(move)));
}

static void add_to_gap(const amzi_rows *rows, row_gap *gap, const amzi_text_line *line)
{
    amzi_announcement announcement = amzi_read_announcement(rows->parser, line);
    gap->text = true;
    gap->remarks += line->kind == AMZI_LINE_ROW;
    /* In a log, `Round: 2` may be one of the statistics between the moves. */
    gap->known_header |= line->kind == AMZI_LINE_HEADER && line->known_tag && !rows->labels[0];
    gap->perhaps_announced |= announcement == AMZI_PERHAPS_ANNOUNCED;
    if (announcement == AMZI_ANNOUNCED && !gap->announcement)
        gap->announcement = line->start;
}

/* Returns false after a fault. parser->at is left at the end of the last row. */
static bool take_rows(amzi_rows *rows)
{
    amzi_parser *parser = rows->parser;
    const row_gap no_gap = {false, false, 0, false, false, NULL};
    row_gap gap = no_gap;
    for (const char *at = parser->at; !parser->result && !rows->ended;) {
        amzi_text_line line = amzi_read_line(at);
        size_t plies = parser->record->game.length;
        if (!amzi_parser_sees(parser, line.start))
            return false;
        bool is_position =
            line.kind == AMZI_LINE_START && plies > 0 && is_position_in_game(parser, &line);
        /* From a start of the other game, all rows may be remarks, up to the end of the file. */
        bool wrong_start =
            plies == 0 && parser->record->guessed && gap.remarks > MOST_FIRST_REMARKS;
        if (wrong_start || (line.kind <= AMZI_LINE_START && !is_position))
            break;
        if (plies == 0 && line.move && !rows->table.delimiter && !rows->ccgc &&
            fits_rules(parser, line.move))
            amzi_find_table(rows, line.start);
        gap.blank |= line.after_blank;

        bool in_table = rows->table.delimiter && line.first;
        bool is_table_row = in_table && amzi_is_table_row(rows, &line);
        bool is_row =
            is_table_row || ((!in_table || line.kind == AMZI_LINE_ROW) && amzi_is_row(rows, &line));
        if ((is_row || line.kind <= AMZI_LINE_LABELLED) &&
            begins_next_game(rows, &gap, &line, is_row))
            return !gap.announcement || amzi_take_remarks(parser, gap.announcement, true);
        if (!is_row && !is_position) {
            add_to_gap(rows, &gap, &line);
            at = line.end;
            continue;
        }
        if (!amzi_take_remarks(parser, is_row ? line.start : line.end, true))
            return false;
        if (is_row &&
            !(is_table_row ? amzi_take_table_row(rows, &line) : amzi_take_row(rows, &line)))
            return false;
        if (!parser->result && !rows->ended && !amzi_take_clean_rows(rows))
            return false;
        parser->move_limit = NULL;
        rows->double_spaced |= gap.blank && plies > 0;
        gap = no_gap;
        at = parser->at;
    }
    return true;
}

bool amzi_read_rows(amzi_parser *parser, bool ccgc)
{
    amzi_rows rows;
    memset(&rows, 0, sizeof rows);
    rows.parser = parser;
    rows.ccgc = rows.numbered = ccgc;
    const char *start = parser->at;
    if (!take_rows(&rows))
        return false;
    if (rows.table.result && !parser->result)
        amzi_take_result(parser, rows.table.result, parser->at);
    /* Score sheets and programs write the number of a move before it is made. */
    amzi_move_number *waiting = &parser->numbering.waiting;
    waiting->bare &= !ccgc && !rows.table.delimiter;
    amzi_number_meets_no_move(parser);
    /* Words before only the first of several moves were no label after all. */
    if (rows.labelled_moves == 1 && rows.labels[0] && parser->record->game.length > 1) {
        amzi_text_line first = amzi_read_line(start);
        if (first.kind == AMZI_LINE_LABELLED && amzi_trim_end(start, first.move)[-1] != ':')
            amzi_tell_of_prose(parser, first.first, amzi_trim_end(start, first.move));
    }
    return true;
}

static bool read_list_moves(amzi_parser *parser)
{
    return amzi_read_rows(parser, false);
}

/* Whether the first row plainly begins with a move from the usual start of Amazons. That start then
 * fits better than the one of chess. */
static bool opens_as_amazons(amzi_parser *parser)
{
    const char *at = amzi_after_word(parser->at, "1. "), *end;
    const amz_game *start = amzi_parser_usual_start(parser, AMZI_VARIANT_AMAZONS);
    return at && amzi_read_clean_move(&start->position, at, &end) && end[1] != '/' &&
           amzi_lacks_cells(parser, parser->at);
}

/* A log of a game that the top side starts does not say so. */
static void read_moves_from_start(amzi_parser *parser)
{
    amz_record *record = parser->record;
    if (!parser->playable || amzi_is_chess(&record->game.position) ||
        amz_record_tag(record, "FEN")) {
        amzi_parser_read_any_moves(parser, read_list_moves, opens_as_amazons(parser));
        return;
    }
    amzi_variant_index variant = (amzi_variant_index)(record->game.origin.variant - amzi_variants);
    const amzi_candidate candidates[] = {{variant, AMZ_WHITE}, {variant, AMZ_BLACK}};
    const char *moves = parser->at;
    parser->playable = false;
    amzi_parser_read_moves(parser, read_list_moves, candidates, AMZI_COUNT_OF(candidates));
    record->guessed = false;
    if (amz_record_tag(record, "FEN"))
        amzi_parser_warn(
            parser, moves, AMZ_REASON_GUESSED,
            "read with the top side starting: if it did not, the first move is missing");
}

void amzi_read_list_game(amzi_parser *parser)
{
    const char *rows = parser->at;
    if (!amzi_parser_start_from_tags(parser)) {
        /* The moves under a bad start are its own, and must not be tried from another. */
        amzi_text_line first = amzi_read_line(rows);
        if (first.start == rows && first.move)
            amzi_skip_refused_game(parser, rows, AMZI_SIGN_LIST);
        return;
    }
    bool has_start = parser->playable;
    read_moves_from_start(parser);
    if (parser->at > parser->horizon)
        return;
    const amz_record *record = parser->record;
    if (!parser->error.status && !has_start && record->node_count == 1 && !parser->result)
        amzi_parser_fail(parser, rows, "no move was found here");
    /* A slip in the first move makes a title of it, and leaves Black to start. */
    const char *title = parser->last_title;
    bool black_starts =
        record->guessed && (amzi_side(&record->start) == AMZ_BLACK ||
                            record->game.origin.variant == &amzi_variants[AMZI_VARIANT_CROSS]);
    bool no_move_read = record->node_count == 1 && parser->error.status;
    if (title && !amzi_at_first_move_number(rows) &&
        (no_move_read || (black_starts && amzi_holds_square(title, amzi_line_end(title)))))
        amzi_parser_warn(parser, title, AMZ_REASON_GUESSED,
                         "this line was not read as moves, but White's first is missing below it");
    if (parser->error.status)
        amzi_skip_refused_game(parser, parser->fault > rows ? parser->fault : rows,
                               AMZI_SIGN_PARAGRAPH);
}
