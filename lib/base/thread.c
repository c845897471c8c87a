/* SPDX-License-Identifier: MIT */
#include "base/system.h"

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
#else
#include <pthread.h>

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
