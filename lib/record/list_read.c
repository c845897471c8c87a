/* SPDX-License-Identifier: MIT */
/* Reading plain lists: moves among numbers and prose, with no firm mark where a game ends. */
#include "record/list.h"

#include "notation/grid.h"
#include "notation/read.h"
#include "record/movetext.h"
#include "record/words.h"

#include <string.h>

/* Returns the value of a line such as `Variant: chess`, or NULL. */
static const char *after_label(const char *at, const char *label)
{
    at = amzi_after_word(at, label);
    return at && *(at = amzi_skip_blanks(at)) == ':' ? amzi_skip_blanks(at + 1) : NULL;
}

static bool at_fen(const char *at)
{
    size_t length = strspn(at, "PNBRQKApnbrqka*/0123456789"), slashes = 0;
    for (size_t i = 0; i < length; i++)
        slashes += at[i] == '/';
    bool has_piece = strspn(at, "/0123456789") < length;
    return slashes >= 2 && has_piece &&
           (!at[length] || at[length] == '[' || amzi_space(at + length));
}

/* OpenSpiel's board: two or more lines of `.XO#`. Lines of `#` alone are only a comment's frame. */
static const char *after_board_lines(const char *at)
{
    const char *end = NULL;
    bool has_squares = false;
    for (int rows = 0; rows <= AMZI_MAX_SIDE; rows++, at = amzi_skip_blanks(amzi_next_line(at))) {
        size_t width = strspn(at, ".XO#");
        if (width == 0 || !amzi_ends_line(amzi_skip_blanks(at + width)))
            break;
        has_squares |= strspn(at, "#") < width;
        end = rows > 0 ? at + width : NULL;
    }
    return has_squares ? end : NULL;
}

/* Returns the end of a position that stands on lines of its own, or NULL. */
static const char *after_position(const char *at)
{
    if (at_fen(at))
        return amzi_line_end(at);
    const char *end = after_board_lines(at);
    if (end || !amzi_is_grid(at))
        return end;
    end = amzi_skip_word(at);
    return memchr(at, '|', (size_t)(end - at)) ? amzi_line_end(at) : NULL;
}

static bool at_list_header(const char *at)
{
    const char *value = after_label(at, "Variant");
    value = value ? value : after_label(at, "FEN");
    return value ? !amzi_ends_line(value) : after_position(at) != NULL;
}

/* Comment lines, and the -1s with which Botzone says "no move yet". */
static bool at_ignored_line(const char *at)
{
    return (*at == '#' && !amzi_after_word(at, "#[AM]")) || *at == ';' ||
           amzi_after_word(at, "//") || amzi_after_word(at, "-1 -1 ");
}

static const char *find_list_game(const char *at)
{
    for (const char *result; *(at = amzi_skip_spaces(at)); at = amzi_line_end(at))
        if (at_list_header(at) || (!at_ignored_line(at) && !amzi_is_title(at)) ||
            (*at != '*' && amzi_after_result(at, &result) == amzi_line_end(at)))
            break;
    return at;
}

/* How many moves of a paragraph are legal from a position, and whether all are. */
static size_t count_legal_moves(const amzi_position *from, const char *at, bool *all)
{
    amzi_position position = *from;
    size_t count = 0;
    for (*all = true; *at && *all && !(*at == '\n' && amzi_ends_line(amzi_skip_blanks(at + 1)));) {
        at = amzi_skip_spaces(at);
        if (at_ignored_line(at) || !amzi_looks_like_move(at, position.rules)) {
            at = amzi_skip_blanks(at_ignored_line(at) ? amzi_line_end(at) : amzi_skip_word(at));
            continue;
        }
        amzi_step step;
        amzi_reading reading = {at, false, NULL};
        amz_move move = amzi_read_move(&position, &reading, NULL);
        if ((*all = move != AMZ_MOVE_NONE)) {
            amzi_apply(&position, move, &step);
            at = amzi_skip_blanks(reading.end);
            count++;
        }
    }
    return count;
}

/* After a blank line, unnumbered moves begin a new game only if they fit one better than this. */
static bool fits_new_game(const amzi_parser *parser, const char *at)
{
    bool all;
    size_t going_on = count_legal_moves(&parser->record->game.position, at, &all);
    if (all && going_on > 0)
        return false;
    if (parser->told)
        return count_legal_moves(&parser->told->position, at, &all) > going_on;
    for (size_t i = 0; i < AMZI_VARIANTS; i++) {
        amz_game start;
        amzi_game_begin(&start, &amzi_variants[i], NULL, NULL);
        if (count_legal_moves(&start.position, at, &all) > going_on)
            return true;
    }
    return false;
}

typedef struct list_state {
    bool ccgc;
    bool after_number;
    const char
        *prose; /* the start of the prose since the last move, which waits in the scratch text */
} list_state;

static bool at_first_move_number(const char *at)
{
    uint32_t number;
    const char *after = amzi_after_move_number(at, &number);
    if (!after || number != 2)
        return false;
    after = amzi_skip_spaces(after);
    return amzi_looks_like_move(after, AMZ_RULES_CHESS) ||
           amzi_looks_like_move(after, AMZ_RULES_AMAZONS);
}

/* Whether the next word starts another game. `gap` is the white space before it. */
static bool starts_next_game(const amzi_parser *parser, const list_state *state, const char *gap)
{
    const char *at = parser->at, *line_end = amzi_skip_blanks(gap);
    const amz_game *game = &parser->record->game;
    if (state->ccgc)
        return amzi_after_word(at, "#[AM]") != NULL;
    if (game->length == 0)
        return *line_end == '\n' && at_list_header(at) && state->prose;
    if (*line_end != '\n')
        return false;
    /* The long form numbers Black's first move too, and some write it as `1.`. */
    if (at_list_header(at) || (at_first_move_number(at) && amz_game_move_number(game) > 1))
        return true;
    if (amzi_skip_blanks(line_end + 1) == at || state->prose)
        return false;
    uint32_t number;
    const char *first = find_list_game(at);
    if (at_list_header(first) || at_first_move_number(first))
        return amz_game_move_number(game) > 1 || fits_new_game(parser, first);
    return !amzi_after_move_number(first, &number) && fits_new_game(parser, first);
}

/* Prose is kept as a comment on the move before it. */
static bool keep_prose(amzi_parser *parser, list_state *state)
{
    bool kept = !state->prose || amzi_parser_comment(parser, AMZ_COMMENT_AFTER, state->prose);
    amzi_buffer_cut(&parser->scratch, 0);
    state->prose = NULL;
    return kept;
}

static bool take_prose(amzi_parser *parser, list_state *state)
{
    const char *start = parser->at;
    state->prose = state->prose ? state->prose : start;
    if (*start == '{' || *start == ';')
        return amzi_take_comment(parser);
    parser->at = at_ignored_line(start) ? amzi_line_end(start) : amzi_skip_word(start);
    /* A move may be joined to its label or to a mark of punctuation, as in `White:e4`. */
    for (const char *at = start; !at_ignored_line(start) && at + 1 < parser->at && at - start < 32;
         at++)
        if (strchr(":,;.)\"'[", *at) &&
            amzi_looks_like_move(at + 1, parser->record->game.position.rules))
            parser->at = at + 1;
    if (parser->scratch.length > 0)
        amzi_add_char(&parser->scratch, ' ');
    amzi_add_bytes(&parser->scratch, start, (size_t)(parser->at - start));
    return true;
}

/* Among prose, `--` is a dash. */
static bool at_list_pass(const amzi_parser *parser, const list_state *state)
{
    const char *after = amzi_after_pass(parser->at);
    if (!after || state->after_number)
        return after != NULL;
    after = amzi_skip_blanks(after);
    bool alone =
        parser->record->cursor == AMZ_NODE_ROOT || (parser->at[-1] == '\n' && *parser->at == '-');
    return !state->prose && !alone &&
           (amzi_ends_line(after) || amzi_is_digit(*after) || *after == '*' ||
            amzi_looks_like_move(after, parser->record->game.position.rules));
}

/* A score among prose is part of it, unless it ends the line. */
static bool take_list_result(amzi_parser *parser, const list_state *state)
{
    const char *result, *after = amzi_after_result(parser->at, &result);
    if (!after || (state->prose && !amzi_ends_line(amzi_skip_blanks(after))))
        return false;
    parser->result = result;
    parser->at = after;
    return true;
}

static bool take_list_number(amzi_parser *parser, list_state *state)
{
    uint32_t number;
    const char *after = amzi_after_move_number(parser->at, &number);
    if (!after || (state->prose && amzi_is_digit(after[-1]) && parser->at[-1] != '\n'))
        return false;
    state->after_number = !state->prose && !amzi_is_digit(after[-1]);
    parser->at = after;
    return true;
}

/* After a move number, a word too short for prose is a faulty move. */
static bool at_list_move(const amzi_parser *parser, const list_state *state)
{
    const char *at = parser->at;
    return !at_ignored_line(at) &&
           (amzi_looks_like_move(at, parser->record->game.position.rules) ||
            at_list_pass(parser, state) ||
            (state->after_number && amzi_is_letter(*at) && amzi_skip_word(at) - at <= 3));
}

static bool take_list_word(amzi_parser *parser, list_state *state)
{
    const char *at = parser->at, *after;
    if (take_list_result(parser, state) || take_list_number(parser, state))
        return true;
    bool is_move = at_list_move(parser, state);
    state->after_number = false;
    if (is_move)
        return keep_prose(parser, state) && amzi_take_move(parser);
    amz_move lettered =
        state->ccgc && amzi_is_upper(at[1]) ? amzi_move_of_letters(at, 10) : AMZ_MOVE_NONE;
    if (lettered) {
        parser->at += 6;
        return keep_prose(parser, state) && amzi_parser_play(parser, lettered, at, parser->at);
    }
    if (!state->prose && (*at == ',' || (*at == ';' && parser->record->cursor != AMZ_NODE_ROOT &&
                                         !amzi_is_ascii_space(at[-1])))) {
        parser->at++;
        return true;
    }
    unsigned mark;
    if (state->prose || (*at != '!' && *at != '?') ||
        (after = amzi_after_annotation(at, &mark)) == NULL)
        return take_prose(parser, state);
    parser->at = after;
    return amzi_parser_check(
        parser, amzi_record_add_mark(parser->record, parser->record->cursor, mark, &parser->error),
        at);
}

static bool read_listed_moves(amzi_parser *parser, bool ccgc)
{
    list_state state = {ccgc, false, NULL};
    amzi_buffer_cut(&parser->scratch, 0);
    while (!parser->result) {
        const char *gap = parser->at;
        if (!*(parser->at = amzi_skip_spaces(gap)) || starts_next_game(parser, &state, gap))
            break;
        if (!take_list_word(parser, &state))
            return false;
    }
    return keep_prose(parser, &state);
}

bool amzi_read_ccgc_moves(amzi_parser *parser)
{
    return read_listed_moves(parser, true);
}

static bool read_plain_moves(amzi_parser *parser)
{
    return read_listed_moves(parser, false);
}

/* A line numbered 1, or a paragraph that does not go on with a later number. */
static const char *find_next_list_game(const char *at)
{
    for (uint32_t number; *(at = amzi_line_end(at));) {
        const char *next = amzi_skip_spaces(at);
        bool after_gap = amzi_skip_blanks(at + 1) != next;
        if (at_list_header(next) || at_first_move_number(next) ||
            (after_gap && *next && !amzi_after_move_number(next, &number)))
            return next;
        at = next;
    }
    return NULL;
}

static bool take_list_header(amzi_parser *parser, const char *name, const char *value,
                             const char *end)
{
    const char *start = parser->at;
    while (end > value && amzi_is_ascii_space(end[-1]))
        end--;
    amzi_buffer_cut(&parser->scratch, 0);
    amzi_add_bytes(&parser->scratch, value, (size_t)(end - value));
    parser->at = amzi_skip_spaces(end);
    return amzi_parser_put_tag(parser, name, start);
}

static void read_list_game(amzi_parser *parser)
{
    const char *variant_at = parser->at, *value = after_label(variant_at, "Variant");
    bool read = !value || take_list_header(parser, "Variant", value, amzi_line_end(value));
    const char *fen_at = parser->at, *fen = after_label(fen_at, "FEN"),
               *end = fen ? amzi_line_end(fen) : after_position(fen_at);
    read = read && (!end || take_list_header(parser, "FEN", fen ? fen : fen_at, end));
    if (read && amzi_parser_start_from_tags(parser, variant_at, fen_at) &&
        !(parser->playable && end && at_list_header(parser->at)))
        amzi_parser_read_any_moves(parser, read_plain_moves);
    if (parser->error.status) {
        const char *next = find_next_list_game(parser->at);
        parser->at = next ? next : parser->at + strlen(parser->at);
    }
}

const amzi_syntax amzi_list_syntax = {find_list_game, read_list_game, find_next_list_game};
