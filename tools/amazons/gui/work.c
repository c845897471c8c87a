/* SPDX-License-Identifier: MIT */
#include "gui/work.h"

#include "platform.h"
#include "streams.h"

#include <float.h>
#include <stdatomic.h>

/* A call on another thread. */
typedef struct errand {
    thread *runner; /* NULL if there is none */
    void (*run)(void *context);
    void *context;
    atomic_bool is_done;
} errand;

static errand work, reading;
static event *news; /* set when either errand is done */
static amz_limits *work_limits;
static double work_started;
static char *line_read;

static void run_errand(void *context)
{
    errand *self = context;
    self->run(self->context);
    self->is_done = true;
    set_event(news);
}

static void start_errand(errand *self, void (*run)(void *context), void *context)
{
    if (!news)
        news = new_event();
    self->run = run;
    self->context = context;
    self->is_done = false;
    self->runner = news ? start_thread(run_errand, self) : NULL;
    if (!self->runner)
        fail("cannot start a thread");
}

/* Returns whether an errand was under way and is now done. */
static bool collect(errand *self)
{
    if (!self->runner || !self->is_done)
        return false;
    join_thread(self->runner);
    self->runner = NULL;
    return true;
}

/* The caller looks at the errands after this, so clearing the event loses nothing. */
static void wait_for_news(double seconds)
{
    const double longest = 3600;
    wait_for_event(news, (unsigned)(1000 * (seconds < longest ? seconds : longest)) + 1);
    clear_event(news);
}

void start_work(void (*run)(void *context), void *context, amz_limits *limits)
{
    work_limits = limits;
    work_started = seconds_now();
    amz_limits_resume(limits);
    start_errand(&work, run, context);
}

bool is_working(void)
{
    return work.runner != NULL;
}

double work_start_time(void)
{
    return work_started;
}

bool wait_for_work_until(double deadline)
{
    while (is_working() && !collect(&work)) {
        double left = deadline - seconds_now();
        if (left <= 0)
            return false;
        wait_for_news(left);
    }
    return true;
}

void wait_for_work(void)
{
    wait_for_work_until(DBL_MAX);
}

void stop_work(void)
{
    if (is_working())
        amz_limits_stop(work_limits);
    wait_for_work();
}

static void read_one_line(void *context)
{
    (void)context;
    line_read = read_line();
}

/* A thread reads only the line that is asked for. One that read on past `quit` would hold the lock
 * of standard input, which exit() needs on some systems. */
bool wait_for_line(char **line)
{
    if (!is_working() && !reading.runner) {
        *line = read_line();
        return true;
    }
    if (!reading.runner)
        start_errand(&reading, read_one_line, NULL);
    while (!collect(&work)) {
        if (collect(&reading)) {
            *line = line_read;
            return true;
        }
        wait_for_news(DBL_MAX);
    }
    return false;
}
