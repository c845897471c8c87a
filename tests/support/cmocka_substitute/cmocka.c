/* SPDX-License-Identifier: MIT */
#include "cmocka.h"

#include <setjmp.h>

static jmp_buf end_of_test;
static const char *filter, *verdict;

void cmocka_set_test_filter(const char *pattern)
{
    filter = pattern;
}

static bool is_chosen(const char *name)
{
    if (!filter)
        return true;
    size_t prefix = strcspn(filter, "*");
    return filter[prefix] ? strncmp(name, filter, prefix) == 0 : strcmp(name, filter) == 0;
}

static void run_one(const struct CMUnitTest *test)
{
    void *state = NULL;
    verdict = SUBSTITUTE_PASSED;
    if (setjmp(end_of_test) == 0)
        test->run(&state);
}

int substitute_run(const struct CMUnitTest *tests, size_t count)
{
    int failures = 0;
    for (size_t i = 0; i < count; i++) {
        if (!tests[i].name || !is_chosen(tests[i].name))
            continue;
        printf("[ RUN      ] %s\n", tests[i].name);
        fflush(stdout);
        run_one(&tests[i]);
        printf("[ %s ] %s\n", verdict, tests[i].name);
        failures += strcmp(verdict, SUBSTITUTE_FAILED) == 0;
    }
    return failures;
}

void substitute_leave(const char *label)
{
    verdict = label;
    longjmp(end_of_test, 1);
}
