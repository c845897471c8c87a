/* SPDX-License-Identifier: MIT */
/* What squares, pieces and sides are called. */
#ifndef AMZI_NOTATION_NAMES_H
#define AMZI_NOTATION_NAMES_H

#include "base/text.h"
#include "base/types.h"

/* A short text returned by value, to be used within one expression. */
typedef struct amzi_name {
    char text[40];
} amzi_name;

void amzi_put_file(amzi_text *text, unsigned square);
void amzi_put_rank(amzi_text *text, unsigned square);
void amzi_put_square(amzi_text *text, unsigned square);

/* "White" or "Black". */
const char *amzi_side_name(unsigned side);

/* "Knight": as the inventor's long form writes it. */
const char *amzi_kind_word(unsigned kind);

/* "knight", "King": in a sentence about chess only the royals have a capital. */
const char *amzi_kind_noun(unsigned kind);

/* 'N'. */
char amzi_kind_letter(unsigned kind);

/* The kind that a letter of either case stands for, or 0. */
unsigned amzi_kind_of_letter(char letter);

/* As in a FEN, and '.' for an empty square. */
char amzi_piece_letter(amz_rules rules, unsigned piece);

/* "the black amazon on g7", "the arrow on d5". */
amzi_name amzi_piece_phrase(amz_rules rules, unsigned piece, unsigned square);

#endif
