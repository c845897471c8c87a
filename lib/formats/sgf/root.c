/* SPDX-License-Identifier: MIT */
#include "formats/sgf/sgf.h"

#include <stdlib.h>

typedef struct sgf_root {
    amzi_parser *parser;
    const char *start;
    int width, height;
    bool is_sgf; /* it has a property that Little Golem never writes */
    bool has_setup;
    bool cross;  /* Little Golem's event names that start */
    char player; /* of PL, or 0 */
    char first;  /* the colour of the first move, or 0 */
    const char *first_move;
    uint8_t pieces[AMZ_MAX_SQUARES];
} sgf_root;

/* Passes each property of the root to a function. */
static bool visit_root(sgf_root *root, bool (*visit)(sgf_root *, const amzi_sgf_property *))
{
    amzi_parser *parser = root->parser;
    amzi_sgf_property property;
    for (parser->at = root->start; !amzi_sgf_ends_node(parser->at);)
        if (!amzi_sgf_take_property(parser, &property) || !visit(root, &property))
            return false;
    return true;
}

static bool take_board_size(sgf_root *root, const amzi_sgf_property *property)
{
    char *rest;
    long width = strtol(amzi_skip_spaces(property->value + 1), &rest, 10);
    long height = *rest == ':' ? strtol(rest + 1, &rest, 10) : width;
    if (*amzi_skip_spaces(rest) != ']' || width < 1 || width > AMZI_MAX_SIDE || height < 1 ||
        height > AMZI_MAX_SIDE)
        return amzi_parser_fail(root->parser, property->start,
                                "SZ must give a board from 1x1 to 10x10");
    root->width = (int)width;
    root->height = (int)height;
    return true;
}

/* The writer keeps the tags that SGF has no property for as TAG[name value]. */
static bool take_own_tags(amzi_parser *parser, const char *value)
{
    for (; value; value = amzi_sgf_next_value(value)) {
        const char *name_end = amzi_skip_tag_name(value + 1);
        if (name_end == value + 1 || *name_end != ' ')
            return amzi_parser_fail(parser, value,
                                    "a value of TAG is a tag's name, a space and its value");
        amzi_sgf_add_text(&parser->scratch, name_end);
        if (!amzi_parser_put_tag(parser, amzi_join_tag_name(value + 1, name_end).text, value))
            return false;
    }
    return true;
}

/* All that decides the start, but for the set-up, which needs the board's size. */
static bool visit_start(sgf_root *root, const amzi_sgf_property *property)
{
    amzi_parser *parser = root->parser;
    const char *value = amzi_skip_spaces(property->value + 1),
               *end = amzi_sgf_value_end(property->value);
    root->is_sgf |= amzi_sgf_is(property, "GM SZ");
    root->has_setup |= amzi_sgf_is(property, "AW AB AA AE");
    for (const char *at = amzi_sgf_is(property, "EV") ? value : end; at < end; at++)
        root->cross |= *at == 'C' && strncmp(at, "CROSS", 5) == 0;
    if (amzi_sgf_is(property, "PL"))
        root->player = amzi_lower(*value) == 'b' ? 'B' : 'W';
    if (amzi_sgf_is(property, "GM") && strtol(value, NULL, 10) != 18) {
        amzi_fail(&parser->error, AMZ_ERROR_VARIANT, AMZ_REASON_NONE,
                  "this game is GM[%s]%s, which the library does not read: Amazons is GM[18]",
                  amzi_quote(value, end).text, strtol(value, NULL, 10) == 1 ? ", Go" : "");
        return amzi_parser_check(parser, AMZ_ERROR_VARIANT, property->start);
    }
    if (amzi_sgf_is(property, "IP")) {
        amzi_sgf_add_texts(&parser->scratch, property);
        return amzi_parser_put_tag(parser, "FEN", property->value);
    }
    if (amzi_sgf_is(property, "TAG"))
        return take_own_tags(parser, property->value);
    return !amzi_sgf_is(property, "SZ") || take_board_size(root, property);
}

/* A point, or the corners of a rectangle. */
static bool place_points(sgf_root *root, const char *value, uint8_t piece)
{
    ptrdiff_t length = amzi_sgf_value_end(value) - value - 1;
    if (length != 2 && (length != 5 || value[3] != ':'))
        return length == 0;
    int left = value[1] - 'a', top = value[2] - 'a', right = value[length - 1] - 'a',
        bottom = value[length] - 'a';
    if (left < 0 || top < 0 || right < left || bottom < top || right >= root->width ||
        bottom >= root->height)
        return false;
    for (int row = top; row <= bottom; row++)
        for (int file = left; file <= right; file++)
            root->pieces[(root->height - 1 - row) * root->width + file] = piece;
    return true;
}

static bool visit_setup(sgf_root *root, const amzi_sgf_property *property)
{
    static const uint8_t pieces[] = {AMZ_WHITE_AMAZON, AMZ_BLACK_AMAZON, AMZ_ARROW, AMZ_EMPTY};
    static const char *const names[] = {"AW", "AB", "AA", "AE"};
    for (size_t i = 0; i < AMZI_COUNT_OF(names); i++)
        for (const char *value = property->value; value && amzi_sgf_is(property, names[i]);
             value = amzi_sgf_next_value(value))
            if (!place_points(root, value, pieces[i]))
                return amzi_parser_fail(root->parser, value,
                                        "this is no point or rectangle of the board");
    return true;
}

/* Looks ahead, and leaves any fault to be found when the moves are read. */
static void find_first_move(sgf_root *root)
{
    for (const char *at = root->start; *(at += strcspn(at, "[)")) == '[' && amzi_sgf_value_end(at);
         at = amzi_sgf_value_end(at)) {
        const char *name = at - 1;
        while (amzi_is_ascii_space(*name))
            name--;
        if ((*name == 'W' || *name == 'B') && !amzi_is_letter(name[-1])) {
            root->first = *name;
            root->first_move = at + 1;
            return;
        }
    }
}

/* The usual start of any size, with the first player's amazons at the bottom. */
static void place_usual_amazons(const sgf_root *root, uint8_t *pieces, uint8_t bottom)
{
    int width = root->width, x = (width - 1) / 3, y = (root->height - 1) / 3;
    const int squares[4][2] = {{x, 0}, {width - 1 - x, 0}, {0, y}, {width - 1, y}};
    for (size_t i = 0; i < AMZI_COUNT_OF(squares); i++) {
        pieces[squares[i][1] * width + squares[i][0]] = bottom;
        pieces[(root->height - 1 - squares[i][1]) * width + squares[i][0]] = bottom ^ 8;
    }
}

/* The specification has Black start, from the bottom; the programs have White. */
static bool black_is_first_player(const sgf_root *root)
{
    if (!root->has_setup) {
        bool from_bottom = root->first_move[1] - 'a' >= root->height / 2;
        return (root->first == 'B') == from_bottom;
    }
    uint8_t usual[AMZ_MAX_SQUARES] = {0};
    place_usual_amazons(root, usual, AMZ_BLACK_AMAZON);
    if (memcmp(usual, root->pieces, sizeof usual) == 0)
        return root->first != 'W' && root->player != 'W';
    return root->first == 'B' && !root->player &&
           !memchr(root->pieces, AMZ_ARROW, sizeof root->pieces);
}

static void begin_on_board(amz_game *game, sgf_root *root, bool swapped)
{
    if (!root->has_setup)
        place_usual_amazons(root, root->pieces, AMZ_WHITE_AMAZON);
    for (size_t i = 0; swapped && root->has_setup && i < sizeof root->pieces; i++)
        root->pieces[i] ^= amzi_kind(root->pieces[i]) == AMZI_AMAZON ? 8 : 0;
    char colour = (char)(root->player ? root->player : root->first);
    *game = *amzi_parser_usual_start(root->parser, AMZI_VARIANT_AMAZONS);
    amz_game_set_board(game, root->pieces, root->width, root->height,
                       colour && (colour == 'B') != swapped ? AMZ_BLACK : AMZ_WHITE, NULL);
    amzi_setup setup;
    amzi_game_describe(game, &setup);
    game->origin.variant = amzi_variant_for(AMZ_RULES_AMAZONS, &setup);
}

/* A FEN adds the counters to the set-up, but gives way if someone has edited that. */
static bool fen_stands(const amzi_parser *parser, const sgf_root *root)
{
    const char *fen = amz_record_tag(parser->record, "FEN");
    amz_game game;
    uint8_t pieces[AMZ_MAX_SQUARES] = {0};
    if (!fen || !root->has_setup)
        return fen != NULL;
    return amzi_game_begin(&game, NULL, fen, NULL) == AMZ_OK &&
           amz_game_board(&game, pieces, sizeof pieces) &&
           memcmp(pieces, root->pieces, sizeof pieces) == 0;
}

static void overrule_tag(amzi_parser *parser, const char *name, const char *at)
{
    if (amz_record_tag(parser->record, name))
        amzi_parser_warn(parser, at, AMZ_REASON_LEFT_OUT,
                         "%s does not fit the board, and was left out", name);
    amzi_tags_put(&parser->record->tags, name, NULL, NULL);
}

static bool start_sgf_game(amzi_parser *parser, sgf_root *root)
{
    amz_record *record = parser->record;
    bool lettered =
        root->first && amzi_is_letter(root->first_move[0]) && !amzi_is_digit(root->first_move[1]);
    bool by_fen = fen_stands(parser, root);
    if (!by_fen)
        overrule_tag(parser, "FEN", parser->fen_tag);
    if (!by_fen && (root->has_setup || root->is_sgf || lettered)) {
        amz_game start;
        parser->swapped = (root->has_setup || lettered) && black_is_first_player(root);
        begin_on_board(&start, root, parser->swapped);
        const char *name = amz_record_tag(record, "Variant");
        const amzi_variant *variant = name ? amzi_variant_named(name, NULL) : NULL;
        if (variant && variant->rules == AMZ_RULES_AMAZONS)
            start.origin.variant = variant;
        else if (name && !amzi_after_word(name, "Game of the Amazons"))
            overrule_tag(parser, "Variant", parser->variant_tag);
        return amzi_parser_start_at(parser, &start);
    }
    if (!amzi_parser_start_from_tags(parser))
        return false;
    if (!parser->playable)
        return !root->cross || amzi_parser_start_variant(parser, AMZI_VARIANT_CROSS);
    if (!amzi_is_chess(&record->game.position))
        return true;
    parser->playable = false;
    return amzi_parser_fail(parser, root->start,
                            "the start is one of chess, but SGF holds only Amazons here");
}

bool amzi_sgf_read_root(amzi_parser *parser)
{
    parser->swapped = false;
    sgf_root root;
    memset(&root, 0, sizeof root);
    root.parser = parser;
    root.start = amzi_skip_spaces(amzi_skip_spaces(parser->at + 1) + 1);
    root.width = root.height = AMZI_MAX_SIDE;
    find_first_move(&root);
    return visit_root(&root, visit_start) && (!root.has_setup || visit_root(&root, visit_setup)) &&
           start_sgf_game(parser, &root);
}
