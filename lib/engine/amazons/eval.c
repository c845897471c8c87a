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

void amzi_init_square_masks(void)
{
    static amzi_once once;
    if (amzi_begin_once(&once)) {
        fill_square_masks(&amzi_masks);
        fill_offset_kinds(amzi_masks.offset_kinds);
        amzi_end_once(&once);
    }
}

enum {
    FIRST_STAGE_BITS = 3,
    FIRST_STAGE_WIDTH = 1 << FIRST_STAGE_BITS,
    TRAINED_AMAZONS = 4 /* a side: the network has seen no other number */
};

/* One evaluation under way. */
typedef struct amazons_evaluation {
    const amzi_amazons *board;
    amzi_field field;
    amzi_census census;
    int16_t terms[AMZI_AMAZONS_TERMS];
    int openness;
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
AMZI_INLINE void judge_amazons(amazons_evaluation *self, unsigned mover, amzi_input **end)
{
    static const uint8_t by_destinations[AMZI_MAX_REACH + 1] = {16, 15, 13, 11, 9, 8, 7, 6, 5, 4, 4,
                                                                3,  3,  2,  2,  2, 1, 1, 1, 1, 0};
    static const uint8_t by_neighbours[9] = {16, 16, 10, 6, 3, 2, 1, 0, 0};
    int cramped = 0, enclosed = 0;
    AMZI_UNROLL
    for (unsigned side = 0; side < 2; side++) {
        int sign = side ? -1 : 1;
        amzi_squares amazons = self->board->amazons[mover ^ side];
        for (unsigned left = self->board->amazon_count[mover ^ side]; left > 0; left--) {
            amzi_amazon_features amazon =
                amazon_features_at(self->board->lines, amzi_take_square(&amazons));
            cramped += sign * by_destinations[amazon.mobility];
            enclosed +=
                sign * by_neighbours[amazon.straight_neighbours + amazon.diagonal_neighbours];
            if (AMZI_WITH_NETWORKS && end)
                *end =
                    amzi_add_amazon(*end, self->board, &self->field, &self->census, side, amazon);
        }
    }
    self->terms[AMZI_TERM_CRAMPED] = (int16_t)cramped;
    self->terms[AMZI_TERM_ENCLOSED] = (int16_t)enclosed;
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

/* Counts the terms, and appends the network's inputs to a list unless `end` is NULL. */
AMZI_INLINE void count_terms(amazons_evaluation *self, const amzi_analysis_kernels *kernel,
                             const amzi_amazons *board, unsigned mover, amzi_input **end)
{
    const amzi_census *census = &self->census;
    self->board = board;
    self->field = amzi_field_of(board, mover);
    kernel->census(&self->field, &self->census);
    self->openness = amzi_openness_of(census);

    int16_t *terms = self->terms;
    for (size_t zone = 0; zone < AMZI_ZONES; zone++)
        terms[zone] = (int16_t)(census->sizes[zone][0] - census->sizes[zone][1]);
    terms[AMZI_TERM_IN_PLAY] = (int16_t)(census->in_play[0] - census->in_play[1]);
    terms[AMZI_TERM_TURN] = 1;
    terms[AMZI_TERM_TIED] = (int16_t)size_without_lead(census, AMZI_QUEEN_LEAD);
    terms[AMZI_TERM_HOT] = (int16_t)census->hot;
    terms[AMZI_TERM_ANY_HOT] = census->hot > 0;
    judge_amazons(self, mover, end);
    if (AMZI_WITH_NETWORKS && end)
        *end = amzi_add_territory(*end, &self->field, census, terms[AMZI_TERM_TIED]);
}

/* A tapered evaluation: adds the terms to the scores of the two nearest stages, and interpolates.
 */
AMZI_INLINE int taper(const amazons_evaluation *self, int closed, int open)
{
    int stage = self->openness / AMZI_STAGE_LENGTH, within = self->openness % AMZI_STAGE_LENGTH;
    for (size_t term = 0; term < AMZI_AMAZONS_TERMS; term++) {
        closed += self->terms[term] * amzi_amazons_weights[stage][term];
        open += self->terms[term] * amzi_amazons_weights[stage + 1][term];
    }
    return closed + (open - closed) * within / AMZI_STAGE_LENGTH;
}

static int evaluate_by_terms(const amzi_analysis_kernels *kernel, const amzi_amazons *board,
                             unsigned mover)
{
    amazons_evaluation self;
    count_terms(&self, kernel, board, mover, NULL);
    return taper(&self, 0, 0);
}

AMZI_INLINE int evaluate_with_network(const amzi_analysis_kernels *kernel,
                                      const amzi_amazons *board, unsigned mover, bool wide)
{
    amazons_evaluation self;
    amzi_input inputs[AMZI_MOST_INPUTS], *end = inputs;
    int corrections[2];
    count_terms(&self, kernel, board, mover, &end);
    amzi_run_value_network(amzi_value_rows, &amzi_value_outputs[self.openness / AMZI_STAGE_LENGTH],
                           inputs, end, corrections, wide);
    return taper(&self, corrections[0], corrections[1]);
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
    return board->amazon_count[0] == TRAINED_AMAZONS && board->amazon_count[1] == TRAINED_AMAZONS;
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

int amzi_list_amazons_inputs(const amzi_analysis_kernels *kernel, const amzi_amazons *board,
                             amzi_input **terms, amzi_input **inputs)
{
    amazons_evaluation self;
    count_terms(&self, kernel, board, board->side, inputs);
    for (size_t term = 0; term < AMZI_AMAZONS_TERMS; term++)
        *terms = amzi_add_input(*terms, term, self.terms[term]);
    return self.openness;
}
