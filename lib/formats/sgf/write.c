/* SPDX-License-Identifier: MIT */
/* What the standard has no property for goes into two private ones, TAG and NAG. */
#include "formats/sgf/sgf.h"

#include <math.h>

/* Beyond what SGF asks, it breaks up what would look like the start of a property. */
static void add_sgf_escaped(amzi_buffer *out, const char *text)
{
    for (const char *at = text; *at; at++) {
        bool after_name = at > text && amzi_is_upper(at[-1]);
        if (*at == ']' || *at == '\\' || (*at == '[' && after_name))
            amzi_add_char(out, '\\');
        amzi_add_char(out, *at);
    }
}

static void write_sgf_property(amzi_buffer *out, const char *name, const char *prefix,
                               const char *text)
{
    amzi_add(out, name);
    amzi_add_char(out, '[');
    amzi_add(out, prefix);
    add_sgf_escaped(out, text);
    amzi_add_char(out, ']');
}

static void add_sgf_point(amzi_buffer *out, unsigned square, unsigned height)
{
    amzi_add_char(out, (int)('a' + amzi_file(square)));
    amzi_add_char(out, (int)('a' + height - 1 - amzi_rank(square)));
}

/* The set-up is always written, since programs disagree on the default. */
static void write_sgf_setup(amzi_buffer *out, const amzi_setup *setup)
{
    static const uint8_t pieces[] = {AMZ_WHITE_AMAZON, AMZ_BLACK_AMAZON, AMZ_ARROW};
    static const char *const names[] = {"AW", "AB", "AA"};
    size_t start = out->length;
    for (size_t i = 0; i < sizeof pieces; i++) {
        const char *name = names[i];
        for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++) {
            if (setup->pieces[square] != pieces[i])
                continue;
            amzi_add(out, name);
            amzi_add_char(out, '[');
            add_sgf_point(out, square, setup->height);
            amzi_add_char(out, ']');
            name = "";
        }
    }
    amzi_add(out, out->length == start ? "AE[aa]" : "");
    amzi_add(out, setup->side == AMZ_WHITE ? "PL[W]" : "PL[B]");
}

/* What follows the `+` of RE. */
static const char *sgf_margin(const amz_record *record)
{
    amz_result result = amz_record_result(record);
    const char *won_by = amz_record_tag(record, "WonBy"),
               *termination = amz_record_tag(record, "Termination");
    if (result != AMZ_WHITE_WINS && result != AMZ_BLACK_WINS)
        return "";
    if (won_by)
        return won_by;
    return termination &&
                   (amzi_is_word(termination, AMZI_TIME_FORFEIT) || strstr(termination, " on time"))
               ? "T"
               : "";
}

/* DT has no way to write a date whose year, or only whose month, is unknown. */
static bool has_property(const char *tag)
{
    const char *value = amzi_tag_value(tag),
               *unknown = strcmp(tag, "Date") == 0 ? strchr(value, '?') : NULL;
    if (unknown && (unknown == value || unknown[strspn(unknown, "?.")]))
        return false;
    return amzi_sgf_name_of_tag(tag) != NULL;
}

/* A date that is not in PGN's form is written as it is. */
static void write_standard_tag(amzi_buffer *out, const char *tag)
{
    const char *value = amzi_tag_value(tag);
    bool is_pgn_date = strcmp(tag, "Date") == 0 && strcmp(value, amzi_pgn_date(value).text) == 0;
    amzi_date iso = amzi_iso_date(value);
    amzi_add_char(out, '\n');
    write_sgf_property(out, amzi_sgf_name_of_tag(tag), "", is_pgn_date ? iso.text : value);
}

/* Whether RE or the board tells what the tag does. */
static bool is_implied(const char *tag, const char *margin, const char *implied_variant)
{
    const char *value = amzi_tag_value(tag);
    if (strcmp(tag, "Termination") == 0)
        return amzi_sgf_is_time(margin) && strcmp(value, AMZI_TIME_FORFEIT) == 0;
    if (strcmp(tag, "Variant") == 0)
        return strcmp(value, implied_variant) == 0;
    return strcmp(tag, "Result") == 0 || (value == margin && *margin);
}

static void write_sgf_tags(amzi_buffer *out, const amz_record *record, const char *implied_variant)
{
    static const char *const results[] = {"?", "W+", "B+", "0"};
    const char *margin = sgf_margin(record), *opening = "\nTAG[";
    write_sgf_property(out, "\nRE", results[amz_record_result(record)], margin);
    for (size_t i = 0; i < record->tags.count; i++)
        if (has_property(record->tags.items[i]))
            write_standard_tag(out, record->tags.items[i]);
    for (size_t i = 0; i < record->tags.count; i++) {
        const char *tag = record->tags.items[i];
        if (has_property(tag) || is_implied(tag, margin, implied_variant))
            continue;
        amzi_add(out, opening);
        amzi_add(out, tag);
        amzi_add_char(out, ' ');
        add_sgf_escaped(out, amzi_tag_value(tag));
        amzi_add_char(out, ']');
        opening = "\n[";
    }
}

/* A number that came from SGF keeps its digits. */
static amzi_decimal digits_for(const amzi_notes *notes, amzi_value value, double number)
{
    const char *given = notes->given[value].text;
    return amzi_read_decimal(&given) == number ? notes->given[value]
                                               : amzi_write_decimal(number, 0);
}

static void write_sgf_values(amzi_buffer *out, const amz_record *record, amz_node node,
                             unsigned mover)
{
    const amzi_notes *notes = record->nodes[node].notes;
    double clock = amz_record_clock(record, node),
           value = amz_record_evaluation(record, node, NULL);
    if (isfinite(clock) && node != AMZ_NODE_ROOT)
        write_sgf_property(out, mover == AMZ_WHITE ? "WL" : "BL",
                           digits_for(notes, AMZI_VALUE_CLOCK, clock).text, "");
    if (isfinite(value))
        write_sgf_property(out, "V",
                           amzi_negated(digits_for(notes, AMZI_VALUE_EVALUATION, value)).text, "");
}

static void write_sgf_notes(amzi_buffer *out, const amz_record *record, amz_node node,
                            unsigned mover)
{
    static const char *const standard[] = {"", "TE[1]", "BM[1]", "TE[2]", "BM[2]", "IT[]", "DO[]"};
    const amzi_notes *notes = record->nodes[node].notes;
    const char *name = "NAG[", *comment = amz_record_comment(record, node, AMZ_COMMENT_AFTER);
    for (size_t i = 0; notes && i < notes->mark_count; i++) {
        unsigned mark = notes->marks[i];
        if (i == 0 && node != AMZ_NODE_ROOT && mark > 0 && mark < AMZI_COUNT_OF(standard)) {
            amzi_add(out, standard[mark]);
            continue;
        }
        amzi_add(out, name);
        amzi_add_number(out, mark);
        amzi_add_char(out, ']');
        name = "[";
    }
    if (*comment)
        write_sgf_property(out, "C", "", comment);
    if (notes) {
        write_sgf_values(out, record, node, mover);
        amzi_add(out, amzi_buffer_text(&notes->foreign[AMZ_COMMENT_AFTER]));
    }
}

static bool is_fork(const amzi_node *nodes, amz_node node)
{
    return nodes[nodes[nodes[node].parent].child].sibling != AMZ_NODE_NONE;
}

static void write_sgf_node(amzi_buffer *out, const amz_record *record, amz_node node, unsigned side,
                           unsigned height)
{
    const char *before = amz_record_comment(record, node, AMZ_COMMENT_BEFORE);
    amz_move move = record->nodes[node].move;
    if (is_fork(record->nodes, node))
        amzi_add(out, "\n(");
    else if (side == AMZ_WHITE || record->nodes[node].parent == AMZ_NODE_ROOT)
        amzi_add_char(out, '\n');
    if (*before)
        write_sgf_property(out, ";C", "", before);
    if (record->nodes[node].notes)
        amzi_add(out, amzi_buffer_text(&record->nodes[node].notes->foreign[AMZ_COMMENT_BEFORE]));
    amzi_add(out, side == AMZ_WHITE ? ";W[" : ";B[");
    for (unsigned shift = 0; move != AMZ_MOVE_PASS && shift < 24; shift += 8)
        add_sgf_point(out, move >> shift & 255, height);
    amzi_add_char(out, ']');
    write_sgf_notes(out, record, node, side);
}

static void write_sgf_tree(amzi_buffer *out, const amz_record *record, unsigned side,
                           unsigned height)
{
    const amzi_node *nodes = record->nodes;
    for (amz_node node = nodes[AMZ_NODE_ROOT].child; node != AMZ_NODE_NONE;) {
        write_sgf_node(out, record, node, side, height);
        if (nodes[node].child != AMZ_NODE_NONE) {
            node = nodes[node].child;
            side ^= 1;
            continue;
        }
        for (; node != AMZ_NODE_ROOT; node = nodes[node].parent, side ^= 1) {
            amzi_add(out, is_fork(nodes, node) ? ")" : "");
            if (nodes[node].sibling != AMZ_NODE_NONE)
                break;
        }
        node = nodes[node].sibling;
    }
}

amz_status amzi_write_sgf(amzi_buffer *out, const amz_record *record, amz_game *game,
                          amz_error *error)
{
    if (amzi_is_chess(&game->position))
        return amzi_fail(error, AMZ_ERROR_VARIANT, AMZ_REASON_NONE,
                         "SGF holds only Amazons, not %s", amz_game_variant(game));
    amzi_setup setup;
    amzi_game_describe(game, &setup);
    amzi_add(out, "(;GM[18]FF[4]CA[UTF-8]SZ[");
    amzi_add_number(out, setup.width);
    if (setup.height != setup.width) {
        amzi_add_char(out, ':');
        amzi_add_number(out, setup.height);
    }
    amzi_add_char(out, ']');
    write_sgf_tags(out, record, amzi_variant_for(AMZ_RULES_AMAZONS, &setup)->name);
    amzi_add_char(out, '\n');
    write_sgf_setup(out, &setup);
    write_sgf_notes(out, record, AMZ_NODE_ROOT, setup.side);
    write_sgf_tree(out, record, setup.side, setup.height);
    amzi_add(out, ")\n");
    return AMZ_OK;
}
