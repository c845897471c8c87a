/* SPDX-License-Identifier: MIT */
#include "base/atomic.h"
#include "base/system.h"

#include <amazons/limits.h>

#include <stdlib.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

struct amzi_thread {
    void (*work)(void *context);
    void *context;
    HANDLE handle;
};

static DWORD WINAPI run_thread(void *argument)
{
    const amzi_thread *thread = (const amzi_thread *)argument;
    thread->work(thread->context);
    return 0;
}

static bool launch_thread(amzi_thread *thread)
{
    thread->handle = CreateThread(NULL, 0, run_thread, thread, 0, NULL);
    return thread->handle != NULL;
}

static void await_thread(const amzi_thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

void amzi_yield_thread(void)
{
    SwitchToThread();
}
#elif defined(__wasi__) || (defined(__NEWLIB__) && !defined(_POSIX_THREADS))
/* WebAssembly and a bare microcontroller have no threads, so each is refused. */
struct amzi_thread {
    void (*work)(void *context);
    void *context;
};

static bool launch_thread(amzi_thread *thread)
{
    (void)thread;
    return false;
}

static void await_thread(const amzi_thread *thread)
{
    (void)thread;
}

void amzi_yield_thread(void) {}
#else
#include <pthread.h>
#include <sched.h>

/* An older glibc has threads only with -pthread. Without it, the one-file build must still link. */
#if defined(__GLIBC__) && __GLIBC_MINOR__ < 34 && !defined(_REENTRANT)
#define AMZI_HAS_THREADS false
#else
#define AMZI_HAS_THREADS true
#endif

struct amzi_thread {
    void (*work)(void *context);
    void *context;
    pthread_t handle;
};

static void *run_thread(void *argument)
{
    const amzi_thread *thread = (const amzi_thread *)argument;
    thread->work(thread->context);
    return NULL;
}

static bool launch_thread(amzi_thread *thread)
{
    return AMZI_HAS_THREADS && pthread_create(&thread->handle, NULL, run_thread, thread) == 0;
}

static void await_thread(const amzi_thread *thread)
{
    if (AMZI_HAS_THREADS)
        pthread_join(thread->handle, NULL);
}

void amzi_yield_thread(void)
{
    sched_yield();
}
#endif

amzi_thread *amzi_start_thread(void (*work)(void *context), void *context)
{
    amzi_thread *thread = (amzi_thread *)malloc(sizeof *thread);
    if (!thread)
        return NULL;
    thread->work = work;
    thread->context = context;
    if (launch_thread(thread))
        return thread;
    free(thread);
    return NULL;
}

void amzi_join_thread(amzi_thread *thread)
{
    await_thread(thread);
    free(thread);
}

/* A job that threads share. */

enum {
    CHECKING,
    WORKING,
    STAGES
};

typedef struct shared_job shared_job;

/* A thread begins with the same items in every call, which its core's cache may still hold. */
typedef struct item_share {
    shared_job *shared;
    amzi_thread *thread;
    amzi_atomic next[STAGES];
    int end;
} item_share;

struct shared_job {
    const amzi_job *job;
    amzi_atomic checked, has_failed;
    size_t share_count;
    item_share shares[AMZ_MAX_THREADS];
};

/* Takes the next item of a thread's own share, or else of another. Returns -1 if none is left. */
static int claim_item(shared_job *shared, size_t own, unsigned stage)
{
    for (size_t i = 0; i < shared->share_count; i++) {
        item_share *share = &shared->shares[(own + i) % shared->share_count];
        int item = AMZI_LOAD(&share->next[stage]);
        if (item < share->end && (item = AMZI_INCREMENT(&share->next[stage])) < share->end)
            return item;
    }
    return -1;
}

static void do_share(void *share)
{
    shared_job *shared = ((item_share *)share)->shared;
    const amzi_job *job = shared->job;
    size_t own = (size_t)((item_share *)share - shared->shares);
    for (int item; job->check && (item = claim_item(shared, own, CHECKING)) >= 0;) {
        if (!job->check(job->context, (size_t)item))
            AMZI_STORE(&shared->has_failed, 1);
        AMZI_INCREMENT(&shared->checked);
    }
    while (job->check && (size_t)AMZI_LOAD(&shared->checked) < job->items) {
        /* The wait is for one check at most. */
    }
    for (int item;
         !AMZI_LOAD(&shared->has_failed) && (item = claim_item(shared, own, WORKING)) >= 0;)
        job->work(job->context, (size_t)item);
}

bool amzi_run_job(const amzi_job *job, size_t threads)
{
    shared_job shared;
    shared.job = job;
    shared.share_count = threads;
    AMZI_STORE(&shared.checked, 0);
    AMZI_STORE(&shared.has_failed, 0);
    for (size_t i = 0; i < threads; i++) {
        item_share *share = &shared.shares[i];
        share->shared = &shared;
        share->end = (int)((uint64_t)job->items * (i + 1) / threads);
        for (unsigned stage = 0; stage < STAGES; stage++)
            AMZI_STORE(&share->next[stage], i > 0 ? shared.shares[i - 1].end : 0);
    }
    for (size_t i = 1; i < threads; i++)
        shared.shares[i].thread = amzi_start_thread(do_share, &shared.shares[i]);
    do_share(&shared.shares[0]);
    for (size_t i = 1; i < threads; i++)
        if (shared.shares[i].thread)
            amzi_join_thread(shared.shares[i].thread);
    return !AMZI_LOAD(&shared.has_failed);
}
