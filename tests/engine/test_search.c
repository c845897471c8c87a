/* SPDX-License-Identifier: MIT */
/* That the searches search: each is pinned by what it finds, and a deep one beats a shallow one. */
#include "support/support.h"

typedef struct question {
    const char *variant, *fen;
    unsigned level;
    size_t mebibytes;
    uint64_t nodes; /* 0 for no limit */
    unsigned depth; /* likewise */
} question;

typedef struct answer {
    const char *move;
    int score;
    uint64_t nodes;
} answer;

/* Almost any change to a search, an evaluation or the random moves changes
 * these answers: put in the new ones if that was meant, and the change has won a match. The deepest
 * searches in 1 MiB have a table of all the memory that is left, so they pin its size too. */
static const struct {
    question asked;
    answer expected;
} pins[] = {
    {{"amazons", NULL, 10, 32, 0, 4}, {"j4-e9/d9", 13, 1517}},
    {{"amazons", NULL, 10, 1, 0, 7}, {"g1-g9/f9", 17, 39293}},
    {{"amazons-8x8", NULL, 8, 1, 0, 0}, {"f1-f7/e7", 14, 66}},
    {{"amazons-6x6", NULL, 10, 1, 20000, 0}, {"a2-d5/e4", 76, 20007}},
    {{"amazons-cross", NULL, 4, 1, 0, 0}, {"g10-i8/j9", 9, 21}},
    {{"amazons",
      "2*1q1*2*/*1Qq2*q*Q/2**1*4/2********/2*Q**1Q"
      "**/****2*1*1/3***1**1/1***1**3/6**2/6q*2 b",
      10, 1, 100000, 0},
     {"h9-i8/h9", 31949, 21989}},
    {{"amazons",
      "2*1q1*2*/*1Qq2*q*Q/2**1*4/2********/2*Q**1Q"
      "**/****2*1*1/3***1**1/1***1**3/6**2/6q*2 b",
      10, 1, 0, 2},
     {"h9-i8/h9", 31949, 8025}},
    {{"royal-amazon-chess", NULL, 10, 32, 0, 7}, {"e4", 29, 3704}},
    {{"royal-amazon-chess", NULL, 10, 1, 0, 11}, {"e4", 42, 43099}},
    {{"royal-amazon-vs-chess", NULL, 7, 1, 0, 0}, {"Nc3", 40, 3597}},
    {{"chess-vs-royal-amazon", NULL, 10, 1, 20000, 0}, {"e4", 40, 20003}},
    {{"chess", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq", 10, 1, 0, 9},
     {"Bxa6", -87, 16414}},
    {{"chess", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w", 10, 1, 0, 11}, {"Rxf4+", 225, 29588}},
    {{"royal-amazon-chess", "8/8/8/3k4/8/8/8/KA6 w", 10, 1, 0, 8}, {"Af5+", 31993, 142396}},
};

static amz_move search(amz_engine *engine, const amz_game *game, uint64_t nodes, unsigned depth)
{
    amz_limits *limits = amz_limits_new();
    amz_limits_set_nodes(limits, nodes);
    amz_limits_set_depth(limits, depth);
    amz_move move = amz_engine_search(engine, game, limits, NULL);
    amz_limits_free(limits);
    return move;
}

static bool gives_answer(const question *asked, const answer *expected)
{
    amz_game *game = new_game(asked->variant, asked->fen);
    amz_engine *engine = amz_engine_new(asked->mebibytes << 20, NULL);
    amz_engine_set_level(engine, asked->level);
    amz_move move = search(engine, game, asked->nodes, asked->depth);
    answer found = {text_of(game, move, AMZ_NOTATION_STANDARD), amz_engine_score(engine),
                    amz_engine_nodes(engine)};
    bool same = strcmp(found.move, expected->move) == 0 && found.score == expected->score &&
                found.nodes == expected->nodes;
    if (!same)
        print_error("%s: {\"%s\", %d, %lu} in place of {\"%s\", %d, %lu}\n", asked->variant,
                    found.move, found.score, (unsigned long)found.nodes, expected->move,
                    expected->score, (unsigned long)expected->nodes);
    amz_engine_free(engine);
    amz_game_free(game);
    return same;
}

TEST(each_search_gives_its_pinned_move_score_and_nodes)
{
    size_t changed = 0;
    for (size_t i = 0; i < COUNT_OF(pins); i++)
        changed += !gives_answer(&pins[i].asked, &pins[i].expected);
    assert_int_equal(changed, 0);
}

enum {
    MATCH_GAMES = 16,
    OPENING_PLIES = 2,
    SHALLOW = 1
};

static amz_result play_game(const char *variant, uint64_t seed, amz_side deep_side, unsigned deep)
{
    amz_game *game = new_game(variant, NULL);
    amz_engine *engine = amz_engine_new(1 << 20, NULL);
    for (int ply = 0; ply < OPENING_PLIES; ply++)
        amz_game_apply(game, amz_game_random_move(game, &seed), NULL);
    while (amz_game_result(game, NULL) == AMZ_ONGOING) {
        unsigned depth = amz_game_side_to_move(game) == deep_side ? deep : SHALLOW;
        assert_int_equal(amz_game_apply(game, search(engine, game, 0, depth), NULL), AMZ_OK);
    }
    amz_result result = amz_game_result(game, NULL);
    amz_engine_free(engine);
    amz_game_free(game);
    return result;
}

/* Each opening is played with both colours, so equal players would win half the games each. */
static int wins_of_deep_search(const char *variant, unsigned depth)
{
    int wins = 0;
    for (uint64_t opening = 0; opening < MATCH_GAMES / 2; opening++) {
        wins += play_game(variant, opening, AMZ_WHITE, depth) == AMZ_WHITE_WINS;
        wins += play_game(variant, opening, AMZ_BLACK, depth) == AMZ_BLACK_WINS;
    }
    return wins;
}

TEST(a_deep_search_beats_a_shallow_one_at_amazons)
{
    assert_in_range(wins_of_deep_search("amazons-8x8", 4), MATCH_GAMES * 3 / 4, MATCH_GAMES);
}

TEST(a_deep_search_beats_a_shallow_one_at_chess)
{
    assert_in_range(wins_of_deep_search("royal-amazon-chess", 6), MATCH_GAMES * 3 / 4, MATCH_GAMES);
}
