/* SPDX-License-Identifier: MIT */
/* Reading the same games in each format, and rewriting them as PGN. Usage: formats FILE */
#include <amazons/amazons.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    MOST_GAMES = 500,
    ROOM = 8 << 20,
    ROUNDS = 25
};

static char rewritten[ROOM];

/* Reads games, and writes them to `out` if that is given. Returns a sum of their last moves. */
static uint64_t convert(amz_reader *reader, amz_format format, char *out, size_t *length)
{
    uint64_t sum = 0;
    amz_record *record;
    for (int i = 0; i < MOST_GAMES && amz_reader_next(reader, &record, NULL) != AMZ_END; i++) {
        if (record && out && *length < ROOM)
            *length += amz_record_format(record, format, out + *length, ROOM - *length, NULL);
        sum = 31 * sum + amz_record_move(record, amz_record_end(record));
        amz_record_free(record);
    }
    amz_reader_free(reader);
    return sum;
}

int main(int argc, char **argv)
{
    static struct {
        const char *name;
        amz_format format;
        size_t length;
        double best;
    } ways[] = {{"read PGN", AMZ_FORMAT_PGN, 0, 1e9},
                {"read a list", AMZ_FORMAT_LIST, 0, 1e9},
                {"read SGF", AMZ_FORMAT_SGF, 0, 1e9},
                {"read and rewrite PGN", AMZ_FORMAT_PGN, 0, 1e9}};
    enum {
        WAYS = sizeof ways / sizeof *ways
    };
    static char texts[WAYS][ROOM];
    uint64_t expected = 0;
    for (int way = 0; way < WAYS; way++) {
        amz_reader *reader = amz_reader_new_path(argc == 2 ? argv[1] : NULL, NULL);
        expected = convert(reader, ways[way].format, texts[way], &ways[way].length);
    }
    for (int turn = 0; turn < ROUNDS * WAYS; turn++) {
        int way = turn % WAYS;
        size_t length = 0;
        clock_t start = clock();
        uint64_t sum = convert(amz_reader_new_memory(texts[way], ways[way].length % ROOM, NULL),
                               AMZ_FORMAT_PGN, way == WAYS - 1 ? rewritten : NULL, &length);
        double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        ways[way].best = seconds < ways[way].best ? seconds : ways[way].best;
        if (!expected || (ways[way].length > 0 && sum != expected)) { /* SGF holds no chess */
            fprintf(stderr, "formats: wrong result: %s\n", ways[way].name);
            return EXIT_FAILURE;
        }
    }
    for (int way = 0; way < WAYS; way++)
        if (ways[way].length > 0)
            printf("%s\t%g\n", ways[way].name, ways[way].best);
    return EXIT_SUCCESS;
}
