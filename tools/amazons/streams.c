/* SPDX-License-Identifier: MIT */
/* Failing with a message, reading lines and cutting them into words, and answering them. */
#include "command.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

const char *program_name = "amazons";
unsigned long lines_read;

static void print_error(const char *format, va_list arguments)
{
    end_progress();
    fprintf(stderr, "%s: ", program_name);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

void report_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_error(format, arguments);
    va_end(arguments);
}

void fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_error(format, arguments);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void require_memory(bool has_it)
{
    if (!has_it)
        fail("out of memory");
}

void *allocated(void *pointer)
{
    require_memory(pointer != NULL);
    return pointer;
}

void check_output(void)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        fail("cannot write the output");
}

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

char *trimmed(char *line)
{
    for (size_t length = strlen(line); length > 0 && strchr(SPACES, line[length - 1]);)
        line[--length] = '\0';
    return line + strspn(line, " \t");
}

/* The SAU platform writes a NUL after each newline, which would hide the next line. */
static void skip_nuls(void)
{
    int next = getchar();
    while (next == '\0')
        next = getchar();
    ungetc(next, stdin);
}

char *read_line(void)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    static char line[1 << 18]; /* enough for the moves of the longest game of chess */
    skip_nuls();
    if (feof(stdin) || ferror(stdin) || !fgets(line, sizeof line, stdin))
        return NULL;
    lines_read++;
    if (strlen(line) == sizeof line - 1)
        fail("line %lu of the input is longer than %zu bytes", lines_read, sizeof line - 2);
    bool has_mark = strncmp(line, byte_order_mark, strlen(byte_order_mark)) == 0;
    return trimmed(has_mark ? line + strlen(byte_order_mark) : line);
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
