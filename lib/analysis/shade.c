/* SPDX-License-Identifier: MIT */
/* Territory as marks on a picture. */
#include "base/error.h"
#include "base/types.h"

#include <amazons/territory.h>

/* By amz_owner, as 0xRRGGBBAA. */
static const uint32_t territory_tints[] = {0, 0xFFFFFFC8, 0x2B3A67A0, 0x7FB06980};

amz_status amz_picture_shade_territory(amz_picture *picture, const amz_game *game,
                                       amz_metric metric, amz_error *error)
{
    if (!picture)
        return amzi_fail_null(error, "picture");
    uint8_t owners[AMZ_MAX_SQUARES] = {0};
    amz_status status = amz_game_territory(game, metric, owners, error);
    if (status != AMZ_OK)
        return status;

    /* Squares off this board lose their marks too, as the picture may have shown a larger one. */
    int width = amz_game_width(game), height = amz_game_height(game);
    for (int rank = 0; rank < AMZI_MAX_SIDE; rank++)
        for (int file = 0; file < AMZI_MAX_SIDE; file++) {
            unsigned owner = AMZ_OWNER_NONE;
            if (file < width && rank < height)
                owner = owners[width * rank + file];
            amz_picture_set_mark(picture, amz_square_pack(file, rank), territory_tints[owner]);
        }
    return AMZ_OK;
}
