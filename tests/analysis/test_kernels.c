/* SPDX-License-Identifier: MIT */
/* The counts of territory that the engine and the solver use, against a breadth-first search. */
#include "analysis/analysis.h"
#include "game/game.h"
#include "support/distances.h"
#include "support/support.h"

/* In each pair, [0] is the mover's and [1] the opponent's. */
typedef struct distance_maps {
    uint8_t queen[2][PADDED_SIZE], king[2][PADDED_SIZE];
} distance_maps;

static bool is_shared(const padded_board *board, const distance_maps *maps, int square)
{
    return board->empty[square] && maps->king[0][square] != AMZ_UNREACHABLE &&
           maps->king[1][square] != AMZ_UNREACHABLE;
}

static bool is_next_to_shared(const padded_board *board, const distance_maps *maps, int square)
{
    for (int rank = -1; rank <= 1; rank++)
        for (int file = -1; file <= 1; file++)
            if (is_shared(board, maps, square + PADDED_WIDTH * rank + file))
                return true;
    return false;
}

static void mark_if(amzi_area *area, int square, bool condition)
{
    unsigned place =
        amzi_square((unsigned)square % PADDED_WIDTH - 1, (unsigned)square / PADDED_WIDTH - 1);
    if (condition)
        *area = amzi_or(*area, amzi_slot(amzi_slot_of_square(place)));
}

static void count_square(amzi_census *counts, const distance_maps *maps, int square, int side)
{
    int queen = maps->queen[side][square], queen_lead = maps->queen[!side][square] - queen;
    int king = maps->king[side][square], king_lead = maps->king[!side][square] - king;
    counts->sizes[AMZI_QUEEN_LEAD][side] += queen_lead >= 1;
    counts->sizes[AMZI_QUEEN_LEAD_2][side] += queen_lead >= 2;
    counts->sizes[AMZI_KING_LEAD][side] += king_lead >= 1;
    counts->sizes[AMZI_KING_LEAD_2][side] += king_lead >= 2;
    counts->sizes[AMZI_KING_LEAD_4][side] += king_lead >= 4;
    counts->sizes[AMZI_SOLE_REACH][side] +=
        king != AMZ_UNREACHABLE && maps->king[!side][square] == AMZ_UNREACHABLE;
    counts->sizes[AMZI_QUEEN_REACH][side] += queen <= 1;
    counts->sizes[AMZI_QUEEN_REACH_2][side] += queen <= 2;
    counts->sizes[AMZI_KING_REACH_2][side] += king <= 2;
    mark_if(&counts->queen_lead[side], square, queen_lead >= 1);
    mark_if(&counts->king_lead[side], square, king_lead >= 1);
    mark_if(&counts->reach[side], square, king != AMZ_UNREACHABLE);
}

static amzi_census count_plainly(const padded_board *board, const distance_maps *maps, int mover)
{
    amzi_census counts = {0};
    for (int square = 0; square < PADDED_SIZE; square++) {
        if (!board->empty[square])
            continue;
        counts.shared += is_shared(board, maps, square);
        counts.hot += maps->queen[0][square] == 1 && maps->queen[1][square] == 1;
        count_square(&counts, maps, square, 0);
        count_square(&counts, maps, square, 1);
    }
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < board->amazon_count[side ^ mover]; i++)
            counts.in_play[side] += is_next_to_shared(board, maps, board->amazons[side ^ mover][i]);
    return counts;
}

static void compare_counts(amz_game *game, uint64_t *seed)
{
    uint8_t pieces[AMZ_MAX_SQUARES];
    amz_game_board(game, pieces, sizeof pieces);
    padded_board board = pad_board(pieces, amz_game_width(game), amz_game_height(game));
    int mover = (int)draw(seed, 2);
    distance_maps maps;
    for (int side = 0; side < 2; side++) {
        search_distances(&board, side ^ mover, false, maps.queen[side]);
        search_distances(&board, side ^ mover, true, maps.king[side]);
    }
    amzi_census expected = count_plainly(&board, &maps, mover), counts;

    amzi_field field = amzi_field_of(&game->position.amazons, (unsigned)mover);
    const amzi_analysis_kernels kernels[] = {*amzi_analysis_kernel(), amzi_analysis_plain};
    for (size_t i = 0; i < COUNT_OF(kernels); i++) {
        kernels[i].census(&field, &counts);
        CHECK(memcmp(&counts, &expected, sizeof counts) == 0, "%s", fen_of(game));

        amzi_reach reach;
        kernels[i].reach(&field, &reach);
        assert_int_equal(reach.shared, expected.shared);
        for (size_t side = 0; side < 2; side++) {
            int size = expected.shared + expected.sizes[AMZI_SOLE_REACH][side];
            amzi_area flooded = amzi_flood(side ? field.theirs : field.mine, field.empty);
            assert_int_equal(reach.sizes[side], size);
            assert_memory_equal(&reach.areas[side], &flooded, sizeof flooded);
        }
    }
}

static amzi_maps maps_by(const amzi_analysis_kernels *kernel, const amzi_field *field)
{
    amzi_maps maps = {0};
    kernel->distances(field, AMZ_METRIC_QUEEN, maps.queen[0], maps.queen[1]);
    kernel->distances(field, AMZ_METRIC_KING, maps.king[0], maps.king[1]);
    return maps;
}

static void compare_sums(amz_game *game, uint64_t *seed)
{
    amzi_field field = amzi_field_of(&game->position.amazons, draw(seed, 2));
    amzi_maps plain = maps_by(&amzi_analysis_plain, &field);
    amzi_maps fast = maps_by(amzi_analysis_kernel(), &field);
    assert_memory_equal(&plain, &fast, sizeof plain);

    /* Only a maze has squares that are dozens of moves away, so some are made up. */
    for (size_t i = 0; i < AMZ_MAX_SQUARES; i++) {
        uint8_t *distance = &plain.queen[draw(seed, 2)][i];
        if (plain.queen[0][i] && plain.queen[1][i] && draw(seed, 30) == 0)
            *distance = (uint8_t)(1 + draw(seed, 40));
    }
    amzi_sums expected = amzi_analysis_plain.sums(&plain),
              sums = amzi_analysis_kernel()->sums(&plain);
    assert_memory_equal(&sums, &expected, sizeof sums);
}

TEST(the_maps_and_their_sums_match_the_plain_ones)
{
    visit_positions(AMZ_RULES_AMAZONS, 30, compare_sums);
}

TEST(the_counts_of_territory_match_plain_distances)
{
    visit_positions(AMZ_RULES_AMAZONS, 60, compare_counts);
}
