/* SPDX-License-Identifier: MIT */
/* What the library asks of the system: the time, threads, and the features of the CPU. */
#ifndef AMZI_BASE_SYSTEM_H
#define AMZI_BASE_SYSTEM_H

#include "base/compiler.h"

/* Seconds from some fixed moment. They never run backwards. */
double amzi_now(void);

typedef struct amzi_thread amzi_thread;

/* Runs work(context) on a new thread. Returns NULL if the system has none to give. */
amzi_thread *amzi_start_thread(void (*work)(void *context), void *context);

/* Waits for a thread to end, and frees it. */
void amzi_join_thread(amzi_thread *thread);

/* Lets other threads run, in a wait for one of them. */
void amzi_yield_thread(void);

/* Work on numbered items, in any order. None is worked on until all have passed the check. */
typedef struct amzi_job {
    size_t items;
    bool (*check)(void *context, size_t item); /* may be NULL */
    void (*work)(void *context, size_t item);
    void *context;
} amzi_job;

/* On 1 to AMZ_MAX_THREADS threads, of which one is the caller's. Returns false if a check fails. */
bool amzi_run_job(const amzi_job *job, size_t threads);

typedef enum amzi_cpu {
    AMZI_CPU_PLAIN,  /* C alone, and the reference for the others */
    AMZI_CPU_VECTOR, /* 128 bits. To users, this and the plain one are the "portable" path. */
    AMZI_CPU_AVX2,
    AMZI_CPU_AVX512
} amzi_cpu;

/* The best path that the CPU has and AMAZONS_CPU allows. */
amzi_cpu amzi_cpu_choose(void);

const char *amzi_cpu_name(amzi_cpu cpu);

#endif
