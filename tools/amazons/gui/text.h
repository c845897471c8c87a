/* SPDX-License-Identifier: MIT */
/* Cutting up a GUI's lines, and answering them. */
#ifndef COMMAND_GUI_TEXT_H
#define COMMAND_GUI_TEXT_H

#include <stdbool.h>
#include <stddef.h>

/* Prints a whole line, as printf does, from either thread. */
void say(const char *format, ...);

/* Cuts the next word from a text. Returns "" at its end. */
char *next_word(char **text);

/* Cuts the words before a keyword, or else all of them, and joins them by single spaces. */
char *words_until(char **text, const char *keyword);

bool starts_with_word(const char *text, const char *word);

/* Returns the length of a text's first word, with the spaces after it. */
size_t word_span(const char *text);

/* Returns false unless the whole text is a finite number. */
bool parse_number(const char *text, double *value);

#endif
