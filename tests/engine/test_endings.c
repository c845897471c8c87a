/* SPDX-License-Identifier: MIT */
/* The engine where the right move is known: mates, draws, and solved games of Amazons. */
#include "engine/chess/eval.h"
#include "game/game.h"
#include "support/support.h"

static amz_engine *engine;

static amz_move search(const amz_game *game, uint64_t nodes, unsigned depth)
{
    amz_limits *limits = amz_limits_new();
    engine = engine ? engine : amz_engine_new(4 << 20, NULL);
    amz_limits_set_nodes(limits, nodes);
    amz_limits_set_depth(limits, depth);
    amz_move move = amz_engine_search(engine, game, limits, NULL);
    assert_true(amz_game_is_legal(game, move));
    amz_limits_free(limits);
    return move;
}

TEST(it_finds_the_mate_of_the_sample_game)
{
    amz_game *game = new_game("royal-amazon-chess", NULL);
    play(game, "Ac3 g6 Axh8 Nf6 b3 d5 Bb2 d4 d3 Nc6 Nd2 Bf5 Ngf3 e5 e4 Bg4 Be2 Ae7 c3 O-O-O cxd4");
    assert_string_equal(text_of(game, search(game, 1000, 0), AMZ_NOTATION_STANDARD), "Bh6#");
    assert_int_equal(amz_engine_score(engine), AMZ_SCORE_WIN - 1);
    amz_game_free(game);
}

/* The moves that the engine needs against the best defence. */
static int moves_to_mate(amz_game *game)
{
    static uint8_t known[64 * 64 * 64];
    uint8_t pieces[64];
    size_t index = 0;
    amz_game_board(game, pieces, sizeof pieces);
    for (size_t i = 0; i < 64; i++)
        index |= pieces[i] == AMZ_WHITE_KING     ? i
                 : pieces[i] == AMZ_WHITE_AMAZON ? i << 6
                 : pieces[i] == AMZ_BLACK_KING   ? i << 12
                                                 : 0;
    if (known[index])
        return known[index];
    CHECK(amz_game_history(game, NULL, 0) < 8, "no mate in four moves: %s", fen_of(game));

    amz_move replies[8];
    int longest = 0;
    amz_game_apply(game, search(game, 300000, 7), NULL);
    size_t count = amz_game_legal_moves(game, replies, COUNT_OF(replies));
    CHECK(amz_game_result(game, NULL) != AMZ_DRAW, "a draw: %s", fen_of(game));
    for (size_t i = 0; i < count; i++) {
        amz_game_apply(game, replies[i], NULL);
        int moves = moves_to_mate(game);
        longest = moves > longest ? moves : longest;
        amz_game_undo(game);
    }
    amz_game_undo(game);
    return known[index] = (uint8_t)(longest + 1);
}

/* The deep test takes every position with the bare King in one eighth of the board. */
TEST(king_and_amazon_mate_in_four_moves)
{
    amz_game *game = new_game("royal-amazon-chess", NULL);
    uint64_t seed = 1;
    int longest = 0;
    for (unsigned i = 0; i < (deep() ? 64 * 64 * 64 : 60); i++) {
        unsigned placing = deep() ? i : draw(&seed, 64 * 64 * 64), bare = placing >> 12;
        uint8_t pieces[64] = {0};
        pieces[placing % 64] = AMZ_WHITE_AMAZON;
        pieces[placing / 64 % 64] = AMZ_WHITE_KING;
        if (pieces[bare] || placing % 64 == placing / 64 % 64 ||
            (deep() && (bare % 8 > 3 || bare / 8 > bare % 8)))
            continue;
        pieces[bare] = AMZ_BLACK_KING;
        if (amz_game_set_board(game, pieces, 8, 8, AMZ_WHITE, NULL) != AMZ_OK)
            continue;
        int moves = moves_to_mate(game);
        CHECK(moves <= 4, "%d moves from %s", moves, fen_of(game));
        longest = moves > longest ? moves : longest;
    }
    assert_int_equal(longest, 4);
    amz_game_free(game);
}

/* The engine defends too. From any position, best play mates within 16 moves. */
TEST(king_and_rook_mate_at_5000_nodes)
{
    amz_game *game = new_game("chess", NULL);
    uint64_t seed = 1;
    for (int left = deep() ? 2000 : 10; left > 0;) {
        uint8_t pieces[64] = {0};
        pieces[draw(&seed, 64)] = AMZ_WHITE_ROOK;
        pieces[draw(&seed, 64)] = AMZ_WHITE_KING;
        pieces[draw(&seed, 64)] = AMZ_BLACK_KING;
        if (!memchr(pieces, AMZ_WHITE_ROOK, sizeof pieces) ||
            amz_game_set_board(game, pieces, 8, 8, AMZ_WHITE, NULL) != AMZ_OK)
            continue;
        while (amz_game_result(game, NULL) == AMZ_ONGOING && !amz_game_claimable_draws(game))
            amz_game_apply(game, search(game, 5000, 0), NULL);
        CHECK(amz_game_result(game, NULL) == AMZ_WHITE_WINS, "no mate: %s", fen_of(game));
        left--;
    }
    amz_game_free(game);
}

TEST(a_search_that_is_cut_short_claims_no_false_loss)
{
    amz_game *game = new_game("chess", NULL);
    play(game, "e4 e5 Bc4 Nc6 Qh5"); /* most moves allow mate, but g6 does not */
    for (uint64_t nodes = 1; nodes < 200; nodes++) {
        search(game, nodes, 0);
        assert_true(amz_engine_score(engine) >= -AMZ_SCORE_DECIDED);
    }
    amz_game_free(game);
}

TEST(many_queens_do_not_swamp_it)
{
    amz_game *game = new_game("chess", "qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w");
    search(game, 100000, 1);
    assert_int_equal(amz_engine_depth(engine), 1);
    amz_game_set_fen(game, "1QqQqQq1/r6Q/Q6q/q6Q/B2q4/q6Q/k6K/1qQ1QqRb w", NULL);
    amz_game_apply(game, search(game, 100000, 0), NULL);
    assert_int_equal(amz_game_result(game, NULL), AMZ_WHITE_WINS);
    amz_game_free(game);
}

TEST(it_knows_the_draws)
{
    /* Far behind, Black repeats the position for the third time. */
    amz_game *game = new_game("chess", "6nk/8/8/8/8/8/R7/RQ4K1 w");
    play(game, "Kg2 Nh6 Kg1 Ng8 Kg2 Nh6 Kg1");
    assert_string_equal(text_of(game, search(game, 20000, 0), AMZ_NOTATION_STANDARD), "Ng8");
    assert_int_equal(amz_engine_score(engine), 0);

    /* Far ahead, White has one move before the fiftieth, and only the pawn's keeps the game on. */
    amz_game_set_fen(game, "8/8/4k3/8/8/8/P7/1R4K1 w - - 99 80", NULL);
    assert_int_equal(amz_move_from(search(game, 20000, 0)), square_named("a2"));
    amz_game_free(game);
}

TEST(it_keeps_a_solved_win_to_the_end)
{
    FILE *file = open_data("solved-games.tsv");
    unsigned played = 0;
    row fields;
    read_row(file, '\t', &fields);
    while (read_row(file, '\t', &fields)) {
        amz_game *game = new_game(NULL, fields.fields[0]);
        amz_result winner = fields.fields[1][0] == 'w' ? AMZ_WHITE_WINS : AMZ_BLACK_WINS;
        while (amz_game_result(game, NULL) == AMZ_ONGOING) {
            bool wins = (amz_game_side_to_move(game) == AMZ_WHITE) == (winner == AMZ_WHITE_WINS);
            amz_game_apply(game, search(game, wins ? 3000000 : 3000, 0), NULL);
            int score = wins ? amz_engine_score(engine) : -amz_engine_score(engine);
            CHECK(score <= AMZ_SCORE_DECIDED || (AMZ_SCORE_WIN - score) % 2 == wins,
                  "a win by the loser's move");
            CHECK(score > -AMZ_SCORE_DECIDED, "a false proof from %s", fields.fields[0]);
        }
        CHECK(amz_game_result(game, NULL) == winner, "a lost win from %s", fields.fields[0]);
        amz_game_free(game);
        played++;
    }
    assert_true(played > 10);
}

/* Returns NULL if the three spots make no legal position. */
static amz_game *pawn_ending(unsigned king, unsigned pawn, unsigned bare_king, amz_side strong,
                             amz_side mover)
{
    uint8_t pieces[64] = {0};
    if (king == pawn || pawn == bare_king || king == bare_king)
        return NULL;
    unsigned mirror = strong == AMZ_WHITE ? 0 : 56;
    pieces[king ^ mirror] = strong == AMZ_WHITE ? AMZ_WHITE_KING : AMZ_BLACK_KING;
    pieces[pawn ^ mirror] = strong == AMZ_WHITE ? AMZ_WHITE_PAWN : AMZ_BLACK_PAWN;
    pieces[bare_king ^ mirror] = strong == AMZ_WHITE ? AMZ_BLACK_KING : AMZ_WHITE_KING;
    amz_game *game = new_game("chess", NULL);
    if (amz_game_set_board(game, pieces, 8, 8, mover, NULL) == AMZ_OK)
        return game;
    amz_game_free(game);
    return NULL;
}

/* The counts are the published ones of this ending. */
TEST(it_knows_which_endings_of_king_and_pawn_are_won)
{
    size_t positions[2] = {0}, wins[2] = {0};
    for (unsigned index = 8 << 13; index < 56 << 13; index++) {
        unsigned pawn = index >> 13, defends = index & 1;
        amz_side strong = (amz_side)(index / 2 % 3 == 0);
        amz_game *game = pawn_ending(index >> 7 & 63, pawn, index >> 1 & 63, strong,
                                     (amz_side)(strong ^ defends));
        positions[defends] += game != NULL;
        if (game) {
            int score = amzi_score_king_and_pawn(&game->position.chess);
            wins[defends] += defends ? score < 0 : score > 0;
        }
        amz_game_free(game);
    }
    assert_true(positions[0] == 163328 && positions[1] == 168024);
    assert_int_equal(wins[0], 124960);
    assert_int_equal(wins[1], 97604);
}

TEST(it_wins_the_won_endings_of_king_and_pawn_and_holds_the_others)
{
    uint64_t seed = 1;
    for (int trial = 0; trial < (deep() ? 2000 : 60); trial++) {
        unsigned pawn = 8 + draw(&seed, 48);
        amz_game *game = pawn_ending(draw(&seed, 64), pawn, draw(&seed, 64), AMZ_WHITE, AMZ_WHITE);
        if (!game)
            continue;
        bool won = amzi_score_king_and_pawn(&game->position.chess) > 0;
        while (amz_game_result(game, NULL) == AMZ_ONGOING && !amz_game_claimable_draws(game))
            amz_game_apply(game, search(game, 5000, 0), NULL);
        CHECK((amz_game_result(game, NULL) == AMZ_WHITE_WINS) == won, "%s", fen_of(game));
        amz_game_free(game);
    }
}
