/* SPDX-License-Identifier: MIT */
#include "notation/write.h"

#include "notation/names.h"

void amzi_write_move(amzi_text *text, const amzi_position *position, amz_move move,
                     amz_notation notation)
{
    if (move == AMZ_MOVE_PASS)
        amzi_put(text, notation == AMZ_NOTATION_UCI ? "0000" : "--");
    else if (amzi_is_chess(position))
        amzi_write_chess_move(text, &position->chess, move, notation);
    else
        amzi_write_amazons_move(text, &position->amazons, move, notation);
}

void amzi_note_rival(amzi_rivals *rivals, unsigned from, unsigned rival)
{
    rivals->any = true;
    rivals->on_file |= amzi_file(rival) == amzi_file(from);
    rivals->on_rank |= amzi_rank(rival) == amzi_rank(from);
}

void amzi_write_origin(amzi_text *text, unsigned from, amzi_rivals rivals)
{
    if (rivals.any && (!rivals.on_file || rivals.on_rank))
        amzi_put_file(text, from);
    if (rivals.on_file)
        amzi_put_rank(text, from);
}
