/* SPDX-License-Identifier: MIT */
/* The evaluations and the policy, which the public interface does not show. */
#include "analysis/analysis.h"
#include "engine/amazons/eval.h"
#include "engine/amazons/eval_inputs.h"
#include "engine/amazons/policy_inputs.h"
#include "engine/amazons/search.h"
#include "engine/chess/eval.h"
#include "game/game.h"
#include "support/support.h"

/* Colours and ranks exchanged, a position must be worth the same to its mover. */
static void compare_chess_evaluations(amz_game *game, uint64_t *seed)
{
    if (draw(seed, 2))
        return;
    uint8_t pieces[64], mirrored[64];
    amz_game *twin = amz_game_clone(game);
    amz_game_board(game, pieces, sizeof pieces);
    for (size_t i = 0; i < 64; i++)
        mirrored[i ^ 56] = pieces[i] ? pieces[i] ^ 8 : 0;
    assert_int_equal(amz_game_set_board(twin, mirrored, 8, 8, !amz_game_side_to_move(game), NULL),
                     AMZ_OK);
    amzi_chess_evaluator evaluate = amzi_choose_chess_evaluator();
    CHECK(evaluate(&game->position.chess) == evaluate(&twin->position.chess), "%s", fen_of(game));
    amz_game_free(twin);
}

TEST(the_chess_evaluation_is_blind_to_colour)
{
    visit_positions(AMZ_RULES_CHESS, 20, compare_chess_evaluations);
}

static uint64_t random_state = 1;

static int evaluate_amazons(const amz_game *game)
{
    const amzi_amazons *board = &game->position.amazons;
    return amzi_choose_amazons_evaluator(board)(amzi_analysis_kernel(), board, board->side);
}

/* Plays random games of each variant of Amazons, all of which the networks are for. */
static void visit_standard_games(int games, void (*visit)(const amz_game *game))
{
    for (size_t i = 0; amz_variant_name(i); i++) {
        amz_game *game = new_game(amz_variant_name(i), NULL);
        for (int n = 0; n < games && amz_game_rules(game) == AMZ_RULES_AMAZONS; n++) {
            assert_true(amzi_suits_networks(&game->position.amazons));
            while (amz_game_result(game, NULL) == AMZ_ONGOING) {
                visit(game);
                amz_game_apply(game, amz_game_random_move(game, &random_state), NULL);
            }
            amz_game_reset(game);
        }
        amz_game_free(game);
    }
}

/* A shift that leaks across the fold or an edge of the board would break this. */
static void compare_with_image(const amz_game *game)
{
    amz_game *image = amz_game_transform(game, 1 + draw(&random_state, 15), NULL);
    CHECK(evaluate_amazons(game) == evaluate_amazons(image), "%s", fen_of(game));
    amz_game_free(image);
}

TEST(the_amazons_evaluation_is_blind_to_symmetry_and_colour)
{
    visit_standard_games(5, compare_with_image);
}

static int neighbours_among(amzi_area area, int file, int rank)
{
    int count = 0;
    for (int y = amzi_max(rank - 1, 0); y <= amzi_min(rank + 1, AMZI_LAST_RANK); y++)
        for (int x = amzi_max(file - 1, 0); x <= amzi_min(file + 1, AMZI_LAST_RANK); x++) {
            amzi_area square =
                amzi_slot(amzi_slot_of_square(amzi_square((unsigned)x, (unsigned)y)));
            count += (x != file || y != rank) && amzi_any(amzi_and(area, square));
        }
    return count;
}

static void count_neighbours(const amz_game *game)
{
    amzi_area empty = amzi_field_of(&game->position.amazons, AMZ_WHITE).empty;
    for (amzi_area rest = empty; amzi_any(rest);) {
        unsigned slot = amzi_take_slot(&rest), square = amzi_square_of_slot(slot);
        int count = neighbours_among(empty, (int)amzi_file(square), (int)amzi_rank(square));
        assert_int_equal(amzi_any(amzi_and(amzi_open_ground(empty), amzi_slot(slot))), count == 8);
        assert_int_equal(amzi_any(amzi_and(amzi_passages(empty), amzi_slot(slot))), count >= 2);
    }
}

TEST(open_ground_and_passages_have_their_neighbours)
{
    visit_standard_games(1, count_neighbours);
}

static int64_t cut_to(int64_t number, int64_t most)
{
    return number < 0 ? 0 : number > most ? most : number;
}

/* With sums that cannot wrap round or overflow. */
static int64_t pool_plainly(const amzi_amazons_inputs *inputs, size_t part, size_t unit)
{
    int64_t pooled = 0;
    for (size_t amazon = 0; amazon < (part < 2 ? AMZI_TRAINED_AMAZONS : 1); amazon++) {
        int64_t sum = 0;
        for (size_t i = 0; part < 2 && i < AMZI_AMAZON_INPUTS; i++)
            sum += amzi_value_rows[inputs->amazons[part][amazon][i]][unit];
        for (size_t i = 0; part == 2 && i < AMZI_COUNT_INPUTS; i++)
            sum += (int64_t)inputs->counts[i].times * amzi_value_rows[inputs->counts[i].row][unit];
        pooled += cut_to(sum, AMZI_MOST_POOLED);
    }
    return pooled;
}

static int run_plainly(const amzi_amazons_inputs *inputs, const int16_t *outputs)
{
    int64_t pooled[AMZI_POOLED_UNITS], output = 0;
    for (size_t i = 0; i < AMZI_POOLED_UNITS; i++)
        pooled[i] = pool_plainly(inputs, i / AMZI_VALUE_UNITS, i % AMZI_VALUE_UNITS);
    for (size_t unit = 0; unit < AMZI_MIXED_UNITS; unit++) {
        int64_t sum = 0;
        for (size_t i = 0; i < AMZI_POOLED_UNITS; i++)
            sum += pooled[i] * amzi_value_mixing[unit][i];
        output += cut_to(sum / AMZI_UNIT_ONE, INT16_MAX) * outputs[unit];
    }
    return (int)(output / AMZI_UNIT_ONE);
}

static void evaluate_plainly(const amz_game *game)
{
    int found = evaluate_amazons(game), scores[2];
    amzi_amazons_inputs inputs;
    amzi_list_amazons_inputs(amzi_analysis_kernel(), &game->position.amazons, &inputs);
    int openness = inputs.openness;
    for (int i = 0; i < 2; i++) {
        int stage = openness / AMZI_STAGE_LENGTH + i;
        scores[i] = run_plainly(&inputs, amzi_value_outputs[stage]);
        for (size_t term = 0; term < AMZI_AMAZONS_TERMS; term++)
            scores[i] += inputs.terms[term] * amzi_amazons_weights[stage][term];
    }
    int shift = (scores[1] - scores[0]) * (openness % AMZI_STAGE_LENGTH) / AMZI_STAGE_LENGTH;
    CHECK(found == scores[0] + shift, "%s", fen_of(game));
}

TEST(the_network_gives_what_plain_arithmetic_does)
{
    visit_standard_games(2, evaluate_plainly);
}

static int rank_plainly(const int16_t (*rows)[AMZI_POLICY_UNITS], const int16_t *outputs,
                        const uint16_t *inputs, size_t count)
{
    int64_t output = 0;
    for (size_t unit = 0; unit < AMZI_POLICY_UNITS; unit++) {
        int64_t sum = 0;
        for (size_t i = 0; i < count; i++)
            sum += rows[inputs[i]][unit];
        output += cut_to(sum, INT64_MAX) * outputs[unit];
    }
    return (int)(output / AMZI_UNIT_ONE);
}

/* The best arrow of each slide has the slide's rank, and the others are as far below as the arrow's
 * network says. The policy itself shares partial sums between moves. */
static void check_ranks(const amzi_amazons *board, const amzi_shortlist *list)
{
    amzi_policy_view view;
    amzi_open_policy_view(&view, amzi_analysis_kernel(), board);
    amzi_describe_reach(&view, amzi_or(view.field.empty, view.field.mine));
    int slides[AMZI_MOST_CANDIDATES], arrows[AMZI_MOST_CANDIDATES];
    for (size_t i = 0; i < list->count; i++) {
        uint16_t inputs[AMZI_SLIDE_INPUTS];
        amz_move move = list->entries[i].move;
        amzi_list_slide_inputs(&view, move, inputs);
        slides[i] = rank_plainly(amzi_slide_rows, amzi_slide_outputs[0], inputs, AMZI_SLIDE_INPUTS);
        amzi_list_arrow_inputs(&view, move, inputs);
        arrows[i] = rank_plainly(amzi_arrow_rows, amzi_arrow_outputs[0], inputs, AMZI_ARROW_INPUTS);
        size_t best = 0;
        while ((uint16_t)list->entries[best].move != (uint16_t)move)
            best++;
        assert_int_equal(list->entries[i].rank, slides[i] - slides[0] + arrows[i] - arrows[best]);
    }
}

static void check_suggestions(const amz_game *game)
{
    static const amzi_slide_history merits;
    amzi_breadth breadth = {0, 0, 0};
    breadth.slides = 1 + (int)draw(&random_state, 80);
    breadth.moves = 1 + (int)draw(&random_state, 80);
    breadth.spread = (int)draw(&random_state, 8000);
    amzi_shortlist list;
    amzi_choose_policy()(amzi_analysis_kernel(), &game->position.amazons, &merits, breadth, &list);
    assert_in_range(list.count, 1, breadth.moves);
    check_ranks(&game->position.amazons, &list);
    for (size_t i = 0; i < list.count; i++) {
        const amzi_ranked_move *entry = &list.entries[i];
        CHECK(amz_game_is_legal(game, entry->move), "%s", fen_of(game));
        assert_true(entry->rank >= -breadth.spread);
        for (const amzi_ranked_move *earlier = list.entries; earlier < entry; earlier++)
            assert_true(earlier->move != entry->move && earlier->rank >= entry->rank);
    }
}

TEST(the_policy_suggests_legal_moves_once_each_and_in_order)
{
    visit_standard_games(2, check_suggestions);
}
