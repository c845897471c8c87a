/* SPDX-License-Identifier: MIT */
/* One long call on a thread of its own, and waiting for it or for input, whichever comes first.
 * Only the main thread calls these functions. */
#ifndef COMMAND_GUI_WORK_H
#define COMMAND_GUI_WORK_H

#include <amazons/amazons.h>

#include <stdbool.h>

/* `limits` are those that stop it. There must be no other work. */
void start_work(void (*run)(void *context), void *context, amz_limits *limits);

/* Whether there is work whose end has not been waited for. */
bool is_working(void);

/* When the last work began, by seconds_now(). */
double work_start_time(void);

/* Returns whether the work ended before a time, by seconds_now(). */
bool wait_for_work_until(double deadline);

/* Waits for any work to end. */
void wait_for_work(void);

/* Stops any work, and waits for it. */
void stop_work(void);

/* Gets a line as read_line() does. Returns false instead if the work ends first. */
bool wait_for_line(char **line);

#endif
