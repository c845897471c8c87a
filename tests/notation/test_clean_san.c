/* SPDX-License-Identifier: MIT */
/* The fast path for SAN, against the plain reader. */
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

RUN_TESTS(cmocka_unit_test(the_quick_san_reader_matches_the_plain_one))
