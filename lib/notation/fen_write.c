/* SPDX-License-Identifier: MIT */
#include "notation/fen.h"

#include "notation/names.h"

static void write_fen_rank(amzi_text *text, amz_rules rules, const uint8_t *pieces, unsigned width)
{
    for (unsigned file = 0; file < width;) {
        unsigned first = file;
        while (file < width && pieces[file] == AMZ_EMPTY)
            file++;
        if (file > first)
            amzi_put_number(text, file - first);
        else
            amzi_put_char(text, amzi_piece_letter(rules, pieces[file++]));
    }
}

static void write_fen_counter(amzi_text *text, uint32_t counter)
{
    amzi_put_char(text, ' ');
    amzi_put_number(text, counter < AMZI_MAX_COUNTER ? counter : AMZI_MAX_COUNTER);
}

void amzi_write_fen(amzi_text *text, amz_rules rules, const amzi_setup *setup)
{
    for (unsigned rank = setup->height; rank-- > 0;) {
        write_fen_rank(text, rules, &setup->pieces[amzi_square(0, rank)], setup->width);
        amzi_put_char(text, rank > 0 ? '/' : ' ');
    }
    amzi_put(text, setup->side == AMZ_WHITE ? "w " : "b ");
    for (unsigned right = 0; right < 4; right++)
        if (setup->castling >> right & 1)
            amzi_put_char(text, "KQkq"[right]);
    amzi_put(text, setup->castling ? " " : "- ");
    if (setup->en_passant)
        amzi_put_square(text, setup->en_passant);
    else
        amzi_put_char(text, '-');
    write_fen_counter(text, setup->clock);
    write_fen_counter(text, setup->move_number);
}
