/* SPDX-License-Identifier: MIT */
/* The line of progress. A thread draws it, so that its clock runs on during a long call of the
 * library. */
#include "command.h"
#include "platform.h"

#include <stdarg.h>
#include <string.h>

enum {
    TEXT_SIZE = 56,
    LINE_SIZE = 72,
    ECHO_WIDTH = 2 /* of the ^C that a terminal prints */
};

static const double tick_seconds = 0.5;

static thread ticker; /* runs until the event is set */
static pthread_mutex_t text_lock = PTHREAD_MUTEX_INITIALIZER;
static char text[TEXT_SIZE]; /* empty while the line is hidden */
static atomic_int drawn_width;

/* Spaces and carriage returns work on every terminal, as escape codes do not. */
static void blank_columns(int width)
{
    char blanks[1 + LINE_SIZE + ECHO_WIDTH + 2] = "\r";
    memset(blanks + 1, ' ', (size_t)width);
    blanks[1 + width] = '\r';
    write_to_stderr(blanks);
}

static void draw_line(double seconds)
{
    char line[LINE_SIZE], padded[1 + LINE_SIZE];
    snprintf(line, sizeof line, "%s (%u s)", text, (unsigned)seconds);
    drawn_width = snprintf(padded, sizeof padded, "\r%-*s", drawn_width, line) - 1;
    write_to_stderr(padded);
}

static void tick(void)
{
    double started = seconds_now();
    while (!wait_for_event(tick_seconds)) {
        pthread_mutex_lock(&text_lock);
        if (*text && !is_in_background(stderr))
            draw_line(seconds_now() - started);
        pthread_mutex_unlock(&text_lock);
    }
}

void show_progress(const char *format, ...)
{
    static bool unavailable; /* then there is no line: the work matters more than its display */
    if (!ticker.is_started && !unavailable)
        unavailable = !is_terminal(stderr) || !start_thread(&ticker, tick);
    if (unavailable)
        return;
    va_list arguments;
    va_start(arguments, format);
    pthread_mutex_lock(&text_lock);
    vsnprintf(text, sizeof text, format, arguments);
    pthread_mutex_unlock(&text_lock);
    va_end(arguments);
}

void hide_progress_from(FILE *stream)
{
    if (!ticker.is_started || !is_terminal(stream))
        return;
    pthread_mutex_lock(&text_lock);
    *text = '\0';
    if (drawn_width > 0)
        blank_columns(drawn_width);
    drawn_width = 0;
    pthread_mutex_unlock(&text_lock);
}

void end_progress(void)
{
    if (!ticker.is_started)
        return;
    hide_progress_from(stderr);
    set_event();
    join_thread(&ticker);
}

void abandon_progress(void)
{
    int width = drawn_width;
    if (width > 0)
        blank_columns(width + ECHO_WIDTH);
}
