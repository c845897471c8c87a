/* SPDX-License-Identifier: MIT */
/*
 * The records of the Chinese Computer Games Championship, read and written:
 *
 *     #[AM][first team][second team][result][date and place][event];
 *     1 d1d7(g7) g10g8(g10)
 */
#include "base/convert.h"
#include "formats/list/list.h"

#define FIRST_HAND  "\xE5\x85\x88"
#define SECOND_HAND "\xE5\x90\x8E"
#define HAND_WINS   "\xE6\x89\x8B\xE8\x83\x9C"
#define WIN_OR_LOSS "\xE8\x83\x9C\xE8\xB4\x9F\xE5\x85\xB3\xE7\xB3\xBB"

enum {
    RESULT_FIELD = 2,
    DATE_FIELD = 3
};

/* By amz_result. Writers put the first, "first or second hand wins", where they do not know. */
static const char *const ccgc_results[] = {FIRST_HAND SECOND_HAND HAND_WINS, FIRST_HAND HAND_WINS,
                                           SECOND_HAND HAND_WINS};
static const char *const ccgc_fields[] = {"White", "Black", "Result", "Date", "Event"};

/* A name may hold brackets of its own, in pairs. */
static const char *field_end(const char *at)
{
    for (size_t depth = 0; !amzi_ends_line(at); at++) {
        depth += *at == '[';
        if (*at == ']' && --depth == 0)
            return at;
    }
    return NULL;
}

static bool put_ccgc_field(amzi_parser *parser, size_t field, const char *start, const char *end)
{
    amzi_add_unescaped(&parser->scratch, start, end, "", true);
    const char *value = amzi_buffer_text(&parser->scratch);
    for (int result = AMZ_WHITE_WINS; field == RESULT_FIELD && result <= AMZ_BLACK_WINS; result++) {
        if (strcmp(value, ccgc_results[result]) == 0) {
            amzi_buffer_cut(&parser->scratch, 0);
            amzi_add(&parser->scratch, amz_result_text((amz_result)result));
            return amzi_parser_put_tag(parser, "Result", start);
        }
    }
    /* Writers that do not know the result put some mixture of these words. */
    if (field == RESULT_FIELD &&
        !value[strspn(value, FIRST_HAND SECOND_HAND HAND_WINS WIN_OR_LOSS "/() ")])
        amzi_buffer_cut(&parser->scratch, 0);
    return parser->scratch.length == 0 || amzi_parser_put_tag(parser, ccgc_fields[field], start);
}

static bool read_ccgc_header(amzi_parser *parser)
{
    const char *at = amzi_after_word(parser->at, "#[AM]");
    if (!at)
        return amzi_parser_fail(parser, parser->at,
                                "an Amazons game starts with a line that begins #[AM]");
    size_t field = 0;
    for (; *(at = amzi_skip_blanks(at)) == '[' && field < AMZI_COUNT_OF(ccgc_fields); field++) {
        const char *end = field_end(at);
        if (!end)
            return amzi_parser_fail(parser, at, "this field has no closing bracket");
        if (!put_ccgc_field(parser, field, at + 1, end))
            return false;
        at = end + 1;
    }
    const char *end = at; /* one writer leaves the date bare */
    while (field == DATE_FIELD && !amzi_ends_line(end) && !amzi_after_sign(end, ";"))
        end++;
    if (end > at && !put_ccgc_field(parser, field, at, end))
        return false;
    if (field < DATE_FIELD && !amzi_ends_line(at) && !amzi_after_sign(at, ";"))
        amzi_parser_warn(
            parser, at, AMZ_REASON_LEFT_OUT,
            "the header's fields in [ ] stop here, so names or the result may be missing");
    parser->at = amzi_after_sign(end, ";") ? amzi_after_sign(end, ";") : end;
    /* The rest of the line is the format's place for a remark. */
    return amzi_read_line(parser->at).kind == AMZI_LINE_ROW ||
           amzi_take_remarks(parser, amzi_line_end(parser->at), false);
}

/* Some programs write the same result whatever happened, so a finished board overrules it. */
static void overrule_ccgc_result(amzi_parser *parser)
{
    amz_record *record = parser->record;
    amz_result on_board = amz_game_result(&record->game, NULL), written = amz_record_result(record);
    if (on_board == AMZ_ONGOING || written == AMZ_ONGOING || written == on_board)
        return;
    amzi_parser_warn(parser, parser->result_tag, AMZ_REASON_REPAIRED,
                     "the result says %s, but was taken from the board as %s",
                     amz_result_text(written), amz_result_text(on_board));
    amzi_tags_put(&record->tags, "Result", NULL, NULL);
}

void amzi_read_ccgc_game(amzi_parser *parser)
{
    const char *start = parser->at;
    if (amzi_parser_start_variant(parser, AMZI_VARIANT_AMAZONS) && read_ccgc_header(parser) &&
        amzi_read_rows(parser, true))
        overrule_ccgc_result(parser);
    else if (parser->at <= parser->horizon)
        parser->at = amzi_skip_to_opening(start, false);
}

bool amzi_ccgc_holds_tag(const char *tag)
{
    if (strcmp(tag, "Result") == 0)
        return amzi_result_of_text(amzi_tag_value(tag)) != AMZ_DRAW;
    for (size_t field = 0; field < AMZI_COUNT_OF(ccgc_fields); field++)
        if (strcmp(tag, ccgc_fields[field]) == 0)
            return true;
    return amzi_is_start_tag(tag) || strcmp(tag, "Site") == 0;
}

static void add_as_gbk(amzi_converter *gbk, amzi_buffer *out, const char *text)
{
    for (uint32_t code; text && *text;) {
        size_t length = amzi_utf8_read(text, &code);
        if (code >= ' ' && code < 0x7F && code != '[' && code != ']' &&
            !amzi_after_escape(text, true, NULL))
            amzi_add_char(out, (int)code);
        else if (code < 0x80 ||
                 code == 0x20AC /* the euro sign differs between versions of GBK */ ||
                 amzi_convert(gbk, out, text, length) < length)
            amzi_add_escape(out, code);
        text += length;
    }
}

static bool write_ccgc_header(amzi_buffer *out, const amz_record *record)
{
    amzi_converter gbk = {false, NULL, 0, 0};
    if (!amzi_converter_open(&gbk, "GBK", "UTF-8"))
        return false;
    amz_result result = amz_record_result(record);
    amzi_add(out, "#[AM]");
    for (size_t field = 0; field < AMZI_COUNT_OF(ccgc_fields); field++) {
        const char *name = ccgc_fields[field],
                   *site = field == DATE_FIELD ? amz_record_tag(record, "Site") : NULL;
        amzi_add_char(out, '[');
        add_as_gbk(&gbk, out,
                   field == RESULT_FIELD ? ccgc_results[result == AMZ_DRAW ? AMZ_ONGOING : result]
                                         : amz_record_tag(record, name));
        amzi_add(out, site ? " " : "");
        add_as_gbk(&gbk, out, site);
        amzi_add_char(out, ']');
    }
    amzi_add_char(out, ';');
    amzi_converter_close(&gbk);
    return true;
}

amz_status amzi_write_ccgc(amzi_buffer *out, const amz_record *record, amz_game *game,
                           amz_error *error)
{
    amz_game usual;
    amzi_game_begin(&usual, NULL, NULL, NULL);
    if (amz_game_hash(game) != amz_game_hash(&usual))
        return amzi_fail(error, AMZ_ERROR_VARIANT, AMZ_REASON_NONE,
                         "CCGC holds only Amazons from the usual 10x10 start");
    if (!write_ccgc_header(out, record))
        return amzi_fail(error, AMZ_ERROR_IO, AMZ_REASON_NONE,
                         "CCGC is in GBK, for which this system has no converter");

    size_t ply = 0;
    for (amz_node node = record->nodes[AMZ_NODE_ROOT].child; node != AMZ_NODE_NONE;
         node = record->nodes[node].child, ply++) {
        amz_move move = record->nodes[node].move;
        if (move == AMZ_MOVE_PASS)
            return amzi_fail(error, AMZ_ERROR_VARIANT, AMZ_REASON_PASS, "CCGC cannot hold a pass");
        if (ply % 2 == 0) {
            amzi_add(out, "\r\n");
            amzi_add_number(out, ply / 2 + 1);
        }
        amzi_add_char(out, ' ');
        amzi_add(out, amz_square_name(amzi_from(move)));
        amzi_add(out, amz_square_name(amzi_to(move)));
        amzi_add_char(out, '(');
        amzi_add(out, amz_square_name(amzi_extra(move)));
        amzi_add_char(out, ')');
    }
    amzi_add(out, "\r\n");
    return AMZ_OK;
}
