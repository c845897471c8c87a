/* SPDX-License-Identifier: MIT */
/* What a caller can ask of a record. */
#include "record/record.h"

const char *amz_record_variant(const amz_record *record)
{
    return amz_game_variant(record ? &record->game : NULL);
}

int amz_record_variant_guessed(const amz_record *record)
{
    return record && record->guessed;
}

amz_node amz_record_parent(const amz_record *record, amz_node node)
{
    return amzi_has_node(record, node) ? record->nodes[node].parent : AMZ_NODE_NONE;
}

amz_node amz_record_child(const amz_record *record, amz_node node)
{
    return amzi_has_node(record, node) ? record->nodes[node].child : AMZ_NODE_NONE;
}

amz_node amz_record_sibling(const amz_record *record, amz_node node)
{
    return amzi_has_node(record, node) ? record->nodes[node].sibling : AMZ_NODE_NONE;
}

amz_node amz_record_find(const amz_record *record, amz_node node, amz_move move)
{
    amz_node child = amz_record_child(record, node);
    while (child != AMZ_NODE_NONE && record->nodes[child].move != move)
        child = record->nodes[child].sibling;
    return child;
}

amz_node amz_record_end(const amz_record *record)
{
    return record ? record->end : AMZ_NODE_NONE;
}

size_t amz_record_moves(const amz_record *record, amz_node node, amz_move *moves, size_t capacity)
{
    if (!amzi_has_node(record, node))
        return 0;
    const amzi_node *nodes = record->nodes;
    for (amz_node at = node; moves && at != AMZ_NODE_ROOT; at = nodes[at].parent)
        if (nodes[at].ply <= capacity)
            moves[nodes[at].ply - 1] = nodes[at].move;
    return nodes[node].ply;
}

amz_move amz_record_move(const amz_record *record, amz_node node)
{
    return amzi_has_node(record, node) ? record->nodes[node].move : AMZ_MOVE_NONE;
}

amz_result amz_record_result(const amz_record *record)
{
    return amzi_result_of_text(amz_record_tag(record, "Result"));
}

const char *amz_record_tag_name(const amz_record *record, size_t index)
{
    return record && index < record->tags.count ? record->tags.items[index] : NULL;
}

const char *amz_record_tag(const amz_record *record, const char *name)
{
    return record && name ? amzi_tags_get(&record->tags, name) : NULL;
}

static const amzi_notes *notes_of(const amz_record *record, amz_node node)
{
    return amzi_has_node(record, node) ? record->nodes[node].notes : NULL;
}

const char *amz_record_comment(const amz_record *record, amz_node node, amz_comment which)
{
    const amzi_notes *notes = notes_of(record, node);
    return notes && (unsigned)which <= AMZ_COMMENT_BEFORE
               ? amzi_buffer_text(&notes->comments[which])
               : "";
}

size_t amz_record_marks(const amz_record *record, amz_node node, uint8_t *marks, size_t capacity)
{
    const amzi_notes *notes = notes_of(record, node);
    return notes ? amzi_copy_list(marks, capacity, notes->marks, notes->mark_count, 1) : 0;
}
