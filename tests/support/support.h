/* SPDX-License-Identifier: MIT */
/* What all the tests share. A helper fails the running test if it cannot do its job. */
#ifndef TESTS_SUPPORT_SUPPORT_H
#define TESTS_SUPPORT_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <amazons/amazons.h>
#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Defines a test. A program runs its tests in their order in the file, and needs no main(). */
#define TEST(name)                                                                                 \
    static void name(void **state);                                                                \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        all_tests[__COUNTER__] = (struct CMUnitTest)cmocka_unit_test(name);                        \
    }                                                                                              \
    static void name(void **state __attribute__((unused)))

extern struct CMUnitTest all_tests[100];

/* AMAZONS_TEST_ONLY may pick some by name. Returns the number of failures. */
int run_all_tests(void);

/* To MinGW's compiler plain `printf` means Microsoft's old dialect, which has no %zu. */
#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_DIALECT __MINGW_PRINTF_FORMAT
#else
#define PRINTF_DIALECT printf
#endif

/* Fails with a message as from printf unless the condition holds. */
#define CHECK(condition, ...) ((condition) ? (void)0 : fail_check(__FILE__, __LINE__, __VA_ARGS__))
_Noreturn void fail_check(const char *file, int line, const char *format, ...)
    __attribute__((format(PRINTF_DIALECT, 3, 4)));

/* Ends the program as skipped, and says why. */
_Noreturn void skip_program(const char *why);

/* Skips the program if AMAZONS_CPU names a path that this CPU lacks. */
void require_cpu_path(void);

/* Whether AMAZONS_TEST_DEEP asks for the long versions of the tests. */
bool deep(void);

/* A generator of the tests' own, below `bound`. */
uint32_t draw(uint64_t *seed, uint32_t bound);

amz_game *new_game(const char *variant, const char *fen);

/* Applies moves that are separated by spaces; `--` passes. */
void play(amz_game *game, const char *moves);

/* These return a static buffer. */
const char *fen_of(const amz_game *game);
const char *text_of(const amz_game *game, amz_move move, amz_notation notation);

amz_square square_named(const char *name);
int compare_moves(const void *left, const void *right);
void sort_moves(amz_move *moves, size_t count);

/* A file of tests/data. */
FILE *open_data(const char *name);

/* The path of one of the real records, in a static buffer. Skips the program if they are absent. */
const char *record_path(const char *name);

/* The same, but it returns NULL if they are absent. */
const char *find_record(const char *name);

typedef struct row {
    char line[4096];
    char *fields[16];
    size_t count;
} row;

/* Reads the next line and splits it. Returns false, and closes the file, at its end. */
bool read_row(FILE *file, char separator, row *out);

/* Visits the positions of seeded random games, from each variant's start and from random set-ups.
 * The visitor must leave the game as it was. `effort` is about the number of games. */
void visit_positions(amz_rules rules, unsigned effort,
                     void (*visit)(amz_game *game, uint64_t *seed));

/* The same for Amazons, and then for chess. */
void visit_both_games(unsigned effort, void (*visit)(amz_game *game, uint64_t *seed));

#endif
