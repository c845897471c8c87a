/* SPDX-License-Identifier: MIT */
/* What users stored with release 1.0 still means the same. The file must never change. */
#include "support/support.h"

enum {
    VARIANT,
    FEN,
    HASH,
    CANONICAL_HASH,
    MOVE,
    PACKED,
    LAYOUT,
    ACTIONS,
    PLANE_SUM /* of each value times its place, from 1 */
};

static void check_learning(const amz_game *game, amz_move move, char *const *fields)
{
    uint32_t layout = (uint32_t)strtoul(fields[LAYOUT], NULL, 10);
    uint8_t planes[23 * 64] = {0};
    int32_t actions[3];
    uint64_t sum = 0;
    char *text = fields[ACTIONS];
    assert_int_equal(amz_move_encode(game, &move, 1, layout, actions, NULL), AMZ_OK);
    for (size_t i = 0; i < amz_game_actions_per_move(game, layout); i++)
        assert_int_equal(actions[i], strtol(text, &text, 10));
    assert_int_equal(amz_move_decode(game, actions, layout, NULL), move);
    assert_int_equal(amz_game_observe(&game, 1, NULL, layout, planes, NULL, NULL), AMZ_OK);
    for (size_t i = 0; i < sizeof planes; i++)
        sum += (i + 1) * planes[i];
    assert_int_equal(sum, strtoull(fields[PLANE_SUM], NULL, 10));
}

TEST(fens_hashes_moves_actions_and_planes)
{
    FILE *file = open_data("../release/1.0/positions.tsv");
    size_t count = 0;
    row line;
    for (read_row(file, '\t', &line); read_row(file, '\t', &line); count++) {
        char *const *fields = line.fields;
        amz_game *game = new_game(fields[VARIANT], fields[FEN]);
        amz_move move = (amz_move)strtoul(fields[PACKED], NULL, 16);
        uint64_t canonical = 0;
        amz_game_canonical_hash(game, &canonical, NULL, NULL);
        assert_string_equal(fen_of(game), fields[FEN]);
        assert_int_equal(amz_game_hash(game), strtoull(fields[HASH], NULL, 16));
        assert_int_equal(canonical, strtoull(fields[CANONICAL_HASH], NULL, 16));
        assert_int_equal(amz_move_parse(game, fields[MOVE], NULL), move);
        check_learning(game, move, fields);
        amz_game_free(game);
    }
    assert_true(count > 20);
}
