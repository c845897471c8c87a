/* SPDX-License-Identifier: MIT */
/* Packing, unpacking and naming squares and moves. */
#include "base/text.h"
#include "base/types.h"

#include <string.h>

amz_square amz_square_pack(int file, int rank)
{
    bool valid = file >= 0 && file < AMZI_MAX_SIDE && rank >= 0 && rank < AMZI_MAX_SIDE;
    return (amz_square)(valid ? amzi_square((unsigned)file, (unsigned)rank) : AMZ_SQUARE_NONE);
}

int amz_square_file(amz_square square)
{
    return amzi_is_square(square) ? (int)amzi_file(square) : -1;
}

int amz_square_rank(amz_square square)
{
    return amzi_is_square(square) ? (int)amzi_rank(square) : -1;
}

const char *amz_square_name(amz_square square)
{
#define FILE_NAMES(f)                                                                              \
    {                                                                                              \
        f "1", f "2", f "3", f "4", f "5", f "6", f "7", f "8", f "9", f "10"                      \
    }
    static const char names[AMZI_MAX_SIDE][AMZI_MAX_SIDE][4] = {
        FILE_NAMES("a"), FILE_NAMES("b"), FILE_NAMES("c"), FILE_NAMES("d"), FILE_NAMES("e"),
        FILE_NAMES("f"), FILE_NAMES("g"), FILE_NAMES("h"), FILE_NAMES("i"), FILE_NAMES("j")};
#undef FILE_NAMES
    return amzi_is_square(square) ? names[amzi_file(square)][amzi_rank(square)] : "";
}

/* Returns -1 for any text but "1" to "10". */
static int rank_of_digits(const char *digits)
{
    if (digits[0] < '1' || digits[0] > '9')
        return -1;
    if (digits[1] == '\0')
        return digits[0] - '1';
    return strcmp(digits, "10") == 0 ? AMZI_MAX_SIDE - 1 : -1;
}

amz_square amz_square_parse(const char *name)
{
    if (!name || !name[0])
        return AMZ_SQUARE_NONE;
    return amz_square_pack(amzi_lower(name[0]) - 'a', rank_of_digits(name + 1));
}

amz_move amz_move_pack(amz_square from, amz_square to, uint8_t extra)
{
    return amzi_move(from, to, extra);
}

amz_square amz_move_from(amz_move move)
{
    return (amz_square)amzi_from(move);
}

amz_square amz_move_to(amz_move move)
{
    return (amz_square)amzi_to(move);
}

amz_square amz_move_arrow(amz_move move)
{
    return (amz_square)amzi_extra(move);
}

amz_promotion amz_move_promotion(amz_move move)
{
    unsigned kind = amzi_extra(move);
    return kind >= AMZI_KNIGHT && kind <= AMZI_QUEEN ? (amz_promotion)kind : AMZ_PROMOTION_NONE;
}
