/* SPDX-License-Identifier: MIT */
/* Packing and unpacking squares and moves. */
#include "base/terms.h"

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
