/* SPDX-License-Identifier: MIT */
/* The alpha-beta search of chess. */
#include "engine/chess/search.h"

/* The quiescence search plays out the captures and checks at a leaf, so that only quiet positions
 * are evaluated. */

enum {
    DELTA_MARGIN = 150,
    MANY_QUEENS = 5
};

/* Among many queens the captures never run out, so there only recaptures are followed. */
static bool is_stray_capture(const amzi_chess_search *search, const amzi_chess_node *node,
                             amz_move move)
{
    const amzi_chess_frame *frame = node->frame;
    return node->ply > search->root_depth &&
           amzi_count_bits(frame->board.kinds[AMZI_QUEEN]) >= MANY_QUEENS &&
           amzi_spot_of(amzi_to(move)) != frame->last_move % 64;
}

/* Delta pruning: a capture that leaves the score well below alpha is not followed. The move has
 * been made, so that checks can be spared, as evasions and promotions are. */
static bool is_hopeless_capture(const amzi_chess_node *node, amz_move move)
{
    const amzi_chess_frame *frame = node->frame, *next = frame + 1;
    if (frame->in_check || next->in_check || amzi_extra(move))
        return false;
    return !amzi_exchange_gains(&frame->board, move,
                                node->alpha - frame->static_eval - DELTA_MARGIN);
}

/* Returns the score of frames[ply], as amzi_alpha_beta() does. */
static int quiesce(amzi_chess_search *search, int ply, int alpha, int beta)
{
    amzi_chess_node node;
    if (!amzi_enter_node(search, &node, ply, 0, alpha, beta))
        return node.best_score;
    amzi_chess_frame *frame = node.frame;

    /* Stand pat: out of check, the mover need not capture. */
    node.best_score = amzi_estimate_node(search, &node);
    if (node.best_score >= node.beta) {
        amzi_store_node(search, &node, AMZI_LOWER_BOUND);
        return node.best_score;
    }
    node.alpha = amzi_max(node.alpha, node.best_score);

    if (!amzi_order_moves(search, ply, node.entry.move, !frame->in_check))
        return amzi_score_without_moves(&node);
    for (size_t i = 0; i < frame->move_count && node.best_score < node.beta; i++) {
        amz_move move = amzi_next_move(frame, i);
        /* In check, every move is tried until one escapes mate. */
        bool escapes_mate = node.best_score > -AMZ_SCORE_DECIDED;
        if (escapes_mate && frame->priorities[i] < AMZI_KILLER_PRIORITY)
            break;
        if (escapes_mate && is_stray_capture(search, &node, move))
            continue;
        amzi_make_move(search, frame, move);
        if (is_hopeless_capture(&node, move))
            continue;
        int score = -quiesce(search, ply + 1, -node.beta, -node.alpha);
        if (search->worker->budget.spent)
            return 0;
        amzi_take_score(&node, move, score);
    }
    amzi_store_node(search, &node,
                    node.best_score >= node.beta ? AMZI_LOWER_BOUND : AMZI_UPPER_BOUND);
    return node.best_score;
}

/* The main search. */

/* Depths are in plies, and margins in hundredths of a pawn. */
enum {
    REVERSE_FUTILITY_DEPTH = 7, /* at most */
    REVERSE_FUTILITY_MARGIN = 15,
    REVERSE_FUTILITY_MARGIN_PER_PLY = 80,

    NULL_MOVE_DEPTH = 3, /* at least */
    NULL_MOVE_REDUCTION = 4,
    NULL_MOVE_DEPTH_DIVISOR = 4,
    NULL_MOVE_LEAD_PER_PLY = 200, /* each such lead over beta reduces by a ply more */
    NULL_MOVE_MOST_LEAD_PLIES = 3,

    SINGULAR_DEPTH = 6,        /* at least */
    SINGULAR_TABLE_MARGIN = 3, /* how much shallower the table's entry may be */
    SINGULAR_MARGIN_PER_PLY = 2,
    DOUBLE_EXTENSION_MARGIN = 25,
    NEGATIVE_EXTENSION = -2,

    ITERATIVE_REDUCTION_DEPTH = 4, /* at least */
    LATE_MOVE_REDUCTION_DEPTH = 2, /* at least, after the move */
    EXHAUSTIVE_ROOT_DEPTH = 8      /* at most: enough for King and Amazon to mate */
};

static bool may_prune_node(const amzi_chess_node *node)
{
    return !node->is_pv && !node->exhaustive && !node->frame->in_check && !node->frame->excluded &&
           !amzi_is_mate_score(node->beta);
}

/* Reverse futility pruning: near the leaves, a position far above beta will stay above it. */
static bool is_far_above_beta(const amzi_chess_node *node, int estimate)
{
    int plies = node->improving ? node->depth - 1 : node->depth;
    int margin = REVERSE_FUTILITY_MARGIN + REVERSE_FUTILITY_MARGIN_PER_PLY * plies;
    return node->depth <= REVERSE_FUTILITY_DEPTH && estimate - margin >= node->beta;
}

/* Never twice in a row, and not with only pawns, where a pass would hide a zugzwang. */
static bool may_try_null_move(const amzi_chess_node *node, int estimate)
{
    const amzi_chess *board = &node->frame->board;
    uint64_t pieces = ~(board->kinds[AMZI_PAWN] | board->kinds[AMZI_KING]);
    return node->depth >= NULL_MOVE_DEPTH && estimate >= node->beta &&
           node->frame->last_move != AMZI_NO_LAST_MOVE &&
           (pieces & board->sides[board->state.side]);
}

/* Null move pruning: if a shallow search reaches beta even after a pass, a real move will too. */
static int search_null_move(amzi_chess_search *search, const amzi_chess_node *node, int estimate)
{
    int lead_plies =
        amzi_min((estimate - node->beta) / NULL_MOVE_LEAD_PER_PLY, NULL_MOVE_MOST_LEAD_PLIES);
    int reduction = NULL_MOVE_REDUCTION + node->depth / NULL_MOVE_DEPTH_DIVISOR + lead_plies;
    amzi_make_null_move(node->frame);
    return -amzi_alpha_beta(search, node->ply + 1, node->depth - reduction, -node->beta,
                            -node->beta + 1, !node->expects_cutoff);
}

/* Internal iterative reduction: with no move in the table, the position was of no interest before,
 * and gets a ply less. */
static bool lacks_table_move(const amzi_chess_node *node)
{
    return node->depth >= ITERATIVE_REDUCTION_DEPTH && !node->entry.move &&
           !node->frame->excluded && !node->exhaustive;
}

/* The limit on the ply keeps extensions from running away. */
static bool may_extend(const amzi_chess_search *search, const amzi_chess_node *node)
{
    return node->ply < 2 * search->root_depth && !node->exhaustive;
}

static bool may_be_singular(const amzi_chess_search *search, const amzi_chess_node *node)
{
    if (node->depth < SINGULAR_DEPTH || node->ply == 0 || !may_extend(search, node))
        return false;
    const amzi_entry *entry = &node->entry;
    return entry->move && entry->depth >= node->depth - SINGULAR_TABLE_MARGIN &&
           (entry->bound & AMZI_LOWER_BOUND) && !amzi_is_mate_score(entry->score);
}

/* Singular extension: the plies to add to the table's move. It gets one or two if no other move
 * comes near it, and loses some if it is one of several cutoffs. This reuses the frame's moves. */
static int singular_extension(amzi_chess_search *search, const amzi_chess_node *node)
{
    if (!may_be_singular(search, node))
        return 0;
    int singular_beta = node->entry.score - SINGULAR_MARGIN_PER_PLY * node->depth;
    node->frame->excluded = node->entry.move;
    int others = amzi_alpha_beta(search, node->ply, (node->depth - 1) / 2, singular_beta - 1,
                                 singular_beta, node->expects_cutoff);
    node->frame->excluded = AMZ_MOVE_NONE;
    if (others < singular_beta)
        return !node->is_pv && others < singular_beta - DOUBLE_EXTENSION_MARGIN ? 2 : 1;
    return node->entry.score >= node->beta ? NEGATIVE_EXTENSION : 0;
}

/* Check extension: a check that loses no material gets a ply more. The move has been made. */
static bool is_safe_check(const amzi_chess_search *search, const amzi_chess_node *node,
                          amz_move move)
{
    return node->frame[1].in_check && may_extend(search, node) &&
           amzi_exchange_gains(&node->frame->board, move, 0);
}

/* Principal variation search with late move reductions. After the first move, each is only shown
 * to be no better, with a null window. One that seems better is searched again in full. */
static int search_move(amzi_chess_search *search, const amzi_chess_node *node, size_t index,
                       bool is_tactical, int depth)
{
    int ply = node->ply + 1, alpha = node->alpha, beta = node->beta;
    bool is_first = node->best_score == AMZI_NO_SCORE;
    if (is_first)
        return -amzi_alpha_beta(search, ply, depth, -beta, -alpha,
                                !node->is_pv && !node->expects_cutoff);

    int reduced = depth;
    if (depth >= LATE_MOVE_REDUCTION_DEPTH &&
        node->frame->priorities[index] <= AMZI_KILLER_PRIORITY)
        reduced = amzi_max(depth - amzi_late_move_reduction(node, index, is_tactical), 1);
    bool is_reduced = reduced < depth;
    int score = -amzi_alpha_beta(search, ply, reduced, -alpha - 1, -alpha,
                                 is_reduced || !node->expects_cutoff);
    if (score > alpha && is_reduced)
        score = -amzi_alpha_beta(search, ply, depth, -alpha - 1, -alpha, !node->expects_cutoff);
    if (score > alpha && node->is_pv)
        score = -amzi_alpha_beta(search, ply, depth, -beta, -alpha, false);
    return score;
}

/* A move that fails high has no line of its own, so it keeps its line from the last depth. */
static void publish_root_move(amzi_chess_search *search, const amzi_chess_node *root, int score)
{
    bool has_older_line =
        root->best_move == search->worker->line.moves[0] && search->root_depth > 1;
    if (score < root->beta || !has_older_line)
        amzi_set_best_line(search->worker, root->frame->line, root->frame->line_length, score);
}

static void search_moves(amzi_chess_search *search, amzi_chess_node *node, int extension)
{
    amzi_chess_frame *frame = node->frame;
    node->best_score = AMZI_NO_SCORE;
    node->late_moves_dropped = false;
    frame[1].killer = AMZ_MOVE_NONE;
    amzi_find_checking_spots(node);
    for (size_t i = 0; i < frame->move_count; amzi_drop_late_moves(node, ++i)) {
        amz_move move = amzi_next_move(frame, i);
        bool is_tactical = amzi_is_tactical(&frame->board, move);
        if (move == frame->excluded || amzi_prunes_move(node, i, is_tactical)) {
            frame->moves[i] = AMZ_MOVE_NONE; /* so that the history does not blame it */
            continue;
        }
        amzi_make_move(search, frame, move);
        int depth = node->depth - 1 + (move == node->entry.move ? extension : 0);
        if (depth < node->depth && is_safe_check(search, node, move))
            depth++;
        int score = search_move(search, node, i, is_tactical, depth);
        if (search->worker->budget.spent)
            return;
        amzi_take_score(node, move, score);
        if (node->ply == 0 && node->best_move == move)
            publish_root_move(search, node, score);
        if (score >= node->beta) {
            amzi_learn_cutoff(search, node->ply, i, node->depth);
            return;
        }
    }
}

/* Leaves the root only the moves of an analysis that still need a line. */
static void keep_open_moves(amzi_chess_frame *frame, const amzi_root *root)
{
    size_t kept = 0;
    for (size_t i = 0; i < frame->move_count; i++) {
        size_t index = amzi_find_root_move(root, frame->moves[i]);
        if (index == root->move_count || !amzi_is_open(root, index))
            continue;
        frame->moves[kept] = frame->moves[i];
        frame->priorities[kept] = frame->priorities[i];
        kept++;
    }
    frame->move_count = kept;
}

static unsigned bound_of_node(const amzi_chess_node *node)
{
    if (node->best_score >= node->beta)
        return AMZI_LOWER_BOUND;
    return node->best_move ? AMZI_EXACT : AMZI_UPPER_BOUND;
}

int amzi_alpha_beta(amzi_chess_search *search, int ply, int depth, int alpha, int beta,
                    bool expects_cutoff)
{
    if (depth <= 0)
        return quiesce(search, ply, alpha, beta);
    amzi_chess_node node;
    if (!amzi_enter_node(search, &node, ply, depth, alpha, beta))
        return node.best_score;
    amzi_chess_frame *frame = node.frame;
    int estimate = amzi_estimate_node(search, &node);
    node.expects_cutoff = expects_cutoff;
    node.improving = !frame->in_check && (ply < 2 || frame->static_eval > frame[-2].static_eval);
    node.exhaustive =
        search->root_depth <= EXHAUSTIVE_ROOT_DEPTH && amzi_has_bare_king(&frame->board);

    if (may_prune_node(&node)) {
        if (is_far_above_beta(&node, estimate))
            return (estimate + node.beta) / 2;
        if (may_try_null_move(&node, estimate)) {
            int score = search_null_move(search, &node, estimate);
            if (score >= node.beta) /* a mate after a pass proves no mate */
                return amzi_is_mate_score(score) ? node.beta : score;
        }
    }
    if (ply == 0)
        node.entry.move = search->worker->line.moves[0];
    else if (lacks_table_move(&node))
        node.depth--;

    int extension = singular_extension(search, &node);
    if (!amzi_order_moves(search, ply, node.entry.move, false))
        return amzi_score_without_moves(&node);
    bool is_restricted = ply == 0 && search->worker->root.moves;
    if (is_restricted)
        keep_open_moves(frame, &search->worker->root);
    search_moves(search, &node, extension);
    if (node.best_score == AMZI_NO_SCORE) /* the only move was excluded */
        return alpha;
    if (!frame->excluded && !is_restricted && !search->worker->budget.spent) {
        unsigned bound = bound_of_node(&node);
        amzi_store_node(search, &node, bound);
        amzi_learn_correction(search, &node, bound);
    }
    return node.best_score;
}
