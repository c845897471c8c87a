/* SPDX-License-Identifier: MIT */
#include "support/support.h"

struct CMUnitTest all_tests[COUNT_OF(all_tests)];

/* cmocka passes over the entries without a name. */
int run_all_tests(void)
{
    cmocka_set_test_filter(getenv("AMAZONS_TEST_ONLY"));
    return cmocka_run_group_tests(all_tests, NULL, NULL);
}

void fail_check(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n%s:%d: a check failed\n", file, line);
    fail();
    abort();
}

void skip_program(const char *why)
{
    puts(why);
    exit(77);
}

void require_cpu_path(void)
{
    const char *wanted = getenv("AMAZONS_CPU");
    if (wanted && strcmp(wanted, "portable") != 0 && strcmp(wanted, amz_cpu_path()) != 0)
        skip_program("this CPU lacks those instructions");
}

bool deep(void)
{
    return getenv("AMAZONS_TEST_DEEP") != NULL;
}

uint32_t draw(uint64_t *seed, uint32_t bound)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((*seed >> 32) * bound >> 32);
}

amz_game *new_game(const char *variant, const char *fen)
{
    amz_error error;
    amz_game *game = amz_game_new(variant, fen, &error);
    CHECK(game, "%s: %s", fen ? fen : "start", error.message);
    return game;
}

void play(amz_game *game, const char *moves)
{
    for (size_t used; *(moves += strspn(moves, " ")); moves += used) {
        amz_error error;
        used = 2;
        if (strncmp(moves, "--", 2) == 0) {
            CHECK(amz_game_pass(game, &error) == AMZ_OK, "%s", error.message);
            continue;
        }
        amz_move move = amz_move_parse_prefix(game, moves, &used, &error);
        CHECK(move && amz_game_apply(game, move, &error) == AMZ_OK, "%s: %s", moves, error.message);
    }
}

const char *fen_of(const amz_game *game)
{
    static char fen[AMZ_FEN_SIZE];
    assert_in_range(amz_game_fen(game, fen, sizeof fen), 1, sizeof fen - 1);
    return fen;
}

const char *text_of(const amz_game *game, amz_move move, amz_notation notation)
{
    static char text[AMZ_MOVE_TEXT_SIZE];
    assert_in_range(amz_move_format(game, move, notation, text, sizeof text), 0, sizeof text - 1);
    return text;
}

amz_square square_named(const char *name)
{
    return (amz_square)(16 * (strtol(name + 1, NULL, 10) - 1) + (name[0] - 'a'));
}

int compare_moves(const void *left, const void *right)
{
    amz_move a = *(const amz_move *)left, b = *(const amz_move *)right;
    return (a > b) - (a < b);
}

void sort_moves(amz_move *moves, size_t count)
{
    qsort(moves, count, sizeof *moves, compare_moves);
}

FILE *open_data(const char *name)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/tests/data/%s", SOURCE_ROOT, name);
    FILE *file = fopen(path, "rb");
    CHECK(file, "cannot open %s", path);
    return file;
}

const char *find_record(const char *name)
{
    static char path[1024];
    const char *folder = getenv("AMAZONS_TEST_RECORDS");
    snprintf(path, sizeof path, "%s/%s", folder ? folder : SOURCE_ROOT "/../shared/records", name);
    FILE *file = fopen(path, "rb");
    return file && fclose(file) == 0 ? path : NULL;
}

const char *record_path(const char *name)
{
    const char *path = find_record(name);
    if (!path)
        skip_program("the real records are not here (AMAZONS_TEST_RECORDS names their folder)");
    return path;
}

bool read_row(FILE *file, char separator, row *out)
{
    if (!fgets(out->line, sizeof out->line, file)) {
        fclose(file);
        return false;
    }
    out->line[strcspn(out->line, "\r\n")] = '\0';
    out->count = 0;
    for (char *field = out->line; field && out->count < COUNT_OF(out->fields);) {
        out->fields[out->count++] = field;
        field = strchr(field, separator);
        if (field)
            *field++ = '\0';
    }
    return true;
}
