/* SPDX-License-Identifier: MIT */
/* One limit on time, shared among the questions that `analyze` asks in turn. */
#ifndef COMMAND_ANALYZE_TIME_H
#define COMMAND_ANALYZE_TIME_H

#include <amazons/amazons.h>

typedef struct time_budget {
    amz_limits *limits;
    double deadline; /* by seconds_now(), or 0 for none */
} time_budget;

/* Starts now. 0 seconds is no limit. */
time_budget start_time_budget(amz_limits *limits, double seconds);

/* Sets the limits to a part, at most 1, of the time that is left, and returns them. */
amz_limits *take_time_share(const time_budget *budget, double part);

#endif
