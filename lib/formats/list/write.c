/* SPDX-License-Identifier: MIT */
/* Writing a list: the headers, the main line and the result. */
#include "formats/list/list.h"

#include <stdio.h>

static void add_header(amzi_buffer *out, const char *name, const char *value)
{
    amzi_add(out, name);
    amzi_add(out, ": ");
    amzi_add(out, value);
    amzi_add_char(out, '\n');
}

static bool is_written_apart(const char *tag)
{
    return amzi_is_start_tag(tag) || strcmp(tag, "Result") == 0;
}

/* A header is written only if it reads back as the same tag. */
bool amzi_list_holds_tag(const char *tag)
{
    if (is_written_apart(tag))
        return true;
    char text[1024] = "";
    const char *value = amzi_tag_value(tag);
    if (snprintf(text, sizeof text, "%s: %s", tag, value) >= (int)sizeof text)
        return false;
    amzi_text_line line = amzi_read_line(text);
    return line.kind == AMZI_LINE_HEADER && strcmp(amzi_name_of_header(&line).text, tag) == 0 &&
           (size_t)(line.value_end - line.value) == strlen(value);
}

/* A reader finds the usual starts of `amazons` and `chess` from the moves. Others are named. */
void amzi_write_list(amzi_buffer *out, const amz_record *record, amz_game *game,
                     amz_notation notation)
{
    const amzi_variant *variant = game->origin.variant;
    amz_node node = record->nodes[AMZ_NODE_ROOT].child;
    bool usual = variant == &amzi_variants[AMZI_VARIANT_AMAZONS] ||
                 variant == &amzi_variants[AMZI_VARIANT_CHESS];
    char text[AMZ_FEN_SIZE];
    amz_game_fen(game, text, sizeof text);
    for (size_t i = 0; i < record->tags.count; i++) {
        const char *tag = record->tags.items[i];
        if (!is_written_apart(tag) && amzi_list_holds_tag(tag))
            add_header(out, tag, amzi_tag_value(tag));
    }
    if (!usual || node == AMZ_NODE_NONE || record->nodes[node].move == AMZ_MOVE_PASS ||
        amz_record_tag(record, "FEN"))
        add_header(out, "Variant", variant->name);
    if (amz_record_tag(record, "FEN"))
        add_header(out, "FEN", text);

    for (; node != AMZ_NODE_NONE; node = record->nodes[node].child) {
        bool white = amzi_side(&game->position) == AMZ_WHITE;
        if (white || game->length == 0) {
            amzi_add_number(out, amz_game_move_number(game));
            amzi_add(out, white ? ". " : "... ");
        }
        amz_move_format(game, record->nodes[node].move, notation, text, sizeof text);
        amzi_add(out, text);
        amzi_add_char(out, white && record->nodes[node].child != AMZ_NODE_NONE ? ' ' : '\n');
        amzi_replay(game, record->nodes[node].move);
    }
    amzi_add(out, amz_result_text(amz_record_result(record)));
    amzi_add(out, "\n\n");
}
