/* SPDX-License-Identifier: MIT */
/* Cutting up a GUI's lines, and answering them. */
#include "gui/gui.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

void say(const char *format, ...)
{
    static pthread_mutex_t output_lock = PTHREAD_MUTEX_INITIALIZER;
    va_list arguments;
    va_start(arguments, format);
    pthread_mutex_lock(&output_lock);
    vprintf(format, arguments);
    putchar('\n');
    fflush(stdout);
    pthread_mutex_unlock(&output_lock);
    va_end(arguments);
}

char *next_word(char **text)
{
    char *word = *text + strspn(*text, SPACES);
    char *end = word + strcspn(word, SPACES);
    *text = *end ? end + 1 : end;
    *end = '\0';
    return word;
}

char *words_until(char **text, const char *keyword)
{
    char *joined = *text, *end = joined;
    for (char *word = next_word(text); *word && strcmp(word, keyword) != 0;
         word = next_word(text)) {
        size_t length = strlen(word);
        if (end > joined)
            *end++ = ' ';
        memmove(end, word, length);
        end += length;
    }
    *end = '\0';
    return joined;
}

bool starts_with_word(const char *text, const char *word)
{
    size_t length = strcspn(text, SPACES);
    return length == strlen(word) && strncmp(text, word, length) == 0;
}

char *after_word(char *text)
{
    text += strcspn(text, SPACES);
    return text + strspn(text, SPACES);
}

bool parse_number(const char *text, double *value)
{
    const double largest = 1e30; /* keeps out infinities and NaN */
    char *end;
    *value = strtod(text, &end);
    return end != text && !*end && *value > -largest && *value < largest;
}
