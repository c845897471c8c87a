/* SPDX-License-Identifier: MIT */
/* The names of sides and pieces, and the spaces, signs and words of typed text. */
#include "notation/notation.h"

const char *amzi_side_name(unsigned side)
{
    return side == AMZ_WHITE ? "White" : "Black";
}

const char *amzi_kind_word(unsigned kind)
{
    static const char *const words[] = {"",     "Pawn",  "Knight", "Bishop",
                                        "Rook", "Queen", "King",   "Amazon"};
    return words[kind];
}

const char *amzi_kind_noun(unsigned kind)
{
    static const char *const nouns[] = {"piece", "pawn",  "knight", "bishop",
                                        "rook",  "queen", "King",   "Amazon"};
    return nouns[kind];
}

const uint8_t amzi_kinds_by_letter[32] = {
    0, AMZI_AMAZON, AMZI_BISHOP, 0, 0,           0, 0,         0,          0,        0,
    0, AMZI_KING,   0,           0, AMZI_KNIGHT, 0, AMZI_PAWN, AMZI_QUEEN, AMZI_ROOK};

amzi_name amzi_piece_phrase(amz_rules rules, unsigned piece, unsigned square)
{
    const char *owner = amzi_owner(piece) == AMZ_WHITE ? "the white " : "the black ";
    bool plain_amazon = !amzi_are_chess_rules(rules) && amzi_kind(piece) == AMZI_AMAZON;
    const char *noun = plain_amazon ? "amazon" : amzi_kind_noun(amzi_kind(piece));
    amzi_name name = {""};
    char *out = piece == AMZ_ARROW ? amzi_spell(name.text, "the arrow")
                                   : amzi_spell(amzi_spell(name.text, owner), noun);
    amzi_spell(amzi_spell(out, " on "), amz_square_name((amz_square)square));
    return name;
}

size_t amzi_wide_space(const char *at)
{
    uint32_t code;
    size_t length = amzi_utf8_read(at, &code);
    bool space = code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x2028 ||
                 code == 0x2029 || code == 0x202F || code == 0x3000 || code == 0xFEFF;
    return space ? length : 0;
}

const char *amzi_skip_marks(const char *at)
{
    for (const char *after; (after = amzi_after_sign(at, "+#!?")) != NULL;)
        at = after;
    return at;
}

static char plain_sign(uint32_t code)
{
    if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212 || code == 0x2192)
        return '-';
    if (code >= 0x2654 && code <= 0x265F)
        return "KQRBNP"[(code - 0x2654) % 6];
    if (code == 0x1FA4E || code == 0x1FA51) /* the knight-queens */
        return 'A';
    if (code == 0x2020 || code == 0x2021) /* daggers, for check and mate */
        return '+';
    if (code == 0x201C || code == 0x201D)
        return '"';
    if (code == 0xD7)
        return 'x';
    char narrow = (char)(code >= 0xFF01 && code <= 0xFF5E ? code - 0xFF01 + '!' : 0);
    return (char)(amzi_is_alphanumeric(narrow) ? 0 : narrow);
}

const char *amzi_read_wide_sign(const char *at, char *sign)
{
    uint32_t code;
    size_t length = amzi_utf8_read(at, &code);
    *sign = (char)(length ? plain_sign(code) : 0);
    at += length ? length : 1;
    /* Keyboards add a selector that asks for a figurine as text or as an emoji. */
    length = amzi_utf8_read(at, &code);
    return code == 0xFE0E || code == 0xFE0F ? at + length : at;
}

const char *amzi_after_any(const char *at, const char *words)
{
    while (*words) {
        const char *end = at;
        for (; *words && *words != ' ' && amzi_lower(*end) == amzi_lower(*words); words++)
            end++;
        if ((!*words || *words == ' ') && !amzi_is_alphanumeric(*end))
            return end;
        while (*words && *words++ != ' ')
            continue;
    }
    return NULL;
}

const char *amzi_after_pass(const char *at)
{
    const char *after = amzi_after_any(at, "-- 0000 Z0 @@@@ pass");
    return after && *after != '-' ? after : NULL;
}
