/* SPDX-License-Identifier: MIT */
/* Distances, territory, regions and symmetries, against plain ways of finding them. */
#include "support/distances.h"
#include "support/naive.h"
#include "support/support.h"

typedef struct plain_maps {
    int count;
    uint8_t pieces[AMZ_MAX_SQUARES], distances[2][2][AMZ_MAX_SQUARES]; /* by metric and side */
} plain_maps;

static plain_maps map_plainly(const amz_game *game)
{
    plain_maps maps = {0};
    int width = amz_game_width(game);
    maps.count = (int)amz_game_board(game, maps.pieces, sizeof maps.pieces);
    padded_board board = pad_board(maps.pieces, width, amz_game_height(game));
    for (int i = 0; i < 4; i++) {
        uint8_t padded[PADDED_SIZE];
        search_distances(&board, i % 2, i / 2, padded);
        for (int square = 0; square < maps.count; square++)
            maps.distances[i / 2][i % 2][square] = padded[padded_index(square, width)];
    }
    return maps;
}

static void check_distances(amz_game *game, uint64_t *seed)
{
    plain_maps maps = map_plainly(game);
    amz_metric metric = (amz_metric)draw(seed, 2);
    uint8_t white[AMZ_MAX_SQUARES], black[AMZ_MAX_SQUARES], owners[AMZ_MAX_SQUARES];
    assert_int_equal(amz_game_distances(game, metric, white, black, NULL), AMZ_OK);
    assert_int_equal(amz_game_territory(game, metric, owners, NULL), AMZ_OK);
    for (int i = 0; i < maps.count; i++) {
        CHECK(white[i] == maps.distances[metric][0][i] && black[i] == maps.distances[metric][1][i],
              "%s", fen_of(game));
        int owner = white[i] < black[i]   ? AMZ_OWNER_WHITE
                    : black[i] < white[i] ? AMZ_OWNER_BLACK
                    : white[i] < 255      ? AMZ_OWNER_CONTESTED
                                          : 0;
        assert_int_equal(owners[i], maps.pieces[i] ? AMZ_OWNER_NONE : owner);
    }
}

static double half_to_the(int power)
{
    return power ? half_to_the(power - 1) / 2 : 1;
}

/* A lone amazon's distances of 1 are the squares that she can go to. */
static int mobility_plainly(const amz_game *game, const plain_maps *maps, int square)
{
    uint8_t padded[PADDED_SIZE];
    padded_board board = pad_board(maps->pieces, amz_game_width(game), amz_game_height(game));
    board.amazon_count[0] = 1;
    board.amazons[0][0] = (uint8_t)padded_index(square, amz_game_width(game));
    search_distances(&board, 0, false, padded);
    int count = 0;
    for (size_t i = 0; i < sizeof padded; i++)
        count += padded[i] == 1;
    return count;
}

static void check_terms(amz_game *game, uint64_t *seed)
{
    plain_maps maps = map_plainly(game);
    double expected[6] = {0}, terms[7] = {0};
    uint8_t mobility[AMZ_MAX_SQUARES];
    assert_int_equal(amz_game_mobility(game, mobility, NULL), AMZ_OK);
    for (int i = 0; i < maps.count; i++) {
        assert_int_equal(mobility[i],
                         maps.pieces[i] == AMZ_ARROW ? 0 : mobility_plainly(game, &maps, i));
        if (maps.pieces[i] % 8 == 7)
            expected[AMZ_TERM_BOXED_IN] +=
                (maps.pieces[i] == AMZ_BLACK_AMAZON ? 1.0 : -1.0) / (1 + mobility[i]);
        if (maps.pieces[i])
            continue;
        int q1 = maps.distances[0][0][i], q2 = maps.distances[0][1][i],
            k1 = maps.distances[1][0][i], k2 = maps.distances[1][1][i];
        expected[AMZ_TERM_QUEEN_TERRITORY] += (q1 < q2) - (q2 < q1);
        expected[AMZ_TERM_KING_TERRITORY] += (k1 < k2) - (k2 < k1);
        expected[AMZ_TERM_QUEEN_POSITION] += 2 * (half_to_the(q1) - half_to_the(q2));
        expected[AMZ_TERM_KING_POSITION] += k2 - k1 > 6 ? 1 : k1 - k2 > 6 ? -1 : (k2 - k1) / 6.0;
        expected[AMZ_TERM_OPENNESS] += q1 < 255 && q2 < 255 ? half_to_the(abs(q1 - q2)) : 0;
    }
    size_t count = 6 - draw(seed, 2);
    assert_int_equal(amz_game_terms(game, terms, count, NULL), AMZ_OK);
    for (size_t term = 0; term < count; term++)
        CHECK(terms[term] - expected[term] < 1e-5 && expected[term] - terms[term] < 1e-5,
              "term %zu of %s", term, fen_of(game));
    assert_true(terms[count] == 0);
}

TEST(distances_agree)
{
    visit_positions(AMZ_RULES_AMAZONS, 200, check_distances);
}

TEST(mobility_and_terms_agree)
{
    visit_positions(AMZ_RULES_AMAZONS, 20, check_terms);
}

static void check_regions_share_the_moves(amz_game *game, uint64_t *seed)
{
    size_t moves = 0;
    amz_game *region;
    for (unsigned number = 1; (region = amz_game_region(game, number, NULL)) != NULL; number++) {
        amz_move move = amz_game_random_move(region, seed);
        assert_true(!move || amz_game_is_legal(game, move));
        moves += amz_game_count_moves(region);
        amz_game_free(region);
    }
    assert_int_equal(moves, amz_game_count_moves(game));
}

TEST(regions)
{
    amz_game *game = new_game(NULL, "1*q*1/*****/Q1**q/**1*Q/q***1/1*1**");
    uint8_t numbers[AMZ_MAX_SQUARES], owners[AMZ_MAX_SQUARES];
    assert_int_equal(amz_game_regions(game, numbers, owners, NULL), AMZ_OK);
    for (size_t i = 0; i < 30; i++)
        numbers[i] += '0', owners[i] += '0';
    assert_memory_equal(numbers,
                        "10200"
                        "10003"
                        "00403"
                        "44003"
                        "00000"
                        "50607",
                        30);
    assert_memory_equal(owners,
                        "20000"
                        "20003"
                        "00103"
                        "11003"
                        "00000"
                        "00000",
                        30);
    amz_game *region = amz_game_region(game, 4, NULL);
    assert_string_equal(fen_of(region), "*****/*****/Q1***/**1**/*****/***** w - - 0 1");
    amz_game_free(region);
    amz_game_free(game);
    visit_positions(AMZ_RULES_AMAZONS, 8, check_regions_share_the_moves);
}

static void check_symmetries(amz_game *game, uint64_t *seed)
{
    uint64_t least = UINT64_MAX, hash, image_hash;
    uint32_t chosen;
    amz_move move = amz_game_random_move(game, seed);
    assert_int_equal(amz_game_canonical_hash(game, &hash, &chosen, NULL), AMZ_OK);
    for (uint32_t symmetry = 0; symmetry < 16; symmetry++) {
        amz_game *image = amz_game_transform(game, symmetry, NULL),
                 *back = amz_game_transform(image, amz_symmetry_inverse(symmetry), NULL);
        naive_position plain = naive_from_fen(fen_of(image), false);
        char fen[AMZ_FEN_SIZE];
        amz_game_fen(back, fen, sizeof fen);
        assert_string_equal(fen, fen_of(game));
        assert_int_equal(amz_game_count_moves(image), amz_game_count_moves(game));
        assert_true(!move ||
                    amz_game_is_legal(image, amz_move_transform(game, move, symmetry, NULL)));
        amz_game_canonical_hash(image, &image_hash, NULL, NULL);
        assert_true(symmetry >= 8 || image_hash == hash);
        assert_true(symmetry != chosen || naive_hash(&plain) == hash);
        least = symmetry < 8 && naive_hash(&plain) < least ? naive_hash(&plain) : least;
        amz_game_free(image);
        amz_game_free(back);
    }
    assert_int_equal(hash, least);
}

TEST(symmetries)
{
    static const char *const images[] = {"q2/Q*1 w",  "2q/1*Q w",  "Q*1/q2 w",
                                         "1*Q/2q w",  "2/*1/Qq w", "Qq/*1/2 w",
                                         "2/1*/qQ w", "qQ/1*/2 w", "Q2/q*1 b"};
    amz_game *game = new_game(NULL, images[0]);
    for (uint32_t symmetry = 0; symmetry < COUNT_OF(images); symmetry++) {
        amz_game *image = amz_game_transform(game, symmetry, NULL);
        assert_memory_equal(fen_of(image), images[symmetry], strlen(images[symmetry]));
        amz_game_free(image);
    }
    assert_int_equal(amz_move_transform(game, 0x000300, 1, NULL), AMZ_MOVE_NONE);
    assert_null(amz_game_transform(game, 16, NULL));
    amz_game_free(game);
    visit_positions(AMZ_RULES_AMAZONS, 4, check_symmetries);
}

TEST(territory_is_shaded_and_chess_is_refused)
{
    static char svg[1 << 16];
    amz_game *game = new_game(NULL, "Q1*1q"), *chess = new_game("chess", NULL);
    amz_picture *picture = amz_picture_new();
    assert_int_equal(amz_picture_shade_territory(picture, game, AMZ_METRIC_QUEEN, NULL), AMZ_OK);
    amz_game_svg(game, picture, svg, sizeof svg);
    assert_non_null(strstr(svg, "x=\"100\" y=\"0\" width=\"100\" height=\"100\" fill=\"#ffffff\""));

    uint8_t map[AMZ_MAX_SQUARES];
    double term;
    uint64_t hash;
    const amz_status statuses[] = {
        amz_game_distances(chess, AMZ_METRIC_KING, map, map, NULL),
        amz_game_mobility(chess, map, NULL),
        amz_game_territory(chess, AMZ_METRIC_KING, map, NULL),
        amz_game_terms(chess, &term, 1, NULL),
        amz_game_regions(chess, map, map, NULL),
        amz_picture_shade_territory(picture, chess, AMZ_METRIC_KING, NULL),
        amz_game_canonical_hash(chess, &hash, NULL, NULL),
    };
    for (size_t i = 0; i < COUNT_OF(statuses); i++)
        assert_int_equal(statuses[i], AMZ_ERROR_VARIANT);
    assert_int_equal(amz_game_distances(game, (amz_metric)2, map, map, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_game_territory(game, AMZ_METRIC_KING, NULL, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_game_terms(game, &term, 7, NULL), AMZ_ERROR_ARGUMENT);
    amz_picture_free(picture);
    amz_game_free(game);
    amz_game_free(chess);
}
