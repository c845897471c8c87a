/* SPDX-License-Identifier: MIT */
/* Telling a text's format. */
#include "formats/syntax.h"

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
    const char *after_turn = amzi_is_digit(*at) ? amzi_after_integer_line(at, 1) : NULL;
    bool botzone = after_turn && amzi_after_integer_line(amzi_skip_spaces(after_turn), 6);
    return botzone ? AMZ_FORMAT_BOTZONE : AMZ_FORMAT_AUTO;
}

/* Movetext with no tags gives itself away by a variation, or by an annotation such as `$1`. */
static bool has_pgn_signs(const char *text)
{
    for (const char *at = text; *(at += strcspn(at, "($")); at++) {
        const char *inside = amzi_skip_blanks(at + 1);
        if (*at == '$' ? amzi_is_digit(at[1]) : amzi_dotted_number(inside) >= 0 || *inside == '{')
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

bool amzi_is_json(const char *text)
{
    const char *at = amzi_skip_spaces(text);
    at = *at == '[' ? amzi_skip_spaces(at + 1) : at;
    const char *key = *at == '{' ? amzi_after_word(amzi_skip_spaces(at + 1), "\"") : NULL;
    const char *after_key = key ? amzi_after_word(key + strcspn(key, "\"\n"), "\"") : NULL;
    return after_key && *amzi_skip_spaces(after_key) == ':';
}

const char *amzi_other_text_format(const char *text)
{
    if (amzi_is_json(text))
        return "JSON: Botzone's logs and Kaggle's replays are read in Python, with "
               "amazons.read_records()";
    if (amzi_after_word(text, "<!DOCTYPE") || amzi_after_word(text, "<html"))
        return "a web page: copy the games out of it as text";
    if (amzi_after_word(text, "<?xml") || amzi_after_word(text, "<svg"))
        return "XML or SVG";
    if (strstr(text, "\naction: ") || (!text[strspn(text, "0123456789, \n")] && strstr(text, ", ")))
        return "a list of OpenSpiel's actions";
    return NULL;
}
