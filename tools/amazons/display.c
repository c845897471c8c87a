/* SPDX-License-Identifier: MIT */
/* Showing pieces, boards, moves and scores to a person. */
#include "command.h"
#include "platform.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
    LINE_WIDTH = 78,
    SENTENCE_SIZE = 256,
    MAX_CHECKS = 32,
    NUMBER_SIZE = 16 /* of "12... " */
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

const char *side_name(amz_side side)
{
    return side == AMZ_WHITE ? "White" : "Black";
}

const char *result_words(amz_result result)
{
    static const char *const words[] = {"", "White wins", "Black wins", "The game is drawn"};
    return words[result];
}

amz_side owner_of(amz_piece piece)
{
    return piece < AMZ_BLACK_PAWN ? AMZ_WHITE : AMZ_BLACK;
}

const char *piece_name(const amz_game *game, amz_piece piece)
{
    static const char *const names[] = {"",     "pawn",  "knight", "bishop",
                                        "rook", "queen", "King",   "Amazon"};
    const int black_offset = AMZ_BLACK_PAWN - AMZ_WHITE_PAWN;
    return amz_game_rules(game) == AMZ_RULES_CHESS ? names[piece % black_offset] : "amazon";
}

const char *royal_in_check(const amz_game *game)
{
    amz_move check;
    if (amz_game_checks(game, &check, 1) == 0)
        return NULL;
    return piece_name(game, amz_game_piece_at(game, amz_move_to(check)));
}

char letter_at(const amz_game *game, amz_square square, char empty)
{
    static const char chess_letters[] = " PNBRQKA pnbrqka"; /* by amz_piece */
    amz_piece piece = amz_game_piece_at(game, square);
    if (piece == AMZ_EMPTY)
        return empty;
    if (amz_game_rules(game) == AMZ_RULES_CHESS)
        return chess_letters[piece];
    if (piece == AMZ_ARROW)
        return '*';
    return piece == AMZ_WHITE_AMAZON ? 'Q' : 'q';
}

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

const char *move_text(const amz_game *game, amz_move move, amz_notation notation)
{
    static char text[AMZ_MOVE_TEXT_SIZE];
    amz_move_format(game, move, notation, text, sizeof text);
    return text;
}

void apply_or_fail(amz_game *game, amz_move move)
{
    amz_error error;
    amz_status status =
        move == AMZ_MOVE_PASS ? amz_game_pass(game, &error) : amz_game_apply(game, move, &error);
    if (status != AMZ_OK)
        fail("%s", error.message);
}

static void put_bytes(paragraph *out, const char *word, size_t length)
{
    if (out->column > out->indent && out->column + 1 + length > LINE_WIDTH) {
        printf("\n%*s", (int)out->indent, "");
        out->column = out->indent;
    } else if (out->column > out->indent) {
        putchar(' ');
        out->column++;
    }
    fwrite(word, 1, length, stdout);
    out->column += length;
}

void put_word(paragraph *out, const char *word)
{
    put_bytes(out, word, strlen(word));
}

static bool is_visible(char byte)
{
    return (unsigned char)byte > ' ' && byte != '\x7F';
}

void put_text(paragraph *out, const char *text)
{
    while (*text) {
        size_t length = 0;
        while (is_visible(text[length]))
            length++;
        if (length > 0)
            put_bytes(out, text, length);
        text += length > 0 ? length : 1;
    }
}

void put_sentence(paragraph *out, const char *format, ...)
{
    char sentence[SENTENCE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    put_text(out, sentence);
}

void put_moves(paragraph *out, const amz_game *game, const amz_move *moves, size_t count)
{
    amz_game *walker = allocated(amz_game_clone(game));
    for (size_t i = 0; i < count; i++) {
        char text[NUMBER_SIZE + AMZ_MOVE_TEXT_SIZE];
        if (i == 0 || amz_game_side_to_move(walker) == AMZ_WHITE)
            amz_move_format_line(walker, &moves[i], 1, AMZ_NOTATION_STANDARD, text, sizeof text,
                                 NULL);
        else
            amz_move_format(walker, moves[i], AMZ_NOTATION_STANDARD, text, sizeof text);
        put_word(out, text);
        apply_or_fail(walker, moves[i]);
    }
    amz_game_free(walker);
}

void end_paragraph(paragraph *out)
{
    if (out->column > 0)
        putchar('\n');
    out->column = 0;
}

/* Chess counts the winner's moves, and Amazons the turns of both sides. */
static void describe_proved_score(engine_line *line, const amz_game *game, int score, bool is_bound)
{
    bool chess = amz_game_rules(game) == AMZ_RULES_CHESS;
    const char *win = chess ? "mates" : "wins", *loss = chess ? "is mated" : "loses";
    int count = abs(chess ? amz_score_moves(score) : amz_score_plies(score));
    snprintf(line->score, sizeof line->score, "%s in %s%d %s%s", line->won ? win : loss,
             is_bound ? "at most " : "", count, chess ? "move" : "turn", count == 1 ? "" : "s");
}

engine_line get_engine_line(const amz_engine *engine, const amz_game *game, size_t index)
{
    int score = amz_engine_nth_score(engine, index);
    engine_line line = {
        .won = amz_score_plies(score) > 0,
        .lost = amz_score_plies(score) < 0,
        .percent = (int)(100 * amz_game_win_chance(game, score) + 0.5),
    };
    line.length = amz_engine_nth_line(engine, index, line.moves, MAX_LINE_MOVES);
    if (line.won || line.lost)
        describe_proved_score(&line, game, score, amz_engine_nth_is_bound(engine, index));
    else
        snprintf(line.score, sizeof line.score, "%+.2f", score / 100.0);
    return line;
}
