/* SPDX-License-Identifier: MIT */
/* The record of the terminal game, and the player's place in it. Nothing here prints.
 *
 * No node that came from a file is ever removed. New moves become the main line, unless the file
 * gave a result: then its game stands, and they are variations. */
#ifndef COMMAND_PLAY_TREE_H
#define COMMAND_PLAY_TREE_H

#include <amazons/amazons.h>

#include <stdbool.h>

/* A resignation or a claim, which the board does not show. */
typedef struct decision {
    amz_node node; /* AMZ_NODE_NONE if there is none */
    amz_result result;
} decision;

typedef struct game_tree {
    amz_record *record;
    amz_record *loaded; /* as the file had it, with the same nodes; NULL for a new game */
    amz_game *game;     /* stands at `node` */
    amz_node node;
    amz_node line_end;   /* of the line that steps forward follow; it runs through `node` */
    amz_node taken_back; /* the first move that is kept only for 'redo', or AMZ_NODE_NONE */
    amz_node sequel;     /* a repeat of a finished game's last move, to play on from */
    decision decided;
} game_tree;

/* Each frees what the tree held, which may be all zeros, and takes over its argument. */
void start_tree(game_tree *tree, amz_game *start);
void load_tree(game_tree *tree, amz_record *loaded);

void free_tree(game_tree *tree);

/* Whether the file gave a result, and the player stands at the end that it is about. */
bool is_at_recorded_result(const game_tree *tree);

/* The next node of the line, or AMZ_NODE_NONE at its end. */
amz_node next_node(const game_tree *tree);

/* Each returns false, and changes nothing, if there is no such step. */
bool step_forward(game_tree *tree);
bool step_back(game_tree *tree);

/* Steps back over a move, and leaves it out of the saved game unless it came from the file or
 * other moves follow it. There must be a move. */
void retract_move(game_tree *tree);

/* Steps to any child of the node, whose line becomes the one to follow. */
void enter_line(game_tree *tree, amz_node child);

/* Plays a legal move, and adds it to the record if it is new. */
void add_to_tree(game_tree *tree, amz_move move);

/* Ends the game here, by a resignation or a claim. */
void decide_game(game_tree *tree, amz_result result);

/* Whether that ending is the record's result. Only the main line has one, so any other line says in
 * a comment how it ended. */
bool is_decision_the_result(const game_tree *tree);

/* Returns a new record of what is to be saved, with its result. */
amz_record *record_to_save(const game_tree *tree);

#endif
