/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Limits on long calls.
 */
#ifndef AMAZONS_LIMITS_H
#define AMAZONS_LIMITS_H

#include <amazons/error.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup limits Limits
 * Every long call takes one of these handles, or NULL to run to its end (the engine: for a second).
 * Time and nodes count afresh from the start of each call, so one handle serves many calls, at once
 * or in turn. Only amz_limits_stop() may change it while a call is using it.
 * @{
 */

/** Limits on time, nodes, depth and memory, and a stop. */
typedef struct amz_limits amz_limits;

/** Returns a handle with no limit set, or NULL without memory. Free it with amz_limits_free(). */
AMZ_API amz_limits *amz_limits_new(void);

/** Frees a handle that no call is using. NULL is allowed. */
AMZ_API void amz_limits_free(amz_limits *limits);

/**
 * Limits the wall-clock time of each call; 0 lifts the limit.
 * @return ::AMZ_ERROR_ARGUMENT for NULL, a negative time or NaN.
 */
AMZ_API amz_status amz_limits_set_seconds(amz_limits *limits, double seconds);

/**
 * Limits the positions that each call looks at; 0 lifts the limit. A call may overshoot slightly,
 * but stops at the same point on every machine.
 * @return ::AMZ_ERROR_ARGUMENT for NULL.
 */
AMZ_API amz_status amz_limits_set_nodes(amz_limits *limits, uint64_t nodes);

/**
 * Limits the depth of each amz_engine_search(); 0 lifts the limit. Other calls take no notice.
 * @return ::AMZ_ERROR_ARGUMENT for NULL.
 */
AMZ_API amz_status amz_limits_set_depth(amz_limits *limits, unsigned depth);

/**
 * Limits the bytes that each call allocates for its tables; 0 restores the call's default. Perft
 * and the engine allocate nothing.
 * @return ::AMZ_ERROR_ARGUMENT for NULL.
 */
AMZ_API amz_status amz_limits_set_memory(amz_limits *limits, size_t bytes);

/**
 * Stops the calls that are using this handle, and all later ones until amz_limits_resume().
 * Safe from another thread and from a signal handler. NULL is allowed.
 */
AMZ_API void amz_limits_stop(amz_limits *limits);

/** Takes back a stop, so that the handle can be used again. NULL is allowed. */
AMZ_API void amz_limits_resume(amz_limits *limits);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
