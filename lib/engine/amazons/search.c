/* SPDX-License-Identifier: MIT */
/* The alpha-beta search of Amazons. */
#include "engine/amazons/search.h"

#include "amazons/moves.h"

/* Which positions the search leaves out, and which moves it searches less deeply. The margins are
 * in swings: what a ply often changes the evaluation by. */

enum {
    OPEN_SWING = 270,
    FULL_SWING = 1050, /* this much more on a full board, by the square of the part that is taken */
    LEAD_PER_SWING = 16,
    MOST_LEAD = 8192,

    /* In 64ths of a swing. */
    SWING_PARTS = 64,
    FAR_AHEAD_BASE = -12,
    FAR_AHEAD_PER_PLY = 60,
    FAR_BEHIND = 80,
    FAR_AHEAD_DEPTH = 6, /* at most */

    /* In 256ths of a ply. */
    PLY_PARTS = 256,
    FIRST_REDUCTION = 80,
    REDUCTION_PER_DOUBLING = 42, /* of the moves that were tried */
    REDUCTION_PER_DOUBLING_AND_PLY = 20,
    REDUCTION_PER_SWING = 210,
    MOST_SWINGS_SHORT = 4,
    PV_RELIEF = 100
};

int amzi_swing_of(const amzi_amazons *board)
{
    int squares = board->width * board->height;
    int taken = squares - amzi_size(amzi_field_of(board, board->side).empty);
    return OPEN_SWING + FULL_SWING * taken * taken / (squares * squares);
}

/* Scores also swing more where one side has a lead. */
static int margin_of(int swing, int beta, int parts)
{
    return (swing + amzi_min(abs(beta), MOST_LEAD) / LEAD_PER_SWING) * parts / SWING_PARTS;
}

/* Reverse futility pruning: near the leaves, a position far above beta will stay above it. */
static bool is_far_ahead(int swing, int depth, int static_eval, int beta)
{
    return depth <= FAR_AHEAD_DEPTH &&
           static_eval - margin_of(swing, beta, FAR_AHEAD_BASE + FAR_AHEAD_PER_PLY * depth) >= beta;
}

/* Razoring: one last move will not lift a position that is far below beta. The evaluation cannot
 * tell whether a move would shut the opponent in. */
static bool is_far_behind(int swing, int depth, int static_eval, int beta)
{
    return depth == 1 && beta < AMZI_NO_MOVE_LOSS / 2 &&
           static_eval + margin_of(swing, beta, FAR_BEHIND) < beta;
}

/* Late move reductions, in plies. `shortfall` is how far the evaluation after the move is below
 * alpha. At least one move has been tried. */
static int plies_to_reduce(int swing, int depth, bool is_pv, int moves_tried, int shortfall)
{
    int per_doubling = REDUCTION_PER_DOUBLING + REDUCTION_PER_DOUBLING_AND_PLY * depth;
    int for_lateness = per_doubling * amzi_log_sixteenths((unsigned)moves_tried) / 16;
    int for_shortfall =
        REDUCTION_PER_SWING * amzi_clamp(shortfall, -swing, MOST_SWINGS_SHORT * swing) / swing;
    int parts = FIRST_REDUCTION + for_lateness + for_shortfall - (is_pv ? PV_RELIEF : 0);
    return amzi_max(parts / PLY_PARTS, 0);
}

/* The search itself. */

enum {
    UNBOUNDED_SCORE = 2 * AMZI_NO_MOVE_LOSS,
    TABLE_SCORE_STEP = 8, /* the table holds scores in these steps, to fit them into 16 bits */
    KNOWN_MOVES = 1 + AMZI_AMAZONS_KILLERS,
    SEED_BONUS_RANGE = 32, /* how far the seed may favour a move at the root */
    SHARED_DEPTH = 2,      /* from this depth on, workers keep out of each other's way */

    SLIDE_BONUS = 200, /* for the move that raised alpha last: so much, and as much for each ply */
    MOST_SLIDE_BONUS = 4000
};

/* One call of the search. */
typedef struct amazons_node {
    amzi_amazons_frame *frame;
    int ply, depth, alpha, beta;
    bool is_pv, is_taken_over;
    int best_score;
    amz_move best_move;
    int moves_tried;
    amz_move known_moves[KNOWN_MOVES]; /* the table's move and the killers, legal or not */
} amazons_node;

static int search_amazons_node(amzi_amazons_search *search, int ply, int depth, int alpha,
                               int beta);

/* Principal variation search with late move reductions. After the first move, each is only shown
 * to be no better, with a null window. One that seems better is searched again in full. */
static int score_move(amzi_amazons_search *search, const amazons_node *node, int alpha, int beta)
{
    int ply = node->ply + 1, depth = node->depth - 1;
    if (node->moves_tried == 0 || depth == 0)
        return -search_amazons_node(search, ply, depth, -beta, -alpha);
    int shortfall = node->alpha + node->frame[1].static_eval;
    int reduction =
        plies_to_reduce(search->swing, node->depth, node->is_pv, node->moves_tried, shortfall);
    int reduced = amzi_max(depth - reduction, 0);
    int score = -search_amazons_node(search, ply, reduced, -alpha - 1, -alpha);
    if (score > alpha && reduced == 0 && depth > 1) /* the evaluation alone is too weak a hint */
        score = -search_amazons_node(search, ply, 1, -alpha - 1, -alpha);
    if (score > alpha && reduced < depth)
        score = -search_amazons_node(search, ply, depth, -alpha - 1, -alpha);
    if (score > alpha && score < beta)
        score = -search_amazons_node(search, ply, depth, -beta, -alpha);
    return score;
}

static bool is_restricted(const amzi_amazons_search *search, int ply)
{
    return ply == 0 && search->worker->root.moves;
}

static void publish_root_line(amzi_amazons_search *search, const amazons_node *node)
{
    if (node->ply == 0)
        amzi_set_best_line(search->worker, node->frame->line, node->frame->line_length,
                           amzi_public_score(node->best_score));
}

/* Makes the best move, and the line after it, the principal variation. */
static void extend_line(amzi_amazons_search *search, const amazons_node *node)
{
    amzi_amazons_frame *frame = node->frame;
    const amzi_amazons_frame *next = frame + 1;
    frame->line[0] = node->best_move;
    memcpy(frame->line + 1, next->line, next->line_length * sizeof *frame->line);
    frame->line_length = next->line_length + 1;
    publish_root_line(search, node);
}

static bool find_amazons_entry(const amzi_table *table, const amzi_amazons *board,
                               amzi_entry *entry)
{
    *entry = amzi_load_entry(table, board->hash);
    return entry->check == amzi_check_for(table, board->hash);
}

/* A worker leaves a node of the principal variation once another has finished it, and reads the
 * line from the table. With a history of its own it would pick other moves, and search them anew.
 */
static bool take_over_result(amzi_amazons_search *search, amazons_node *node)
{
    amzi_amazons_frame *frame = node->frame;
    amzi_entry entry;
    if (!node->is_pv || !search->worker->task->busy || is_restricted(search, node->ply) ||
        !find_amazons_entry(&search->table, &frame->board, &entry) || entry.depth < node->depth ||
        entry.bound != AMZI_EXACT || !amzi_amazons_is_legal(&frame->board, entry.move))
        return false;
    node->best_score = entry.score * TABLE_SCORE_STEP;
    node->is_taken_over = true;
    amzi_amazons board = frame->board;
    frame->line_length = 0;
    do {
        frame->line[frame->line_length++] = entry.move;
        amzi_amazons_apply(&board, entry.move);
    } while ((int)frame->line_length < node->depth &&
             find_amazons_entry(&search->table, &board, &entry) &&
             amzi_amazons_is_legal(&board, entry.move));
    publish_root_line(search, node);
    return true;
}

/* Searches the move that led to the next frame. Returns whether the node is finished: by a cutoff,
 * by another worker, or for want of budget. */
static bool try_made_move(amzi_amazons_search *search, amazons_node *node, amz_move move)
{
    const amzi_amazons_frame *next = node->frame + 1;
    int bonus = 0;
    if (node->ply == 0)
        bonus = (int)(amzi_mix(search->worker->task->seed ^ next->board.hash) % SEED_BONUS_RANGE);
    int score = bonus + score_move(search, node, node->alpha - bonus, node->beta - bonus);
    node->moves_tried++;
    if (search->worker->budget.spent)
        return true;
    if (score > node->best_score) {
        node->best_score = score;
        node->best_move = move;
    }
    if (score > node->alpha) {
        node->alpha = score;
        extend_line(search, node);
    }
    if (score < node->beta && node->depth > 1)
        amzi_update_slide_history(&search->history[node->frame->board.side], move,
                                  -AMZI_SLIDE_MALUS);
    return score >= node->beta || take_over_result(search, node);
}

static amzi_amazons_frame *make_amazons_move(amzi_amazons_frame *frame, amz_move move)
{
    amzi_amazons_frame *next = frame + 1;
    next->board = frame->board;
    amzi_amazons_apply(&next->board, move);
    return next;
}

static bool try_candidate(amzi_amazons_search *search, amazons_node *node,
                          amzi_ranked_move candidate)
{
    make_amazons_move(node->frame, candidate.move)->static_eval = -candidate.score;
    return try_made_move(search, node, candidate.move);
}

static bool is_among(const amz_move *moves, size_t count, amz_move move)
{
    for (size_t i = 0; i < count; i++)
        if (moves[i] == move)
            return true;
    return false;
}

/* The table's move and the killers often finish a node before any move is evaluated. Returns
 * whether they did. */
static bool try_known_moves(amzi_amazons_search *search, amazons_node *node)
{
    for (size_t i = 0; i < KNOWN_MOVES; i++) {
        amz_move move = node->known_moves[i];
        if (is_among(node->known_moves, i, move) ||
            !amzi_amazons_is_legal(&node->frame->board, move))
            continue;
        amzi_amazons_frame *next = make_amazons_move(node->frame, move);
        next->static_eval = amzi_evaluate_node(search, &next->board, next->board.side);
        if (try_made_move(search, node, move))
            return true;
    }
    return false;
}

static void pick_moves(amzi_amazons_search *search, const amazons_node *node, amzi_shortlist *best)
{
    if (is_restricted(search, node->ply)) {
        amzi_pick_listed_moves(search, best);
    } else if (node->depth == 1 && node->ply > 0) {
        amzi_pick_last_move(search, node->ply, node->beta, best);
    } else {
        amzi_pick_candidates(search, node->ply, node->depth, best);
        /* A search too short to finish one ply still has these scores to go by. */
        if (node->depth == 1 && best->count > 0 && best->entries[0].score > node->best_score)
            amzi_set_best_line(search->worker, &best->entries[0].move, 1,
                               amzi_public_score(best->entries[0].score));
    }
}

typedef struct put_off_moves {
    size_t count;
    amzi_ranked_move moves[AMZI_MOST_CANDIDATES];
    int turns[AMZI_MOST_CANDIDATES]; /* each keeps its place in the order, and so its reduction */
} put_off_moves;

/* Returns whether the node is finished. */
static bool try_or_put_off(amzi_amazons_search *search, amazons_node *node,
                           amzi_ranked_move candidate, put_off_moves *put_off)
{
    amzi_busy_set *busy = search->worker->task->busy;
    /* All workers search the first move, as the rest need its score. */
    if (!busy || node->moves_tried == 0 || node->depth < SHARED_DEPTH)
        return try_candidate(search, node, candidate);
    uint64_t key = amzi_mix(node->frame->board.hash ^ candidate.move);
    if (!amzi_claim_move(busy, key)) {
        put_off->moves[put_off->count] = candidate;
        put_off->turns[put_off->count++] = node->moves_tried++;
        return false;
    }
    bool is_finished = try_candidate(search, node, candidate);
    amzi_release_move(busy, key);
    return is_finished;
}

static void try_candidates(amzi_amazons_search *search, amazons_node *node)
{
    amzi_shortlist best;
    put_off_moves put_off;
    put_off.count = 0;
    pick_moves(search, node, &best);
    for (size_t i = 0; i < best.count; i++) {
        if (is_among(node->known_moves, KNOWN_MOVES, best.entries[i].move))
            continue;
        if (try_or_put_off(search, node, best.entries[i], &put_off))
            return;
    }
    for (size_t i = 0; i < put_off.count; i++) {
        node->moves_tried = put_off.turns[i];
        if (try_candidate(search, node, put_off.moves[i]))
            return;
    }
}

static unsigned bound_of_amazons_node(const amazons_node *node, int first_alpha)
{
    unsigned bound = AMZI_NO_BOUND;
    if (node->best_score > first_alpha)
        bound |= AMZI_LOWER_BOUND;
    if (node->best_score < node->beta)
        bound |= AMZI_UPPER_BOUND;
    return bound;
}

static void store_amazons_node(amzi_amazons_search *search, const amazons_node *node,
                               int first_alpha)
{
    uint64_t hash = node->frame->board.hash;
    int score = node->best_score / TABLE_SCORE_STEP;
    amzi_entry entry = {amzi_check_for(&search->table, hash), node->best_move, 0, 0, 0, 0, 0};
    entry.score = (int16_t)amzi_clamp(score, -INT16_MAX, INT16_MAX);
    entry.depth = (uint8_t)node->depth;
    if (entry.score == score) /* if it does not fit, only the move is kept */
        entry.bound = (uint8_t)bound_of_amazons_node(node, first_alpha);
    amzi_store_entry(&search->table, hash, &entry);
}

static void add_killer(amzi_amazons_frame *frame, amz_move move)
{
    size_t place = 0;
    while (place < AMZI_AMAZONS_KILLERS - 1 && frame->killers[place] != move)
        place++;
    for (; place > 0; place--)
        frame->killers[place] = frame->killers[place - 1];
    frame->killers[0] = move;
}

static void learn_from_node(amzi_amazons_search *search, const amazons_node *node, int first_alpha)
{
    store_amazons_node(search, node, first_alpha);
    if (node->best_score > first_alpha)
        amzi_update_slide_history(&search->history[node->frame->board.side], node->best_move,
                                  amzi_min(SLIDE_BONUS * (node->depth + 1), MOST_SLIDE_BONUS));
    if (node->best_score >= node->beta)
        add_killer(node->frame, node->best_move);
}

/* A worker often comes to a node that another has just finished with the same window, and the
 * table's rounding must not hide that result. */
static int score_of_entry(const amzi_amazons_search *search, const amzi_entry *entry, int beta)
{
    int score = entry->score * TABLE_SCORE_STEP;
    if (!search->worker->task->busy || abs(score - beta) >= TABLE_SCORE_STEP)
        return score;
    return entry->bound & AMZI_LOWER_BOUND ? amzi_max(score, beta) : amzi_min(score, beta - 1);
}

/* But for the root, the frame has its static evaluation. */
static int search_amazons_node(amzi_amazons_search *search, int ply, int depth, int alpha, int beta)
{
    amzi_amazons_frame *frame = &search->frames[ply];
    const amzi_amazons *board = &frame->board;
    frame->line_length = 0;
    /* With the evaluation added, the side that wins also keeps as many squares as it can. */
    if (!amzi_amazons_can_move(board, board->side))
        return frame->static_eval - AMZI_NO_MOVE_LOSS;
    if (depth == 0)
        return frame->static_eval;

    bool is_pv = beta - alpha != 1;
    if (!is_pv && is_far_ahead(search->swing, depth, frame->static_eval, beta))
        return beta;
    if (!is_pv && is_far_behind(search->swing, depth, frame->static_eval, beta))
        return alpha;

    amazons_node node = {frame,         ply,   depth,          alpha,
                         beta,          is_pv, false,          -UNBOUNDED_SCORE,
                         AMZ_MOVE_NONE, 0,     {AMZ_MOVE_NONE}};
    amzi_entry entry;
    if (find_amazons_entry(&search->table, board, &entry)) {
        int score = score_of_entry(search, &entry, beta);
        if (!is_pv && entry.depth >= depth && amzi_bound_settles(entry.bound, score, beta))
            return score;
        node.known_moves[0] = entry.move;
    }
    if (ply == 0)
        node.known_moves[0] = search->worker->line.moves[0];
    memcpy(node.known_moves + 1, frame->killers, sizeof frame->killers);

    if (!take_over_result(search, &node) && !try_known_moves(search, &node))
        try_candidates(search, &node);
    if (!search->worker->budget.spent && !node.is_taken_over && !is_restricted(search, ply))
        learn_from_node(search, &node, alpha);
    return node.best_score;
}

void amzi_search_amazons(amzi_amazons_search *search, int depth)
{
    search_amazons_node(search, 0, depth, -UNBOUNDED_SCORE, UNBOUNDED_SCORE);
}
