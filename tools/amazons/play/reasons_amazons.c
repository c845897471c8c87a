/* SPDX-License-Identifier: MIT */
#include "play/reasons_amazons.h"

#include "names.h"
#include "streams.h"

#include <stdbool.h>

typedef struct turn {
    amz_game *before, *after;
    amz_side mover, rival;
} turn;

static amz_square square_at(const amz_game *game, int index)
{
    return amz_square_pack(index % amz_game_width(game), index / amz_game_width(game));
}

static int area_of(const amz_game *game)
{
    return amz_game_width(game) * amz_game_height(game);
}

static bool has_amazon(const amz_game *game, amz_square square, amz_side side)
{
    return amz_game_piece_at(game, square) ==
           (side == AMZ_WHITE ? AMZ_WHITE_AMAZON : AMZ_BLACK_AMAZON);
}

static size_t reach_of(const amz_game *game, amz_square amazon)
{
    return amz_game_attacks(game, amazon, NULL, 0, NULL);
}

/* Counts the empty squares that a map of amz_owner values gives to a side. */
static int count_owned(const amz_game *game, const uint8_t *owners, amz_side side)
{
    int count = 0;
    for (int i = 0; i < area_of(game); i++)
        if (owners[i] == (side == AMZ_WHITE ? AMZ_OWNER_WHITE : AMZ_OWNER_BLACK) &&
            amz_game_piece_at(game, square_at(game, i)) == AMZ_EMPTY)
            count++;
    return count;
}

static int nearer_squares(const amz_game *game, amz_side side)
{
    uint8_t owners[AMZ_MAX_SQUARES];
    amz_game_territory(game, AMZ_METRIC_QUEEN, owners, NULL);
    return count_owned(game, owners, side);
}

static int walled_squares(const amz_game *game, amz_side side)
{
    uint8_t numbers[AMZ_MAX_SQUARES], owners[AMZ_MAX_SQUARES];
    amz_game_regions(game, numbers, owners, NULL);
    return count_owned(game, owners, side);
}

/* Whether the side to move has a move that leaves an enemy amazon, who can move now, with none. */
static bool can_shut_in(amz_game *game, amz_square amazon)
{
    static amz_move moves[AMZ_MAX_MOVES];
    size_t count = reach_of(game, amazon) ? amz_game_legal_moves(game, moves, AMZ_MAX_MOVES) : 0;
    bool found = false;
    for (size_t i = 0; i < count && !found; i++) {
        if (amz_game_apply(game, moves[i], NULL) != AMZ_OK)
            fail("out of memory");
        found = reach_of(game, amazon) == 0;
        amz_game_undo(game);
    }
    return found;
}

/* The same for the side that is not to move. */
static bool threatens_to_shut_in(amz_game *game, amz_square amazon)
{
    if (amz_game_pass(game, NULL) != AMZ_OK)
        fail("out of memory");
    bool found = can_shut_in(game, amazon);
    amz_game_undo(game);
    return found;
}

static void put_attacks(paragraph *out, const turn *played)
{
    for (int i = 0; i < area_of(played->before); i++) {
        amz_square square = square_at(played->before, i);
        if (!has_amazon(played->before, square, played->rival))
            continue;
        if (reach_of(played->before, square) > 0 && reach_of(played->after, square) == 0)
            put_sentence(out, "It shuts in the amazon on %s.", amz_square_name(square));
        else if (threatens_to_shut_in(played->after, square) &&
                 !can_shut_in(played->before, square))
            put_sentence(out, "It threatens to shut in the amazon on %s.", amz_square_name(square));
    }
}

/* Tells of the enemy amazon that loses the most squares. Nearly every move takes one away. */
static void put_hindrance(paragraph *out, const turn *played)
{
    amz_square hindered = AMZ_SQUARE_NONE;
    size_t most = 1;
    for (int i = 0; i < area_of(played->before); i++) {
        amz_square square = square_at(played->before, i);
        size_t had = reach_of(played->before, square), has = reach_of(played->after, square);
        if (has_amazon(played->before, square, played->rival) && has > 0 && had > has + most) {
            hindered = square;
            most = had - has;
        }
    }
    if (hindered != AMZ_SQUARE_NONE)
        put_sentence(out, "It cuts the reach of the amazon on %s from %zu squares to %zu.",
                     amz_square_name(hindered), reach_of(played->before, hindered),
                     reach_of(played->after, hindered));
}

static void put_rescues(paragraph *out, const turn *played, amz_move move)
{
    for (int i = 0; i < area_of(played->before); i++) {
        amz_square square = square_at(played->before, i);
        amz_square now = square == amz_move_from(move) ? amz_move_to(move) : square;
        if (has_amazon(played->before, square, played->mover) &&
            threatens_to_shut_in(played->before, square) && reach_of(played->after, now) > 0 &&
            !can_shut_in(played->after, now))
            put_sentence(out, "It stops %s from shutting in the amazon on %s with the next move.",
                         side_name(played->rival), amz_square_name(square));
    }
}

static void put_territory(paragraph *out, const turn *played)
{
    const char *mover = side_name(played->mover);
    int walled = walled_squares(played->after, played->mover) -
                 walled_squares(played->before, played->mover);
    if (walled > 0)
        put_sentence(out, "It adds %d to the squares that are walled off for %s alone.", walled,
                     mover);
    int ours = nearer_squares(played->after, played->mover);
    put_sentence(out, "After it %s is nearer to %d square%s and %s to %d; now it is %d and %d.",
                 mover, ours, ours == 1 ? "" : "s", side_name(played->rival),
                 nearer_squares(played->after, played->rival),
                 nearer_squares(played->before, played->mover),
                 nearer_squares(played->before, played->rival));
}

void put_amazons_reasons(paragraph *out, const amz_game *game, amz_move move)
{
    turn played = {.before = amz_game_clone(game), .after = amz_game_clone(game)};
    if (!played.before || amz_game_apply(played.after, move, NULL) != AMZ_OK)
        fail("out of memory");
    played.mover = amz_game_side_to_move(played.before);
    played.rival = amz_game_side_to_move(played.after);
    if (amz_game_count_moves(played.after) == 0) {
        put_sentence(out, "It leaves %s no move, which wins the game.", side_name(played.rival));
    } else {
        put_attacks(out, &played);
        put_hindrance(out, &played);
        put_rescues(out, &played, move);
        put_territory(out, &played);
    }
    amz_game_free(played.before);
    amz_game_free(played.after);
}
