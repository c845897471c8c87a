/* SPDX-License-Identifier: MIT */
/* The terms of the evaluation of chess. They are inline, so that eval.c can compile the whole for
 * each instruction set. */
#ifndef AMZI_ENGINE_CHESS_EVAL_TERMS_H
#define AMZI_ENGINE_CHESS_EVAL_TERMS_H

#include "engine/chess/weights.h"

#include <stdlib.h>

/* What the terms share: the sum so far, each side's attacks, and some geometry. */

/* What one side has, and what it attacks. */
typedef struct amzi_army {
    unsigned side, king;
    uint64_t men, pawns;
    uint64_t attacks_by[AMZI_KINDS], attacks, double_attacks;
    unsigned king_attackers; /* its pieces that attack a spot next to the enemy King */
} amzi_army;

typedef struct amzi_scorecard {
    const amzi_chess *board;
    int early, late;    /* the sums, for the mover */
    unsigned judged;    /* 0 while the mover is being judged, and 1 for the opponent */
    amzi_input *inputs; /* where the network's next input goes */
    amzi_input *terms;  /* likewise for each weight that is added; NULL but in training */
} amzi_scorecard;

AMZI_INLINE size_t amzi_term_of(const amzi_weight *weight)
{
    return (size_t)((const char *)weight - (const char *)&amzi_chess_weight) / sizeof *weight;
}

/* Adds a weight, which is a member of amzi_chess_weight, so many times. */
AMZI_INLINE void amzi_add_weight(amzi_scorecard *card, const amzi_weight *weight, int times)
{
    int signed_times = card->judged ? -times : times;
    card->early += signed_times * weight->early;
    card->late += signed_times * weight->late;
    if (card->terms && times != 0)
        card->terms = amzi_add_input(card->terms, amzi_term_of(weight), signed_times);
}

AMZI_INLINE void amzi_tell_network(amzi_scorecard *card, size_t row, int times)
{
    amzi_add_input(card->inputs, AMZI_CHESS_ROWS_PER_SIDE * card->judged + row, times);
    card->inputs += times != 0; /* too random for a branch */
}

/* Counts a term for the sums and for the network. */
AMZI_INLINE void amzi_tally(amzi_scorecard *card, const amzi_weight *weight, int times)
{
    amzi_add_weight(card, weight, times);
    amzi_tell_network(card, AMZI_TERM_ROWS + amzi_term_of(weight) - AMZI_PLACEMENT_TERMS, times);
}

AMZI_INLINE int amzi_spots_in(uint64_t set)
{
    return (int)amzi_count_bits(set);
}

/* Adds a weight once for each spot of a set. */
AMZI_INLINE void amzi_tally_each(amzi_scorecard *card, const amzi_weight *weight, uint64_t set)
{
    amzi_tally(card, weight, amzi_spots_in(set));
}

/* clang-format off */
AMZI_INLINE int amzi_spot_file(unsigned spot) { return (int)(spot % 8); }
AMZI_INLINE int amzi_spot_rank(unsigned spot) { return (int)(spot / 8); }
AMZI_INLINE bool amzi_has_spot(uint64_t set, unsigned spot) { return set >> spot & 1; }
/* clang-format on */

/* The rank from a side's own: the exclusive or with 7 mirrors it for Black. */
AMZI_INLINE unsigned amzi_relative_rank(unsigned spot, unsigned side)
{
    return (spot / 8) ^ (7 * side);
}

AMZI_INLINE int amzi_king_distance(unsigned a, unsigned b)
{
    return amzi_max(abs(amzi_spot_file(a) - amzi_spot_file(b)),
                    abs(amzi_spot_rank(a) - amzi_spot_rank(b)));
}

/* All the spots in front of a set, as a side sees it. */
AMZI_INLINE uint64_t amzi_front_span(uint64_t set, unsigned side)
{
    set = side == AMZ_WHITE ? set << 8 : set >> 8;
    AMZI_UNROLL
    for (unsigned shift = 8; shift <= 32; shift *= 2)
        set |= side == AMZ_WHITE ? set << shift : set >> shift;
    return set;
}

AMZI_INLINE uint64_t amzi_file_fill(uint64_t set)
{
    return set | amzi_front_span(set, AMZ_WHITE) | amzi_front_span(set, AMZ_BLACK);
}

AMZI_INLINE void amzi_add_attacks(amzi_army *us, unsigned kind, uint64_t attacks)
{
    us->attacks_by[kind] |= attacks;
    us->double_attacks |= us->attacks & attacks;
    us->attacks |= attacks;
}

/* An army with the attacks of its pawns and King. amzi_judge_pieces() adds the others. */
AMZI_INLINE amzi_army amzi_army_of(const amzi_chess *board, unsigned side)
{
    uint64_t men = board->sides[side];
    unsigned king = amzi_lowest_bit(men & board->kinds[AMZI_KING]);
    amzi_army us = {side, king, men, men & board->kinds[AMZI_PAWN], {0}, 0, 0, 0};
    amzi_add_attacks(&us, AMZI_PAWN, amzi_pawns_west(us.pawns, side));
    amzi_add_attacks(&us, AMZI_PAWN, amzi_pawns_east(us.pawns, side));
    amzi_add_attacks(&us, AMZI_KING, amzi_sights_from[king].king);
    return us;
}

/* A man's material, and where it stands. The network sees the board turned so that the man's own
 * King is on the queenside. */
AMZI_INLINE void amzi_judge_placement(amzi_scorecard *card, const amzi_army *us, unsigned kind,
                                      unsigned spot)
{
    const amzi_chess_weights *weights = &amzi_chess_weight;
    unsigned file = spot % 8, rank = amzi_relative_rank(spot, us->side);
    amzi_add_weight(card, &weights->material[kind - 1], 1);
    amzi_add_weight(card, &weights->rank[kind - 1][rank], 1);
    amzi_add_weight(card, &weights->file[kind - 1][file < 4 ? file : 7 - file], 1);
    unsigned turned_file = us->king % 8 < 4 ? file : 7 - file;
    amzi_tell_network(card, AMZI_SPOTS * (kind - 1) + 8 * rank + turned_file, 1);
}

/* Pieces, pawns and threats. */

enum {
    AMZI_CRAMPED_BELOW = 4,   /* the mobility under which a piece is cramped */
    AMZI_PASSED_RANK_BASE = 2 /* the Kings matter to a passed pawn beyond this rank */
};

/* Judges our pieces of one kind, and adds their attacks to the army. */
AMZI_INLINE void amzi_judge_pieces(amzi_scorecard *card, amzi_army *us, const amzi_army *them,
                                   unsigned kind)
{
    const amzi_chess_weights *weights = &amzi_chess_weight;
    uint64_t mobility_area = ~(us->pawns | them->attacks_by[AMZI_PAWN] | amzi_bit(us->king));
    uint64_t pieces = card->board->kinds[kind] & us->men;
    while (pieces) {
        unsigned spot = amzi_take_bit(&pieces);
        uint64_t attacks = amzi_piece_attacks(kind, spot, us->men | them->men);
        int mobility = amzi_spots_in(attacks & mobility_area);
        amzi_add_attacks(us, kind, attacks);
        us->king_attackers += (attacks & them->attacks_by[AMZI_KING]) != 0;
        amzi_judge_placement(card, us, kind, spot);
        amzi_tally(card, &weights->mobility[kind - 1], mobility);
        amzi_tally(card, &weights->cramped[kind - 1], amzi_max(0, AMZI_CRAMPED_BELOW - mobility));
        if (kind == AMZI_BISHOP) {
            uint64_t color =
                amzi_has_spot(AMZI_DARK_SPOTS, spot) ? AMZI_DARK_SPOTS : ~AMZI_DARK_SPOTS;
            amzi_tally_each(card, &weights->pawn_on_bishops_color, us->pawns & color);
        } else if (kind == AMZI_ROOK) {
            uint64_t file = AMZI_FILE_A << amzi_spot_file(spot);
            const amzi_weight *open =
                them->pawns & file ? &weights->half_open_file : &weights->open_file;
            amzi_tally(card, open, !(us->pawns & file));
        }
    }
}

/* The spots that a side's pawns attack, or could after advancing. */
AMZI_INLINE uint64_t amzi_pawn_attack_span(const amzi_army *army)
{
    return amzi_front_span(amzi_beside(army->pawns), army->side);
}

AMZI_INLINE void amzi_judge_minor_pieces(amzi_scorecard *card, const amzi_army *us,
                                         const amzi_army *them)
{
    const amzi_chess_weights *weights = &amzi_chess_weight;
    uint64_t bishops = card->board->kinds[AMZI_BISHOP] & us->men;
    uint64_t knights = card->board->kinds[AMZI_KNIGHT] & us->men;
    uint64_t outposts = us->attacks_by[AMZI_PAWN] & ~amzi_pawn_attack_span(them);
    amzi_tally(card, &weights->bishop_pair,
               (bishops & AMZI_DARK_SPOTS) && (bishops & ~AMZI_DARK_SPOTS));
    amzi_tally_each(card, &weights->knight_outpost, knights & outposts);
}

AMZI_INLINE void amzi_judge_passed_pawn(amzi_scorecard *card, const amzi_army *us,
                                        const amzi_army *them, unsigned spot)
{
    const amzi_chess_weights *weights = &amzi_chess_weight;
    unsigned rank = amzi_relative_rank(spot, us->side);
    unsigned stop = spot + (unsigned)amzi_forward(us->side);
    bool is_free = !amzi_has_spot(us->men | them->men | them->attacks, stop);
    int urgency = amzi_max(0, (int)rank - AMZI_PASSED_RANK_BASE);
    amzi_tally(card, &weights->passed[rank], 1);
    amzi_tally(card, &weights->passed_and_free[rank], is_free);
    amzi_tally(card, &weights->own_king_from_passed, urgency * amzi_king_distance(us->king, stop));
    amzi_tally(card, &weights->enemy_king_from_passed,
               urgency * amzi_king_distance(them->king, stop));
}

AMZI_INLINE void amzi_judge_pawns(amzi_scorecard *card, const amzi_army *us, const amzi_army *them)
{
    const amzi_chess_weights *weights = &amzi_chess_weight;
    uint64_t behind_ours = amzi_front_span(us->pawns, them->side);
    uint64_t stoppable = amzi_front_span(them->pawns, them->side) | amzi_pawn_attack_span(them);
    uint64_t connected = amzi_beside(us->pawns) | us->attacks_by[AMZI_PAWN];
    amzi_tally_each(card, &weights->isolated, us->pawns & ~amzi_beside(amzi_file_fill(us->pawns)));
    amzi_tally_each(card, &weights->doubled, us->pawns & behind_ours);
    uint64_t pawns = us->pawns;
    while (pawns) {
        unsigned spot = amzi_take_bit(&pawns);
        amzi_judge_placement(card, us, AMZI_PAWN, spot);
        amzi_tally(card, &weights->connected[amzi_relative_rank(spot, us->side)],
                   amzi_has_spot(connected, spot));
    }
    uint64_t passed = us->pawns & ~(stoppable | behind_ours);
    while (passed)
        amzi_judge_passed_pawn(card, us, them, amzi_take_bit(&passed));
}

/* The spots that our pawns would attack after a push that does not lose them. */
AMZI_INLINE uint64_t amzi_safe_push_attacks(const amzi_army *us, const amzi_army *them)
{
    uint64_t occupied = us->men | them->men;
    uint64_t pushes = amzi_pawns_step(us->pawns, us->side, occupied);
    pushes |= amzi_pawns_second_step(pushes, us->side, occupied);
    pushes &= ~them->attacks_by[AMZI_PAWN] & (us->attacks | ~them->attacks);
    return amzi_rotate(amzi_beside(pushes), amzi_forward(us->side));
}

/* Our attacks on men that are worth more than the attacker, or are not defended. */
AMZI_INLINE void amzi_judge_threats(amzi_scorecard *card, const amzi_army *us,
                                    const amzi_army *them)
{
    const amzi_chess_weights *weights = &amzi_chess_weight;
    const uint64_t *kinds = card->board->kinds;
    uint64_t pieces = them->men & ~amzi_royals(card->board) & ~them->pawns;
    uint64_t majors = pieces & (kinds[AMZI_ROOK] | kinds[AMZI_QUEEN]);
    uint64_t minor_attacks = us->attacks_by[AMZI_KNIGHT] | us->attacks_by[AMZI_BISHOP];
    uint64_t undefended = us->attacks & ~them->attacks;
    amzi_tally_each(card, &weights->threat_by_pawn, pieces & us->attacks_by[AMZI_PAWN]);
    amzi_tally_each(card, &weights->threat_by_minor, majors & minor_attacks);
    amzi_tally_each(card, &weights->threat_by_rook,
                    pieces & kinds[AMZI_QUEEN] & us->attacks_by[AMZI_ROOK]);
    amzi_tally_each(card, &weights->threat_by_push, pieces & amzi_safe_push_attacks(us, them));
    amzi_tally_each(card, &weights->hanging_pawn, them->pawns & undefended);
    amzi_tally_each(card, &weights->hanging_piece, pieces & undefended);
}

/* The safety of the King and the Royal Amazon. */

enum {
    AMZI_MOST_CHECKS_OF_A_KIND = 2,
    AMZI_MOST_CHECKS_ON_AMAZON = 3,
    AMZI_FEW_ESCAPES = 6, /* up to here each escape is a grade of its own */
    AMZI_ESCAPES_PER_GRADE = 3
};

/* Pins on our royal at a spot, and the discovered checks that their pieces stand ready for. */
AMZI_INLINE void amzi_judge_pins(amzi_scorecard *card, const amzi_army *us, const amzi_army *them,
                                 unsigned spot, amzi_royal royal)
{
    const amzi_chess_weights *weights = &amzi_chess_weight;
    uint64_t sliders = amzi_aimed_sliders(card->board, spot) & them->men;
    while (sliders) {
        uint64_t blockers = amzi_between[spot][amzi_take_bit(&sliders)] & (us->men | them->men);
        if (amzi_several_bits(blockers) || (blockers & them->pawns))
            continue;
        if (blockers & us->pawns)
            amzi_tally(card, &weights->pinned_pawn[royal], 1);
        else if (blockers & us->men)
            amzi_tally(card, &weights->pinned_piece[royal], 1);
        else
            amzi_tally(card, &weights->discovered_check[royal], 1);
    }
}

/* The spots that their pieces can go to, as only our royals, or nothing, would defend them. */
AMZI_INLINE uint64_t amzi_weak_spots(const amzi_army *us, const amzi_army *them)
{
    uint64_t by_royals = us->attacks_by[AMZI_KING] | us->attacks_by[AMZI_AMAZON];
    return ~us->attacks | (them->double_attacks & ~us->double_attacks & by_royals);
}

/* Judges the safe checks that our royal at a spot is open to. Returns their number. */
AMZI_INLINE int amzi_judge_checks(amzi_scorecard *card, const amzi_army *us, const amzi_army *them,
                                  unsigned spot, amzi_royal royal)
{
    const amzi_chess_weights *weights = &amzi_chess_weight;
    uint64_t occupied = us->men | them->men;
    uint64_t safe = amzi_weak_spots(us, them) & ~them->men;
    uint64_t leaps = amzi_sights_from[spot].knight;
    uint64_t diagonal = amzi_bishop_attacks(spot, occupied);
    uint64_t straight = amzi_rook_attacks(spot, occupied);
    uint64_t lines = diagonal | straight;
    uint64_t pushes = amzi_pawns_step(them->pawns, them->side, occupied);
    const uint64_t checks[AMZI_PIECE_KINDS] = {
        amzi_sights_from[spot].pawn[us->side] & pushes & them->attacks,
        leaps & them->attacks_by[AMZI_KNIGHT] & safe,
        diagonal & them->attacks_by[AMZI_BISHOP] & safe,
        straight & them->attacks_by[AMZI_ROOK] & safe,
        lines & them->attacks_by[AMZI_QUEEN] & safe,
        0, /* a King gives none */
        (lines | leaps) & them->attacks_by[AMZI_AMAZON] & ~them->men & ~us->attacks,
    };
    int total = 0;
    AMZI_UNROLL
    for (unsigned kind = 0; kind < AMZI_PIECE_KINDS; kind++) {
        int count = amzi_min(amzi_spots_in(checks[kind]), AMZI_MOST_CHECKS_OF_A_KIND);
        amzi_tally(card, &weights->safe_check[royal][kind], count);
        total += count;
    }
    if (royal == AMZI_ROYAL_KING && (them->attacks_by[AMZI_QUEEN] | them->attacks_by[AMZI_AMAZON]))
        amzi_tally_each(card, &weights->open_lines_to_king, lines & ~occupied);
    return total;
}

/* The pawns in front of our King, and the files near him that have none. */
AMZI_INLINE void amzi_judge_shelter(amzi_scorecard *card, const amzi_army *us)
{
    const amzi_chess_weights *weights = &amzi_chess_weight;
    int forward = amzi_forward(us->side);
    uint64_t row = amzi_bit(us->king) | amzi_beside(amzi_bit(us->king));
    amzi_tally_each(card, &weights->shelter[0], us->pawns & (row | amzi_rotate(row, forward)));
    amzi_tally_each(card, &weights->shelter[1], us->pawns & amzi_rotate(row, 2 * forward));
    amzi_tally_each(card, &weights->open_by_king, row & ~amzi_file_fill(us->pawns));
}

AMZI_INLINE void amzi_judge_king(amzi_scorecard *card, const amzi_army *us, const amzi_army *them)
{
    const amzi_chess_weights *weights = &amzi_chess_weight;
    amzi_judge_placement(card, us, AMZI_KING, us->king);
    amzi_judge_pins(card, us, them, us->king, AMZI_ROYAL_KING);
    amzi_judge_checks(card, us, them, us->king, AMZI_ROYAL_KING);
    amzi_judge_shelter(card, us);

    uint64_t ring = us->attacks_by[AMZI_KING];
    int attacks = amzi_spots_in(ring & them->attacks) + amzi_spots_in(ring & them->double_attacks);
    int grade = amzi_min(attacks * (int)them->king_attackers / 2, AMZI_KING_ATTACK_GRADES - 1);
    amzi_tally_each(card, &weights->weak_by_king, ring & them->attacks & ~us->double_attacks);
    amzi_tally(card, &weights->king_attack[grade], 1);
}

AMZI_INLINE int amzi_escape_grade(int escapes)
{
    if (escapes < AMZI_FEW_ESCAPES)
        return escapes;
    int grade = AMZI_FEW_ESCAPES + (escapes - AMZI_FEW_ESCAPES) / AMZI_ESCAPES_PER_GRADE;
    return amzi_min(grade, AMZI_ESCAPE_GRADES - 1);
}

/* A Royal Amazon is as exposed as her safe spots are few and the checks on her are many. */
AMZI_INLINE void amzi_judge_amazon(amzi_scorecard *card, const amzi_army *us, const amzi_army *them)
{
    const amzi_chess_weights *weights = &amzi_chess_weight;
    uint64_t amazon = card->board->kinds[AMZI_AMAZON] & us->men;
    if (!amazon)
        return;
    unsigned spot = amzi_lowest_bit(amazon);
    amzi_judge_pins(card, us, them, spot, AMZI_ROYAL_AMAZON);
    int checks = amzi_judge_checks(card, us, them, spot, AMZI_ROYAL_AMAZON);
    uint64_t escapes = us->attacks_by[AMZI_AMAZON] & ~(us->men | them->attacks);
    int grade = amzi_escape_grade(amzi_spots_in(escapes));
    amzi_tally(card, &weights->amazon_escapes[grade], 1);
    amzi_tally(card, &weights->amazon_hunted[grade], amzi_min(checks, AMZI_MOST_CHECKS_ON_AMAZON));
    amzi_tally(card, &weights->amazon_from_king[amzi_king_distance(spot, them->king)], 1);
    amzi_tally_each(card, &weights->amazon_sees_weak, escapes & them->men);
}

#endif
