/* SPDX-License-Identifier: MIT */
/* Each kernel against the plain one: the same moves, in the same order. */
#include "amazons/generate.h"
#include "amazons/moves.h"
#include "chess/moves.h"
#include "game/game.h"
#include "support/support.h"

void amzi_amazons_use_emulated_avx512(amzi_amazons_kernels *kernels);

static amzi_amazons_kernels plain_amazons, fast_amazons;
static amzi_chess_kernels plain_chess;

static void compare_amazons(amz_game *game, uint64_t *seed)
{
    const amzi_amazons *board = &game->position.amazons;
    for (unsigned from = 0; from < AMZI_SQUARE_RANGE; from++) {
        if (board->occupants[from] != AMZI_OCCUPANT_AMAZON + board->side)
            continue;
        amz_move plain[AMZI_AMAZON_ROOM], fast[AMZI_AMAZON_ROOM];
        size_t count = plain_amazons.list(board, from, plain);
        assert_int_equal(fast_amazons.list(board, from, fast), count);
        CHECK(memcmp(plain, fast, count * sizeof *fast) == 0, "%s", fen_of(game));
    }
    unsigned side = draw(seed, 2);
    assert_int_equal(fast_amazons.count(board, side), plain_amazons.count(board, side));
}

static void compare_chess(amz_game *game, uint64_t *seed)
{
    amzi_chess *board = &game->position.chess;
    amz_move plain[AMZI_CHESS_MAX_MOVES], fast[AMZI_CHESS_MAX_MOVES];
    size_t count = plain_chess.list(board, plain);
    assert_int_equal(amzi_chess_kernel.list(board, fast), count);
    CHECK(memcmp(plain, fast, count * sizeof *fast) == 0, "%s", fen_of(game));
    assert_int_equal(amzi_chess_kernel.count(board), count);
    if (draw(seed, 4))
        CHECK(amzi_chess_kernel.count_replies(board) == plain_chess.count_replies(board), "%s",
              fen_of(game));
}

TEST(the_chosen_kernels_match_the_plain_ones)
{
    amzi_init();
    amzi_amazons_use_plain(&plain_amazons);
    amzi_chess_use_plain(&plain_chess);
    fast_amazons = amzi_amazons_kernel;
    bool is_plain = amzi_init() == AMZI_CPU_PLAIN;
    assert_int_equal(fast_amazons.count == plain_amazons.count, is_plain);
    assert_int_equal(amzi_chess_kernel.count == plain_chess.count, is_plain);
    visit_positions(AMZ_RULES_AMAZONS, 60, compare_amazons);
    visit_positions(AMZ_RULES_CHESS, 60, compare_chess);
}

TEST(the_emulated_avx512_kernel_matches_the_plain_one)
{
#ifdef HAVE_EMULATED_AVX512
    amzi_init();
    amzi_amazons_use_plain(&plain_amazons);
    fast_amazons = plain_amazons;
    amzi_amazons_use_emulated_avx512(&fast_amazons);
    visit_positions(AMZ_RULES_AMAZONS, 20, compare_amazons);
#else
    print_message("The emulation needs SIMDe on x86-64.\n");
    skip();
#endif
}

RUN_TESTS(cmocka_unit_test(the_chosen_kernels_match_the_plain_ones),
          cmocka_unit_test(the_emulated_avx512_kernel_matches_the_plain_one))
