/* SPDX-License-Identifier: MIT */
/* What both systems share comes first, then the rest for Windows, and then the same for POSIX. */
#include "platform.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static void (*interrupt_handler)(void), (*termination_handler)(void);

bool leads_to(const char *path, file_info file)
{
    file_info found = describe_path(path);
    return found.kind == PATH_PLAIN_FILE && file.kind == PATH_PLAIN_FILE &&
           found.device == file.device && found.number == file.number;
}

static bool copy_path(const char *path, char *copy, size_t size)
{
    if (strlen(path) >= size) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(copy, path, strlen(path) + 1);
    return true;
}

void write_to_stderr(const char *text)
{
    ssize_t written = write(STDERR_FILENO, text, strlen(text));
    (void)written; /* there is nowhere to report a failure */
}

double seconds_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static void *enter_thread(void *started)
{
    ((thread *)started)->run();
    return NULL;
}

bool start_thread(thread *idle, void (*run)(void))
{
    /* The default stack, 128 KiB on musl, is too small for a search. */
    const size_t stack_size = (size_t)8 << 20;
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    idle->run = run;
    idle->is_started = pthread_attr_setstacksize(&attributes, stack_size) == 0 &&
                       pthread_create(&idle->handle, &attributes, enter_thread, idle) == 0;
    pthread_attr_destroy(&attributes);
    return idle->is_started;
}

void join_thread(thread *ending)
{
    if (ending->is_started)
        pthread_join(ending->handle, NULL);
    ending->is_started = false;
}

static pthread_mutex_t event_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t event_changed = PTHREAD_COND_INITIALIZER;
static bool event_is_set;

void set_event(void)
{
    pthread_mutex_lock(&event_lock);
    event_is_set = true;
    pthread_cond_signal(&event_changed);
    pthread_mutex_unlock(&event_lock);
}

bool wait_for_event(double seconds)
{
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    seconds += 1e-9 * (double)deadline.tv_nsec;
    deadline.tv_sec += (time_t)seconds;
    deadline.tv_nsec = (long)(1e9 * (seconds - (double)(time_t)seconds));

    pthread_mutex_lock(&event_lock);
    if (!event_is_set)
        pthread_cond_timedwait(&event_changed, &event_lock, &deadline);
    bool was_set = event_is_set;
    event_is_set = false;
    pthread_mutex_unlock(&event_lock);
    return was_set;
}

#ifdef _WIN32

#include <io.h>
#include <windows.h>

/* Has MinGW's start-up code expand wildcards, as the shells here do not. */
int _dowildcard = -1;

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

void use_binary_streams(void)
{
    if (!is_terminal(stdin))
        _setmode(_fileno(stdin), _O_BINARY);
    if (!is_terminal(stdout))
        _setmode(_fileno(stdout), _O_BINARY);
}

/* isatty() would take NUL for a terminal. */
bool is_terminal(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

bool is_in_background(FILE *terminal)
{
    (void)terminal;
    return false;
}

bool enable_color(FILE *terminal)
{
    DWORD mode;
    return GetConsoleMode(handle_of(terminal), &mode) &&
           SetConsoleMode(handle_of(terminal), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

static BOOL WINAPI handle_control(DWORD kind)
{
    if (kind == CTRL_C_EVENT)
        interrupt_handler();
    else
        termination_handler();
    return kind == CTRL_C_EVENT;
}

void catch_signals(void (*on_interrupt)(void), void (*on_termination)(void))
{
    interrupt_handler = on_interrupt;
    termination_handler = on_termination;
    SetConsoleCtrlHandler(handle_control, TRUE);
}

void exit_as_interrupted(void)
{
    ExitProcess(STATUS_CONTROL_C_EXIT);
}

/* The handle serves only to ask about the file. */
static HANDLE look_at(const char *path)
{
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return CreateFileA(path, 0, sharing, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static file_info describe_handle(HANDLE file)
{
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &about) ||
        (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY))
        return (file_info){.kind = PATH_OTHER};
    return (file_info){PATH_PLAIN_FILE, about.dwVolumeSerialNumber,
                       (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow,
                       (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow};
}

file_info describe_path(const char *path)
{
    HANDLE file = look_at(path);
    if (file == INVALID_HANDLE_VALUE) /* the console opens only for reading or for writing */
        return (file_info){.kind = GetLastError() == ERROR_INVALID_PARAMETER ? PATH_OTHER
                                                                             : PATH_MISSING};
    file_info found = describe_handle(file);
    CloseHandle(file);
    return found;
}

file_info describe_stream(FILE *stream)
{
    return describe_handle(handle_of(stream));
}

bool follow_links(const char *path, char target[FILENAME_MAX])
{
    DWORD attributes = GetFileAttributesA(path);
    if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
        return copy_path(path, target, FILENAME_MAX);
    HANDLE file = look_at(path);
    if (file == INVALID_HANDLE_VALUE) {
        errno = ENOENT;
        return false;
    }
    DWORD length = GetFinalPathNameByHandleA(file, target, FILENAME_MAX, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    errno = length == 0 ? EIO : ENAMETOOLONG;
    return length > 0 && length < FILENAME_MAX;
}

/* A file here has the permissions of its folder. */
int create_replacement(const char *path, const char *replaced)
{
    (void)replaced;
    return _open(path, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
}

bool sync_to_disk(FILE *flushed)
{
    return _commit(_fileno(flushed)) == 0;
}

bool replace_file(const char *from, const char *to)
{
    if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING))
        return true;
    DWORD cause = GetLastError();
    errno = cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION ? EACCES : EIO;
    return false;
}

#else

#include <signal.h>

void use_binary_streams(void) {}

bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool is_in_background(FILE *terminal)
{
    pid_t foreground = tcgetpgrp(fileno(terminal));
    return foreground > 0 && foreground != getpgrp();
}

bool enable_color(FILE *terminal)
{
    (void)terminal;
    return true;
}

static void handle_signal(int number)
{
    if (number == SIGINT) {
        interrupt_handler();
        return;
    }
    termination_handler();
    signal(number, SIG_DFL);
    raise(number);
}

void catch_signals(void (*on_interrupt)(void), void (*on_termination)(void))
{
    static const int signals[] = {SIGINT, SIGHUP, SIGPIPE, SIGQUIT, SIGTERM};
    interrupt_handler = on_interrupt;
    termination_handler = on_termination;
    /* SA_NODEFER lets the handler raise the signal again. */
    struct sigaction old,
        action = {.sa_handler = handle_signal, .sa_flags = SA_RESTART | SA_NODEFER};
    sigemptyset(&action.sa_mask);
    /* A shell shields its background jobs from Ctrl-C by having them ignore it, as nohup does. */
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        if (sigaction(signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
}

void exit_as_interrupted(void)
{
    signal(SIGINT, SIG_DFL);
    raise(SIGINT);
    _Exit(128 + SIGINT); /* as a shell reports it, should the signal be blocked */
}

static file_info describe_status(const struct stat *about)
{
    if (!S_ISREG(about->st_mode))
        return (file_info){.kind = PATH_OTHER};
    return (file_info){PATH_PLAIN_FILE, about->st_dev, about->st_ino, (uint64_t)about->st_size};
}

file_info describe_path(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 ? describe_status(&about) : (file_info){.kind = PATH_MISSING};
}

file_info describe_stream(FILE *stream)
{
    struct stat about;
    return fstat(fileno(stream), &about) == 0 ? describe_status(&about) : (file_info){0};
}

/* realpath() would refuse a link to a file that is yet to be made. */
bool follow_links(const char *path, char target[FILENAME_MAX])
{
    const int max_links = 40;
    if (!copy_path(path, target, FILENAME_MAX))
        return false;
    for (int links = 0; links < max_links; links++) {
        char next[FILENAME_MAX + 1];
        ssize_t length = readlink(target, next, FILENAME_MAX);
        if (length < 0)
            return true;
        next[length] = '\0';
        const char *slash = strrchr(target, '/');
        size_t folder_length = slash && *next != '/' ? (size_t)(slash + 1 - target) : 0;
        if (!copy_path(next, target + folder_length, FILENAME_MAX - folder_length))
            return false;
    }
    errno = ELOOP;
    return false;
}

/* Only root may give a file away, and some file systems keep no permissions, so these may fail. */
static void copy_permissions(int descriptor, const struct stat *old)
{
    bool has_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                     fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    fchmod(descriptor, old->st_mode & (has_group ? 0777 : 0707));
}

int create_replacement(const char *path, const char *replaced)
{
    signal(SIGXFSZ, SIG_IGN);
    struct stat old;
    bool replaces = stat(replaced, &old) == 0;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, replaces ? 0600 : 0666);
    if (descriptor >= 0 && replaces)
        copy_permissions(descriptor, &old);
    return descriptor;
}

bool sync_to_disk(FILE *flushed)
{
    return fsync(fileno(flushed)) == 0;
}

bool replace_file(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

#endif
