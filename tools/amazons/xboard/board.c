/* SPDX-License-Identifier: MIT */
/* XBoard's board: how it writes squares and moves, and the dots that it draws, which show the
 * arrows of Amazons and guide the clicks of a move. On a board of ten ranks it counts them from 0.
 *
 * XBoard has no move that adds something to the board, so its board holds only the amazons. A turn
 * is given to it as three legs, "d0d6,d6g6,g6d6": to her square, out to the arrow's, and back. It
 * empties the squares on the way, even her own, so a shot back at that is the one leg "d0d6".
 *
 * GUIs without marks know the game, and write two legs, "d0d6,d6g6", as Fairy-Stockfish does. */
#include "xboard/board.h"

enum {
    MAX_LEGS = 3,
    MAX_SIDE = 10
};

bool gui_has_marks;

static amz_square clicks[3]; /* of the move that a person is entering: from, to and arrow */
static size_t click_count;

typedef struct square_name {
    char text[3];
} square_name;

static char first_rank(const amz_game *game)
{
    return amz_game_height(game) == 10 ? '0' : '1';
}

static square_name name_of(const amz_game *game, amz_square square)
{
    return (square_name){{(char)('a' + amz_square_file(square)),
                          (char)(first_rank(game) + amz_square_rank(square))}};
}

amz_square take_square(const amz_game *game, const char **text)
{
    int file = (*text)[0] - 'a';
    if (file < 0 || file >= amz_game_width(game))
        return AMZ_SQUARE_NONE;
    int rank = (*text)[1] - first_rank(game);
    if (rank < 0 || rank >= amz_game_height(game))
        return AMZ_SQUARE_NONE;
    *text += 2;
    return amz_square_pack(file, rank);
}

typedef struct leg {
    amz_square from, to;
} leg;

/* Returns the number of legs, or 0 if the text is not a list of them. */
static size_t read_legs(const amz_game *game, const char *text, leg legs[MAX_LEGS])
{
    for (size_t count = 0; count < MAX_LEGS; count++) {
        legs[count].from = take_square(game, &text);
        legs[count].to = take_square(game, &text);
        if (legs[count].to == AMZ_SQUARE_NONE && text[0] && text[1] && count == 1)
            text += 2; /* see find_arrow() */
        else if (legs[count].from == AMZ_SQUARE_NONE || legs[count].to == AMZ_SQUARE_NONE)
            return 0;
        if (*text != ',')
            return *text ? 0 : count + 1;
        text++;
    }
    return 0;
}

/* Returns AMZ_SQUARE_NONE if the legs are no turn, or would leave the GUI's board wrong. */
static amz_square find_arrow(const leg *legs, size_t count, amz_side mover)
{
    amz_square from = legs[0].from, to = legs[0].to, arrow = AMZ_SQUARE_NONE;
    if (!gui_has_marks)
        return count == 2 && legs[1].from == to ? legs[1].to : AMZ_SQUARE_NONE;
    if (count == 1)
        return from;
    if (count == 3 && legs[1].from == to && legs[2].from == legs[1].to && legs[2].to == to)
        arrow = legs[1].to;
    /* XBoard takes an empty square for a black piece, and so Black's turn for castling. It then
     * sends her move, and a leg from the arrow to a square beside her, which may be off the board.
     */
    if (count == 2 && mover == AMZ_BLACK)
        arrow = legs[1].from;
    return arrow == from ? AMZ_SQUARE_NONE : arrow;
}

amz_move read_xboard_move(const char *text, amz_error *error)
{
    const amz_game *game = gui.game;
    if (amz_game_rules(game) == AMZ_RULES_CHESS)
        return amz_move_parse(game, text, error);
    leg legs[MAX_LEGS];
    size_t count = read_legs(game, text, legs);
    amz_square arrow = find_arrow(legs, count, amz_game_side_to_move(game));
    if (arrow == AMZ_SQUARE_NONE) {
        error->status = count > 0 ? AMZ_ERROR_ILLEGAL_MOVE : AMZ_ERROR_MALFORMED_MOVE;
        return AMZ_MOVE_NONE;
    }
    amz_move move = amz_move_pack(legs[0].from, legs[0].to, arrow);
    return amz_game_check_move(game, move, error) == AMZ_OK ? move : AMZ_MOVE_NONE;
}

void say_move(amz_move move)
{
    const amz_game *game = gui.searched;
    if (amz_game_rules(game) == AMZ_RULES_CHESS) {
        say("move %s", move_text(game, move, AMZ_NOTATION_UCI));
        return;
    }
    square_name from = name_of(game, amz_move_from(move)), to = name_of(game, amz_move_to(move)),
                arrow = name_of(game, amz_move_arrow(move));
    if (!gui_has_marks)
        say("move %s%s,\nmove %s%s", from.text, to.text, to.text, arrow.text);
    else if (amz_move_arrow(move) == amz_move_from(move))
        say("move %s%s", from.text, to.text);
    else
        say("move %s%s,\nmove %s%s,\nmove %s%s", from.text, to.text, to.text, arrow.text,
            arrow.text, to.text);
}

void spell_for_people(const amz_game *game, amz_move move, char text[AMZ_MOVE_TEXT_SIZE])
{
    if (amz_game_rules(game) == AMZ_RULES_CHESS) {
        amz_move_format(game, move, AMZ_NOTATION_SAN, text, AMZ_MOVE_TEXT_SIZE);
        return;
    }
    square_name from = name_of(game, amz_move_from(move)), to = name_of(game, amz_move_to(move)),
                arrow = name_of(game, amz_move_arrow(move));
    snprintf(text, AMZ_MOVE_TEXT_SIZE, "%s-%s/%s", from.text, to.text, arrow.text);
}

/* XBoard's colours. A click on a capital is allowed. */
enum {
    MARK_ARROW = 'd',
    MARK_ON_THE_WAY = 'C', /* a click here does not end the move */
    MARK_END = 'Y',
    MARK_CAPTURE = 'R'
};

typedef struct marks {
    char at[UINT8_MAX + 1]; /* by amz_square; 0 for none */
} marks;

static char mark_of_destination(amz_square square)
{
    if (amz_game_rules(gui.game) == AMZ_RULES_AMAZONS)
        return MARK_ON_THE_WAY;
    return amz_game_piece_at(gui.game, square) == AMZ_EMPTY ? MARK_END : MARK_CAPTURE;
}

/* The shot back at `from` is entered by clicking `to` again. */
static marks mark_next_clicks(void)
{
    marks board = {0};
    amz_square squares[MAX_DESTINATIONS], from = clicks[0], to = clicks[1];
    if (click_count == 1) {
        size_t count = amz_game_destinations(gui.game, from, squares, MAX_DESTINATIONS);
        for (size_t i = 0; i < count; i++)
            board.at[squares[i]] = mark_of_destination(squares[i]);
    } else if (click_count == 2) {
        size_t count = amz_game_arrows(gui.game, from, to, squares, MAX_DESTINATIONS);
        for (size_t i = 0; i < count; i++)
            board.at[squares[i] == from ? to : squares[i]] = MARK_ON_THE_WAY;
    } else if (click_count == 3) {
        board.at[to] = MARK_END;
        board.at[clicks[2]] = MARK_ARROW;
    }
    return board;
}

/* Writes a rank's marks and arrows as FEN writes pieces, and returns the end of the text. */
static char *spell_rank(char *text, const marks *board, int rank)
{
    int gap = 0, width = amz_game_width(gui.game);
    for (int file = 0; file < width; file++) {
        amz_square square = amz_square_pack(file, rank);
        char mark =
            amz_game_piece_at(gui.game, square) == AMZ_ARROW ? MARK_ARROW : board->at[square];
        gap += !mark;
        if (gap > 0 && (mark || file == width - 1)) {
            text += snprintf(text, sizeof "10", "%d", gap);
            gap = 0;
        }
        if (mark)
            *text++ = mark;
    }
    return text;
}

static void say_marks(marks board)
{
    char text[MAX_SIDE * (MAX_SIDE + 1)], *end = text;
    for (int rank = amz_game_height(gui.game) - 1; rank >= 0; rank--) {
        end = spell_rank(end, &board, rank);
        *end++ = rank > 0 ? '/' : '\0';
    }
    say("highlight %s", text);
}

/* A click goes on with a turn of Amazons, or else begins a move. */
void lift_piece(char *text)
{
    const char *name = next_word(&text);
    amz_square square = take_square(gui.game, &name);
    if (square == AMZ_SQUARE_NONE || gui.position_refused)
        return;
    if (mark_next_clicks().at[square] != MARK_ON_THE_WAY)
        click_count = 0;
    clicks[click_count++] = square;
    say_marks(mark_next_clicks());
}

/* XBoard has just wiped the marks, and the arrows with them. */
void put_piece(void)
{
    if (amz_game_rules(gui.game) == AMZ_RULES_AMAZONS)
        say_marks((marks){0});
}

void reset_marks(void)
{
    click_count = 0;
    if (gui_has_marks)
        put_piece();
}
