/* SPDX-License-Identifier: MIT */
/* The terms of the evaluation of chess, and its network. The fields are in the order of weights.c.
 */
#ifndef AMZI_ENGINE_CHESS_WEIGHTS_H
#define AMZI_ENGINE_CHESS_WEIGHTS_H

#include "base/network.h"
#include "base/types.h"
#include "chess/board.h"

enum {
    AMZI_PIECE_KINDS = AMZI_KINDS - 1, /* arrays by kind begin with the pawn, at 0 */
    AMZI_KING_ATTACK_GRADES = 12,
    AMZI_ESCAPE_GRADES = 10
};

/* Which royal a term is about. */
typedef enum amzi_royal {
    AMZI_ROYAL_KING,
    AMZI_ROYAL_AMAZON,
    AMZI_ROYAL_KINDS
} amzi_royal;

/* In hundredths of a pawn, for a full board and for one with only pawns. */
typedef struct amzi_weight {
    int32_t early, late;
} amzi_weight;

/* Each counts for the side whose men it describes. Ranks count from the side's own, and files from
 * the nearer edge. */
typedef struct amzi_chess_weights {
    /* Placement. `rank` and `file` together stand in for piece-square tables. */
    amzi_weight material[AMZI_PIECE_KINDS];
    amzi_weight rank[AMZI_PIECE_KINDS][8], file[AMZI_PIECE_KINDS][4];

    amzi_weight tempo;

    /* Pieces. */
    amzi_weight mobility[AMZI_PIECE_KINDS]; /* for each spot that it can go to */
    amzi_weight cramped[AMZI_PIECE_KINDS];  /* for each that it lacks, of a few */
    amzi_weight bishop_pair, pawn_on_bishops_color, knight_outpost;
    amzi_weight open_file, half_open_file; /* for a rook */

    /* Pawns. The arrays are by rank. */
    amzi_weight isolated, doubled, connected[8], passed[8];
    amzi_weight passed_and_free[8]; /* the spot in front is empty and not attacked */
    amzi_weight own_king_from_passed, enemy_king_from_passed;

    /* Threats. */
    amzi_weight threat_by_pawn, threat_by_minor, threat_by_rook, threat_by_push;
    amzi_weight hanging_pawn, hanging_piece; /* the enemy's, attacked and not defended */

    /* Dangers to either royal. */
    amzi_weight safe_check[AMZI_ROYAL_KINDS][AMZI_PIECE_KINDS]; /* by the kind that can give it */
    amzi_weight pinned_pawn[AMZI_ROYAL_KINDS], pinned_piece[AMZI_ROYAL_KINDS];
    amzi_weight discovered_check[AMZI_ROYAL_KINDS];

    /* The King's safety. */
    amzi_weight shelter[2]; /* pawns up to one rank ahead of him, and two ranks ahead */
    amzi_weight open_by_king, open_lines_to_king, weak_by_king;
    amzi_weight king_attack[AMZI_KING_ATTACK_GRADES];

    /* The Royal Amazon's safety. */
    amzi_weight amazon_escapes[AMZI_ESCAPE_GRADES];
    amzi_weight amazon_hunted[AMZI_ESCAPE_GRADES]; /* for each safe check on her */
    amzi_weight amazon_from_king[8];               /* by her distance from the enemy's */
    amzi_weight amazon_sees_weak;                  /* men that she attacks, and nothing defends */
} amzi_chess_weights;

enum {
    AMZI_CHESS_TERMS = sizeof(amzi_chess_weights) / sizeof(amzi_weight),
    AMZI_PLACEMENT_TERMS = AMZI_PIECE_KINDS * (1 + 8 + 4) /* those before `tempo` */
};

AMZI_EXTERN const amzi_chess_weights amzi_chess_weight;

/* The network that corrects the evaluation of chess. */

/* The mover's rows come first, and then the opponent's. Each side has one for each kind of man on
 * each spot, and one for each term above but those of placement. */
enum {
    AMZI_CHESS_UNITS = 64,
    AMZI_TERM_ROWS = (int)AMZI_PIECE_KINDS * (int)AMZI_SPOTS,
    AMZI_CHESS_ROWS_PER_SIDE = AMZI_TERM_ROWS + (int)AMZI_CHESS_TERMS - (int)AMZI_PLACEMENT_TERMS,
    AMZI_CHESS_ROWS = 2 * AMZI_CHESS_ROWS_PER_SIDE
};

AMZI_EXTERN const int16_t amzi_chess_rows[AMZI_CHESS_ROWS][AMZI_CHESS_UNITS];

/* What is added to the early sum, and to the late one. */
AMZI_EXTERN const int16_t amzi_chess_outputs[2][AMZI_CHESS_UNITS];

#endif
