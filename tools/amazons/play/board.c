/* SPDX-License-Identifier: MIT */
#include "play/board.h"

#include "names.h"
#include "platform.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_CHECKS = 32
};

/* Among a terminal's 256 colours. Green marks the last move, and blue what was asked about. */
enum {
    LIGHT_BROWN = 137,
    DARK_BROWN = 94,
    LIGHT_GREEN = 71,
    DARK_GREEN = 65,
    MARK_BLUE = 68,
    CHECK_RED = 167,
    WHITE_INK = 231,
    BLACK_INK = 16,
    ARROW_INK = 52
};

static bool wants_color(void)
{
    const char *no_color = getenv("NO_COLOR"), *terminal = getenv("TERM");
    bool declined = no_color && *no_color, dumb = terminal && strcmp(terminal, "dumb") == 0;
    return is_terminal(stdout) && !declined && !dumb && enable_color(stdout);
}

static amz_move last_move(const amz_game *game)
{
    size_t length = amz_game_history(game, NULL, 0);
    amz_move *moves = calloc(length + 1, sizeof *moves), last = AMZ_MOVE_PASS;
    if (moves && amz_game_history(game, moves, length) > 0)
        last = moves[length - 1];
    free(moves);
    return last;
}

static int background_of(const amz_game *game, amz_square square, amz_move last)
{
    amz_move checks[MAX_CHECKS];
    size_t check_count = amz_game_checks(game, checks, MAX_CHECKS);
    for (size_t i = 0; i < check_count; i++)
        if (amz_move_to(checks[i]) == square)
            return CHECK_RED;
    bool light = (amz_square_file(square) + amz_square_rank(square)) % 2;
    bool shot_at = amz_game_rules(game) == AMZ_RULES_AMAZONS && square == amz_move_arrow(last);
    if (square == amz_move_from(last) || square == amz_move_to(last) || shot_at)
        return light ? LIGHT_GREEN : DARK_GREEN;
    return light ? LIGHT_BROWN : DARK_BROWN;
}

/* Pieces are letters, as no font has a figure for the Royal Amazon. */
static void show_colored_square(const amz_game *game, amz_square square, int background, char empty)
{
    amz_piece piece = amz_game_piece_at(game, square);
    printf("\033[1;48;5;%d;", background);
    if (piece == AMZ_ARROW)
        printf("38;5;%dm(*)", ARROW_INK);
    else
        printf("38;5;%dm %c ", piece < AMZ_BLACK_PAWN ? WHITE_INK : BLACK_INK,
               letter_at(game, square, empty));
}

void show_board(const amz_game *game, amz_side bottom, const amz_square *marks, size_t mark_count)
{
    int width = amz_game_width(game), height = amz_game_height(game);
    bool color = wants_color(), flipped = bottom == AMZ_BLACK;
    amz_move last = last_move(game);
    putchar('\n');
    for (int row = 0; row < height; row++) {
        int rank = flipped ? row : height - 1 - row;
        printf("%2d%s", rank + 1, color ? " " : "");
        for (int column = 0; column < width; column++) {
            amz_square square = amz_square_pack(flipped ? width - 1 - column : column, rank);
            bool marked = mark_count > 0 && memchr(marks, square, mark_count);
            if (color && marked)
                show_colored_square(game, square, MARK_BLUE, '+');
            else if (color)
                show_colored_square(game, square, background_of(game, square, last), ' ');
            else
                printf(" %c", letter_at(game, square, marked ? '+' : '.'));
        }
        puts(color ? "\033[0m" : "");
    }
    printf("  ");
    for (int column = 0; column < width; column++)
        printf("%*c", color ? 3 : 2, 'a' + (flipped ? width - 1 - column : column));
    puts("\n");
}
