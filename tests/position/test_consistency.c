/* SPDX-License-Identifier: MIT */
/* The check that debug builds make of a whole position: what it passes, and what it catches. */
#include "game/game.h"
#include "support/support.h"

#define AMAZONS "q4/2*2/5/Q3Q w"
#define CHESS   "r3k2r/8/8/3pP3/2P3p1/8/8/R2AK2R w KQkq d6"

static amzi_position position_of(const char *variant, const char *fen)
{
    amz_game *game = new_game(variant, fen);
    amzi_position position = game->position;
    amz_game_free(game);
    assert_true(amzi_is_consistent(&position));
    return position;
}

static void check_position(amz_game *game, uint64_t *seed __attribute__((unused)))
{
    CHECK(amzi_is_consistent(&game->position), "%s", fen_of(game));
}

TEST(the_positions_of_random_games_are_consistent)
{
    visit_both_games(20, check_position);
}

/* Flips each bit of a field in turn. */
static void check_flips(amzi_position *position, void *field, size_t size, const char *name)
{
    uint8_t *bytes = field;
    for (size_t bit = 0; bit < 8 * size; bit++) {
        bytes[bit / 8] ^= 1U << bit % 8;
        CHECK(!amzi_is_consistent(position), "bit %d of %s went unnoticed", (int)bit, name);
        bytes[bit / 8] ^= 1U << bit % 8;
    }
}

#define CHECK_FLIPS(field) check_flips(&position, &position.field, sizeof position.field, #field)

TEST(any_wrong_bit_of_an_amazons_position_is_caught)
{
    amzi_position position = position_of("amazons", AMAZONS);
    CHECK_FLIPS(amazons.occupants);
    CHECK_FLIPS(amazons.lines);
    CHECK_FLIPS(amazons.amazons);
    CHECK_FLIPS(amazons.amazon_count);
    CHECK_FLIPS(amazons.hash);
    CHECK_FLIPS(amazons.width);
    CHECK_FLIPS(amazons.height);
    CHECK_FLIPS(amazons.side);
}

TEST(any_wrong_bit_of_a_chess_position_is_caught)
{
    amzi_position position = position_of("royal-amazon-chess", CHESS);
    for (unsigned kind = AMZI_PAWN; kind < AMZI_KINDS; kind++)
        CHECK_FLIPS(chess.kinds[kind]);
    CHECK_FLIPS(chess.sides);
    CHECK_FLIPS(chess.pieces);
    CHECK_FLIPS(chess.state.hash);
    CHECK_FLIPS(chess.state.castling);
    CHECK_FLIPS(chess.state.en_passant);
    CHECK_FLIPS(chess.state.side);
}

/* Each change keeps the bitboards, the mailbox and the hash in step, but breaks one rule. */
TEST(a_chess_position_against_the_rules_is_caught)
{
    static const struct {
        const char *fen, *square;
        amz_piece piece; /* which is put there, or taken off */
    } changes[] = {
        {"4k3/8/8/8/8/8/8/4K3 w", "e8", AMZ_BLACK_KING}, /* no King */
        {CHESS, "b2", AMZ_WHITE_KING},                   /* two Kings */
        {CHESS, "b2", AMZ_WHITE_AMAZON},                 /* two Amazons */
        {CHESS, "b1", AMZ_WHITE_PAWN},                   /* a pawn on an end rank */
        {CHESS, "g7", AMZ_WHITE_KNIGHT},                 /* a check on the side that has moved */
        {CHESS, "h8", AMZ_BLACK_ROOK},                   /* castling without a rook */
        {CHESS, "d5", AMZ_BLACK_PAWN},                   /* en passant without a victim */
        {CHESS, "e5", AMZ_WHITE_PAWN},                   /* en passant without a taker */
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        amzi_position position = position_of("royal-amazon-chess", changes[i].fen);
        unsigned spot = amzi_spot_of(square_named(changes[i].square));
        amzi_flip_piece(&position.chess, spot, changes[i].piece);
        CHECK(!amzi_is_consistent(&position), "change %d went unnoticed", (int)i);
    }
}
