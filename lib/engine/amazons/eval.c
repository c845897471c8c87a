/* SPDX-License-Identifier: MIT */
/* The evaluation of Amazons, and the tables that its inputs need. */
#include "engine/amazons/eval.h"

#include "engine/amazons/eval_inputs.h"
#include "position/position.h"

#include <stdlib.h>

amzi_square_masks amzi_masks;

static void fill_square_masks(amzi_square_masks *table)
{
    const amzi_area all = amzi_halves(AMZI_HALF_BOARD, AMZI_HALF_BOARD);
    amzi_area before = amzi_no_squares();
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++) {
        table->before[square] = before;
        if (!amzi_is_square(square))
            continue;
        unsigned slot = amzi_slot_of_square(square);
        amzi_area alone = amzi_slot(slot);
        before = amzi_or(before, alone);
        table->squares[slot] = (uint8_t)square;
        table->next[square] = amzi_around(alone, all);
        table->nearby[square] = amzi_around(table->next[square], all);
        for (unsigned axis = 0; axis < AMZI_AXES; axis++) {
            amzi_area *line = &table->lines[amzi_line_of(square, axis)];
            *line = amzi_or(*line, alone);
        }
    }
}

static void fill_offset_kinds(uint8_t *kinds)
{
    for (int ranks = -AMZI_MAX_SPAN; ranks <= AMZI_MAX_SPAN; ranks++)
        for (int files = -AMZI_MAX_SPAN; files <= AMZI_MAX_SPAN; files++) {
            int steps = amzi_min(amzi_max(abs(ranks), abs(files)), AMZI_OFFSET_KINDS / 2 - 1);
            kinds[AMZI_NO_OFFSET + AMZI_WIDE_STRIDE * ranks + files] =
                (uint8_t)(2 * steps + (ranks != 0 && files != 0));
        }
}

static void fill_kinds_of_inputs(amzi_square_masks *table)
{
    static const uint8_t grade_starts[AMZI_SIZE_GRADES] = {0, 1, 2, 3, 4, 6, 8, 11, 15, 21, 30, 44};
    for (size_t grade = 0; grade < AMZI_SIZE_GRADES; grade++)
        memset(table->size_grades + grade_starts[grade], (int)grade,
               sizeof table->size_grades - grade_starts[grade]);
    uint8_t pair = 0;
    for (size_t greater = 0; greater < AMZI_RAY_KINDS; greater++)
        for (size_t less = 0; less <= greater; less++)
            table->ray_pairs[greater][less] = table->ray_pairs[less][greater] = pair++;
}

void amzi_init_square_masks(void)
{
    static amzi_once once;
    if (amzi_begin_once(&once)) {
        fill_square_masks(&amzi_masks);
        fill_offset_kinds(amzi_masks.offset_kinds);
        fill_kinds_of_inputs(&amzi_masks);
        amzi_end_once(&once);
    }
}

enum {
    FIRST_STAGE_BITS = 3,
    FIRST_STAGE_WIDTH = 1 << FIRST_STAGE_BITS
};

/* One evaluation under way. */
typedef struct amazons_evaluation {
    const amzi_amazons *board;
    amzi_field field;
    amzi_census census;
    amzi_amazons_inputs *inputs;
    uint8_t squares[2][AMZI_TRAINED_AMAZONS]; /* for the network */
} amazons_evaluation;

AMZI_INLINE amzi_amazon_features amazon_features_at(const uint16_t *lines, unsigned square)
{
    amzi_amazon_features amazon = {square, 0, 0, 0};
    AMZI_UNROLL
    for (unsigned axis = 0; axis < AMZI_AXES; axis++) {
        const amzi_span *span = amzi_span_at(lines, square, axis);
        int neighbours = (span->back > 0) + (span->length > span->back);
        amazon.mobility += span->length;
        if (axis < AMZI_AXIS_DIAGONAL)
            amazon.straight_neighbours += neighbours;
        else
            amazon.diagonal_neighbours += neighbours;
    }
    return amazon;
}

/* Sets the two terms for boxed-in amazons. */
AMZI_INLINE void judge_amazons(amazons_evaluation *self, unsigned mover, bool for_network)
{
    static const uint8_t by_destinations[AMZI_MAX_REACH + 1] = {16, 15, 13, 11, 9, 8, 7, 6, 5, 4, 4,
                                                                3,  3,  2,  2,  2, 1, 1, 1, 1, 0};
    static const uint8_t by_neighbours[9] = {16, 16, 10, 6, 3, 2, 1, 0, 0};
    int cramped = 0, enclosed = 0;
    AMZI_UNROLL
    for (unsigned side = 0; side < 2; side++) {
        int sign = side ? -1 : 1;
        amzi_squares amazons = self->board->amazons[mover ^ side];
        for (size_t i = 0; i < self->board->amazon_count[mover ^ side]; i++) {
            amzi_amazon_features amazon =
                amazon_features_at(self->board->lines, amzi_take_square(&amazons));
            cramped += sign * by_destinations[amazon.mobility];
            enclosed +=
                sign * by_neighbours[amazon.straight_neighbours + amazon.diagonal_neighbours];
            if (AMZI_WITH_NETWORKS && for_network) {
                self->squares[side][i] = (uint8_t)amazon.square;
                amzi_describe_amazon(self->inputs->amazons[side][i], self->board, mover,
                                     &self->field, &self->census, side, amazon);
            }
        }
    }
    self->inputs->terms[AMZI_TERM_CRAMPED] = (int16_t)cramped;
    self->inputs->terms[AMZI_TERM_ENCLOSED] = (int16_t)enclosed;
}

AMZI_INLINE int size_for_both(const amzi_census *census, amzi_zone zone)
{
    return census->sizes[zone][0] + census->sizes[zone][1];
}

/* The reachable squares on which neither side has this lead. */
AMZI_INLINE int size_without_lead(const amzi_census *census, amzi_zone lead)
{
    return census->shared + size_for_both(census, AMZI_SOLE_REACH) - size_for_both(census, lead);
}

/* The stages stand at 0, 8, 24, 56, 120 and 248 of a count of the squares still fought over: each
 * is twice as wide as the one before. */
int amzi_openness_of(const amzi_census *census)
{
    int fought_over =
        size_without_lead(census, AMZI_QUEEN_LEAD) + size_without_lead(census, AMZI_QUEEN_LEAD_2);
    unsigned count = (unsigned)(FIRST_STAGE_WIDTH + fought_over);
    unsigned stage = amzi_highest_bit(count) - FIRST_STAGE_BITS;
    unsigned within = (AMZI_STAGE_LENGTH / FIRST_STAGE_WIDTH * count >> stage) - AMZI_STAGE_LENGTH;
    return (int)(AMZI_STAGE_LENGTH * stage + within);
}

AMZI_INLINE void describe_for_network(amazons_evaluation *self)
{
    amzi_amazons_inputs *inputs = self->inputs;
    amzi_ranges ranges[2];
    amzi_add_territory(inputs->counts, &self->field, &self->census, inputs->terms[AMZI_TERM_TIED]);
    for (unsigned side = 0; side < 2; side++)
        amzi_find_ranges(&ranges[side], self->squares[side], self->field.empty);
    for (unsigned side = 0; side < 2; side++) {
        for (size_t i = 0; i < AMZI_TRAINED_AMAZONS; i++) {
            uint16_t *last = inputs->amazons[side][i] + AMZI_AMAZON_INPUTS - 1;
            amzi_describe_ranges(last - AMZI_RANGE_PAIRS, ranges, &self->census, side, i);
            *last = (uint16_t)(AMZI_SIDE_ROWS + AMZI_STAGE_KINDS * side +
                               amzi_stage_kind(inputs->openness));
        }
    }
}

AMZI_INLINE void list_inputs(amzi_amazons_inputs *inputs, const amzi_analysis_kernels *kernel,
                             const amzi_amazons *board, unsigned mover, bool for_network)
{
    amazons_evaluation evaluation, *self = &evaluation;
    self->inputs = inputs;
    const amzi_census *census = &self->census;
    self->board = board;
    self->field = amzi_field_of(board, mover);
    kernel->census(&self->field, &self->census);
    self->inputs->openness = amzi_openness_of(census);

    int16_t *terms = self->inputs->terms;
    for (size_t zone = 0; zone < AMZI_ZONES; zone++)
        terms[zone] = (int16_t)(census->sizes[zone][0] - census->sizes[zone][1]);
    terms[AMZI_TERM_IN_PLAY] = (int16_t)(census->in_play[0] - census->in_play[1]);
    terms[AMZI_TERM_TURN] = 1;
    terms[AMZI_TERM_TIED] = (int16_t)size_without_lead(census, AMZI_QUEEN_LEAD);
    terms[AMZI_TERM_HOT] = (int16_t)census->hot;
    terms[AMZI_TERM_ANY_HOT] = census->hot > 0;
    judge_amazons(self, mover, for_network);
    if (AMZI_WITH_NETWORKS && for_network)
        describe_for_network(self);
}

/* A tapered evaluation: adds the terms to the scores of the two nearest stages, and interpolates.
 */
AMZI_INLINE int taper(const amzi_amazons_inputs *inputs, int closed, int open)
{
    int stage = inputs->openness / AMZI_STAGE_LENGTH, within = inputs->openness % AMZI_STAGE_LENGTH;
    for (size_t term = 0; term < AMZI_AMAZONS_TERMS; term++) {
        closed += inputs->terms[term] * amzi_amazons_weights[stage][term];
        open += inputs->terms[term] * amzi_amazons_weights[stage + 1][term];
    }
    return closed + (open - closed) * within / AMZI_STAGE_LENGTH;
}

static int evaluate_by_terms(const amzi_analysis_kernels *kernel, const amzi_amazons *board,
                             unsigned mover)
{
    amzi_amazons_inputs inputs;
    list_inputs(&inputs, kernel, board, mover, false);
    return taper(&inputs, 0, 0);
}

AMZI_INLINE void pool_units(int16_t *pooled, const int16_t *sums)
{
    int16_t units[AMZI_VALUE_UNITS]; /* a copy for the loop, so that the sums stay in registers */
    memcpy(units, sums, sizeof units);
    AMZI_ROLLED
    for (size_t unit = 0; unit < AMZI_VALUE_UNITS; unit++) {
        int16_t positive = (int16_t)(units[unit] > 0 ? units[unit] : 0);
        pooled[unit] +=
            (int16_t)(positive < AMZI_MOST_POOLED ? positive : (int16_t)AMZI_MOST_POOLED);
    }
}

/* One layer judges each amazon by herself, and the counts of squares. The next mixes them all. */
AMZI_INLINE void run_value_network(const amzi_amazons_inputs *inputs, int16_t *mixed, bool wide)
{
    const size_t width = AMZI_VALUE_UNITS;
    int16_t pooled[AMZI_POOLED_UNITS] = {0}, counted[AMZI_VALUE_UNITS] = {0};
    for (size_t side = 0; side < 2; side++) {
        for (size_t i = 0; i < AMZI_TRAINED_AMAZONS; i++) {
            int16_t sums[AMZI_VALUE_UNITS] = {0};
            amzi_add_rows(sums, amzi_value_rows[0], width, inputs->amazons[side][i],
                          AMZI_AMAZON_INPUTS, wide);
            pool_units(pooled + width * side, sums);
        }
    }
    amzi_add_inputs(counted, amzi_value_rows[0], width, inputs->counts,
                    inputs->counts + AMZI_COUNT_INPUTS, wide);
    pool_units(pooled + 2 * width, counted);
    for (size_t unit = 0; unit < AMZI_MIXED_UNITS; unit++) {
        int32_t sum = 0;
        for (size_t i = 0; i < AMZI_POOLED_UNITS; i++)
            sum += pooled[i] * amzi_value_mixing[unit][i];
        mixed[unit] = (int16_t)amzi_min(amzi_max(sum, 0) / AMZI_UNIT_ONE, INT16_MAX);
    }
}

AMZI_INLINE int evaluate_with_network(const amzi_analysis_kernels *kernel,
                                      const amzi_amazons *board, unsigned mover, bool wide)
{
    amzi_amazons_inputs inputs;
    int16_t mixed[AMZI_MIXED_UNITS];
    list_inputs(&inputs, kernel, board, mover, true);
    run_value_network(&inputs, mixed, wide);
    int stage = inputs.openness / AMZI_STAGE_LENGTH;
    return taper(&inputs, amzi_output(mixed, amzi_value_outputs[stage], AMZI_MIXED_UNITS),
                 amzi_output(mixed, amzi_value_outputs[stage + 1], AMZI_MIXED_UNITS));
}

static int evaluate_by_network(const amzi_analysis_kernels *kernel, const amzi_amazons *board,
                               unsigned mover)
{
    return evaluate_with_network(kernel, board, mover, false);
}

#if AMZI_X86
AMZI_AVX2 static int evaluate_by_network_avx2(const amzi_analysis_kernels *kernel,
                                              const amzi_amazons *board, unsigned mover)
{
    return evaluate_with_network(kernel, board, mover, true);
}
#endif

bool amzi_suits_networks(const amzi_amazons *board)
{
    return board->amazon_count[0] == AMZI_TRAINED_AMAZONS &&
           board->amazon_count[1] == AMZI_TRAINED_AMAZONS;
}

static amzi_amazons_evaluator choose_network_evaluator(void)
{
    amzi_init_square_masks();
#if AMZI_X86
    if (amzi_init() >= AMZI_CPU_AVX2)
        return evaluate_by_network_avx2;
#endif
    return evaluate_by_network;
}

amzi_amazons_evaluator amzi_choose_amazons_evaluator(const amzi_amazons *board)
{
    if (AMZI_WITH_NETWORKS && amzi_suits_networks(board))
        return choose_network_evaluator();
    return evaluate_by_terms;
}

void amzi_list_amazons_inputs(const amzi_analysis_kernels *kernel, const amzi_amazons *board,
                              amzi_amazons_inputs *inputs)
{
    list_inputs(inputs, kernel, board, board->side, true);
}
