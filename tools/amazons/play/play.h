/* SPDX-License-Identifier: MIT */
/* The game at the terminal, in a section for each file. */
#ifndef COMMAND_PLAY_H
#define COMMAND_PLAY_H

#include "command.h"

/* The game's record, and the player's place in it. */
typedef struct game_record {
    amz_record *record;
    amz_record *loaded; /* as the file had it, with the same nodes; NULL for a new game */
    amz_game *game;     /* stands at `node` */
    amz_node node;
    amz_node line_end;   /* of the line that steps forward follow; it runs through `node` */
    amz_node decided_at; /* where a player resigned or claimed a draw, or AMZ_NODE_NONE */
    amz_result decision;
    amz_move *undone; /* for 'redo', which takes the last one first */
    size_t undone_count;
} game_record;

/* Where the game came from and what has been saved of it, so that nothing is lost. */
typedef struct game_origin {
    char *path;      /* NULL for a new game */
    uint64_t number; /* in that file, from 1 */
    uint64_t *files; /* a hash of each file that held this game and nothing else */
    size_t file_count;
    uint64_t saved_game; /* a hash of the game as it was begun, loaded or last saved */
} game_origin;

typedef struct play_state {
    game_record at;
    game_origin origin;
    amz_engine *engine;
    amz_limits *limits;
    bool engine_plays[2]; /* by amz_side */
    bool engine_waits;    /* on its own turns too, while the player looks through the game */
    unsigned level;
    amz_side bottom; /* of the board as it is shown */
} play_state;

/* record.c: moving in the record and changing it. Nothing here prints. */

/* Frees what `at` held, which may be all zeros, takes over the record, and goes to its end. */
void open_record(game_record *at, amz_record *record, bool from_file);
void close_record(game_record *at);

/* Whether the file gave a result, and the player stands at the end that it is about. */
bool is_at_recorded_result(const game_record *at);

/* The next node of the line, or AMZ_NODE_NONE at its end. */
amz_node next_node(const game_record *at);

/* Steps to the parent or to a child. Returns false, and changes nothing, for AMZ_NODE_NONE. */
bool step_to(game_record *at, amz_node node);

/* Plays a legal move, and adds it to the record if it is new. */
void add_to_record(game_record *at, amz_move move);

/* Steps back over a move, and removes it unless it came from the file or other moves follow it. */
void undo_move(game_record *at);

/* Plays the move that was undone last, or else the line's next. Returns false if there is none. */
bool redo_move(game_record *at);

/* Ends the game here, by a resignation or a claim. */
void decide_game(game_record *at, amz_result result);

/* Whether that ending is the record's result. Only the main line has one, so any other line says in
 * a comment how it ended. */
bool is_decision_the_result(const game_record *at);

/* Returns a new record of what is to be saved, with its result. */
amz_record *record_to_save(const game_record *at);

/* turns.c: playing and stepping through the game. Each change is announced. */

const char *mover_name(const play_state *state);
bool is_over(const play_state *state);
bool is_engines_turn(const play_state *state);

/* Shows the board, the record's comment, and any result, check or draw that may be claimed. */
void show_state(const play_state *state);

void make_move(play_state *state, amz_move move);
void claim_draw(play_state *state);

/* Against the engine it is the person who resigns, and otherwise the side to move. */
void resign(play_state *state);

/* The engine claims a draw instead, if it can and is not ahead. */
void let_engine_move(play_state *state);

/* Takes back a resignation, or else a move with the engine's reply. Where the engine began the
 * game, its first move stays. */
void take_back(play_state *state);

/* Plays again what take_back() took. */
void play_again(play_state *state);

/* These only look: no move is lost, and the engine waits. They stop at the line's ends. */
void look_back(play_state *state, uint64_t plies);
void look_forward(play_state *state, uint64_t plies);

/* Steps into one of the moves that the record has here, counted from 1. */
void look_into_variation(play_state *state, uint64_t number);

/* Lists the moves that led here, and those that follow. */
void show_history(const play_state *state);

/* advice.c: the legal moves, and the engine's advice at full strength in a game that goes on. */

/* Lists the legal moves. If `squares` names a piece it shows where that can go, and if it names an
 * amazon's step, where she can then shoot. */
void show_moves(play_state *state, const char *squares);

/* Shows the score and the chance of winning, but gives no move away. */
void show_evaluation(const play_state *state);

/* Shows a move, its reasons, the chance of winning and the expected line. */
void give_hint(const play_state *state);

/* files.c: starting, loading and saving. */

/* Begins a game that is from no file, and frees `start`. */
void begin_new_game(play_state *state, amz_game *start);

/* Goes to the end of a file's game, counted from 1, and says so. If it cannot, it says why, changes
 * nothing and returns false. */
bool load_game(play_state *state, const char *path, uint64_t number);

/* Says what it did or why it could not. It replaces only a file that holds this game and nothing
 * else, and asks first. */
void save_game(play_state *state, const char *name);

bool has_unsaved_moves(const play_state *state);
void forget_origin(game_origin *origin);

/* input.c: reading what the player types, with editing where libedit and a terminal allow. */

/* Shows a prompt, and returns the answer without the spaces at its ends, or NULL at the end of the
 * input. The answer lasts until the next call. */
const char *ask(const char *prompt);

/* Whether an answer is "y" or "yes". It may be NULL. */
bool is_yes(const char *answer);

#endif
