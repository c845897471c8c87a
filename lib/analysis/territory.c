/* SPDX-License-Identifier: MIT */
/* Distances, and the territory and regions that are made from them. */
#include "analysis/analysis.h"

#include <string.h>

/* Packs a kernel's map, which has ten files, to the width of the board. */
static void narrow_map(uint8_t *map, const amzi_amazons *board)
{
    if (board->width == AMZI_MAX_SIDE)
        return;
    for (size_t rank = 1; rank < board->height; rank++)
        memmove(map + board->width * rank, map + AMZI_MAX_SIDE * rank, board->width);
}

amz_status amz_game_distances(const amz_game *game, amz_metric metric, uint8_t *white,
                              uint8_t *black, amz_error *error)
{
    amz_status status = amzi_check_amazons(game, white && black, error);
    if (status == AMZ_OK)
        status = amzi_check_range((unsigned)metric, AMZ_METRIC_KING, "metric", error);
    if (status != AMZ_OK)
        return status;
    const amzi_amazons *board = &game->position.amazons;
    amzi_field field = amzi_field_of(board, AMZ_WHITE);
    amzi_analysis_kernel()->distances(&field, metric, white, black);
    narrow_map(white, board);
    narrow_map(black, board);
    return AMZ_OK;
}

amz_status amz_game_mobility(const amz_game *game, uint8_t *mobility, amz_error *error)
{
    amz_status status = amzi_check_amazons(game, mobility != NULL, error);
    if (status != AMZ_OK)
        return status;
    const amzi_amazons *board = &game->position.amazons;
    for (unsigned rank = 0; rank < board->height; rank++)
        for (unsigned file = 0; file < board->width; file++) {
            unsigned square = amzi_square(file, rank);
            unsigned moves = amzi_mobility_at(board->lines, square);
            *mobility++ = (uint8_t)(board->occupants[square] == AMZI_OCCUPANT_ARROW ? 0 : moves);
        }
    return AMZ_OK;
}

/* The owner of a square, from each side's distance to it. */
static uint8_t owner_by_distance(uint8_t white, uint8_t black)
{
    uint8_t nearest = white < black ? white : black;
    if (nearest == 0 || nearest == AMZ_UNREACHABLE)
        return AMZ_OWNER_NONE;
    return (white == nearest ? AMZ_OWNER_WHITE : 0) | (black == nearest ? AMZ_OWNER_BLACK : 0);
}

amz_status amz_game_territory(const amz_game *game, amz_metric metric, uint8_t *owners,
                              amz_error *error)
{
    if (!owners)
        return amzi_check_amazons(game, false, error);
    uint8_t white[AMZ_MAX_SQUARES] = {0}, black[AMZ_MAX_SQUARES] = {0};
    amz_status status = amz_game_distances(game, metric, white, black, error);
    if (status != AMZ_OK)
        return status;
    for (size_t i = 0; i < AMZ_MAX_SQUARES; i++)
        owners[i] = owner_by_distance(white[i], black[i]);
    return AMZ_OK;
}

/* Up to 1 for each amazon of a side, the more the fewer squares she can go to. */
static double boxed_in(const amzi_amazons *board, unsigned side)
{
    double sum = 0;
    amzi_squares amazons = board->amazons[side];
    for (unsigned left = board->amazon_count[side]; left > 0; left--) {
        /* The assignment rounds to a double where the CPU computes more widely, as the x87 does. */
        double share = 1.0 / (1 + amzi_mobility_at(board->lines, amzi_take_square(&amazons)));
        sum += share;
    }
    return sum;
}

amz_status amz_game_terms(const amz_game *game, double *terms, size_t count, amz_error *error)
{
    amz_status status = amzi_check_amazons(game, terms != NULL, error);
    if (status == AMZ_OK)
        status = amzi_check_range(count, AMZ_TERM_BOXED_IN + 1, "number of terms", error);
    if (status != AMZ_OK)
        return status;
    const amzi_amazons *board = &game->position.amazons;
    amzi_field field = amzi_field_of(board, AMZ_WHITE);
    const amzi_analysis_kernels *kernel = amzi_analysis_kernel();
    amzi_maps maps = {{{0}}, {{0}}};
    kernel->distances(&field, AMZ_METRIC_QUEEN, maps.queen[0], maps.queen[1]);
    kernel->distances(&field, AMZ_METRIC_KING, maps.king[0], maps.king[1]);
    amzi_sums sums = kernel->sums(&maps);
    const double unit = 1.0 / amzi_half_to_the(0);
    double all[AMZ_TERM_BOXED_IN + 1];
    all[AMZ_TERM_QUEEN_TERRITORY] = sums.queen_lead;
    all[AMZ_TERM_KING_TERRITORY] = sums.king_lead;
    all[AMZ_TERM_QUEEN_POSITION] = 2 * unit * sums.queen_powers;
    all[AMZ_TERM_KING_POSITION] = (double)sums.king_sixths / AMZI_MOST_KING_LEAD;
    all[AMZ_TERM_OPENNESS] = unit * sums.openness;
    all[AMZ_TERM_BOXED_IN] = boxed_in(board, AMZ_BLACK) - boxed_in(board, AMZ_WHITE);
    memcpy(terms, all, count * sizeof *terms);
    return AMZ_OK;
}

/* Territory as marks on a picture. */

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

/* The independent parts of a board. */

static size_t map_index(const amzi_amazons *board, unsigned square)
{
    return board->width * amzi_rank(square) + amzi_file(square);
}

/* `region` is from White's view. One without an empty square is nobody's. */
static uint8_t owner_of_region(amzi_field region)
{
    if (!amzi_any(region.empty))
        return AMZ_OWNER_NONE;
    return (amzi_any(region.mine) ? AMZ_OWNER_WHITE : 0) |
           (amzi_any(region.theirs) ? AMZ_OWNER_BLACK : 0);
}

amz_status amz_game_regions(const amz_game *game, uint8_t *numbers, uint8_t *owners,
                            amz_error *error)
{
    amz_status status = amzi_check_amazons(game, numbers && owners, error);
    if (status != AMZ_OK)
        return status;
    const amzi_amazons *board = &game->position.amazons;
    amzi_field field = amzi_field_of(board, AMZ_WHITE);
    amzi_area open = amzi_open_squares(field);
    memset(numbers, 0, AMZ_MAX_SQUARES);
    memset(owners, AMZ_OWNER_NONE, AMZ_MAX_SQUARES);

    uint8_t number = 0;
    for (unsigned square = 0; square < AMZI_SQUARE_RANGE; square++) {
        if (board->occupants[square] == AMZI_OCCUPANT_ARROW || numbers[map_index(board, square)])
            continue;
        amzi_area region = amzi_flood(amzi_slot(amzi_slot_of_square(square)), open);
        uint8_t owner = owner_of_region(amzi_field_within(field, region));
        number++;
        while (amzi_any(region)) {
            size_t index = map_index(board, amzi_square_of_slot(amzi_take_slot(&region)));
            numbers[index] = number;
            owners[index] = owner;
        }
    }
    return AMZ_OK;
}

/* A game of the same variant, and with the same side to move, on another board. */
static amz_game *game_on_board(const amz_game *game, const uint8_t *pieces, int width, int height,
                               amz_error *error)
{
    amz_game *other = amz_game_new(amz_game_variant(game), NULL, error);
    if (other)
        amz_game_set_board(other, pieces, width, height, amz_game_side_to_move(game), NULL);
    return other;
}

amz_game *amz_game_region(const amz_game *game, unsigned number, amz_error *error)
{
    uint8_t numbers[AMZ_MAX_SQUARES] = {0}, owners[AMZ_MAX_SQUARES];
    if (amz_game_regions(game, numbers, owners, error) != AMZ_OK)
        return NULL;
    if (number == 0 || number > UINT8_MAX || !memchr(numbers, (int)number, sizeof numbers)) {
        amzi_fail(error, AMZ_ERROR_ARGUMENT, AMZ_REASON_NONE, "the board has no region %u", number);
        return NULL;
    }
    uint8_t pieces[AMZ_MAX_SQUARES];
    size_t squares = amz_game_board(game, pieces, sizeof pieces);
    for (size_t i = 0; i < squares; i++)
        if (numbers[i] != number)
            pieces[i] = AMZ_ARROW;
    return game_on_board(game, pieces, amz_game_width(game), amz_game_height(game), error);
}

amz_game *amz_game_crop(const amz_game *game, amz_error *error)
{
    if (amzi_check_amazons(game, true, error) != AMZ_OK)
        return NULL;
    amzi_area open = amzi_open_squares(amzi_field_of(&game->position.amazons, AMZ_WHITE));
    amzi_box box = amzi_box_around(open);
    uint8_t pieces[AMZ_MAX_SQUARES], *piece = pieces;
    for (unsigned rank = box.bottom; rank <= box.top; rank++)
        for (unsigned file = box.left; file <= box.right; file++)
            *piece++ = (uint8_t)amzi_piece_at(&game->position, amzi_square(file, rank));
    return game_on_board(game, pieces, (int)(box.right - box.left + 1),
                         (int)(box.top - box.bottom + 1), error);
}
