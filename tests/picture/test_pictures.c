/* SPDX-License-Identifier: MIT */
/* What an SVG shows, and where. */
#include "support/support.h"

#include <math.h>

static char svg[1 << 17];
static amz_game *game;
static amz_picture *picture;

/* Takes the place of the last test's game and picture. */
static void begin(const char *variant, const char *fen, const char *moves)
{
    amz_game_free(game);
    amz_picture_free(picture);
    game = new_game(variant, fen);
    picture = amz_picture_new();
    play(game, moves);
}

static size_t occurrences(const char *part)
{
    assert_in_range(amz_game_svg(game, picture, svg, sizeof svg), 1, sizeof svg - 1);
    size_t count = 0;
    for (const char *at = svg; (at = strstr(at, part)) != NULL; at++)
        count++;
    return count;
}

TEST(pieces_stand_on_their_squares_from_either_side)
{
    begin(NULL, "q2/Q2", "a1-c1/b2");
    assert_int_equal(occurrences("translate(200 100)\"><title>the white amazon on c1"), 1);
    assert_int_equal(occurrences("translate(100 0)\"><title>the arrow on b2"), 1);
    assert_int_equal(occurrences("translate(250 150) rotate(225)"), 1);
    assert_int_equal(amz_game_svg(game, NULL, NULL, 0), strlen(svg));
    assert_int_equal(amz_picture_set_bottom(picture, AMZ_BLACK), AMZ_OK);
    assert_int_equal(occurrences("translate(0 0)\"><title>the white amazon on c1"), 1);
    assert_int_equal(occurrences("translate(50 50) rotate(45)"), 1);
    assert_int_equal(occurrences("<g"), occurrences("</g>"));
    assert_int_equal(occurrences("<text"), 0);
}

TEST(layers_and_marks)
{
    begin("chess", NULL, "e4 f6 Qh5");
    assert_int_equal(amz_picture_set_mark(picture, square_named("b8"), 0x1020FF80), AMZ_OK);
    assert_int_equal(amz_picture_set_mark(picture, square_named("j10"), 0x1020FF80), AMZ_OK);
    assert_int_equal(occurrences("x=\"100\" y=\"0\" width=\"100\" height=\"100\" fill=\"#1020ff\" "
                                 "fill-opacity=\"0.50\""),
                     1);
    assert_int_equal(occurrences("height=\"100\""), 3);
    assert_true(occurrences("class=\"check\" cx=\"450\" cy=\"50\"") > 0);
    assert_int_equal(occurrences("coordinates"), 1);

    assert_int_equal(amz_picture_set_layers(picture, 0), AMZ_OK);
    assert_int_equal(occurrences("class="), 0);
    assert_int_equal(occurrences("height=\"100\""), 1);
    assert_int_equal(amz_picture_set_layers(picture, 8), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_picture_set_mark(picture, AMZ_SQUARE_NONE, 1), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_picture_set_bottom(NULL, AMZ_WHITE), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_game_svg(NULL, picture, svg, sizeof svg), 0);
}

static void annotate(const char *name)
{
    amz_square square = square_named(name), a1 = square_named("a1");
    assert_int_equal(amz_picture_set_mark(picture, square, 0x1020FF80), AMZ_OK);
    assert_int_equal(amz_picture_set_heat(picture, square, -0.5), AMZ_OK);
    assert_int_equal(amz_picture_set_label(picture, square, "note", NULL), AMZ_OK);
    assert_int_equal(amz_picture_add_arrow(picture, a1, square, AMZ_SQUARE_NONE, 255), AMZ_OK);
    assert_int_equal(amz_picture_add_arrow(picture, a1, a1, square, 255), AMZ_OK);
}

TEST(annotations_are_cleared_and_stay_on_the_board)
{
    begin("chess", NULL, "");
    amz_picture_set_size(picture, 99);
    size_t plain = amz_game_svg(game, picture, NULL, 0);
    annotate("i9");
    assert_int_equal(amz_game_svg(game, picture, NULL, 0), plain);
    annotate("b3");
    assert_int_equal(occurrences("class=\"arrow\""), 2);
    assert_int_equal(occurrences("class=\"heat\""), 1);
    assert_int_equal(occurrences(">note<"), 1);
    assert_int_equal(amz_picture_set_label(picture, square_named("b3"), NULL, NULL), AMZ_OK);
    assert_int_equal(occurrences("<text"), 0);
    annotate("b3");
    assert_int_equal(amz_picture_clear(picture), AMZ_OK);
    assert_int_equal(amz_game_svg(game, picture, NULL, 0), plain);
    assert_int_equal(occurrences("width=\"99\" height=\"99\""), 1);
}

TEST(bad_annotations_change_nothing)
{
    begin("chess", NULL, "");
    const amz_square a1 = square_named("a1"), b3 = square_named("b3"), none = AMZ_SQUARE_NONE;
    annotate("b3");
    size_t length = amz_game_svg(game, picture, NULL, 0);
    const amz_status refused[] = {
        amz_picture_set_size(picture, AMZ_MAX_PICTURE_SIZE + 1),
        amz_picture_set_size(NULL, 1),
        amz_picture_set_heat(picture, a1, NAN),
        amz_picture_set_heat(picture, a1, -1.001),
        amz_picture_set_heat(picture, none, 0),
        amz_picture_set_heat(NULL, a1, 0),
        amz_picture_set_label(picture, b3, "a\xC3", NULL),
        amz_picture_set_label(picture, b3, "a\nb", NULL),
        amz_picture_set_label(picture, b3, "\xEF\xBF\xBF", NULL),
        amz_picture_set_label(picture, none, "a", NULL),
        amz_picture_set_label(NULL, b3, "a", NULL),
        amz_picture_add_arrow(picture, none, b3, none, 255),
        amz_picture_add_arrow(picture, a1, none, none, 255),
        amz_picture_add_arrow(picture, a1, b3, 0x0A, 255),
        amz_picture_add_arrow(picture, a1, b3, b3, 255),
        amz_picture_add_arrow(NULL, a1, b3, none, 255),
        amz_picture_clear(NULL),
    };
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_int_equal(refused[i], AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_picture_set_label(picture, b3, "1234567890123", NULL), AMZ_ERROR_LIMIT);
    assert_int_equal(amz_game_svg(game, picture, NULL, 0), length);

    amz_picture_clear(picture);
    for (int i = 0; i < AMZ_MAX_PICTURE_ARROWS; i++)
        assert_int_equal(amz_picture_add_arrow(picture, a1, b3, none, 255), AMZ_OK);
    assert_int_equal(amz_picture_add_arrow(picture, a1, b3, none, 255), AMZ_ERROR_LIMIT);
}

TEST(an_animation_is_cut_to_the_buffer)
{
    begin("chess", NULL, "e4 d5 exd5");
    size_t length = amz_game_animated_svg(game, NULL, svg, sizeof svg);
    assert_int_equal(strlen(svg), length);
    assert_int_equal(amz_game_animated_svg(game, NULL, svg, 5), length);
    assert_string_equal(svg, "<svg");
    assert_int_equal(amz_game_animated_svg(NULL, NULL, svg, sizeof svg), 0);
    assert_string_equal(svg, "");
}

TEST(a_piece_alone_is_drawn_as_on_the_board)
{
    begin("amazons", "Q*q w", "");
    amz_game_svg(game, NULL, svg, sizeof svg);
    const amz_piece pieces[] = {AMZ_WHITE_AMAZON, AMZ_ARROW, AMZ_BLACK_AMAZON, AMZ_WHITE_KING};
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        char alone[2000];
        size_t length = amz_piece_svg(pieces[i], alone, sizeof alone);
        assert_int_equal(length, strlen(alone));
        *strstr(alone, "</svg>") = '\0';
        bool is_on_board = strstr(svg, strchr(alone, '>') + 1) != NULL;
        assert_int_equal(is_on_board, pieces[i] != AMZ_WHITE_KING);
    }
    const int no_pieces[] = {AMZ_EMPTY, 8, 17, -1};
    for (size_t i = 0; i < COUNT_OF(no_pieces); i++) {
        assert_int_equal(amz_piece_svg((amz_piece)no_pieces[i], svg, sizeof svg), 0);
        assert_string_equal(svg, "");
    }
}
