/* SPDX-License-Identifier: MIT */
/* Checks a list of moves, and shows where it leads. */
#include "options.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const program about = {
    "replay",
    "Usage: replay [OPTIONS] [FILE]\n"
    "Checks the moves of one game, in any notation, and shows the final board and result.\n"
    "Move numbers and a closing 1-0, 0-1, 1/2-1/2 or * are allowed.\n"
    "With no FILE, or with -, it reads standard input.",
    TAKES_OPERAND,
};

static const char *const scores[] = {"*", "1-0", "0-1", "1/2-1/2"}; /* by amz_result */

typedef struct source {
    const char *name, *text;
} source;

static source read_source(const char *path)
{
    static char text[1 << 22]; /* several times the longest game that the rules allow */
    bool piped = !path || strcmp(path, "-") == 0;
    const char *name = piped ? "standard input" : path;
    FILE *file = piped ? stdin : fopen(path, "rb");
    size_t length = file ? fread(text, 1, sizeof text, file) : 0;
    if (!file || ferror(file))
        fail("%s: %s", name, strerror(errno));
    fclose(file);
    if (length == sizeof text)
        fail("%s: too long for one game (the limit is 4 MiB)", name);
    if (strlen(text) != length)
        fail("%s: not UTF-8 text", name);
    return (source){name, strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? text + 3 : text};
}

/* Fails with the line and column of `at`. */
static _Noreturn void fail_at(source list, const char *at, const char *message)
{
    size_t line = 1, column = 1;
    for (const char *c = list.text; c < at; c++) {
        if (*c == '\n' || (*c == '\r' && c[1] != '\n'))
            line++, column = 1;
        else if ((*c & 0xC0) != 0x80) /* not the tail of a UTF-8 character */
            column++;
    }
    fail("%s:%zu:%zu: %s", list.name, line, column, message);
}

/* Skips white space and move numbers, such as `12.` and `12...`. */
static const char *skip_to_move(const char *at)
{
    for (;;) {
        at += strspn(at, " \t\r\n");
        size_t digits = strspn(at, "0123456789"), dots = strspn(at + digits, ".");
        if (dots == 0)
            return at;
        at += digits + dots;
    }
}

/* Whether a score stands at `at`. It must close the list, and not contradict the board. */
static bool read_score(const amz_game *game, source list, const char *at)
{
    amz_result result = amz_game_result(game, NULL);
    for (amz_result score = AMZ_ONGOING; score <= AMZ_DRAW; score++) {
        size_t length = strlen(scores[score]);
        if (strncmp(at, scores[score], length) != 0)
            continue;
        if (*skip_to_move(at + length))
            fail_at(list, skip_to_move(at + length), "text follows the result");
        if (score != AMZ_ONGOING && amz_game_count_moves(game) == 0 && score != result)
            fail_at(list, at, "this result contradicts the final position");
        return true;
    }
    return false;
}

static void play(amz_game *game, source list)
{
    const char *at = skip_to_move(list.text);
    while (*at && !read_score(game, list, at)) {
        amz_error error;
        size_t used = 0;
        amz_move move = amz_move_parse_prefix(game, at, &used, &error);
        if (move == AMZ_MOVE_NONE || amz_game_apply(game, move, &error) != AMZ_OK)
            fail_at(list, at, error.message);
        at = skip_to_move(at + used);
    }
}

static void show(const amz_game *game)
{
    static const char *const results[] = {"Not over", "White wins", "Black wins", "Draw"};
    static const char *const endings[] = {
        [AMZ_ENDING_NONE] = "",
        [AMZ_ENDING_NO_MOVES] = " by moving last",
        [AMZ_ENDING_CHECKMATE] = " by checkmate",
        [AMZ_ENDING_STALEMATE] = " by stalemate",
        [AMZ_ENDING_INSUFFICIENT_MATERIAL] = " by insufficient material",
        [AMZ_ENDING_SEVENTY_FIVE_MOVES] = " by the 75-move rule",
        [AMZ_ENDING_FIVEFOLD_REPETITION] = " by fivefold repetition",
    };
    char board[1024], fen[AMZ_FEN_SIZE];
    amz_ending why;
    amz_result result = amz_game_result(game, &why);
    amz_game_diagram(game, AMZ_DIAGRAM_ASCII, board, sizeof board);
    amz_game_fen(game, fen, sizeof fen);
    printf("%s\nFEN:    %s\nTurns:  %zu\n", board, fen, amz_game_history(game, NULL, 0));

    amz_move check;
    if (amz_game_checks(game, &check, 1) > 0) {
        bool king = amz_game_piece_at(game, amz_move_to(check)) % 8 == AMZ_WHITE_KING;
        printf("Check:  on the %s\n", king ? "King" : "Amazon");
    }
    printf("Result: %s%s (%s)\n", results[result], endings[why], scores[result]);
}

int main(int argc, char **argv)
{
    options given = read_options(&about, argc, argv);
    amz_game *game = start_game(&given);
    play(game, read_source(given.operand));
    show(game);
    return finish(game);
}
