/* SPDX-License-Identifier: MIT */
/* Building, editing and writing records. */
#include "support/records.h"

static amz_node add(amz_record *record, amz_node node, const char *text)
{
    amz_game *game = amz_record_game(record, node);
    amz_node added = amz_record_add(record, node, amz_move_parse(game, text, NULL), NULL);
    amz_game_free(game);
    assert_int_not_equal(added, AMZ_NODE_NONE);
    return added;
}

TEST(a_tree_is_built_and_pruned)
{
    amz_game *game = new_game("chess", NULL);
    play(game, "e4 e5");
    amz_record *record = amz_record_new(game);
    amz_node e4 = amz_record_child(record, AMZ_NODE_ROOT), c5 = add(record, e4, "c5"),
             knight = add(record, c5, "Nf3");
    amz_node e6 = add(record, e4, "e6");
    assert_string_equal(describe_record(record), "chess e4 e5 ( c5 Nf3 ) ( e6 ) *");
    amz_record *before = amz_record_clone(record);

    assert_int_equal(amz_record_promote(record, knight), AMZ_OK);
    assert_int_equal(amz_record_end(record), knight);
    assert_int_equal(amz_record_remove(record, e6), AMZ_OK);
    add(record, e4, "d5");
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
    amz_record_free(record);
    amz_game_free(game);
}

TEST(tags_and_notes_are_checked)
{
    amz_record *record = read_one("[Event \"e\"] 1. e4 *");
    static const char *const refused[][2] = {{"", "x"},         {"a b", "x"},      {"FEN", "8"},
                                             {"Variant", NULL}, {"Result", "2-0"}, {"Result", NULL},
                                             {"Event", "\xFF"}};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_int_equal(amz_record_set_tag(record, refused[i][0], refused[i][1], NULL),
                         AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_set_tag(record, "Site", amz_record_tag(record, "Event"), NULL),
                     AMZ_OK);
    assert_int_equal(amz_record_set_tag(record, "Event", NULL, NULL), AMZ_OK);
    assert_int_equal(amz_record_set_tag(record, "Result", "0-1", NULL), AMZ_OK);
    assert_int_equal(amz_record_result(record), AMZ_BLACK_WINS);

    assert_int_equal(amz_record_set_comment(record, 1, AMZ_COMMENT_AFTER, " best \n", NULL),
                     AMZ_OK);
    assert_int_equal(amz_record_set_comment(record, 1, AMZ_COMMENT_AFTER, "\xC3", NULL),
                     AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_set_comment(record, 0, AMZ_COMMENT_BEFORE, "x", NULL),
                     AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_record_set_marks(record, 1, (const uint8_t[]){3, 14, 3}, 3, NULL), AMZ_OK);
    assert_int_equal(amz_record_set_marks(record, 1, (const uint8_t[16]){0}, 16, NULL),
                     AMZ_ERROR_LIMIT);
    assert_string_equal(written(record, AMZ_FORMAT_PGN),
                        "[Site \"e\"]\n[Result \"0-1\"]\n\n1. e4 $3 $14 {best} 0-1\n\n");
    amz_record_free(record);
}

static int refuse_bytes(void *context, const void *bytes, size_t size)
{
    return !context && !bytes && !size;
}

TEST(each_format_is_written)
{
    amz_record *record = read_one(
        "[White \"甲 [ø]\"][Foo \"a]\"] 1. d1-d7/g7! (1. a4-a5/a4 {x}) g10-g8/g10 2. a4-a5/a4 1-0");
    assert_string_equal(
        written(record, AMZ_FORMAT_PGN),
        "[White \"甲 [ø]\"]\n[Result \"1-0\"]\n[Foo \"a]\"]\n[Variant \"amazons\"]\n\n"
        "1. d1-d7/g7 $1 (1. a4-a5/a4 {x}) 1... g10-g8/g10 2. a4-a5/a4 1-0\n\n");
    assert_string_equal(written(record, AMZ_FORMAT_SGF),
                        "(;GM[18]FF[4]CA[UTF-8]SZ[10]\nRE[W+]\nPW[甲 [ø\\]]\nTAG[Foo "
                        "a\\]]\nAW[dj][gj][ag][jg]AB[ad][jd][da][ga]PL[W]\n"
                        "(;W[djddgd]TE[1];B[gagcga]\n;W[agafag])\n(;W[agafag]C[x]))\n");
    assert_string_equal(written(record, AMZ_FORMAT_LIST),
                        "White: 甲 [ø]\nFoo: a]\n1. d1-d7/g7 g10-g8/g10\n2. a4-a5/a4\n1-0\n\n");

    assert_int_equal(amz_record_write(record, AMZ_FORMAT_PGN, refuse_bytes, NULL, NULL),
                     AMZ_ERROR_IO);
    assert_int_equal(amz_record_write(record, AMZ_FORMAT_BOTZONE, refuse_bytes, NULL, NULL),
                     AMZ_ERROR_ARGUMENT);
    amz_record_free(record);
    record = read_one("1. e4");
    assert_int_equal(amz_record_write(record, AMZ_FORMAT_SGF, refuse_bytes, NULL, NULL),
                     AMZ_ERROR_VARIANT);
    assert_int_equal(amz_record_write(record, AMZ_FORMAT_CCGC, refuse_bytes, NULL, NULL),
                     AMZ_ERROR_VARIANT);
    amz_record_free(record);
}

TEST(ccgc_is_written_in_gbk)
{
    amz_record *record =
        read_one("[White \"甲 [ø]\"] 1. d1-d7/g7! (1. a4-a5/a4 {x}) g10-g8/g10 2. a4-a5/a4 1-0");
    require_ccgc(record);
    assert_string_equal(written(record, AMZ_FORMAT_CCGC),
                        "#[AM][\xBC\xD7 &#91;&#248;&#93;][][\xCF\xC8\xCA\xD6\xCA\xA4][][];\r\n1 "
                        "d1d7(g7) g10g8(g10)\r\n2 a4a5(a4)\r\n");
    amz_record *copy = read_one(written(record, AMZ_FORMAT_CCGC));
    assert_string_equal(amz_record_tag(copy, "White"), "甲 [ø]");
    amz_record_free(record);
    amz_record_free(copy);
}

static const char *awkward_text(uint64_t *seed)
{
    static const char *const scraps[] = {
        "\"",         "\\",    "{",  "}",    "[",   "]",      "(",
        ")",          ";",     "\n", "\r",   "%",   "&#125;", "&",
        " ",          "é",     "“",  "”",    "1-0", "e4",     "\n\n[Event \"x\"]",
        "\n(;GM[18]", "#[AM]", "\t", "\x1A", ":"};
    static char text[160];
    size_t length = 0;
    *text = '\0';
    for (uint32_t left = draw(seed, 8); left > 0; left--)
        length += (size_t)snprintf(text + length, sizeof text - length, "%s",
                                   scraps[draw(seed, COUNT_OF(scraps))]);
    return text;
}

static void check_random_tree(amz_game *game, uint64_t *seed)
{
    static const char *const tags[] = {"Event", "White", "Site", "ECO", "WonBy", "Own_Tag"};
    if (draw(seed, 4) > 0)
        return;
    amz_record *record = amz_record_new(game);
    amz_node last = amz_record_end(record);
    for (int i = 0; i < 12; i++) {
        amz_node node = draw(seed, last + 1);
        amz_game *there = amz_record_game(record, node);
        amz_move move = draw(seed, 10) ? amz_game_random_move(there, seed) : AMZ_MOVE_PASS;
        amz_node added = amz_record_add(record, node, move, NULL);
        amz_game_free(there);
        last = added == AMZ_NODE_NONE ? last : added;
        if (added != AMZ_NODE_NONE && amz_record_child(record, node) != added)
            assert_int_equal(
                amz_record_set_comment(record, added, AMZ_COMMENT_BEFORE, awkward_text(seed), NULL),
                AMZ_OK);
        assert_int_equal(
            amz_record_set_comment(record, node, AMZ_COMMENT_AFTER, awkward_text(seed), NULL),
            AMZ_OK);
        assert_int_equal(
            amz_record_set_tag(record, tags[draw(seed, COUNT_OF(tags))], awkward_text(seed), NULL),
            AMZ_OK);
        const uint8_t marks[] = {(uint8_t)draw(seed, 8), (uint8_t)draw(seed, 256)};
        assert_int_equal(amz_record_set_marks(record, node, marks, draw(seed, 3), NULL), AMZ_OK);
    }
    const char *failed = failed_round_trip(record);
    CHECK(!failed, "%s", failed);
    amz_record_free(record);
}

TEST(random_trees_with_awkward_text_read_back)
{
    visit_positions(AMZ_RULES_AMAZONS, 16, check_random_tree);
    visit_positions(AMZ_RULES_CHESS, 8, check_random_tree);
}

TEST(a_record_has_at_most_a_thousand_tags_and_only_utf8)
{
    amz_record *record = read_one("[Event \"e\"] 1. e4 *");
    assert_int_equal(amz_record_set_tag(record, "Site", "\xED\xA0\x80", NULL), AMZ_ERROR_ARGUMENT);
    for (int i = 3; i <= 1001; i++) { /* after Event and Result */
        char name[16];
        snprintf(name, sizeof name, "T%d", i);
        assert_int_equal(amz_record_set_tag(record, name, "x", NULL),
                         i <= 1000 ? AMZ_OK : AMZ_ERROR_LIMIT);
    }
    amz_record_free(record);
}

TEST(a_finished_board_overrules_a_ccgc_result)
{
    static char text[4000] = "#[AM][a][b][先手胜][][];\n";
    amz_game *game = new_game("amazons", NULL);
    for (uint64_t seed = 1; amz_game_result(game, NULL) != AMZ_BLACK_WINS;) {
        if (amz_game_result(game, NULL) != AMZ_ONGOING)
            amz_game_reset(game);
        amz_game_apply(game, amz_game_random_move(game, &seed), NULL);
    }
    amz_record *record = amz_record_new(game);
    require_ccgc(record);
    snprintf(text + strlen(text), 3000, "%s", strchr(written(record, AMZ_FORMAT_CCGC), '\n') + 1);
    amz_record *read = read_one(text);
    assert_int_equal(amz_record_result(read), AMZ_BLACK_WINS);
    amz_record_free(read);
    amz_record_free(record);
    amz_game_free(game);
}
