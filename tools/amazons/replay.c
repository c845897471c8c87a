/* SPDX-License-Identifier: MIT */
/* amazons replay: checks the games of files, and shows where they lead. */
#include "command.h"

#include <inttypes.h>
#include <string.h>

enum {
    MAX_VARIANTS = 64
};

/* By amz_result. */
static const char *const results[] = {"Not over", "White wins", "Black wins", "Draw"};

static void show_result(const amz_record *record, const amz_game *game)
{
    amz_ending why;
    amz_result result = amz_game_result(game, &why), recorded = amz_record_result(record);
    const char *royal = royal_in_check(game);
    if (royal)
        printf("Check:   on the %s\n", royal);
    if (result == AMZ_ONGOING && recorded != AMZ_ONGOING)
        printf("Result:  %s, says the record (%s)\n", results[recorded], amz_result_text(recorded));
    else
        printf("Result:  %s%s%s (%s)\n", results[result], why ? " by " : "", amz_ending_text(why),
               amz_result_text(result));
    if (result != AMZ_ONGOING && recorded != AMZ_ONGOING && recorded != result)
        printf("         but the record says %s\n", amz_result_text(recorded));
}

static void show_game(const amz_record *record)
{
    char board[1024], fen[AMZ_FEN_SIZE];
    amz_game *game = allocated(amz_record_game(record, amz_record_end(record)));
    amz_game_diagram(game, AMZ_DIAGRAM_ASCII, board, sizeof board);
    amz_game_fen(game, fen, sizeof fen);
    printf("%s\nVariant: %s%s\n", board, amz_record_variant(record),
           amz_record_variant_guessed(record) ? " (guessed)" : "");
    printf("FEN:     %s\nTurns:   %zu\n", fen, amz_game_history(game, NULL, 0));
    show_result(record, game);
    amz_game_free(game);
}

typedef struct totals {
    uint64_t games, turns, guessed, by_result[4], by_variant[MAX_VARIANTS];
} totals;

static void count_game(totals *sum, const amz_record *record)
{
    sum->games++;
    sum->turns += amz_record_moves(record, amz_record_end(record), NULL, 0);
    sum->guessed += amz_record_variant_guessed(record);
    sum->by_result[amz_record_result(record)]++;
    for (size_t i = 0; amz_variant_name(i); i++)
        if (strcmp(amz_variant_name(i), amz_record_variant(record)) == 0)
            sum->by_variant[i]++;
}

static void show_totals(const totals *sum, const source *input)
{
    size_t files = input->file_count;
    if (files > 1)
        printf("Files:   %" PRIu64 " read, %" PRIu64 " not\n", files - input->bad_files,
               input->bad_files);
    printf("Games:   %" PRIu64 " good, %" PRIu64 " bad\nTurns:   %" PRIu64 "\n", sum->games,
           input->bad_games, sum->turns);
    printf("Results: %" PRIu64 " won by White, %" PRIu64 " by Black, %" PRIu64 " drawn, %" PRIu64
           " unknown\n",
           sum->by_result[AMZ_WHITE_WINS], sum->by_result[AMZ_BLACK_WINS], sum->by_result[AMZ_DRAW],
           sum->by_result[AMZ_ONGOING]);
    for (size_t i = 0; amz_variant_name(i); i++)
        if (sum->by_variant[i] > 0)
            printf("Variant: %s in %" PRIu64 "\n", amz_variant_name(i), sum->by_variant[i]);
    if (sum->guessed > 0)
        printf("Guessed: the variant of %" PRIu64 "\n", sum->guessed);
    if (input->games_with_warnings > 0)
        printf("Warned:  about %" PRIu64 " of the games\n", input->games_with_warnings);
}

static int run_replay(char **paths)
{
    source input;
    totals sum = {0};
    amz_record *record, *last = NULL;
    open_source(&input, paths);
    while ((record = next_record(&input)) != NULL) {
        count_game(&sum, record);
        amz_record_free(last);
        last = record;
    }
    if (input.games > 1 || input.file_count > 1)
        show_totals(&sum, &input);
    else if (last)
        show_game(last);
    amz_record_free(last);
    return close_source(&input);
}

const subcommand replay_command = {
    .name = "replay",
    .operand = "[FILE...]",
    .summary = "check the games of record files and show their results",
    .description =
        "Checks every move in record files: PGN, SGF, Little Golem, CCGC, Botzone, EPD,\n"
        "a list or a table. Warnings and errors go to standard error.\n"
        "For one game it shows the final board and the result, and for several a summary.\n"
        "With no FILE, or with -, it reads standard input.",
    .flags = {SOURCE_FLAGS},
    .run = run_replay,
};
