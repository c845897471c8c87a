/* SPDX-License-Identifier: MIT */
/* Reading standard input, writing records, and failing with a message. */
#ifndef COMMAND_STREAMS_H
#define COMMAND_STREAMS_H

#include <amazons/amazons.h>

#include <stdio.h>

/* The name that the user called, such as "amazons perft". It must outlast the program's work. */
void set_program_name(const char *name);
const char *program_name(void);

/* Prints the program's name and a message on standard error, as printf does. */
void report_error(const char *format, ...);

/* Does the same, and exits with status 1. */
_Noreturn void fail(const char *format, ...);

/* Flushes standard output, and fails if any of it could not be written. */
void check_output(void);

/* Returns the next line of standard input without the spaces at its ends, or NULL at the end. It
 * lasts until the next call. */
char *read_line(void);

/* The number of the line that read_line() returned last, from 1. */
unsigned long input_line_number(void);

/* An amz_write_callback, whose context is a FILE. */
int write_to_file(void *file, const void *bytes, size_t size);

#endif
