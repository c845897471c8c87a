/* SPDX-License-Identifier: MIT */
/* Lists the value of every room with one amazon a side that fills a box: values [WIDTH HEIGHT]. */
#include <amazons/amazons.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static double most_heat = -2;
static char hottest[AMZ_FEN_SIZE], nimbers[AMZ_MAX_VALUE_DEPTH + 1][AMZ_FEN_SIZE];

static uint64_t hash_and_free(amz_game *game)
{
    uint64_t hash = amz_game_hash(game);
    amz_game_free(game);
    return hash;
}

/* Whether the board is one room that touches all four edges, and the first of its mirror images. */
static bool is_new_room(const amz_game *game)
{
    uint32_t symmetries = amz_game_width(game) == amz_game_height(game) ? 8 : 4;
    for (uint32_t symmetry = 1; symmetry < symmetries; symmetry++)
        if (hash_and_free(amz_game_transform(game, symmetry, NULL)) < amz_game_hash(game))
            return false;
    amz_game *region = amz_game_region(game, 1, NULL);
    bool is_whole = hash_and_free(amz_game_crop(region, NULL)) == amz_game_hash(game);
    amz_game_free(region);
    return is_whole;
}

static void list_room(const amz_game *game, amz_values *values)
{
    /* [value] */
    amz_error error;
    char fen[AMZ_FEN_SIZE], text[200];
    double heat;
    amz_value value = amz_game_value(game, values, NULL, &error);
    if (!value || amz_value_measure(values, value, AMZ_MEASURE_TEMPERATURE, &heat, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    size_t length = amz_value_format(values, value, AMZ_VALUE_STYLE_USUAL, text, sizeof text);
    amz_game_fen(game, fen, sizeof fen);
    fen[strcspn(fen, " ")] = '\0';
    printf("%s is %s%s, at temperature %g\n", fen, text, length < sizeof text ? "" : "...", heat);
    /* [value] */
    if (heat > most_heat) {
        most_heat = heat;
        memcpy(hottest, fen, sizeof fen);
    }
    if (text[0] == '*')
        memcpy(nimbers[text[1] ? strtol(text + 1, NULL, 10) : 1], fen, sizeof fen);
}

int main(int argc, char **argv)
{
    int width = argc == 3 ? (int)strtol(argv[1], NULL, 10) : 4;
    int height = argc == 3 ? (int)strtol(argv[2], NULL, 10) : 1;
    if (argc == 2 || width < 1 || width > 10 || height < 1 || height > 10 || width * height > 16) {
        fputs("Usage: values [WIDTH HEIGHT], with sides up to 10 and up to 16 squares\n", stderr);
        return EXIT_FAILURE;
    }
    int squares = width * height;
    amz_game *game = amz_game_new("amazons", NULL, NULL);
    amz_values *values = amz_values_new(0, NULL); /* one handle, so that the rooms share the work */
    for (int arrows = 0; arrows < 1 << squares; arrows++) {
        for (int places = 0; places < squares * squares; places++) {
            int white = places / squares, black = places % squares;
            uint8_t pieces[AMZ_MAX_SQUARES];
            for (int i = 0; i < squares; i++)
                pieces[i] = arrows >> i & 1 ? AMZ_ARROW : AMZ_EMPTY;
            if (white == black || pieces[white] || pieces[black])
                continue;
            pieces[white] = AMZ_WHITE_AMAZON;
            pieces[black] = AMZ_BLACK_AMAZON;
            amz_game_set_board(game, pieces, width, height, AMZ_WHITE, NULL);
            if (is_new_room(game))
                list_room(game, values);
        }
    }
    printf("The greatest temperature is %g, as in %s\n", most_heat, hottest);
    for (int size = 1; size <= AMZ_MAX_VALUE_DEPTH; size++)
        if (*nimbers[size])
            printf("The nimber *%d occurs, as in %s\n", size, nimbers[size]);
    amz_values_free(values);
    amz_game_free(game);
}
