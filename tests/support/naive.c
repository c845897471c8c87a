/* SPDX-License-Identifier: MIT */
#include "support/naive.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

naive_position naive_from_fen(const char *fen, bool chess)
{
    naive_position position = {.chess = chess, .height = 1};
    memset(position.board, '.', sizeof position.board);
    for (const char *at = fen; *at != ' '; at++)
        position.height += *at == '/';

    char *at = (char *)fen;
    for (int rank = position.height - 1; rank >= 0; rank--, at++)
        for (position.width = 0; *at != '/' && *at != ' ';)
            if (isdigit((unsigned char)*at))
                position.width += (int)strtol(at, &at, 10);
            else
                position.board[rank][position.width++] = *at++;

    position.white_to_move = *at == 'w';
    at += 2;
    memcpy(position.castling, at, strcspn(at, "- "));
    at = strchr(at, ' ') + 1;
    position.en_passant = *at == '-' ? -1 : *at - 'a';
    position.clock = (int)strtol(strchr(at, ' '), &at, 10);
    position.move_number = (int)strtol(at, NULL, 10);
    naive_settle_en_passant(&position);
    return position;
}

void naive_to_fen(const naive_position *position, char fen[160])
{
    char board[112], *end = board, en_passant[3] = "-";
    for (int rank = position->height - 1; rank >= 0; rank--) {
        int run = 0;
        for (int file = 0; file <= position->width; file++) {
            int letter = file < position->width ? position->board[rank][file] : '/';
            if (letter != '.' && run > 0)
                end += snprintf(end, 3, "%d", run % 11);
            if (letter != '.')
                *end++ = (char)letter;
            run = letter == '.' ? run + 1 : 0;
        }
    }
    end[-1] = '\0';
    if (position->en_passant >= 0) {
        en_passant[0] = (char)('a' + position->en_passant);
        en_passant[1] = position->white_to_move ? '6' : '3';
    }
    snprintf(fen, 160, "%s %c %s %s %d %d", board, position->white_to_move ? 'w' : 'b',
             *position->castling ? position->castling : "-", en_passant, position->clock,
             position->move_number);
}

static uint64_t key(int n)
{
    uint64_t z = (uint64_t)n * 0x9E3779B97F4A7C15;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
}

uint64_t naive_hash(const naive_position *position)
{
    const char *pieces = position->chess ? ".PNBRQKA_pnbrqka" : ".______Q_______q*";
    const char *rights = "KQkq";
    uint64_t hash = key(32 + 16 * position->height + position->width);
    for (int rank = 0; rank < position->height; rank++)
        for (int file = 0; file < position->width; file++) {
            int piece = (int)(strchr(pieces, position->board[rank][file]) - pieces);
            hash ^= piece ? key(256 * piece + 16 * rank + file) : 0;
        }
    for (int right = 0; right < 4; right++)
        hash ^= strchr(position->castling, rights[right]) ? key(2 + right) : 0;
    hash ^= position->en_passant >= 0 ? key(8 + position->en_passant) : 0;
    return hash ^ (position->white_to_move ? 0 : key(1));
}
