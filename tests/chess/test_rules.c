/* SPDX-License-Identifier: MIT */
/* The rulings of Royal Amazon Chess, and faults that other chess libraries have had. */
#include "support/support.h"

static amz_ending ending_of(const amz_game *game)
{
    amz_ending why;
    amz_game_result(game, &why);
    return why;
}

static const char *status_of(const amz_game *game)
{
    if (ending_of(game) == AMZ_ENDING_CHECKMATE || ending_of(game) == AMZ_ENDING_STALEMATE)
        return ending_of(game) == AMZ_ENDING_CHECKMATE ? "checkmate" : "stalemate";
    return amz_game_checks(game, NULL, 0) ? "check" : "ongoing";
}

TEST(royal_cases)
{
    FILE *file = open_data("royal-cases.tsv");
    row line;
    size_t cases = 0;
    for (read_row(file, '\t', &line); read_row(file, '\t', &line); cases++) {
        amz_game *game = new_game("royal-amazon-chess", line.fields[1]);
        CHECK(strcmp(status_of(game), line.fields[2]) == 0, "%s is %s", line.fields[0],
              status_of(game));
        amz_move moves[421];
        size_t count = amz_game_legal_moves(game, moves, COUNT_OF(moves)), expected = 0;
        for (size_t i = 0; i < count; i++)
            CHECK(strstr(line.fields[3], text_of(game, moves[i], AMZ_NOTATION_UCI)), "%s",
                  line.fields[0]);
        for (char *word = strtok(line.fields[3], " "); word; word = strtok(NULL, " "), expected++)
            CHECK(amz_move_parse(game, word, NULL), "%s: %s", line.fields[0], word);
        assert_int_equal(count, expected);
        assert_int_equal(amz_game_count_moves(game), expected);
        amz_game_free(game);
    }
    assert_int_equal(cases, 43);
}

/* Reads each word as a move, and writes it again or says that it is ambiguous. */
static void rewrite_moves(const amz_game *game, char *words, amz_notation notation, char *answer,
                          size_t size)
{
    size_t length = 0;
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " ")) {
        amz_error error;
        amz_move move = amz_move_parse(game, word, &error);
        const char *text = !move && error.status == AMZ_ERROR_AMBIGUOUS_MOVE
                               ? "AmbiguousMoveError"
                               : text_of(game, move, notation);
        length += (size_t)snprintf(answer + length, size - length, "%s%s", length ? " " : "", text);
    }
}

static void answer_pitfall(const char *kind, const char *fen, char *input, char *answer,
                           size_t size)
{
    amz_error error;
    amz_game *game = amz_game_new("chess", fen, &error);
    if (!game) {
        snprintf(answer, size, "%s",
                 error.reason == AMZ_REASON_OPPOSITE_CHECK ? "OPPOSITE_CHECK" : "?");
    } else if (strcmp(kind, "rep") == 0) {
        play(game, input);
        snprintf(answer, size, "threefold=%s",
                 amz_game_claimable_draws(game) & AMZ_CLAIM_THREEFOLD_REPETITION ? "true"
                                                                                 : "false");
    } else if (strcmp(kind, "ins") == 0) {
        snprintf(answer, size, "insufficient=%s",
                 ending_of(game) == AMZ_ENDING_INSUFFICIENT_MATERIAL ? "true" : "false");
    } else {
        rewrite_moves(game, input, strcmp(kind, "san") == 0 ? AMZ_NOTATION_SAN : AMZ_NOTATION_UCI,
                      answer, size);
    }
    amz_game_free(game);
}

TEST(pitfalls)
{
    FILE *file = open_data("chess-pitfalls.tsv");
    row line;
    size_t cases = 0;
    for (read_row(file, '\t', &line); read_row(file, '\t', &line);) {
        if (strcmp(line.fields[1], "pgn") == 0)
            continue;
        char answer[100] = "";
        answer_pitfall(line.fields[1], line.fields[2], line.fields[3], answer, sizeof answer);
        CHECK(strcmp(answer, line.fields[4]) == 0, "%s: %s", line.fields[0], answer);
        cases++;
    }
    assert_int_equal(cases, 10);
}

TEST(the_sample_game_mates_the_amazon)
{
    amz_game *game = new_game("royal-amazon-chess", NULL);
    play(game,
         "Ac3 g6 Axh8 Nf6 b3 d5 Bb2 d4 d3 Nc6 Nd2 Bf5 Ngf3 e5 e4 Bg4 Be2 Ae7 c3 O-O-O cxd4 Bh6#");
    assert_string_equal(fen_of(game),
                        "2kr3A/ppp1ap1p/2n2npb/4p3/3PP1b1/1P1P1N2/PB1NBPPP/R3K2R w KQ - 1 12");
    assert_int_equal(amz_game_result(game, NULL), AMZ_BLACK_WINS);
    amz_move check;
    assert_int_equal(amz_game_checks(game, &check, 1), 1);
    assert_int_equal(check, amz_move_pack(square_named("d8"), square_named("h8"), 0));
    amz_game_free(game);
}

TEST(repetition_is_claimed_at_three_and_ends_at_five)
{
    amz_game *game = new_game("chess", NULL);
    for (int times = 2; times <= 5; times++) {
        play(game, "Nf3 Nf6 Ng1 Ng8");
        assert_int_equal(amz_game_claimable_draws(game),
                         times >= 3 ? AMZ_CLAIM_THREEFOLD_REPETITION : 0);
        assert_int_equal(ending_of(game),
                         times == 5 ? AMZ_ENDING_FIVEFOLD_REPETITION : AMZ_ENDING_NONE);
    }
    assert_int_equal(amz_game_result(game, NULL), AMZ_DRAW);
    assert_int_equal(amz_game_count_moves(game), 20);
    play(game, "-- --");
    assert_int_equal(amz_game_claimable_draws(game), 0);
    amz_game_free(game);
}

TEST(the_clock_draws_but_mate_comes_first)
{
    amz_game *game = new_game("chess", "7k/8/6K1/8/8/8/8/R7 w - - 99 90");
    assert_int_equal(amz_game_claimable_draws(game), 0);
    play(game, "Ra2");
    assert_int_equal(amz_game_claimable_draws(game), AMZ_CLAIM_FIFTY_MOVES);
    amz_game_set_fen(game, "7k/8/6K1/8/8/8/8/R7 w - - 149 90", NULL);
    assert_int_equal(ending_of(game), AMZ_ENDING_NONE);
    play(game, "Ra2");
    assert_int_equal(ending_of(game), AMZ_ENDING_SEVENTY_FIVE_MOVES);
    amz_game_undo(game);
    play(game, "Ra8");
    assert_int_equal(ending_of(game), AMZ_ENDING_CHECKMATE);
    amz_game_free(game);
}

TEST(material_is_never_insufficient_with_an_amazon)
{
    static const char *const dead[] = {"k7/8/8/8/8/8/8/K7", "k7/8/8/8/8/8/8/KN6",
                                       "k7/8/8/8/8/8/8/K1B1B3"};
    static const char *const alive[] = {"k7/8/8/8/8/8/8/K1A5", "k6a/8/8/8/8/8/8/1KA5",
                                        "k7/8/8/8/8/8/8/KNN5", "kb6/8/8/8/8/8/8/KB6",
                                        "kb6/8/8/8/8/8/8/KN6", "k7/8/8/8/8/8/P7/K7"};
    for (size_t i = 0; i < COUNT_OF(dead) + COUNT_OF(alive); i++) {
        amz_game *game = new_game(NULL, i < COUNT_OF(dead) ? dead[i] : alive[i - COUNT_OF(dead)]);
        assert_int_equal(ending_of(game),
                         i < COUNT_OF(dead) ? AMZ_ENDING_INSUFFICIENT_MATERIAL : AMZ_ENDING_NONE);
        amz_game_free(game);
    }
}

TEST(a_pass_clears_en_passant_and_is_refused_in_check)
{
    const char *fen = "7k/8/8/3pP3/8/8/8/K7 w - d6 0 1";
    amz_game *game = new_game("royal-amazon-chess", fen),
             *passed = new_game("chess", "7k/8/8/3pP3/8/8/8/K7 b");
    play(game, "--");
    assert_int_equal(amz_game_hash(game), amz_game_hash(passed));
    amz_game_undo(game);
    assert_string_equal(fen_of(game), fen);

    amz_error error;
    amz_game_set_fen(game, "7k/8/8/3p4/4A3/8/8/K7 w", NULL);
    assert_int_equal(amz_game_pass(game, &error), AMZ_ERROR_ILLEGAL_MOVE);
    assert_int_equal(error.reason, AMZ_REASON_AMAZON_ATTACKED);
    assert_string_equal(text_of(game, AMZ_MOVE_PASS, AMZ_NOTATION_UCI), "");
    amz_game_free(game);
    amz_game_free(passed);
}
