/* SPDX-License-Identifier: MIT */
/*
 * Text to a value. Of the bars in a form, the longest run parts Left's options from Right's.
 *
 *     text   = { "g" digits ":=" sum ";" } form        the names count up from g1
 *     form   = list { bars list }
 *     list   = [ sum { "," sum } ]
 *     sum    = term { [ "+" ] term }                   the "+" may go only before "+-" and "-"
 *     term   = simple | "g" digits | "{" form "}" | "(" sum ")" | "-" term
 *            | "+-" term | "+-(" list ")"
 *     simple = [ number ] { ( "^" | "v" ) [ digits ] } [ "*" [ digits ] ]
 */
#include "base/bits.h"
#include "value/value.h"

#include <string.h>

enum {
    MOST_BARS_READ = 8
};

typedef struct value_reader {
    amz_values *values;
    const char *start, *at;
    size_t names; /* their values are at the bottom of the stack */
    int nesting;
} value_reader;

/* Each sign, and how print has it. */
static const char *const printed_signs[][2] = {
    {"+-", "\xC2\xB1"},    {"-", "\xE2\x88\x92"}, {"*", "\xE2\x88\x97"},
    {"^", "\xE2\x86\x91"}, {"v", "\xE2\x86\x93"},
};

static amz_value refuse_value_text(value_reader *reader, const char *expected)
{
    if (amzi_has_failed(reader->values))
        return AMZ_VALUE_NONE;
    amz_error *failure = &reader->values->failure;
    if (*reader->at)
        amzi_fail(failure, AMZ_ERROR_VALUE, AMZ_REASON_NONE, "expected %s, not '%s'", expected,
                  amzi_quote(reader->at, NULL).text);
    else
        amzi_fail(failure, AMZ_ERROR_VALUE, AMZ_REASON_NONE, "expected %s, but the text ends",
                  expected);
    return AMZ_VALUE_NONE;
}

/* After a failure the reader stays where that was, and finds nothing more. */
static char peek_value_text(value_reader *reader)
{
    if (amzi_has_failed(reader->values))
        return '\0';
    while (amzi_is_ascii_space(*reader->at))
        reader->at++;
    return *reader->at;
}

static bool take_symbol(value_reader *reader, const char *sign)
{
    char next = peek_value_text(reader);
    for (size_t i = 0; (next & 0x80) && i < AMZI_COUNT_OF(printed_signs); i++)
        if (strcmp(printed_signs[i][0], sign) == 0)
            sign = printed_signs[i][1];
    if (next != *sign || strncmp(reader->at, sign, strlen(sign)) != 0)
        return false;
    reader->at += strlen(sign);
    return true;
}

static void expect_sign(value_reader *reader, const char *sign, const char *expected)
{
    if (!take_symbol(reader, sign))
        refuse_value_text(reader, expected);
}

/* Reads the digits that come next, or else returns `usual`. */
static int64_t read_digits(value_reader *reader, int64_t usual, int64_t most, const char *what,
                           int limit)
{
    const char *end = reader->at;
    int64_t number = 0;
    for (; amzi_is_digit(*end) && number <= most; end++)
        number = 10 * number + (*end - '0');
    if (number > most)
        amzi_fail_limit(reader->values, what, limit);
    if (amzi_has_failed(reader->values) || end == reader->at)
        return usual;
    reader->at = end;
    return number;
}

static amzi_dyadic read_dyadic(value_reader *reader)
{
    const int greatest = AMZ_MAX_VALUE_NUMBER, finest = AMZ_MAX_VALUE_DENOMINATOR;
    const char *start = reader->at;
    int64_t numerator = read_digits(reader, 0, (int64_t)greatest * finest, "a number", greatest);
    int64_t denominator = 1;
    if (reader->at > start && take_symbol(reader, "/")) {
        peek_value_text(reader);
        const char *below = reader->at;
        denominator = read_digits(reader, 0, finest, "a denominator", finest);
        if (denominator == 0 || amzi_several_bits((uint64_t)denominator)) {
            reader->at = below;
            return refuse_value_text(reader, "a power of 2 as the denominator");
        }
    }
    if (numerator > greatest * denominator) {
        reader->at = start;
        return amzi_fail_limit(reader->values, "a number", greatest);
    }
    return numerator * (AMZI_DYADIC_ONE / denominator);
}

static int read_multiple(value_reader *reader)
{
    const int most = AMZ_MAX_VALUE_DEPTH;
    return (int)read_digits(reader, 1, most, "the depth of a form", most);
}

/* The sign is the number's alone: -1^ is -1 plus up. */
static amz_value read_simple_form(value_reader *reader, int sign)
{
    const char *start = reader->at;
    amzi_dyadic number = sign * read_dyadic(reader);
    int ups = 0;
    for (bool is_up; (is_up = take_symbol(reader, "^")) || take_symbol(reader, "v");) {
        ups += (is_up ? 1 : -1) * read_multiple(reader);
        if (ups < -AMZ_MAX_VALUE_DEPTH || ups > AMZ_MAX_VALUE_DEPTH)
            return amzi_fail_limit(reader->values, "the depth of a form", AMZ_MAX_VALUE_DEPTH);
    }
    int nimber = take_symbol(reader, "*") ? read_multiple(reader) : 0;
    if (reader->at == start)
        return refuse_value_text(reader, "a value");
    return amzi_simple_value(reader->values, number, ups, (unsigned)nimber);
}

static amz_value read_term(value_reader *reader);

static amz_value read_sum(value_reader *reader)
{
    amz_value sum = read_term(reader);
    for (;;) {
        const char *before = reader->at;
        bool is_signed = take_symbol(reader, "+-");
        bool subtracts = !is_signed && take_symbol(reader, "-");
        if (is_signed)
            reader->at = before;
        else if (!subtracts && !take_symbol(reader, "+"))
            return sum;
        amz_value term = read_term(reader);
        term = subtracts ? reader->values->forms[term].negative : term;
        sum = amzi_add_values(reader->values, sum, term);
    }
}

static void push_list(value_reader *reader)
{
    if (strchr("|})", peek_value_text(reader))) /* which also finds the end of the text */
        return;
    do
        amzi_push_value(reader->values, read_sum(reader));
    while (take_symbol(reader, ","));
}

static size_t count_bars(value_reader *reader)
{
    size_t bars = peek_value_text(reader) == '|' ? strspn(reader->at, "|") : 0;
    return bars <= MOST_BARS_READ
               ? bars
               : amzi_fail_limit(reader->values, "a run of bars", MOST_BARS_READ);
}

/* Pushes the list that comes next, or the one form that it begins, up to a run of so many bars.
 * Returns whether it was a form. */
static bool push_side(value_reader *reader, size_t ending_bars)
{
    amz_values *values = reader->values;
    size_t first = values->stack_count, last_bars = 0;
    push_list(reader);
    for (size_t bars; (bars = count_bars(reader)) > 0 && bars < ending_bars; last_bars = bars) {
        if (bars == last_bars)
            return refuse_value_text(reader, "more or fewer bars than before, to show the order");
        reader->at += bars;
        size_t middle = values->stack_count;
        push_side(reader, bars);
        amzi_push_value(values, amzi_value_of_options(values, first, middle));
    }
    return last_bars > 0;
}

static amz_value pop_value(amz_values *values)
{
    return amzi_has_failed(values) ? AMZ_VALUE_NONE : values->stack[--values->stack_count];
}

static amz_value read_switch(value_reader *reader)
{
    amz_values *values = reader->values;
    size_t first = values->stack_count;
    if (take_symbol(reader, "(")) {
        push_list(reader);
        expect_sign(reader, ")", "',' or ')'");
    } else {
        amzi_push_value(values, read_term(reader));
    }
    size_t middle = values->stack_count;
    for (size_t i = first; i < middle; i++)
        amzi_push_value(values, values->forms[values->stack[i]].negative);
    return amzi_value_of_options(values, first, middle);
}

static amz_value read_name(value_reader *reader)
{
    const char *start = reader->at++;
    size_t name = (size_t)read_digits(reader, 0, INT32_MAX, "a name", INT32_MAX);
    if (name > 0 && name <= reader->names)
        return reader->values->stack[name - 1];
    reader->at = start;
    return refuse_value_text(reader, "a value, or a name that has been defined");
}

static amz_value read_nested_term(value_reader *reader)
{
    if (take_symbol(reader, "{")) {
        if (!push_side(reader, SIZE_MAX))
            refuse_value_text(reader, "',' or '|'");
        expect_sign(reader, "}", "',' or '}'");
        return pop_value(reader->values);
    }
    if (take_symbol(reader, "(")) {
        amz_value value = read_sum(reader);
        expect_sign(reader, ")", "')'");
        return value;
    }
    if (take_symbol(reader, "+-"))
        return read_switch(reader);
    bool is_negative = take_symbol(reader, "-");
    if (is_negative && !amzi_is_digit(peek_value_text(reader)))
        return reader->values->forms[read_term(reader)].negative;
    if (peek_value_text(reader) == 'g')
        return read_name(reader);
    return read_simple_form(reader, is_negative ? -1 : 1);
}

static amz_value read_term(value_reader *reader)
{
    if (reader->nesting > AMZ_MAX_VALUE_DEPTH)
        return amzi_fail_limit(reader->values, "the nesting", AMZ_MAX_VALUE_DEPTH);
    reader->nesting++;
    amz_value value = read_nested_term(reader);
    reader->nesting--;
    return value;
}

/* Reads "g1:=" or the like, if the next name comes next. */
static bool take_definition(value_reader *reader)
{
    char name[32] = "g";
    *amzi_spell_number(name + 1, reader->names + 1) = '\0';
    const char *before = reader->at;
    if (take_symbol(reader, name) && take_symbol(reader, ":="))
        return true;
    reader->at = before;
    return false;
}

static amz_value read_whole_value(value_reader *reader)
{
    amz_values *values = reader->values;
    for (; take_definition(reader); reader->names++) {
        amzi_push_value(values, read_sum(reader));
        expect_sign(reader, ";", "';'");
    }
    bool is_form = push_side(reader, SIZE_MAX);
    if (!is_form && values->stack_count != reader->names + 1)
        refuse_value_text(reader, values->stack_count == reader->names ? "a value" : "'|'");
    if (peek_value_text(reader))
        refuse_value_text(reader, "the end of the value");
    return pop_value(values);
}

amz_value amz_value_parse(amz_values *values, const char *text, amz_limits *limits,
                          amz_error *error)
{
    if (!text) {
        amzi_fail_null(error, "text");
        return AMZ_VALUE_NONE;
    }
    if (!amzi_begin_call(values, AMZ_VALUE_ZERO, AMZ_VALUE_ZERO, limits, error))
        return AMZ_VALUE_NONE;
    value_reader reader = {values, text, text, 0, 0};
    amz_value value = read_whole_value(&reader);
    if (amzi_end_call(values, error) == AMZ_ERROR_VALUE)
        amzi_place_error(error, text, reader.at);
    return value;
}
