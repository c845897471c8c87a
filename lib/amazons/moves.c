/* SPDX-License-Identifier: MIT */
/* Listing, counting and checking the moves of Amazons. */
#include "amazons/moves.h"

#include "amazons/generate.h"

#include <string.h>

/* Near the end of the caller's buffer, where a kernel might write past it. */
AMZI_NOINLINE static size_t list_amazon_via_scratch(const amzi_amazons *board, unsigned from,
                                                    amz_move *moves, size_t capacity)
{
    amz_move scratch[AMZI_AMAZON_ROOM];
    size_t count = amzi_amazons_kernel.list(board, from, scratch);
    memcpy(moves, scratch, (count < capacity ? count : capacity) * sizeof *moves);
    return count;
}

size_t amzi_amazons_list(const amzi_amazons *board, unsigned side, amz_move *moves, size_t capacity)
{
    size_t count = 0;
    amzi_squares amazons = board->amazons[side];
    for (unsigned left = board->amazon_count[side]; left > 0; left--) {
        unsigned from = amzi_take_square(&amazons);
        if (count + AMZI_AMAZON_ROOM <= capacity)
            count += amzi_amazons_kernel.list(board, from, moves + count);
        else if (count < capacity)
            count += list_amazon_via_scratch(board, from, moves + count, capacity - count);
        else
            return amzi_amazons_count(board, side);
    }
    return count;
}

/* An amazon who can slide can always shoot back at the square that she left. */
bool amzi_amazons_can_move(const amzi_amazons *board, unsigned side)
{
    amzi_squares amazons = board->amazons[side];
    for (unsigned left = board->amazon_count[side]; left > 0; left--)
        if (amzi_mobility_at(board->lines, amzi_take_square(&amazons)) > 0)
            return true;

    return false;
}

size_t amzi_amazons_max_moves(const amzi_amazons *board)
{
    size_t width = board->width, height = board->height;
    size_t diagonal = width < height ? width : height;
    size_t reach = (width - 1) + (height - 1) + 2 * (diagonal - 1);
    if (width == height && width % 2 == 0)
        reach--; /* no square lies on both long diagonals */
    size_t white = board->amazon_count[AMZ_WHITE], black = board->amazon_count[AMZ_BLACK];
    size_t bound = (white > black ? white : black) * reach * reach;
    return bound < AMZ_MAX_MOVES ? bound : AMZ_MAX_MOVES;
}

amz_move amzi_amazons_nth(const amzi_amazons *board, size_t index)
{
    uint16_t slides[AMZI_SLIDE_ROOM];
    size_t count = amzi_list_slides(board, board->side, slides);
    for (size_t i = 0; i < count; i++) {
        AMZI_UNROLL
        for (unsigned axis = 0; axis < AMZI_AXES; axis++) {
            const amzi_span *span =
                amzi_shot_span(board->lines, amzi_from(slides[i]), amzi_to(slides[i]), axis);
            if (index < span->length)
                return amzi_shot(slides[i], axis, span, index);
            index -= span->length;
        }
    }
    return AMZ_MOVE_NONE;
}

size_t amzi_amazons_reach(const amzi_amazons *board, unsigned square, unsigned vacated,
                          amz_square squares[AMZI_MAX_REACH])
{
    amzi_squares reached = {{0, 0}};
    amz_move slide = amzi_move(vacated, square, 0);
    size_t count = 0;
    for (unsigned axis = 0; axis < AMZI_AXES; axis++) {
        const amzi_span *span = amzi_shot_span(board->lines, vacated, square, axis);
        for (size_t n = 0; n < span->length; n++, count++)
            amzi_squares_flip(&reached, amzi_extra(amzi_shot(slide, axis, span, n)));
    }
    for (size_t i = 0; i < count; i++)
        squares[i] = (amz_square)amzi_take_square(&reached);
    return count;
}

/* Why a move is illegal. */

/* Walks a queen's path, on which `vacated` counts as empty. */
static amzi_refusal walk_path(const amzi_amazons *board, unsigned from, unsigned to,
                              unsigned vacated, amz_reason crooked, amz_reason blocked)
{
    unsigned axis = amzi_axis_between(from, to);
    if (axis == AMZI_AXES)
        return amzi_refuse(crooked, to, 0);
    int step = amzi_axis_step(axis);
    if (amzi_place_of(to, axis) < amzi_place_of(from, axis))
        step = -step;
    for (unsigned square = from; square != to;) {
        square += (unsigned)step;
        if (square != vacated && board->occupants[square] != AMZI_OCCUPANT_NONE)
            return amzi_refuse(blocked, square, 0);
    }
    return amzi_refuse(AMZ_REASON_NONE, 0, 0);
}

amzi_refusal amzi_amazons_refusal(const amzi_amazons *board, amz_move move)
{
    unsigned from = amzi_from(move), to = amzi_to(move), arrow = amzi_extra(move);
    const unsigned squares[] = {from, to, arrow};
    for (size_t i = 0; i < AMZI_COUNT_OF(squares); i++)
        if (!amzi_amazons_has_square(board, squares[i]))
            return amzi_refuse(AMZ_REASON_OFF_BOARD, squares[i], 0);

    if (board->occupants[from] == AMZI_OCCUPANT_AMAZON + (board->side ^ 1))
        return amzi_refuse(AMZ_REASON_WRONG_SIDE, from, 0);
    if (board->occupants[from] != AMZI_OCCUPANT_AMAZON + board->side)
        return amzi_refuse(AMZ_REASON_NO_PIECE, from, 0);

    amzi_refusal slide =
        walk_path(board, from, to, from, AMZ_REASON_UNREACHABLE, AMZ_REASON_BLOCKED);
    if (slide.reason)
        return slide;
    return walk_path(board, to, arrow, from, AMZ_REASON_ARROW_UNREACHABLE,
                     AMZ_REASON_ARROW_BLOCKED);
}

/* Perft. A slide is played once for all its arrows, which also keeps the stack small. */

static void perft_slides(amzi_amazons *board, unsigned side, unsigned depth, amzi_budget *budget);

/* The amazon has slid already. */
static void perft_shots(amzi_amazons *board, unsigned side, amz_move slide, unsigned depth,
                        amzi_budget *budget)
{
    amz_move moves[AMZI_MAX_REACH + AMZI_MAX_SPAN];
    const amz_move *end = amzi_write_shots(board->lines, slide, moves, false);
    uint64_t leaves = 0;
    for (const amz_move *move = moves; move < end; move++) {
        amzi_amazons_flip_arrow(board, amzi_extra(*move));
        if (depth == 2)
            leaves += amzi_amazons_count(board, side ^ 1);
        else
            perft_slides(board, side ^ 1, depth - 1, budget);
        amzi_amazons_flip_arrow(board, amzi_extra(*move));
    }
    if (depth == 2)
        amzi_budget_leaves(budget, leaves);
    else
        amzi_budget_spend(budget, 0);
}

static void perft_slides(amzi_amazons *board, unsigned side, unsigned depth, amzi_budget *budget)
{
    uint16_t slides[AMZI_SLIDE_ROOM];
    size_t count = amzi_list_slides(board, side, slides);
    if (count == 0)
        amzi_budget_dead_end(budget);
    for (size_t i = 0; i < count && !budget->spent; i++) {
        amzi_amazons_slide(board, side, amzi_from(slides[i]), amzi_to(slides[i]));
        perft_shots(board, side, slides[i], depth, budget);
        amzi_amazons_slide(board, side, amzi_to(slides[i]), amzi_from(slides[i]));
    }
}

void amzi_amazons_perft(const amzi_amazons *board, unsigned depth, amzi_budget *budget)
{
    amzi_amazons copy = *board;
    if (depth == 1)
        amzi_budget_spend(budget, amzi_amazons_count(board, board->side));
    else
        perft_slides(&copy, board->side, depth, budget);
}
