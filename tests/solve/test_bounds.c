/* SPDX-License-Identifier: MIT */
/* Each of the solver's shortcuts on its own, against minimax. */
#include "game/game.h"
#include "solve/solve.h"
#include "support/minimax.h"

typedef struct trial {
    amzi_solver *solver;
    amzi_field field;
    naive_position position;
    int lead;
    const char *fen;
} trial;

/* With White as the mover. */
static naive_position position_of(amzi_field field)
{
    naive_position position = {false, true, 10, 10, {{0}}, "", -1, 0, 1};
    memset(position.board, '*', sizeof position.board);
    const amzi_area areas[] = {field.empty, field.mine, field.theirs};
    for (size_t i = 0; i < COUNT_OF(areas); i++)
        for (amzi_area rest = areas[i]; amzi_any(rest);)
            *naive_square(&position, amzi_square_of_slot(amzi_take_slot(&rest))) = ".Qq"[i];
    return position;
}

/* A check returns how often its shortcut applied. So does this, over many boards. */
static int try_on_small_boards(int (*check)(const trial *))
{
    uint64_t seed = 7;
    int applied = 0;
    amzi_solver solver;
    for (int round = 0; round < (deep() ? 20000 : 1500); round++) {
        naive_position position = small_position(&seed, 3 + round % (deep() ? 5 : 4));
        amz_game *game = game_of(&position);
        assert_true(amzi_solver_open(&solver, NULL));
        amzi_field field = amzi_field_of(&game->position.amazons, game->position.amazons.side);
        applied +=
            check(&(trial){&solver, field, position, lead_by_minimax(position), fen_of(game)});
        amzi_solver_close(&solver);
        amz_game_free(game);
    }
    return applied;
}

static int check_own_rooms(const trial *at)
{
    amzi_bounds lead = amzi_count_lead(at->solver, at->field);
    CHECK(lead.low <= at->lead && at->lead <= lead.high, "%s", at->fen);
    return lead.low == at->lead || lead.high == at->lead;
}

TEST(own_rooms_bound_the_lead)
{
    assert_true(try_on_small_boards(check_own_rooms) > 300);
}

static int check_safe_steps(const trial *at)
{
    amzi_bounds by_rooms = amzi_count_lead(at->solver, at->field);
    int by_steps = 0;
    for (int spares = -12; spares <= 12; spares++) {
        amzi_verdict verdict =
            amzi_judge_by_counting(at->solver, &(amzi_problem){at->field, spares});
        if (verdict == AMZI_UNPROVED)
            continue;
        CHECK((verdict == AMZI_PROVED_WIN) == (at->lead + spares > 0), "%d in %s", spares, at->fen);
        by_steps += verdict == AMZI_PROVED_LOSS && by_rooms.high + spares > 0;
    }
    return by_steps;
}

TEST(safe_steps_are_safe)
{
    assert_true(try_on_small_boards(check_safe_steps) > 100);
}

static bool is_within(amzi_area area, uint32_t square)
{
    return amzi_any(amzi_and(area, amzi_slot(amzi_slot_of_square(square))));
}

/* The first round of spares finds killers for the later ones. */
static int check_threats(const trial *at)
{
    uint32_t moves[MOST_SMALL_MOVES];
    size_t count = naive_amazons_moves(&at->position, moves);
    int pruned = 0;
    for (int spares = -2 - at->lead; spares <= 2 - at->lead; spares++) {
        amzi_idle_areas threats =
            amzi_find_idle_areas(at->solver, &(amzi_problem){at->field, spares}, true);
        for (size_t threat = 0; threat < threats.count; threat++)
            for (size_t i = 0; i < count; i++)
                if (is_within(threats.areas[threat], amzi_to(moves[i])) &&
                    is_within(threats.areas[threat], amzi_extra(moves[i]))) {
                    CHECK(!move_wins_by_minimax(at->position, spares, moves[i]), "%s", at->fen);
                    pruned++;
                }
    }
    return pruned;
}

TEST(a_move_that_ignores_a_threat_loses)
{
    assert_true(try_on_small_boards(check_threats) > 1000);
}

static int check_territories(const trial *at)
{
    amzi_split split;
    amzi_split_problem(at->solver, &(amzi_problem){at->field, 0}, &split);
    int contested = lead_by_minimax(position_of(split.contest.field));
    CHECK(contested + split.contest.spares == at->lead, "%s", at->fen);
    return split.count > 0 && split.contest.spares != 0;
}

TEST(a_territory_is_worth_its_moves)
{
    assert_true(try_on_small_boards(check_territories) > 50);
}

/* Minimax answers what the plans ask. */
static amzi_verdict follow_plans(const amzi_solver *solver, const amzi_split *split)
{
    amzi_parts parts;
    amzi_open_parts(solver, split, &parts);
    amzi_next_search next;
    while ((next = amzi_plan_parts(&parts)).verdict == AMZI_UNPROVED && next.part) {
        bool wins = wins_by_minimax(position_of(next.part->field), next.spares);
        amzi_narrow_part(&next, &(amzi_proof_node){.costs = {!wins, wins}});
    }
    return next.verdict;
}

/* Such sums are rare on one small board, so each is made of two, in the halves of a large one. */
TEST(the_parts_of_a_sum_bound_it)
{
    uint64_t seed = 8;
    int settled = 0;
    amzi_solver solver;
    assert_true(amzi_solver_open(&solver, NULL));
    for (int round = 0; round < (deep() ? 20000 : 400); round++) {
        amzi_field field = {0};
        for (unsigned piece = 0; piece < 10;) {
            amzi_area slot = amzi_slot(AMZI_HALF_SLOTS * (piece % 2) + draw(&seed, 3) +
                                       AMZI_SET_STRIDE * draw(&seed, 3));
            amzi_area *area = piece < 2 ? &field.mine : piece < 4 ? &field.theirs : &field.empty;
            if (!amzi_any(amzi_and(slot, amzi_open_squares(field))))
                *area = amzi_or(*area, slot), piece++;
        }
        int lead = lead_by_minimax(position_of(field));
        for (int spares = -1 - lead; spares <= 2 - lead; spares++) {
            amzi_split split;
            amzi_split_problem(&solver, &(amzi_problem){field, spares}, &split);
            amzi_verdict verdict = split.count > 1 ? follow_plans(&solver, &split) : AMZI_UNPROVED;
            assert_true(verdict == AMZI_UNPROVED ||
                        (verdict == AMZI_PROVED_WIN) == (lead + spares > 0));
            settled += verdict != AMZI_UNPROVED;
        }
    }
    amzi_solver_close(&solver);
    assert_true(settled > 300);
}

static int check_mirrors(const trial *at)
{
    amzi_mirrors mirrors = amzi_mirrors_of(at->field);
    uint32_t moves[MOST_SMALL_MOVES];
    size_t count = naive_amazons_moves(&at->position, moves);
    int merged = 0;
    for (size_t i = 0; i < count; i++) {
        amz_move image =
            amzi_move_of_slots(amzi_least_image(&mirrors, amzi_slots_of_move(moves[i])));
        if (image == moves[i])
            continue;
        naive_position after = at->position, mirrored = at->position;
        naive_amazons_play(&after, moves[i]);
        naive_amazons_play(&mirrored, image);
        CHECK(lead_by_minimax(after) == lead_by_minimax(mirrored), "%s", at->fen);
        merged++;
    }
    return merged;
}

TEST(a_move_is_as_good_as_its_image)
{
    static const char *const fens[] = {"1Q1/3/1q1", "Q2/1*1/2q", "****/*Q1q/*2*/*q**", "Q1q/3/q1Q"};
    for (size_t i = 0; i < COUNT_OF(fens); i++) {
        amz_game *game = new_game(NULL, fens[i]);
        trial at = {NULL, amzi_field_of(&game->position.amazons, AMZ_WHITE),
                    naive_from_fen(fen_of(game), false), 0, fens[i]};
        assert_true(check_mirrors(&at) > 0);
        amz_game_free(game);
    }
    try_on_small_boards(check_mirrors);
}
