/* SPDX-License-Identifier: MIT */
/* Observations, against the manual's table worked out one value at a time. */
#include "support/support.h"

/* The value of a plane on a square, where `begun` squares of `move` have been chosen. */
static unsigned amazons_value(const amz_game *game, int plane, amz_square square, unsigned viewer,
                              amz_move move, int begun)
{
    unsigned mover = amz_game_side_to_move(game), piece = amz_game_piece_at(game, square);
    amz_square hand = begun == 2 ? amz_move_to(move) : amz_move_from(move);
    if (begun == 2 && (square == hand || square == amz_move_from(move)))
        piece = square == hand ? AMZ_WHITE_AMAZON + 8 * mover : AMZ_EMPTY;
    const unsigned values[] = {piece == AMZ_WHITE_AMAZON + 8 * viewer,
                               piece == AMZ_BLACK_AMAZON - 8 * viewer,
                               piece == AMZ_ARROW,
                               piece == AMZ_EMPTY,
                               begun && square == hand,
                               begun == 1,
                               begun == 2,
                               mover};
    return values[plane];
}

/* The fields of the FEN, and how often the position has stood before. */
static struct {
    char rights[5], en_passant[3], clock[12], number[12];
    unsigned repeats;
} chess;

static void read_chess_state(const amz_game *game)
{
    assert_int_equal(sscanf(fen_of(game), "%*s %*s %4s %2s %11s %11s", chess.rights,
                            chess.en_passant, chess.clock, chess.number),
                     4);
    amz_game *past = amz_game_clone(game);
    for (chess.repeats = 0; amz_game_undo(past) == AMZ_OK;)
        chess.repeats += amz_game_hash(past) == amz_game_hash(game);
    amz_game_free(past);
}

static unsigned chess_value(const amz_game *game, int plane, amz_square square, unsigned viewer)
{
    if (plane < 14)
        return amz_game_piece_at(game, square) == 1 + plane % 7 + 8 * (plane / 7 ^ viewer);
    if (plane == 14)
        return chess.en_passant[0] != '-' && square == square_named(chess.en_passant);
    if (plane < 19)
        return strchr(chess.rights, (viewer ? "kqKQ" : "KQkq")[plane - 15]) != NULL;
    const unsigned long values[] = {chess.repeats, strtoul(chess.clock, NULL, 10),
                                    strtoul(chess.number, NULL, 10), amz_game_side_to_move(game)};
    return values[plane - 19] < 255 ? (unsigned)values[plane - 19] : 255;
}

static size_t values_of(const amz_game *game)
{
    return amz_game_plane_count(game) * amz_game_board(game, NULL, 0);
}

static void check_planes(const amz_game *game, uint32_t layout, const void *planes, size_t item,
                         amz_move move, int begun)
{
    bool is_chess = amz_game_rules(game) == AMZ_RULES_CHESS;
    unsigned viewer = layout & AMZ_LAYOUT_MOVER ? amz_game_side_to_move(game) : AMZ_WHITE;
    int width = amz_game_width(game), height = amz_game_height(game);
    if (is_chess)
        read_chess_state(game);
    size_t count = values_of(game);
    for (int i = 0; i < (int)count; i++) {
        int plane = i / width / height, line = i / width % height;
        amz_square square =
            amz_square_pack(i % width, is_chess && viewer ? line : height - 1 - line);
        unsigned value = is_chess ? chess_value(game, plane, square, viewer)
                                  : amazons_value(game, plane, square, viewer, move, begun);
        size_t at = item * count + (size_t)i;
        float found = layout & AMZ_LAYOUT_FLOAT ? ((const float *)planes)[at]
                                                : (float)((const uint8_t *)planes)[at];
        CHECK(found == (float)value, "layout %u, plane %d of %s", layout, plane, fen_of(game));
    }
}

/* The array has no spare byte, so the sanitizer sees any spill. */
static void *new_planes(const amz_game *game, uint32_t layout, size_t count)
{
    return malloc(count * values_of(game) * (layout & AMZ_LAYOUT_FLOAT ? sizeof(float) : 1));
}

static void check_game_and_children(amz_game *game, uint64_t *seed)
{
    uint32_t layout = draw(seed, 4);
    amz_move moves[2] = {amz_game_random_move(game, seed), amz_game_random_move(game, seed)};
    int32_t actions[3], begun[] = {-1, -1, -1, -1};
    int taken = moves[0] ? (int)draw(seed, (uint32_t)amz_game_actions_per_move(game, layout)) : 0;
    amz_move_encode(game, moves, 1, layout, actions, NULL);
    memcpy(begun + 2, actions, (size_t)taken * sizeof *actions);
    void *planes = new_planes(game, layout, 2);
    assert_int_equal(
        amz_game_observe((const amz_game *[]){game, game}, 2, begun, layout, planes, NULL, NULL),
        AMZ_OK);
    check_planes(game, layout, planes, 0, AMZ_MOVE_NONE, 0);
    check_planes(game, layout, planes, 1, moves[0], taken);
    if (moves[0]) {
        assert_int_equal(amz_game_observe_children(game, moves, 2, layout, planes, NULL, NULL),
                         AMZ_OK);
        amz_game_apply(game, moves[1], NULL);
        check_planes(game, layout, planes, 1, AMZ_MOVE_NONE, 0);
        amz_game_undo(game);
    }
    free(planes);
}

TEST(games_and_their_children)
{
    visit_positions(AMZ_RULES_AMAZONS, 30, check_game_and_children);
    visit_positions(AMZ_RULES_CHESS, 10, check_game_and_children);
}

static void check_history(const char *variant, const char *text, size_t count, uint32_t layout)
{
    amz_game *game = new_game(variant, NULL);
    amz_move moves[20];
    int32_t actions[20];
    uint8_t turns[20];
    play(game, text);
    void *planes = new_planes(game, layout, count);
    assert_int_equal(amz_game_observe_history(game, layout, planes, NULL, turns, actions, NULL),
                     AMZ_OK);
    size_t plies = amz_game_history(game, moves, COUNT_OF(moves)), item = 0;
    amz_game_reset(game);
    for (const amz_move *move = moves; move < moves + plies; move++) {
        if (*move == AMZ_MOVE_PASS) {
            amz_game_pass(game, NULL);
            continue;
        }
        assert_int_equal(amz_move_decode(game, actions + item, layout, NULL), *move);
        for (int begun = 0; begun < (int)amz_game_actions_per_move(game, layout); begun++) {
            assert_int_equal(turns[item], amz_game_side_to_move(game));
            check_planes(game, layout, planes, item++, *move, begun);
        }
        amz_game_apply(game, *move, NULL);
    }
    assert_int_equal(item, count);
    free(planes);
    amz_game_free(game);
}

TEST(histories_with_a_pass_a_repetition_and_en_passant)
{
    for (uint32_t layout = 0; layout < 8; layout++) {
        check_history("amazons", "d1-d7/g7 -- a4-a5/a4 g10-g8/g10",
                      layout & AMZ_LAYOUT_WHOLE_MOVES ? 3 : 9, layout);
        check_history("royal-amazon-chess", "Nf3 Nf6 Ng1 Ng8 Nf3 a5 Rg1 a4 b4 axb3 h3", 11, layout);
    }
}
