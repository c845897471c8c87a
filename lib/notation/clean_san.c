/* SPDX-License-Identifier: MIT */
/*
 * The quick way through the moves that programs write: `[piece] [file or rank] [x] square [+]`, or
 * castling. Whether a pawn moves is worth a branch. The rest of a move's shape is too random to
 * predict, so arithmetic decides it.
 */
#include "chess/generate.h"
#include "notation/notation.h"

#include <string.h>

/* Whether the plain reader might take what follows a move for more of it. */
AMZI_NOINLINE static bool could_go_on(const char *at)
{
    if (!amzi_is_ascii_space(*at))
        return true;
    do
        at++;
    while (AMZI_RARELY(amzi_is_ascii_space(*at)));
    /* In lower case: a capture, a dash, a promotion, `e.p.`, or any character beyond ASCII. */
    unsigned first = (uint8_t)at[0] | 0x20U, second = (uint8_t)at[1] | 0x20U;
    return (first == 'x') | (first >= 0x80) | (first == ':') | (first == '-') | (first == '=') |
           ((first == 'e') & ((second == '.') | (second == 'p'))) |
           ((first == '(') & (second == 'e'));
}

/* Whether one space follows, and then a character that starts a number or a move, as it nearly
 * always does. Only `e.p.` and `ep` start like one and are none. */
AMZI_INLINE bool surely_ends(const char *at)
{
    const uint64_t starts =
        0x3FF | (uint64_t)0x7FFFFF << ('A' - '0') | (uint64_t)0xFF << ('a' - '0');
    unsigned first = (unsigned)(at[1] - '0'), second = (uint8_t)at[2] | 0x20U;
    return at[0] == ' ' && first < 64 && (starts >> first & 1) && second != 'p' &&
           ((second != '.') | (first < 10));
}

/* The number of characters before the first one that is below `0`, or 7 if that is less. It tests
 * eight bytes in one word (SWAR): subtracting `0` borrows into the top bit of such a byte. */
AMZI_INLINE size_t san_word_length(const char *at)
{
    uint64_t bytes = amzi_load_word(at);
    const uint64_t ones = 0x0101010101010101;
    uint64_t below_zero = (bytes - '0' * ones) & ~bytes & 0x80 * ones;
    return amzi_lowest_bit(below_zero | amzi_bit(63)) / 8;
}

/* The pawn that a word of 2 or 4 characters names, if it can go to a spot that it does not promote
 * on, and not by en passant. */
AMZI_INLINE uint64_t pawn_origins(const amzi_chess *board, const char *text, size_t length,
                                  unsigned to)
{
    unsigned side = board->state.side, file = (unsigned)(text[0] - 'a');
    uint64_t pawns = board->kinds[AMZI_PAWN] & board->sides[side], empty = ~amzi_occupied(board);
    uint64_t target = amzi_bit(to) & ~AMZI_END_RANKS;
    if (length == 2) {
        uint64_t behind = amzi_pawns_step(target & empty, side ^ 1, 0);
        uint64_t crossed = behind & empty & AMZI_RANK_3 << (3 * AMZI_CHESS_SIDE * side);
        return pawns & (behind | amzi_pawns_step(crossed, side ^ 1, 0));
    }
    if (length != 4 || text[1] != 'x' || file >= 8 || !(target & board->sides[side ^ 1]))
        return 0;
    return pawns & amzi_sights_from[to].pawn[side ^ 1] & AMZI_FILE_A << file;
}

/* The spots that a file's letter or a rank's digit names. */
static uint64_t hinted_spots(char hint)
{
    unsigned file = (unsigned)(hint - 'a'), rank = (unsigned)(hint - '1');
    if (file < 8)
        return AMZI_FILE_A << file;
    return rank < 8 ? (uint64_t)0xFF << 8 * rank : 0;
}

/* The pieces that a word with a capital names, and that can go to a spot. */
AMZI_INLINE uint64_t piece_origins(const amzi_chess *board, const char *text, size_t length,
                                   unsigned to)
{
    unsigned kind = amzi_kinds_by_letter[*text & 31];
    uint64_t friends = board->sides[board->state.side], occupied = amzi_occupied(board);
    if (AMZI_RARELY(kind <= AMZI_PAWN || length < 3 || (friends & amzi_bit(to))))
        return 0;
    uint64_t origins = amzi_plain_moves[kind][to][0] & board->kinds[kind] & friends;
    size_t hints = length - 3 - (text[length - 3] == 'x');
    if (AMZI_RARELY(hints))
        origins &= hints == 1 ? hinted_spots(text[1]) : 0;
    for (uint64_t rest = origins; rest;) {
        unsigned from = amzi_take_bit(&rest);
        origins ^= (uint64_t)((amzi_between[to][from] & occupied) != 0) << from;
    }
    return origins;
}

/* `end` gets what follows the move, which the caller must still look at. */
AMZI_NOINLINE static amz_move read_clean_castling(const amzi_chess *board, const char *text,
                                                  const char **end)
{
    if (text[1] != '-' || text[2] != 'O')
        return AMZ_MOVE_NONE;
    bool is_long = text[3] == '-' && text[4] == 'O';
    *end = text + (is_long ? 5 : 3);
    unsigned home = amzi_home_rank(board->state.side), to = home + (is_long ? AMZI_C1 : AMZI_G1);
    uint64_t attacked = amzi_attacked_spots(board);
    if ((attacked & amzi_royals(board) & board->sides[board->state.side]) ||
        !(amzi_castling_targets(board, attacked) & amzi_bit(to)))
        return AMZ_MOVE_NONE;
    return amzi_move(amzi_square_at(home + AMZI_E1), amzi_square_at(to), 0);
}

/* The move that a word of at least 2 characters names, without its check mark. */
AMZI_INLINE amz_move read_clean_word(const amzi_chess *board, const char *text, size_t length)
{
    unsigned file = (unsigned)(text[length - 2] - 'a'), rank = (unsigned)(text[length - 1] - '1');
    if (AMZI_RARELY((file | rank) >= 8))
        return AMZ_MOVE_NONE;
    unsigned to = AMZI_CHESS_SIDE * rank + file;
    bool has_capital = (*text & 0xE0) == 0x40;
    uint64_t origins = has_capital ? piece_origins(board, text, length, to)
                                   : pawn_origins(board, text, length, to);
    if (AMZI_RARELY(!origins || amzi_several_bits(origins)))
        return AMZ_MOVE_NONE;
    unsigned from = amzi_lowest_bit(origins);
    if (AMZI_RARELY(!amzi_move_is_safe(board, from, to, to)))
        return AMZ_MOVE_NONE;
    return amzi_move(amzi_square_at(from), amzi_square(file, rank), 0);
}

amz_move amzi_read_clean_san(const amzi_chess *board, const char *text, const char **end)
{
    size_t length = san_word_length(text);
    if (AMZI_RARELY(length < 2)) {
        amz_move move = *text == 'O' ? read_clean_castling(board, text, end) : AMZ_MOVE_NONE;
        return move && !could_go_on(*end) ? move : AMZ_MOVE_NONE;
    }
    const char *after = text + length;
    *end = after += (*after == '+') | (*after == '#');
    if (AMZI_RARELY(!surely_ends(after)) && could_go_on(after))
        return AMZ_MOVE_NONE;
    return read_clean_word(board, text, length);
}

AMZI_NOINLINE static amz_move read_lone_san(const amzi_chess *board, const char *text)
{
    size_t length = strlen(text);
    if (AMZI_RARELY(length < 2))
        return AMZ_MOVE_NONE;
    if (AMZI_RARELY(*text == 'O')) {
        amz_move move = read_clean_castling(board, text, &text);
        return *text ? AMZ_MOVE_NONE : move;
    }
    length -= (length > 2) & ((text[length - 1] == '+') | (text[length - 1] == '#'));
    return read_clean_word(board, text, length);
}

amz_move amzi_read_lone_chess_move(const amzi_chess *board, const char *text)
{
    amz_move move = 0;
    AMZI_UNROLL
    for (unsigned i = 0; i < 4; i++) { /* UCI's files and ranks are a move's four lowest digits */
        unsigned digit = (unsigned)(text[i] - "a1a1"[i]);
        if (digit >= 8)
            return read_lone_san(board, text);
        move |= digit << 4 * i;
    }
    return !text[4] && amzi_chess_is_legal(board, move) ? move : AMZ_MOVE_NONE;
}
