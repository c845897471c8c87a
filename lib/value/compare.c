/* SPDX-License-Identifier: MIT */
/* The order of games. Neither side moves in a number while there is another move. */
#include "base/random.h"
#include "value/value.h"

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

bool amzi_is_no_better(amz_values *values, amz_value first, amz_value second, unsigned side)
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
