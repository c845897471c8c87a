/* SPDX-License-Identifier: MIT */
#include "engine/amazons/square_masks.h"

#include "base/atomic.h"

#include <stdlib.h>

amzi_vista_table amzi_vistas;

static void fill_vista_table(amzi_vista_table *table)
{
    const amzi_area all = amzi_halves(AMZI_HALF_BOARD, AMZI_HALF_BOARD);
    amzi_area before = amzi_no_squares();
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++) {
        table->before[square] = before;
        if (!amzi_is_square(square))
            continue;
        unsigned slot = amzi_slot_of_square(square);
        amzi_area alone = amzi_slot(slot);
        before = amzi_or(before, alone);
        table->squares[slot] = (uint8_t)square;
        table->next[square] = amzi_around(alone, all);
        table->nearby[square] = amzi_around(table->next[square], all);
        for (unsigned axis = 0; axis < AMZI_AXES; axis++) {
            amzi_area *line = &table->lines[amzi_line_of(square, axis)];
            *line = amzi_or(*line, alone);
        }
    }
}

static void fill_offset_kinds(uint8_t *kinds)
{
    for (int ranks = -AMZI_MAX_SPAN; ranks <= AMZI_MAX_SPAN; ranks++)
        for (int files = -AMZI_MAX_SPAN; files <= AMZI_MAX_SPAN; files++) {
            int steps = amzi_min(amzi_max(abs(ranks), abs(files)), AMZI_OFFSET_KINDS / 2 - 1);
            kinds[AMZI_NO_OFFSET + AMZI_WIDE_STRIDE * ranks + files] =
                (uint8_t)(2 * steps + (ranks != 0 && files != 0));
        }
}

void amzi_init_vistas(void)
{
    static amzi_once once;
    if (amzi_begin_once(&once)) {
        fill_vista_table(&amzi_vistas);
        fill_offset_kinds(amzi_vistas.offset_kinds);
        amzi_end_once(&once);
    }
}
