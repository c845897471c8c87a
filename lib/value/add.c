/* SPDX-License-Identifier: MIT */
/* Sums and negatives. Neither side moves in a number while there is another move. */
#include "value/value.h"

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
