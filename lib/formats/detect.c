/* SPDX-License-Identifier: MIT */
/* Telling a text's format, and the encoding that a game declares. */
#include "formats/lines.h"

#include <string.h>

static amz_format sgf_dialect(const char *at)
{
    const char *line_end = amzi_line_end(at), *move = strstr(at, ";W[");
    const char *size = strstr(at, "GM["), *site = strstr(at, "littlegolem");
    if (size && size < line_end)
        return AMZ_FORMAT_SGF;
    bool golem = (site && site < line_end) || (move && move[3] && amzi_is_digit(move[4]));
    return golem ? AMZ_FORMAT_LITTLE_GOLEM : AMZ_FORMAT_SGF;
}

/* A node of SGF, even one that has lost its game's opening bracket. */
static bool at_sgf_node(const char *at)
{
    if (*at == '(')
        return *(at = amzi_skip_spaces(at + 1)) == ';' && *(at = amzi_skip_spaces(at + 1)) &&
               at[strcspn(at, "[)\n")] == '[';
    return *at == ';' && amzi_is_upper(at[1]) && at[2 + amzi_is_upper(at[2])] == '[';
}

bool amzi_at_sgf_root(const char *at)
{
    return *at == '(' && at_sgf_node(at) &&
           amzi_after_any(amzi_skip_spaces(amzi_skip_spaces(at + 1) + 1),
                          "GM FF EV CA AP SZ PW PB");
}

amz_format amzi_format_shown_by(const char *at)
{
    if (amzi_at_tag(at) || amzi_at_tag_without_bracket(at))
        return AMZ_FORMAT_PGN;
    if (at_sgf_node(at))
        return AMZ_FORMAT_SGF;
    if (amzi_after_word(at, "#[") && amzi_is_letter(at[2]) && amzi_is_letter(at[3]))
        return AMZ_FORMAT_CCGC;
    return amzi_is_digit(*at) && amzi_at_botzone_game(at) ? AMZ_FORMAT_BOTZONE : AMZ_FORMAT_AUTO;
}

/* Movetext with no tags gives itself away by a variation, or by an annotation such as `$1`. */
static bool has_pgn_signs(const char *text)
{
    for (const char *at = text; *(at += strcspn(at, "($")); at++) {
        const char *inside = amzi_skip_blanks(at + 1);
        amzi_move_number number = amzi_read_move_number(inside);
        bool dotted = number.end && number.end[-1] == '.' && !amzi_after_figure(inside);
        if (*at == '$' ? amzi_is_digit(at[1]) : dotted || *inside == '{')
            return true;
    }
    return false;
}

amz_format amzi_detect_format(const char *game)
{
    amz_format shown = amzi_format_shown_by(game);
    if (shown != AMZ_FORMAT_AUTO)
        return shown == AMZ_FORMAT_SGF ? sgf_dialect(game) : shown;
    if (amzi_at_fen(game) && game[strcspn(game, ";\n")] == ';')
        return AMZ_FORMAT_EPD;
    return has_pgn_signs(game) ? AMZ_FORMAT_PGN : AMZ_FORMAT_LIST;
}

/* Whether an opening bracket begins a game, and not a variation. It copies the value of CA. */
static bool declares_as_sgf(const char *at, amzi_declaration *found)
{
    bool is_root = false;
    const char *limit = at + AMZI_DECLARATION_BYTES;
    if (*(at = amzi_skip_spaces(at + 1)) != ';')
        return false;
    while (*at && at < limit) {
        const char *name = amzi_skip_spaces(at + 1), *value = name;
        while (amzi_is_upper(*value))
            value++;
        if (*value != '[')
            break;
        is_root |= amzi_after_any(name, "CA GM FF EV") == value;
        const char *text = amzi_skip_blanks(value + 1);
        size_t length = strcspn(text, "] ");
        /* UTF-16 cannot be true of bytes that were just read as ASCII. */
        if (amzi_after_word(name, "CA[") && length < sizeof found->encoding &&
            !amzi_after_word(text, "UTF"))
            *((char *)memcpy(found->encoding, text, length) + length) = '\0';
        for (at = value; *at && *at != ']' && at < limit; at++)
            at += *at == '\\' && at[1];
    }
    return is_root;
}

/* CCGC is in GBK, but some of its programs write UTF-8, which a header in GBK never is. */
static bool declares_as_ccgc(const char *at, amzi_declaration *found)
{
    if (!amzi_after_word(at, "#[AM]"))
        return false;
    size_t length = strcspn(at, "\r\n");
    bool is_ascii = amzi_column(at, at + length) == length + 1;
    if (is_ascii || !amzi_is_utf8(at, length))
        memcpy(found->encoding, "GBK", sizeof "GBK");
    return true;
}

amzi_declaration amzi_find_declaration(const char *bytes, const char *end)
{
    amzi_declaration found = {bytes, "UTF-8"};
    for (; found.at < end && (found.at += strcspn(found.at, "(#")) < end; found.at++)
        if (*found.at == '(' ? declares_as_sgf(found.at, &found)
                             : declares_as_ccgc(found.at, &found))
            return found;
    found.at = end;
    return found;
}

const char *amzi_json_format(const char *text)
{
    const char *at = amzi_skip_spaces(text);
    at = *at == '[' ? amzi_skip_spaces(at + 1) : at;
    const char *key = *at == '{' ? amzi_after_word(amzi_skip_spaces(at + 1), "\"") : NULL;
    const char *after_key = key ? amzi_after_word(key + strcspn(key, "\"\n"), "\"") : NULL;
    if (!after_key || *amzi_skip_spaces(after_key) != ':')
        return NULL;
    return "JSON: Botzone's logs and Kaggle's replays are read in Python, with "
           "amazons.read_records()";
}

const char *amzi_other_text_format(const char *text)
{
    if (amzi_after_word(text, "<!DOCTYPE") || amzi_after_word(text, "<html"))
        return "a web page: copy the games out of it as text";
    if (amzi_after_word(text, "<?xml") || amzi_after_word(text, "<svg"))
        return "XML or SVG";
    if (strstr(text, "\naction: ") || (!text[strspn(text, "0123456789, \n")] && strstr(text, ", ")))
        return "a list of OpenSpiel's actions";
    return NULL;
}
