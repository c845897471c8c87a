/* SPDX-License-Identifier: MIT */
/* The search of one game: by PUCT below the root, and by sequential halving at the root. */
#include "learn/tree.h"

#include "base/maths.h"

#include <amazons/play.h>
#include <amazons/search.h>

#include <float.h>
#include <string.h>

/* Growing a tree by PUCT, and backing up the network's values and those that are exact. */

static const float exploration = 1.25F;
/* An action with no visit counts as worse than its node, by this times the priors of those with. */
static const float first_play_reduction = 0.25F;

/* A node's value for the side that chose its action. */
AMZI_INLINE float action_value(const amzi_tree_node *node)
{
    return node->partial.squares == AMZI_WHOLE ? -node->value : node->value;
}

AMZI_INLINE bool is_losing_action(const amzi_tree_node *node)
{
    return node->is_exact && action_value(node) < 0;
}

/* The weight of a logit in a softmax. It is never 0, so that it has a logarithm. */
AMZI_INLINE float softmax_weight(float logit, float greatest)
{
    return amzi_exp(amzi_max_float(logit - greatest, -60));
}

static amzi_tree_node *new_tree_node(amzi_arena *arena, amzi_tree_node *parent,
                                     amzi_partial partial)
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
static amzi_tree_node *copy_subtree(amzi_arena *arena, const amzi_tree_node *top)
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
    return node->partial.squares == AMZI_WHOLE ? amzi_nothing_begun : node->partial;
}

/* Plays a node's action, if that completes a move. */
static void play_node_action(amzi_tree *tree, const amzi_tree_node *node)
{
    if (node->partial.squares == AMZI_WHOLE)
        amzi_replay(&tree->game, node->partial.move);
}

/* Makes the child of a node's last edge, and plays its action. The game must be at the node. */
static amzi_tree_node *open_edge(amzi_tree *tree, amzi_tree_node *node)
{
    amzi_edge edge = node->edges[--node->edge_count];
    amzi_partial partial =
        amzi_add_action(&tree->game.position, begun_at(node), edge.action, tree->settings->layout);
    amzi_tree_node *child = new_tree_node(tree->arena, node, partial);
    child->action = edge.action;
    child->prior = edge.prior;
    play_node_action(tree, child);
    if (partial.squares == AMZI_WHOLE) {
        amz_result result = amzi_result_with_claims(&tree->game, tree->settings->claims);
        child->is_exact = result != AMZ_ONGOING;
        child->value = child->is_exact && result != AMZ_DRAW ? -1.0F : 0.0F;
    }
    return child;
}

static void logits_to_priors(amzi_tree_node *node)
{
    amzi_edge *edges = node->edges;
    size_t count = node->edge_count;
    float greatest = -FLT_MAX, total = 0;
    for (size_t i = 0; i < count; i++)
        greatest = amzi_max_float(greatest, edges[i].prior);
    for (size_t i = 0; i < count; i++) {
        edges[i].prior = softmax_weight(edges[i].prior, greatest);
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
        logits_to_priors(node);
        put_best_edge_last(node);
    }
    float urge = exploration * amzi_sqrt((float)(node->visits + node->waiting));
    float best_score = -FLT_MAX, priors = 0;
    amzi_tree_node *best = NULL;
    for (amzi_tree_node *child = node->child; child; child = child->sibling) {
        priors += child->prior;
        if (child->visits == 0 || child->is_blocked || is_losing_action(child))
            continue;
        float score =
            action_value(child) + urge * child->prior / (float)(1 + child->visits + child->waiting);
        best = score > best_score ? child : best;
        best_score = amzi_max_float(score, best_score);
    }
    float unvisited = node->value - first_play_reduction * priors;
    if (node->edge_count > 0 &&
        unvisited + urge * node->edges[node->edge_count - 1].prior > best_score) {
        best = open_edge(tree, node);
        if (node->edge_count > 0)
            put_best_edge_last(node);
    } else if (best) {
        play_node_action(tree, best);
    }
    return best;
}

/* Goes down from a node, with the game, to one that is new or exact. NULL means it is blocked. */
static amzi_tree_node *descend_to_leaf(amzi_tree *tree, amzi_tree_node *top)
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

/* Adds a new node to the outputs. The game must be at the node. */
static void hand_out_leaf(amzi_tree *tree, amzi_tree_node *leaf, amzi_outputs *outputs)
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

/* Gives a node an exact value, if the exact values of its children settle it. */
static void settle_tree_node(amzi_tree_node *node)
{
    bool knows_all = node->edge_count == 0;
    float best = -1;
    for (const amzi_tree_node *child = node->child; child; child = child->sibling) {
        knows_all = knows_all && child->is_exact;
        if (child->is_exact)
            best = amzi_max_float(best, action_value(child));
    }
    if (knows_all || best > 0) {
        node->is_exact = true;
        node->value = best;
    }
}

static void back_up_exact(amzi_tree_node *node)
{
    for (amzi_tree_node *at = node; at->is_exact && at->parent; at = at->parent)
        settle_tree_node(at->parent);
    back_up(node, node->value, 0);
}

/*
 * The root of a tree, after "Policy improvement by planning with Gumbel" (Danihelka and others,
 * 2022). Its actions, the arms, are ranked by logit, noise and value. In each phase the first few
 * share some simulations equally, and the better half of them go on to the next.
 */

enum {
    LEAST_WIDTH = 16,       /* of the first phase, if there are so many arms and simulations */
    SIMULATIONS_PER_ARM = 8 /* a long search makes it wider, so that it can find any action */
};

/* The paper's c_visit and c_scale. They weigh values that are rescaled to run from 0 to 1. */
static const float visits_offset = 50, value_scale = 0.1F;
/* Values that are closer together are not stretched further, as they differ only by chance. */
static const float least_spread = 0.1F;

/* Tells apart the positions whose trees may differ. */
static uint64_t key_of_position(const amzi_tree *tree, amzi_partial partial)
{
    const amz_game *game = &tree->game;
    uint64_t key = amzi_mix(amzi_hash(&game->position) + amz_game_halfmove_clock(game));
    key = amzi_mix(key + 4 * (uint64_t)amz_game_move_number(game) + tree->settings->claims);
    if (partial.squares % AMZI_WHOLE != 0)
        key = amzi_mix(key + 4 * (uint64_t)partial.move + partial.squares);
    if (amzi_is_chess(&game->position)) {
        amzi_past_hashes past;
        amzi_game_past_hashes(game, &past);
        for (size_t i = 0; i < past.length; i++)
            key = amzi_mix(key + past.hashes[i]);
    }
    return key;
}

/* Of the history only the plies are copied that a position of chess might repeat. */
static void copy_root_game(amz_game *game, const amz_game *source)
{
    amz_game_copy_position(game, source);
    if (!amzi_is_chess(&game->position))
        return;
    size_t plies = (size_t)amzi_min_u64(source->length, source->position.chess.state.clock);
    for (size_t ply = source->length - plies; ply < source->length; ply++)
        game->history[game->length++] = source->history[ply];
    game->origin.ply -= (uint32_t)plies;
}

static void return_to_root(amzi_tree *tree, size_t length)
{
    amz_game *game = &tree->game;
    while (game->length > length)
        amzi_undo(&game->position, &game->history[--game->length]);
}

static const amzi_tree_node *find_kept_subtree(const amzi_tree *tree, amzi_partial partial)
{
    uint64_t key = tree->kept_count > 0 ? key_of_position(tree, partial) : 0;
    for (size_t i = 0; i < tree->kept_count; i++)
        if (tree->kept_arms[i].key == key && tree->kept_arms[i].node->visits > 0)
            return tree->kept_arms[i].node;
    return NULL;
}

void amzi_begin_tree(amzi_tree *tree, const amzi_batch_slot *slot, uint64_t seed)
{
    copy_root_game(&tree->game, &slot->game);
    tree->seed = seed;
    tree->arms = NULL;
    tree->arm_count = 0;
    tree->has_ended = slot->has_ended;
    const amzi_tree_node *kept = slot->has_ended ? NULL : find_kept_subtree(tree, slot->partial);
    /* A claimable draw has neither children nor edges, but may be searched all the same. */
    if (kept && (kept->child || kept->edge_count > 0)) {
        tree->root = copy_subtree(tree->arena, kept);
        tree->root->partial = slot->partial;
    } else {
        tree->root = new_tree_node(tree->arena, NULL, slot->partial);
    }
    if (slot->has_ended) {
        amz_result result = amz_game_result(&slot->game, NULL);
        tree->root->value = result == AMZ_WHITE_WINS || result == AMZ_BLACK_WINS ? -1.0F : 0.0F;
    }
}

static float draw_gumbel(uint64_t *seed)
{
    const float steps = 1 << 22;
    float uniform = ((float)(amzi_random(seed) >> 42) + 0.5F) / steps;
    return -amzi_log(-amzi_log(uniform));
}

static void add_arm(amzi_tree *tree, amzi_tree_node *node)
{
    uint32_t flags = tree->settings->flags;
    amzi_arm *arm = &tree->arms[tree->arm_count++];
    arm->node = node;
    arm->logit = amzi_log(node->prior);
    arm->noise = flags & AMZ_SEARCH_NOISE ? draw_gumbel(&tree->seed) : 0;
    arm->key = flags & AMZ_SEARCH_REUSE ? key_of_position(tree, node->partial) : 0;
}

/* Every action gets its node at once, so that one that ends the game is never overlooked. */
static void open_root(amzi_tree *tree)
{
    amzi_tree_node *root = tree->root;
    size_t length = tree->game.length;
    tree->arms = tree->arena->arms;
    tree->first_value = root->value;
    if (!root->child)
        logits_to_priors(root);
    for (amzi_tree_node *child = root->child; child; child = child->sibling) {
        play_node_action(tree, child);
        add_arm(tree, child);
        return_to_root(tree, length);
    }
    while (root->edge_count > 0) {
        add_arm(tree, open_edge(tree, root));
        return_to_root(tree, length);
    }
    tree->arena->arms += tree->arm_count;
    settle_tree_node(root);

    /* A kept subtree may take the tree to twice the simulations, and no further. */
    uint32_t usual = tree->settings->simulations;
    tree->simulations = (uint32_t)amzi_min_u64(usual, 2 * usual + 1 - root->visits);
    tree->simulations_left = tree->simulations;
    tree->left_in_phase = 0;
    tree->phase_count = 0;
    tree->width = tree->arm_count;
}

/* Drops the arms that are proved no better than another. Those after them move up. */
static void drop_worse_arms(amzi_tree *tree)
{
    const amzi_tree_node *root = tree->root;
    uint32_t count = 0;
    for (size_t i = 0; i < tree->arm_count; i++) {
        const amzi_tree_node *node = tree->arms[i].node;
        bool stays = root->is_exact ? node->is_exact && action_value(node) == root->value
                                    : !is_losing_action(node);
        tree->arms[count] = tree->arms[i];
        count += stays;
    }
    tree->arm_count = count;
    tree->width = (uint32_t)amzi_min_u64(tree->width, count);
}

/* An arm without a visit gets a mix of the root's first value and those of the other arms. */
static void score_arms(amzi_tree *tree)
{
    amzi_arm *arms = tree->arms;
    float priors = FLT_MIN, weighted = 0, visits = 0, most_visits = 0;
    for (size_t i = 0; i < tree->arm_count; i++) {
        const amzi_tree_node *node = arms[i].node;
        float prior = node->visits > 0 ? node->prior : 0;
        priors += prior;
        weighted += prior * action_value(node);
        visits += (float)node->visits;
        most_visits = amzi_max_float(most_visits, (float)node->visits);
    }
    float mixed = (tree->first_value + visits * weighted / priors) / (1 + visits);
    float least = 1, greatest = -1;
    for (size_t i = 0; i < tree->arm_count; i++) {
        const amzi_tree_node *node = arms[i].node;
        arms[i].value = node->visits > 0 || node->is_exact ? action_value(node) : mixed;
        least = amzi_min_float(least, arms[i].value);
        greatest = amzi_max_float(greatest, arms[i].value);
    }
    float spread = amzi_max_float(greatest - least, least_spread);
    float scale = (visits_offset + most_visits) * value_scale / spread;
    for (size_t i = 0; i < tree->arm_count; i++)
        arms[i].score = arms[i].logit + scale * (arms[i].value - least);
}

/* Scores the arms, and sorts those that are in the running. */
static void rank_arms(amzi_tree *tree)
{
    drop_worse_arms(tree);
    score_arms(tree);
    amzi_arm *arms = tree->arms;
    for (size_t i = 1; i < tree->width; i++) {
        amzi_arm arm = arms[i];
        size_t place = i;
        for (; place > 0 && arms[place - 1].score + arms[place - 1].noise < arm.score + arm.noise;
             place--)
            arms[place] = arms[place - 1];
        arms[place] = arm;
    }
}

static void begin_phase(amzi_tree *tree)
{
    rank_arms(tree);
    int simulations = (int)tree->simulations, width = amzi_max((int)tree->width / 2, 2);
    if (tree->phase_count == 0)
        width = amzi_min(amzi_max(LEAST_WIDTH, simulations / SIMULATIONS_PER_ARM), simulations);
    tree->width = (uint32_t)amzi_max(amzi_min(width, (int)tree->width), 1);
    if (tree->phase_count == 0)
        tree->phase_count = 1 + amzi_highest_bit((tree->width - 1) | 1);
    int visits_each =
        amzi_max(simulations / amzi_max((int)(tree->phase_count * tree->width), 1), 1);
    tree->left_in_phase = (uint32_t)visits_each * tree->width;
}

/* Returns false if it must wait for answers. It may add a leaf. */
static bool simulate(amzi_tree *tree, amzi_tree_node *arm, amzi_outputs *outputs,
                     amzi_leaf **leaves)
{
    /* Leaves that go out together cannot learn from each other, so they must be the lesser part. */
    if (arm->waiting > arm->visits / 2)
        return false;
    size_t length = tree->game.length;
    play_node_action(tree, arm);
    amzi_tree_node *node = descend_to_leaf(tree, arm);
    if (node && node->is_exact) {
        back_up_exact(node);
    } else if (node) {
        hand_out_leaf(tree, node, outputs);
        (*leaves)++->node = node;
    }
    return_to_root(tree, length);
    tree->simulations_left -= node != NULL;
    return node != NULL;
}

/* The arms take turns, the best first. */
static amzi_tree_node *next_arm(const amzi_tree *tree)
{
    return tree->arms[tree->width - 1 - (tree->left_in_phase - 1) % tree->width].node;
}

void amzi_prefetch_tree(const amzi_tree *tree)
{
    if (tree->has_ended)
        return;
    const char *position = (const char *)&tree->game.position;
    for (size_t at = 0; at < sizeof tree->game; at += AMZI_CACHE_LINE)
        AMZI_PREFETCH(position + at);
    if (!tree->arms)
        return;
    if (tree->left_in_phase == 0) {
        for (size_t i = 0; i < tree->arm_count; i++)
            AMZI_PREFETCH(tree->arms[i].node);
        return;
    }
    const amzi_tree_node *arm = next_arm(tree);
    AMZI_PREFETCH(arm->child);
    amzi_prefetch_edges(arm);
}

size_t amzi_gather_leaves(amzi_tree *tree, amzi_outputs *outputs, amzi_leaf *leaves)
{
    if (tree->root->visits == 0) {
        hand_out_leaf(tree, tree->root, outputs);
        leaves->node = tree->root;
        return 1;
    }
    if (!tree->arms)
        open_root(tree);
    amzi_leaf *end = leaves, *limit = leaves + tree->settings->most_leaves;
    while (end < limit && tree->simulations_left > 0 && !tree->root->is_exact) {
        if (tree->left_in_phase == 0 && end > leaves)
            break;
        if (tree->left_in_phase == 0)
            begin_phase(tree);
        amzi_tree_node *arm = next_arm(tree);
        if (!is_losing_action(arm) && !simulate(tree, arm, outputs, &end))
            break;
        tree->left_in_phase--;
    }
    tree->has_ended = end == leaves;
    if (tree->has_ended)
        rank_arms(tree);
    return (size_t)(end - leaves);
}

float amzi_write_policy(const amzi_tree *tree, float *policy)
{
    const amzi_arm *arms = tree->arms;
    float greatest = -FLT_MAX, total = 0, value = 0;
    if (policy)
        memset(policy, 0, tree->settings->action_count * sizeof *policy);
    for (size_t i = 0; i < tree->arm_count; i++)
        greatest = amzi_max_float(greatest, arms[i].score);
    for (size_t i = 0; i < tree->arm_count; i++) {
        float weight = softmax_weight(arms[i].score, greatest);
        total += weight;
        value += weight * arms[i].value;
        if (policy)
            policy[arms[i].node->action] = weight;
    }
    for (size_t i = 0; policy && i < tree->arm_count; i++)
        policy[arms[i].node->action] /= total;
    return tree->arm_count > 0 ? value / total : tree->root->value;
}
