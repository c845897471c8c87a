/* SPDX-License-Identifier: MIT */
/* What the solver proves of a game of Amazons. */
#ifndef COMMAND_ANALYZE_PROOFS_H
#define COMMAND_ANALYZE_PROOFS_H

#include "analyze/time.h"

/* Prints the winner, the lead and the winning moves, as far as the limits let each be proved. */
void show_proofs(const amz_game *game, const time_budget *budget);

#endif
