/* SPDX-License-Identifier: MIT */
/* Edits, lines, takebacks and walks, and the tree against a plain model of it. */
#include "support/records.h"

static amz_record *record;

/* Takes the place of the last record. */
static void adopt(amz_record *next)
{
    amz_record_free(record);
    record = next;
}

static void load(const char *text)
{
    adopt(read_one(text));
}

static amz_node add(amz_node node, const char *text)
{
    amz_game *game = amz_record_game(record, node);
    amz_node added = amz_record_add(record, node, amz_move_parse(game, text, NULL), NULL);
    amz_game_free(game);
    assert_int_not_equal(added, AMZ_NODE_NONE);
    return added;
}

TEST(a_tree_is_built_and_pruned)
{
    load("[Variant \"chess\"] 1. e4 e5 *");
    amz_node e4 = amz_record_child(record, AMZ_NODE_ROOT), c5 = add(e4, "c5"),
             knight = add(c5, "Nf3");
    amz_node e6 = add(e4, "e6");
    assert_string_equal(describe_record(record), "chess e4 e5 ( c5 Nf3 ) ( e6 ) *");
    amz_record *before = amz_record_clone(record);

    assert_int_equal(amz_record_promote(record, knight), AMZ_OK);
    assert_int_equal(amz_record_end(record), knight);
    assert_int_equal(amz_record_remove(record, e6), AMZ_OK);
    add(e4, "d5");
    assert_string_equal(describe_record(record), "chess e4 c5 ( e5 ) ( d5 ) Nf3 *");
    assert_int_equal(amz_record_remove(record, c5), AMZ_OK);
    assert_string_equal(describe_record(record), "chess e4 e5 ( d5 ) *");
    assert_string_equal(describe_record(before), "chess e4 e5 ( c5 Nf3 ) ( e6 ) *");

    amz_error error;
    assert_int_equal(amz_record_add(record, e4, 0x3414, &error), AMZ_NODE_NONE);
    assert_int_equal(error.reason, AMZ_REASON_NO_PIECE);
    assert_int_equal(amz_record_add(record, knight, AMZ_MOVE_PASS, &error), AMZ_NODE_NONE);
    assert_int_equal(error.status, AMZ_ERROR_ARGUMENT);
    assert_null(amz_record_game(record, knight));
    assert_int_equal(amz_record_remove(record, AMZ_NODE_ROOT), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_parent(record, 999), AMZ_NODE_NONE);
    amz_record_free(before);
}

static size_t parse_line(const char *text, amz_move moves[8])
{
    amz_game *game = new_game("chess", NULL);
    play(game, text);
    size_t count = amz_game_history(game, moves, 8);
    amz_game_free(game);
    return count;
}

TEST(a_line_follows_what_is_there_and_is_added_whole_or_not_at_all)
{
    load("1. e4 e5 2. Nf3");
    amz_move moves[8];
    size_t count = parse_line("e4 c5 -- d6", moves);
    amz_node end = amz_record_add_line(record, AMZ_NODE_ROOT, moves, count, NULL);
    assert_int_equal(amz_record_add_line(record, AMZ_NODE_ROOT, moves, count, NULL), end);
    assert_int_equal(amz_record_add_line(record, end, NULL, 0, NULL), end);
    assert_int_equal(amz_record_find(record, AMZ_NODE_ROOT, moves[0]), 1);
    assert_int_equal(amz_record_find(record, AMZ_NODE_ROOT, moves[1]), AMZ_NODE_NONE);

    amz_error error;
    count = parse_line("d4 d5 c4", moves);
    moves[2] = moves[0];
    assert_int_equal(amz_record_add_line(record, AMZ_NODE_ROOT, moves, count, &error),
                     AMZ_NODE_NONE);
    assert_true(error.status == AMZ_ERROR_ILLEGAL_MOVE && error.record == 3);
    assert_string_equal(describe_record(record), "chess? e4 e5 ( c5 -- d6 ) Nf3 *");
}

static void check_result_after(const char *text, amz_status (*edit)(amz_record *, amz_node),
                               amz_node node, const char *result)
{
    load(text);
    adopt(amz_record_clone(record));
    assert_int_equal(edit(record, node), AMZ_OK);
    assert_string_equal(amz_record_tag(record, "Result"), result);
}

TEST(a_result_that_the_board_gave_goes_with_its_move)
{
    const char *mate = "1. f3 e5 2. g4 (2. e4) 2... Qh4# 0-1";
    check_result_after(mate, amz_record_remove, 5, "*");
    check_result_after(mate, amz_record_remove, 1, "*");
    check_result_after(mate, amz_record_promote, 4, "*");
    check_result_after(mate, amz_record_remove, 4, "0-1");
    check_result_after(mate, amz_record_promote, 2, "0-1");
    check_result_after("1. f3 e5 2. g4 0-1", amz_record_remove, 3, "0-1");
    check_result_after("[FEN \"7k/8/6K1/8/8/8/8/5Q2 w\"] 1. Qf8# (1. Qf7) 1-0", amz_record_remove,
                       1, "1/2-1/2");
}

TEST(a_game_that_is_elsewhere_is_refused)
{
    load("1. e4 (1. d4 d5) 1... e5 2. Ke2 *");
    amz_game *game = new_game("chess", NULL), *other = new_game("chess", "k7/8/8/8/8/8/4P3/K7 w");
    assert_int_equal(amz_record_seek(record, game, 1, 2, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_seek(record, other, 0, 1, NULL), AMZ_ERROR_ARGUMENT);
    play(game, "d4");
    play(other, "e4");
    assert_int_equal(amz_record_seek(record, game, 1, 4, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_seek(record, other, 1, 4, NULL), AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_game_history(other, NULL, 0), 1);
    assert_int_equal(amz_record_seek(record, game, 2, 5, NULL), AMZ_OK);
    assert_string_equal(fen_of(game), "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPPKPPP/RNBQ1BNR b kq - 1 2");
    amz_game_free(game);
    amz_game_free(other);
}

enum {
    MOST_NODES = 300
};

/* Children are in the order of their ranks. */
typedef struct model {
    size_t count;
    bool removed[MOST_NODES];
    amz_node parents[MOST_NODES];
    int ranks[MOST_NODES];
    uint64_t hashes[MOST_NODES];
} model;

static amz_node child_after(const model *tree, amz_node parent, int rank)
{
    amz_node best = AMZ_NODE_NONE;
    for (amz_node node = 1; node < tree->count; node++)
        if (!tree->removed[node] && tree->parents[node] == parent && tree->ranks[node] > rank &&
            (best == AMZ_NODE_NONE || tree->ranks[node] < tree->ranks[best]))
            best = node;
    return best;
}

static void compare_with_model(const model *tree)
{
    amz_node end = AMZ_NODE_ROOT;
    for (amz_node node = 1; node < tree->count; node++) {
        assert_int_equal(amz_record_parent(record, node),
                         tree->removed[node] ? AMZ_NODE_NONE : tree->parents[node]);
        if (tree->removed[node])
            continue;
        assert_int_equal(amz_record_child(record, node), child_after(tree, node, INT32_MIN));
        assert_int_equal(amz_record_sibling(record, node),
                         child_after(tree, tree->parents[node], tree->ranks[node]));
    }
    while (child_after(tree, end, INT32_MIN) != AMZ_NODE_NONE)
        end = child_after(tree, end, INT32_MIN);
    assert_int_equal(amz_record_end(record), end);
}

static void edit_at_random(model *tree, amz_game *game, amz_node node, int step, uint64_t *seed)
{
    uint32_t choice = draw(seed, 10);
    amz_move move = amz_game_random_move(game, seed);
    if (choice == 0 && node != AMZ_NODE_ROOT) {
        amz_record_remove(record, node);
        for (amz_node other = node; other < tree->count; other++)
            tree->removed[other] |= other == node || tree->removed[tree->parents[other]];
    } else if (choice <= 2) {
        amz_record_promote(record, node);
        for (; node != AMZ_NODE_ROOT; node = tree->parents[node])
            tree->ranks[node] = -step;
    } else if (move) {
        assert_int_equal(amz_record_add(record, node, move, NULL), tree->count);
        amz_game_apply(game, move, NULL);
        tree->hashes[tree->count] = amz_game_hash(game);
        tree->parents[tree->count] = node;
        tree->ranks[tree->count++] = step;
        amz_game_undo(game);
    }
}

TEST(random_edits_and_walks_agree_with_a_plain_model)
{
    for (uint64_t round = 0, seed = 1; round < 16; round++) {
        amz_game *game = new_game(amz_variant_name(round % 8), NULL);
        adopt(amz_record_new(game));
        model tree = {.count = 1, .hashes = {amz_game_hash(game)}};
        amz_node at = AMZ_NODE_ROOT;
        for (int step = 1; step < MOST_NODES; step++) {
            amz_node node = draw(&seed, (uint32_t)tree.count);
            if (tree.removed[node])
                continue;
            assert_int_equal(amz_record_seek(record, game, at, node, NULL), AMZ_OK);
            assert_int_equal(amz_game_hash(game), tree.hashes[node]);
            edit_at_random(&tree, game, node, step, &seed);
            at = tree.removed[node] ? tree.parents[node] : node;
            if (at != node)
                amz_game_undo(game);
            compare_with_model(&tree);
        }
        amz_game_free(game);
    }
}
