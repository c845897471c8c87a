/* SPDX-License-Identifier: MIT */
/* An engine's handle: its settings, and the queries about its last search. */
#include "engine/engine.h"

#include "base/error.h"
#include "base/text.h"

#include <stdlib.h>

enum {
    USUAL_ENGINE_MEMORY = 32 << 20
};

amz_engine *amz_engine_new(size_t memory, amz_error *error)
{
    if (memory > 0 && memory < AMZI_LEAST_ENGINE_MEMORY) {
        amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                  "an engine needs at least %d bytes of memory, not %u", AMZI_LEAST_ENGINE_MEMORY,
                  (unsigned)memory);
        return NULL;
    }
    amz_engine *engine = (amz_engine *)calloc(1, sizeof *engine);
    if (engine) {
        engine->level = AMZ_MAX_LEVEL;
        engine->memory_size = memory ? memory : (size_t)USUAL_ENGINE_MEMORY;
        engine->memory = calloc(1, engine->memory_size);
        engine->first.state = engine->memory;
        if (engine->memory)
            return engine;
    }
    free(engine);
    amzi_fail_memory(error);
    return NULL;
}

void amz_engine_free(amz_engine *engine)
{
    if (!engine)
        return;
    amzi_close_root(&engine->first.root);
    free(engine->pool);
    free(engine->memory);
    free(engine);
}

amz_status amz_engine_set_level(amz_engine *engine, unsigned level)
{
    if (!engine || level < 1 || level > AMZ_MAX_LEVEL)
        return AMZ_ERROR_ARGUMENT;
    engine->level = level;
    return AMZ_OK;
}

amz_status amz_engine_set_seed(amz_engine *engine, uint64_t seed)
{
    if (!engine)
        return AMZ_ERROR_ARGUMENT;
    engine->seed = seed;
    return AMZ_OK;
}

amz_status amz_engine_set_threads(amz_engine *engine, unsigned threads, amz_error *error)
{
    if (!engine)
        return amzi_fail_null(error, "engine");
    if (threads < 1 || threads > AMZ_MAX_THREADS)
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                         "the number of threads must be from 1 to %d, not %u", AMZ_MAX_THREADS,
                         threads);
    size_t helpers = threads - 1;
    if (helpers == (engine->pool ? engine->pool->count : 0))
        return AMZ_OK;
    amzi_thread_pool *pool = helpers > 0 ? amzi_new_thread_pool(helpers) : NULL;
    if (helpers > 0 && !pool)
        return amzi_fail_memory(error);
    free(engine->pool);
    engine->pool = pool;
    return AMZ_OK;
}

amz_status amz_engine_set_table_use(amz_engine *engine, amz_table_use use)
{
    if (!engine || (unsigned)use > AMZ_TABLE_CLEAR)
        return AMZ_ERROR_ARGUMENT;
    engine->table_use = use;
    return AMZ_OK;
}

amz_table_use amzi_engine_restart_table(amz_engine *engine, amz_table_use use)
{
    amz_table_use old = engine->table_use;
    engine->table_use = use;
    if (use == AMZ_TABLE_KEEP) {
        memset(engine->memory, 0, engine->memory_size);
        engine->age = 0;
    }
    return old;
}

amz_status amz_engine_set_progress(amz_engine *engine, amz_progress_callback progress,
                                   void *context)
{
    if (!engine)
        return AMZ_ERROR_ARGUMENT;
    engine->progress = progress;
    engine->context = context;
    return AMZ_OK;
}

size_t amz_engine_line_count(const amz_engine *engine)
{
    bool has_searched = engine && amzi_lines_of(&engine->first)->length > 0;
    return has_searched ? amzi_count_lines(&engine->first) : 0;
}

/* Returns NULL if there is none. */
static const amzi_line *nth_line_of(const amz_engine *engine, size_t index)
{
    return index < amz_engine_line_count(engine) ? &amzi_lines_of(&engine->first)[index] : NULL;
}

size_t amz_engine_nth_line(const amz_engine *engine, size_t index, amz_move *moves, size_t capacity)
{
    const amzi_line *line = nth_line_of(engine, index);
    return line ? amzi_copy_list(moves, capacity, line->moves, line->length, sizeof *moves) : 0;
}

int amz_engine_nth_score(const amz_engine *engine, size_t index)
{
    const amzi_line *line = nth_line_of(engine, index);
    return line ? line->score : 0;
}

int amz_engine_nth_is_bound(const amz_engine *engine, size_t index)
{
    const amzi_line *line = nth_line_of(engine, index);
    return line && line->certainty == AMZI_WINNER_PROVED;
}

int amz_engine_score(const amz_engine *engine)
{
    return amz_engine_nth_score(engine, 0);
}

size_t amz_engine_line(const amz_engine *engine, amz_move *moves, size_t capacity)
{
    return amz_engine_nth_line(engine, 0, moves, capacity);
}

unsigned amz_engine_depth(const amz_engine *engine)
{
    return engine ? (unsigned)engine->first.depth : 0;
}

uint64_t amz_engine_nodes(const amz_engine *engine)
{
    if (!engine)
        return 0;
    return engine->first.budget.nodes + (engine->pool ? amzi_nodes_of_pool(engine->pool) : 0);
}
