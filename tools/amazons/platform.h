/* SPDX-License-Identifier: MIT */
/* Everything that POSIX and Windows do differently. */
#ifndef COMMAND_PLATFORM_H
#define COMMAND_PLATFORM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Lets bytes pass unchanged through standard input and output, unless they are a terminal. */
void use_binary_streams(void);

bool is_terminal(FILE *stream);

/* Whether the shell has put this process in the background of the terminal. */
bool is_in_background(FILE *terminal);

/* Makes a terminal obey ANSI colour codes. Returns false if it cannot. */
bool enable_color(FILE *terminal);

/* Writes to standard error without stdio, so that a signal handler may call it. */
void write_to_stderr(const char *bytes, size_t size);

/* Has Ctrl-C call a function, which may do only what a signal handler may. */
void on_interrupt(void (*handler)(void));

/* Has the other signals that end the process call such a function first. From here on, a write past
 * the limit on a file's size fails, and does not end the process. */
void on_termination(void (*handler)(void));

/* Ends the process as an uncaught Ctrl-C does, so that a shell script stops too. */
_Noreturn void exit_as_interrupted(void);

/* Returns the seconds on a clock that never goes back. */
double seconds_now(void);

typedef enum path_kind {
    PATH_MISSING,
    PATH_PLAIN_FILE,
    PATH_OTHER /* such as a folder, a pipe or a device */
} path_kind;

/* Follows links. A signal handler may call it. */
path_kind kind_of_path(const char *path);

/* Returns 0 unless the stream is a plain file. */
uint64_t file_size(FILE *stream);

/* Whether two paths, or a path and a stream, lead to one plain file. */
bool is_same_file(const char *path, const char *other);
bool is_file_of_stream(const char *path, FILE *stream);

/* The next four set errno when they fail. */

/* Finds the name of the file that a path leads to, which need not exist. */
bool follow_links(const char *path, char target[FILENAME_MAX]);

/* Opens for writing a file that must not exist yet, with the permissions of `replaced` if that
 * does. */
FILE *create_replacement(const char *path, const char *replaced);

bool sync_to_disk(FILE *flushed);

/* Renames a file in one step, even over another. A signal handler may call it. */
bool replace_file(const char *from, const char *to);

/* The constructors below return NULL when they fail. */

typedef struct thread thread;
thread *start_thread(void (*run)(void *context), void *context);

/* Waits for a thread to end, and frees it. */
void join_thread(thread *running);

/* The one lock that threads hold while they print. It is not recursive. */
void lock_output(void);
void unlock_output(void);

/* A flag that one thread sets, and another waits for. It stays set until it is cleared. */
typedef struct event event;
event *new_event(void);
void free_event(event *awaited);
void set_event(event *awaited);
void clear_event(event *awaited);

/* Returns whether the event was set within so many milliseconds. */
bool wait_for_event(event *awaited, unsigned milliseconds);

#endif
