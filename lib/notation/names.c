/* SPDX-License-Identifier: MIT */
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

unsigned amzi_kind_of_letter(char letter)
{
    switch (amzi_lower(letter)) {
    case 'p':
        return AMZI_PAWN;
    case 'n':
        return AMZI_KNIGHT;
    case 'b':
        return AMZI_BISHOP;
    case 'r':
        return AMZI_ROOK;
    case 'q':
        return AMZI_QUEEN;
    case 'k':
        return AMZI_KING;
    case 'a':
        return AMZI_AMAZON;
    default:
        return 0;
    }
}

amzi_name amzi_piece_phrase(amz_rules rules, unsigned piece, unsigned square)
{
    amzi_name name;
    amzi_text text = amzi_text_into(name.text, sizeof name.text);
    unsigned kind = amzi_kind(piece);
    if (piece == AMZ_ARROW) {
        amzi_put(&text, "the arrow");
    } else {
        amzi_put(&text, amzi_owner(piece) == AMZ_WHITE ? "the white " : "the black ");
        amzi_put(&text, !amzi_are_chess_rules(rules) && kind == AMZI_AMAZON ? "amazon"
                                                                            : amzi_kind_noun(kind));
    }
    amzi_put(&text, " on ");
    amzi_put(&text, amz_square_name((amz_square)square));
    amzi_text_end(&text);
    return name;
}
