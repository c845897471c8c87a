/* SPDX-License-Identifier: MIT */
/* Action numbers and masks, against the lists of legal moves and the manual's definitions. */
#include "support/support.h"

static amz_move moves[AMZ_MAX_MOVES];
static int32_t actions[3 * AMZ_MAX_MOVES];
static uint8_t mask[1000000], expected[sizeof mask];

static void check_mask(const amz_game *game, const int32_t begun[2], uint32_t layout, size_t count)
{
    size_t size = amz_game_action_count(game, layout),
           each = amz_game_actions_per_move(game, layout);
    size_t taken = (size_t)(begun[0] >= 0) + (begun[1] >= 0);
    memset(expected, 0, size);
    memset(mask, 7, size);
    for (const int32_t *move = actions; move < actions + count * each; move += each)
        if (memcmp(move, begun, taken * sizeof *move) == 0)
            expected[move[taken]] = 1;
    assert_int_equal(amz_game_observe(&game, 1, begun, layout, NULL, mask, NULL), AMZ_OK);
    CHECK(memcmp(mask, expected, size) == 0, "layout %u: %s", layout, fen_of(game));
}

static void check_numbers(amz_game *game, uint64_t *seed)
{
    uint32_t layout = draw(seed, 8);
    size_t count = amz_game_legal_moves(game, moves, COUNT_OF(moves));
    size_t each = amz_game_actions_per_move(game, layout),
           size = amz_game_action_count(game, layout);
    assert_int_equal(amz_move_encode(game, moves, count, layout, actions, NULL), AMZ_OK);
    for (size_t i = 0; i < count; i++)
        CHECK(amz_move_decode(game, actions + i * each, layout, NULL) == moves[i], "%s in %s",
              text_of(game, moves[i], AMZ_NOTATION_UCI), fen_of(game));

    const int32_t *move = actions + each * draw(seed, (uint32_t)count + !count);
    for (size_t taken = 0; taken < (count ? each : 1); taken++) {
        int32_t tried[3] = {taken > 0 ? move[0] : -1, taken > 1 ? move[1] : -1};
        check_mask(game, tried, layout, count);
        /* Only what the mask allows is taken. */
        for (size_t i = 0; i < 100; i++) {
            tried[taken] = (int32_t)draw(seed, (uint32_t)size);
            bool took = taken + 1 == each
                            ? amz_move_decode(game, tried, layout, NULL) != AMZ_MOVE_NONE
                            : amz_game_observe((const amz_game *[]){game}, 1, tried, layout, NULL,
                                               NULL, NULL) == AMZ_OK;
            CHECK(took == expected[tried[taken]], "action %d in %s", tried[taken], fen_of(game));
        }
    }
}

TEST(masks_are_the_legal_moves_and_every_move_survives_its_numbers)
{
    visit_both_games(40, check_numbers);
}

TEST(numbers_are_as_the_manual_defines_them)
{
    const char *pawns = "1n2k3/P7/8/8/8/8/7p/4K1N1";
    static const struct {
        const char *variant, *side, *move;
        uint32_t layout;
        int32_t actions[3];
    } cases[] = {
        {"amazons", NULL, "d1-d7/g7", 0, {93, 33, 36}},
        {"amazons", NULL, "d1-d7/g7", AMZ_LAYOUT_WHOLE_MOVES, {933336}},
        {"amazons-6x6", NULL, "b1-b5/e5", AMZ_LAYOUT_MOVER, {31, 7, 10}},
        {"chess", NULL, "e4", 0, {64 * 1 + 52}},
        {"royal-amazon-chess", NULL, "Ac3", 0, {64 * 63 + 59}},
        {"chess", "w", "a8=Q", 0, {64 * 0 + 8}},
        {"chess", "w", "axb8=R", 0, {64 * 72 + 8}},
        {"chess", "w", "Kd1", 0, {64 * 42 + 60}},
        {"chess", "b", "h1=Q", 0, {64 * 28 + 55}},
        {"chess", "b", "h1=Q", AMZ_LAYOUT_MOVER, {64 * 0 + 15}},
        {"chess", "b", "hxg1=N", 0, {64 * 64 + 55}},
        {"chess", "b", "Nd7", 0, {64 * 58 + 1}},
        {"chess", "b", "Nd7", AMZ_LAYOUT_MOVER, {64 * 57 + 57}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char fen[AMZ_FEN_SIZE];
        int32_t found[3] = {0};
        snprintf(fen, sizeof fen, "%s %s", pawns, cases[i].side ? cases[i].side : "");
        amz_game *game = new_game(cases[i].variant, cases[i].side ? fen : NULL);
        amz_move move = amz_move_parse(game, cases[i].move, NULL);
        assert_int_equal(amz_move_encode(game, &move, 1, cases[i].layout, found, NULL), AMZ_OK);
        CHECK(memcmp(found, cases[i].actions, sizeof found) == 0, "%s is %d", cases[i].move,
              found[0]);
        amz_game_free(game);
    }
}

TEST(a_refusal_names_the_item_and_writes_nothing)
{
    amz_game *game = new_game("amazons", NULL), *small = new_game("amazons-8x8", NULL);
    const amz_game *mixed[] = {game, small}, *twice[] = {game, game};
    amz_move list[] = {amz_game_nth_move(game, 0), AMZ_MOVE_PASS};
    amz_error error;
    mask[0] = 7;
    actions[0] = -7;
    assert_int_equal(amz_game_observe(mixed, 2, NULL, 0, NULL, mask, &error), AMZ_ERROR_ARGUMENT);
    assert_int_equal(error.record, 2);
    assert_int_equal(amz_game_observe(twice, 2, (int32_t[]){93, 33, -1, 33}, 0, NULL, mask, NULL),
                     AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_game_observe(twice, 2, (int32_t[]){93, 33, 3, -1}, 0, NULL, mask, &error),
                     AMZ_ERROR_ILLEGAL_MOVE);
    assert_int_equal(error.reason, AMZ_REASON_WRONG_SIDE);
    assert_string_equal(
        error.message,
        "the game at index 1: action 3 is not legal: White has no amazon that can move on d10");
    assert_int_equal(amz_game_observe_children(game, list, 2, 0, NULL, mask, NULL),
                     AMZ_ERROR_ILLEGAL_MOVE);
    assert_int_equal(amz_move_encode(game, list, 2, 0, actions, NULL), AMZ_ERROR_ILLEGAL_MOVE);
    assert_true(mask[0] == 7 && actions[0] == -7);
    assert_int_equal(amz_move_decode(game, (int32_t[]){93, 100, 0}, 0, &error), AMZ_MOVE_NONE);
    assert_int_equal(error.status, AMZ_ERROR_MALFORMED_MOVE);
    assert_int_equal(amz_game_action_count(game, 8) + amz_game_actions_per_move(NULL, 0), 0);
    amz_game_free(game);
    amz_game_free(small);
}
