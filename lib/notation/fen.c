/* SPDX-License-Identifier: MIT */
#include "base/error.h"
#include "notation/notation.h"

#include <string.h>

typedef struct fen_reader {
    const char *start, *at;
    const char *end; /* of the field */
    amz_rules rules;
    amzi_setup *setup;
    unsigned sought; /* the board is read up to the piece on this square, if there is one */
    amz_error *error;
} fen_reader;

/* Reports the text from the reader's place to `end`, and returns false. */
static bool refuse_fen(const fen_reader *reader, amz_reason reason, const char *field,
                       const char *end, const char *cause)
{
    amzi_fail(reader->error, AMZ_ERROR_POSITION, reason, "\"%s\" in the FEN's %s: %s",
              amzi_quote(reader->at, end).text, field, cause);
    amzi_place_error(reader->error, reader->start, reader->at);
    return false;
}

static bool refuse_field(const fen_reader *reader, amz_reason reason, const char *field,
                         const char *cause)
{
    return refuse_fen(reader, reason, field, amzi_skip_word(reader->at), cause);
}

AMZI_INLINE bool ends_board(const char *at)
{
    return !*at || *at == '[' || amzi_space(at);
}

amz_rules amzi_fen_rules(const char *fen)
{
    if (amzi_is_grid(fen))
        return AMZ_RULES_AMAZONS;
    for (const char *at = amzi_skip_spaces(fen); !ends_board(at); at++)
        if (amzi_is_letter(*at) && strchr("nbrka", amzi_lower(*at)))
            return AMZ_RULES_CHESS;
    return AMZ_RULES_AMAZONS;
}

/* Returns AMZ_EMPTY for a letter that the game lacks. Older Amazons FENs write arrows as pawns. */
static unsigned piece_of_letter(amz_rules rules, char letter)
{
    unsigned kind = amzi_kind_of_letter(letter),
             side = amzi_is_upper(letter) ? AMZ_WHITE : AMZ_BLACK;
    if (amzi_are_chess_rules(rules))
        return kind ? amzi_piece(side, kind) : 0;
    if (letter == '*' || kind == AMZI_PAWN)
        return AMZ_ARROW;
    return kind == AMZI_QUEEN ? amzi_piece(side, AMZI_AMAZON) : 0;
}

static bool refuse_letter(const fen_reader *reader)
{
    uint32_t code;
    size_t length = amzi_utf8_read(reader->at, &code);
    return refuse_fen(reader, AMZ_REASON_FEN_BOARD, "board", reader->at + (length ? length : 1),
                      amzi_are_chess_rules(reader->rules)
                          ? "chess has only the pieces P, N, B, R, Q, K and A"
                          : "Amazons has only Q, q, and * for an arrow");
}

/* Reads one rank, and stops once it is past the widest board. */
AMZI_INLINE bool read_fen_rank(fen_reader *reader, unsigned rank, unsigned *width)
{
    *width = 0;
    while (*reader->at != '/' && !ends_board(reader->at) && *width <= AMZI_MAX_SIDE) {
        if (*reader->at >= '1' && *reader->at <= '9') {
            unsigned run = (unsigned)(*reader->at++ - '0');
            if (amzi_is_digit(*reader->at))
                run = 10 * run + (unsigned)(*reader->at++ - '0');
            *width += run;
            continue;
        }
        unsigned piece = piece_of_letter(reader->rules, *reader->at),
                 square = amzi_square(*width, rank);
        if (piece == AMZ_EMPTY)
            return refuse_letter(reader);
        if (square == reader->sought)
            return false;
        reader->setup->pieces[square] = (uint8_t)piece;
        reader->at++;
        ++*width;
    }
    return true;
}

static bool refuse_width(fen_reader *reader, const char *row, unsigned rank, unsigned width)
{
    const amz_status status = AMZ_ERROR_POSITION;
    if (width == 0)
        amzi_fail(reader->error, status, AMZ_REASON_FEN_BOARD, "the FEN's board %s",
                  reader->setup->height == 1 ? "is missing" : "has a / with no rank beside it");
    else if (width > AMZI_MAX_SIDE)
        amzi_fail(reader->error, status, AMZ_REASON_FEN_BOARD,
                  "rank %u of the FEN's board has more than %u squares", rank + 1,
                  reader->setup->width ? reader->setup->width : (unsigned)AMZI_MAX_SIDE);
    else
        amzi_fail(reader->error, status, AMZ_REASON_FEN_BOARD,
                  "rank %u of the FEN's board has %u squares, not %u", rank + 1, width,
                  reader->setup->width);
    amzi_place_error(reader->error, reader->start, row);
    return false;
}

static bool read_fen_board(fen_reader *reader)
{
    amzi_setup *setup = reader->setup;
    setup->height = 1;
    for (const char *at = reader->at; !ends_board(at); at++)
        if (*at == '/' && ++setup->height > AMZI_MAX_SIDE) {
            reader->at = at;
            return refuse_field(reader, AMZ_REASON_FEN_BOARD, "board",
                                "a board has at most 10 ranks");
        }
    setup->width = amzi_are_chess_rules(reader->rules) ? 8 : 0;
    for (unsigned rank = setup->height; rank-- > 0;) {
        const char *row = reader->at;
        unsigned width;
        if (!read_fen_rank(reader, rank, &width))
            return false;
        if (width == 0 || width > AMZI_MAX_SIDE || (setup->width && width != setup->width))
            return refuse_width(reader, row, rank, width);
        setup->width = width;
        if (rank > 0)
            reader->at++; /* the slash */
    }
    return true;
}

/* The fast path for a chessboard, with no branch on what a character is. It lays the text out in
 * rows of 9 cells, the last for the slash. Unless all is well it returns false and does nothing. */
static bool read_clean_chessboard(fen_reader *reader)
{
    enum {
        ROW = AMZI_CHESS_SIDE + 1,
        CELLS = AMZI_CHESS_SIDE * ROW - 1,
        S = 0x80, /* the slash */
        D = 0x40, /* a digit */
        X = 99    /* the step of a wrong character, which leaves the board */
    };
    /* For each character from `/` to `r`: how many cells it takes, and what the first one holds. */
    /* clang-format off */
    static const uint8_t steps[] = {
        1, X, 1, 2, 3, 4, 5, 6, 7, 8, X, X, X, X, X, X, X, /* / to ? */
        X, 1, 1, X, X, X, X, X, X, X, X, 1, X, X, 1, X, /* @ to O */
        1, 1, 1, X, X, X, X, X, X, X, X, X, X, X, X, X, /* P to _ */
        X, 1, 1, X, X, X, X, X, X, X, X, 1, X, X, 1, X, 1, 1, 1, /* ` to r */
    };
    static const uint8_t contents[] = {
        S, 0, D, D, D, D, D, D, D, D, 0, 0, 0, 0, 0, 0, 0, /* / to ? */
        0, 7, 3, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 0, 2, 0, /* @ to O */
        1, 5, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, /* P to _ */
        0, 15, 11, 0, 0, 0, 0, 0, 0, 0, 0, 14, 0, 0, 10, 0, 9, 13, 12, /* ` to r */
    };
    /* clang-format on */
    uint8_t cells[CELLS] = {0}, last = 0, twice = 0;
    const char *at = reader->at;
    size_t cell = 0;
    for (size_t code; cell < CELLS && (code = (size_t)(uint8_t)*at - '/') < sizeof steps; at++) {
        twice |= last & contents[code];
        last = cells[cell] = contents[code];
        cell += steps[code];
    }
    uint64_t rows[AMZI_CHESS_SIDE], any = 0;
    unsigned slashes = S;
    AMZI_UNROLL
    for (size_t row = 0; row < AMZI_CHESS_SIDE; row++) {
        memcpy(&rows[row], &cells[ROW * row], sizeof *rows);
        any |= rows[row];
        slashes &= row > 0 ? cells[ROW * row - 1] : (unsigned)S;
    }
    if (cell != CELLS || (twice & D) || !slashes || (any & S * AMZI_FILE_A) || !ends_board(at))
        return false;
    AMZI_UNROLL
    for (unsigned row = 0; row < AMZI_CHESS_SIDE; row++) {
        rows[row] &= ~(D * AMZI_FILE_A);
        memcpy(&reader->setup->pieces[amzi_square(0, 7 - row)], &rows[row], sizeof *rows);
    }
    reader->setup->width = reader->setup->height = AMZI_CHESS_SIDE;
    reader->at = at;
    return true;
}

/* Older Amazons FENs list the arrows not yet shot in brackets, which tells nothing new. */
static bool skip_fen_pocket(fen_reader *reader)
{
    if (*reader->at != '[')
        return true;
    const char *end = reader->at + 1 + strspn(reader->at + 1, "Pp-");
    if (amzi_are_chess_rules(reader->rules) || *end != ']')
        return refuse_field(reader, AMZ_REASON_FEN_BOARD, "board",
                            "only Amazons has a pocket, and it holds only P and p");
    reader->at = end + 1;
    return true;
}

AMZI_INLINE bool is_dash(const fen_reader *reader)
{
    return amzi_after_sign(reader->at, "-") == reader->end;
}

static bool read_fen_side(fen_reader *reader)
{
    char letter = amzi_lower(*reader->at);
    reader->setup->side = letter == 'b' ? AMZ_BLACK : AMZ_WHITE;
    return ((letter == 'w' || letter == 'b') && reader->end == reader->at + 1) ||
           refuse_field(reader, AMZ_REASON_FEN_SIDE, "side to move", "expected w or b");
}

static bool read_fen_castling(fen_reader *reader)
{
    static const char letters[] = "KQkqHAha"; /* the second four name the rook's file */
    if (is_dash(reader))
        return true;
    if (!amzi_are_chess_rules(reader->rules))
        return refuse_field(reader, AMZ_REASON_FEN_CASTLING, "castling field",
                            "in Amazons it is always -");
    for (const char *at = reader->at; at < reader->end; at++) {
        const char *letter = strchr(letters, *at);
        unsigned right = letter ? 1U << (letter - letters) % 4 : 0;
        if (!right || (reader->setup->castling & right))
            return refuse_field(reader, AMZ_REASON_FEN_CASTLING, "castling field",
                                "expected - or some of KQkq, each once");
        reader->setup->castling |= right;
    }
    return true;
}

static bool read_fen_en_passant(fen_reader *reader)
{
    const char *at = reader->at;
    bool white = reader->setup->side == AMZ_WHITE;
    unsigned file = (unsigned)(amzi_lower(*at) - 'a');
    if (is_dash(reader))
        return true;
    if (!amzi_are_chess_rules(reader->rules))
        return refuse_field(reader, AMZ_REASON_FEN_EN_PASSANT, "en passant field",
                            "in Amazons it is always -");
    if (file >= 8 || at[1] != (white ? '6' : '3') || reader->end != at + 2)
        return refuse_field(reader, AMZ_REASON_FEN_EN_PASSANT, "en passant field",
                            white ? "with White to move, expected - or a square on rank 6"
                                  : "with Black to move, expected - or a square on rank 3");
    reader->setup->en_passant = amzi_square(file, white ? 5 : 2);
    return true;
}

AMZI_INLINE bool read_fen_counter(fen_reader *reader, const char *field, uint32_t *counter)
{
    uint64_t value = 0;
    for (const char *at = reader->at; at < reader->end; at++) {
        value = 10 * value + (uint64_t)(*at - '0');
        if (!amzi_is_digit(*at) || value > AMZI_MAX_COUNTER)
            return refuse_field(reader, AMZ_REASON_FEN_COUNTER, field,
                                "expected a number from 0 to 999999999");
    }
    *counter = (uint32_t)value;
    return true;
}

static bool refuse_fen_extra(fen_reader *reader)
{
    bool mid_turn = amzi_after_word(reader->at, "\xC2\xBD") != NULL; /* PlayStrategy's one half */
    return refuse_fen(reader, AMZ_REASON_FEN_EXTRA, "tail", NULL,
                      mid_turn ? "a position in the middle of a turn cannot be set up"
                               : "nothing may follow the move number");
}

/* Returns false at the text's end. */
AMZI_INLINE bool find_fen_field(fen_reader *reader)
{
    reader->at = amzi_skip_spaces(reader->end);
    reader->end = amzi_skip_word(reader->at);
    return *reader->at;
}

/* The text may end after any field. */
AMZI_INLINE bool read_fen_fields(fen_reader *reader)
{
    amzi_setup *setup = reader->setup;
    reader->end = reader->at;
    return (!find_fen_field(reader) || read_fen_side(reader)) &&
           (!find_fen_field(reader) || read_fen_castling(reader)) &&
           (!find_fen_field(reader) || read_fen_en_passant(reader)) &&
           (!find_fen_field(reader) || read_fen_counter(reader, "halfmove clock", &setup->clock)) &&
           (!find_fen_field(reader) ||
            read_fen_counter(reader, "move number", &setup->move_number)) &&
           (!find_fen_field(reader) || refuse_fen_extra(reader));
}

amz_status amzi_read_fen(const char *fen, amz_rules rules, amzi_setup *setup, amz_error *error)
{
    if (!amzi_are_chess_rules(rules) && amzi_is_grid(fen))
        return amzi_read_grid(fen, setup, error);
    fen_reader reader = {fen, amzi_skip_spaces(fen), NULL, rules, setup, AMZ_SQUARE_NONE, error};
    static const amzi_setup blank = {{0}, 0, 0, 0, 0, 0, 0, 1}; /* quicker than memset() */
    *setup = blank;
    bool clean = amzi_are_chess_rules(rules) ? read_clean_chessboard(&reader) : false;
    if (!(clean || read_fen_board(&reader)) || !skip_fen_pocket(&reader) ||
        !read_fen_fields(&reader))
        return AMZ_ERROR_POSITION;
    if (setup->move_number == 0) /* some programs count from 0 */
        setup->move_number = 1;
    return AMZ_OK;
}

const char *amzi_find_in_fen(const char *fen, amz_rules rules, unsigned square)
{
    amzi_setup setup;
    fen_reader reader = {fen, amzi_skip_spaces(fen), NULL, rules, &setup, square, NULL};
    return read_fen_board(&reader) ? fen : reader.at;
}

/* Whether a square is empty is too random for a branch, so a run's digit is written over as it
 * grows. */
AMZI_INLINE char *spell_fen_rank(char *out, const char *letters, const uint8_t *pieces,
                                 unsigned width)
{
    size_t length = 0;
    unsigned run = 0;
    AMZI_UNROLL
    for (unsigned file = 0; file < width; file++) {
        run = (run + 1) & amzi_mask_if(pieces[file] == AMZ_EMPTY);
        length += run < 2;
        out[length - 1] = (char)(letters[pieces[file]] + run);
    }
    return run == 10 ? amzi_spell(out, "10") : out + length;
}

static char *spell_fen_counter(char *out, uint32_t counter)
{
    *out = ' ';
    return amzi_spell_number(out + 1, counter < AMZI_MAX_COUNTER ? counter : AMZI_MAX_COUNTER);
}

void amzi_write_fen(amzi_text *text, amz_rules rules, const amzi_setup *setup)
{
    char fen[AMZ_FEN_SIZE], *out = fen;
    for (unsigned rank = setup->height; rank-- > 0;) {
        const uint8_t *pieces = &setup->pieces[amzi_square(0, rank)];
        out = amzi_are_chess_rules(rules) /* the letters are by amz_piece */
                  ? spell_fen_rank(out, "0PNBRQKA.pnbrqka", pieces, AMZI_CHESS_SIDE)
                  : spell_fen_rank(out, "0......Q.......q*", pieces, setup->width);
        *out++ = rank > 0 ? '/' : ' ';
    }
    *out++ = setup->side == AMZ_WHITE ? 'w' : 'b';
    *out++ = ' ';
    for (unsigned right = 0; right < 4; right++) {
        *out = "KQkq"[right];
        out += setup->castling >> right & 1;
    }
    out = amzi_spell(out, setup->castling ? " " : "- ");
    out = setup->en_passant ? amzi_spell_square(out, setup->en_passant) : amzi_spell(out, "-");
    out = spell_fen_counter(spell_fen_counter(out, setup->clock), setup->move_number);
    amzi_put_bytes(text, fen, (size_t)(out - fen));
}
