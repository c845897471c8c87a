/* SPDX-License-Identifier: MIT */
/* Every answer about a position, compared with the naive programs'. */
#include "support/naive.h"
#include "support/support.h"

static amz_move expected[AMZ_MAX_MOVES], listed[AMZ_MAX_MOVES];

static bool is_chess(const amz_game *game)
{
    return amz_game_rules(game) == AMZ_RULES_CHESS;
}

static size_t expect_moves(const naive_position *position)
{
    size_t count = (position->chess ? naive_chess_moves : naive_amazons_moves)(position, expected);
    sort_moves(expected, count);
    return count;
}

static bool is_expected(amz_move move, size_t count)
{
    return bsearch(&move, expected, count, sizeof move, compare_moves) != NULL;
}

static void check_lists(amz_game *game, uint64_t *seed)
{
    naive_position position = naive_from_fen(fen_of(game), is_chess(game));
    size_t count = expect_moves(&position);
    CHECK(amz_game_count_moves(game) == count, "count in %s", fen_of(game));
    CHECK(amz_game_legal_moves(game, listed, AMZ_MAX_MOVES) == count, "list in %s", fen_of(game));
    assert_true(count <= amz_game_max_moves(game));

    size_t index = draw(seed, (uint32_t)count + 1);
    assert_int_equal(amz_game_nth_move(game, index), index < count ? listed[index] : AMZ_MOVE_NONE);
    amz_move random = amz_game_random_move(game, seed);
    assert_true(count ? is_expected(random, count) : random == AMZ_MOVE_NONE);
    sort_moves(listed, count);
    CHECK(memcmp(listed, expected, count * sizeof *listed) == 0, "moves in %s", fen_of(game));

    int checks = position.chess ? naive_checks(&position, position.white_to_move) : 0;
    assert_int_equal(amz_game_checks(game, NULL, 0), checks);
    amz_result result = amz_game_result(game, NULL),
               loss = position.white_to_move ? AMZ_BLACK_WINS : AMZ_WHITE_WINS;
    if (count == 0)
        assert_int_equal(result, position.chess && !checks ? AMZ_DRAW : loss);
    else
        assert_true(result == AMZ_ONGOING || (position.chess && result == AMZ_DRAW));

    amz_side waiting = position.white_to_move ? AMZ_BLACK : AMZ_WHITE;
    position.white_to_move = !position.white_to_move;
    count = position.chess ? 0 : expect_moves(&position);
    assert_int_equal(amz_game_side_moves(game, waiting, NULL, 0), count);
    assert_int_equal(amz_game_side_moves(game, waiting, listed, AMZ_MAX_MOVES), count);
    sort_moves(listed, count);
    assert_true(memcmp(listed, expected, count * sizeof *listed) == 0);
}

static void check_apply_and_undo(amz_game *game, uint64_t *seed)
{
    char before[160], after[160];
    const naive_position position = naive_from_fen(fen_of(game), is_chess(game));
    naive_to_fen(&position, before);
    assert_string_equal(fen_of(game), before);
    size_t count = expect_moves(&position);
    amz_game *fresh = new_game(amz_game_variant(game), NULL);
    for (size_t i = 0; i < count; i += position.chess ? 1 : 1 + draw(seed, 200)) {
        naive_position next = position;
        (position.chess ? naive_chess_play : naive_amazons_play)(&next, expected[i]);
        naive_to_fen(&next, after);
        assert_int_equal(i % 2 ? amz_game_apply(game, expected[i], NULL)
                               : amz_game_apply_unchecked(game, expected[i]),
                         AMZ_OK);
        assert_string_equal(fen_of(game), after);
        assert_int_equal(amz_game_hash(game), naive_hash(&next));
        assert_int_equal(amz_game_set_fen(fresh, after, NULL), AMZ_OK);
        assert_int_equal(amz_game_hash(game), amz_game_hash(fresh));
        assert_int_equal(amz_game_count_moves(game), amz_game_count_moves(fresh));
        assert_int_equal(amz_game_undo(game), AMZ_OK);
        assert_string_equal(fen_of(game), before);
    }
    assert_int_equal(amz_game_hash(game), naive_hash(&position));
    assert_int_equal(amz_game_count_moves(game), count);
    amz_game_free(fresh);
}

static void check_one_candidate(amz_game *game, amz_move move, size_t count)
{
    amz_error error;
    bool legal = is_expected(move, count);
    CHECK(amz_game_is_legal(game, move) == legal, "%06x in %s", (unsigned)move, fen_of(game));
    amz_status status = amz_game_apply(game, move, &error);
    assert_int_equal(status == AMZ_OK, legal);
    if (legal)
        amz_game_undo(game);
    else
        CHECK(error.status == status &&
                  (error.reason != AMZ_REASON_NONE) == (status == AMZ_ERROR_ILLEGAL_MOVE),
              "%06x in %s: %s", (unsigned)move, fen_of(game), error.message);
}

/* Legal moves with one square changed are the hardest to tell from legal ones. */
static void check_candidates(amz_game *game, uint64_t *seed)
{
    naive_position position = naive_from_fen(fen_of(game), is_chess(game));
    size_t count = expect_moves(&position);
    for (int i = 0; i < 150; i++) {
        amz_move move = count ? expected[draw(seed, (uint32_t)count)] : 0;
        uint32_t shift = 8 * draw(seed, 3), side = position.chess && i % 4 ? 8 : 11,
                 rank = draw(seed, side);
        uint32_t part = position.chess && shift == 16 ? rank : 16 * rank + draw(seed, side);
        check_one_candidate(
            game, i % 30 ? (move & ~(0xFFU << shift)) | part << shift : draw(seed, UINT32_MAX),
            count);
    }
    static const amz_move castlings[] = {0x0604, 0x0204, 0x7674, 0x7274, 0x0704, 0x050604};
    for (size_t i = 0; i < COUNT_OF(castlings); i++)
        check_one_candidate(game, castlings[i], count);
    assert_int_equal(amz_game_hash(game), naive_hash(&position));
}

/* The squares that end the expected moves which match a pattern, in rising order. */
static size_t expect_squares(size_t count, amz_move mask, amz_move pattern, int shift,
                             amz_square *squares)
{
    bool found[256] = {false};
    for (size_t i = 0; i < count; i++)
        found[expected[i] >> shift & 255] |= (expected[i] & mask) == pattern;
    size_t length = 0;
    for (size_t square = 0; square < COUNT_OF(found); square++)
        if (found[square])
            squares[length++] = (amz_square)square;
    return length;
}

static void check_clicks(amz_game *game, uint64_t *seed)
{
    naive_position position = naive_from_fen(fen_of(game), is_chess(game));
    size_t count = expect_moves(&position);
    for (int i = 0; i < 8; i++) {
        amz_move move =
            count && i % 2 ? expected[draw(seed, (uint32_t)count)] : draw(seed, 0x10000);
        amz_square from = amz_move_from(move), to = amz_move_to(move), wanted[35], got[35];
        size_t length = expect_squares(count, 0xFF, from, 8, wanted);
        assert_int_equal(amz_game_destinations(game, from, got, sizeof got), length);
        assert_true(memcmp(got, wanted, length) == 0);
        length = position.chess ? 0 : expect_squares(count, 0xFFFF, move & 0xFFFF, 16, wanted);
        assert_int_equal(amz_game_arrows(game, from, to, got, sizeof got), length);
        assert_true(memcmp(got, wanted, length) == 0);
    }
}

static void check_short_buffers(amz_game *game, uint64_t *seed)
{
    size_t count = amz_game_legal_moves(game, expected, AMZ_MAX_MOVES);
    size_t capacity = draw(seed, 2) ? count : draw(seed, (uint32_t)count + 1500);
    amz_move *moves = malloc((capacity + 1) * sizeof *moves);
    moves[capacity] = 0xDEADBEEF;
    assert_int_equal(amz_game_legal_moves(game, moves, capacity), count);
    assert_int_equal(moves[capacity], 0xDEADBEEF);
    assert_true(memcmp(moves, expected, (count < capacity ? count : capacity) * sizeof *moves) ==
                0);
    free(moves);
}

#define OVER_BOTH_GAMES(name, visitor, effort)                                                     \
    TEST(name)                                                                                     \
    {                                                                                              \
        visit_both_games(effort, visitor);                                                         \
    }

OVER_BOTH_GAMES(lists_and_counts_agree, check_lists, 60)
OVER_BOTH_GAMES(apply_and_undo_agree, check_apply_and_undo, 8)
OVER_BOTH_GAMES(checked_apply_takes_exactly_the_listed_moves, check_candidates, 12)
OVER_BOTH_GAMES(clicks_agree, check_clicks, 8)
OVER_BOTH_GAMES(a_short_buffer_gets_the_start_of_the_list, check_short_buffers, 20)
