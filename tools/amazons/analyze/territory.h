/* SPDX-License-Identifier: MIT */
/* Whose territory is whose in a game of Amazons. */
#ifndef COMMAND_ANALYZE_TERRITORY_H
#define COMMAND_ANALYZE_TERRITORY_H

#include "analyze/time.h"

/* Prints the map and the regions, with their moves as far as the limits let them be proved. */
void show_territory(const amz_game *game, const time_budget *budget);

#endif
