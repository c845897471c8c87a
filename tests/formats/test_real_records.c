/* SPDX-License-Identifier: MIT */
/* Other people's files, where they are at hand, against tables of what they hold. */
#include "support/records.h"

static amz_reader *open_records(const char *name)
{
    amz_reader *reader = amz_reader_new_path(record_path(name), NULL);
    assert_non_null(reader);
    return reader;
}

static size_t check_round_trip(amz_record *record)
{
    size_t plies = amz_record_moves(record, amz_record_end(record), NULL, 0);
    const char *failed = record ? failed_round_trip(record) : NULL;
    CHECK(!failed, "%s", failed);
    amz_record_free(record);
    return plies;
}

/* The cross start after g1-b6/i6 a7-f7/h9 d10-d7/e8. */
#define CUT_OFF_BOARD "6Q3/7*2/4*5/3Q1q3q/1Q6*1/10/q8q/10/10/3Q6 b"

TEST(amazons_games)
{
    FILE *table = fopen(record_path("expected-amazons.tsv"), "rb");
    amz_reader *reader = NULL;
    amz_record *record;
    size_t games = 0;
    row line;
    for (read_row(table, '\t', &line); read_row(table, '\t', &line); games++) {
        if (strcmp(line.fields[1], "0") == 0) {
            assert_true(!reader || amz_reader_next(reader, &record, NULL) == AMZ_END);
            amz_reader_free(reader);
            reader = open_records(line.fields[0]);
        }
        bool bad = strcmp(line.fields[2], "error") == 0;
        CHECK((amz_reader_next(reader, &record, NULL) != AMZ_OK) == bad, "%s, game %s",
              line.fields[0], line.fields[1]);
        CHECK(amz_reader_warnings(reader, NULL, 0) == 0, "%s, game %s", line.fields[0],
              line.fields[1]);
        amz_game *game = amz_record_game(record, amz_record_end(record));
        const char *board = bad ? CUT_OFF_BOARD : line.fields[3];
        CHECK(strncmp(fen_of(game), board, strlen(board)) == 0, "%s, game %s", line.fields[0],
              line.fields[1]);
        /* The table's one bad game is cut off inside its fourth move. */
        assert_int_equal(check_round_trip(record), bad ? 3 : strtoul(line.fields[2], NULL, 10));
        amz_game_free(game);
    }
    assert_true(games > 2000);
    amz_reader_free(reader);
}

/* The final positions are compared by the Python tests, which have SHA-256. */
TEST(chess_files)
{
    FILE *table = fopen(record_path("expected-chess.tsv"), "rb");
    row line;
    for (read_row(table, '\t', &line); read_row(table, '\t', &line);) {
        amz_reader *reader = open_records(line.fields[0]);
        amz_record *record;
        size_t games = 0, plies = 0, bad = 0;
        for (amz_status status; (status = amz_reader_next(reader, &record, NULL)) != AMZ_END;
             games++) {
            bad += status != AMZ_OK;
            bool clean = strstr(line.fields[0], "Carlsen") || strstr(line.fields[0], "1000k");
            CHECK(!clean || amz_reader_warnings(reader, NULL, 0) == 0, "%s, game %zu",
                  line.fields[0], games);
            plies += check_round_trip(record);
            assert_true(status == AMZ_ERROR_VARIANT ||
                        strcmp(line.fields[4], "another variant") != 0);
        }
        amz_reader_free(reader);
        size_t cut_off = strstr(line.fields[0], "corrupted") != NULL; /* it ends inside a move */
        CHECK(*line.fields[1] == '-' ||
                  (games == strtoul(line.fields[1], NULL, 10) &&
                   plies == strtoul(line.fields[2], NULL, 10) && bad == cut_off),
              "%s: %zu games, %zu bad, %zu plies", line.fields[0], games, bad, plies);
    }
}
