/* SPDX-License-Identifier: MIT */
/*
 * The search tree of one game. A node is the position after an action, so a move of Amazons is up
 * to three levels, and the turn passes only at the last. tree.c grows it, root.c spreads the
 * simulations over the root's actions, and search.c runs a tree for each game of a batch.
 */
#ifndef AMZI_LEARN_TREE_H
#define AMZI_LEARN_TREE_H

#include "base/maths.h"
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

/* A node's value for the side that chose its action. */
AMZI_INLINE float amzi_action_value(const amzi_tree_node *node)
{
    return node->partial.squares == AMZI_WHOLE ? -node->value : node->value;
}

AMZI_INLINE bool amzi_is_losing_action(const amzi_tree_node *node)
{
    return node->is_exact && amzi_action_value(node) < 0;
}

AMZI_INLINE void amzi_prefetch_edges(const amzi_tree_node *node)
{
    if (!node->edges)
        return;
    AMZI_PREFETCH(node->edges);
    AMZI_PREFETCH(node->edges + node->edge_count / 2);
    AMZI_PREFETCH(node->edges + node->edge_count);
}

/* The weight of a logit in a softmax. It is never 0, so that it has a logarithm. */
AMZI_INLINE float amzi_softmax_weight(float logit, float greatest)
{
    return amzi_exp(amzi_max_float(logit - greatest, -60));
}

/* tree.c */

amzi_tree_node *amzi_new_node(amzi_arena *arena, amzi_tree_node *parent, amzi_partial partial);
amzi_tree_node *amzi_copy_subtree(amzi_arena *arena, const amzi_tree_node *top);

/* Makes the child of a node's last edge, and plays its action. The game must be at the node. */
amzi_tree_node *amzi_open_edge(amzi_tree *tree, amzi_tree_node *node);

/* Plays a node's action, if that completes a move. */
void amzi_play_node_action(amzi_tree *tree, const amzi_tree_node *node);

void amzi_logits_to_priors(amzi_tree_node *node);

/* Gives a node an exact value, if the exact values of its children settle it. */
void amzi_settle_node(amzi_tree_node *node);

/* Goes down from a node, with the game, to one that is new or exact. Returns NULL if it is blocked.
 */
amzi_tree_node *amzi_descend(amzi_tree *tree, amzi_tree_node *top);

/* Adds a new node to the outputs. The game must be at the node. */
void amzi_hand_out(amzi_tree *tree, amzi_tree_node *leaf, amzi_outputs *outputs);

void amzi_answer_leaf(amzi_tree_node *leaf, const float *logits, float value);
void amzi_back_up_exact(amzi_tree_node *node);

/* root.c */

/* The tree's game must have room for AMZI_SEVENTY_FIVE_MOVES steps, and one for each node. */
void amzi_begin_tree(amzi_tree *tree, const amzi_batch_slot *slot, uint64_t seed);

/* Asks the CPU for what the next simulation reads first. */
void amzi_prefetch_tree(const amzi_tree *tree);

/* Runs simulations until it must wait for answers. Returns the number of leaves, or 0 at the end.
 */
size_t amzi_gather_leaves(amzi_tree *tree, amzi_outputs *outputs, amzi_leaf *leaves);

/* The policy may be NULL. Returns the value. */
float amzi_write_policy(const amzi_tree *tree, float *policy);

#endif
