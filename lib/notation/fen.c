/* SPDX-License-Identifier: MIT */
#include "base/error.h"
#include "notation/notation.h"

#include <string.h>

typedef struct fen_reader {
    const char *start, *at;
    amz_rules rules;
    amzi_setup *setup;
    amzi_fen_places *places;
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

static bool ends_board(const char *at)
{
    return !*at || *at == '[' || amzi_space(at);
}

amz_rules amzi_fen_rules(const char *fen)
{
    if (amzi_is_grid(fen))
        return AMZ_RULES_AMAZONS;
    for (const char *at = amzi_skip_spaces(fen); !ends_board(at); at++)
        if (strchr("nbrka", amzi_lower(*at)))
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
static bool read_fen_rank(fen_reader *reader, unsigned rank, unsigned *width)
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
        reader->setup->pieces[square] = (uint8_t)piece;
        reader->places->squares[square] = reader->at++;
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

static bool is_lone(const char *at, char letter)
{
    return amzi_lower(*at) == letter && amzi_skip_word(at) == at + 1;
}

static bool is_dash(const char *at)
{
    return amzi_after_sign(at, "-") == amzi_skip_word(at);
}

static bool read_fen_side(fen_reader *reader)
{
    reader->setup->side = is_lone(reader->at, 'b') ? AMZ_BLACK : AMZ_WHITE;
    return is_lone(reader->at, 'w') || is_lone(reader->at, 'b') ||
           refuse_field(reader, AMZ_REASON_FEN_SIDE, "side to move", "expected w or b");
}

static bool read_fen_castling(fen_reader *reader)
{
    static const char letters[] = "KQkqHAha"; /* the second four name the rook's file */
    if (is_dash(reader->at))
        return true;
    if (!amzi_are_chess_rules(reader->rules))
        return refuse_field(reader, AMZ_REASON_FEN_CASTLING, "castling field",
                            "in Amazons it is always -");
    for (const char *at = reader->at, *end = amzi_skip_word(at); at < end; at++) {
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
    if (is_dash(at))
        return true;
    if (!amzi_are_chess_rules(reader->rules))
        return refuse_field(reader, AMZ_REASON_FEN_EN_PASSANT, "en passant field",
                            "in Amazons it is always -");
    if (file >= 8 || !is_lone(at + 1, white ? '6' : '3'))
        return refuse_field(reader, AMZ_REASON_FEN_EN_PASSANT, "en passant field",
                            white ? "with White to move, expected - or a square on rank 6"
                                  : "with Black to move, expected - or a square on rank 3");
    reader->setup->en_passant = amzi_square(file, white ? 5 : 2);
    return true;
}

static bool read_fen_counter(fen_reader *reader, const char *field, uint32_t *counter)
{
    uint64_t value = 0;
    for (const char *at = reader->at, *end = amzi_skip_word(at); at < end; at++) {
        value = 10 * value + (uint64_t)(*at - '0');
        if (!amzi_is_digit(*at) || value > AMZI_MAX_COUNTER)
            return refuse_field(reader, AMZ_REASON_FEN_COUNTER, field,
                                "expected a number from 0 to 999999999");
    }
    *counter = (uint32_t)value;
    return true;
}

static bool read_fen_clock(fen_reader *reader)
{
    return read_fen_counter(reader, "halfmove clock", &reader->setup->clock);
}

static bool read_fen_move_number(fen_reader *reader)
{
    uint32_t *number = &reader->setup->move_number;
    bool read = read_fen_counter(reader, "move number", number);
    if (*number == 0) /* some programs count from 0 */
        *number = 1;
    return read;
}

static bool refuse_fen_extra(fen_reader *reader)
{
    bool mid_turn = amzi_after_word(reader->at, "\xC2\xBD") != NULL; /* PlayStrategy's one half */
    return refuse_fen(reader, AMZ_REASON_FEN_EXTRA, "tail", NULL,
                      mid_turn ? "a position in the middle of a turn cannot be set up"
                               : "nothing may follow the move number");
}

amz_status amzi_read_fen(const char *fen, amz_rules rules, amzi_setup *setup,
                         amzi_fen_places *places, amz_error *error)
{
    static bool (*const fields[])(fen_reader *) = {
        read_fen_side,  read_fen_castling,    read_fen_en_passant,
        read_fen_clock, read_fen_move_number, refuse_fen_extra,
    };
    if (!amzi_are_chess_rules(rules) && amzi_is_grid(fen))
        return amzi_read_grid(fen, setup, error);
    fen_reader reader = {fen, amzi_skip_spaces(fen), rules, setup, places, error};
    memset(setup, 0, sizeof *setup);
    setup->move_number = 1;
    if (!read_fen_board(&reader) || !skip_fen_pocket(&reader))
        return AMZ_ERROR_POSITION;
    for (size_t i = 0; i < AMZI_COUNT_OF(fields); i++) {
        reader.at = amzi_skip_spaces(reader.at);
        if (!*reader.at)
            break;
        if (!fields[i](&reader))
            return AMZ_ERROR_POSITION;
        reader.at = amzi_skip_word(reader.at);
    }
    return AMZ_OK;
}

static void write_fen_rank(amzi_text *text, amz_rules rules, const uint8_t *pieces, unsigned width)
{
    for (unsigned file = 0; file < width;) {
        unsigned first = file;
        while (file < width && pieces[file] == AMZ_EMPTY)
            file++;
        if (file > first)
            amzi_put_number(text, file - first);
        else
            amzi_put_char(text, amzi_piece_letter(rules, pieces[file++]));
    }
}

static void write_fen_counter(amzi_text *text, uint32_t counter)
{
    amzi_put_char(text, ' ');
    amzi_put_number(text, counter < AMZI_MAX_COUNTER ? counter : AMZI_MAX_COUNTER);
}

void amzi_write_fen(amzi_text *text, amz_rules rules, const amzi_setup *setup)
{
    for (unsigned rank = setup->height; rank-- > 0;) {
        write_fen_rank(text, rules, &setup->pieces[amzi_square(0, rank)], setup->width);
        amzi_put_char(text, rank > 0 ? '/' : ' ');
    }
    amzi_put(text, setup->side == AMZ_WHITE ? "w " : "b ");
    for (unsigned right = 0; right < 4; right++)
        if (setup->castling >> right & 1)
            amzi_put_char(text, "KQkq"[right]);
    amzi_put(text, setup->castling ? " " : "- ");
    if (setup->en_passant)
        amzi_put_square(text, setup->en_passant);
    else
        amzi_put_char(text, '-');
    write_fen_counter(text, setup->clock);
    write_fen_counter(text, setup->move_number);
}
