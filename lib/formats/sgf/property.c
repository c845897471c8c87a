/* SPDX-License-Identifier: MIT */
/* The syntax of a property, and those that stand for tags. */
#include "formats/sgf/sgf.h"

const char *amzi_sgf_value_end(const char *value)
{
    const char *at = value + 1;
    while (*at && *at != ']') /* most values are too short for strcspn() to pay */
        at += *at == '\\' && at[1] ? 2 : 1;
    return *at == ']' ? at : NULL;
}

const char *amzi_sgf_next_value(const char *value)
{
    const char *next = amzi_skip_spaces(amzi_sgf_value_end(value) + 1);
    return *next == '[' ? next : NULL;
}

/* A value that has lost its closing bracket takes that of the next property, whose name and opening
 * bracket it then ends with. */
static void check_closing_bracket(amzi_parser *parser, const char *value, const char *end)
{
    const char *inner = end - 1;
    while (*inner != '[' && *inner != ']')
        inner--;
    if (inner - value < 2 || *inner != '[' || !amzi_is_upper(inner[-1]))
        return;
    const char *name = inner - 1;
    while (amzi_is_upper(name[-1]) && inner - name < 2)
        name--;
    amzi_parser_warn(parser, value, AMZ_REASON_GUESSED,
                     "this value may have lost its closing bracket, and swallowed \"%s\"",
                     amzi_quote(name, end + 1).text);
}

bool amzi_sgf_take_property(amzi_parser *parser, amzi_sgf_property *property)
{
    const char *at = property->start = parser->at;
    size_t length = 0;
    for (; amzi_is_letter(*at); at++) /* old files spell names out, as in `AddWhite` */
        if (amzi_is_upper(*at) && length + 1 < sizeof property->name)
            property->name[length++] = *at;
    property->name[length] = '\0';
    property->value = at = amzi_skip_spaces(at);
    if (!*at)
        return amzi_parser_fail(parser, property->start,
                                "the input ends inside the game, before its closing bracket");
    if (length == 0 || *at != '[')
        return amzi_parser_fail(parser, property->start,
                                "expected an SGF property, such as W[djddgd]");
    if (amzi_is_letter(property->start[length]))
        amzi_parser_warn(parser, property->start, AMZ_REASON_REPAIRED,
                         "the name \"%s\" was read as %s", amzi_quote(property->start, at).text,
                         property->name);
    property->is_move = length == 1 && (*property->name == 'W' || *property->name == 'B');
    while (*at == '[') {
        const char *end = amzi_sgf_value_end(at);
        if (!end)
            return amzi_parser_fail(parser, property->start,
                                    property->is_move ? "the input is cut off inside a move"
                                                      : "this value has no closing bracket");
        if (!property->is_move)
            check_closing_bracket(parser, at, end);
        at = amzi_skip_spaces(end + 1);
    }
    parser->at = at;
    return true;
}

void amzi_sgf_add_text(amzi_buffer *out, const char *value)
{
    for (const char *at = value + 1;; at += 2) {
        size_t length = strcspn(at, "]\\");
        amzi_add_bytes(out, at, length);
        if (*(at += length) != '\\')
            return;
        if (at[1] != '\n')
            amzi_add_char(out, at[1]);
    }
}

void amzi_sgf_add_texts(amzi_buffer *out, const amzi_sgf_property *property)
{
    for (const char *value = property->value; value; value = amzi_sgf_next_value(value)) {
        if (out->length > 0)
            amzi_add_char(out, ' ');
        amzi_sgf_add_text(out, value);
    }
}

/* The first six come in pairs, White's and Black's. */
static const char *const sgf_tag_names[][2] = {
    {"PW", "White"},     {"PB", "Black"},       {"WR", "WhiteRank"}, {"BR", "BlackRank"},
    {"WT", "WhiteTeam"}, {"BT", "BlackTeam"},   {"EV", "Event"},     {"PC", "Site"},
    {"DT", "Date"},      {"RO", "Round"},       {"SO", "Source"},    {"AN", "Annotator"},
    {"GN", "GameName"},  {"GC", "GameComment"}, {"ON", "Opening"},   {"TM", "TimeLimit"},
    {"OT", "Overtime"},  {"RU", "Rules"},       {"CP", "Copyright"}, {"US", "User"},
};

const char *amzi_sgf_name_of_tag(const char *tag)
{
    for (size_t i = 0; i < AMZI_COUNT_OF(sgf_tag_names); i++)
        if (strcmp(tag, sgf_tag_names[i][1]) == 0)
            return sgf_tag_names[i][0];
    return NULL;
}

static const char *tag_of_sgf_name(const char *name, bool swapped)
{
    for (size_t i = 0; i < AMZI_COUNT_OF(sgf_tag_names); i++)
        if (*name == *sgf_tag_names[i][0] && strcmp(name, sgf_tag_names[i][0]) == 0)
            return sgf_tag_names[swapped && i < 6 ? i ^ 1 : i][1];
    return NULL;
}

/* What the value of RE says, with the file's own colours. */
static amz_result sgf_result(const char *text)
{
    const char *result = "", *end = amzi_after_result(text, &result);
    if (amzi_after_word(text, "W+") || amzi_after_word(text, "B+"))
        return amzi_lower(*text) == 'w' ? AMZ_WHITE_WINS : AMZ_BLACK_WINS;
    if (strcmp(text, "0") == 0 || amzi_is_word(text, "Draw"))
        return AMZ_DRAW;
    return end ? amzi_result_of_text(result) : AMZ_ONGOING;
}

bool amzi_sgf_is_information(const amzi_sgf_property *property)
{
    return amzi_sgf_is(property, "RE") || tag_of_sgf_name(property->name, false);
}

bool amzi_sgf_is_time(const char *margin)
{
    return amzi_is_word(margin, "T") || amzi_is_word(margin, "Time");
}

/* A tag that the private property TAG has given stands. */
static amz_status put_missing_tag(amzi_parser *parser, const char *name, const char *value)
{
    amzi_tags *tags = &parser->record->tags;
    return amzi_tags_get(tags, name) ? AMZ_OK : amzi_tags_put(tags, name, value, &parser->error);
}

static bool take_sgf_result(amzi_parser *parser, const char *at)
{
    const char *text = amzi_skip_spaces(amzi_buffer_text(&parser->scratch));
    amz_result result = sgf_result(text);
    bool by_colour = (result == AMZ_WHITE_WINS || result == AMZ_BLACK_WINS) && text[1] == '+';
    if (by_colour && parser->swapped)
        result = result == AMZ_WHITE_WINS ? AMZ_BLACK_WINS : AMZ_WHITE_WINS;

    amz_status status = AMZ_OK;
    if (by_colour && text[2])
        status = put_missing_tag(parser, "WonBy", text + 2);
    if (status == AMZ_OK && by_colour && amzi_sgf_is_time(text + 2))
        status = put_missing_tag(parser, "Termination", AMZI_TIME_FORFEIT);
    if (amzi_is_word(text, "Void"))
        status = put_missing_tag(parser, "Termination", "abandoned");
    else if (!by_colour && text[strspn(text, "012/-?* ")] && !amzi_is_word(text, "Draw"))
        amzi_parser_warn(parser, at, AMZ_REASON_LEFT_OUT,
                         "\"%s\" is no result of SGF, and was read as %s",
                         amzi_quote(text, NULL).text, amz_result_text(result));
    if (status != AMZ_OK)
        return amzi_parser_check(parser, status, at);
    amzi_buffer_cut(&parser->scratch, 0);
    amzi_add(&parser->scratch, amz_result_text(result));
    return amzi_parser_put_tag(parser, "Result", at);
}

bool amzi_sgf_take_information(amzi_parser *parser, const amzi_sgf_property *property)
{
    const char *tag = tag_of_sgf_name(property->name, parser->swapped);
    amzi_sgf_add_texts(&parser->scratch, property);
    if (!tag)
        return take_sgf_result(parser, property->start);
    if (strcmp(tag, "Date") == 0)
        amzi_iso_date_to_pgn(&parser->scratch);
    return amzi_parser_put_tag(parser, tag, property->start);
}

amzi_decimal amzi_negated(amzi_decimal number)
{
    amzi_decimal other = {"-"};
    const char *digits = number.text + (*number.text == '-' || *number.text == '+');
    bool minus = *number.text != '-' && digits[strspn(digits, "0.")];
    memcpy(other.text + minus, digits, strlen(digits) + 1);
    return other;
}
