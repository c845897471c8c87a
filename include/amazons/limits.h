/* SPDX-License-Identifier: MIT */
/**
 * @file
 * Limits on long calls.
 */
#ifndef AMZ_LIMITS_H
#define AMZ_LIMITS_H

#include <amazons/error.h>

/**
 * @defgroup limits Limits
 * Limits on the time, nodes, depth and memory of long calls.
 *
 * Every long call takes an ::amz_limits. With NULL the call runs to its end, except that the engine
 * searches for one second. Time and nodes are counted from the start of each call, so one handle
 * can serve many calls, at once or in turn. While a call is using a handle, only amz_limits_stop()
 * may change it.
 *
 * @snippet endgame.c limits
 * @{
 */

/** A set of limits on time, nodes, depth and memory, with a flag that stops calls. @since 1.0 */
typedef struct amz_limits amz_limits;

/** The most threads that the solver or an engine can have. @since 1.1 */
#define AMZ_MAX_THREADS 256

/**
 * A function that the solver calls about ten times a second.
 *
 * It runs on the thread that called the solver.
 *
 * @param context The pointer given to amz_limits_set_progress().
 * @param nodes The positions that this thread has looked at.
 * @param open_moves How many of the mover's moves the present question has not yet settled, or 0 if
 *     it is being settled region by region.
 * @return 1 to continue, or 0 to stop this call, as amz_limits_stop() would.
 * @since 1.1
 */
typedef int (*amz_solver_callback)(void *context, uint64_t nodes, size_t open_moves);

/**
 * Creates a handle with no limit set.
 *
 * @return The handle, to be freed with amz_limits_free(), or NULL if memory runs out.
 * @since 1.0
 */
AMZ_API amz_limits *amz_limits_new(void);

/**
 * Limits the wall-clock time of each call.
 *
 * @param limits The handle.
 * @param seconds The time, or 0 for no limit.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT for a NULL handle, a negative time or NaN.
 * @since 1.0
 */
AMZ_API amz_status amz_limits_set_seconds(amz_limits *limits, double seconds);

/**
 * Limits the number of positions that each call looks at.
 *
 * A call may overshoot slightly, but it stops at the same point on every machine.
 *
 * @param limits The handle.
 * @param nodes The number of positions, or 0 for no limit.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT if `limits` is NULL.
 * @since 1.0
 */
AMZ_API amz_status amz_limits_set_nodes(amz_limits *limits, uint64_t nodes);

/**
 * Frees a handle. No call may be using it.
 *
 * @param limits The handle. May be NULL.
 * @since 1.0
 */
AMZ_API void amz_limits_free(amz_limits *limits);

/**
 * Stops the calls that are using a handle, and all later ones until amz_limits_resume().
 *
 * It is safe to call from another thread and from a signal handler.
 *
 * @param limits The handle. May be NULL.
 * @since 1.0
 */
AMZ_API void amz_limits_stop(amz_limits *limits);

/**
 * Cancels amz_limits_stop(), so that the handle can be used again.
 *
 * @param limits The handle. May be NULL.
 * @since 1.0
 */
AMZ_API void amz_limits_resume(amz_limits *limits);

/**
 * Limits the depth of each of the engine's searches. Other calls ignore this limit.
 *
 * @param limits The handle.
 * @param depth The depth in plies, or 0 for no limit.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT if `limits` is NULL.
 * @since 1.0
 */
AMZ_API amz_status amz_limits_set_depth(amz_limits *limits, unsigned depth);

/**
 * Gives the engine the mover's clock, from which it takes a share for each search.
 *
 * Other calls ignore it. A limit on time holds too, and then takes the place of the share.
 *
 * @param limits The handle.
 * @param seconds The time that is left, less any delay in delivering a move; or 0 for no clock.
 * @param increment The seconds that are added after each move.
 * @param moves_to_go The moves until the clock is filled again, or 0 if it never is.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT for a NULL handle, a negative time or NaN.
 * @since 1.1
 */
AMZ_API amz_status amz_limits_set_clock(amz_limits *limits, double seconds, double increment,
                                        unsigned moves_to_go);

/**
 * Limits the memory that each call allocates for its tables.
 *
 * amz_game_perft() and amz_engine_search() allocate nothing, so this limit does not affect them.
 *
 * @param limits The handle.
 * @param bytes The size in bytes, or 0 for the call's default.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT if `limits` is NULL.
 * @since 1.0
 */
AMZ_API amz_status amz_limits_set_memory(amz_limits *limits, size_t bytes);

/**
 * Lets the solver use several threads. An engine has amz_engine_set_threads() instead.
 *
 * A limit on nodes then holds for each thread. What is proved stays the same, but which winning
 * move is found, and where a limit stops a call, may vary from run to run.
 *
 * @param limits The handle.
 * @param threads From 1, which is the default, to ::AMZ_MAX_THREADS.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT for a NULL handle or a number out of range.
 * @since 1.1
 */
AMZ_API amz_status amz_limits_set_threads(amz_limits *limits, unsigned threads);

/**
 * Sets or removes the function that is told how the solver's proofs are going.
 *
 * @param limits The handle.
 * @param progress The callback, or NULL for none.
 * @param context A pointer that the handle keeps and passes to `progress`.
 * @return ::AMZ_OK, or ::AMZ_ERROR_ARGUMENT if `limits` is NULL.
 * @since 1.1
 */
AMZ_API amz_status amz_limits_set_progress(amz_limits *limits, amz_solver_callback progress,
                                           void *context);

/** @} */

#endif
