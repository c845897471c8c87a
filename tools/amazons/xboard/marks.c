/* SPDX-License-Identifier: MIT */
#include "xboard/marks.h"

#include "gui/text.h"

#include <stdio.h>

enum {
    MAX_SIDE = 10,
    MAX_SQUARES = MAX_SIDE * MAX_SIDE
};

/* XBoard's colours. A click on a capital is allowed. */
enum {
    MARK_ARROW = 'd',
    MARK_ON_THE_WAY = 'C', /* a click here does not end the move */
    MARK_END = 'Y',
    MARK_CAPTURE = 'R'
};

typedef struct marks {
    char at[MAX_SIDE][MAX_SIDE]; /* by rank and file; 0 for none */
} marks;

static char *mark_at(marks *board, amz_square square)
{
    return &board->at[amz_square_rank(square)][amz_square_file(square)];
}

static void mark_destinations(marks *board, const amz_game *game, amz_square from)
{
    amz_square squares[MAX_SQUARES];
    size_t count = amz_game_destinations(game, from, squares, MAX_SQUARES);
    for (size_t i = 0; i < count; i++) {
        char *mark = mark_at(board, squares[i]);
        if (amz_game_rules(game) == AMZ_RULES_AMAZONS)
            *mark = MARK_ON_THE_WAY;
        else if (amz_game_piece_at(game, squares[i]) == AMZ_EMPTY)
            *mark = MARK_END;
        else
            *mark = MARK_CAPTURE;
    }
}

/* The shot back at `from` is entered by clicking `to` again: see xboard_moves.h. */
static void mark_targets(marks *board, const amz_game *game, amz_square from, amz_square to)
{
    amz_square squares[MAX_SQUARES];
    size_t count = amz_game_arrows(game, from, to, squares, MAX_SQUARES);
    for (size_t i = 0; i < count; i++)
        *mark_at(board, squares[i] == from ? to : squares[i]) = MARK_ON_THE_WAY;
}

static marks mark_next_clicks(const amz_game *game, const clicks *entered)
{
    marks board = {0};
    if (entered->count == 1) {
        mark_destinations(&board, game, entered->squares[0]);
    } else if (entered->count == 2) {
        mark_targets(&board, game, entered->squares[0], entered->squares[1]);
    } else if (entered->count == 3) {
        *mark_at(&board, entered->squares[1]) = MARK_END;
        *mark_at(&board, entered->squares[2]) = MARK_ARROW;
    }
    return board;
}

void add_click(clicks *entered, const amz_game *game, amz_square square)
{
    marks board = mark_next_clicks(game, entered);
    if (*mark_at(&board, square) != MARK_ON_THE_WAY)
        entered->count = 0;
    entered->squares[entered->count++] = square;
}

/* Writes a rank as FEN does, and returns the end of the text. */
static char *spell_rank(char *text, const char *rank, int width)
{
    for (int file = 0; file < width;) {
        int gap = 0;
        for (; file < width && !rank[file]; file++)
            gap++;
        if (gap > 0)
            text += snprintf(text, sizeof "10", "%d", gap);
        else
            *text++ = rank[file++];
    }
    return text;
}

void say_marks(const amz_game *game, const clicks *entered)
{
    marks board = mark_next_clicks(game, entered);
    char text[MAX_SIDE * (MAX_SIDE + 1)], *end = text;
    for (int rank = amz_game_height(game) - 1; rank >= 0; rank--) {
        for (int file = 0; file < amz_game_width(game); file++)
            if (amz_game_piece_at(game, amz_square_pack(file, rank)) == AMZ_ARROW)
                board.at[rank][file] = MARK_ARROW;
        end = spell_rank(end, board.at[rank], amz_game_width(game));
        *end++ = rank > 0 ? '/' : '\0';
    }
    say("highlight %s", text);
}
