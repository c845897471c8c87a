/* SPDX-License-Identifier: MIT */
#include "engine/chess/search.h"

/* Reductions are added up in parts of a ply. */
enum {
    REDUCTION_PLY = 256,
    BASE_REDUCTION = 200,
    REDUCTION_LOG_DIVISOR = 5,
    REDUCTION_HISTORY_DIVISOR = 32
};

/* Margins are in hundredths of a pawn. */
enum {
    MOVE_PRUNING_DEPTH = 9,
    LATE_MOVE_BASE = 4,
    FUTILITY_MARGIN = 90,
    FUTILITY_MARGIN_PER_PLY = 90,
    TACTICAL_LOSS_PER_PLY = 100,
    QUIET_LOSS_PER_PLY_SQUARED = 25
};

/* A check by castling or by a new piece is missed. */
static bool gives_check(const amzi_chess_node *node, size_t index)
{
    amz_move spots = amzi_spots_of(node->frame->moves[index]);
    unsigned kind = amzi_kind(node->frame->board.pieces[amzi_from(spots)]);
    return (node->checking_spots[kind] >> amzi_to(spots) | node->discoverers >> amzi_from(spots)) &
           1;
}

/* The men that stand alone between a slider of the mover and a spot. */
static uint64_t discoverers_of(const amzi_chess *board, unsigned spot)
{
    uint64_t sliders = amzi_aimed_sliders(board, spot) & board->sides[board->state.side];
    uint64_t discoverers = 0;
    while (sliders) {
        uint64_t between = amzi_between[spot][amzi_take_bit(&sliders)] & amzi_occupied(board);
        discoverers |= amzi_several_bits(between) ? 0 : between;
    }
    return discoverers;
}

void amzi_find_checking_spots(amzi_chess_node *node)
{
    const amzi_chess *board = &node->frame->board;
    unsigned enemy = board->state.side ^ 1U;
    uint64_t *spots = node->checking_spots;
    memset(node->checking_spots, 0, sizeof node->checking_spots);
    node->discoverers = 0;
    for (uint64_t royals = amzi_royals(board) & board->sides[enemy]; royals;) {
        unsigned royal = amzi_take_bit(&royals);
        node->discoverers |= discoverers_of(board, royal);
        spots[AMZI_PAWN] |= amzi_sights_from[royal].pawn[enemy];
        spots[AMZI_KNIGHT] |= amzi_sights_from[royal].knight;
        spots[AMZI_BISHOP] |= amzi_bishop_attacks(royal, amzi_occupied(board));
        spots[AMZI_ROOK] |= amzi_rook_attacks(royal, amzi_occupied(board));
    }
    spots[AMZI_QUEEN] = spots[AMZI_BISHOP] | spots[AMZI_ROOK];
    spots[AMZI_AMAZON] = spots[AMZI_QUEEN] | spots[AMZI_KNIGHT];
}

int amzi_late_move_reduction(const amzi_chess_node *node, size_t index, bool is_tactical)
{
    if (node->exhaustive)
        return 0;
    int lateness =
        amzi_log_sixteenths((unsigned)node->depth) * amzi_log_sixteenths((unsigned)index + 1);
    int reduction = BASE_REDUCTION + lateness / REDUCTION_LOG_DIVISOR;

    int plies_more = node->expects_cutoff + !node->improving;
    int plies_less = node->is_pv + gives_check(node, index);
    reduction += REDUCTION_PLY * (plies_more - plies_less);

    int priority = node->frame->priorities[index];
    if (is_tactical || priority >= AMZI_KILLER_PRIORITY)
        reduction -= REDUCTION_PLY;
    else
        reduction -= priority / REDUCTION_HISTORY_DIVISOR;
    return amzi_max(reduction / REDUCTION_PLY, 0);
}

static bool comes_too_late(const amzi_chess_node *node, size_t index)
{
    int moves = LATE_MOVE_BASE + node->depth * node->depth;
    return (int)index >= (node->improving ? moves : moves / 2);
}

/* Futility pruning: a quiet move will not lift a position that is far below alpha. */
static bool is_futile(const amzi_chess_node *node, int reduced_depth)
{
    int margin = FUTILITY_MARGIN + FUTILITY_MARGIN_PER_PLY * reduced_depth;
    return !node->frame->in_check && node->frame->static_eval + margin <= node->alpha;
}

static bool loses_more_than(const amzi_chess_node *node, size_t index, int loss)
{
    return !amzi_exchange_gains(&node->frame->board, node->frame->moves[index], -loss);
}

/* Until some move escapes mate, all are tried. */
static bool may_prune_moves(const amzi_chess_node *node)
{
    return node->ply > 0 && !node->exhaustive && node->depth <= MOVE_PRUNING_DEPTH &&
           node->best_score >= -AMZ_SCORE_DECIDED;
}

void amzi_drop_late_moves(amzi_chess_node *node, size_t index)
{
    amzi_chess_frame *frame = node->frame;
    if (node->late_moves_dropped || !may_prune_moves(node) || !comes_too_late(node, index))
        return;
    node->late_moves_dropped = true;
    size_t kept = index;
    for (size_t i = index; i < frame->move_count; i++) {
        bool stays = amzi_is_tactical_priority(frame->priorities[i]) || gives_check(node, i);
        frame->moves[kept] = frame->moves[i];
        frame->priorities[kept] = frame->priorities[i];
        kept += stays;
    }
    frame->move_count = kept;
}

bool amzi_prunes_move(const amzi_chess_node *node, size_t index, bool is_tactical)
{
    if (!may_prune_moves(node))
        return false;
    if (is_tactical)
        return loses_more_than(node, index, TACTICAL_LOSS_PER_PLY * node->depth);

    int depth = amzi_max(node->depth - amzi_late_move_reduction(node, index, false), 0);
    if (!gives_check(node, index) && is_futile(node, depth))
        return true;
    return loses_more_than(node, index, QUIET_LOSS_PER_PLY_SQUARED * depth * depth);
}
