/* SPDX-License-Identifier: MIT */
/* What `analyze` shows of Amazons alone, and the time that it shares with the engine's lines. */
#ifndef COMMAND_ANALYZE_H
#define COMMAND_ANALYZE_H

#include "command.h"

/* One limit on time, shared among the questions that are asked in turn. */
typedef struct time_budget {
    amz_limits *limits;
    double deadline; /* by seconds_now(), or 0 for none */
} time_budget;

/* Starts now. 0 seconds is no limit. */
time_budget start_time_budget(amz_limits *limits, double seconds);

/* Sets the limits to a part, at most 1, of the time that is left, and returns them. */
amz_limits *take_time_share(const time_budget *budget, double part);

/* Prints the map and the regions, with their moves as far as the limits let them be proved. */
void show_territory(const amz_game *game, const time_budget *budget);

/* Prints the values of the small contested regions, as far as the limits let them be found. */
void show_values(const amz_game *game, const time_budget *budget);

/* Prints the winner, the lead and the winning moves, as far as the limits let each be proved. */
void show_proofs(const amz_game *game, const time_budget *budget);

#endif
