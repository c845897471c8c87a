/* SPDX-License-Identifier: MIT */
/* Writing PGN. */
#include "formats/pgn/pgn.h"

#include <amazons/play.h>

#include <stdlib.h>

static const char *const seven_tag_roster[] = {"Event", "Site",  "Date",  "Round",
                                               "White", "Black", "Result"};

static bool is_in_roster(const char *name)
{
    for (size_t i = 0; i < AMZI_COUNT_OF(seven_tag_roster); i++)
        if (*name == *seven_tag_roster[i] && strcmp(name, seven_tag_roster[i]) == 0)
            return true;
    return false;
}

static void write_pgn_tag(amzi_buffer *out, const char *name, const char *value, bool export_format)
{
    char *at = amzi_buffer_reserve(out, strlen(name) + sizeof "&#10" * strlen(value) + 6);
    if (!at)
        return;
    for (*at++ = '['; *name; name++)
        *at++ = (char)(export_format && !amzi_is_alphanumeric(*name) ? '_' : *name);
    for (at = amzi_spell(at, " \""); *value; value++) {
        if (*value == '"' || *value == '\\')
            *at++ = '\\';
        if (*value == '\n' || (*value == '&' && amzi_after_escape(value, false, NULL)))
            at = amzi_spell(at, *value == '&' ? "&#38;" : "&#10;");
        else
            *at++ = *value;
    }
    amzi_buffer_cut(out, (size_t)(amzi_spell(at, "\"]\n") - out->data));
}

static void write_tags_as_given(amzi_buffer *out, const amzi_tags *tags)
{
    for (size_t i = 0; i < AMZI_COUNT_OF(seven_tag_roster); i++) {
        const char *value = amzi_tags_get(tags, seven_tag_roster[i]);
        if (value)
            write_pgn_tag(out, seven_tag_roster[i], value, false);
    }
    for (size_t i = 0; i < tags->count; i++) {
        const char *tag = tags->items[i];
        if (strcmp(tag, "FEN") == 0) /* some programs look for it only after SetUp */
            write_pgn_tag(out, "SetUp", "1", false);
        if (!is_in_roster(tag) && strcmp(tag, "SetUp") != 0)
            write_pgn_tag(out, tag, amzi_tag_value(tag), false);
    }
}

/* The first tag outside the roster that comes after a name in ASCII order, or NULL. */
static const char *tag_after(const amzi_tags *tags, const char *name)
{
    const char *next = NULL;
    for (size_t i = 0; i < tags->count; i++) {
        const char *tag = tags->items[i];
        if (strcmp(tag, name) > 0 && (!next || strcmp(tag, next) < 0) && !is_in_roster(tag))
            next = tag;
    }
    return next;
}

/* A date that says more than PGN's form can is kept in the tag DateText. */
static void write_tags_for_export(amzi_buffer *out, const amzi_tags *tags)
{
    const char *given = amzi_tags_get(tags, "Date");
    amzi_date date = amzi_pgn_date(given ? given : "");
    bool says_more = given && strcmp(given, date.text) != 0 &&
                     strcmp(given, amzi_iso_date(given).text) != 0 && given[strspn(given, "?.")] &&
                     !amzi_tags_get(tags, "DateText");
    for (size_t i = 0; i < AMZI_COUNT_OF(seven_tag_roster); i++) {
        const char *name = seven_tag_roster[i],
                   *value = strcmp(name, "Date") == 0 ? date.text : amzi_tags_get(tags, name);
        write_pgn_tag(out, name, value && *value ? value : "?", true);
    }
    for (const char *tag = ""; tag;) {
        tag = tag_after(tags, tag);
        if (says_more && (!tag || strcmp(tag, "DateText") > 0)) {
            write_pgn_tag(out, "DateText", given, true);
            says_more = false;
        }
        if (tag)
            write_pgn_tag(out, tag, amzi_tag_value(tag), true);
    }
}

typedef struct pgn_writer {
    amzi_buffer *out;
    const amz_record *record;
    amz_game *game;
    amz_notation notation;
    bool export_format;
    amzi_buffer comment; /* the one being written, with its braces and escapes */
    size_t line_start;
    bool opening;  /* a variation's bracket is still to be written */
    bool numbered; /* the last thing written was White's move, so Black's needs no number */
} pgn_writer;

static size_t pgn_column(const pgn_writer *writer)
{
    return writer->out->length - writer->line_start;
}

static void break_line(pgn_writer *writer)
{
    amzi_add_char(writer->out, '\n');
    writer->line_start = writer->out->length;
}

static bool needs_new_line(const pgn_writer *writer, size_t length)
{
    return pgn_column(writer) + 1 + writer->opening + length > AMZI_PGN_COLUMNS;
}

/* Starts a word with a space or a line break. A variation's bracket waits for its first word. */
static void make_way(pgn_writer *writer, size_t length)
{
    if (pgn_column(writer) > 0 && needs_new_line(writer, length))
        break_line(writer);
    else if (pgn_column(writer) > 0)
        amzi_add_char(writer->out, ' ');
    amzi_add(writer->out, writer->opening ? "(" : "");
    writer->opening = false;
}

/* Adds a text up to the first of some characters, and returns that place. */
static const char *add_up_to(amzi_buffer *out, const char *at, const char *stops)
{
    size_t length = strcspn(at, stops);
    amzi_add_bytes(out, at, length);
    return at + length;
}

static void escape_comment(amzi_buffer *comment, const char *text)
{
    amzi_buffer_cut(comment, 0);
    amzi_add_char(comment, '{');
    for (const char *at = text; *(at = add_up_to(comment, at, "{}&%[")); at++) {
        bool starts_line = at > text && at[-1] == '\n';
        if (*at == '{' || *at == '}' || amzi_after_escape(at, false, NULL) ||
            (starts_line && (*at == '%' || (*at == '[' && at[1] != '%'))))
            amzi_add_escape(comment, (uint8_t)*at);
        else
            amzi_add_char(comment, *at);
    }
    amzi_add(comment, text[strlen(text) - 1] == '\\' ? " }" : "}");
}

/* A folded line begins with its space, so that the comment reads back as it was. The export format
 * allows no such space. */
static void write_pgn_comment(pgn_writer *writer, const char *text)
{
    if (!*text)
        return;
    escape_comment(&writer->comment, text);
    if (writer->comment.failed)
        return; /* folding looks back as far as the brace, which may be missing */
    text = amzi_buffer_text(&writer->comment);
    make_way(writer, amzi_comment_word_width(text) + 2);
    for (const char *at = text; *(at = add_up_to(writer->out, at, " \n")); at++) {
        if (*at == ' ' && pgn_column(writer) > 0 && amzi_folds_at(at, pgn_column(writer))) {
            break_line(writer);
            if (writer->export_format && at[1] != '%' && (at[1] != '[' || at[2] == '%'))
                continue;
        }
        if (*at != '\n')
            amzi_add_char(writer->out, *at);
        else if (at[1] == ' ' && amzi_folds_at(at + 1, pgn_column(writer)))
            amzi_add_escape(writer->out, '\n');
        else
            break_line(writer);
    }
    writer->numbered = false;
}

/* The values that another format gave outside the comment become commands in it. */
static void write_comment_with_values(pgn_writer *writer, const amzi_notes *notes)
{
    amzi_buffer texts[2] = {AMZI_EMPTY_BUFFER, AMZI_EMPTY_BUFFER};
    const char *text = amzi_buffer_text(&notes->comments[AMZ_COMMENT_AFTER]);
    for (size_t i = 0; i < AMZI_COUNT_OF(texts); i++) {
        const char *given = notes->given[i].text, *name = amzi_command_name((amzi_value)i);
        if (!*given || amzi_find_command(text, name))
            continue;
        amzi_decimal argument = amzi_write_argument((amzi_value)i, amzi_read_decimal(&given));
        amzi_add_with_command(&texts[i], text, name, argument.text);
        text = amzi_buffer_text(&texts[i]);
    }
    write_pgn_comment(writer, text);
    for (size_t i = 0; i < AMZI_COUNT_OF(texts); i++) {
        writer->out->failed |= texts[i].failed;
        free(texts[i].data);
    }
}

static void write_pgn_notes(pgn_writer *writer, amz_node node)
{
    const amzi_notes *notes = writer->record->nodes[node].notes;
    for (size_t i = 0; notes && i < notes->mark_count; i++) {
        make_way(writer, 4);
        amzi_add_char(writer->out, '$');
        amzi_add_number(writer->out, notes->marks[i]);
    }
    if (notes)
        write_comment_with_values(writer, notes);
}

/* The game stands before the node's move. Its number stays on its line. As most of a file is moves,
 * they are spelled in place, and the space before one is made a line break afterwards. */
static void write_pgn_move(pgn_writer *writer, amz_node node)
{
    const amzi_node *written = &writer->record->nodes[node];
    const amzi_position *position = &writer->game->position;
    amzi_buffer *out = writer->out;
    if (written->notes)
        write_pgn_comment(writer, amz_record_comment(writer->record, node, AMZ_COMMENT_BEFORE));
    char *space = amzi_buffer_reserve(out, sizeof " (4294967295... " + AMZ_MOVE_TEXT_SIZE);
    if (!space)
        return;
    bool white = amzi_side(position) == AMZ_WHITE, spaced = pgn_column(writer) > 0;
    space[0] = ' ';
    space[spaced] = '(';
    char *word = space + spaced + writer->opening, *end = word;
    if (white || !writer->numbered) {
        end = amzi_spell_number(end, amz_game_move_number(writer->game));
        end = white ? amzi_spell(end, ". ") : amzi_spell(end, "... ");
    }
    end = amzi_spell_move(end, position, written->move, writer->notation);
    if (spaced && needs_new_line(writer, (size_t)(end - word))) {
        *space = '\n';
        writer->line_start = out->length + 1;
    }
    amzi_buffer_cut(out, (size_t)(end - out->data));
    writer->opening = false;
    writer->numbered = white;
    if (written->notes)
        write_pgn_notes(writer, node);
}

static amz_node open_pgn_variation(pgn_writer *writer, amz_node node)
{
    writer->opening = true;
    writer->numbered = false;
    return node;
}

/* Goes on from a written node whose variations are written too. Returns the next node to write. */
static amz_node continue_after(pgn_writer *writer, amz_node node)
{
    const amzi_node *nodes = writer->record->nodes;
    while (nodes[node].child == AMZ_NODE_NONE) {
        /* The line has ended: climb to where it began, and close it. */
        for (; nodes[nodes[node].parent].child == node; amz_game_undo(writer->game))
            if ((node = nodes[node].parent) == AMZ_NODE_ROOT)
                return AMZ_NODE_NONE;
        if (pgn_column(writer) >= AMZI_PGN_COLUMNS)
            break_line(writer);
        amzi_add_char(writer->out, ')');
        writer->numbered = false;
        if (nodes[node].sibling != AMZ_NODE_NONE)
            return open_pgn_variation(writer, nodes[node].sibling);
        node = nodes[nodes[node].parent].child;
    }
    amzi_replay(writer->game, nodes[node].move);
    return nodes[node].child;
}

void amzi_write_pgn(amzi_buffer *out, const amz_record *record, amz_game *game,
                    amz_notation notation, bool export_format)
{
    const amzi_node *nodes = record->nodes;
    amzi_buffer_reserve(out, 8 * record->node_count + 32 * record->tags.count); /* a guess */
    if (export_format)
        write_tags_for_export(out, &record->tags);
    else
        write_tags_as_given(out, &record->tags);
    amzi_add_char(out, '\n');
    pgn_writer writer = {out,         record, game, notation, export_format, AMZI_EMPTY_BUFFER,
                         out->length, false,  false};
    write_pgn_notes(&writer, AMZ_NODE_ROOT);
    for (amz_node node = nodes[AMZ_NODE_ROOT].child; node != AMZ_NODE_NONE;) {
        write_pgn_move(&writer, node);
        bool has_variations =
            nodes[nodes[node].parent].child == node && nodes[node].sibling != AMZ_NODE_NONE;
        node = has_variations ? open_pgn_variation(&writer, nodes[node].sibling)
                              : continue_after(&writer, node);
    }
    const char *result = amz_result_text(amz_record_result(record));
    make_way(&writer, strlen(result));
    amzi_add(out, result);
    amzi_add(out, "\n\n");
    out->failed |= writer.comment.failed;
    free(writer.comment.data);
}
