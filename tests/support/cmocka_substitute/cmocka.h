/* SPDX-License-Identifier: MIT */
/* The part of cmocka's interface that our tests use, for Windows and musl, for which Debian has no
 * build of it. tests/package/test_harness.py holds the two to the same verdicts. */
#ifndef TESTS_SUPPORT_CMOCKA_SUBSTITUTE_CMOCKA_H
#define TESTS_SUPPORT_CMOCKA_SUBSTITUTE_CMOCKA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
};

#define cmocka_unit_test(function)                                                                 \
    {                                                                                              \
#function, function                                                                        \
    }

/* There are no fixtures, so `setup` and `teardown` must be NULL. Returns the number of failures. */
#define cmocka_run_group_tests(tests, setup, teardown)                                             \
    substitute_run(tests, sizeof(tests) / sizeof *(tests))

/* Runs only the test of this name, or those that begin with what stands before a final `*`. */
void cmocka_set_test_filter(const char *pattern);

#define print_message(...)              printf(__VA_ARGS__)
#define print_error(...)                fprintf(stderr, __VA_ARGS__)
#define vprint_error(format, arguments) vfprintf(stderr, format, arguments)

/* cmocka's labels, which tools/dev/count_tests.py reads. */
#define SUBSTITUTE_PASSED  "      OK"
#define SUBSTITUTE_SKIPPED " SKIPPED"
#define SUBSTITUTE_FAILED  " FAILED "

#define skip() substitute_leave(SUBSTITUTE_SKIPPED)
#define fail()                                                                                     \
    (print_error("%s:%d: the test failed here\n", __FILE__, __LINE__),                             \
     substitute_leave(SUBSTITUTE_FAILED))
#define fail_msg(...) (print_error(__VA_ARGS__), fail())

#define assert_true(condition)          ((condition) ? (void)0 : fail_msg("%s is false\n", #condition))
#define assert_false(condition)         assert_true(!(condition))
#define assert_null(pointer)            assert_true((pointer) == NULL)
#define assert_non_null(pointer)        assert_true((pointer) != NULL)
#define assert_ptr_equal(a, b)          assert_true((const void *)(a) == (const void *)(b))
#define assert_int_not_equal(a, b)      assert_true((uintmax_t)(a) != (uintmax_t)(b))
#define assert_memory_equal(a, b, size) assert_true(memcmp(a, b, size) == 0)
#define assert_string_not_equal(a, b)   assert_true(strcmp(a, b) != 0)
#define assert_string_equal(a, b)       assert_true(substitute_same_string(a, b))
#define assert_int_equal(a, b)          assert_true(substitute_same_integer((uintmax_t)(a), (uintmax_t)(b)))
#define assert_in_range(value, least, most)                                                        \
    assert_true(substitute_in_range((uintmax_t)(value), (uintmax_t)(least), (uintmax_t)(most)))

int substitute_run(const struct CMUnitTest *tests, size_t count);

/* Ends the running test. */
_Noreturn void substitute_leave(const char *label);

/* These print the values if the answer is no. */

static inline bool substitute_same_string(const char *a, const char *b)
{
    if (strcmp(a, b) != 0)
        print_error("\"%s\" != \"%s\"\n", a, b);
    return strcmp(a, b) == 0;
}

static inline bool substitute_same_integer(uintmax_t a, uintmax_t b)
{
    if (a != b)
        print_error("%ju != %ju\n", a, b);
    return a == b;
}

static inline bool substitute_in_range(uintmax_t value, uintmax_t least, uintmax_t most)
{
    if (value < least || value > most)
        print_error("%ju is not between %ju and %ju\n", value, least, most);
    return least <= value && value <= most;
}

#endif
