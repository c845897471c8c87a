/* SPDX-License-Identifier: MIT */
#include "solve/solve.h"

enum {
    FIELD_SYMMETRIES = 8
};

static unsigned image_of_slot(const amzi_box *box, unsigned symmetry, unsigned slot)
{
    unsigned corner = amzi_square(box->left, box->bottom);
    return amzi_slot_of_square(corner + amzi_image_in_box(box, symmetry, slot));
}

static bool is_own_image(const amzi_box *box, unsigned symmetry, amzi_area area)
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
    amzi_box box = amzi_box_around(amzi_open_squares(field));
    amzi_mirrors mirrors = {box, 0};
    bool is_square = box.right - box.left == box.top - box.bottom;
    for (unsigned symmetry = 1; symmetry < FIELD_SYMMETRIES; symmetry++)
        if ((is_square || !(symmetry & AMZ_SYMMETRY_TRANSPOSE)) &&
            is_own_image(&box, symmetry, field.mine) &&
            is_own_image(&box, symmetry, field.theirs) && is_own_image(&box, symmetry, field.empty))
            mirrors.symmetries |= 1U << symmetry;
    return mirrors;
}

amzi_slot_move amzi_least_image(const amzi_mirrors *mirrors, amzi_slot_move move)
{
    amzi_slot_move least = move;
    for (uint64_t symmetries = mirrors->symmetries; symmetries;) {
        unsigned symmetry = amzi_take_bit(&symmetries);
        amzi_slot_move image = amzi_move(image_of_slot(&mirrors->box, symmetry, amzi_from(move)),
                                         image_of_slot(&mirrors->box, symmetry, amzi_to(move)),
                                         image_of_slot(&mirrors->box, symmetry, amzi_extra(move)));
        least = image < least ? image : least;
    }
    return least;
}
