/* SPDX-License-Identifier: MIT */
/* Reading and setting a record's tags, comments and marks. */
#include "record/record.h"

#include <stdlib.h>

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

const char *amz_record_comment(const amz_record *record, amz_node node, amz_comment which)
{
    const amzi_notes *notes = amzi_notes_of(record, node);
    return notes && (unsigned)which <= AMZ_COMMENT_BEFORE
               ? amzi_buffer_text(&notes->comments[which])
               : "";
}

size_t amz_record_marks(const amz_record *record, amz_node node, uint8_t *marks, size_t capacity)
{
    const amzi_notes *notes = amzi_notes_of(record, node);
    return notes ? amzi_copy_list(marks, capacity, notes->marks, notes->mark_count, 1) : 0;
}

/* Checks a caller's text, and copies it with LF line ends, as a reader would give them. */
static amz_status accept_text(amzi_buffer *copy, const char *text, amz_error *error)
{
    if (!amzi_is_utf8(text, strlen(text)))
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE, "the text is not UTF-8");
    for (const char *carriage_return; (carriage_return = strchr(text, '\r')) != NULL;) {
        amzi_add_bytes(copy, text, (size_t)(carriage_return - text));
        text = carriage_return + 1;
        if (*text != '\n')
            amzi_add_char(copy, '\n');
    }
    amzi_add(copy, text);
    return copy->failed ? amzi_fail_memory(error) : AMZ_OK;
}

/* Returns why a caller may not set this tag, or NULL. */
static const char *tag_objection(const char *name, const char *value)
{
    if (!*name || *amzi_skip_tag_name(name))
        return "a tag's name is up to 255 letters, digits and _";
    if (amzi_is_start_tag(name))
        return "it describes the start, which is fixed when the record is made";
    if (strcmp(name, "Result") == 0 &&
        (!value || (!amzi_result_of_text(value) && strcmp(value, "*") != 0)))
        return "the result is 1-0, 0-1, 1/2-1/2 or *";
    return NULL;
}

amz_status amz_record_set_tag(amz_record *record, const char *name, const char *value,
                              amz_error *error)
{
    if (!record || !name)
        return amzi_fail_null(error, record ? "tag's name" : "record");
    const char *objection = tag_objection(name, value);
    if (objection)
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                         "cannot set the tag \"%s\": %s", amzi_quote(name, NULL).text, objection);
    amzi_buffer copy = AMZI_EMPTY_BUFFER;
    amz_status status = accept_text(&copy, value ? value : "", error);
    if (status == AMZ_OK)
        status = amzi_tags_put(&record->tags, name, value ? amzi_buffer_text(&copy) : NULL, error);
    free(copy.data);
    return status;
}

amz_status amzi_extend_comment(amzi_buffer *comment, const char *text, size_t length,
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

amz_status amz_record_set_comment(amz_record *record, amz_node node, amz_comment which,
                                  const char *text, amz_error *error)
{
    if (!amzi_has_node(record, node))
        return amzi_fail_node(record, error);
    if (which != AMZ_COMMENT_AFTER && (which != AMZ_COMMENT_BEFORE || node == AMZ_NODE_ROOT))
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                         "the node has no such comment");
    amzi_notes *notes = amzi_record_notes(record, node);
    if (!notes)
        return amzi_fail_memory(error);

    amzi_buffer copy = AMZI_EMPTY_BUFFER, comment = AMZI_EMPTY_BUFFER;
    amz_status status = accept_text(&copy, text ? text : "", error);
    if (status == AMZ_OK)
        status = amzi_extend_comment(&comment, copy.data, copy.length, error);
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

amz_status amzi_notes_add_mark(amzi_notes *notes, unsigned mark, amz_error *error)
{
    if (memchr(notes->marks, (int)mark, notes->mark_count))
        return AMZ_OK;
    if (notes->mark_count == AMZ_MAX_MARKS)
        return fail_too_many_marks(error);
    notes->marks[notes->mark_count++] = (uint8_t)mark;
    return AMZ_OK;
}

amz_status amz_record_set_marks(amz_record *record, amz_node node, const uint8_t *marks,
                                size_t count, amz_error *error)
{
    if (!amzi_has_node(record, node))
        return amzi_fail_node(record, error);
    if (!marks && count > 0)
        return amzi_fail_null(error, "list of marks");
    amzi_notes *notes = amzi_record_notes(record, node);
    if (!notes)
        return amzi_fail_memory(error);
    if (count > AMZ_MAX_MARKS)
        return fail_too_many_marks(error);
    notes->mark_count = 0;
    for (size_t i = 0; i < count; i++)
        amzi_notes_add_mark(notes, marks[i], NULL);
    return AMZ_OK;
}

amz_status amzi_replace_comment(amz_record *record, amz_node node, amzi_buffer *text,
                                amz_error *error)
{
    amz_status status = text->failed ? amzi_fail_memory(error)
                                     : amz_record_set_comment(record, node, AMZ_COMMENT_AFTER,
                                                              amzi_buffer_text(text), error);
    free(text->data);
    return status;
}
