/* SPDX-License-Identifier: MIT */
#include "base/error.h"
#include "record/record.h"

#include <stdlib.h>
#include <string.h>

void amzi_notes_free(amzi_notes *notes)
{
    for (size_t i = 0; notes && i < AMZI_COUNT_OF(notes->comments); i++) {
        free(notes->comments[i].data);
        free(notes->foreign[i].data);
    }
    free(notes);
}

bool amzi_notes_copy(amzi_notes **copy, const amzi_notes *notes)
{
    amzi_notes *made = *copy = notes ? (amzi_notes *)calloc(1, sizeof *notes) : NULL;
    if (!made)
        return !notes;
    memcpy(made->marks, notes->marks, sizeof made->marks);
    memcpy(made->given, notes->given, sizeof made->given);
    made->mark_count = notes->mark_count;
    bool failed = false;
    for (size_t i = 0; i < AMZI_COUNT_OF(made->comments); i++) {
        amzi_add(&made->comments[i], amzi_buffer_text(&notes->comments[i]));
        if (notes->foreign[i].length > 0)
            amzi_add(&made->foreign[i], notes->foreign[i].data);
        failed |= made->comments[i].failed || made->foreign[i].failed;
    }
    return !failed;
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

amz_status amzi_notes_set_marks(amzi_notes *notes, const uint8_t *marks, size_t count,
                                amz_error *error)
{
    if (count > AMZ_MAX_MARKS)
        return fail_too_many_marks(error);
    notes->mark_count = 0;
    for (size_t i = 0; i < count; i++)
        amzi_notes_add_mark(notes, marks[i], NULL);
    return AMZ_OK;
}
