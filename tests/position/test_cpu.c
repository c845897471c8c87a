/* SPDX-License-Identifier: MIT */
/* The library's choice of kernels against the compiler's own detection. The other tests skip a path
 * that the library does not find, so only this one fails if it overlooks one. */
#include "support/support.h"

static const char *const paths[] = {"portable", "avx2", "avx512"};

/* As an index into `paths`. */
static size_t best_path(void)
{
    /* GCC builds no vector kernels for Windows. */
#if defined(__x86_64__) && (defined(__clang__) || (__GNUC__ >= 8 && !defined(_WIN32)))
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("popcnt"))
        return 0;
    if (!__builtin_cpu_supports("avx512f") || !__builtin_cpu_supports("avx512bw") ||
        !__builtin_cpu_supports("avx512vbmi") || !__builtin_cpu_supports("avx512vbmi2") ||
        !__builtin_cpu_supports("avx512vpopcntdq"))
        return 1;
    return 2;
#else
    return 0;
#endif
}

TEST(the_path_is_the_best_that_the_cpu_has_and_the_environment_allows)
{
    const char *cap = getenv("AMAZONS_CPU");
    size_t expected = best_path();
    for (size_t path = 0; cap && path < expected; path++)
        if (strcmp(cap, paths[path]) == 0)
            expected = path;
    assert_string_equal(amz_cpu_path(), paths[expected]);
}

/* The usual main() would skip the program in just the case that must fail. */
int main(void)
{
    return run_all_tests();
}
