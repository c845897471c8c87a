/* SPDX-License-Identifier: MIT */
/* Growing a tree by PUCT, and backing up the network's values and those that are exact. */
#include "learn/tree.h"

#include <amazons/play.h>

#include <float.h>

static const float exploration = 1.25F;
/* An action with no visit counts as worse than its node, by this times the priors of those with. */
static const float first_play_reduction = 0.25F;

amzi_tree_node *amzi_new_node(amzi_arena *arena, amzi_tree_node *parent, amzi_partial partial)
{
    amzi_tree_node *node = arena->nodes++;
    memset(node, 0, sizeof *node);
    node->partial = partial;
    node->parent = parent;
    if (parent) {
        node->sibling = parent->child;
        parent->child = node;
    }
    return node;
}

static amzi_tree_node *copy_node(amzi_arena *arena, const amzi_tree_node *node,
                                 amzi_tree_node *parent)
{
    amzi_tree_node *copy = arena->nodes++;
    *copy = *node;
    copy->parent = parent;
    copy->sibling = NULL;
    copy->edges = arena->edges;
    for (size_t i = 0; i < node->edge_count; i++)
        *arena->edges++ = node->edges[i];
    return copy;
}

/* Breadth first, with the copies as the queue: a tree may be too deep for the stack. */
amzi_tree_node *amzi_copy_subtree(amzi_arena *arena, const amzi_tree_node *top)
{
    amzi_tree_node *first = copy_node(arena, top, NULL);
    for (amzi_tree_node *copy = first; copy < arena->nodes; copy++) {
        amzi_tree_node **link = &copy->child;
        for (const amzi_tree_node *child = copy->child; child; child = child->sibling) {
            *link = copy_node(arena, child, copy);
            link = &(*link)->sibling;
        }
    }
    return first;
}

/* What has been chosen of the move that is under way at a node. */
static amzi_partial begun_at(const amzi_tree_node *node)
{
    amzi_partial nothing = {AMZ_MOVE_NONE, 0};
    return node->partial.squares == AMZI_WHOLE ? nothing : node->partial;
}

void amzi_play_node_action(amzi_tree *tree, const amzi_tree_node *node)
{
    if (node->partial.squares == AMZI_WHOLE)
        amzi_replay(&tree->game, node->partial.move);
}

amzi_tree_node *amzi_open_edge(amzi_tree *tree, amzi_tree_node *node)
{
    amzi_edge edge = node->edges[--node->edge_count];
    amzi_partial partial =
        amzi_add_action(&tree->game.position, begun_at(node), edge.action, tree->settings->layout);
    amzi_tree_node *child = amzi_new_node(tree->arena, node, partial);
    child->action = edge.action;
    child->prior = edge.prior;
    amzi_play_node_action(tree, child);
    if (partial.squares == AMZI_WHOLE) {
        amz_result result = amzi_result_with_claims(&tree->game, tree->settings->claims);
        child->is_exact = result != AMZ_ONGOING;
        child->value = child->is_exact && result != AMZ_DRAW ? -1.0F : 0.0F;
    }
    return child;
}

void amzi_logits_to_priors(amzi_tree_node *node)
{
    amzi_edge *edges = node->edges;
    size_t count = node->edge_count;
    float greatest = -FLT_MAX, total = 0;
    for (size_t i = 0; i < count; i++)
        greatest = amzi_max_float(greatest, edges[i].prior);
    for (size_t i = 0; i < count; i++) {
        edges[i].prior = amzi_softmax_weight(edges[i].prior, greatest);
        total += edges[i].prior;
    }
    float scale = 1 / total;
    for (size_t i = 0; i < count; i++)
        edges[i].prior *= scale;
}

/* Of the actions without a node, PUCT can only choose the one with the greatest prior. */
static void put_best_edge_last(amzi_tree_node *node)
{
    amzi_edge *edges = node->edges;
    size_t last = node->edge_count - 1U, best = 0;
    float greatest = 0;
    for (size_t i = 0; i <= last; i++) {
        best = edges[i].prior > greatest ? i : best;
        greatest = amzi_max_float(edges[i].prior, greatest);
    }
    amzi_edge edge = edges[best];
    edges[best] = edges[last];
    edges[last] = edge;
}

/* Plays the action that PUCT prefers. A leaf that awaits its answer counts as a visit already. */
static amzi_tree_node *enter_best_child(amzi_tree *tree, amzi_tree_node *node)
{
    if (!node->child) { /* most nodes never get here, so this is not done with the answer */
        amzi_logits_to_priors(node);
        put_best_edge_last(node);
    }
    float urge = exploration * amzi_sqrt((float)(node->visits + node->waiting));
    float best_score = -FLT_MAX, priors = 0;
    amzi_tree_node *best = NULL;
    for (amzi_tree_node *child = node->child; child; child = child->sibling) {
        priors += child->prior;
        if (child->visits == 0 || child->is_blocked || amzi_is_losing_action(child))
            continue;
        float score = amzi_action_value(child) +
                      urge * child->prior / (float)(1 + child->visits + child->waiting);
        best = score > best_score ? child : best;
        best_score = amzi_max_float(score, best_score);
    }
    float unvisited = node->value - first_play_reduction * priors;
    if (node->edge_count > 0 &&
        unvisited + urge * node->edges[node->edge_count - 1].prior > best_score) {
        best = amzi_open_edge(tree, node);
        if (node->edge_count > 0)
            put_best_edge_last(node);
    } else if (best) {
        amzi_play_node_action(tree, best);
    }
    return best;
}

amzi_tree_node *amzi_descend(amzi_tree *tree, amzi_tree_node *top)
{
    amzi_tree_node *node = top;
    while (node->visits > 0 && !node->is_exact) {
        amzi_tree_node *child = enter_best_child(tree, node);
        if (!child && node == top)
            return NULL;
        if (!child && node->partial.squares == AMZI_WHOLE)
            amz_game_undo(&tree->game);
        node->is_blocked = !child;
        node = child ? child : node->parent;
    }
    return node;
}

void amzi_hand_out(amzi_tree *tree, amzi_tree_node *leaf, amzi_outputs *outputs)
{
    const amzi_tree_settings *settings = tree->settings;
    amzi_arena *arena = tree->arena;
    const int32_t *actions = arena->scratch;
    size_t count =
        amzi_list_actions(&tree->game.position, begun_at(leaf), settings->layout, arena->scratch);
    amzi_edge *edges = leaf->edges = arena->edges;
    leaf->edge_count = (uint16_t)count;
    arena->edges += count;

    uint8_t *mask = outputs->masks;
    memset(mask, 0, settings->action_count);
    for (size_t i = 0; i < count; i++) {
        edges[i].action = actions[i];
        mask[actions[i]] = 1;
    }
    outputs->masks += settings->action_count;
    amzi_add_planes(outputs, &tree->game, begun_at(leaf));
    for (amzi_tree_node *node = leaf; node; node = node->parent)
        node->waiting++;
}

static void back_up(amzi_tree_node *node, float value, uint32_t answers)
{
    for (; node; node = node->parent) {
        node->visits++;
        node->waiting -= answers;
        node->is_blocked = false;
        if (!node->is_exact)
            node->value += (value - node->value) / (float)node->visits;
        value = node->partial.squares == AMZI_WHOLE ? -value : value;
    }
}

void amzi_answer_leaf(amzi_tree_node *leaf, const float *logits, float value)
{
    amzi_edge *edges = leaf->edges;
    for (size_t i = 0, count = leaf->edge_count; i < count; i++)
        edges[i].prior = logits[edges[i].action];
    back_up(leaf, value, 1);
}

void amzi_settle_node(amzi_tree_node *node)
{
    bool knows_all = node->edge_count == 0;
    float best = -1;
    for (const amzi_tree_node *child = node->child; child; child = child->sibling) {
        knows_all = knows_all && child->is_exact;
        if (child->is_exact)
            best = amzi_max_float(best, amzi_action_value(child));
    }
    if (knows_all || best > 0) {
        node->is_exact = true;
        node->value = best;
    }
}

void amzi_back_up_exact(amzi_tree_node *node)
{
    for (amzi_tree_node *at = node; at->is_exact && at->parent; at = at->parent)
        amzi_settle_node(at->parent);
    back_up(node, node->value, 0);
}
