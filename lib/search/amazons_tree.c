/* SPDX-License-Identifier: MIT */
#include "search/amazons_tree.h"

#include "amazons/generate.h"

#ifdef TUNING
extern int *P;
#define T(i, v) (P[i] == -999 ? (v) : P[i])
#else
#define T(i, v) (v)
#endif
#define RANDOM_PLIES T(0, 1)
#define EXPLORATION  T(1, 44)
#define HALVING      T(2, 400)
#define RIPE         T(3, 8)
#define MOST_SLIDES  T(4, 32)
#define MOST_ARROWS  T(5, 12)
#define SQUASH       T(6, 2048)
#define FIRST_PLAY   T(7, 0)
#define LEAST_SHARE  T(8, 8)
#define STATIC_PART  T(9, 0)

enum {
    SURE_WIN = 1 << 29,
    MOST_TWIGS = 64
};

/* A walk down the tree. */
typedef struct descent {
    amzi_amazons board; /* its `side` and `hash` are not kept up */
    unsigned mover;
    amz_move slide; /* if its arrow is still to be shot, and else 0 */
} descent;

void amzi_plant_tree(amzi_tree *tree, amz_engine *engine, const amzi_amazons *board)
{
    const amzi_twig root = {0, 0, 0, 0, 0, 0};
    size_t capacity = engine->memory_size / sizeof root;
    tree->board = board;
    tree->kernel = amzi_analysis_kernel();
    tree->budget = &engine->budget;
    tree->seed = engine->seed ^ board->hash;
    tree->twigs = (amzi_twig *)engine->memory;
    tree->twigs[0] = root;
    tree->used = 1;
    tree->capacity = capacity < INT32_MAX ? (uint32_t)capacity : INT32_MAX;
}

AMZI_INLINE void play_half(descent *at, unsigned half)
{
    if (at->slide) {
        amzi_amazons_flip_arrow(&at->board, half);
        at->mover ^= 1;
    } else {
        amzi_amazons_slide(&at->board, at->mover, amzi_from(half), amzi_to(half));
    }
    at->slide = at->slide ? 0 : half;
}

/* Lists the slides, or the arrows, into AMZI_SLIDE_ROOM entries. */
static size_t list_halves(const descent *at, uint16_t *halves)
{
    if (!at->slide)
        return amzi_list_slides(&at->board, at->mover, halves);
    size_t count =
        (size_t)(amzi_write_slides(at->board.lines, amzi_to(at->slide), halves) - halves);
    for (size_t i = 0; i < count; i++)
        halves[i] >>= 8;
    return count;
}

static int evaluate_for(amzi_tree *tree, const descent *at, unsigned mover)
{
    amzi_budget_spend(tree->budget, 1);
    return amzi_evaluate_amazons(tree->kernel, &at->board, mover);
}

/* Its long tails keep a side that is far ahead or behind caring by how much. */
static int32_t value_of_score(int score)
{
    return (int32_t)((int64_t)SURE_WIN * score / (SQUASH + (score < 0 ? -score : score)));
}

/* The score of a half-move for its player, with the opponent to move. */
static int score_half(amzi_tree *tree, descent *at, unsigned half)
{
    amz_move slide = at->slide;
    unsigned mover = at->mover;
    play_half(at, half);
    int score = -evaluate_for(tree, at, mover ^ 1);
    if (slide)
        amzi_amazons_flip_arrow(&at->board, half);
    else
        amzi_amazons_slide(&at->board, mover, amzi_to(half), amzi_from(half));
    at->slide = slide;
    at->mover = mover;
    return score;
}

/* Each child's share halves as its score, for now in `value`, falls behind the first one's. */
static void share_out(amzi_twig *children, size_t count)
{
    uint32_t weights[MOST_TWIGS], total = 0;
    for (size_t i = 0; i < count; i++) {
        int halvings = amzi_min(16 * (children[0].value - children[i].value) / HALVING, 255);
        weights[i] = ((32U - halvings % 16) << 7 >> halvings / 16) + 16 * LEAST_SHARE;
        total += weights[i];
    }
    for (size_t i = 0; i < count; i++) {
        children[i].share = (uint8_t)(1 + 254 * weights[i] / total);
        children[i].value = value_of_score(children[i].value);
    }
}

/* Gives a twig its best half-moves as children, best first. */
static void expand_twig(amzi_tree *tree, amzi_twig *twig, descent *at)
{
    uint16_t halves[AMZI_SLIDE_ROOM];
    amzi_twig *children = &tree->twigs[tree->used];
    size_t most = at->slide ? MOST_ARROWS : MOST_SLIDES, count = 0;
    for (size_t left = list_halves(at, halves); left-- > 0;) {
        amzi_twig child = {0, 0, score_half(tree, at, halves[left]), halves[left], 0, 0};
        size_t place = count;
        for (; place > 0 && children[place - 1].value < child.value; place--)
            children[place] = children[place - 1];
        children[place] = child;
        count += count < most;
    }
    share_out(children, count);
    twig->children = tree->used;
    twig->count = (uint8_t)count;
    tree->used += (uint32_t)count;
}

/* About 16 times the square root. */
static uint32_t root_sixteenths(uint32_t number)
{
    unsigned half = (amzi_highest_bit(number | 1) + 1) / 2;
    return (8U << half) + (uint32_t)((uint64_t)number * 8 >> half);
}

/* The PUCT rule. Children get their first visits in order, so only one new one is in the race. */
static amzi_twig *choose_child(const amzi_tree *tree, const amzi_twig *twig, int32_t mean)
{
    amzi_twig *children = &tree->twigs[twig->children], *chosen = children;
    uint32_t pull = EXPLORATION * root_sixteenths(twig->visits);
    int64_t best = INT64_MIN;
    for (amzi_twig *child = children; child < children + twig->count; child++) {
        int64_t urge = (child->visits ? child->value : mean - FIRST_PLAY * (SURE_WIN / 100)) +
                       ((int64_t)pull * child->share << 11) / (1 + child->visits);
        chosen = urge > best ? child : chosen;
        best = urge > best ? urge : best;
        if (!child->visits)
            break;
    }
    return chosen;
}

/* Plays a few random moves. Returns the value for White. */
static int32_t sample_leaf(amzi_tree *tree, descent *at)
{
    int plies = RANDOM_PLIES;
    if (T(10, 0) && (at->mover ^ tree->board->side) == (unsigned)(T(10, 0) & 1))
        plies++;
    for (int halves = 2 * plies - (at->slide != 0); halves > 0; halves--) {
        uint16_t choices[AMZI_SLIDE_ROOM];
        size_t count = list_halves(at, choices);
        if (count == 0) {
            amzi_budget_spend(tree->budget, 1);
            return at->mover == AMZ_WHITE ? -SURE_WIN : SURE_WIN;
        }
        play_half(at, choices[amzi_random_below(&tree->seed, (uint32_t)count)]);
    }
    int32_t value = value_of_score(evaluate_for(tree, at, at->mover));
    return at->mover == AMZ_WHITE ? value : -value;
}

/* The twig at a level of the tree, from 1, is the move of this side. */
static int sign_at_level(const amzi_tree *tree, size_t level)
{
    return (tree->board->side ^ ((level + 3) / 2 & 1)) == AMZ_WHITE ? 1 : -1;
}

void amzi_grow_tree(amzi_tree *tree)
{
    descent at = {*tree->board, tree->board->side, 0};
    amzi_twig *path[2 * AMZ_MAX_SQUARES + 1], *twig = path[0] = tree->twigs;
    size_t level = 0;
    for (;;) {
        bool ripe = level < 2 || twig->visits >= (uint32_t)(at.slide ? T(11, 0) : RIPE);
        if (!twig->children && ripe && tree->capacity - tree->used > MOST_TWIGS)
            expand_twig(tree, twig, &at);
        if (twig->count == 0)
            break;
        twig = path[++level] = choose_child(tree, twig, at.slide ? twig->value : -twig->value);
        play_half(&at, twig->half);
    }
    int32_t value = sample_leaf(tree, &at);
    for (size_t i = 0; i <= level; i++) {
        twig = path[i];
        twig->visits += twig->visits < INT32_MAX;
        twig->value += (sign_at_level(tree, i) * value - twig->value) / (int32_t)twig->visits;
    }
}

static const amzi_twig *most_visited(const amzi_tree *tree, const amzi_twig *twig)
{
    const amzi_twig *children = &tree->twigs[twig->children], *best = children;
    for (size_t i = 1; i < twig->count; i++)
        best = children[i].visits > best->visits ? &children[i] : best;
    return best;
}

void amzi_read_tree(const amzi_tree *tree, amzi_finding *found)
{
    const amzi_twig *twig = tree->twigs;
    for (size_t length = 0; twig->count > 0 && most_visited(tree, twig)->count > 0; length++) {
        const amzi_twig *slide = most_visited(tree, twig);
        twig = most_visited(tree, slide);
        found->line[length] = slide->half | (amz_move)twig->half << 16;
        found->length = length + 1;
        if (length == 0) {
            int64_t gap = SURE_WIN - (twig->value < 0 ? -twig->value : twig->value);
            found->score = (int)((int64_t)twig->value * SQUASH * 100 / AMZI_LOG_ODDS_UNIT /
                                 (gap + SURE_WIN / 100));
        }
    }
}
