/* SPDX-License-Identifier: MIT */
/*
 * A bot for 8x8 Amazons on Botzone, with its simple input: the number of this turn, and then the
 * moves so far, one a line. The build joins it with the library into botzone_bot.cpp, to upload.
 */
#include <amazons/amazons.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double usual_seconds = 0.9; /* the site allows one */

static void give_up(int line, const char *cause)
{
    fprintf(stderr, "botzone: line %d: %s\n", line, cause);
    exit(EXIT_FAILURE);
}

static void read_moves(amz_game *game)
{
    char line[128];
    long turn = fgets(line, sizeof line, stdin) ? strtol(line, NULL, 10) : 0;
    if (turn < 1 || turn > 32)
        give_up(1, "expected the number of the turn, as in Botzone's simple input");
    for (int number = 2; number <= 2 * turn; number++) {
        amz_error error;
        if (!fgets(line, sizeof line, stdin))
            give_up(number, "a move is missing");
        if (number == 2 && strstr(line, "-1")) /* the bot moves first */
            continue;
        amz_move move = amz_move_parse(game, line, &error);
        if (!move || amz_game_apply(game, move, &error) != AMZ_OK)
            give_up(number, error.message);
    }
}

int main(int argc, char **argv)
{
    double seconds = argc > 1 ? strtod(argv[1], NULL) : usual_seconds;
    if (argc > 2 || !(seconds > 0)) {
        fputs("Usage: botzone [SECONDS] < INPUT\nAnswers one turn of Botzone's Amazons.\n", stderr);
        return argc == 2 && strcmp(argv[1], "--help") == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    amz_game *game = amz_game_new("amazons-8x8", NULL, NULL);
    amz_engine *engine = amz_engine_new(0, NULL);
    amz_limits *limits = amz_limits_new();
    if (!game || !engine || amz_limits_set_seconds(limits, seconds) != AMZ_OK)
        give_up(1, "out of memory");
    read_moves(game);

    amz_move move = amz_engine_search(engine, game, limits, NULL);
    char text[AMZ_MOVE_TEXT_SIZE] = "-1 -1 -1 -1 -1 -1"; /* if it has no move */
    if (move != AMZ_MOVE_NONE)
        amz_move_format(game, move, AMZ_NOTATION_BOTZONE, text, sizeof text);
    amz_limits_free(limits);
    amz_engine_free(engine);
    amz_game_free(game);
    return puts(text) < 0 || fflush(stdout) != 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
