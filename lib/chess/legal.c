/* SPDX-License-Identifier: MIT */
#include "chess/moves.h"

/* What a pawn may capture: the enemy's pieces, and the spot open to en passant. */
AMZI_INLINE uint64_t pawn_prey(const amzi_chess *board)
{
    uint64_t en_passant = amzi_bit(board->state.en_passant) & ~amzi_bit(0); /* 0 is for none */
    return board->sides[board->state.side ^ 1] | en_passant;
}

AMZI_INLINE uint64_t pawn_steps(unsigned from, unsigned side, uint64_t occupied)
{
    uint64_t step = amzi_pawns_step(amzi_bit(from), side, occupied);
    return step | amzi_pawns_second_step(step, side, occupied);
}

/* Where the piece on `from` could go if `occupied` were so, safely or not, and without castling. */
AMZI_INLINE uint64_t piece_targets(const amzi_chess *board, unsigned from, uint64_t occupied)
{
    unsigned kind = amzi_kind(board->pieces[from]), side = board->state.side;
    if (kind != AMZI_PAWN)
        return amzi_piece_attacks(kind, from, occupied);
    return pawn_steps(from, side, occupied) |
           (amzi_sights_from[from].pawn[side] & pawn_prey(board));
}

uint64_t amzi_chess_origins(const amzi_chess *board, unsigned kind, unsigned to)
{
    unsigned side = board->state.side;
    uint64_t pieces = board->kinds[kind] & board->sides[side], occupied = amzi_occupied(board);
    if (board->sides[side] & amzi_bit(to))
        return 0;
    if (kind != AMZI_PAWN)
        return pieces & amzi_piece_attacks(kind, to, occupied);
    if (pawn_prey(board) & amzi_bit(to))
        return pieces & amzi_sights_from[to].pawn[side ^ 1];
    uint64_t behind = amzi_rotate(amzi_bit(to), -amzi_forward(side));
    if (!(behind & occupied) && amzi_rank_for(side, to) == 4)
        behind = amzi_rotate(behind, -amzi_forward(side));
    return pieces & behind;
}

AMZI_INLINE amz_reason promotion_fault(const amzi_chess *board, unsigned from, unsigned to,
                                       unsigned promotion)
{
    bool promotes = amzi_kind(board->pieces[from]) == AMZI_PAWN && (AMZI_END_RANKS & amzi_bit(to));
    if (!promotes)
        return promotion ? AMZ_REASON_PROMOTION_INVALID : AMZ_REASON_NONE;
    if (!promotion)
        return AMZ_REASON_PROMOTION_MISSING;
    return promotion >= AMZI_KNIGHT && promotion <= AMZI_QUEEN ? AMZ_REASON_NONE
                                                               : AMZ_REASON_PROMOTION_INVALID;
}

bool amzi_chess_is_legal(const amzi_chess *board, amz_move move)
{
    const amz_move used_bits = 0x077777; /* by two squares of the chessboard and a kind */
    if (move & ~used_bits)
        return false;
    amz_move spots = amzi_spots_of(move);
    unsigned from = amzi_from(spots), to = amzi_to(spots);
    uint64_t friends = board->sides[board->state.side], occupied = amzi_occupied(board);

    /* Which piece moves is hard to predict, so a table answers and nothing branches on it. */
    bool captures = (occupied >> to) & 1;
    uint64_t targets = amzi_plain_moves[board->pieces[from]][from][captures] & ~friends;
    bool own_piece_reaches = (friends >> from) & (targets >> to) & 1;
    bool plain = own_piece_reaches && !(amzi_between[from][to] & occupied);
    if (AMZI_RARELY(!plain || amzi_extra(move)))
        return !amzi_chess_refusal(board, move).reason;
    return amzi_move_is_safe(board, from, to, to);
}

/* Blames the one of `blockers` that is nearest to `from`. */
static amzi_refusal refuse_blocked(unsigned from, uint64_t blockers)
{
    unsigned nearest = amzi_take_bit(&blockers);
    while (blockers && nearest < from)
        nearest = amzi_take_bit(&blockers);
    return amzi_refuse(AMZ_REASON_BLOCKED, amzi_square_at(nearest), 0);
}

static amzi_refusal refuse_attacked(amz_reason reason, uint64_t attackers, unsigned spot)
{
    if (!attackers)
        return amzi_refuse(AMZ_REASON_NONE, 0, 0);
    return amzi_refuse(reason, amzi_square_at(amzi_lowest_bit(attackers)), amzi_square_at(spot));
}

static amzi_refusal exposure_refusal(const amzi_chess *board, unsigned from, unsigned to)
{
    unsigned side = board->state.side;
    uint64_t enemies = board->sides[side ^ 1] & ~amzi_bit(amzi_victim_spot(board, from, to));
    uint64_t occupied = (board->sides[side] ^ amzi_bit(from)) | amzi_bit(to) | enemies;
    amzi_refusal refusal = amzi_refuse(AMZ_REASON_NONE, 0, 0);
    for (unsigned kind = AMZI_KING; kind <= AMZI_AMAZON && !refusal.reason; kind++) {
        uint64_t royal = board->kinds[kind] & board->sides[side];
        if (!royal)
            continue;
        unsigned spot = royal == amzi_bit(from) ? to : amzi_lowest_bit(royal);
        amz_reason reason =
            kind == AMZI_KING ? AMZ_REASON_KING_ATTACKED : AMZ_REASON_AMAZON_ATTACKED;
        refusal =
            refuse_attacked(reason, amzi_attackers(board, spot, side, enemies, occupied), spot);
    }
    return refusal;
}

static amzi_refusal castling_refusal(const amzi_chess *board, unsigned from, unsigned to)
{
    unsigned side = board->state.side, right = amzi_castling_right(side, from, to);
    unsigned rook = amzi_rook_home(right);
    if (!(board->state.castling & amzi_bit(right)))
        return amzi_refuse(AMZ_REASON_CASTLING_RIGHT, amzi_square_at(rook), 0);
    uint64_t occupied = amzi_occupied(board);
    if (amzi_between[from][rook] & occupied)
        return refuse_blocked(from, amzi_between[from][rook] & occupied);

    amz_move checks[AMZI_MAX_CHECKS];
    if (amzi_chess_checks(board, side, checks) > 0)
        return amzi_refuse(AMZ_REASON_CASTLING_ATTACKED, amzi_from(checks[0]), amzi_to(checks[0]));
    unsigned crossed = (from + to) / 2;
    uint64_t attackers = amzi_attackers(board, crossed, side, board->sides[side ^ 1], occupied);
    return refuse_attacked(AMZ_REASON_CASTLING_ATTACKED, attackers, crossed);
}

/* A position keeps no right to an en passant that would expose a royal, so look for that here. */
static amzi_refusal unreachable_refusal(const amzi_chess *board, unsigned from, unsigned to)
{
    unsigned side = board->state.side;
    amzi_refusal refusal = amzi_refuse(AMZ_REASON_NONE, 0, 0);
    if (amzi_kind(board->pieces[from]) == AMZI_PAWN &&
        (amzi_sights_from[from].pawn[side] & amzi_bit(to)) && amzi_rank_for(side, to) == 6 &&
        board->pieces[to] == AMZ_EMPTY &&
        board->pieces[amzi_passed_pawn(to)] == amzi_piece(side ^ 1, AMZI_PAWN)) {
        amzi_chess allowed = *board;
        allowed.state.en_passant = (uint8_t)to;
        refusal = exposure_refusal(&allowed, from, to);
    }
    return refusal.reason ? refusal : amzi_refuse(AMZ_REASON_UNREACHABLE, amzi_square_at(to), 0);
}

static amzi_refusal path_refusal(const amzi_chess *board, unsigned from, unsigned to)
{
    uint64_t occupied = amzi_occupied(board), friends = board->sides[board->state.side];
    if (piece_targets(board, from, occupied) & ~friends & amzi_bit(to))
        return amzi_refuse(AMZ_REASON_NONE, 0, 0);
    if (!(piece_targets(board, from, 0) & amzi_bit(to)))
        return unreachable_refusal(board, from, to);
    return refuse_blocked(from, (amzi_between[from][to] | amzi_bit(to)) & occupied);
}

amzi_refusal amzi_chess_refusal(const amzi_chess *board, amz_move move)
{
    if (!amzi_chess_has_square(amzi_from(move)))
        return amzi_refuse(AMZ_REASON_OFF_BOARD, amzi_from(move), 0);
    if (!amzi_chess_has_square(amzi_to(move)))
        return amzi_refuse(AMZ_REASON_OFF_BOARD, amzi_to(move), 0);
    unsigned from = amzi_spot_of(amzi_from(move)), to = amzi_spot_of(amzi_to(move));
    if (board->pieces[from] == AMZ_EMPTY)
        return amzi_refuse(AMZ_REASON_NO_PIECE, amzi_from(move), 0);
    if (amzi_owner(board->pieces[from]) != board->state.side)
        return amzi_refuse(AMZ_REASON_WRONG_SIDE, amzi_from(move), 0);

    bool castles = amzi_is_castling(board, move);
    amzi_refusal refusal =
        castles ? castling_refusal(board, from, to) : path_refusal(board, from, to);
    if (!refusal.reason)
        refusal = exposure_refusal(board, from, to);
    if (!refusal.reason)
        refusal.reason = promotion_fault(board, from, to, amzi_extra(move));
    return refusal;
}
