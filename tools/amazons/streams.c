/* SPDX-License-Identifier: MIT */
/* Reading standard input, and failing with a message. */
#include "command.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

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

char *trimmed(char *line)
{
    for (size_t length = strlen(line); length > 0 && strchr(" \t\r\n", line[length - 1]);)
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
