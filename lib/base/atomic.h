/* SPDX-License-Identifier: MIT */
/* An integer shared between threads. <stdatomic.h> alone will not do: C++17 lacks it. */
#ifndef AMZI_BASE_ATOMIC_H
#define AMZI_BASE_ATOMIC_H

#include "base/compiler.h"

#ifdef __GNUC__
typedef int amzi_atomic;
#define AMZI_LOAD(atomic)                 __atomic_load_n(atomic, __ATOMIC_ACQUIRE)
#define AMZI_STORE(atomic, value)         __atomic_store_n(atomic, value, __ATOMIC_RELEASE)
#define AMZI_EXCHANGE(atomic, value)      __atomic_exchange_n(atomic, value, __ATOMIC_ACQ_REL)
#define AMZI_INCREMENT(atomic)            __atomic_fetch_add(atomic, 1, __ATOMIC_ACQ_REL)
#define AMZI_LOAD_RELAXED(atomic)         __atomic_load_n(atomic, __ATOMIC_RELAXED)
#define AMZI_STORE_RELAXED(atomic, value) __atomic_store_n(atomic, value, __ATOMIC_RELAXED)
#elif defined(__cplusplus)
#include <atomic>
typedef std::atomic<int> amzi_atomic;
#define AMZI_LOAD(atomic)                 (atomic)->load()
#define AMZI_STORE(atomic, value)         (atomic)->store(value)
#define AMZI_EXCHANGE(atomic, value)      (atomic)->exchange(value)
#define AMZI_INCREMENT(atomic)            (atomic)->fetch_add(1)
#define AMZI_LOAD_RELAXED(atomic)         (atomic)->load(std::memory_order_relaxed)
#define AMZI_STORE_RELAXED(atomic, value) (atomic)->store(value, std::memory_order_relaxed)
#else
#include <stdatomic.h>
typedef atomic_int amzi_atomic;
#define AMZI_LOAD(atomic)                 atomic_load(atomic)
#define AMZI_STORE(atomic, value)         atomic_store(atomic, value)
#define AMZI_EXCHANGE(atomic, value)      atomic_exchange(atomic, value)
#define AMZI_INCREMENT(atomic)            atomic_fetch_add(atomic, 1)
#define AMZI_LOAD_RELAXED(atomic)         atomic_load_explicit(atomic, memory_order_relaxed)
#define AMZI_STORE_RELAXED(atomic, value) atomic_store_explicit(atomic, value, memory_order_relaxed)
#endif

/* For work that is done once, and takes well under a millisecond. It starts as zeros. */
typedef struct amzi_once {
    amzi_atomic claimed, done;
} amzi_once;

/* Returns true to the one caller that must do the work and then call amzi_end_once(). The others
 * wait for that. */
AMZI_INLINE bool amzi_begin_once(amzi_once *once)
{
    if (!AMZI_LOAD(&once->done) && !AMZI_EXCHANGE(&once->claimed, 1))
        return true;
    while (!AMZI_LOAD(&once->done)) {
    }
    return false;
}

AMZI_INLINE void amzi_end_once(amzi_once *once)
{
    AMZI_STORE(&once->done, 1);
}

/*
 * How the threads of a search keep out of each other's way (simplified ABDADA). A move that another
 * is searching is put off until the rest are done, when its result is mostly in the table. A lost
 * or stale mark costs only time.
 */

enum {
    AMZI_BUSY_SLOTS = 1024
};

typedef struct amzi_busy_set {
    amzi_atomic slots[AMZI_BUSY_SLOTS];
} amzi_busy_set;

/* Marks a move as being searched, by a hash of it and its position. Returns false if it is so
 * already. */
AMZI_INLINE bool amzi_claim_move(amzi_busy_set *busy, uint64_t key)
{
    amzi_atomic *slot = &busy->slots[key % AMZI_BUSY_SLOTS];
    int mark = (int)(key >> 33) | 1;
    if (AMZI_LOAD_RELAXED(slot) == mark)
        return false;
    AMZI_STORE_RELAXED(slot, mark);
    return true;
}

AMZI_INLINE void amzi_release_move(amzi_busy_set *busy, uint64_t key)
{
    AMZI_STORE_RELAXED(&busy->slots[key % AMZI_BUSY_SLOTS], 0);
}

#endif
