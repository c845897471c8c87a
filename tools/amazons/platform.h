/* SPDX-License-Identifier: MIT */
/* What the command needs of the system, on POSIX and on Windows. MinGW has POSIX threads too. */
#ifndef COMMAND_PLATFORM_H
#define COMMAND_PLATFORM_H

#include <pthread.h>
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
void write_to_stderr(const char *text);

/* Has Ctrl-C call the first function, and the other signals that end the process call the second
 * before they do. Both may do only what a signal handler may. */
void catch_signals(void (*on_interrupt)(void), void (*on_termination)(void));

/* Ends the process as an uncaught Ctrl-C does, so that a shell script stops too. */
_Noreturn void exit_as_interrupted(void);

/* Returns the seconds on a clock that never goes back. */
double seconds_now(void);

typedef enum path_kind {
    PATH_MISSING,
    PATH_PLAIN_FILE,
    PATH_OTHER /* such as a folder, a pipe or a device */
} path_kind;

/* The numbers are 0 unless it is a plain file. */
typedef struct file_info {
    path_kind kind;
    uint64_t device, number, size;
} file_info;

/* Links are followed. A signal handler may call the first. */
file_info describe_path(const char *path);
file_info describe_stream(FILE *stream);

/* Whether a path leads to that file, and it is a plain one. */
bool leads_to(const char *path, file_info file);

/* The next four set errno when they fail. */

/* Finds the name of the file that a path leads to, which need not exist. */
bool follow_links(const char *path, char target[FILENAME_MAX]);

/* Returns a descriptor for writing a file that must not exist yet, or -1. It gets the permissions
 * of `replaced` if that exists. From here on, a write past the limit on a file's size fails, and
 * does not end the process. */
int create_replacement(const char *path, const char *replaced);

bool sync_to_disk(FILE *flushed);

/* Renames a file in one step, even over another. A signal handler may call it. */
bool replace_file(const char *from, const char *to);

typedef struct thread {
    pthread_t handle;
    void (*run)(void);
    bool is_started; /* and not yet joined */
} thread;

/* Returns false if it fails. `idle` must stay in place until it is joined. */
bool start_thread(thread *idle, void (*run)(void));

/* Waits for a thread to end, if it was started. */
void join_thread(thread *ending);

/* The one event: a flag that any thread may set, and one waits for. */
void set_event(void);

/* Returns whether it was set, and clears it. It may return before the time is up. */
bool wait_for_event(double seconds);

#endif
