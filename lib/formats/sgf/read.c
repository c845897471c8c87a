/* SPDX-License-Identifier: MIT */
/* The nodes of an SGF game. Properties that the library does not know are kept, as SGF asks. */
#include "formats/sgf/sgf.h"

#include <math.h>
#include <stdlib.h>

/* The name of the same property for the other colour, or NULL. */
static const char *name_for_other_colour(const char *name)
{
    static const char *const pairs[] = {"WL", "BL", "OW", "OB", "GW", "GB", "TW", "TB"};
    for (size_t i = 0; i < AMZI_COUNT_OF(pairs); i++)
        if (strcmp(name, pairs[i]) == 0)
            return pairs[i ^ 1];
    return NULL;
}

/* Adds a property that the library does not know as it was written, but for the colours where the
 * file has them the other way. */
static void add_foreign(amzi_buffer *out, const amzi_sgf_property *property, bool swapped)
{
    const char *other = swapped ? name_for_other_colour(property->name) : NULL;
    if (other)
        amzi_add(out, other);
    for (const char *at = property->start; !other && amzi_is_letter(*at); at++)
        if (amzi_is_upper(*at))
            amzi_add_char(out, *at);
    for (const char *value = property->value; value; value = amzi_sgf_next_value(value)) {
        const char *text = value + 1;
        amzi_add_char(out, '[');
        if (swapped && amzi_sgf_is(property, "V")) { /* the value for Black */
            amzi_add(out, *text == '-' ? "" : "-");
            text += *text == '-' || *text == '+';
        }
        /* It keeps its escapes, and gets one wherever it would look like the start of a property.
         */
        for (const char *end = amzi_sgf_value_end(value); text <= end; text++) {
            if (*text == '[' && amzi_is_upper(text[-1]))
                amzi_add_char(out, '\\');
            amzi_add_char(out, *text);
        }
    }
}

static bool refuse_sgf_move(amzi_parser *parser, const char *value, const char *end,
                            const char *cause)
{
    amzi_fail(&parser->error, AMZ_ERROR_MALFORMED_MOVE, AMZ_REASON_NONE, "%s", cause);
    return amzi_parser_blame_move(parser, value, end);
}

/* Nothing for a pass, three points, or any notation, as in Little Golem's export. */
static bool take_sgf_move(amzi_parser *parser, const amzi_sgf_property *property)
{
    const amzi_position *position = &parser->record->game.position;
    const char *value = property->value + 1, *end = amzi_sgf_value_end(property->value),
               *at = value;
    unsigned mover = (*property->name == 'B') != parser->swapped;
    if (mover != amzi_side(position)) {
        amzi_fail(&parser->error, AMZ_ERROR_ILLEGAL_MOVE, AMZ_REASON_WRONG_SIDE,
                  "the file gives this move to %s", amzi_side_name(mover));
        return amzi_parser_blame_move(parser, value, end);
    }
    if (*amzi_skip_spaces(end + 1) == '[')
        return amzi_parser_fail(parser, end + 1, "a move has only one value");
    while (*at >= 'a' && *at <= 'z')
        at++;
    if (at == end) {
        amz_move move =
            value == end ? AMZ_MOVE_PASS : amzi_move_of_letters(value, amzi_height(position));
        return move ? amzi_parser_play(parser, move, value, end)
                    : refuse_sgf_move(parser, value, end,
                                      end - value == 4
                                          ? "the turn stops before its arrow"
                                          : "expected three points of the board, as in djddgd");
    }
    amzi_reading reading = {amzi_skip_spaces(value), false, NULL};
    amz_move move = amzi_read_move(position, &reading, &parser->error);
    if (move && amzi_skip_spaces(reading.end) != end)
        return refuse_sgf_move(parser, value, end, "more text follows the move");
    return move ? amzi_parser_play(parser, move, value, end)
                : amzi_parser_blame_move(parser, value, end);
}

/* PGN's number for a good, bad, interesting or doubtful move. The value 2 makes it `!!` or `??`. */
static long mark_of_property(const amzi_sgf_property *property, long value)
{
    if (amzi_sgf_is(property, "TE"))
        return value == 2 ? 3 : 1;
    if (amzi_sgf_is(property, "BM"))
        return value == 2 ? 4 : 2;
    if (amzi_sgf_is(property, "IT"))
        return 5;
    return amzi_sgf_is(property, "DO") ? 6 : value;
}

static bool take_sgf_marks(amzi_parser *parser, const amzi_sgf_property *property)
{
    for (const char *value = property->value; value; value = amzi_sgf_next_value(value)) {
        long mark = mark_of_property(property, strtol(value + 1, NULL, 10));
        if (mark < 0 || mark > 255)
            return amzi_parser_fail(parser, value, "an annotation mark is a number from 0 to 255");
        if (!amzi_parser_mark(parser, (unsigned)mark, value))
            return false;
    }
    return true;
}

typedef struct sgf_walk {
    bool root;
    bool main_line;
    bool opening;          /* the nodes being read stand before a variation's first move */
    const char *move_node; /* the node whose move was just played, or NULL */
    bool own_node;         /* this node has no move, and no property of it is kept yet */
} sgf_walk;

/* Of some properties only a number or a name is read. */
static void warn_of_words_in_value(amzi_parser *parser, const amzi_sgf_property *property,
                                   const sgf_walk *walk)
{
    if (!amzi_sgf_is(property, "TE BM IT DO NAG GM FF CA PL"))
        return;
    for (const char *value = property->value; value; value = amzi_sgf_next_value(value)) {
        const char *text = amzi_skip_spaces(value + 1), *end = text + strspn(text, "0123456789");
        if (amzi_sgf_is(property, "PL"))
            end = text + (*text && strchr("WwBb12", *text));
        else if (amzi_sgf_is(property, "CA") && walk->root)
            end = text + strcspn(text, "] \n");
        if (*amzi_skip_spaces(end) != ']')
            amzi_parser_warn(parser, value, AMZ_REASON_LEFT_OUT,
                             "\"%s\" is no value of %s, and was left out",
                             amzi_quote(text, amzi_sgf_value_end(value)).text, property->name);
    }
}

static void keep_foreign(amzi_parser *parser, sgf_walk *walk, const amzi_sgf_property *property)
{
    const amzi_position *position = &parser->record->game.position;
    amz_move move = amzi_move_of_letters(property->value + 1, amzi_height(position));
    if (move && amzi_is_legal(position, move))
        amzi_parser_warn(parser, property->start, AMZ_REASON_LEFT_OUT,
                         "%s is neither W nor B, so its move was not played", property->name);
    amzi_notes *notes = amzi_record_notes(parser->record, parser->record->cursor);
    amz_comment which = walk->opening ? AMZ_COMMENT_BEFORE : AMZ_COMMENT_AFTER;
    if (notes) {
        amzi_add(&notes->foreign[which], walk->own_node ? ";" : "");
        add_foreign(&notes->foreign[which], property, parser->swapped);
    }
    walk->own_node = false;
    parser->scratch.failed |= !notes || notes->foreign[which].failed;
}

/* Gives the mover's WL or BL, or V, which is good for Black, to the cursor's node. Returns false
 * for any other, and without memory, which it leaves in the scratch text's `failed`. */
static bool take_sgf_value(amzi_parser *parser, const amzi_sgf_property *property)
{
    amz_record *record = parser->record;
    bool white_moved = (amzi_side(&record->game.position) == AMZ_BLACK) != parser->swapped;
    bool clock =
        record->cursor != AMZ_NODE_ROOT && amzi_sgf_is(property, white_moved ? "WL" : "BL");
    if (!clock && !amzi_sgf_is(property, "V"))
        return false;
    amzi_decimal given = {""};
    const char *start = property->value + 1, *end = start;
    double number = amzi_read_decimal(&end);
    if (isnan(number) || *end != ']' || (size_t)(end - start) + 2 > sizeof given.text ||
        (clock && number < 0) || amzi_sgf_next_value(property->value))
        return false;
    memcpy(given.text, start, (size_t)(end - start));
    amzi_notes *notes = amzi_record_notes(record, record->cursor);
    parser->scratch.failed |= !notes;
    if (notes && clock)
        notes->given[AMZI_VALUE_CLOCK] = given;
    else if (notes)
        notes->given[AMZI_VALUE_EVALUATION] = parser->swapped ? given : amzi_negated(given);
    return notes != NULL;
}

static bool take_sgf_note(amzi_parser *parser, sgf_walk *walk, const amzi_sgf_property *property)
{
    /* Game information may stand in any node, but in a variation it is not this game's. */
    if (amzi_sgf_is_information(property))
        return walk->main_line
                   ? amzi_sgf_take_information(parser, property)
                   : amzi_parser_warn(parser, property->start, AMZ_REASON_LEFT_OUT,
                                      "%s stands in a variation, and was left out", property->name);
    if (amzi_sgf_is(property, "C")) {
        amzi_sgf_add_texts(&parser->scratch, property);
        return amzi_parser_comment(parser, walk->opening ? AMZ_COMMENT_BEFORE : AMZ_COMMENT_AFTER,
                                   property->start);
    }
    warn_of_words_in_value(parser, property, walk);
    if (amzi_sgf_is(property, "TE BM IT DO NAG"))
        return take_sgf_marks(parser, property);
    bool was_read = amzi_sgf_is(property, "W B GM FF CA SZ PL AW AB AA AE") ||
                    (walk->root && amzi_sgf_is(property, "TAG IP"));
    if (!was_read && (walk->opening || !take_sgf_value(parser, property)))
        keep_foreign(parser, walk, property);
    return true;
}

/* Reads the nodes again, up to where parser->at is, for all but their move. */
static bool take_sgf_notes(amzi_parser *parser, sgf_walk *walk, const char *start)
{
    const char *end = parser->at;
    amzi_sgf_property property;
    for (parser->at = start; parser->at < end;) {
        if (*parser->at == ';') {
            walk->own_node = parser->at != walk->move_node && !walk->root;
            walk->opening &= parser->at != walk->move_node;
            parser->at = amzi_skip_spaces(parser->at + 1);
        } else if (!amzi_sgf_take_property(parser, &property) ||
                   !take_sgf_note(parser, walk, &property)) {
            return false;
        }
    }
    return true;
}

static bool check_place(amzi_parser *parser, const amzi_sgf_property *property)
{
    if (amzi_sgf_is(property, "GM FF EV SZ") && parser->depth > 1)
        return amzi_parser_fail(parser, property->start,
                                "a new game begins before the last one's closing bracket");
    return !amzi_sgf_is(property, "AW AB AA AE") ||
           amzi_parser_fail(parser, property->start,
                            "the library reads a set-up only in a game's first node");
}

/* Notes may stand before their move, in its node or in those that open its variation. So the move
 * is played first. */
static bool take_sgf_node(amzi_parser *parser, sgf_walk *walk)
{
    const char *start = parser->at;
    bool has_notes = false;
    walk->move_node = NULL;
    do {
        const char *node = parser->at;
        amzi_sgf_property property;
        for (parser->at = amzi_skip_spaces(node + 1); !amzi_sgf_ends_node(parser->at);) {
            if (!amzi_sgf_take_property(parser, &property) ||
                !(property.is_move ? take_sgf_move(parser, &property)
                                   : walk->root || check_place(parser, &property)))
                return false;
            walk->move_node = property.is_move ? node : walk->move_node;
            has_notes |= !property.is_move;
        }
    } while (walk->opening && !walk->move_node && *parser->at == ';');
    walk->opening &= walk->move_node != NULL;
    bool taken = !has_notes || take_sgf_notes(parser, walk, start);
    walk->root = walk->opening = false;
    return taken;
}

/* The fast path for the nodes that are just a legal move, as programs write it. */
static void take_clean_nodes(amzi_parser *parser)
{
    const amzi_position *position = &parser->record->game.position;
    const uint64_t lower_case = 0x202020202020; /* in six letters */
    for (const char *at = parser->at, *end; *at == ';'; parser->at = at) {
        if (at[1] != "WB"[amzi_side(position) ^ parser->swapped] || at[2] != '[')
            return;
        amz_move move = amzi_move_of_letters(at + 3, amzi_height(position));
        if (!move)
            move = amzi_read_clean_squares(&position->amazons, at + 3, ']', &end);
        else if (*(end = at + 9) != ']' || (~amzi_load_word(at + 3) & lower_case) ||
                 !amzi_is_legal(position, move))
            return;
        if (!move || !amzi_sgf_ends_node(at = amzi_skip_spaces(end + 1)) ||
            !amzi_record_push(parser->record, move))
            return;
    }
}

static bool read_sgf_tree(amzi_parser *parser)
{
    amz_record *record = parser->record;
    sgf_walk walk = {true, true, false, NULL, false};
    do {
        const char *at = parser->at = amzi_skip_spaces(parser->at);
        if (*at == ';') {
            if (!take_sgf_node(parser, &walk))
                return false;
            take_clean_nodes(parser);
            continue;
        }
        if (*at != '(' && *at != ')')
            return amzi_parser_fail(
                parser, at,
                *at ? "expected a node, which starts with a semicolon"
                    : "the input ends inside the game, before its closing bracket");
        walk.opening = *at == '(' && !walk.root;
        walk.main_line &= *at == '(';
        if (*at == '(' && !amzi_parser_open_fork(parser, record->cursor))
            return false;
        if (*at == ')' && --parser->depth > 0)
            amzi_record_move_cursor(record, parser->forks[parser->depth]);
        parser->at++;
    } while (parser->depth > 0);
    return true;
}

/* To a faulty game's closing bracket, or to the next game if that comes first. */
static const char *skip_sgf_game(const char *start, const char *fault)
{
    size_t depth = 0;
    bool in_value = false;
    const char *at = start;
    for (; *at; at++) {
        bool may_open_game = at > start && (!in_value || (at[-1] == '\n' && at > fault));
        if (may_open_game && amzi_at_sgf_root(at))
            break;
        if (in_value && *at == '\\' && at[1])
            at++;
        else if (*at == (in_value ? ']' : '['))
            in_value = !in_value;
        else if (!in_value && *at == '(')
            depth++;
        else if (!in_value && *at == ')' && --depth == 0)
            return at + 1;
    }
    return at;
}

void amzi_read_sgf_game(amzi_parser *parser)
{
    static const amzi_candidate starts[] = {{AMZI_VARIANT_AMAZONS, AMZ_WHITE},
                                            {AMZI_VARIANT_CROSS, AMZ_WHITE},
                                            {AMZI_VARIANT_8X8, AMZ_WHITE}};
    const char *start = parser->at;
    if (*start != '(' || *amzi_skip_spaces(start + 1) != ';') {
        amzi_parser_fail(
            parser, start,
            "these moves stand outside any game of SGF, which begins with (; and ends with )");
        parser->at = amzi_skip_to_opening(start, false);
        return;
    }
    if (amzi_sgf_read_root(parser)) {
        parser->at = start;
        amzi_parser_read_moves(parser, read_sgf_tree, starts, AMZI_COUNT_OF(starts));
    }
    if (parser->error.status)
        parser->at = skip_sgf_game(start, parser->fault);
}
