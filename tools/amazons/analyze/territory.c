/* SPDX-License-Identifier: MIT */
#include "analyze/territory.h"

#include "names.h"
#include "progress.h"
#include "streams.h"

static const double region_share = 0.1; /* of the time left: the proofs matter more */

static void show_map(const amz_game *game)
{
    static const char owner_marks[] = ".wb="; /* by amz_owner */
    uint8_t owners[AMZ_MAX_SQUARES];
    int counts[AMZ_OWNER_CONTESTED + 1] = {0}, width = amz_game_width(game);
    amz_error error;
    if (amz_game_territory(game, AMZ_METRIC_QUEEN, owners, &error) != AMZ_OK)
        fail("%s", error.message);
    for (int rank = amz_game_height(game) - 1; rank >= 0; rank--) {
        printf("%2d", rank + 1);
        for (int file = 0; file < width; file++) {
            uint8_t owner = owners[width * rank + file];
            counts[owner]++;
            printf(" %c", letter_at(game, amz_square_pack(file, rank), owner_marks[owner]));
        }
        putchar('\n');
    }
    printf("  ");
    for (int file = 0; file < width; file++)
        printf(" %c", 'a' + file);
    printf("\n\nBy queen moves, White is nearer to %d squares (w), Black to %d (b), and neither to "
           "%d (=).\n\n",
           counts[AMZ_OWNER_WHITE], counts[AMZ_OWNER_BLACK], counts[AMZ_OWNER_CONTESTED]);
}

typedef struct region {
    unsigned number;
    amz_owner owner;
    amz_square first_square;
    int empty_squares;
} region;

/* Finds the moves that its owner has in a region. Returns NULL if no one side owns it. */
static amz_filling *fill_region(const amz_game *game, const region *area, const time_budget *budget)
{
    if (area->owner != AMZ_OWNER_WHITE && area->owner != AMZ_OWNER_BLACK)
        return NULL;
    amz_side side = area->owner == AMZ_OWNER_WHITE ? AMZ_WHITE : AMZ_BLACK;
    amz_game *alone = amz_game_region(game, area->number, NULL);
    show_progress("Filling the region at %s", amz_square_name(area->first_square));
    amz_filling *filling = amz_game_fill(alone, side, take_time_share(budget, region_share), NULL);
    end_progress();
    if (!filling)
        fail("out of memory");
    amz_game_free(alone);
    return filling;
}

static void show_region(const amz_game *game, const region *area, const time_budget *budget)
{
    /* By amz_owner. */
    static const char *const kinds[] = {"dead", "White's", "Black's", "contested"};
    amz_filling *filling = fill_region(game, area, budget);
    printf("Region at %s: %s, empty squares: %d", amz_square_name(area->first_square),
           kinds[area->owner], area->empty_squares);
    if (filling) {
        printf(", moves: %zu", amz_filling_line(filling, NULL, 0));
        if (amz_filling_stopped(filling))
            printf(" to %zu", amz_filling_at_most(filling));
        amz_filling_free(filling);
    }
    putchar('\n');
}

/* Regions are numbered from 1, in the order of their first squares. */
static void show_regions(const amz_game *game, const time_budget *budget)
{
    uint8_t pieces[AMZ_MAX_SQUARES], numbers[AMZ_MAX_SQUARES], owners[AMZ_MAX_SQUARES];
    int width = amz_game_width(game), squares = (int)amz_game_board(game, pieces, sizeof pieces);
    unsigned last_shown = 0;
    amz_game_regions(game, numbers, owners, NULL);
    for (int first = 0; first < squares; first++) {
        if (numbers[first] <= last_shown)
            continue;
        region area = {
            .number = numbers[first],
            .owner = (amz_owner)owners[first],
            .first_square = amz_square_pack(first % width, first / width),
        };
        for (int i = first; i < squares; i++)
            if (numbers[i] == area.number && pieces[i] == AMZ_EMPTY)
                area.empty_squares++;
        show_region(game, &area, budget);
        last_shown = area.number;
    }
}

void show_territory(const amz_game *game, const time_budget *budget)
{
    show_map(game);
    show_regions(game, budget);
}
