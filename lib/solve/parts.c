/* SPDX-License-Identifier: MIT */
/* A position as a sum of regions, which are searched one at a time. */
#include "solve/solve.h"

/* A region with only one side's amazons is worth just the moves that they can make in it, and those
 * are as good as spare moves. */

enum {
    NO_BOUND = 127
};

void amzi_split_problem(amzi_solver *solver, const amzi_problem *problem, amzi_split *split)
{
    amzi_field field = problem->field;
    amzi_area open = amzi_open_squares(field);
    amzi_area movers = amzi_around(field.empty, amzi_or(field.mine, field.theirs));
    amzi_area contested = amzi_no_squares();
    int spares = problem->spares;
    split->count = 0;
    while (amzi_any(movers)) {
        amzi_area region = amzi_flood(amzi_slot(amzi_first_slot(movers)), open);
        amzi_field part = amzi_field_within(field, region);
        movers = amzi_minus(movers, region);
        if (!amzi_any(part.theirs)) {
            spares += amzi_fill(solver, amzi_unguarded_rooms(part.empty, part.mine)).low;
        } else if (!amzi_any(part.mine)) {
            spares -= amzi_fill(solver, amzi_unguarded_rooms(part.empty, part.theirs)).low;
        } else {
            split->regions[split->count++] = region;
            contested = amzi_or(contested, region);
        }
    }
    split->contest.field = amzi_field_within(field, contested);
    split->contest.spares = spares;
}

amzi_proof amzi_proof_of_field(const amzi_solver *solver, amzi_field field)
{
    const amzi_area areas[] = {field.empty, field.mine, field.theirs};
    return amzi_find_proof(&solver->table, amzi_key_of(AMZI_ASK_SPARES, areas), -NO_BOUND,
                           NO_BOUND);
}

/*
 * A side that answers each move in the region where it was made gets, in the sum, at least what it
 * gets in each region by moving second. So I lose if the sum of my leads, as if I moved first in
 * every region, does not beat the spares. And I win if my lead in one region, less the opponent's
 * leads in all the others, does. A plan is one of these arguments.
 *
 * Exact leads are dear and seldom needed. A plan claims of each region only as much as makes up its
 * sum, and gives the slack to the regions that look hardest. The cheapest plan has one claim
 * searched, and then the plans are made anew.
 */

enum {
    FIRST_MOVE_FACTOR = 2 /* makes the costs of a win and of a loss compare as real work does */
};

/* One term of a plan: what the prover gets from a part. It is that part's lead if the prover moves
 * first in it, and else the opposite. */
typedef struct part_claim {
    amzi_part *part;
    bool moves_first;
    int proved, most, claimed;
    uint64_t next_cost; /* of claiming one more */
} part_claim;

typedef struct part_plan {
    uint64_t cost; /* 0 if it is proved */
    amzi_next_search search;
} part_plan;

static amzi_part open_part(const amzi_solver *solver, amzi_field field)
{
    amzi_proof proof = amzi_proof_of_field(solver, field);
    int empty = amzi_size(field.empty);
    amzi_part part = {
        field, {amzi_max(1 - proof.high, -empty), amzi_min(1 - proof.low, empty)}, proof.move};
    return part;
}

void amzi_open_parts(const amzi_solver *solver, const amzi_split *split, amzi_parts *parts)
{
    parts->kernel = solver->kernel;
    parts->count = split->count;
    parts->spares = split->contest.spares;
    for (size_t i = 0; i < split->count; i++) {
        amzi_field region = amzi_field_within(split->contest.field, split->regions[i]);
        parts->first[i] = open_part(solver, region);
        parts->second[i] = open_part(solver, amzi_swap_sides(region));
    }
}

/* The spares of the part's mover in the search that tests a claim. */
static int spares_to_test(const part_claim *claim, int value)
{
    return claim->moves_first ? 1 - value : value;
}

static void price_next_claim(const amzi_parts *parts, part_claim *claim)
{
    claim->next_cost = AMZI_IMPOSSIBLE;
    if (claim->claimed == claim->most)
        return;
    amzi_problem problem = {claim->part->field, spares_to_test(claim, claim->claimed + 1)};
    amzi_costs costs = amzi_guess_costs(parts->kernel, &problem);
    claim->next_cost = claim->moves_first ? FIRST_MOVE_FACTOR * costs.win : costs.loss;
}

static part_claim claim_on(amzi_part *part, bool moves_first)
{
    int proved = moves_first ? part->lead.low : -part->lead.high;
    int most = moves_first ? part->lead.high : -part->lead.low;
    part_claim claim = {part, moves_first, proved, most, proved, 0};
    return claim;
}

/* Raises the cheapest claim, so many times. Returns the cost of the last, which is the dearest. */
static uint64_t raise_claims(const amzi_parts *parts, part_claim *claims, int times)
{
    size_t count = parts->count;
    uint64_t cost = 0;
    for (size_t i = 0; i < count; i++)
        price_next_claim(parts, &claims[i]);
    for (; times > 0; times--) {
        part_claim *cheapest = claims;
        for (size_t i = 1; i < count; i++)
            if (claims[i].next_cost < cheapest->next_cost)
                cheapest = &claims[i];
        cost = cheapest->next_cost;
        cheapest->claimed++;
        price_next_claim(parts, cheapest);
    }
    return cost;
}

/* The smallest region is searched first, as a claim that fails there has cost least. */
static amzi_next_search first_to_search(const part_claim *claims, size_t count)
{
    amzi_next_search search = {AMZI_UNPROVED, NULL, 0};
    int least_shared = AMZ_MAX_SQUARES;
    for (size_t i = 0; i < count; i++) {
        const part_claim *claim = &claims[i];
        int shared = amzi_size(amzi_shared_squares(claim->part->field));
        if (claim->claimed > claim->proved && shared < least_shared) {
            least_shared = shared;
            search.part = claim->part;
            search.spares = spares_to_test(claim, claim->claimed);
        }
    }
    return search;
}

/* `goal` is the result to return once the claims add up to `needed`. */
static part_plan make_plan(const amzi_parts *parts, part_claim *claims, int needed,
                           amzi_next_search goal)
{
    int proved = 0, most = 0;
    for (size_t i = 0; i < parts->count; i++) {
        proved += claims[i].proved;
        most += claims[i].most;
    }
    part_plan plan = {AMZI_IMPOSSIBLE, {AMZI_UNPROVED, NULL, 0}};
    if (proved >= needed) {
        plan.cost = 0;
        plan.search = goal;
    } else if (most >= needed) {
        plan.cost = raise_claims(parts, claims, needed - proved);
        plan.search = first_to_search(claims, parts->count);
    }
    return plan;
}

static part_plan plan_loss(amzi_parts *parts)
{
    part_claim claims[AMZI_MAX_REGIONS];
    for (size_t i = 0; i < parts->count; i++)
        claims[i] = claim_on(&parts->first[i], false);
    amzi_next_search goal = {AMZI_PROVED_LOSS, NULL, 0};
    return make_plan(parts, claims, parts->spares, goal);
}

static part_plan plan_win(amzi_parts *parts, size_t opened)
{
    part_claim claims[AMZI_MAX_REGIONS];
    for (size_t i = 0; i < parts->count; i++)
        claims[i] = claim_on(i == opened ? &parts->first[i] : &parts->second[i], i == opened);
    amzi_next_search goal = {AMZI_PROVED_WIN, &parts->first[opened], 0};
    return make_plan(parts, claims, 1 - parts->spares, goal);
}

amzi_next_search amzi_plan_parts(amzi_parts *parts)
{
    part_plan best = plan_loss(parts);
    for (size_t opened = 0; opened < parts->count && best.cost > 0; opened++) {
        part_plan plan = plan_win(parts, opened);
        if (plan.cost < best.cost)
            best = plan;
    }
    return best.search;
}

void amzi_narrow_part(const amzi_next_search *search, const amzi_proof_node *result)
{
    amzi_part *part = search->part;
    if (result->costs.win == 0) {
        part->lead.low = 1 - search->spares;
        part->winning_move = result->winning_move;
    } else {
        part->lead.high = -search->spares;
    }
}
