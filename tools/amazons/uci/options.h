/* SPDX-License-Identifier: MIT */
/* The options that a GUI sets. None of this may be called during a search. */
#ifndef COMMAND_UCI_OPTIONS_H
#define COMMAND_UCI_OPTIONS_H

#include "uci/uci.h"

/* Prints the `option` lines of the answer to `uci`. */
void list_options(const uci_state *uci);

/* Obeys the words after `setoption`. */
void set_option(uci_state *uci, char *text);

#endif
