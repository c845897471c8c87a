/* SPDX-License-Identifier: MIT */
/* The handle: its memory, its tables, and the beginning and end of a call. */
#include "base/bits.h"
#include "base/random.h"
#include "value/value.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEAST_VALUE_MEMORY = 1 << 20,
    USUAL_VALUE_MEMORY = 512 << 20,
    FIRST_TABLE_ENTRIES = 256,
    FIRST_STACK_ENTRIES = 256,
    FORM_BYTES = 64, /* what a form counts as, so that the limit is the same everywhere */
    COMPARISONS_PER_FORM = 8,
    MOST_FORMS = 1 << 30 /* a comparison's two fit one word with its answer */
};

static_assert(sizeof(amzi_form) <= FORM_BYTES, "the forms would overrun their block");

static bool take_bytes(amz_values *values, size_t bytes)
{
    if (!amzi_has_failed(values) &&
        (bytes > values->bytes_left || values->form_count >= MOST_FORMS))
        amzi_fail(&values->failure, AMZ_ERROR_STOPPED, AMZ_REASON_MEMORY_LIMIT,
                  "the values have filled their memory");
    if (amzi_has_failed(values))
        return false;
    values->bytes_left -= bytes;
    return true;
}

void *amzi_new_part(amz_values *values, size_t bytes)
{
    bytes = (bytes + sizeof(amzi_dyadic) - 1) / sizeof(amzi_dyadic) * sizeof(amzi_dyadic);
    return take_bytes(values, bytes) ? values->parts -= bytes : NULL;
}

/* Returns zeros that count against the limit, or NULL. */
static void *new_table(amz_values *values, size_t bytes)
{
    if (!take_bytes(values, bytes))
        return NULL;
    void *table = calloc(bytes, 1);
    if (!table) {
        values->bytes_left += bytes;
        amzi_fail_memory(&values->failure);
    }
    return table;
}

static void free_table(amz_values *values, void *table, size_t bytes)
{
    free(table);
    values->bytes_left += table ? bytes : 0;
}

void amzi_push_value(amz_values *values, amz_value value)
{
    if (values->stack_count == values->stack_capacity) {
        size_t bytes = values->stack_capacity * sizeof value;
        amz_value *stack = (amz_value *)new_table(values, 2 * bytes);
        if (!stack)
            return;
        memcpy(stack, values->stack, bytes);
        free_table(values, values->stack, bytes);
        values->stack = stack;
        values->stack_capacity *= 2;
    }
    values->stack[values->stack_count++] = value;
}

/* Tables. */

/* Returns the entry that has the key, or else the free one where it belongs. */
AMZI_INLINE uint64_t *find_value_entry(const amzi_value_table *table, const uint64_t *key,
                                       size_t length)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < length; i++)
        hash = amzi_rotate(hash * AMZI_SPLITMIX_STEP, 29) + key[i];
    for (size_t index = (size_t)amzi_mix(hash);; index++) {
        uint64_t *entry = table->entries + (index & (table->capacity - 1)) * (1 + length);
        uint64_t difference = 0;
        for (size_t i = 0; i < length; i++)
            difference |= entry[1 + i] ^ key[i];
        if (entry[0] == AMZ_VALUE_NONE || difference == 0)
            return entry;
    }
}

amz_value amzi_look_up_value(const amzi_value_table *table, const uint64_t *key, size_t length)
{
    return table->entries ? (amz_value)*find_value_entry(table, key, length) : AMZ_VALUE_NONE;
}

static void grow_value_table(amz_values *values, amzi_value_table *table, size_t length)
{
    size_t size = (1 + length) * sizeof *table->entries;
    amzi_value_table grown = *table;
    grown.capacity = table->entries ? 2 * table->capacity : (size_t)FIRST_TABLE_ENTRIES;
    grown.entries = (uint64_t *)new_table(values, grown.capacity * size);
    if (!grown.entries)
        return;
    for (size_t i = 0; table->entries && i < table->capacity; i++) {
        const uint64_t *entry = table->entries + i * (1 + length);
        if (entry[0] != AMZ_VALUE_NONE)
            memcpy(find_value_entry(&grown, entry + 1, length), entry, size);
    }
    free_table(values, table->entries, table->capacity * size);
    *table = grown;
}

void amzi_remember_value(amz_values *values, amzi_value_table *table, const uint64_t *key,
                         size_t length, amz_value value)
{
    if (table->count >= table->capacity / 4 * 3)
        grow_value_table(values, table, length);
    if (amzi_has_failed(values))
        return;
    uint64_t *entry = find_value_entry(table, key, length);
    entry[0] = value;
    memcpy(entry + 1, key, length * sizeof *key);
    table->count++;
}

/* Forms. */

/* The cache starts empty each time that it grows. */
static void grow_comparisons(amz_values *values)
{
    size_t count = values->comparison_count, size = sizeof *values->comparisons;
    uint64_t *grown = (uint64_t *)new_table(values, 2 * count * size);
    if (!grown)
        return;
    free_table(values, values->comparisons, count * size);
    values->comparisons = grown;
    values->comparison_count = 2 * count;
}

static amz_value add_form(amz_values *values, const amzi_form *form, uint64_t key, size_t bytes)
{
    if (values->form_count * COMPARISONS_PER_FORM > values->comparison_count)
        grow_comparisons(values);
    amz_value *options = (amz_value *)amzi_new_part(values, bytes);
    amz_value value = (amz_value)values->form_count;
    if (take_bytes(values, FORM_BYTES))
        amzi_remember_value(values, &values->by_options, &key, 1, value);
    if (amzi_has_failed(values))
        return AMZ_VALUE_NONE;
    values->forms[values->form_count++] = *form;
    values->forms[value].options = (amz_value *)memcpy(options, form->options, bytes);
    return value;
}

amz_value amzi_intern_form(amz_values *values, const amzi_form *form)
{
    size_t count = form->counts[AMZI_LEFT] + form->counts[AMZI_RIGHT];
    size_t bytes = count * sizeof *form->options;
    uint64_t key = amzi_mix((uint64_t)form->stops[AMZI_LEFT] + form->counts[AMZI_LEFT]);
    for (size_t i = 0; i < count; i++)
        key = amzi_mix(key + form->options[i]);
    /* Two forms may have one hash. The later one then has the next free key. */
    for (;; key++) {
        amz_value value = amzi_look_up_value(&values->by_options, &key, 1);
        const amzi_form *found = &values->forms[value];
        if (value == AMZ_VALUE_NONE)
            return add_form(values, form, key, bytes);
        if (found->stops[AMZI_LEFT] == form->stops[AMZI_LEFT] &&
            memcmp(found->counts, form->counts, sizeof form->counts) == 0 &&
            memcmp(found->options, form->options, bytes) == 0)
            return value;
    }
}

/* The handle. */

static bool open_values(amz_values *values, size_t memory)
{
    memory -= memory % FORM_BYTES;
    values->forms = (amzi_form *)malloc(memory);
    if (!values->forms)
        return false;
    values->parts = (char *)values->forms + memory;
    values->bytes_left = memory - FORM_BYTES;
    memset(&values->forms[AMZ_VALUE_NONE], 0, sizeof *values->forms);
    values->forms[AMZ_VALUE_NONE].options = (const amz_value *)(void *)values->parts;
    values->form_count = 1;
    values->stack_capacity = FIRST_STACK_ENTRIES;
    values->stack = (amz_value *)new_table(values, FIRST_STACK_ENTRIES * sizeof *values->stack);
    values->comparison_count = FIRST_TABLE_ENTRIES;
    values->comparisons = (uint64_t *)new_table(values, FIRST_TABLE_ENTRIES * sizeof(uint64_t));
    amzi_form zero = values->forms[AMZ_VALUE_NONE];
    zero.canonical = zero.negative = AMZ_VALUE_ZERO;
    zero.is_simple = true;
    return amzi_intern_form(values, &zero) == AMZ_VALUE_ZERO;
}

amz_values *amz_values_new(size_t memory, amz_error *error)
{
    if (memory > 0 && memory < LEAST_VALUE_MEMORY) {
        amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE, "values need at least 1 MiB");
        return NULL;
    }
    amz_values *values = (amz_values *)calloc(1, sizeof *values);
    if (values && memory <= PTRDIFF_MAX &&
        open_values(values, memory > 0 ? memory : (size_t)USUAL_VALUE_MEMORY))
        return values;
    amz_values_free(values);
    amzi_fail_memory(error);
    return NULL;
}

void amz_values_free(amz_values *values)
{
    if (!values)
        return;
    free(values->forms);
    free(values->by_options.entries);
    free(values->numbers.entries);
    free(values->sums.entries);
    free(values->rooms.entries);
    free(values->comparisons);
    free(values->stack);
    free(values);
}

bool amzi_is_value(const amz_values *values, amz_value value)
{
    return values && value != AMZ_VALUE_NONE && value < values->form_count &&
           values->forms[value].canonical == value;
}

bool amzi_begin_call(amz_values *values, amz_value first, amz_value second,
                     const amz_limits *limits, amz_error *error)
{
    if (!amzi_is_value(values, first) || !amzi_is_value(values, second)) {
        amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE, "%s",
                  values ? "the number is no value of this handle" : "the handle is NULL");
        return false;
    }
    values->own_budget = amzi_budget_start(limits);
    values->budget = &values->own_budget;
    values->failure.status = AMZ_OK;
    values->stack_count = 0;
    return true;
}

amz_status amzi_end_call(const amz_values *values, amz_error *error)
{
    if (error && amzi_has_failed(values))
        *error = values->failure;
    return values->failure.status;
}

amz_value amzi_fail_limit(amz_values *values, const char *what, int limit)
{
    if (!amzi_has_failed(values))
        amzi_fail(&values->failure, AMZ_ERROR_VALUE, AMZ_REASON_NONE, "%s is past the limit of %d",
                  what, limit);
    return AMZ_VALUE_NONE;
}
