/* SPDX-License-Identifier: MIT */
/* Canonical forms, their order and their sums. */
#include "base/random.h"
#include "value/value.h"

#include <stdlib.h>
#include <string.h>

#define AMZI_FINEST_STEP (AMZI_DYADIC_ONE / AMZ_MAX_VALUE_DENOMINATOR)
#define AMZI_GREATEST    (AMZI_DYADIC_ONE * AMZ_MAX_VALUE_NUMBER)

enum {
    MOST_BARS = 3 /* a form whose text needs so many is always in braces */
};

/* CGSuite's order: by birthday, then by the numbers of options, and then by the options. */
static bool comes_before(const amz_values *values, amz_value first, amz_value second)
{
    const amzi_form *a = &values->forms[first], *b = &values->forms[second];
    if (a->birthday != b->birthday)
        return a->birthday < b->birthday;
    for (unsigned side = AMZI_LEFT; side <= AMZI_RIGHT; side++) {
        /* An integer's one option is not stored. */
        uint32_t of_a = a->counts[side] ? a->counts[side] : a->stops[side] > 0;
        uint32_t of_b = b->counts[side] ? b->counts[side] : b->stops[side] > 0;
        if (of_a != of_b)
            return of_a < of_b;
    }
    for (size_t i = 0; i < a->counts[AMZI_LEFT] + a->counts[AMZI_RIGHT]; i++)
        if (a->options[i] != b->options[i])
            return comes_before(values, a->options[i], b->options[i]);
    return false;
}

static void sort_options(const amz_values *values, amz_value *options, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        amz_value option = options[i];
        size_t place = i;
        for (; place > 0 && comes_before(values, option, options[place - 1]); place--)
            options[place] = options[place - 1];
        options[place] = option;
    }
}

/* Stores a game that is no number, from undominated options on the stack, and takes them off. */
static amz_value intern_options(amz_values *values, size_t first, size_t middle)
{
    amzi_form form;
    memset(&form, 0, sizeof form);
    form.options = values->stack + first;
    form.counts[AMZI_LEFT] = (uint32_t)(middle - first);
    form.counts[AMZI_RIGHT] = (uint32_t)(values->stack_count - middle);
    values->stack_count = first;
    int depth = 0;
    for (unsigned side = AMZI_LEFT; side <= AMZI_RIGHT && !amzi_has_failed(values); side++) {
        amz_value *options = values->stack + (side == AMZI_LEFT ? first : middle);
        sort_options(values, options, form.counts[side]);
        form.stops[side] = -AMZI_GREATEST;
        for (size_t i = 0; i < form.counts[side]; i++) {
            const amzi_form *option = &values->forms[options[i]];
            if (-option->stops[side ^ 1] > form.stops[side])
                form.stops[side] = -option->stops[side ^ 1];
            form.birthday = (uint32_t)amzi_max((int)form.birthday, (int)option->birthday + 1);
            depth = amzi_max(depth, option->depth + 1);
        }
    }
    if (amzi_has_failed(values) || depth > AMZ_MAX_VALUE_DEPTH)
        return amzi_fail_limit(values, "the depth of a form", AMZ_MAX_VALUE_DEPTH);
    form.depth = (uint8_t)depth;
    return amzi_intern_form(values, &form);
}

static bool is_number_plus(const amzi_form *form, const amzi_form *number, unsigned nimber)
{
    return form->is_simple && form->ups == 0 && form->nimber == nimber &&
           form->stops[AMZI_LEFT] == number->stops[AMZI_LEFT];
}

/* Finds whether a canonical form is a number plus a nimber, and ups that favour a side. */
static void recognise_simple(const amz_values *values, amzi_form *form, unsigned side)
{
    const amz_value *own = amzi_options_of(form, side), *other = amzi_options_of(form, side ^ 1);
    const amzi_form *number = &values->forms[own[0]], *reply = &values->forms[other[0]];
    size_t count = form->counts[side];
    int sign = side == AMZI_LEFT ? 1 : -1;
    for (unsigned i = 0; i < count; i++)
        if (!is_number_plus(&values->forms[own[i]], number, i))
            return;
    if (form->counts[side ^ 1] == count && memcmp(own, other, count * sizeof *own) == 0) {
        form->nimber = (uint8_t)count; /* *n = {0, *, ... | 0, *, ...} */
    } else if (form->counts[side ^ 1] == 1 && count == (reply == number ? 2U : 1U) &&
               reply->is_simple && reply->stops[AMZI_LEFT] == number->stops[AMZI_LEFT] &&
               sign * reply->ups >= 0) {
        form->ups = (int16_t)(reply->ups + sign); /* ^* = {0, * | 0}, and else ^* + g = {0 | g} */
        form->nimber = reply->nimber ^ 1U;
    } else {
        return;
    }
    form->is_simple = true;
}

static void describe_canonical(amz_values *values, amz_value value, amz_value negative)
{
    amzi_form *form = &values->forms[value];
    form->canonical = value;
    form->negative = negative;
    int bars = 1;
    for (unsigned side = AMZI_LEFT; side <= AMZI_RIGHT && !amzi_is_number(form); side++) {
        recognise_simple(values, form, side);
        if (form->counts[side] == 1)
            bars = amzi_max(bars, values->forms[*amzi_options_of(form, side)].bars + 1);
    }
    form->bars = (uint8_t)(form->is_simple || value == negative ? 0 : bars % MOST_BARS);
}

/* A canonical form is always stored with its negative. */
static amz_value pair_with_negative(amz_values *values, amz_value value, amz_value negative)
{
    if (amzi_has_failed(values))
        return AMZ_VALUE_NONE;
    describe_canonical(values, value, negative);
    describe_canonical(values, negative, value);
    return value;
}

static amz_value intern_negative(amz_values *values, const amzi_form *form)
{
    size_t first = values->stack_count;
    for (unsigned side = AMZI_LEFT; side <= AMZI_RIGHT; side++)
        for (size_t i = 0; i < form->counts[side ^ 1]; i++)
            amzi_push_value(values, values->forms[amzi_options_of(form, side ^ 1)[i]].negative);
    return intern_options(values, first, first + form->counts[AMZI_RIGHT]);
}

static amz_value intern_number(amz_values *values, amzi_dyadic number)
{
    amzi_dyadic step = number & -number;
    amz_value options[2] = {AMZ_VALUE_NONE, AMZ_VALUE_NONE};
    amzi_form form;
    memset(&form, 0, sizeof form);
    form.options = options;
    form.stops[AMZI_LEFT] = number;
    form.stops[AMZI_RIGHT] = -number;
    form.is_simple = true;
    form.birthday = (uint32_t)(llabs(number) / AMZI_DYADIC_ONE);
    for (unsigned side = AMZI_LEFT; side <= AMZI_RIGHT && number % AMZI_DYADIC_ONE != 0; side++) {
        options[side] = amzi_number_value(values, number - amzi_for_side(step, side));
        form.counts[side] = 1;
        int birthday = (int)values->forms[options[side]].birthday + 1;
        form.birthday = (uint32_t)amzi_max((int)form.birthday, birthday);
    }
    return amzi_intern_form(values, &form);
}

amz_value amzi_number_value(amz_values *values, amzi_dyadic number)
{
    uint64_t key = (uint64_t)number;
    amz_value value = amzi_look_up_value(&values->numbers, &key, 1);
    if (value != AMZ_VALUE_NONE)
        return value;
    if (llabs(number) > AMZI_GREATEST)
        return amzi_fail_limit(values, "a number", AMZ_MAX_VALUE_NUMBER);
    if (amzi_has_failed(values) || number % AMZI_FINEST_STEP != 0)
        return amzi_fail_limit(values, "a denominator", AMZ_MAX_VALUE_DENOMINATOR);
    value = intern_number(values, number);
    value = pair_with_negative(values, value, intern_number(values, -number));
    amzi_remember_value(values, &values->numbers, &key, 1, value);
    return value;
}

/* Stores options that are known to be those of a canonical form. */
static amz_value intern_canonical(amz_values *values, size_t first, size_t middle)
{
    amz_value value = intern_options(values, first, middle);
    const amzi_form *form = &values->forms[value];
    return form->canonical ? value
                           : pair_with_negative(values, value, intern_negative(values, form));
}

static amz_value number_plus_nimber(amz_values *values, amz_value number, unsigned nimber)
{
    size_t first = values->stack_count;
    amz_value value = number;
    for (size_t count = 1; count <= nimber && !amzi_has_failed(values); count++) {
        amzi_push_value(values, value);
        for (size_t i = 0; i < 2 * count && !amzi_has_failed(values); i++)
            amzi_push_value(values, values->stack[first + i % count]);
        value = intern_canonical(values, first + count, first + 2 * count);
    }
    values->stack_count = first;
    return value;
}

amz_value amzi_simple_value(amz_values *values, amzi_dyadic number, int ups, unsigned nimber)
{
    if (ups < 0)
        return values->forms[amzi_simple_value(values, -number, -ups, nimber)].negative;
    amz_value base = amzi_number_value(values, number);
    amz_value value = number_plus_nimber(values, base, nimber ^ (unsigned)ups % 2);
    for (int i = 0; i < ups && !amzi_has_failed(values); i++) {
        size_t first = values->stack_count;
        amzi_push_value(values, base);
        if (value == base)
            amzi_push_value(values, number_plus_nimber(values, base, 1));
        size_t middle = values->stack_count;
        amzi_push_value(values, value);
        value = intern_canonical(values, first, middle);
    }
    return value;
}

/* The order of games. Neither side moves in a number while there is another move. */

static bool is_at_most(amz_values *values, amz_value first, amz_value second);

/* Whether Left has no winning move in the first less the second. */
static bool search_at_most(amz_values *values, amz_value first, amz_value second)
{
    uint64_t key = (uint64_t)first << 33 | (uint64_t)second << 1;
    uint64_t *cached =
        &values->comparisons[(key * AMZI_SPLITMIX_STEP >> 32) & (values->comparison_count - 1)];
    if ((*cached | 1) == (key | 1))
        return *cached & 1;
    const amzi_form *a = &values->forms[first], *b = &values->forms[second];
    bool holds = amzi_take_step(values);
    for (size_t i = 0; holds && !amzi_is_number(a) && i < a->counts[AMZI_LEFT]; i++)
        holds = !is_at_most(values, second, amzi_options_of(a, AMZI_LEFT)[i]);
    for (size_t i = 0; holds && !amzi_is_number(b) && i < b->counts[AMZI_RIGHT]; i++)
        holds = !is_at_most(values, amzi_options_of(b, AMZI_RIGHT)[i], first);
    if (!amzi_has_failed(values))
        *cached = key | holds;
    return holds;
}

/* The stops settle most comparisons. */
static inline bool is_at_most(amz_values *values, amz_value first, amz_value second)
{
    const amzi_dyadic *a = values->forms[first].stops, *b = values->forms[second].stops;
    if (a[AMZI_LEFT] > b[AMZI_LEFT] || a[AMZI_RIGHT] < b[AMZI_RIGHT])
        return false;
    return first == second || a[AMZI_LEFT] < -b[AMZI_RIGHT] ||
           search_at_most(values, first, second);
}

/* Whether `first` is no better for a side than `second`. */
static bool is_no_better(amz_values *values, amz_value first, amz_value second, unsigned side)
{
    return side == AMZI_LEFT ? is_at_most(values, first, second)
                             : is_at_most(values, second, first);
}

amz_status amz_value_compare(amz_values *values, amz_value first, amz_value second,
                             amz_limits *limits, amz_outcome *outcome, amz_error *error)
{
    if (!outcome)
        return amzi_fail_null(error, "place for the outcome");
    if (!amzi_begin_call(values, first, second, limits, error))
        return AMZ_ERROR_ARGUMENT;
    int left_can_win = is_at_most(values, first, second) ? 0 : AMZ_OUTCOME_LEFT;
    int right_can_win = is_at_most(values, second, first) ? 0 : AMZ_OUTCOME_RIGHT;
    if (!amzi_has_failed(values))
        *outcome = (amz_outcome)(left_can_win | right_can_win);
    return amzi_end_call(values, error);
}

/* Simplifying: dominated options go, reversible ones are bypassed, and numbers are found. */

/* Keeps the options from `from` to `end` on the stack that no other is as good as, and moves them
 * down to `to`. Returns their new end. */
static size_t drop_dominated(amz_values *values, size_t to, size_t from, size_t end, unsigned side)
{
    amz_value *kept = values->stack + to;
    size_t count = 0;
    for (; from < end && !amzi_has_failed(values); from++) {
        amz_value option = values->stack[from];
        size_t at = 0;
        while (at < count && !is_no_better(values, option, kept[at], side))
            at++;
        if (at < count)
            continue;
        for (at = count; at-- > 0;)
            if (is_no_better(values, kept[at], option, side))
                kept[at] = kept[--count];
        kept[count++] = option;
    }
    return to + count;
}

/* From a side's view, a bound below all numbers that none of its options is as good as. */
static amzi_dyadic least_number_past(amz_values *values, size_t first, size_t end, unsigned side)
{
    amzi_dyadic least = -2 * AMZI_GREATEST;
    for (size_t i = first; i < end; i++) {
        amzi_dyadic stop = -values->forms[values->stack[i]].stops[side ^ 1];
        if (stop >= least) {
            amz_value number = amzi_number_value(values, amzi_for_side(stop, side));
            least = stop + is_no_better(values, number, values->stack[i], side);
        }
    }
    return least;
}

static amzi_dyadic simplest_number(amzi_dyadic least, amzi_dyadic most)
{
    if (most < 0)
        return -simplest_number(-most, -least);
    for (amzi_dyadic step = AMZI_DYADIC_ONE; least > 0; step /= 2) {
        amzi_dyadic multiple = (least + step - 1) / step * step;
        if (multiple <= most)
            return multiple;
    }
    return 0;
}

/* An integer's one option is made only now. */
static void push_options(amz_values *values, amz_value value, unsigned side)
{
    const amzi_form *form = &values->forms[value];
    if (form->counts[side] == 0 && form->stops[side] > 0) {
        amzi_dyadic nearer = amzi_for_side(form->stops[side] - AMZI_DYADIC_ONE, side);
        amzi_push_value(values, amzi_number_value(values, nearer));
    }
    for (size_t i = 0; i < form->counts[side]; i++)
        amzi_push_value(values, amzi_options_of(form, side)[i]);
}

/* Pushes a side's options, with those of the reply in place of each that is reversible. Returns
 * whether there was one. */
static bool push_bypassing(amz_values *values, amz_value game, unsigned side)
{
    const amzi_form *form = &values->forms[game];
    bool has_bypassed = false;
    for (size_t i = 0; i < form->counts[side]; i++) {
        amz_value option = amzi_options_of(form, side)[i];
        const amzi_form *after = &values->forms[option];
        /* In a game that is no number, a number that was reversible would be dominated. */
        size_t count = amzi_is_number(after) ? 0 : after->counts[side ^ 1];
        const amz_value *reply = amzi_options_of(after, side ^ 1), *end = reply + count;
        while (reply < end && !is_no_better(values, *reply, game, side))
            reply++;
        if (reply == end)
            amzi_push_value(values, option);
        else
            push_options(values, *reply, side);
        has_bypassed = has_bypassed || reply < end;
    }
    return has_bypassed;
}

/* A form with reversible options is stored too: it can then be compared like any other, and the
 * next position that has these options finds its value at once. */
static amz_value bypass_reversible(amz_values *values, amz_value game)
{
    amzi_form *form = &values->forms[game];
    size_t first = values->stack_count;
    bool has_bypassed = push_bypassing(values, game, AMZI_LEFT);
    size_t middle = values->stack_count;
    has_bypassed = push_bypassing(values, game, AMZI_RIGHT) || has_bypassed;
    if (!has_bypassed) {
        values->stack_count = first;
        return pair_with_negative(values, game, intern_negative(values, form));
    }
    amz_value value = amzi_value_of_options(values, first, middle);
    return form->canonical = amzi_has_failed(values) ? AMZ_VALUE_NONE : value;
}

amz_value amzi_value_of_options(amz_values *values, size_t first, size_t middle)
{
    size_t split = drop_dominated(values, first, first, middle, AMZI_LEFT);
    size_t end = drop_dominated(values, split, middle, values->stack_count, AMZI_RIGHT);
    amzi_dyadic least = least_number_past(values, first, split, AMZI_LEFT);
    amzi_dyadic most = -least_number_past(values, split, end, AMZI_RIGHT);
    values->stack_count = first;
    if (!amzi_take_step(values))
        return AMZ_VALUE_NONE;
    if (least <= most)
        return amzi_number_value(values, simplest_number(least, most));
    values->stack_count = end;
    amz_value game = intern_options(values, first, split);
    if (amzi_has_failed(values) || values->forms[game].canonical)
        return values->forms[game].canonical;
    return bypass_reversible(values, game);
}

amz_value amz_value_option(amz_values *values, amz_value value, amz_side side, size_t index,
                           amz_error *error)
{
    if (!amzi_begin_call(values, value, value, NULL, error) ||
        amzi_check_range((unsigned)side, AMZ_BLACK, "side", error) != AMZ_OK)
        return AMZ_VALUE_NONE;
    push_options(values, value, side);
    bool exists = amzi_end_call(values, error) == AMZ_OK && index < values->stack_count;
    return exists ? values->stack[index] : AMZ_VALUE_NONE;
}

/* Sums and negatives. Neither side moves in a number while there is another move. */

/* Pushes a side's moves in one part of a sum. */
static void push_sums(amz_values *values, amz_value part, amz_value rest, unsigned side)
{
    const amzi_form *form = &values->forms[part];
    for (size_t i = 0; !amzi_is_number(form) && i < form->counts[side]; i++)
        amzi_push_value(values, amzi_add_values(values, amzi_options_of(form, side)[i], rest));
}

static amz_value work_out_sum(amz_values *values, amz_value first, amz_value second)
{
    const amzi_form *a = &values->forms[first], *b = &values->forms[second];
    if (a->is_simple && b->is_simple)
        return amzi_simple_value(values, a->stops[AMZI_LEFT] + b->stops[AMZI_LEFT], a->ups + b->ups,
                                 a->nimber ^ b->nimber);
    size_t starts[2];
    for (unsigned side = AMZI_LEFT; side <= AMZI_RIGHT; side++) {
        starts[side] = values->stack_count;
        push_sums(values, first, second, side);
        push_sums(values, second, first, side);
    }
    return amzi_value_of_options(values, starts[AMZI_LEFT], starts[AMZI_RIGHT]);
}

amz_value amzi_add_values(amz_values *values, amz_value first, amz_value second)
{
    if (first > second)
        return amzi_add_values(values, second, first);
    if (amzi_has_failed(values))
        return AMZ_VALUE_NONE;
    if (first == AMZ_VALUE_ZERO)
        return second;
    if (values->forms[first].negative == second)
        return AMZ_VALUE_ZERO;
    uint64_t key = (uint64_t)first << 32 | second;
    amz_value sum = amzi_look_up_value(&values->sums, &key, 1);
    if (sum == AMZ_VALUE_NONE) {
        sum = work_out_sum(values, first, second);
        amzi_remember_value(values, &values->sums, &key, 1, sum);
    }
    return sum;
}

amz_value amz_value_add(amz_values *values, amz_value first, amz_value second, amz_limits *limits,
                        amz_error *error)
{
    if (!amzi_begin_call(values, first, second, limits, error))
        return AMZ_VALUE_NONE;
    amz_value sum = amzi_add_values(values, first, second);
    return amzi_end_call(values, error) == AMZ_OK ? sum : AMZ_VALUE_NONE;
}

amz_value amz_value_negate(const amz_values *values, amz_value value)
{
    return amzi_is_value(values, value) ? values->forms[value].negative : AMZ_VALUE_NONE;
}
