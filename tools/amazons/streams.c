/* SPDX-License-Identifier: MIT */
/* Reading standard input, writing records, and failing with a message. */
#include "command.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const char *called_as = "amazons";
static unsigned long lines_read;

void set_program_name(const char *name)
{
    called_as = name;
}

const char *program_name(void)
{
    return called_as;
}

static void print_error(const char *format, va_list arguments)
{
    end_progress();
    fprintf(stderr, "%s: ", called_as);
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

void *allocated(void *pointer)
{
    if (!pointer)
        fail("out of memory");
    return pointer;
}

void check_output(void)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        fail("cannot write the output");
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
    size_t length = strlen(line);
    if (length == sizeof line - 1)
        fail("line %lu of the input is longer than %zu bytes", lines_read, length - 1);
    while (length > 0 && strchr(" \t\r\n", line[length - 1]))
        line[--length] = '\0';
    char *start = line;
    if (strncmp(start, byte_order_mark, strlen(byte_order_mark)) == 0)
        start += strlen(byte_order_mark);
    return start + strspn(start, " \t");
}

unsigned long input_line_number(void)
{
    return lines_read;
}

int write_to_file(void *file, const void *bytes, size_t size)
{
    return fwrite(bytes, 1, size, file) == size;
}
