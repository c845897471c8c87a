/* SPDX-License-Identifier: MIT */
/* Telling moves from other words, by their shapes alone. */
#include "formats/syntax.h"

enum {
    LONGEST_SAN = 8,
    LONGEST_MOVE_WORD = 32
};

/* Any letter with one or two digits: a square off the board is still meant as one. */
static const char *after_squarish(const char *at)
{
    if (!amzi_is_letter(at[0]) || !amzi_is_digit(at[1]))
        return NULL;
    at += amzi_is_digit(at[2]) ? 3 : 2;
    return amzi_is_digit(*at) ? NULL : at;
}

typedef struct word_shape {
    unsigned squares, most_letters; /* in a row */
    bool joined;                    /* by a sign that Amazons moves have */
} word_shape;

static word_shape shape_of_word(const char *word)
{
    word_shape shape = {0, 0, false};
    unsigned letters = 0;
    for (const char *at = word; !amzi_ends_word(at) || *at == ','; at++) {
        if (at - word == LONGEST_MOVE_WORD ||
            (*at == ',' && (shape.squares == 0 || !after_squarish(at + 1))))
            break;
        letters = amzi_is_letter(*at) ? letters + 1 : 0;
        shape.most_letters = letters > shape.most_letters ? letters : shape.most_letters;
        shape.squares += after_squarish(at) != NULL;
        shape.joined |= !amzi_is_alphanumeric(*at) && at > word && strchr("/-(,>", *at) &&
                        amzi_is_alphanumeric(at[1]);
    }
    return shape;
}

/* Squares in one word, as in `d1-d7/g7` and its slips. */
static bool has_joined_squares(const char *at)
{
    word_shape shape = shape_of_word(at);
    return shape.most_letters <= 3 && (shape.squares >= 2 || (shape.squares == 1 && shape.joined));
}

/* In `E2 g1-g9/d9`, the first square is an engine's name. */
static bool is_name_before_move(const char *at)
{
    const char *end = amzi_is_upper(*at) ? after_squarish(at) : NULL;
    const char *second = end && amzi_space(end) ? after_squarish(amzi_skip_blanks(end)) : NULL;
    return second && (amzi_after_sign(second, "-") || after_squarish(second));
}

static bool at_amazons_move(const char *at)
{
    if (amzi_is_digit(*at) && amzi_at_six_digits(at))
        return true;
    if (amzi_ends_word(at) || is_name_before_move(at))
        return false;
    if (has_joined_squares(at))
        return true;
    at += amzi_lower(*at) == 'q' && !amzi_is_digit(at[1]);
    const char *after = amzi_lower(*at) <= 'j' ? after_squarish(at) : NULL;
    if (!after)
        return false;
    const char *sign = amzi_after_sign(amzi_skip_blanks(after), "-,/>\"");
    return after_squarish(sign ? amzi_skip_separators(sign + (*sign == '>'))
                               : amzi_skip_blanks(after)) != NULL;
}

bool amzi_has_arrow(const char *at)
{
    const char *from_end = after_squarish(at), *to = from_end ? from_end + (*from_end == '-') : at;
    const char *to_end = from_end ? after_squarish(to) : NULL;
    if (!to_end)
        return false;
    const char *next = amzi_skip_separators(to_end), *sign = amzi_after_sign(next, "(/:");
    if (*to_end == '/' || amzi_after_word(next, "P@"))
        return true;
    const char *end = after_squarish(sign ? sign : next);
    if (sign || !end || *to_end != ',')
        return sign && end && (*end == ')' || amzi_ends_word(end));
    return amzi_ends_word(end) || strncmp(next, to, (size_t)(to_end - to)) == 0;
}

/* A lone letter, as in `B c4` or `B: c4`, may as well be a label. A move ends with its line. */
static bool at_chess_move(const char *at)
{
    if (!*at || amzi_space(at + 1 + (at[1] == ':')) || is_name_before_move(at))
        return false;
    /* Most words that are no move show it at once. */
    if (amzi_is_digit(*at) ? *at != '0'
                           : amzi_is_letter(*at) && !strchr("abcdefghknopqrx", *at | 0x20))
        return false;
    char text[LONGEST_MOVE_WORD] = "";
    for (size_t i = 0; i + 1 < sizeof text && !amzi_ends_line(at + i); i++)
        text[i] = at[i];
    amzi_pattern pattern;
    return (amzi_scan_pattern(text, false, true, &pattern) ||
            amzi_scan_pattern(text, false, false, &pattern)) &&
           !amzi_is_alphanumeric(*pattern.end) && *pattern.end != '/';
}

bool amzi_looks_like_move(const char *at, amz_rules rules)
{
    return rules == AMZ_RULES_AMAZONS ? at_amazons_move(at) : at_chess_move(at);
}

bool amzi_looks_like_any_move(const char *at)
{
    /* The likelier game is asked first. */
    const char *dash = after_squarish(at);
    if (dash && *dash == '-')
        return at_amazons_move(at) || at_chess_move(at);
    return at_chess_move(at) || at_amazons_move(at);
}

const char *amzi_word_end(const char *at)
{
    for (const char *start = at++; !amzi_ends_word(at) && *at != '{'; at++) {
        /* A move may be joined to its label, as in `White:e4`. */
        if ((at[-1] == ':' || at[-1] == '\'') && after_squarish(at + amzi_is_upper(*at)) &&
            at - start < LONGEST_MOVE_WORD)
            break;
    }
    return at;
}

bool amzi_looks_mistyped(const char *at, amz_rules rules)
{
    if (amzi_ends_word(at))
        return false;
    if (rules == AMZ_RULES_AMAZONS)
        return has_joined_squares(at) || (*at >= 'a' && *at <= 'j' && after_squarish(at));
    const char *end = amzi_word_end(at);
    size_t strays = 0, files = 0, signs = 0, length = (size_t)(end - at);
    for (const char *c = at; c < end && c - at <= LONGEST_SAN; c++) {
        strays += !amzi_is_utf8_tail(*c) && !strchr("KQRBNAPOabcdefghx0123456789=+#-", *c);
        files += amzi_is_letter(*c) && !strchr("KQRBNAOx", *c);
        signs += !amzi_is_alphanumeric(*c);
    }
    bool number = at + strspn(at, "0123456789") == end;
    bool plain_word = files >= length && length > 2;
    return strays <= 1 && signs < length && !plain_word && length <= (number ? 2 : LONGEST_SAN);
}

bool amzi_word_follows(const char *at)
{
    const char *next = amzi_skip_separators(amzi_word_end(at));
    bool is_sign = (*next & 0x80) && amzi_after_sign(next, "-+=!?");
    return (amzi_is_letter(*next) || ((*next & 0x80) && !is_sign)) &&
           !amzi_looks_like_any_move(next) && !amzi_looks_mistyped(next, AMZ_RULES_CHESS);
}

/* Also after a piece's letter of any language, or with a Greek or Cyrillic file. */
static bool at_any_square(const char *at, bool starts_word)
{
    bool foreign_file = (uint8_t)*at >= 0xCE && (uint8_t)*at <= 0xD1 && at[1];
    if (foreign_file || !starts_word)
        return foreign_file && amzi_is_digit(at[2]) && !amzi_is_alphanumeric(at[3]);
    if (amzi_is_upper(at[0]) && amzi_is_letter(at[1]) && !amzi_is_upper(at[1]))
        at += at[1] == 'x' ? 2 : 1;
    return after_squarish(at) && amzi_lower(*at) <= 'j' && at[1] != '0';
}

bool amzi_holds_square(const char *at, const char *end)
{
    for (const char *start = at; at < end; at++) {
        bool starts_word =
            amzi_is_alphanumeric(*at) && (at == start || !amzi_is_alphanumeric(at[-1]));
        if ((starts_word && amzi_looks_like_any_move(at)) || at_any_square(at, starts_word))
            return true;
    }
    return false;
}

bool amzi_is_last_word(const char *at)
{
    const char *end = at, *result;
    while (amzi_is_letter(*end) || (*end & 0x80))
        end++;
    const char *next = amzi_skip_spaces(end + (*end == '.'));
    bool is_word =
        end - at >= 4 && !amzi_looks_mistyped(at, AMZ_RULES_CHESS) && !amzi_after_pass(at);
    return is_word && (amzi_ends_line(amzi_skip_separators(end)) || amzi_after_delimiter(end) ||
                       *next == '{' || amzi_after_result(next, &result));
}

bool amzi_at_first_move_number(const char *at)
{
    amzi_move_number number = amzi_read_move_number(amzi_skip_separators(at));
    return number.end && number.value == 1 && !number.black &&
           amzi_looks_like_any_move(amzi_skip_separators(amzi_skip_spaces(number.end)));
}
