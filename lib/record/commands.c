/* SPDX-License-Identifier: MIT */
/* The commands in a comment, which hold a node's clock, evaluation and arrows. */
#include "record/record.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

const char *amzi_command_name(amzi_value value)
{
    return value == AMZI_VALUE_CLOCK ? "clk" : "eval";
}

/* Returns the opening bracket of the first whole command with this name, or NULL. */
static const char *find_opening(const char *comment, const char *name)
{
    for (const char *at = comment; (at = strstr(at, "[%")) != NULL; at++) {
        const char *after = amzi_after_word(at + 2, name);
        if (after && amzi_is_ascii_space(*after) && after[strcspn(after, "[]")] == ']')
            return at;
    }
    return NULL;
}

const char *amzi_find_command(const char *comment, const char *name)
{
    const char *opening = find_opening(comment, name),
               *at = opening ? opening + 2 + strlen(name) : NULL;
    while (at && amzi_is_ascii_space(*at))
        at++;
    return at;
}

void amzi_add_command(amzi_buffer *out, const char *name, const char *argument)
{
    amzi_add(out, "[%");
    amzi_add(out, name);
    amzi_add_char(out, ' ');
    amzi_add(out, argument);
    amzi_add_char(out, ']');
}

void amzi_add_with_command(amzi_buffer *out, const char *comment, const char *name,
                           const char *argument)
{
    for (const char *opening; (opening = find_opening(comment, name)) != NULL; argument = NULL) {
        amzi_add_bytes(out, comment, (size_t)(opening - comment));
        comment = strchr(opening, ']') + 1;
        if (argument)
            amzi_add_command(out, name, argument);
        else if (*comment == ' ')
            comment++;
    }
    amzi_add(out, comment);
    if (argument && out->length > 0)
        amzi_add_char(out, ' ');
    if (argument)
        amzi_add_command(out, name, argument);
}

/* Whole numbers alone are rounded, so that every machine gets the same double. */
static const char *read_thousandths(const char *at, uint64_t *thousandths)
{
    const char *start = at;
    uint64_t whole = 0, part = 0, scale = 1000;
    for (; amzi_is_digit(*at) && whole < (uint64_t)AMZI_VALUE_RANGE; at++)
        whole = 10 * whole + (uint64_t)(*at - '0');
    if (*at == '.' && amzi_is_digit(at[1]))
        for (at++; amzi_is_digit(*at); at++, scale /= 10)
            part += scale * (uint64_t)(*at - '0');
    *thousandths = 1000 * whole + (part + 5) / 10;
    return at > start && whole < (uint64_t)AMZI_VALUE_RANGE ? at : NULL;
}

double amzi_read_decimal(const char **at)
{
    uint64_t thousandths;
    bool negative = **at == '-';
    const char *end = read_thousandths(*at + (negative || **at == '+'), &thousandths);
    if (!end)
        return NAN;
    *at = end;
    return (double)(negative ? -(int64_t)thousandths : (int64_t)thousandths) / 1000;
}

static double read_clock(const char *at)
{
    uint64_t total = 0;
    for (int fields = 0; fields < 3; fields++, at++) {
        uint64_t field;
        if ((at = read_thousandths(at, &field)) == NULL)
            break;
        total = 60 * total + field;
        if (*at != ':')
            return strchr("] ", *at) && total < 1000 * (uint64_t)AMZI_VALUE_RANGE
                       ? (double)total / 1000
                       : NAN;
    }
    return NAN;
}

static bool ends_evaluation(const char *at)
{
    return *at == ']' || *at == ',' || amzi_is_ascii_space(*at);
}

/* The depth may follow a comma. ChessBase always gives it, and counts whole centipawns. */
static double read_evaluation(const char *argument)
{
    const char *end = argument;
    double number = amzi_read_decimal(&end);
    if (!ends_evaluation(end))
        return NAN;
    bool is_whole = !memchr(argument, '.', (size_t)(end - argument));
    bool has_depth = *end == ',' && amzi_is_digit(end[1 + strspn(end + 1, " \n")]);
    return is_whole && has_depth ? number / 100 : number;
}

/* The moves to the mate in an evaluation such as `#-3` or `-M3`, negative if Black mates; NaN if it
 * is no mate. */
static double read_mate(const char *argument)
{
    bool negative = *argument == '-';
    const char *at = argument + (negative || *argument == '+');
    if (*at != '#' && *at != 'M')
        return NAN;
    at++;
    double moves = amzi_read_decimal(&at);
    if (!ends_evaluation(at))
        return NAN;
    return negative && moves > 0 ? -moves : moves;
}

static uint64_t to_thousandths(double number)
{
    return (uint64_t)(1000 * (number < 0 ? -number : number) + 0.5);
}

/* With no more digits than it needs, but at least `least`. */
static void spell_fraction(char *out, uint64_t thousandths, unsigned least)
{
    uint64_t rest = thousandths % 1000;
    for (unsigned digits = 0; rest > 0 || digits < least; digits++, rest = rest % 100 * 10)
        out = amzi_spell_number(amzi_spell(out, digits == 0 ? "." : ""), rest / 100);
}

amzi_decimal amzi_write_decimal(double number, unsigned least_digits)
{
    amzi_decimal decimal = {""};
    uint64_t thousandths = to_thousandths(number);
    char *out = amzi_spell(decimal.text, number < 0 && thousandths > 0 ? "-" : "");
    spell_fraction(amzi_spell_number(out, thousandths / 1000), thousandths, least_digits);
    return decimal;
}

amzi_decimal amzi_write_argument(amzi_value value, double number)
{
    if (value == AMZI_VALUE_EVALUATION) /* python-chess reads no more than two decimals */
        return amzi_write_decimal((double)(int64_t)(100 * number + (number < 0 ? -0.5 : 0.5)) / 100,
                                  2);
    amzi_decimal clock = {""};
    uint64_t thousandths = to_thousandths(number);
    unsigned seconds = (unsigned)(thousandths / 1000);
    int length = snprintf(clock.text, sizeof clock.text, "%u:%02u:%02u", seconds / 3600,
                          seconds / 60 % 60, seconds % 60);
    spell_fraction(clock.text + length, thousandths, 0);
    return clock;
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
        return value == AMZI_VALUE_CLOCK ? read_clock(argument) : read_evaluation(argument);
    const amzi_notes *notes = amzi_notes_of(record, node);
    const char *given = notes ? notes->given[value].text : "";
    return amzi_read_decimal(&given);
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

double amz_record_evaluation(const amz_record *record, amz_node node, unsigned *mate)
{
    const char *argument = find_argument(record, node, amzi_command_name(AMZI_VALUE_EVALUATION));
    double moves = argument ? read_mate(argument) : NAN;
    if (mate)
        *mate = isnan(moves) ? 0 : (unsigned)(moves < 0 ? -moves : moves);
    if (isnan(moves))
        return value_of(record, node, AMZI_VALUE_EVALUATION);
    unsigned side = (amzi_side(&record->start) + record->nodes[node].ply) % 2;
    if (moves == 0) /* the side to move is mated */
        return side == AMZ_WHITE ? -INFINITY : INFINITY;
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
    amzi_decimal argument = {""};
    if (isinf(evaluation))
        amzi_spell_number(amzi_spell(argument.text, evaluation < 0 ? "#-" : "#"), mate);
    else
        argument = amzi_write_argument(AMZI_VALUE_EVALUATION, evaluation);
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
