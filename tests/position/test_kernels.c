/* SPDX-License-Identifier: MIT */
/* Each kernel against the plain one: the same moves, in the same order. */
#include "amazons/generate.h"
#include "amazons/moves.h"
#include "chess/moves.h"
#include "game/game.h"
#include "support/support.h"

void amzi_amazons_use_emulated_avx512(amzi_amazons_kernels *kernels);
extern const amzi_chess_kernels amzi_chess_emulated_avx512;
unsigned amzi_play_out_emulated_avx512(const amzi_amazons *start, uint64_t *seed);

static amzi_amazons_kernels fast_amazons;
static amzi_chess_kernels fast_chess;
static unsigned (*fast_play_out)(const amzi_amazons *start, uint64_t *seed);

static void compare_playouts(const amz_game *game, uint64_t seed)
{
    uint64_t same = seed;
    CHECK(fast_play_out(&game->position.amazons, &seed) ==
                  amzi_play_out_plain(&game->position.amazons, &same) &&
              seed == same,
          "%s", fen_of(game));
}

/* One seed in 17 million has a first try that must be dropped as biased. */
static void compare_biased_playouts(void)
{
    static const uint64_t seeds[] = {30708617, 62403534, 79780240, 112498016};
    amz_game *game = new_game("amazons", NULL);
    for (size_t i = 0; i < AMZI_COUNT_OF(seeds); i++)
        compare_playouts(game, seeds[i]);
    amz_game_free(game);
}

static void compare_amazons(amz_game *game, uint64_t *seed)
{
    const amzi_amazons *board = &game->position.amazons;
    for (unsigned from = 0; from < AMZI_SQUARE_RANGE; from++) {
        if (board->occupants[from] != AMZI_OCCUPANT_AMAZON + board->side)
            continue;
        amz_move plain[AMZI_AMAZON_ROOM], fast[AMZI_AMAZON_ROOM];
        size_t count = amzi_amazons_plain.list(board, from, plain);
        assert_int_equal(fast_amazons.list(board, from, fast), count);
        CHECK(memcmp(plain, fast, count * sizeof *fast) == 0, "%s", fen_of(game));
    }
    unsigned side = draw(seed, 2);
    assert_int_equal(fast_amazons.count(board, side), amzi_amazons_plain.count(board, side));
    compare_playouts(game, amzi_random(seed));
}

static void compare_chess(amz_game *game, uint64_t *seed)
{
    amzi_chess *board = &game->position.chess;
    amz_move plain[AMZI_CHESS_MAX_MOVES], fast[AMZI_CHESS_MAX_MOVES];
    size_t count = amzi_chess_plain.list(board, plain);
    assert_int_equal(fast_chess.list(board, fast), count);
    CHECK(memcmp(plain, fast, count * sizeof *fast) == 0, "%s", fen_of(game));
    assert_int_equal(fast_chess.count(board), count);
    if (draw(seed, 4))
        CHECK(fast_chess.count_replies(board) == amzi_chess_plain.count_replies(board), "%s",
              fen_of(game));
}

static unsigned play_out_as_chosen(const amzi_amazons *start, uint64_t *seed)
{
    return amzi_amazons_play_out(start, seed);
}

TEST(the_chosen_kernels_match_the_plain_ones)
{
    amzi_init();
    fast_amazons = amzi_amazons_kernel;
    fast_chess = amzi_chess_kernel;
    fast_play_out = play_out_as_chosen;
    bool is_plain = amzi_init() == AMZI_CPU_PLAIN;
    assert_int_equal(fast_amazons.count == amzi_amazons_plain.count, is_plain);
    assert_int_equal(fast_chess.count == amzi_chess_plain.count, is_plain);
    visit_positions(AMZ_RULES_AMAZONS, 60, compare_amazons);
    compare_biased_playouts();
    visit_positions(AMZ_RULES_CHESS, 60, compare_chess);
}

TEST(the_emulated_avx512_kernels_match_the_plain_ones)
{
#ifdef HAVE_EMULATED_AVX512
    amzi_init();
    fast_amazons = amzi_amazons_plain;
    amzi_amazons_use_emulated_avx512(&fast_amazons);
    fast_play_out = amzi_play_out_emulated_avx512;
    visit_positions(AMZ_RULES_AMAZONS, 20, compare_amazons);
    compare_biased_playouts();
    fast_chess = amzi_chess_emulated_avx512;
    visit_positions(AMZ_RULES_CHESS, 20, compare_chess);
#else
    print_message("The emulation needs SIMDe on x86-64.\n");
    skip();
#endif
}
