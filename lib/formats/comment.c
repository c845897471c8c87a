/* SPDX-License-Identifier: MIT */
/* PGN's comments, which lists and the lines between games have too. */
#include "formats/parser.h"

/* Other programs miss a command such as `[%clk 0:01:00]` that is folded after its name. */
static bool is_word_gap(const char *at)
{
    if (*at != ' ')
        return false;
    while (amzi_is_letter(at[-1]))
        at--;
    return at[-1] != '%' || at[-2] != '[';
}

/* A line break counts alike whether or not the writer goes on to escape it. */
static bool ends_comment_word(const char *at)
{
    return amzi_ends_line(at) || is_word_gap(at) || strncmp(at, "&#10;", 5) == 0;
}

size_t amzi_comment_word_width(const char *word)
{
    size_t width = 0;
    while (width <= AMZI_PGN_COLUMNS && !ends_comment_word(word + width))
        if (word[width++] == '}')
            break;
    return width;
}

bool amzi_folds_at(const char *space, size_t column)
{
    size_t width = is_word_gap(space) ? amzi_comment_word_width(space + 1) : 0;
    return width > 0 && column + 1 + width > AMZI_PGN_COLUMNS;
}

static size_t column_of(const amzi_parser *parser, const char *at)
{
    size_t column = 0;
    for (; at > parser->start && at[-1] != '\n' && column < AMZI_PGN_COLUMNS; at--)
        column++;
    return column;
}

static void add_comment_text(amzi_parser *parser, const char *start, const char *end)
{
    while (start < end && amzi_is_ascii_space(*start))
        start++;
    end = amzi_trim_end(start, end);
    if (parser->scratch.length > 0 && start < end)
        amzi_add_char(&parser->scratch, ' ');
    for (const char *at = start; (at = (const char *)memchr(at, '\n', (size_t)(end - at))) != NULL;
         at++) {
        if (at[1] == ' ' && amzi_folds_at(at + 1, column_of(parser, at))) {
            amzi_add_unescaped(&parser->scratch, start, at, "}", false);
            start = at + 1;
        }
    }
    amzi_add_unescaped(&parser->scratch, start, end, "}", false);
}

bool amzi_take_comment(amzi_parser *parser)
{
    const char *start = parser->at;
    if (*start == '}')
        return amzi_parser_warn(parser, parser->at++, AMZ_REASON_REPAIRED,
                                "this brace closes no comment, and was left out");
    bool braced = *start == '{';
    const char *end = braced ? amzi_comment_end(start) : amzi_line_end(start);
    if (!amzi_parser_sees(parser, end))
        return false;
    const char *inner = (const char *)memchr(start + 1, '{', (size_t)(end - start - 1));
    if (braced && *end != '}')
        amzi_parser_warn(parser, start, AMZ_REASON_REPAIRED,
                         "this comment has no closing brace, and was read to the end of the game");
    else if (braced && inner && inner[-1] != '\\') /* programs that escape one brace escape both */
        amzi_parser_warn(parser, start, AMZ_REASON_GUESSED,
                         "this comment holds a second opening brace: if it has lost its closing "
                         "one, it may have swallowed moves");
    parser->at = end + (*end == '}');
    add_comment_text(parser, start + 1, end);
    return true;
}
