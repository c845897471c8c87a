/* SPDX-License-Identifier: MIT */
/*
 * A move is drawn without listing the moves, by rejection sampling. Each slide has 36 targets for
 * its arrow, nine on each line through its destination, and each legal move is exactly one target
 * of one slide: so draw both until the arrow's path is clear. Near the end of a game that takes
 * dozens of tries, and the few slides that are left have their arrows counted instead.
 */
#include "amazons/generate.h"
#include "amazons/moves.h"

/* As bytes, a line's nine slides fit one vector. */
typedef struct slide_list {
    uint8_t from[AMZI_SLIDE_ROOM], to[AMZI_SLIDE_ROOM];
} slide_list;

/* Unpacked, as the next draw waits for these. */
typedef struct drawn_move {
    size_t from, to, arrow;
} drawn_move;

AMZI_INLINE size_t list_slides_as_bytes(const uint16_t *lines, amzi_squares amazons, unsigned left,
                                        slide_list *slides)
{
    size_t count = 0;
    for (; left > 0; left--) {
        unsigned from = amzi_take_square(&amazons);
        size_t reach = amzi_write_reach(lines, from, slides->to + count);
        amzi_fill_u8x48(slides->from + count, (uint8_t)from);
        count += reach;
    }
    return count;
}

AMZI_INLINE drawn_move draw_by_rejection(const uint16_t *lines, const slide_list *slides,
                                         size_t count, uint64_t word)
{
    for (;; word = amzi_next_try(word)) {
        /* Two bits give the axis. The 32 above are scaled as in amzi_random_below(), to the target,
         * and what is left of them to the slide. */
        size_t axis = (word >> 30) % AMZI_AXES;
        uint64_t scaled = (word >> 32) * AMZI_MAX_SPAN;
        size_t target = (size_t)(scaled >> 32);
        scaled = (scaled & UINT32_MAX) * count;
        unsigned from = slides->from[scaled >> 32], to = slides->to[scaled >> 32];

        size_t place = amzi_crossings[to][axis].place;
        unsigned blocked = amzi_paths[place][target] & ~amzi_line_without(lines, to, axis, from);
        if (AMZI_RARELY(!blocked) &&
            amzi_is_unbiased((uint32_t)scaled, (uint32_t)(AMZI_MAX_SPAN * count))) {
            drawn_move move = {from, to, (uint8_t)(to + amzi_reach_offsets[axis][place][target])};
            return move;
        }
    }
}

AMZI_INLINE drawn_move draw_by_counting(const uint16_t *lines, const slide_list *slides,
                                        size_t count, uint64_t word)
{
    uint32_t moves_before[AMZI_FEW_SLIDES], moves = 0;
    memset(moves_before, 0xFF, sizeof moves_before);
    for (size_t i = 0; i < count; i++) {
        moves_before[i] = moves;
        AMZI_UNROLL
        for (unsigned axis = 0; axis < AMZI_AXES; axis++)
            moves += amzi_shot_span(lines, slides->from[i], slides->to[i], axis)->length;
    }

    /* Which slide and which axis hold the move is too random for a branch. */
    uint32_t index = amzi_random_below(&word, moves);
    size_t chosen = 0;
    AMZI_UNROLL
    for (size_t i = 1; i < AMZI_FEW_SLIDES; i++)
        chosen += moves_before[i] <= index;
    index -= moves_before[chosen];
    unsigned from = slides->from[chosen], to = slides->to[chosen], arrow = to;
    AMZI_UNROLL
    for (unsigned axis = 0; axis < AMZI_AXES; axis++) {
        const amzi_span *span = amzi_shot_span(lines, from, to, axis);
        arrow +=
            amzi_reach_offsets[axis][span->back][index % 16] & amzi_mask_if(index < span->length);
        index -= span->length;
    }
    drawn_move move = {from, to, (uint8_t)arrow};
    return move;
}

/* Returns false if the amazons have no move. */
AMZI_INLINE bool draw_amazons_move(const uint16_t *lines, amzi_squares amazons, unsigned number,
                                   uint64_t *seed, drawn_move *move)
{
    slide_list slides;
    size_t count = list_slides_as_bytes(lines, amazons, number, &slides);
    if (count > AMZI_FEW_SLIDES)
        *move = draw_by_rejection(lines, &slides, count, amzi_random(seed));
    else if (count > 0)
        *move = draw_by_counting(lines, &slides, count, amzi_random(seed));
    return count > 0;
}

amz_move amzi_amazons_random(const amzi_amazons *board, uint64_t *seed)
{
    drawn_move move;
    unsigned side = board->side;
    if (!draw_amazons_move(board->lines, board->amazons[side], board->amazon_count[side], seed,
                           &move))
        return AMZ_MOVE_NONE;
    return amzi_move(move.from, move.to, move.arrow);
}

unsigned amzi_play_out_plain(const amzi_amazons *start, uint64_t *seed)
{
    uint16_t lines[AMZI_LINES];
    memcpy(lines, start->lines, sizeof lines);
    unsigned side = start->side;
    amzi_squares movers = start->amazons[side], waiting = start->amazons[side ^ 1];
    uint64_t state = *seed;
    drawn_move move;
    for (; draw_amazons_move(lines, movers, start->amazon_count[side], &state, &move); side ^= 1) {
        amzi_lines_flip(lines, move.from);
        amzi_lines_flip(lines, move.to);
        amzi_lines_flip(lines, move.arrow);
        amzi_squares moved = movers;
        amzi_squares_flip(&moved, move.from);
        amzi_squares_flip(&moved, move.to);
        movers = waiting;
        waiting = moved;
    }
    *seed = state;
    return side ^ 1;
}
