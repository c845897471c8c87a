/* SPDX-License-Identifier: MIT */
/* The one way that the command writes a file: into a temporary file beside it, which is renamed
 * when it is complete. Until then the old file stays whole, however the process ends.
 *
 * A link is followed. What cannot be replaced, such as a device, a pipe or the file that standard
 * output goes to, is written directly. Functions that return false have set errno. */
#ifndef COMMAND_SAFE_FILE_H
#define COMMAND_SAFE_FILE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct safe_file {
    FILE *stream;
    int descriptor;               /* of the stream, for signal handlers; -1 once it is closed */
    char target[FILENAME_MAX];    /* with links followed */
    char temporary[FILENAME_MAX]; /* empty if the target is written directly */
    atomic_long kept_size;        /* as of the last keep_written() */
    struct safe_file *older;      /* in the list of open files */
} safe_file;

/* Writes a file at one go. After a failure, nothing has changed. */
bool write_whole_file(const char *path, const char *bytes, size_t size);

bool is_written_directly(const char *path);

/* Whether write_whole_file() could begin. Nothing is changed. */
bool can_write_file(const char *path);

/* NULL is standard output. `file` must stay in place until it is committed or abandoned, and of two
 * open files the newer must go first. */
bool open_safe_file(safe_file *file, const char *path);

/* Flushes the stream, and marks what it holds as too dear to lose if the file is abandoned. */
bool keep_written(safe_file *file);

/* Puts the file in its place. If that fails, it is still to be abandoned. */
bool commit_safe_file(safe_file *file);

/* Leaves the old file as it was. If keep_written() has marked anything, it says on standard error
 * where that is: in the temporary file, or under the target's name if no file has it. */
void abandon_safe_file(safe_file *file);

/* Abandons all open files, from a signal handler just before the process ends. exit() and signals
 * other than Ctrl-C do so by themselves. */
void abandon_safe_files(void);

/* Whether committing the file would replace what a path names, which need not exist yet. */
bool will_replace(const safe_file *file, const char *path);

#endif
