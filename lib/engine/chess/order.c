/* SPDX-License-Identifier: MIT */
/* Move ordering, and the static exchange evaluation that it rests on. */
#include "engine/chess/search.h"

/* By kind. A royal is never captured. */
static const int exchange_values[AMZI_KINDS] = {0, 100, 320, 330, 520, 1000, 0, 0};

static uint64_t attackers_of_both_sides(const amzi_chess *board, unsigned spot, uint64_t occupied)
{
    uint64_t black = amzi_attackers(board, spot, AMZ_WHITE, board->sides[AMZ_BLACK], occupied);
    uint64_t white = amzi_attackers(board, spot, AMZ_BLACK, board->sides[AMZ_WHITE], occupied);
    return (black | white) & occupied;
}

/* The least valuable attacker's kind, of a set that is not empty. Royals come last. */
static unsigned cheapest_kind(const amzi_chess *board, uint64_t takers)
{
    unsigned kind = AMZI_PAWN;
    while (!(takers & board->kinds[kind]))
        kind++;
    return kind;
}

bool amzi_exchange_gains(const amzi_chess *board, amz_move move, int gain)
{
    unsigned from = amzi_from(amzi_spots_of(move)), to = amzi_to(amzi_spots_of(move));
    unsigned victim = amzi_kind(board->pieces[amzi_victim_spot(board, from, to)]);
    /* What the side that has just captured has over its need, if the exchange ends now. */
    int surplus = exchange_values[victim] - gain;
    if (surplus < 0)
        return false;

    unsigned exposed = amzi_kind(board->pieces[from]);
    unsigned last_taker = board->state.side;
    uint64_t occupied = amzi_occupied(board) ^ amzi_bit(from);
    while (surplus < exchange_values[exposed]) {
        uint64_t attackers = attackers_of_both_sides(board, to, occupied) & ~amzi_bit(to);
        uint64_t takers = attackers & board->sides[last_taker ^ 1];
        if (!takers)
            break;
        /* A royal takes only what is not defended. */
        if (!(takers & ~amzi_royals(board)) && takers != attackers)
            break;
        surplus = exchange_values[exposed] - surplus - 1;
        exposed = cheapest_kind(board, takers);
        occupied ^= amzi_bit(amzi_lowest_bit(takers & board->kinds[exposed]));
        last_taker ^= 1;
    }
    return last_taker == board->state.side;
}

enum {
    VICTIM_WEIGHT = 16,
    CAPTURE_HISTORY_DIVISOR = 2,
    GOOD_CAPTURE_LOSS = 20, /* what a sound capture may lose: a bishop for a knight */
    HISTORY_BONUS_PER_PLY = 260,
    HISTORY_BONUS_OFFSET = 160,
    MOST_HISTORY_BONUS = 2200
};

/* `spots` is a move's amzi_spots_of(), here and below. */
static unsigned piece_to_of(const amzi_chess *board, amz_move spots)
{
    return amzi_piece_to(board->pieces[amzi_from(spots)], amzi_to(spots));
}

/* The history of the moves that follow the one which led to a ply. */
static int16_t *continuations_at(amzi_chess_search *search, int ply)
{
    unsigned last_move = ply > 0 ? search->frames[ply].last_move : (unsigned)AMZI_NO_LAST_MOVE;
    return amzi_continuations(&search->history, last_move);
}

static int16_t *quiet_history(amzi_chess_search *search, const amzi_chess *board, amz_move spots)
{
    return &search->history.quiet[board->state.side][amzi_from(spots)][amzi_to(spots)];
}

static int16_t *capture_history(amzi_chess_search *search, const amzi_chess *board, amz_move spots)
{
    unsigned victim = amzi_kind(board->pieces[amzi_to(spots)]);
    return &search->history.capture[piece_to_of(board, spots)][victim];
}

/* Most valuable victim first, with a promotion's piece counted as one. */
static int32_t tactical_priority(amzi_chess_search *search, const amzi_chess *board, amz_move move)
{
    amz_move spots = amzi_spots_of(move);
    int gain = exchange_values[amzi_kind(board->pieces[amzi_to(spots)])] +
               exchange_values[amzi_extra(move)];
    int priority =
        VICTIM_WEIGHT * gain + *capture_history(search, board, spots) / CAPTURE_HISTORY_DIVISOR;
    bool is_good = amzi_exchange_gains(board, move, -GOOD_CAPTURE_LOSS);
    return priority + (is_good ? AMZI_GOOD_CAPTURE_PRIORITY : AMZI_BAD_CAPTURE_PRIORITY);
}

bool amzi_order_moves(amzi_chess_search *search, int ply, amz_move table_move, bool tactical_only)
{
    amzi_chess_frame *frame = &search->frames[ply];
    const amzi_chess *board = &frame->board;
    const int16_t *after_theirs = continuations_at(search, ply);
    const int16_t *after_ours = continuations_at(search, ply - 1);
    size_t legal = amzi_chess_kernel.list(board, frame->moves), count = 0;
    for (size_t i = 0; i < legal; i++) {
        amz_move move = frame->moves[i], spots = amzi_spots_of(move);
        bool is_tactical = amzi_is_tactical(board, move);
        if (tactical_only && !is_tactical)
            continue;
        int32_t priority;
        if (move == table_move) {
            priority = AMZI_TABLE_MOVE_PRIORITY;
        } else if (is_tactical) {
            priority = tactical_priority(search, board, move);
        } else if (move == frame->killer) {
            priority = AMZI_KILLER_PRIORITY;
        } else {
            unsigned piece_to = piece_to_of(board, spots);
            priority = *quiet_history(search, board, spots) + after_theirs[piece_to] +
                       after_ours[piece_to];
        }
        frame->moves[count] = move;
        frame->priorities[count] = priority;
        count++;
    }
    frame->move_count = count;
    return legal > 0;
}

/* One step of a selection sort: most nodes try only their first few moves. */
amz_move amzi_next_move(amzi_chess_frame *frame, size_t index)
{
    size_t best = index;
    int32_t highest = frame->priorities[index];
    for (size_t i = index + 1; i < frame->move_count; i++) {
        best = frame->priorities[i] > highest ? i : best;
        highest = amzi_max(frame->priorities[i], highest);
    }
    amz_move move = frame->moves[best];
    frame->moves[best] = frame->moves[index];
    frame->priorities[best] = frame->priorities[index];
    frame->moves[index] = move;
    frame->priorities[index] = highest;
    return move;
}

static void update_quiet_histories(amzi_chess_search *search, int ply, amz_move spots, int bonus)
{
    const amzi_chess *board = &search->frames[ply].board;
    unsigned piece_to = piece_to_of(board, spots);
    amzi_update_history(quiet_history(search, board, spots), bonus);
    amzi_update_history(&continuations_at(search, ply)[piece_to], bonus);
    amzi_update_history(&continuations_at(search, ply - 1)[piece_to], bonus);
}

void amzi_learn_cutoff(amzi_chess_search *search, int ply, size_t best, int depth)
{
    amzi_chess_frame *frame = &search->frames[ply];
    const amzi_chess *board = &frame->board;
    bool best_is_quiet = !amzi_is_tactical(board, frame->moves[best]);
    int credit = amzi_min(HISTORY_BONUS_PER_PLY * depth - HISTORY_BONUS_OFFSET, MOST_HISTORY_BONUS);
    if (best_is_quiet)
        frame->killer = frame->moves[best];
    for (size_t i = 0; i <= best; i++) {
        amz_move move = frame->moves[i];
        if (move == AMZ_MOVE_NONE) /* it was pruned, and not tried */
            continue;
        int bonus = i == best ? credit : -credit;
        if (amzi_is_tactical(board, move))
            amzi_update_history(capture_history(search, board, amzi_spots_of(move)), bonus);
        else if (best_is_quiet)
            update_quiet_histories(search, ply, amzi_spots_of(move), bonus);
    }
}
