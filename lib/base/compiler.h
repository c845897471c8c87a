/* SPDX-License-Identifier: MIT */
/* What differs between compilers, and between C and C++: the one-file build is compiled as both. */
#ifndef AMZI_BASE_COMPILER_H
#define AMZI_BASE_COMPILER_H

#include <amazons/library.h>

#include <stdbool.h>

#ifdef __GNUC__
#define AMZI_INLINE            static inline __attribute__((always_inline, unused))
#define AMZI_NOINLINE          __attribute__((noinline))
#define AMZI_COLD              __attribute__((cold, noinline))
#define AMZI_RARELY(condition) __builtin_expect(!!(condition), 0)
#define AMZI_PRINTF(at)        __attribute__((format(printf, at, (at) + 1)))
#define AMZI_PREFETCH(address) __builtin_prefetch(address)
#else
#define AMZI_INLINE static inline
#define AMZI_NOINLINE
#define AMZI_COLD
#define AMZI_RARELY(condition) (condition)
#define AMZI_PRINTF(at)
#define AMZI_PREFETCH(address) ((void)(address))
#endif

#if defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 8)
#define AMZI_UNROLL _Pragma("GCC unroll 18")
#else
#define AMZI_UNROLL
#endif

/* GCC would unroll a short loop first, and then fail to vectorize it. */
#if !defined(__clang__) && defined(__GNUC__) && __GNUC__ >= 8
#define AMZI_ROLLED _Pragma("GCC unroll 1")
#else
#define AMZI_ROLLED
#endif

/* Declaring a table hidden lets position-independent code address it directly. */
#if defined(__GNUC__) && !defined(_WIN32)
#define AMZI_EXTERN extern __attribute__((visibility("hidden")))
#else
#define AMZI_EXTERN extern
#endif

#ifdef __cplusplus
#define AMZI_ALIGNED(bytes) alignas(bytes)
#else
#define AMZI_ALIGNED(bytes) _Alignas(bytes)
#endif

/* Whether the kernels for vectors of 128 bits are built. Only on x86-64 may a CPU lack them.
 * Clang's MSVC target has neither GNU C's macros nor the library that tells a CPU's features. */
#if defined(__x86_64__) && !defined(_MSC_VER) && __GNUC__ && (defined(__clang__) || __GNUC__ >= 7)
#define AMZI_VECTORS 1
#define AMZI_VECTOR  __attribute__((target("sse4.2,popcnt")))
#elif defined(__GNUC__) &&                                                                         \
    ((defined(__AARCH64EL__) && defined(__ARM_NEON)) || defined(__wasm_simd128__))
#define AMZI_VECTORS 1
#define AMZI_VECTOR
#else
#define AMZI_VECTORS 0
#endif

/* Whether the wider kernels are built. GCC cannot align the stack for them on Windows. */
#if AMZI_VECTORS && defined(__x86_64__) && (defined(__clang__) || !defined(_WIN32))
#define AMZI_X86  1
#define AMZI_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define AMZI_X86 0
#endif

/* GCC 7, which contest sites still have, lacks VBMI2. */
#if AMZI_X86 && (defined(__clang__) || __GNUC__ >= 8)
#define AMZI_X86_512 1
#define AMZI_AVX512                                                                                \
    __attribute__((target("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512vbmi,avx512vbmi2,"          \
                          "avx512vpopcntdq")))
#else
#define AMZI_X86_512 0
#endif

enum {
    AMZI_CACHE_LINE = 64 /* bytes */
};

#define AMZI_COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* clang-format off */
AMZI_INLINE int amzi_min(int a, int b) { return a < b ? a : b; }
AMZI_INLINE uint64_t amzi_max_u64(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

AMZI_INLINE uint64_t amzi_min_u64(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

AMZI_INLINE int amzi_max(int a, int b) { return a > b ? a : b; }
AMZI_INLINE int amzi_clamp(int value, int least, int most) { return amzi_min(amzi_max(value, least), most); }
/* clang-format on */

/* Checks of the library's own work, never of its input. They are too slow for a release, and run
 * only where AMZ_DEBUG is defined. */

#ifdef AMZ_DEBUG
#include <assert.h>
#define AMZI_ASSERT(condition) assert(condition)
#else
#define AMZI_ASSERT(condition) ((void)0)
#endif

#endif
