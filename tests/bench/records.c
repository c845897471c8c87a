/* SPDX-License-Identifier: MIT */
/* Reading a record file with every move checked: the whole of it, or its first games in each
 * format. Usage: records FILE [formats] */
#include "bench.h"

enum {
    MOST_GAMES = 500,
    ROOM = 8 << 20,
    ROUNDS = 25
};

static char rewritten[ROOM];

static void read_whole(const char *path)
{
    amz_error error;
    amz_reader *reader = amz_reader_new_path(path, &error);
    amz_status status = reader ? AMZ_OK : error.status;
    double games = 0, start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    for (amz_record *record; status == AMZ_OK; amz_record_free(record)) {
        status = amz_reader_next(reader, &record, &error);
        games += status == AMZ_OK;
    }
    amz_reader_free(reader);
    require(status == AMZ_END, error.message);
    printf("games\t%.0f\nseconds\t%g\n", games, seconds_on(CLOCK_THREAD_CPUTIME_ID) - start);
    /* The peak that getrusage() gives would be that of the program that started this one. */
    printf("bytes\t%g\n", proc_bytes("/proc/self/status", "VmHWM:"));
}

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

static void compare_formats(const char *path)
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
        amz_reader *reader = amz_reader_new_path(path, NULL);
        expected = convert(reader, ways[way].format, texts[way], &ways[way].length);
    }
    for (int turn = 0; turn < ROUNDS * WAYS; turn++) {
        int way = turn % WAYS;
        size_t length = 0;
        double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
        uint64_t sum = convert(amz_reader_new_memory(texts[way], ways[way].length % ROOM, NULL),
                               AMZ_FORMAT_PGN, way == WAYS - 1 ? rewritten : NULL, &length);
        double seconds = seconds_on(CLOCK_THREAD_CPUTIME_ID) - start;
        ways[way].best = seconds < ways[way].best ? seconds : ways[way].best;
        /* SGF holds no chess. */
        require(expected && (ways[way].length == 0 || sum == expected), ways[way].name);
    }
    for (int way = 0; way < WAYS; way++)
        if (ways[way].length > 0)
            printf("  %-50s%10.2f ms          %.2f x PGN\n", ways[way].name, 1e3 * ways[way].best,
                   ways[way].best / ways[0].best);
}

int main(int argc, char **argv)
{
    require(argc > 1, "no file is named");
    (argc > 2 ? compare_formats : read_whole)(argv[1]);
    return EXIT_SUCCESS;
}
