/* SPDX-License-Identifier: MIT */
/* A search in the background, for either protocol. It is the work of gui_work.h. */
#ifndef COMMAND_GUI_SEARCH_H
#define COMMAND_GUI_SEARCH_H

#include "gui/engine.h"

enum {
    MAX_DEPTH = 1000,
    MAX_LINE_PLIES = 100
};

/* Some of a position's legal moves. */
typedef struct move_list {
    amz_move *moves;
    size_t count;
} move_list;

/* Makes a list empty, with room for all the legal moves of a game. */
void clear_moves(move_list *list, const amz_game *game);

/* Adds a legal move, unless it is there. */
void add_move(move_list *list, amz_move move);

/* Times are in seconds, and 0 is for no limit. With no limit at all it runs until it is stopped. */
typedef struct search_order {
    double move_time, clock, increment;
    unsigned moves_to_go, depth;
    uint64_t nodes;
    size_t lines;
    move_list among; /* empty for all moves; it must last as long as the search */
    amz_table_use table_use;
} search_order;

/* Keeps `Move Overhead` back from the clock and from a fixed time. */
search_order less_overhead(search_order order, const gui_engine *engine);

/* One of the lines that a search has found. */
typedef struct found_line {
    size_t index;
    amz_move moves[MAX_LINE_PLIES];
    size_t length;
    int mate_in; /* in moves, negative for the loser; 0 unless the exact length is proved */
    int score;   /* in centipawns, to show where there is no `mate_in` */
    unsigned depth;
    uint64_t nodes;
    double seconds;
} found_line;

/* Tells the GUI of a line. It runs on the search's thread after each depth. */
typedef void line_shower(void *context, const amz_game *game, const found_line *line);

typedef struct gui_search {
    line_shower *show;
    void *context;
    amz_limits *limits;
    amz_engine *engine;
    amz_game *game; /* a copy */
    search_order order;
    size_t found;    /* the number of lines; 0 if there was nothing to search */
    amz_error error; /* why not */
} gui_search;

void open_search(gui_search *search, line_shower *show, void *context);
void close_search(gui_search *search);

/* A game that is drawn by repetition or by 75 moves is searched all the same. */
void start_search(gui_search *search, const gui_engine *engine, const amz_game *game,
                  search_order order);

/* The next two are for a search that has ended. */
void show_lines(const gui_search *search);
found_line nth_found_line(const gui_search *search, size_t index);

typedef void move_speller(const amz_game *game, amz_move move, char text[AMZ_MOVE_TEXT_SIZE]);

typedef struct line_text {
    char text[MAX_LINE_PLIES * AMZ_MOVE_TEXT_SIZE];
} line_text;

/* Writes the moves of a line, with spaces between them. */
line_text spell_line(const amz_game *game, const found_line *line, move_speller *spell);

/* Fails if there is no memory. */
amz_game *copy_game(const amz_game *game);

#endif
