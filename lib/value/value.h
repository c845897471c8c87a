/* SPDX-License-Identifier: MIT */
/*
 * The values of short games, as in Siegel's "Combinatorial Game Theory" (2013). Each form is stored
 * once, and refers to its options by their numbers.
 *
 * A failure is noted in the handle, and from then on every function returns at once, with
 * AMZ_VALUE_NONE for a value. That is a form like 0, so it is safe to use, and nothing that comes
 * of it is stored. So only loops and public calls need look for a failure.
 */
#ifndef AMZI_VALUE_VALUE_H
#define AMZI_VALUE_VALUE_H

#include "analysis/analysis.h"
#include "base/budget.h"
#include "base/text.h"

#include <amazons/value.h>

/* A dyadic rational in fixed point. Two bits are finer than a value's, for its thermograph. */
typedef int64_t amzi_dyadic;
#define AMZI_DYADIC_ONE ((amzi_dyadic)4 * AMZ_MAX_VALUE_DENOMINATOR)

enum {
    AMZI_LEFT,
    AMZI_RIGHT
};

/* A point of a wall, whose value is from the view of the wall's side. It falls with the heat. */
typedef struct amzi_corner {
    amzi_dyadic value, temperature;
} amzi_corner;

typedef struct amzi_thermograph {
    amzi_dyadic mean, temperature;
    amzi_corner *walls[2];
    size_t counts[2];
} amzi_thermograph;

typedef struct amzi_form {
    amzi_dyadic stops[2];     /* each from its side's view, so Right's is negated */
    const amz_value *options; /* Left's and then Right's, each in the order of the text */
    const amzi_thermograph *thermograph; /* NULL until it is needed */
    uint32_t counts[2];                  /* an integer has none stored */
    amz_value canonical;                 /* itself, unless it has reversible options */
    amz_value negative;
    uint32_t birthday;
    uint32_t name; /* while it is being written */
    int16_t ups;   /* of a simple form */
    uint8_t nimber;
    uint8_t depth;  /* the most moves until it is a number */
    uint8_t bars;   /* the most in a row that its text has outside of braces */
    bool is_simple; /* a number, plus ups and a nimber */
} amzi_form;

/* An open-addressed hash table. An entry is a value, which is 0 while it is free, and a key. */
typedef struct amzi_value_table {
    uint64_t *entries;
    size_t count, capacity;
} amzi_value_table;

struct amz_values {
    amzi_form *forms; /* they fill one block from its start, and their parts from its end */
    size_t form_count;
    char *parts;
    size_t bytes_left;
    amzi_value_table by_options, numbers, sums, rooms;
    uint64_t *comparisons; /* a cache */
    size_t comparison_count;
    amz_value *stack; /* the lists of options that are being made */
    size_t stack_count, stack_capacity;

    /* Of the call that is under way. */
    amzi_budget own_budget, *budget;
    amz_error failure;
};

AMZI_INLINE bool amzi_has_failed(const amz_values *values)
{
    return AMZI_RARELY(values->failure.status != AMZ_OK);
}

AMZI_INLINE bool amzi_is_number(const amzi_form *form)
{
    return form->depth == 0;
}

AMZI_INLINE const amz_value *amzi_options_of(const amzi_form *form, unsigned side)
{
    return side == AMZI_LEFT ? form->options : form->options + form->counts[AMZI_LEFT];
}

/* Turns a number from Left's view into one from a side's, or back. */
AMZI_INLINE amzi_dyadic amzi_for_side(amzi_dyadic number, unsigned side)
{
    return side == AMZI_LEFT ? number : -number;
}

/* store.c */

bool amzi_is_value(const amz_values *values, amz_value value);

/* Begins a public call, and checks its values. Returns false, and fills the error, if one is bad.
 */
bool amzi_begin_call(amz_values *values, amz_value first, amz_value second,
                     const amz_limits *limits, amz_error *error);

/* Ends it, and fills the error if it has failed. */
amz_status amzi_end_call(const amz_values *values, amz_error *error);

/* Counts a step of work. Returns false if the call has failed, by this or before. */
AMZI_INLINE bool amzi_take_step(amz_values *values)
{
    if (!amzi_has_failed(values) && !amzi_budget_spend(values->budget, 1))
        amzi_budget_fail(values->budget, &values->failure);
    return !amzi_has_failed(values);
}

/* Notes that something, such as "a number", is past its limit. Returns AMZ_VALUE_NONE. */
amz_value amzi_fail_limit(amz_values *values, const char *what, int limit);

/* Returns memory that lasts as long as the handle, or NULL. */
void *amzi_new_part(amz_values *values, size_t bytes);

void amzi_push_value(amz_values *values, amz_value value);

/* All keys of a table have one length, in words. */
amz_value amzi_look_up_value(const amzi_value_table *table, const uint64_t *key, size_t length);
void amzi_remember_value(amz_values *values, amzi_value_table *table, const uint64_t *key,
                         size_t length, amz_value value);

/* Returns the stored form that has the options and stops of this one, adding it if it is new. */
amz_value amzi_intern_form(amz_values *values, const amzi_form *form);

/* forms.c */

amz_value amzi_number_value(amz_values *values, amzi_dyadic number);
amz_value amzi_simple_value(amz_values *values, amzi_dyadic number, int ups, unsigned nimber);

/* The value of the game whose options are on the stack: Left's from `first`, and Right's from
 * `middle` to the top. It takes them off. */
amz_value amzi_value_of_options(amz_values *values, size_t first, size_t middle);

amz_value amzi_add_values(amz_values *values, amz_value first, amz_value second);

/* write.c */

void amzi_put_dyadic(amzi_text *text, amzi_dyadic number);

#endif
