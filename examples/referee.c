/* SPDX-License-Identifier: MIT */
/* Referees a game. Each line of input is a move, or "undo". Usage: referee [VARIANT] */
#include <amazons/amazons.h>
#include <stdio.h>
#include <string.h>

static void show(const amz_game *game)
{
    static amz_move moves[AMZ_MAX_MOVES];
    char fen[AMZ_FEN_SIZE], text[AMZ_MOVE_TEXT_SIZE];
    size_t count = amz_game_legal_moves(game, moves, AMZ_MAX_MOVES);
    amz_game_fen(game, fen, sizeof fen);
    amz_move_format(game, moves[0], AMZ_NOTATION_STANDARD, text, sizeof text);
    printf("%s\n%s has %zu moves, such as %s\n", fen,
           amz_game_side_to_move(game) == AMZ_WHITE ? "White" : "Black", count, text);
}

static void obey(amz_game *game, const char *line)
{
    amz_error error;
    if (strcmp(line, "undo") == 0) {
        if (amz_game_undo(game) != AMZ_OK)
            puts("Refused: there is no move to undo");
        return;
    }
    amz_move move = amz_move_parse(game, line, &error);
    if (move == AMZ_MOVE_NONE || amz_game_apply(game, move, &error) != AMZ_OK)
        printf("Refused: %s\n", error.message);
}

int main(int argc, char **argv)
{
    amz_error error;
    amz_game *game = amz_game_new(argc > 1 ? argv[1] : "amazons", NULL, &error);
    if (!game) {
        puts(error.message);
        return 1;
    }
    char line[256];
    while (amz_game_result(game, NULL) == AMZ_ONGOING) {
        show(game);
        if (!fgets(line, sizeof line, stdin))
            break;
        line[strcspn(line, "\r\n")] = '\0';
        obey(game, line);
    }
    puts(amz_result_text(amz_game_result(game, NULL)));
    amz_game_free(game);
}
