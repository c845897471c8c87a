/* SPDX-License-Identifier: MIT */
#include "solve/solve.h"

#include <amazons/symmetry.h>

enum {
    FIELD_SYMMETRIES = 8
};

static unsigned image_of_slot(const amzi_mirrors *box, unsigned symmetry, unsigned slot)
{
    unsigned square = amzi_square_of_slot(slot), file = amzi_file(square), rank = amzi_rank(square);
    unsigned across = symmetry & AMZ_SYMMETRY_MIRROR_FILES ? box->right - file : file - box->left;
    unsigned up = symmetry & AMZ_SYMMETRY_MIRROR_RANKS ? box->top - rank : rank - box->bottom;
    bool transposes = symmetry & AMZ_SYMMETRY_TRANSPOSE;
    return amzi_slot_of_square(amzi_square(box->left + (transposes ? up : across),
                                           box->bottom + (transposes ? across : up)));
}

static bool is_own_image(const amzi_mirrors *box, unsigned symmetry, amzi_area area)
{
    for (amzi_area rest = area; amzi_any(rest);) {
        unsigned image = image_of_slot(box, symmetry, amzi_take_slot(&rest));
        if (!amzi_any(amzi_and(area, amzi_slot(image))))
            return false;
    }
    return true;
}

amzi_mirrors amzi_mirrors_of(amzi_field field)
{
    amzi_mirrors box = {AMZI_LAST_RANK, 0, AMZI_LAST_RANK, 0, 0};
    for (amzi_area open = amzi_open_squares(field); amzi_any(open);) {
        unsigned square = amzi_square_of_slot(amzi_take_slot(&open));
        unsigned file = amzi_file(square), rank = amzi_rank(square);
        box.left = file < box.left ? file : box.left;
        box.right = file > box.right ? file : box.right;
        box.bottom = rank < box.bottom ? rank : box.bottom;
        box.top = rank > box.top ? rank : box.top;
    }
    bool is_square = box.right - box.left == box.top - box.bottom;
    for (unsigned symmetry = 1; symmetry < FIELD_SYMMETRIES; symmetry++)
        if ((is_square || !(symmetry & AMZ_SYMMETRY_TRANSPOSE)) &&
            is_own_image(&box, symmetry, field.mine) &&
            is_own_image(&box, symmetry, field.theirs) && is_own_image(&box, symmetry, field.empty))
            box.symmetries |= 1U << symmetry;
    return box;
}

amzi_slot_move amzi_least_image(const amzi_mirrors *mirrors, amzi_slot_move move)
{
    amzi_slot_move least = move;
    for (uint64_t symmetries = mirrors->symmetries; symmetries;) {
        unsigned symmetry = amzi_take_bit(&symmetries);
        amzi_slot_move image = amzi_move(image_of_slot(mirrors, symmetry, amzi_from(move)),
                                         image_of_slot(mirrors, symmetry, amzi_to(move)),
                                         image_of_slot(mirrors, symmetry, amzi_extra(move)));
        least = image < least ? image : least;
    }
    return least;
}
