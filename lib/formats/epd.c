/* SPDX-License-Identifier: MIT */
/* EPD: a position and its operations, such as `bm e4; id "one";`, which become tags. */
#include "formats/parser.h"

enum {
    EPD_FIELDS = 4,
    FEN_FIELDS = 6
};

const char *amzi_find_epd_operations(const char *fen)
{
    const char *at = fen;
    if (!amzi_at_fen(fen))
        return NULL;
    for (int field = 0;
         field < FEN_FIELDS && *at != ';' && (field < EPD_FIELDS || amzi_is_digit(*at)); field++)
        at = amzi_skip_blanks(at + strcspn(at, " \t;\n"));
    bool has_semicolon = at[strcspn(at, ";\n")] == ';';
    return has_semicolon || amzi_after_any(at, "bm am id") ? at : NULL;
}

/* The semicolon that ends an operation, or else the line's end. */
static const char *operation_end(const char *at)
{
    for (bool quoted = false; !amzi_ends_line(at) && (quoted || *at != ';'); at++) {
        quoted ^= *at == '"';
        at += quoted && *at == '\\' && (at[1] == '"' || at[1] == '\\');
    }
    return at;
}

/* The opcodes `hmvc` and `fmvn` give the counters that EPD has no fields for. */
static void compose_fen(amzi_parser *parser, const char *fen, const char *end)
{
    const char *clock = amz_record_tag(parser->record, "hmvc"),
               *number = amz_record_tag(parser->record, "fmvn");
    bool has_counters = amzi_is_digit(end[-1]) && !amzi_is_letter(end[-2]);
    amzi_parser_keep(parser, fen, end);
    if (has_counters || (!clock && !number))
        return;
    amzi_add_char(&parser->scratch, ' ');
    amzi_add(&parser->scratch, clock ? clock : "0");
    amzi_add_char(&parser->scratch, ' ');
    amzi_add(&parser->scratch, number ? number : "1");
}

/* The best, avoided, predicted and supplied moves are each a move of the position. */
static void check_epd_moves(amzi_parser *parser, const char *fen, const char *opcode)
{
    const char *moves = amz_record_tag(parser->record, opcode);
    amz_game game;
    amz_error error;
    if (!moves || amzi_game_begin(&game, NULL, amzi_buffer_text(&parser->scratch), NULL) != AMZ_OK)
        return;
    for (size_t used; *(moves = amzi_skip_separators(moves)); moves += used) {
        if (!amz_move_parse_prefix(&game, moves, &used, &error)) {
            amzi_parser_warn(parser, fen, AMZ_REASON_GUESSED,
                             "%s was kept as text, but is no legal move: %s", opcode,
                             error.message);
            return;
        }
    }
}

static bool take_operation(amzi_parser *parser, const char *at, const char *end)
{
    const char *name_end = amzi_skip_tag_name(at), *value = amzi_skip_blanks(name_end);
    amzi_tag_name name = amzi_join_tag_name(at, name_end);
    if (name_end == at || name_end[-1] == ':' || amzi_is_start_tag(name.text))
        return amzi_parser_warn(parser, at, AMZ_REASON_LEFT_OUT,
                                "\"%s\" is no operation of EPD, and was left out",
                                amzi_quote(at, end).text);
    end = amzi_trim_end(value, end);
    size_t quotes = 0;
    for (const char *c = value; c < end; c += *c == '\\' && quotes % 2 == 1 ? 2 : 1)
        quotes += *c == '"';
    if (quotes % 2 == 1)
        amzi_parser_warn(parser, at, AMZ_REASON_REPAIRED,
                         "a quote is not closed, so %s runs to the end of the line", name.text);
    bool quoted = quotes == 2 && *value == '"' && end[-1] == '"';
    amzi_add_unescaped(&parser->scratch, value + quoted, end - quoted, quoted ? "\\\"" : "", false);
    return amzi_parser_put_tag(parser, name.text, at);
}

bool amzi_take_epd(amzi_parser *parser, const char *fen, const char *operations)
{
    static const char *const move_opcodes[] = {"bm", "am", "pm", "sm"};
    for (const char *at = operations; !amzi_ends_line(at = amzi_skip_separators(at));
         at = operation_end(at))
        if (!take_operation(parser, at, operation_end(at)))
            return false;
    compose_fen(parser, fen, amzi_trim_end(fen, operations));
    for (size_t i = 0; i < AMZI_COUNT_OF(move_opcodes); i++)
        check_epd_moves(parser, fen, move_opcodes[i]);
    return amzi_parser_put_tag(parser, "FEN", fen);
}
