/* SPDX-License-Identifier: MIT */
/* Setting a record's tags, comments and marks, and the values in its comments. */
#include "base/error.h"
#include "record/record.h"

#include <math.h>
#include <stdlib.h>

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

amz_status amz_record_set_marks(amz_record *record, amz_node node, const uint8_t *marks,
                                size_t count, amz_error *error)
{
    if (!amzi_has_node(record, node))
        return amzi_fail_node(record, error);
    if (!marks && count > 0)
        return amzi_fail_null(error, "list of marks");
    amzi_notes *notes = amzi_record_notes(record, node);
    return notes ? amzi_notes_set_marks(notes, marks, count, error) : amzi_fail_memory(error);
}

/* A node's clock, evaluation and arrows, which are commands in its comment. */

static const char arrow_colors[] = "GRYB"; /* by amz_arrow_color */

static const char *find_argument(const amz_record *record, amz_node node, const char *name)
{
    return amzi_find_command(amz_record_comment(record, node, AMZ_COMMENT_AFTER), name);
}

static double value_of(const amz_record *record, amz_node node, amzi_value value)
{
    const char *argument = find_argument(record, node, amzi_command_name(value));
    if (argument)
        return amzi_read_argument(value, argument);
    const amzi_notes *notes = amzi_has_node(record, node) ? record->nodes[node].notes : NULL;
    const char *given = notes ? notes->given[value].text : "";
    return amzi_read_decimal(&given);
}

/* Sets the comment, and frees the text. */
amz_status amzi_replace_comment(amz_record *record, amz_node node, amzi_buffer *text,
                                amz_error *error)
{
    amz_status status = text->failed ? amzi_fail_memory(error)
                                     : amz_record_set_comment(record, node, AMZ_COMMENT_AFTER,
                                                              amzi_buffer_text(text), error);
    free(text->data);
    return status;
}

/* A NULL argument removes the value. */
static amz_status set_value(amz_record *record, amz_node node, amzi_value value,
                            const char *argument, amz_error *error)
{
    amzi_buffer text = AMZI_EMPTY_BUFFER;
    amzi_add_with_command(&text, amz_record_comment(record, node, AMZ_COMMENT_AFTER),
                          amzi_command_name(value), argument);
    amz_status status = amzi_replace_comment(record, node, &text, error);
    if (status == AMZ_OK)
        record->nodes[node].notes->given[value].text[0] = '\0';
    return status;
}

static bool is_in_range(double number)
{
    return number > 1 - AMZI_VALUE_RANGE && number < AMZI_VALUE_RANGE - 1;
}

double amz_record_clock(const amz_record *record, amz_node node)
{
    return value_of(record, node, AMZI_VALUE_CLOCK);
}

amz_status amz_record_set_clock(amz_record *record, amz_node node, double seconds, amz_error *error)
{
    if (isnan(seconds))
        return set_value(record, node, AMZI_VALUE_CLOCK, NULL, error);
    if (seconds < 0 || !is_in_range(seconds))
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                         "a clock is from 0 to under 999,999,999 seconds");
    amzi_decimal clock = amzi_write_argument(AMZI_VALUE_CLOCK, seconds);
    return set_value(record, node, AMZI_VALUE_CLOCK, clock.text, error);
}

static bool is_white_to_move(const amz_record *record, amz_node node)
{
    size_t plies = amz_record_moves(record, node, NULL, 0);
    return (amzi_side(&record->start) == AMZ_WHITE) == (plies % 2 == 0);
}

double amz_record_evaluation(const amz_record *record, amz_node node, unsigned *mate)
{
    const char *argument = find_argument(record, node, amzi_command_name(AMZI_VALUE_EVALUATION));
    double moves = argument ? amzi_read_mate(argument) : NAN;
    if (mate)
        *mate = isnan(moves) ? 0 : (unsigned)(moves < 0 ? -moves : moves);
    if (isnan(moves))
        return value_of(record, node, AMZI_VALUE_EVALUATION);
    if (moves == 0) /* the side to move is mated */
        return is_white_to_move(record, node) ? -INFINITY : INFINITY;
    return moves < 0 ? -INFINITY : INFINITY;
}

amz_status amz_record_set_evaluation(amz_record *record, amz_node node, double evaluation,
                                     unsigned mate, amz_error *error)
{
    if (isinf(evaluation) ? !is_in_range(mate)
                          : mate > 0 || !(isnan(evaluation) || is_in_range(evaluation)))
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                         "an evaluation is less than 999,999,999 from 0, or else infinite with the "
                         "moves to a mate");
    if (isnan(evaluation))
        return set_value(record, node, AMZI_VALUE_EVALUATION, NULL, error);
    amzi_decimal argument =
        amzi_write_argument(AMZI_VALUE_EVALUATION, isinf(evaluation) ? 0 : evaluation);
    if (isinf(evaluation)) {
        amzi_text text = amzi_text_into(argument.text, sizeof argument.text);
        amzi_put(&text, evaluation < 0 ? "#-" : "#");
        amzi_put_number(&text, mate);
        amzi_text_end(&text);
    }
    return set_value(record, node, AMZI_VALUE_EVALUATION, argument.text, error);
}

static bool joins_squares(const amz_record *record, uint32_t arrow)
{
    return amzi_is_on_board(&record->start, amzi_from(arrow)) &&
           amzi_is_on_board(&record->start, amzi_to(arrow));
}

static bool is_arrow(const amz_record *record, uint32_t arrow)
{
    return joins_squares(record, arrow) && arrow >> 16 <= AMZ_ARROW_BLUE;
}

static amz_square take_arrow_square(const char **at)
{
    char name[4] = "";
    for (size_t i = 0; i + 1 < sizeof name && (i == 0 ? amzi_is_letter(**at) : amzi_is_digit(**at));
         i++)
        name[i] = *(*at)++;
    return amz_square_parse(name);
}

/* Adds the items of a command, such as `Ge2e4,Rd1d8`, to a list of `count`. Returns its length. */
static size_t list_arrows(const amz_record *record, const char *at, uint32_t *arrows, size_t count,
                          size_t capacity)
{
    for (; *at != ']'; at += strspn(at, ", \n")) {
        const char *color = strchr(arrow_colors, *at++);
        amz_square from = take_arrow_square(&at),
                   to = amzi_is_letter(*at) ? take_arrow_square(&at) : from;
        uint32_t arrow = color ? amzi_move(from, to, (unsigned)(color - arrow_colors)) : UINT32_MAX;
        if (is_arrow(record, arrow) && count++ < capacity && arrows)
            arrows[count - 1] = arrow;
        at += strcspn(at, ",]");
    }
    return count;
}

size_t amz_record_arrows(const amz_record *record, amz_node node, uint32_t *arrows, size_t capacity)
{
    static const char *const names[] = {"csl", "cal"};
    size_t count = 0;
    for (size_t i = 0; i < AMZI_COUNT_OF(names); i++)
        for (const char *at = find_argument(record, node, names[i]); at;
             at = amzi_find_command(at, names[i]))
            count = list_arrows(record, at, arrows, count, capacity);
    return count;
}

/* Adds a comment with the rings among the arrows as `csl`, or the others as `cal`. */
static void add_with_arrows(amzi_buffer *out, const char *comment, const uint32_t *arrows,
                            size_t count, bool rings)
{
    amzi_buffer list = AMZI_EMPTY_BUFFER;
    for (size_t i = 0; i < count; i++) {
        if ((amzi_from(arrows[i]) == amzi_to(arrows[i])) != rings)
            continue;
        amzi_add(&list, list.length > 0 ? "," : "");
        amzi_add_char(&list, arrow_colors[amzi_extra(arrows[i])]);
        amzi_add(&list, amz_square_name(amzi_from(arrows[i])));
        amzi_add(&list, rings ? "" : amz_square_name(amzi_to(arrows[i])));
    }
    amzi_add_with_command(out, comment, rings ? "csl" : "cal", list.data);
    out->failed |= list.failed;
    free(list.data);
}

amz_status amz_record_set_arrows(amz_record *record, amz_node node, const uint32_t *arrows,
                                 size_t count, amz_error *error)
{
    if (!amzi_has_node(record, node))
        return amzi_fail_node(record, error);
    if (!arrows && count > 0)
        return amzi_fail_null(error, "list of arrows");
    for (size_t i = 0; i < count; i++)
        if (!is_arrow(record, arrows[i]))
            return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE, "arrow %lu has %s",
                             (unsigned long)i + 1,
                             joins_squares(record, arrows[i])
                                 ? "an unknown colour"
                                 : "a square that is not on the board");
    amzi_buffer ringed = AMZI_EMPTY_BUFFER, text = AMZI_EMPTY_BUFFER;
    add_with_arrows(&ringed, amz_record_comment(record, node, AMZ_COMMENT_AFTER), arrows, count,
                    true);
    add_with_arrows(&text, amzi_buffer_text(&ringed), arrows, count, false);
    text.failed |= ringed.failed;
    free(ringed.data);
    return amzi_replace_comment(record, node, &text, error);
}
