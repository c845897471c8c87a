/* SPDX-License-Identifier: MIT */
#include "amazons/generate.h"
#include "engine/amazons/policy_inputs.h"
#include "engine/amazons/search.h"
#include "position/position.h"

#include <limits.h>

enum {
    SLIDE_HISTORY_DIVISOR = 4
};

/* Offers those of the moves that are near enough to the best, which gets the rank `top`. This
 * overwrites the list. */
AMZI_INLINE void offer_near_best(amzi_ranked_move *moves, size_t count, int top, int spread,
                                 amzi_shortlist *best)
{
    int most = INT_MIN;
    for (size_t i = 0; i < count; i++)
        most = amzi_max(most, moves[i].rank);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        int rank = top + moves[i].rank - most;
        moves[kept].move = moves[i].move;
        moves[kept].rank = rank;
        kept += rank >= -spread; /* too random for a branch */
    }
    for (size_t i = 0; i < kept && i < count; i++)
        amzi_offer(best, moves[i].move, moves[i].rank, 0);
}

typedef struct policy_layer {
    int16_t units[AMZI_POLICY_UNITS];
} policy_layer;

AMZI_INLINE policy_layer with_rows(policy_layer layer, const int16_t *table, const uint16_t *rows,
                                   size_t count, bool wide)
{
    int16_t sums[AMZI_POLICY_UNITS]; /* a copy, so that they stay in registers */
    memcpy(sums, layer.units, sizeof sums);
    amzi_add_rows(sums, table, AMZI_POLICY_UNITS, rows, count, wide);
    memcpy(layer.units, sums, sizeof sums);
    return layer;
}

static const policy_layer empty_layer = {{0}};

AMZI_INLINE void suggest_slides(const amzi_policy_view *view, const amzi_slide_history *history,
                                int spread, amzi_shortlist *best, bool wide)
{
    uint16_t slides[AMZI_SLIDE_ROOM];
    amzi_ranked_move ranked[AMZI_SLIDE_ROOM];
    size_t count = amzi_list_slides(view->board, view->board->side, slides);
    policy_layer origin = empty_layer;
    for (size_t i = 0; i < count; i++) {
        uint16_t inputs[AMZI_SLIDE_INPUTS];
        amzi_list_slide_inputs(view, slides[i], inputs);
        if (i == 0 || amzi_from(slides[i]) != amzi_from(slides[i - 1]))
            origin = with_rows(empty_layer, amzi_slide_rows[0], inputs, AMZI_ORIGIN_INPUTS, wide);
        policy_layer layer = with_rows(origin, amzi_slide_rows[0], inputs + AMZI_ORIGIN_INPUTS,
                                       AMZI_SLIDE_INPUTS - AMZI_ORIGIN_INPUTS, wide);
        ranked[i].move = slides[i];
        ranked[i].rank = amzi_output(layer.units, amzi_slide_outputs[0], AMZI_POLICY_UNITS) +
                         history->slides[amzi_slide_index(slides[i])] / SLIDE_HISTORY_DIVISOR;
    }
    offer_near_best(ranked, count, 0, spread, best);
}

/* Adds up, for each of these squares, the inputs that all arrows on it share. */
AMZI_INLINE void sum_targets(const amzi_policy_view *view, amzi_area squares, policy_layer *targets,
                             bool wide)
{
    while (amzi_any(squares)) {
        unsigned square = amzi_masks.squares[amzi_take_slot(&squares)];
        uint16_t inputs[AMZI_ARROW_INPUTS];
        amzi_list_arrow_inputs(view, amzi_move(square, square, square), inputs);
        targets[square] =
            with_rows(empty_layer, amzi_arrow_rows[0], inputs, AMZI_TARGET_INPUTS, wide);
    }
}

AMZI_INLINE void suggest_arrows(const amzi_policy_view *view, const policy_layer *targets,
                                const amzi_ranked_move *slide, int spread, amzi_shortlist *best,
                                bool wide)
{
    uint16_t lines[AMZI_LINES];
    amz_move moves[AMZI_MAX_REACH + AMZI_MAX_SPAN];
    amzi_ranked_move ranked[AMZI_MAX_REACH];
    memcpy(lines, view->board->lines, sizeof lines);
    amzi_lines_flip(lines, amzi_from(slide->move));
    size_t count = (size_t)(amzi_write_shots(lines, slide->move, moves, wide) - moves);
    for (size_t i = 0; i < count; i++) {
        uint16_t inputs[AMZI_ARROW_INPUTS];
        amzi_list_arrow_inputs(view, moves[i], inputs);
        policy_layer layer =
            with_rows(targets[amzi_extra(moves[i])], amzi_arrow_rows[0],
                      inputs + AMZI_TARGET_INPUTS, AMZI_ARROW_INPUTS - AMZI_TARGET_INPUTS, wide);
        ranked[i].move = moves[i];
        ranked[i].rank = amzi_output(layer.units, amzi_arrow_outputs[0], AMZI_POLICY_UNITS);
    }
    offer_near_best(ranked, count, slide->rank, spread, best);
}

AMZI_INLINE amzi_area destinations_of(const amzi_shortlist *slides)
{
    amzi_area area = amzi_no_squares();
    for (size_t i = 0; i < slides->count; i++)
        area = amzi_or(area, amzi_slot(amzi_slot_of_square(amzi_to(slides->entries[i].move))));
    return area;
}

AMZI_INLINE void suggest_moves(const amzi_analysis_kernels *kernel, const amzi_amazons *board,
                               const amzi_slide_history *history, amzi_breadth breadth,
                               amzi_shortlist *best, bool wide)
{
    amzi_policy_view view;
    amzi_shortlist slides;
    amzi_open_policy_view(&view, kernel, board);
    amzi_open_shortlist(&slides, breadth.slides);
    amzi_describe_reach(&view, view.field.mine);
    suggest_slides(&view, history, breadth.spread, &slides, wide);

    amzi_open_shortlist(best, breadth.moves);
    policy_layer targets[AMZI_SQUARE_RANGE];
    sum_targets(&view, amzi_describe_reach(&view, destinations_of(&slides)), targets, wide);
    for (size_t i = 0; i < slides.count; i++)
        suggest_arrows(&view, targets, &slides.entries[i], breadth.spread, best, wide);
}

static void suggest_plain(const amzi_analysis_kernels *kernel, const amzi_amazons *board,
                          const amzi_slide_history *history, amzi_breadth breadth,
                          amzi_shortlist *best)
{
    suggest_moves(kernel, board, history, breadth, best, false);
}

#if AMZI_X86
AMZI_AVX2 static void suggest_avx2(const amzi_analysis_kernels *kernel, const amzi_amazons *board,
                                   const amzi_slide_history *history, amzi_breadth breadth,
                                   amzi_shortlist *best)
{
    suggest_moves(kernel, board, history, breadth, best, true);
}
#endif

amzi_policy amzi_choose_policy(void)
{
    amzi_init_square_masks();
#if AMZI_X86
    if (amzi_init() >= AMZI_CPU_AVX2)
        return suggest_avx2;
#endif
    return suggest_plain;
}
