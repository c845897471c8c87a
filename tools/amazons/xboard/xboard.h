/* SPDX-License-Identifier: MIT */
/* The XBoard engine's state. A function that obeys a command gets the words after its name. */
#ifndef COMMAND_XBOARD_H
#define COMMAND_XBOARD_H

#include "gui/gui.h"

/* Times are in seconds, and 0 is for what is not given. */
typedef struct time_control {
    unsigned moves_in_period;
    size_t first_ply; /* of the first period */
    double period, increment;
    double left;      /* on the engine's clock */
    double move_time; /* if given, there is no clock */
    unsigned depth;
} time_control;

typedef struct xboard_state {
    enum {
        FORCED, /* it only follows the moves */
        PLAYING,
        ANALYZING
    } mode;
    amz_side own_side; /* while it is playing */
    bool against_computer;
    time_control control;
    bool is_hinting;    /* the last search was for a hint */
    move_list included; /* the moves to analyze */
    atomic_bool posts;  /* whether it shows its thinking */

    /* A GUI that accepts the feature `highlight` is XBoard, or one that works as it does. */
    bool has_marks;
    amz_square clicks[3]; /* of the move that a person is entering: from, to and arrow */
    size_t click_count;
} xboard_state;

extern xboard_state xboard;

/* board.c */

/* Reads a square of the board and steps past it, or returns AMZ_SQUARE_NONE. */
amz_square take_square(const amz_game *game, const char **text);

/* Returns a legal move, or AMZ_MOVE_NONE. */
amz_move read_xboard_move(const char *text, amz_error *error);

/* Says the `move` lines, one for each leg, for a move in the position that was searched. */
void say_move(amz_move move);

/* Writes a move for people to read beside XBoard's board. */
void spell_for_people(const amz_game *game, amz_move move, char text[AMZ_MOVE_TEXT_SIZE]);

/* Forgets what belonged to the last position, and shows the arrows of this one. */
void note_new_position(void);

void lift_piece(char *text);
void put_piece(void);

/* think.c */

void set_time_control(char *text);
void set_move_time(char *text);
void set_search_depth(char *text);
void set_time_left(char *text);
void think_of_hint(void);
void move_now(void);

/* Starts what the mode calls for, if anything. There must be no search. */
void think_if_due(void);

/* The protocol's `search_ended` and `show`. */
void use_search(void);
void say_thinking(const found_line *line);

#endif
