/* SPDX-License-Identifier: MIT */
/*
 * A review's searches. They go backwards, so that each position's chance is known before that of
 * the position before it, which then lies in a range:
 *
 * - It is at least the chance after the move, plus what a better move is found to gain.
 * - It is higher than that only by the searches' noise. Where the position's own search wants much
 *   more, it is searched longer. What is then still unexplained is left to the moves before it.
 */
#include "base/budget.h"
#include "engine/engine.h"
#include "picture/picture.h"
#include "review/review.h"

#include <amazons/notation.h>
#include <amazons/play.h>
#include <amazons/solve.h>

enum {
    /* What a whole game gets if no limit is set. */
    AMAZONS_REVIEW_NODES = 12000000,
    CHESS_REVIEW_NODES = 15000000,
    LEAST_SHARING_POSITIONS = 30, /* a shorter game is done sooner */

    /* A move's limits are so many shares. A search takes one, and those that are not needed are
     * saved for longer searches. */
    SHARES_OF_A_MOVE = 2,
    SHARES_OF_A_LONG_SEARCH = 3,
    SHARES_ON_CREDIT = 12, /* as the last moves come before any saving */

    MOVES_TO_REFUTE = 4,
    WINNING_MOVES_SHOWN = 6
};

const amzi_grade amzi_grades[AMZI_GRADE_COUNT] = {
    {AMZ_JUDGEMENT_INACCURACY, 0.05, "?!", "inaccuracy", "inaccuracies", "#2b7bc8"},
    {AMZ_JUDGEMENT_MISTAKE, 0.10, "?", "mistake", "mistakes", "#c97a00"},
    {AMZ_JUDGEMENT_BLUNDER, 0.20, "??", "blunder", "blunders", "#d6402f"},
};

/* Two searches often differ by so much for no reason. It is just too little for a mark. */
static const double search_noise = 0.049;
/* The least falls that are worth a comparison of two moves, and a long search. */
static const double fall_to_compare = 0.02, fall_to_search_longer = 0.10;

typedef struct assessor {
    const amz_review *review;
    amz_engine *engine;
    amz_game *game; /* at `position` */
    amzi_reviewed_position *position;
    amz_limits *search, *long_search, *proof, *long_proof;
    long saved_shares;
    amz_error *error;

    double after; /* the mover's chance after the move that was played */
    double gain;  /* of the better move over that one, as a search of both found it */
} assessor;

static bool is_proved(double chance)
{
    return chance == 0 || chance == 1;
}

static void set_proof(amzi_reviewed_position *position, bool wins)
{
    position->chance = wins;
    position->score = wins ? AMZ_SCORE_DECIDED + 1 : -AMZ_SCORE_DECIDED - 1;
    position->has_length = false;
}

static double chance_of_line(const assessor *work, size_t index)
{
    return amz_game_win_chance(work->game, amz_engine_nth_score(work->engine, index));
}

static bool line_is_played(const assessor *work, size_t index)
{
    amz_move first = AMZ_MOVE_NONE;
    amz_engine_nth_line(work->engine, index, &first, 1);
    return first == work->position->move;
}

/* Takes one of the engine's lines for the best. */
static void take_line(const assessor *work, size_t index)
{
    amzi_reviewed_position *position = work->position;
    size_t length = amz_engine_nth_line(work->engine, index, position->better, AMZI_BETTER_PLIES);
    position->better_length = (size_t)amzi_min((int)length, AMZI_BETTER_PLIES);
    position->score = amz_engine_nth_score(work->engine, index);
    position->chance = chance_of_line(work, index);
    position->has_length =
        is_proved(position->chance) && !amz_engine_nth_is_bound(work->engine, index);
}

/* Returns the number of lines, or 0 after a failure. */
static size_t search_lines(assessor *work, size_t lines, const amz_move *moves, amz_limits *limits)
{
    work->saved_shares -= limits == work->search ? 1 : SHARES_OF_A_LONG_SEARCH;
    return amz_engine_analyze(work->engine, work->game, lines, moves, lines, limits, work->error);
}

/* Gives the proved result and any winning move. Returns false after a failure. */
static bool solve(assessor *work, amz_limits *limits, amz_result *result, amz_move *move)
{
    amz_solution *solution = amz_game_solve(work->game, limits, work->error);
    *result = amz_solution_result(solution);
    *move = amz_solution_move(solution);
    amz_solution_free(solution);
    if (*result == AMZ_ONGOING)
        work->saved_shares -= limits == work->proof ? 1 : SHARES_OF_A_LONG_SEARCH;
    return solution != NULL;
}

static bool is_win_for(amz_result result, amz_side side)
{
    return result == (side == AMZ_WHITE ? AMZ_WHITE_WINS : AMZ_BLACK_WINS);
}

/* The solver gets further with a whole share than the engine does with a part of one. */
static bool solve_position(assessor *work, amz_limits *limits)
{
    amzi_reviewed_position *position = work->position;
    amz_result result;
    amz_move move;
    if (!solve(work, limits, &result, &move))
        return false;
    if (result != AMZ_ONGOING) {
        set_proof(position, is_win_for(result, position->mover));
        position->better[0] = move;
        position->better_length = move != AMZ_MOVE_NONE;
    }
    return true;
}

/* Where the played move is proved to lose, the best is the first that the solver cannot refute. */
static bool find_unrefuted_move(assessor *work)
{
    amzi_reviewed_position *position = work->position;
    size_t lines = search_lines(work, MOVES_TO_REFUTE, NULL, work->search);
    position->better_length = 0;
    for (size_t i = 0; i < lines && position->better_length == 0; i++) {
        amz_move move = AMZ_MOVE_NONE, reply;
        amz_result result;
        amz_engine_nth_line(work->engine, i, &move, 1);
        if (move == position->move || chance_of_line(work, i) == 0)
            continue;
        if (amz_game_apply(work->game, move, work->error) != AMZ_OK)
            return false;
        bool solved = solve(work, work->proof, &result, &reply);
        amz_game_undo(work->game);
        if (!solved)
            return false;
        if (result == AMZ_ONGOING || is_win_for(result, position->mover))
            take_line(work, i);
        if (is_win_for(result, position->mover))
            set_proof(position, true);
    }
    return lines > 0;
}

/* For a move of Amazons that is proved to lose. */
static bool look_for_escape(assessor *work)
{
    amzi_reviewed_position *position = work->position;
    if (!is_proved(position->chance) && !solve_position(work, work->long_proof))
        return false;
    if (!is_proved(position->chance) && !find_unrefuted_move(work))
        return false;
    work->gain = position->better_length > 0 ? position->chance : 0;
    return true;
}

/* Scores of different depths cannot be compared, so one search scores the played move and another:
 * the best, or if that was played the second best. */
static bool compare_with_best(assessor *work, amz_limits *limits)
{
    amzi_reviewed_position *position = work->position;
    const amz_move both[] = {position->better[0], position->move};
    size_t lines = search_lines(work, 2, both[0] == both[1] ? NULL : both, limits);
    if (lines < 2 || chance_of_line(work, 0) == 0) /* that two lose says nothing of the rest */
        return lines > 0;
    size_t other = line_is_played(work, 0) ? 1 : 0;
    double seen_after = 1 - position[1].searched_chance;
    double played = line_is_played(work, 1 - other) ? chance_of_line(work, 1 - other) : seen_after;
    /* In chess, a tactic may show only from the position after the move. */
    bool is_tactic =
        !work->review->is_amazons && limits == work->long_search && seen_after < played;
    if (work->after == 0 || is_tactic)
        played = work->after > seen_after || work->after == 0 ? work->after : seen_after;
    work->gain = chance_of_line(work, other) - played;
    if (position->chance < 1)
        take_line(work, work->gain > 0 ? other : 0);
    return true;
}

/* The chance that the position's own search asks for. In Amazons a search favours the side that
 * moves last in it, which the mean with the next position's search evens out. */
static double wanted_chance(const assessor *work)
{
    const amzi_reviewed_position *position = work->position;
    if (!work->review->is_amazons || is_proved(position->chance) || is_proved(work->after))
        return position->chance;
    double gain = work->gain > 0 ? work->gain : 0;
    return (position->chance + 1 - position[1].searched_chance + gain) / 2;
}

/* In Amazons, a win beside an estimate for the same side shows only where the solver gave up. */
static bool differs_only_by_proof(const assessor *work)
{
    return work->review->is_amazons && work->position->chance == 1 && work->after > 0.5;
}

/* The mover's chance after the better move, if that gains enough for a mark; else after its own. */
static double least_chance(const assessor *work)
{
    bool earns_mark = work->gain >= amzi_grades[0].least_loss && !differs_only_by_proof(work);
    return work->after + (earns_mark ? work->gain : 0);
}

static double unexplained_fall(const assessor *work)
{
    return wanted_chance(work) - least_chance(work) - search_noise;
}

/* Looks for a better move. Returns false after a failure. */
static bool explain_fall(assessor *work)
{
    const amzi_reviewed_position *position = work->position;
    if (work->review->is_amazons && work->after == 0)
        return look_for_escape(work);
    if (differs_only_by_proof(work))
        return true;
    double searched_fall = position->chance - (1 - position[1].searched_chance);
    bool falls = searched_fall > fall_to_compare || unexplained_fall(work) > 0;
    if (falls && position->better[0] != position->move && !compare_with_best(work, work->search))
        return false;
    bool may_search_more = work->saved_shares >= SHARES_OF_A_LONG_SEARCH || work->after == 0;
    return unexplained_fall(work) < fall_to_search_longer || !may_search_more ||
           compare_with_best(work, work->long_search);
}

/* Sets a chance that is no proof, with the score nearest to the searched one that gives it. */
static void set_estimate(const assessor *work, double chance)
{
    amzi_reviewed_position *position = work->position;
    int low = -AMZ_SCORE_DECIDED, high = AMZ_SCORE_DECIDED;
    double least = amz_game_win_chance(work->game, low),
           most = amz_game_win_chance(work->game, high);
    bool rises = chance > position->chance;
    position->chance = chance < least ? least : chance > most ? most : chance;
    position->has_length = false;
    while (high - low > 1) {
        int middle = low + (high - low) / 2;
        double there = amz_game_win_chance(work->game, middle);
        *(there > position->chance || (rises && there == position->chance) ? &high : &low) = middle;
    }
    position->score = rises ? high : low;
}

/* The move was the only one, or it wins: either way the position is as good as the next. */
static void follow_next_position(const assessor *work, bool forced)
{
    amzi_reviewed_position *position = work->position, *next = position + 1;
    if (!is_proved(work->after)) {
        set_estimate(work, work->after);
        return;
    }
    int score = -next->score + (next->score > 0 ? 1 : -1);
    bool has_length = next->has_length && (forced || position->has_length);
    if (!has_length)
        set_proof(position, work->after == 1);
    else if (forced || score > position->score)
        position->score = score;
    position->chance = work->after;
    position->has_length = has_length;
}

/* A proof is shown only where the game bears it out, so that it does not come and go. */
static void settle_chance(const assessor *work)
{
    amzi_reviewed_position *position = work->position;
    double wanted = wanted_chance(work), least = least_chance(work), most = least + search_noise;
    double chance = wanted < least ? least : wanted > most ? most : wanted;
    bool keeps_win = position->chance == 1 && most >= 1 && !differs_only_by_proof(work);
    if (!keeps_win && (chance != position->chance || chance == 1))
        set_estimate(work, chance);
    else if (chance == 0 && !position[1].has_length)
        set_proof(position, false);
}

static bool assess_move(assessor *work)
{
    amzi_reviewed_position *position = work->position;
    bool forced = amz_game_count_moves(work->game) == 1;
    work->after = 1 - position[1].chance;
    work->gain = 0;
    if (forced || work->after == 1)
        follow_next_position(work, forced);
    else if (explain_fall(work))
        settle_chance(work);
    else
        return false;
    position->loss = position->chance > work->after ? position->chance - work->after : 0;
    for (size_t i = 0; i < AMZI_GRADE_COUNT; i++)
        if (position->loss >= amzi_grades[i].least_loss)
            position->grade = &amzi_grades[i];
    return true;
}

static bool list_missed_wins(const assessor *work)
{
    amz_move moves[WINNING_MOVES_SHOWN];
    size_t count;
    amz_status status =
        amz_game_winning_moves(work->game, work->proof, moves, WINNING_MOVES_SHOWN, &count, NULL);
    if (status != AMZ_OK)
        return status == AMZ_ERROR_STOPPED || amzi_fail_memory(work->error) == AMZ_OK;
    amzi_text text = amzi_text_into(work->position->winning_moves, AMZI_WINNING_TEXT_SIZE);
    for (size_t i = 0; i < count && i < WINNING_MOVES_SHOWN; i++) {
        char move[AMZ_MOVE_TEXT_SIZE];
        amz_move_format(work->game, moves[i], AMZ_NOTATION_STANDARD, move, sizeof move);
        amzi_put_format(&text, "%s%s", i > 0 ? " " : "", move);
    }
    if (count > WINNING_MOVES_SHOWN)
        amzi_put_format(&text, " and %d more", (int)count - WINNING_MOVES_SHOWN);
    amzi_text_end(&text);
    return true;
}

/* Leads only get harder to prove going back through a game, so the first failure ends the tries. */
static bool prove_lead(const assessor *work)
{
    amzi_reviewed_position *position = work->position;
    int at_most;
    if (position->move != AMZ_MOVE_NONE && !position[1].is_over && !position[1].has_lead)
        return true;
    amz_status status =
        amz_game_lead(work->game, work->proof, &position->lead, &at_most, NULL, work->error);
    position->has_lead = status == AMZ_OK && position->lead == at_most;
    return status == AMZ_OK;
}

/* Returns false after a failure. */
static bool assess_position(assessor *work)
{
    amzi_reviewed_position *position = work->position;
    bool is_amazons = work->review->is_amazons;
    work->saved_shares += SHARES_OF_A_MOVE;
    if (position->is_over)
        return true;
    if (!search_lines(work, 1, NULL, work->search))
        return false;
    take_line(work, 0);
    if (is_amazons && position->move == AMZ_MOVE_NONE && !is_proved(position->chance) &&
        !solve_position(work, work->proof))
        return false;
    position->searched_chance = position->chance;
    if (amzi_is_judged(position) && !assess_move(work))
        return false;
    if (!is_amazons || !is_proved(position->chance))
        return true;
    return prove_lead(work) && (position->loss < 1 || list_missed_wins(work));
}

static amz_status report_positions(const assessor *work, amz_review_callback progress,
                                   void *context, size_t done)
{
    amzi_budget budget = amzi_budget_start(work->search);
    if (AMZI_LOAD(budget.stopped) ||
        (progress && !progress(context, done, work->review->turns + 1))) {
        budget.spent = AMZ_REASON_STOP_REQUESTED;
        return amzi_budget_fail(&budget, work->error);
    }
    return AMZ_OK;
}

/* In chess the table carries back a tactic that lies beyond the earlier searches' horizon. */
static amz_status assess_positions(assessor *work, amz_review_callback progress, void *context)
{
    const amz_review *review = work->review;
    amz_table_use callers_use = amzi_engine_restart_table(
        work->engine, review->is_amazons ? AMZ_TABLE_KEEP_IF_TIMED : AMZ_TABLE_KEEP);
    amz_status status = report_positions(work, progress, context, 0);
    for (size_t done = 0; done <= review->turns && status == AMZ_OK; done++) {
        work->position = &review->positions[review->turns - done];
        status = assess_position(work) ? report_positions(work, progress, context, done + 1)
                                       : work->error->status;
        amz_game_undo(work->game);
    }
    amz_engine_set_table_use(work->engine, callers_use);
    return status;
}

/* A limit on depth does not bound the solver. Returns NULL without memory. */
static amz_limits *new_limits(const amz_review *review, const amz_limits *of_a_move,
                              unsigned shares, bool for_solver)
{
    amz_limits *limits = amzi_share_limits(of_a_move, shares, SHARES_OF_A_MOVE);
    uint64_t nodes = review->is_amazons ? AMAZONS_REVIEW_NODES : CHESS_REVIEW_NODES;
    uint64_t positions = review->turns < LEAST_SHARING_POSITIONS ? (uint64_t)LEAST_SHARING_POSITIONS
                                                                 : review->turns + 1;
    if (for_solver)
        amz_limits_set_depth(limits, 0);
    if (limits && !amzi_limits_a_search(limits))
        amz_limits_set_nodes(limits, nodes / positions * shares / SHARES_OF_A_MOVE + 1);
    return limits;
}

amz_status amzi_assess_review(amz_review *review, amz_engine *engine, amz_game *game,
                              const amz_limits *limits, amz_review_callback progress, void *context,
                              amz_error *error)
{
    assessor work = {review,
                     engine,
                     game,
                     NULL,
                     new_limits(review, limits, 1, false),
                     new_limits(review, limits, SHARES_OF_A_LONG_SEARCH, false),
                     new_limits(review, limits, 1, true),
                     new_limits(review, limits, SHARES_OF_A_LONG_SEARCH, true),
                     SHARES_ON_CREDIT,
                     error,
                     0,
                     0};
    amz_status status = work.search && work.long_search && work.proof && work.long_proof
                            ? assess_positions(&work, progress, context)
                            : amzi_fail_memory(error);
    amz_limits_free(work.search);
    amz_limits_free(work.long_search);
    amz_limits_free(work.proof);
    amz_limits_free(work.long_proof);
    return status;
}
