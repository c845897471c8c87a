/* SPDX-License-Identifier: MIT */
/**
 * @file
 * The library's version and its choice of CPU path.
 */
#ifndef AMZ_LIBRARY_H
#define AMZ_LIBRARY_H

#include <stddef.h>
#include <stdint.h>

/**
 * @defgroup library Library
 * The library's version, and the CPU path in use.
 *
 * @snippet version.c library
 * @{
 */

/* Marks a public function. It gives C++ the linkage of C, and the shared library's build defines it
 * to export the function. */
/** @cond */
#ifdef __cplusplus
#define AMZ_API extern "C"
#elif !defined(AMZ_API)
#define AMZ_API
#endif
/** @endcond */

/** The version of these headers. @since 1.0 */
#define AMZ_VERSION "1.2.0"

/**
 * The version of these headers as `10000 * major + 100 * minor + patch`, for the preprocessor.
 * @since 1.0
 */
#define AMZ_VERSION_NUMBER 10200

/**
 * Gets the version of the library in use.
 *
 * @return The version, as "major.minor.patch".
 * @since 1.0
 */
AMZ_API const char *amz_version(void);

/**
 * Gets the name of the CPU path in use.
 *
 * On first use the library takes the best path that the CPU supports. The environment variable
 * `AMAZONS_CPU`, set to a path's name, caps that choice; any other value is ignored. Every path
 * gives the same results in the same order.
 *
 * @return "portable", "avx2" or "avx512".
 * @since 1.0
 */
AMZ_API const char *amz_cpu_path(void);

/** @} */

#endif
