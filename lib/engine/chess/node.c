/* SPDX-License-Identifier: MIT */
#include "engine/chess/search.h"

enum {
    /* The hash leaves out the clock, so from here on the table's scores may be wrong. */
    CLOCK_NEAR_DRAW = AMZI_FIFTY_MOVES - 10,
    CLOCK_FADE = 2 * AMZI_FIFTY_MOVES, /* a lead fades to a half as the fifty moves run out */
    REPLACEMENT_DEPTH_MARGIN = 3,      /* how much shallower a bound may be than what it replaces */

    CORRECTION_UNIT = 128, /* a hundredth of a pawn, in the correction history */
    CORRECTION_BONUS_PER_PLY = 2,
    MOST_CORRECTION_BONUS = AMZI_HISTORY_LIMIT / 4
};

/* Makes a mate so many plies longer. The table counts from its own position, and the search from
 * the root. */
static int lengthen_mate(int score, int plies)
{
    if (!amzi_is_mate_score(score))
        return score;
    return score > 0 ? score - plies : score + plies;
}

/* A singular search leaves out a move, so the table's entry does not apply to it. */
static amzi_entry probe_table(const amzi_chess_search *search, const amzi_chess_frame *frame,
                              int ply)
{
    const amzi_entry blank = {0, AMZ_MOVE_NONE, 0, AMZI_NO_SCORE, 0, AMZI_NO_BOUND, 0};
    uint64_t hash = frame->board.state.hash;
    amzi_entry entry = amzi_load_entry(&search->table, hash);
    if (entry.check != amzi_check_for(&search->table, hash) || entry.bound == AMZI_NO_BOUND ||
        frame->excluded)
        return blank;
    entry.score = (int16_t)lengthen_mate(entry.score, ply);
    return entry;
}

static bool table_cuts_off(const amzi_chess_node *node, int beta)
{
    const amzi_entry *entry = &node->entry;
    return !node->is_pv && entry->depth >= node->depth &&
           amzi_bound_settles(entry->bound, entry->score, beta) &&
           node->frame->board.state.clock < CLOCK_NEAR_DRAW;
}

/* A position's third occurrence is a draw, and so is its second after the root. */
static bool is_repetition(const amzi_chess_search *search, int ply)
{
    const amzi_chess_frame *frame = &search->frames[ply];
    int occurrences = 1;
    for (int back = AMZI_SHORTEST_CYCLE; back <= (int)frame->reversible; back += 2) {
        int earlier = ply - back;
        uint64_t hash = earlier >= 0 ? search->frames[earlier].board.state.hash
                                     : search->past.hashes[(int)search->past.length + earlier];
        if (hash != frame->board.state.hash)
            continue;
        occurrences++;
        if (earlier > 0 || occurrences == 3)
            return true;
    }
    return false;
}

/* A draw that can be claimed counts as one, and so does a drawn ending of King and pawn. */
static bool counts_as_draw(const amzi_chess_search *search, int ply)
{
    const amzi_chess_frame *frame = &search->frames[ply];
    const amzi_chess *board = &frame->board;
    if (board->state.clock >= AMZI_FIFTY_MOVES)
        return !frame->in_check || amzi_chess_count(board) > 0; /* unless it is mate */
    if (is_repetition(search, ply))
        return true;
    if (amzi_is_king_and_pawn(board))
        return amzi_score_king_and_pawn(board) == 0;
    bool only_minors = !(board->kinds[AMZI_PAWN] | amzi_straight_sliders(board));
    return only_minors && amzi_chess_is_dead(board);
}

bool amzi_enter_node(amzi_chess_search *search, amzi_chess_node *node, int ply, int depth,
                     int alpha, int beta)
{
    amzi_chess_frame *frame = &search->frames[ply];
    frame->line_length = 0;
    node->frame = frame;
    node->ply = ply;
    node->depth = depth;
    node->is_pv = beta - alpha > 1;
    node->best_move = AMZ_MOVE_NONE;
    node->best_score = 0;
    /* Mate distance pruning: no score from here is beyond a mate at this ply. */
    node->alpha = amzi_max(alpha, ply - AMZ_SCORE_WIN);
    node->beta = amzi_min(beta, AMZ_SCORE_WIN - ply);
    if (!amzi_budget_spend(&search->worker->budget, 1) || ply == AMZI_MAX_PLY)
        return false;
    if (ply > 0 && counts_as_draw(search, ply))
        return false;
    if (node->alpha >= node->beta) {
        node->best_score = node->alpha;
        return false;
    }

    node->entry = probe_table(search, frame, ply);
    if (table_cuts_off(node, beta)) {
        node->best_score = node->entry.score;
        return false;
    }
    return true;
}

/* A low level misjudges each position by an amount that the seed fixes. */
static int misjudgement(const amzi_chess_search *search, const amzi_chess *board)
{
    uint64_t random = amzi_mix(board->state.hash ^ search->worker->task->seed);
    return (int)(random % (2U * search->noise)) - search->noise;
}

/* Correction history: how far searches ended from the evaluation, with this side to move. Its keys
 * are the places of White's pieces, of Black's, and of the pawns. */
static int16_t *correction_entry(amzi_chess_search *search, const amzi_chess *board, int key)
{
    uint64_t pawns = board->kinds[AMZI_PAWN];
    uint64_t places = key <= AMZ_BLACK ? board->sides[key] & ~pawns
                                       : pawns + 3 * (pawns & board->sides[AMZ_WHITE]);
    return &search->history.correction[key][board->state.side][amzi_mix(places) % AMZI_CORRECTIONS];
}

static int corrected_eval(amzi_chess_search *search, const amzi_chess *board, int raw_eval)
{
    int correction = 0;
    for (int key = 0; key < AMZI_CORRECTION_KEYS; key++)
        correction += *correction_entry(search, board, key);
    int score = raw_eval + correction / CORRECTION_UNIT;
    if (search->noise)
        score += misjudgement(search, board);
    int clock = board->state.clock < AMZI_FIFTY_MOVES ? (int)board->state.clock : AMZI_FIFTY_MOVES;
    return score * (CLOCK_FADE - clock) / CLOCK_FADE;
}

int amzi_estimate_node(amzi_chess_search *search, amzi_chess_node *node)
{
    amzi_chess_frame *frame = node->frame;
    amzi_entry *entry = &node->entry;
    if (frame->in_check) {
        frame->static_eval = AMZI_NO_SCORE;
        return AMZI_NO_SCORE;
    }
    if (entry->raw_eval == AMZI_NO_SCORE)
        entry->raw_eval = (int16_t)search->evaluate(&frame->board);
    frame->static_eval = corrected_eval(search, &frame->board, entry->raw_eval);
    if (amzi_bound_settles(entry->bound, entry->score, frame->static_eval) &&
        !amzi_is_mate_score(entry->score))
        return entry->score;
    return frame->static_eval;
}

void amzi_make_move(amzi_chess_search *search, amzi_chess_frame *frame, amz_move move)
{
    amzi_chess_frame *next = frame + 1;
    amzi_chess *board = &next->board;
    *board = frame->board;
    amzi_chess_apply(board, move, true);
    AMZI_PREFETCH(amzi_place_for(&search->table, board->state.hash));
    unsigned side = board->state.side, to = amzi_spot_of(amzi_to(move));
    next->excluded = AMZ_MOVE_NONE;
    next->last_move = amzi_piece_to(board->pieces[to], to);
    next->reversible = board->state.clock ? frame->reversible + 1 : 0;

    /* A check on a Royal Amazon counts as any other. */
    bool in_check = false;
    uint64_t royals = amzi_royals(board) & board->sides[side];
    while (royals && !in_check)
        in_check = amzi_is_attacked(board, amzi_take_bit(&royals), side, board->sides[side ^ 1],
                                    amzi_occupied(board));
    next->in_check = in_check;
}

void amzi_make_null_move(amzi_chess_frame *frame)
{
    amzi_chess_frame *next = frame + 1;
    next->board = frame->board;
    amzi_chess_pass(&next->board);
    next->excluded = AMZ_MOVE_NONE;
    next->last_move = AMZI_NO_LAST_MOVE;
    next->reversible = 0;
    next->in_check = false;
}

void amzi_store_node(amzi_chess_search *search, const amzi_chess_node *node, unsigned bound)
{
    uint64_t hash = node->frame->board.state.hash;
    amzi_entry entry = amzi_load_entry(&search->table, hash);
    if (entry.age == search->age && bound != AMZI_EXACT &&
        entry.depth > node->depth + REPLACEMENT_DEPTH_MARGIN)
        return;
    uint32_t check = amzi_check_for(&search->table, hash);
    /* A node without a best move keeps the one that the same position had. */
    if (node->best_move || entry.check != check)
        entry.move = node->best_move;
    entry.check = check;
    entry.score = (int16_t)lengthen_mate(node->best_score, -node->ply);
    entry.raw_eval = node->entry.raw_eval;
    entry.depth = (uint8_t)node->depth;
    entry.bound = (uint8_t)bound;
    entry.age = search->age;
    amzi_store_entry(&search->table, hash, &entry);
}

/* It learns only from quiet positions, and only where the bound proves the evaluation wrong. */
void amzi_learn_correction(amzi_chess_search *search, const amzi_chess_node *node, unsigned bound)
{
    const amzi_chess_frame *frame = node->frame;
    int error = node->best_score - frame->static_eval;
    if (frame->in_check || !(bound & (error > 0 ? AMZI_LOWER_BOUND : AMZI_UPPER_BOUND)))
        return;
    if (node->best_move && amzi_is_tactical(&frame->board, node->best_move))
        return;
    int bonus = amzi_clamp(error * node->depth * CORRECTION_BONUS_PER_PLY, -MOST_CORRECTION_BONUS,
                           MOST_CORRECTION_BONUS);
    for (int key = 0; key < AMZI_CORRECTION_KEYS; key++)
        amzi_update_history(correction_entry(search, &frame->board, key), bonus);
}
