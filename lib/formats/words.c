/* SPDX-License-Identifier: MIT */
#include "formats/syntax.h"

enum {
    LONGEST_FEN_BOARD = 200
};

const char *amzi_line_end(const char *at)
{
    const char *end = strchr(at, '\n'); /* much faster than strcspn() on a long line */
    return end ? end : at + strlen(at);
}

bool amzi_after_blank_line(const char *gap)
{
    const char *line_end = amzi_skip_blanks(gap);
    return *line_end == '\n' && *amzi_skip_blanks(line_end + 1) == '\n';
}

const char *amzi_trim_end(const char *start, const char *end)
{
    while (end > start && amzi_is_ascii_space(end[-1]))
        end--;
    return end;
}

const char *amzi_after_delimiter(const char *at)
{
    if (AMZI_RARELY(*at & 0x80) && amzi_after_word(at, "\xE2\x94\x82")) /* a box's upright */
        return at + 3;
    return amzi_after_sign(at, ",;|\t");
}

const char *amzi_after_separator(const char *at)
{
    if (amzi_is_alphanumeric(*at) || *at == '\n')
        return NULL;
    if (amzi_space(at))
        return at + amzi_space(at);
    if (*at >= '-' && *at <= ':') /* as inside moves, dates and labels */
        return NULL;
    if (at[0] == '*' && at[1] == '*')
        return at + 2;
    const char *after = amzi_after_delimiter(at);
    return after ? after : amzi_after_sign(at, "\"[]`_");
}

const char *amzi_skip_separators(const char *at)
{
    for (const char *after; (after = amzi_after_separator(at)) != NULL;)
        at = after;
    return at;
}

/* One side's points, doubled. */
static const char *after_points(const char *at, unsigned *points)
{
    static const char *const halves[] = {"1/2", "\xC2\xBD", "0.5", "0,5"};
    if (*at != '0' && *at != '1' && !(*at & 0x80))
        return NULL;
    *points = 1;
    for (size_t i = 0; i < AMZI_COUNT_OF(halves); i++)
        if (*at == *halves[i] && amzi_after_word(at, halves[i]))
            return at + strlen(halves[i]);
    *points = *at == '1' ? 2 : 0;
    return *at == '0' || *at == '1' ? at + 1 : NULL;
}

const char *amzi_after_result(const char *at, const char **text)
{
    static const amz_result results[] = {AMZ_BLACK_WINS, AMZ_DRAW, AMZ_WHITE_WINS};
    unsigned white = 0, black = 0;
    const char *first = after_points(at, &white);
    const char *dash = first ? amzi_after_sign(amzi_skip_blanks(first), "-:") : NULL;
    const char *end = dash ? after_points(amzi_skip_blanks(dash), &black) : NULL;
    if (*at == '*')
        end = at + 1;
    else if (!end || white + black != 2)
        end = white == 1 && *at != '0' ? first : NULL; /* a draw may be just `1/2` */
    bool closes_bold = end && *at != '*' && end[0] == '*' && end[1] == '*';
    if (!end || amzi_is_alphanumeric(*end) || (*end && strchr("*-/", *end) && !closes_bold))
        return NULL;
    *text = amz_result_text(*at == '*' ? AMZ_ONGOING : results[white]);
    return end;
}

bool amzi_at_six_digits(const char *at)
{
    for (int i = 0; i < 6; i++, at = amzi_skip_blanks(at + 1 + (at[1] == ',')))
        if (!amzi_is_digit(at[0]) || amzi_is_alphanumeric(at[1]) || at[1] == '.')
            return false;
    return true;
}

#define ELLIPSIS "\xE2\x80\xA6"

static const char *after_dot(const char *at)
{
    if (!(*at & 0x80))
        return *at == '.' ? at + 1 : NULL;
    bool wide = amzi_after_word(at, ELLIPSIS) || amzi_after_word(at, "\xE3\x80\x81"); /* Chinese */
    return wide ? at + 3 : amzi_after_sign(at, ".");
}

amzi_move_number amzi_read_move_number(const char *at)
{
    amzi_move_number number = {at, NULL, 0, false, false};
    for (; amzi_is_digit(*at) && at - number.at < 10; at++)
        number.value = 10 * number.value + (*at - '0');
    const char *digits_end = at;
    for (const char *after; (after = after_dot(at)) != NULL; at = after)
        number.black |= at > digits_end || amzi_after_word(at, ELLIPSIS);

    bool has_digits = digits_end > number.at;
    bool from_spreadsheet = has_digits && amzi_after_word(digits_end, ".0") &&
                            amzi_after_delimiter(digits_end + 2) && !amzi_at_six_digits(at);
    bool may_be_bare = has_digits && at - number.at < 6 &&
                       (*number.at != '0' || amzi_after_delimiter(number.at + 1));
    if (at > digits_end)
        number.end = from_spreadsheet ? digits_end + 2 : at;
    else if (has_digits && (*at == ')' || *at == ':') && !amzi_is_digit(at[1]))
        number.end = at + 1;
    else if (may_be_bare && amzi_ends_word(at) && !amzi_at_six_digits(number.at))
        number.end = at;
    number.bare = from_spreadsheet || number.end == digits_end;
    return number;
}

#undef ELLIPSIS

const char *amzi_after_figure(const char *at)
{
    const char *digits = at + (*at == '+' || *at == '-'), *end = digits;
    bool whole_number = true;
    for (; amzi_is_digit(*end) ||
           (end > digits && (*end == '.' || *end == ':') && amzi_is_digit(end[1]));
         end++)
        whole_number &= amzi_is_digit(*end);
    const char *unit = end > digits ? amzi_after_any(end, "s ms sec min %") : NULL;
    if (unit)
        end = unit;
    return (unit || !whole_number) && (amzi_ends_word(end) || *end == ')') ? end : NULL;
}

int64_t amzi_dotted_number(const char *at)
{
    amzi_move_number number = amzi_read_move_number(at);
    return number.end && number.end[-1] == '.' && !amzi_after_figure(at) ? number.value : -1;
}

const char *amzi_after_annotation(const char *at, unsigned *mark)
{
    /* Of two with one beginning, the longer comes first. */
    static const struct {
        const char *text;
        uint8_t mark;
    } symbols[] = {
        {"!!", 3},
        {"??", 4},
        {"!?", 5},
        {"?!", 6},
        {"!", 1},
        {"?", 2},
        {"+/=", 14},
        {"=/+", 15},
        {"+=", 14},
        {"=+", 15},
        {"+/-", 16},
        {"-/+", 17},
        {"+-", 18},
        {"-+", 19},
        {"=", 10},
        {"inf", 13},
        {"~", 13},
        {"RR", 145},
        {"N", 146},
        {"TN", 146},
        {"D", 201},
        {"\xE2\x88\x9E", 13},
        {"\xE2\xA9\xB2", 14},
        {"\xE2\xA9\xB1", 15},
        {"\xC2\xB1", 16},
        {"\xE2\x88\x93", 17},
        {"\xE2\x96\xA1", 7},
    };
    if (*at == '$' && amzi_is_digit(at[1])) {
        for (*mark = 0, at++; amzi_is_digit(*at) && *mark <= 255; at++)
            *mark = 10 * *mark + (unsigned)(*at - '0');
        return *mark <= 255 ? at : NULL;
    }
    for (size_t i = 0; i < AMZI_COUNT_OF(symbols); i++) {
        if (*at != *symbols[i].text)
            continue;
        size_t length = strlen(symbols[i].text);
        if (strncmp(at, symbols[i].text, length) == 0 &&
            !(amzi_is_letter(*at) && amzi_is_alphanumeric(at[length]))) {
            *mark = symbols[i].mark;
            return at + length;
        }
    }
    return NULL;
}

const char *amzi_skip_tag_words(const char *at)
{
    const char *end = amzi_skip_tag_name(at);
    for (const char *next; end > at && *end == ' ' &&
                           (next = amzi_skip_tag_name(end + 1)) > end + 1 &&
                           next - at <= AMZI_MAX_TAG_NAME;)
        end = next;
    return end;
}

amzi_tag_name amzi_join_tag_name(const char *start, const char *end)
{
    amzi_tag_name name;
    char *out = name.text;
    for (; start < end; start++)
        *out++ = (char)(*start == ' ' ? '_' : *start);
    *out = '\0';
    return name;
}

const char *amzi_after_tag_opening(const char *at)
{
    if (*at != '[')
        return NULL;
    const char *name = amzi_skip_blanks(at + 1), *name_end = amzi_skip_tag_words(name);
    return name_end > name ? amzi_after_sign(amzi_skip_blanks(name_end), "\"") : NULL;
}

const char *amzi_after_integer_line(const char *at, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *digits = at + (*at == '-'), *end = digits + strspn(digits, "0123456789");
        if (end == digits || (*end && !amzi_space(end)))
            return NULL;
        at = amzi_skip_blanks(end);
    }
    return amzi_ends_line(at) ? at + (*at == '\n') : NULL;
}

const char *amzi_known_tag(const char *at)
{
    static const char *const names[] = {
        "Event",     "Site",    "Date", "Round",       "White",      "Black",
        "Result",    "Variant", "FEN",  "SetUp",       "WhiteElo",   "BlackElo",
        "Annotator", "Opening", "ECO",  "TimeControl", "Termination"};
    AMZI_UNROLL
    for (size_t i = 0; i < AMZI_COUNT_OF(names); i++)
        if ((*at | 0x20) == amzi_lower(*names[i]) && amzi_after_word(at, names[i]) &&
            !amzi_is_alphanumeric(at[strlen(names[i])]))
            return names[i];
    return NULL;
}

bool amzi_at_tag(const char *at)
{
    if (*at != '[' || strncmp(at, "[Event \"", 8) == 0 || amzi_after_tag_opening(at))
        return *at == '[';
    const char *name = amzi_skip_blanks(at + 1), *after = amzi_skip_tag_name(name);
    if (after > name && *amzi_skip_blanks(after) == '\'')
        return true;
    const char *closing = at + strcspn(at, "]\n");
    return amzi_known_tag(name) && amzi_space(after) && *closing == ']' &&
           amzi_ends_line(amzi_skip_blanks(closing + 1));
}

bool amzi_at_tag_without_bracket(const char *at)
{
    const char *name_end = amzi_is_upper(*at) ? amzi_skip_tag_name(at) : at;
    return name_end > at && amzi_after_word(name_end, " \"") &&
           amzi_after_word(amzi_trim_end(at, amzi_line_end(at)) - 2, "\"]");
}

bool amzi_at_fen(const char *at)
{
    size_t slashes = 0, pieces = 0, strays = 0;
    bool padded = false;
    const char *end = at;
    for (; end - at < LONGEST_FEN_BOARD; end++) {
        bool slash = end > at && (*end == '/' || *end == '\\');
        bool padding = end > at && *end == ' ' && (end[1] == '/' || end[-1] == '/');
        if (!amzi_is_alphanumeric(*end) && *end != '*' && !slash && !padding)
            break;
        slashes += slash;
        padded |= padding;
    }
    for (const char *c = at; slashes >= 2 && c < end; c++) {
        pieces += *c == '*' || amzi_kind_of_letter(*c);
        strays += amzi_is_letter(*c) && !amzi_kind_of_letter(*c);
    }
    if (pieces == 0 || end - at == LONGEST_FEN_BOARD)
        return false;
    return slashes >= 5 ? strays <= 2
                        : slashes >= 2 && strays == 0 && !padded && amzi_ends_word(end);
}

/* Some programs write a brace as `\}`. It is one if another closes the comment in this
 * paragraph. */
static bool is_escaped_brace(const char *brace)
{
    size_t backslashes = 0;
    while (brace[-1 - (ptrdiff_t)backslashes] == '\\')
        backslashes++;
    if (backslashes % 2 == 0)
        return false;
    const char *at = brace;
    do
        at += 1 + strcspn(at + 1, "{}\n");
    while (*at == '\n' && at[1] != '\n' && at[1] != '[');
    return *at == '}';
}

const char *amzi_comment_end(const char *opening)
{
    const char *at = opening + 1;
    for (; *(at += strcspn(at, "}\n")); at++) {
        if (*at == '}' && !is_escaped_brace(at))
            break;
        if (*at == '\n' && amzi_at_tag(at + 1) &&
            (at[-1] == '\n' || amzi_after_word(at + 1, "[Event ")))
            break;
    }
    return at;
}

bool amzi_at_closed_comment(const char *at)
{
    return *at == '{' && at[1 + strcspn(at + 1, "{}")] == '}' && *amzi_comment_end(at) == '}';
}

amz_move amzi_move_of_letters(const char *letters, unsigned height)
{
    amz_move move = 0;
    AMZI_UNROLL
    for (unsigned i = 0; i < 6; i++) {
        unsigned index = (unsigned)((letters[i] | 0x20) - 'a');
        if (index >= (i % 2 ? height : (unsigned)AMZI_MAX_SIDE))
            return AMZ_MOVE_NONE;
        move |= (i % 2 ? height - 1 - index : index) << 4 * i;
    }
    return amzi_is_alphanumeric(letters[6]) ? AMZ_MOVE_NONE : move;
}
