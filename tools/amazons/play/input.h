/* SPDX-License-Identifier: MIT */
/* Reading what the player types, with editing and recall where libedit and a terminal allow. */
#ifndef COMMAND_PLAY_INPUT_H
#define COMMAND_PLAY_INPUT_H

#include <stdbool.h>

void open_input(void);
void close_input(void);

/* Shows a prompt, and returns the answer without the spaces at its ends, or NULL at the end of the
 * input. The answer lasts until the next call. */
const char *ask(const char *prompt);

/* Whether an answer is "y" or "yes". It may be NULL. */
bool is_yes(const char *answer);

#endif
