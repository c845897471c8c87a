/* SPDX-License-Identifier: MIT */
/*
 * The public search. Its trees are split into groups, each with its own arena, and a thread takes
 * one group at a time: it gives the leaves their answers, and gathers new ones.
 */
#include "base/system.h"
#include "learn/tree.h"

#include <amazons/search.h>

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_GROUP_TREES = 32,
    LEAST_GROUPS = 16, /* so that few games still keep several threads busy */
    /* A thread must have more work than starting it takes. A leaf is about as much as reading so
     * many values, beside its logits. */
    VALUES_PER_LEAF = 2000,
    VALUES_PER_THREAD = 256 * VALUES_PER_LEAF
};

typedef struct tree_group {
    amzi_tree *trees;
    size_t tree_count, trees_left;
    amzi_arena arena;
    amzi_arena empty[2]; /* for reuse the searches take turns, and copy from the other */
    amzi_step *histories;
    amzi_leaf *leaves;
    size_t leaf_count, first_row;
    char padding[AMZI_CACHE_LINE]; /* the next group may be another thread's */
} tree_group;

struct amz_search {
    amzi_tree_settings settings;
    amzi_position shape;
    size_t plane_bytes; /* of a row */
    uint64_t seed, searches_ended;
    unsigned threads;
    size_t tree_count, group_count, leaf_count;
    bool has_begun;
    amzi_tree *trees;
    tree_group *groups;
};

/* Returns NULL without memory. The pages are not touched, so those never used cost nothing. */
static void *new_array(size_t trees, uint64_t each, size_t size)
{
    return each <= PTRDIFF_MAX / size / trees ? malloc(trees * (size_t)each * size) : NULL;
}

static bool open_group(const amz_search *search, tree_group *group)
{
    const amzi_tree_settings *settings = &search->settings;
    size_t copies = settings->flags & AMZ_SEARCH_REUSE ? 2 : 1, trees = group->tree_count;
    uint64_t actions = amzi_most_legal_actions(&search->shape, settings->layout);
    uint64_t visits = (uint64_t)copies * settings->simulations + 1;
    for (size_t i = 0; i < copies; i++) {
        amzi_arena *arena = &group->empty[i];
        arena->nodes = (amzi_tree_node *)new_array(trees, visits + actions, sizeof *arena->nodes);
        arena->edges = (amzi_edge *)new_array(trees, visits * actions, sizeof *arena->edges);
        arena->arms = (amzi_arm *)new_array(trees, actions, sizeof *arena->arms);
        arena->scratch = (int32_t *)new_array(1, actions, sizeof *arena->scratch);
        if (!arena->nodes || !arena->edges || !arena->arms || !arena->scratch)
            return false;
    }
    size_t plies = AMZI_SEVENTY_FIVE_MOVES + (size_t)visits;
    group->histories = (amzi_step *)new_array(trees, plies, sizeof *group->histories);
    group->leaves = (amzi_leaf *)new_array(trees, settings->most_leaves, sizeof *group->leaves);
    if (!group->histories || !group->leaves)
        return false;
    /* In Amazons a tree is always back at its first ply, so all can write the same few steps. */
    size_t stride = amzi_is_chess(&search->shape) ? plies : 0;
    for (size_t i = 0; i < trees; i++) {
        group->trees[i].settings = settings;
        group->trees[i].arena = &group->arena;
        group->trees[i].game.history = group->histories + i * stride;
    }
    return true;
}

static bool open_groups(amz_search *search)
{
    size_t trees = search->tree_count;
    size_t each = (size_t)amzi_min_u64((trees - 1) / LEAST_GROUPS + 1, MOST_GROUP_TREES);
    size_t count = (trees - 1) / each + 1;
    search->trees = (amzi_tree *)calloc(trees, sizeof *search->trees);
    search->groups = (tree_group *)calloc(count, sizeof *search->groups);
    if (!search->trees || !search->groups)
        return false;
    search->group_count = count;
    for (size_t i = 0; i < count; i++) {
        search->groups[i].trees = search->trees + i * each;
        search->groups[i].tree_count = (size_t)amzi_min_u64(each, trees - i * each);
        if (!open_group(search, &search->groups[i]))
            return false;
    }
    return true;
}

static amz_status check_search_settings(const amz_batch *batch, unsigned simulations, size_t rows,
                                        uint32_t flags, amz_error *error)
{
    if (simulations < 1 || simulations > AMZ_MAX_SIMULATIONS)
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                         "the simulations must be from 1 to %d, not %u", AMZ_MAX_SIMULATIONS,
                         simulations);
    if (rows < batch->count)
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                         "%lu games need at least as many rows, not %lu",
                         (unsigned long)batch->count, (unsigned long)rows);
    if (flags > (AMZ_SEARCH_NOISE | AMZ_SEARCH_REUSE))
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE, "a search has no flags %u",
                         (unsigned)flags);
    return AMZ_OK;
}

amz_search *amz_search_new(const amz_batch *batch, unsigned simulations, size_t rows,
                           uint32_t flags, uint64_t seed, amz_error *error)
{
    if (!batch) {
        amzi_fail_null(error, "batch");
        return NULL;
    }
    if (check_search_settings(batch, simulations, rows, flags, error) != AMZ_OK)
        return NULL;
    amz_search *search = (amz_search *)calloc(1, sizeof *search);
    if (search) {
        const amzi_position *shape = &batch->start.position;
        search->shape = *shape;
        search->settings.layout = batch->layout;
        search->settings.flags = flags;
        search->settings.simulations = simulations;
        search->settings.most_leaves = (uint32_t)amzi_min_u64(rows / batch->count, simulations);
        search->settings.action_count = amzi_action_count(shape, batch->layout);
        search->plane_bytes = amz_game_plane_count(&batch->start) * amzi_width(shape) *
                              amzi_height(shape) *
                              (batch->layout & AMZ_LAYOUT_FLOAT ? sizeof(float) : 1);
        search->seed = seed;
        search->threads = 1;
        search->tree_count = batch->count;
    }
    if (search && open_groups(search))
        return search;
    amz_search_free(search);
    amzi_fail_memory(error);
    return NULL;
}

void amz_search_free(amz_search *search)
{
    if (!search)
        return;
    for (size_t i = 0; i < search->group_count; i++) {
        tree_group *group = &search->groups[i];
        for (size_t turn = 0; turn < AMZI_COUNT_OF(group->empty); turn++) {
            free(group->empty[turn].nodes);
            free(group->empty[turn].edges);
            free(group->empty[turn].arms);
            free(group->empty[turn].scratch);
        }
        free(group->histories);
        free(group->leaves);
    }
    free(search->groups);
    free(search->trees);
    free(search);
}

amz_status amz_search_set_threads(amz_search *search, unsigned threads)
{
    if (!search || threads < 1 || threads > AMZ_MAX_THREADS)
        return AMZ_ERROR_ARGUMENT;
    search->threads = threads;
    return AMZ_OK;
}

static size_t threads_for(const amz_search *search, size_t rows)
{
    uint64_t values = (uint64_t)rows * (search->settings.action_count + VALUES_PER_LEAF);
    uint64_t useful = amzi_min_u64(search->group_count, values / VALUES_PER_THREAD);
    return useful > 0 ? (size_t)amzi_min_u64(search->threads, useful) : 1;
}

/* A round: one call's answers in, and its leaves out. */

typedef struct search_round {
    amz_search *search;
    const amz_batch *batch; /* only in the first */
    const float *logits, *values;
    uint8_t *planes, *masks;
} search_round;

static void begin_group(const amz_search *search, tree_group *group, const amz_batch *batch)
{
    bool reuses = search->settings.flags & AMZ_SEARCH_REUSE;
    group->arena = group->empty[reuses ? search->searches_ended % 2 : 0];
    uint64_t seed = amzi_mix(amzi_mix(search->seed) + search->searches_ended);
    for (amzi_tree *tree = group->trees; tree < group->trees + group->tree_count; tree++) {
        size_t index = (size_t)(tree - search->trees);
        amzi_begin_tree(tree, &batch->slots[index], amzi_mix(seed + index));
    }
}

/* Returns what is wrong with the answer in a row, or NULL. */
AMZI_INLINE const char *fault_in_answer(const search_round *round, size_t row)
{
    size_t width = round->search->settings.action_count;
    const float *logits = round->logits + row * width;
    int are_usable = -1; /* as a mask, and with no branch, this compiles to vector code */
    for (size_t i = 0; i < width; i++)
        are_usable &= logits[i] <= FLT_MAX ? -1 : 0;
    if (!are_usable)
        return "a logit is NaN or plus infinity";
    float value = round->values[row];
    if (isnan(value))
        return "the value is NaN";
    return value < -1 || value > 1 ? "the value is not from -1 to 1" : NULL;
}

static bool check_group_answers(void *context, size_t number)
{
    const search_round *round = (const search_round *)context;
    const tree_group *group = &round->search->groups[number];
    for (size_t i = 0; i < group->leaf_count; i++)
        if (fault_in_answer(round, group->leaves[i].row))
            return false;
    return true;
}

/* The network has emptied the cache. Asked for all together, the trees come far faster. */
static void prefetch_group(const tree_group *group)
{
    for (size_t i = 0; i < group->leaf_count; i++) {
        const amzi_tree_node *leaf = group->leaves[i].node;
        amzi_prefetch_edges(leaf);
        AMZI_PREFETCH(leaf->parent);
    }
    for (size_t i = 0; i < group->tree_count; i++)
        amzi_prefetch_tree(&group->trees[i]);
}

static void play_group_round(void *context, size_t number)
{
    const search_round *round = (const search_round *)context;
    const amz_search *search = round->search;
    tree_group *group = &search->groups[number];
    const amzi_tree_settings *settings = &search->settings;
    if (round->batch)
        begin_group(search, group, round->batch);
    prefetch_group(group);
    for (const amzi_leaf *leaf = group->leaves; leaf < group->leaves + group->leaf_count; leaf++)
        amzi_answer_leaf(leaf->node, round->logits + leaf->row * settings->action_count,
                         round->values[leaf->row]);

    amzi_outputs outputs =
        amzi_outputs_of(group->trees_left * settings->most_leaves, settings->layout,
                        round->planes + group->first_row * search->plane_bytes,
                        round->masks + group->first_row * settings->action_count, NULL);
    group->leaf_count = group->trees_left = 0;
    for (amzi_tree *tree = group->trees; tree < group->trees + group->tree_count; tree++) {
        if (!tree->has_ended)
            group->leaf_count +=
                amzi_gather_leaves(tree, &outputs, group->leaves + group->leaf_count);
        group->trees_left += !tree->has_ended;
    }
    for (size_t i = 0; i < group->leaf_count; i++)
        group->leaves[i].row = group->first_row + i;
}

static void move_leaf(const search_round *round, amzi_leaf *leaf, size_t row)
{
    size_t planes = round->search->plane_bytes, mask = round->search->settings.action_count;
    memcpy(round->planes + row * planes, round->planes + leaf->row * planes, planes);
    memcpy(round->masks + row * mask, round->masks + leaf->row * mask, mask);
    leaf->row = row;
}

/* A group may not use all its rows. The leaves that lie past the count fill those gaps. */
static void close_gaps(const search_round *round)
{
    const amz_search *search = round->search;
    const tree_group *gapped = search->groups, *end = gapped + search->group_count;
    size_t gap = gapped->leaf_count;
    for (const tree_group *group = search->groups; group < end; group++) {
        for (size_t i = group->leaf_count; i-- > 0 && group->leaves[i].row >= search->leaf_count;) {
            for (; gap == gapped[1].first_row; gapped++)
                gap += gapped[1].leaf_count;
            move_leaf(round, &group->leaves[i], gap++);
        }
    }
}

static void end_search(amz_search *search)
{
    search->searches_ended++;
    for (size_t i = 0; (search->settings.flags & AMZ_SEARCH_REUSE) && i < search->tree_count; i++) {
        search->trees[i].kept_arms = search->trees[i].arms;
        search->trees[i].kept_count = search->trees[i].arm_count;
    }
}

/* Returns false, with no tree changed, if an answer is bad. */
static bool play_round(search_round *round, void *planes, uint8_t *masks, size_t *count)
{
    amz_search *search = round->search;
    round->planes = (uint8_t *)planes;
    round->masks = masks;
    size_t rows = 0;
    for (size_t i = 0; i < search->group_count; i++) {
        search->groups[i].first_row = rows;
        rows += search->groups[i].trees_left * search->settings.most_leaves;
    }
    amzi_job job = {search->group_count, check_group_answers, play_group_round, round};
    if (!amzi_run_job(&job,
                      threads_for(search, round->batch ? search->tree_count : search->leaf_count)))
        return false;
    search->leaf_count = 0;
    for (size_t i = 0; i < search->group_count; i++)
        search->leaf_count += search->groups[i].leaf_count;
    close_gaps(round);
    if (search->leaf_count == 0)
        end_search(search);
    *count = search->leaf_count;
    return true;
}

amz_status amz_search_begin(amz_search *search, const amz_batch *batch, void *planes,
                            uint8_t *masks, size_t *count, amz_error *error)
{
    if (!search || !batch || !planes || !masks || !count)
        return amzi_fail_null(error, !search ? "search" : !batch ? "batch" : "place for leaves");
    if (batch->count != search->tree_count || batch->layout != search->settings.layout ||
        !amzi_have_same_shape(&batch->start.position, &search->shape))
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                         "the search was made for a batch of another size, layout or game");
    search->settings.claims = batch->claims;
    search->has_begun = true;
    for (size_t i = 0; i < search->group_count; i++) {
        search->groups[i].trees_left = search->groups[i].tree_count;
        search->groups[i].leaf_count = 0;
    }
    search_round round = {search, batch, NULL, NULL, NULL, NULL};
    play_round(&round, planes, masks, count);
    return AMZ_OK;
}

amz_status amz_search_answer(amz_search *search, const float *logits, const float *values,
                             void *planes, uint8_t *masks, size_t *count, amz_error *error)
{
    if (!search || !logits || !values)
        return amzi_fail_null(error, search ? "network's answer" : "search");
    if (!planes || !masks || !count)
        return amzi_fail_null(error, "place for leaves");
    if (search->leaf_count == 0)
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE,
                         "no leaves await an answer: begin a search first");
    search_round round = {search, NULL, logits, values, NULL, NULL};
    if (play_round(&round, planes, masks, count))
        return AMZ_OK;
    size_t row = 0;
    while (!fault_in_answer(&round, row))
        row++;
    amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE, "%s", fault_in_answer(&round, row));
    return amzi_blame_item(error, AMZ_ERROR_ARGUMENT, "answer", row, search->leaf_count);
}

/* Results. */

typedef struct search_results {
    const amz_search *search;
    int32_t *actions;
    float *policies, *values;
} search_results;

static void write_group_results(void *context, size_t number)
{
    const search_results *results = (const search_results *)context;
    const tree_group *group = &results->search->groups[number];
    size_t width = results->search->settings.action_count;
    for (const amzi_tree *tree = group->trees; tree < group->trees + group->tree_count; tree++) {
        size_t index = (size_t)(tree - results->search->trees);
        float *policy = results->policies ? results->policies + index * width : NULL;
        float value = amzi_write_policy(tree, policy);
        if (results->values)
            results->values[index] = value;
        if (results->actions)
            results->actions[index] =
                tree->arm_count > 0 ? tree->arms[0].node->action : AMZ_ACTION_NONE;
    }
}

amz_status amz_search_results(const amz_search *search, int32_t *actions, float *policies,
                              float *values, amz_error *error)
{
    if (!search)
        return amzi_fail_null(error, "search");
    if (!search->has_begun || search->leaf_count > 0)
        return amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE, "there are no results, as %s",
                         search->has_begun ? "leaves await an answer" : "no search has begun");
    search_results results;
    results.search = search;
    results.actions = actions;
    results.policies = policies;
    results.values = values;
    amzi_job job = {search->group_count, NULL, write_group_results, &results};
    amzi_run_job(&job, threads_for(search, search->tree_count));
    return AMZ_OK;
}
