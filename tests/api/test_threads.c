/* SPDX-License-Identifier: MIT */
/* First use and shared handles from many threads. CI also runs this under ThreadSanitizer. */
#include "api/world.h"
#include "support/support.h"

#include <pthread.h>

enum {
    THREADS = 4
};

static pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;
static world shared;

static void *use_own_handles(void *transcript)
{
    pthread_mutex_lock(&gate);
    pthread_mutex_unlock(&gate);
    world mine = open_world(1);
    for (int i = 0; i < 1500; i++)
        make_call(&mine, NULL);
    *(uint64_t *)transcript = mine.transcript;
    close_world(&mine);
    return NULL;
}

static void *read_shared_handles(void *transcript)
{
    world mine = open_world(1), view = shared;
    view.engine = mine.engine;
    memcpy(view.scratch, mine.scratch, sizeof view.scratch);
    for (int i = 0; i < 60; i++)
        make_call(&view, looking_calls);
    *(uint64_t *)transcript = view.transcript;
    close_world(&mine);
    return NULL;
}

/* Each thread must hear what one alone does. */
static void run_threads(void *(*work)(void *))
{
    pthread_t threads[THREADS];
    uint64_t transcripts[THREADS], alone;
    pthread_mutex_lock(&gate);
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, work, &transcripts[i]), 0);
    pthread_mutex_unlock(&gate);
    for (size_t i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    work(&alone);
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(transcripts[i], alone);
}

TEST(the_first_use_may_come_from_many_threads)
{
    run_threads(use_own_handles);
}

TEST(many_threads_may_read_the_same_handles)
{
    shared = open_world(2);
    for (int round = 0; round < 20; round++) {
        for (int i = 0; i < 40; i++)
            make_call(&shared, changing_calls);
        run_threads(read_shared_handles);
    }
    close_world(&shared);
}

/* The usual main() would use the library before the threads do. */
int main(void)
{
    return run_all_tests();
}
