/* SPDX-License-Identifier: MIT */
/* Variants, set-up, history, and the manners of the interface. */
#include "support/support.h"

TEST(variants_have_their_starts)
{
    static const struct {
        const char *name, *typed;
        size_t moves;
    } variants[] = {
        {"amazons", "AMAZONS", 2176},
        {"amazons-cross", "Amazons Cross", 2176},
        {"amazons-8x8", "amazons 8X8", 1232},
        {"amazons-6x6", " amazons_6x6\n", 544},
        {"royal-amazon-chess", "Royal Amazon Chess", 22},
        {"royal-amazon-vs-chess", "royal amazon vs chess", 22},
        {"chess-vs-royal-amazon", "Chess-vs-Royal-Amazon", 20},
        {"chess", "Chess", 20},
    };
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        amz_game *game = new_game(variants[i].typed, NULL), *guessed = new_game(NULL, fen_of(game));
        assert_string_equal(amz_variant_name(i), variants[i].name);
        assert_string_equal(amz_game_variant(game), variants[i].name);
        assert_string_equal(amz_game_variant(guessed), variants[i].name);
        assert_int_equal(amz_game_count_moves(game), variants[i].moves);
        amz_game_free(game);
        amz_game_free(guessed);
    }
    assert_null(amz_variant_name(COUNT_OF(variants)));

    amz_error error;
    assert_null(amz_game_new("royal", NULL, &error));
    assert_int_equal(error.status, AMZ_ERROR_VARIANT);
    assert_non_null(strstr(error.message, "royal-amazon-chess"));
}

TEST(history_clone_reset_and_copy)
{
    const char *after = "3q2*3/10/6q3/q2Q2*2q/10/Q9/*8Q/10/10/6Q3 b - - 3 2";
    amz_game *game = new_game(NULL, NULL), *scratch = new_game("chess", NULL);
    assert_int_equal(amz_game_undo(game), AMZ_ERROR_NO_HISTORY);
    play(game, "d1-d7/g7 g10-g8/g10 a4-a5/a4");
    assert_string_equal(fen_of(game), after);

    amz_move moves[3] = {0, 0, 7};
    assert_int_equal(amz_game_history(game, moves, 2), 3);
    assert_memory_equal(moves, ((amz_move[]){0x666303, 0x967696, 7}), sizeof moves);

    amz_game *clone = amz_game_clone(game);
    assert_int_equal(amz_game_copy_position(scratch, game), AMZ_OK);
    assert_int_equal(amz_game_reset(game), AMZ_OK);
    assert_string_equal(fen_of(game), "3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w - - 0 1");
    assert_int_equal(amz_game_history(clone, NULL, 0), 3);
    assert_int_equal(amz_game_copy_position(clone, clone), AMZ_OK);
    assert_string_equal(fen_of(clone), after);

    play(scratch, "-- a5-a6/a5");
    assert_int_equal(amz_game_history(scratch, moves, 3), 2);
    assert_int_equal(moves[0], AMZ_MOVE_PASS);
    amz_game_reset(scratch);
    assert_string_equal(fen_of(scratch), after);
    assert_string_equal(amz_game_variant(scratch), "amazons");
    amz_game_free(game);
    amz_game_free(clone);
    amz_game_free(scratch);
}

TEST(undo_goes_to_any_depth)
{
    amz_game *game = new_game("chess", NULL);
    uint64_t start = amz_game_hash(game);
    for (int i = 0; i < 5000; i++)
        play(game, "Nf3 Nf6 Ng1 Ng8");
    assert_int_equal(amz_game_move_number(game), 10001);
    size_t undone = 0;
    while (amz_game_undo(game) == AMZ_OK)
        undone++;
    assert_int_equal(undone, 20000);
    assert_int_equal(amz_game_hash(game), start);
    amz_game_free(game);
}

TEST(the_board_goes_out_and_in)
{
    static const uint8_t pieces[] = {AMZ_WHITE_AMAZON, 0, AMZ_ARROW, 0, AMZ_BLACK_AMAZON, 0};
    amz_game *game = new_game(NULL, NULL);
    assert_int_equal(amz_game_set_board(game, pieces, 3, 2, AMZ_BLACK, NULL), AMZ_OK);
    assert_string_equal(fen_of(game), "1q1/Q1* b - - 0 1");
    assert_int_equal(amz_game_width(game), 3);
    assert_int_equal(amz_game_height(game), 2);
    assert_int_equal(amz_game_side_to_move(game), AMZ_BLACK);
    assert_int_equal(amz_game_piece_at(game, square_named("c1")), AMZ_ARROW);
    assert_int_equal(amz_game_piece_at(game, square_named("d1")), AMZ_EMPTY);
    uint8_t out[AMZ_MAX_SQUARES];
    assert_int_equal(amz_game_board(game, out, sizeof out), 6);
    assert_memory_equal(out, pieces, 6);

    amz_game *chess = new_game("chess", NULL);
    assert_int_equal(amz_game_set_board(chess, pieces + 1, 1, 1, AMZ_WHITE, NULL),
                     AMZ_ERROR_POSITION);
    assert_int_equal(amz_game_set_board(game, pieces, 11, 1, AMZ_WHITE, NULL), AMZ_ERROR_POSITION);
    assert_int_equal(amz_game_set_board(game, pieces, 3, 2, (amz_side)2, NULL), AMZ_ERROR_ARGUMENT);
    amz_game_board(chess, out, sizeof out);
    for (int byte = 0; byte < 256; byte++) {
        out[20] = (uint8_t)byte;
        assert_int_equal(amz_game_set_board(game, out, 8, 8, AMZ_WHITE, NULL), AMZ_ERROR_POSITION);
        assert_int_equal(amz_game_set_board(chess, out, 8, 8, AMZ_WHITE, NULL),
                         byte ? AMZ_ERROR_POSITION : AMZ_OK);
    }
    assert_string_equal(fen_of(game), "1q1/Q1* b - - 0 1");
    assert_string_equal(fen_of(chess), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1");
    amz_game_free(game);
    amz_game_free(chess);
}

TEST(squares_and_moves_pack)
{
    assert_int_equal(amz_square_pack(3, 9), 0x93);
    assert_int_equal(amz_square_pack(10, 0), AMZ_SQUARE_NONE);
    assert_int_equal(amz_square_pack(0, -1), AMZ_SQUARE_NONE);
    assert_int_equal(amz_square_file(0x93), 3);
    assert_int_equal(amz_square_rank(0x93), 9);
    assert_int_equal(amz_square_file(AMZ_SQUARE_NONE), -1);
    assert_int_equal(amz_move_pack(0x03, 0x63, 0x66), 0x666303);
    assert_int_equal(amz_move_arrow(0x666303), 0x66);
    assert_int_equal(amz_move_promotion(0x057464), AMZ_PROMOTION_QUEEN);
}

TEST(a_value_is_malformed_just_when_it_fits_no_board)
{
    amz_game *game = new_game(NULL, "Q*q");
    uint64_t seed = 1;
    for (int i = 0; i < 200000; i++) {
        amz_move move = draw(&seed, i % 8 ? 0xFFFFFF : UINT32_MAX);
        bool fits = move >> 24 == 0;
        for (int shift = 0; shift < 24; shift += 4)
            fits &= (move >> shift & 15) < 10;
        assert_int_equal(amz_game_apply(game, move, NULL),
                         fits ? AMZ_ERROR_ILLEGAL_MOVE : AMZ_ERROR_MALFORMED_MOVE);
    }
    amz_game_free(game);
}

TEST(null_is_refused_everywhere)
{
    amz_game *game = new_game(NULL, NULL);
    amz_error error;
    uint64_t number = 0;
    char text[8] = "x";
    const amz_status statuses[] = {
        amz_game_reset(NULL),
        amz_game_set_fen(NULL, "Q", &error),
        amz_game_set_fen(game, NULL, &error),
        amz_game_copy_position(NULL, game),
        amz_game_copy_position(game, NULL),
        amz_game_apply(NULL, 1, &error),
        amz_game_apply_unchecked(NULL, 1),
        amz_game_pass(NULL, &error),
        amz_game_undo(NULL),
        amz_game_perft(NULL, 1, NULL, &number, &error),
        amz_game_perft(game, 1, NULL, NULL, &error),
        amz_game_set_board(game, NULL, 1, 1, AMZ_WHITE, &error),
        amz_limits_set_seconds(NULL, 1),
        amz_limits_set_nodes(NULL, 1),
        amz_limits_set_memory(NULL, 1),
    };
    for (size_t i = 0; i < COUNT_OF(statuses); i++)
        assert_int_equal(statuses[i], AMZ_ERROR_ARGUMENT);
    const uint64_t zeros[] = {
        amz_game_clone(NULL) != NULL,
        *amz_game_variant(NULL),
        amz_game_rules(NULL),
        amz_game_history(NULL, NULL, 0),
        amz_game_result(NULL, NULL),
        amz_game_claimable_draws(NULL),
        amz_game_hash(NULL),
        amz_game_legal_moves(NULL, NULL, 9),
        amz_game_count_moves(NULL),
        amz_game_side_moves(NULL, AMZ_WHITE, NULL, 0),
        amz_game_side_moves(game, (amz_side)2, NULL, 0),
        amz_game_max_moves(NULL),
        amz_game_nth_move(NULL, 0),
        amz_game_is_legal(NULL, 1),
        amz_game_random_move(NULL, &number),
        amz_game_random_move(game, NULL),
        amz_game_playout(NULL, &number),
        amz_game_playout(game, NULL),
        amz_game_width(NULL),
        amz_game_height(NULL),
        amz_game_side_to_move(NULL),
        amz_game_move_number(NULL),
        amz_game_piece_at(NULL, 0),
        amz_game_board(NULL, NULL, 0),
        amz_game_destinations(NULL, 0, NULL, 0),
        amz_game_arrows(NULL, 0, 1, NULL, 0),
        amz_game_checks(NULL, NULL, 0),
        amz_move_parse(NULL, "e4", &error),
        amz_move_parse(game, NULL, &error),
        amz_move_parse_prefix(game, NULL, NULL, NULL),
        amz_move_format(NULL, 1, AMZ_NOTATION_UCI, text, sizeof text),
        amz_game_fen(NULL, text, sizeof text),
        amz_game_diagram(NULL, AMZ_DIAGRAM_ASCII, text, sizeof text),
    };
    for (size_t i = 0; i < COUNT_OF(zeros); i++)
        CHECK(zeros[i] == 0, "query %zu", i);
    assert_string_equal(text, "");
    assert_int_equal(amz_game_legal_moves(game, NULL, 9), 2176);
    amz_limits_stop(NULL);
    amz_limits_resume(NULL);
    amz_limits_free(NULL);
    amz_game_free(NULL);
    amz_game_free(game);
}

TEST(success_leaves_the_error_alone)
{
    amz_error error, untouched;
    memset(&error, 0x55, sizeof error);
    untouched = error;
    amz_game *game = amz_game_new("royal amazon chess", NULL, &error);
    assert_int_equal(amz_game_apply(game, amz_move_parse(game, "ac3", &error), &error), AMZ_OK);
    assert_memory_equal(&error, &untouched, sizeof error);
    assert_int_equal(amz_game_apply(game, AMZ_MOVE_PASS, &error), AMZ_ERROR_ILLEGAL_MOVE);
    assert_int_equal(error.reason, AMZ_REASON_PASS);
    assert_int_equal(error.record + error.line + error.column + error.reserved[4], 0);
    assert_string_equal(amz_status_text(error.status), "illegal move");
    assert_string_equal(amz_version(), AMZ_VERSION);
    amz_game_free(game);
}

TEST(squares_and_results_have_names)
{
    for (int square = 0; square < 256; square++) {
        char name[8] = "";
        if (square % 16 < 10 && square / 16 < 10)
            snprintf(name, sizeof name, "%c%d", 'a' + square % 16, 1 + square / 16);
        assert_string_equal(amz_square_name((amz_square)square), name);
        assert_int_equal(amz_square_parse(name), *name ? square : AMZ_SQUARE_NONE);
    }
    static const char *const others[] = {NULL, "a", "a0", "a11", "a1 ", "a100", "a:", "k1", "11"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_int_equal(amz_square_parse(others[i]), AMZ_SQUARE_NONE);
    assert_int_equal(amz_square_parse("J10"), 0x99);
    assert_string_equal(amz_result_text(AMZ_BLACK_WINS), "0-1");
    assert_string_equal(amz_ending_text(AMZ_ENDING_FIVEFOLD_REPETITION), "fivefold repetition");
}

TEST(a_move_that_was_not_read_is_no_move)
{
    amz_game *game = new_game("chess", NULL);
    amz_error error;
    assert_int_equal(amz_game_apply(game, amz_move_parse(game, "e5", NULL), &error),
                     AMZ_ERROR_MALFORMED_MOVE);
    assert_string_equal(error.message, "no move was given");
    amz_game_free(game);
}
