/* SPDX-License-Identifier: MIT */
/* Action numbers, to and from moves. */
#include "amazons/generate.h"
#include "learn/learn.h"
#include "notation/notation.h"

/* The action numbers of chess: 64 times the kind of the move, plus the cell that it starts from. */

/* The kinds are AlphaZero's: eight directions of seven lengths, eight leaps of a knight, and three
 * directions of three underpromotions. */
enum {
    DIRECTIONS = 8,
    SLIDE_LENGTHS = 7,
    UNDERPROMOTIONS = 3,
    FIRST_LEAP = DIRECTIONS * SLIDE_LENGTHS,
    FIRST_PROMOTION = FIRST_LEAP + DIRECTIONS,
    CHESS_ACTIONS = (FIRST_PROMOTION + 3 * UNDERPROMOTIONS) * AMZI_SPOTS
};

/* From one cell to another. */
typedef struct cell_step {
    int right, down;
} cell_step;

/* For a move that is no underpromotion, between squares whose ranks count from the top. */
AMZI_INLINE unsigned action_kind(unsigned from, unsigned to)
{
    /* By the cells down and right, from -7. */
    /* clang-format off */
    static const uint8_t kinds[15 * AMZI_RANK_STRIDE] = {
        55,  0,  0,  0,  0,  0,  0,  6,  0,  0,  0,  0,  0,  0, 13,  0,
         0, 54,  0,  0,  0,  0,  0,  5,  0,  0,  0,  0,  0, 12,  0,  0,
         0,  0, 53,  0,  0,  0,  0,  4,  0,  0,  0,  0, 11,  0,  0,  0,
         0,  0,  0, 52,  0,  0,  0,  3,  0,  0,  0, 10,  0,  0,  0,  0,
         0,  0,  0,  0, 51,  0,  0,  2,  0,  0,  9,  0,  0,  0,  0,  0,
         0,  0,  0,  0,  0, 50, 63,  1, 56,  8,  0,  0,  0,  0,  0,  0,
         0,  0,  0,  0,  0, 62, 49,  0,  7, 57,  0,  0,  0,  0,  0,  0,
        48, 47, 46, 45, 44, 43, 42,  0, 14, 15, 16, 17, 18, 19, 20,  0,
         0,  0,  0,  0,  0, 61, 35, 28, 21, 58,  0,  0,  0,  0,  0,  0,
         0,  0,  0,  0,  0, 36, 60, 29, 59, 22,  0,  0,  0,  0,  0,  0,
         0,  0,  0,  0, 37,  0,  0, 30,  0,  0, 23,  0,  0,  0,  0,  0,
         0,  0,  0, 38,  0,  0,  0, 31,  0,  0,  0, 24,  0,  0,  0,  0,
         0,  0, 39,  0,  0,  0,  0, 32,  0,  0,  0,  0, 25,  0,  0,  0,
         0, 40,  0,  0,  0,  0,  0, 33,  0,  0,  0,  0,  0, 26,  0,  0,
        41,  0,  0,  0,  0,  0,  0, 34,  0,  0,  0,  0,  0,  0, 27,  0,
    };
    /* clang-format on */
    return kinds[amzi_square(SLIDE_LENGTHS, SLIDE_LENGTHS) + to - from];
}

/* `pawn_down` is the step of the mover's pawns: 1, or -1 if they go up. */
AMZI_INLINE cell_step step_of_kind(int kind, int pawn_down)
{
    /* Each clockwise from the top. */
    static const cell_step directions[DIRECTIONS] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                     {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    static const cell_step leaps[DIRECTIONS] = {{1, -2}, {2, -1}, {2, 1},   {1, 2},
                                                {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}};
    if (kind >= FIRST_PROMOTION) {
        cell_step step = {(kind - FIRST_PROMOTION) / UNDERPROMOTIONS - 1, pawn_down};
        return step;
    }
    if (kind >= FIRST_LEAP)
        return leaps[kind - FIRST_LEAP];
    cell_step step = directions[kind / SLIDE_LENGTHS];
    int length = 1 + kind % SLIDE_LENGTHS;
    step.right *= length;
    step.down *= length;
    return step;
}

/* `flip` is from amzi_cell_flip(). */
AMZI_INLINE int32_t action_of_chess_move(amz_move move, unsigned flip)
{
    unsigned from = amzi_from(move) ^ amzi_square_at(flip),
             to = amzi_to(move) ^ amzi_square_at(flip);
    unsigned kind = action_kind(from, to), promotion = amzi_extra(move);
    if (AMZI_RARELY(promotion) && promotion != AMZ_PROMOTION_QUEEN)
        kind = FIRST_PROMOTION + UNDERPROMOTIONS * (1 + amzi_file(to) - amzi_file(from)) +
               promotion - AMZ_PROMOTION_KNIGHT;
    return (int32_t)(AMZI_SPOTS * kind + amzi_spot_of(from));
}

/* The move need not be legal. It is AMZ_MOVE_NONE if it would leave the board. */
AMZI_INLINE amz_move chess_move_of_action(const amzi_chess *board, int action, uint32_t layout)
{
    int kind = action / AMZI_SPOTS, cell = action % AMZI_SPOTS;
    bool mover_at_bottom = board->state.side == amzi_viewer(board->state.side, layout);
    cell_step step = step_of_kind(kind, mover_at_bottom ? -1 : 1);
    int column = cell % AMZI_CHESS_SIDE + step.right, row = cell / AMZI_CHESS_SIDE + step.down;
    if (column < 0 || column >= AMZI_CHESS_SIDE || row < 0 || row >= AMZI_CHESS_SIDE)
        return AMZ_MOVE_NONE;

    unsigned flip = amzi_cell_flip(board, layout);
    unsigned from = (unsigned)cell ^ flip, to = (unsigned)(AMZI_CHESS_SIDE * row + column) ^ flip;
    unsigned promotion = AMZ_PROMOTION_NONE;
    if (kind >= FIRST_PROMOTION)
        promotion = AMZ_PROMOTION_KNIGHT + (unsigned)(kind - FIRST_PROMOTION) % UNDERPROMOTIONS;
    else if (kind < FIRST_LEAP && amzi_kind(board->pieces[from]) == AMZI_PAWN &&
             (amzi_bit(to) & AMZI_END_RANKS))
        promotion = AMZ_PROMOTION_QUEEN;
    return amzi_move(amzi_square_at(from), amzi_square_at(to), promotion);
}

/* Both games. */

enum {
    NEXT_SQUARES_ROOM = AMZ_MAX_SQUARES + 8
};

static unsigned square_at_cell(const amzi_amazons *board, unsigned cell)
{
    return amzi_square(cell % board->width, board->height - 1U - cell / board->width);
}

size_t amzi_action_count(const amzi_position *position, uint32_t layout)
{
    if (amzi_is_chess(position))
        return CHESS_ACTIONS;
    size_t cells = (size_t)position->amazons.width * position->amazons.height;
    return layout & AMZ_LAYOUT_WHOLE_MOVES ? cells * cells * cells : cells;
}

size_t amzi_encode_move(const amzi_position *position, amz_move move, uint32_t layout,
                        int32_t *actions)
{
    if (amzi_is_chess(position)) {
        actions[0] = action_of_chess_move(move, amzi_cell_flip(&position->chess, layout));
        return 1;
    }
    const amzi_amazons *board = &position->amazons;
    unsigned from = amzi_cell_at(board, amzi_from(move)), to = amzi_cell_at(board, amzi_to(move)),
             arrow = amzi_cell_at(board, amzi_extra(move));
    if (layout & AMZ_LAYOUT_WHOLE_MOVES) {
        unsigned cells = (unsigned)board->width * board->height;
        actions[0] = (int32_t)((from * cells + to) * cells + arrow);
        return 1;
    }
    actions[0] = (int32_t)from;
    actions[1] = (int32_t)to;
    actions[2] = (int32_t)arrow;
    return AMZI_WHOLE;
}

static amz_status check_amazon(const amzi_amazons *board, unsigned square, amz_error *error)
{
    unsigned occupant = board->occupants[square];
    amz_reason reason = AMZ_REASON_NO_PIECE;
    if (occupant == AMZI_OCCUPANT_AMAZON + (unsigned)board->side) {
        if (amzi_mobility_at(board->lines, square) > 0)
            return AMZ_OK;
        reason = AMZ_REASON_BLOCKED;
    } else if (occupant == AMZI_OCCUPANT_AMAZON + (board->side ^ 1U)) {
        reason = AMZ_REASON_WRONG_SIDE;
    }
    return amzi_fail(error, AMZ_ERROR_ILLEGAL_MOVE, reason, "%s has no amazon that can move on %s",
                     amzi_side_name(board->side), amz_square_name(square));
}

static amz_status check_whole_move(const amzi_position *position, amz_move move, amz_error *error)
{
    if (move == AMZ_MOVE_NONE)
        return amzi_fail(error, AMZ_ERROR_ILLEGAL_MOVE, AMZ_REASON_UNREACHABLE,
                         "it leads to no other square");
    return amzi_is_legal(position, move) ? AMZ_OK : amzi_explain_move(position, move, error);
}

static amz_status check_partial(const amzi_position *position, amzi_partial partial,
                                amz_error *error)
{
    if (partial.squares == 1)
        return check_amazon(&position->amazons, partial.move, error);
    amz_move move = partial.move;
    /* An amazon that can go somewhere can also shoot back at where she came from. */
    if (partial.squares == 2)
        move |= amzi_move(0, 0, amzi_from(move));
    return check_whole_move(position, move, error);
}

static amz_move move_of_action(const amzi_position *position, unsigned action, uint32_t layout)
{
    if (amzi_is_chess(position))
        return chess_move_of_action(&position->chess, (int)action, layout);
    const amzi_amazons *board = &position->amazons;
    unsigned cells = (unsigned)board->width * board->height;
    return amzi_move(square_at_cell(board, action / cells / cells),
                     square_at_cell(board, action / cells % cells),
                     square_at_cell(board, action % cells));
}

amzi_partial amzi_add_action(const amzi_position *position, amzi_partial partial, int32_t action,
                             uint32_t layout)
{
    if (amzi_moves_in_steps(position, layout)) {
        unsigned square = square_at_cell(&position->amazons, (unsigned)action);
        partial.move |= square << (8 * partial.squares); /* a move has a byte for each */
        partial.squares++;
    } else {
        partial.move = move_of_action(position, (unsigned)action, layout);
        partial.squares = AMZI_WHOLE;
    }
    return partial;
}

amz_status amzi_take_action(const amzi_position *position, amzi_partial *partial, int32_t action,
                            uint32_t layout, amz_error *error)
{
    size_t count = amzi_action_count(position, layout);
    if (action < 0 || (size_t)action >= count)
        return amzi_fail(error, AMZ_ERROR_MALFORMED_MOVE, AMZ_REASON_NONE,
                         "there is no action %d: they run from 0 to %u", (int)action,
                         (unsigned)count - 1);
    amzi_partial next = amzi_add_action(position, *partial, action, layout);
    amz_status status = check_partial(position, next, error);
    if (status == AMZ_OK)
        *partial = next;
    else if (error)
        amzi_fail(error, status, error->reason, "action %d is not legal: %s", (int)action,
                  error->message);
    return status;
}

/* Lists the squares that the next of three actions can name. Returns their number. */
AMZI_INLINE size_t list_next_squares(const amzi_amazons *board, amzi_partial partial,
                                     uint8_t squares[NEXT_SQUARES_ROOM])
{
    if (partial.squares == 1)
        return amzi_write_reach(board->lines, partial.move, squares);
    if (partial.squares == 2) {
        uint16_t lines[AMZI_LINES];
        memcpy(lines, board->lines, sizeof lines);
        amzi_lines_flip(lines, amzi_from(partial.move));
        return amzi_write_reach(lines, amzi_to(partial.move), squares);
    }
    size_t count = 0;
    amzi_squares amazons = board->amazons[board->side];
    for (unsigned left = board->amazon_count[board->side]; left > 0; left--) {
        unsigned square = amzi_take_square(&amazons);
        squares[count] = (uint8_t)square;
        count += amzi_mobility_at(board->lines, square) > 0; /* kept only if she can move */
    }
    return count;
}

size_t amzi_most_legal_actions(const amzi_position *position, uint32_t layout)
{
    size_t most = amzi_is_chess(position) ? (size_t)AMZI_CHESS_MAX_MOVES : AMZ_MAX_MOVES;
    return (size_t)amzi_min_u64(most, amzi_action_count(position, layout));
}

size_t amzi_list_actions(const amzi_position *position, amzi_partial partial, uint32_t layout,
                         int32_t *actions)
{
    if (amzi_moves_in_steps(position, layout)) {
        uint8_t squares[NEXT_SQUARES_ROOM];
        size_t count = list_next_squares(&position->amazons, partial, squares);
        for (size_t i = 0; i < count; i++)
            actions[i] = (int32_t)amzi_cell_at(&position->amazons, squares[i]);
        return count;
    }
    amz_move *moves = (amz_move *)actions;
    size_t count = amzi_list(position, moves, amzi_most_legal_actions(position, layout));
    for (size_t i = 0; i < count; i++)
        amzi_encode_move(position, moves[i], layout, &actions[i]);
    return count;
}

/* In rows of eight, the last one filled up with the first square: the number of rows is far
 * easier to predict than that of the squares. */
static void mark_next_squares(const amzi_amazons *board, amzi_partial partial, uint8_t *mask)
{
    uint8_t squares[NEXT_SQUARES_ROOM];
    size_t count = list_next_squares(board, partial, squares);
    ptrdiff_t first_rank = (board->height - 1) * board->width,
              gap = -AMZI_RANK_STRIDE - board->width;
    if (count > 0)
        memset(squares + count, squares[0], 8);
    for (size_t row = 0; row < count; row += 8) {
        AMZI_UNROLL
        for (size_t i = row; i < row + 8; i++) {
            ptrdiff_t square = squares[i];
            mask[first_rank + square + gap * (square >> 4)] = 1;
        }
    }
}

static void mark_chess_moves(const amzi_chess *board, uint32_t layout, uint8_t *mask)
{
    amz_move moves[AMZI_CHESS_MAX_MOVES];
    size_t count = amzi_chess_kernel.list(board, moves);
    unsigned flip = amzi_cell_flip(board, layout);
    for (size_t i = 0; i < count; i++)
        mask[action_of_chess_move(moves[i], flip)] = 1;
}

static void mark_whole_moves(const amzi_position *position, uint32_t layout, uint8_t *mask)
{
    const amzi_amazons *board = &position->amazons;
    amzi_squares amazons = board->amazons[board->side];
    for (unsigned left = board->amazon_count[board->side]; left > 0; left--) {
        amz_move moves[AMZI_AMAZON_ROOM];
        size_t count = amzi_amazons_kernel.list(board, amzi_take_square(&amazons), moves);
        for (size_t i = 0; i < count; i++) {
            int32_t actions[AMZI_WHOLE];
            amzi_encode_move(position, moves[i], layout, actions);
            mask[actions[0]] = 1;
        }
    }
}

void amzi_write_mask(const amzi_position *position, amzi_partial partial, uint32_t layout,
                     uint8_t *mask)
{
    memset(mask, 0, amzi_action_count(position, layout));
    if (amzi_is_chess(position))
        mark_chess_moves(&position->chess, layout, mask);
    else if (layout & AMZ_LAYOUT_WHOLE_MOVES)
        mark_whole_moves(position, layout, mask);
    else
        mark_next_squares(&position->amazons, partial, mask);
}

int32_t amzi_random_action(const amzi_position *position, amzi_partial partial, uint32_t layout,
                           uint64_t *seed)
{
    if (amzi_moves_in_steps(position, layout)) {
        uint8_t squares[NEXT_SQUARES_ROOM] = {0};
        uint32_t count = (uint32_t)list_next_squares(&position->amazons, partial, squares);
        return (int32_t)amzi_cell_at(&position->amazons, squares[amzi_random_below(seed, count)]);
    }
    int32_t actions[AMZI_WHOLE];
    amzi_encode_move(position, amzi_random_move(position, seed), layout, actions);
    return actions[0];
}

amz_status amzi_blame_item(amz_error *error, amz_status status, const char *what, size_t index,
                           size_t count)
{
    if (error && count > 1)
        amzi_fail(error, status, error->reason, "the %s at index %lu: %s", what,
                  (unsigned long)index, error->message);
    if (error)
        error->record = index + 1;
    return status;
}
