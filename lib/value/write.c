/* SPDX-License-Identifier: MIT */
/* A value as text, in CGSuite's spelling. */
#include "value/value.h"

#include <stdlib.h>

typedef struct value_writer {
    amzi_form *forms;
    amzi_text text;
    size_t most; /* bytes */
    uint32_t names;
} value_writer;

void amzi_put_dyadic(amzi_text *text, amzi_dyadic number)
{
    amzi_dyadic step = number % AMZI_DYADIC_ONE != 0 ? number & -number : AMZI_DYADIC_ONE;
    if (number < 0)
        amzi_put_char(text, '-');
    amzi_put_number(text, (uint64_t)(llabs(number) / step));
    if (step < AMZI_DYADIC_ONE) {
        amzi_put_char(text, '/');
        amzi_put_number(text, (uint64_t)(AMZI_DYADIC_ONE / step));
    }
}

static void put_simple_form(amzi_text *text, const amzi_form *form)
{
    if (form->stops[AMZI_LEFT] != 0 || amzi_is_number(form))
        amzi_put_dyadic(text, form->stops[AMZI_LEFT]);
    int ups = abs(form->ups);
    amzi_put_bytes(text, form->ups > 0 ? "^^" : "vv", ups > 2 ? 1 : (size_t)ups);
    if (ups > 2)
        amzi_put_number(text, (uint64_t)ups);
    if (form->nimber > 0)
        amzi_put_char(text, '*');
    if (form->nimber > 1)
        amzi_put_number(text, form->nimber);
}

static void put_form(value_writer *writer, amz_value value, bool needs_braces);

static void put_options(value_writer *writer, const amzi_form *form, unsigned side, bool in_braces)
{
    for (size_t i = 0; i < form->counts[side] && writer->text.length <= writer->most; i++) {
        if (i > 0)
            amzi_put_char(&writer->text, ',');
        put_form(writer, amzi_options_of(form, side)[i], in_braces || form->counts[side] > 1);
    }
}

/* A form that is its own negative, such as +-1. */
static void put_switch(value_writer *writer, const amzi_form *form)
{
    const amzi_form *first = &writer->forms[form->options[0]];
    bool is_sum = first->is_simple && !amzi_is_number(first) && first->stops[AMZI_LEFT] != 0;
    bool is_grouped = form->counts[AMZI_LEFT] > 1 || is_sum;
    amzi_put(&writer->text, is_grouped ? "+-(" : "+-");
    put_options(writer, form, AMZI_LEFT, true);
    amzi_put(&writer->text, is_grouped ? ")" : "");
}

/* An only option goes without braces, and the bars around it are then longer than its own. */
static void put_sides(value_writer *writer, const amzi_form *form, bool needs_braces)
{
    int bars = 1;
    for (unsigned side = AMZI_LEFT; side <= AMZI_RIGHT; side++) {
        const amzi_form *option = &writer->forms[*amzi_options_of(form, side)];
        if (form->counts[side] == 1 && !option->name)
            bars = amzi_max(bars, option->bars + 1);
    }
    bool has_braces = needs_braces || form->bars == 0;
    amzi_put(&writer->text, has_braces ? "{" : "");
    put_options(writer, form, AMZI_LEFT, false);
    amzi_put_bytes(&writer->text, "|||", (size_t)bars);
    put_options(writer, form, AMZI_RIGHT, false);
    amzi_put(&writer->text, has_braces ? "}" : "");
}

static void put_form(value_writer *writer, amz_value value, bool needs_braces)
{
    const amzi_form *form = &writer->forms[value];
    if (form->name) {
        amzi_put_char(&writer->text, 'g');
        amzi_put_number(&writer->text, form->name);
    } else if (form->is_simple) {
        put_simple_form(&writer->text, form);
    } else if (form->negative == value) {
        put_switch(writer, form);
    } else {
        put_sides(writer, form, needs_braces);
    }
}

/* Defines each form within this one that is not simple, the inner ones first. */
static void put_definitions(value_writer *writer, const amzi_form *form)
{
    /* A switch is written by its left options alone. */
    size_t right_count = form->negative == form->canonical ? 0 : form->counts[AMZI_RIGHT];
    for (size_t i = 0; !form->is_simple && i < form->counts[AMZI_LEFT] + right_count; i++) {
        amzi_form *option = &writer->forms[form->options[i]];
        if (option->is_simple || option->name)
            continue;
        put_definitions(writer, option);
        amzi_put_char(&writer->text, 'g');
        amzi_put_number(&writer->text, ++writer->names);
        amzi_put(&writer->text, ":=");
        put_form(writer, form->options[i], true);
        amzi_put_char(&writer->text, ';');
        option->name = writer->names;
    }
}

static void forget_names(amzi_form *forms, const amzi_form *form)
{
    for (size_t i = 0; i < form->counts[AMZI_LEFT] + form->counts[AMZI_RIGHT]; i++) {
        amzi_form *option = &forms[form->options[i]];
        if (option->name) {
            option->name = 0;
            forget_names(forms, option);
        }
    }
}

size_t amz_value_format(amz_values *values, amz_value value, amz_value_style style, char *text,
                        size_t size)
{
    value_writer writer = {NULL, amzi_text_into(text, size), AMZ_MAX_VALUE_TEXT, 0};
    if (!amzi_is_value(values, value) || (unsigned)style > AMZ_VALUE_STYLE_NAMED)
        return amzi_text_end(&writer.text);
    writer.forms = values->forms;
    if (style == AMZ_VALUE_STYLE_NAMED) {
        writer.most = SIZE_MAX;
        put_definitions(&writer, &values->forms[value]);
    }
    put_form(&writer, value, true);
    forget_names(values->forms, &values->forms[value]);
    if (writer.text.length > writer.most) {
        writer.text.length = writer.most;
        amzi_put(&writer.text, "... (cut, as it is too long to print)");
    }
    return amzi_text_end(&writer.text);
}
