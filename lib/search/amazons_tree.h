/* SPDX-License-Identifier: MIT */
/*
 * A Monte Carlo tree search for Amazons. A level of the tree is half a move: a slide, or its arrow.
 * The evaluation picks a node's children and their shares of the visits, and values each leaf after
 * a few random moves.
 */
#ifndef AMZI_SEARCH_AMAZONS_TREE_H
#define AMZI_SEARCH_AMAZONS_TREE_H

#include "search/amazons_eval.h"
#include "search/engine.h"

typedef struct amzi_twig {
    uint32_t children; /* the index of the first, or 0 until it is expanded */
    uint32_t visits;
    int32_t value; /* the mean for the side that played it, from -2^29 to 2^29 */
    uint16_t half; /* a slide as in an amz_move, or an arrow's square */
    uint8_t count, share;
} amzi_twig;

typedef struct amzi_tree {
    const amzi_amazons *board;
    const amzi_analysis_kernels *kernel;
    amzi_budget *budget;
    uint64_t seed;
    amzi_twig *twigs; /* the root comes first */
    uint32_t used, capacity;
} amzi_tree;

void amzi_plant_tree(amzi_tree *tree, amz_engine *engine, const amzi_amazons *board);

/* Goes down to one leaf, and brings its value back up. A full tree only refines its values. */
void amzi_grow_tree(amzi_tree *tree);

/* Gives the most visited line and its score, once the tree has a whole move. */
void amzi_read_tree(const amzi_tree *tree, amzi_finding *found);

#endif
