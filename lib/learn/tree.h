/* SPDX-License-Identifier: MIT */
/*
 * The search tree of one game. A node is the position after an action, so a move of Amazons is up
 * to three levels, and the turn passes only at the last. search.c runs a tree for each game of a
 * batch.
 */
#ifndef AMZI_LEARN_TREE_H
#define AMZI_LEARN_TREE_H

#include "learn/learn.h"

/* A legal action that has no node yet. */
typedef struct amzi_edge {
    int32_t action;
    float prior; /* the network's logit, until the first child is made */
} amzi_edge;

typedef struct amzi_tree_node {
    struct amzi_tree_node *parent, *child, *sibling;
    amzi_edge *edges;
    amzi_partial partial; /* with the action that leads here */
    int32_t action;
    float prior;
    float value;      /* for the side that acts here: the mean of its visits, unless it is exact */
    uint32_t visits;  /* 0 until the network has answered for it */
    uint32_t waiting; /* the leaves here or below that await an answer */
    uint16_t edge_count;
    bool is_exact;
    bool is_blocked; /* all ways on lead to leaves that await an answer */
} amzi_tree_node;

/* An action of the root. */
typedef struct amzi_arm {
    amzi_tree_node *node;
    uint64_t key; /* of the position that it leads to, for reuse */
    float logit, noise;
    float value, score; /* its completed Q-value, and its improved logit */
} amzi_arm;

/* The next free items of arrays that several trees share. They have room for the worst case. */
typedef struct amzi_arena {
    amzi_tree_node *nodes;
    amzi_edge *edges;
    amzi_arm *arms;
    int32_t *scratch; /* room for the legal actions of a position */
} amzi_arena;

/* A node that awaits the answer in a row of the caller's arrays. */
typedef struct amzi_leaf {
    amzi_tree_node *node;
    size_t row;
} amzi_leaf;

/* What all trees of a search share. */
typedef struct amzi_tree_settings {
    uint32_t layout, claims, flags;
    uint32_t simulations, most_leaves; /* a tree hands out at most so many at a time */
    size_t action_count;
} amzi_tree_settings;

typedef struct amzi_tree {
    const amzi_tree_settings *settings;
    amzi_arena *arena;
    amzi_tree_node *root;
    amzi_arm *arms; /* the best first: `width` of them are still in the running */
    uint32_t arm_count, width, phase_count;
    uint32_t simulations, simulations_left, left_in_phase;
    float first_value; /* the root's, before any simulation */
    bool has_ended;
    uint64_t seed;
    const amzi_arm *kept_arms; /* those of the last search that ended */
    uint32_t kept_count;
    amz_game game; /* at the root, but during a simulation */
} amzi_tree;

AMZI_INLINE void amzi_prefetch_edges(const amzi_tree_node *node)
{
    if (!node->edges)
        return;
    AMZI_PREFETCH(node->edges);
    AMZI_PREFETCH(node->edges + node->edge_count / 2);
    AMZI_PREFETCH(node->edges + node->edge_count);
}

/* The tree's game must have room for AMZI_SEVENTY_FIVE_MOVES steps, and one for each node. */
void amzi_begin_tree(amzi_tree *tree, const amzi_batch_slot *slot, uint64_t seed);

/* Asks the CPU for what the next simulation reads first. */
void amzi_prefetch_tree(const amzi_tree *tree);

/* Runs simulations until it must wait for answers. Returns the number of leaves, or 0 at the end.
 */
size_t amzi_gather_leaves(amzi_tree *tree, amzi_outputs *outputs, amzi_leaf *leaves);

/* Gives a leaf the network's answer. */
void amzi_answer_leaf(amzi_tree_node *leaf, const float *logits, float value);

/* The policy may be NULL. Returns the value. */
float amzi_write_policy(const amzi_tree *tree, float *policy);

#endif
