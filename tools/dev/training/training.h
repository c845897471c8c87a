/* SPDX-License-Identifier: MIT */
/* The part of training that is in C, which batches.py loads as a shared library. */
#ifndef TRAINING_H
#define TRAINING_H

#include "base/network.h"
#include "position/position.h"
#include "solve/solve.h"

#include <amazons/error.h>

typedef struct training_ply {
    amz_move move;
    float chance;    /* of the mover, before the move */
    bool is_counted; /* whether the position is trained on */
    bool is_chosen;  /* or else the move was made at random */
} training_ply;

typedef struct training_game {
    amzi_position start;
    training_ply *plies;
    size_t length;
} training_game;

extern training_game *training_games;
extern size_t training_game_count;

/* `fade` is the part that each later ply has in a position's target. A teacher's games must be
 * added first. They are from the usual start, and each ends before any illegal move. */
void add_teacher_game(const char *variant, size_t length, const uint8_t (*actions)[3],
                      const int8_t *values, const uint8_t *is_random, float fade);
bool add_own_games(const char *text, size_t size, float fade, amz_error *error);

typedef struct solved_problem {
    int inputs[AMZI_GUESS_INPUTS];
    float wins;      /* 1 or 0, or NAN if the solver gave up */
    float doublings; /* log2 of the nodes that it took */
} solved_problem;

enum {
    MOST_PROBLEMS_OF_GAME = 64
};

/* Walks on from the end of a game of Amazons, and solves the problems on the way. Returns how many.
 */
size_t solve_problems(const training_game *game, uint64_t *seed, solved_problem *solved);

/* Lists of inputs. A network adds up the rows of each, which is called a bag. */
typedef struct bags {
    int32_t count;
    int32_t *ends; /* of each bag in `inputs` */
    amzi_input *inputs;
} bags;

/* For an evaluation a sample is a position. For a policy it is one of a position's choices. */
typedef struct batch {
    int32_t count;
    float *targets; /* the mover's chance of winning; for a policy, 1 if this was the choice */
    float *places;  /* among the evaluation's stages; for a policy, among the choices; for a
                       problem, its doublings */
    bags terms, inputs;
} batch;

/* The number of a network's rows. It is "value", "slide", "arrow", "chess" or "solver". */
int row_count(const char *network);

/* Fills the batch, whose arrays must have room, with so many positions of random games. Returns
 * false if too few games suit the network. */
bool draw_batch(const char *network, int positions, bool is_held_out, uint64_t *seed, batch *drawn);

/* The sums of the bags, and the gradient of the rows from that of the sums. Each output starts as
 * 0.
 */
void add_up_bags(const bags *list, int width, const float *rows, float *sums);
void add_up_gradients(const bags *list, int width, const float *sums, float *rows);

#endif
