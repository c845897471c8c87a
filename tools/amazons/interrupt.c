/* SPDX-License-Identifier: MIT */
#include "interrupt.h"

#include "platform.h"
#include "progress.h"
#include "safe_file.h"

#include <stdatomic.h>

static amz_limits *_Atomic limits_to_stop;
static atomic_bool interrupted;

static _Noreturn void end_process(void)
{
    abandon_safe_files();
    exit_as_interrupted();
}

static void handle_interrupt(void)
{
    amz_limits *limits = limits_to_stop;
    abandon_progress();
    if (!limits)
        end_process();
    interrupted = true;
    amz_limits_stop(limits);
}

void catch_interrupts(void)
{
    on_interrupt(handle_interrupt);
}

void stop_on_interrupt(amz_limits *limits)
{
    limits_to_stop = limits;
}

void exit_if_interrupted(void)
{
    if (interrupted)
        end_process();
}
