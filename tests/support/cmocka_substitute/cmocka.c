/* SPDX-License-Identifier: MIT */
#include "cmocka.h"

#include <setjmp.h>

/* What a test leaves by, with longjmp(). */
typedef enum verdict {
    PASSED,
    SKIPPED,
    FAILED
} verdict;

static jmp_buf end_of_test;
static const char *filter;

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

static verdict run_one(const struct CMUnitTest *test)
{
    void *state = NULL;
    switch (setjmp(end_of_test)) {
    case 0:
        test->run(&state);
        return PASSED;
    case SKIPPED:
        return SKIPPED;
    default:
        return FAILED;
    }
}

/* It prints cmocka's labels, which tools/dev/count_tests.py reads. */
int substitute_run(const struct CMUnitTest *tests, size_t count)
{
    static const char *const labels[] = {"      OK", " SKIPPED", " FAILED "};
    int failures = 0;
    for (size_t i = 0; i < count; i++) {
        if (!tests[i].name || !is_chosen(tests[i].name))
            continue;
        printf("[ RUN      ] %s\n", tests[i].name);
        fflush(stdout);
        verdict outcome = run_one(&tests[i]);
        printf("[ %s ] %s\n", labels[outcome], tests[i].name);
        failures += outcome == FAILED;
    }
    return failures;
}

void substitute_skip(void)
{
    longjmp(end_of_test, SKIPPED);
}

void substitute_fail(const char *file, int line)
{
    print_error("%s:%d: the test failed here\n", file, line);
    longjmp(end_of_test, FAILED);
}

void substitute_check(bool holds, const char *condition, const char *file, int line)
{
    if (holds)
        return;
    print_error("%s is false\n", condition);
    substitute_fail(file, line);
}

void substitute_check_strings(const char *a, const char *b, const char *file, int line)
{
    if (strcmp(a, b) == 0)
        return;
    print_error("\"%s\" != \"%s\"\n", a, b);
    substitute_fail(file, line);
}

void substitute_check_integers(uintmax_t a, uintmax_t b, const char *file, int line)
{
    if (a == b)
        return;
    print_error("%ju != %ju\n", a, b);
    substitute_fail(file, line);
}

void substitute_check_range(uintmax_t value, uintmax_t least, uintmax_t most, const char *file,
                            int line)
{
    if (least <= value && value <= most)
        return;
    print_error("%ju is not between %ju and %ju\n", value, least, most);
    substitute_fail(file, line);
}
