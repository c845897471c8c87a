/* SPDX-License-Identifier: MIT */
/* Attacks, pins, rights, material and a move's effects, against the naive programs and the rules.
 */
#include "support/naive.h"
#include "support/support.h"

#include <ctype.h>

static naive_position naive_of(const amz_game *game)
{
    return naive_from_fen(fen_of(game), amz_game_rules(game) == AMZ_RULES_CHESS);
}

static void check_square(const amz_game *game, naive_position *position, amz_square square,
                         amz_side side)
{
    bool (*attacks)(const naive_position *, uint32_t, uint32_t) =
        position->chess ? naive_chess_attacks : naive_amazons_attacks;
    amz_square targets[100], attackers[100], got[100];
    size_t target_count = 0, attacker_count = 0;
    for (uint32_t other = 0; other < 160; other++) {
        if (!naive_is_inside(position, (int)(other & 15), (int)(other >> 4)))
            continue;
        if (attacks(position, square, other))
            targets[target_count++] = (amz_square)other;
        bool white = isupper((unsigned char)*naive_square(position, other));
        if (white == (side == AMZ_WHITE) && attacks(position, other, square))
            attackers[attacker_count++] = (amz_square)other;
    }
    CHECK(amz_game_attacks(game, square, got, sizeof got, NULL) == target_count &&
              memcmp(got, targets, target_count) == 0,
          "attacks from %s in %s", amz_square_name(square), fen_of(game));
    CHECK(amz_game_attackers(game, side, square, got, sizeof got, NULL) == attacker_count &&
              memcmp(got, attackers, attacker_count) == 0,
          "attackers of %s in %s", amz_square_name(square), fen_of(game));
}

static void check_pins(const amz_game *game, naive_position position, amz_side side)
{
    amz_move wanted[16], got[16];
    position.white_to_move = side == AMZ_WHITE;
    size_t count = position.chess ? naive_pins(&position, wanted) : 0;
    CHECK(amz_game_pins(game, side, got, COUNT_OF(got), NULL) == count, "pins in %s", fen_of(game));
    sort_moves(wanted, count);
    sort_moves(got, count);
    CHECK(memcmp(got, wanted, count * sizeof *got) == 0, "pins in %s", fen_of(game));
}

static void check_position(amz_game *game, uint64_t *seed)
{
    naive_position position = naive_of(game);
    for (int i = 0; i < 8; i++) {
        int file = (int)draw(seed, (uint32_t)position.width);
        int rank = (int)draw(seed, (uint32_t)position.height);
        check_square(game, &position, amz_square_pack(file, rank), i % 2 ? AMZ_WHITE : AMZ_BLACK);
    }

    check_pins(game, position, AMZ_WHITE);
    check_pins(game, position, AMZ_BLACK);

    for (unsigned right = 0; right < 4; right++)
        assert_int_equal(amz_game_castling_rights(game) >> right & 1,
                         strchr(position.castling, "KQkq"[right]) != NULL);
    assert_int_equal(amz_game_en_passant_square(game),
                     position.en_passant < 0
                         ? AMZ_SQUARE_NONE
                         : amz_square_pack(position.en_passant, position.white_to_move ? 5 : 2));
    assert_int_equal(amz_game_halfmove_clock(game), position.clock);
    for (int side = 0; side < 2; side++)
        CHECK(amz_game_has_mating_material(game, (amz_side)side, NULL) ==
                  (!position.chess || naive_has_mating_material(&position, side == AMZ_WHITE)),
              "material in %s", fen_of(game));
}

/* Reads a chess move's effects off the boards before and after it. */
static uint32_t expect_effects(naive_position *before, amz_move move, amz_piece *captured)
{
    const char *letters = ".PNBRQKA_pnbrqka";
    naive_position after = *before;
    naive_chess_play(&after, move);
    uint32_t effects = naive_checks(&after, after.white_to_move) ? AMZ_EFFECT_CHECK : 0;
    int changed = 0;
    for (int spot = 0; spot < 64; spot++) {
        char letter = before->board[spot / 8][spot % 8];
        if (letter == after.board[spot / 8][spot % 8])
            continue;
        changed++;
        if (letter != '.' && (bool)isupper((unsigned char)letter) != before->white_to_move) {
            *captured = (amz_piece)(strchr(letters, letter) - letters);
            effects |= AMZ_EFFECT_CAPTURE;
        }
    }
    if (changed > 2)
        effects |= changed == 3 ? AMZ_EFFECT_EN_PASSANT : AMZ_EFFECT_CASTLING;
    return effects;
}

static uint32_t effects_seen;

static void check_effects(amz_game *game, uint64_t *seed)
{
    static amz_move moves[AMZ_MAX_MOVES];
    naive_position position = naive_of(game);
    size_t count = (position.chess ? naive_chess_moves : naive_amazons_moves)(&position, moves);
    for (size_t i = 0; i < count; i += position.chess ? 1 : 1 + draw(seed, 200)) {
        amz_piece victim = AMZ_EMPTY, captured = AMZ_ARROW;
        uint32_t wanted = position.chess ? expect_effects(&position, moves[i], &victim) : 0,
                 effects;
        assert_int_equal(amz_game_move_effects(game, moves[i], &effects, &captured, NULL, NULL),
                         AMZ_OK);
        CHECK(effects == wanted && captured == victim, "%06x in %s", (unsigned)moves[i],
              fen_of(game));
        assert_int_equal(amz_move_effects(game, moves[i]), wanted);
        effects_seen |= effects;
    }
}

TEST(positions_agree)
{
    visit_positions(AMZ_RULES_AMAZONS, 8, check_position);
    visit_positions(AMZ_RULES_CHESS, 16, check_position);
}

TEST(effects_agree)
{
    visit_positions(AMZ_RULES_AMAZONS, 4, check_effects);
    visit_positions(AMZ_RULES_CHESS, 8, check_effects);
    assert_int_equal(effects_seen, 15);
}

TEST(material_agrees_in_small_endings)
{
    /* Each side has a place on a light square and one on a dark square. */
    const char *white = ".NBRQPA", *black = ".nbrqpa";
    uint64_t seed = 1;
    for (int n = 0; n < 7 * 7 * 6 * 6; n++) {
        naive_position position = naive_from_fen("8/8/7k/8/8/8/8/6K1 w - - 0 1", true);
        position.board[1][0] = white[n % 7];
        position.board[6][1] = black[n / 7 % 7];
        position.board[2][0] = white[n / 49 % 6];
        position.board[6][2] = black[n / 294];
        char fen[160];
        naive_to_fen(&position, fen);
        amz_game *game = new_game(NULL, fen);
        check_position(game, &seed);
        amz_game_free(game);
    }
}

TEST(a_minor_piece_mates_an_amazon)
{
    const char *mates[] = {"8/8/8/8/8/1K6/2B5/1k1a4 b", "8/8/8/8/8/1K6/2N5/k3a3 b"};
    for (size_t i = 0; i < COUNT_OF(mates); i++) {
        amz_game *game = new_game("royal-amazon-chess", mates[i]);
        assert_int_equal(amz_game_result(game, NULL), AMZ_WHITE_WINS);
        assert_true(amz_game_has_mating_material(game, AMZ_WHITE, NULL));
        amz_game_free(game);
    }
}

static uint32_t expect_claims(const naive_position *position, const uint64_t *hashes, size_t count)
{
    amz_move moves[421];
    if (naive_chess_moves(position, moves) == 0)
        return 0;
    uint64_t hash = naive_hash(position);
    unsigned earlier = 0;
    for (size_t i = 0; i < count; i++)
        earlier += hashes[i] == hash;
    return (earlier >= 2 ? AMZ_CLAIM_THREEFOLD_REPETITION : 0) |
           (position->clock >= 100 ? AMZ_CLAIM_FIFTY_MOVES : 0);
}

/* Moves often go back, and late in the game always, so that positions repeat. */
static uint32_t check_claims_in_a_game(const char *variant, uint64_t *seed)
{
    amz_game *game = new_game(variant, NULL);
    naive_position position = naive_of(game);
    uint64_t hashes[200];
    amz_move moves[421], back[2] = {AMZ_MOVE_NONE, AMZ_MOVE_NONE};
    uint32_t seen = 0;
    for (size_t ply = 0, count;
         ply < COUNT_OF(hashes) && (count = naive_chess_moves(&position, moves)) > 0; ply++) {
        hashes[ply] = naive_hash(&position);
        amz_move move = back[ply % 2];
        if (!amz_game_is_legal(game, move) || (ply < 60 && draw(seed, 2)))
            move = moves[draw(seed, (uint32_t)count)];
        back[ply % 2] = amz_move_pack(amz_move_to(move), amz_move_from(move), 0);
        naive_chess_play(&position, move);
        uint32_t claims;
        assert_int_equal(amz_game_move_effects(game, move, NULL, NULL, &claims, NULL), AMZ_OK);
        assert_int_equal(claims, expect_claims(&position, hashes, ply + 1));
        assert_int_equal(amz_game_apply(game, move, NULL), AMZ_OK);
        assert_int_equal(amz_game_claimable_draws(game), claims);
        assert_int_equal(amz_game_halfmove_clock(game), position.clock);
        seen |= claims;
    }
    amz_game_free(game);
    return seen;
}

TEST(claims_agree)
{
    uint64_t seed = 9;
    uint32_t seen = 0;
    for (size_t round = 0; round < 20; round++)
        seen |= check_claims_in_a_game(amz_variant_name(4 + round % 4), &seed);
    assert_int_equal(seen, AMZ_CLAIM_THREEFOLD_REPETITION | AMZ_CLAIM_FIFTY_MOVES);
}

TEST(a_line_is_numbered_or_refused_whole)
{
    amz_game *game = new_game("chess", NULL);
    play(game, "e4");
    const amz_move line[] = {0x4464, 0x2506, AMZ_MOVE_PASS, 0x4425, 0x4425};
    char text[80];
    amz_error error;
    assert_int_equal(amz_move_format_line(game, line, 4, AMZ_NOTATION_SAN, text, sizeof text, NULL),
                     25);
    assert_string_equal(text, "1... e5 2. Nf3 -- 3. Nxe5");
    assert_int_equal(amz_move_format_line(game, line, 4, AMZ_NOTATION_SAN, text, 8, NULL), 25);
    assert_string_equal(text, "1... e5");
    assert_int_equal(
        amz_move_format_line(game, line, 5, AMZ_NOTATION_SAN, text, sizeof text, &error), 0);
    assert_string_equal(text, "");
    assert_int_equal(error.reason, AMZ_REASON_NO_PIECE);
    assert_non_null(strstr(error.message, "move 5 of the line: "));
    assert_int_equal(amz_move_format_line(game, NULL, 1, AMZ_NOTATION_SAN, NULL, 0, &error), 0);
    assert_int_equal(error.status, AMZ_ERROR_ARGUMENT);
    assert_int_equal(amz_move_format_line(game, line, 1, (amz_notation)6, NULL, 0, &error), 0);
    assert_string_equal(error.message, "6 is not a notation");
    amz_game_free(game);
}

TEST(a_list_is_written_or_refused_whole)
{
    amz_game *game = new_game("chess", NULL);
    play(game, "e4");
    const amz_move list[] = {0x4464, AMZ_MOVE_PASS, 0x5576, 0x2506};
    char text[80];
    amz_error error;
    assert_int_equal(amz_move_format_list(game, list, 3, AMZ_NOTATION_SAN, text, 80, NULL), 10);
    assert_string_equal(text, "e5\n--\nNf6\n");
    assert_int_equal(amz_move_format_list(game, list, 3, AMZ_NOTATION_UCI, text, 8, NULL), 15);
    assert_string_equal(text, "e7e5\n00");
    assert_int_equal(amz_move_format_list(game, list, 4, AMZ_NOTATION_SAN, text, 80, &error), 0);
    assert_string_equal(text, "");
    assert_int_equal(error.status, AMZ_ERROR_ILLEGAL_MOVE);
    assert_non_null(strstr(error.message, "move 4 of the list: "));
    assert_int_equal(amz_move_format_list(game, NULL, 1, AMZ_NOTATION_SAN, NULL, 0, &error), 0);
    assert_int_equal(error.status, AMZ_ERROR_ARGUMENT);
    amz_game_free(game);
}

TEST(a_history_has_the_fens_that_the_game_had)
{
    enum {
        PLIES = 150
    };
    static char wanted[PLIES * AMZ_FEN_SIZE + 1], got[sizeof wanted];
    uint64_t seed = 1;
    for (size_t variant = 0; amz_variant_name(variant); variant++) {
        amz_game *game = new_game(amz_variant_name(variant), NULL);
        size_t length = 0;
        for (size_t ply = 0; ply < PLIES; ply++) {
            length += (size_t)snprintf(wanted + length, AMZ_FEN_SIZE + 1, "%s\n", fen_of(game));
            assert_int_equal(amz_game_history_fens(game, got, sizeof got), length);
            assert_string_equal(got, wanted);
            bool passed = ply % 7 == 3 && amz_game_pass(game, NULL) == AMZ_OK;
            if (!passed && amz_game_apply(game, amz_game_random_move(game, &seed), NULL) != AMZ_OK)
                break;
        }
        assert_int_equal(amz_game_history_fens(game, got, 9), amz_game_history_fens(game, NULL, 0));
        assert_true(strlen(got) == 8 && memcmp(got, wanted, 8) == 0);
        amz_game_free(game);
    }
    assert_int_equal(amz_game_history_fens(NULL, got, sizeof got), 0);
    assert_string_equal(got, "");
}

TEST(bad_arguments_are_named)
{
    amz_game *game = new_game("amazons-6x6", NULL);
    amz_error error;
    assert_int_equal(amz_game_attacks(game, square_named("g1"), NULL, 0, &error), 0);
    assert_string_equal(error.message, "g1 is off the 6x6 board");
    assert_int_equal(amz_game_attackers(game, AMZ_WHITE, AMZ_SQUARE_NONE, NULL, 0, &error), 0);
    assert_int_equal(error.reason, AMZ_REASON_OFF_BOARD);
    assert_int_equal(amz_game_attackers(game, (amz_side)2, 0, NULL, 0, &error), 0);
    assert_string_equal(error.message, "2 is not a side");
    assert_int_equal(amz_game_has_mating_material(game, (amz_side)3, &error), 0);
    assert_string_equal(error.message, "3 is not a side");
    assert_int_equal(amz_game_move_effects(game, AMZ_MOVE_PASS, NULL, NULL, NULL, NULL),
                     AMZ_ERROR_ILLEGAL_MOVE);
    assert_int_equal(amz_game_move_effects(NULL, 1, NULL, NULL, NULL, NULL), AMZ_ERROR_ARGUMENT);
    assert_true(amz_move_effects(game, AMZ_MOVE_PASS) == -1 && amz_move_effects(NULL, 1) == -1);
    amz_game_free(game);
}
