/* SPDX-License-Identifier: MIT */
/* A node's comments and annotation marks. */
#include "base/error.h"
#include "base/text.h"
#include "base/utf8.h"
#include "record/record.h"

#include <stdlib.h>
#include <string.h>

void amzi_notes_free(amzi_notes *notes)
{
    if (notes) {
        free(notes->comments[AMZ_COMMENT_AFTER].data);
        free(notes->comments[AMZ_COMMENT_BEFORE].data);
    }
    free(notes);
}

bool amzi_notes_copy(amzi_notes **copy, const amzi_notes *notes)
{
    amzi_notes *made = *copy = notes ? (amzi_notes *)calloc(1, sizeof *notes) : NULL;
    if (!made)
        return !notes;
    memcpy(made->marks, notes->marks, sizeof made->marks);
    made->mark_count = notes->mark_count;
    for (size_t i = 0; i < AMZI_COUNT_OF(made->comments); i++)
        amzi_add(&made->comments[i], amzi_buffer_text(&notes->comments[i]));
    return !made->comments[0].failed && !made->comments[1].failed;
}

/* Returns NULL without memory. */
static amzi_notes *notes_for(amz_record *record, amz_node node)
{
    if (!record->nodes[node].notes)
        record->nodes[node].notes = (amzi_notes *)calloc(1, sizeof(amzi_notes));
    return record->nodes[node].notes;
}

static const amzi_notes *notes_of(const amz_record *record, amz_node node)
{
    return amzi_has_node(record, node) ? record->nodes[node].notes : NULL;
}

static amz_status extend_comment(amzi_buffer *comment, const char *text, size_t length,
                                 amz_error *error)
{
    for (; length > 0 && amzi_is_ascii_space(*text); length--)
        text++;
    while (length > 0 && amzi_is_ascii_space(text[length - 1]))
        length--;
    if (length == 0)
        return AMZ_OK;
    if (comment->length + (comment->length > 0) + length > AMZI_MAX_TEXT_BYTES)
        return amzi_fail(error, AMZ_ERROR_LIMIT, AMZ_REASON_NONE,
                         "a comment is longer than the limit of 1 MiB");
    if (!amzi_buffer_reserve(comment, length + 1))
        return amzi_fail_memory(error);
    if (comment->length > 0)
        amzi_add_char(comment, ' ');
    amzi_add_bytes(comment, text, length);
    return AMZ_OK;
}

amz_status amzi_record_add_comment(amz_record *record, amz_node node, amz_comment which,
                                   const char *text, size_t length, amz_error *error)
{
    amzi_notes *notes = notes_for(record, node);
    return notes ? extend_comment(&notes->comments[which], text, length, error)
                 : amzi_fail_memory(error);
}

const char *amz_record_comment(const amz_record *record, amz_node node, amz_comment which)
{
    const amzi_notes *notes = notes_of(record, node);
    return notes && (unsigned)which <= AMZ_COMMENT_BEFORE
               ? amzi_buffer_text(&notes->comments[which])
               : "";
}

amz_status amzi_accept_text(amzi_buffer *copy, const char *text, amz_error *error)
{
    if (!amzi_is_utf8(text, strlen(text)))
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE, "the text is not UTF-8");
    for (size_t length; *text; text += length + (text[length] != '\0')) {
        length = strcspn(text, "\r");
        amzi_add_bytes(copy, text, length);
        amzi_add(copy, text[length] && text[length + 1] != '\n' ? "\n" : "");
    }
    return copy->failed ? amzi_fail_memory(error) : AMZ_OK;
}

amz_status amz_record_set_comment(amz_record *record, amz_node node, amz_comment which,
                                  const char *text, amz_error *error)
{
    if (!amzi_has_node(record, node))
        return amzi_fail_node(record, error);
    if (which != AMZ_COMMENT_AFTER && (which != AMZ_COMMENT_BEFORE || node == AMZ_NODE_ROOT))
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                         "the node has no such comment");
    amzi_notes *notes = notes_for(record, node);
    if (!notes)
        return amzi_fail_memory(error);

    amzi_buffer copy = AMZI_EMPTY_BUFFER, comment = AMZI_EMPTY_BUFFER;
    amz_status status = amzi_accept_text(&copy, text ? text : "", error);
    if (status == AMZ_OK)
        status = extend_comment(&comment, copy.data, copy.length, error);
    free(copy.data);
    if (status == AMZ_OK) {
        free(notes->comments[which].data);
        notes->comments[which] = comment;
    }
    return status;
}

static amz_status fail_too_many_marks(amz_error *error)
{
    return amzi_fail(error, AMZ_ERROR_LIMIT, AMZ_REASON_NONE,
                     "a move has more than %d annotation marks", AMZ_MAX_MARKS);
}

amz_status amzi_record_add_mark(amz_record *record, amz_node node, unsigned mark, amz_error *error)
{
    amzi_notes *notes = notes_for(record, node);
    if (!notes)
        return amzi_fail_memory(error);
    if (memchr(notes->marks, (int)mark, notes->mark_count))
        return AMZ_OK;
    if (notes->mark_count == AMZ_MAX_MARKS)
        return fail_too_many_marks(error);
    notes->marks[notes->mark_count++] = (uint8_t)mark;
    return AMZ_OK;
}

size_t amz_record_marks(const amz_record *record, amz_node node, uint8_t *marks, size_t capacity)
{
    const amzi_notes *notes = notes_of(record, node);
    return notes ? amzi_copy_list(marks, capacity, notes->marks, notes->mark_count, 1) : 0;
}

amz_status amz_record_set_marks(amz_record *record, amz_node node, const uint8_t *marks,
                                size_t count, amz_error *error)
{
    if (!amzi_has_node(record, node))
        return amzi_fail_node(record, error);
    if (!marks && count > 0)
        return amzi_fail_null(error, "list of marks");
    if (count > AMZ_MAX_MARKS)
        return fail_too_many_marks(error);
    amzi_notes *notes = notes_for(record, node);
    if (!notes)
        return amzi_fail_memory(error);
    notes->mark_count = 0;
    for (size_t i = 0; i < count; i++)
        amzi_record_add_mark(record, node, marks[i], NULL);
    return AMZ_OK;
}
