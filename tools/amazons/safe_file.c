/* SPDX-License-Identifier: MIT */
/* Writing a file so that the old one stays whole until the new one is complete. */
#include "command.h"
#include "platform.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static safe_file *_Atomic newest_file;

/* Signal handlers come here, so it uses no stdio. */
static void dispose_of_temporary(const safe_file *file)
{
    if (file->descriptor >= 0) {
        if (ftruncate(file->descriptor, file->kept_size) != 0 && file->kept_size > 0)
            write_to_stderr("The last game that was written may be cut short.\n");
        close(file->descriptor); /* Windows neither removes nor renames an open file */
    }
    if (file->kept_size == 0) {
        unlink(file->temporary);
        return;
    }
    bool renamed = describe_path(file->target).kind == PATH_MISSING &&
                   replace_file(file->temporary, file->target);
    write_to_stderr(program_name);
    write_to_stderr(": the finished games are in ");
    if (!renamed) {
        write_to_stderr(file->temporary);
        write_to_stderr(", and nothing has changed in ");
    }
    write_to_stderr(file->target);
    write_to_stderr("\n");
}

void abandon_safe_files(void)
{
    for (safe_file *file = atomic_exchange(&newest_file, NULL); file; file = file->older)
        dispose_of_temporary(file);
}

/* Takes the first free name of FILE.1.part, FILE.2.part and so on. */
static bool create_temporary(safe_file *file)
{
    for (unsigned number = 1; file->descriptor < 0; number++) {
        int length = snprintf(file->temporary, FILENAME_MAX, "%s.%u.part", file->target, number);
        if (length >= FILENAME_MAX) {
            errno = ENAMETOOLONG;
            return false;
        }
        file->descriptor = create_replacement(file->temporary, file->target);
        if (file->descriptor < 0 && errno != EEXIST)
            return false;
    }
    file->stream = fdopen(file->descriptor, "wb");
    if (!file->stream) {
        dispose_of_temporary(file);
        return false;
    }
    /* A buffer could be flushed after the file was cut back to what is kept. */
    setvbuf(file->stream, NULL, _IONBF, 0);
    newest_file = file;
    return true;
}

/* Returns standard output or error, if the path leads to the file that it goes to, or NULL. */
static FILE *standard_stream_at(const char *path)
{
    if (!path || leads_to(path, describe_stream(stdout)))
        return stdout;
    return leads_to(path, describe_stream(stderr)) ? stderr : NULL;
}

bool is_written_directly(const char *path)
{
    return standard_stream_at(path) || describe_path(path).kind == PATH_OTHER;
}

bool open_safe_file(safe_file *file, const char *path)
{
    *file = (safe_file){.stream = standard_stream_at(path), .descriptor = -1, .older = newest_file};
    if (file->stream)
        return true;
    if (!*path) {
        errno = ENOENT;
        return false;
    }
    path_kind kind = describe_path(path).kind;
    if (kind == PATH_OTHER) {
        file->stream = fopen(path, "wb");
        return file->stream != NULL;
    }
    /* A rename would take no notice that the old file is read-only. */
    if (kind == PATH_PLAIN_FILE && access(path, W_OK) != 0)
        return false;
    return follow_links(path, file->target) && create_temporary(file);
}

static bool flush_stream(FILE *stream)
{
    return fflush(stream) == 0 && !ferror(stream);
}

bool keep_written(safe_file *file)
{
    if (!flush_stream(file->stream))
        return false;
    if (!*file->temporary)
        return true;
    long size = ftell(file->stream);
    if (size >= 0)
        file->kept_size = size;
    return size >= 0;
}

static bool close_stream(safe_file *file)
{
    FILE *stream = file->stream;
    file->stream = NULL;
    file->descriptor = -1;
    return !stream || stream == stdout || stream == stderr || fclose(stream) == 0;
}

bool commit_safe_file(safe_file *file)
{
    if (!flush_stream(file->stream))
        return false;
    if (!*file->temporary)
        return close_stream(file);
    if (!sync_to_disk(file->stream) || !close_stream(file) ||
        !replace_file(file->temporary, file->target))
        return false;
    newest_file = file->older;
    return true;
}

void abandon_safe_file(safe_file *file)
{
    close_stream(file);
    if (*file->temporary)
        dispose_of_temporary(file);
    newest_file = file->older;
}

bool write_whole_file(const char *path, const char *text)
{
    safe_file file;
    if (!open_safe_file(&file, path))
        return false;
    if (fputs(text, file.stream) != EOF && commit_safe_file(&file))
        return true;
    int cause = errno;
    abandon_safe_file(&file);
    errno = cause;
    return false;
}

bool can_write_file(const char *path)
{
    struct stat about;
    if (stat(path, &about) == 0 && S_ISFIFO(about.st_mode))
        return true; /* its reader would take the trial for the whole file */
    safe_file trial;
    if (!open_safe_file(&trial, path))
        return false;
    abandon_safe_file(&trial);
    return true;
}

/* The temporary file does exist, so it is that which is looked for beside the path. */
bool will_replace(const safe_file *file, const char *path)
{
    char target[FILENAME_MAX], temporary[2 * FILENAME_MAX];
    if (!*file->temporary || !follow_links(path, target))
        return false;
    snprintf(temporary, sizeof temporary, "%s%s", target, file->temporary + strlen(file->target));
    return leads_to(temporary, describe_path(file->temporary));
}
