/* SPDX-License-Identifier: MIT */
#include "formats/list/write.h"

static void add_labelled_line(amzi_buffer *out, const char *label, const char *value)
{
    amzi_add(out, label);
    amzi_add(out, value);
    amzi_add_char(out, '\n');
}

bool amzi_list_holds_tag(const char *tag)
{
    return amzi_is_start_tag(tag) || strcmp(tag, "Result") == 0;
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
    if (!usual || node == AMZ_NODE_NONE || record->nodes[node].move == AMZ_MOVE_PASS ||
        amz_record_tag(record, "FEN"))
        add_labelled_line(out, "Variant: ", variant->name);
    if (amz_record_tag(record, "FEN"))
        add_labelled_line(out, "FEN: ", text);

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
    add_labelled_line(out, amz_result_text(amz_record_result(record)), "\n");
}
