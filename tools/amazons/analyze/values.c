/* SPDX-License-Identifier: MIT */
/* The game values of the small regions that both sides are in. */
#include "analyze/analyze.h"

#include <stdlib.h>

enum {
    MOST_SQUARES = 15, /* a larger region would take minutes */
    VALUE_COLUMNS = 200
};

static const double value_share = 0.1; /* of the time that is left */

typedef struct valued_region {
    amz_square first_square;
    amz_value value; /* AMZ_VALUE_NONE if a limit ran out */
    double temperature, mean;
} valued_region;

static valued_region evaluate_region(const amz_game *game, unsigned number, amz_square square,
                                     amz_values *values, const time_budget *budget)
{
    valued_region region = {square, AMZ_VALUE_NONE, -2, 0};
    amz_game *alone = allocated(amz_game_region(game, number, NULL));
    show_progress("Valuing the region at %s", amz_square_name(square));
    amz_value value = amz_game_value(alone, values, take_time_share(budget, value_share), NULL);
    end_progress();
    amz_game_free(alone);
    if (amz_value_measure(values, value, AMZ_MEASURE_MEAN, &region.mean, NULL) == AMZ_OK &&
        amz_value_measure(values, value, AMZ_MEASURE_TEMPERATURE, &region.temperature, NULL) ==
            AMZ_OK)
        region.value = value;
    return region;
}

static int compare_heat(const void *first, const void *second)
{
    const valued_region *a = first, *b = second;
    if (a->temperature != b->temperature)
        return a->temperature > b->temperature ? -1 : 1;
    return a->first_square - b->first_square;
}

static void print_fraction(const char *before, double number)
{
    long long denominator = 1;
    while (number * (double)denominator != (double)(long long)(number * (double)denominator))
        denominator *= 2;
    printf("%s%lld", before, (long long)(number * (double)denominator));
    if (denominator > 1)
        printf("/%lld", denominator);
}

static void show_value(const valued_region *region, amz_values *values)
{
    char text[VALUE_COLUMNS];
    size_t length =
        amz_value_format(values, region->value, AMZ_VALUE_STYLE_USUAL, text, sizeof text);
    printf("  %s: ", amz_square_name(region->first_square));
    if (region->value == AMZ_VALUE_NONE) {
        puts("not found within the limits");
        return;
    }
    print_fraction("temperature ", region->temperature);
    print_fraction(", mean ", region->mean);
    printf(", value %s%s\n", text, length < sizeof text ? "" : "... (cut)");
}

void show_values(const amz_game *game, const time_budget *budget)
{
    uint8_t numbers[AMZ_MAX_SQUARES], owners[AMZ_MAX_SQUARES], sizes[AMZ_MAX_SQUARES + 1] = {0};
    int width = amz_game_width(game), squares = width * amz_game_height(game);
    amz_game_regions(game, numbers, owners, NULL);
    for (int i = 0; i < squares; i++)
        sizes[numbers[i]] += owners[i] == AMZ_OWNER_CONTESTED;

    amz_values *values = NULL;
    valued_region regions[AMZ_MAX_SQUARES];
    size_t count = 0;
    for (int i = 0; i < squares; i++) {
        if (sizes[numbers[i]] == 0 || sizes[numbers[i]] > MOST_SQUARES)
            continue;
        sizes[numbers[i]] = 0;
        values = values ? values : allocated(amz_values_new(0, NULL));
        amz_square square = amz_square_pack(i % width, i / width);
        regions[count++] = evaluate_region(game, numbers[i], square, values, budget);
    }
    qsort(regions, count, sizeof *regions, compare_heat);
    if (count > 0)
        puts("\nThe small contested regions, hottest first, in moves for White:");
    for (size_t i = 0; i < count; i++)
        show_value(&regions[i], values);
    amz_values_free(values);
}
