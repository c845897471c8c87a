/* SPDX-License-Identifier: MIT */
/* The fast paths for moves, against the plain reader. */
#include "game/game.h"
#include "notation/notation.h"
#include "support/support.h"

static size_t quick_reads;

/* Legal and damaged SAN, with each thing that might follow it. */
static void compare_san_readers(amz_game *game, uint64_t *seed)
{
    static const char *const tails[] = {"",     " e5",   "+ 2.", "#\n",   " - e5",         " x d5",
                                        "  =Q", " e.p.", " ep",  " Q",    " Rook h1 - f1", "!",
                                        " ×e5", " {x}",  " [",   " X d5", " -O",           "-O e5",
                                        " O-O", " Ep",   " 1-0", " 0-1"};
    static char earlier[AMZ_MOVE_TEXT_SIZE];

    for (int i = 0; i < 40; i++) {
        char text[64] = "";
        if (i % 2)
            amz_move_format(game, amz_game_random_move(game, seed), AMZ_NOTATION_SAN, earlier,
                            sizeof earlier);
        else if (i > 0 && strlen(earlier) > 2)
            earlier[draw(seed, 3)] = "NBRQKAOabx1"[draw(seed, 11)];
        if (i == 0)
            snprintf(earlier, sizeof earlier, "%s", draw(seed, 2) ? "O-O" : "O-O-O");
        snprintf(text, sizeof text, "%s%s", earlier, tails[draw(seed, COUNT_OF(tails))]);
        amzi_reading plain = {text, false, NULL};
        const char *end = NULL;
        amz_move move = amzi_read_clean_san(&game->position.chess, text, &end);
        CHECK(!move ||
                  (move == amzi_read_chess_move(&game->position, &plain, NULL) && end == plain.end),
              "%s in %s", text, fen_of(game));
        quick_reads += move != AMZ_MOVE_NONE;
    }
}

TEST(the_quick_san_reader_matches_the_plain_one)
{
    visit_positions(AMZ_RULES_CHESS, 30, compare_san_readers);
    assert_true(quick_reads > 10000);
}

/* Moves in each notation, some with a character changed or added, and some of an earlier turn. */
static void compare_lone_readers(amz_game *game, uint64_t *seed)
{
    static const char slips[] = "NBRKAOabhjk0189x-/,+# q";
    static char text[AMZ_MOVE_TEXT_SIZE + 1];
    for (int i = 0; i < 30; i++) {
        amzi_reading plain = {text, true, NULL};
        amz_move move = amzi_read_lone_move(&game->position, text);
        CHECK(!move || move == amzi_read_move(&game->position, &plain, NULL), "%s in %s", text,
              fen_of(game));
        quick_reads += move != AMZ_MOVE_NONE;
        memset(text, 0, sizeof text);
        size_t length = amz_move_format(game, amz_game_random_move(game, seed),
                                        (amz_notation)draw(seed, 4), text, sizeof text);
        if (i % 2 == 0)
            text[draw(seed, (uint32_t)length + 1)] = slips[draw(seed, sizeof slips)];
    }
}

TEST(the_quick_reader_of_a_lone_move_matches_the_plain_one)
{
    for (int rules = AMZ_RULES_AMAZONS; rules <= AMZ_RULES_CHESS; rules++) {
        quick_reads = 0;
        visit_positions((amz_rules)rules, 20, compare_lone_readers);
        assert_true(quick_reads > 1000);
    }
}

static void compare_check_marks(amz_game *game, uint64_t *seed __attribute__((unused)))
{
    for (size_t i = 0; i < amz_game_count_moves(game); i++) {
        amz_move move = amz_game_nth_move(game, i);
        const char *san = text_of(game, move, AMZ_NOTATION_SAN);
        amz_game_apply(game, move, NULL);
        CHECK(amzi_chess_in_check(&game->position.chess) == (strpbrk(san, "+#") != NULL),
              "%s leads to %s", san, fen_of(game));
        amz_game_undo(game);
    }
}

TEST(a_move_has_a_check_mark_if_playing_it_gives_check)
{
    visit_positions(AMZ_RULES_CHESS, 30, compare_check_marks);
}
