/* SPDX-License-Identifier: MIT */
/* Fails each allocation in turn. The linker sends the library's calls to the functions here. */
#include "support/records.h"

static long allocations_left = -1, live_blocks;
static bool failed;

static bool must_fail(void)
{
    bool now = allocations_left-- == 0;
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

/* The work returns its status, and checks its own result when that is AMZ_OK. */
static void sweep(amz_status (*work)(const char *), const char *input)
{
    long allowed = 0;
    do {
        failed = false;
        live_blocks = 0;
        allocations_left = allowed++;
        amz_status status = work(input);
        allocations_left = -1;
        CHECK(status == AMZ_OK || (failed && status == AMZ_ERROR_MEMORY),
              "%s: status %d at allocation %ld", input, status, allowed);
        CHECK(live_blocks == 0, "%s: a leak at allocation %ld", input, allowed);
    } while (failed);
    assert_true(allowed > 2);
}

static amz_status play_and_analyse(const char *fen)
{
    amz_game *game = amz_game_new(NULL, fen, NULL);
    amz_status status = game ? amz_game_pass(game, NULL) : AMZ_ERROR_MEMORY;
    assert_int_equal(amz_game_history(game, NULL, 0), status == AMZ_OK);
    amz_game *image = amz_game_transform(game, AMZ_SYMMETRY_TRANSPOSE, NULL),
             *region = amz_game_region(game, 1, NULL);
    amz_filling *filling = amz_game_fill(game, AMZ_WHITE, NULL, NULL);
    amz_solution *solution = amz_game_solve(game, NULL, NULL);
    assert_true(!filling || amz_filling_line(filling, NULL, 0) == 8);
    assert_true(!solution || amz_solution_result(solution) ==
                                 (status == AMZ_OK ? AMZ_WHITE_WINS : AMZ_BLACK_WINS));
    status = image && region && filling && solution ? status : AMZ_ERROR_MEMORY;
    amz_solution_free(solution);
    amz_filling_free(filling);
    amz_game_free(region);
    amz_game_free(image);
    amz_game_free(game);
    return status;
}

static amz_status read_and_write(const char *text)
{
    static char expected[4000];
    char copy[sizeof expected];
    amz_reader *reader = amz_reader_new_memory(text, strlen(text), NULL);
    amz_record *record = NULL;
    amz_status status = reader ? amz_reader_next(reader, &record, NULL) : AMZ_ERROR_MEMORY;
    amz_record *clone = amz_record_clone(record);
    if (status == AMZ_OK &&
        (!clone || amz_record_add(clone, AMZ_NODE_ROOT, AMZ_MOVE_PASS, NULL) == AMZ_NODE_NONE))
        status = AMZ_ERROR_MEMORY;
    status = status ? status : amz_record_set_tag(clone, "Site", "here", NULL);
    status = status ? status
                    : amz_record_set_comment(clone, AMZ_NODE_ROOT, AMZ_COMMENT_AFTER, "so", NULL);
    if (status == AMZ_OK && amz_record_format(clone, AMZ_FORMAT_PGN, copy, sizeof copy, NULL) == 0)
        status = AMZ_ERROR_MEMORY;
    if (status == AMZ_OK && !failed)
        memcpy(expected, copy, sizeof copy);
    if (status == AMZ_OK)
        assert_string_equal(copy, expected);
    amz_record_free(clone);
    amz_record_free(record);
    amz_reader_free(reader);
    return status;
}

TEST(games_and_analysis)
{
    sweep(play_and_analyse, "1qq1/q2q/Q2Q/1QQ1");
}

TEST(records)
{
    static const char *const texts[] = {
        "[Event \"e\"][FEN \"Q3/3q\"] {a} 1. a2-b2/a2! {b} ({c} 1. a2-a1/a2) d1-c1/d1 *",
        "(;GM[18]PW[\xE9]RE[W+R]TAG[A b]C[a](;W[djddgd]TE[1])(;C[b];W[agafag]))",
        "1. Ac3 a good move g6",
        "#[AM][a][b][][d][e];\n1 d1d7(g7)",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        failed = false;
        assert_int_equal(read_and_write(texts[i]), AMZ_OK);
        sweep(read_and_write, texts[i]);
    }
}

RUN_TESTS(cmocka_unit_test(games_and_analysis), cmocka_unit_test(records))
