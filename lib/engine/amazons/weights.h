/* SPDX-License-Identifier: MIT */
/* The terms of the evaluation of Amazons, the inputs of its networks, and the weights of both. */
#ifndef AMZI_ENGINE_AMAZONS_WEIGHTS_H
#define AMZI_ENGINE_AMAZONS_WEIGHTS_H

#include "analysis/analysis.h"
#include "base/network.h"

/* The terms begin with the size of each amzi_zone. */
enum {
    /* Like the zones, these are the mover's less the opponent's. */
    AMZI_TERM_IN_PLAY = AMZI_ZONES, /* amazons next to a shared square */
    AMZI_TERM_CRAMPED,              /* grows as an amazon's destinations get few */
    AMZI_TERM_ENCLOSED,             /* grows as her empty neighbours get few */
    /* These count for the mover alone. */
    AMZI_TERM_TURN,    /* always 1 */
    AMZI_TERM_TIED,    /* squares that both sides reach in the same number of queen moves */
    AMZI_TERM_HOT,     /* squares that both sides reach in one move */
    AMZI_TERM_ANY_HOT, /* 1 if there is such a square */
    AMZI_AMAZONS_TERMS
};

enum {
    AMZI_STAGES = 6
};

AMZI_EXTERN const int16_t amzi_amazons_weights[AMZI_STAGES][AMZI_AMAZONS_TERMS];

/* The networks of Amazons: one corrects the evaluation, and two rank slides and arrows. A name that
 * ends in ROWS is where some inputs begin. In a pair, the mover's come before the opponent's. */

enum {
    AMZI_TRAINED_AMAZONS = 4, /* a side: the networks have seen no other number */
    AMZI_VALUE_UNITS =
        AMZI_WITH_FULL_NETWORKS ? 48 : 16, /* for each amazon, and for the counts of squares */
    AMZI_POOLED_UNITS =
        3 * AMZI_VALUE_UNITS, /* the sum over each side's amazons, and the counts' */
    AMZI_MOST_POOLED = 2 * AMZI_UNIT_ONE - 1, /* a unit is cut to this before it is added */
    AMZI_MIXED_UNITS = AMZI_WITH_FULL_NETWORKS ? 32 : 16, /* the layer after that */
    AMZI_POLICY_UNITS = AMZI_WITH_FULL_NETWORKS ? 32 : 16,

    AMZI_RAY_KINDS = 5 * 3, /* by its length, and what ends it */
    AMZI_RAY_PAIRS = AMZI_RAY_KINDS * (AMZI_RAY_KINDS + 1) / 2,
    AMZI_LINE_KINDS = 2 * AMZI_RAY_PAIRS, /* straight or diagonal, by the rays either way */
    AMZI_STAGE_KINDS = 24,
    AMZI_SIZE_GRADES = 12,
    AMZI_RANGE_PAIRS = 11
};

/* The inputs for one amazon. Each adds one row of a block. */
enum {
    /* By her side, and the stage. */
    AMZI_SIDE_ROWS = 0,
    /* By her empty neighbours, straight and diagonal, and whether she is in play. */
    AMZI_NEIGHBOUR_ROWS = AMZI_SIDE_ROWS + 2 * AMZI_STAGE_KINDS,
    /* By her destinations, and whether she is in play. */
    AMZI_MOBILITY_ROWS = AMZI_NEIGHBOUR_ROWS + 5 * 5 * 2,
    /* By the friends and the enemies nearby. */
    AMZI_COMPANY_ROWS = AMZI_MOBILITY_ROWS + 24 * 2,
    /* By her distances from the edges. */
    AMZI_PLACE_ROWS = AMZI_COMPANY_ROWS + 4 * 5,
    /* For each of her four lines. */
    AMZI_OWN_LINE_ROWS = AMZI_PLACE_ROWS + 5 * 5,
    /* For each pair of counts of the squares in her range, by the grades of both. */
    AMZI_RANGE_ROWS = AMZI_OWN_LINE_ROWS + AMZI_LINE_KINDS,
    AMZI_COUNT_ROWS = AMZI_RANGE_ROWS + AMZI_RANGE_PAIRS * AMZI_SIZE_GRADES * AMZI_SIZE_GRADES,
    AMZI_AMAZON_INPUTS = 5 + AMZI_AXES + AMZI_RANGE_PAIRS
};

/* The counts of squares for one side. They begin with the size of each amzi_zone. */
enum {
    AMZI_ROW_BOTH_LEADS = AMZI_ZONES, /* squares that it leads on by queen moves and king steps */
    AMZI_ROW_OPEN_QUEEN_LEAD,         /* those of one lead with eight empty neighbours */
    AMZI_ROW_OPEN_KING_LEAD,
    AMZI_ROW_DEAD_ENDS, /* those of the queen lead with one neighbour */
    AMZI_ROWS_PER_SIDE
};

/* After both sides' counts come these. */
enum {
    AMZI_ROW_TIED = AMZI_COUNT_ROWS + 2 * (int)AMZI_ROWS_PER_SIDE,
    AMZI_ROW_OPEN_SQUARES,
    AMZI_HOT_ROWS,                         /* by the number of hot squares */
    AMZI_SHARED_ROWS = AMZI_HOT_ROWS + 32, /* by the number of shared ones */
    AMZI_VALUE_ROWS = AMZI_SHARED_ROWS + 32,
    AMZI_COUNT_INPUTS = 2 * (int)AMZI_ROWS_PER_SIDE + 4
};

AMZI_EXTERN const int16_t amzi_value_rows[AMZI_VALUE_ROWS][AMZI_VALUE_UNITS];
AMZI_EXTERN const int16_t amzi_value_mixing[AMZI_MIXED_UNITS][AMZI_POOLED_UNITS];
AMZI_EXTERN const int16_t amzi_value_outputs[AMZI_STAGES][AMZI_MIXED_UNITS];

/* The inputs for one square, be it a move's origin, its destination or its arrow. */
enum {
    /* For each of its four lines. */
    AMZI_LINE_ROWS = 0,
    /* By both sides' queen distances, and by their king distances. */
    AMZI_QUEEN_ROWS = AMZI_LINE_ROWS + (int)AMZI_LINE_KINDS,
    AMZI_KING_ROWS = AMZI_QUEEN_ROWS + 5 * 5,
    /* By the squares in sight that the opponent leads on, and that neither side does. */
    AMZI_SIGHT_ROWS = AMZI_KING_ROWS + 8 * 8,
    /* Likewise for those within two king steps. */
    AMZI_NEARBY_ROWS = AMZI_SIGHT_ROWS + 10 * 10,
    AMZI_ROWS_PER_SQUARE = AMZI_NEARBY_ROWS + 10 * 10
};

/* A slide has its destination's inputs, and then these. */
enum {
    AMZI_ORIGIN_ROWS = AMZI_ROWS_PER_SQUARE,
    AMZI_LENGTH_ROWS = 2 * AMZI_ROWS_PER_SQUARE, /* straight or diagonal, by its length */
    AMZI_SLIDE_STAGE_ROWS = AMZI_LENGTH_ROWS + 20,
    AMZI_SLIDE_ROWS = AMZI_SLIDE_STAGE_ROWS + (int)AMZI_STAGE_KINDS
};

/* An arrow has its square's inputs, and then these. */
enum {
    /* By its offsets from the origin and from the destination. */
    AMZI_FLIGHT_ROWS = AMZI_ROWS_PER_SQUARE,
    AMZI_SHOOTER_ROWS = AMZI_FLIGHT_ROWS + 12 * 12, /* by the destination's king distances */
    AMZI_ARROW_STAGE_ROWS = AMZI_SHOOTER_ROWS + 8 * 8,
    AMZI_ARROW_ROWS = AMZI_ARROW_STAGE_ROWS + (int)AMZI_STAGE_KINDS
};

AMZI_EXTERN const int16_t amzi_slide_rows[AMZI_SLIDE_ROWS][AMZI_POLICY_UNITS];
AMZI_EXTERN const int16_t amzi_slide_outputs[1][AMZI_POLICY_UNITS];
AMZI_EXTERN const int16_t amzi_arrow_rows[AMZI_ARROW_ROWS][AMZI_POLICY_UNITS];
AMZI_EXTERN const int16_t amzi_arrow_outputs[1][AMZI_POLICY_UNITS];

#endif
