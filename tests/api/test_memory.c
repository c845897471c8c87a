/* SPDX-License-Identifier: MIT */
/* Fails each allocation in turn. The linker sends the library's calls to the functions here. */
#include "api/world.h"
#include "support/support.h"

static long allocations_left = -1, live_blocks;
static bool failed, lasting; /* a lasting fault also fails all that come after it */

static bool must_fail(void)
{
    bool now = allocations_left-- == 0 || (failed && lasting);
    failed |= now;
    return now;
}

/* NOLINTBEGIN(bugprone-reserved-identifier) */
void *__real_realloc(void *block, size_t size);
void *__real_calloc(size_t count, size_t size);
void __real_free(void *block);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);
void __wrap_free(void *block);

void *__wrap_realloc(void *block, size_t size)
{
    void *moved = must_fail() ? NULL : __real_realloc(block, size);
    live_blocks += moved && !block;
    return moved;
}

void *__wrap_malloc(size_t size)
{
    return __wrap_realloc(NULL, size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    void *block = must_fail() ? NULL : __real_calloc(count, size);
    live_blocks += block != NULL;
    return block;
}

void __wrap_free(void *block)
{
    live_blocks -= block != NULL;
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* Makes the next call with its first allocation failing, then its second, and so on until it needs
 * no more. make_call() checks that a failure changes nothing. Returns the number of faults. */
static long sweep_one_call(world *at)
{
    uint64_t seed = at->seed, despite_fault = 0;
    for (long allowed = 0;; allowed++) {
        at->seed = seed;
        allocations_left = allowed;
        amz_status status = make_call(at, NULL);
        bool met_fault = failed;
        allocations_left = -1;
        failed = false;
        if (met_fault && status == AMZ_ERROR_MEMORY)
            continue;
        CHECK(status != AMZ_ERROR_MEMORY && (!met_fault || at->can_do_without),
              "status %d at allocation %ld: %s", status, allowed, at->error.message);
        /* A call that has got by without some memory must end as it does with it. */
        assert_true(!despite_fault || despite_fault == state_of(at) + status);
        despite_fault = state_of(at) + status;
        if (!met_fault)
            return allowed;
    }
}

TEST(each_fault_is_reported_and_leaves_no_trace)
{
    for (uint64_t seed = 0; seed < 2; seed++) {
        long faults = 0;
        world swept = open_world(seed), spared = open_world(seed);
        lasting = seed % 2;
        for (int i = 0; i < (deep() ? 200000 : 10000); i++) {
            faults += sweep_one_call(&swept);
            make_call(&spared, NULL);
            assert_int_equal(state_of(&swept), state_of(&spared));
        }
        close_world(&swept);
        close_world(&spared);
        assert_int_equal(live_blocks, 0);
        assert_true(faults > 5000);
    }
}

/* The random calls are too short for a table or a tree to grow. */
TEST(faults_in_growing)
{
    amz_game *game = new_game(NULL, "1qq1/q2q/Q2Q/1QQ1");
    amz_record *record = amz_record_new(game);
    lasting = true;
    for (long allowed = 0; allowed < 14; allowed++) {
        allocations_left = allowed;
        amz_solution *solution = amz_game_solve(game, NULL, NULL);
        assert_true(solution ? amz_solution_result(solution) == AMZ_BLACK_WINS : allowed < 8);
        amz_solution_free(solution);
        allocations_left = allowed % 2; /* each that succeeds doubles the record */
        amz_error error;
        amz_node end = amz_record_end(record), added;
        while ((added = amz_record_add(record, end, AMZ_MOVE_PASS, &error)) != AMZ_NODE_NONE)
            end = added;
        assert_int_equal(error.status, AMZ_ERROR_MEMORY);
        assert_int_equal(amz_record_end(record), end);
        failed = false;
    }
    allocations_left = -1;
    amz_record_free(record);
    amz_game_free(game);
    assert_int_equal(live_blocks, 0);
}
