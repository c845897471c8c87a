/* SPDX-License-Identifier: MIT */
/**
 * @file
 * The library's version and its choice of CPU path.
 */
#ifndef AMAZONS_LIBRARY_H
#define AMAZONS_LIBRARY_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup library Library
 * The version, and the CPU path in use.
 * @{
 */

/* Marks a public function. Only the build of the shared library gives it a value. */
/** @cond */
#ifndef AMZ_API
#define AMZ_API
#endif
/** @endcond */

/** The version of these headers. */
#define AMZ_VERSION "1.0.0"

/** The same as `10000 * major + 100 * minor + patch`, for the preprocessor. */
#define AMZ_VERSION_NUMBER 10000

/** Returns the version of the library in use, as "major.minor.patch". */
AMZ_API const char *amz_version(void);

/**
 * Returns the CPU path in use: "portable", "avx2" or "avx512".
 *
 * On first use the library takes the best path that the CPU has. The environment variable
 * `AMAZONS_CPU`, set to one of these names, caps that choice; any other value is ignored. Every
 * path gives the same results in the same order.
 */
AMZ_API const char *amz_cpu_path(void);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
