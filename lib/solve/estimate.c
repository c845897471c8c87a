/* SPDX-License-Identifier: MIT */
/*
 * The weights of the lead began as a least-squares fit to exact leads. Then all were tuned
 * together, by SPSA, on the time to solve 188 positions of real games and of small boards.
 */
#include "solve/solve.h"

/* In sixteenths of a move. */
enum {
    NEARER_BY_QUEEN = 4,
    FAR_NEARER_BY_QUEEN = 4,
    NEARER_BY_KING = 3,
    FAR_NEARER_BY_KING = 4,
    AMAZON_IN_PLAY = 10,
    TURN_BONUS = 15,
    TURN_BONUS_PER_HOT = 2
};

/* A cost is a power of 2. These give the power, in sixty-fourths. */
enum {
    PARTS_PER_DOUBLING = 64,
    MOST_DOUBLINGS = 36,
    PER_FIRST_LACKING = 21, /* each move that counting lacks, at first */
    PER_LATER_LACKING = 3,
    LATER_LACKING_START = 115,
    PER_SHARED_SQUARE = 5,
    PER_ENEMY_SLIDE = 12,
    PER_DOUBTED_MOVE = 68,
    FOR_MOVING_SECOND = 176
};

/* The margin, in sixteenths of a move, below which a proof is in doubt. */
enum {
    SAFE_MARGIN = 25,
    SAFE_MARGIN_PER_SHARED = 3,
    DOUBT_BEND = 128
};

AMZI_INLINE int zone_lead(const amzi_census *census, amzi_zone zone)
{
    return census->sizes[zone][0] - census->sizes[zone][1];
}

amzi_features amzi_features_of(const amzi_analysis_kernels *kernel, const amzi_field *field)
{
    amzi_census census;
    kernel->census(field, &census);
    int lead = NEARER_BY_QUEEN * zone_lead(&census, AMZI_QUEEN_LEAD) +
               FAR_NEARER_BY_QUEEN * zone_lead(&census, AMZI_QUEEN_LEAD_2) +
               NEARER_BY_KING * zone_lead(&census, AMZI_KING_LEAD) +
               FAR_NEARER_BY_KING * zone_lead(&census, AMZI_KING_LEAD_2) +
               AMAZON_IN_PLAY * (census.in_play[0] - census.in_play[1]) + TURN_BONUS +
               TURN_BONUS_PER_HOT * census.hot;
    const int *mobility = census.sizes[AMZI_QUEEN_REACH];
    amzi_features features = {
        lead, zone_lead(&census, AMZI_SOLE_REACH), census.shared, {mobility[0], mobility[1]}};
    return features;
}

/* 0 far below 0, the number itself far above, and a smooth bend between. */
AMZI_INLINE int soft_positive(int number, int bend)
{
    int within = amzi_min(amzi_max(number + bend, 0), 2 * bend);
    return within * within / (4 * bend) + amzi_max(number - bend, 0);
}

/* 2 to that power, with straight lines between the whole powers. */
AMZI_INLINE uint64_t cost_of_doublings(int parts)
{
    unsigned power = (unsigned)amzi_min(parts, MOST_DOUBLINGS * PARTS_PER_DOUBLING);
    return (uint64_t)(PARTS_PER_DOUBLING + power % PARTS_PER_DOUBLING)
           << power / PARTS_PER_DOUBLING;
}

/* `lacking` is what the prover is short of if all the shared squares go to the other side. */
AMZI_INLINE int doublings_to_prove(int lacking, int margin, int shared, int enemy_slides)
{
    int lack = amzi_max(lacking, 0);
    int safe_margin = SAFE_MARGIN + SAFE_MARGIN_PER_SHARED * shared;
    int doubt = soft_positive(safe_margin - margin, DOUBT_BEND);
    return amzi_min(PER_FIRST_LACKING * lack, LATER_LACKING_START + PER_LATER_LACKING * lack) +
           PER_DOUBTED_MOVE * doubt / AMZI_PARTS_PER_MOVE + PER_SHARED_SQUARE * shared +
           PER_ENEMY_SLIDE * enemy_slides;
}

amzi_costs amzi_guess_costs(const amzi_features *features, int spares)
{
    int margin = amzi_guess_margin(features, spares), sure = features->sole_lead + spares;
    int shared = features->shared;
    int win = doublings_to_prove(shared - sure + 1, margin, shared, features->mobility[1]);
    int loss = doublings_to_prove(shared + sure, -margin, shared, features->mobility[0]);
    amzi_costs costs = {cost_of_doublings(win), cost_of_doublings(loss + FOR_MOVING_SECOND)};
    return costs;
}
