/* SPDX-License-Identifier: MIT */
/* What Ctrl-C does. */
#ifndef COMMAND_INTERRUPT_H
#define COMMAND_INTERRUPT_H

#include <amazons/amazons.h>

/* From here on, Ctrl-C blanks the progress line, abandons the files being written, and ends the
 * process. */
void catch_interrupts(void);

/* From here on, Ctrl-C only stops the calls that use these limits, so that what they found can be
 * printed. NULL undoes it. */
void stop_on_interrupt(amz_limits *limits);

/* Ends the process if a Ctrl-C has stopped such limits. */
void exit_if_interrupted(void);

#endif
