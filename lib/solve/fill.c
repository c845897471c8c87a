/* SPDX-License-Identifier: MIT */
/*
 * Each move uses up one square, so a room yields at most its size, and nearly all yield just that.
 * The search asks whether a number of moves can be made, drops a line once it has cut off too many
 * squares, and solves apart the rooms that a line splits.
 */
#include "solve/solve.h"

enum {
    QUICK_NODES = 300, /* enough to fill nearly any room that has no defect */
    MOST_AIM_DROP = 3, /* how far below the upper bound a restart may aim */
    MOVES_PER_PRIORITY = 4
};

/* Move ordering: it pays to fill the corners first, so each empty neighbour is a penalty. */
enum {
    ARROW_NEIGHBOUR_PENALTY = 16,
    DESTINATION_NEIGHBOUR_PENALTY = 4,
    SHUFFLE_RANGE = 24
};

/* A short move is one step with a shot of one step. Those are few, and mostly suffice. */
typedef enum filling_stage {
    SHORT_MOVES,
    OTHER_MOVES
} filling_stage;

static bool can_fill(amzi_solver *solver, amzi_rooms all, int moves);

/* Splits off the rooms that have both an amazon and an empty square. The largest comes last. */
static size_t find_rooms(amzi_rooms all, amzi_rooms rooms[AMZI_MAX_REGIONS])
{
    size_t count = 0;
    amzi_area open = amzi_or(all.empty, all.amazons);
    amzi_area movers = amzi_around(all.empty, all.amazons);
    while (amzi_any(movers)) {
        amzi_area squares = amzi_flood(amzi_slot(amzi_first_slot(movers)), open);
        amzi_rooms room = {amzi_and(all.empty, squares), amzi_and(all.amazons, squares),
                           amzi_and(all.guards, squares)};
        movers = amzi_minus(movers, squares);
        if (count > 0 && amzi_size(room.empty) < amzi_size(rooms[count - 1].empty)) {
            rooms[count] = rooms[count - 1];
            rooms[count - 1] = room;
        } else {
            rooms[count] = room;
        }
        count++;
    }
    return count;
}

static amzi_rooms after_filling(amzi_rooms rooms, amzi_slot_move move)
{
    amzi_play_slots(&rooms.empty, &rooms.amazons, move);
    rooms.guards = amzi_and(rooms.guards, rooms.amazons);
    return rooms;
}

AMZI_INLINE int empty_neighbours(unsigned slot, amzi_area empty)
{
    return amzi_size(amzi_around(amzi_slot(slot), empty));
}

/* Pushes one slide with each of the arrows. `empty` is as after the slide. */
static void push_shots(amzi_solver *solver, amzi_area empty, unsigned from, unsigned to,
                       amzi_area arrows)
{
    int slide_score = -DESTINATION_NEIGHBOUR_PENALTY * empty_neighbours(to, empty);
    while (amzi_any(arrows)) {
        unsigned arrow = amzi_take_slot(&arrows);
        amzi_slot_move move = amzi_move(from, to, arrow);
        int score = slide_score - ARROW_NEIGHBOUR_PENALTY * empty_neighbours(arrow, empty);
        if (solver->shuffle)
            score += (int)(amzi_mix(solver->shuffle ^ move ^ empty.half[0]) % SHUFFLE_RANGE);
        amzi_push_move(solver, move, score);
    }
}

AMZI_INLINE void push_fillings_from(amzi_solver *solver, amzi_rooms room, unsigned from,
                                    filling_stage stage)
{
    amzi_area origin = amzi_slot(from);
    amzi_area vacated = amzi_or(room.empty, origin);
    amzi_area steps = amzi_around(origin, room.empty);
    bool is_guard = amzi_any(amzi_and(origin, room.guards));
    amzi_area allowed_arrows = is_guard ? origin : vacated;
    amzi_area destinations = stage == SHORT_MOVES ? steps : amzi_queen_reach(origin, room.empty);
    while (amzi_any(destinations)) {
        unsigned to = amzi_take_slot(&destinations);
        amzi_area destination = amzi_slot(to);
        amzi_area empty = amzi_minus(vacated, destination);
        bool is_step = amzi_any(amzi_and(destination, steps));
        amzi_area short_arrows = is_step ? amzi_around(destination, empty) : amzi_no_squares();
        amzi_area arrows = short_arrows;
        if (stage == OTHER_MOVES)
            arrows = amzi_minus(amzi_queen_reach(destination, empty), short_arrows);
        push_shots(solver, empty, from, to, amzi_and(arrows, allowed_arrows));
    }
}

static void push_fillings(amzi_solver *solver, amzi_rooms room, filling_stage stage)
{
    amzi_area amazons = room.amazons;
    while (amzi_any(amazons) && amzi_reserve_moves(solver))
        push_fillings_from(solver, room, amzi_take_slot(&amazons), stage);
}

/* Any room yields from one move to one for each empty square. */
static amzi_proof proof_of_room(const amzi_solver *solver, amzi_rooms room)
{
    const amzi_area areas[] = {room.empty, room.amazons, room.guards};
    return amzi_find_proof(&solver->table, amzi_key_of(AMZI_ASK_FILLING, areas), 1,
                           amzi_size(room.empty));
}

/* Returns a move of this stage that begins a line of so many, or 0. */
AMZI_INLINE amzi_slot_move find_filling(amzi_solver *solver, amzi_rooms room, int moves,
                                        filling_stage stage)
{
    if (amzi_gave_up(solver))
        return 0;
    amzi_slot_move found = 0;
    size_t first = solver->move_count;
    push_fillings(solver, room, stage);
    for (size_t at = first; at < solver->move_count && !found && !amzi_gave_up(solver); at++) {
        amzi_slot_move move = amzi_pick_move(solver, first, at);
        if (can_fill(solver, after_filling(room, move), moves - 1))
            found = move;
    }
    solver->move_count = first;
    return found;
}

/* Whether one room yields so many moves. A yes holds even if the solver has given up. */
static bool can_fill_room(amzi_solver *solver, amzi_rooms room, int moves)
{
    if (moves <= 1)
        return true;
    amzi_proof proof = proof_of_room(solver, room);
    if (moves <= proof.low)
        return true;
    if (moves > proof.high)
        return false;

    amzi_slot_move found = find_filling(solver, room, moves, SHORT_MOVES);
    if (!found)
        found = find_filling(solver, room, moves, OTHER_MOVES);
    if (found) {
        proof.low = (int8_t)moves;
        proof.move = found;
        proof.priority = (uint8_t)(1 + moves / MOVES_PER_PRIORITY);
    } else if (amzi_gave_up(solver)) {
        return false;
    } else {
        proof.high = (int8_t)(moves - 1);
        proof.priority = 1;
    }
    amzi_store_proof(&solver->table, proof);
    return found != 0;
}

/* Whether all the rooms together yield so many moves. The smaller ones are filled exactly, and the
 * largest need only make up the rest. */
static bool can_fill(amzi_solver *solver, amzi_rooms all, int moves)
{
    amzi_budget_spend(&solver->budget, 1);
    if (moves <= 0)
        return true;
    amzi_rooms rooms[AMZI_MAX_REGIONS];
    size_t count = find_rooms(all, rooms);
    int slack = -moves; /* how many squares may still be wasted */
    for (size_t i = 0; i < count; i++)
        slack += amzi_size(rooms[i].empty);
    if (count == 0 || slack < 0)
        return false;

    size_t largest = count - 1;
    for (size_t i = 0; i < largest; i++)
        for (int aim = amzi_size(rooms[i].empty); !can_fill_room(solver, rooms[i], aim); aim--) {
            slack--;
            if (slack < 0)
                return false;
        }
    return can_fill_room(solver, rooms[largest], amzi_size(rooms[largest].empty) - slack);
}

/* Every other attempt aims below the upper bound, so that there is a good line should time run
 * out. */
static int aim_of_attempt(uint64_t attempt, int high)
{
    if (attempt % 2 == 0)
        return high;
    return high - 1 - (int)(attempt / 2 % MOST_AIM_DROP);
}

/* Random restarts. One bad early move can hide a defect that takes long to show, so each attempt
 * has another order of moves and more nodes. The table keeps what the earlier ones proved. */
static amzi_bounds fill_room(amzi_solver *solver, amzi_rooms room)
{
    amzi_proof proof = proof_of_room(solver, room);
    amzi_bounds bounds = {proof.low, proof.high};
    for (uint64_t attempt = 0; bounds.low < bounds.high && !amzi_gave_up(solver); attempt++) {
        int aim = aim_of_attempt(attempt, bounds.high);
        if (aim <= bounds.low)
            continue;
        uint64_t outer_cap = amzi_cap_nodes(solver, QUICK_NODES * (2 + attempt * attempt));
        solver->shuffle = attempt > 0 ? amzi_mix(attempt) : 0;
        if (can_fill_room(solver, room, aim))
            bounds.low = aim;
        else if (!amzi_gave_up(solver))
            bounds.high = aim - 1;
        solver->shuffle = 0;
        solver->node_cap = outer_cap;
    }
    return bounds;
}

amzi_bounds amzi_fill(amzi_solver *solver, amzi_rooms all)
{
    amzi_rooms rooms[AMZI_MAX_REGIONS];
    size_t count = find_rooms(all, rooms);
    amzi_bounds total = {0, 0};
    for (size_t i = 0; i < count; i++) {
        amzi_bounds bounds = fill_room(solver, rooms[i]);
        total.low += bounds.low;
        total.high += bounds.high;
    }
    return total;
}

/* The table's line, or else the longest that a few nodes find. */
static int fill_room_quickly(amzi_solver *solver, amzi_rooms room)
{
    amzi_proof proof = proof_of_room(solver, room);
    if (proof.move || proof.low == proof.high)
        return proof.low;
    for (int aim = (int)proof.high;; aim--) {
        uint64_t outer_cap = amzi_cap_nodes(solver, QUICK_NODES);
        bool filled = can_fill_room(solver, room, aim);
        solver->node_cap = outer_cap;
        if (filled)
            return aim;
    }
}

int amzi_fill_quickly(amzi_solver *solver, amzi_rooms all)
{
    amzi_rooms rooms[AMZI_MAX_REGIONS];
    size_t count = find_rooms(all, rooms);
    int total = 0;
    for (size_t i = 0; i < count; i++)
        total += fill_room_quickly(solver, rooms[i]);
    return total;
}

/* The first short move, in their order, that leaves the most squares in reach. */
static amzi_slot_move greedy_filling(amzi_solver *solver, amzi_rooms room)
{
    amzi_slot_move best = 0;
    int most_left = -1;
    size_t first = solver->move_count;
    push_fillings(solver, room, SHORT_MOVES);
    for (size_t at = first; at < solver->move_count; at++) {
        amzi_slot_move move = amzi_pick_move(solver, first, at);
        amzi_rooms after = after_filling(room, move);
        int left = amzi_size(amzi_flood(after.amazons, after.empty));
        if (left > most_left) {
            best = move;
            most_left = left;
        }
    }
    solver->move_count = first;
    return best;
}

static amzi_slot_move next_filling(amzi_solver *solver, amzi_rooms room)
{
    can_fill_room(solver, room, fill_room(solver, room).low); /* in case the table has lost it */
    amzi_slot_move proved = proof_of_room(solver, room).move;
    return proved ? proved : greedy_filling(solver, room);
}

size_t amzi_fill_line(amzi_solver *solver, amzi_rooms all, amz_move line[AMZ_MAX_SQUARES])
{
    amzi_rooms rooms[AMZI_MAX_REGIONS];
    size_t length = 0;
    while (find_rooms(all, rooms) > 0) {
        amzi_slot_move move = next_filling(solver, rooms[0]);
        if (!move) /* out of memory */
            break;
        line[length++] = amzi_move_of_slots(move);
        all = after_filling(all, move);
    }
    return length;
}
