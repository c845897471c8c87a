/* SPDX-License-Identifier: MIT */
#include "record/record.h"

#include <math.h>
#include <string.h>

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

static void add_command(amzi_buffer *out, const char *name, const char *argument)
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
            add_command(out, name, argument);
        else if (*comment == ' ')
            comment++;
    }
    amzi_add(out, comment);
    if (argument && out->length > 0)
        amzi_add_char(out, ' ');
    if (argument)
        add_command(out, name, argument);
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

double amzi_read_argument(amzi_value value, const char *argument)
{
    return value == AMZI_VALUE_CLOCK ? read_clock(argument) : read_evaluation(argument);
}

double amzi_read_mate(const char *argument)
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
static void put_fraction(amzi_text *text, uint64_t thousandths, unsigned least)
{
    uint64_t rest = thousandths % 1000;
    for (unsigned digits = 0; rest > 0 || digits < least; digits++, rest = rest % 100 * 10) {
        amzi_put(text, digits == 0 ? "." : "");
        amzi_put_number(text, rest / 100);
    }
}

static amzi_decimal write_number(double number, unsigned least_digits)
{
    amzi_decimal decimal;
    amzi_text text = amzi_text_into(decimal.text, sizeof decimal.text);
    uint64_t thousandths = to_thousandths(number);
    amzi_put(&text, number < 0 && thousandths > 0 ? "-" : "");
    amzi_put_number(&text, thousandths / 1000);
    put_fraction(&text, thousandths, least_digits);
    amzi_text_end(&text);
    return decimal;
}

amzi_decimal amzi_write_decimal(double number)
{
    return write_number(number, 0);
}

amzi_decimal amzi_write_argument(amzi_value value, double number)
{
    if (value == AMZI_VALUE_EVALUATION) /* python-chess reads no more than two decimals */
        return write_number((double)(int64_t)(100 * number + (number < 0 ? -0.5 : 0.5)) / 100, 2);
    amzi_decimal clock;
    amzi_text text = amzi_text_into(clock.text, sizeof clock.text);
    uint64_t thousandths = to_thousandths(number), seconds = thousandths / 1000;
    amzi_put_number(&text, seconds / 3600);
    amzi_put(&text, seconds / 60 % 60 < 10 ? ":0" : ":");
    amzi_put_number(&text, seconds / 60 % 60);
    amzi_put(&text, seconds % 60 < 10 ? ":0" : ":");
    amzi_put_number(&text, seconds % 60);
    put_fraction(&text, thousandths, 0);
    amzi_text_end(&text);
    return clock;
}
