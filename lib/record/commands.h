/* SPDX-License-Identifier: MIT */
/* The commands that programs put into comments, such as `[%clk 0:01:00]`, and their numbers. */
#ifndef AMZI_RECORD_COMMANDS_H
#define AMZI_RECORD_COMMANDS_H

#include "base/buffer.h"

/* No clock or evaluation is this far from 0. */
#define AMZI_VALUE_RANGE 1e9

typedef enum amzi_value {
    AMZI_VALUE_CLOCK,     /* in seconds */
    AMZI_VALUE_EVALUATION /* for White */
} amzi_value;

/* "clk" or "eval". */
const char *amzi_command_name(amzi_value value);

/* Returns the argument of the first command with this name, which runs to a `]`; or NULL. */
const char *amzi_find_command(const char *comment, const char *name);

/* Adds a comment with the command in the place of any of its name, or with NULL without them. */
void amzi_add_with_command(amzi_buffer *out, const char *comment, const char *name,
                           const char *argument);

/* These take no notice of the locale. Reading gives NaN, and leaves `at`, if there is no number. */
typedef struct amzi_decimal {
    char text[24];
} amzi_decimal;

double amzi_read_decimal(const char **at);
amzi_decimal amzi_write_decimal(double number); /* to the nearest thousandth */

/* The number in a command's argument, where a clock is `1:02:03.5`; NaN if there is none. */
double amzi_read_argument(amzi_value value, const char *argument);
amzi_decimal amzi_write_argument(amzi_value value, double number);

/* The moves to the mate in an evaluation such as `#-3` or `-M3`, negative if Black mates; NaN if it
 * is no mate. */
double amzi_read_mate(const char *argument);

#endif
