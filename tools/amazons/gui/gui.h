/* SPDX-License-Identifier: MIT */
/* An engine for GUIs, apart from its protocol: its game and settings, its search in the background,
 * and the loop that reads commands meanwhile. */
#ifndef COMMAND_GUI_H
#define COMMAND_GUI_H

#include "command.h"
#include "platform.h"

enum {
    MAX_DEPTH = 1000
};

typedef enum setting {
    HASH, /* in MiB */
    SKILL_LEVEL,
    SEED,
    MOVE_OVERHEAD, /* the milliseconds that the GUI loses on each move */
    THREADS,
    MULTI_PV,
    SETTING_COUNT
} setting;

/* "Spin" is both protocols' word for an option that is a whole number. */
typedef struct spin {
    const char *name;
    int usual, least, most;
} spin;

/* Some of a position's legal moves. */
typedef struct move_list {
    amz_move moves[AMZ_MAX_MOVES];
    size_t count;
} move_list;

/* Times are in seconds, and 0 is for no limit. */
typedef struct search_order {
    double move_time, clock, increment;
    unsigned moves_to_go, depth;
    uint64_t nodes;
    size_t lines;
    const move_list *among; /* NULL for all moves; it must last as long as the search */
    bool clears_table;
    bool is_endless;      /* no command waits for it, as it may run until it is stopped */
    unsigned perft_depth; /* if given, it only counts move sequences, and all commands wait */
} search_order;

/* One of the lines that a search has found. */
typedef struct found_line {
    size_t index;
    amz_move first_move;
    char moves[MAX_LINE_MOVES * AMZ_MOVE_TEXT_SIZE]; /* with spaces between them */
    int mate_in; /* in moves, negative for the loser; 0 unless the exact length is proved */
    int score;   /* in centipawns, to show where there is no `mate_in` */
    unsigned depth;
    uint64_t nodes;
    double seconds;
} found_line;

/* What a command does about a search. The last four are heard even behind a command that waits. */
typedef enum manner {
    ALONGSIDE, /* it leaves the search alone */
    WAITS,     /* it waits for the search, but leaves an endless one alone */
    FOLLOWS,   /* it waits for the search, and stops an endless one */
    OVERTAKES, /* it is obeyed out of turn */
    HURRIES,   /* it stops the searches that hold it up */
    ABORTS,    /* it stops all searches */
    QUITS      /* the same, and it is the last command */
} manner;

typedef struct command {
    const char *name;
    manner effect;
    void (*run)(void); /* it has at most one of these */
    void (*run_on)(char *words);
} command;

typedef struct protocol {
    const char *error_prefix;
    command (*find_command)(char **line); /* steps on to the command's own words */
    void (*search_ended)(void);           /* not called for a search that a command drops */

    /* Called around each command that leaves no search running. Either may be NULL. */
    void (*before_command)(void), (*after_command)(void);

    /* These two also run on the search's thread, after each depth. */
    void (*spell)(const amz_game *game, amz_move move, char text[AMZ_MOVE_TEXT_SIZE]);
    void (*show)(const found_line *line);
} protocol;

typedef struct gui_engine {
    const protocol *rules;
    amz_game *game;
    bool position_refused; /* so the game is not the GUI's */
    amz_engine *handle;
    int settings[SETTING_COUNT];

    /* The last search. */
    search_order order;
    amz_limits *limits;
    amz_game *searched; /* a copy of the game */
    double start_time;
    thread searcher;
    atomic_bool has_ended; /* the event is set with it */
    uint64_t found;        /* the number of lines, or of perft's sequences */
    amz_error error;       /* why it failed, if it did */
} gui_engine;

/* There is one for the whole process, as there is one standard input. */
extern gui_engine gui;

/* engine.c. Nothing may be changed during a search. What cannot be done is told to the GUI. */

extern const spin spins[SETTING_COUNT];

void open_engine(const protocol *rules);

/* Takes over a game. NULL stands for one that was refused. Returns whether there was one. */
bool adopt_game(amz_game *game);

/* Forgets all searches. Returns false if there is no memory for that. */
bool renew_engine(void);

/* Returns the setting with a name, in either case, or SETTING_COUNT. */
setting find_setting(const char *name);
void change_setting(setting which, const char *text);

/* Adds a legal move, unless it is there. */
void add_move(move_list *list, amz_move move);

/* Keeps `Move Overhead` back from the clock and from a fixed time. */
search_order less_overhead(search_order order);

/* There must be no other search. A game drawn by repetition or 75 moves is still searched. */
void start_search(search_order order);

/* Returns once there is no search. */
void stop_search(void);

/* These are for a search that has ended. */
found_line nth_found_line(size_t index);
void show_found_lines(void);

/* dialogue.c */

/* Obeys standard input until `quit`, or until its end and that of the work it asked for. */
void converse(void);

#endif
