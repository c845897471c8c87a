/* SPDX-License-Identifier: MIT */
#include "engine/review/erase.h"

#include "base/utf8.h"
#include "engine/review/grades.h"
#include "record/commands.h"
#include "record/values.h"

#include <string.h>

static bool has_only_review_command(const amz_record *record, amz_node node)
{
    const char *comment = amz_record_comment(record, node, AMZ_COMMENT_AFTER);
    const char *rest = amzi_after_word(comment, "[%" AMZI_REVIEW_COMMAND " ");
    return rest && strcmp(rest + strcspn(rest, "]"), "]") == 0;
}

/* A line that someone has since annotated, branched or extended is theirs. */
static bool is_untouched_better_line(const amz_record *record, amz_node node)
{
    for (;;) {
        if (amz_record_marks(record, node, NULL, 0) > 0 ||
            *amz_record_comment(record, node, AMZ_COMMENT_BEFORE))
            return false;
        amz_node next = amz_record_child(record, node);
        if (next == AMZ_NODE_NONE)
            return has_only_review_command(record, node);
        if (*amz_record_comment(record, node, AMZ_COMMENT_AFTER) ||
            amz_record_sibling(record, next) != AMZ_NODE_NONE)
            return false;
        node = next;
    }
}

static void erase_better_lines(amz_record *record, amz_node played)
{
    amz_node next = amz_record_sibling(record, played);
    while (next != AMZ_NODE_NONE) {
        amz_node variation = next;
        next = amz_record_sibling(record, variation);
        if (is_untouched_better_line(record, variation))
            amz_record_remove(record, variation);
    }
}

static amz_judgement mark_of_earlier_review(const amz_record *record, amz_node node)
{
    const char *comment = amz_record_comment(record, node, AMZ_COMMENT_AFTER);
    const char *argument = amzi_find_command(comment, AMZI_REVIEW_COMMAND);
    for (size_t i = 0; argument && i < AMZI_GRADE_COUNT; i++) {
        const char *rest = amzi_after_word(argument, amzi_grades[i].symbol);
        if (rest && amzi_is_ascii_space(*rest))
            return amzi_grades[i].judgement;
    }
    return AMZ_JUDGEMENT_NONE;
}

static amz_status erase_mark(amz_record *record, amz_node node, amz_error *error)
{
    amz_judgement erased = mark_of_earlier_review(record, node);
    if (erased == AMZ_JUDGEMENT_NONE)
        return AMZ_OK;
    uint8_t marks[AMZ_MAX_MARKS];
    size_t count = amz_record_marks(record, node, marks, AMZ_MAX_MARKS), kept = 0;
    for (size_t i = 0; i < count; i++)
        if (marks[i] != (uint8_t)erased)
            marks[kept++] = marks[i];
    return amz_record_set_marks(record, node, marks, kept, error);
}

amz_status amzi_erase_review(amz_record *record, amz_node node, amz_error *error)
{
    erase_better_lines(record, node);
    amz_status status = erase_mark(record, node, error);
    if (status == AMZ_OK)
        status = amzi_set_command(record, node, AMZI_REVIEW_COMMAND, NULL, error);
    if (status == AMZ_OK)
        status = amzi_set_command(record, node, AMZI_VERDICT_COMMAND, NULL, error);
    if (status == AMZ_OK)
        status = amzi_set_command(record, node, AMZI_WINNING_COMMAND, NULL, error);
    return status;
}
