/* SPDX-License-Identifier: MIT */
#include "paragraph.h"

#include "streams.h"

#include <stdarg.h>
#include <stdbool.h>
#include <string.h>

enum {
    LINE_WIDTH = 78,
    SENTENCE_SIZE = 256,
    NUMBER_SIZE = 16 /* of "12... " */
};

static void put_bytes(paragraph *out, const char *word, size_t length)
{
    if (out->column > out->indent && out->column + 1 + length > LINE_WIDTH) {
        printf("\n%*s", (int)out->indent, "");
        out->column = out->indent;
    } else if (out->column > out->indent) {
        putchar(' ');
        out->column++;
    }
    fwrite(word, 1, length, stdout);
    out->column += length;
}

void put_word(paragraph *out, const char *word)
{
    put_bytes(out, word, strlen(word));
}

static bool is_visible(char byte)
{
    return (unsigned char)byte > ' ' && byte != '\x7F';
}

void put_text(paragraph *out, const char *text)
{
    while (*text) {
        size_t length = 0;
        while (is_visible(text[length]))
            length++;
        if (length > 0)
            put_bytes(out, text, length);
        text += length > 0 ? length : 1;
    }
}

void put_sentence(paragraph *out, const char *format, ...)
{
    char sentence[SENTENCE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    put_text(out, sentence);
}

void put_moves(paragraph *out, const amz_game *game, const amz_move *moves, size_t count)
{
    amz_game *walker = amz_game_clone(game);
    if (!walker)
        fail("out of memory");
    for (size_t i = 0; i < count; i++) {
        char text[NUMBER_SIZE + AMZ_MOVE_TEXT_SIZE];
        if (i == 0 || amz_game_side_to_move(walker) == AMZ_WHITE)
            amz_move_format_line(walker, &moves[i], 1, AMZ_NOTATION_STANDARD, text, sizeof text,
                                 NULL);
        else
            amz_move_format(walker, moves[i], AMZ_NOTATION_STANDARD, text, sizeof text);
        put_word(out, text);
        amz_error error;
        amz_status status = moves[i] == AMZ_MOVE_PASS ? amz_game_pass(walker, &error)
                                                      : amz_game_apply(walker, moves[i], &error);
        if (status != AMZ_OK)
            fail("%s", error.message);
    }
    amz_game_free(walker);
}

void end_paragraph(paragraph *out)
{
    if (out->column > 0)
        putchar('\n');
    out->column = 0;
}
